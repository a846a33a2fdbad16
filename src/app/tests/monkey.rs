//! Monkey testing: random input against the real scenes, with checks of what must always hold.
//! The environment variable `MONKEY_EVENTS` sets how many events are sent.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};

use macroquad::math::{Rect, Vec2, vec2};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::expedition::runs::{at_a_haul, every_stage, save_with};
use super::forge::{after_a_forge, every_phase};
use super::places::champion;
use super::prelude::*;
use crate::logic::chips::{STAGES, stage_level};
use crate::logic::commands::Venue;
use crate::logic::day::Day;
use crate::logic::expedition::bots::Bot;
use crate::logic::expedition::{Command, Setup};
use crate::logic::forge::tests::{careless_command, numbered};
use crate::logic::gems::best_swap;
use crate::logic::rng::{Rng, seeded};
use crate::logic::workshop::Workshop;
use crate::platform::Arrival;
use crate::save::tests::{Memory, veteran};
use crate::scenes::{Campaign, Target};
use crate::ui::geometry::Viewport;
use crate::ui::input::{Event, Key, Pointer};
use crate::ui::target::Look;

pub struct Monkey {
    pub game: Driver,
    /// How many events have been sent so far.
    pub events: u64,
    /// The date jumps about among this day and the next two.
    first_day: Day,
    rng: Rng,
}

impl Monkey {
    pub fn new(game: Driver, seed: u32) -> Monkey {
        Monkey { first_day: game.device.today, game, events: 0, rng: seeded(seed, 0) }
    }

    /// A point that is usually on a target. Buttons are picked about as often as cells, although a board has
    /// far more cells. Back is picked less often, so that the monkey stays on a screen for a while.
    fn random_point(&mut self) -> Vec2 {
        let on_board = self.rng.random_bool(0.55);
        let mut targets: Vec<(Action, Rect)> =
            self.game.targets().map(|target| (target.action.clone(), target.place())).collect();
        if targets.iter().any(|(action, _)| is_cell(action) == on_board) {
            let may_leave = self.rng.random_ratio(1, 6);
            targets.retain(|(action, _)| is_cell(action) == on_board && (may_leave || *action != Back));
        }
        let share = vec2(self.rng.random(), self.rng.random());
        if let Some((_, rect)) = targets.choose(&mut self.rng)
            && self.rng.random_ratio(9, 10)
        {
            return rect.point() + rect.size() * share;
        }
        // Anywhere in the window, or up to a fifth of its size outside it.
        self.game.viewport.size * (1.4 * share - 0.2)
    }

    fn random_key(&mut self) -> Key {
        let letter = *b"uyrfhmsntpcgiewzb1234?[]+- x".choose(&mut self.rng).unwrap() as char;
        let arrow = Key::Arrow(*pos(0, 0).neighbours().choose(&mut self.rng).unwrap());
        let keys = [
            arrow,
            arrow,
            Key::Character(letter),
            Key::Character(letter),
            Key::Enter,
            Key::Enter,
            Key::Escape,
            Key::Tab(1),
            Key::Tab(-1),
            Key::Page(1),
            Key::Backspace,
            Key::Delete,
            Key::Home,
            Key::RightClick,
        ];
        *keys.choose(&mut self.rng).unwrap()
    }

    /// The events of one random action. Some actions change the date or paste something
    /// instead, and return no events.
    fn random_events(&mut self) -> Vec<Event> {
        let pointer =
            *[Pointer::Mouse, Pointer::Finger(1), Pointer::Finger(2)].choose(&mut self.rng).unwrap();
        let from = self.random_point();
        let to = self.random_point();
        let drag = |[from, to]: [Vec2; 2]| {
            vec![Event::Press(pointer, from), Event::Move(pointer, to), Event::Release(pointer, to)]
        };
        match self.rng.random_range(0..200) {
            0..85 => vec![Event::Press(pointer, from), Event::Release(pointer, from)],
            // Random drags seldom make a match, so on a board of gems these two arms play a good swap.
            85..105
                if matches!(self.game.route(), Route::Gems(_))
                    && self.game.targets().any(|target| is_cell(&target.action)) =>
            {
                best_swap(self.game.gems()).map(|swap| drag(self.game.ends_of(swap))).unwrap_or_default()
            }
            85..105 if self.game.venue().is_some() => {
                drag(self.stroke_of_a_good_move(pointer).unwrap_or([from, to]))
            }
            85..115 => drag([from, to]),
            115..123 => vec![Event::Press(pointer, from), Event::Move(pointer, to)],
            123..131 => vec![Event::Move(pointer, to)],
            131..135 => vec![Event::Release(pointer, to)],
            135..137 => [1, 2].map(|finger| Event::Release(Pointer::Finger(finger), to)).into(),
            137..185 => vec![Event::Key(self.random_key())],
            185 => vec![Event::Wheel(self.rng.random_range(-300.0..300.0))],
            186 => vec![Event::Cancel, Event::Focus(self.rng.random())],
            187 => {
                self.game.arrivals.push(Arrival::Typed("名 name".into()));
                Vec::new()
            }
            188 if self.rng.random_ratio(1, 4) => {
                self.paste_something();
                Vec::new()
            }
            189 if self.rng.random_ratio(1, 20) => {
                self.game.device.today = Day(self.first_day.0 + self.rng.random_range(0..3));
                Vec::new()
            }
            _ => Vec::new(),
        }
    }

    /// The drag or tap that makes a legal swap, strike or pick, if a fight is on the screen.
    fn stroke_of_a_good_move(&mut self, pointer: Pointer) -> Option<[Vec2; 2]> {
        let profile = self.game.profile();
        let command = match self.game.venue()? {
            Venue::Run => Bot::Random.next_commands(profile.expedition.under_way()?, &mut self.rng).pop()?,
            venue => careless_command(venue.bout(profile)?, &mut self.rng),
        };
        let Command::Move(step) = command else { return None };
        self.game.stroke_of(step, pointer)
    }

    /// Pastes a code, a level file, a save or a game. Half of the time, its last character is missing.
    fn paste_something(&mut self) {
        let level = stage_level(*STAGES.choose(&mut self.rng).unwrap());
        let game = "four=c3d4c4c2d3b3e3f3e2b5f1".to_string();
        let run = Setup::plain(3).to_code();
        let texts = [level.to_code(), level.to_file(), veteran().to_json(), game, run, numbered(1).to_code()];
        let text = texts.choose(&mut self.rng).unwrap();
        let length = text.len() - self.rng.random_range(0..2);
        self.game.arrivals.push(Arrival::Pasted(text[..length].into()));
    }

    fn resize_window(&mut self) {
        let sides = [1.0, 2.0, 90.0, 320.0, 390.0, 568.0, 600.0, 760.0, 1280.0, 3840.0];
        let width = *sides.choose(&mut self.rng).unwrap();
        let height = *sides.choose(&mut self.rng).unwrap();
        let pixel_ratio = *[1.0, 1.5, 3.0].choose(&mut self.rng).unwrap();
        self.game.viewport = Viewport::new(vec2(width, height), pixel_ratio);
    }

    /// Runs one frame with random input and a random length, which may be absurd.
    pub fn step(&mut self) {
        let mut events = self.random_events();
        if self.rng.random_ratio(1, 5) {
            events.extend(self.random_events());
        }
        if self.rng.random_ratio(1, 60) {
            self.resize_window();
        }
        self.events += events.len() as u64;
        let elapsed =
            *[FRAME, FRAME, FRAME, 0.1, 0.2, 0.0, -5.0, 1e9, f32::NAN].choose(&mut self.rng).unwrap();
        self.game.frame(events, elapsed);
        self.check_questions();
        self.game.effects.clear();
        self.game.sounds.clear();
        if self.rng.random_ratio(1, 6) {
            self.game.draw();
            assert!(
                self.game.canvas.corners_drawn().iter().all(|corner| corner.is_finite()),
                "{:?}",
                self.game.route()
            );
        }
    }

    /// Enter chooses a dialog's primary button.
    /// So in a dialog that offers Cancel, the primary button must be harmless.
    fn check_questions(&self) {
        let game = &self.game;
        let harmless: &[Text] = match game.route() {
            Route::Editor(_) => &[Text::Done],
            Route::Workshop => &[Text::OpenIt],
            Route::Expedition | Route::Run | Route::PastRuns
                if game.profile().expedition.under_way().is_none() =>
            {
                &[Text::GoDown]
            }
            _ => &[],
        };
        let words = game.app.context.words;
        let primary = game.targets().find(|target| target.look == Look::Primary && target.action != Close);
        // A page may offer Cancel too, but that one goes back instead of closing a dialog.
        let cancel = game.find(Text::Cancel).filter(|cancel| cancel.action == Close);
        if let (Some(primary), Some(_)) = (primary, cancel) {
            assert!(harmless.iter().any(|&label| primary.label == words.get(label)), "{}", primary.label);
        }
    }

    /// Presses something twice in quick succession. The second press must leave the profile as the first did.
    fn press_twice(&mut self) {
        // End any earlier press, and let enough time pass that it cannot count as half of a double press.
        self.game.frame(vec![Event::Cancel], 0.5);
        self.game.pause();
        let pointer = *[Pointer::Mouse, Pointer::Finger(1)].choose(&mut self.rng).unwrap();
        let at = self.random_point();
        let key = self.random_key();
        let layer = self.game.app.host.layer();
        let (events, target) = match key {
            // Escape is replaced by a tap, because two presses of Escape are meant to leave two screens.
            _ if key == Key::Escape || self.rng.random_ratio(2, 3) => {
                (vec![Event::Press(pointer, at), Event::Release(pointer, at)], layer.hit(at))
            }
            Key::Enter | Key::Character(' ') => (vec![Event::Key(key)], layer.focused()),
            Key::Character(letter) => (vec![Event::Key(key)], layer.with_key(letter)),
            _ => (vec![Event::Key(key)], None),
        };
        let target = target.cloned();
        self.game.send(events.clone());
        self.game.frame(Vec::new(), self.rng.random_range(0.0..0.25));

        let after_one = self.game.profile().clone();
        let has_opposite = target.as_ref().is_some_and(|target| self.has_opposite(target));
        let action = target.map(|target| target.action);
        // Calling `handle` directly skips the rest of a frame, in which a clock or the computer could move.
        for event in &events {
            self.game.app.handle(event.clone());
        }
        assert!(
            has_opposite || *self.game.profile() == after_one,
            "{action:?} by {events:?} on {:?}",
            self.game.route()
        );
        self.events += 2 * events.len() as u64;
    }

    /// Whether another button on the screen reverses what `target` does. Two quick presses of such a target
    /// are meant to count as two.
    fn has_opposite(&self, target: &Target) -> bool {
        use EditorMessage::{AddCopy, Flip, MovePip, NextColour, RemoveCopy, Rotate};
        let words = self.game.app.context.words;
        let is_undo_with_a_redo = Undo.is(target, words) && self.game.find(Redo).is_some();
        let is_a_step_in_the_editor = matches!(
            target.action.message(),
            Some(AddCopy | RemoveCopy | NextColour | MovePip | Rotate | Flip)
        );
        let is_a_step_in_a_game =
            [Text::EarlierMove, Text::LaterMove].iter().any(|&label| target.label == words.get(label));
        is_undo_with_a_redo || Redo.is(target, words) || is_a_step_in_the_editor || is_a_step_in_a_game
    }

    /// Checks that the stored save loads and equals the one in memory, and then restarts the game from it.
    fn check_and_reload(&mut self) {
        // A running clock is saved only once a second, so stop it by taking the focus away.
        self.game.send([Event::Focus(false)]);
        let save = self.game.app.context.player.save().clone();
        let stored = Save::from_json(&self.game.storage.save_text()).unwrap();
        assert!(
            stored.profile == save.profile && stored.settings == save.settings,
            "{}\n{}",
            stored.to_json(),
            save.to_json()
        );
        self.game.restart();
        // Starting shows the fragments that were won and not yet seen.
        assert_eq!(self.game.profile().workshop, Workshop { unseen: Vec::new(), ..save.profile.workshop });
    }

    /// Checks that pressing Escape again and again leads to the menu.
    fn find_the_way_out(&mut self) {
        let from = self.game.route();
        for _ in 0..60 {
            self.game.send([Event::Cancel, Event::Key(Key::Escape)]);
            if self.game.find(Text::Restore).is_some() {
                self.game.wait(0.3);
                self.game.send([Event::Key(Key::Enter)]);
            }
            if self.game.route() == Route::Menu {
                return;
            }
        }
        panic!("no way out of {from:?}");
    }
}

/// Makes a few random moves in each game that `save` has under way.
pub fn visit_every_game(save: Save, seed: u32) {
    let chips = save.profile.chips.games.iter().map(|&(puzzle, _)| Route::Chips(puzzle));
    let gems = save.profile.gems.games.iter().map(|&(mode, _)| Route::Gems(mode));
    let blueprint = save.profile.workshop.undo.iter().map(|&(blueprint, _)| Route::Blueprint(blueprint));
    let mut monkey = Monkey::new(Driver::with_save(&save, WIDE), seed);
    let attempts = save.profile.today.forges.list.iter();
    let forges = attempts.flat_map(|attempt| [Route::Forge(attempt.forge), Route::ForgeAgain(attempt.forge)]);
    for route in chips.chain(gems).chain(blueprint).chain(forges).chain([
        Route::FirstFight,
        Route::TicTacToe,
        Route::GameList,
        Route::Review,
        Route::Analysis,
        Route::MissedWins,
        Route::Problems,
        Route::DailyProblem(TODAY),
        Route::Calendar,
        Route::Today,
        Route::Run,
        Route::Workshop,
        Route::Fuse,
        Route::Editor(1),
    ]) {
        monkey.game.app.context.stack.open(route);
        monkey.game.send([]);
        for _ in 0..8 {
            monkey.step();
        }
    }
    monkey.check_and_reload();
}

fn at_a_missed_win() -> Save {
    let mut game = Driver::at(Route::MissedWins, veteran(), WIDE);
    game.receive("h8a1g8a3i8a5o15");
    game.tap(Back).tap(Back).tap(Route::MissedWin(0));
    game.app.context.player.save().clone()
}

/// Takes a few thousand steps from a save that `seed` picks, and adds the kinds of route that
/// it visits to `seen`.
/// Returns how many events were sent.
fn roam(seed: u32, seen: &mut HashSet<Discriminant<Route>>) -> u64 {
    let save = match seed % 10 {
        0 => Save::new(seed),
        6 if seed == 6 => Save { screen: Route::Temper.id(), ..save_with(at_a_haul()) },
        3 | 6 | 7 => save_with(every_stage().choose(&mut seeded(seed, 1)).unwrap().1.clone()),
        2 if seed == 2 => at_a_missed_win(),
        2 => Save { screen: Route::Problem(3).id(), ..veteran() },
        4 => Save { screen: Route::Ladder.id(), ..veteran() },
        5 => Save { screen: Route::Finale(Campaign::Quest).id(), ..champion() },
        8 => Save { screen: Route::DailyProblem(TODAY).id(), ..veteran() },
        9 => Save { screen: Route::Calendar.id(), ..veteran() },
        1 if seed == 1 => after_a_forge(),
        _ => veteran(),
    };
    let today = if seed % 10 == 1 { numbered(1).day() } else { TODAY };
    let mut game = Driver::on_date(today, Memory::holding(save.to_json()), WIDE);
    if seed.is_multiple_of(2) {
        game.use_browser();
    }
    let mut monkey = Monkey::new(game, seed);
    for _ in 0..4000 {
        seen.insert(discriminant(&monkey.game.route()));
        monkey.step();
        match monkey.rng.random_range(0..400) {
            0 => monkey.check_and_reload(),
            1..3 => monkey.find_the_way_out(),
            3..60 => monkey.press_twice(),
            _ => {}
        }
    }
    monkey.events
}

/// A roaming monkey soon leaves a run, so this one is led back to it.
#[test]
fn a_monkey_breaks_nothing_on_any_screen_of_an_expedition() {
    let mut runs_changed = 0;
    for (seed, (_, run)) in (0..).zip(every_stage()) {
        let mut monkey = Monkey::new(Driver::with_save(&save_with(run.clone()), PHONE), seed);
        let mut has_changed = false;
        for step in 1..=500 {
            monkey.step();
            has_changed |= monkey.game.profile().expedition.run.as_ref().is_some_and(|now| *now != run);
            if step % 10 == 0 {
                monkey.press_twice();
            }
            if step % 100 == 0 {
                monkey.check_and_reload();
                monkey.find_the_way_out();
                monkey.game.app.context.stack.open(Route::Run);
            }
        }
        runs_changed += u32::from(has_changed);
    }
    assert!(runs_changed >= 4, "{runs_changed}");
}

#[test]
fn a_monkey_breaks_nothing_in_any_phase_of_a_bout() {
    for (seed, (venue, save)) in (0..).zip(every_phase()) {
        let route = Route::from_id(&save.screen).unwrap();
        let game = Driver::on_date(numbered(1).day(), Memory::holding(save.to_json()), PHONE);
        assert_eq!(game.venue(), Some(venue));
        let mut monkey = Monkey::new(game, seed);
        for step in 1..=400 {
            monkey.step();
            if step % 10 == 0 {
                monkey.press_twice();
            }
            if step % 100 == 0 {
                monkey.check_and_reload();
                monkey.find_the_way_out();
                monkey.game.app.context.stack.open(route);
            }
        }
    }
}

#[test]
fn a_monkey_reaches_every_scene_and_breaks_nothing() {
    let wanted: u64 = std::env::var("MONKEY_EVENTS").map_or(120_000, |count| count.parse().unwrap());
    // Two threads share the work. One takes the even seeds and the other takes the odd ones.
    let run_half = |first_seed: u32| {
        let mut seen = HashSet::new();
        let mut events = 0;
        for seed in (first_seed..).step_by(2) {
            events += roam(seed, &mut seen);
            if 2 * events >= wanted {
                break;
            }
        }
        seen
    };
    let seen = std::thread::scope(|scope| {
        let odd = scope.spawn(|| run_half(1));
        let mut seen = run_half(0);
        seen.extend(odd.join().unwrap());
        seen
    });
    assert_eq!(seen.len(), 37, "{seen:?}");
}
