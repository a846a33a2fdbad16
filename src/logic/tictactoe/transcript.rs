//! A game on one of the game's own boards, as it is sent to someone else or received from them.

use super::record::{BadRecord, Record};
use super::{Arena, Game, Rules, Setup};
use crate::logic::grid::Pos;

#[derive(Clone, Debug, PartialEq)]
pub struct Transcript {
    pub setup: Setup,
    pub moves: Vec<Pos>,
}

impl Transcript {
    /// Reads any [`Record`] whose board the game has. Bare moves are a game of five or more in a row on 15x15.
    /// Returns `None` if the text holds no game.
    pub fn read(text: &str) -> Option<Result<Transcript, BadRecord>> {
        Some(Record::read(text, Rules::FIVE)?.and_then(Transcript::of_record))
    }

    fn of_record(Record { rules, moves }: Record) -> Result<Transcript, BadRecord> {
        let setup_on =
            |arena| Setup { arena, is_exact: rules.is_exact, against_computer: false, ..Setup::default() };
        match Arena::ALL.into_iter().map(setup_on).find(|setup| setup.rules() == rules) {
            Some(setup) => Ok(Transcript { setup, moves }),
            None => Err(BadRecord::Size(rules.size as u32, rules.size as u32)),
        }
    }

    pub fn of(game: &Game) -> Transcript {
        Transcript { setup: game.setup, moves: game.moves.clone() }
    }

    pub fn record(&self) -> Record {
        Record { rules: self.setup.rules(), moves: self.moves.clone() }
    }

    /// The tag and the moves, which follow the `#` in a link to the game.
    pub fn tagged(&self) -> String {
        self.record().tagged()
    }

    /// The moves as text to copy. Ordinary five in a row has no tag, so that other programs can read it.
    pub fn move_string(&self) -> String {
        let tagged = self.tagged();
        tagged.strip_prefix("five=").unwrap_or(&tagged).into()
    }
}
