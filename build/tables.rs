//! Checks every table under `assets/`, and copies it to `OUT_DIR` without its comments.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::{ENGLISH, Result, read, sorted_entries, tsv};

/// The columns of Expedition's tables that are translated, counted from 0.
const TRANSLATED_COLUMNS: [(&str, usize); 6] = [
    ("bargains.tsv", 1),
    ("cores.tsv", 1),
    ("dummies.tsv", 1),
    ("foes.tsv", 1),
    ("relics.tsv", 1),
    ("relics.tsv", 7),
];

/// `level_names` holds the English name of every level and chapter.
pub fn check_and_copy(assets: &Path, level_names: Vec<String>, out: &Path) -> Result {
    let mut names = level_names;
    for (table, index) in TRANSLATED_COLUMNS {
        names.extend(column(&assets.join("expedition").join(table), index)?);
    }
    for path in tables_under(assets)? {
        println!("cargo::rerun-if-changed={}", path.display());
        let text = read(&path)?;
        check(&path, &text, &Layout::of(&path, assets, &names)?)?;

        let rows: Vec<&str> = text.lines().filter(|line| tsv::is_row(line)).collect();
        let copy = out.join(path.strip_prefix(assets)?);
        fs::create_dir_all(copy.parent().unwrap_or(out))?;
        fs::write(copy, rows.join("\n"))?;
    }
    Ok(())
}

/// The first cell of each row.
pub fn ids(table: &Path) -> Result<Vec<String>> {
    column(table, 0)
}

fn column(table: &Path, index: usize) -> Result<Vec<String>> {
    let cell = |row: &str| row.split('\t').nth(index).unwrap_or_default().to_string();
    Ok(read(table)?.lines().filter(|line| tsv::is_row(line)).map(cell).collect())
}

fn id_of(row: &str) -> &str {
    row.split('\t').next().unwrap_or_default()
}

fn tables_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut tables = Vec::new();
    for path in sorted_entries(folder)? {
        if path.is_dir() {
            tables.extend(tables_under(&path)?);
        } else if path.extension().is_some_and(|extension| extension == "tsv") {
            tables.push(path);
        }
    }
    Ok(tables)
}

/// What every row of one table must look like.
struct Layout {
    columns: usize,
    first_column: FirstColumn,
}

enum FirstColumn {
    /// Rows are known by their position, so the first cell may repeat.
    Data,
    /// An id that no other row has.
    Id,
    /// An id that is also one of these keys, because the table translates them.
    KeyAmong(Vec<String>),
    /// Each of these keys in turn, because the game finds a string by its position.
    KeyInTurn(Vec<String>),
}

impl Layout {
    fn of(path: &Path, assets: &Path, names: &[String]) -> Result<Layout> {
        let file = path.file_name().and_then(|name| name.to_str()).unwrap_or_default();
        let english_keys = || ids(&assets.join("languages").join(ENGLISH).join(file));
        let (columns, first_column) = match file {
            "problems.tsv" => (2, FirstColumn::Data),
            "pictures.tsv" => (3, FirstColumn::Id),
            "emblems.tsv" | "maps.tsv" | "successors.tsv" => (2, FirstColumn::Id),
            "bargains.tsv" | "figures.tsv" => (4, FirstColumn::Id),
            "dummies.tsv" | "foes.tsv" => (6, FirstColumn::Id),
            "cores.tsv" => (7, FirstColumn::Id),
            "relics.tsv" => (8, FirstColumn::Id),
            "strings.tsv" => (2, FirstColumn::KeyInTurn(english_keys()?)),
            "page.tsv" => (2, FirstColumn::KeyAmong(english_keys()?)),
            "names.tsv" => (2, FirstColumn::KeyAmong(names.to_vec())),
            "rules.tsv" => {
                let keys = ["name", "plural", "thousands", "font"].map(String::from);
                (2, FirstColumn::KeyAmong(keys.into()))
            }
            _ => return Err(format!("{}: add this table to build/tables.rs", path.display()).into()),
        };
        Ok(Layout { columns, first_column })
    }
}

/// Fails at the first bad row, and names its file and line.
fn check(path: &Path, text: &str, layout: &Layout) -> Result {
    let mut line_of_id = HashMap::new();
    for (line, row) in (1..).zip(text.lines()).filter(|(_, row)| tsv::is_row(row)) {
        let fail = |fault: String| Err(format!("{}:{line}: {fault}", path.display()).into());
        let columns = row.split('\t').count();
        if columns != layout.columns {
            return fail(format!("expected {} columns, found {columns}", layout.columns));
        }
        let id = id_of(row);
        match &layout.first_column {
            FirstColumn::Data => continue,
            FirstColumn::KeyAmong(keys) if !keys.iter().any(|key| key == id) => {
                return fail(format!("unknown key '{id}'"));
            }
            FirstColumn::KeyInTurn(keys) => match keys.get(line_of_id.len()) {
                Some(key) if key == id => {}
                Some(key) => return fail(format!("expected the key '{key}', found '{id}'")),
                None => return fail(format!("unknown key '{id}'")),
            },
            FirstColumn::Id | FirstColumn::KeyAmong(_) => {}
        }
        if let Some(earlier) = line_of_id.insert(id, line) {
            return fail(format!("'{id}' is already on line {earlier}"));
        }
    }
    Ok(())
}
