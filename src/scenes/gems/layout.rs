//! Where the board, the scoreboard, the tools and the buttons go.

use macroquad::math::Rect;

use crate::logic::clamp::Clamped;
use crate::logic::grid::Bounds;
use crate::scenes::sidebar::Sidebar;
use crate::ui::art::frame;
use crate::ui::geometry::{Area, Lattice, Viewport};
use crate::ui::page::Header;
use crate::ui::theme::{GAP, MIN_TARGET_SIZE};

/// The height of a tool with its name under it.
const NAMED_TOOL_HEIGHT: f32 = 84.0;
const NAMED_TOOLS_PER_ROW: usize = 4;
/// Where there is little room, tools and buttons share rows of this many.
const SHARED_ROW: usize = 5;

pub struct Layout {
    pub header: Header,
    pub board: Lattice,
    pub scoreboard: Rect,
    pub guardian: Rect,
    pub status: Rect,
    pub toolbar: Rect,
    /// The place of each tool.
    pub belt: Vec<Rect>,
}

impl Layout {
    pub fn new(viewport: Viewport, bounds: Bounds, tools: usize, has_guardian: bool) -> Layout {
        let (header, mut side, board) = if viewport.is_landscape() {
            let aspect = bounds.width.max(bounds.height) as f32 / bounds.height as f32;
            let scoreboard_height = if has_guardian { 520.0 } else { 300.0 };
            let belt_height = tools.div_ceil(NAMED_TOOLS_PER_ROW) as f32 * (NAMED_TOOL_HEIGHT + GAP);
            let column_height = scoreboard_height + belt_height;
            let sidebar = Sidebar::new(viewport, aspect, 900.0, column_height);
            (sidebar.header, sidebar.column, Some(sidebar.board))
        } else {
            (Header::Across, viewport.body().limited(720.0, 1000.0), None)
        };
        let is_cramped = viewport.size.y < 400.0 || viewport.size.x < 360.0;
        let is_tall = viewport.is_landscape() && side.h > 500.0;
        // A guardian stands above the scoreboard in a tall sidebar, and otherwise beside it.
        let mut guardian = Rect::default();
        if has_guardian && is_tall {
            guardian = side.cut_top(200.0);
        }
        let mut scoreboard = side.cut_top(if is_cramped { 92.0 } else { 112.0 });
        if has_guardian && !is_tall {
            guardian = scoreboard.cut_right((0.24 * scoreboard.w).min(100.0) - GAP);
        }
        let (toolbar, belt) = cut_toolbar_and_belt(&mut side, tools, viewport);
        let mut status = side;
        if board.is_none() {
            status = side.cut_bottom((side.h - side.w).clamped(34.0, 64.0));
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
fn cut_toolbar_and_belt(side: &mut Rect, tools: usize, viewport: Viewport) -> (Rect, Vec<Rect>) {
    if tools == 0 {
        return (side.cut_bottom(viewport.toolbar_height()), Vec::new());
    }
    let pitch = (side.w / tools as f32).min(68.0);
    let fits_in_one_row = pitch >= MIN_TARGET_SIZE && !viewport.is_landscape() && side.h > 480.0;
    if !fits_in_one_row && !viewport.is_roomy() {
        return cut_shared_rows(side, tools);
    }
    let toolbar = side.cut_bottom(viewport.toolbar_height());
    let belt = if fits_in_one_row { cut_tool_row(side, tools, pitch) } else { cut_named_tools(side, tools) };
    (toolbar, belt)
}

/// Lays the tools and the toolbar out in one grid. The toolbar gets what is left of the last row, which is at
/// least two places.
fn cut_shared_rows(side: &mut Rect, tools: usize) -> (Rect, Vec<Rect>) {
    let rows = (tools + 2).div_ceil(SHARED_ROW);
    let grid = side.cut_bottom(rows as f32 * (MIN_TARGET_SIZE + GAP) - GAP);
    let place = |index| grid.part(SHARED_ROW, rows, index);
    let toolbar_start = tools.max((rows - 1) * SHARED_ROW);
    let toolbar = place(toolbar_start).combine_with(place(rows * SHARED_ROW - 1));
    (toolbar, (0..tools).map(place).collect())
}

fn cut_tool_row(side: &mut Rect, tools: usize, pitch: f32) -> Vec<Rect> {
    let row = side.cut_bottom(pitch.min(56.0)).limited(pitch * tools as f32, pitch);
    (0..tools).map(|index| Rect { x: row.x + pitch * index as f32, w: pitch, ..row }).collect()
}

fn cut_named_tools(side: &mut Rect, tools: usize) -> Vec<Rect> {
    let columns = tools.min(NAMED_TOOLS_PER_ROW);
    let rows = tools.div_ceil(NAMED_TOOLS_PER_ROW);
    let grid =
        side.cut_bottom(rows as f32 * (NAMED_TOOL_HEIGHT + GAP)).limited(columns as f32 * 88.0, f32::MAX);
    (0..tools).map(|index| Rect { h: NAMED_TOOL_HEIGHT, ..grid.part(columns, rows, index) }).collect()
}
