//! All that a target can mean. Every screen uses the same word for the same job.

use super::Route;
pub use super::bench::filter::Choice as FilterChoice;
pub use super::editor::{Action as EditorAction, Tab};
pub use super::settings::Action as SettingsAction;
use crate::logic::campaign::Stage;
use crate::logic::day::Day;
use crate::logic::gems::Tool;
use crate::logic::grid::Pos;
use crate::logic::tictactoe::{Arena, Side, Strength};
use crate::logic::today::Challenge;
use crate::logic::workshop::Blueprint;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    // The host carries these out, unless the scene does.
    Open(Route),
    /// Opens a screen in place of this one.
    Switch(Route),
    Back,
    Show(DialogId),
    Close,
    Help,
    ReadOn,
    Zoom,
    Paste,
    PickFile,
    /// Today's, as of the moment it is chosen.
    Challenge(Challenge),
    /// That day's results.
    CopyResult(Day),

    // Boards and lists.
    Cell(Pos),
    Card(usize),
    Level(Stage),
    ScrollTo(Stage),
    /// To a later or an earlier page, or move.
    Turn(i32),
    Filter(FilterChoice),

    // Any game.
    Undo,
    Redo,
    Hint,
    /// Shows the next of the ways that a hint rules out.
    NextWay,
    Rotate,
    Flip,
    Pencil,
    Clear,
    NewGame,
    Share,
    Confirm(Question),

    // One screen each.
    /// The game under way in what has this home screen.
    Continue(Route),
    NextLanguage,
    ShowClock(bool),
    BareEndless(bool),
    EditCopy,
    Take(Tool),
    Carry(Tool),
    StopSearch,
    /// Leaves a blueprint unfinished, going back or on to another screen.
    LeaveAsIs(Option<Route>),
    /// Empties one of the three places for fusing.
    Unpick(usize),
    Setup(SetupChoice),
    Record,
    CopyMoves,
    NextOpponent,
    TryAgain,
    ShowWin,
    NextLapse,
    /// A step and a lane on an Expedition's map.
    Room(usize, usize),
    GoOn,
    LeaveRoom,
    Repack,
    /// Whether this piece stays as a spare.
    Keep(usize),
    Explain(Topic),
    QuickFights(bool),
    Editor(EditorAction),
    Settings(SettingsAction),
}

/// Each scene says what its own dialogs hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DialogId {
    Ask(Question),
    More,
    Result,
    News,
    Pause,
    Tiers,
    Filter,
    Name,
    Spares,
    Carry,
    Export,
    Import,
}

/// What is asked before something is given up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    NewGame,
    Delete,
    Reset,
    Import,
    Undo,
    Coach,
    OpenSentGame,
    Fuse,
    OpenBlueprint(Blueprint),
    Abandon,
    GiveUp,
    /// Whether to put a blueprint back as it was, before going back or on to another screen.
    Restore(Option<Route>),
}

/// What can be asked about in a fight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Intent,
    Enemy,
    Hero,
    Relics,
    LastMove,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SetupChoice {
    Arena(Arena),
    AgainstComputer(bool),
    Strength(Strength),
    Starter(Side),
    Exact(bool),
    EvenOpening(bool),
}

impl Action {
    pub const fn ask(question: Question) -> Action {
        Action::Show(DialogId::Ask(question))
    }
}
