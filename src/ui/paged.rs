//! A grid of cards that turns pages when they do not all fit. Nothing scrolls, so a finger that moves
//! on a card can only mean to drag it.

use std::ops::Range;

use macroquad::math::{Rect, Vec2, vec2};

use super::geometry::Area;
use super::theme::{GAP, TOUCH};

/// Cards may be this much wider or taller than their given shape, to fill the room.
const STRETCH: f32 = 1.3;

#[derive(Clone, Copy)]
pub struct CardSize {
    pub least: Vec2,
    /// How many times that they may grow.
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
            ((area.size() + GAP) / (size.least + GAP)).floor().clamp(Vec2::ONE, Vec2::splat(12.0))
        };
        let all_fit = count as f32 <= capacity(area).x * capacity(area).y;
        let pager = (always_pager || !all_fit).then(|| area.cut_bottom(TOUCH));
        let most_columns = capacity(area).x as usize;
        let most_rows = capacity(area).y as usize;
        let shown = count.clamp(1, most_columns * most_rows);

        let room = |columns: usize| area.part(columns, shown.div_ceil(columns), 0).size();
        let growth = |columns: usize| (room(columns) / size.least).min_element().min(size.growth);
        let choices = (1..=most_columns.min(shown)).filter(|&columns| shown.div_ceil(columns) <= most_rows);
        let columns = choices.max_by(|&a, &b| growth(a).total_cmp(&growth(b))).unwrap_or(1);
        let rows = shown.div_ceil(columns);
        // Even rows look better than a full one above a stub.
        let columns = shown.div_ceil(rows);
        let card = room(columns).min(size.least * (growth(columns) * STRETCH).min(size.growth * 1.1));
        let whole = (card + GAP) * vec2(columns as f32, rows as f32) - GAP;
        let pages = count.div_ceil(columns * rows).max(1);
        let grid = Rect { y: area.y, ..area.resized(whole.x, whole.y) };
        Paged { pager, page: page.min(pages - 1), pages, count, columns, rows, grid }
    }

    /// With the cards stretched to cover `area`, if that leaves them a decent shape.
    pub fn filling(self, area: Rect) -> Paged {
        let area = Rect { h: self.pager.map_or(area.h, |pager| pager.y - GAP - area.y), ..area };
        let most = self.grid.size() * vec2(2.2, 1.5);
        Paged { grid: area.limited(most.x, most.y), ..self }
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
        self.visible()
            .contains(&index)
            .then(|| self.grid.part(self.columns, self.rows, index - self.visible().start))
    }

    pub fn cards(&self) -> impl Iterator<Item = (usize, Rect)> {
        self.visible().filter_map(|index| Some((index, self.card(index)?)))
    }

    /// The page `step` further on, going round at the ends.
    pub fn turned(&self, step: i32) -> usize {
        (self.page as i32 + step).rem_euclid(self.pages as i32) as usize
    }
}
