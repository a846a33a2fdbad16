//! Stands in for the window and the player.

use std::cell::Cell;

use macroquad::math::{Rect, Vec2, vec2};

use crate::app::{App, Frame, Start};
use crate::logic::day::Day;
use crate::logic::grid::Pos;
use crate::logic::profile::Profile;
use crate::save::Save;
use crate::save::tests::Memory;
use crate::scenes::{Device, Effect, Route};
use crate::text::Language;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Viewport;
use crate::ui::input::{Event, Key, Pointer};

pub const WIDE: Vec2 = vec2(1280.0, 720.0);
pub const PHONE: Vec2 = vec2(390.0, 760.0);
pub const SIDEWAYS: Vec2 = vec2(760.0, 390.0);
pub const SMALLEST: Vec2 = vec2(320.0, 568.0);
pub const TODAY: Day = Day(20_000);
pub const FRAME: f32 = 1.0 / 60.0;

/// Each reading is later, so that a search gets a fixed number of slices in a frame.
fn counting_clock() -> f64 {
    thread_local!(static READINGS: Cell<u32> = const { Cell::new(0) });
    f64::from(READINGS.replace(READINGS.get().wrapping_add(1))) * 0.0002
}

pub struct Driver {
    pub app: App,
    pub storage: Memory,
    pub viewport: Viewport,
    pub device: Device,
    pub pointer: Pointer,
    /// Whether targets are reached by keyboard instead of by the pointer.
    pub has_only_keys: bool,
    pub effects: Vec<Effect>,
    pub arrivals: Vec<crate::platform::Arrival>,
    pub canvas: Canvas,
    /// What has been done, as steps for tests/e2e to repeat with real input.
    pub script: Vec<String>,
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
        let device = Device { today: TODAY, ..Device::default() };
        let mut driver = Driver {
            app: Driver::start(&storage, &device),
            storage,
            viewport: Viewport::new(size, 1.0),
            device,
            pointer: if size == WIDE { Pointer::Mouse } else { Pointer::Finger(1) },
            has_only_keys: false,
            effects: Vec::new(),
            arrivals: Vec::new(),
            canvas: Canvas::default(),
            script: Vec::new(),
        };
        driver.settle();
        driver
    }

    fn start(storage: &Memory, device: &Device) -> App {
        let storage = Box::new(storage.clone());
        App::new(Start {
            storage,
            language: Language::English,
            device: device.clone(),
            seed: 7,
            clock: counting_clock,
            level: None,
        })
    }

    /// As if the game were killed and started again.
    pub fn restart(&mut self) {
        self.app = Driver::start(&self.storage, &self.device);
        self.send([]);
    }

    pub fn reload(&mut self) {
        self.script.push(r#"["reload"]"#.into());
        self.restart();
        self.settle();
    }

    pub fn frame(&mut self, events: Vec<Event>, elapsed: f32) {
        let effects = self.app.update(Frame {
            events,
            arrivals: std::mem::take(&mut self.arrivals),
            elapsed,
            viewport: self.viewport,
            device: self.device.clone(),
        });
        self.effects.extend(effects);
    }

    pub fn send(&mut self, events: impl Into<Vec<Event>>) {
        self.frame(events.into(), FRAME);
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds / FRAME).round() as u32).for_each(|_| self.send([]));
    }

    /// Runs until the screen is still.
    pub fn settle(&mut self) {
        let is_still = (0..20_000).any(|_| {
            self.send([]);
            !self.app.needs_frame()
        });
        assert!(is_still, "{:?} never goes still", self.app.route);
    }

    pub fn draw(&mut self) {
        self.app.draw(&mut self.canvas);
    }

    pub fn profile(&self) -> &Profile {
        self.app.context.profile()
    }

    pub fn route(&self) -> Route {
        self.app.route
    }

    /// All that a screen reader could have been told about the screen as it is.
    pub fn says(&self, words: &str) -> bool {
        self.app.spoken.iter().any(|part| part.replace('\n', " ").contains(words))
    }

    /// The enabled target whose action is called `name`, or else the first that contains it.
    pub fn find(&self, name: &str) -> Option<Rect> {
        let matches = self.app.scene.targets().into_iter().filter(|(action, _)| action.contains(name));
        matches.min_by_key(|(action, _)| action != name).map(|(_, target)| target.rect)
    }

    pub fn rect(&self, name: &str) -> Rect {
        let names = || {
            self.app
                .scene
                .targets()
                .into_iter()
                .map(|(name, _)| name)
                .filter(|name| !name.contains("Pos"))
                .collect::<Vec<_>>()
        };
        self.find(name).unwrap_or_else(|| panic!("no {name} on {:?} among {:?}", self.app.route, names()))
    }

    pub fn cell(&self, at: Pos) -> Rect {
        self.rect(&format!("{at:?}"))
    }

    /// Does not wait for what follows.
    pub fn tap_now(&mut self, at: Vec2) {
        self.send([Event::Press(self.pointer, at), Event::Release(self.pointer, at)]);
    }

    pub fn tap_at(&mut self, at: Vec2) {
        self.note("tap", &[at]);
        self.tap_now(at);
        self.settle();
    }

    pub fn tap(&mut self, name: &str) {
        if self.has_only_keys { self.choose(name) } else { self.tap_at(self.rect(name).center()) }
    }

    pub fn tap_cell(&mut self, at: Pos) {
        self.tap(&format!("{at:?}"));
    }

    /// Presses and moves, and does not let go.
    pub fn hold(&mut self, from: Vec2, to: Vec2) {
        self.note("hold", &[from, to]);
        self.send([Event::Press(self.pointer, from)]);
        (1..=4).for_each(|step| self.send([Event::Move(self.pointer, from.lerp(to, step as f32 / 4.0))]));
        self.wait(0.2);
    }

    pub fn release(&mut self, at: Vec2) {
        self.note("release", &[at]);
        self.send([Event::Release(self.pointer, at)]);
        self.settle();
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        self.hold(from, to);
        self.release(to);
    }

    pub fn key(&mut self, key: Key) {
        let name = match key {
            Key::Arrow(step) => {
                format!("Arrow{}", ["Up", "Left", "", "Right", "Down"][(2 * step.y + step.x + 2) as usize])
            }
            Key::Character(character) => character.into(),
            Key::Tab(_) => "Tab".into(),
            other => format!("{other:?}"),
        };
        self.script.push(format!(r#"["key", "{name}"]"#));
        self.send([Event::Key(key)]);
        self.settle();
    }

    pub fn receive(&mut self, text: impl Into<String>) {
        self.arrivals.push(crate::platform::Arrival::Pasted(text.into()));
        self.settle();
    }

    /// Checks that no text is cut and no button is too small, and asks for a screenshot here.
    pub fn look(&mut self, name: &str) {
        self.draw();
        assert_eq!(self.canvas.clipped, [""; 0], "{name} at {}", self.viewport.size);
        for (action, target) in
            self.app.scene.targets().into_iter().filter(|(action, _)| !action.contains("Pos"))
        {
            let whole = self.viewport.whole();
            assert!(target.rect.size().min_element() > 43.9, "{action} in {name} is {}", target.rect.size());
            assert_eq!(whole.combine_with(target.rect), whole, "{action} in {name} is off the screen");
        }
        self.script.push(format!(r#"["look", "{name}"]"#));
    }

    fn note(&mut self, step: &str, points: &[Vec2]) {
        let numbers: String = points
            .iter()
            .map(|point| *point * self.viewport.scale)
            .map(|point| format!(", {:.0}, {:.0}", point.x, point.y))
            .collect();
        self.script.push(format!(r#"["{step}"{numbers}]"#));
    }
}
