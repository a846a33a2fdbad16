//! A grid of cards that turns pages when they do not all fit. It never scrolls, so a finger that moves on a
//! card always means to drag that card.

use std::ops::Range;

use macroquad::math::{Rect, Vec2, vec2};

use super::geometry::Area;
use super::theme::{GAP, MIN_TARGET_SIZE};

/// Cards may be this much wider or taller than their given shape, to fill the room.
const STRETCH: f32 = 1.3;
/// A page has at most this many columns, and at most this many rows.
const MAX_CARDS_ACROSS: f32 = 12.0;

#[derive(Clone, Copy)]
pub struct CardSize {
    /// The smallest size that a card may have.
    pub least: Vec2,
    /// The largest factor by which a card may grow from `least`.
    pub growth: f32,
}

pub struct Paged {
    /// The row for turning pages, if there is one.
    pub pager: Option<Rect>,
    pub page: usize,
    pub pages: usize,
    count: usize,
    columns: usize,
    rows: usize,
    grid: Rect,
}

impl Paged {
    pub fn new(mut area: Rect, count: usize, size: CardSize, page: usize, always_pager: bool) -> Paged {
        let capacity = |area: Rect| {
            ((area.size() + GAP) / (size.least + GAP)).floor().clamp(Vec2::ONE, Vec2::splat(MAX_CARDS_ACROSS))
        };
        let all_fit = count as f32 <= capacity(area).x * capacity(area).y;
        let pager = if always_pager || !all_fit { Some(area.cut_bottom(MIN_TARGET_SIZE)) } else { None };
        let max_columns = capacity(area).x as usize;
        let max_rows = capacity(area).y as usize;
        let shown = count.clamp(1, max_columns * max_rows);

        // Of the column counts that fit, choose the one that lets the cards be largest.
        let card_room = |columns: usize| area.part(columns, shown.div_ceil(columns), 0).size();
        let growth = |columns: usize| (card_room(columns) / size.least).min_element().min(size.growth);
        let choices = (1..=max_columns.min(shown)).filter(|&columns| shown.div_ceil(columns) <= max_rows);
        let columns = choices.max_by(|&a, &b| growth(a).total_cmp(&growth(b))).unwrap_or(1);
        let rows = shown.div_ceil(columns);
        // Rows of equal length look better than a full row above a nearly empty one.
        let columns = shown.div_ceil(rows);
        let card = card_room(columns).min(size.least * (growth(columns) * STRETCH).min(size.growth * 1.1));
        let whole = (card + GAP) * vec2(columns as f32, rows as f32) - GAP;
        let pages = count.div_ceil(columns * rows).max(1);
        let grid = Rect { y: area.y, ..area.resized(whole.x, whole.y) };
        Paged { pager, page: page.min(pages - 1), pages, count, columns, rows, grid }
    }

    /// Stretches the cards to cover `area`, as far as they keep a reasonable shape.
    pub fn filling(self, mut area: Rect) -> Paged {
        if let Some(pager) = self.pager {
            area.h = pager.y - GAP - area.y;
        }
        let max_size = self.grid.size() * vec2(2.2, 1.5);
        Paged { grid: area.limited(max_size.x, max_size.y), ..self }
    }

    fn visible(&self) -> Range<usize> {
        let per_page = self.columns * self.rows;
        self.page * per_page..self.count.min((self.page + 1) * per_page)
    }

    pub fn page_of(&self, index: usize) -> usize {
        index / (self.columns * self.rows)
    }

    /// Where the card at `index` lies, if it is on this page.
    pub fn card(&self, index: usize) -> Option<Rect> {
        let visible = self.visible();
        if !visible.contains(&index) {
            return None;
        }
        Some(self.grid.part(self.columns, self.rows, index - visible.start))
    }

    pub fn cards(&self) -> impl Iterator<Item = (usize, Rect)> {
        self.visible().filter_map(|index| Some((index, self.card(index)?)))
    }

    /// The number of the page `step` pages on, wrapping around at the ends.
    pub fn turned(&self, step: i32) -> usize {
        (self.page as i32 + step).rem_euclid(self.pages as i32) as usize
    }
}
