//! What happens after each swap: fuses burn, the enemy claims a square, and its countdown runs.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::blow::Blow;
use super::{BOARD, Buried, Cause, Event, FUSE_DAMAGE, Floor, LAYERS, Side, Turn, mirror_image};
use crate::logic::chips::Shape;
use crate::logic::expedition::{Act, Law, Mask, Pattern, Relic};
use crate::logic::gems::{Cell, Hazard};
use crate::logic::grid::{Pos, pos};

/// A flood rises no higher than this many rows, so that there is always room to play.
const HIGHEST_FLOOD: i32 = 2;

impl Turn {
    pub fn enemy_turn(&mut self) {
        if self.battle.is_over() {
            return;
        }
        let burnt_out = self.cascade.burn_fuses();
        if burnt_out > 0 {
            self.hurt(FUSE_DAMAGE * burnt_out, Cause::Fuse);
        }
        if self.battle.enemy.wager().is_some()
            && !self.battle.is_over()
            && let Some(at) = self.battle.squares.answer(&mut self.cascade.rng)
        {
            self.claim(at, Side::Enemy);
        }
        if self.battle.is_over() {
            return;
        }
        if self.battle.enemy.countdown == 1 && self.battle.enemy.picks_on_crumbling().is_some() {
            return self.emit(Event::Crumbled);
        }
        self.emit(Event::CountedDown);
        if self.battle.enemy.countdown == 0 {
            self.act();
            self.emit(self.battle.enemy.next_announcement());
            self.place_marks();
        }
    }

    /// Harms the player, whose shield takes as much of it as it can. A beaten enemy harms nobody.
    pub fn hurt(&mut self, harm: u32, cause: Cause) {
        if !self.battle.is_over() {
            let blocked = harm.min(self.battle.shield);
            self.emit(Event::Hurt { damage: harm - blocked, blocked, cause });
            if let Some(thorns) = self.battle.kit.cause_of(Law::Thorns)
                && self.battle.health > 0
            {
                let mut blow = Blow::default();
                blow.add(Law::Thorns.amount().saturating_mul(blocked), thorns);
                self.land(blow, thorns);
            }
        }
    }

    /// The hit comes first, so that hazards which are dropped along with it do not add to it.
    fn act(&mut self) {
        self.emit(Event::Acted);
        if let Some(hit) = self.battle.hit(&self.cascade.board) {
            self.hurt(hit, Cause::Enemy);
            if !self.battle.kit.has(Law::LastingShield) {
                self.emit(Event::ShieldLost);
            }
            if self.battle.kit.has(Law::HitsLightFuses) {
                self.cascade.drop_hazards(Hazard::Fuse, 1);
            }
        }
        if self.battle.is_over() {
            return;
        }
        for act in self.battle.enemy.acts() {
            match act {
                Act::Drop(hazard, count) => self.cascade.drop_hazards(hazard, count),
                Act::Flood => self.flood(),
                Act::Drain => self.emit(Event::Drained),
                Act::Seize => self.seize(),
                Act::CaveIn => {
                    let floor = &self.battle.floor;
                    let cells = floor.covered().cells().filter(|&cell| floor.rock[cell] < LAYERS);
                    self.emit(Event::CavedIn(Mask::of(cells)));
                }
                _ => {}
            }
        }
    }

    /// Turns the gems of the lowest row into slag. If that row has slag already, the flood rises a row.
    fn flood(&mut self) {
        let board = &self.cascade.board;
        let mut rows = (BOARD.height - HIGHEST_FLOOD..BOARD.height).rev().map(row);
        if let Some(dry) = rows.find(|row| row.iter().all(|&at| board.at(at) != Cell::Slag)) {
            self.cascade.replace(&dry, &|cell| cell.plain_colour().map(|_| Cell::Slag));
        }
    }

    /// Only one striker is buried at a time.
    fn seize(&mut self) {
        let battle = &self.battle;
        let strikers = 0..battle.kit.strikers.len();
        if strikers.clone().any(|striker| battle.is_seized(striker)) {
            return;
        }
        if let Some(striker) = strikers.max_by_key(|&striker| battle.kit.strikers[striker].shape.len())
            && let Ok(shape) = Shape::new(&battle.kit.strikers[striker].shape, Some(pos(0, 0)))
            && let Some(buried) =
                battle.floor.find_room(battle.kit.laid_striker(striker).relic, &shape, &mut self.cascade.rng)
        {
            self.emit(Event::Seized { striker, buried: Buried { seized: Some(striker), ..buried } });
        }
    }

    /// Marks the cells for the smash that the enemy has just announced.
    pub fn place_marks(&mut self) {
        for act in self.battle.enemy.acts() {
            if let Act::Mark(pattern) = act {
                let cells = self.draw_pattern(pattern);
                self.emit(Event::Marked(cells));
            }
        }
    }

    /// Marks the mirror image of the cells that a swap has cleared. The last swap before the hit leaves no
    /// marks, so that the hit is never more than the card has shown.
    pub fn mirror(&mut self, cleared: Mask) {
        let enemy = &self.battle.enemy;
        if enemy.has_announced(Act::Mirror) && enemy.countdown > 1 {
            self.emit(Event::Marked(mirror_image(cleared)));
        }
    }

    fn draw_pattern(&mut self, pattern: Pattern) -> Mask {
        let rng = &mut self.cascade.rng;
        match pattern {
            Pattern::Cells(count) => Mask::of(self.cascade.pick(count, BOARD.cells().collect())),
            Pattern::Row => Mask::of(row(rng.random_range(0..BOARD.height))),
            Pattern::Column => {
                let x = rng.random_range(0..BOARD.width);
                Mask::of(BOARD.cells().filter(|cell| cell.x == x))
            }
            Pattern::Shape => {
                let place = Relic::all()
                    .choose(rng)
                    .and_then(|relic| Floor::default().find_room(relic, &relic.shape, rng));
                place.map_or(Mask::NONE, |place| place.cells)
            }
        }
    }

    /// Claims a square. A line hurts the other side, and a full grid hurts the side that holds less of it half
    /// as much. Either ends that game, and the squares are cleared for the next.
    pub fn claim(&mut self, at: Pos, side: Side) {
        self.emit(Event::Claimed { at, side });
        let squares = self.battle.squares;
        let (winner, divisor) = if squares.has_line(side) {
            (side, 1)
        } else if squares.free().is_empty() {
            (squares.leader(), 2)
        } else {
            return;
        };
        let enemy = self.battle.enemy;
        match winner {
            Side::Player => {
                self.emit(Event::Dealt { damage: enemy.damage_of_a_line() / divisor, cause: Cause::Squares })
            }
            Side::Enemy => self.hurt(enemy.wager().unwrap_or(0) / divisor, Cause::Squares),
        }
        self.emit(Event::SquaresCleared { winner });
    }
}

fn row(y: i32) -> Vec<Pos> {
    (0..BOARD.width).map(|x| pos(x, y)).collect()
}
