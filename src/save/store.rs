//! Keeps the save safe from damage, from older versions of the game, and from other windows.

use std::fs::File;
use std::io;

use super::Save;
use crate::logic::document::{Cause, Problem};
use crate::logic::rng::scramble;
use crate::platform::{self, Storage};

const SAVE: &str = "save.json";
const BACKUP: &str = "save.backup.json";

/// Why nothing is being saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    CannotWrite,
    NewerSave,
}

#[derive(Debug, PartialEq)]
pub enum Loaded {
    Nothing,
    Whole(Save),
    /// The save was missing or damaged.
    Recovered {
        backup: Option<Save>,
        /// What was wrong with the save, if there was one.
        problem: Option<Problem>,
    },
}

/// A save on its way to storage.
struct Write {
    bytes: Vec<u8>,
    /// Keeps other windows from writing until this write is dropped.
    _lock: Option<File>,
}

pub struct Store {
    storage: Box<dyn Storage>,
    /// The stored save as this window last read or wrote it.
    last_known_bytes: Option<Vec<u8>>,
    /// Whether `last_known_bytes` is damaged, and has yet to be set aside.
    is_damaged: bool,
    /// The write that a slow disk is still working on.
    unfinished: Option<Write>,
    pub error: Option<SaveError>,
}

fn read_save(bytes: &[u8]) -> Result<Save, Problem> {
    Save::from_json(&platform::decode(bytes)?)
}

fn is_newer(problem: &Problem) -> bool {
    matches!(problem.cause(), Cause::NewerFormat(_))
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Store {
        Store { storage, last_known_bytes: None, is_damaged: false, unfinished: None, error: None }
    }

    pub fn load(&mut self) -> Loaded {
        let Ok(stored) = self.storage.read(SAVE) else {
            // Every write first reads the stored save to check for changes, so a failed read rules out writing.
            self.error = Some(SaveError::CannotWrite);
            return Loaded::Nothing;
        };
        let save = stored.as_deref().map(read_save);
        self.last_known_bytes = stored;
        self.is_damaged = false;
        self.error = None;
        match save {
            Some(Ok(save)) => Loaded::Whole(save),
            Some(Err(problem)) if is_newer(&problem) => self.disable_writing(),
            Some(Err(problem)) => {
                self.is_damaged = true;
                self.load_backup(Some(problem))
            }
            None => self.load_backup(None),
        }
    }

    fn load_backup(&mut self, problem: Option<Problem>) -> Loaded {
        let stored = self.storage.read(BACKUP).ok().flatten();
        match stored.as_deref().map(read_save) {
            Some(Ok(backup)) => Loaded::Recovered { backup: Some(backup), problem },
            Some(Err(in_backup)) if is_newer(&in_backup) => self.disable_writing(),
            Some(Err(in_backup)) => {
                // Best effort: a damaged backup may still be worth more to its owner than none.
                self.set_aside(BACKUP).ok();
                Loaded::Recovered { backup: None, problem: problem.or(Some(in_backup)) }
            }
            None if problem.is_some() => Loaded::Recovered { backup: None, problem },
            None => Loaded::Nothing,
        }
    }

    /// Stops all writing, so that a save from a later release is not overwritten.
    fn disable_writing(&mut self) -> Loaded {
        self.error = Some(SaveError::NewerSave);
        Loaded::Nothing
    }

    /// Finishes the pending write if a slow disk is done with it. Returns true while the disk is still writing,
    /// in which case the next save must wait. Call this every frame until it returns false.
    pub fn poll_write(&mut self) -> bool {
        if let Some(write) = self.unfinished.take_if(|_| !self.storage.is_busy()) {
            let is_stored = self.storage.read(SAVE).is_ok_and(|stored| stored.as_ref() == Some(&write.bytes));
            self.finish_write(write, is_stored);
        }
        self.unfinished.is_some() || self.storage.is_busy()
    }

    /// Blocks until a slow disk has finished. That can take three writes: the save, a second attempt at the
    /// save, and the backup.
    pub fn wait(&mut self) {
        for _ in 0..3 {
            if self.poll_write() {
                self.storage.wait();
            }
        }
    }

    /// Whether something else has written the save since this window last did.
    pub fn has_changed(&self) -> bool {
        self.unfinished.is_none()
            && self.storage.read(SAVE).is_ok_and(|stored| stored != self.last_known_bytes)
    }

    /// Starts writing `save`. Returns false, and writes nothing, if another window has changed the stored save,
    /// which must then be loaded first.
    ///
    /// True means only that there was no such conflict. The write may still be pending (see
    /// [`Store::poll_write`]), or may have failed or been skipped (see [`Store::error`]).
    pub fn write(&mut self, save: &Save) -> bool {
        if self.error == Some(SaveError::NewerSave) {
            return true;
        }
        let lock = self.storage.lock();
        let bytes = save.to_json().into_bytes();
        match self.storage.read(SAVE) {
            Ok(stored) if stored != self.last_known_bytes => return false,
            Ok(_) => self.begin_write(Write { bytes, _lock: lock }),
            Err(_) => self.error = Some(SaveError::CannotWrite),
        }
        true
    }

    fn begin_write(&mut self, write: Write) {
        match self.replace(&write.bytes) {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => self.unfinished = Some(write),
            written => self.finish_write(write, written.is_ok()),
        }
    }

    fn replace(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.is_damaged {
            self.set_aside(SAVE)?;
            self.last_known_bytes = None;
            self.is_damaged = false;
        }
        if self.last_known_bytes.as_deref() == Some(bytes) { Ok(()) } else { self.storage.write(SAVE, bytes) }
    }

    /// Deals with the outcome of a write. Once a save is stored, the one before it becomes the backup.
    fn finish_write(&mut self, write: Write, is_stored: bool) {
        if !is_stored {
            self.retry_without_backup(write);
            return;
        }
        self.error = None;
        let has_changed = self.last_known_bytes.as_ref() != Some(&write.bytes);
        if has_changed && let Some(previous) = self.last_known_bytes.replace(write.bytes) {
            // A failure is ignored: with room for only one copy, the save matters more than its backup.
            self.storage.write(BACKUP, &previous).ok();
        }
    }

    /// Replacing the save needs room for a temporary file beside the save and the backup, so a write may have
    /// failed for lack of space. As long as the stored save is whole, the backup can be deleted to make room.
    fn retry_without_backup(&mut self, write: Write) {
        let is_whole = self.last_known_bytes.is_some() && !self.is_damaged;
        if is_whole && self.storage.remove(BACKUP).is_ok() {
            self.begin_write(write);
        } else {
            self.error = Some(SaveError::CannotWrite);
        }
    }

    /// Renames a damaged file so that it is not overwritten. The new name holds a hash of the content, so it
    /// never replaces a different damaged save.
    fn set_aside(&mut self, name: &str) -> io::Result<()> {
        let bytes = self.storage.read(name)?.unwrap_or_default();
        let mut hash = 0;
        for byte in bytes {
            hash = (scramble(hash + 1) >> 8) ^ u64::from(byte);
        }
        self.storage.rename(name, &format!("save.damaged-{:08x}.json", hash as u32))
    }
}
