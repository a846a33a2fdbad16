//! A game of tic-tac-toe, and stepping through it afterwards.

use macroquad::math::Rect;

use super::layout::Layout;
use crate::logic::grid::Pos;
use crate::logic::search::Search;
use crate::logic::tictactoe::{
    Advice, Board, Ending, Game, Progress, Side, advise, choose_move, losing_move,
};
use crate::scenes::prize::Prize;
use crate::scenes::{Context, Route, Scene};
use crate::ui::canvas::Canvas;
use crate::ui::motion::Timer;
use crate::ui::page::Page;
use crate::ui::sound::Sound;

/// An instant answer would look like part of the player's own move.
const COMPUTER_PAUSE: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Cell(Pos),
    Aid(Aid),
    ConfirmAid(Aid),
    Close,
    Step(i32),
    Rematch,
    Go(Route),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aid {
    Undo,
    Coach,
}

pub struct Play {
    /// A copy of the game in the profile, as of the last change.
    pub(super) game: Game,
    /// How many of its moves are on show, and the board after them.
    pub(super) shown_moves: usize,
    pub(super) board: Board,
    pub(super) advice: Advice,
    /// The number of the move that lost a finished game.
    pub(super) blunder: Option<usize>,
    /// Where the first of two taps has aimed.
    pub(super) aim: Option<Pos>,
    pub(super) pointed: Option<Pos>,
    pub(super) stroke: Timer,
    pub(super) shake: Timer,
    coaching: Option<Search<Advice>>,
    thinking: Option<Search<Option<Pos>>>,
    reply: Option<Pos>,
    pause: Timer,
    pub(super) asking: Option<Aid>,
    pub(super) prize: Prize,
}

impl Play {
    pub fn new(context: &mut Context) -> Option<Play> {
        context.keep_running();
        context.profile().tictactoe.game.clone().map(Play::of)
    }

    /// Starting afresh drops any search, so a move meant for another position can never land.
    fn of(game: Game) -> Play {
        let (board, strength, mut rng) = (game.board(), game.setup.strength, game.rng());
        let (to_answer, to_judge) = (board.clone(), board.clone());
        let is_coached = game.coach_on && !game.computer_to_move();
        Play {
            thinking: game.computer_to_move().then(|| {
                Search::new(async move |meter| choose_move(meter, &to_answer, strength, &mut rng).await)
            }),
            coaching: is_coached.then(|| Search::new(async move |meter| advise(meter, &to_judge).await)),
            shown_moves: game.moves.len(),
            blunder: losing_move(&game),
            game,
            board,
            advice: Advice::default(),
            aim: None,
            pointed: None,
            stroke: Timer::default(),
            shake: Timer::default(),
            reply: None,
            pause: Timer::new(COMPUTER_PAUSE),
            asking: None,
            prize: Prize::default(),
        }
    }

    fn change(&mut self, context: &mut Context, change: impl FnOnce(&mut Progress)) {
        change(&mut context.edit().tictactoe);
        if let Some(play) = Play::new(context) {
            *self = play;
        }
    }

    fn place(&mut self, at: Pos, context: &mut Context) {
        self.change(context, |progress| _ = progress.play(at));
        self.stroke = context.flourish(0.5);
        self.prize.collect(context);
        match self.game.ending() {
            None => context.play(Sound::Snap),
            Some(Ending::Won(side)) if side == Side::Host || !self.game.setup.against_computer => {
                context.celebrate(self.layout(context).board.span(self.board.bounds()));
            }
            Some(_) => context.play(Sound::Lose),
        }
    }

    fn click(&mut self, at: Pos, context: &mut Context) {
        let needs_aim = context.uses_touch && !context.uses_keys && self.layout(context).board.pitch < 40.0;
        if !self.takes_move() || !self.board.is_legal(at) {
            self.shake = context.flourish(0.3);
            context.play(Sound::Refuse);
        } else if needs_aim && self.aim != Some(at) {
            self.aim = Some(at);
        } else {
            self.place(at, context);
        }
    }

    /// Whether a person may put a mark down now.
    pub(super) fn takes_move(&self) -> bool {
        self.game.ending().is_none() && !self.game.computer_to_move()
    }

    pub(super) fn layout(&self, context: &Context) -> Layout {
        Layout::new(context.viewport, self.board.bounds())
    }
}

impl Scene for Play {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        self.lay_out(context)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let has_stake = !self.game.aided && context.profile().tictactoe.has_milestone_ahead(self.game.setup);
        match action {
            Action::Cell(at) => self.click(at, context),
            Action::Aid(aid) if has_stake => self.asking = Some(aid),
            Action::Aid(Aid::Undo) | Action::ConfirmAid(Aid::Undo) => self.change(context, Progress::undo),
            Action::Aid(Aid::Coach) | Action::ConfirmAid(Aid::Coach) => {
                self.change(context, Progress::toggle_coach)
            }
            Action::Close => (self.asking, self.prize) = (None, Prize::default()),
            Action::Step(step) => {
                self.shown_moves = self.shown_moves.saturating_add_signed(step as isize);
                (self.board, self.stroke) = (self.game.board_after(self.shown_moves), Timer::default());
            }
            Action::Rematch => {
                let (setup, seed) = (self.game.setup, context.edit().take_seed());
                self.change(context, |progress| progress.start(setup, seed));
            }
            Action::Go(route) => context.go(route),
        }
    }

    fn back(&mut self, context: &mut Context) {
        context.go(Route::TicTacToeSetup);
    }

    fn tick(&mut self, context: &mut Context) {
        context.animate(&mut self.stroke);
        context.animate(&mut self.shake);
        self.prize.tick(context);
        if let Some(advice) = context.think(&mut self.coaching) {
            self.advice = advice;
        }
        if self.game.computer_to_move() && self.asking.is_none() {
            self.reply = self.reply.or(context.think(&mut self.thinking).flatten());
            let is_pausing = self.pause.advance(context.elapsed);
            if !is_pausing && let Some(at) = self.reply {
                self.place(at, context);
            }
            context.keep_running();
        }
    }

    fn point_at(&mut self, action: Option<Action>) {
        self.pointed = if let Some(Action::Cell(at)) = action { Some(at) } else { None };
    }

    fn describe(&self, action: Action, context: &Context) -> String {
        if let Action::Cell(at) = action { self.cell_words(at, context) } else { String::new() }
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        self.draw_players(context, canvas);
        self.draw_board(context, canvas);
    }

    fn draw_art(&self, rect: Rect, _: &Context, canvas: &mut Canvas) {
        self.prize.draw(canvas, rect);
    }
}
