//! The modes. Each is one file, with a [`Definition`] and its [`Rules`], and one entry in [`Mode::ALL`].

pub mod blitz;
pub mod classic;
pub mod daily;
pub mod quest;
pub mod zen;

use super::{Board, COLOURS, Cell, Game, Loadout, Rules};
use crate::logic::campaign::Stage;
use crate::logic::day::Day;
use crate::logic::document::{Node, Problem};
use crate::logic::grid::Grid;

/// What the rest of the game needs to know about a mode.
pub struct Definition {
    /// The mode's name in saves, which must never change.
    pub id: &'static str,
    /// The levels of the mode's campaign. It is empty if there is no campaign.
    pub stages: &'static [Stage],
    /// The scores that each earn a fragment once.
    pub target_scores: &'static [u32],
    /// Starts a new game from the mode, the player's loadout and a seed.
    pub deal: fn(Mode, Loadout, u32) -> Option<Game>,
    /// Reads what [`Rules::write`] has put in a saved game.
    pub read: fn(&Node) -> Result<Box<dyn Rules>, Problem>,
}

/// A mode, together with its level or its day if it has one. A player has at most one game in each.
#[derive(Clone, Copy)]
pub struct Mode {
    pub definition: &'static Definition,
    pub stage: Option<Stage>,
    pub day: Option<Day>,
}

impl Mode {
    /// The modes that can be played at any time. The daily board is not among them.
    pub const ALL: &[Mode] = &[classic::MODE, zen::MODE, blitz::MODE, quest::MODE];

    const fn of(definition: &'static Definition) -> Mode {
        Mode { definition, stage: None, day: None }
    }

    pub fn on(self, stage: Stage) -> Mode {
        Mode { stage: Some(stage), ..self }
    }

    /// The stable id under which its game and scores are kept, such as `zen` or `quest/vault`.
    pub fn id(self) -> String {
        match (self.stage, self.day) {
            (Some(stage), _) => format!("{}/{}", self.definition.id, stage.id),
            (_, Some(day)) => format!("{}/{}", self.definition.id, day.0),
            _ => self.definition.id.into(),
        }
    }

    pub fn from_id(id: &str) -> Option<Mode> {
        let (name, level) = id.split_once('/').unwrap_or((id, ""));
        if name == daily::DEFINITION.id {
            return level.parse().ok().map(Day).map(daily::on);
        }
        let mode = *Mode::ALL.iter().find(|mode| mode.definition.id == name)?;
        if mode.definition.stages.is_empty() {
            return if id == name { Some(mode) } else { None };
        }
        Stage::find(mode.definition.stages, level).map(|stage| mode.on(stage))
    }

    pub fn deal(self, loadout: Loadout, seed: u32) -> Option<Game> {
        (self.definition.deal)(self, loadout, seed)
    }
}

impl PartialEq for Mode {
    fn eq(&self, other: &Mode) -> bool {
        self.definition.id == other.definition.id && self.stage == other.stage && self.day == other.day
    }
}

impl std::fmt::Debug for Mode {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.id())
    }
}

/// An empty board of eight by eight, to be dealt in every colour.
fn standard_board() -> Board {
    Board::new(Grid::from_fn(8, 8, |_| Cell::Empty), COLOURS)
}
