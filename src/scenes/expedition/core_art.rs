//! Draws relics, and the core with them on it.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};

use crate::logic::chips::Shape;
use crate::logic::clamp::Clamped;
use crate::logic::expedition::{Core, Design, Effect, Kit, Laid, Link, Mask, Per, Piece, Relic};
use crate::logic::grid::{Bounds, Pos};
use crate::text::{Text, Words};
use crate::ui::art::chips::{self, Card};
use crate::ui::art::{Icon, frame};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, Lattice, around};
use crate::ui::theme::*;
use crate::ui::view::View;

pub fn colour_of(relic: &Relic) -> Color {
    PIECES[usize::from(relic.colour.0)]
}

pub fn card_of(piece: Piece) -> Card {
    Card { colour: colour_of(piece.relic), relic: Some(piece.relic.id), ..Card::plain(piece.shape, 0) }
}

/// The card of a piece, turned as it lies on the core.
pub fn card_of_laid(laid: Laid) -> Card {
    let shape = Shape::new(&laid.cells.cells().collect::<Vec<_>>(), Some(laid.pip)).unwrap_or(Shape::DOT);
    card_of(Piece::new(laid.relic, shape))
}

/// Where a core lies when it fills `rect`, frame and all.
pub fn lattice_in(sockets: Mask, rect: Rect) -> Lattice {
    let bounds = Bounds::around(sockets.cells());
    Lattice::fit(bounds, rect.inset(frame::width(Lattice::fit(bounds, rect, 90.0).pitch)), 90.0)
}

pub fn draw(kit: &Kit, lattice: Lattice, canvas: &mut Canvas) {
    chips::sockets(canvas, kit.sockets.cells().collect(), lattice);
    for &laid in &kit.laid {
        card_of_laid(laid).draw_fragment(canvas, lattice.at(laid.pip));
    }
}

/// Draws a design's empty core, as large as fits in `rect`.
pub fn draw_design(design: &Design, rect: Rect, canvas: &mut Canvas) {
    chips::sockets(canvas, design.sockets, lattice_in(Mask::of(design.sockets.iter()), rect));
}

/// Lights up some cells of the core. `brightness` runs from 0 to 1.
pub fn light(cells: Mask, brightness: f32, lattice: Lattice, canvas: &mut Canvas) {
    if brightness <= 0.0 {
        return;
    }
    let list: Vec<Pos> = cells.cells().collect();
    canvas.within(View::LIGHT, |canvas| chips::body(canvas, &list, lattice, faded(WHITE, 0.16 * brightness)));
    let width = (0.05 * lattice.pitch).max(1.5);
    frame::rim(canvas, list.into_iter().collect(), lattice, 0.0..width, faded(WHITE, brightness));
}

/// Draws a plus on each of `cells`, to show where something can be added.
pub fn draw_pluses(cells: Mask, lattice: Lattice, canvas: &mut Canvas) {
    for at in cells.cells() {
        let rect = lattice.rect(at).inset(0.2 * lattice.pitch);
        chips::tile(canvas, rect, faded(SHADOW, 0.7).into());
        Icon::Plus.draw(canvas, rect.center(), 0.3 * lattice.pitch, INK);
    }
}

/// The slots of the charms that change the striker in `slot`, or of the strikers that the charm there changes.
pub fn partners(kit: &Kit, slot: usize) -> Vec<usize> {
    let mut partners = Vec::new();
    for striker in &kit.strikers {
        for link in striker.links.iter().filter(|link| link.slot != striker.slot) {
            if striker.slot == slot {
                partners.push(link.slot);
            } else if link.slot == slot {
                partners.push(striker.slot);
            }
        }
    }
    partners.dedup();
    partners
}

/// Draws a badge on the seam between each charm and each striker that it changes.
pub fn draw_links(kit: &Kit, lattice: Lattice, canvas: &mut Canvas) {
    let style = LABEL.sized((0.28 * lattice.pitch).clamped(SMALLEST_TEXT, 18.0).floor()).coloured(ACCENT);
    for striker in &kit.strikers {
        // A charm with two rules gets one badge, for the first of them.
        let first_links = striker.links.chunk_by(|a, b| a.slot == b.slot).map(|links| links[0]);
        for link in first_links.filter(|link| link.slot != striker.slot) {
            let Some(centre) = seam(kit.laid[striker.slot].cells, kit.laid[link.slot].cells, lattice) else {
                continue;
            };
            let text = badge_text(link);
            let height = 1.45 * style.size;
            let badge = around(centre, (style.width(&text) + 8.0).max(height), height);
            canvas.rounded(badge.inset(-1.5), height, ACCENT);
            canvas.rounded(badge, height, SHADOW);
            canvas.text(&text, badge, style);
        }
    }
}

/// What a screen reader says for a cell of the core.
pub fn cell_in_words(core: &Core, at: Pos, words: Words) -> String {
    let name = core.entry_on(at).map(|entry| words.name(core.pieces[entry].relic.name));
    words.cell(at, name.unwrap_or(words.get(Text::CellFree)))
}

/// The middle of the first side that two pieces share.
fn seam(first: Mask, second: Mask, lattice: Lattice) -> Option<Vec2> {
    let cell = (first & second.around()).cells().next()?;
    let other = cell.neighbours().into_iter().find(|&next| second.contains(next))?;
    Some(lattice.centre(cell).midpoint(lattice.centre(other)))
}

fn badge_text(link: Link) -> String {
    match link.effect {
        Effect::Multiply(factor, _) => format!("×{factor}"),
        Effect::Damage(amount, Per::Side) | Effect::Shield(amount, Per::Side) => {
            format!("+{}", amount * link.sides)
        }
        Effect::Discount(amount) => format!("-{amount}"),
        _ => "+".into(),
    }
}
