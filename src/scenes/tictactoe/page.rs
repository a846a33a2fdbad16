//! A game's page: its cells, its buttons and what it says.

use super::play::Play;
use super::{setup_name, side_name};
use crate::logic::grid::Pos;
use crate::logic::tictactoe::{Ending, Game, Mark, Side, Value};
use crate::scenes::{Action, Context, Dialog, DialogId, Page, Question, Route, Target};
use crate::text::Text;
use crate::ui::art::{Icon, stones};
use crate::ui::geometry::Area;
use crate::ui::place::Place;
use crate::ui::target::cell;
use crate::ui::theme::*;

impl Play {
    pub(super) fn lay_out(&self, game: &Game, context: &Context) -> Page {
        let mut layout = self.layout(context);
        let mut page = Page::new(context.words.get(Text::TicTacToe), setup_name(game.setup, context));
        page.place = Place::MOSS;
        page.header = layout.header;
        page.board = Some(layout.framed);
        page.help = context.words.get(Text::TicTacToeHelp);
        page.targets.extend(
            self.board.bounds().cells().map(|at| cell(Action::Cell(at), layout.framed.lattice.rect(at))),
        );
        page.start = Some(Action::Cell(Pos { x: self.board.size() / 2, y: self.board.size() / 2 }));
        page.row(self.toolbar(game, context), layout.toolbar);
        if self.ending.is_some() {
            let step = |step, label, icon, key, is_possible| {
                context.words.button(Action::Turn(step), label).icon_only(icon).key(key).enabled(is_possible)
            };
            page.add(
                step(-1, Text::EarlierMove, Icon::Left, '[', self.shown_moves > 0)
                    .at(layout.status.cut_left(TOUCH).square()),
            );
            page.add(
                step(1, Text::LaterMove, Icon::Right, ']', self.shown_moves < game.moves.len())
                    .at(layout.status.cut_right(TOUCH).square()),
            );
        } else if game.coach_on || game.moves.len() < 2 {
            let note = match (game.coach_on, self.board.is_small()) {
                (false, _) => context.words.format(Text::InALine, &[&self.board.line()]),
                (true, true) => context.words.get(Text::CoachSmall).into(),
                (true, false) => context.words.get(Text::CoachBig).into(),
            };
            layout.status = layout.status.limited(layout.status.w, 50.0);
            page.label(note, layout.status.cut_bottom(18.0), NOTE);
        }
        page.status(
            self.status(game, context),
            layout.status,
            HEADING.coloured(if self.ending.is_some() { ACCENT } else { INK }),
        );
        let last_move = game.moves[..self.shown_moves].last();
        page.status =
            last_move.map(|&at| self.cell_words(at, context) + "\n").unwrap_or_default() + &page.status;
        if let Some(Action::Cell(at)) = context.controls.pointed {
            page.cell_in_words = self.cell_words(at, context);
        }
        page
    }

    fn status(&self, game: &Game, context: &Context) -> String {
        let setup = game.setup;
        let name = |side| context.words.get(side_name(setup, side));
        let total = game.moves.len();
        match self.ending {
            Some(_)
                if self.shown_moves < total
                    && self.blunder.is_some_and(|number| number + 1 == self.shown_moves) =>
            {
                context.words.get(Text::LosingMove).into()
            }
            Some(_) if self.shown_moves < total => {
                context.words.format(Text::MoveOf, &[&self.shown_moves, &total])
            }
            Some(Ending::Drawn) => context.words.get(Text::Drawn).into(),
            Some(Ending::Won(Side::Host)) if setup.against_computer => context.words.get(Text::YouWin).into(),
            Some(Ending::Won(side)) => context.words.format(Text::Wins, &[&name(side)]),
            None if self.is_computers_turn => context.words.get(Text::Thinking).into(),
            None if self.aim.is_some() => context.words.get(Text::TapAgain).into(),
            None if setup.against_computer => context.words.get(Text::YourMove).into(),
            None => context.words.format(Text::ToMove, &[&name(setup.side_of(self.board.to_move()))]),
        }
    }

    fn toolbar(&self, game: &Game, context: &Context) -> Vec<Target> {
        let words = context.words;
        let undo = words.undo_button(game.undo_point(self.shown_moves).is_some());
        let new_game =
            words.button(Action::Switch(Route::TicTacToeSetup), Text::NewGame).icon(Icon::Plus).key('n');
        if self.ending.is_none() {
            let coach =
                words.button(Action::Hint, Text::Coach).icon(Icon::Hint).key('h').chosen(game.coach_on);
            return vec![undo, coach, new_game];
        }
        vec![
            undo,
            words.button(Action::NewGame, Text::Rematch).icon(Icon::Rotate).key('r').primary(true),
            new_game,
        ]
    }

    pub(super) fn dialog_for(&self, id: DialogId, game: &Game, context: &Context) -> Option<Dialog> {
        let words = context.words;
        match id {
            DialogId::Ask(question) => {
                let label = if question == Question::Undo { Text::Undo } else { Text::Coach };
                let confirm = words.button(Action::Confirm(question), label).primary(true);
                Some(words.question(Text::PlayWithHelp, words.get(Text::AidWarning), confirm))
            }
            DialogId::Result => {
                let buttons = vec![
                    words.button(Action::Open(Route::Workshop), Text::Workshop),
                    words.close_button().primary(true),
                ];
                Some(
                    self.prize
                        .dialog(&self.status(game, context), Vec::new(), buttons, context)
                        .on(self.layout(context).players),
                )
            }
            _ => None,
        }
    }

    fn cell_words(&self, at: Pos, context: &Context) -> String {
        let value =
            self.advice.values.iter().find(|&&(cell, _)| cell == at).map(|&(_, value)| value_name(value));
        let remark =
            value
                .or(self.advice.dangers.contains(&at).then_some(Text::Threat))
                .or((self.advice.suggestion == Some(at)).then_some(Text::Suggested));
        let words = context.words;
        let content = match self.board.at(at) {
            None => words.get(remark.unwrap_or(Text::CellFree)).into(),
            Some(mark) if self.board.is_small() => format!("{mark:?}"),
            Some(Mark::X) => words.get(Text::BlackStone).into(),
            Some(Mark::O) => words.get(Text::WhiteStone).into(),
        };
        if self.board.is_small() {
            return words.cell(at, &content);
        }
        words.format(Text::NamedValue, &[&stones::coordinate(at, self.board.bounds()), &content])
    }
}

pub fn value_name(value: Value) -> Text {
    [Text::ValueLoss, Text::ValueDraw, Text::ValueWin][value as usize]
}
