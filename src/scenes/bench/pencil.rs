//! The pencil, with which the player marks walls and bonds on a puzzle as notes.

use super::stock::Pick;
use super::{Bench, Message, Owner};
use crate::logic::chips::Edge;
use crate::logic::commands::PuzzleCommand;
use crate::scenes::edge_picker::EdgePicker;
use crate::scenes::{Action, Context, Input, Target};
use crate::text::Text;
use crate::ui::art::Icon;
use crate::ui::input::Key;
use crate::ui::sound::Sound;

impl Bench {
    /// Only puzzles have a pencil.
    pub(super) fn pencil_button(&self, context: &Context) -> Option<Target> {
        if !matches!(self.owner, Owner::Puzzle(_)) {
            return None;
        }
        let button = context.words.button(Message::Pencil, Text::Pencil).icon_only(Icon::Pencil).key('p');
        Some(button.chosen(self.pencil.is_some()))
    }

    pub(super) fn toggle_pencil(&mut self) {
        if self.pencil.is_some() {
            self.pencil = None;
        } else {
            self.pencil = Some(EdgePicker::default());
            self.stock.selected = None;
        }
    }

    /// Returns whether the pencil has dealt with `input`.
    pub(super) fn use_pencil(&mut self, input: Input, context: &mut Context) -> bool {
        let board = self.layout(context).board;
        let Some(picker) = &mut self.pencil else { return false };
        let edge = match input {
            Input::Chosen(&Action::Cell(cell)) => picker.tap(cell),
            Input::Drag(&Action::Cell(from), gesture) => picker.stroke(from, gesture, board),
            Input::Key(Key::Escape) => {
                self.pencil = None;
                None
            }
            // Reaching for a fragment puts the pencil down.
            Input::Chosen(action) | Input::Drag(action, _) if action.message::<Pick>().is_some() => {
                self.pencil = None;
                return false;
            }
            _ => return false,
        };
        self.refusal = None;
        if let Some(edge) = edge {
            self.mark(edge, context);
        }
        true
    }

    fn mark(&self, edge: Edge, context: &mut Context) {
        if let Owner::Puzzle(puzzle) = self.owner
            && context.player.send(puzzle, PuzzleCommand::Pencil(edge)).is_ok()
        {
            context.feedback.play(Sound::Stroke);
        }
    }
}
