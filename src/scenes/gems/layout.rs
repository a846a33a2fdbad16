//! Where the board, the scoreboard, the tools and the buttons go.

use macroquad::math::Rect;

use crate::logic::grid::Bounds;
use crate::scenes::sidebar::Sidebar;
use crate::ui::art::frame;
use crate::ui::geometry::{Area, Lattice, Viewport};
use crate::ui::page::Header;
use crate::ui::theme::{GAP, TOUCH};

/// A tool with its name under it.
const NAMED_TOOL: f32 = 84.0;
/// Where there is little room, tools and buttons share rows of this many.
const SHARED_ROW: usize = 5;

pub struct Layout {
    pub header: Header,
    pub board: Lattice,
    pub scoreboard: Rect,
    pub guardian: Rect,
    pub status: Rect,
    pub toolbar: Rect,
    /// One for each tool.
    pub belt: Vec<Rect>,
}

impl Layout {
    pub fn new(viewport: Viewport, bounds: Bounds, tools: usize, has_guardian: bool) -> Layout {
        let (header, mut side, board) = if viewport.is_landscape() {
            let aspect = bounds.width.max(bounds.height) as f32 / bounds.height as f32;
            let column_height =
                if has_guardian { 520.0 } else { 300.0 } + tools.div_ceil(4) as f32 * (NAMED_TOOL + GAP);
            let sidebar = Sidebar::new(viewport, aspect, 900.0, column_height);
            (sidebar.header, sidebar.column, Some(sidebar.board))
        } else {
            (Header::Across, viewport.body().limited(720.0, 1000.0), None)
        };
        let is_cramped = viewport.size.y < 400.0 || viewport.size.x < 360.0;
        let is_tall = viewport.is_landscape() && side.h > 500.0;
        let above = (has_guardian && is_tall).then(|| side.cut_top(200.0));
        let mut scoreboard = side.cut_top(if is_cramped { 92.0 } else { 112.0 });
        let beside =
            (has_guardian && !is_tall).then(|| scoreboard.cut_right((0.24 * scoreboard.w).min(100.0) - GAP));
        let guardian = above.or(beside).unwrap_or_default();
        let (toolbar, belt) = controls(&mut side, tools, viewport);
        let mut status = side;
        if board.is_none() {
            status = side.cut_bottom((side.h - side.w).clamp(34.0, 64.0));
            side.h += GAP;
        }
        let room = board.unwrap_or(side);
        // On a phone the frame may use the margins.
        let rim = frame::width(Lattice::fit(bounds, room, 100.0).pitch);
        let room = room.inset(if viewport.is_roomy() { rim } else { 0.4 * rim });
        Layout {
            header,
            board: Lattice::fit(bounds, room, 100.0),
            scoreboard,
            guardian,
            status,
            toolbar,
            belt,
        }
    }
}

/// Takes the toolbar and the belt from the bottom of `side`.
fn controls(side: &mut Rect, tools: usize, viewport: Viewport) -> (Rect, Vec<Rect>) {
    if tools == 0 {
        return (side.cut_bottom(viewport.toolbar_height()), Vec::new());
    }
    let pitch = (side.w / tools as f32).min(68.0);
    let has_a_row = pitch >= TOUCH && !viewport.is_landscape() && side.h > 480.0;
    if !has_a_row && !viewport.is_roomy() {
        let rows = (tools + 2).div_ceil(SHARED_ROW);
        let grid = side.cut_bottom(rows as f32 * (TOUCH + GAP) - GAP);
        let place = |index| grid.part(SHARED_ROW, rows, index);
        let toolbar = place(tools.max((rows - 1) * SHARED_ROW)).combine_with(place(rows * SHARED_ROW - 1));
        return (toolbar, (0..tools).map(place).collect());
    }
    let toolbar = side.cut_bottom(viewport.toolbar_height());
    if has_a_row {
        let row = side.cut_bottom(pitch.min(56.0)).limited(pitch * tools as f32, pitch);
        return (
            toolbar,
            (0..tools).map(|index| Rect { x: row.x + pitch * index as f32, w: pitch, ..row }).collect(),
        );
    }
    let columns = tools.min(4);
    let rows = tools.div_ceil(4);
    let grid = side.cut_bottom(rows as f32 * (NAMED_TOOL + GAP)).limited(columns as f32 * 88.0, f32::MAX);
    (toolbar, (0..tools).map(|index| Rect { h: NAMED_TOOL, ..grid.part(columns, rows, index) }).collect())
}
