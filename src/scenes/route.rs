//! The list of screens, and the ids under which the save remembers the open one.

use super::host::Host;
use super::{Context, chips, editor, gems, menu, settings, tictactoe, workshop};
use crate::logic::chips::Puzzle;
use crate::logic::gems::Mode;
use crate::logic::workshop::Blueprint;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    Menu,
    Settings,
    ChipsLevels,
    Chips(Puzzle),
    MyPuzzles,
    Editor(u32),
    GemsModes,
    QuestLevels,
    Gems(Mode),
    TicTacToeSetup,
    TicTacToe,
    Workshop,
    Blueprint(Blueprint),
    Fuse,
}

impl Route {
    pub fn id(self) -> String {
        match self {
            Route::Menu => "menu".into(),
            Route::Settings => "settings".into(),
            Route::ChipsLevels => "chips".into(),
            Route::Chips(puzzle) => format!("chips/{}", puzzle.id()),
            Route::MyPuzzles => "editor".into(),
            Route::Editor(id) => format!("editor/{id}"),
            Route::GemsModes => "gems".into(),
            Route::QuestLevels => "quest".into(),
            Route::Gems(mode) => format!("gems/{}", mode.id()),
            Route::TicTacToeSetup => "tictactoe-setup".into(),
            Route::TicTacToe => "tictactoe".into(),
            Route::Workshop => "workshop".into(),
            Route::Blueprint(blueprint) => format!("workshop/{}", blueprint.id()),
            Route::Fuse => "fuse".into(),
        }
    }

    pub fn from_id(id: &str) -> Option<Route> {
        use Route::*;
        match id.split_once('/') {
            Some(("chips", puzzle)) => Puzzle::from_id(puzzle).map(Chips),
            Some(("editor", id)) => id.parse().ok().map(Editor),
            Some(("gems", mode)) => Mode::from_id(mode).map(Gems),
            Some(("workshop", blueprint)) => self::Blueprint::from_id(blueprint).map(Route::Blueprint),
            _ => [
                Menu,
                Settings,
                ChipsLevels,
                MyPuzzles,
                GemsModes,
                QuestLevels,
                TicTacToeSetup,
                TicTacToe,
                Workshop,
                Fuse,
            ]
            .into_iter()
            .find(|route| route.id() == id),
        }
    }

    /// A route to something that no longer exists leads to the menu.
    pub fn open(self, context: &mut Context) -> Host {
        self.try_open(context).unwrap_or_else(|| {
            context.go(Route::Menu);
            Host::start(menu::Menu::new(context), context)
        })
    }

    fn try_open(self, context: &mut Context) -> Option<Host> {
        Some(match self {
            Route::Menu => Host::start(menu::Menu::new(context), context),
            Route::Settings => Host::start(settings::Settings::default(), context),
            Route::ChipsLevels => Host::start(chips::Levels::new(context), context),
            Route::Chips(puzzle) => match chips::Play::new(puzzle, context) {
                Some(play) => Host::start(play, context),
                None => Host::start(chips::Making::new(puzzle, context)?, context),
            },
            Route::MyPuzzles => Host::start(editor::Library::default(), context),
            Route::Editor(id) => Host::start(editor::Editor::new(id, context)?, context),
            Route::GemsModes => Host::start(gems::Modes, context),
            Route::QuestLevels => Host::start(gems::Quests::new(context), context),
            Route::Gems(mode) => Host::start(gems::Play::new(mode, context)?, context),
            Route::TicTacToeSetup => Host::start(tictactoe::Lobby, context),
            Route::TicTacToe => Host::start(tictactoe::Play::new(context)?, context),
            Route::Workshop => Host::start(workshop::Overview, context),
            Route::Blueprint(blueprint) => Host::start(workshop::Craft::new(blueprint, context)?, context),
            Route::Fuse => Host::start(workshop::Fuse::new(context), context),
        })
    }
}
