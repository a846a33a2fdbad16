//! One puzzle on the bench, and its result.

use macroquad::math::Rect;

use super::words;
use crate::logic::chips::{Game, Puzzle, stage_level};
use crate::scenes::bench::{AroundBench, Bench, Request, stock::Stock};
use crate::scenes::prize::Prize;
use crate::scenes::{Context, Route};
use crate::text::Text;
use crate::ui::art::Icon;
use crate::ui::canvas::Canvas;
use crate::ui::page::Page;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Show(Option<Sheet>),
    Restart,
    Share,
    CopyResult,
    EditCopy,
    NewPuzzle,
    Go(Route),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sheet {
    More,
    Result,
    ConfirmNewPuzzle,
}

pub struct Play {
    pub(super) puzzle: Puzzle,
    pub(super) bench: Bench,
    sheet: Option<Sheet>,
    pub(super) prize: Prize,
}

impl Play {
    /// `None` if the puzzle has yet to be made, or is gone.
    pub fn new(puzzle: Puzzle, context: &mut Context) -> Option<Play> {
        let progress = &mut context.edit().chips;
        let level = match puzzle {
            Puzzle::Campaign(stage) => stage_level(stage),
            Puzzle::Own(id) => progress.own_level(id).filter(|level| !level.board.is_empty())?.clone(),
            _ => progress.game(puzzle)?.level.clone(),
        };
        progress.open(puzzle, level.clone());
        let stock = Stock::of_level(&level);
        let bench = Bench::new(level, stock, progress.game(puzzle)?.history.now());
        let mut play = Play {
            puzzle,
            sheet: bench.position().is_full().then_some(Sheet::Result),
            bench,
            prize: Prize::default(),
        };
        play.change(context, |_| {});
        Some(play)
    }

    /// Every change goes through here, so that the bench, the result and the rewards stay in step.
    fn change(&mut self, context: &mut Context, change: impl FnOnce(&mut Game)) {
        let Some(game) = context.edit().chips.game_mut(self.puzzle) else { return };
        change(game);
        let history = game.history.clone();
        if self.bench.follow(Some(&history), context) {
            self.sheet = Some(Sheet::Result);
            self.prize = Prize::default();
            self.prize.enter(context);
        }
        self.prize.stars = context.edit().chips.settle(self.puzzle, self.proved_best());
        self.prize.collect(context);
    }

    fn proved_best(&self) -> Option<u32> {
        self.bench.best.as_ref()?.proved_score()
    }

    pub(super) fn parent(&self, context: &Context) -> Route {
        match self.puzzle {
            Puzzle::Own(id) => Route::Editor(id),
            Puzzle::Daily(_) if context.came_from == Some(Route::Menu) => Route::Menu,
            _ => Route::ChipsLevels,
        }
    }
}

impl AroundBench for Play {
    type Action = Action;

    fn bench(&self) -> &Bench {
        &self.bench
    }

    fn bench_mut(&mut self) -> &mut Bench {
        &mut self.bench
    }

    fn has_dialog(&self) -> bool {
        self.sheet.is_some()
    }

    fn carry_out(&mut self, request: Request, context: &mut Context) {
        self.change(context, |game| match request {
            // The bench asks only for moves that the same rules have allowed.
            Request::Play(step) => game.play(step).unwrap_or_default(),
            Request::KeepFirst(count) => game.keep_first(count),
            Request::Undo => game.history.undo(),
            Request::Redo => game.history.redo(),
            Request::CountHint => game.hints = game.hints.saturating_add(1),
        });
    }

    fn page(&self, context: &Context) -> Page<Action> {
        let mut page = Page::new(
            words::title(self.puzzle, context),
            words::subtitle(self.puzzle, self.bench.level(), context),
        );
        let Some(game) = context.profile().chips.game(self.puzzle) else { return page };
        page.help = context.text(Text::ChipsHelp).into();
        page.targets = vec![
            context
                .button(Action::Restart, Text::Restart)
                .icon(Icon::Restart)
                .enabled(!game.history.now().is_empty()),
            context.more_button(Action::Show(Some(Sheet::More))),
        ];
        let next =
            context.button(Action::Show(Some(Sheet::Result)), Text::Next).icon(Icon::Right).primary(true);
        page.targets.extend(self.prize.stars.map(|_| next));
        page.dialog = self.sheet.map(|sheet| self.dialog(sheet, game, context));
        page
    }

    fn advice(&self, context: &Context) -> String {
        let game = context.profile().chips.game(self.puzzle).filter(|_| self.sheet.is_none());
        game.map_or("", |game| context.text(words::advice(game, self.bench.has_selection()))).into()
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        if action != Action::CopyResult {
            self.sheet = None;
        }
        match action {
            Action::Show(sheet) => self.sheet = sheet,
            Action::Restart => self.carry_out(Request::KeepFirst(0), context),
            Action::Share => context.copy(words::share_text(self.bench.level(), context)),
            Action::CopyResult => {
                if let (Puzzle::Daily(day), Some(game)) =
                    (self.puzzle, context.profile().chips.game(self.puzzle))
                {
                    context.copy(words::daily_result(day, game, context));
                }
            }
            Action::EditCopy => context.edit_new_puzzle(self.bench.level().clone()),
            Action::NewPuzzle => {
                context.edit().chips.close(self.puzzle);
                context.go(Route::Chips(self.puzzle));
            }
            Action::Go(route) => context.go(route),
        }
    }

    fn back(&mut self, context: &mut Context) {
        context.go(self.parent(context));
    }

    fn tick(&mut self, context: &mut Context) {
        // Stars for a score wait until the best has been proved.
        let game = context.profile().chips.game(self.puzzle);
        if self.prize.stars.is_some() && self.prize.stars != game.map(|game| game.stars(self.proved_best())) {
            self.change(context, |_| {});
        }
        self.prize.tick(context);
    }

    fn leave(&mut self, context: &mut Context) {
        // A filling that still falls short of the best score is kept, to be improved.
        if self.bench.best.is_none() || self.prize.stars == Some(3) {
            context.edit().chips.close_if_finished(self.puzzle);
        }
    }

    fn draw_art(&self, rect: Rect, canvas: &mut Canvas) {
        self.prize.draw(canvas, rect);
    }
}
