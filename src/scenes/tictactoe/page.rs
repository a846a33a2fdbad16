//! A game's page: its cells, its buttons and its status line.

use macroquad::math::Rect;

use super::play::{Message, Play, Prompt};
use super::{arena_name, game_name, kept_game, rule_in_words, rung_of, setup_name, side_name};
use crate::logic::grid::Pos;
use crate::logic::tictactoe::{Ending, Game, Side, Value};
use crate::scenes::{Action, Context, Page, Route, Target};
use crate::text::Text;
use crate::ui::art::Icon;
use crate::ui::geometry::Area;
use crate::ui::page::Header;
use crate::ui::target::Caption;
use crate::ui::theme::*;

/// A header narrower than this has no room for a button, which then goes in the toolbar.
const MIN_HEADER_WITH_BUTTON: f32 = 300.0;

impl Play {
    pub(super) fn lay_out(&self, game: &Game, context: &Context) -> Page {
        let mut layout = self.layout(context);
        let words = context.words;
        let subtitle = if shows_variation(context) {
            format!("{} · {}", arena_name(game.setup.arena), words.get(Text::Variation))
        } else if game.is_practice {
            format!("{} · {}", arena_name(game.setup.arena), words.get(Text::Practice))
        } else {
            setup_name(game.setup, context)
        };
        let mut page = Page::new(words.get(game_name(game.setup.arena)), subtitle);
        page.header = layout.header;
        page.help = words.get(Text::TicTacToeHelp);
        self.board_view.add_to(&mut page, layout.framed);
        let mut toolbar = self.toolbar(game, context);
        add_to_header_or(&mut toolbar, words.more_button(Prompt::More), &mut page);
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

    pub(super) fn status(&self, game: &Game, context: &Context) -> String {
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
        let is_playing_for_a_reward = !game.aided
            && self.ending.is_none()
            && context.profile().tictactoe.has_milestone_ahead(game.setup);
        if is_playing_for_a_reward {
            undo.action = Action::show(Prompt::ConfirmUndo);
            coach.action = Action::show(Prompt::ConfirmCoach);
        }
        let mut buttons = vec![undo];
        if game.can_be_reviewed() || shows_variation(context) {
            buttons.push(words.button(Action::Open(Route::Review), Text::Review).icon(Icon::Graph).key('v'));
        }
        if self.ending.is_none() {
            buttons.push(coach.chosen(game.coach_on));
        }
        if shows_variation(context) {
            let as_played = words.button(Message::Show(None), Text::AsPlayed).icon(Icon::Rewind).key('p');
            buttons.push(as_played.primary(self.ending.is_some()));
            return buttons;
        }
        if self.ending.is_some() {
            buttons.push(
                words.button(Message::Rematch, Text::Rematch).icon(Icon::Rotate).key('r').primary(true),
            );
        }
        buttons.push(
            words.button(Action::Switch(Route::TicTacToeSetup), Text::NewGame).icon(Icon::Plus).key('n'),
        );
        buttons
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

/// Puts a button in the header, with only its icon. If the header has no room, the button goes in `toolbar`.
pub fn add_to_header_or(toolbar: &mut Vec<Target>, button: Target, page: &mut Page) {
    match page.header {
        Header::Narrow(width) if width < MIN_HEADER_WITH_BUTTON => toolbar.push(button),
        _ => page.header_button = Some(Target { caption: Caption::Hidden, ..button }),
    }
}

fn shows_variation(context: &Context) -> bool {
    kept_game(context).is_some_and(|kept| kept.shown_variation.is_some())
}

pub fn value_name(value: Value) -> Text {
    match value {
        Value::Loss => Text::ValueLoss,
        Value::Draw => Text::ValueDraw,
        Value::Win => Text::ValueWin,
    }
}
