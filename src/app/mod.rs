//! Owns the context and the host, and connects them to the save, the languages and the window's events.
//! It needs no window itself, so the tests play whole games through it.

mod audio;
mod inbox;
mod languages;
mod saving;
#[cfg(any(test, feature = "internals"))]
#[cfg_attr(not(test), allow(dead_code, unused_imports))]
pub mod tests;

use crate::platform::{Arrival, Device, Effect, LanguageFiles, Storage};
use crate::save::{Save, Store, Trouble};
use crate::scenes::{Context, Host, Input};
use crate::text::Language;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Viewport;
use crate::ui::gesture::Gestures;
use crate::ui::input::{Event, Key};
use crate::ui::sound::{Sound, gain};
use audio::{Audio, Tune};
pub use inbox::Shared;
use languages::Languages;

/// A longer frame counts as this long, so that a stall skips no animation and eats no clock.
const LONGEST_FRAME: f32 = 0.25;

pub struct Start {
    pub storage: Box<dyn Storage>,
    /// The system's.
    pub language: Language,
    /// By tag, those that the platform has at hand.
    pub language_files: fn(&str) -> Option<LanguageFiles>,
    pub device: Device,
    /// For a new player.
    pub seed: u32,
    /// It decides only how much of a frame the searches get.
    pub seconds: fn() -> f64,
    /// What the command line asks to open.
    pub shared: Option<Shared>,
}

pub struct Frame {
    pub events: Vec<Event>,
    pub arrivals: Vec<Arrival>,
    pub elapsed: f32,
    pub viewport: Viewport,
    pub device: Device,
}

/// What a frame asks of the platform.
pub struct Output {
    pub effects: Vec<Effect>,
    pub sounds: Vec<Sound>,
    /// For the sounds, from 0 to 1.
    pub gain: f32,
    pub new_tune: Option<Tune>,
}

pub struct App {
    context: Context,
    host: Host,
    store: Store,
    languages: Languages,
    gestures: Gestures,
    audio: Audio,
    needs_frame: bool,
    /// What the player has been told about saving already.
    told_trouble: Option<Trouble>,
    /// What a screen reader has heard already.
    spoken: [String; 5],
    /// What the platform has been told already.
    depth: Option<usize>,
    has_asked_to_keep_storage: bool,
}

impl App {
    pub fn new(start: Start) -> App {
        let mut context = Context::new(Save::new(start.seed), start.device, start.seconds);
        let mut app = App {
            host: Host::new(&mut context),
            context,
            store: Store::new(start.storage),
            languages: Languages::new(start.language, start.language_files),
            gestures: Gestures::default(),
            audio: Audio::default(),
            needs_frame: false,
            told_trouble: None,
            spoken: Default::default(),
            depth: None,
            has_asked_to_keep_storage: false,
        };
        app.context.clock.ambience.stir();
        app.load();
        if let Some(shared) = start.shared {
            app.open_shared(shared);
        }
        app
    }

    pub fn update(&mut self, mut frame: Frame) -> Output {
        self.begin_frame(&mut frame);
        let may_change_something = |event: &Event| !matches!(event, Event::Move(..) | Event::Release(..));
        let may_change = !frame.arrivals.is_empty() || frame.events.iter().any(may_change_something);
        if may_change && self.store.has_changed() && self.catch_up() {
            // They were aimed at a screen that is gone.
            frame.events.clear();
        }
        for event in frame.events {
            self.handle(event);
        }
        for arrival in frame.arrivals {
            self.take_in(arrival);
        }
        self.languages.follow_settings(&mut self.context);
        self.host.tick(&mut self.context);
        self.save();
        self.end_frame()
    }

    fn begin_frame(&mut self, frame: &mut Frame) {
        // Time spent asleep on a still screen is no part of the animation that wakes it.
        let was_awake = self.needs_frame || self.is_drifting();
        let elapsed = if was_awake && frame.elapsed > 0.0 { frame.elapsed } else { 0.0 };
        let context = &mut self.context;
        if self.needs_frame && !context.thinking.is_busy {
            context.clock.ambience.note_frame(elapsed);
        }
        context.clock.real_time += f64::from(frame.elapsed.max(0.0));
        context.clock.attention.advance(frame.elapsed);
        context.clock.ambience.advance(elapsed);
        context.clock.advance(elapsed.min(LONGEST_FRAME));
        context.clock.has_reduced_motion = context.player.settings().reduced_motion;
        context.thinking.begin_frame(if self.needs_frame { elapsed.into() } else { 0.0 });
        if frame.viewport != context.viewport {
            frame.events.insert(0, Event::Cancel);
        }
        context.viewport = frame.viewport;
        context.device = frame.device.clone();
        context.player.today = frame.device.today;
    }

    fn handle(&mut self, event: Event) {
        let context = &mut self.context;
        context.clock.ambience.stir();
        context.clock.attention.renew();
        self.audio.has_begun |= matches!(event, Event::Press(..) | Event::Key(_));
        for gesture in self.gestures.read(&event, context.viewport.whole()) {
            self.host.gesture(gesture, context);
        }
        match event {
            // A browser reports the paste itself, with its text.
            Event::Key(Key::Paste) if !context.device.is_browser => context.feedback.perform(Effect::Paste),
            Event::Key(key) => self.host.key(key, context),
            Event::KeyHeld => self.host.note_held_key(context),
            Event::Wheel(distance) => self.host.wheel(distance, context),
            Event::Focus(true) => self.audio.has_lost_focus = false,
            Event::Focus(false) => {
                self.audio.has_lost_focus = true;
                context.clock.ambience.rest();
                context.clock.attention.lose();
                self.host.deliver(Input::Interrupted, context);
                self.retry_saving();
            }
            Event::Press(..) | Event::Move(..) | Event::Release(..) | Event::Pan(_) | Event::Cancel => {}
        }
    }

    fn end_frame(&mut self) -> Output {
        self.host.end_frame();
        self.announce();
        let context = &mut self.context;
        let depth = context.stack.depth();
        if self.depth.replace(depth) != Some(depth) {
            context.feedback.perform(Effect::Depth(depth));
        }
        if depth == 0 && !self.has_asked_to_keep_storage && context.profile().is_worth_keeping() {
            self.has_asked_to_keep_storage = true;
            context.feedback.perform(Effect::KeepStorage);
        }
        if context.clock.has_reduced_motion {
            context.clock.ambience.rest();
        }
        let sounds = self.audio.take_sounds(context);
        self.needs_frame = context.clock.needs_frame() || context.thinking.is_busy || self.gestures.is_held();
        Output {
            effects: std::mem::take(&mut context.feedback.effects),
            sounds,
            gain: gain(context.player.settings().volume),
            new_tune: self.audio.new_tune(self.host.mood(), context),
        }
    }

    pub fn needs_frame(&self) -> bool {
        self.needs_frame
    }

    /// Whether the scenery is still moving, though all else may be at rest.
    pub fn is_drifting(&self) -> bool {
        self.context.clock.ambience.is_drifting()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.paint(self.context.viewport.scale, |canvas| self.host.draw(&self.context, canvas));
    }

    fn announce(&mut self) {
        let mut speech = self.host.speech(&self.context);
        let [_, status, dialog, ..] = &mut speech;
        let [_, old_status, old_dialog, ..] = &self.spoken;
        // News from behind a dialog would cut off the dialog's own words, so it waits.
        if !dialog.is_empty() && dialog == old_dialog {
            status.clone_from(old_status);
        }
        let changed =
            speech.iter().zip(&self.spoken).filter(|(now, before)| now != before && !now.is_empty());
        // The status often repeats a line of the dialog or of the focus.
        let mut news: Vec<&str> = Vec::new();
        for (part, _) in changed {
            let fresh: Vec<&str> = part.lines().filter(|line| !news.contains(line)).collect();
            news.extend(fresh);
        }
        if !news.is_empty() {
            let language = self.context.words.language.tag();
            self.context.feedback.perform(Effect::Announce { language, text: news.join("\n") });
        }
        self.spoken = speech;
    }
}
