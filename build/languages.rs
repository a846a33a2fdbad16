//! Writes the source code that lists the display strings and the languages.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use crate::{ENGLISH, Result, read, sorted_entries, tsv};

/// `folder` is `assets/languages`. The tables must have been copied to `out` already.
pub fn write_lists(folder: &Path, out: &Path) -> Result {
    // The name of a language's folder is its tag. English comes first.
    let mut tags = vec![ENGLISH.to_string()];
    for path in sorted_entries(folder)? {
        if path.is_dir() && !path.ends_with(ENGLISH) {
            tags.push(path.strip_prefix(folder)?.display().to_string());
        }
    }
    let copies = out.join("languages");
    let english = read(&folder.join(ENGLISH).join("strings.tsv"))?;
    let strings: Vec<&str> = tsv::rows(&english).map(|[_, text]| text).collect();
    fs::write(out.join("english.txt"), strings.join("\n"))?;
    fs::write(out.join("text_keys.rs"), text_keys(&english)?)?;
    fs::write(out.join("languages.rs"), language_list(&tags, &copies)?)?;
    fs::write(out.join("language_files.rs"), translation_list(&tags[1..], folder)?)?;
    Ok(())
}

/// Makes one variant of `Text` for each row, so that the compiler finds misspelt and unused strings.
fn text_keys(table: &str) -> Result<String> {
    let mut variants = String::new();
    for [key, _] in tsv::rows(table) {
        writeln!(variants, "{key},")?;
    }
    Ok(format!("#[derive(Clone, Copy, Debug, PartialEq, Eq)]\npub enum Text {{\n{variants}}}\n"))
}

fn language_list(tags: &[String], folder: &Path) -> Result<String> {
    let mut list = String::from("&[\n");
    for tag in tags {
        let rules = folder.join(tag).join("rules.tsv");
        writeln!(list, "Language {{ tag: {tag:?}, rules: include_str!({rules:?}) }},")?;
    }
    Ok(list + "]")
}

/// Only the desktop build includes this list. A browser fetches a translation when it needs one.
fn translation_list(tags: &[String], folder: &Path) -> Result<String> {
    let mut list = String::from("&[\n");
    for tag in tags {
        let [strings, names, font] =
            ["strings.tsv", "names.tsv", "font.otf"].map(|name| folder.join(tag).join(name));
        writeln!(
            list,
            "({tag:?}, LanguageFiles {{ strings: include_str!({strings:?}), names: include_str!({names:?}), \
             font: include_bytes!({font:?}) }}),"
        )?;
    }
    Ok(list + "]")
}
