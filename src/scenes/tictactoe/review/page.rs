//! A review's page: its layout, its buttons, and the panel of the two players.

use macroquad::math::Rect;

use super::layout::Layout;
use super::remark::Remark;
use super::{Line, Message, Reviewing};
use crate::logic::tictactoe::{Ending, Side};
use crate::scenes::tictactoe::analysis::can_analyse;
use crate::scenes::tictactoe::page::add_to_header_or;
use crate::scenes::tictactoe::players::draw_badge;
use crate::scenes::tictactoe::{game_name, rung_name, rung_of, side_name};
use crate::scenes::{Context, Page, Target};
use crate::text::{Text, Words};
use crate::ui::art::Icon;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::paragraph::Style;
use crate::ui::target::Look;
use crate::ui::theme::*;

impl Reviewing {
    pub(super) fn lay_out(&self, context: &Context) -> Page {
        let words = context.words;
        let mut layout = self.layout(context);
        let subtitle = if self.going_over.is_some() {
            let percent = (100.0 * self.review.borrow().progress()) as u32;
            words.format(Text::ReviewSoFar, &[&percent])
        } else {
            words.get(Text::Review).into()
        };
        let mut page = Page::new(words.get(game_name(self.game.setup.arena)), subtitle);
        page.header = layout.header;
        page.help = words.get(Text::ReviewHelp);
        page.panels = layout.panels.clone();
        self.board_view.add_to(&mut page, layout.framed);
        page.start = Some(Message::Graph.into());
        // The scene draws the graph itself, so its target has an empty picture.
        let graph = words.button(Message::Graph, Text::WhoIsAhead).picture(|_, _| {}).look(Look::Bare);
        page.add(
            graph.draggable().at(layout.graph.resized(layout.graph.w, layout.graph.h.max(MIN_TARGET_SIZE))),
        );
        if let Some(rect) = layout.graph_title {
            page.label(words.get(Text::WhoIsAhead), rect, LABEL.left());
        }

        let Remark { title, text } = self.remark(words);
        let colour = if self.lapse().is_some() && self.line.is_none() { mix(RED, INK, 0.25) } else { INK };
        page.label(&title, Rect { h: 24.0, ..layout.remark }, LABEL.sized(19.0).coloured(colour).left());
        layout.remark.cut_top(24.0 - GAP);
        page.label(&text, layout.remark, BODY.left());
        let cell_words = |at| {
            let remark = if self.better_move() == Some(at) { Some(Text::Suggested) } else { None };
            self.board_view.cell_words(at, remark, words)
        };
        let mut spoken = vec![title, text];
        if let Some(last_move) = self.board_view.last {
            spoken.push(cell_words(last_move));
        }
        if let Some(better_move) = self.better_move() {
            spoken.push(cell_words(better_move));
        }
        page.status = spoken.join("\n");
        if let Some(at) = context.controls.pointed_cell() {
            page.cell_in_words = cell_words(at);
        }
        self.add_buttons(&mut page, &layout, words);
        page
    }

    fn can_step(&self, step: i32) -> bool {
        if let Some(line) = &self.line {
            return line.playback.can_step(step);
        }
        self.shown.checked_add_signed(step as isize).is_some_and(|count| count <= self.game.moves.len())
    }

    fn add_buttons(&self, page: &mut Page, layout: &Layout, words: Words) {
        let step = |step: i32, label, key| {
            words.button(Message::Step(step), label).key(key).enabled(self.can_step(step)).repeatable()
        };
        page.add(step(-1, Text::EarlierMove, '[').icon_only(Icon::Left).at(layout.steps[0]));
        page.add(step(1, Text::LaterMove, ']').icon_only(Icon::Right).at(layout.steps[1]));

        let onward = if self.lapse().is_some() { Text::ShowWhy } else { Text::BestPlay };
        let lines = vec![
            self.line_button(Line::Onward, onward, words).icon(Icon::Play).key('w'),
            self.line_button(Line::Better, Text::Better, words).icon(Icon::Star).key('b'),
        ];
        let mut toolbar = Vec::new();
        match layout.offers {
            Some(row) => page.row(lines, row),
            None => toolbar = lines,
        }
        let next = words.button(Message::NextLapse, Text::NextLapse).icon(Icon::Redo).key('n');
        toolbar.push(next.enabled(self.next_lapse().is_some()));
        let retry = words.button(Message::TryAgain, Text::TryAgain).icon(Icon::Undo).key('t');
        toolbar.push(retry.primary(self.lapse().is_some()).enabled(self.start_of_retry().is_some()));
        if can_analyse(&self.game) {
            let analyse = words.button(Message::Analyse, Text::Analysis).icon(Icon::Pencil).key('a');
            match layout.offers {
                Some(_) => toolbar.insert(0, analyse),
                None => add_to_header_or(&mut toolbar, analyse, page),
            }
        }
        page.row(toolbar, layout.toolbar);
    }

    fn line_button(&self, kind: Line, label: Text, words: Words) -> Target {
        let is_shown = self.line.as_ref().is_some_and(|line| line.kind == kind);
        words.button(Message::ToggleLine(kind), label).chosen(is_shown).enabled(self.start_of(kind).is_some())
    }

    pub(super) fn draw_players(&self, row: Rect, context: &Context, canvas: &mut Canvas) {
        let words = context.words;
        let setup = self.game.setup;
        let result = match self.game.ending() {
            Some(Ending::Won(Side::Host)) => Text::WonInMoves,
            Some(Ending::Won(Side::Guest)) => Text::LostInMoves,
            Some(Ending::Drawn) => Text::Drawn,
            None => Text::MovesSoFar,
        };
        let mut row = row.inset(12.0);
        draw_badge(setup, Side::Host, row.cut_left(36.0), canvas);
        draw_badge(setup, Side::Guest, row.cut_right(40.0), canvas);
        row.w -= GAP;
        let level = rung_of(setup).map(|rung| rung_name(rung, words)).unwrap_or_default();
        let result = words.format(result, &[&self.game.moves.len()]);
        for (side, note) in [(Side::Host, result), (Side::Guest, level)] {
            let align = |style: Style| if side == Side::Host { style.left() } else { style.right() };
            canvas.text(side_name(setup, side, words), Rect { h: 26.0, ..row }, align(LABEL.sized(18.0)));
            canvas.text(&note, Rect { y: row.y + 26.0, h: 20.0, ..row }, align(NOTE));
        }
    }
}
