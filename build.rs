//! Embeds the level files and the languages, so that adding one needs no change to the code.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Built<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// The language that the keys come from, and that stands in for any other.
const FIRST_LANGUAGE: &str = "en";

fn main() -> Built {
    // The fuzzers, in a package further down, share this script.
    let package = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let assets = package
        .ancestors()
        .map(|folder| folder.join("assets"))
        .find(|path| path.is_dir())
        .ok_or("no assets folder")?;
    for folder in ["levels", "languages", "expedition"] {
        println!("cargo::rerun-if-changed={}", assets.join(folder).display());
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("chips_levels.rs"), level_list(&assets.join("levels/chips"))?)?;
    fs::write(out.join("gems_levels.rs"), level_list(&assets.join("levels/gems"))?)?;

    fs::write(out.join("figure_ids.rs"), first_column(&assets.join("expedition/figures.tsv"))?)?;

    let first = assets.join("languages").join(FIRST_LANGUAGE);
    let mut others = sorted_entries(&assets.join("languages"))?;
    others.retain(|folder| folder.is_dir() && *folder != first);
    fs::write(out.join("strings.rs"), string_keys(&first.join("strings.tsv"))?)?;
    fs::write(out.join("languages.rs"), language_list(&[&[first], &others[..]].concat())?)?;
    fs::write(out.join("language_files.rs"), language_files(&others)?)?;
    Ok(())
}

#[expect(clippy::disallowed_methods, reason = "this script is not part of the download")]
fn sorted_entries(folder: &Path) -> Built<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Built<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// Lists `NN-chapter/NN-id.json` in order. The numbers only sort; the names are the stable ids.
fn level_list(folder: &Path) -> Built<String> {
    let mut list = String::from("&[\n");
    for (chapter, chapter_path) in numbered_entries(folder)? {
        for (id, path) in numbered_entries(&chapter_path)? {
            writeln!(list, "Stage {{ chapter: {chapter:?}, id: {id:?}, file: include_str!({path:?}) }},")?;
        }
    }
    Ok(list + "]")
}

fn numbered_entries(folder: &Path) -> Built<Vec<(String, PathBuf)>> {
    let name = |path: &Path| Some(path.file_stem()?.to_str()?.split_once('-')?.1.to_lowercase());
    Ok(sorted_entries(folder)?.into_iter().filter_map(|path| Some((name(&path)?, path))).collect())
}

fn first_column(table: &Path) -> Built<String> {
    let text = fs::read_to_string(table)?;
    let rows = text.lines().filter(|line| !line.starts_with('#'));
    let ids: Vec<&str> = rows.filter_map(|row| row.split('\t').next()).collect();
    Ok(format!("&{ids:?}"))
}

/// One enum variant for each row, so that the compiler finds misspelt and unused strings.
fn string_keys(table: &Path) -> Built<String> {
    let mut keys = String::new();
    let mut rows = String::new();
    for line in fs::read_to_string(table)?.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (key, text) = line.split_once('\t').ok_or(format!("{}: no tab in {line:?}", table.display()))?;
        writeln!(keys, "{key},")?;
        writeln!(rows, "({key:?}, {:?}),", text.replace("\\n", "\n"))?;
    }
    Ok(format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq)]\npub enum Text {{\n{keys}}}\n\
         const ENGLISH: &[(&str, &str)] = &[\n{rows}];\n"
    ))
}

/// A folder's name is its language's tag.
fn tag(folder: &Path) -> Built<&str> {
    Ok(folder.file_name().and_then(|name| name.to_str()).ok_or("a language's folder has no name")?)
}

fn language_list(folders: &[PathBuf]) -> Built<String> {
    let mut list = String::from("&[\n");
    for folder in folders {
        let rules = folder.join("rules.tsv");
        writeln!(list, "Language {{ tag: {:?}, rules: include_str!({rules:?}) }},", tag(folder)?)?;
    }
    Ok(list + "]")
}

/// Only the desktop includes this list. A browser fetches the files.
fn language_files(folders: &[PathBuf]) -> Built<String> {
    let mut list = String::from("&[\n");
    for folder in folders {
        let [strings, names, font] = ["strings.tsv", "names.tsv", "font.otf"].map(|name| folder.join(name));
        writeln!(
            list,
            "({:?}, LanguageFiles {{ strings: include_str!({strings:?}), names: include_str!({names:?}), \
             font: include_bytes!({font:?}) }}),",
            tag(folder)?
        )?;
    }
    Ok(list + "]")
}
