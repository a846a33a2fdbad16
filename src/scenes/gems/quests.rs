//! Quest's levels.

use crate::logic::campaign::Stage;
use crate::logic::gems::modes::quest;
use crate::logic::gems::{Cell, Level, QUESTS};
use crate::scenes::picker::{Picker, stars_won};
use crate::scenes::{Context, Input, Page, Route, Scene};
use crate::text::Text;

pub struct Quests(Picker);

impl Quests {
    pub fn new(context: &Context) -> Quests {
        let stars = &context.profile().gems.stars;
        let portrait = |stage| {
            let level = Level::of_stage(stage);
            let open_cells = level.board.find(|cell| !matches!(cell, Cell::Hole | Cell::Crate(_)));
            (level.name, open_cells.into_iter().collect())
        };
        let route = |stage: Stage| Route::Gems(quest::MODE.on(stage));
        Quests(Picker::new(&[QUESTS], stars, stars.first_unfinished(QUESTS), portrait, route, context))
    }
}

impl Scene for Quests {
    fn page(&self, context: &Context) -> Page {
        let stars = stars_won(&context.profile().gems.stars, QUESTS, context);
        let mut page = Page::new(context.words.get(Text::Quest), stars);
        page.help = context.words.get(Text::GemsHelp);
        self.0.lay_out(&mut page, context.viewport.body(), context);
        page
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        self.0.handle(input, context)
    }
}
