//! The waiting screen that is shown while an Endless or daily puzzle is generated.

use macroquad::math::Vec2;

use super::words;
use crate::logic::chips::{Level, Puzzle, Rung, daily_level, generate, generate_clued};
use crate::logic::commands::PuzzleCommand;
use crate::logic::search::Search;
use crate::scenes::origin::MaybeOrigin;
use crate::scenes::{Context, Page, Route, Scene};
use crate::text::Text;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::theme::{ACCENT, NOTE};

pub struct Making {
    puzzle: Puzzle,
    origin: MaybeOrigin,
    search: Option<Search<Level>>,
}

impl Making {
    /// Returns `None` for the kinds of puzzle that are not generated.
    pub fn new(puzzle: Puzzle, origin: MaybeOrigin, context: &mut Context) -> Option<Making> {
        let search = match puzzle {
            Puzzle::Daily(day) => Search::new(async move |meter| daily_level(meter, day).await),
            Puzzle::Endless(tier) if context.player.settings().bare_endless => {
                let seed = context.player.take_seed();
                Search::new(async move |meter| generate(meter, tier, seed).await)
            }
            Puzzle::Endless(tier) => {
                let seed = context.player.take_seed();
                Search::new(async move |meter| generate_clued(meter, Rung::of_tier(tier), seed).await)
            }
            _ => return None,
        };
        Some(Making { puzzle, origin, search: Some(search) })
    }
}

impl Scene for Making {
    fn page(&self, context: &Context) -> Page {
        let mut page = Page::new(words::title(self.puzzle, &self.origin, context), "");
        page.place = super::place_of(self.puzzle);
        page.status(
            context.words.get(Text::MakingPuzzle),
            context.viewport.body().limited(400.0, 40.0).offset(Vec2::Y * 48.0),
            NOTE,
        );
        page
    }

    fn tick(&mut self, context: &mut Context) {
        if let Some(level) = context.thinking.advance(&mut self.search) {
            context.player.send(self.puzzle, PuzzleCommand::OpenWith(Box::new(level))).ok();
            // The puzzle exists now, so the same route opens it for play.
            context.stack.switch(Route::Chips(self.puzzle));
        }
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let turn = context.clock.cycle(1.0);
        canvas.arc(context.viewport.body().center(), 20.0, 4.0, turn..turn + 0.7, ACCENT);
    }
}
