//! A review's page: the remark on each move, the buttons, and the panel of the two players.

use macroquad::math::Rect;

use super::{Message, Reviewing};
use crate::logic::tictactoe::{Ending, Lapse, Mark, Side};
use crate::scenes::tictactoe::players::draw_badge;
use crate::scenes::tictactoe::{game_name, mark_name, rung_name, rung_of, side_name};
use crate::scenes::{Context, Page, Target};
use crate::text::{Text, Words};
use crate::ui::art::Icon;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::paragraph::Style;
use crate::ui::target::Look;
use crate::ui::theme::*;

/// A position is called even if the lead is below this.
const EVEN_LEAD: f32 = 0.25;

/// What the review says about the position on the board. Only a win that is proved is called forced.
struct Remark {
    title: String,
    text: String,
}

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
        page.panels = layout.panels;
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
        let colour = if self.lapse().is_some() && self.win.is_none() { mix(RED, INK, 0.25) } else { INK };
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
        self.add_buttons(&mut page, layout.offers, layout.toolbar, words);
        page
    }

    fn can_step(&self, step: i32) -> bool {
        if let Some(win) = &self.win {
            return win.can_step(step);
        }
        self.shown.checked_add_signed(step as isize).is_some_and(|count| count <= self.game.moves.len())
    }

    fn add_buttons(&self, page: &mut Page, offers: Option<Rect>, mut toolbar: Rect, words: Words) {
        let step = |step: i32, label, key| {
            words.button(Message::Step(step), label).key(key).enabled(self.can_step(step)).repeatable()
        };
        let earlier = step(-1, Text::EarlierMove, '[').icon_only(Icon::Left);
        let later = step(1, Text::LaterMove, ']').icon_only(Icon::Right);
        let retry = |label| {
            let retry = words.button(Message::TryAgain, label).key('t');
            retry.primary(self.lapse().is_some()).enabled(self.start_of_retry().is_some())
        };
        let width = if offers.is_some() { 52.0 } else { MIN_TARGET_SIZE };
        page.add(earlier.at(toolbar.cut_left(width)));
        let Some(mut offers) = offers else {
            page.add(later.at(toolbar.cut_right(width)));
            let second =
                if self.start_of_win().is_some() { self.win_button(words) } else { self.lapse_button(words) };
            page.row(vec![retry(Text::TryAgain), second], toolbar);
            return;
        };
        page.add(later.at(toolbar.cut_left(width)));
        let rematch =
            words.button(Message::Rematch, Text::Rematch).key('r').enabled(self.game.ending().is_some());
        page.row(vec![self.lapse_button(words), rematch], toolbar);
        page.add(retry(Text::TryAgainFromHere).at(offers.cut_left(0.56 * offers.w)));
        page.add(self.win_button(words).at(offers));
    }

    fn win_button(&self, words: Words) -> Target {
        let label = if self.win.is_some() { Text::BackToGame } else { Text::ShowWin };
        words.button(Message::ToggleWin, label).key('w').enabled(self.start_of_win().is_some())
    }

    fn lapse_button(&self, words: Words) -> Target {
        words.button(Message::NextLapse, Text::NextLapse).key('n').enabled(self.next_lapse().is_some())
    }

    fn remark(&self, words: Words) -> Remark {
        if self.win.is_some() {
            self.remark_on_win(words)
        } else if let Some(lapse) = self.lapse() {
            self.remark_on_lapse(lapse, words)
        } else {
            self.remark_on_position(words)
        }
    }

    fn remark_on_win(&self, words: Words) -> Remark {
        let start = self.start_of_win().unwrap_or(self.shown);
        let x_leads = self.review.borrow().lead_of(Mark::X, start).is_some_and(|lead| lead > 0.0);
        let winner = mark_name(if x_leads { Mark::X } else { Mark::O }, &self.board_view.board, words);
        Remark {
            title: words.format(Text::HowItWins, &[&winner]),
            text: words.get(Text::StepThroughWin).into(),
        }
    }

    fn remark_on_position(&self, words: Words) -> Remark {
        let title = words.format(Text::MoveOf, &[&self.shown, &self.game.moves.len()]);
        let Some(score) = self.review.borrow().score(self.shown) else {
            return Remark { title, text: words.get(Text::Checking).into() };
        };
        let to_move = Mark::after(self.shown);
        let leader = if score.0 > 0 { to_move } else { to_move.other() };
        let text = match self.board_view.board.outcome() {
            Some(_) if score.is_proved() => Text::Wins,
            Some(_) => Text::Drawn,
            None if score.is_proved() => Text::HasForcedWin,
            None if score.lead().abs() < EVEN_LEAD => Text::AboutEven,
            None => Text::IsAhead,
        };
        Remark { title, text: words.format(text, &[&mark_name(leader, &self.board_view.board, words)]) }
    }

    fn remark_on_lapse(&self, lapse: Lapse, words: Words) -> Remark {
        let review = self.review.borrow();
        let to_move = Mark::after(self.shown);
        let opponent = mark_name(to_move, &self.board_view.board, words);
        let mover = self.game.setup.side_of(to_move.other());
        let is_decisive = review.key_move(&self.game) == Some(self.shown - 1)
            && self.game.ending().is_some_and(|ending| ending != Ending::Won(mover));
        let (title, text, who) = match lapse {
            Lapse::MissedWin => {
                (Text::MoveMissedWin, Text::HadForcedWin, side_name(self.game.setup, mover, words))
            }
            Lapse::AllowedWin => (Text::MoveWasMistake, Text::GaveForcedWin, opponent),
            Lapse::Slip => (Text::MoveLostGround, Text::HelpedOther, opponent),
        };
        let mut text = words.format(text, &[&who]);
        if lapse != Lapse::MissedWin && self.better_move().is_some() {
            text = words.format(Text::StarIsBetter, &[&text]);
        }
        let title = if is_decisive { Text::MoveLetItGo } else { title };
        Remark { title: words.format(title, &[&self.shown]), text }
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
