//! Solving one five-in-a-row problem.

use macroquad::math::Rect;

use super::course::problem_name;
use super::layout::Layout;
use super::mark_name;
use super::table::{Table, draw_fault, draw_star};
use super::variation::Variation;
use crate::logic::commands::TicTacToe;
use crate::logic::grid::Pos;
use crate::logic::search::Search;
use crate::logic::tictactoe::{
    Board, COURSE, Command, Judgement, Mark, Problem, Rules, Task, judge_move, right_move,
};
use crate::scenes::spotlight;
use crate::scenes::{Action, Context, Input, Page, Route, Scene, Target};
use crate::text::{Text, Words};
use crate::ui::art::{Icon, stones};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::sound::Sound;
use crate::ui::theme::*;
use crate::ui::timeline::Span;
use crate::ui::zoom::Zoom;

/// An instant answer would look like part of the player's own move.
const REPLY_PAUSE: f32 = 0.4;

enum State {
    ToMove,
    /// With the judgement, once it is in.
    Judging(Option<Judgement>),
    /// The last move was wrong, and this shows why.
    Refuted {
        line: Variation,
        is_lost: bool,
    },
    Solved,
}

pub struct Solving {
    number: u32,
    is_recorded: bool,
    problem: Problem,
    /// Those of both sides since the start.
    moves: Vec<Pos>,
    table: Table,
    state: State,
    /// Wrong moves and hints.
    slips: u32,
    hint: Option<Pos>,
    judging: Option<Search<Judgement>>,
    hinting: Option<Search<Option<Pos>>>,
    pause: Span,
}

impl Solving {
    pub fn new(number: u32, context: &Context) -> Option<Solving> {
        Solving::of(number, true).filter(|_| number <= context.profile().tictactoe.next_further())
    }

    /// For a scene that keeps its own record. A move that was left unjudged is judged now.
    pub fn resume(number: u32, mut moves: Vec<Pos>, context: &mut Context) -> Option<Solving> {
        let mut solving = Solving::of(number, false)?;
        let unjudged = if moves.len() % 2 == 1 { moves.pop() } else { None };
        solving.moves = moves;
        solving.show_moves();
        unjudged.into_iter().for_each(|at| solving.try_move(at, context));
        Some(solving)
    }

    pub fn moves(&self) -> &[Pos] {
        &self.moves
    }

    pub fn slips(&self) -> u32 {
        self.slips
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.state, State::Solved)
    }

    pub fn is_refuted(&self) -> bool {
        matches!(self.state, State::Refuted { .. })
    }

    fn of(number: u32, is_recorded: bool) -> Option<Solving> {
        let problem = Problem::numbered(number)?;
        Some(Solving {
            number,
            is_recorded,
            table: Table::new(problem.board(), problem.moves.last().copied()),
            problem,
            moves: Vec::new(),
            state: State::ToMove,
            slips: 0,
            hint: None,
            judging: None,
            hinting: None,
            pause: Span::default(),
        })
    }

    fn layout(&self, context: &Context) -> Layout {
        Layout::new(context.viewport, self.table.board.bounds(), context.controls.zoom)
    }

    /// For a dialog that leaves the board in view.
    pub fn dialog_seat(&self, context: &Context) -> Rect {
        let layout = self.layout(context);
        if context.viewport.is_landscape() { layout.status } else { spotlight::seat(context.viewport) }
    }

    fn solver(&self) -> Mark {
        Mark::after(self.problem.moves.len())
    }

    fn takes_move(&self) -> bool {
        matches!(self.state, State::ToMove)
    }

    /// Shows the position after `moves`, and drops any search of another.
    fn show_moves(&mut self) {
        let all = [&self.problem.moves[..], &self.moves].concat();
        let board = Board::from_moves(Rules::FIVE, &all).unwrap_or_else(|| self.problem.board());
        self.table = Table::new(board, all.last().copied());
        self.state = State::ToMove;
        self.hint = None;
        self.judging = None;
        self.hinting = None;
    }

    fn put(&mut self, at: Pos, context: &mut Context) {
        self.moves.push(at);
        self.show_moves();
        self.table.land(context);
    }

    fn try_move(&mut self, at: Pos, context: &mut Context) {
        self.put(at, context);
        let task = self.problem.task;
        let board = self.table.board.clone();
        self.judging = Some(Search::new(async move |meter| judge_move(meter, task, &board).await));
        self.state = State::Judging(None);
        self.pause = context.clock.start(REPLY_PAUSE);
    }

    fn carry_out(&mut self, judgement: Judgement, context: &mut Context) {
        let (moves, is_lost) = match judgement {
            Judgement::Solved => return self.finish(context),
            Judgement::Answered(reply) => {
                context.controls.zoom = self.layout(context).framed.showing([reply]);
                return self.put(reply, context);
            }
            Judgement::Loses(line) => (line, true),
            Judgement::Parried(reply) => (vec![reply], false),
        };
        self.slips += 1;
        context.feedback.play(Sound::Refuse);
        context.controls.zoom = self.layout(context).framed.showing(moves.iter().copied());
        self.state =
            State::Refuted { line: Variation::new(self.table.board.clone(), moves, context), is_lost };
    }

    fn finish(&mut self, context: &mut Context) {
        self.state = State::Solved;
        if self.is_recorded {
            context
                .player
                .send(TicTacToe, Command::Solve { problem: self.number, is_clean: self.slips == 0 })
                .ok();
        }
        context.controls.zoom = Zoom::default();
        context.controls.next_focus = Some(self.next(context));
        context.celebrate(self.layout(context).framed.lattice.span(self.table.board.bounds()));
    }

    fn ask_for_hint(&mut self) {
        self.slips += 1;
        let board = self.table.board.clone();
        self.hinting = Some(Search::new(async move |meter| right_move(meter, &board).await));
    }

    fn next(&self, context: &Context) -> Action {
        let number = if self.number < COURSE - 1 {
            self.number + 1
        } else {
            context.profile().tictactoe.next_further()
        };
        Action::Switch(Route::Problem(number))
    }

    fn task_in_words(&self, words: Words) -> String {
        let solver = mark_name(self.solver(), &self.table.board, words);
        match self.problem.task {
            Task::Win(moves) => words.format(Text::ToWinIn, &[&solver, &moves]),
            Task::Defend => words.format(Text::ToDefend, &[&solver]),
        }
    }

    fn status(&self, words: Words) -> String {
        let other = mark_name(self.solver().other(), &self.table.board, words);
        let text = match self.state {
            State::ToMove if self.table.aim.is_some() => Text::TapAgain,
            State::ToMove if self.hint.is_some() => Text::PlayTheStar,
            State::ToMove if !self.moves.is_empty() => Text::StillWinning,
            State::ToMove if self.problem.task == Task::Defend => Text::OneMoveHolds,
            State::ToMove => Text::KeepThreatening,
            State::Judging(_) => Text::Checking,
            State::Refuted { is_lost: true, .. } => Text::ThatLoses,
            State::Refuted { .. } => Text::ThatIsParried,
            State::Solved if self.slips == 0 && self.is_recorded => Text::SolvedCleanly,
            State::Solved => Text::Solved,
        };
        words.format(text, &[&other])
    }

    pub fn undo_button(&self, context: &Context) -> Target {
        let words = context.words;
        match self.state {
            State::Refuted { .. } => {
                words.button(Action::Undo, Text::TryAgain).icon(Icon::Undo).key('u').primary(true)
            }
            _ => words.undo_button(!self.moves.is_empty()),
        }
    }

    pub fn hint_button(&self, context: &Context) -> Target {
        context.words.button(Action::Hint, Text::Hint).icon(Icon::Hint).key('h').enabled(self.takes_move())
    }

    fn toolbar(&self, context: &Context) -> Vec<Target> {
        let words = context.words;
        let next = self.next(context);
        let has_next = next != Action::Switch(Route::Problem(self.number));
        vec![
            self.undo_button(context),
            self.hint_button(context),
            words
                .button(next, Text::Next)
                .icon(Icon::Right)
                .key('n')
                .primary(self.is_solved())
                .enabled(has_next),
        ]
    }

    pub fn draw_board(&self, context: &Context, canvas: &mut Canvas) {
        let layout = self.layout(context);
        canvas.within(layout.framed.view(), |canvas| {
            let refutation =
                if let State::Refuted { line, .. } = &self.state { Some(line.shown()) } else { None };
            let lattice = self.table.draw(layout.framed, refutation.unwrap_or(&self.moves), context, canvas);
            if let Some(&wrong) = self.moves.last().filter(|_| refutation.is_some()) {
                draw_fault("?", wrong, lattice, canvas);
            }
            if let Some(at) = self.hint {
                draw_star(at, lattice, canvas);
            }
            if self.takes_move() {
                self.table.draw_ghost(lattice, context, canvas);
            }
        });
    }

    pub fn lay_out(&self, page: &mut Page, toolbar: Vec<Target>, context: &Context) {
        let words = context.words;
        let mut layout = self.layout(context);
        page.header = layout.header;
        page.help = words.get(Text::ProblemsHelp);
        self.table.add_to(page, layout.framed);
        page.row(toolbar, layout.toolbar);
        page.panels.push(layout.players);
        layout.players.cut_left(52.0);
        page.label(self.task_in_words(words), layout.players.inset(6.0), HEADING.left());
        let colour = match self.state {
            State::Solved => ACCENT,
            State::Refuted { .. } => mix(RED, INK, 0.3),
            _ => INK,
        };
        page.status(self.status(words), layout.status, LABEL.sized(18.0).coloured(colour));
        let cell_words =
            |at| self.table.cell_words(at, (self.hint == Some(at)).then_some(Text::Suggested), words);
        let news = self.hint.or(self.table.last).map(cell_words).unwrap_or_default();
        page.status = format!("{news}\n{}\n{}", self.task_in_words(words), page.status);
        if let Some(at) = context.controls.pointed_cell() {
            page.cell_in_words = cell_words(at);
        }
    }
}

impl Scene for Solving {
    fn page(&self, context: &Context) -> Page {
        let mut page =
            Page::new(context.words.get(Text::FiveInARow), problem_name(self.number, context.words));
        self.lay_out(&mut page, self.toolbar(context), context);
        page
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        match input {
            Input::Chosen(Action::Cell(at)) => {
                if self.table.confirms(at, self.takes_move(), self.layout(context).framed, context) {
                    self.try_move(at, context);
                }
            }
            Input::Chosen(Action::Undo) => {
                // Back to before the player's last move.
                self.moves.truncate(self.moves.len().saturating_sub(1) / 2 * 2);
                self.show_moves();
            }
            Input::Chosen(Action::Hint) if self.hinting.is_none() && self.hint.is_none() => {
                self.ask_for_hint()
            }
            _ => return false,
        }
        true
    }

    fn tick(&mut self, context: &mut Context) {
        if let Some(hint) = context.thinking.advance(&mut self.hinting) {
            context.controls.zoom = self.layout(context).framed.showing(hint);
            self.hint = hint;
        }
        if let Some(judgement) = context.thinking.advance(&mut self.judging) {
            self.state = State::Judging(Some(judgement));
        }
        match &mut self.state {
            State::Judging(judgement) if context.clock.is_over(self.pause) => {
                if let Some(judgement) = judgement.take() {
                    self.carry_out(judgement, context);
                }
            }
            State::Refuted { line, .. } => line.tick(&mut self.table, context),
            _ => {}
        }
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let mut layout = self.layout(context);
        let badge = layout.players.cut_left(64.0).center();
        canvas.disc(badge, 20.0, BRASS);
        stones::draw(canvas, self.solver(), badge, 37.0);
        self.draw_board(context, canvas);
    }
}
