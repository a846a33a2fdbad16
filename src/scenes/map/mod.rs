//! A campaign's levels along a trail that winds down through its caves.

mod scenery;
mod stop;
mod trail;

use std::rc::Rc;

use macroquad::math::Rect;

use super::campaign::Campaign;
use super::{Context, Input, Page, Route};
use crate::logic::campaign::Stage;
use crate::text::Text;
use crate::ui::place::Place;
use crate::ui::scroll::Arrival;
use crate::ui::sound::Sound;
use crate::ui::target::{Look, button};
use crate::ui::theme::GAP;
use scenery::Scenery;
pub use stop::ChooseLevel;
use stop::{Kind, Level, Stop};
use trail::Trail;

pub struct Map {
    stops: Rc<[Stop]>,
    /// The index of the stop that the map scrolls to when it opens.
    here: usize,
    /// The width that the screen had when the map last scrolled to that stop.
    width: f32,
}

/// The stops of one campaign, in order: each chapter's gate and levels, and then the finale.
fn stops_of(campaign: Campaign, current: Option<Stage>, context: &Context) -> Vec<Stop> {
    let track = campaign.stages();
    let stars = campaign.stars(context);
    let mut stops = Vec::new();
    let mut place = Place::FORGE;
    for chapter in track.chunk_by(|a, b| a.chapter == b.chapter) {
        place = Place::of_chapter(chapter[0].chapter);
        let is_open = stars.is_open(track, chapter[0]);
        stops.push(Stop { kind: Kind::Gate(chapter[0].chapter), campaign, place, is_open });
        for &stage in chapter {
            let (name, picture) = campaign.portrait(stage);
            let level = Level {
                stage,
                number: stage.number(track),
                name,
                picture: if stars.of(stage) > 0 { picture } else { None },
                stars: stars.of(stage),
                badge: campaign.badge(stage, context),
                is_current: Some(stage) == current,
            };
            let is_open = stars.is_open(track, stage);
            stops.push(Stop { kind: Kind::Level(Box::new(level)), campaign, place, is_open });
        }
    }
    stops.push(Stop { kind: Kind::Finale, campaign, place, is_open: campaign.is_complete(context) });
    stops
}

impl Map {
    /// A map that marks the `current` level. It opens at the level that the player has just left, or else at
    /// the current level, or else at the finale.
    pub fn new(campaigns: &[Campaign], current: Option<Stage>, context: &Context) -> Map {
        let stops: Rc<[Stop]> =
            campaigns.iter().flat_map(|&campaign| stops_of(campaign, current, context)).collect();
        let stop_for = |route: Route| stops.iter().position(|stop| stop.route() == Some(route));
        let here = context.stack.came_from.and_then(stop_for);
        let here = here.or_else(|| stop_for(campaigns[0].route(current?)));
        let here = here.or_else(|| stop_for(Route::Finale(campaigns[0]))).unwrap_or(0);
        Map { stops, here, width: 0.0 }
    }

    /// Scrolls to the player's stop on the first frame. It does so again whenever the screen's width changes,
    /// because that moves all the stops.
    pub fn tick(&mut self, context: &mut Context) {
        if self.width != context.viewport.size.x {
            self.width = context.viewport.size.x;
            context.controls.next_scroll =
                self.stops[self.here].action().map(|action| (action, Arrival::AtOnce));
        }
    }

    /// `area` is what the header and any toolbar leave of the screen.
    pub fn lay_out(&self, page: &mut Page, area: Rect, has_toolbar: bool, context: &Context) {
        let words = context.words;
        let size = context.viewport.size;
        let bottom = if has_toolbar { area.bottom() } else { size.y };
        let window = Rect::new(0.0, area.y, size.x - GAP, bottom - area.y);
        let trail = Trail::new(size.x, window.y, self.stops.len());
        let mut targets = Vec::new();
        for (index, stop) in self.stops.iter().enumerate() {
            let Some(action) = stop.action() else { continue };
            let stops = self.stops.clone();
            let target = button(action, stop.in_words(words))
                .picture(move |canvas, rect| stops[index].draw(canvas, rect, words))
                .look(Look::Bare)
                .at(stop.rect(&trail, index));
            targets.push(target);
        }
        page.scrolling(window, targets);
        page.place = self.stops[self.here].place;
        let scenery = Scenery { stops: self.stops.clone(), trail, window, size, words };
        page.scenery =
            Some(Rc::new(move |canvas, scrolled, ambience| scenery.draw(canvas, scrolled, ambience)));
    }

    pub fn handle(&self, input: Input, context: &mut Context) -> bool {
        let Input::Chosen(action) = input else { return false };
        let Some(stop) = self.stops.iter().find(|stop| stop.action().as_ref() == Some(action)) else {
            return false;
        };
        match stop.route() {
            Some(route) if stop.is_open => context.stack.open(route),
            _ => {
                let reason =
                    if matches!(stop.kind, Kind::Finale) { Text::FinaleLocked } else { Text::LevelLocked };
                context.feedback.play(Sound::Refuse);
                context.toast(context.words.get(reason));
            }
        }
        true
    }
}
