//! Quest's levels.

use macroquad::math::Rect;

use crate::logic::gems::{Cell, Mode, QUESTS, Quest};
use crate::scenes::picker::{Action, Picker, stars_won};
use crate::scenes::{Context, Route, Scene};
use crate::text::Text;
use crate::ui::canvas::Canvas;
use crate::ui::page::Page;

pub struct Quests(Picker);

impl Quests {
    pub fn new(context: &Context) -> Quests {
        let stars = &context.profile().gems.stars;
        let recent =
            if let Some(Route::Gems(Mode::Quest(stage))) = context.came_from { Some(stage) } else { None };
        let portrait = |stage| {
            let quest = Quest::of_stage(stage);
            (
                quest.name,
                quest.board.find(|cell| !matches!(cell, Cell::Hole | Cell::Crate(_))).into_iter().collect(),
            )
        };
        Quests(Picker::new(&[QUESTS], stars, recent, stars.first_unfinished(QUESTS), portrait))
    }
}

impl Scene for Quests {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let stars = stars_won(&context.profile().gems.stars, QUESTS, context);
        let mut page = Page::new(context.text(Text::Quest), stars);
        page.help = context.text(Text::GemsHelp).into();
        self.0.lay_out(&mut page, context.viewport.body(), |action| action, context);
        page
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        if let Some(stage) = self.0.act(action, context) {
            context.go(Route::Gems(Mode::Quest(stage)));
        }
    }

    fn back(&mut self, context: &mut Context) {
        context.go(Route::GemsModes);
    }

    fn draw_card(&self, action: Action, rect: Rect, context: &Context, canvas: &mut Canvas) {
        self.0.draw_card(action, rect, context, canvas);
    }
}
