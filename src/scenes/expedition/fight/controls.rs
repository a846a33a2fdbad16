//! What the player's input does in a fight. Every move is aimed first, so that it can be previewed.

use super::Fighting;
use super::hand::TakeStriker;
use crate::logic::expedition::fight::{Move, Preview};
use crate::logic::expedition::{Command, Refusal};
use crate::logic::gems::{self, Hazard};
use crate::logic::grid::Pos;
use crate::scenes::gems::controller::Response;
use crate::scenes::{Action, Context, Input};
use crate::ui::gesture::Gesture;
use crate::ui::input::Key;
use crate::ui::sound::Sound;

/// The move that the next click, release or Enter would make, and what it would do.
pub struct Aim {
    pub step: Move,
    pub preview: Preview,
}

impl Fighting {
    /// Returns whether it has dealt with `input`.
    pub(super) fn control(&mut self, input: Input, context: &mut Context) -> bool {
        let was_busy = !self.gems.is_idle();
        if matches!(input, Input::Chosen(_) | Input::Drag(_, Gesture::Press { .. })) {
            self.gems.fast_forward(&context.clock);
        }
        if let Some(topic) = input.message() {
            // While a move is being shown, a tap only skips to its end.
            if !was_busy {
                self.explain(topic, context);
            }
            return true;
        }
        if self.demo.is_some() {
            return false;
        }
        match (input, self.hand) {
            // The screen stays as it is, so that coming back does not cut off the last move's picture.
            (Input::Returned, _) => {}
            (Input::Chosen(&Action::Cell(at)), _) if self.is_picking() => self.tap_floor(at, context),
            (Input::Chosen(&Action::Cell(at)), Some(hand)) => self.tap_with_striker(hand, at, context),
            (Input::Drag(Action::Cell(_), gesture), Some(hand)) => {
                self.drag_striker(hand.striker, gesture, context)
            }
            (Input::Key(Key::Escape | Key::RightClick), Some(_)) => self.hand = None,
            (Input::Chosen(action), _) if let Some(TakeStriker(striker)) = action.message() => {
                self.take_striker(striker, context)
            }
            (Input::Drag(action, gesture), _) if let Some(TakeStriker(striker)) = action.message() => {
                self.drag_striker(striker, gesture, context)
            }
            _ if self.is_decided() => return false,
            _ => return self.control_gems(input, context),
        }
        true
    }

    fn control_gems(&mut self, input: Input, context: &mut Context) -> bool {
        let words = context.words;
        let lattice = self.layout(context).board;
        let news = match self.controller.handle(input, &mut self.gems, lattice, context) {
            Response::Ignored => return false,
            Response::Used => return true,
            Response::Touched(cell) => Hazard::of(cell).map(|hazard| words.hazard_rule(hazard)),
            Response::Refused(reason) => Some(words.get(reason)),
            Response::Play(wanted) => {
                let gems::Command::Swap(swap) = wanted.command else { return true };
                let answer = self.play(Move::Swap(swap), context).map_err(|refusal| match refusal {
                    Refusal::Swap(refusal) => refusal,
                    _ => gems::Refusal::GameOver,
                });
                let reason = self.controller.on_result(&wanted, answer, &mut self.gems, context);
                reason.map(|reason| words.get(reason))
            }
        };
        self.news = news.map(String::from);
        true
    }

    /// A tap on rock digs it, and a tap on a bare cell reads the relic there.
    fn tap_floor(&mut self, at: Pos, context: &mut Context) {
        match self.seen.floor.buried_at(at) {
            Some(buried) if self.seen.floor.rock[at] == 0 => {
                self.news = Some(context.words.buried_line(buried.relic))
            }
            _ => self.try_move(Move::Pick(at), context),
        }
    }

    /// Plays a strike or a pick, and says why if it is refused.
    pub(super) fn try_move(&mut self, step: Move, context: &mut Context) {
        let refusal = self.play(step, context).err();
        self.news = refusal.map(|refusal| context.words.run_refusal(refusal).into());
        if refusal.is_some() {
            context.feedback.play(Sound::Refuse);
        }
    }

    /// The cell of the gem that is picked.
    pub(super) fn picked_cell(&self) -> Option<Pos> {
        self.gems.cell_of(self.controller.picked()?)
    }

    pub(super) fn aim(&self, context: &Context) -> Option<Aim> {
        let fight = self.fight(context).filter(|_| self.gems.is_idle())?;
        let bots_command = self.demo.as_ref().and_then(|demo| demo.coming.as_ref());
        let step = match (bots_command, self.hand) {
            (Some(&(Command::Move(step), _)), _) => step,
            (_, Some(_)) => self.aimed_strike(context)?,
            (_, None) => Move::Swap(self.controller.aimed_swap(&self.gems, context)?),
        };
        Some(Aim { step, preview: fight.preview(step).ok()? })
    }
}
