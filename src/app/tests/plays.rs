//! Ways to play, through the screen alone.

use macroquad::math::Vec2;

use super::prelude::*;
use crate::logic::campaign::Stage;
use crate::logic::chips::tests::filling;
use crate::logic::chips::{self, Level, Placement};
use crate::logic::gems::{self, Swap, best_swap};
use crate::logic::grid::Pos;
use crate::logic::tictactoe::{Arena, Strength};
use crate::ui::input::{Event, Key};

impl Driver {
    /// On a Chips campaign level, with an empty save.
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

    pub fn marks(&self) -> usize {
        self.profile().tictactoe.game.as_ref().unwrap().moves.len()
    }

    pub fn place(&mut self, placement: Placement) {
        self.take_up(placement);
        self.tap(placement.at);
    }

    /// Turns the stock's pages until it shows that card.
    pub fn turn_to(&mut self, entry: usize) -> &mut Driver {
        let is_filtered = self.find(Action::show(FilterPrompt)).is_some_and(|button| button.is_chosen);
        if is_filtered && self.find(Pick(entry)).is_none() {
            self.tap(Action::show(FilterPrompt)).tap(Text::ShowAll).tap(Text::Done);
        }
        while self.find(Pick(entry)).is_none() {
            self.tap(Turn(1));
        }
        self
    }

    /// Selects an unturned card, and turns it with the buttons.
    pub fn take_up(&mut self, placement: Placement) {
        self.turn_to(placement.entry).tap(Pick(placement.entry));
        if placement.orientation.index() >= 4 {
            self.tap(BenchMessage::Flip);
        }
        (0..placement.orientation.index() % 4).for_each(|_| _ = self.tap(BenchMessage::Rotate));
    }

    pub fn fill(&mut self, level: &Level) {
        filling(level).unwrap().into_iter().for_each(|placement| self.place(placement));
    }

    pub fn solve_chips(&mut self) {
        self.fill(&self.chips().level.clone());
    }

    pub fn ends_of(&self, swap: Swap) -> [Vec2; 2] {
        [swap.from, swap.to].map(|at| self.cell(at).center())
    }

    /// A whole drag within one frame.
    pub fn flick(&mut self, [from, to]: [Vec2; 2]) {
        let pointer = self.pointer;
        self.send([Event::Press(pointer, from), Event::Move(pointer, to), Event::Release(pointer, to)]);
    }

    pub fn swipe_best(&mut self) {
        let [from, to] = self.ends_of(best_swap(self.gems()).unwrap());
        self.drag(from, to);
    }

    /// From the set-up screen.
    pub fn choose_opponent(&mut self, rung: u8) -> &mut Driver {
        let card = ChooseOpponent(Strength::Rung(rung));
        self.tap(SetupChoice::Arena(Arena::Large)).tap(Route::Ladder);
        while self.find(card).is_none() {
            self.tap(Turn(1));
        }
        self.tap(card)
    }

    /// Where cells are small, that takes a tap to aim and a tap to confirm.
    pub fn put_stone(&mut self, at: Pos) -> &mut Driver {
        self.tap(at);
        if self.shows(Text::TapAgain) { self.tap(at) } else { self }
    }

    /// Takes the first free cell until the game is over.
    pub fn finish_tictactoe(&mut self) {
        while let Some(at) =
            self.profile().tictactoe.game.as_ref().and_then(|game| game.board().legal_moves().next())
        {
            self.tap(at);
        }
    }

    /// Walks the focus to a target with the arrows, and presses Enter.
    pub fn choose(&mut self, wanted: impl Into<Wanted>) {
        let wanted = wanted.into();
        for attempt in 0..200 {
            let goal = self.rect(wanted.clone());
            let focus = self.app.host.layer().focused().map(|target| target.place());
            let Some(focus) = focus.filter(|_| self.app.context.controls.uses_keys) else {
                self.key(Key::Tab(1));
                continue;
            };
            if focus == goal {
                return self.key(Key::Enter);
            }
            let way = goal.center() - focus.center();
            let is_level = way.y.abs() < (goal.h + focus.h) / 2.0 - 2.0;
            let arrow = if is_level { pos(way.x.signum() as i32, 0) } else { pos(0, way.y.signum() as i32) };
            self.key(if attempt < 30 { Key::Arrow(arrow) } else { Key::Tab(1) });
        }
        panic!("the keyboard cannot reach {wanted:?} on {:?}", self.route());
    }
}
