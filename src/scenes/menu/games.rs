//! The four games as the menu lists them, each with a summary of the player's progress in it.

use macroquad::math::Rect;

use crate::logic::chips::{Puzzle, track_of};
use crate::logic::gems::modes::quest;
use crate::logic::gems::{Mode, QUESTS};
use crate::scenes::emblems;
use crate::scenes::expedition::{is_first_fight_due, whereabouts};
use crate::scenes::{Context, Route};
use crate::text::Text;
use crate::ui::canvas::Canvas;

pub struct Entry {
    pub name: Text,
    /// The game's own first screen, which offers its levels, modes or set-up.
    pub home: Route,
    pub picture: fn(&mut Canvas, Rect),
    pub standing: fn(&Context) -> Standing,
}

/// The player's progress in one game.
pub struct Standing {
    pub summary: String,
    /// The screen that Play or Continue opens. If it is `None`, they open the game's home screen.
    pub game: Option<Route>,
    pub is_under_way: bool,
}

pub static GAMES: [Entry; 4] = [
    Entry {
        name: Text::Expedition,
        home: Route::Expedition,
        picture: emblems::guardian,
        standing: expedition_standing,
    },
    Entry { name: Text::Chips, home: Route::ChipsLevels, picture: emblems::chips, standing: chips_standing },
    Entry { name: Text::Gems, home: Route::GemsModes, picture: emblems::gems, standing: gems_standing },
    Entry {
        name: Text::TicTacToe,
        home: Route::TicTacToeSetup,
        picture: emblems::marks,
        standing: tictactoe_standing,
    },
];

fn expedition_standing(context: &Context) -> Standing {
    let words = context.words;
    let progress = &context.profile().expedition;
    match progress.under_way() {
        Some(run) => {
            Standing { summary: whereabouts(run, words), game: Some(Route::Run), is_under_way: true }
        }
        None => Standing {
            summary: words.get(Text::ExpeditionAbout).into(),
            game: is_first_fight_due(context).then_some(Route::FirstFight),
            is_under_way: progress.first_fight.is_some(),
        },
    }
}

fn chips_standing(context: &Context) -> Standing {
    let words = context.words;
    let progress = &context.profile().chips;
    let Some(stage) = progress.current_stage() else {
        return Standing { summary: words.get(Text::AllCleared).into(), game: None, is_under_way: false };
    };
    let track = track_of(stage);
    let number = stage.number(track);
    let has_stars = progress.stars.total() > 0;
    let summary = if number == 1 && !has_stars {
        words.get(Text::ChipsAbout).into()
    } else {
        words.format(Text::LevelOf, &[&number, &track.len()])
    };
    let puzzle = Puzzle::Campaign(stage);
    Standing {
        summary,
        game: Some(Route::Chips(puzzle)),
        is_under_way: progress.game(puzzle).is_some() || has_stars,
    }
}

fn gems_standing(context: &Context) -> Standing {
    let progress = &context.profile().gems;
    let best = Mode::ALL.iter().map(|&mode| progress.best(mode)).max().unwrap_or(0);
    let game = match progress.games.last() {
        Some(&(mode, _)) if progress.is_under_way(mode) => Some(Route::Gems(mode)),
        _ => None,
    };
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

fn tictactoe_standing(context: &Context) -> Standing {
    let progress = &context.profile().tictactoe;
    let is_under_way = progress.is_under_way();
    let summary = if progress.total() == Default::default() {
        context.words.get(Text::TicTacToeAbout).into()
    } else {
        context.words.tally(progress.total())
    };
    Standing { summary, game: is_under_way.then_some(Route::TicTacToe), is_under_way }
}
