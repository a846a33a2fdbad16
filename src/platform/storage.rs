//! The interface to the place where the save is kept.

use std::fs::File;
use std::io;

/// The most that is read from any file. It is more than the largest save that play can produce.
pub const MAX_STORED_BYTES: usize = 4 << 20;

/// Named blobs: files in a folder, or a browser's local storage.
pub trait Storage {
    /// Returns `None` if there is no blob with that name.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Writes atomically. A `WouldBlock` error means that the disk is slow and the write goes
    /// on in the background.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;
    fn rename(&mut self, from: &str, to: &str) -> io::Result<()>;
    /// Fails if there is no blob with that name.
    fn remove(&mut self, name: &str) -> io::Result<()>;

    /// Whether a write that returned `WouldBlock` is still going on.
    fn is_busy(&mut self) -> bool {
        false
    }

    /// Waits, up to a time limit, for a write that returned `WouldBlock`.
    fn wait(&mut self) {}

    /// Keeps other windows from writing until the result is dropped.
    fn lock(&self) -> Option<File> {
        None
    }
}
