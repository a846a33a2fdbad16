//! A game of tic-tac-toe, and stepping through it afterwards.

use super::game;
use super::layout::Layout;
use super::table::Table;
use crate::logic::commands::TicTacToe;
use crate::logic::grid::Pos;
use crate::logic::search::Search;
use crate::logic::tictactoe::{
    Advice, Command, Ending, Event, Game, Setup, Side, Transcript, advise, choose_move, losing_move,
};
use crate::scenes::prize::Prize;
use crate::scenes::{Action, Context, Dialog, DialogId, Input, Page, Question, Scene};
use crate::ui::canvas::Canvas;
use crate::ui::input::Key;
use crate::ui::sound::Sound;
use crate::ui::timeline::Span;
use crate::ui::zoom::Zoom;

/// An instant answer would look like part of the player's own move.
const COMPUTER_PAUSE: f32 = 0.45;

/// All but the timing follows from the game in the profile, and is worked out anew when that changes.
pub struct Play {
    /// How many moves are on show.
    pub(super) shown_moves: usize,
    pub(super) table: Table,
    pub(super) ending: Option<Ending>,
    pub(super) is_computers_turn: bool,
    pub(super) advice: Advice,
    /// The number of the move that lost a finished game.
    pub(super) blunder: Option<usize>,
    coaching: Option<Search<Advice>>,
    thinking: Option<Search<Option<Pos>>>,
    reply: Option<Pos>,
    pause: Span,
    pub(super) prize: Prize,
}

impl Play {
    /// Every move starts afresh and drops any search, so a reply meant for another position can never land.
    pub fn new(context: &mut Context) -> Option<Play> {
        let pause = context.clock.start(COMPUTER_PAUSE);
        let game = game(context)?;
        let is_computers_turn = game.computer_to_move();
        Some(Play {
            shown_moves: game.moves.len(),
            table: Table::new(game.board(), game.moves.last().copied()),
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
        let Ok(events) = context.player.send(TicTacToe, command) else { return self.table.refuse(context) };
        let Some(play) = Play::new(context) else { return };
        *self = play;
        for event in events {
            match event {
                Event::Marked => self.table.land(context),
                Event::Ended(ending) => self.end(ending, context),
                _ => {}
            }
        }
    }

    fn start(&mut self, setup: Setup, context: &mut Context) {
        self.send(Command::Start { setup, seed: context.player.take_seed() }, context);
    }

    fn end(&mut self, ending: Ending, context: &mut Context) {
        context.controls.zoom = Zoom::default();
        let is_against_computer = game(context).is_some_and(|game| game.setup.against_computer);
        match ending {
            Ending::Won(side) if side == Side::Host || !is_against_computer => {
                context.celebrate(self.layout(context).framed.lattice.span(self.table.board.bounds()));
            }
            _ => context.feedback.play(Sound::Lose),
        }
        if self.prize.collect(context) > 0 {
            self.prize.enter(context);
            context.stack.show(DialogId::Result);
        }
    }

    fn click(&mut self, at: Pos, context: &mut Context) {
        if self.table.confirms(at, self.takes_move(), self.layout(context).framed, context) {
            self.send(Command::Mark(at), context);
        }
    }

    /// After a game, left and right step through it, unless the keyboard is among the other buttons.
    fn arrows_step(&self, context: &Context) -> bool {
        let is_on_board = matches!(context.controls.pointed, Some(Action::Cell(_) | Action::Turn(_)));
        self.ending.is_some() && (is_on_board || !context.controls.uses_keys)
    }

    /// Whether a person may put a mark down now.
    pub(super) fn takes_move(&self) -> bool {
        self.ending.is_none() && !self.is_computers_turn
    }

    pub(super) fn layout(&self, context: &Context) -> Layout {
        Layout::new(context.viewport, self.table.board.bounds(), context.controls.zoom)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> bool {
        let Some(game) = game(context) else { return false };
        let has_stake = !game.aided && context.profile().tictactoe.has_milestone_ahead(game.setup);
        match action {
            Action::Cell(at) => self.click(at, context),
            Action::Undo if has_stake => context.stack.show(DialogId::Ask(Question::Undo)),
            Action::Hint if has_stake => context.stack.show(DialogId::Ask(Question::Coach)),
            Action::Undo | Action::Confirm(Question::Undo) => {
                self.send(Command::Undo(self.shown_moves), context)
            }
            Action::Hint | Action::Confirm(Question::Coach) => self.send(Command::ToggleCoach, context),
            Action::Turn(step) => {
                self.shown_moves =
                    self.shown_moves.saturating_add_signed(step as isize).min(game.moves.len());
                let last = game.moves[..self.shown_moves].last().copied();
                self.table = Table::new(game.board_after(self.shown_moves), last);
            }
            Action::NewGame => self.start(game.setup, context),
            Action::NextOpponent => {
                let setup = game.setup.one_rung_up().unwrap_or(game.setup);
                self.send(Command::Choose(setup), context);
                self.start(setup, context);
            }
            Action::CopyMoves => context.feedback.copy(Transcript::of(game).move_string()),
            Action::Share => {
                let address = context.device.address.as_deref().unwrap_or_default();
                context.feedback.copy(format!("{address}#{}", Transcript::of(game).tagged()));
            }
            _ => return false,
        }
        true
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
        game(context).map_or_else(|| Page::new("", ""), |game| self.lay_out(game, context))
    }

    fn dialog(&self, id: DialogId, context: &Context) -> Option<Dialog> {
        self.dialog_for(id, game(context)?, context)
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        match input {
            Input::Chosen(action) => self.act(action, context),
            Input::Key(Key::Arrow(Pos { x, y: 0 })) if self.arrows_step(context) => {
                self.act(Action::Turn(x), context)
            }
            _ => false,
        }
    }

    fn tick(&mut self, context: &mut Context) {
        self.prize.tick(context);
        if let Some(advice) = context.thinking.advance(&mut self.coaching) {
            context.controls.zoom = self.layout(context).framed.showing(advice.suggestion);
            self.advice = advice;
        }
        // The position stays as it is while the player reads a question about it.
        if context.stack.has_popup() {
            return;
        }
        if let Some(reply) = context.thinking.advance(&mut self.thinking) {
            self.reply = reply;
        }
        if let Some(at) = self.reply.filter(|_| context.clock.is_over(self.pause)) {
            context.controls.zoom = self.layout(context).framed.showing([at]);
            self.send(Command::Mark(at), context);
        }
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let Some(game) = game(context) else { return };
        self.draw_players(game, context, canvas);
        canvas.within(self.layout(context).framed.view(), |canvas| self.draw_board(game, context, canvas));
    }
}
