//! The editor's page. In portrait it shows either the grid or the cards; in landscape, both.

use macroquad::color::Color;
use macroquad::math::Rect;

use super::{Action, Edit, Editor, Sheet, Tab};
use crate::logic::chips::{Appraisal, Tier};
use crate::logic::grid::pos;
use crate::scenes::Context;
use crate::scenes::chips::share_label;
use crate::text::Text;
use crate::ui::art::Icon;
use crate::ui::dialog::Dialog;
use crate::ui::geometry::{Area, Lattice};
use crate::ui::page::{Header, Page, Target, button, cell};
use crate::ui::theme::*;

pub struct Layout {
    pub grid: Option<Lattice>,
    pub panel: Rect,
    header: Header,
    shows_panel: bool,
    tabs: Rect,
    status: Rect,
    tab_tools: Rect,
    toolbar: Rect,
}

impl Editor {
    pub(super) fn layout(&self, context: &Context) -> Layout {
        let (viewport, mut rest) = (context.viewport, context.viewport.body());
        let is_painting = matches!(self.tab, Tab::Board | Tab::Sketch);
        let mut side = viewport.is_landscape().then(|| rest.cut_right((0.4 * rest.w).clamp(296.0, 440.0)));
        // A phone on its side has no height to spare, so the header keeps to the grid.
        let is_cramped = side.is_some() && !viewport.is_roomy() && rest.w >= 300.0;
        let header = if is_cramped { Header::Narrow(rest.w) } else { Header::Across };
        if is_cramped {
            side = side.map(|side| side.combine_with(Rect { y: viewport.header().y, ..side }));
        }
        let column = side.as_mut().unwrap_or(&mut rest);
        let (tabs, toolbar) = (column.cut_top(TOUCH), column.cut_bottom(viewport.toolbar_height()));
        let above_tools = if is_cramped && is_painting { column } else { &mut rest };
        let tab_tools = above_tools.cut_bottom(viewport.toolbar_height()).limited(520.0, 60.0);
        let status = rest.cut_bottom(36.0);
        let grid =
            (side.is_some() || is_painting).then(|| Lattice::fit(self.grid().0, rest.inset(3.0), 80.0));
        Layout {
            header,
            grid,
            panel: side.unwrap_or(rest),
            shows_panel: side.is_some() || !is_painting,
            tabs,
            status,
            tab_tools,
            toolbar,
        }
    }

    pub(super) fn lay_out(&self, context: &Context) -> Page<Action> {
        let (level, layout) = (self.level(), self.layout(context));
        let mut page = Page::new(
            &level.name,
            context.format(Text::SocketsAndCells, &[&level.board.len(), &level.stock_area()]),
        );
        page.header = layout.header;
        page.help = context.text(Text::EditorHelp).into();
        let tabs = [
            (Tab::Board, Text::Board),
            (Tab::Stock, Text::Stock),
            (Tab::Palette, Text::Palette),
            (Tab::Sketch, Text::Sketch),
        ];
        page.row(
            tabs.map(|(tab, label)| context.button(Action::Tab(tab), label).chosen(self.tab == tab)).into(),
            layout.tabs,
        );
        if let Some(lattice) = layout.grid {
            page.targets
                .extend(self.grid().0.cells().map(|at| cell(Action::Cell(at), lattice.rect(at)).draggable()));
        }
        match self.tab {
            Tab::Palette => self.palette.lay_out(&mut page, layout.panel, false, Action::Palette, context),
            _ if layout.shows_panel => {
                self.stock.lay_out(&mut page, layout.panel, false, Action::Stock, context);
                if level.stock.is_empty() {
                    page.label(context.text(Text::NoFragmentsYet), layout.panel.inset(16.0), NOTE);
                }
            }
            _ => {}
        }
        page.start = Some(Action::Cell(pos(1, 1)));
        page.row(self.tab_tools(context), layout.tab_tools);
        let toolbar = vec![
            context.undo_button(Action::Undo, self.history.can_undo()),
            context.redo_button(Action::Redo, self.history.can_redo()),
            context.more_button(Action::Show(Some(Sheet::More))),
            context
                .button(Action::Play, Text::Play)
                .icon(Icon::Play)
                .key('p')
                .primary(true)
                .enabled(self.is_playable()),
        ];
        page.row(toolbar, layout.toolbar);
        let (verdict, colour) = self.verdict(context);
        page.status(verdict, layout.status, BODY.coloured(colour));
        page.dialog = self.sheet.and_then(|sheet| self.dialog(sheet, context));
        page
    }

    fn is_playable(&self) -> bool {
        !self.level().board.is_empty() && !self.level().stock.is_empty()
    }

    fn tab_tools(&self, context: &Context) -> Vec<Target<Action>> {
        let edit = |edit, label| context.button(Action::Edit(edit), label);
        let on_entry = |action, label, icon, key| {
            edit(action, label).icon(icon).key(key).enabled(self.stock.selected.is_some())
        };
        let (has_board, has_sketch) = (!self.level().board.is_empty(), !self.sketch.is_empty());
        match self.tab {
            Tab::Board => vec![
                button(Action::NextGridSize, format!("{0}×{0}", self.grid_side)),
                edit(Edit::ClearBoard, Text::Clear).enabled(has_board),
                edit(Edit::Cut, Text::CutUp).key('c').enabled(has_board),
            ],
            Tab::Stock => vec![
                on_entry(Edit::RemoveCopy, Text::Fewer, Icon::Minus, '-'),
                on_entry(Edit::AddCopy, Text::OneMore, Icon::Plus, '+'),
                on_entry(Edit::Rotate, Text::Rotate, Icon::Rotate, 'r'),
                on_entry(Edit::Flip, Text::Flip, Icon::Flip, 'f'),
            ],
            Tab::Palette => vec![self.turn_rule(context)],
            Tab::Sketch => vec![
                context.button(Action::ClearSketch, Text::Clear).enabled(has_sketch),
                edit(Edit::AddSketch, Text::AddToStock).enabled(has_sketch),
            ],
        }
    }

    fn turn_rule(&self, context: &Context) -> Target<Action> {
        context.button(
            Action::Edit(Edit::NextTurnRule),
            [Text::RuleFixed, Text::RuleRotate, Text::RuleFlip][self.level().turns as usize],
        )
    }

    fn verdict(&self, context: &Context) -> (String, Color) {
        let rated = |fillings, difficulty: Option<u32>| match difficulty {
            Some(points) => context.format(
                Text::Rated,
                &[&context.text(fillings), &context.language().tier(Tier::of_difficulty(points)), &points],
            ),
            None => context.text(fillings).into(),
        };
        let plain = |text, colour| (context.text(text).to_string(), colour);
        match self.appraisal {
            _ if self.tab == Tab::Sketch => plain(Text::TeachSketch, QUIET),
            _ if self.level().board.is_empty() => plain(Text::TeachPaint, QUIET),
            _ if self.level().stock.is_empty() => plain(Text::TeachCut, QUIET),
            None => plain(Text::Searching, QUIET),
            Some(Appraisal::NoFilling) => plain(Text::NoFilling, ORANGE),
            Some(Appraisal::One(difficulty)) => (rated(Text::OneFilling, difficulty), GREEN),
            Some(Appraisal::Many(difficulty)) => (rated(Text::ManyFillings, difficulty), ACCENT),
            Some(Appraisal::AtLeastOne) => plain(Text::SomeFilling, ACCENT),
            Some(Appraisal::Unknown) => plain(Text::FillingUnknown, QUIET),
        }
    }

    fn dialog(&self, sheet: Sheet, context: &Context) -> Option<Dialog<Action>> {
        let (close, show) = (Action::Show(None), |sheet| Action::Show(Some(sheet)));
        Some(match sheet {
            Sheet::More => {
                let buttons = vec![
                    context.button(show(Sheet::Name), Text::Rename),
                    self.turn_rule(context),
                    context.button(Action::Share, share_label(context)).enabled(self.is_playable()),
                    context.button(Action::Export, Text::SaveFile).enabled(self.is_playable()),
                    context.button(show(Sheet::ConfirmDelete), Text::Delete),
                    context.button(close, Text::Close).primary(true),
                ];
                Dialog::new(&self.level().name, "", buttons, close)
            }
            // The browser has its own field on top.
            Sheet::Name if context.device.is_browser() => return None,
            Sheet::Name => {
                let confirm = context.button(Action::Rename, Text::Done).primary(true);
                Dialog { art_height: TOUCH, ..context.question(Text::PuzzleName, "", close, confirm) }
            }
            Sheet::ConfirmDelete => {
                let confirm = context.button(Action::Delete, Text::Delete);
                context.question(Text::DeletePuzzle, context.text(Text::DeleteWarning), close, confirm)
            }
        })
    }
}
