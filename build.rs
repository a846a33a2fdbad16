//! Embeds the level files and the string tables, so that adding one needs no change to the code.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Built<T = ()> = Result<T, Box<dyn std::error::Error>>;

fn main() -> Built {
    // The fuzzers, in a package further down, share this script.
    let package = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let assets = package
        .ancestors()
        .map(|folder| folder.join("assets"))
        .find(|path| path.is_dir())
        .ok_or("no assets folder")?;
    for folder in ["levels", "text"] {
        println!("cargo::rerun-if-changed={}", assets.join(folder).display());
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("chips_levels.rs"), level_list(&assets.join("levels/chips"))?)?;
    fs::write(out.join("gems_levels.rs"), level_list(&assets.join("levels/gems"))?)?;
    fs::write(out.join("strings.rs"), string_keys(&assets.join("text/strings.tsv"))?)?;
    Ok(())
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
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Built<Vec<_>>>()?;
    paths.sort();
    let name = |path: &Path| Some(path.file_stem()?.to_str()?.split_once('-')?.1.to_lowercase());
    Ok(paths.into_iter().filter_map(|path| Some((name(&path)?, path))).collect())
}

/// One enum variant for each row, so that the compiler finds misspelt and unused strings.
fn string_keys(table: &Path) -> Built<String> {
    let (mut keys, mut rows) = (String::new(), String::new());
    for line in fs::read_to_string(table)?.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let [key, english, chinese] = line.split('\t').collect::<Vec<_>>()[..] else {
            return Err(format!("{}: expected a key and two languages in {line:?}", table.display()).into());
        };
        writeln!(keys, "{key},")?;
        writeln!(rows, "[{:?}, {:?}],", english.replace("\\n", "\n"), chinese.replace("\\n", "\n"))?;
    }
    Ok(format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq)]\npub enum Text {{\n{keys}}}\n\
         const STRINGS: &[[&str; 2]] = &[\n{rows}];\n"
    ))
}
