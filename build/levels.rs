//! Gathers the level files of one game into a list that the game includes.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use crate::{Result, read, sorted_entries};

pub struct LevelFile {
    chapter: String,
    id: String,
    json: String,
}

/// Reads every `NN-chapter/NN-id.json`, in order. The numbers only sort; the names are the stable ids.
pub fn read_all(folder: &Path) -> Result<Vec<LevelFile>> {
    let mut levels = Vec::new();
    for (chapter, chapter_path) in numbered_entries(folder)? {
        for (id, path) in numbered_entries(&chapter_path)? {
            levels.push(LevelFile { chapter: chapter.clone(), id, json: minified(&read(&path)?) });
        }
    }
    Ok(levels)
}

/// The source code of a slice of `Stage`s.
pub fn stage_list(levels: &[LevelFile]) -> Result<String> {
    let mut list = String::from("&[\n");
    for LevelFile { chapter, id, json } in levels {
        writeln!(list, "Stage {{ chapter: {chapter:?}, id: {id:?}, file: {json:?} }},")?;
    }
    Ok(list + "]")
}

/// The English names of these levels and of their chapters.
pub fn names(levels: &[LevelFile]) -> Vec<String> {
    let mut names = Vec::new();
    for level in levels {
        let mut chapter = level.chapter.replace('-', " ");
        if let Some(initial) = chapter.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        names.push(chapter);
        if let Some((_, rest)) = level.json.split_once(r#""name":""#)
            && let Some((name, _)) = rest.split_once('"')
        {
            names.push(name.to_string());
        }
    }
    names
}

/// The entries named `NN-name`, each with its name.
fn numbered_entries(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    let mut entries = Vec::new();
    for path in sorted_entries(folder)? {
        let stem = path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default();
        if let Some((_number, name)) = stem.split_once('-') {
            entries.push((name.to_lowercase(), path));
        }
    }
    Ok(entries)
}

/// Drops the white space outside strings, to keep the web download small. Line breaks stay, so that
/// an error in a level still gives the right line.
fn minified(json: &str) -> String {
    let mut kept = String::new();
    let mut is_in_string = false;
    let mut characters = json.chars();
    while let Some(character) = characters.next() {
        if is_in_string || !matches!(character, ' ' | '\t' | '\r') {
            kept.push(character);
        }
        match character {
            '"' => is_in_string = !is_in_string,
            // An escaped quote does not end the string.
            '\\' => kept.extend(characters.next()),
            _ => {}
        }
    }
    kept
}
