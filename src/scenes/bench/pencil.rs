//! The player's own walls and bonds.

use super::{Bench, Owner};
use crate::logic::chips::Edge;
use crate::logic::commands::PuzzleCommand;
use crate::scenes::edge_picker::EdgePicker;
use crate::scenes::{Action, Context, Input, Target};
use crate::text::Text;
use crate::ui::art::Icon;
use crate::ui::input::Key;
use crate::ui::sound::Sound;

impl Bench {
    pub(super) fn pencil_button(&self, context: &Context) -> Option<Target> {
        let button = context.words.button(Action::Pencil, Text::Pencil).icon_only(Icon::Pencil).key('p');
        matches!(self.owner, Owner::Puzzle(_)).then(|| button.chosen(self.pencil.is_some()))
    }

    /// Returns whether the pencil has dealt with `input`.
    pub(super) fn use_pencil(&mut self, input: Input, context: &mut Context) -> bool {
        let board = self.layout(context).board;
        let edge = match (input, &mut self.pencil) {
            (Input::Chosen(Action::Pencil), None) => {
                self.pencil = Some(EdgePicker::default());
                self.stock.selected = None;
                None
            }
            (Input::Chosen(Action::Pencil) | Input::Key(Key::Escape), Some(_)) => {
                self.pencil = None;
                None
            }
            (Input::Chosen(Action::Cell(cell)), Some(picker)) => picker.tap(cell),
            (Input::Drag(Action::Cell(from), gesture), Some(picker)) => picker.stroke(from, gesture, board),
            (Input::Chosen(Action::Card(_)) | Input::Drag(Action::Card(_), _), _) => {
                self.pencil = None;
                return false;
            }
            _ => return false,
        };
        self.refusal = None;
        edge.into_iter().for_each(|edge| self.mark(edge, context));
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
