//! Each game's entry in the menu: its picture, and where the player stands in it.

use macroquad::math::Rect;

use crate::logic::chips::{Puzzle, Shape, track_of};
use crate::logic::gems::{Cell, Mode};
use crate::logic::grid::{Bounds, pos};
use crate::logic::tictactoe::Mark;
use crate::scenes::expedition::whereabouts;
use crate::scenes::{Context, Route};
use crate::text::Text;
use crate::ui::art::figures::{self, Pose};
use crate::ui::art::{chips, frame, gems, stones};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, Lattice};
use crate::ui::theme::*;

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
        picture: guardian_picture,
        standing: run_standing,
    },
    Entry { name: Text::Chips, home: Route::ChipsLevels, picture: chips_picture, standing: chips_standing },
    Entry { name: Text::Gems, home: Route::GemsModes, picture: gems_picture, standing: gems_standing },
    Entry {
        name: Text::TicTacToe,
        home: Route::TicTacToeSetup,
        picture: marks_picture,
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

fn guardian_picture(canvas: &mut Canvas, rect: Rect) {
    figures::draw(canvas, "slag-warden", rect, Pose::default());
}

fn chips_standing(context: &Context) -> Standing {
    let progress = &context.profile().chips;
    let stage = progress.current_stage();
    let place = stage.map(|stage| {
        context.words.format(Text::LevelOf, &[&stage.number(track_of(stage)), &track_of(stage).len()])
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
    let summary = if best > 0 {
        context.words.format(Text::BestScore, &[&context.words.number(best)])
    } else {
        context.words.get(Text::GemsAbout).into()
    };
    Standing { summary, game, is_under_way: game.is_some() }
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

/// A square of so many cells across, with room around it for a frame.
fn little_board(side: i32, rect: Rect) -> (Bounds, Lattice) {
    let bounds = Bounds::sized(side, side);
    (bounds, Lattice::fit(bounds, rect.inset(0.07 * rect.w), rect.w.max(1.0)))
}

fn chips_picture(canvas: &mut Canvas, rect: Rect) {
    let (bounds, lattice) = little_board(3, rect);
    chips::sockets(canvas, bounds.cells().collect(), lattice);
    for (picture, at, colour) in [("@./#./##", pos(0, 0), ORANGE), ("@#/.#", pos(1, 0), BLUE)] {
        if let Some(shape) = Shape::from_picture(picture) {
            chips::fragment(canvas, &shape, lattice.at(at), colour);
        }
    }
}

fn gems_picture(canvas: &mut Canvas, rect: Rect) {
    let (bounds, lattice) = little_board(3, rect);
    frame::draw(canvas, bounds.cells().collect(), lattice);
    for (cell, colour) in bounds.cells().zip([1, 4, 0, 0, 4, 3, 3, 5, 4]) {
        gems::backing(canvas, cell, lattice.rect(cell));
        gems::draw(canvas, Cell::plain(colour), lattice.centre(cell), lattice.pitch);
    }
}

fn marks_picture(canvas: &mut Canvas, rect: Rect) {
    let (bounds, lattice) = little_board(5, rect);
    frame::draw(canvas, bounds.cells().collect(), lattice);
    stones::wood(canvas, lattice.span(bounds), bounds, lattice);
    let moves = [pos(2, 2), pos(1, 1), pos(3, 1), pos(3, 2), pos(1, 3), pos(2, 3), pos(0, 4)];
    for (at, mark) in moves.into_iter().zip([Mark::X, Mark::O].into_iter().cycle()) {
        stones::draw(canvas, mark, lattice.centre(at), lattice.pitch);
    }
}
