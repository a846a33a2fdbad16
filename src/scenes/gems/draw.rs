//! Drawing a game.

use macroquad::math::{Rect, vec2};

use super::play::{Play, Sheet};
use super::{board, scoreboard};
use crate::logic::gems::Tool;
use crate::scenes::Context;
use crate::ui::art::{self};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::theme::*;

impl Play {
    pub(super) fn draw_game(&self, context: &Context, canvas: &mut Canvas) {
        let layout = self.layout(context);
        let lattice = layout.board;
        scoreboard::draw(canvas, layout.scoreboard, self.mode, &self.game, &self.shown, context);
        board::draw_ground(canvas, &self.shown.board, lattice);
        if self.sheet == Some(Sheet::Paused) {
            return;
        }
        for at in self.pointed.into_iter().flat_map(|at| self.aimed_cells(at)) {
            canvas.rounded(
                lattice.rect(at).inset(1.0),
                0.16 * lattice.pitch,
                faded(INK, if self.tool.is_some() { 0.28 } else { 0.12 }),
            );
        }
        if let Some(at) = self.selected {
            canvas.rounded(lattice.rect(at), 0.2 * lattice.pitch, faded(ACCENT, 0.4));
        }
        board::draw_gems(canvas, &self.shown, lattice);
        let hinted = self
            .hint
            .filter(|_| self.shown.is_idle())
            .map(|swap| lattice.rect(swap.from).combine_with(lattice.rect(swap.to)));
        for rect in hinted.into_iter().chain(self.selected.map(|at| lattice.rect(at))) {
            canvas.outline(rect, 0.2 * lattice.pitch, (0.05 * lattice.pitch).max(2.5), ACCENT);
        }
    }

    pub(super) fn draw_tool(&self, tool: Tool, rect: Rect, context: &Context, canvas: &mut Canvas) {
        let words = Rect::new(rect.x + 30.0, rect.y + 4.0, rect.w - 34.0, 19.0);
        art::tools::draw(canvas, tool, vec2(rect.x + 15.0, rect.center().y), 22.0);
        let (ink, accent) = if self.game.can_use(tool) { (INK, ACCENT) } else { (QUIET, QUIET) };
        let small = NOTE.sized(SMALLEST_TEXT);
        canvas.text(context.language().tool(tool), words, LABEL.sized(14.0).coloured(ink).left());
        canvas.text(&tool.cost().to_string(), words, small.coloured(accent).right());
        canvas.text(
            context.language().tool_use(tool),
            Rect { y: words.bottom(), w: words.w + 3.0, h: 17.0, ..words },
            small.left(),
        );
    }

    /// Points to where the arrow keys would send the selected gem.
    pub(super) fn draw_arrows(&self, context: &Context, canvas: &mut Canvas) {
        let (Some(at), lattice) = (self.selected.filter(|_| context.uses_keys), self.layout(context).board)
        else {
            return;
        };
        for next in at.neighbours().into_iter().filter(|&next| self.game.board().at(next).is_loose()) {
            let out = lattice.centre(next) - lattice.centre(at);
            for (size, colour) in [(0.27, WELL), (0.17, ACCENT)] {
                let base = lattice.centre(at) + out * (0.64 - 0.4 * size);
                canvas
                    .polygon([base + out * size, base + out.perp() * size, base - out.perp() * size], colour);
            }
        }
    }
}
