//! Bots that play whole runs, to measure the game. They see only what a player sees: the map, the floor, what
//! the enemy announces, and previews.

mod fighter;
mod filler;
mod packer;
mod report;
mod temperer;
mod traveller;

pub use filler::Filler;
pub use report::Report;

use super::{Command, Run, Stage};
use crate::logic::chips;
use crate::logic::gems::Colour;
use crate::logic::rng::{Rng, seeded};

/// Far more commands than any run takes, since enemies grow without end.
const MAX_COMMANDS: u32 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bot {
    /// Makes any legal choice.
    Random,
    /// Makes the move that gives the most right now, and packs as many relics as it can, strikers first.
    Greedy,
    /// Weighs damage, shield, charge and digging, and searches for a good packing.
    Planner(Handicap),
}

/// One thing that a planner does differently. A handicap that costs few wins shows a rule that hardly matters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handicap {
    None,
    /// It ignores what is buried.
    BlindToFloor,
    /// It lays each strike anywhere that it fits.
    BlindToAim,
    /// It ignores what the enemy announces.
    BlindToEnemy,
    /// It ignores what touches what on the core.
    BlindToPlace,
    Prefers(Colour),
}

impl Bot {
    pub const PLANNER: Bot = Bot::Planner(Handicap::None);

    /// Plays `run` to its end, and adds what happens to `report`.
    pub fn play_out(self, run: &mut Run, report: &mut Report) {
        let rng = &mut seeded(run.setup.seed, 0);
        for _ in 0..MAX_COMMANDS {
            for command in self.next_commands(run, rng) {
                report.play(run, command);
            }
            if run.is_over() {
                return;
            }
        }
    }

    /// What the bot does next. Packing takes two commands, and everything else one.
    pub fn next_commands(self, run: &Run, rng: &mut Rng) -> Vec<Command> {
        match &run.stage {
            Stage::Packing { .. } => {
                let arrange = Command::Pack(chips::Command::Arrange(self.packing(&run.core, rng)));
                let mut packed = run.clone();
                packed.apply(arrange.clone()).ok();
                vec![arrange, self.tempering(&packed, rng).map_or(Command::GoOn, Command::Temper)]
            }
            Stage::Choosing => vec![Command::Enter(self.lane(run, rng))],
            Stage::Fight(fight) => vec![self.next_move(fight, rng).map_or(Command::GoOn, Command::Move)],
            Stage::Smithy => vec![self.work(run, rng).map_or(Command::GoOn, Command::Buy)],
            Stage::Bargain => vec![self.offer(run, rng).map_or(Command::GoOn, Command::Accept)],
            Stage::Ended { .. } => Vec::new(),
        }
    }

    fn has(self, handicap: Handicap) -> bool {
        self == Bot::Planner(handicap)
    }

    /// How much more the bot likes a relic for its colour.
    fn liking(self, colour: Colour) -> f32 {
        if self.has(Handicap::Prefers(colour)) { 1.5 } else { 1.0 }
    }
}

/// The option with the highest worth. Of equals, it is the last.
fn best<T>(options: impl IntoIterator<Item = T>, mut worth: impl FnMut(&T) -> f32) -> Option<T> {
    let weighed = options.into_iter().map(|option| (worth(&option), option));
    weighed.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, option)| option)
}
