//! The puzzles that a player has made or received, and how many are kept.

use super::{Game, Level, Progress, Puzzle};

const MAX_OWN_PUZZLES: usize = 100;
const MAX_SHARED_PUZZLES: usize = 50;
/// Among the puzzles of each of those two sorts. It keeps a save and its backup inside a browser's storage.
const MAX_FRAGMENT_ENTRIES: usize = 5000;
/// Of the editor's undo steps, those that outlast it. Each is a whole level, and in every write of the save.
pub const KEPT_DRAFTS: usize = 20;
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

    /// What a puzzle of the player's own has been, oldest first, and what it is now.
    pub fn drafts(&self, id: u32) -> Vec<Level> {
        let earlier =
            self.earlier_drafts.iter().filter(|(edited, _)| *edited == id).flat_map(|(_, drafts)| drafts);
        earlier.chain(self.own_level(id)).cloned().collect()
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
