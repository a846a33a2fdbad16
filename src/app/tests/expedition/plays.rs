//! The driver's methods for an Expedition. They give a run its commands through the screen, as a player would.

use macroquad::math::Vec2;

use crate::app::tests::prelude::*;
use crate::logic::chips::{self, Placement};
use crate::logic::commands::Venue;
use crate::logic::expedition::fight::Move;
use crate::logic::expedition::{Bout, Command, Fight, Run, Tempering, Work};
use crate::logic::grid::Pos;
use crate::ui::input::{Key, Pointer};

/// How moves are made in a fight.
#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    Dragging,
    /// One thing is chosen and then another, by the pointer or by keys.
    Choosing,
}

impl Driver {
    pub fn run(&self) -> &Run {
        self.profile().expedition.run.as_ref().unwrap()
    }

    /// Where the open screen digs, packs or strikes, if it does.
    pub fn venue(&self) -> Option<Venue> {
        match self.route() {
            Route::Run => Some(Venue::Run),
            Route::FirstFight => Some(Venue::FirstFight),
            Route::Forge(forge) | Route::ForgeAgain(forge) => Some(Venue::Forge(forge)),
            _ => None,
        }
    }

    pub fn bout(&self) -> &Bout {
        self.venue().unwrap().bout(self.profile()).unwrap()
    }

    pub fn fight(&self) -> &Fight {
        self.venue().unwrap_or(Venue::Run).fight(self.profile()).unwrap()
    }

    fn placed_relics(&self) -> &[Placement] {
        self.venue().unwrap_or(Venue::Run).core(self.profile()).unwrap().placed()
    }

    pub fn has_dialog(&self) -> bool {
        self.app.context.stack.has_popup()
    }

    /// Closes the dialog that shows a guardian's prize, if it is open.
    pub fn take_prize(&mut self) {
        if self.has_dialog() {
            self.tap(Close);
        }
    }

    pub fn give(&mut self, command: &Command, manner: Manner) {
        match *command {
            Command::Pack(chips::Command::Arrange(ref planned)) => self.pack(planned),
            Command::Pack(ref other) => panic!("no bot sends {other:?}"),
            Command::Temper(Tempering { spent, on, cell, buys_socket }) => {
                self.tap(Route::Temper);
                // The screen starts at the last piece, and the first step from there is to the first.
                let steps = self.run().core.loose().filter(|&entry| entry <= spent).count();
                for _ in 0..steps {
                    self.tap(TemperMessage::SpendAnother);
                }
                self.tap(on).tap(cell).tap(TemperMessage::Temper { buys_socket });
            }
            Command::Buy(Work::Relic(relic)) => {
                let index = self.run().wares().iter().position(|&ware| ware == relic).unwrap();
                self.tap(Job::Relic).tap(PickWare(index)).tap(Buy);
            }
            Command::Accept(index) => _ = self.tap(BargainChoice::Pick(index)).tap(BargainChoice::Accept),
            Command::Repack => _ = self.tap(Text::Repack),
            Command::Enter(lane) => _ = self.tap(ChooseRoom(self.run().path.len(), lane)).tap(Text::Enter),
            Command::Move(step) => self.make_move(step, manner),
            Command::Buy(Work::Heal) => _ = self.tap(Job::Heal).tap(Buy),
            Command::Buy(Work::Socket(cell)) => _ = self.tap(Job::Socket).tap(cell).tap(Buy),
            Command::Buy(Work::Cut(cell)) => _ = self.tap(Job::Cut).tap(cell).tap(Buy),
            Command::GoOn => self.go_on(),
            Command::Abandon => _ = self.tap(Text::More).tap(Text::Abandon).tap(Confirm),
        }
        self.take_prize();
    }

    /// Presses the button that leaves the stage. Its label differs between stages, so it is found by its key.
    pub fn press_go_on(&mut self) {
        let button = self.targets().find(|target| target.key == Some('g')).unwrap();
        self.tap(button.action.clone());
    }

    /// Leaves the stage, and says yes if the game asks.
    pub fn go_on(&mut self) {
        self.press_go_on();
        if self.has_dialog() {
            self.tap(RunMessage::GoOn);
        }
    }

    pub fn make_move(&mut self, step: Move, manner: Manner) {
        match step {
            Move::Pick(cell) => _ = self.tap(cell),
            _ if manner == Manner::Dragging => {
                let [from, to] = self.stroke_of(step, self.pointer).unwrap();
                self.drag(from, to);
            }
            Move::Swap(swap) => _ = self.tap(swap.from).tap(swap.to),
            Move::Strike { striker, pip } if self.has_only_keys => {
                self.key(Key::Character(char::from(b'1' + striker as u8)));
                self.choose(pip);
            }
            Move::Strike { striker, pip } => {
                self.tap(TakeStriker(striker)).tap(pip);
                // A finger's first tap on the board only aims.
                if self.pointer != Pointer::Mouse {
                    self.tap(pip);
                }
            }
        }
    }

    /// Where `pointer` goes down and comes up to make a move, or `None` if the fight is not in reach.
    pub fn stroke_of(&self, step: Move, pointer: Pointer) -> Option<[Vec2; 2]> {
        let centre = |cell: Pos| self.find(cell).map(|target| target.place().center());
        Some(match step {
            Move::Swap(swap) => [centre(swap.from)?, centre(swap.to)?],
            Move::Pick(cell) => [centre(cell)?; 2],
            Move::Strike { striker, pip } => {
                let button = self.find(TakeStriker(striker))?.place().center();
                let pitch = centre(pos(0, 1))?.y - centre(pos(0, 0))?.y;
                // A striker rides clear above a finger, so the finger has to end below its lowest cell.
                let rows_below =
                    self.fight().battle.kit.strikers[striker].shape.iter().map(|step| step.y).max()?;
                if pointer == Pointer::Mouse {
                    return Some([button, centre(pip)?]);
                }
                let lowest_cell = centre(pip)? + Vec2::Y * rows_below as f32 * pitch;
                [button, self.finger_under(lowest_cell, 24.0 + pitch / 2.0)]
            }
        })
    }

    /// Takes a relic off the core.
    pub fn lift(&mut self, placement: Placement) {
        self.tap(placement.at);
        // A finger's first tap on a relic only reads it.
        if self.placed_relics().contains(&placement) {
            self.tap(placement.at);
        }
        assert!(!self.placed_relics().contains(&placement));
    }

    fn pack(&mut self, planned: &[Placement]) {
        let before = self.placed_relics().to_vec();
        for &old in before.iter().filter(|old| !planned.contains(old)) {
            self.lift(old);
        }
        for &new in planned.iter().filter(|new| !before.contains(new)) {
            // The card of a relic that has just been lifted keeps the orientation that the relic had.
            let old = before.iter().find(|old| old.entry == new.entry);
            let mut orientation = old.map(|old| old.orientation).unwrap_or_default();
            self.turn_to(new.entry).tap(Pick(new.entry));
            // Orientations 0 to 3 are unflipped, and 4 to 7 are flipped.
            if (orientation.index() < 4) != (new.orientation.index() < 4) {
                self.turn_relic(BenchMessage::Flip, 'f');
                orientation = orientation.flipped();
            }
            while orientation != new.orientation {
                self.turn_relic(BenchMessage::Rotate, 'r');
                orientation = orientation.rotated();
            }
            self.tap(new.at);
        }
    }

    fn turn_relic(&mut self, button: BenchMessage, key: char) {
        if self.has_only_keys {
            self.key(Key::Character(key));
        } else {
            self.tap(button);
        }
    }
}
