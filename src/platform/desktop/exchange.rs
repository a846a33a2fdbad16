//! Files that come in by the clipboard, and go out by export.

use std::env;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::folder::data_folder;
use crate::logic::document::Problem;
use crate::platform::{Arrival, MAX_STORED_BYTES, read_text};

/// A level or a save.
pub fn read_file(path: &Path) -> io::Result<Result<String, Problem>> {
    read_text(File::open(path)?, MAX_STORED_BYTES)
}

/// The path of a file that was copied, or else the text that was.
pub fn clipboard_text(clipboard: &mut arboard::Clipboard) -> Option<String> {
    let file = clipboard.get().file_list().ok().and_then(|paths| paths.into_iter().next());
    file.map(|path| path.display().to_string()).or_else(|| clipboard.get_text().ok())
}

/// Pasted text, or the level or save that it names: copying a file in a file manager gives its path.
/// On X11 that is the way in for those managers whose drops miniquad cannot read.
pub fn pasted(text: String) -> Arrival {
    // Windows's "Copy as path" adds the quotes.
    let bare = text.trim().trim_matches('"');
    let named = bare.strip_prefix("file://").map_or(bare.into(), unescaped);
    let path = Path::new(&named);
    // Merely looking at a network share would contact its host.
    let is_local = path.is_absolute() && !named.chars().take(2).all(std::path::is_separator);
    let is_json_file =
        is_local && path.extension().is_some_and(|end| end.eq_ignore_ascii_case("json")) && path.is_file();
    if is_json_file && let Ok(file) = read_file(path) {
        return Arrival::File(file);
    }
    Arrival::Pasted(text)
}

fn unescaped(url: &str) -> String {
    let mut parts = url.split('%');
    let mut bytes = parts.next().unwrap_or_default().as_bytes().to_vec();
    for (digits, rest) in parts.filter_map(|part| part.split_at_checked(2)) {
        bytes.extend(u8::from_str_radix(digits, 16).into_iter().chain(rest.bytes()));
    }
    String::from_utf8_lossy(&bytes).into()
}

/// Writes a new file in the Downloads folder, or else in the data folder, and returns its path.
pub fn export(name: &str, text: &str) -> io::Result<String> {
    let downloads = env::home_dir().map(|home| home.join("Downloads")).filter(|folder| folder.is_dir());
    let folder = downloads.or_else(data_folder).ok_or(io::ErrorKind::NotFound)?;
    fs::create_dir_all(&folder)?;
    let numbered = (2..10_000).map(|number| format!("{name}-{number}.json"));
    let mut paths = [format!("{name}.json")].into_iter().chain(numbered).map(|name| folder.join(name));
    let path = paths.find(|path| !path.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    File::create_new(&path)?.write_all(text.as_bytes())?;
    Ok(path.display().to_string())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_pasted_path_or_file_url_is_read_and_other_text_is_kept() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/level-v1.json");
        for text in
            [path.to_string(), format!("\"{path}\""), format!("file://{}\r\n", path.replace('-', "%2D"))]
        {
            assert_eq!(pasted(text), Arrival::File(Ok(fs::read_to_string(path).unwrap())));
        }
        assert_eq!(pasted("GF1 50%".into()), Arrival::Pasted("GF1 50%".into()));
    }
}
