//! Drawing a game.

use macroquad::math::Rect;

use super::play::{Play, Sheet};
use super::{board, scoreboard};
use crate::logic::gems::Tool;
use crate::scenes::Context;
use crate::text::Text;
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
        let mut words = rect.inset(4.0);
        art::tools::draw(canvas, tool, words.cut_left(30.0).center(), 26.0);
        let (is_ready, name) = (self.game.can_use(tool), Rect { h: 19.0, ..words });
        canvas.text(
            context.language().tool(tool),
            name,
            LABEL.sized(14.0).coloured(if is_ready { INK } else { QUIET }).left(),
        );
        let cost = context.format(Text::ChargeCost, &[&tool.cost()]);
        canvas.text(
            &cost,
            Rect { y: name.bottom(), h: 17.0, ..name },
            NOTE.sized(SMALLEST_TEXT).coloured(if is_ready { ACCENT } else { QUIET }).left(),
        );
    }
}
