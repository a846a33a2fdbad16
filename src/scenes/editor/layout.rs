//! The editor's page. In portrait it shows either the grid or the cards; in landscape, both.

use macroquad::color::Color;
use macroquad::math::Rect;

use super::{Action, Editor};
use crate::logic::chips::{Appraisal, Puzzle, Tier};
use crate::logic::grid::pos;
use crate::scenes::action::Tab;
use crate::scenes::chips::share_label;
use crate::scenes::{Action as Common, Context, Dialog, DialogId, Page, Question, Route, Target};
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
        let is_painting = matches!(self.tab, Tab::Board | Tab::Sketch);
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
        let tab_tools = above_tools.cut_bottom(viewport.toolbar_height()).limited(520.0, 60.0);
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
            (Tab::Stock, Text::Stock),
            (Tab::Palette, Text::Palette),
            (Tab::Sketch, Text::Sketch),
        ];
        page.row(
            tabs.map(|(tab, label)| {
                context.words.button(Common::Editor(Action::Tab(tab)), label).chosen(self.tab == tab)
            })
            .into(),
            layout.tabs,
        );
        page.board = layout.grid;
        if let Some(Framed { lattice, .. }) = layout.grid {
            page.targets
                .extend(self.grid().0.cells().map(|at| cell(Common::Cell(at), lattice.rect(at)).draggable()));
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
        page.start = Some(Common::Cell(pos(1, 1)));
        page.row(self.tab_tools(context), layout.tab_tools);
        let toolbar = vec![
            context.words.undo_button(self.history.can_undo() || self.undoes_sketch()),
            context.words.redo_button(self.history.can_redo() || self.redoes_sketch()),
            context.words.more_button(),
            context
                .words
                .button(Common::Open(Route::Chips(Puzzle::Own(self.id))), Text::Play)
                .icon(Icon::Play)
                .key('p')
                .primary(true)
                .enabled(self.is_playable()),
        ];
        page.row(toolbar, layout.toolbar);
        let (verdict, colour) = self.verdict(context);
        page.status(verdict, layout.status, BODY.coloured(colour));
        if let Some(Common::Cell(at)) = context.controls.pointed {
            let state = if self.grid().1.contains(at) { Text::CellFilled } else { Text::CellFree };
            page.cell_in_words = context.words.cell(at, context.words.get(state));
        }
        page
    }

    fn is_playable(&self) -> bool {
        !self.level().board.is_empty() && !self.level().stock.is_empty()
    }

    fn tab_tools(&self, context: &Context) -> Vec<Target> {
        let words = context.words;
        let on_entry = |action, label, icon, key| {
            words.button(action, label).icon(icon).key(key).enabled(self.stock.selected.is_some())
        };
        let is_painted = !self.grid().1.is_empty();
        let clear = words.button(Common::Clear, Text::Clear).enabled(is_painted);
        match self.tab {
            Tab::Board => vec![
                button(Common::Editor(Action::NextGridSize), format!("{0}×{0}", self.grid_side)),
                clear,
                words.button(Common::Editor(Action::Cut), Text::CutUp).key('c').enabled(is_painted),
            ],
            Tab::Stock => vec![
                on_entry(Common::Editor(Action::RemoveCopy), Text::Fewer, Icon::Minus, '-'),
                on_entry(Common::Editor(Action::AddCopy), Text::OneMore, Icon::Plus, '+'),
                on_entry(Common::Rotate, Text::Rotate, Icon::Rotate, 'r'),
                on_entry(Common::Flip, Text::Flip, Icon::Flip, 'f'),
            ],
            Tab::Palette => vec![self.turn_rule(context)],
            Tab::Sketch => vec![
                clear,
                words.button(Common::Editor(Action::AddSketch), Text::AddToStock).enabled(is_painted),
            ],
        }
    }

    fn turn_rule(&self, context: &Context) -> Target {
        context
            .words
            .button(
                Common::Editor(Action::NextTurnRule),
                [Text::RuleFixed, Text::RuleRotate, Text::RuleFlip][self.level().turns as usize],
            )
            .keeping_dialog()
    }

    fn verdict(&self, context: &Context) -> (String, Color) {
        let rated = |fillings, difficulty: Option<u32>| match difficulty {
            Some(points) => context.words.format(
                Text::Rated,
                &[&context.words.get(fillings), &context.words.tier(Tier::of_difficulty(points)), &points],
            ),
            None => context.words.get(fillings).into(),
        };
        let plain = |text, colour| (context.words.get(text).to_string(), colour);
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

    pub(super) fn dialog_for(&self, id: DialogId, context: &Context) -> Option<Dialog> {
        let words = context.words;
        match id {
            DialogId::More => {
                let buttons = vec![
                    words.button(Common::Show(DialogId::Name), Text::Rename),
                    self.turn_rule(context),
                    words.button(Common::Share, share_label(context)).enabled(self.is_playable()),
                    words.button(Common::Editor(Action::Export), Text::SaveFile).enabled(self.is_playable()),
                    words.button(Common::ask(Question::Delete), Text::Delete),
                    words.close_button().primary(true),
                ];
                Some(Dialog::new(&self.level().name, "", buttons))
            }
            DialogId::Name => {
                let confirm = words.button(Common::Editor(Action::Rename), Text::Done).primary(true);
                let field = self.name.clone();
                let dialog = Dialog { takes_text: true, ..words.question(Text::PuzzleName, "", confirm) };
                Some(dialog.with_art(TOUCH, move |canvas, rect| field.draw(rect, canvas)))
            }
            DialogId::Ask(Question::Delete) => Some(words.delete_question()),
            _ => None,
        }
    }
}
