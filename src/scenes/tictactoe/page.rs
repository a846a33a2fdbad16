//! A game's page: its cells, its buttons, its status line and its dialogs.

use macroquad::math::Rect;

use super::play::{Message, Play, Prompt};
use super::{arena_name, game_name, rule_in_words, rung_of, setup_name, side_name};
use crate::logic::grid::Pos;
use crate::logic::tictactoe::record::FileFormat;
use crate::logic::tictactoe::{Arena, Ending, Game, Side, Transcript, Value};
use crate::scenes::{Action, Context, Dialog, Page, Route, Target};
use crate::text::Text;
use crate::ui::art::Icon;
use crate::ui::geometry::Area;
use crate::ui::page::Header;
use crate::ui::target::button;
use crate::ui::theme::*;

/// A header narrower than this has no room for a button, which then goes in the toolbar.
const MIN_HEADER_WITH_BUTTON: f32 = 300.0;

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
        self.board_view.add_to(&mut page, layout.framed);
        let mut toolbar = self.toolbar(game, context);
        let send = words.more_button(Prompt::Send);
        match layout.header {
            Header::Narrow(width) if width < MIN_HEADER_WITH_BUTTON => toolbar.push(send),
            _ => page.header_button = Some(send.icon_only(Icon::More)),
        }
        page.row(toolbar, layout.toolbar);
        if self.ending.is_some() {
            self.add_step_buttons(&mut page, &mut layout.status, game, context);
        } else if let Some(note) = self.note(game, context) {
            layout.status = layout.status.limited(layout.status.w, 50.0);
            page.label(note, layout.status.cut_bottom(18.0), NOTE);
        }
        let colour = if self.ending.is_some() { ACCENT } else { INK };
        page.status(self.status(game, context), layout.status, HEADING.coloured(colour));
        // A screen reader hears the last move before the status.
        if let Some(&last_move) = game.moves[..self.shown_moves].last() {
            page.status = self.cell_words(last_move, context) + "\n" + &page.status;
        }
        if let Some(at) = context.controls.pointed_cell() {
            page.cell_in_words = self.cell_words(at, context);
        }
        page
    }

    /// Adds the buttons that step through a finished game, and cuts their room from both ends of `row`.
    fn add_step_buttons(&self, page: &mut Page, row: &mut Rect, game: &Game, context: &Context) {
        let words = context.words;
        let earlier = words.button(Message::Step(-1), Text::EarlierMove).icon_only(Icon::Left).key('[');
        let later = words.button(Message::Step(1), Text::LaterMove).icon_only(Icon::Right).key(']');
        let has_earlier = self.shown_moves > 0;
        let has_later = self.shown_moves < game.moves.len();
        page.add(earlier.enabled(has_earlier).repeatable().at(row.cut_left(MIN_TARGET_SIZE).square()));
        page.add(later.enabled(has_later).repeatable().at(row.cut_right(MIN_TARGET_SIZE).square()));
    }

    /// The small print under the status: the key to the coach's signs, or the rule until both sides have moved.
    fn note(&self, game: &Game, context: &Context) -> Option<String> {
        if game.coach_on {
            let key = if self.board_view.board.is_small() { Text::CoachSmall } else { Text::CoachBig };
            Some(context.words.get(key).into())
        } else if game.moves.len() < game.dealt + 2 {
            Some(rule_in_words(game.setup.rules(), context.words))
        } else {
            None
        }
    }

    fn status(&self, game: &Game, context: &Context) -> String {
        let setup = game.setup;
        let name = |side| side_name(setup, side, context.words);
        let total = game.moves.len();
        let has_stepped_back = self.shown_moves < total;
        let shows_blunder = self.blunder.is_some_and(|number| number + 1 == self.shown_moves);
        match self.ending {
            Some(_) if has_stepped_back && shows_blunder => context.words.get(Text::LosingMove).into(),
            Some(_) if has_stepped_back => context.words.format(Text::MoveOf, &[&self.shown_moves, &total]),
            Some(Ending::Drawn) => context.words.get(Text::Drawn).into(),
            Some(Ending::Won(Side::Host)) if setup.against_computer => context.words.get(Text::YouWin).into(),
            Some(Ending::Won(side)) => context.words.format(Text::Wins, &[&name(side)]),
            None if self.is_computers_turn && rung_of(setup).is_some() => {
                context.words.format(Text::NamedThinking, &[&name(Side::Guest)])
            }
            None if self.is_computers_turn => context.words.get(Text::Thinking).into(),
            None if self.board_view.aim.is_some() => context.words.get(Text::TapAgain).into(),
            None if setup.against_computer => context.words.get(Text::YourMove).into(),
            None => {
                context.words.format(Text::ToMove, &[&name(setup.side_of(self.board_view.board.to_move()))])
            }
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
            Prompt::Result => Some(self.result_dialog(game, context)),
            Prompt::Send => Some(send_dialog(game, context)),
        }
    }

    /// Shows the fragment that the game has won, and offers the next opponent on the ladder if there is one.
    fn result_dialog(&self, game: &Game, context: &Context) -> Dialog {
        let words = context.words;
        let next_setup = game.setup.one_rung_up();
        let mut buttons = vec![
            words.button(Action::Open(Route::Workshop), Text::Workshop),
            words.close_button().primary(next_setup.is_none()),
        ];
        if let Some(setup) = next_setup {
            let label = words.format(Text::PlayAgainst, &[&side_name(setup, Side::Guest, words)]);
            buttons.push(button(Message::NextOpponent, label).primary(true));
        }
        let dialog = self.prize.dialog(&self.status(game, context), Vec::new(), buttons, context);
        dialog.on(self.layout(context).players)
    }

    /// Describes a cell for a screen reader, with what the coach says of it.
    fn cell_words(&self, at: Pos, context: &Context) -> String {
        let remark = if let Some(&(_, value)) = self.advice.values.iter().find(|&&(cell, _)| cell == at) {
            Some(value_name(value))
        } else if self.advice.dangers.contains(&at) {
            Some(Text::Threat)
        } else if self.advice.suggestion == Some(at) {
            Some(Text::Suggested)
        } else {
            None
        };
        self.board_view.cell_words(at, remark, context.words)
    }
}

fn send_dialog(game: &Game, context: &Context) -> Dialog {
    let words = context.words;
    let transcript = Transcript::of(game);
    let copy = |text, label| words.button(Action::Copy(text), label).enabled(!game.moves.is_empty());
    let mut buttons = vec![copy(transcript.move_string(), Text::CopyMoves)];
    if let Some(address) = &context.device.address {
        buttons.push(copy(format!("{address}#{}", transcript.tagged()), Text::CopyLink));
    }
    if game.setup.arena == Arena::Large {
        for format in [FileFormat::Piskvork, FileFormat::Sgf] {
            let label = words.format(Text::SaveAs, &[&format.extension()]);
            buttons.push(button(Message::Export(format), label).enabled(!game.moves.is_empty()));
        }
    }
    buttons.extend([words.button(Action::Paste, Text::PasteGame), words.close_button()]);
    Dialog::new(words.get(Text::SendGame), words.get(Text::SendGameAbout), buttons)
}

pub fn value_name(value: Value) -> Text {
    match value {
        Value::Loss => Text::ValueLoss,
        Value::Draw => Text::ValueDraw,
        Value::Win => Text::ValueWin,
    }
}
