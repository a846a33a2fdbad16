//! The scene of a game of tic-tac-toe. Once the game is over, the player can step back through its moves.

use super::analysis::analyse;
use super::board_view::BoardView;
use super::game;
use super::layout::Layout;
use crate::logic::commands::TicTacToe;
use crate::logic::grid::Pos;
use crate::logic::search::Search;
use crate::logic::tictactoe::record::FileFormat;
use crate::logic::tictactoe::{
    Advice, Command, Ending, Event, Game, Refusal, Setup, Side, Transcript, advise, choose_move, losing_move,
};
use crate::platform::Effect;
use crate::scenes::prize::Prize;
use crate::scenes::{Action, AnyMessage, Context, Dialog, Input, Page, Scene, SceneMessage};
use crate::text::Text;
use crate::ui::canvas::Canvas;
use crate::ui::clock::Span;
use crate::ui::input::Key;
use crate::ui::sound::Sound;
use crate::ui::zoom::Zoom;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Message {
    Undo,
    ToggleCoach,
    /// Steps this many moves on through a finished game, or back if it is negative.
    Step(i32),
    Rematch,
    NextOpponent,
    Export(FileFormat),
    Analyse,
    /// Shows the variation with this index, or with `None` the game as it was played.
    Show(Option<usize>),
}

impl SceneMessage for Message {}

/// The scene's dialogs. Undo and the coach cost a game its reward, so each must be confirmed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Prompt {
    ConfirmUndo,
    ConfirmCoach,
    Result,
    More,
    Variations,
}

impl SceneMessage for Prompt {}

/// The computer waits this many seconds, because an instant answer would look like part of the player's move.
const COMPUTER_PAUSE: f32 = 0.45;

/// Everything here except the timing follows from the game in the profile, and is rebuilt when that changes.
pub struct Play {
    /// How many of the game's moves are on the board. It is fewer than all when the player has stepped back.
    pub(super) shown_moves: usize,
    pub(super) board_view: BoardView,
    pub(super) ending: Option<Ending>,
    pub(super) is_computers_turn: bool,
    pub(super) advice: Advice,
    /// The number of the move that lost a finished game.
    pub(super) blunder: Option<usize>,
    coaching: Option<Search<Advice>>,
    thinking: Option<Search<Option<Pos>>>,
    /// The computer's move, which is held back until `pause` is over.
    reply: Option<Pos>,
    pause: Span,
    pub(super) prize: Prize,
}

impl Play {
    /// Builds the scene from the game in the profile. This is repeated after every command, which drops any
    /// running search, so a reply that was meant for another position can never be played.
    pub fn new(context: &mut Context) -> Option<Play> {
        let pause = context.clock.start(COMPUTER_PAUSE);
        let game = game(context)?;
        let is_computers_turn = game.computer_to_move();
        Some(Play {
            shown_moves: game.moves.len(),
            board_view: BoardView::new(game.board(), game.moves.last().copied()),
            ending: game.ending(),
            is_computers_turn,
            advice: Advice::default(),
            blunder: losing_move(game),
            coaching: (game.coach_on && !is_computers_turn).then(|| search_for_advice(game)),
            thinking: is_computers_turn.then(|| search_for_reply(game)),
            reply: None,
            pause,
            prize: Prize::default(),
        })
    }

    fn send(&mut self, command: Command, context: &mut Context) {
        let events = match context.player.send(TicTacToe, command) {
            Ok(events) => events,
            Err(refusal) => {
                self.board_view.refuse(reason_for(refusal), context);
                return;
            }
        };
        let Some(play) = Play::new(context) else { return };
        *self = play;
        for event in events {
            match event {
                Event::Marked => self.board_view.animate_last_stone(context),
                Event::Ended(ending) => self.end(ending, context),
                _ => {}
            }
        }
    }

    fn start(&mut self, setup: Setup, context: &mut Context) {
        self.send(
            Command::Start { setup, seed: context.player.take_seed(), day: context.player.today },
            context,
        );
    }

    fn end(&mut self, ending: Ending, context: &mut Context) {
        context.controls.zoom = Zoom::default();
        let is_against_computer = game(context).is_some_and(|game| game.setup.against_computer);
        match ending {
            Ending::Won(side) if side == Side::Host || !is_against_computer => {
                context.celebrate(self.layout(context).framed.lattice.span(self.board_view.board.bounds()));
            }
            _ => context.feedback.play(Sound::Lose),
        }
        if self.prize.collect(context) > 0 {
            self.prize.enter(context);
            context.stack.show(Prompt::Result);
        }
    }

    fn click(&mut self, at: Pos, context: &mut Context) {
        if self.is_computers_turn {
            self.board_view.refuse(Text::NotYourMove, context);
        } else if !self.board_view.tap_only_selects(at, self.layout(context).framed, context) {
            self.send(Command::Mark(at), context);
        }
    }

    /// Whether the left and right keys step through a finished game. Among the other buttons they move the
    /// focus.
    fn arrows_step(&self, context: &Context) -> bool {
        let controls = &context.controls;
        let is_on_board =
            controls.pointed_cell().is_some() || matches!(controls.pointed_message(), Some(Message::Step(_)));
        self.ending.is_some() && (is_on_board || !context.controls.uses_keys)
    }

    /// Whether a person may put a mark down now.
    pub(super) fn takes_move(&self) -> bool {
        self.ending.is_none() && !self.is_computers_turn
    }

    pub(super) fn layout(&self, context: &Context) -> Layout {
        Layout::new(context.viewport, self.board_view.board.bounds(), context.controls.zoom)
    }

    fn handle_message(&mut self, message: Message, context: &mut Context) {
        let Some(game) = game(context) else { return };
        match message {
            Message::Undo => self.send(Command::Undo(self.shown_moves), context),
            Message::ToggleCoach => self.send(Command::ToggleCoach, context),
            Message::Step(step) => {
                self.shown_moves =
                    self.shown_moves.saturating_add_signed(step as isize).min(game.moves.len());
                let last = game.moves[..self.shown_moves].last().copied();
                self.board_view = BoardView::new(game.board_after(self.shown_moves), last);
            }
            Message::Export(format) => {
                let text = Transcript::of(game).record().write(format);
                context.feedback.perform(Effect::Export {
                    name: "gridforge-game",
                    extension: format.extension(),
                    text,
                });
            }
            Message::Show(variation) => self.send(Command::Show(variation), context),
            Message::Analyse => analyse(Transcript::of(game), self.shown_moves, context),
            Message::Rematch => self.start(game.setup, context),
            Message::NextOpponent => {
                let setup = game.setup.one_rung_up().unwrap_or(game.setup);
                self.send(Command::Choose(setup), context);
                self.start(setup, context);
            }
        }
    }
}

fn reason_for(refusal: Refusal) -> Text {
    match refusal {
        Refusal::NoGame | Refusal::GameOver => Text::GameIsOver,
        Refusal::CellTaken => Text::CellTaken,
        Refusal::NothingToUndo => Text::NothingToUndo,
        Refusal::NoRoom => Text::NoRoomForGames,
    }
}

fn search_for_reply(game: &Game) -> Search<Option<Pos>> {
    let board = game.board();
    let strength = game.setup.strength;
    let mut rng = game.rng();
    Search::new(async move |meter| choose_move(meter, &board, strength, &mut rng).await)
}

fn search_for_advice(game: &Game) -> Search<Advice> {
    let board = game.board();
    Search::new(async move |meter| advise(meter, &board).await)
}

impl Scene for Play {
    fn page(&self, context: &Context) -> Page {
        match game(context) {
            Some(game) => self.lay_out(game, context),
            None => Page::new("", ""),
        }
    }

    fn dialog(&self, prompt: &AnyMessage, context: &Context) -> Option<Dialog> {
        self.dialog_for(prompt.get()?, context)
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        if let Some(message) = input.message() {
            self.handle_message(message, context);
            return true;
        }
        match input {
            Input::Chosen(&Action::Cell(at)) => self.click(at, context),
            Input::Key(Key::Arrow(Pos { x, y: 0 })) if self.arrows_step(context) => {
                self.handle_message(Message::Step(x), context)
            }
            _ => return false,
        }
        true
    }

    fn tick(&mut self, context: &mut Context) {
        self.prize.tick(context);
        if let Some(advice) = context.thinking.advance(&mut self.coaching) {
            context.controls.zoom = self.layout(context).framed.zoom_to_show(advice.suggestion);
            self.advice = advice;
        }
        // The position stays as it is while the player reads a question about it.
        if context.stack.has_popup() {
            return;
        }
        if let Some(reply) = context.thinking.advance(&mut self.thinking) {
            self.reply = reply;
        }
        if let Some(at) = self.reply
            && context.clock.is_over(self.pause)
        {
            context.controls.zoom = self.layout(context).framed.zoom_to_show([at]);
            self.send(Command::Mark(at), context);
        }
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let Some(game) = game(context) else { return };
        self.draw_players(game, context, canvas);
        canvas.within(self.layout(context).framed.view(), |canvas| self.draw_board(game, context, canvas));
    }
}
