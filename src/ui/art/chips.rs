//! Draws the pieces of Chips: fragments, sockets, stats, and the cards that show a fragment.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::signs::Sign;
use super::{clues, frame, relics};
use crate::logic::chips::{Cells, Enamel, Shape, Stat, Stats};
use crate::logic::grid::{Pos, pos};
use crate::logic::workshop::{Owned, Rarity};
use crate::ui::canvas::{Canvas, Paint};
use crate::ui::geometry::{Area, Lattice, around, vector};
use crate::ui::theme::*;
use crate::ui::view::View;

/// The gap at the edge of a cell, as a share of the pitch.
const SEAM: f32 = 0.04;
/// The radius of a fragment's corners, as a share of the pitch.
const CORNER: f32 = 0.17;
/// Cells smaller than this have no bevels or traces, which would be too small to see.
const FINE_PITCH: f32 = 13.0;

/// Draws `cells` as one flat shape. No two of its parts overlap, so the colour may be translucent.
pub fn body(canvas: &mut Canvas, cells: &[Pos], lattice: Lattice, colour: Color) {
    inset_body(canvas, cells, lattice, 1.5 * SEAM, colour.into());
}

/// Draws each cell shrunk by `inset`, and bridges the gaps to its right and lower neighbours.
fn inset_body(canvas: &mut Canvas, cells: &[Pos], lattice: Lattice, inset: f32, paint: Paint) {
    let seam = inset * lattice.pitch;
    let radius = if lattice.pitch < 9.0 { 0.0 } else { CORNER * lattice.pitch };
    for &cell in cells {
        let [up, left, right, down] = cell.neighbours().map(|next| cells.contains(&next));
        let core = lattice.rect(cell).inset(seam);
        let radii = [up || left, up || right, down || right, down || left]
            .map(|is_joined| if is_joined { 0.0 } else { radius });
        canvas.rounded_each(core, radii, paint);
        if right {
            canvas.rect(Rect { x: core.right(), w: 2.0 * seam, ..core }, paint);
        }
        if down {
            let is_block = right && cells.contains(&(cell + pos(1, 1)));
            let width = core.w + if is_block { 2.0 * seam } else { 0.0 };
            canvas.rect(Rect::new(core.x, core.bottom(), width, 2.0 * seam), paint);
        }
    }
}

/// Draws a fragment as enamel with an inlaid trace. A dot, the pip, marks its origin on cell 0,0 of
/// `lattice`.
pub fn fragment(canvas: &mut Canvas, shape: &Shape, lattice: Lattice, colour: Color) {
    let key = ("fragment", shape.cells(), key_of(colour));
    canvas.cached_on(lattice, key, |canvas, lattice| enamelled(canvas, shape, lattice, colour));
}

fn enamelled(canvas: &mut Canvas, shape: &Shape, lattice: Lattice, colour: Color) {
    let cells = shape.cells();
    let pitch = lattice.pitch;
    let enamel = Paint::downward(lattice.span(shape.bounds()), shade(colour, 0.05), shade(colour, -0.2));
    if pitch >= FINE_PITCH {
        inset_body(canvas, cells, lattice.moved(Vec2::Y * 0.035 * pitch), SEAM, shade(colour, -0.55).into());
        inset_body(canvas, cells, lattice.moved(-Vec2::Y * 0.025 * pitch), SEAM, shade(colour, 0.4).into());
    }
    inset_body(canvas, cells, lattice.moved(-Vec2::Y * 0.008 * pitch), 1.7 * SEAM, enamel);
    if pitch >= FINE_PITCH {
        trace(canvas, cells, lattice, |_| shade(colour, 0.55));
        canvas.disc(lattice.origin, 0.17 * pitch, shade(colour, 0.55));
    }
    canvas.disc(lattice.origin, (0.12 * pitch).max(1.3), shade(colour, -0.72));
}

/// Draws the wire that joins the centres of neighbouring cells.
pub fn trace(canvas: &mut Canvas, cells: &[Pos], lattice: Lattice, colour_at: impl Fn(Pos) -> Color) {
    for &cell in cells {
        let centre = lattice.centre(cell);
        for step in [Pos::RIGHT, Pos::DOWN].into_iter().filter(|&step| cells.contains(&(cell + step))) {
            let side = vector(step).perp() * 0.027 * lattice.pitch;
            let end = |at: Pos| [side, -side].map(|side| (lattice.centre(at) + side, colour_at(at)));
            canvas.shaded_band([end(cell), end(cell + step)]);
        }
        canvas.disc(centre, 0.085 * lattice.pitch, colour_at(cell));
    }
}

/// Draws a fragment that gives off light.
pub fn glowing_fragment(canvas: &mut Canvas, shape: &Shape, lattice: Lattice, colour: Color) {
    let span = lattice.span(shape.bounds());
    canvas.glow(span.center(), 0.5 * span.size().length() + lattice.pitch, faded(colour, 0.6));
    fragment(canvas, shape, lattice, shade(colour, 0.18));
    trace(canvas, shape.cells(), lattice, |_| WHITE);
    canvas.disc(lattice.origin, 0.12 * lattice.pitch, shade(colour, -0.72));
}

/// Draws an empty board in its frame.
pub fn sockets(canvas: &mut Canvas, board: Cells, lattice: Lattice) {
    canvas.cached_on(lattice, ("sockets", board), |canvas, lattice| {
        frame::draw(canvas, board, lattice);
        for cell in board.iter() {
            socket(canvas, lattice.rect(cell), SOCKET);
        }
    });
}

/// Draws one empty cell, shaded to look sunken.
pub fn socket(canvas: &mut Canvas, rect: Rect, colour: Color) {
    tile(canvas, rect, Paint::downward(rect, shade(colour, -0.4), colour));
}

/// Draws one cell, with a seam around it.
pub fn tile(canvas: &mut Canvas, rect: Rect, paint: Paint) {
    let radius = if rect.w < FINE_PITCH { 0.0 } else { 0.14 * rect.w };
    canvas.rounded(rect.inset(SEAM * rect.w), radius, paint);
}

/// Draws a small picture of a board's shape.
pub fn thumbnail(canvas: &mut Canvas, board: Cells, area: Rect, colour: Color) {
    let lattice = Lattice::fit(board.bounds(), area, area.size().min_element().max(1.0) / 4.0);
    for cell in board.iter() {
        socket(canvas, lattice.rect(cell), colour);
    }
}

pub fn stat_colour(stat: Stat) -> Color {
    match stat {
        Stat::Power => RED,
        Stat::Stamina => GREEN,
        Stat::Charge => BLUE,
        Stat::Luck => YELLOW,
    }
}

/// The colour of a fragment with stats, which is the colour of its strongest stat.
pub fn colour_by_stats(stats: Stats) -> Color {
    stats.strongest().map_or(PEARL, stat_colour)
}

pub fn sign_of(stat: Stat) -> Sign {
    match stat {
        Stat::Power => Sign::Wedge,
        Stat::Stamina => Sign::Heart,
        Stat::Charge => Sign::Bolt,
        Stat::Luck => Sign::Clover,
    }
}

/// Draws the symbol of a stat, in the stat's colour.
pub fn stat_sign(canvas: &mut Canvas, stat: Stat, centre: Vec2, size: f32) {
    sign_of(stat).draw(canvas, centre, size, stat_colour(stat));
}

/// Draws each stat's sign and number, strongest first. A plus stands for the stats that do not fit.
pub fn stat_line(canvas: &mut Canvas, stats: Stats, rect: Rect) {
    const SIGN: f32 = 11.0;
    let style = NOTE.sized(SMALLEST_TEXT).coloured(PEARL).left();
    let carried = stats.ranked().into_iter().filter(|&stat| stats[stat] > 0);
    let mut shown: Vec<(Stat, String)> = carried.map(|stat| (stat, stats[stat].to_string())).collect();
    let width =
        |shown: &[(Stat, String)]| shown.iter().map(|(_, points)| SIGN + style.width(points)).sum::<f32>();
    while !shown.is_empty() && width(&shown) > rect.w {
        shown.pop();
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

/// The part of a turn or a flip that a fragment's animation has still to show.
#[derive(Clone, Copy)]
pub struct Twist {
    pub quarter_turns: f32,
    /// The horizontal scale, from -1 for the mirror image to 1 for no flip.
    pub width: f32,
}

impl Twist {
    pub const NONE: Twist = Twist { quarter_turns: 0.0, width: 1.0 };

    /// The twist that remains when the animation is `share` of the way through.
    pub fn eased(self, share: f32) -> Twist {
        Twist {
            quarter_turns: self.quarter_turns * (1.0 - share),
            width: self.width + (1.0 - self.width) * share,
        }
    }

    pub fn about(self, centre: Vec2) -> View {
        View::twisted(vec2(self.width, 1.0), self.quarter_turns / 4.0, centre)
    }
}

/// A fragment as it is shown on a card.
#[derive(Clone, Copy)]
pub struct Card {
    pub shape: Shape,
    pub colour: Color,
    /// The colour that the rules give the fragment, if any.
    pub enamel: Option<Enamel>,
    /// The relic's id, if the fragment is a relic.
    pub relic: Option<&'static str>,
    pub stats: Stats,
    pub copies: u32,
    pub rarity: Option<Rarity>,
    /// Cells are drawn no larger than for a shape this many cells across, so that all the cards of a stock
    /// share one scale.
    pub cells_across: f32,
}

impl Card {
    /// A fragment with no stats, at `index` in its stock.
    pub fn plain(shape: Shape, index: usize) -> Card {
        Card {
            shape,
            colour: Card::colour_at(index),
            enamel: None,
            relic: None,
            stats: Stats::default(),
            copies: 1,
            rarity: None,
            cells_across: 3.0,
        }
    }

    pub fn owned(&Owned { shape, rarity, stats }: &Owned) -> Card {
        Card { colour: colour_by_stats(stats), stats, rarity: Some(rarity), ..Card::plain(shape, 0) }
    }

    pub fn colour_at(index: usize) -> Color {
        [BLUE, ORANGE, PURPLE, GREEN, RED, YELLOW, PEARL][index % 7]
    }

    pub fn lattice(&self, rect: Rect) -> Lattice {
        let caption = if self.stats.total() > 0 { 15.0 } else { 0.0 };
        let area = Rect { h: rect.h - caption, ..rect }.inset(0.06 * rect.size().min_element());
        Lattice::fit(self.shape.bounds(), area, (area.size().min_element() / self.cells_across).max(1.0))
    }

    /// Draws only the fragment, with its pip on cell 0,0. A relic has its picture on the pip.
    pub fn draw_fragment(&self, canvas: &mut Canvas, lattice: Lattice) {
        fragment(canvas, &self.shape, lattice, self.colour);
        if let Some(enamel) = self.enamel {
            canvas.disc(lattice.origin, 0.33 * lattice.pitch, WELL);
            clues::sign(canvas, enamel, lattice.origin, 0.6 * lattice.pitch);
        }
        if let Some(id) = self.relic {
            relics::medal(
                canvas,
                id,
                lattice.origin,
                (0.4 * lattice.pitch).max(6.0),
                shade(self.colour, 0.4),
            );
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        self.draw_twisted(canvas, rect, Twist::NONE);
    }

    /// Draws the card part of the way through a turn or a flip. With no copies left, only a faint silhouette
    /// shows.
    pub fn draw_twisted(&self, canvas: &mut Canvas, rect: Rect, twist: Twist) {
        let lattice = self.lattice(rect);
        if self.copies == 0 {
            body(canvas, self.shape.cells(), lattice, faded(SOCKET, 0.45));
            return;
        }
        let view = twist.about(lattice.span(self.shape.bounds()).center());
        canvas.within(view, |canvas| self.draw_fragment(canvas, lattice));
        stat_line(canvas, self.stats, Rect::new(rect.x + 2.0, rect.bottom() - 20.0, rect.w - 4.0, 17.0));
        if self.copies > 1 {
            self.draw_copies(canvas, rect);
        }
        self.draw_rarity(canvas, rect);
    }

    /// Draws the number of copies on a badge in the top right corner.
    fn draw_copies(&self, canvas: &mut Canvas, rect: Rect) {
        let text = format!("×{}", self.copies);
        let width = LABEL.sized(SMALLEST_TEXT).width(&text) + 8.0;
        let badge = around(vec2(rect.right() - 4.0 - width / 2.0, rect.y + 12.0), width, 17.0);
        canvas.rounded(badge, 8.0, SOCKET);
        canvas.text(&text, badge, LABEL.sized(SMALLEST_TEXT));
    }

    /// Draws the stars that show rarity, in the top left corner.
    fn draw_rarity(&self, canvas: &mut Canvas, rect: Rect) {
        let stars = match self.rarity {
            None | Some(Rarity::Common) => 0,
            Some(Rarity::Fine) => 1,
            Some(Rarity::Superb) => 2,
        };
        for star in 0..stars {
            canvas.star(rect.point() + vec2(9.0, 10.0 + 10.0 * star as f32), 5.5, 4, 0.45, ACCENT);
        }
    }
}
