//! The save's folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, SyncSender, TryRecvError, sync_channel};
use std::time::Duration;
use std::{env, thread};

use crate::platform::{MAX_STORED_BYTES, Storage, read_bytes};

/// How long a frame waits for a write. A busy disk can take hundreds of milliseconds. On macOS, Cmd+Q ends
/// the process without warning, so no move may be held back.
const PATIENCE: Duration = Duration::from_millis(if cfg!(target_os = "macos") { 5000 } else { 3 });

pub fn data_folder() -> Option<PathBuf> {
    match env::var_os("GRIDFORGE_DATA_DIR") {
        Some(chosen) if !chosen.is_empty() => Some(chosen.into()),
        _ => Some(dirs::data_dir()?.join("gridforge")),
    }
}

pub struct Folder {
    path: Option<PathBuf>,
    /// Files to force onto the disk. That can take tens of milliseconds, so another thread waits for it.
    unsynced: SyncSender<File>,
    /// Hears when a write that outlasted our patience ends.
    late: Option<Receiver<io::Result<()>>>,
}

impl Folder {
    pub fn new(path: Option<PathBuf>) -> Folder {
        let (unsynced, files) = sync_channel::<File>(8);
        thread::spawn(move || files.into_iter().for_each(|file| drop(file.sync_all())));
        Folder { path, unsynced, late: None }
    }

    fn file(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.path.as_ref().ok_or(io::ErrorKind::Unsupported)?.join(name))
    }
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<File> {
    fs::create_dir_all(path.with_file_name(""))?;
    let draft = path.with_extension("tmp");
    let mut file = File::create(&draft)?;
    let written = file.write_all(bytes).and_then(|()| rename_patiently(&draft, path));
    if written.is_err() {
        fs::remove_file(draft).ok();
    }
    written.map(|()| file)
}

/// On Windows, a virus scanner can hold a new file for a moment.
fn rename_patiently(from: &Path, to: &Path) -> io::Result<()> {
    let retries = if cfg!(windows) { 10 } else { 0 };
    for _ in 0..retries {
        if fs::rename(from, to).is_ok() {
            return Ok(());
        }
        thread::sleep(Duration::from_millis(30));
    }
    fs::rename(from, to)
}

impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match File::open(self.file(name)?).and_then(|file| read_bytes(file, MAX_STORED_BYTES)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            result => result.map(Some),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.file(name)?;
        let bytes = bytes.to_vec();
        let unsynced = self.unsynced.clone();
        let (done, outcome) = sync_channel(1);
        thread::Builder::new().spawn(move || {
            let written = replace(&path, &bytes).map(|file| drop(unsynced.try_send(file)));
            done.send(written).ok();
        })?;
        outcome.recv_timeout(PATIENCE).unwrap_or_else(|_| {
            self.late = Some(outcome);
            Err(io::ErrorKind::WouldBlock.into())
        })
    }

    fn is_busy(&mut self) -> bool {
        self.late.take_if(|outcome| !matches!(outcome.try_recv(), Err(TryRecvError::Empty)));
        self.late.is_some()
    }

    fn wait(&mut self) {
        self.late.take_if(|outcome| outcome.recv_timeout(Duration::from_secs(5)).is_ok());
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.file(from)?, self.file(to)?)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        fs::remove_file(self.file(name)?)
    }

    fn lock(&self) -> Option<File> {
        // Truncating it would wait for a busy disk.
        let file = File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(self.file("save.lock").ok()?)
            .ok()?;
        // A window that is frozen while it holds the lock must not freeze this one.
        let is_locked = (0..50).any(|_| {
            let is_busy = matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock));
            if is_busy {
                thread::sleep(Duration::from_millis(1));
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
            let mut store = store(folder);
            let mut save = veteran();
            store.load();
            loop {
                save.profile.take_seed();
                assert!(store.write(&save));
                store.wait();
                assert_eq!(store.trouble, None);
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
    fn a_write_that_fails_leaves_no_draft() {
        let folder = env::temp_dir().join(format!("gridforge-draft-{}", std::process::id()));
        fs::create_dir_all(folder.join("save.json/in-the-way")).unwrap();
        assert!(replace(&folder.join("save.json"), b"{}").is_err() && !folder.join("save.tmp").exists());
        fs::remove_dir_all(folder).unwrap();
    }

    #[test]
    fn a_folder_that_cannot_be_made_is_trouble_and_no_crash() {
        let mut store = store("Cargo.toml/saves");
        assert_eq!(store.load(), Loaded::Nothing);
        store.write(&veteran());
        store.wait();
        assert_eq!(store.trouble, Some(Trouble::CannotWrite));
    }
}
