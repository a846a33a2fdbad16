//! The analysis board. The player moves for both sides or sets up stones, while the engine shows its best moves.

use std::cell::RefCell;
use std::rc::Rc;

use macroquad::math::Rect;

use super::board_view::{BoardView, GOOD};
use super::layout::Layout;
use super::{mark_name, rule_in_words};
use crate::logic::clamp::Clamped;
use crate::logic::commands::AnalysisBoard;
use crate::logic::grid::Pos;
use crate::logic::search::Search;
use crate::logic::tictactoe::analysis::{Command, Refusal};
use crate::logic::tictactoe::study::{CANDIDATES, Candidate, ROUNDS, Study, study_position};
use crate::logic::tictactoe::{Game, Mark, Outcome, Transcript};
use crate::scenes::{Action, AnyMessage, Context, Dialog, Input, Page, Route, Scene, SceneMessage};
use crate::text::{Text, Words};
use crate::ui::art::Icon;
use crate::ui::art::stones::{self, coordinate};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, Lattice, around};
use crate::ui::theme::*;
use crate::ui::view::View;

/// The candidates are lettered, because numbers on the board mean the order of moves.
const LETTERS: [&str; CANDIDATES] = ["A", "B", "C"];
/// The width of a candidate's letter and value, and the width that each move of its line may take.
const VALUE_WIDTH: f32 = 104.0;
const MOVE_WIDTH: f32 = 36.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Message {
    Step(i32),
    /// Makes taps set up stones of this colour, or with `None` play moves.
    SetUp(Option<Mark>),
    Pass,
    Clear,
}

impl SceneMessage for Message {}

#[derive(Clone, Copy, Debug, PartialEq)]
struct ConfirmClear;

impl SceneMessage for ConfirmClear {}

pub struct Analysing {
    board_view: BoardView,
    /// The colour of the stones that taps set up, or `None` if taps play moves.
    setting_up: Option<Mark>,
    study: Rc<RefCell<Study>>,
    studying: Option<Search<()>>,
}

/// Opens the analysis board on the position after `count` moves of `game`.
pub fn analyse(game: Transcript, count: usize, context: &mut Context) {
    context.player.send(AnalysisBoard, Command::Open(game, count)).ok();
    context.stack.open(Route::Analysis);
}

/// The engine cannot judge 3x3, where the coach knows every result. A game that counts gets no help until it ends.
pub fn can_analyse(game: &Game) -> bool {
    !game.board().is_small() && (game.is_practice || game.ending().is_some())
}

fn value_in_words(candidate: &Candidate, words: Words) -> String {
    match candidate.score.moves_to_win() {
        Some(moves) if candidate.score.is_win() => words.format(Text::WinIn, &[&moves]),
        Some(moves) => words.format(Text::LossIn, &[&moves]),
        None => format!("{}%", candidate.score.percent()),
    }
}

impl Analysing {
    /// Builds the scene from the analysis in the profile. This is repeated after every change.
    pub fn new(setting_up: Option<Mark>, context: &Context) -> Analysing {
        let analysis = &context.profile().tictactoe.analysis;
        let board = analysis.board();
        let study = Rc::new(RefCell::new(Study::default()));
        let studying = Search::new({
            let (board, study) = (board.clone(), study.clone());
            async move |meter| study_position(meter, &board, &study).await
        });
        let board_view = BoardView::new(board, analysis.moves[..analysis.shown].last().copied());
        Analysing { board_view, setting_up, study, studying: Some(studying) }
    }

    fn layout(&self, context: &Context) -> Layout {
        Layout::new(context.viewport, self.board_view.board.bounds(), context.controls.zoom)
    }

    fn send(&mut self, command: Command, context: &mut Context) {
        let plays_a_move = matches!(command, Command::Play(_));
        match context.player.send(AnalysisBoard, command) {
            Err(Refusal::CellTaken) => self.board_view.refuse(Text::CellTaken, context),
            Err(Refusal::GameOver) => self.board_view.refuse(Text::GameIsOver, context),
            Err(Refusal::MakesALine) => self.board_view.refuse(Text::SetUpMakesALine, context),
            Ok(_) => {
                *self = Analysing::new(self.setting_up, context);
                if plays_a_move {
                    self.board_view.animate_last_stone(context);
                }
            }
        }
    }

    fn status(&self, words: Words) -> String {
        let board = &self.board_view.board;
        match board.outcome() {
            Some(Outcome::Won(winner, _)) => words.format(Text::Wins, &[&mark_name(winner, board, words)]),
            Some(Outcome::Drawn) => words.get(Text::Drawn).into(),
            None if self.board_view.aim.is_some() => words.get(Text::TapAgain).into(),
            None => words.format(Text::ToMove, &[&mark_name(board.to_move(), board, words)]),
        }
    }

    /// Adds a row for each candidate, with its value and as much of its line as fits.
    fn add_candidates(&self, page: &mut Page, panel: Rect, words: Words) {
        page.panels.push(panel);
        let inside = panel.resized(panel.w - 24.0, panel.h - 8.0);
        let height = inside.h / CANDIDATES as f32;
        for (index, candidate) in self.study.borrow().candidates.iter().enumerate() {
            let mut row = Rect { y: inside.y + index as f32 * height, h: height, ..inside };
            let value = format!("{}  {}", LETTERS[index], value_in_words(candidate, words));
            page.label(&value, row.cut_left(VALUE_WIDTH), LABEL.sized(15.0).left());
            let moves = candidate.line.iter().take((row.w / MOVE_WIDTH) as usize);
            let line =
                moves.map(|&at| coordinate(at, self.board_view.board.bounds())).collect::<Vec<_>>().join(" ");
            // A screen reader hears the values once, when they have stopped changing.
            if self.studying.is_none() {
                page.status += &format!("\n{value}: {line}");
            }
            page.label(line, row, BODY.sized(15.0).left());
        }
    }

    fn add_buttons(&self, page: &mut Page, layout: &mut Layout, context: &Context) {
        let words = context.words;
        let analysis = &context.profile().tictactoe.analysis;
        let earlier = words.button(Message::Step(-1), Text::EarlierMove).icon_only(Icon::Left).key('[');
        let later = words.button(Message::Step(1), Text::LaterMove).icon_only(Icon::Right).key(']');
        let has_later = analysis.shown < analysis.moves.len();
        page.add(
            earlier
                .enabled(analysis.shown > 0)
                .repeatable()
                .at(layout.status.cut_left(MIN_TARGET_SIZE).square()),
        );
        page.add(later.enabled(has_later).repeatable().at(layout.status.cut_right(MIN_TARGET_SIZE).square()));
        let mode = |mark, label, key| {
            words.button(Message::SetUp(mark), label).key(key).chosen(self.setting_up == mark)
        };
        let toolbar = vec![
            mode(None, Text::PlayMoves, 'p'),
            mode(Some(Mark::X), Text::Black, 'b'),
            mode(Some(Mark::O), Text::White, 'w'),
            words.button(Message::Pass, Text::Pass).key('s'),
            words
                .button(Action::show(ConfirmClear), Text::Clear)
                .key('c')
                .enabled(self.board_view.board.marks() > 0),
        ];
        page.row(toolbar, layout.toolbar);
    }

    /// Letters the candidates. If the player points at one, its line is drawn instead, in faint stones.
    fn draw_candidates(&self, lattice: Lattice, context: &Context, canvas: &mut Canvas) {
        let candidates = &self.study.borrow().candidates;
        let pointed = self.board_view.aim.or(context.controls.pointed_cell());
        let label = |text: &str, at: Pos, ink, canvas: &mut Canvas| {
            let style = LABEL.sized((0.45 * lattice.pitch).clamped(SMALLEST_TEXT, 22.0)).coloured(ink);
            canvas.text(text, around(lattice.centre(at), 40.0, 28.0), style);
        };
        if let Some(candidate) = candidates.iter().find(|candidate| Some(candidate.line[0]) == pointed) {
            let mut mark = self.board_view.board.to_move();
            for (number, &at) in (1..).zip(&candidate.line) {
                canvas.within(View::faded(0.75), |canvas| {
                    stones::draw(canvas, mark, lattice.centre(at), lattice.pitch)
                });
                label(&number.to_string(), at, if mark == Mark::X { WHITE } else { SHADOW }, canvas);
                mark = mark.other();
            }
            return;
        }
        for (candidate, letter) in candidates.iter().zip(LETTERS) {
            canvas.disc(lattice.centre(candidate.line[0]), (0.46 * lattice.pitch).min(26.0), GOOD);
            label(letter, candidate.line[0], WHITE, canvas);
        }
        if self.setting_up.is_none() {
            self.board_view.draw_ghost(lattice, context, canvas);
        }
    }
}

impl Scene for Analysing {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let mut layout = self.layout(context);
        let subtitle = match self.studying {
            Some(_) => words.format(Text::SearchRound, &[&(self.study.borrow().rounds_done + 1), &ROUNDS]),
            None => rule_in_words(self.board_view.board.rules(), words),
        };
        let mut page = Page::new(words.get(Text::Analysis), subtitle);
        page.header = layout.header;
        page.help = words.get(Text::AnalysisHelp);
        self.board_view.add_to(&mut page, layout.framed);
        self.add_buttons(&mut page, &mut layout, context);
        page.status(self.status(words), layout.status, HEADING);
        self.add_candidates(&mut page, layout.players, words);
        if let Some(at) = context.controls.pointed_cell() {
            page.cell_in_words = self.board_view.cell_words(at, None, words);
        }
        page
    }

    fn dialog(&self, _: &AnyMessage, context: &Context) -> Option<Dialog> {
        let words = context.words;
        Some(words.question(Text::ClearBoardQuestion, "", words.button(Message::Clear, Text::Clear)))
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        match (input, input.message()) {
            (Input::Chosen(&Action::Cell(at)), _) => {
                if !self.board_view.tap_only_selects(at, self.layout(context).framed, context) {
                    self.send(
                        self.setting_up.map_or(Command::Play(at), |mark| Command::Place(at, mark)),
                        context,
                    );
                }
            }
            (_, Some(Message::Step(step))) => self.send(Command::Step(step), context),
            (_, Some(Message::SetUp(mark))) => self.setting_up = mark,
            (_, Some(Message::Pass)) => self.send(Command::Pass, context),
            (_, Some(Message::Clear)) => self.send(Command::Clear, context),
            _ => return false,
        }
        true
    }

    fn tick(&mut self, context: &mut Context) {
        context.thinking.advance(&mut self.studying);
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let framed = self.layout(context).framed;
        canvas.within(framed.view(), |canvas| {
            let lattice = self.board_view.draw(framed, &[], context, canvas);
            self.draw_candidates(lattice, context, canvas);
        });
    }
}
