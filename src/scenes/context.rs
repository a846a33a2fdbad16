//! What a scene may know, and what it may ask for.

use std::collections::VecDeque;
use std::fmt::Display;

use macroquad::math::{Rect, vec2};

use super::{Device, Effect, Route};
use crate::logic::chips::Level;
use crate::logic::profile::Profile;
use crate::logic::search::Search;
use crate::logic::workshop::Owned;
use crate::save::{Save, Settings};
use crate::text::{Language, Text};
use crate::ui::art::Icon;
use crate::ui::dialog::Dialog;
use crate::ui::geometry::Viewport;
use crate::ui::motion::Timer;
use crate::ui::page::{Target, button};
use crate::ui::sound::Sound;
use crate::ui::sparks::Sparks;
use crate::ui::theme::PIECES;

/// The part of a 16 ms frame that all searches share, in seconds.
const THINKING_TIME: f64 = 0.008;

/// What the scene has asked for in this frame.
#[derive(Default)]
pub struct Outcome {
    pub route: Option<Route>,
    pub effects: Vec<Effect>,
    pub sounds: Vec<Sound>,
    pub needs_frame: bool,
    pub needs_saving: bool,
}

/// News that stays until it has been read.
#[derive(PartialEq)]
pub struct Message {
    pub title: String,
    pub text: String,
}

pub struct Context {
    pub viewport: Viewport,
    pub device: Device,
    /// Seconds since the last frame.
    pub elapsed: f32,
    /// Whether the keyboard was used last, so that its focus shows.
    pub uses_keys: bool,
    /// Whether the last press was a finger's.
    pub uses_touch: bool,
    pub is_unsaved: bool,
    /// The screen before this one.
    pub came_from: Option<Route>,
    /// An imported save that waits for the player's yes.
    pub offered_save: Option<Save>,
    pub outcome: Outcome,
    pub(super) messages: VecDeque<Message>,
    pub(super) toast: Option<(String, Timer)>,
    pub(super) sparks: Sparks,
    save: Save,
    system_language: Language,
    clock: fn() -> f64,
    think_until: f64,
}

impl Context {
    pub fn new(
        seed: u32,
        system_language: Language,
        device: Device,
        viewport: Viewport,
        clock: fn() -> f64,
    ) -> Context {
        Context {
            viewport,
            device,
            elapsed: 0.0,
            uses_keys: false,
            uses_touch: false,
            is_unsaved: false,
            came_from: None,
            offered_save: None,
            outcome: Outcome::default(),
            messages: VecDeque::new(),
            toast: None,
            sparks: Sparks::default(),
            save: Save::new(seed),
            system_language,
            clock,
            think_until: 0.0,
        }
    }

    pub fn begin_frame(&mut self, elapsed: f32, viewport: Viewport, device: Device) {
        (self.elapsed, self.viewport, self.device) = (elapsed, viewport, device);
        self.think_until = (self.clock)() + THINKING_TIME;
    }

    pub fn enter(&mut self, route: Route) {
        self.came_from = Route::from_id(&std::mem::replace(&mut self.save.screen, route.id()));
        self.sparks = Sparks::default();
        self.perform(Effect::AtMenu(route == Route::Menu));
        self.outcome.needs_saving = true;
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    /// The scene must be opened anew after this.
    pub fn replace_save(&mut self, save: Save) {
        self.save = save;
    }

    pub fn profile(&self) -> &Profile {
        &self.save.profile
    }

    /// The profile, for a change that will be saved at the end of the frame.
    pub fn edit(&mut self) -> &mut Profile {
        self.outcome.needs_saving = true;
        &mut self.save.profile
    }

    pub fn settings(&self) -> Settings {
        self.save.settings
    }

    pub fn edit_settings(&mut self) -> &mut Settings {
        self.outcome.needs_saving = true;
        &mut self.save.settings
    }

    pub fn collect_rewards(&mut self) -> Vec<Owned> {
        let won = self.save.profile.collect_rewards();
        self.outcome.needs_saving |= !won.is_empty();
        won
    }

    /// Adds `level` to the player's own puzzles, and opens it in the editor.
    pub fn edit_new_puzzle(&mut self, level: Level) {
        match self.edit().chips.add_own(level) {
            Some(id) => self.go(Route::Editor(id)),
            None => self.tell(Text::MyPuzzles, self.text(Text::NoRoomForPuzzle)),
        }
    }

    pub fn language(&self) -> Language {
        self.save.settings.language.unwrap_or(self.system_language)
    }

    pub fn text(&self, text: Text) -> &'static str {
        self.language().get(text)
    }

    pub fn format(&self, text: Text, arguments: &[&dyn Display]) -> String {
        self.language().format(text, arguments)
    }

    pub fn button<A>(&self, action: A, label: Text) -> Target<A> {
        button(action, self.text(label))
    }

    pub fn undo_button<A>(&self, action: A, can_undo: bool) -> Target<A> {
        self.button(action, Text::Undo).icon(Icon::Undo).key('u').enabled(can_undo)
    }

    pub fn redo_button<A>(&self, action: A, can_redo: bool) -> Target<A> {
        self.button(action, Text::Redo).icon(Icon::Redo).key('y').enabled(can_redo)
    }

    pub fn more_button<A>(&self, action: A) -> Target<A> {
        self.button(action, Text::More).icon(Icon::More).key('m')
    }

    /// A dialog with Cancel and one other button. Escape cancels too.
    pub fn question<A: Copy>(&self, title: Text, text: &str, cancel: A, confirm: Target<A>) -> Dialog<A> {
        Dialog::new(self.text(title), text, vec![self.button(cancel, Text::Cancel), confirm], cancel)
    }

    pub fn go(&mut self, route: Route) {
        self.outcome.route = Some(route);
    }

    pub fn perform(&mut self, effect: Effect) {
        self.outcome.effects.push(effect);
    }

    pub fn play(&mut self, sound: Sound) {
        if !self.outcome.sounds.contains(&sound) {
            self.outcome.sounds.push(sound);
        }
    }

    pub fn copy(&mut self, text: String) {
        self.perform(Effect::Copy(text));
        self.toast(self.text(Text::Copied));
    }

    pub fn tell(&mut self, title: Text, text: impl Into<String>) {
        let message = Message { title: self.text(title).into(), text: text.into() };
        if !self.messages.contains(&message) {
            self.messages.push_back(message);
        }
    }

    /// News that fades by itself.
    pub fn toast(&mut self, text: impl Into<String>) {
        self.toast = Some((text.into(), Timer::new(2.6)));
        self.keep_running();
    }

    pub fn keep_running(&mut self) {
        self.outcome.needs_frame = true;
    }

    /// Seconds of movement in this frame. Reduced motion gets it over with.
    pub fn motion(&self) -> f32 {
        self.elapsed * if self.settings().reduced_motion { 3.0 } else { 1.0 }
    }

    /// Runs an animation's timer. Returns whether it is still running.
    pub fn animate(&mut self, timer: &mut Timer) -> bool {
        self.outcome.needs_frame |= timer.advance(self.motion());
        timer.is_running()
    }

    /// A timer for movement that only decorates. With reduced motion it has ended already.
    pub fn flourish(&mut self, seconds: f32) -> Timer {
        self.keep_running();
        Timer::new(if self.settings().reduced_motion { 0.0 } else { seconds })
    }

    /// `None` with reduced motion.
    pub fn sparks(&mut self) -> Option<&mut Sparks> {
        self.keep_running();
        (!self.settings().reduced_motion).then_some(&mut self.sparks)
    }

    pub fn celebrate(&mut self, area: Rect) {
        self.play(Sound::Win);
        let Some(sparks) = self.sparks() else { return };
        for (index, colour) in PIECES.into_iter().enumerate() {
            let place = vec2(0.2 + 0.1 * index as f32, if index % 2 == 0 { 0.3 } else { 0.55 });
            sparks.burst(
                area.point() + area.size() * place,
                0.5 * area.size().min_element().max(160.0),
                16,
                colour,
            );
        }
    }

    /// Gives `search` what is left of this frame's thinking time. With its answer, it is dropped.
    pub fn think<T>(&mut self, search: &mut Option<Search<T>>) -> Option<T> {
        let running = search.as_mut()?;
        loop {
            if let Some(answer) = running.step() {
                *search = None;
                return Some(answer);
            } else if (self.clock)() >= self.think_until {
                self.keep_running();
                return None;
            }
        }
    }
}
