//! The map on which a Quest level is chosen.

use crate::logic::gems::QUESTS;
use crate::scenes::campaign::{Campaign, stars_won};
use crate::scenes::map::Map;
use crate::scenes::{AnyMessage, Context, Dialog, Input, Page, Scene, carry};
use crate::text::Text;
use crate::ui::art::Icon;

pub struct Quests {
    map: Map,
}

impl Quests {
    pub fn new(context: &Context) -> Quests {
        let current = context.profile().gems.stars.first_unfinished(QUESTS);
        Quests { map: Map::new(&[Campaign::Quest], current, context) }
    }
}

impl Scene for Quests {
    fn page(&self, context: &Context) -> Page {
        let stars = stars_won(&context.profile().gems.stars, QUESTS, context);
        let mut page = Page::new(context.words.get(Text::Quest), stars);
        page.help = context.words.get(Text::GemsHelp);
        page.header_button = carry::button(context).map(|button| button.icon_only(Icon::Hammer));
        self.map.lay_out(&mut page, context.viewport.body(), false, context);
        page
    }

    fn dialog(&self, _: &AnyMessage, context: &Context) -> Option<Dialog> {
        Some(carry::dialog(context))
    }

    fn tick(&mut self, context: &mut Context) {
        self.map.tick(context);
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        carry::handle(input, context) || self.map.handle(input, context)
    }
}
