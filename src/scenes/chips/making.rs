//! The moment while an Endless or daily puzzle is generated.

use macroquad::math::Vec2;

use super::words;
use crate::logic::chips::{Level, Puzzle, Tier, generate};
use crate::logic::search::Search;
use crate::scenes::{Context, Route, Scene};
use crate::text::Text;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::page::Page;
use crate::ui::theme::{ACCENT, NOTE};

pub struct Making {
    puzzle: Puzzle,
    search: Option<Search<Level>>,
    turn: f32,
}

impl Making {
    pub fn new(puzzle: Puzzle, context: &mut Context) -> Option<Making> {
        let (tier, seed) = match puzzle {
            Puzzle::Endless(tier) => (tier, context.edit().take_seed()),
            Puzzle::Daily(day) => Tier::daily(day),
            _ => return None,
        };
        context.keep_running();
        Some(Making {
            puzzle,
            search: Some(Search::new(async move |meter| generate(meter, tier, seed).await)),
            turn: 0.0,
        })
    }
}

impl Scene for Making {
    type Action = ();

    fn page(&self, context: &Context) -> Page<()> {
        let mut page = Page::new(words::title(self.puzzle, context), "");
        page.status(
            context.text(Text::MakingPuzzle),
            context.viewport.body().limited(400.0, 40.0).offset(Vec2::Y * 48.0),
            NOTE,
        );
        page
    }

    fn act(&mut self, (): (), _: &mut Context) {}

    fn back(&mut self, context: &mut Context) {
        context.go(Route::ChipsLevels);
    }

    fn tick(&mut self, context: &mut Context) {
        self.turn = (self.turn + context.elapsed).fract();
        if let Some(level) = context.think(&mut self.search) {
            context.edit().chips.open(self.puzzle, level);
            context.go(Route::Chips(self.puzzle));
        }
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        canvas.arc(context.viewport.body().center(), 20.0, 4.0, self.turn..self.turn + 0.7, ACCENT);
    }
}
