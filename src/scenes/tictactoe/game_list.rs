//! The list of the player's games, under way and finished.

use macroquad::math::Rect;

use super::thumbnail::{self, CARD};
use super::{mark_name, setup_name};
use crate::logic::commands::TicTacToe;
use crate::logic::tictactoe::{Command, Ending, Game, GameId, KeptGame, MAX_GAMES, Side};
use crate::scenes::{
    Action, AnyMessage, Context, Dialog, Input, Page, Route, Scene, SceneMessage, Target, pager,
};
use crate::text::{Text, Words};
use crate::ui::art::Icon;
use crate::ui::geometry::Area;
use crate::ui::paged::Paged;
use crate::ui::place::Place;
use crate::ui::theme::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OpenGame(pub GameId);

impl SceneMessage for OpenGame {}

/// Names both the question before a game is deleted, and the answer that deletes it.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Delete(GameId);

impl SceneMessage for Delete {}

#[derive(Default)]
pub struct GameList {
    page: usize,
}

/// The result, or whose move it is.
fn standing(game: &Game, words: Words) -> String {
    let board = game.board();
    let is_against_computer = game.setup.against_computer;
    match game.ending() {
        Some(Ending::Drawn) => words.get(Text::Drawn).into(),
        Some(Ending::Won(Side::Host)) if is_against_computer => {
            words.format(Text::WonInMoves, &[&board.marks()])
        }
        Some(Ending::Won(_)) if is_against_computer => words.format(Text::LostInMoves, &[&board.marks()]),
        Some(Ending::Won(side)) => {
            words.format(Text::Wins, &[&mark_name(game.setup.mark_of(side), &board, words)])
        }
        None if is_against_computer => words.format(Text::MovesSoFar, &[&board.marks()]),
        None => words.format(Text::ToMove, &[&mark_name(board.to_move(), &board, words)]),
    }
}

fn card(kept: &KeptGame, context: &Context) -> Target {
    let game = &kept.played;
    let date = kept.day.map(|day| context.words.date(day)).unwrap_or_default();
    let lines = [setup_name(game.setup, context), standing(game, context.words), date];
    thumbnail::card(OpenGame(kept.id).into(), game.board(), lines, game.ending().is_none())
}

impl GameList {
    /// Returns the grid of cards, and the row for the buttons below it.
    fn layout(&self, context: &Context) -> (Paged, Rect) {
        let mut area = context.viewport.body().limited(1200.0, 1000.0);
        let row = area.cut_bottom(context.viewport.toolbar_height());
        (Paged::new(area, context.profile().tictactoe.games.list.len(), CARD, self.page, false), row)
    }
}

impl Scene for GameList {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let games = &context.profile().tictactoe.games.list;
        let mut page =
            Page::new(words.get(Text::YourGames), words.format(Text::GamesKept, &[&games.len(), &MAX_GAMES]));
        page.place = Place::MOSS;
        page.help = words.get(Text::GameListHelp);
        if games.is_empty() {
            page.status(words.get(Text::NoGamesYet), context.viewport.body().limited(420.0, 80.0), BODY);
        }
        let (paged, row) = self.layout(context);
        for (index, mut rect) in paged.cards() {
            let kept = &games[index];
            // A wider gap after the Delete button shows which of two cards it belongs to.
            if context.viewport.is_landscape() {
                rect.w -= 2.0 * GAP;
            }
            let delete = words.button(Action::show(Delete(kept.id)), Text::Delete).icon_only(Icon::Minus);
            let delete = delete.at(rect.cut_right(MIN_TARGET_SIZE).square());
            page.add(card(kept, context).at(rect));
            page.add(delete);
        }
        pager::numbered(&mut page, &paged, context);
        let mut buttons = vec![words.button(Action::Paste, Text::PasteGame)];
        if context.device.is_browser {
            buttons.push(words.button(Action::PickFile, Text::OpenFile));
        }
        buttons.push(words.button(Action::Open(Route::Analysis), Text::Analysis).key('a'));
        page.row(buttons, row.limited(560.0, row.h));
        page
    }

    fn dialog(&self, prompt: &AnyMessage, context: &Context) -> Option<Dialog> {
        let words = context.words;
        let delete @ Delete(id) = prompt.get()?;
        let description = card(context.profile().tictactoe.games.get(id)?, context).label;
        Some(words.question(Text::DeleteGame, description.trim_end(), words.button(delete, Text::Delete)))
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        if let Some(pager::Turn(step)) = input.message() {
            let (paged, _) = self.layout(context);
            self.page = paged.turned(step);
        } else if let Some(OpenGame(id)) = input.message() {
            context.player.send(TicTacToe, Command::Resume(id)).ok();
            context.stack.open(Route::TicTacToe);
        } else if let Some(Delete(id)) = input.message() {
            context.player.send(TicTacToe, Command::Delete(id)).ok();
        } else {
            // Coming back from a game keeps the page.
            return matches!(input, Input::Returned);
        }
        true
    }
}
