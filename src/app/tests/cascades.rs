//! Input while gems are falling.

use macroquad::math::Vec2;

use super::prelude::*;
use crate::logic::gems::{Command, Event as GameEvent, Game, Movement, Swap};
use crate::logic::grid::Pos;
use crate::ui::input::Event;

/// A game of Zen, with the swap that it is about to get.
struct Opening {
    game: Driver,
    first: Swap,
    /// The game as it will be once `first` has been played.
    after: Game,
    /// The falls of the gems that were on the board before the swap and took no part in it.
    falls: Vec<Movement>,
}

impl Opening {
    /// The opening for `seed`, or `None` if its swap sets off a cascade or makes nothing fall.
    fn of(seed: u32) -> Option<Opening> {
        let game = Driver::at(Route::Gems(zen::MODE), Save::new(seed), PHONE);
        let mut after = game.gems().clone();
        let first = after.board().legal_swaps().last()?;
        let events = after.play(Command::Swap(first)).unwrap();
        let changes: Vec<&GameEvent> = events.iter().filter(|event| event.changes_the_board()).collect();
        // A single round is the swap, one clear and one fall.
        let [_, _, GameEvent::Fell(falls)] = changes[..] else { return None };
        let is_old = |fall: &&Movement| fall.from.y >= 0 && ![first.from, first.to].contains(&fall.from);
        Some(Opening { falls: falls.iter().filter(is_old).copied().collect(), game, first, after })
    }

    /// Makes the first swap, and waits until its animation is under way.
    fn begin(&mut self) {
        self.game.flick(self.game.ends_of(self.first));
        self.game.wait(0.2);
    }

    /// Where the gem that ends on `cell` is seen before it falls.
    fn seen_at(&self, cell: Pos) -> Option<Pos> {
        self.falls.iter().find(|fall| fall.to == cell).map(|fall| fall.from)
    }
}

fn openings() -> impl Iterator<Item = Opening> {
    (0..80).filter_map(Opening::of)
}

/// The corners of the triangles that are drawn over a cell. They change when its gem moves.
fn picture(game: &mut Driver, cell: Pos) -> Vec<Vec2> {
    let rect = game.cell(cell);
    game.draw();
    game.canvas.corners_drawn().into_iter().filter(|&corner| rect.contains(corner)).collect()
}

#[test]
fn a_swap_of_two_gems_that_have_yet_to_fall_is_played_where_they_land() {
    let mut played = 0;
    for mut opening in openings() {
        let seen =
            |swap: Swap| Some(Swap { from: opening.seen_at(swap.from)?, to: opening.seen_at(swap.to)? });
        let pair = opening.after.board().legal_swaps().find_map(|swap| Some((swap, seen(swap)?)));
        let Some((landed, seen)) = pair else { continue };
        if !seen.from.touches(seen.to) {
            continue;
        }
        opening.begin();
        let Opening { mut game, mut after, .. } = opening;
        game.flick(game.ends_of(seen));
        after.play(Command::Swap(landed)).unwrap();
        assert_eq!(*game.gems(), after);

        let before = picture(&mut game, seen.from);
        game.send([]);
        assert_ne!(picture(&mut game, seen.from), before);
        played += 1;
    }
    assert!(played > 5, "{played}");
}

#[test]
fn a_swap_of_two_gems_that_the_fall_parts_springs_back_and_says_why() {
    let mut refused = 0;
    for mut opening in openings() {
        let is_still = |cell: Pos| {
            opening.falls.iter().all(|fall| fall.from.x != cell.x) && cell.y < opening.first.from.y
        };
        let Some(fall) =
            opening.falls.iter().find(|fall| fall.from.x > 0 && is_still(fall.from - Pos::RIGHT))
        else {
            continue;
        };
        let swap = Swap { from: fall.from - Pos::RIGHT, to: fall.from };
        opening.begin();
        let Opening { mut game, after, .. } = opening;
        let resting = picture(&mut game, swap.from);
        game.flick(game.ends_of(swap));
        game.send([]);
        assert_ne!(picture(&mut game, swap.from), resting);
        assert!(*game.gems() == after && game.says(game.app.context.words.get(Text::GemsParted)));
        refused += 1;
    }
    assert!(refused > 20, "{refused}");
}

#[test]
fn a_picked_gem_stays_picked_as_it_falls() {
    let mut played = 0;
    for mut opening in openings() {
        let Some(swap) =
            opening.after.board().legal_swaps().find(|swap| opening.seen_at(swap.from).is_some())
        else {
            continue;
        };
        let seen = opening.seen_at(swap.from).unwrap();
        opening.begin();
        let Opening { mut game, mut after, .. } = opening;
        let at = game.cell(seen).center();
        game.send([Event::Press(game.pointer, at), Event::Release(game.pointer, at)]);
        game.settle();
        game.tap(swap.to);
        after.play(Command::Swap(swap)).unwrap();
        assert_eq!(*game.gems(), after);
        played += 1;
    }
    assert!(played > 10, "{played}");
}
