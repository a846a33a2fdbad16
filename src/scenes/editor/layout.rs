//! The editor's page. In portrait it shows either the grid or the cards; in landscape, both.

use macroquad::color::Color;
use macroquad::math::Rect;

use super::{Editor, Message, Prompt, Tab};
use crate::logic::chips::{Puzzle, Turns};
use crate::logic::clamp::Clamped;
use crate::logic::grid::{Pos, pos};
use crate::scenes::chips::share_label;
use crate::scenes::{Action, Context, Dialog, Page, Route, Target};
use crate::text::Text;
use crate::ui::art::{Icon, frame};
use crate::ui::geometry::{Area, Lattice};
use crate::ui::page::Header;
use crate::ui::place::Place;
use crate::ui::target::{button, cell};
use crate::ui::theme::*;
use crate::ui::zoom::Framed;

pub struct Layout {
    pub grid: Option<Framed>,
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
        let viewport = context.viewport;
        let mut rest = viewport.body();
        let is_painting = matches!(self.tab, Tab::Board | Tab::Clues | Tab::Sketch);
        let mut side = None;
        if viewport.is_landscape() {
            side = Some(rest.cut_right((0.4 * rest.w).clamped(296.0, 440.0)));
        }
        // A phone on its side has no height to spare, so the header spans only the grid, and the side column
        // reaches up beside it.
        let is_cramped = side.is_some() && !viewport.is_roomy() && rest.w >= 300.0;
        let header = if is_cramped { Header::Narrow(rest.w) } else { Header::Across };
        if is_cramped && let Some(side) = &mut side {
            *side = side.combine_with(Rect { y: viewport.header().y, ..*side });
        }
        let column = side.as_mut().unwrap_or(&mut rest);
        let tabs = column.cut_top(MIN_TARGET_SIZE);
        let toolbar = column.cut_bottom(viewport.toolbar_height());
        let above_tools = if is_cramped && is_painting { column } else { &mut rest };
        let rows = if self.tab == Tab::Stock && above_tools.w < 296.0 { 2.0 } else { 1.0 };
        let height = rows * (viewport.toolbar_height() + GAP) - GAP;
        let tab_tools = above_tools.cut_bottom(height).limited(620.0, rows * 60.0);
        let status = rest.cut_bottom(36.0);
        let (bounds, _) = self.grid();
        let rim = frame::width(Lattice::fit(bounds, rest, 80.0).pitch);
        let unzoomed = Lattice::fit(bounds, rest.inset(rim), 80.0);
        let shows_grid = side.is_some() || is_painting;
        let grid = if shows_grid { Some(context.controls.zoom.frame(unzoomed, bounds, rest)) } else { None };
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

    pub(super) fn lay_out(&self, context: &Context) -> Page {
        let level = self.level();
        let layout = self.layout(context);
        let mut page = Page::new(
            &level.name,
            context.words.format(Text::SocketsAndCells, &[&level.board.len(), &level.stock_area()]),
        );
        page.place = Place::LAGOON;
        page.header = layout.header;
        page.help = context.words.get(Text::EditorHelp);
        page.row(self.tab_buttons(context), layout.tabs);
        page.board = layout.grid;
        if let Some(grid) = layout.grid {
            let (bounds, _) = self.grid();
            for at in bounds.cells() {
                page.targets.push(cell(Action::Cell(at), grid.lattice.rect(at)).draggable());
            }
        }
        self.add_cards(&mut page, &layout, context);
        page.start = Some(Action::Cell(pos(1, 1)));
        self.add_tab_tools(&mut page, layout.tab_tools, context);
        page.row(self.toolbar_buttons(context), layout.toolbar);
        let (verdict, colour) = self.verdict(context);
        page.status(verdict, layout.status, BODY.coloured(colour));
        if let Some(at) = context.controls.pointed_cell() {
            page.cell_in_words = self.describe_cell(at, context);
        }
        page
    }

    fn tab_buttons(&self, context: &Context) -> Vec<Target> {
        let tab_button = |tab, label| context.words.button(Message::Tab(tab), label).chosen(self.tab == tab);
        vec![
            tab_button(Tab::Board, Text::Board),
            tab_button(Tab::Clues, Text::Clues),
            tab_button(Tab::Stock, Text::Stock),
            tab_button(Tab::Palette, Text::Palette),
            tab_button(Tab::Sketch, Text::Sketch),
        ]
    }

    fn add_cards(&self, page: &mut Page, layout: &Layout, context: &Context) {
        if self.tab == Tab::Palette {
            self.palette.lay_out(page, layout.panel, None, context);
        } else if layout.shows_panel {
            self.stock.lay_out(page, layout.panel, None, context);
            if self.level().stock.is_empty() {
                page.label(context.words.get(Text::NoFragmentsYet), layout.panel.inset(16.0), NOTE);
            }
        }
    }

    /// Adds the current tab's tools, in two rows if `room` is high enough for that.
    fn add_tab_tools(&self, page: &mut Page, mut room: Rect, context: &Context) {
        let mut tools = self.tab_tools(context);
        if room.h > 2.0 * MIN_TARGET_SIZE {
            let second_row = tools.split_off(tools.len() / 2);
            page.row(second_row, room.cut_bottom((room.h - GAP) / 2.0));
        }
        page.row(tools, room);
    }

    fn toolbar_buttons(&self, context: &Context) -> Vec<Target> {
        let words = context.words;
        let play = words.button(Action::Open(Route::Chips(Puzzle::Own(self.id))), Text::Play);
        vec![
            words.undo_button(Message::Undo, self.history.can_undo() || self.undoes_sketch()).repeatable(),
            words.redo_button(Message::Redo, self.history.can_redo() || self.redoes_sketch()),
            words.more_button(Prompt::More),
            play.icon(Icon::Play).key('p').primary(true).enabled(self.is_playable()),
        ]
    }

    /// What a screen reader says for a cell of the grid.
    fn describe_cell(&self, at: Pos, context: &Context) -> String {
        let words = context.words;
        let (_, painted) = self.grid();
        let state = if painted.contains(at) { Text::CellFilled } else { Text::CellFree };
        let mut parts = vec![words.get(state).to_string()];
        parts.extend(words.clues_on(at, &self.level().clues));
        words.cell(at, &parts.join(" · "))
    }

    fn is_playable(&self) -> bool {
        !self.level().board.is_empty() && !self.level().stock.is_empty()
    }

    fn tab_tools(&self, context: &Context) -> Vec<Target> {
        let words = context.words;
        let on_entry = |action, label, icon, key| {
            words
                .button(action, label)
                .icon(icon)
                .key(key)
                .enabled(self.stock.selected.is_some())
                .repeatable()
        };
        let (_, painted) = self.grid();
        let is_painted = !painted.is_empty();
        let clear = words.button(Message::Clear, Text::Clear).enabled(is_painted);
        match self.tab {
            Tab::Board => vec![
                button(Message::NextGridSize, format!("{0}×{0}", self.grid_side)),
                clear,
                words.button(Message::Cut, Text::CutUp).key('c').enabled(is_painted),
            ],
            Tab::Clues => self.clue_tools(context),
            Tab::Stock => vec![
                on_entry(Message::RemoveCopy, Text::Fewer, Icon::Minus, '-'),
                on_entry(Message::AddCopy, Text::OneMore, Icon::Plus, '+'),
                on_entry(Message::Rotate, Text::Rotate, Icon::Rotate, 'r'),
                on_entry(Message::Flip, Text::Flip, Icon::Flip, 'f'),
                on_entry(Message::NextColour, Text::Tint, Icon::Drop, 'c'),
                on_entry(Message::MovePip, Text::Pip, Icon::Pip, 'o'),
            ],
            Tab::Palette => vec![self.turn_rule(context)],
            Tab::Sketch => {
                vec![clear, words.button(Message::AddSketch, Text::AddToStock).enabled(is_painted)]
            }
        }
    }

    fn turn_rule(&self, context: &Context) -> Target {
        let label = match self.level().turns {
            Turns::Fixed => Text::RuleFixed,
            Turns::Rotate => Text::RuleRotate,
            Turns::Flip => Text::RuleFlip,
        };
        context.words.button(Message::NextTurnRule, label).keeping_dialog()
    }

    /// The status line: what to do next, or else what the solver says of the draft.
    fn verdict(&self, context: &Context) -> (String, Color) {
        let text = if self.tab == Tab::Sketch {
            Text::TeachSketch
        } else if self.level().board.is_empty() {
            Text::TeachPaint
        } else if self.level().stock.is_empty() {
            Text::TeachCut
        } else if self.mending.is_some() {
            Text::Searching
        } else {
            return self.verdict.in_words(context.words);
        };
        (context.words.get(text).to_string(), QUIET)
    }

    pub(super) fn dialog_for(&self, prompt: Prompt, context: &Context) -> Option<Dialog> {
        let words = context.words;
        match prompt {
            Prompt::More => {
                let buttons = vec![
                    words.button(Action::show(Prompt::Name), Text::Rename),
                    self.turn_rule(context),
                    words.button(Message::Share, share_label(context)).enabled(self.is_playable()),
                    words.button(Message::Export, Text::SaveFile).enabled(self.is_playable()),
                    words.button(Action::show(Prompt::ConfirmDelete), Text::Delete),
                    words.close_button().primary(true),
                ];
                Some(Dialog::new(&self.level().name, "", buttons))
            }
            Prompt::Name => {
                let confirm = words.button(Message::Rename, Text::Done).primary(true);
                let field = self.name.clone();
                let buttons = vec![words.cancel_button(), confirm];
                let dialog =
                    Dialog { takes_text: true, ..Dialog::new(words.get(Text::PuzzleName), "", buttons) };
                Some(dialog.with_art(MIN_TARGET_SIZE, move |canvas, rect| field.draw(rect, canvas)))
            }
            Prompt::ConfirmDelete => Some(words.delete_question(Message::Delete)),
        }
    }
}
