//! Where a review's board, graph, remark and buttons go.

use macroquad::math::Rect;

use crate::logic::clamp::Clamped;
use crate::logic::grid::Bounds;
use crate::scenes::sidebar::Sidebar;
use crate::scenes::tictactoe::layout::{MAX_PITCH, frame};
use crate::ui::geometry::{Area, Viewport};
use crate::ui::page::Header;
use crate::ui::theme::{GAP, MIN_TARGET_SIZE};
use crate::ui::zoom::{Framed, Zoom};

/// The least height for the graph and the remark together.
const MIN_NOTES_HEIGHT: f32 = 148.0;

pub struct Layout {
    pub header: Header,
    pub framed: Framed,
    pub panels: Vec<Rect>,
    pub graph: Rect,
    /// The buttons that step back and on, either side of the graph.
    pub steps: [Rect; 2],
    pub remark: Rect,
    pub toolbar: Rect,
    // The remaining parts exist only in a tall column.
    pub players: Option<Rect>,
    pub graph_title: Option<Rect>,
    /// The row for the buttons that show a line. Without it, those buttons go in the toolbar.
    pub offers: Option<Rect>,
}

impl Layout {
    pub fn new(viewport: Viewport, bounds: Bounds, zoom: Zoom) -> Layout {
        let (header, board, mut column) = if viewport.is_landscape() {
            let Sidebar { header, column, board } =
                Sidebar::new(viewport, 1.0, MAX_PITCH * bounds.height as f32, 590.0);
            (header, board, column)
        } else {
            let mut rest = viewport.body().limited(720.0, 1200.0);
            let side = rest.w.min(rest.h - viewport.toolbar_height() - MIN_NOTES_HEIGHT - 2.0 * GAP);
            (Header::Across, rest.cut_top(side), rest)
        };
        let toolbar = column.cut_bottom(viewport.toolbar_height());
        let is_roomy = column.h >= 440.0;
        let players = is_roomy.then(|| column.cut_top(72.0));
        let graph_height = if is_roomy { 0.48 * column.h } else { (column.h - 112.0).clamped(48.0, 130.0) };
        let mut graph = column.cut_top(graph_height);
        let steps = [graph.cut_left(MIN_TARGET_SIZE).square(), graph.cut_right(MIN_TARGET_SIZE).square()];
        let mut panels = Vec::new();
        if let Some(players) = players {
            panels.push(players);
        }
        panels.extend([graph, column]);
        let margin = if is_roomy { 16.0 } else { 7.0 };
        graph = graph.inset(margin);
        let mut remark = column.resized(column.w - 2.0 * margin.max(12.0), column.h - 2.0 * margin);
        let graph_title = is_roomy.then(|| graph.cut_top(20.0));
        let offers = is_roomy.then(|| remark.cut_bottom(50.0));
        Layout {
            header,
            framed: frame(bounds, board, zoom),
            panels,
            graph,
            steps,
            remark,
            toolbar,
            players,
            graph_title,
            offers,
        }
    }
}
