//! The board of a five-in-a-row problem, for every screen that shows one.
//!
//! [`ProblemView`] passes the player's moves to the rules, runs the searches that the attempt is waiting for, and
//! shows the attempt as the profile has it. Only the rules decide whether a move is right.

use macroquad::math::Rect;

use super::board_view::{BoardView, draw_fault, draw_star};
use super::layout::Layout;
use super::mark_name;
use super::playback::Playback;
use crate::logic::commands::{ProblemCommand, ProblemKey};
use crate::logic::grid::Pos;
use crate::logic::search::Search;
use crate::logic::tictactoe::attempt::{Attempt, Command, Event, Refusal, Ruling, Status};
use crate::logic::tictactoe::{Mark, Problem, Task, right_move};
use crate::scenes::spotlight;
use crate::scenes::{Action, Context, Input, Page, SceneMessage, Target};
use crate::text::{Text, Words};
use crate::ui::art::{Icon, stones};
use crate::ui::canvas::Canvas;
use crate::ui::clock::Span;
use crate::ui::geometry::Area;
use crate::ui::sound::Sound;
use crate::ui::theme::*;
use crate::ui::zoom::Zoom;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Message {
    Undo,
    Hint,
}

impl SceneMessage for Message {}

/// The reply waits this many seconds, because an instant answer would look like part of the player's move.
const REPLY_PAUSE: f32 = 0.4;
/// The stone that shows the player's colour is centred in this many pixels at the left of the task's panel.
const BADGE_WIDTH: f32 = 64.0;
/// The task's text starts this many pixels into the panel, which is where that stone's disc ends.
const TASK_INDENT: f32 = 52.0;

/// Every field except `key` and `problem` follows from the attempt, and is rebuilt whenever that changes.
pub struct ProblemView {
    key: ProblemKey,
    problem: Problem,
    /// A copy of the attempt in the profile.
    attempt: Attempt,
    board_view: BoardView,
    judging: Option<Search<Ruling>>,
    /// The search's answer, which is held back until `pause` is over.
    ruling: Option<Ruling>,
    pause: Span,
    hinting: Option<Search<Option<Pos>>>,
    hint: Option<Pos>,
    /// The line of play that shows why the last move was wrong.
    refutation: Option<Playback>,
}

impl ProblemView {
    /// Opens the problem and its attempt. Returns `None` if the player cannot play that problem.
    pub fn open(key: ProblemKey, context: &mut Context) -> Option<ProblemView> {
        context.player.send(key, ProblemCommand::Open).ok()?;
        ProblemView::of_attempt(key, context)
    }

    fn of_attempt(key: ProblemKey, context: &mut Context) -> Option<ProblemView> {
        let problem = key.problem(context.profile())?;
        let attempt = key.attempt(context.profile())?.clone();
        let board = attempt.board(&problem)?;
        let judging = attempt.judging_search(&problem);
        let hinting = if attempt.status == Status::Hinted {
            let board = board.clone();
            Some(Search::new(async move |meter| right_move(meter, &board).await))
        } else {
            None
        };
        Some(ProblemView {
            key,
            pause: if judging.is_some() { context.clock.start(REPLY_PAUSE) } else { Span::default() },
            judging,
            ruling: None,
            hinting,
            hint: None,
            refutation: attempt.refutation().map(|line| Playback::new(board.clone(), line, context)),
            board_view: BoardView::new(board, attempt.all_moves(&problem).last().copied()),
            problem,
            attempt,
        })
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// Sends a command to the rules. Returns the resulting event, or `None` if the command was refused.
    fn send(&mut self, command: Command, context: &mut Context) -> Option<Event> {
        let event = match context.player.send(self.key, ProblemCommand::Play(command)) {
            Ok(events) => *events.first()?,
            Err(refusal) => {
                self.board_view.refuse(self.reason_for(refusal), context);
                return None;
            }
        };
        *self = ProblemView::of_attempt(self.key, context)?;
        let framed = self.layout(context).framed;
        match event {
            Event::Moved => self.board_view.animate_last_stone(context),
            Event::Answered(reply) => {
                context.controls.zoom = framed.zoom_to_show([reply]);
                self.board_view.animate_last_stone(context);
            }
            Event::Refuted => {
                context.controls.zoom = framed.zoom_to_show(self.attempt.refutation().unwrap_or_default());
                context.feedback.play(Sound::Refuse);
            }
            Event::Solved => {
                context.controls.zoom = Zoom::default();
                context.celebrate(self.layout(context).framed.lattice.span(self.board_view.board.bounds()));
            }
            Event::Hinted | Event::TakenBack | Event::OpenedOrLeft => {}
        }
        Some(event)
    }

    fn reason_for(&self, refusal: Refusal) -> Text {
        match refusal {
            Refusal::CellTaken => Text::CellTaken,
            Refusal::NothingToUndo => Text::NothingToUndo,
            Refusal::AlreadyHinted => Text::PlayTheStar,
            Refusal::NotYourMove if self.refutation.is_some() => Text::TakeItBackFirst,
            Refusal::NotYourMove | Refusal::StaleRuling if !self.attempt.is_solved() => Text::NotYourMove,
            Refusal::NotYourMove | Refusal::StaleRuling | Refusal::NoProblem => Text::GameIsOver,
        }
    }

    /// Returns whether `input` was used.
    pub fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        match (input, input.message()) {
            (Input::Chosen(&Action::Cell(at)), _) => {
                let framed = self.layout(context).framed;
                let only_selects =
                    self.attempt.is_players_move() && self.board_view.tap_only_selects(at, framed, context);
                if !only_selects {
                    self.send(Command::Move(at), context);
                }
            }
            (_, Some(Message::Undo)) => {
                self.send(Command::Undo, context);
            }
            (_, Some(Message::Hint)) => {
                self.send(Command::Hint, context);
            }
            (Input::Left, _) => {
                context.player.send(self.key, ProblemCommand::Leave).ok();
            }
            _ => return false,
        }
        true
    }

    /// Runs the frame's searches. Returns the ruling's event, in the frame in which a move is judged.
    pub fn tick(&mut self, context: &mut Context) -> Option<Event> {
        if let Some(hint) = context.thinking.advance(&mut self.hinting) {
            context.controls.zoom = self.layout(context).framed.zoom_to_show(hint);
            self.hint = hint;
        }
        if let Some(refutation) = &mut self.refutation {
            refutation.tick(&mut self.board_view, context);
        }
        if let Some(ruling) = context.thinking.advance(&mut self.judging) {
            self.ruling = Some(ruling);
        }
        if !context.clock.is_over(self.pause) {
            return None;
        }
        let ruling = self.ruling.take()?;
        self.send(Command::Judge(ruling), context)
    }

    fn layout(&self, context: &Context) -> Layout {
        Layout::new(context.viewport, self.board_view.board.bounds(), context.controls.zoom)
    }

    /// Where a dialog can sit and leave the board in view.
    pub fn dialog_rect(&self, context: &Context) -> Rect {
        let layout = self.layout(context);
        if context.viewport.is_landscape() { layout.status } else { spotlight::dialog_rect(context.viewport) }
    }

    /// The mark that the player plays in this problem.
    fn players_mark(&self) -> Mark {
        Mark::after(self.problem.moves.len())
    }

    fn task_in_words(&self, words: Words) -> String {
        let player = mark_name(self.players_mark(), &self.board_view.board, words);
        match self.problem.task {
            Task::Win(moves) => words.format(Text::ToWinIn, &[&player, &moves]),
            Task::Defend => words.format(Text::ToDefend, &[&player]),
        }
    }

    fn status(&self, words: Words) -> String {
        let other = mark_name(self.players_mark().other(), &self.board_view.board, words);
        let earns_a_star = self.attempt.slips == 0 && matches!(self.key, ProblemKey::Course(_));
        let text = match self.attempt.status {
            Status::ToMove | Status::Hinted if self.board_view.aim.is_some() => Text::TapAgain,
            Status::Hinted if self.hint.is_some() => Text::PlayTheStar,
            Status::Hinted | Status::Unjudged => Text::Checking,
            Status::ToMove if !self.attempt.moves.is_empty() => Text::StillWinning,
            Status::ToMove if self.problem.task == Task::Defend => Text::OneMoveHolds,
            Status::ToMove => Text::KeepThreatening,
            Status::Lost(_) => Text::ThatLoses,
            Status::Parried(_) => Text::ThatIsParried,
            Status::Solved if earns_a_star => Text::SolvedCleanly,
            Status::Solved => Text::Solved,
        };
        words.format(text, &[&other])
    }

    pub fn undo_button(&self, context: &Context) -> Target {
        let words = context.words;
        if self.refutation.is_some() {
            words.button(Message::Undo, Text::TryAgain).icon(Icon::Undo).key('u').primary(true)
        } else {
            words.undo_button(Message::Undo, self.attempt.can_undo())
        }
    }

    pub fn hint_button(&self, context: &Context) -> Target {
        let button = context.words.button(Message::Hint, Text::Hint).icon(Icon::Hint).key('h');
        button.enabled(self.attempt.status == Status::ToMove)
    }

    pub fn lay_out(&self, page: &mut Page, toolbar: Vec<Target>, context: &Context) {
        let words = context.words;
        let mut layout = self.layout(context);
        page.header = layout.header;
        page.help = words.get(Text::ProblemsHelp);
        self.board_view.add_to(page, layout.framed);
        page.row(toolbar, layout.toolbar);
        page.panels.push(layout.players);
        layout.players.cut_left(TASK_INDENT);
        page.label(self.task_in_words(words), layout.players.inset(6.0), HEADING.left());
        let colour = match self.attempt.status {
            Status::Solved => ACCENT,
            Status::Lost(_) | Status::Parried(_) => mix(RED, INK, 0.3),
            _ => INK,
        };
        page.status(self.status(words), layout.status, LABEL.sized(18.0).coloured(colour));
        let cell_words = |at| {
            let remark = if self.hint == Some(at) { Some(Text::Suggested) } else { None };
            self.board_view.cell_words(at, remark, words)
        };
        // A screen reader hears the hint or the last move, then the task, and then the status.
        let announcement = self.hint.or(self.board_view.last).map(cell_words).unwrap_or_default();
        page.status = format!("{announcement}\n{}\n{}", self.task_in_words(words), page.status);
        if let Some(at) = context.controls.pointed_cell() {
            page.cell_in_words = cell_words(at);
        }
    }

    /// Draws the board, and a stone of the player's colour beside the task.
    pub fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let mut layout = self.layout(context);
        let badge = layout.players.cut_left(BADGE_WIDTH).center();
        canvas.disc(badge, 20.0, BRASS);
        stones::draw(canvas, self.players_mark(), badge, 37.0);
        self.draw_board(context, canvas);
    }

    pub fn draw_board(&self, context: &Context, canvas: &mut Canvas) {
        let framed = self.layout(context).framed;
        let numbered = self.refutation.as_ref().map_or(&self.attempt.moves[..], Playback::shown);
        canvas.within(framed.view(), |canvas| {
            let lattice = self.board_view.draw(framed, numbered, context, canvas);
            if self.refutation.is_some()
                && let Some(&wrong) = self.attempt.moves.last()
            {
                draw_fault("?", wrong, lattice, canvas);
            }
            if let Some(at) = self.hint {
                draw_star(at, lattice, canvas);
            }
            if self.attempt.is_players_move() {
                self.board_view.draw_ghost(lattice, context, canvas);
            }
        });
    }
}
