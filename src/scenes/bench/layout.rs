//! Where the parts of the bench go, and its share of the page.

use macroquad::color::Color;
use macroquad::math::Rect;

use super::{Action, Bench, stock};
use crate::logic::chips::Turns;
use crate::scenes::Context;
use crate::text::Text;
use crate::ui::art::Icon;
use crate::ui::geometry::{Area, Lattice};
use crate::ui::page::{Page, cell};
use crate::ui::theme::*;

const METER_STRIP: f32 = 74.0;
/// Room for six buttons.
const SIDE_WIDTH: f32 = 296.0;

pub struct Layout {
    pub board: Lattice,
    pub stock: Rect,
    pub meters: Option<Rect>,
    pub status: Rect,
    pub toolbar: Rect,
    /// Where a result can sit without hiding the board.
    pub result: Rect,
}

impl Bench {
    pub fn layout(&self, context: &Context) -> Layout {
        let viewport = context.viewport;
        let (mut rest, has_meters) = (viewport.body(), self.best.is_some());
        let bounds = self.level.board.bounds();
        let mut status = None;
        let (stock, meters, toolbar, result);
        if viewport.is_landscape() && viewport.is_roomy() {
            stock = rest.cut_right((0.27 * rest.w).clamp(260.0, 360.0));
            meters =
                has_meters.then(|| rest.cut_left(210.0)).map(|panel| Rect { h: panel.h.min(420.0), ..panel });
            toolbar = rest.cut_bottom(viewport.toolbar_height()).limited(840.0, 60.0);
            result = stock;
        } else if viewport.is_landscape() && !has_meters && bounds.width >= (3 * bounds.height).max(10) {
            // A long board needs the whole width.
            let mut foot = rest.cut_bottom(viewport.toolbar_height());
            toolbar = foot.cut_right(SIDE_WIDTH);
            (status, meters) = (Some(foot), None);
            stock = rest.cut_bottom(2.0 * (TOUCH + GAP) + 4.0);
            result = toolbar;
        } else if viewport.is_landscape() {
            let mut side = rest.cut_right((0.47 * rest.w).clamp(SIDE_WIDTH, 420.0));
            toolbar = side.cut_bottom(viewport.toolbar_height());
            meters = has_meters.then(|| side.cut_top(METER_STRIP));
            stock = side;
            result = stock;
        } else {
            toolbar = rest.cut_bottom(viewport.toolbar_height());
            meters = has_meters.then(|| rest.cut_top(METER_STRIP));
            stock = rest.cut_bottom(self.stock.height_wanted(rest.w).min(0.385 * rest.h));
            result = toolbar;
        }
        // Under the board, it is also room for the finger that carries a fragment to the bottom row.
        let status = status.unwrap_or_else(|| rest.cut_bottom(if rest.w < 300.0 { 51.0 } else { 36.0 }));
        // The well around the sockets takes a little room of its own.
        let rim = 0.15 * Lattice::fit(bounds, rest, 120.0).pitch;
        Layout { board: Lattice::fit(bounds, rest.inset(rim), 120.0), stock, meters, status, toolbar, result }
    }

    /// `advice` is shown when there is nothing more pressing to say. Buttons that are on the page already
    /// join the toolbar; those that it has no room for are dropped from the front.
    pub fn lay_out<A>(&self, page: &mut Page<A>, wrap: fn(Action) -> A, advice: &str, context: &Context) {
        let extras = std::mem::take(&mut page.targets);
        let layout = self.layout(context);

        page.panels.extend(layout.meters);
        self.stock.lay_out(page, layout.stock, true, |action| wrap(Action::Stock(action)), context);
        page.start = self.first_card(context).map(wrap);
        for socket in self.level.board.iter() {
            page.add(cell(wrap(Action::Socket(socket)), layout.board.rect(socket)).draggable());
        }

        let tool = |action, label, icon| context.button(wrap(action), label).icon(icon);
        let is_full = self.position().is_full();
        let mut tools = vec![
            context.undo_button(wrap(Action::Undo), self.can_undo),
            context.redo_button(wrap(Action::Redo), self.can_redo),
        ];
        if self.level.turns >= Turns::Rotate {
            tools.push(tool(Action::Rotate, Text::Rotate, Icon::Rotate).enabled(!is_full));
        }
        if self.level.turns >= Turns::Flip {
            tools.push(tool(Action::Flip, Text::Flip, Icon::Flip).enabled(!is_full));
        }
        let hint_icon = if self.hint.take_back().is_some() { Icon::Undo } else { Icon::Hint };
        if !is_full {
            tools.push(tool(Action::Hint, self.hint.button_label(), hint_icon).key('h'));
        }
        let room = ((layout.toolbar.w / 64.0) as usize).max(6) - tools.len();
        let dropped = extras.len().saturating_sub(room);
        tools.extend(extras.into_iter().skip(dropped));
        page.row(tools, layout.toolbar);

        let (words, colour) = self.status(context).unwrap_or((advice.into(), QUIET));
        page.status(words, layout.status, BODY.coloured(colour));
    }

    fn status(&self, context: &Context) -> Option<(String, Color)> {
        let refusal = self.refusal.map(|reason| (context.text(reason).into(), RED));
        let stuck = || {
            (self.is_stuck && !self.placed.is_empty())
                .then(|| (context.text(Text::NothingFits).into(), ORANGE))
        };
        let in_hand = self.entry_in_hand();
        let stats = || {
            in_hand.filter(|_| self.best.is_some()).map(|entry| (self.stock.describe(entry, context), INK))
        };
        refusal
            .or_else(|| self.hint.words(context).map(|words| (words, ACCENT)))
            .or_else(stuck)
            .or_else(stats)
    }

    pub(super) fn first_card(&self, context: &Context) -> Option<Action> {
        self.stock
            .first_available(self.layout(context).stock)
            .map(|entry| Action::Stock(stock::Action::Card(entry)))
    }

    pub fn has_selection(&self) -> bool {
        self.entry_in_hand().is_some()
    }
}
