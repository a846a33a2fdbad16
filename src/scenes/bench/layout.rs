//! Where the parts of the bench go on each shape of screen, and the targets that the bench adds to the page.

use macroquad::math::Rect;

use super::status::PANEL_HEIGHT;
use super::stock::Pick;
use super::{Bench, Message, Owner};
use crate::logic::chips::Turns;
use crate::logic::clamp::Clamped;
use crate::logic::commands::Venue;
use crate::scenes::{Action, Context, Dialog, Page, Target};
use crate::text::Text;
use crate::ui::art::{Icon, frame};
use crate::ui::geometry::{Area, Lattice};
use crate::ui::target::cell;
use crate::ui::theme::*;
use crate::ui::zoom::Framed;

// The height of the meters on a small screen, where they lie in a strip.
const RIVET_STRIP: f32 = 88.0;
const METER_STRIP: f32 = 74.0;
const CORE_STRIP: f32 = 38.0;
/// The least width of the toolbar in landscape, which is enough for six buttons.
const SIDE_WIDTH: f32 = 296.0;

pub struct Layout {
    pub board: Lattice,
    pub framed: Framed,
    pub stock: Rect,
    pub meters: Option<Rect>,
    pub status: Rect,
    pub toolbar: Rect,
}

/// The height of the status line under a board that has `room`. The line also gives a finger the space to carry
/// a fragment to the bottom row.
fn status_height(room: Rect, is_core: bool) -> f32 {
    let is_narrow = room.w < 340.0;
    match (is_core, is_narrow) {
        (true, true) => 112.0,
        (true, false) => 92.0,
        (false, true) => 51.0,
        (false, false) if room.h >= 300.0 => PANEL_HEIGHT,
        (false, false) => 36.0,
    }
}

impl Bench {
    pub fn layout(&self, context: &Context) -> Layout {
        let viewport = context.viewport;
        let mut rest = viewport.body();
        let is_core = self.owner.is_core();
        let is_in_run = matches!(self.owner, Owner::Core(Venue::Run));
        let has_meters = self.best.is_some() || self.stock.has_filter() || is_in_run;
        let strip = match self.owner {
            Owner::Puzzle(_) => METER_STRIP,
            Owner::Blueprint(_) => RIVET_STRIP,
            Owner::Core(_) => CORE_STRIP,
        };
        let bounds = self.level.board.bounds();
        let is_long_board = bounds.width >= (3 * bounds.height).max(10);
        let mut status = None;
        let (stock, meters, toolbar);
        if viewport.is_landscape() && viewport.is_roomy() {
            // On a large screen, the stock is to the right of the board and the meters are to its left.
            let stock_width =
                if is_core && rest.w > 1100.0 { 400.0 } else { (0.27 * rest.w).clamped(260.0, 360.0) };
            stock = rest.cut_right(stock_width);
            meters = if has_meters {
                let panel = rest.cut_left(if is_core { 230.0 } else { 210.0 });
                Some(Rect { h: panel.h.min(420.0), ..panel })
            } else {
                None
            };
            toolbar = rest.cut_bottom(viewport.toolbar_height()).limited(840.0, 60.0);
        } else if viewport.is_landscape() && !has_meters && is_long_board {
            // A long board needs the whole width, so everything else goes under it.
            let mut foot = rest.cut_bottom(viewport.toolbar_height());
            toolbar = foot.cut_right(SIDE_WIDTH);
            status = Some(foot);
            meters = None;
            stock = rest.cut_bottom(2.0 * (MIN_TARGET_SIZE + GAP) + 4.0);
        } else if viewport.is_landscape() {
            // On a phone on its side, everything but the board shares a column on the right.
            let mut side = rest.cut_right((0.47 * rest.w).clamped(SIDE_WIDTH, 420.0));
            toolbar = side.cut_bottom(viewport.toolbar_height());
            // The stock keeps room for a row of cards and a pager.
            let stock_room = 2.0 * (MIN_TARGET_SIZE + GAP) + 4.0;
            meters = has_meters.then(|| side.cut_top(strip.min(side.h - GAP - stock_room)));
            stock = side;
        } else {
            // In portrait, the meters are above the board and the stock is under it.
            toolbar = rest.cut_bottom(viewport.toolbar_height());
            meters = has_meters.then(|| rest.cut_top(strip));
            // The core of a bout is small, which leaves room to show the shapes of the relics larger.
            let least = if is_core && !is_in_run { 0.3 * rest.h } else { 0.0 };
            stock = rest.cut_bottom(self.stock.height_wanted(rest.w).max(least).min(0.385 * rest.h));
        }
        let status = status.unwrap_or_else(|| rest.cut_bottom(status_height(rest, is_core)));
        let rim = frame::width(Lattice::fit(bounds, rest, 120.0).pitch);
        let framed = context.controls.zoom.frame(Lattice::fit(bounds, rest.inset(rim), 120.0), bounds, rest);
        Layout { board: framed.lattice, framed, stock, meters, status, toolbar }
    }

    /// Adds the bench to `page`. `advice` is shown when there is nothing more pressing to say. The buttons in
    /// `extras` join the toolbar; if they do not all fit, the first ones are left out.
    pub fn lay_out(&self, page: &mut Page, extras: Vec<Target>, advice: &str, context: &Context) {
        let layout = self.layout(context);
        page.panels.extend(layout.meters);
        self.stock.lay_out(page, layout.stock, Some(&|entry| self.handling(entry, context)), context);
        page.start = self.first_card(context);
        page.board = Some(layout.framed);
        let free = self.position(context).free();
        for socket in self.level.board.iter() {
            let target = cell(Action::Cell(socket), layout.board.rect(socket));
            page.add(if self.pencil.is_some() {
                // One pencil mark often begins on the socket where the last one ended.
                target.draggable().repeatable()
            } else if free.contains(socket) {
                target
            } else {
                target.draggable()
            });
        }
        if let Some(socket) = context.controls.pointed_cell() {
            page.cell_in_words = self.describe(socket, context);
        }
        page.header_button = self.pencil_button(context);
        page.overlay = Some(self.overlay(context));

        let mut tools = self.tools(context);
        let room = ((layout.toolbar.w / 64.0) as usize).max(6) - tools.len();
        let dropped = extras.len().saturating_sub(room);
        tools.extend(extras.into_iter().skip(dropped));
        page.row(tools, layout.toolbar);

        self.add_status(page, layout.status, advice, context);
    }

    fn tools(&self, context: &Context) -> Vec<Target> {
        let words = context.words;
        let is_full = self.position(context).is_full() && !self.owner.is_core();
        let is_core = self.owner.is_core();
        let undo = words.undo_button(Message::Undo, self.owner.can_undo(context.profile()));
        let redo = words.redo_button(Message::Redo, self.owner.can_redo(context.profile()));
        let mut tools = if is_core { vec![undo] } else { vec![undo.repeatable(), redo] };
        if self.level.turns.includes(Turns::Rotate) {
            tools.push(
                words.button(Message::Rotate, Text::Rotate).icon(Icon::Rotate).enabled(!is_full).repeatable(),
            );
        }
        if self.level.turns.includes(Turns::Flip) {
            tools.push(
                words.button(Message::Flip, Text::Flip).icon(Icon::Flip).enabled(!is_full).repeatable(),
            );
        }
        if !is_full && !is_core {
            tools.push(self.hint_button(context));
        }
        tools
    }

    pub(super) fn first_card(&self, context: &Context) -> Option<Action> {
        self.stock.first_available(self.layout(context).stock).map(|entry| Pick(entry).into())
    }

    pub fn filter_dialog(&self, context: &Context) -> Option<Dialog> {
        self.stock.filter_dialog(context)
    }

    pub fn has_selection(&self) -> bool {
        self.dragged_or_selected_entry().is_some()
    }
}
