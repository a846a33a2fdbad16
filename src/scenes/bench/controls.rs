//! Clicks and keys on the bench.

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
    /// Shows the next of the ways that a hint rules out.
    NextWay,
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
        match input {
            _ if self.use_pencil(input, context) => {}
            Input::Chosen(action) => return self.act(action, context),
            Input::Drag(source, gesture) => return self.drag(source, gesture, context),
            // Turning has to work in mid-drag too, when buttons do not.
            Input::Key(Key::Secondary | Key::Character('r' | 'R') | Key::Shortcut('r')) => {
                self.turn(Turns::Rotate, context)
            }
            Input::Key(Key::Character('f' | 'F') | Key::Shortcut('f')) => self.turn(Turns::Flip, context),
            Input::Key(Key::Escape) if self.stock.selected.is_some() => self.stock.selected = None,
            _ => return Response::Ignored,
        }
        Response::Used
    }

    pub(super) fn act(&mut self, action: &Action, context: &mut Context) -> Response {
        self.refusal = None;
        if let Action::Cell(cell) = *action {
            return self.click_socket(cell, context);
        }
        if let Some(message) = action.message() {
            return self.press(message, context);
        }
        if let Some(Pick(entry)) = action.message() {
            self.click_card(entry, context);
            return Response::Used;
        }
        let panel = self.layout(context).stock;
        if self.stock.handle(Input::Chosen(action), panel) { Response::Used } else { Response::Ignored }
    }

    fn press(&mut self, message: Message, context: &mut Context) -> Response {
        match message {
            Message::Undo => return self.send(Command::Undo, context),
            Message::Redo => return self.send(Command::Redo, context),
            Message::Clear => return self.send(Command::Arrange(Vec::new()), context),
            Message::Rotate => self.turn(Turns::Rotate, context),
            Message::Flip => self.turn(Turns::Flip, context),
            Message::Hint => self.ask_hint(context),
            Message::NextWay => self.show_next_way(context),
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
        // The keyboard goes to the board with a fragment.
        context.controls.next_focus = self.position(context).free().iter().next().map(Action::Cell);
    }

    fn click_socket(&mut self, cell: Pos, context: &mut Context) -> Response {
        let position = self.position(context);
        let step = match (self.shown_on(cell), self.stock.selected) {
            (Some(shown), _) => Ok(Move::Place(shown)),
            (None, Some(entry)) => {
                position.aim(entry, self.orientations[entry], cell).map(Move::Place).map_err(Complaint::from)
            }
            (None, None) => position.owner(cell).map(Move::Lift).ok_or(Text::SelectFirst.into()),
        };
        match step {
            Ok(step) => {
                let response = self.play(step, context);
                // With the last copy placed, the keyboard goes back to the stock for the next.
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

    /// The placement that a hint is showing, if it covers `cell`.
    fn shown_on(&self, cell: Pos) -> Option<Placement> {
        self.hint.spot().filter(|&spot| self.level.cells(spot).any(|covered| covered == cell))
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
        self.shake = context.clock.flourish(0.3);
        context.feedback.play(Sound::Refuse);
    }

    /// Turns what is in hand, or else what is selected, or else the card under the pointer.
    fn turn(&mut self, needs: Turns, context: &mut Context) {
        let is_flip = needs == Turns::Flip;
        if self.level.turns < needs {
            return self.refuse(if is_flip { Text::CannotFlip } else { Text::CannotRotate }, context);
        }
        let change = if is_flip { Orientation::flipped } else { Orientation::rotated };
        let Some(entry) = self.entry_in_hand().or(self.pointed_entry(context)) else {
            return self.refuse(Text::SelectFirst, context);
        };
        if let Some(hand) = &mut self.hand {
            hand.orientation = change(hand.orientation);
        } else {
            self.stock.selected = Some(entry);
            self.turn_card(entry, change(self.orientations[entry]));
        }
        let from = if is_flip {
            Twist { width: -1.0, ..Twist::NONE }
        } else {
            Twist { quarter_turns: self.twist(entry, context).quarter_turns - 1.0, ..Twist::NONE }
        };
        self.turning = Some(Turning { entry, from, span: context.clock.flourish(0.2) });
        self.refusal = None;
        context.feedback.play(Sound::Turn);
    }

    /// The entry that is being dragged, or else the one that is selected.
    pub fn entry_in_hand(&self) -> Option<usize> {
        self.hand.as_ref().map(|hand| hand.entry).or(self.stock.selected)
    }

    pub(super) fn pointed_entry(&self, context: &Context) -> Option<usize> {
        let Pick(entry) = context.controls.pointed_message()?;
        self.stock.cards.get(entry).filter(|card| card.copies > 0).map(|_| entry)
    }

    /// Where a click on the socket under the pointer would put the selected fragment.
    pub(super) fn aimed(&self, context: &Context) -> Option<Placement> {
        let cell = context.controls.pointed_cell()?;
        let entry = self.stock.selected?;
        self.shown_on(cell).or_else(|| self.position(context).aim(entry, self.orientations[entry], cell).ok())
    }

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
        let marks = self.owner.game(context.profile()).map(|game| words.clues_on(cell, game.pencil()));
        parts.extend(
            marks
                .iter()
                .flatten()
                .map(|mark| words.format(Text::NamedValue, &[&words.get(Text::Pencil), mark])),
        );
        words.cell(cell, &parts.join(" · "))
    }
}
