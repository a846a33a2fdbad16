//! A game's page: its cells, its buttons and what it says.

use super::play::{Message, Play, Prompt};
use super::{arena_name, game_name, rule_in_words, rung_of, setup_name, side_name};
use crate::logic::grid::Pos;
use crate::logic::tictactoe::{Ending, Game, Side, Transcript, Value};
use crate::scenes::{Action, Context, Dialog, Page, Route, Target};
use crate::text::Text;
use crate::ui::art::Icon;
use crate::ui::geometry::Area;
use crate::ui::page::Header;
use crate::ui::target::button;
use crate::ui::theme::*;

impl Play {
    pub(super) fn lay_out(&self, game: &Game, context: &Context) -> Page {
        let mut layout = self.layout(context);
        let words = context.words;
        let subtitle = if game.is_practice {
            format!("{} · {}", arena_name(game.setup.arena), words.get(Text::Practice))
        } else {
            setup_name(game.setup, context)
        };
        let mut page = Page::new(words.get(game_name(game.setup.arena)), subtitle);
        page.header = layout.header;
        page.help = words.get(Text::TicTacToeHelp);
        self.table.add_to(&mut page, layout.framed);
        let mut toolbar = self.toolbar(game, context);
        match layout.header {
            Header::Narrow(..300.0) => toolbar.push(words.more_button(Prompt::Send)),
            _ => page.header_button = Some(words.more_button(Prompt::Send).icon_only(Icon::More)),
        }
        page.row(toolbar, layout.toolbar);
        if self.ending.is_some() {
            let step = |step, label, icon, key, is_possible| {
                context
                    .words
                    .button(Message::Step(step), label)
                    .icon_only(icon)
                    .key(key)
                    .enabled(is_possible)
                    .repeatable()
            };
            page.add(
                step(-1, Text::EarlierMove, Icon::Left, '[', self.shown_moves > 0)
                    .at(layout.status.cut_left(TOUCH).square()),
            );
            page.add(
                step(1, Text::LaterMove, Icon::Right, ']', self.shown_moves < game.moves.len())
                    .at(layout.status.cut_right(TOUCH).square()),
            );
        } else if game.coach_on || game.moves.len() < game.dealt + 2 {
            let note = match (game.coach_on, self.table.board.is_small()) {
                (false, _) => rule_in_words(game.setup.rules(), words),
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
        if let Some(at) = context.controls.pointed_cell() {
            page.cell_in_words = self.cell_words(at, context);
        }
        page
    }

    fn status(&self, game: &Game, context: &Context) -> String {
        let setup = game.setup;
        let name = |side| side_name(setup, side, context.words);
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
            None if self.is_computers_turn && rung_of(setup).is_some() => {
                context.words.format(Text::NamedThinking, &[&name(Side::Guest)])
            }
            None if self.is_computers_turn => context.words.get(Text::Thinking).into(),
            None if self.table.aim.is_some() => context.words.get(Text::TapAgain).into(),
            None if setup.against_computer => context.words.get(Text::YourMove).into(),
            None => context.words.format(Text::ToMove, &[&name(setup.side_of(self.table.board.to_move()))]),
        }
    }

    fn toolbar(&self, game: &Game, context: &Context) -> Vec<Target> {
        let words = context.words;
        let mut undo = words.undo_button(Message::Undo, game.undo_point(self.shown_moves).is_some());
        let mut coach = words.button(Message::ToggleCoach, Text::Coach).icon(Icon::Hint).key('h');
        let is_playing_for_a_reward =
            !game.aided && context.profile().tictactoe.has_milestone_ahead(game.setup);
        if is_playing_for_a_reward {
            undo.action = Action::show(Prompt::ConfirmUndo);
            coach.action = Action::show(Prompt::ConfirmCoach);
        }
        let new_game =
            words.button(Action::Switch(Route::TicTacToeSetup), Text::NewGame).icon(Icon::Plus).key('n');
        let mut buttons = vec![undo];
        if game.can_be_reviewed() {
            buttons.push(words.button(Action::Open(Route::Review), Text::Review).icon(Icon::Graph).key('v'));
        }
        buttons.push(match self.ending {
            None => coach.chosen(game.coach_on),
            Some(_) => {
                words.button(Message::Rematch, Text::Rematch).icon(Icon::Rotate).key('r').primary(true)
            }
        });
        buttons.push(new_game);
        buttons
    }

    pub(super) fn dialog_for(&self, prompt: Prompt, game: &Game, context: &Context) -> Option<Dialog> {
        let words = context.words;
        let warn = |confirm| words.question(Text::PlayWithHelp, words.get(Text::AidWarning), confirm);
        match prompt {
            Prompt::ConfirmUndo => Some(warn(words.button(Message::Undo, Text::Undo))),
            Prompt::ConfirmCoach => Some(warn(words.button(Message::ToggleCoach, Text::Coach))),
            Prompt::Result => {
                let next = game.setup.one_rung_up().map(|setup| {
                    button(
                        Message::NextOpponent,
                        words.format(Text::PlayAgainst, &[&side_name(setup, Side::Guest, words)]),
                    )
                });
                let mut buttons = vec![
                    words.button(Action::Open(Route::Workshop), Text::Workshop),
                    words.close_button().primary(next.is_none()),
                ];
                buttons.extend(next.map(|next| next.primary(true)));
                Some(
                    self.prize
                        .dialog(&self.status(game, context), Vec::new(), buttons, context)
                        .on(self.layout(context).players),
                )
            }
            Prompt::Send => {
                let transcript = Transcript::of(game);
                let copy =
                    |text, label| words.button(Action::Copy(text), label).enabled(!game.moves.is_empty());
                let mut buttons = vec![copy(transcript.move_string(), Text::CopyMoves)];
                if let Some(address) = &context.device.address {
                    buttons.push(copy(format!("{address}#{}", transcript.tagged()), Text::CopyLink));
                }
                buttons.extend([words.button(Action::Paste, Text::PasteGame), words.close_button()]);
                Some(Dialog::new(words.get(Text::SendGame), words.get(Text::SendGameAbout), buttons))
            }
        }
    }

    fn cell_words(&self, at: Pos, context: &Context) -> String {
        let value =
            self.advice.values.iter().find(|&&(cell, _)| cell == at).map(|&(_, value)| value_name(value));
        let remark =
            value
                .or(self.advice.dangers.contains(&at).then_some(Text::Threat))
                .or((self.advice.suggestion == Some(at)).then_some(Text::Suggested));
        self.table.cell_words(at, remark, context.words)
    }
}

pub fn value_name(value: Value) -> Text {
    [Text::ValueLoss, Text::ValueDraw, Text::ValueWin][value as usize]
}
