//! A game's page: its cells, its buttons and what it says.

use super::play::{Action, Aid, Play};
use super::{setup_name, side_name};
use crate::logic::grid::Pos;
use crate::logic::tictactoe::{Ending, Side, Value};
use crate::scenes::{Context, Route};
use crate::text::Text;
use crate::ui::art::Icon;
use crate::ui::dialog::Dialog;
use crate::ui::geometry::Area;
use crate::ui::page::{Page, Target, cell};
use crate::ui::theme::*;

impl Play {
    pub(super) fn lay_out(&self, context: &Context) -> Page<Action> {
        let mut layout = self.layout(context);
        let mut page = Page::new(context.text(Text::TicTacToe), setup_name(self.game.setup, context));
        page.header = layout.header;
        page.help = context.text(Text::TicTacToeHelp).into();
        page.targets
            .extend(self.board.bounds().cells().map(|at| cell(Action::Cell(at), layout.board.rect(at))));
        page.start = Some(Action::Cell(Pos { x: self.board.size() / 2, y: self.board.size() / 2 }));
        page.row(self.toolbar(context), layout.toolbar);
        if self.game.ending().is_some() {
            let step = |step, label, icon, key, is_possible| {
                context.button(Action::Step(step), label).icon_only(icon).key(key).enabled(is_possible)
            };
            page.add(
                step(-1, Text::EarlierMove, Icon::Left, '[', self.shown_moves > 0)
                    .at(layout.status.cut_left(TOUCH).square()),
            );
            page.add(
                step(1, Text::LaterMove, Icon::Right, ']', self.shown_moves < self.game.moves.len())
                    .at(layout.status.cut_right(TOUCH).square()),
            );
        } else if self.game.coach_on || self.game.moves.len() < 2 {
            let note = match (self.game.coach_on, self.board.is_small()) {
                (false, _) => context.format(Text::InALine, &[&self.board.line()]),
                (true, true) => context.text(Text::CoachSmall).into(),
                (true, false) => context.text(Text::CoachBig).into(),
            };
            layout.status = layout.status.limited(layout.status.w, 50.0);
            page.label(note, layout.status.cut_bottom(18.0), NOTE);
        }
        page.status(
            self.status(context),
            layout.status,
            HEADING.coloured(if self.game.ending().is_some() { ACCENT } else { INK }),
        );
        let last_move = self.game.moves[..self.shown_moves].last();
        page.status =
            last_move.map(|&at| self.cell_words(at, context) + "\n").unwrap_or_default() + &page.status;
        page.dialog = self.dialog(context);
        page
    }

    fn status(&self, context: &Context) -> String {
        let setup = self.game.setup;
        let name = |side| context.text(side_name(setup, side));
        let total = self.game.moves.len();
        match self.game.ending() {
            Some(_)
                if self.shown_moves < total
                    && self.blunder.is_some_and(|number| number + 1 == self.shown_moves) =>
            {
                context.text(Text::LosingMove).into()
            }
            Some(_) if self.shown_moves < total => context.format(Text::MoveOf, &[&self.shown_moves, &total]),
            Some(Ending::Drawn) => context.text(Text::Drawn).into(),
            Some(Ending::Won(Side::Host)) if setup.against_computer => context.text(Text::YouWin).into(),
            Some(Ending::Won(side)) => context.format(Text::Wins, &[&name(side)]),
            None if self.game.computer_to_move() => context.text(Text::Thinking).into(),
            None if self.aim.is_some() => context.text(Text::TapAgain).into(),
            None if setup.against_computer => context.text(Text::YourMove).into(),
            None => context.format(Text::ToMove, &[&name(setup.side_of(self.board.to_move()))]),
        }
    }

    fn toolbar(&self, context: &Context) -> Vec<Target<Action>> {
        let undo = context.undo_button(Action::Aid(Aid::Undo), self.game.undo_point().is_some());
        let new_game =
            context.button(Action::Go(Route::TicTacToeSetup), Text::NewGame).icon(Icon::Plus).key('n');
        if self.game.ending().is_none() {
            return vec![
                undo,
                context
                    .button(Action::Aid(Aid::Coach), Text::Coach)
                    .icon(Icon::Hint)
                    .key('h')
                    .chosen(self.game.coach_on),
                new_game,
            ];
        }
        vec![
            undo,
            new_game,
            context.button(Action::Rematch, Text::Rematch).icon(Icon::Rotate).key('r').primary(true),
        ]
    }

    fn dialog(&self, context: &Context) -> Option<Dialog<Action>> {
        if let Some(aid) = self.asking {
            let label = if aid == Aid::Undo { Text::Undo } else { Text::Coach };
            let confirm = context.button(Action::ConfirmAid(aid), label).primary(true);
            return Some(context.question(
                Text::PlayWithHelp,
                context.text(Text::AidWarning),
                Action::Close,
                confirm,
            ));
        }
        let buttons = vec![
            context.button(Action::Go(Route::Workshop), Text::Workshop),
            context.button(Action::Close, Text::Close).primary(true),
        ];
        let anchor = Some(self.layout(context).players);
        (!self.prize.won.is_empty()).then(|| Dialog {
            anchor,
            ..self.prize.dialog(&self.status(context), Vec::new(), buttons, Action::Close, context)
        })
    }

    pub(super) fn cell_words(&self, at: Pos, context: &Context) -> String {
        let value =
            self.advice.values.iter().find(|&&(cell, _)| cell == at).map(|&(_, value)| value_name(value));
        let remark =
            value
                .or(self.advice.dangers.contains(&at).then_some(Text::Threat))
                .or((self.advice.suggestion == Some(at)).then_some(Text::Suggested));
        let content = self
            .board
            .at(at)
            .map_or(context.text(remark.unwrap_or(Text::CellFree)).into(), |mark| format!("{mark:?}"));
        context.language().cell(at, &content)
    }
}

pub fn value_name(value: Value) -> Text {
    [Text::ValueLoss, Text::ValueDraw, Text::ValueWin][value as usize]
}
