//! The [`Driver`] stands in for the window and the player. It runs the real [`App`] frame by frame, finds
//! targets on the screen, presses them, and records what it did as a script that tests/e2e can repeat.

use std::cell::Cell;
use std::fmt::Display;
use std::path::Path;

use macroquad::math::{Rect, Vec2, vec2};
use nanoserde::SerJson;

use super::wanted::Wanted;
use crate::app::{App, Frame, Start};
use crate::logic::day::Day;
use crate::logic::grid::Pos;
use crate::logic::profile::Profile;
use crate::platform::{self, Arrival, Device, Effect, LanguageFiles};
use crate::save::Save;
use crate::save::tests::Memory;
use crate::scenes::{Action, Route, Target};
use crate::text::{Language, Text, Words};
use crate::ui::canvas::Canvas;
use crate::ui::canvas::raster::Raster;
use crate::ui::geometry::Viewport;
use crate::ui::input::{Event, Key, Pointer};
use crate::ui::sound::Sound;

pub const WIDE: Vec2 = vec2(1280.0, 720.0);
pub const PHONE: Vec2 = vec2(390.0, 760.0);
pub const SIDEWAYS: Vec2 = vec2(760.0, 390.0);
pub const SMALLEST: Vec2 = vec2(320.0, 568.0);
pub const TODAY: Day = Day(20_000);
pub const FRAME: f32 = 1.0 / 60.0;

/// A fake clock that moves on by a fixed step at each reading, so that a search gets the same number of
/// slices in a frame on every machine.
fn counting_clock() -> f64 {
    thread_local!(static READINGS: Cell<u32> = const { Cell::new(0) });
    let readings = READINGS.get();
    READINGS.set(readings.wrapping_add(1));
    f64::from(readings) * 0.0002
}

pub fn is_cell(action: &Action) -> bool {
    matches!(action, Action::Cell(_))
}

pub fn english(text: Text) -> &'static str {
    Words::english().get(text)
}

pub fn english_with(text: Text, arguments: &[&dyn Display]) -> String {
    Words::english().format(text, arguments)
}

/// Whether `said` contains the fixed parts of `template` in order.
/// Its `{}` arguments and line breaks are ignored.
pub fn has_words_of(said: &str, template: &str) -> bool {
    let said = said.replace('\n', " ");
    let mut rest = said.as_str();
    for fixed_part in template.replace('\n', " ").split(['{', '}']).step_by(2) {
        let Some((_, after)) = rest.split_once(fixed_part) else { return false };
        rest = after;
    }
    true
}

/// A key's name in a script, as Playwright spells it.
fn key_name(key: Key) -> String {
    match key {
        Key::Arrow(Pos { x: 0, y: -1 }) => "ArrowUp".into(),
        Key::Arrow(Pos { x: 0, y: 1 }) => "ArrowDown".into(),
        Key::Arrow(Pos { x: -1, y: 0 }) => "ArrowLeft".into(),
        Key::Arrow(Pos { x: 1, y: 0 }) => "ArrowRight".into(),
        Key::Character(character) => character.into(),
        Key::Tab(_) => "Tab".into(),
        other => format!("{other:?}"),
    }
}

pub struct Driver {
    pub app: App,
    pub storage: Memory,
    pub viewport: Viewport,
    pub device: Device,
    pub language_files: fn(&str) -> Option<LanguageFiles>,
    pub pointer: Pointer,
    /// Whether targets are reached by keyboard instead of by the pointer.
    pub has_only_keys: bool,
    /// Every effect that the game has asked for so far.
    pub effects: Vec<Effect>,
    pub sounds: Vec<Sound>,
    /// What the game will receive in the next frame.
    pub arrivals: Vec<Arrival>,
    pub canvas: Canvas,
    /// What has been done, as steps for tests/e2e to repeat with real input.
    pub script: Vec<String>,
    /// The latest tap or key. If the next press is the same, the driver pauses first, so that
    /// it is not a double press.
    last_press: Option<Event>,
}

impl Driver {
    pub fn new(size: Vec2) -> Driver {
        Driver::with_save(&Save::new(7), size)
    }

    pub fn with_save(save: &Save, size: Vec2) -> Driver {
        Driver::on(Memory::holding(save.to_json()), size)
    }

    pub fn at(route: Route, save: Save, size: Vec2) -> Driver {
        Driver::with_save(&Save { screen: route.id(), ..save }, size)
    }

    pub fn on(storage: Memory, size: Vec2) -> Driver {
        Driver::on_date(TODAY, storage, size)
    }

    pub fn on_date(today: Day, storage: Memory, size: Vec2) -> Driver {
        let device = Device { today, ..Device::default() };
        let mut driver = Driver {
            app: Driver::start(&storage, &device, platform::language_files, counting_clock),
            language_files: platform::language_files,
            storage,
            viewport: Viewport::new(size, 1.0),
            device,
            pointer: if size == WIDE { Pointer::Mouse } else { Pointer::Finger(1) },
            has_only_keys: false,
            effects: Vec::new(),
            sounds: Vec::new(),
            arrivals: Vec::new(),
            canvas: Canvas::default(),
            script: Vec::new(),
            last_press: None,
        };
        driver.settle();
        driver
    }

    fn start(
        storage: &Memory,
        device: &Device,
        language_files: fn(&str) -> Option<LanguageFiles>,
        seconds: fn() -> f64,
    ) -> App {
        let storage = Box::new(storage.clone());
        App::new(Start {
            storage,
            language: Language::ENGLISH,
            language_files,
            device: device.clone(),
            seed: 7,
            seconds,
            shared: None,
        })
    }

    pub fn use_browser(&mut self) {
        self.device.is_browser = true;
        self.device.address = Some("https://example.org/".into());
    }

    /// Starts the game again from its storage, as if it had been killed, and runs one frame.
    pub fn restart(&mut self) {
        self.app = Driver::start(&self.storage, &self.device, self.language_files, counting_clock);
        self.send([]);
    }

    /// Restarts on a machine so slow that a search gets only one slice in each frame.
    pub fn restart_slowly(&mut self) {
        self.app =
            Driver::start(&self.storage, &self.device, self.language_files, || 100.0 * counting_clock());
        self.settle();
    }

    /// Restarts, waits for a still screen, and records the step in the script.
    pub fn reload(&mut self) {
        self.script.push(r#"["reload"]"#.into());
        self.restart();
        self.settle();
    }

    pub fn frame(&mut self, events: Vec<Event>, elapsed: f32) {
        let output = self.app.update(Frame {
            events,
            arrivals: std::mem::take(&mut self.arrivals),
            elapsed,
            last_work: 0.0,
            viewport: self.viewport,
            device: self.device.clone(),
        });
        self.effects.extend(output.effects);
        self.sounds.extend(output.sounds);
    }

    pub fn send(&mut self, events: impl Into<Vec<Event>>) {
        self.frame(events.into(), FRAME);
    }

    pub fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds / FRAME).round() as u32 {
            self.send([]);
        }
    }

    /// Runs until the screen is still.
    pub fn settle(&mut self) {
        for _ in 0..20_000 {
            self.send([]);
            if !self.app.needs_frame() {
                return;
            }
        }
        panic!("{:?} never goes still", self.route());
    }

    pub fn draw(&mut self) {
        self.app.draw(&mut self.canvas);
    }

    pub fn profile(&self) -> &Profile {
        self.app.context.profile()
    }

    pub fn route(&self) -> Route {
        self.app.context.stack.top().1
    }

    /// Whether a screen reader could have been told these words about the screen as it is. This is for
    /// numbers and names. For a sentence use [`Driver::shows`], so that better wording breaks no test.
    pub fn says(&self, words: &str) -> bool {
        self.app.spoken.parts().iter().any(|part| part.replace('\n', " ").contains(words))
    }

    /// Whether the screen's spoken text contains `text`, with any arguments.
    pub fn shows(&self, text: Text) -> bool {
        self.app.spoken.parts().iter().any(|part| has_words_of(part, self.app.context.words.get(text)))
    }

    /// Whether the screen's spoken text contains `text`, with these arguments.
    pub fn shows_with(&self, text: Text, arguments: &[&dyn Display]) -> bool {
        self.says(&self.app.context.words.format(text, arguments).replace('\n', " "))
    }

    /// Every target that could be chosen now.
    pub fn targets(&self) -> impl Iterator<Item = &Target> {
        self.app.host.layer().enabled()
    }

    pub fn find(&self, wanted: impl Into<Wanted>) -> Option<&Target> {
        let wanted = wanted.into();
        self.targets().find(|target| wanted.is(target, self.app.context.words))
    }

    /// What the keyboard's focus is on.
    pub fn focus(&self) -> Action {
        self.app.host.layer().focused().unwrap().action.clone()
    }

    pub fn rect(&self, wanted: impl Into<Wanted>) -> Rect {
        let wanted = wanted.into();
        let Some(target) = self.find(wanted.clone()) else {
            let buttons = self.targets().map(|target| &target.label).filter(|label| !label.is_empty());
            panic!("no {wanted:?} on {:?} among {:?}", self.route(), buttons.collect::<Vec<_>>())
        };
        target.place()
    }

    pub fn cell(&self, at: Pos) -> Rect {
        self.rect(at)
    }

    /// Taps within one frame, and does not wait for the screen to settle.
    pub fn tap_now(&mut self, at: Vec2) {
        self.send([Event::Press(self.pointer, at), Event::Release(self.pointer, at)]);
    }

    /// Whether a tap at `at` could be dropped as the second half of a double tap that began at `last`.
    fn would_be_double_tap(&self, last: Vec2, at: Vec2) -> bool {
        let layer = self.app.host.layer();
        let is_near = last.distance(at) < 14.0;
        let Some(target) = layer.hit(at) else { return is_near };
        // The target that was chosen last has the focus.
        let was_chosen_last = layer.focused().is_some_and(|focus| focus.action == target.action);
        if target.is_repeatable && was_chosen_last {
            return false;
        }
        is_near || target.contains(last)
    }

    /// Waits until the next press cannot be half of a double one. One long frame would count as a stall instead.
    pub fn pause(&mut self) {
        for _ in 0..3 {
            self.frame(Vec::new(), 0.15);
        }
    }

    /// Pauses if `press` repeats the last press, as a player does who means to press the same thing twice.
    fn pause_before(&mut self, press: Event) {
        let is_repeat = match (&self.last_press, &press) {
            (Some(Event::Press(_, last)), Event::Press(_, at)) => self.would_be_double_tap(*last, *at),
            (Some(Event::Key(last)), Event::Key(key)) => {
                last == key && matches!(key, Key::Enter | Key::Character(_) | Key::Shortcut(_))
            }
            _ => false,
        };
        self.last_press = Some(press);
        if is_repeat {
            self.script.push(r#"["pause"]"#.into());
            self.pause();
        }
    }

    pub fn tap_at(&mut self, at: Vec2) {
        self.pause_before(Event::Press(self.pointer, at));
        self.record_step("tap", &[at]);
        self.tap_now(at);
        self.settle();
    }

    pub fn tap(&mut self, wanted: impl Into<Wanted>) -> &mut Driver {
        if self.has_only_keys {
            self.choose(wanted);
        } else {
            self.tap_at(self.rect(wanted).center());
        }
        self
    }

    /// Taps, and waits only until a second tap would no longer be half of a double one.
    pub fn tap_briskly(&mut self, wanted: impl Into<Wanted>) -> &mut Driver {
        self.tap_now(self.rect(wanted).center());
        self.wait(0.42);
        self
    }

    /// Presses and moves, and does not let go.
    pub fn hold(&mut self, from: Vec2, to: Vec2) {
        if from.distance(to) < 24.0 {
            self.pause_before(Event::Press(self.pointer, from));
        }
        self.record_step("hold", &[from, to]);
        self.send([Event::Press(self.pointer, from)]);
        for step in 1..=4 {
            self.send([Event::Move(self.pointer, from.lerp(to, step as f32 / 4.0))]);
        }
        self.wait(0.2);
    }

    pub fn release(&mut self, at: Vec2) {
        self.record_step("release", &[at]);
        self.send([Event::Release(self.pointer, at)]);
        self.settle();
    }

    /// Where a finger must be to carry something at `point`, if it rides up to `lift` above the finger.
    pub fn finger_under(&self, point: Vec2, lift: f32) -> Vec2 {
        point + Vec2::Y * lift.min((self.viewport.size.y - point.y) / 3.0)
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        self.hold(from, to);
        self.release(to);
    }

    pub fn key(&mut self, key: Key) {
        self.pause_before(Event::Key(key));
        self.script.push(format!(r#"["key", "{}"]"#, key_name(key)));
        self.send([Event::Key(key)]);
        self.settle();
    }

    /// The text that the game last asked to copy.
    pub fn copied(&self) -> String {
        for effect in self.effects.iter().rev() {
            if let Effect::Copy(text) = effect {
                return text.clone();
            }
        }
        panic!("nothing was copied");
    }

    /// The text of the first file that the game asked to export.
    pub fn exported(&self) -> String {
        for effect in &self.effects {
            if let Effect::Export { text, .. } = effect {
                return text.clone();
            }
        }
        panic!("nothing was exported");
    }

    /// Pastes `text` into the game.
    pub fn receive(&mut self, text: impl Into<String>) {
        let text = text.into();
        self.script.push(format!(r#"["paste", {}]"#, text.serialize_json()));
        self.arrivals.push(Arrival::Pasted(text));
        self.settle();
    }

    /// Checks that no text is cut or faint and no button is too small, and asks for a screenshot here.
    pub fn look(&mut self, name: &str) {
        self.shoot(name);
        assert_eq!(self.flaws(name), [""; 0]);
        self.script.push(format!(r#"["look", "{name}"]"#));
    }

    /// Describes each text that is cut or faint, and each target that is too small or off the screen.
    pub fn flaws(&mut self, name: &str) -> Vec<String> {
        self.draw();
        let mut flaws: Vec<String> =
            self.canvas.clipped.iter().map(|text| format!("{text:?} is cut")).collect();
        for (text, contrast) in self.canvas.faint_texts() {
            flaws.push(format!("{text:?} has a contrast of {contrast}"));
        }
        let whole = self.viewport.whole();
        for target in self.targets().filter(|target| !is_cell(&target.action) && target.view.clip.is_none()) {
            if target.rect.size().min_element() <= 43.9 {
                flaws.push(format!("{:?} is {}", target.action, target.rect.size()));
            }
            if whole.combine_with(target.rect) != whole {
                flaws.push(format!("{:?} is off the screen", target.action));
            }
        }
        let has_small_cells = self.targets().any(|target| is_cell(&target.action) && target.rect.w < 28.0);
        if has_small_cells && self.find(Action::Zoom).is_none() {
            flaws.push("its small cells cannot be zoomed".into());
        }
        flaws.iter().map(|flaw| format!("{name} at {}: {flaw}", self.viewport.size)).collect()
    }

    pub fn pixels(&mut self) -> Raster {
        self.draw();
        Raster::of(&self.canvas, self.viewport.size * self.viewport.scale)
    }

    /// Saves a picture of the screen, if the environment variable `SHOTS` names a folder for it.
    pub fn shoot(&mut self, name: &str) {
        let Some(folder) = std::env::var_os("SHOTS") else { return };
        if self.viewport.scale != 1.0 {
            return;
        }
        // The test harness names each thread after its test.
        let thread = std::thread::current();
        let test = thread.name().and_then(|path| path.rsplit("::").next()).unwrap_or("");
        let folder = Path::new(&folder).join(test);
        let language = self.app.context.words.language.tag();
        std::fs::create_dir_all(&folder).unwrap();
        let file = format!("{}-{}-{name}.ppm", self.viewport.size.x, &language[..2]);
        std::fs::write(folder.join(file), self.pixels().to_ppm()).unwrap();
    }

    /// Adds a step to the script, with its points in physical pixels.
    fn record_step(&mut self, step: &str, points: &[Vec2]) {
        let numbers: String = points
            .iter()
            .map(|point| *point * self.viewport.scale)
            .map(|point| format!(", {:.0}, {:.0}", point.x, point.y))
            .collect();
        self.script.push(format!(r#"["{step}"{numbers}]"#));
    }
}
