//! Checks the tables under `assets/`, and prepares them, the levels and the languages for embedding.
//! Adding a level or a language therefore needs no change to the code.

#[path = "build/languages.rs"]
mod languages;
#[path = "build/levels.rs"]
mod levels;
#[path = "build/tables.rs"]
mod tables;
#[expect(dead_code, reason = "only the game looks rows up by id")]
#[path = "src/logic/tsv.rs"]
mod tsv;

use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The tag of the language that defines the keys.
const ENGLISH: &str = "en";

fn main() {
    if let Err(error) = prepare_assets() {
        println!("cargo::error={error}");
    }
}

fn prepare_assets() -> Result {
    let assets = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("assets");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for folder in ["levels", "languages", "expedition", "five"] {
        println!("cargo::rerun-if-changed={}", assets.join(folder).display());
    }

    let mut level_names = Vec::new();
    for game in ["chips", "gems"] {
        let files = levels::read_all(&assets.join("levels").join(game))?;
        fs::write(out.join(format!("{game}_levels.rs")), levels::stage_list(&files)?)?;
        level_names.extend(levels::names(&files));
    }
    tables::check_and_copy(&assets, level_names, &out)?;

    let figure_ids = tables::ids(&assets.join("expedition/figures.tsv"))?;
    fs::write(out.join("figure_ids.rs"), format!("&{figure_ids:?}"))?;
    languages::write_lists(&assets.join("languages"), &out)
}

/// Reads a text file. An error names the file.
fn read(path: &Path) -> Result<String> {
    Ok(fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?)
}

#[expect(clippy::disallowed_methods, reason = "this script is not part of the download")]
fn sorted_entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.sort();
    Ok(paths)
}
