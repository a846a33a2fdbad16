//! Where the save is kept.

use std::fs::File;
use std::io;

/// Above the largest save that play can make.
pub const MAX_STORED_BYTES: usize = 4 << 20;

/// Named blobs: files in a folder, or a browser's local storage.
pub trait Storage {
    /// `None` if there is none of that name.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Whole or not at all. `WouldBlock` means that a slow disk is still at it.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;
    fn rename(&mut self, from: &str, to: &str) -> io::Result<()>;
    /// It is an error if there is none of that name.
    fn remove(&mut self, name: &str) -> io::Result<()>;

    /// Whether a write that gave `WouldBlock` has yet to end.
    fn is_busy(&mut self) -> bool {
        false
    }

    /// Waits for such a write, though not for ever.
    fn wait(&mut self) {}

    /// Keeps other windows from writing until the result is dropped.
    fn lock(&self) -> Option<File> {
        None
    }
}
