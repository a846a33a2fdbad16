//! What lies behind a page. It is kept apart so that it can fade out after its page has gone.

use super::Host;
use crate::scenes::Context;
use crate::ui::art::cave;
use crate::ui::canvas::Canvas;
use crate::ui::page::Scenery;
use crate::ui::place::Place;

const FADE_SECONDS: f32 = 0.25;

pub struct Backdrop {
    place: Place,
    scenery: Option<Scenery>,
    scrolled: f32,
}

impl Backdrop {
    pub const FIRST: Backdrop = Backdrop { place: Place::FORGE, scenery: None, scrolled: 0.0 };

    pub fn draw(&self, context: &Context, canvas: &mut Canvas) {
        match &self.scenery {
            Some(scenery) => scenery(canvas, self.scrolled, &context.clock.ambience),
            None => cave::draw(canvas, self.place, context.viewport.size, &context.clock.ambience),
        }
    }
}

impl Host {
    pub(super) fn follow_backdrop(&mut self, context: &mut Context) {
        let scenery = self.page.scenery.clone();
        let new = Backdrop { place: self.page.place, scenery, scrolled: self.screen().layer.scroll.offset };
        let is_same =
            new.place == self.backdrop.place && new.scenery.is_some() == self.backdrop.scenery.is_some();
        let old = std::mem::replace(&mut self.backdrop, new);
        // Two backdrops at once are the dearest thing to draw.
        if !is_same && self.has_been_seen && !context.clock.ambience.is_thinned {
            self.old_backdrop = Some((old, context.clock.flourish(FADE_SECONDS)));
        }
    }
}
