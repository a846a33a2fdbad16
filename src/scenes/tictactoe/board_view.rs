//! A board on screen, with its marks, its aiming and its animations. Games, reviews and problems all use one.

use macroquad::color::Color;
use macroquad::math::Vec2;

use crate::logic::clamp::Clamped;
use crate::logic::grid::{Pos, pos};
use crate::logic::tictactoe::{Band, Board, Mark, Outcome};
use crate::scenes::{Action, Context, Page};
use crate::text::{Text, Words};
use crate::ui::art::{chips, marks, stones};
use crate::ui::canvas::Canvas;
use crate::ui::clock::Span;
use crate::ui::easing::{ease_in_out, hump, phase, shake};
use crate::ui::geometry::{Area, Lattice, around};
use crate::ui::place::Place;
use crate::ui::sound::Sound;
use crate::ui::target::cell;
use crate::ui::theme::*;
use crate::ui::view::View;
use crate::ui::zoom::Framed;

/// A green and a red that are darker than the theme's, so that they show on the wooden board.
pub const GOOD: Color = Color::from_hex(0x0e7a48);
pub const BAD: Color = Color::from_hex(0xd92b3a);
const THREAT: Color = Color::from_hex(0xe2674a);

/// On cells smaller than this, a finger needs two taps to move: one to aim and one to confirm.
const ONE_TAP_PITCH: f32 = 40.0;

pub struct BoardView {
    pub board: Board,
    pub last: Option<Pos>,
    /// Where the first of two taps has aimed.
    pub aim: Option<Pos>,
    /// The threats that are highlighted under the stones.
    pub bands: Vec<Band>,
    /// The animation of the last mark being made.
    landing: Span,
    /// The animation of the winning line, which follows `landing`.
    winning_line: Span,
    /// The board shakes when a move is refused.
    shake: Span,
}

impl BoardView {
    pub fn new(board: Board, last: Option<Pos>) -> BoardView {
        BoardView {
            board,
            last,
            aim: None,
            bands: Vec::new(),
            landing: Span::default(),
            winning_line: Span::default(),
            shake: Span::default(),
        }
    }

    /// Shows the last mark being made.
    pub fn animate_last_stone(&mut self, context: &mut Context) {
        context.feedback.play(if self.board.is_small() { Sound::Stroke } else { Sound::Stone });
        self.landing = context.clock.start_decorative(0.3);
        if self.board.outcome().is_some() && !context.clock.has_reduced_motion {
            self.winning_line = context.clock.after(self.landing, 1.6);
        }
    }

    /// Shakes the board, and tells the player why their move was refused.
    pub fn refuse(&mut self, reason: Text, context: &mut Context) {
        self.shake = context.clock.start_decorative(0.3);
        context.feedback.play(Sound::Refuse);
        context.toast(context.words.get(reason));
    }

    /// Where cells are small, a finger's first tap on a free cell only selects it, and a second tap plays there.
    /// If this is such a first tap, stores the cell in `aim` and returns true.
    pub fn tap_only_selects(&mut self, at: Pos, framed: Framed, context: &Context) -> bool {
        let is_by_finger = context.controls.uses_touch && !context.controls.uses_keys;
        let needs_aim = is_by_finger && (self.aim.is_some() || framed.lattice.pitch < ONE_TAP_PITCH);
        if !needs_aim || !self.board.is_legal(at) || self.aim == Some(at) {
            return false;
        }
        self.aim = Some(at);
        true
    }

    pub fn add_to(&self, page: &mut Page, framed: Framed) {
        page.place = Place::MOSS;
        page.board = Some(framed);
        for at in self.board.bounds().cells() {
            page.add(cell(Action::Cell(at), framed.lattice.rect(at)));
        }
        page.start = Some(Action::Cell(self.board.middle()));
    }

    /// Describes a cell for a screen reader. If the cell is empty, `if_free` is said in place of "free".
    pub fn cell_words(&self, at: Pos, if_free: Option<Text>, words: Words) -> String {
        let content = match self.board.at(at) {
            None => words.get(if_free.unwrap_or(Text::CellFree)).into(),
            Some(mark) if self.board.is_small() => format!("{mark:?}"),
            Some(Mark::X) => words.get(Text::BlackStone).into(),
            Some(Mark::O) => words.get(Text::WhiteStone).into(),
        };
        if self.board.is_small() {
            return words.cell(at, &content);
        }
        words.format(Text::NamedValue, &[&stones::coordinate(at, self.board.bounds()), &content])
    }

    /// Draws the board. The marks on the cells in `numbered` are labelled 1, 2, 3 and so on. Returns where the
    /// cells were drawn, including any shake, so that the caller can draw on top of them.
    pub fn draw(&self, framed: Framed, numbered: &[Pos], context: &Context, canvas: &mut Canvas) -> Lattice {
        let clock = &context.clock;
        let lattice = framed.lattice.moved(Vec2::X * 5.0 * shake(clock.progress(self.shake)));
        let bounds = self.board.bounds();
        if self.board.is_small() {
            chips::sockets(canvas, bounds.cells().collect(), lattice);
        } else {
            stones::board(canvas, bounds, lattice);
        }
        self.draw_crosshairs(lattice, canvas);
        for &[from, to] in &self.bands {
            // A band is wider than the stones, which would hide it. It is opaque, so that two that overlap look
            // like one.
            let width = lattice.pitch * if self.board.is_small() { 0.2 } else { 1.12 };
            canvas.line(lattice.centre(from), lattice.centre(to), width, THREAT);
        }
        if let Some(Outcome::Won(_, ends)) = self.board.outcome() {
            let strike = clock.progress(self.winning_line);
            // Light cannot be seen on bright wood, so the board dims while the line is struck.
            let dimness = 0.6 * (3.0 * hump(strike)).min(1.0);
            canvas.rounded(lattice.span(bounds), 0.1 * lattice.pitch, faded(SHADOW, dimness));
            draw_winning_line(ends, lattice, phase(strike, 0.0, 0.4), self.board.is_small(), canvas);
        }
        for at in bounds.cells() {
            if let Some(mark) = self.board.at(at) {
                let drawn = if self.last == Some(at) { clock.progress(self.landing) } else { 1.0 };
                self.draw_mark(mark, at, lattice, drawn, canvas);
            }
        }
        self.ring_last_move(numbered, lattice, canvas);
        for (number, &at) in (1..).zip(numbered) {
            self.draw_number(number, at, lattice, canvas);
        }
        lattice
    }

    fn ring_last_move(&self, numbered: &[Pos], lattice: Lattice, canvas: &mut Canvas) {
        match self.last {
            Some(at) if self.board.is_small() => {
                let rect = lattice.rect(at).inset(0.04 * lattice.pitch);
                canvas.outline(rect, 0.14 * lattice.pitch, 2.0, faded(INK, 0.5));
            }
            Some(at) if numbered.contains(&at) => {
                canvas.ring(lattice.centre(at), 0.5 * lattice.pitch, 2.5, FIRE)
            }
            Some(at) => canvas.ring(lattice.centre(at), 0.17 * lattice.pitch, 0.08 * lattice.pitch, FIRE),
            None => {}
        }
    }

    /// Draws a faint mark where the player is about to put one.
    pub fn draw_ghost(&self, lattice: Lattice, context: &Context, canvas: &mut Canvas) {
        let pointed = context.controls.pointed_cell();
        if let Some(at) = self.aim.or(pointed).filter(|&at| self.board.is_legal(at)) {
            let opacity = if self.board.is_small() { 0.15 } else { 0.5 };
            canvas.within(View::faded(opacity), |canvas| {
                self.draw_mark(self.board.to_move(), at, lattice, 1.0, canvas)
            });
        }
    }

    fn draw_number(&self, number: u32, at: Pos, lattice: Lattice, canvas: &mut Canvas) {
        let pitch = lattice.pitch;
        let style = LABEL.sized((0.4 * pitch).clamped(SMALLEST_TEXT, 20.0));
        let text = number.to_string();
        if self.board.is_small() {
            canvas.text(&text, around(lattice.centre(at) - 0.36 * pitch, 24.0, 24.0), style.coloured(QUIET));
        } else if style.width(&text) < pitch {
            let ink = if self.board.at(at) == Some(Mark::X) { INK } else { SHADOW };
            canvas.text(&text, around(lattice.centre(at), 2.0 * pitch, 24.0), style.coloured(ink));
        }
    }

    /// Draws one mark. `drawn` runs from 0 to 1 as the pen writes the mark, or as the stone falls.
    fn draw_mark(&self, mark: Mark, at: Pos, lattice: Lattice, drawn: f32, canvas: &mut Canvas) {
        let centre = lattice.centre(at);
        if self.board.is_small() {
            let colour = marks::colour_of(mark);
            canvas.glow(centre, 0.55 * lattice.pitch, faded(colour, 0.3 * drawn));
            marks::draw(canvas, mark, centre, 1.1 * lattice.pitch, drawn, colour);
            marks::draw_core(canvas, mark, centre, 1.1 * lattice.pitch, drawn, shade(colour, 0.6));
        } else {
            let height = 1.0 - phase(drawn, 0.0, 0.35);
            let view = View::scaled(1.0 + 0.5 * height, centre).with_opacity(1.0 - height);
            canvas.within(view, |canvas| stones::draw(canvas, mark, centre, lattice.pitch));
        }
    }

    /// Draws lines along the row and the column that the first of two taps has aimed at.
    fn draw_crosshairs(&self, lattice: Lattice, canvas: &mut Canvas) {
        let Some(aim) = self.aim else { return };
        let last = self.board.size() - 1;
        for [from, to] in [[pos(0, aim.y), pos(last, aim.y)], [pos(aim.x, 0), pos(aim.x, last)]] {
            canvas.line(lattice.centre(from), lattice.centre(to), 2.5, shade(RED, -0.35));
        }
        canvas.ring(lattice.centre(aim), 0.55 * lattice.pitch, 2.5, shade(RED, -0.35));
    }
}

/// Draws a star on the best move.
pub fn draw_star(at: Pos, lattice: Lattice, canvas: &mut Canvas) {
    let centre = lattice.centre(at);
    let radius = (0.44 * lattice.pitch).min(36.0);
    canvas.disc(centre, radius, mix(GREEN, WHITE, 0.45));
    canvas.ring(centre, radius, 0.14 * radius, GOOD);
    canvas.star(centre, 0.7 * radius, 5, 0.45, GOOD);
}

/// Rings a move that was wrong, with `sign` on a badge.
pub fn draw_fault(sign: &str, at: Pos, lattice: Lattice, canvas: &mut Canvas) {
    let centre = lattice.centre(at);
    canvas.ring(centre, 0.5 * lattice.pitch, (0.08 * lattice.pitch).min(4.0), BAD);
    // On small cells the badge would hide a stone.
    if lattice.pitch < 30.0 {
        return;
    }
    let badge = centre + Vec2::new(1.0, -1.0) * (0.36 * lattice.pitch + 7.0);
    canvas.disc(badge, 11.0, BAD);
    canvas.text(sign, around(badge, 24.0, 20.0), LABEL.sized(SMALLEST_TEXT).coloured(WHITE));
}

/// Draws a light that runs under the winning marks from one end to the other. Each mark flares as it passes.
fn draw_winning_line(ends: [Pos; 2], lattice: Lattice, progress: f32, is_small: bool, canvas: &mut Canvas) {
    if progress == 0.0 {
        return;
    }
    let pitch = lattice.pitch;
    let [from, to] = ends.map(|end| lattice.centre(end));
    let overhang = (to - from).normalize_or_zero() * if is_small { 0.35 * pitch } else { 0.0 };
    let tip = (from - overhang).lerp(to + overhang, ease_in_out(phase(progress, 0.0, 0.7)));
    // Stones would hide a thin line, so under stones the line is a band of gold that is wider than they are.
    let width = pitch * if is_small { 0.07 } else { 1.0 };
    for (share, colour) in [(1.34, shade(FIRE, -0.5)), (1.22, GILT[1]), (1.04, GILT[0])] {
        canvas.line(from - overhang, tip, share * width, colour);
    }
    let way = ends[1] - ends[0];
    let steps = way.x.abs().max(way.y.abs());
    for step in 0..=steps {
        let along = step as f32 / steps as f32;
        let lit = phase(progress, 0.6 * along, 0.6 * along + 0.4);
        let radius = pitch.min(120.0) * (1.0 + 0.8 * hump(lit));
        canvas.glow(from.lerp(to, along), radius, faded(FIRE, 0.5 * lit + 0.5 * hump(lit)));
    }
}
