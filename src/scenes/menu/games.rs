//! Each game's entry in the menu: its picture, and where the player stands in it.

use macroquad::math::Rect;

use crate::logic::chips::{Puzzle, Shape, track_of};
use crate::logic::gems::{Cell, Mode};
use crate::logic::grid::{Bounds, pos};
use crate::logic::tictactoe::Mark;
use crate::scenes::{Context, Route};
use crate::text::Text;
use crate::ui::art::{chips, gems, marks};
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

pub static GAMES: [Entry; 3] = [
    Entry { name: Text::Chips, home: Route::ChipsLevels, picture: chips_picture, standing: chips_standing },
    Entry { name: Text::Gems, home: Route::GemsModes, picture: gems_picture, standing: gems_standing },
    Entry {
        name: Text::TicTacToe,
        home: Route::TicTacToeSetup,
        picture: marks_picture,
        standing: marks_standing,
    },
];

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
            progress.game(Puzzle::Campaign(stage)).is_some() || !progress.stars.0.is_empty()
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

fn chips_picture(canvas: &mut Canvas, rect: Rect) {
    let bounds = Bounds::sized(3, 3);
    let lattice = Lattice::fit(bounds, rect.inset(0.04 * rect.w), rect.w.max(1.0));
    chips::sockets(canvas, bounds.cells().collect(), lattice);
    for (picture, at, colour) in [("#./@./##", pos(0, 1), ORANGE), ("#@/.#", pos(2, 0), BLUE)] {
        if let Some(shape) = Shape::from_picture(picture) {
            chips::fragment(canvas, &shape, lattice.at(at), colour);
        }
    }
}

fn gems_picture(canvas: &mut Canvas, rect: Rect) {
    let bounds = Bounds::sized(4, 4);
    let lattice = Lattice::fit(bounds, rect.inset(0.03 * rect.w), rect.w.max(1.0));
    canvas.rounded(rect, 0.07 * rect.w, canvas.palette.well);
    for (cell, colour) in bounds.cells().zip([1, 4, 4, 1, 2, 4, 3, 5, 4, 0, 4, 0, 6, 3, 2, 4]) {
        gems::backing(canvas, cell, lattice.rect(cell));
        gems::draw(canvas, Cell::plain(colour), lattice.centre(cell), lattice.pitch);
    }
}

fn marks_picture(canvas: &mut Canvas, rect: Rect) {
    let bounds = Bounds::sized(3, 3);
    let lattice = Lattice::fit(bounds, rect, rect.w.max(1.0));
    let x = Some(Mark::X);
    let o = Some(Mark::O);
    for (cell, mark) in bounds.cells().zip([x, None, o, None, x, o, None, None, x]) {
        chips::socket(canvas, lattice.rect(cell), canvas.palette.socket);
        if let Some(mark) = mark {
            marks::draw(canvas, mark, lattice.centre(cell), lattice.pitch, 1.0, marks::colour_of(mark));
        }
    }
}
