//! The moment while an Endless or daily puzzle is generated.

use macroquad::math::Vec2;

use super::words;
use crate::logic::chips::{Level, Puzzle, Tier, generate};
use crate::logic::commands::PuzzleCommand;
use crate::logic::search::Search;
use crate::scenes::{Context, Page, Route, Scene};
use crate::text::Text;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::theme::{ACCENT, NOTE};

pub struct Making {
    puzzle: Puzzle,
    search: Option<Search<Level>>,
}

impl Making {
    pub fn new(puzzle: Puzzle, context: &mut Context) -> Option<Making> {
        let (tier, seed) = match puzzle {
            Puzzle::Endless(tier) => (tier, context.player.take_seed()),
            Puzzle::Daily(day) => Tier::daily(day),
            _ => return None,
        };
        Some(Making {
            puzzle,
            search: Some(Search::new(async move |meter| generate(meter, tier, seed).await)),
        })
    }
}

impl Scene for Making {
    fn page(&self, context: &Context) -> Page {
        let mut page = Page::new(words::title(self.puzzle, context), "");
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
            context.player.send(self.puzzle, PuzzleCommand::OpenWith(level)).ok();
            context.stack.switch(Route::Chips(self.puzzle));
        }
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let turn = context.clock.cycle(1.0);
        canvas.arc(context.viewport.body().center(), 20.0, 4.0, turn..turn + 0.7, ACCENT);
    }
}
