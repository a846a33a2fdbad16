//! What the player's input does in a game of Gems.

use super::belt;
use super::controller::Response;
use super::play::Play;
use crate::logic::commands::ModeCommand;
use crate::logic::gems::{Cell, Command, Tool, best_swap};
use crate::logic::grid::Pos;
use crate::scenes::{Action, Context, Input, Route, SceneMessage};
use crate::ui::sound::Sound;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Message {
    Hint,
    Undo,
    Redo,
    Restart,
}

impl SceneMessage for Message {}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prompt {
    Pause,
    ConfirmRestart,
    Result,
}

impl SceneMessage for Prompt {}

impl Play {
    pub(super) fn handle_message(&mut self, message: Message, context: &mut Context) {
        self.notice = None;
        match message {
            Message::Hint => {
                self.hint = self.game(context).and_then(best_swap);
                context.controls.next_focus = self.hint.map(|swap| Action::Cell(swap.from));
            }
            Message::Undo => {
                self.send(Command::Undo, context).ok();
            }
            Message::Redo => {
                self.send(Command::Redo, context).ok();
            }
            Message::Restart => {
                context.player.send(self.mode, ModeCommand::Restart).ok();
                context.stack.switch(Route::Gems(self.mode));
            }
        }
    }

    /// Returns whether `input` was meant for the board.
    pub(super) fn touch_board(&mut self, input: Input, context: &mut Context) -> bool {
        if self.ending(context).is_none() {
            let lattice = self.layout(context).board;
            let response = self.controller.handle(input, &mut self.playback, lattice, context);
            return self.respond(response, context);
        }
        // Once the game is over, a tap skips what is left of its last cascade.
        match input {
            Input::Chosen(Action::Cell(_)) => {
                self.skip_to_ending(context);
            }
            Input::Drag(..) => self.playback.let_go(&mut context.clock),
            _ => return false,
        }
        true
    }

    pub(super) fn take_tool(&mut self, tool: Tool, context: &mut Context) {
        self.notice = None;
        if self.skip_to_ending(context) {
            return;
        }
        if !self.game(context).is_some_and(|game| game.rules.can_use(tool)) {
            self.notice = self.showing(context).map(|showing| belt::describe(tool, showing));
            context.feedback.play(Sound::Refuse);
            return;
        }
        let response = self.controller.take_tool(tool, &self.playback, context);
        self.respond(response, context);
        // A tool that needs no aim has acted already, so the player may have missed what it does.
        if tool.target_count() == 0 {
            self.notice =
                self.game(context).map(|game| context.words.tool_use(tool, game.rules.rivets(tool)));
        }
    }

    /// Returns whether the controller had a use for the input.
    fn respond(&mut self, response: Response, context: &mut Context) -> bool {
        let complaint = match response {
            Response::Ignored => return false,
            Response::Used => return true,
            Response::Touched(_) => None,
            Response::Refused(reason) => Some(reason),
            Response::Play(wanted) => {
                let answer = self.send(wanted.command.clone(), context);
                self.controller.on_result(&wanted, answer, &mut self.playback, context)
            }
        };
        self.notice = complaint.map(|reason| context.words.get(reason).into());
        true
    }

    /// The cells that a click on `at` would affect: the reach of the tool in hand, or else that cell alone.
    pub(super) fn aimed_cells(&self, at: Pos, context: &Context) -> Vec<Pos> {
        let Some(game) = self.game(context) else { return Vec::new() };
        let board = game.board();
        let blasts_of = |tool: Tool| tool.blasts(game.rules.rivets(tool), at, board);
        let blasts = self.controller.tool().map(blasts_of).unwrap_or_default();
        if blasts.is_empty() {
            return vec![at];
        }
        let is_hit = |at, cell| cell != Cell::Hole && blasts.iter().any(|blast| blast.hits(at, cell));
        let taken = board.cells.iter().filter(|&(at, cell)| is_hit(at, cell));
        taken.map(|(at, _)| at).collect()
    }
}
