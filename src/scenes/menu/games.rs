//! Each game's entry in the menu: where the player stands in it.

use macroquad::math::Rect;

use crate::logic::chips::{Puzzle, track_of};
use crate::logic::gems::Mode;
use crate::logic::gems::QUESTS;
use crate::logic::gems::modes::quest;
use crate::scenes::emblems;
use crate::scenes::expedition::whereabouts;
use crate::scenes::{Context, Route};
use crate::text::Text;
use crate::ui::canvas::Canvas;

pub struct Entry {
    pub name: Text,
    /// Its levels, modes or set-up.
    pub home: Route,
    pub picture: fn(&mut Canvas, Rect),
    pub standing: fn(&Context) -> Standing,
}

pub struct Standing {
    pub summary: String,
    /// Where Play or Continue leads, if not home.
    pub game: Option<Route>,
    pub is_under_way: bool,
}

pub static GAMES: [Entry; 4] = [
    Entry {
        name: Text::Expedition,
        home: Route::Expedition,
        picture: emblems::guardian,
        standing: run_standing,
    },
    Entry { name: Text::Chips, home: Route::ChipsLevels, picture: emblems::chips, standing: chips_standing },
    Entry { name: Text::Gems, home: Route::GemsModes, picture: emblems::gems, standing: gems_standing },
    Entry {
        name: Text::TicTacToe,
        home: Route::TicTacToeSetup,
        picture: emblems::marks,
        standing: marks_standing,
    },
];

fn run_standing(context: &Context) -> Standing {
    let run = context.profile().expedition.under_way();
    Standing {
        summary: run
            .map_or(context.words.get(Text::ExpeditionAbout).into(), |run| whereabouts(run, context.words)),
        game: run.map(|_| Route::Run),
        is_under_way: run.is_some(),
    }
}

fn chips_standing(context: &Context) -> Standing {
    let progress = &context.profile().chips;
    let stage = progress.current_stage();
    let place = stage.map(|stage| match stage.number(track_of(stage)) {
        1 if progress.stars.total() == 0 => context.words.get(Text::StartHere).into(),
        number => context.words.format(Text::LevelOf, &[&number, &track_of(stage).len()]),
    });
    Standing {
        summary: place.unwrap_or(context.words.get(Text::AllCleared).into()),
        game: stage.map(|stage| Route::Chips(Puzzle::Campaign(stage))),
        is_under_way: stage.is_some_and(|stage| {
            progress.game(Puzzle::Campaign(stage)).is_some() || progress.stars.total() > 0
        }),
    }
}

fn gems_standing(context: &Context) -> Standing {
    let progress = &context.profile().gems;
    let best = Mode::ALL.iter().map(|&mode| progress.best(mode)).max().unwrap_or(0);
    let game = progress
        .games
        .last()
        .map(|&(mode, _)| mode)
        .filter(|&mode| progress.is_under_way(mode))
        .map(Route::Gems);
    // Someone who has never played gets a board at once, not a choice of modes.
    let is_new = *progress == Default::default();
    let first_level = is_new.then(|| Route::Gems(quest::MODE.on(QUESTS[0])));
    let summary = if best > 0 {
        context.words.format(Text::BestScore, &[&context.words.number(best)])
    } else {
        context.words.get(Text::GemsAbout).into()
    };
    Standing { summary, game: game.or(first_level), is_under_way: game.is_some() }
}

fn marks_standing(context: &Context) -> Standing {
    let progress = &context.profile().tictactoe;
    let is_under_way = progress.is_under_way();
    let summary = if progress.total() == Default::default() {
        context.words.get(Text::TicTacToeAbout).into()
    } else {
        context.words.tally(progress.total())
    };
    Standing { summary, game: is_under_way.then_some(Route::TicTacToe), is_under_way }
}
