//! The review of a game. The player steps through the moves while the engine judges each in the background.

mod graph;
mod layout;
mod page;

use std::cell::RefCell;
use std::mem::take;
use std::rc::Rc;

use super::board_view::{BoardView, draw_fault, draw_star};
use super::kept_game;
use super::variation::Variation;
use crate::logic::commands::TicTacToe;
use crate::logic::grid::Pos;
use crate::logic::search::Search;
use crate::logic::tictactoe::{Command, EngineCache, Game, Lapse, Review, review_game};
use crate::scenes::{Action, Context, Input, Page, Route, Scene, SceneMessage};
use crate::ui::canvas::Canvas;
use crate::ui::gesture::{Drag, Gesture};
use crate::ui::input::Key;
use layout::Layout;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Message {
    /// Steps this many moves on, or back if it is negative.
    Step(i32),
    /// The graph, which the player drags along to choose a move.
    Graph,
    NextLapse,
    /// Shows the forced win, or goes back from it to the game.
    ToggleWin,
    TryAgain,
    Rematch,
}

impl SceneMessage for Message {}

pub struct Reviewing {
    game: Game,
    review: Rc<RefCell<Review>>,
    /// How many of the game's moves are on the board.
    shown: usize,
    board_view: BoardView,
    /// Whether the player has chosen a move to look at. If not, the review jumps to the key move once it is
    /// known.
    has_navigated: bool,
    /// A forced win that is on show in place of the game.
    win: Option<Variation>,
    /// The engine and its tables. A search takes it, and hands it back with its answer.
    engine_cache: EngineCache,
    going_over: Option<Search<EngineCache>>,
    finding_win: Option<Search<(EngineCache, Vec<Pos>)>>,
}

impl Reviewing {
    pub fn new(context: &Context) -> Option<Reviewing> {
        let game = kept_game(context).map(|kept| &kept.played).filter(|game| game.can_be_reviewed())?.clone();
        let review = Rc::new(RefCell::new(Review::new(&game)));
        let going_over = Search::new({
            let game = game.clone();
            let review = review.clone();
            async move |meter| {
                let mut engine_cache = EngineCache::default();
                review_game(meter, &mut engine_cache, &game, &review).await;
                engine_cache
            }
        });
        Some(Reviewing {
            shown: game.moves.len(),
            board_view: BoardView::new(game.board(), game.moves.last().copied()),
            game,
            review,
            has_navigated: false,
            win: None,
            engine_cache: EngineCache::default(),
            going_over: Some(going_over),
            finding_win: None,
        })
    }

    fn layout(&self, context: &Context) -> Layout {
        Layout::new(context.viewport, self.board_view.board.bounds(), context.controls.zoom)
    }

    /// Shows the position after `count` moves of the game.
    fn show(&mut self, count: usize) {
        self.shown = count.min(self.game.moves.len());
        let last_move = self.game.moves[..self.shown].last().copied();
        self.board_view = BoardView::new(self.game.board_after(self.shown), last_move);
        self.win = None;
        self.finding_win = None;
    }

    /// The mistake that the last move on the board made, if it made one.
    fn lapse(&self) -> Option<Lapse> {
        self.review.borrow().lapse(self.shown.checked_sub(1)?)
    }

    /// The move that should have been played instead of the last move on the board.
    fn better_move(&self) -> Option<Pos> {
        self.lapse()?;
        let best = self.review.borrow().best(self.shown - 1)?.cell;
        if best == self.game.moves[self.shown - 1] { None } else { Some(best) }
    }

    /// The number of moves after which a forced win can be shown. For a missed win, that is before the miss.
    fn start_of_win(&self) -> Option<usize> {
        let count = if self.lapse() == Some(Lapse::MissedWin) { self.shown - 1 } else { self.shown };
        let best = self.review.borrow().best(count)?;
        if best.score.is_proved() { Some(count) } else { None }
    }

    /// How many moves "Try again" keeps. A mistake is taken back, so that the player can do better.
    fn start_of_retry(&self) -> Option<usize> {
        let count = if self.lapse().is_some() { self.shown - 1 } else { self.shown };
        if count < self.game.moves.len() { Some(count) } else { None }
    }

    /// How many moves to show in order to see the next mistake. After the last mistake comes the first.
    fn next_lapse(&self) -> Option<usize> {
        let mut numbers = (self.shown..self.game.moves.len()).chain(0..self.shown.saturating_sub(1));
        numbers.find(|&number| self.review.borrow().lapse(number).is_some()).map(|number| number + 1)
    }

    /// Starts the search for the moves of the forced win. Returns false if there is no such win to show.
    fn find_win(&mut self) -> bool {
        let Some(count) = self.start_of_win() else { return false };
        let Some(choice) = self.review.borrow().best(count) else { return false };
        let board = self.game.board_after(count);
        let mut engine_cache = take(&mut self.engine_cache);
        self.finding_win = Some(Search::new(async move |meter| {
            let line = match engine_cache.engine(board.rules()) {
                Some(engine) => engine.principal_variation(meter, &board, choice).await,
                None => Vec::new(),
            };
            (engine_cache, line)
        }));
        true
    }

    fn play_on(&self, command: Command, context: &mut Context) {
        context.player.send(TicTacToe, command).ok();
        context.stack.switch(Route::TicTacToe);
    }

    /// Shows the position after the move that was made on `at`, if one was.
    fn go_to_stone(&mut self, at: Pos) {
        if let Some(number) = self.game.moves.iter().position(|&played| played == at) {
            self.show(number + 1);
            self.has_navigated = true;
        }
    }

    /// Returns false if the message does not apply to the position on the board.
    fn handle_message(&mut self, message: Message, context: &mut Context) -> bool {
        match (message, &mut self.win) {
            (Message::Step(step), Some(win)) => win.step(step, &mut self.board_view, context),
            (Message::Step(step), None) => self.show(self.shown.saturating_add_signed(step as isize)),
            (Message::NextLapse, _) => {
                let Some(count) = self.next_lapse() else { return false };
                self.show(count);
            }
            (Message::ToggleWin, Some(_)) => self.show(self.shown),
            (Message::ToggleWin, None) => {
                if !self.find_win() {
                    return false;
                }
            }
            (Message::TryAgain, _) => {
                let Some(count) = self.start_of_retry() else { return false };
                self.play_on(Command::Branch(count), context);
            }
            (Message::Rematch, _) => {
                let seed = context.player.take_seed();
                self.play_on(
                    Command::Start { setup: self.game.setup, seed, day: context.player.today },
                    context,
                );
            }
            (Message::Graph, _) => return false,
        }
        self.has_navigated = true;
        true
    }

    fn draw_board(&self, context: &Context, canvas: &mut Canvas) {
        let numbered = self.win.as_ref().map_or(&self.game.moves[..self.shown], Variation::shown);
        let lattice = self.board_view.draw(self.layout(context).framed, numbered, context, canvas);
        if self.win.is_none()
            && let Some(lapse) = self.lapse()
            && let Some(at) = self.board_view.last
        {
            if let Some(better) = self.better_move() {
                draw_star(better, lattice, canvas);
            }
            draw_fault(if lapse == Lapse::Slip { "?" } else { "??" }, at, lattice, canvas);
        }
    }
}

impl Scene for Reviewing {
    fn page(&self, context: &Context) -> Page {
        self.lay_out(context)
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        // The left and right keys step through the game. Among the other buttons they move the focus instead.
        let is_on_graph =
            matches!(context.controls.pointed_message(), Some(Message::Step(_) | Message::Graph));
        let arrows_step = is_on_graph || !context.controls.uses_keys;
        if let Some(message) = input.message() {
            return self.handle_message(message, context);
        }
        match input {
            Input::Chosen(&Action::Cell(at)) => {
                self.go_to_stone(at);
                true
            }
            Input::Key(Key::Arrow(Pos { x, y: 0 })) if arrows_step => {
                self.handle_message(Message::Step(x), context)
            }
            Input::Drag(_, Gesture::Press { at, .. } | Gesture::Drag(Drag { at, .. })) => {
                self.show(graph::count_at(at.x, self.layout(context).graph, self.game.moves.len()));
                self.has_navigated = true;
                true
            }
            _ => false,
        }
    }

    fn tick(&mut self, context: &mut Context) {
        if let Some((engine_cache, line)) = context.thinking.advance(&mut self.finding_win) {
            self.engine_cache = engine_cache;
            let start = self.game.board_after(self.start_of_win().unwrap_or(self.shown));
            let win = Variation::new(start, line, context);
            self.board_view = win.board_view();
            self.win = Some(win);
        }
        if let Some(engine_cache) = context.thinking.advance(&mut self.going_over) {
            self.engine_cache = engine_cache;
            let key_move = self.review.borrow().key_move(&self.game);
            if !self.has_navigated
                && let Some(number) = key_move
            {
                self.show(number + 1);
            }
        }
        if let Some(win) = &mut self.win {
            win.tick(&mut self.board_view, context);
        }
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let layout = self.layout(context);
        if let Some(row) = layout.players {
            self.draw_players(row, context, canvas);
        }
        graph::draw(&self.review.borrow(), self.game.moves.len(), self.shown, layout.graph, canvas);
        canvas.within(layout.framed.view(), |canvas| self.draw_board(context, canvas));
    }
}
