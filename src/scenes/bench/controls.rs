//! Clicks and keys on the bench.

use super::{Action, Bench, Request, stock};
use crate::logic::chips::{Move, Orientation, Placement, Refusal, Turns};
use crate::logic::grid::Pos;
use crate::scenes::Context;
use crate::text::Text;
use crate::ui::input::Key;
use crate::ui::sound::Sound;

impl Bench {
    pub fn act(&mut self, action: Action, context: &mut Context) -> Option<Request> {
        self.refusal = None;
        match action {
            Action::Socket(cell) => return self.click_socket(cell, context),
            Action::Undo => return Some(Request::Undo),
            Action::Redo => return Some(Request::Redo),
            Action::Hint => return self.ask_hint(context),
            Action::Rotate => self.turn(Turns::Rotate, context),
            Action::Flip => self.turn(Turns::Flip, context),
            Action::Stock(stock::Action::Card(entry)) => {
                self.stock.selected = (self.stock.selected != Some(entry)).then_some(entry);
                context.play(Sound::PickUp);
            }
            Action::Stock(action) => self.stock.act(action, self.layout(context).stock),
        }
        None
    }

    /// Turning has to work in mid-drag too, when buttons do not.
    pub fn key(&mut self, key: Key, context: &mut Context) -> bool {
        match key {
            _ if self.stock.is_sifting() => return false,
            Key::Secondary | Key::Character('r' | 'R') => self.turn(Turns::Rotate, context),
            Key::Character('f' | 'F') => self.turn(Turns::Flip, context),
            Key::Escape => return self.stock.selected.take().is_some(),
            _ => return false,
        }
        true
    }

    fn click_socket(&mut self, cell: Pos, context: &mut Context) -> Option<Request> {
        let step = match self.stock.selected {
            Some(entry) => {
                self.position().aim(entry, self.lies[entry], cell).map(Move::Place).map_err(|refusal| {
                    match refusal {
                        Refusal::Taken => Text::SocketTaken,
                        _ => Text::NoRoom,
                    }
                })
            }
            None => self.position().owner(cell).map(Move::Lift).ok_or(Text::SelectFirst),
        };
        step.map(|step| self.request(step, context)).map_err(|reason| self.refuse(reason, context)).ok()
    }

    pub(super) fn request(&self, step: Move, context: &mut Context) -> Request {
        context.play(if matches!(step, Move::Lift(_)) { Sound::PickUp } else { Sound::Snap });
        Request::Play(step)
    }

    pub(super) fn refuse(&mut self, reason: Text, context: &mut Context) {
        self.refusal = Some(reason);
        self.shake = context.flourish(0.3);
        context.play(Sound::Refuse);
    }

    /// Turns what is in hand, or else what is selected, or else the card under the pointer.
    fn turn(&mut self, needs: Turns, context: &mut Context) {
        let change = if needs == Turns::Flip { Orientation::flipped } else { Orientation::rotated };
        if self.level.turns < needs {
            return self
                .refuse(if needs == Turns::Flip { Text::CannotFlip } else { Text::CannotRotate }, context);
        } else if let Some(hand) = &mut self.hand {
            hand.orientation = change(hand.orientation);
        } else if let Some(entry) = self.stock.selected.or(self.pointed_entry()) {
            self.stock.selected = Some(entry);
            self.turn_card(entry, change(self.lies[entry]));
        } else {
            return self.refuse(Text::SelectFirst, context);
        }
        self.refusal = None;
        context.play(Sound::Click);
    }

    /// The entry that is being dragged, or else the one that is selected.
    pub(super) fn entry_in_hand(&self) -> Option<usize> {
        self.hand.as_ref().map(|hand| hand.entry).or(self.stock.selected)
    }

    pub(super) fn pointed_entry(&self) -> Option<usize> {
        if let Some(Action::Stock(stock::Action::Card(entry))) = self.pointed { Some(entry) } else { None }
    }

    /// Where a click on the socket under the pointer would put the selected fragment.
    pub(super) fn aimed(&self) -> Option<Placement> {
        let (Some(Action::Socket(cell)), Some(entry)) = (self.pointed, self.stock.selected) else {
            return None;
        };
        self.position().aim(entry, self.lies[entry], cell).ok()
    }

    /// The keyboard goes to the board with a fragment, and back to the stock for the next.
    pub fn focus_after(&self, action: Action, context: &Context) -> Option<Action> {
        match (action, self.stock.selected) {
            (Action::Stock(stock::Action::Card(_)), Some(_)) => {
                self.position().free().iter().next().map(Action::Socket)
            }
            (Action::Hint, _) => self.hint.spot().map(|spot| Action::Socket(spot.at)),
            (Action::Socket(cell), None) if !self.position().free().contains(cell) => {
                self.first_card(context)
            }
            _ => None,
        }
    }

    pub fn describe(&self, action: Action, context: &Context) -> String {
        let Action::Socket(cell) = action else { return String::new() };
        let state = match (self.position().free().contains(cell), self.stock.selected) {
            (false, _) => Text::CellFilled,
            (true, None) => Text::CellFree,
            (true, Some(_)) if self.aimed().is_some() => Text::CellFits,
            (true, Some(_)) => Text::NoRoom,
        };
        context.language().cell(cell, context.text(state))
    }
}
