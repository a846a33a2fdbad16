//! A hint's reason, on the board.

use macroquad::color::Color;
use macroquad::math::vec2;

use crate::logic::chips::reason::{Flaw, Look, Step};
use crate::logic::chips::{Cells, Clue, Detail, Edge, Placement, Refusal, Verdict, Why};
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
        if let Some(spot) = self.hint.spot() {
            return self.draw_ghost(spot, ACCENT, board, canvas);
        }
        if let Some(mistake) = self.hint.mistake() {
            for &wrong in &mistake.wrong {
                self.draw_rim(wrong, RED, board, canvas);
            }
            let (forced, crossed) = match &mistake.why {
                Why::Flawed { forced, flaw } => (forced, flaw.sockets()),
                Why::Hopeless { forced, socket } => (forced, Cells::from_iter([*socket])),
                Why::NoFilling | Why::ShortOfBest(_) | Why::ShortTogether(_) => return,
            };
            forced.iter().for_each(|&placement| self.draw_ghost(placement, faded(INK, 0.0), board, canvas));
            return draw_crosses(crossed, board, canvas);
        }
        let Some(Verdict::Reasoned(step)) =
            self.hint.verdict.as_ref().filter(|_| self.hint.detail >= Detail::Look)
        else {
            return;
        };
        if self.hint.detail == Detail::Why {
            self.draw_reason(step, board, context, canvas);
        }
        if let Look::Socket(socket) = step.look {
            canvas.glow(board.centre(socket), 0.7 * board.pitch, faded(INK, 0.4));
            canvas.outline(
                board.rect(socket).inset(0.03 * board.pitch),
                0.15 * board.pitch,
                stroke(board),
                INK,
            );
        }
    }

    /// One of the ways that fail, and what it would spoil. If none fails, the clues that leave only one way.
    fn draw_reason(&self, step: &Step, board: Lattice, context: &Context, canvas: &mut Canvas) {
        let Some((wrong, flaw)) = self.hint.way_on_show() else {
            return self
                .clues_at_work(step.look, context)
                .into_iter()
                .for_each(|clue| clues::draw_lit(canvas, clue, board, ACCENT));
        };
        self.draw_ghost(wrong, RED, board, canvas);
        draw_crosses(flaw.sockets(), board, canvas);
        if let Flaw::Parted { left, taken } = flaw {
            match Edge::between(left, taken) {
                Some(edge) => clues::draw_lit(canvas, Clue::Bond(edge), board, BLUE),
                None => {
                    canvas.line(board.centre(left), board.centre(taken), stroke(board), shade(BLUE, 0.45))
                }
            }
            canvas.ring(board.centre(taken), 0.3 * board.pitch, stroke(board), shade(BLUE, 0.45));
        }
    }

    /// Those that forbid a placement for which there would be room.
    fn clues_at_work(&self, look: Look, context: &Context) -> Vec<Clue> {
        let position = self.position(context);
        let (entries, sockets): (_, Vec<Pos>) = match look {
            Look::Socket(socket) => (0..self.level.stock.len(), vec![socket]),
            Look::Entry(entry) => (entry..entry + 1, position.free().iter().collect()),
        };
        let mut found = Vec::new();
        for entry in entries.filter(|_| !self.level.clues.is_empty()) {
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
            canvas.ring(board.centre(placement.at), 0.16 * board.pitch, stroke(board), card.colour);
        });
        self.draw_rim(placement, rim, board, canvas);
    }

    fn draw_rim(&self, placement: Placement, colour: Color, board: Lattice, canvas: &mut Canvas) {
        frame::rim(canvas, self.level.cells(placement).collect(), board, 0.0..stroke(board), colour);
    }
}

fn stroke(board: Lattice) -> f32 {
    (0.05 * board.pitch).max(2.0)
}

fn draw_crosses(sockets: Cells, board: Lattice, canvas: &mut Canvas) {
    for centre in sockets.iter().map(|socket| board.centre(socket)) {
        for (width, colour) in [(2.6, SHADOW), (1.4, RED)] {
            for arm in [vec2(0.2, 0.2), vec2(-0.2, 0.2)].map(|arm| arm * board.pitch) {
                canvas.line(centre - arm, centre + arm, width * stroke(board), colour);
            }
        }
    }
}
