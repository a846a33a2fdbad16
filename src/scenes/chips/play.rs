//! The screen for playing one puzzle on the bench, and for showing its result.

use super::showcase::Showcase;
use super::stopwatch::Stopwatch;
use super::{lessons, place_of, words};
use crate::logic::chips::{Game, ProvedBest, Puzzle};
use crate::logic::commands::PuzzleCommand;
use crate::scenes::bench::{self, Bench, Owner, Response, stock::Stock};
use crate::scenes::origin::MaybeOrigin;
use crate::scenes::prize::Prize;
use crate::scenes::{
    Action, AnyMessage, Context, Dialog, Input, Page, Route, Scene, SceneMessage, edit_new_puzzle, spotlight,
};
use crate::text::Text;
use crate::ui::art::Icon;
use crate::ui::canvas::Canvas;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Message {
    ShowClock(bool),
    Share,
    EditCopy,
    /// Replaces an Endless puzzle with another.
    NewPuzzle,
    /// Deletes a shared puzzle.
    Delete,
}

impl SceneMessage for Message {}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Prompt {
    More,
    Result,
    ConfirmNewPuzzle,
    ConfirmDelete,
}

impl SceneMessage for Prompt {}

pub struct Play {
    pub(super) puzzle: Puzzle,
    pub(super) origin: MaybeOrigin,
    pub(super) bench: Bench,
    pub(super) prize: Prize,
    showcase: Showcase,
    stopwatch: Stopwatch,
}

impl Play {
    /// Returns `None` if the puzzle has yet to be generated, or has been deleted.
    pub fn new(puzzle: Puzzle, origin: MaybeOrigin, context: &mut Context) -> Option<Play> {
        context.player.send(puzzle, PuzzleCommand::Open).ok()?;
        let level = context.profile().chips.game(puzzle)?.level.clone();
        let stock = Stock::of_level(&level);
        let mut play = Play {
            puzzle,
            origin,
            showcase: Showcase::new(puzzle, &level),
            bench: Bench::new(Owner::Puzzle(puzzle), level, stock, context),
            prize: Prize::default(),
            stopwatch: Stopwatch::default(),
        };
        if play.bench.position(context).is_full() {
            play.show_result(context);
        }
        Some(play)
    }

    fn game<'a>(&self, context: &'a Context) -> Option<&'a Game> {
        context.profile().chips.game(self.puzzle)
    }

    fn proof(&self) -> Option<ProvedBest> {
        self.bench.best.as_ref()?.proof()
    }

    fn proved_best(&self) -> Option<u32> {
        self.proof().map(ProvedBest::score)
    }

    /// The stars that the board earns, or `None` unless it is full.
    fn stars(&self, context: &Context) -> Option<u32> {
        let game = self.game(context)?;
        if game.position().is_full() { Some(game.stars(self.proved_best())) } else { None }
    }

    fn show_result(&mut self, context: &mut Context) {
        self.prize = Prize::default();
        self.rate(context);
        self.prize.enter(context);
        self.showcase.begin(&mut context.clock);
        context.stack.show(Prompt::Result);
    }

    fn show_result_again(&mut self, context: &mut Context) {
        self.showcase.begin(&mut context.clock);
        context.stack.show(Prompt::Result);
    }

    /// Updates the stars. A score earns its stars only once the best score has been proved, which may happen
    /// after the board is filled.
    fn rate(&mut self, context: &mut Context) {
        let stars = self.stars(context);
        if stars != self.prize.stars
            && let Some(best) = self.proof()
        {
            context.player.send(self.puzzle, PuzzleCommand::RateAgainst(best)).ok();
        }
        self.prize.stars = stars;
    }

    fn handle_message(&mut self, message: Message, context: &mut Context) {
        match message {
            Message::ShowClock(is_shown) => context.player.edit_settings().shows_clock = is_shown,
            Message::Share => context.feedback.copy(words::share_text(self.bench.level(), context)),
            Message::EditCopy => edit_new_puzzle(self.bench.level().clone(), context),
            Message::NewPuzzle => {
                context.player.send(self.puzzle, PuzzleCommand::Discard).ok();
                context.stack.switch(Route::Chips(self.puzzle));
            }
            Message::Delete => {
                context.player.send(self.puzzle, PuzzleCommand::Discard).ok();
                context.stack.back();
            }
        }
    }

    /// Discards a finished game, so that the next visit starts afresh. Daily and shared puzzles are kept, and
    /// so is a filling that falls short of the best score, since the player may want to improve it.
    fn leave(&self, context: &mut Context) {
        let score = self.bench.level().score(self.bench.position(context).placed());
        let is_done =
            self.stars(context).is_some() && (self.bench.best.is_none() || self.proved_best() == Some(score));
        if is_done && !matches!(self.puzzle, Puzzle::Daily(_) | Puzzle::Shared(_)) {
            context.player.send(self.puzzle, PuzzleCommand::Discard).ok();
        }
        context.player.send(self.puzzle, PuzzleCommand::Leave).ok();
    }
}

impl Scene for Play {
    fn page(&self, context: &Context) -> Page {
        let subtitle = words::subtitle(self.puzzle, self.bench.level(), &self.origin, context);
        let mut page = Page::new(words::title(self.puzzle, &self.origin, context), subtitle);
        let Some(game) = self.game(context) else { return page };
        page.help = context.words.get(Text::ChipsHelp);
        if context.player.settings().shows_clock
            && let Some(milliseconds) = game.milliseconds
        {
            page.subtitle = format!("{} · {}", context.words.duration(milliseconds), page.subtitle);
        }
        page.place = place_of(self.puzzle);
        if context.stack.shows(Prompt::Result) {
            page.overlay = Some(self.bench.overlay(context));
            return page;
        }
        let restart = context.words.button(bench::Message::Clear, Text::Restart).icon(Icon::Restart);
        let mut buttons =
            vec![restart.enabled(!game.placed().is_empty()), context.words.more_button(Prompt::More)];
        if self.prize.stars.is_some() {
            buttons.push(context.words.result_button(Prompt::Result));
        }
        let advice = lessons::advice(self.puzzle, game, self.bench.has_selection(), context);
        self.bench.lay_out(&mut page, buttons, advice, context);
        page
    }

    fn dialog(&self, prompt: &AnyMessage, context: &Context) -> Option<Dialog> {
        self.dialog_for(prompt.get()?, self.game(context)?, context)
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        self.stopwatch.catch_up(self.puzzle, context);
        if matches!(input, Input::Interrupted) {
            // Save now, because the game may be closed before the clock's next second is saved.
            context.player.needs_saving = true;
        }
        if let Some(message) = input.message() {
            self.handle_message(message, context);
            return true;
        }
        match (self.bench.handle(input, context), input) {
            (Response::Filled, _) => self.show_result(context),
            (Response::Used, _) => self.rate(context),
            (Response::Ignored, Input::Chosen(action)) if *action == Action::show(Prompt::Result) => {
                self.show_result_again(context)
            }
            (Response::Ignored, Input::Left) => self.leave(context),
            (Response::Ignored, _) => return false,
        }
        true
    }

    fn tick(&mut self, context: &mut Context) {
        self.bench.tick(context);
        self.rate(context);
        self.prize.tick(context);
        self.stopwatch.tick(self.puzzle, context);
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        if context.stack.shows(Prompt::Result)
            && let Some(game) = self.game(context)
        {
            let room = spotlight::room(&self.result(game, context), context.viewport);
            self.showcase.draw(&self.bench, context.words.name(&game.level.name), room, context, canvas);
        } else {
            self.bench.draw(context, canvas);
        }
    }
}
