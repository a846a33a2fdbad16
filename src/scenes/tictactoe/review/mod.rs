//! The review of a game. The player steps through the moves while the engine judges each in the background.

mod graph;
mod layout;
mod line;
mod page;
mod remark;

use std::cell::RefCell;
use std::rc::Rc;

use super::analysis::analyse;
use super::board_view::{BoardView, draw_fault, draw_star};
use super::kept_game;
use crate::logic::commands::TicTacToe;
use crate::logic::grid::Pos;
use crate::logic::search::Search;
use crate::logic::tictactoe::{Command, EngineCache, Game, Lapse, LineMove, Review, Transcript, review_game};
use crate::scenes::{Action, Context, Input, Page, Route, Scene, SceneMessage};
use crate::ui::canvas::Canvas;
use crate::ui::gesture::{Drag, Gesture};
use crate::ui::input::Key;
use layout::Layout;
use line::{Line, ShownLine};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Message {
    /// Steps this many moves on, or back if it is negative.
    Step(i32),
    /// The graph, which the player drags along to choose a move.
    Graph,
    NextLapse,
    /// Shows a line, or goes back from it to the game.
    ToggleLine(Line),
    TryAgain,
    Analyse,
}

impl SceneMessage for Message {}

pub struct Reviewing {
    game: Game,
    review: Rc<RefCell<Review>>,
    /// How many of the game's moves are on the board.
    shown: usize,
    board_view: BoardView,
    /// Whether the player has chosen a move to look at. Until then, the review follows the worst mistake that it
    /// has found so far.
    has_navigated: bool,
    line: Option<ShownLine>,
    /// The engine and its tables. A search takes it, and hands it back with its answer.
    engine_cache: EngineCache,
    going_over: Option<Search<EngineCache>>,
    finding_line: Option<Search<(EngineCache, Line, Vec<LineMove>)>>,
}

impl Reviewing {
    pub fn new(context: &Context) -> Option<Reviewing> {
        let kept = kept_game(context).filter(|kept| kept.played.can_be_reviewed())?;
        let game = kept.played.clone();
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
        let mut reviewing = Reviewing {
            shown: game.moves.len(),
            board_view: BoardView::new(game.board(), game.moves.last().copied()),
            game,
            review,
            has_navigated: false,
            line: None,
            engine_cache: EngineCache::default(),
            going_over: Some(going_over),
            finding_line: None,
        };
        // A player who comes from a variation sees the move that it replaced.
        if kept.shown_variation.is_some() {
            reviewing.show(kept.shared_moves(kept.shown()) + 1);
            reviewing.has_navigated = true;
        }
        Some(reviewing)
    }

    fn layout(&self, context: &Context) -> Layout {
        Layout::new(context.viewport, self.board_view.board.bounds(), context.controls.zoom)
    }

    /// Shows the position after `count` moves of the game.
    fn show(&mut self, count: usize) {
        self.shown = count.min(self.game.moves.len());
        let last_move = self.game.moves[..self.shown].last().copied();
        self.board_view = BoardView::new(self.game.board_after(self.shown), last_move);
        self.line = None;
        self.finding_line = None;
    }

    /// Highlights the threats of the line's last move, or else those that the mistake on the board was about.
    fn update_bands(&mut self) {
        let review = self.review.borrow();
        let bands = match &self.line {
            Some(line) => line.moves[..line.playback.shown().len()].last().map(|last| &last.threats),
            None => self
                .shown
                .checked_sub(1)
                .and_then(|number| review.mistake(number))
                .map(|mistake| &mistake.bands),
        };
        self.board_view.bands = bands.cloned().unwrap_or_default();
    }

    /// The mistake that the last move on the board made, if it made one.
    fn lapse(&self) -> Option<Lapse> {
        self.review.borrow().lapse(self.shown.checked_sub(1)?)
    }

    /// The move that should have been played instead of the last move on the board.
    fn better_move(&self) -> Option<Pos> {
        self.lapse()?;
        Some(self.review.borrow().best(self.shown - 1)?.cell)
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

    /// Shows the position after the move that was made on `at`, if one was.
    fn go_to_stone(&mut self, at: Pos) {
        if let Some(number) = self.game.moves.iter().position(|&played| played == at) {
            self.show(number + 1);
            self.has_navigated = true;
        }
    }

    /// Returns false if the message does not apply to the position on the board.
    fn handle_message(&mut self, message: Message, context: &mut Context) -> bool {
        match (message, &mut self.line) {
            (Message::Step(step), Some(line)) => line.playback.step(step, &mut self.board_view, context),
            (Message::Step(step), None) => self.show(self.shown.saturating_add_signed(step as isize)),
            (Message::NextLapse, _) => {
                let Some(count) = self.next_lapse() else { return false };
                self.show(count);
            }
            (Message::ToggleLine(kind), Some(line)) if line.kind == kind => self.show(self.shown),
            (Message::ToggleLine(kind), _) => {
                if !self.find_line(kind) {
                    return false;
                }
            }
            (Message::TryAgain, _) => {
                let Some(count) = self.start_of_retry() else { return false };
                context.player.send(TicTacToe, Command::Branch(count)).ok();
                context.stack.switch(Route::TicTacToe);
            }
            (Message::Analyse, _) => {
                let shown = self.shown_moves();
                let count = shown.len();
                let moves = if self.line.is_some() { shown } else { self.game.moves.clone() };
                analyse(Transcript { setup: self.game.setup, moves }, count, context);
            }
            (Message::Graph, _) => return false,
        }
        self.has_navigated = true;
        true
    }

    fn draw_board(&self, context: &Context, canvas: &mut Canvas) {
        let numbered =
            self.line.as_ref().map_or(&self.game.moves[..self.shown], |line| line.playback.shown());
        let lattice = self.board_view.draw(self.layout(context).framed, numbered, context, canvas);
        if self.line.is_none()
            && let Some(lapse) = self.lapse()
            && let Some(at) = self.board_view.last
        {
            if let Some(better) = self.better_move() {
                draw_star(better, lattice, canvas);
            }
            draw_fault(if matches!(lapse, Lapse::Inaccuracy(_)) { "?" } else { "??" }, at, lattice, canvas);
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
            // Coming back from the analysis board keeps the review and its place.
            Input::Returned => kept_game(context).is_some_and(|kept| kept.played == self.game),
            _ => false,
        }
    }

    fn tick(&mut self, context: &mut Context) {
        if let Some((engine_cache, kind, moves)) = context.thinking.advance(&mut self.finding_line) {
            self.engine_cache = engine_cache;
            self.show_line(kind, moves, context);
        }
        if let Some(engine_cache) = context.thinking.advance(&mut self.going_over) {
            self.engine_cache = engine_cache;
        }
        if !self.has_navigated {
            let key_move = self.review.borrow().key_move(&self.game);
            self.show(key_move.map_or(self.shown, |number| number + 1));
        }
        if let Some(line) = &mut self.line {
            line.playback.tick(&mut self.board_view, context);
        }
        self.update_bands();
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
