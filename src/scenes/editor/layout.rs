//! The editor's page. In portrait it shows either the grid or the cards; in landscape, both.

use macroquad::color::Color;
use macroquad::math::Rect;

use super::{Editor, Message, Prompt, Tab};
use crate::logic::chips::Puzzle;
use crate::logic::grid::pos;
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
        let mut side = viewport.is_landscape().then(|| rest.cut_right((0.4 * rest.w).clamp(296.0, 440.0)));
        // A phone on its side has no height to spare, so the header keeps to the grid.
        let is_cramped = side.is_some() && !viewport.is_roomy() && rest.w >= 300.0;
        let header = if is_cramped { Header::Narrow(rest.w) } else { Header::Across };
        if is_cramped {
            side = side.map(|side| side.combine_with(Rect { y: viewport.header().y, ..side }));
        }
        let column = side.as_mut().unwrap_or(&mut rest);
        let tabs = column.cut_top(TOUCH);
        let toolbar = column.cut_bottom(viewport.toolbar_height());
        let above_tools = if is_cramped && is_painting { column } else { &mut rest };
        let rows = if self.tab == Tab::Stock && above_tools.w < 296.0 { 2.0 } else { 1.0 };
        let height = rows * (viewport.toolbar_height() + GAP) - GAP;
        let tab_tools = above_tools.cut_bottom(height).limited(620.0, rows * 60.0);
        let status = rest.cut_bottom(36.0);
        let (bounds, _) = self.grid();
        let plain =
            Lattice::fit(bounds, rest.inset(frame::width(Lattice::fit(bounds, rest, 80.0).pitch)), 80.0);
        let grid = (side.is_some() || is_painting).then(|| context.controls.zoom.frame(plain, bounds, rest));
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
        let tabs = [
            (Tab::Board, Text::Board),
            (Tab::Clues, Text::Clues),
            (Tab::Stock, Text::Stock),
            (Tab::Palette, Text::Palette),
            (Tab::Sketch, Text::Sketch),
        ];
        page.row(
            tabs.map(|(tab, label)| context.words.button(Message::Tab(tab), label).chosen(self.tab == tab))
                .into(),
            layout.tabs,
        );
        page.board = layout.grid;
        if let Some(Framed { lattice, .. }) = layout.grid {
            page.targets
                .extend(self.grid().0.cells().map(|at| cell(Action::Cell(at), lattice.rect(at)).draggable()));
        }
        match self.tab {
            Tab::Palette => self.palette.lay_out(&mut page, layout.panel, None, context),
            _ if layout.shows_panel => {
                self.stock.lay_out(&mut page, layout.panel, None, context);
                if level.stock.is_empty() {
                    page.label(context.words.get(Text::NoFragmentsYet), layout.panel.inset(16.0), NOTE);
                }
            }
            _ => {}
        }
        page.start = Some(Action::Cell(pos(1, 1)));
        let mut tab_tools = self.tab_tools(context);
        let mut room = layout.tab_tools;
        if room.h > 2.0 * TOUCH {
            page.row(tab_tools.split_off(tab_tools.len() / 2), room.cut_bottom((room.h - GAP) / 2.0));
        }
        page.row(tab_tools, room);
        let toolbar = vec![
            context
                .words
                .undo_button(Message::Undo, self.history.can_undo() || self.undoes_sketch())
                .repeatable(),
            context.words.redo_button(Message::Redo, self.history.can_redo() || self.redoes_sketch()),
            context.words.more_button(Prompt::More),
            context
                .words
                .button(Action::Open(Route::Chips(Puzzle::Own(self.id))), Text::Play)
                .icon(Icon::Play)
                .key('p')
                .primary(true)
                .enabled(self.is_playable()),
        ];
        page.row(toolbar, layout.toolbar);
        let (verdict, colour) = self.verdict(context);
        page.status(verdict, layout.status, BODY.coloured(colour));
        if let Some(Action::Cell(at)) = context.controls.pointed {
            let state = if self.grid().1.contains(at) { Text::CellFilled } else { Text::CellFree };
            let parts =
                [vec![context.words.get(state).to_string()], context.words.clues_on(at, &level.clues)];
            page.cell_in_words = context.words.cell(at, &parts.concat().join(" · "));
        }
        page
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
        let is_painted = !self.grid().1.is_empty();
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
        context
            .words
            .button(
                Message::NextTurnRule,
                [Text::RuleFixed, Text::RuleRotate, Text::RuleFlip][self.level().turns as usize],
            )
            .keeping_dialog()
    }

    fn verdict(&self, context: &Context) -> (String, Color) {
        let plain = |text| (context.words.get(text).to_string(), QUIET);
        match self.tab {
            Tab::Sketch => plain(Text::TeachSketch),
            _ if self.level().board.is_empty() => plain(Text::TeachPaint),
            _ if self.level().stock.is_empty() => plain(Text::TeachCut),
            _ if self.mending.is_some() => plain(Text::Searching),
            _ => self.verdict.in_words(context.words),
        }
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
                Some(dialog.with_art(TOUCH, move |canvas, rect| field.draw(rect, canvas)))
            }
            Prompt::ConfirmDelete => Some(words.delete_question(Message::Delete)),
        }
    }
}
