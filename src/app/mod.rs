//! The whole game, without a window. [`App`] takes each frame's input and returns what the
//! platform should do.
//!
//! It owns the context and the host, and connects them to the save, the languages and the audio.
//! Because it needs no window, the tests can play whole games through it.

mod audio;
mod inbox;
mod languages;
mod saving;
#[cfg(any(test, feature = "internals"))]
#[cfg_attr(not(test), allow(dead_code, unused_imports))]
pub mod tests;

use crate::platform::{Arrival, Device, Effect, LanguageFiles, Storage};
use crate::save::{Save, SaveError, Store};
use crate::scenes::{Context, Host, Input, Speech};
use crate::text::Language;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Viewport;
use crate::ui::gesture::Gestures;
use crate::ui::input::{Event, Key};
use crate::ui::sound::{Sound, gain};
use audio::{Audio, Tune};
pub use inbox::Shared;
use languages::Languages;

/// A longer frame counts as this long, so that a stall neither skips an animation nor uses up a game's clock.
const MAX_FRAME_SECONDS: f32 = 0.25;
/// The most that a slow frame counts towards the time between two presses. Input waits during such a frame, so the
/// two halves of a double tap arrive further apart than the player made them.
const MAX_INPUT_DELAY: f32 = 0.15;

/// What the game needs from the platform in order to start.
pub struct Start {
    pub storage: Box<dyn Storage>,
    /// The system's language.
    pub language: Language,
    /// Looks up a language's files by its tag, if the platform has them.
    pub language_files: fn(&str) -> Option<LanguageFiles>,
    pub device: Device,
    /// The random seed for a new player's save.
    pub seed: u32,
    /// The platform's clock. It is used only to limit how long searches run in each frame.
    pub seconds: fn() -> f64,
    /// What the command line asks to open.
    pub shared: Option<Shared>,
}

/// One frame's input from the platform.
pub struct Frame {
    pub events: Vec<Event>,
    pub arrivals: Vec<Arrival>,
    /// Seconds since the previous frame.
    pub elapsed: f32,
    /// How many seconds the previous frame took to update and draw.
    pub last_work: f64,
    pub viewport: Viewport,
    pub device: Device,
}

impl Frame {
    /// Whether there is any input besides moving or releasing a pointer.
    fn has_new_input(&self) -> bool {
        let starts_an_action = |event: &Event| !matches!(event, Event::Move(..) | Event::Release(..));
        !self.arrivals.is_empty() || self.events.iter().any(starts_an_action)
    }
}

/// What a frame asks of the platform.
pub struct Output {
    pub effects: Vec<Effect>,
    pub sounds: Vec<Sound>,
    /// The volume of `sounds`, from 0 to 1.
    pub gain: f32,
    /// The music to switch to, if it should change.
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
    /// The save error that the player was last told about.
    reported_error: Option<SaveError>,
    /// The screen's text as it was last announced to a screen reader.
    spoken: Speech,
    /// The depth of the screen stack that the platform was last told.
    reported_depth: Option<usize>,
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
            reported_error: None,
            spoken: Speech::default(),
            reported_depth: None,
            has_asked_to_keep_storage: false,
        };
        app.context.clock.ambience.keep_moving();
        app.load();
        if let Some(shared) = start.shared {
            app.open_shared(shared);
        }
        app
    }

    pub fn update(&mut self, mut frame: Frame) -> Output {
        self.begin_frame(&mut frame);
        if frame.has_new_input() {
            // Acting on input and saving the result leave no time for a search.
            self.context.thinking.skip_frame();
        }
        // Before acting on input, check whether another window has written a newer save.
        if frame.has_new_input() && self.store.has_changed() && self.adopt_newer_save() {
            // The events were aimed at a screen that has just been replaced.
            frame.events.clear();
        }
        for event in frame.events {
            self.handle(event);
        }
        for arrival in frame.arrivals {
            self.handle_arrival(arrival);
        }
        self.languages.follow_settings(&mut self.context);
        self.host.tick(&mut self.context);
        self.save();
        self.end_frame()
    }

    fn begin_frame(&mut self, frame: &mut Frame) {
        self.advance_clocks(frame.elapsed, frame.last_work);
        let context = &mut self.context;
        if frame.viewport != context.viewport {
            // Resizing moves everything under the pointer, so a drag cannot go on.
            frame.events.insert(0, Event::Cancel);
        }
        context.viewport = frame.viewport;
        context.device = frame.device.clone();
        context.player.today = frame.device.today;
    }

    fn advance_clocks(&mut self, real_seconds: f32, last_work: f64) {
        // A still screen draws no frames. That idle time must not count towards the animation that ends it.
        let was_awake = self.needs_frame || self.is_drifting();
        let elapsed = if was_awake && real_seconds > 0.0 { real_seconds } else { 0.0 };
        let context = &mut self.context;
        if self.needs_frame && !context.thinking.is_busy {
            context.clock.ambience.note_frame(elapsed);
        }
        let seconds_for_presses = if was_awake { real_seconds.min(MAX_INPUT_DELAY) } else { real_seconds };
        context.clock.real_time += f64::from(seconds_for_presses.max(0.0));
        context.clock.attention.advance(real_seconds);
        context.clock.ambience.advance(elapsed);
        context.clock.advance(elapsed.min(MAX_FRAME_SECONDS));
        context.clock.has_reduced_motion = context.player.settings().reduced_motion;
        context.thinking.begin_frame(if self.needs_frame { elapsed.into() } else { 0.0 }, last_work);
    }

    fn handle(&mut self, event: Event) {
        let context = &mut self.context;
        context.clock.ambience.keep_moving();
        context.clock.attention.note_input();
        if matches!(event, Event::Press(..) | Event::Key(_)) {
            self.audio.has_begun = true;
        }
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
                context.clock.ambience.stop();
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
        if self.reported_depth != Some(depth) {
            self.reported_depth = Some(depth);
            context.feedback.perform(Effect::Depth(depth));
        }
        if depth == 0 && !self.has_asked_to_keep_storage && context.profile().is_worth_keeping() {
            self.has_asked_to_keep_storage = true;
            context.feedback.perform(Effect::KeepStorage);
        }
        if context.clock.has_reduced_motion {
            context.clock.ambience.stop();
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

    /// Whether another frame is needed even if no input comes.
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

    /// Sends a screen reader the parts of the screen's text that have changed since the last frame.
    fn announce(&mut self) {
        let mut speech = self.host.speech(&self.context);
        // A new status from behind an open dialog would cut off the dialog's own words, so it is held back.
        if !speech.dialog.is_empty() && speech.dialog == self.spoken.dialog {
            speech.status.clone_from(&self.spoken.status);
        }
        let mut announcement: Vec<&str> = Vec::new();
        for (part, before) in speech.parts().into_iter().zip(self.spoken.parts()) {
            if part != before {
                // The status often repeats a line of the dialog or of the focus. Each line is said only once.
                let new_lines: Vec<&str> = part.lines().filter(|line| !announcement.contains(line)).collect();
                announcement.extend(new_lines);
            }
        }
        if !announcement.is_empty() {
            let language = self.context.words.language.tag();
            self.context.feedback.perform(Effect::Announce { language, text: announcement.join("\n") });
        }
        self.spoken = speech;
    }
}
