//! The picture behind a page. The host keeps it apart from the page, so that it can fade out after the page
//! has gone.

use super::Host;
use crate::scenes::Context;
use crate::ui::art::cave;
use crate::ui::canvas::Canvas;
use crate::ui::page::Scenery;
use crate::ui::place::Place;

const FADE_SECONDS: f32 = 0.25;

pub struct Backdrop {
    place: Place,
    /// The page's own picture. Without one, the cave of `place` is drawn.
    scenery: Option<Scenery>,
    /// How far the page's list has scrolled, for scenery that moves with it.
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
    /// Takes the backdrop from the current page, and starts a cross-fade if it has changed.
    pub(super) fn update_backdrop(&mut self, context: &mut Context) {
        let scenery = self.page.scenery.clone();
        let new = Backdrop { place: self.page.place, scenery, scrolled: self.screen().layer.scroll.offset };
        let is_same =
            new.place == self.backdrop.place && new.scenery.is_some() == self.backdrop.scenery.is_some();
        let old = std::mem::replace(&mut self.backdrop, new);
        // Drawing two backdrops at once is expensive, so a slow device skips the fade.
        if !is_same && self.has_drawn_a_frame && !context.clock.ambience.is_thinned {
            self.old_backdrop = Some((old, context.clock.start_decorative(FADE_SECONDS)));
        }
    }
}
