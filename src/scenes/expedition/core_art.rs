//! Drawing relics, and the core with them on it.

use macroquad::math::{Rect, Vec2};

use crate::logic::chips::Enamel;
use crate::logic::expedition::Relic;
use crate::logic::expedition::{Core, Layout, Mask, Piece, Site};
use crate::logic::grid::Pos;
use crate::ui::art::chips::{self, Card};
use crate::ui::art::frame;
use crate::ui::art::signs::Sign;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, Lattice, around};
use crate::ui::theme::*;
use crate::ui::view::View;

pub fn card_of(piece: Piece) -> Card {
    let colour = piece.relic.colour.0;
    Card {
        colour: PIECES[usize::from(colour)],
        enamel: Some(Enamel(colour)),
        sign: Sign::of_relic(piece.relic),
        ..Card::plain(piece.shape, 0)
    }
}

/// Where the core lies when it fills `rect`, frame and all.
pub fn lattice_in(core: &Core, rect: Rect) -> Lattice {
    let bounds = core.sockets.bounds();
    Lattice::fit(bounds, rect.inset(frame::width(Lattice::fit(bounds, rect, 90.0).pitch)), 90.0)
}

pub fn draw(core: &Core, lattice: Lattice, canvas: &mut Canvas) {
    chips::sockets(canvas, core.sockets, lattice);
    for placement in core.placed() {
        let piece = core.pieces[placement.entry];
        let card = card_of(Piece { shape: piece.shape.turned(placement.orientation), ..piece });
        card.draw_fragment(canvas, lattice.at(placement.at));
    }
}

pub fn middle_of(cells: Mask, lattice: Lattice) -> Vec2 {
    cells.cells().map(|cell| lattice.centre(cell)).sum::<Vec2>() / cells.count().max(1) as f32
}

/// `brightness` is from 0 to 1.
pub fn light(cells: Mask, brightness: f32, lattice: Lattice, canvas: &mut Canvas) {
    let list: Vec<Pos> = cells.cells().collect();
    canvas.within(View::LIGHT, |canvas| chips::body(canvas, &list, lattice, faded(WHITE, 0.16 * brightness)));
    let width = (0.05 * lattice.pitch).max(1.5);
    frame::rim(canvas, list.into_iter().collect(), lattice, 0.0..width, faded(WHITE, brightness));
}

/// On each relic whose place matters: how many times it counts, and what its neighbours add.
pub fn draw_counts(layout: &Layout, lattice: Lattice, canvas: &mut Canvas) {
    for (slot, laid) in layout.laid.iter().enumerate() {
        let sited = laid.relic.rules.iter().find(|rule| rule.site != Site::Anywhere);
        // A relic that does something anywhere would look broken with a zero on it.
        let works_anywhere = laid.relic.rules.iter().any(|rule| rule.site == Site::Anywhere);
        let count =
            sited.map(|rule| layout.count(slot, rule.site)).filter(|&count| count > 0 || !works_anywhere);
        let is_raised = laid.relic.rules.iter().any(|rule| rule.effect.can_be_boosted());
        let boost = Some(layout.boost(slot, Mask::NONE)).filter(|&boost| boost > 0 && is_raised);
        let parts = [count.map(|count| format!("×{count}")), boost.map(|boost| format!("+{boost}%"))];
        let text = parts.into_iter().flatten().collect::<Vec<_>>().join(" ");
        let Some(cell) = laid.cells.cells().last().filter(|_| !text.is_empty()) else { continue };
        let style = LABEL.sized((0.26 * lattice.pitch).clamp(SMALLEST_TEXT, 18.0).floor());
        let badge = around(
            lattice.centre(cell) + Vec2::Y * 0.36 * lattice.pitch,
            style.width(&text) + 10.0,
            1.3 * style.size,
        );
        canvas.rounded(badge, badge.h / 2.0, SHADOW);
        canvas.text(&text, badge, style.coloured(if count == Some(0) { QUIET } else { ACCENT }));
    }
}

/// Marks the sockets on which `relic` counts for more.
pub fn draw_paying_sockets(relic: &Relic, layout: &Layout, lattice: Lattice, canvas: &mut Canvas) {
    let pitch = lattice.pitch;
    for at in relic.rules.iter().flat_map(|rule| layout.paying_sockets(rule.site).cells()) {
        let rect = lattice.rect(at).inset(0.06 * pitch);
        let star = rect.point() + 0.17 * pitch;
        canvas.outline(rect, 0.12 * pitch, (0.04 * pitch).max(2.0), ACCENT);
        canvas.award_star(star, 0.11 * pitch, true);
    }
}
