//! Where the board, the enemy and the player's things go.

use macroquad::math::Rect;

use crate::logic::clamp::Clamped;
use crate::logic::expedition::MAX_STRIKERS;
use crate::logic::expedition::fight::BOARD;
use crate::scenes::sidebar::Sidebar;
use crate::ui::geometry::{Area, Lattice, Viewport};
use crate::ui::page::Header;
use crate::ui::theme::{GAP, MIN_TARGET_SIZE};

/// The gap between strikers is narrow, so that four of them are each wide enough for a finger.
const BUTTON_GAP: f32 = 3.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Full,
    /// While the forge is dug, a large screen lists the buried relics where the core and the strikers would be.
    RelicList,
    /// The first fight has no panels.
    Bare,
}

pub struct Layout {
    pub header: Header,
    pub board: Lattice,
    pub figure: Rect,
    pub enemy_health: Rect,
    pub intent: Rect,
    /// The line that shows a lesson or a relic's sentence. On a small screen it shows the tally too.
    pub status: Rect,
    /// The panel behind the player's things.
    pub panel: Rect,
    pub gauges: Rect,
    /// The room for the strikers' buttons, and for the button that ends the digging.
    pub belt: Rect,
    pub strikers: Vec<Rect>,
    /// The parts that only a large screen has room for.
    pub extras: Option<Extras>,
}

#[derive(Clone, Copy)]
pub struct Extras {
    pub core: Rect,
    pub buried: Rect,
    pub tally: Rect,
}

impl Layout {
    pub fn new(viewport: Viewport, style: Style, strikers: usize) -> Layout {
        let body = viewport.body();
        let mut layout = if style == Style::Bare {
            Layout::bare(viewport)
        } else if body.w >= 1000.0 && body.h >= 560.0 && viewport.is_landscape() {
            Layout::wide(body.limited(1480.0, 820.0))
        } else if viewport.is_landscape() {
            let Sidebar { header, column, board } = Sidebar::new(viewport, 1.0, 900.0, 400.0);
            Layout::stacked(header, column, Some(board))
        } else {
            Layout::stacked(Header::Across, body.limited(720.0, 1100.0), None)
        };
        if let (Style::RelicList, Some(extras)) = (style, &mut layout.extras) {
            extras.core = extras.core.combine_with(layout.belt);
            layout.belt = extras.buried;
        }
        let belt = layout.belt.limited(96.0 * strikers as f32, layout.belt.h);
        let width = belt.w / strikers.max(1) as f32;
        let button = |index: usize| Rect {
            x: belt.x + index as f32 * width + BUTTON_GAP / 2.0,
            w: width - BUTTON_GAP,
            ..belt
        };
        layout.strikers = (0..strikers).map(button).collect();
        layout
    }

    fn bare(viewport: Viewport) -> Layout {
        let (header, mut figure, board) = if viewport.is_landscape() {
            let Sidebar { header, column, board } = Sidebar::new(viewport, 1.0, 700.0, 600.0);
            (header, column, Some(board))
        } else {
            (Header::Across, viewport.body().limited(640.0, 1100.0), None)
        };
        let is_cramped = viewport.size.y < 620.0;
        let belt = figure.cut_bottom(if is_cramped { 66.0 } else { 84.0 });
        let status = figure.cut_bottom(if is_cramped { 38.0 } else { 52.0 });
        let board = board.unwrap_or_else(|| figure.cut_bottom(figure.w.min(0.74 * figure.h)));
        Layout {
            header,
            board: Lattice::fit(BOARD, board.inset(2.0), 100.0),
            enemy_health: figure.cut_bottom(20.0).limited(180.0, 20.0),
            figure,
            intent: Rect::default(),
            status,
            panel: belt,
            gauges: belt,
            belt,
            strikers: Vec::new(),
            extras: None,
        }
    }

    /// The player is on the left of the board, and the enemy on the right.
    fn wide(mut rest: Rect) -> Layout {
        let side = ((rest.w - rest.h) / 2.0 - GAP).clamped(260.0, 330.0);
        let panel = rest.cut_left(side);
        let mut figure = rest.cut_right(side);
        let tally = figure.cut_bottom(0.35 * figure.h);
        let intent = figure.cut_bottom(104.0);
        let enemy_health = figure.cut_bottom(26.0);

        let mut core = panel.inset(12.0);
        let buried = core.cut_bottom(76.0);
        let status = core.cut_bottom(104.0);
        let belt = core.cut_bottom(88.0);
        let gauges = core.cut_bottom(52.0);
        Layout {
            header: Header::Across,
            board: Lattice::fit(BOARD, rest.inset(16.0), 110.0),
            figure,
            enemy_health,
            intent,
            status,
            panel,
            gauges,
            belt,
            strikers: Vec::new(),
            extras: Some(Extras { core, buried, tally }),
        }
    }

    /// The enemy is above and the player below. The board lies between them, unless it has a place of its own.
    fn stacked(header: Header, mut column: Rect, board: Option<Rect>) -> Layout {
        let spare = column.h - if board.is_some() { 0.0 } else { column.w };
        let panel = column.cut_bottom((0.28 * spare).clamped(70.0, 110.0));
        let mut intent = column.cut_top((0.42 * spare).clamped(88.0, 180.0));
        let status = match board {
            Some(_) => column,
            None => column.cut_bottom((column.h - column.w).clamped(MIN_TARGET_SIZE, 64.0)),
        };
        let figure = intent.cut_right(intent.h.min(0.36 * intent.w) - 10.0);
        intent = intent.limited(intent.w, 124.0);
        let enemy_health = Rect { y: intent.bottom() - 18.0, h: 20.0, ..intent };
        intent.h -= 22.0;

        let mut belt = panel.inset(4.0);
        let beside_the_belt = belt.w - GAP - MAX_STRIKERS as f32 * (MIN_TARGET_SIZE + BUTTON_GAP);
        let gauges = belt.cut_left((0.27 * panel.w).min(200.0).min(beside_the_belt));
        Layout {
            header,
            board: Lattice::fit(BOARD, board.unwrap_or(column).inset(2.0), 100.0),
            figure,
            enemy_health,
            intent,
            status,
            panel,
            gauges: gauges.limited(gauges.w - 4.0, 52.0),
            belt,
            strikers: Vec::new(),
            extras: None,
        }
    }
}
