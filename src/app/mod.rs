//! Owns the player's save and the current scene, and carries out what the scene asks for.
//! It needs no window, so the tests play whole games through it.

mod inbox;
mod saving;
#[cfg(test)]
pub mod tests;

use macroquad::math::vec2;

use crate::logic::chips::Level;
use crate::platform::{Arrival, Storage};
use crate::save::{Store, Trouble};
use crate::scenes::{Context, Device, Effect, Host, Route};
use crate::text::Language;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Viewport;
use crate::ui::gesture::Gestures;
use crate::ui::input::{Event, Key};
use crate::ui::sound::Sound;

/// A longer frame counts as this long, so that a stall skips no animation and eats no clock.
const LONGEST_FRAME: f32 = 0.25;

pub struct Start {
    pub storage: Box<dyn Storage>,
    /// The system's.
    pub language: Language,
    pub device: Device,
    /// For a new player.
    pub seed: u32,
    /// In seconds. It decides only how much of a frame the searches get.
    pub clock: fn() -> f64,
    /// A puzzle to open at once.
    pub level: Option<Level>,
}

pub struct Frame {
    pub events: Vec<Event>,
    pub arrivals: Vec<Arrival>,
    pub elapsed: f32,
    pub viewport: Viewport,
    pub device: Device,
}

pub struct App {
    context: Context,
    store: Store,
    route: Route,
    scene: Host,
    gestures: Gestures,
    /// What the player has been told about saving already.
    told_trouble: Option<Trouble>,
    /// What a screen reader has heard already.
    spoken: [String; 5],
}

impl App {
    pub fn new(start: Start) -> App {
        let viewport = Viewport::new(vec2(1280.0, 720.0), 1.0);
        let mut context = Context::new(start.seed, start.language, start.device, viewport, start.clock);
        let scene = Route::Menu.open(&mut context);
        let store = Store::new(start.storage);
        let mut app = App {
            context,
            store,
            route: Route::Menu,
            scene,
            gestures: Gestures::default(),
            told_trouble: None,
            spoken: Default::default(),
        };
        app.load();
        if let Some(level) = start.level {
            app.play_shared(level);
        }
        app.follow_outcome();
        app
    }

    pub fn update(&mut self, frame: Frame) -> Vec<Effect> {
        let Frame { mut events, arrivals, elapsed, viewport, device } = frame;
        // Time spent asleep on a still screen is no part of the animation that wakes it.
        let was_running = std::mem::take(&mut self.context.outcome.needs_frame);
        let elapsed = if was_running && elapsed > 0.0 { elapsed.min(LONGEST_FRAME) } else { 0.0 };
        if viewport != self.context.viewport {
            events.insert(0, Event::Cancel);
        }
        self.context.begin_frame(elapsed, viewport, device);

        let may_change_something = |event: &Event| !matches!(event, Event::Move(..) | Event::Release(..));
        if (events.iter().any(may_change_something) || !arrivals.is_empty())
            && self.store.has_changed()
            && self.catch_up()
        {
            // They were aimed at a screen that is gone.
            events.clear();
        }
        for arrival in arrivals {
            self.take_in(arrival);
            self.follow_outcome();
        }
        for event in events {
            self.handle(event);
            self.follow_outcome();
        }
        self.scene.tick(&mut self.context);
        self.follow_outcome();
        self.save();
        self.scene.end_frame(&mut self.context);
        self.announce();
        self.context.outcome.needs_frame |= self.gestures.is_held();
        std::mem::take(&mut self.context.outcome.effects)
    }

    /// With the volume to play each at.
    pub fn take_sounds(&mut self) -> Vec<(Sound, f32)> {
        let volume = self.context.settings().volume as f32 / 100.0;
        self.context.outcome.sounds.drain(..).filter(|_| volume > 0.0).map(|sound| (sound, volume)).collect()
    }

    pub fn needs_frame(&self) -> bool {
        self.context.outcome.needs_frame
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.paint(self.context.viewport.scale, |canvas| self.scene.draw(&self.context, canvas));
    }

    fn handle(&mut self, event: Event) {
        let context = &mut self.context;
        for gesture in self.gestures.read(&event, context.viewport.whole()) {
            self.scene.gesture(gesture, context);
        }
        match event {
            // A browser reports the paste itself, with its text.
            Event::Key(Key::Paste) if !context.device.is_browser() => context.perform(Effect::Paste),
            Event::Key(key) => self.scene.key(key, context),
            Event::Focus(false) => self.scene.interrupt(context),
            Event::Press(..) | Event::Move(..) | Event::Release(..) | Event::Cancel | Event::Focus(true) => {}
        }
    }

    /// Opening a scene may itself lead on, as a puzzle that has yet to be made does.
    fn follow_outcome(&mut self) {
        while let Some(route) = self.context.outcome.route.take() {
            self.scene.leave(&mut self.context);
            self.open(route);
        }
    }

    fn open(&mut self, route: Route) {
        self.gestures = Gestures::default();
        self.context.enter(route);
        (self.route, self.scene) = (route, route.open(&mut self.context));
    }

    fn announce(&mut self) {
        let speech = self.scene.speech(&self.context);
        let news = speech.iter().zip(&self.spoken).filter(|(now, before)| now != before && !now.is_empty());
        let news: Vec<&str> = news.map(|(now, _)| now.as_str()).collect();
        if !news.is_empty() {
            self.context
                .perform(Effect::Announce { language: self.context.language().tag(), text: news.join("\n") });
        }
        self.spoken = speech;
    }
}
