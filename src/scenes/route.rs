//! The list of screens, and the ids under which the save remembers the open ones.

use std::rc::Rc;

use super::campaign::Campaign;
use super::origin::MaybeOrigin;
use super::today::DailyChallenge;
use super::{
    Context, Scene, chips, editor, expedition, finale, gems, menu, settings, tictactoe, today, workshop,
};
use crate::logic::chips::Puzzle;
use crate::logic::commands::{ProblemKey, Venue};
use crate::logic::day::Day;
use crate::logic::forge::Forge;
use crate::logic::gems::Mode;
use crate::logic::workshop::Blueprint;

/// The name of a screen, with whatever is needed to open it.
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
    GameList,
    Ladder,
    Review,
    Problems,
    Problem(u32),
    MissedWins,
    MissedWin(u32),
    Analysis,
    Expedition,
    FirstFight,
    /// The screen for whichever stage the Expedition run has reached.
    Run,
    RunMap,
    RunCore,
    Temper,
    Book,
    PastRuns,
    Workshop,
    Blueprint(Blueprint),
    Fuse,
    Finale(Campaign),
    Today,
    /// The challenges of an earlier day.
    Day(Day),
    Calendar,
    DailyProblem(Day),
    /// A forge's briefing, then the attempt that counts, and then its result.
    Forge(Forge),
    /// Practice at a forge, or the bot's line.
    ForgeAgain(Forge),
}

/// The ids of the routes that carry no data.
const FIXED_IDS: [(Route, &str); 26] = [
    (Route::Menu, "menu"),
    (Route::Settings, "settings"),
    (Route::ChipsLevels, "chips"),
    (Route::MyPuzzles, "editor"),
    (Route::GemsModes, "gems"),
    (Route::QuestLevels, "quest"),
    (Route::TicTacToeSetup, "tictactoe-setup"),
    (Route::TicTacToe, "tictactoe"),
    (Route::GameList, "tictactoe-games"),
    (Route::Ladder, "ladder"),
    (Route::Review, "review"),
    (Route::Problems, "problems"),
    (Route::MissedWins, "missed-wins"),
    (Route::Analysis, "analysis"),
    (Route::Expedition, "expedition"),
    (Route::FirstFight, "first-fight"),
    (Route::Run, "run"),
    (Route::RunMap, "run-map"),
    (Route::RunCore, "run-core"),
    (Route::Temper, "temper"),
    (Route::Book, "book"),
    (Route::PastRuns, "past-runs"),
    (Route::Workshop, "workshop"),
    (Route::Fuse, "fuse"),
    (Route::Today, "today"),
    (Route::Calendar, "calendar"),
];

impl Route {
    pub fn id(self) -> String {
        match self {
            Route::Chips(puzzle) => format!("chips/{}", puzzle.id()),
            Route::Editor(id) => format!("editor/{id}"),
            Route::Problem(number) => format!("problems/{number}"),
            Route::MissedWin(id) => format!("missed-wins/{id}"),
            Route::Day(day) => format!("day/{}", day.0),
            Route::DailyProblem(day) => format!("five/{}", day.0),
            Route::Forge(forge) => format!("forge/{}", forge.day().0),
            Route::ForgeAgain(forge) => format!("forge-again/{}", forge.day().0),
            Route::Gems(mode) => format!("gems/{}", mode.id()),
            Route::Blueprint(blueprint) => format!("workshop/{}", blueprint.id()),
            Route::Finale(campaign) => format!("finale/{}", campaign.id()),
            _ => match FIXED_IDS.iter().find(|(route, _)| *route == self) {
                Some((_, id)) => id.to_string(),
                None => String::new(),
            },
        }
    }

    pub fn from_id(id: &str) -> Option<Route> {
        match id.split_once('/') {
            Some(("chips", puzzle)) => Puzzle::from_id(puzzle).map(Route::Chips),
            Some(("editor", id)) => id.parse().ok().map(Route::Editor),
            Some(("problems", number)) => number.parse().ok().map(Route::Problem),
            Some(("missed-wins", id)) => id.parse().ok().map(Route::MissedWin),
            Some(("day", day)) => day.parse().ok().map(Day).map(Route::Day),
            Some(("five", day)) => day.parse().ok().map(Day).map(Route::DailyProblem),
            Some(("forge", day)) => Forge::on(Day(day.parse().ok()?)).map(Route::Forge),
            Some(("forge-again", day)) => Forge::on(Day(day.parse().ok()?)).map(Route::ForgeAgain),
            Some(("gems", mode)) => Mode::from_id(mode).map(Route::Gems),
            Some(("workshop", blueprint)) => Blueprint::from_id(blueprint).map(Route::Blueprint),
            Some(("finale", id)) => {
                Campaign::ALL.into_iter().find(|known| known.id() == id).map(Route::Finale)
            }
            _ => FIXED_IDS.iter().find(|(_, known)| *known == id).map(|&(route, _)| route),
        }
    }

    /// The daily challenge that this screen plays, if it plays one.
    fn origin(self) -> MaybeOrigin {
        let challenge = DailyChallenge::from_route(self)?;
        Some(Rc::new(challenge))
    }

    /// The screens that usually lead to this one, starting with the menu. They stand in when a save does not
    /// say how the player came here.
    pub fn ancestors(self) -> Vec<Route> {
        let parent = match self {
            Route::Menu => return Vec::new(),
            _ if DailyChallenge::from_route(self).is_some() => Route::Today,
            Route::Calendar | Route::Forge(_) => Route::Today,
            Route::ForgeAgain(forge) => Route::Forge(forge),
            Route::Day(_) => Route::Calendar,
            Route::Chips(Puzzle::Own(id)) => Route::Editor(id),
            Route::Chips(_) | Route::MyPuzzles => Route::ChipsLevels,
            Route::Editor(_) => Route::MyPuzzles,
            Route::Gems(mode) => gems::levels_of(mode).unwrap_or(Route::GemsModes),
            Route::QuestLevels => Route::GemsModes,
            Route::TicTacToe | Route::GameList | Route::Ladder | Route::Problems => Route::TicTacToeSetup,
            Route::Review => Route::TicTacToe,
            Route::Run | Route::Book | Route::PastRuns => Route::Expedition,
            Route::RunMap | Route::RunCore | Route::Temper => Route::Run,
            Route::Problem(_) | Route::MissedWins => Route::Problems,
            Route::MissedWin(_) => Route::MissedWins,
            Route::Analysis => Route::GameList,
            Route::Blueprint(_) | Route::Fuse => Route::Workshop,
            Route::Finale(campaign) => campaign.map(),
            _ => Route::Menu,
        };
        let mut ancestors = parent.ancestors();
        ancestors.push(parent);
        ancestors
    }

    /// Creates the scene for this route. Returns `None` if the route leads to something that no longer
    /// exists.
    pub fn open(self, context: &mut Context) -> Option<Box<dyn Scene>> {
        Some(match self {
            Route::Menu => Box::new(menu::Menu::new(context)),
            Route::Settings => Box::new(settings::Settings::default()),
            Route::ChipsLevels => Box::new(chips::Levels::new(context)),
            Route::Chips(puzzle) => match chips::Play::new(puzzle, self.origin(), context) {
                Some(play) => Box::new(play),
                None => Box::new(chips::Making::new(puzzle, self.origin(), context)?),
            },
            Route::MyPuzzles => Box::new(editor::Library::default()),
            Route::Editor(id) => Box::new(editor::Editor::new(id, context)?),
            Route::GemsModes => Box::new(gems::Chooser),
            Route::QuestLevels => Box::new(gems::Quests::new(context)),
            Route::Gems(mode) => Box::new(gems::Play::new(mode, self.origin(), context)?),
            Route::TicTacToeSetup => Box::new(tictactoe::Lobby::default()),
            Route::GameList => Box::new(tictactoe::GameList::default()),
            Route::Ladder => Box::new(tictactoe::Ladder::default()),
            Route::Review => Box::new(tictactoe::Reviewing::new(context)?),
            Route::Problems => Box::new(tictactoe::Course::default()),
            Route::Problem(number) => {
                Box::new(tictactoe::ProblemScreen::new(ProblemKey::Course(number), self.origin(), context)?)
            }
            Route::MissedWins => Box::new(tictactoe::MissedWinList::new(context)),
            Route::MissedWin(id) => {
                Box::new(tictactoe::ProblemScreen::new(ProblemKey::Missed(id), None, context)?)
            }
            Route::Analysis => Box::new(tictactoe::Analysing::new(None, context)),
            Route::TicTacToe => Box::new(tictactoe::Play::new(context)?),
            Route::Expedition => Box::new(expedition::Lobby::new(context)),
            Route::FirstFight => expedition::open_first_fight(context)?,
            Route::Run => expedition::open_run(context)?,
            Route::RunMap => Box::new(expedition::Trail::new(false, context)?),
            Route::RunCore => Box::new(expedition::CoreView::new(context)?),
            Route::Temper => Box::new(expedition::TemperScreen::new(context)?),
            Route::PastRuns => Box::new(expedition::Records::default()),
            Route::Book => Box::new(expedition::Book::default()),
            Route::Today => Box::new(today::Agenda(None)),
            Route::Day(day) => Box::new(today::Agenda(Some(day))),
            Route::Calendar => Box::new(today::Calendar::new(context)),
            Route::DailyProblem(day) => {
                Box::new(tictactoe::ProblemScreen::new(ProblemKey::Daily(day), self.origin(), context)?)
            }
            Route::Forge(forge) => today::open_forge(forge, context)?,
            Route::ForgeAgain(forge) => expedition::open_bout(Venue::Forge(forge), context)?,
            Route::Workshop => Box::new(workshop::Overview),
            Route::Blueprint(blueprint) => Box::new(workshop::Craft::new(blueprint, context)?),
            Route::Fuse => Box::new(workshop::Fuse::new(context)),
            Route::Finale(campaign) => Box::new(finale::Finale::new(campaign, context)?),
        })
    }
}
