//! The puzzles that a player has made or received, and how many are kept.

use super::{Game, Level, Progress, Puzzle};

const MAX_OWN_PUZZLES: usize = 100;
const MAX_SHARED_PUZZLES: usize = 50;
/// The most stock entries that the player's own puzzles may have between them. Shared puzzles have the same
/// allowance. The limit keeps a save and its backup inside a browser's storage.
const MAX_FRAGMENT_ENTRIES: usize = 5000;
/// How many of the editor's undo steps are saved. The number is small because each step is a whole level, which
/// goes into every write of the save.
pub const KEPT_DRAFTS: usize = 20;
/// The most stock entries that the saved undo steps may have between them.
const KEPT_DRAFT_ENTRIES: usize = 2000;

#[derive(Clone, Debug, PartialEq)]
pub struct OwnPuzzle {
    pub id: u32,
    pub level: Level,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LibraryRefusal {
    TooManyPuzzles,
    /// The player's puzzles would have more kinds of fragment between them than a save has room for.
    TooManyFragments,
    NoSuchPuzzle,
}

impl Progress {
    /// The puzzles that the player has received, the least recently played first.
    pub fn shared(&self) -> impl Iterator<Item = &(Puzzle, Game)> {
        self.games.iter().filter(|(puzzle, _)| matches!(puzzle, Puzzle::Shared(_)))
    }

    pub fn has_room_to_receive(&self, level: &Level) -> bool {
        let entries: usize = self.shared().map(|(_, game)| game.level.stock.len()).sum();
        let has_room =
            self.shared().count() < MAX_SHARED_PUZZLES && entries + level.stock.len() <= MAX_FRAGMENT_ENTRIES;
        has_room || self.game(Puzzle::shared(level)).is_some()
    }

    pub fn own_level(&self, id: u32) -> Option<&Level> {
        self.own.iter().find(|own| own.id == id).map(|own| &own.level)
    }

    /// Adds a puzzle of the player's own, and returns its id.
    pub fn add_own(&mut self, level: Level) -> Result<u32, LibraryRefusal> {
        if self.own.len() >= MAX_OWN_PUZZLES {
            return Err(LibraryRefusal::TooManyPuzzles);
        }
        let mut id = 1;
        while self.own_level(id).is_some() {
            id += 1;
        }
        self.check_room_for(id, &level)?;
        self.own.push(OwnPuzzle { id, level });
        Ok(id)
    }

    /// The saved versions of one of the player's own puzzles, oldest first. The last is the current one.
    pub fn drafts(&self, id: u32) -> Vec<Level> {
        let mut drafts = match &self.earlier_drafts {
            Some((edited_id, earlier)) if *edited_id == id => earlier.clone(),
            _ => Vec::new(),
        };
        if let Some(current) = self.own_level(id) {
            drafts.push(current.clone());
        }
        drafts
    }

    /// Replaces a puzzle of the player's own with the last of `drafts`, and keeps some of the others for Undo.
    pub fn update_own(&mut self, id: u32, mut drafts: Vec<Level>) -> Result<(), LibraryRefusal> {
        let level = drafts.pop().ok_or(LibraryRefusal::NoSuchPuzzle)?;
        self.check_room_for(id, &level)?;
        let own = self.own.iter_mut().find(|own| own.id == id).ok_or(LibraryRefusal::NoSuchPuzzle)?;
        own.level = level;
        self.records.remove(&Puzzle::Own(id).id());
        while drafts.len() > KEPT_DRAFTS
            || drafts.iter().map(|draft| draft.stock.len()).sum::<usize>() > KEPT_DRAFT_ENTRIES
        {
            drafts.remove(0);
        }
        self.earlier_drafts = Some((id, drafts));
        Ok(())
    }

    /// Checks that `level` can be kept as the puzzle with this `id`.
    fn check_room_for(&self, id: u32, level: &Level) -> Result<(), LibraryRefusal> {
        let others: usize = self.own.iter().filter(|own| own.id != id).map(|own| own.level.stock.len()).sum();
        if others + level.stock.len() > MAX_FRAGMENT_ENTRIES {
            return Err(LibraryRefusal::TooManyFragments);
        }
        Ok(())
    }

    pub fn delete_own(&mut self, id: u32) {
        self.own.retain(|own| own.id != id);
        self.earlier_drafts.take_if(|(edited, _)| *edited == id);
        self.records.remove(&Puzzle::Own(id).id());
        self.close(Puzzle::Own(id));
    }
}
