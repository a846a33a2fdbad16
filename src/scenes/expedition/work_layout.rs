//! The layout of the screens on which the core is worked on: the smithy, tempering and bargains.

use macroquad::math::Rect;

use crate::logic::expedition::Core;
use crate::logic::grid::Bounds;
use crate::scenes::sidebar::Sidebar;
use crate::ui::geometry::{Area, Lattice, Viewport};
use crate::ui::page::Header;

pub struct WorkLayout {
    pub header: Header,
    /// The room for the core.
    pub board: Rect,
    pub health: Rect,
    /// The row of buttons that chooses what to do.
    pub choices: Rect,
    pub note: Rect,
    pub toolbar: Rect,
}

impl WorkLayout {
    pub fn new(viewport: Viewport) -> WorkLayout {
        let (header, mut column, board) = if viewport.is_landscape() {
            let sidebar = Sidebar::new(viewport, 1.0, 600.0, 290.0);
            (sidebar.header, sidebar.column, sidebar.board)
        } else {
            let mut board = viewport.body().limited(600.0, 860.0);
            (Header::Across, board.cut_bottom(244.0), board)
        };
        WorkLayout {
            header,
            board,
            health: column.cut_top(22.0),
            choices: column.cut_top(viewport.toolbar_height()),
            toolbar: column.cut_bottom(viewport.toolbar_height()),
            note: column,
        }
    }

    /// Where the core lies, with a free cell on every side for it to grow into.
    pub fn lattice(&self, core: &Core) -> Lattice {
        let bounds = Bounds::around(core.room_to_grow().cells().chain(core.sockets.iter()));
        Lattice::fit(bounds, self.board.inset(2.0), 80.0)
    }
}
