//! The save's folder, and exported files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::{env, thread};

use crate::save::{MAX_SAVE_BYTES, Storage};

pub fn data_folder() -> Option<PathBuf> {
    let variable = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let per_user = || {
        if cfg!(windows) {
            variable("APPDATA")
        } else if cfg!(target_os = "macos") {
            Some(env::home_dir()?.join("Library/Application Support"))
        } else {
            variable("XDG_DATA_HOME").or_else(|| Some(env::home_dir()?.join(".local/share")))
        }
    };
    variable("GRIDFORGE_DATA_DIR").or_else(|| Some(per_user()?.join("gridforge")))
}

/// Stops just past the size of the largest save, so that an endless file is refused too.
pub fn read_limited(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_SAVE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Pasted text, or the level or save that it names: copying a file in a file manager gives its path.
/// On X11 that is the way in for those managers whose drops miniquad cannot read.
pub fn pasted(text: String) -> Vec<u8> {
    let named = text.trim().strip_prefix("file://").map_or(text.trim().into(), unescaped);
    let path = Path::new(&named);
    // Merely looking at a network share would contact its host.
    let is_local = path.is_absolute() && !named.chars().take(2).all(std::path::is_separator);
    let is_json_file =
        is_local && path.extension().is_some_and(|end| end.eq_ignore_ascii_case("json")) && path.is_file();
    is_json_file.then(|| read_limited(path).ok()).flatten().unwrap_or(text.into_bytes())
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

pub struct Folder {
    path: Option<PathBuf>,
    /// Files to force onto the disk. That can take tens of milliseconds, so another thread waits for it.
    unsynced: SyncSender<File>,
}

impl Folder {
    pub fn new(path: Option<PathBuf>) -> Folder {
        let (unsynced, files) = sync_channel::<File>(8);
        thread::spawn(move || files.into_iter().for_each(|file| drop(file.sync_all())));
        Folder { path, unsynced }
    }

    fn file(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.path.as_ref().ok_or(io::ErrorKind::Unsupported)?.join(name))
    }
}

impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match read_limited(&self.file(name)?) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            result => result.map(Some),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(self.file("")?)?;
        let draft = self.file("save.tmp")?;
        let mut file = File::create(&draft)?;
        file.write_all(bytes)?;
        fs::rename(draft, self.file(name)?)?;
        self.unsynced.try_send(file).ok();
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.file(from)?, self.file(to)?)
    }

    fn lock(&self) -> Option<File> {
        let file = File::create(self.file("save.lock").ok()?).ok()?;
        // A window that is frozen while it holds the lock must not freeze this one.
        let is_locked = (0..50).any(|_| {
            let is_busy = matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock));
            if is_busy {
                thread::sleep(std::time::Duration::from_millis(1));
            }
            !is_busy
        });
        is_locked.then_some(file)
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};
    use std::time::Duration;

    use super::*;
    use crate::save::tests::veteran;
    use crate::save::{Loaded, Store, Trouble};

    const NAME: &str = "platform::desktop::folder::tests::a_kill_in_mid_write_leaves_a_whole_save";

    fn store(folder: impl Into<PathBuf>) -> Store {
        Store::new(Box::new(Folder::new(Some(folder.into()))))
    }

    /// The test runs itself as a second process, which saves without pause until it is killed.
    #[test]
    fn a_kill_in_mid_write_leaves_a_whole_save() {
        if let Some(folder) = env::var_os("SAVE_FOR_EVER_IN") {
            let (mut store, mut save) = (store(folder), veteran());
            store.load();
            loop {
                save.profile.take_seed();
                assert!(store.write(&save) && store.trouble.is_none());
                println!("saved");
            }
        }
        let folder = env::temp_dir().join(format!("gridforge-kill-{}", std::process::id()));
        for delay in 0..40 {
            let mut command = Command::new(env::current_exe().unwrap());
            let mut writer = command
                .args([NAME, "--exact", "--nocapture"])
                .env("SAVE_FOR_EVER_IN", &folder)
                .stdout(Stdio::piped())
                .spawn()
                .unwrap();
            let mut lines = BufReader::new(writer.stdout.take().unwrap()).lines();
            assert!(lines.any(|line| line.unwrap().ends_with("saved")));
            thread::sleep(Duration::from_micros(97 * delay));
            writer.kill().unwrap();
            writer.wait().unwrap();
            assert!(matches!(store(&folder).load(), Loaded::Whole(_)));
        }
        fs::remove_dir_all(folder).unwrap();
    }

    #[test]
    #[cfg(unix)]
    fn a_pasted_path_or_file_url_is_read_and_other_text_is_kept() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/level-v1.json");
        for text in [path.to_string(), format!("file://{}\r\n", path.replace('-', "%2D"))] {
            assert_eq!(pasted(text), fs::read(path).unwrap());
        }
        assert_eq!(pasted("GF1 50%".into()), b"GF1 50%");
    }

    #[test]
    fn a_folder_that_cannot_be_made_is_trouble_and_no_crash() {
        let mut store = store("Cargo.toml/saves");
        assert_eq!(store.load(), Loaded::Nothing);
        store.write(&veteran());
        assert_eq!(store.trouble, Some(Trouble::CannotWrite));
    }
}
