//! Where the board, the enemy and the player's things go.

use macroquad::math::Rect;

use crate::logic::grid::Bounds;
use crate::scenes::sidebar::Sidebar;
use crate::ui::geometry::{Area, Lattice, Viewport};
use crate::ui::page::Header;
use crate::ui::theme::{GAP, MIN_TARGET_SIZE};

pub struct Layout {
    pub header: Header,
    pub board: Lattice,
    pub figure: Rect,
    /// Only where the title does not give it.
    pub name: Option<Rect>,
    pub enemy_health: Rect,
    pub intent: Rect,
    pub status: Rect,
    /// Behind the player's things, which are the rest.
    pub panel: Rect,
    pub core: Rect,
    pub gauges: Rect,
    /// It has no height where there is no room for a list.
    pub relics: Rect,
    pub belt: Vec<Rect>,
}

impl Layout {
    pub fn new(viewport: Viewport, bounds: Bounds, tools: usize) -> Layout {
        let body = viewport.body();
        if body.w >= 1000.0 && body.h >= 560.0 && viewport.is_landscape() {
            return Layout::wide(body.limited(1400.0, 760.0), bounds, tools);
        }
        if viewport.is_landscape() {
            let Sidebar { header, column, board } = Sidebar::new(viewport, 1.0, 900.0, 400.0);
            return Layout::stacked(header, column, Some(board), bounds, tools);
        }
        Layout::stacked(Header::Across, body.limited(720.0, 1100.0), None, bounds, tools)
    }

    /// The player on the left of the board, and the enemy on the right.
    fn wide(mut rest: Rect, bounds: Bounds, tools: usize) -> Layout {
        let side = ((rest.w - rest.h) / 2.0 - GAP).clamp(260.0, 320.0);
        let panel = rest.cut_left(side);
        let mut enemy = rest.cut_right(side).limited(side, 640.0);
        let status = enemy.cut_bottom(104.0);
        let intent = enemy.cut_bottom(104.0);
        let enemy_health = enemy.cut_bottom(26.0);
        let name = Some(enemy.cut_bottom(34.0));
        let mut relics = panel.inset(14.0);
        let core = relics.cut_top(0.4 * relics.h);
        let gauges = relics.cut_top(52.0);
        let belt = relics.cut_bottom(84.0).limited(96.0 * tools as f32, 84.0);
        Layout {
            header: Header::Across,
            board: Lattice::fit(bounds, rest.inset(16.0), 100.0),
            figure: enemy,
            name,
            enemy_health,
            intent,
            status,
            panel,
            core,
            gauges,
            relics,
            belt: (0..tools).map(|index| belt.part(tools, 1, index)).collect(),
        }
    }

    /// The enemy above and the player below, with the board between them unless it has a place of its own.
    fn stacked(
        header: Header,
        mut column: Rect,
        board: Option<Rect>,
        bounds: Bounds,
        tools: usize,
    ) -> Layout {
        let spare = column.h - if board.is_some() { 0.0 } else { column.w };
        let panel = column.cut_bottom((0.28 * spare).clamp(68.0, 104.0));
        let mut intent = column.cut_top((0.42 * spare).clamp(92.0, 180.0));
        let status = if board.is_some() {
            column
        } else {
            column.cut_bottom((column.h - column.w).clamp(MIN_TARGET_SIZE, 64.0))
        };
        let figure = intent.cut_right(intent.h.min(0.36 * intent.w) - 6.0);
        intent = intent.limited(intent.w, 112.0);
        let enemy_health = intent.cut_bottom(20.0);
        let mut gauges = panel.inset(6.0);
        let core = gauges.cut_left(gauges.h);
        let mut belt: Vec<Rect> =
            (0..tools).map(|_| gauges.cut_right((0.14 * panel.w).clamp(MIN_TARGET_SIZE, 58.0))).collect();
        belt.reverse();
        Layout {
            header,
            board: Lattice::fit(bounds, board.unwrap_or(column).inset(4.0), 100.0),
            figure,
            name: None,
            enemy_health,
            intent,
            status,
            panel,
            core,
            gauges: gauges.limited(gauges.w, 52.0),
            relics: Rect::default(),
            belt: belt.into_iter().map(|rect| rect.limited(rect.w, 60.0)).collect(),
        }
    }
}
