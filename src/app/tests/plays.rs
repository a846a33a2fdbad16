//! The driver's methods for playing each game. They make their moves through the screen, as a player would.

use std::collections::VecDeque;

use macroquad::math::{Rect, Vec2};

use super::prelude::*;
use crate::logic::campaign::Stage;
use crate::logic::chips::tests::filling;
use crate::logic::chips::{self, Level, Placement};
use crate::logic::gems::{self, Swap, best_swap};
use crate::logic::grid::Pos;
use crate::logic::tictactoe::{Arena, Strength};
use crate::ui::focus;
use crate::ui::geometry::vector;
use crate::ui::input::{Event, Key};

impl Driver {
    /// Starts on a Chips campaign level, with an empty save.
    pub fn on_level(id: &str, size: Vec2) -> Driver {
        let stage = Stage::find(chips::STAGES, id).unwrap();
        Driver::at(Route::Chips(chips::Puzzle::Campaign(stage)), Save::new(1), size)
    }

    pub fn chips(&self) -> &chips::Game {
        let Route::Chips(puzzle) = self.route() else { panic!("{:?} is not Chips", self.route()) };
        self.profile().chips.game(puzzle).unwrap()
    }

    pub fn gems(&self) -> &gems::Game {
        let Route::Gems(mode) = self.route() else { panic!("{:?} is not Gems", self.route()) };
        self.profile().gems.game(mode).unwrap()
    }

    /// How many moves have been made in the game of tic-tac-toe.
    pub fn marks(&self) -> usize {
        self.profile().tictactoe.game().unwrap().moves.len()
    }

    pub fn place(&mut self, placement: Placement) {
        self.select_and_turn(placement);
        self.tap(placement.at);
    }

    /// Turns the stock's pages until the card for `entry` is shown, clearing any filter that hides it. Returns
    /// whether it was found, which it is not if it lies under the top of a stack.
    pub fn look_for(&mut self, entry: usize) -> bool {
        let is_filtered = self.find(Action::show(FilterPrompt)).is_some_and(|button| button.is_chosen);
        if is_filtered && self.find(Pick(entry)).is_none() {
            self.tap(Action::show(FilterPrompt)).tap(Text::ShowAll).tap(Text::Done);
        }
        let mut cards_seen = Vec::new();
        while self.find(Pick(entry)).is_none() {
            let first_card = self.targets().find_map(|target| target.action.message::<Pick>());
            if cards_seen.contains(&first_card) || self.find(Turn(1)).is_none() {
                return false;
            }
            cards_seen.push(first_card);
            self.tap(Turn(1));
        }
        true
    }

    pub fn turn_to(&mut self, entry: usize) -> &mut Driver {
        assert!(self.look_for(entry), "entry {entry} has no card");
        self
    }

    /// Selects the placement's card and turns it with the buttons. The card must not have been turned before.
    pub fn select_and_turn(&mut self, placement: Placement) {
        self.turn_to(placement.entry).tap(Pick(placement.entry));
        // Orientations 0 to 3 are the quarter turns, and 4 to 7 are the same turns after a flip.
        if placement.orientation.index() >= 4 {
            self.tap(BenchMessage::Flip);
        }
        for _ in 0..placement.orientation.index() % 4 {
            self.tap(BenchMessage::Rotate);
        }
    }

    pub fn fill(&mut self, level: &Level) {
        let last = self.fill_all_but_one(level);
        self.place(last);
    }

    /// Places all of a filling except for one fragment, whose placement it returns.
    pub fn fill_all_but_one(&mut self, level: &Level) -> Placement {
        let mut wanted = filling(level).unwrap();
        loop {
            let mut placement = wanted.remove(0);
            if !self.look_for(placement.entry) {
                placement = self.with_top_of_stack(placement, level);
            }
            if wanted.is_empty() {
                return placement;
            }
            self.place(placement);
        }
    }

    /// The placement that covers the same cells with the fragment that is on top of the stack.
    fn with_top_of_stack(&mut self, placement: Placement, level: &Level) -> Placement {
        let cells = level.cells(placement).collect();
        let spare = (0..level.stock.len()).filter(|&entry| level.stock[entry].count > 0);
        spare
            .filter_map(|entry| level.placement_on(entry, cells))
            .find(|other| self.look_for(other.entry))
            .unwrap()
    }

    pub fn solve_chips(&mut self) {
        self.fill(&self.chips().level.clone());
    }

    /// The centres of a swap's two cells on the screen.
    pub fn ends_of(&self, swap: Swap) -> [Vec2; 2] {
        [swap.from, swap.to].map(|at| self.cell(at).center())
    }

    /// Makes a whole drag within one frame.
    pub fn flick(&mut self, [from, to]: [Vec2; 2]) {
        let pointer = self.pointer;
        self.send([Event::Press(pointer, from), Event::Move(pointer, to), Event::Release(pointer, to)]);
    }

    pub fn swipe_best(&mut self) {
        let [from, to] = self.ends_of(best_swap(self.gems()).unwrap());
        self.drag(from, to);
    }

    /// Chooses an opponent on the ladder, starting from the set-up screen.
    pub fn choose_opponent(&mut self, rung: u8) -> &mut Driver {
        let card = ChooseOpponent(Strength::Rung(rung));
        self.tap(SetupChoice::Arena(Arena::Large)).tap(Route::Ladder);
        while self.find(card).is_none() {
            self.tap(Turn(1));
        }
        self.tap(card)
    }

    /// Plays a stone. If the cells are small, that takes one tap to aim and another to confirm.
    pub fn put_stone(&mut self, at: Pos) -> &mut Driver {
        self.tap(at);
        if self.shows(Text::TapAgain) { self.tap(at) } else { self }
    }

    /// Takes the first free cell until the game is over.
    pub fn finish_tictactoe(&mut self) {
        while let Some(at) = self.first_free_cell() {
            self.tap(at);
        }
    }

    fn first_free_cell(&self) -> Option<Pos> {
        self.profile().tictactoe.game()?.board().legal_moves().next()
    }

    /// Moves the focus to a target with the arrows, and presses Enter.
    /// If the arrows do not get there, it tries Tab.
    pub fn choose(&mut self, wanted: impl Into<Wanted>) {
        let wanted = wanted.into();
        for attempt in 0..200 {
            let goal = self.rect(wanted.clone());
            let focus = match self.app.host.layer().focused() {
                Some(target) if self.app.context.controls.uses_keys => target.place(),
                // No focus is shown until a key has been pressed.
                _ => {
                    self.key(Key::Tab(1));
                    continue;
                }
            };
            if focus == goal {
                self.key(Key::Enter);
                return;
            }
            // Tab does not move within a board, and a board with gaps may need a detour.
            if self.find(wanted.clone()).is_some_and(|target| is_cell(&target.action))
                && let Some(arrow) = self.first_arrow_of_shortest_way(focus, goal)
            {
                self.key(Key::Arrow(arrow));
                continue;
            }
            let offset = goal.center() - focus.center();
            let is_in_same_row = offset.y.abs() < (goal.h + focus.h) / 2.0 - 2.0;
            let arrow = if is_in_same_row {
                pos(offset.x.signum() as i32, 0)
            } else {
                pos(0, offset.y.signum() as i32)
            };
            self.key(if attempt < 30 { Key::Arrow(arrow) } else { Key::Tab(1) });
        }
        panic!("the keyboard cannot reach {wanted:?} on {:?}", self.route());
    }

    /// Searches, breadth first, for the arrows that take the focus from one target to another.
    fn first_arrow_of_shortest_way(&self, from: Rect, goal: Rect) -> Option<Pos> {
        let mut seen = vec![from];
        let mut queue = VecDeque::from([(from, None)]);
        while let Some((place, first_arrow)) = queue.pop_front() {
            if place == goal {
                return first_arrow;
            }
            for arrow in pos(0, 0).neighbours() {
                let next = focus::towards(self.targets(), place, vector(arrow)).map(|target| target.place());
                if let Some(next) = next.filter(|next| !seen.contains(next)) {
                    seen.push(next);
                    queue.push_back((next, first_arrow.or(Some(arrow))));
                }
            }
        }
        None
    }
}
