//! How the bench responds to clicks and keys. Dragging is in `hand`.

use super::stock::Pick;
use super::{Bench, Complaint, Response, Turning};
use crate::logic::chips::{Command, Move, Orientation, Placement, Refusal, Turns};
use crate::logic::grid::Pos;
use crate::scenes::{Action, Context, Input, SceneMessage};
use crate::text::Text;
use crate::ui::art::chips::Twist;
use crate::ui::input::Key;
use crate::ui::sound::Sound;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Message {
    Undo,
    Redo,
    /// Takes every fragment off the board.
    Clear,
    Rotate,
    Flip,
    Hint,
    /// Shows the hint's next rejected placement.
    NextRejected,
    /// Takes the pencil up, or puts it down.
    Pencil,
}

impl SceneMessage for Message {}

impl From<Text> for Complaint {
    fn from(reason: Text) -> Complaint {
        Complaint::Plain(reason)
    }
}

impl From<Refusal> for Complaint {
    fn from(refusal: Refusal) -> Complaint {
        match refusal {
            Refusal::Clue(clue) => Complaint::Forbidden(clue),
            Refusal::Taken => Complaint::Plain(Text::SocketTaken),
            Refusal::TurnNotAllowed => Complaint::Plain(Text::CannotRotate),
            Refusal::EndOfHistory => Complaint::Plain(Text::NothingToUndo),
            Refusal::NoGame => Complaint::Plain(Text::GameIsOver),
            Refusal::NoneLeft | Refusal::NotASocket | Refusal::NoRoom => Complaint::Plain(Text::NoRoom),
        }
    }
}

impl Bench {
    pub fn handle(&mut self, input: Input, context: &mut Context) -> Response {
        if self.use_pencil(input, context) {
            return Response::Used;
        }
        match input {
            Input::Chosen(action) => return self.handle_action(action, context),
            Input::Drag(source, gesture) => return self.drag(source, gesture, context),
            // These keys are handled here because buttons and their shortcuts do not work during a drag.
            Input::Key(Key::RightClick | Key::Character('r' | 'R') | Key::Shortcut('r')) => {
                self.turn(Turns::Rotate, context)
            }
            Input::Key(Key::Character('f' | 'F') | Key::Shortcut('f')) => self.turn(Turns::Flip, context),
            Input::Key(Key::Escape) if self.stock.selected.is_some() => self.stock.selected = None,
            _ => return Response::Ignored,
        }
        Response::Used
    }

    pub(super) fn handle_action(&mut self, action: &Action, context: &mut Context) -> Response {
        self.refusal = None;
        if let Action::Cell(cell) = *action {
            return self.click_socket(cell, context);
        }
        if let Some(message) = action.message() {
            return self.handle_message(message, context);
        }
        if let Some(Pick(entry)) = action.message() {
            self.click_card(entry, context);
            return Response::Used;
        }
        let panel = self.layout(context).stock;
        if self.stock.handle(Input::Chosen(action), panel) { Response::Used } else { Response::Ignored }
    }

    fn handle_message(&mut self, message: Message, context: &mut Context) -> Response {
        match message {
            Message::Undo => return self.send(Command::Undo, context),
            Message::Redo => return self.send(Command::Redo, context),
            Message::Clear => return self.send(Command::Arrange(Vec::new()), context),
            Message::Rotate => self.turn(Turns::Rotate, context),
            Message::Flip => self.turn(Turns::Flip, context),
            Message::Hint => self.press_hint_button(context),
            Message::NextRejected => self.show_next_rejected(context),
            Message::Pencil => self.toggle_pencil(),
        }
        Response::Used
    }

    fn click_card(&mut self, entry: usize, context: &mut Context) {
        context.feedback.play(Sound::PickUp);
        if self.stock.selected == Some(entry) {
            self.stock.selected = None;
            return;
        }
        self.stock.selected = Some(entry);
        // Once a fragment is selected, the keyboard's focus moves to the board.
        context.controls.next_focus = self.position(context).free().iter().next().map(Action::Cell);
    }

    fn click_socket(&mut self, cell: Pos, context: &mut Context) -> Response {
        match self.move_for_click(cell, context) {
            Ok(step) => {
                let response = self.play(step, context);
                // Once the last copy is placed, the keyboard's focus goes back to the stock.
                if matches!(step, Move::Place(_)) && self.stock.selected.is_none() {
                    context.controls.next_focus = self.first_card(context);
                }
                response
            }
            Err(reason) => {
                self.refuse(reason, context);
                Response::Used
            }
        }
    }

    /// A click on a socket places the hinted fragment or else the selected one. With neither, it lifts the
    /// fragment that lies there.
    fn move_for_click(&self, cell: Pos, context: &Context) -> Result<Move, Complaint> {
        if let Some(hinted) = self.hinted_placement_on(cell) {
            return Ok(Move::Place(hinted));
        }
        let position = self.position(context);
        if let Some(entry) = self.stock.selected {
            let placement = position.aim(entry, self.orientations[entry], cell)?;
            return Ok(Move::Place(placement));
        }
        match position.owner(cell) {
            Some(index) => Ok(Move::Lift(index)),
            None => Err(Text::SelectFirst.into()),
        }
    }

    /// The placement that a hint is showing, if it covers `cell`.
    fn hinted_placement_on(&self, cell: Pos) -> Option<Placement> {
        self.hint
            .revealed_placement()
            .filter(|&placement| self.level.cells(placement).any(|covered| covered == cell))
    }

    pub(super) fn play(&mut self, step: Move, context: &mut Context) -> Response {
        context.feedback.play(if matches!(step, Move::Lift(_)) { Sound::PickUp } else { Sound::Snap });
        if let Move::Place(placed) | Move::Shift(_, placed) = step {
            self.ripple(placed, context);
        }
        self.send(Command::Play(step), context)
    }

    pub(super) fn refuse(&mut self, reason: impl Into<Complaint>, context: &mut Context) {
        self.refusal = Some(reason.into());
        self.shake = context.clock.start_decorative(0.3);
        context.feedback.play(Sound::Refuse);
    }

    /// Rotates or flips the fragment that is being dragged, or else the selected one, or else the card under the
    /// pointer.
    fn turn(&mut self, kind: Turns, context: &mut Context) {
        let is_flip = kind == Turns::Flip;
        if !self.level.turns.includes(kind) {
            self.refuse(if is_flip { Text::CannotFlip } else { Text::CannotRotate }, context);
            return;
        }
        let change = if is_flip { Orientation::flipped } else { Orientation::rotated };
        let Some(entry) = self.dragged_or_selected_entry().or(self.pointed_entry(context)) else {
            self.refuse(Text::SelectFirst, context);
            return;
        };
        if let Some(hand) = &mut self.hand {
            hand.orientation = change(hand.orientation);
        } else {
            self.stock.selected = Some(entry);
            self.turn_card(entry, change(self.orientations[entry]));
        }
        // The orientation has already changed. So the animation starts with a twist that makes the fragment look
        // as it did before, and shrinks that twist to nothing.
        let from = if is_flip {
            Twist { width: -1.0, ..Twist::NONE }
        } else {
            Twist { quarter_turns: self.twist(entry, context).quarter_turns - 1.0, ..Twist::NONE }
        };
        self.turning = Some(Turning { entry, from, span: context.clock.start_decorative(0.2) });
        self.refusal = None;
        context.feedback.play(Sound::Turn);
    }

    /// The entry that is being dragged, or else the one that is selected.
    pub fn dragged_or_selected_entry(&self) -> Option<usize> {
        self.hand.as_ref().map(|hand| hand.entry).or(self.stock.selected)
    }

    /// The entry whose card is under the pointer, if it has a copy left.
    pub(super) fn pointed_entry(&self, context: &Context) -> Option<usize> {
        let Pick(entry) = context.controls.pointed_message()?;
        let card = self.stock.cards.get(entry)?;
        if card.copies > 0 { Some(entry) } else { None }
    }

    /// Where a click on the socket under the pointer would put the selected fragment.
    pub(super) fn aimed(&self, context: &Context) -> Option<Placement> {
        let cell = context.controls.pointed_cell()?;
        let entry = self.stock.selected?;
        self.hinted_placement_on(cell)
            .or_else(|| self.position(context).aim(entry, self.orientations[entry], cell).ok())
    }

    /// What a screen reader says for a socket: its state, its clues and its pencil marks.
    pub(super) fn describe(&self, cell: Pos, context: &Context) -> String {
        let state = match (self.position(context).free().contains(cell), self.stock.selected) {
            (false, _) => Text::CellFilled,
            (true, None) => Text::CellFree,
            (true, Some(_)) if self.aimed(context).is_some() => Text::CellFits,
            (true, Some(_)) => Text::NoRoom,
        };
        let words = context.words;
        let mut parts = vec![words.get(state).to_string()];
        parts.extend(words.clues_on(cell, &self.level.clues));
        if let Some(game) = self.owner.game(context.profile()) {
            for mark in words.clues_on(cell, game.pencil()) {
                parts.push(words.format(Text::NamedValue, &[&words.get(Text::Pencil), &mark]));
            }
        }
        words.cell(cell, &parts.join(" · "))
    }
}
