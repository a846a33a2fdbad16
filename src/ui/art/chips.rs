//! Fragments, sockets and stats.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::icons::Pen;
use crate::logic::chips::{Cells, Shape, Stat, Stats};
use crate::logic::grid::{Pos, pos};
use crate::logic::workshop::{Owned, Rarity};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, Lattice, around};
use crate::ui::theme::*;

/// Shares of a cell's pitch.
const SEAM: f32 = 0.06;
const CORNER: f32 = 0.17;

/// One joined body over `cells`. No two of its parts overlap, so it can be see-through.
pub fn body(canvas: &mut Canvas, cells: &[Pos], lattice: Lattice, colour: Color) {
    let seam = SEAM * lattice.pitch;
    for &cell in cells {
        let [up, left, right, down] = cell.neighbours().map(|next| cells.contains(&next));
        let core = lattice.rect(cell).inset(seam);
        let radii = [up || left, up || right, down || right, down || left]
            .map(|is_joined| if is_joined { 0.0 } else { CORNER * lattice.pitch });
        canvas.rounded_each(core, radii, colour.into());
        if right {
            canvas.rect(Rect { x: core.right(), w: 2.0 * seam, ..core }, colour);
        }
        if down {
            let is_block = right && cells.contains(&(cell + pos(1, 1)));
            canvas.rect(
                Rect::new(
                    core.x,
                    core.bottom(),
                    core.w + if is_block { 2.0 * seam } else { 0.0 },
                    2.0 * seam,
                ),
                colour,
            );
        }
    }
}

/// With its origin on cell 0,0 of `lattice`.
pub fn fragment(canvas: &mut Canvas, shape: &Shape, lattice: Lattice, colour: Color) {
    let bevel = Vec2::Y * lattice.pitch * 0.03;
    body(canvas, shape.cells(), lattice.moved(bevel), shade(colour, -0.42));
    body(canvas, shape.cells(), lattice.moved(-bevel), colour);
    if lattice.pitch >= 9.0 {
        for &cell in shape.cells() {
            canvas.rounded(
                lattice.moved(-bevel).rect(cell).inset(lattice.pitch * 0.29),
                lattice.pitch * 0.08,
                shade(colour, 0.27),
            );
        }
    }
    canvas.disc(lattice.origin - bevel, (lattice.pitch * 0.09).max(1.3), shade(colour, -0.62));
}

/// An empty board.
pub fn sockets(canvas: &mut Canvas, board: Cells, lattice: Lattice) {
    for cell in board.iter() {
        let is_rim = board.neighbours_of(cell) < 4;
        canvas.rounded(
            lattice.rect(cell).inset(-0.13 * lattice.pitch),
            if is_rim { 0.24 * lattice.pitch } else { 0.0 },
            canvas.palette.well,
        );
    }
    let colour = canvas.palette.socket;
    board.iter().for_each(|cell| socket(canvas, lattice.rect(cell), colour));
}

pub fn socket(canvas: &mut Canvas, rect: Rect, colour: Color) {
    canvas.rounded(rect.inset(SEAM * rect.w), if rect.w < 12.0 { 0.0 } else { CORNER * rect.w }, colour);
}

/// A board's outline as a small picture.
pub fn thumbnail(canvas: &mut Canvas, board: Cells, area: Rect, colour: Color) {
    let lattice = Lattice::fit(board.bounds(), area, area.size().min_element().max(1.0) / 4.0);
    board.iter().for_each(|cell| socket(canvas, lattice.rect(cell), colour));
}

pub fn stat_colour(stat: Stat) -> Color {
    [RED, GREEN, BLUE, YELLOW][stat as usize]
}

/// A fragment with stats takes the colour of its strongest.
pub fn colour_by_stats(stats: Stats) -> Color {
    stats.strongest().map_or(PEARL, stat_colour)
}

pub fn stat_sign(canvas: &mut Canvas, stat: Stat, centre: Vec2, size: f32) {
    let mut pen = Pen::new(canvas, centre, size, stat_colour(stat));
    match stat {
        Stat::Power => pen.fill(&[(0, -9), (10, 8), (-10, 8)]),
        Stat::Stamina => pen.dot((-4, -3), 5.5).dot((4, -3), 5.5).fill(&[(-9, 0), (9, 0), (0, 9)]),
        Stat::Charge => pen.fill(&[(0, 0), (4, -11), (-8, 2), (-1, 2), (-4, 11), (8, -2), (1, -2), (4, -11)]),
        Stat::Luck => pen.dot((0, -5), 4.0).dot((0, 5), 4.0).dot((-5, 0), 4.0).dot((5, 0), 4.0),
    };
}

/// Signs and numbers, strongest first. A plus stands for those that do not fit.
pub fn stat_line(canvas: &mut Canvas, stats: Stats, rect: Rect) {
    const SIGN: f32 = 11.0;
    let style = NOTE.sized(SMALLEST_TEXT).coloured(PEARL).left();
    let carried = stats.ranked().into_iter().filter(|&stat| stats[stat] > 0);
    let mut shown: Vec<(Stat, String)> = carried.map(|stat| (stat, stats[stat].to_string())).collect();
    let width =
        |shown: &[(Stat, String)]| shown.iter().map(|(_, points)| SIGN + style.width(points)).sum::<f32>();
    while width(&shown) > rect.w && shown.pop().is_some() {
        if let Some((_, points)) = shown.last_mut() {
            points.push('+');
        }
    }
    let gap = ((rect.w - width(&shown)) / shown.len().max(1) as f32).min(4.0);
    let mut x = rect.center().x - (width(&shown) + gap * (shown.len() as f32 - 1.0)) / 2.0;
    for (stat, points) in &shown {
        stat_sign(canvas, *stat, vec2(x + SIGN / 2.0 - 0.5, rect.center().y), SIGN - 1.0);
        canvas.text(points, Rect { x: x + SIGN, ..rect }, style);
        x += SIGN + style.width(points) + gap;
    }
}

/// A fragment as it is shown on a card.
#[derive(Clone, Copy)]
pub struct Card {
    pub shape: Shape,
    pub colour: Color,
    pub stats: Stats,
    pub copies: u32,
    pub rarity: Option<Rarity>,
}

impl Card {
    /// A fragment with no stats, at `index` in its stock.
    pub fn plain(shape: Shape, index: usize) -> Card {
        Card { shape, colour: Card::colour_at(index), stats: Stats::default(), copies: 1, rarity: None }
    }

    pub fn owned(&Owned { shape, rarity, stats }: &Owned) -> Card {
        Card { shape, colour: colour_by_stats(stats), stats, copies: 1, rarity: Some(rarity) }
    }

    pub fn colour_at(index: usize) -> Color {
        [BLUE, ORANGE, PURPLE, GREEN, RED, YELLOW, PEARL][index % 7]
    }

    pub fn lattice(&self, rect: Rect) -> Lattice {
        let caption = if self.stats.total() > 0 { 15.0 } else { 0.0 };
        let area = Rect { h: rect.h - caption, ..rect }.inset(0.1 * rect.size().min_element());
        Lattice::fit(self.shape.bounds(), area, (area.size().min_element() / 3.0).max(1.0))
    }

    /// With no copies left, only its outline shows.
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        if self.copies == 0 {
            return body(canvas, self.shape.cells(), self.lattice(rect), canvas.palette.panel);
        }
        fragment(canvas, &self.shape, self.lattice(rect), self.colour);
        stat_line(canvas, self.stats, Rect::new(rect.x + 2.0, rect.bottom() - 20.0, rect.w - 4.0, 17.0));
        if self.copies > 1 {
            let text = format!("×{}", self.copies);
            let width = LABEL.sized(SMALLEST_TEXT).width(&text) + 8.0;
            let badge = around(vec2(rect.right() - 4.0 - width / 2.0, rect.y + 12.0), width, 17.0);
            canvas.rounded(badge, 8.0, canvas.palette.socket);
            canvas.text(&text, badge, LABEL.sized(SMALLEST_TEXT));
        }
        for pip in 0..self.rarity.map_or(0, |rarity| rarity as usize) {
            canvas.star(rect.point() + vec2(9.0, 10.0 + 10.0 * pip as f32), 5.5, 4, 0.45, ACCENT);
        }
    }
}
