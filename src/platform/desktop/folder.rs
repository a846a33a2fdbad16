//! Keeps the save in a folder on disk.
//!
//! Each write runs on its own thread, so that a slow disk cannot stall a frame. It goes to a temporary file
//! that is then renamed, so the save is always consistent, even if the process is killed.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, SyncSender, TryRecvError, sync_channel};
use std::time::Duration;
use std::{env, thread};

use crate::platform::{MAX_STORED_BYTES, Storage, read_bytes};

/// How long a frame waits for a write before leaving it to finish in the background. A busy disk can take
/// hundreds of milliseconds. macOS waits far longer, because Cmd+Q ends the process there without warning.
const WRITE_TIMEOUT: Duration = Duration::from_millis(if cfg!(target_os = "macos") { 5000 } else { 3 });

/// How many times to try the lock, a millisecond apart. There is a limit so that a window that freezes while
/// it holds the lock cannot freeze this one too.
const LOCK_ATTEMPTS: u32 = 50;

pub fn data_folder() -> Option<PathBuf> {
    match env::var_os("GRIDFORGE_DATA_DIR") {
        Some(chosen) if !chosen.is_empty() => Some(chosen.into()),
        _ => Some(dirs::data_dir()?.join("gridforge")),
    }
}

pub struct Folder {
    /// `None` if the system has no data folder. Every read and write then fails.
    path: Option<PathBuf>,
    /// Files to force onto the disk. That can take tens of milliseconds, so another thread waits for it.
    unsynced: SyncSender<File>,
    /// Receives the result of a write that took longer than `WRITE_TIMEOUT`.
    pending_write: Option<Receiver<io::Result<()>>>,
}

impl Folder {
    pub fn new(path: Option<PathBuf>) -> Folder {
        let (unsynced, files) = sync_channel::<File>(8);
        thread::spawn(move || {
            for file in files {
                file.sync_all().ok();
            }
        });
        Folder { path, unsynced, pending_write: None }
    }

    fn file(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.path.as_ref().ok_or(io::ErrorKind::Unsupported)?.join(name))
    }
}

/// Replaces the file at `path` atomically, and returns the new file, which has not been synced yet.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<File> {
    fs::create_dir_all(path.with_file_name(""))?;
    let draft = path.with_extension("tmp");
    let mut file = File::create(&draft)?;
    let written = file.write_all(bytes).and_then(|()| rename_with_retries(&draft, path));
    if let Err(error) = written {
        fs::remove_file(draft).ok();
        return Err(error);
    }
    Ok(file)
}

/// Renames a file. Windows gets several tries, because a virus scanner can hold a new file open for a moment.
fn rename_with_retries(from: &Path, to: &Path) -> io::Result<()> {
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
            let written = match replace(&path, &bytes) {
                Ok(file) => {
                    // If the queue is full, the system is left to sync this file in its own time.
                    unsynced.try_send(file).ok();
                    Ok(())
                }
                Err(error) => Err(error),
            };
            done.send(written).ok();
        })?;
        match outcome.recv_timeout(WRITE_TIMEOUT) {
            Ok(written) => written,
            Err(_) => {
                self.pending_write = Some(outcome);
                Err(io::ErrorKind::WouldBlock.into())
            }
        }
    }

    fn is_busy(&mut self) -> bool {
        let Some(outcome) = &self.pending_write else { return false };
        let is_running = matches!(outcome.try_recv(), Err(TryRecvError::Empty));
        if !is_running {
            self.pending_write = None;
        }
        is_running
    }

    fn wait(&mut self) {
        if let Some(outcome) = &self.pending_write
            && outcome.recv_timeout(Duration::from_secs(5)).is_ok()
        {
            self.pending_write = None;
        }
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.file(from)?, self.file(to)?)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        fs::remove_file(self.file(name)?)
    }

    fn lock(&self) -> Option<File> {
        let path = self.file("save.lock").ok()?;
        // The file is not truncated, because that would wait for a busy disk.
        let file = File::options().create(true).write(true).truncate(false).open(path).ok()?;
        for _ in 0..LOCK_ATTEMPTS {
            match file.try_lock() {
                Err(fs::TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(1)),
                // Any other error means that locking does not work here, so waiting would not help.
                _ => return Some(file),
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    use super::*;
    use crate::save::tests::veteran;
    use crate::save::{Loaded, SaveError, Store};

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
                assert_eq!(store.error, None);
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
        assert_eq!(store.error, Some(SaveError::CannotWrite));
    }
}
