//! The player's list of games, under way and finished, each with the variations that were tried in it.

use super::{Game, Transcript};
use crate::logic::day::Day;

/// When the list is this long, a new game takes the place of the oldest finished one.
pub const MAX_GAMES: usize = 200;
/// When a game has this many variations, a new one takes the place of the oldest.
pub const MAX_VARIATIONS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameId(pub u32);

#[derive(Clone, Debug, PartialEq)]
pub struct KeptGame {
    pub id: GameId,
    /// The day on which the game was begun. Saves before format 5 did not record it.
    pub day: Option<Day>,
    /// The game as it was played.
    pub played: Game,
    /// Practice games that start as `played` does and then go another way, oldest first.
    pub variations: Vec<Game>,
    /// The index of the variation that is on the board, or `None` for the game as it was played.
    pub shown_variation: Option<usize>,
    /// How many moves each link or record had that was opened for this game.
    pub received: Vec<usize>,
    /// How many of the moves have been searched for missed wins.
    pub moves_searched: usize,
}

impl KeptGame {
    /// The game or the variation that is on the board.
    pub fn shown(&self) -> &Game {
        self.shown_variation.and_then(|index| self.variations.get(index)).unwrap_or(&self.played)
    }

    pub fn shown_mut(&mut self) -> &mut Game {
        self.shown_variation.and_then(|index| self.variations.get_mut(index)).unwrap_or(&mut self.played)
    }

    /// How many moves a variation has in common with the game as it was played.
    pub fn shared_moves(&self, variation: &Game) -> usize {
        self.played.moves.iter().zip(&variation.moves).take_while(|(played, tried)| played == tried).count()
    }

    /// Puts a variation on the board, or with `None` the game as it was played. The variation that was there is
    /// dropped if it never left the game's own moves.
    pub fn show(&mut self, mut variation: Option<usize>) {
        if let Some(left) = self.shown_variation
            && variation != Some(left)
            && self.played.moves.starts_with(&self.shown().moves)
        {
            self.variations.remove(left);
            variation = variation.map(|index| if index > left { index - 1 } else { index });
        }
        self.shown_variation = variation;
    }

    /// Starts a variation from the position after `count` moves of the game.
    pub fn branch(&mut self, count: usize) {
        self.show(None);
        if self.variations.len() >= MAX_VARIATIONS {
            self.variations.remove(0);
        }
        let mut variation = Game { aided: true, is_practice: true, ..self.played.clone() };
        variation.moves.truncate(count.max(variation.dealt));
        self.shown_variation = Some(self.variations.len());
        self.variations.push(variation);
    }

    /// Whether the game can be cut back to `count` moves. A result, and moves that someone else sent, must stay.
    pub fn can_take_back_to(&self, count: usize) -> bool {
        self.played.ending().is_none() && self.received.iter().all(|&received| received <= count)
    }

    /// Whether `sent` is this game as it stands, or as an earlier link gave it.
    fn has_seen(&self, sent: &Transcript) -> bool {
        let length = sent.moves.len();
        self.played.setup.rules() == sent.setup.rules()
            && self.played.moves.starts_with(&sent.moves)
            && (length == self.played.moves.len() || self.received.contains(&length))
    }

    /// Whether this is a game between two people, and `sent` adds moves to it.
    fn is_continued_by(&self, sent: &Transcript) -> bool {
        !self.played.setup.against_computer
            && self.played.setup.rules() == sent.setup.rules()
            && sent.moves.starts_with(&self.played.moves)
    }
}

/// Every game in the list is unfinished, so none can make way for another.
#[derive(Debug)]
pub struct NoRoom;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Games {
    /// The game that was added or moved in last comes first.
    pub list: Vec<KeptGame>,
    /// The game on the board.
    pub open_id: Option<GameId>,
}

impl Games {
    pub fn get(&self, id: GameId) -> Option<&KeptGame> {
        self.list.iter().find(|kept| kept.id == id)
    }

    pub fn open(&self) -> Option<&KeptGame> {
        self.get(self.open_id?)
    }

    pub fn open_mut(&mut self) -> Option<&mut KeptGame> {
        self.list.iter_mut().find(|kept| Some(kept.id) == self.open_id)
    }

    /// Adds a game and opens it. Games in which nobody has moved are not worth keeping, and are dropped.
    pub fn add(&mut self, game: Game, day: Day) -> Result<&mut KeptGame, NoRoom> {
        // Taking the id first means that the new game is never mistaken for one that is dropped here.
        let unused_id = (0..).map(GameId).find(|&id| self.get(id).is_none()).ok_or(NoRoom)?;
        self.list.retain(|kept| kept.played.has_begun() || !kept.variations.is_empty());
        if self.list.len() >= MAX_GAMES {
            let oldest_finished = self.list.iter().rposition(|kept| kept.played.ending().is_some());
            self.list.remove(oldest_finished.ok_or(NoRoom)?);
        }
        let kept = KeptGame {
            id: unused_id,
            day: Some(day),
            played: game,
            variations: Vec::new(),
            shown_variation: None,
            received: Vec::new(),
            moves_searched: 0,
        };
        self.open_id = Some(unused_id);
        self.list.insert(0, kept);
        Ok(&mut self.list[0])
    }

    pub fn bring_open_to_front(&mut self) {
        if let Some(index) = self.list.iter().position(|kept| Some(kept.id) == self.open_id) {
            let kept = self.list.remove(index);
            self.list.insert(0, kept);
        }
    }

    pub fn delete(&mut self, id: GameId) {
        self.list.retain(|kept| kept.id != id);
        self.open_id.take_if(|open| *open == id);
    }

    /// The game that already holds every move of `sent`. One that holds nothing more is preferred.
    pub fn holding(&self, sent: &Transcript) -> Option<&KeptGame> {
        self.list.iter().filter(|kept| kept.has_seen(sent)).min_by_key(|kept| kept.played.moves.len())
    }

    /// Opens a game that was sent. It is added to the list only if it is not there, and continues none that is.
    pub fn receive(&mut self, sent: Transcript, day: Day) -> Result<(), NoRoom> {
        let continued =
            self.list.iter().filter(|kept| kept.is_continued_by(&sent) && kept.played.has_begun());
        let longest = continued.max_by_key(|kept| kept.played.moves.len());
        let Some(known) = self.holding(&sent).or(longest) else { return self.add_received(sent, day) };
        self.open_id = Some(known.id);
        let Some(kept) = self.open_mut() else { return Ok(()) };
        kept.show(None);
        if !kept.received.contains(&sent.moves.len()) && !kept.played.setup.against_computer {
            kept.received.push(sent.moves.len());
        }
        if sent.moves.len() > kept.played.moves.len() {
            kept.played.moves = sent.moves;
            kept.played.is_practice = true;
            self.bring_open_to_front();
        }
        Ok(())
    }

    /// Adds a game that was sent, whether or not the list has one like it.
    pub fn add_received(&mut self, Transcript { setup, moves }: Transcript, day: Day) -> Result<(), NoRoom> {
        let length = moves.len();
        let game = Game { moves, dealt: 0, is_practice: true, ..Game::new(setup, 0) };
        self.add(game, day)?.received.push(length);
        Ok(())
    }
}
