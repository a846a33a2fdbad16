//! Reads files that are dropped or pasted, and writes exported ones.

use std::env;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::folder::data_folder;
use crate::logic::document::Problem;
use crate::platform::{Arrival, MAX_STORED_BYTES, read_text};

/// Reads a level file or a save.
pub fn read_file(path: &Path) -> io::Result<Result<String, Problem>> {
    read_text(File::open(path)?, MAX_STORED_BYTES)
}

/// The path of the file on the clipboard if there is one, and otherwise the clipboard's text.
pub fn clipboard_text(clipboard: &mut arboard::Clipboard) -> Option<String> {
    if let Ok(paths) = clipboard.get().file_list()
        && let Some(path) = paths.first()
    {
        return Some(path.display().to_string());
    }
    clipboard.get_text().ok()
}

/// Turns pasted text into an arrival. If the text is the path of a JSON file, the file is read instead.
///
/// Copying a file in a file manager gives its path. On X11, that is how a file comes in from those file
/// managers whose drops miniquad cannot read.
pub fn pasted(text: String) -> Arrival {
    // Windows's "Copy as path" adds the quotes.
    let bare = text.trim().trim_matches('"');
    let name = match bare.strip_prefix("file://") {
        Some(url) => percent_decode(url),
        None => bare.into(),
    };
    let path = Path::new(&name);
    // A path that starts with two slashes is a network share. Merely looking at it would contact its host.
    let is_network_share = name.chars().take(2).all(std::path::is_separator);
    let is_local = path.is_absolute() && !is_network_share;
    let is_json_file =
        is_local && path.extension().is_some_and(|end| end.eq_ignore_ascii_case("json")) && path.is_file();
    if is_json_file && let Ok(file) = read_file(path) {
        return Arrival::File(file);
    }
    Arrival::Pasted(text)
}

/// Replaces each `%XX` escape in a URL with the byte that it stands for.
fn percent_decode(url: &str) -> String {
    let mut parts = url.split('%');
    let mut bytes = parts.next().unwrap_or_default().as_bytes().to_vec();
    for part in parts {
        let Some((digits, rest)) = part.split_at_checked(2) else { continue };
        if let Ok(byte) = u8::from_str_radix(digits, 16) {
            bytes.push(byte);
        }
        bytes.extend(rest.bytes());
    }
    String::from_utf8_lossy(&bytes).into()
}

/// Writes a new file in the Downloads folder, or else in the data folder, and returns its path.
pub fn export(name: &str, extension: &str, text: &str) -> io::Result<String> {
    let downloads = env::home_dir().map(|home| home.join("Downloads")).filter(|folder| folder.is_dir());
    let folder = downloads.or_else(data_folder).ok_or(io::ErrorKind::NotFound)?;
    fs::create_dir_all(&folder)?;
    let path = unused_path(&folder, name, extension).ok_or(io::ErrorKind::AlreadyExists)?;
    File::create_new(&path)?.write_all(text.as_bytes())?;
    Ok(path.display().to_string())
}

/// The first of `name`, `name-2`, `name-3` and so on that does not exist in `folder` with this extension.
fn unused_path(folder: &Path, name: &str, extension: &str) -> Option<PathBuf> {
    for number in 1..10_000 {
        let file =
            if number == 1 { format!("{name}.{extension}") } else { format!("{name}-{number}.{extension}") };
        let path = folder.join(file);
        if !path.exists() {
            return Some(path);
        }
    }
    None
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
