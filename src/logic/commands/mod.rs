//! The one way in which a scene changes the profile: it sends a command, and gets events or a refusal.

mod problem;

pub use problem::{ProblemCommand, ProblemKey};

use super::chips::{self, Level, Puzzle, Shape};
use super::expedition::{self, Report, Setup};
use super::gems::modes::quest::Quest;
use super::gems::{self, Mode, Tool};
use super::profile::Profile;
use super::tictactoe;
use super::workshop::{Blueprint, Owned};

/// A part of the profile that takes commands. No events means that nothing worth saving has changed.
pub trait Recipient {
    type Command;
    type Event;
    type Refusal;

    fn apply(self, command: Self::Command, profile: &mut Profile) -> Result<Vec<Self::Event>, Self::Refusal>;
}

pub enum PuzzleCommand {
    /// Goes on with the game, or starts one on a shipped level or a puzzle of the player's own.
    Open,
    /// The same for a level that was generated or received.
    OpenWith(Box<Level>),
    Board(chips::Command),
    TakeHint(chips::Detail),
    PassTime(u32),
    /// Changes the pencil mark there to the next.
    Pencil(chips::Edge),
    /// Gives a full board its stars, now that the best score is proved.
    RateAgainst(chips::ProvedBest),
    Discard,
    /// The player has gone to another screen.
    Leave,
}

impl Recipient for Puzzle {
    type Command = PuzzleCommand;
    type Event = chips::Event;
    type Refusal = chips::Refusal;

    fn apply(
        self,
        command: PuzzleCommand,
        profile: &mut Profile,
    ) -> Result<Vec<chips::Event>, chips::Refusal> {
        let progress = &mut profile.chips;
        let mut events = vec![chips::Event::Recorded];
        match command {
            PuzzleCommand::Open => {
                progress.open(self, progress.level_of(self).ok_or(chips::Refusal::NoGame)?)
            }
            PuzzleCommand::OpenWith(level) => progress.open(self, *level),
            PuzzleCommand::Board(command) => events = progress.play(self, command)?,
            PuzzleCommand::TakeHint(detail) => progress.take_hint(self, detail)?,
            PuzzleCommand::PassTime(milliseconds) => events = progress.pass_time(self, milliseconds)?,
            PuzzleCommand::Pencil(edge) => progress.pencil(self, edge)?,
            PuzzleCommand::RateAgainst(best) => progress.record(self, Some(best.score())),
            PuzzleCommand::Discard => progress.forget(self),
            PuzzleCommand::Leave => profile.drop_unplayed_dailies(),
        }
        Ok(events)
    }
}

impl Recipient for Blueprint {
    type Command = chips::Command;
    type Event = chips::Event;
    type Refusal = chips::Refusal;

    fn apply(
        self,
        command: chips::Command,
        profile: &mut Profile,
    ) -> Result<Vec<chips::Event>, chips::Refusal> {
        profile.workshop.play(self, command)
    }
}

pub enum ModeCommand {
    /// Goes on with the game, or deals one.
    Open,
    Restart,
    Play(gems::Command),
    /// The player has gone to another screen.
    Leave,
}

impl Recipient for Mode {
    type Command = ModeCommand;
    type Event = gems::Event;
    type Refusal = gems::Refusal;

    fn apply(self, command: ModeCommand, profile: &mut Profile) -> Result<Vec<gems::Event>, gems::Refusal> {
        match command {
            ModeCommand::Open => profile.open_gems(self),
            ModeCommand::Restart => profile.start_gems(self),
            ModeCommand::Leave => {
                profile.gems.drop_finished();
                profile.drop_unplayed_dailies();
            }
            ModeCommand::Play(command) => {
                let events = profile.gems.play(self, command)?;
                if !events.is_empty() {
                    let quest = profile.gems.game(self).and_then(|game| game.rules_of::<Quest>());
                    profile.workshop.has_new_tool &= !quest.is_some_and(|quest| quest.loadout.starts_charged);
                }
                return Ok(events);
            }
        }
        Ok(vec![gems::Event::Recorded])
    }
}

pub struct TicTacToe;

impl Recipient for TicTacToe {
    type Command = tictactoe::Command;
    type Event = tictactoe::Event;
    type Refusal = tictactoe::Refusal;

    fn apply(self, command: Self::Command, profile: &mut Profile) -> Result<Vec<Self::Event>, Self::Refusal> {
        profile.tictactoe.apply(command)
    }
}

/// The puzzles that the player has made.
pub struct OwnPuzzles;

pub enum OwnCommand {
    Add(Box<Level>),
    /// With its undo steps, and last what it is now.
    Update(u32, Vec<Level>),
    Delete(u32),
}

/// The id of the puzzle that a command has changed.
pub struct Changed(pub u32);

pub struct NoRoom;

impl Recipient for OwnPuzzles {
    type Command = OwnCommand;
    type Event = Changed;
    type Refusal = NoRoom;

    fn apply(self, command: OwnCommand, profile: &mut Profile) -> Result<Vec<Changed>, NoRoom> {
        let id = match command {
            OwnCommand::Add(level) => profile.chips.add_own(*level).ok_or(NoRoom)?,
            OwnCommand::Update(id, drafts) => {
                profile.chips.update_own(id, drafts).then_some(id).ok_or(NoRoom)?
            }
            OwnCommand::Delete(id) => {
                profile.chips.delete_own(id);
                id
            }
        };
        Ok(vec![Changed(id)])
    }
}

/// The Workshop's stock.
pub struct Fragments;

pub enum FragmentsCommand {
    /// Three spares, by their places in the stock.
    Fuse(Vec<usize>, Shape),
    /// Pays what is due, and reports all that the player has yet to be shown.
    Reveal,
}

/// A fragment that is new to the player.
pub struct Gained(pub Owned);

pub struct CannotFuse;

impl Recipient for Fragments {
    type Command = FragmentsCommand;
    type Event = Gained;
    type Refusal = CannotFuse;

    fn apply(self, command: FragmentsCommand, profile: &mut Profile) -> Result<Vec<Gained>, CannotFuse> {
        let gained = match command {
            FragmentsCommand::Fuse(inputs, shape) => {
                vec![profile.workshop.fuse(&inputs, shape).ok_or(CannotFuse)?]
            }
            FragmentsCommand::Reveal => {
                profile.pay_rewards();
                std::mem::take(&mut profile.workshop.unseen)
            }
        };
        Ok(gained.into_iter().map(Gained).collect())
    }
}

/// Which blueprints are open, and which tools go into Quest.
pub struct Tools;

pub enum ToolsCommand {
    Open(Blueprint),
    Toggle(Tool),
}

/// Something has changed, and there is no more to say.
pub struct Recorded;

pub struct NotOnOffer;

impl Recipient for Tools {
    type Command = ToolsCommand;
    type Event = Recorded;
    type Refusal = NotOnOffer;

    fn apply(self, command: ToolsCommand, profile: &mut Profile) -> Result<Vec<Recorded>, NotOnOffer> {
        match command {
            ToolsCommand::Open(blueprint) => {
                profile.workshop.open(blueprint).then_some(()).ok_or(NotOnOffer)?
            }
            ToolsCommand::Toggle(tool) => profile.workshop.toggle(tool),
        }
        Ok(vec![Recorded])
    }
}

pub struct Expedition;

pub enum ExpeditionCommand {
    /// With a new seed, in place of any run under way.
    Start(Setup),
    StartShared(Setup),
    Run(expedition::Command),
}

impl Recipient for Expedition {
    type Command = ExpeditionCommand;
    type Event = Recorded;
    type Refusal = expedition::Refusal;

    fn apply(
        self,
        command: ExpeditionCommand,
        profile: &mut Profile,
    ) -> Result<Vec<Recorded>, Self::Refusal> {
        match command {
            ExpeditionCommand::Start(setup) => {
                let seed = profile.take_seed();
                profile.expedition.start(Setup { seed, ..setup }, false);
            }
            ExpeditionCommand::StartShared(setup) => profile.expedition.start(setup, true),
            ExpeditionCommand::Run(command) => profile.expedition.apply(command)?,
        }
        Ok(vec![Recorded])
    }
}

/// The two boards of a run that take fragments.
#[derive(Clone, Copy, PartialEq)]
pub enum RunBoard {
    Core,
    Lock,
}

impl Recipient for RunBoard {
    type Command = chips::Command;
    type Event = chips::Event;
    type Refusal = chips::Refusal;

    fn apply(
        self,
        command: chips::Command,
        profile: &mut Profile,
    ) -> Result<Vec<chips::Event>, chips::Refusal> {
        let run = profile.expedition.run.as_mut().ok_or(chips::Refusal::NoGame)?;
        match self {
            RunBoard::Core => run.pack(command),
            RunBoard::Lock => run.pick_lock(command),
        }
    }
}

pub struct RunFight;

impl Recipient for RunFight {
    type Command = gems::Command;
    type Event = Report;
    type Refusal = gems::Refusal;

    fn apply(self, command: gems::Command, profile: &mut Profile) -> Result<Vec<Report>, gems::Refusal> {
        Ok(vec![profile.expedition.run.as_mut().ok_or(gems::Refusal::NoGame)?.strike(command)?])
    }
}
