//! Draws a hint on the board: the placement to make, the mistake to take back, or the reason for a move.

use macroquad::color::Color;
use macroquad::math::vec2;

use crate::logic::chips::reason::{Flaw, Step, Subject};
use crate::logic::chips::{Cells, Clue, Detail, Edge, Mistake, Placement, Refusal, Verdict, Why};
use crate::logic::grid::Pos;
use crate::scenes::Context;
use crate::scenes::bench::Bench;
use crate::ui::art::{chips, clues, frame};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, Lattice};
use crate::ui::theme::*;
use crate::ui::view::View;

impl Bench {
    pub(in crate::scenes::bench) fn draw_hint(&self, board: Lattice, context: &Context, canvas: &mut Canvas) {
        if let Some(placement) = self.hint.revealed_placement() {
            self.draw_ghost(placement, ACCENT, board, canvas);
        } else if let Some(mistake) = self.hint.mistake() {
            self.draw_mistake(mistake, board, canvas);
        } else if self.hint.detail >= Detail::Location
            && let Some(Verdict::Reasoned(step)) = &self.hint.verdict
        {
            if self.hint.detail == Detail::Why {
                self.draw_reason(step, board, context, canvas);
            }
            if let Subject::Socket(socket) = step.subject {
                highlight_socket(socket, board, canvas);
            }
        }
    }

    /// Outlines the wrong fragments, and shows the placements that they force and the sockets where those fail.
    fn draw_mistake(&self, mistake: &Mistake, board: Lattice, canvas: &mut Canvas) {
        for &wrong in &mistake.wrong {
            self.draw_rim(wrong, RED, board, canvas);
        }
        let (forced, crossed) = match &mistake.why {
            Why::Flawed { forced, flaw } => (forced, flaw.sockets()),
            Why::Hopeless { forced, socket } => (forced, Cells::from_iter([*socket])),
            Why::NoFilling | Why::ShortOfBest(_) | Why::ShortTogether(_) => return,
        };
        let no_rim = faded(INK, 0.0);
        for &placement in forced {
            self.draw_ghost(placement, no_rim, board, canvas);
        }
        draw_crosses(crossed, board, canvas);
    }

    /// Draws one of the rejected placements and what it would spoil. If there is none, lights the clues that
    /// leave only one placement.
    fn draw_reason(&self, step: &Step, board: Lattice, context: &Context, canvas: &mut Canvas) {
        let Some((wrong, flaw)) = self.hint.shown_rejected() else {
            for clue in self.blocking_clues(step.subject, context) {
                clues::draw_lit(canvas, clue, board, ACCENT);
            }
            return;
        };
        self.draw_ghost(wrong, RED, board, canvas);
        draw_crosses(flaw.sockets(), board, canvas);
        if let Flaw::SplitsPair { uncovered, taken } = flaw {
            match Edge::between(uncovered, taken) {
                Some(edge) => clues::draw_lit(canvas, Clue::Bond(edge), board, BLUE),
                None => canvas.line(
                    board.centre(uncovered),
                    board.centre(taken),
                    line_width(board),
                    shade(BLUE, 0.45),
                ),
            }
            canvas.ring(board.centre(taken), 0.3 * board.pitch, line_width(board), shade(BLUE, 0.45));
        }
    }

    /// The clues that forbid a placement which would otherwise fit, at the socket or for the entry in `subject`.
    fn blocking_clues(&self, subject: Subject, context: &Context) -> Vec<Clue> {
        if self.level.clues.is_empty() {
            return Vec::new();
        }
        let position = self.position(context);
        let (entries, sockets): (_, Vec<Pos>) = match subject {
            Subject::Socket(socket) => (0..self.level.stock.len(), vec![socket]),
            Subject::Entry(entry) => (entry..entry + 1, position.free().iter().collect()),
        };
        let mut found = Vec::new();
        for entry in entries {
            for orientation in self.level.turns.orientations() {
                let shape = self.shape(entry, orientation);
                for at in
                    sockets.iter().flat_map(|&socket| shape.cells().iter().map(move |&cell| socket - cell))
                {
                    if let Err(Refusal::Clue(clue)) = position.check(Placement { entry, orientation, at })
                        && !found.contains(&clue)
                    {
                        found.push(clue);
                    }
                }
            }
        }
        found
    }

    fn draw_ghost(&self, placement: Placement, rim: Color, board: Lattice, canvas: &mut Canvas) {
        let card = self.card(placement.entry, placement.orientation);
        chips::body(canvas, card.shape.cells(), board.at(placement.at), faded(card.colour, 0.4));
        canvas.within(View::faded(0.8), |canvas| {
            chips::trace(canvas, card.shape.cells(), board.at(placement.at), |_| card.colour);
            canvas.ring(board.centre(placement.at), 0.16 * board.pitch, line_width(board), card.colour);
        });
        self.draw_rim(placement, rim, board, canvas);
    }

    fn draw_rim(&self, placement: Placement, colour: Color, board: Lattice, canvas: &mut Canvas) {
        frame::rim(canvas, self.level.cells(placement).collect(), board, 0.0..line_width(board), colour);
    }
}

fn highlight_socket(socket: Pos, board: Lattice, canvas: &mut Canvas) {
    canvas.glow(board.centre(socket), 0.7 * board.pitch, faded(INK, 0.4));
    let rect = board.rect(socket).inset(0.03 * board.pitch);
    canvas.outline(rect, 0.15 * board.pitch, line_width(board), INK);
}

fn line_width(board: Lattice) -> f32 {
    (0.05 * board.pitch).max(2.0)
}

fn draw_crosses(sockets: Cells, board: Lattice, canvas: &mut Canvas) {
    for centre in sockets.iter().map(|socket| board.centre(socket)) {
        for (width, colour) in [(2.6, SHADOW), (1.4, RED)] {
            for arm in [vec2(0.2, 0.2), vec2(-0.2, 0.2)].map(|arm| arm * board.pitch) {
                canvas.line(centre - arm, centre + arm, width * line_width(board), colour);
            }
        }
    }
}
