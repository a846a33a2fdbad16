//! What is seen, heard and felt when something big happens.
//! If the environment variable `SHOTS` names a folder, these tests save the frames of each animation there.

use macroquad::math::Vec2;

use super::prelude::*;
use crate::logic::chips::tests::filling;
use crate::logic::chips::{Puzzle, STAGES};
use crate::logic::gems::{Cell, Colour, Ending, Loadout, QUESTS, Special, Swap, Tool, best_swap};
use crate::logic::tictactoe::Arena;
use crate::logic::workshop::Blueprint;
use crate::platform::Effect;
use crate::save::tests::veteran;
use crate::ui::input::Event;
use crate::ui::sound::tests::{keep, mix_in, peak, perform};
use crate::ui::sound::{Mood, Sound, gain};

const MIDDLE: Swap = Swap { from: pos(3, 4), to: pos(4, 4) };
const ARROW: Cell = Cell::Gem(Colour(4), Some(Special::Row));
const BOMB: Cell = Cell::Gem(Colour(0), Some(Special::Bomb));

/// A game of Zen with `pair` side by side in the middle of the board.
fn with_pair(pair: [Cell; 2], seed: u32) -> Save {
    let mut save = Save { screen: Route::Gems(zen::MODE).id(), ..Save::new(seed) };
    save.profile.gems.start(zen::MODE, Loadout::default(), seed);
    let now = save.profile.gems.game_mut(zen::MODE).unwrap().history.now_mut();
    now.turn = 2;
    now.board.cells[MIDDLE.from] = pair[0];
    now.board.cells[MIDDLE.to] = pair[1];
    save
}

/// A sound, and how many seconds into an animation it was played.
struct Heard {
    time: f32,
    sound: Sound,
}

impl Driver {
    /// Runs until the screen is still, and returns each sound with its time.
    fn film(&mut self, name: &str) -> Vec<Heard> {
        let mut heard = Vec::new();
        for frame in 0.. {
            heard.extend(self.sounds.drain(..).map(|sound| Heard { time: frame as f32 * FRAME, sound }));
            if frame % 6 == 0 && frame < 240 {
                self.shoot(&format!("{name}-{frame:03}"));
            }
            if !self.app.needs_frame() {
                break;
            }
            self.send([]);
        }
        heard
    }

    fn tap_and_film(&mut self, at: Vec2, name: &str) -> Vec<Sound> {
        self.sounds.clear();
        self.tap_now(at);
        self.film(name).into_iter().map(|heard| heard.sound).collect()
    }
}

#[test]
fn each_pair_draws_breath_first_and_at_full_volume_over_the_music_does_not_clip() {
    let pairs = [
        ("arrows", [ARROW, ARROW], Sound::Beam),
        ("arrow-bomb", [ARROW, BOMB], Sound::Beam),
        ("bombs", [BOMB, BOMB], Sound::Blast),
        ("prism-arrow", [Cell::Prism, ARROW], Sound::Beam),
        ("prism-bomb", [Cell::Prism, BOMB], Sound::Blast),
        ("prisms", [Cell::Prism; 2], Sound::Quake),
    ];
    for (name, pair, voice) in pairs {
        let mut game = Driver::with_save(&with_pair(pair, 3), PHONE);
        game.flick(game.ends_of(MIDDLE));
        let heard = game.film(name);
        let first = |wanted: Sound| heard.iter().find(|heard| heard.sound == wanted).expect(name).time;
        assert!(first(Sound::Breath) + 0.2 < first(voice), "{name}");

        let mut mix = perform(Mood { tension: 1.0, ..game.app.host.mood() }, 12);
        for &Heard { time, sound } in &heard {
            mix_in(&mut mix, time, &sound.samples(gain(100)));
        }
        keep(name, &mix);
        assert!(peak(&mix) < 1.0, "{name} peaks at {}", peak(&mix));
    }
}

#[test]
fn a_prisms_lightning_goes_from_gem_to_gem() {
    let mut game = Driver::with_save(&with_pair([Cell::Prism, Cell::plain(4)], 3), PHONE);
    game.flick(game.ends_of(MIDDLE));
    let bolts: Vec<f32> = game
        .film("prism")
        .into_iter()
        .filter(|heard| matches!(heard.sound, Sound::Bolt(_)))
        .map(|heard| heard.time)
        .collect();
    assert!(bolts.len() >= 3 && bolts[0] < bolts[2], "{bolts:?}");
}

#[test]
fn a_special_is_named_the_first_time_only_even_after_a_reload() {
    let mut game = Driver::at(Route::Gems(zen::MODE), Save::new(2), PHONE);
    let lesson = game.app.context.words.get(Text::TeachArrow);
    while !game.says(lesson) {
        game.swipe_best();
    }
    game.look("lesson");
    game.reload();
    for _ in 0..30 {
        game.swipe_best();
        assert!(!game.says(lesson));
    }
}

#[test]
fn a_dragged_gem_follows_the_finger_before_the_swap_is_made() {
    let mut game = Driver::at(Route::Gems(zen::MODE), Save::new(2), PHONE);
    let [from, to] = game.ends_of(best_swap(game.gems()).unwrap());
    let resting = game.pixels();
    game.hold(from, from.lerp(to, 0.3));
    game.shoot("leaning");
    let leaning = game.pixels();
    let has_changed = |centre: Vec2| {
        (-15..15)
            .map(|step| centre + (to - from).normalize() * step as f32)
            .any(|at| resting.at(at) != leaning.at(at))
    };
    assert!(has_changed(from) && has_changed(to) && game.gems().now().turn == 0);
}

#[test]
fn spare_moves_go_off_as_blasts_and_a_tap_skips_to_the_same_result() {
    let won = || {
        let mode = quest::MODE.on(QUESTS[0]);
        let mut save = Save::new(1);
        save.profile.gems.start(mode, Loadout::default(), 1);
        save.profile.gems.game_mut(mode).unwrap().rules_of_mut::<quest::Quest>().unwrap().moves_left += 6;
        save.profile.gems.game_mut(mode).unwrap().history.now_mut().turn = 1;
        let mut game = Driver::at(Route::Gems(mode), save, PHONE);
        while game.gems().ending().is_none() {
            game.settle();
            game.sounds.clear();
            game.flick(game.ends_of(best_swap(game.gems()).unwrap()));
        }
        game
    };
    let mut patient = won();
    let Some(Ending::Won { stars }) = patient.gems().ending() else { panic!("the level is lost") };
    let heard = patient.film("won");
    assert!(heard.iter().filter(|heard| heard.sound == Sound::Blast).count() >= 6);
    assert_eq!(heard.iter().filter(|heard| matches!(heard.sound, Sound::Star(_))).count(), stars as usize);
    patient.look("result");

    let mut hasty = won();
    hasty.wait(0.5);
    assert!(!hasty.shows(Text::LevelWon));
    hasty.tap_now(hasty.cell(pos(3, 3)).center());
    assert!(hasty.shows(Text::LevelWon) && hasty.profile() == patient.profile());
}

#[test]
fn the_last_ten_seconds_of_blitz_tick_and_tighten_the_music() {
    let mut game = Driver::at(Route::Gems(blitz::MODE), Save::new(1), PHONE);
    game.tap_briskly(Text::Start);
    let calm = game.app.host.mood().tension;
    game.wait(52.0);
    game.shoot("urgent");
    assert!(game.app.host.mood().tension > calm);
    game.settle();
    let ticks: Vec<_> = game.sounds.iter().filter(|sound| matches!(sound, Sound::Tick(_))).copied().collect();
    assert_eq!(ticks, (1..=10).rev().map(Sound::Tick).collect::<Vec<_>>());
}

#[test]
fn the_cat_gets_its_current_and_its_stars_one_by_one_and_turns_orange() {
    let cat = crate::logic::campaign::Stage::find(STAGES, "cat").unwrap();
    let mut game = Driver::at(Route::Chips(Puzzle::Campaign(cat)), Save::new(1), PHONE);
    let placements = filling(&game.chips().level).unwrap();
    let (&last, others) = placements.split_last().unwrap();
    for &placement in others {
        game.place(placement);
    }
    game.select_and_turn(last);
    let heard = game.tap_and_film(game.cell(last.at).center(), "cat");
    assert_eq!(heard, [Sound::Snap, Sound::Current, Sound::Star(0), Sound::Star(1), Sound::Star(2)]);
    let pixels = game.pixels();
    let is_orange =
        |x: u32| pixels.at(Vec2::new(x as f32, 370.0)).abs_diff_eq([1.0, 0.62, 0.26].into(), 0.15);
    assert!((0..390).filter(|&x| is_orange(x)).count() > 120);
}

#[test]
fn a_tool_is_crafted_with_three_blows_at_the_anvil() {
    let mut game = Driver::at(Route::Blueprint(Blueprint(Tool::Keg)), veteran(), PHONE);
    let last = game.fill_all_but_one(&game.profile().workshop.level(Blueprint(Tool::Keg)));
    game.select_and_turn(last);
    let heard = game.tap_and_film(game.cell(last.at).center(), "anvil");
    // The last fragment also sets a rivet, which rings like a star.
    assert_eq!(heard[2..], [Sound::Star(2), Sound::Strike, Sound::Strike, Sound::Strike, Sound::Fanfare]);
}

#[test]
fn a_stone_ticks_only_on_a_phone_that_can_vibrate_and_has_it_switched_on() {
    for (can_vibrate, is_on) in [(true, true), (true, false), (false, true)] {
        let mut save = Save::new(1);
        save.settings.vibration = is_on;
        let mut game = Driver::at(Route::TicTacToeSetup, save, PHONE);
        game.device.can_vibrate = can_vibrate;
        game.tap(SetupChoice::Arena(Arena::Medium)).tap(Text::TwoPlayers).tap(Text::Start);
        for at in [pos(1, 1), pos(1, 2), pos(2, 2), pos(2, 3), pos(3, 3), pos(3, 4)] {
            game.tap(at);
        }
        assert_eq!(game.tap_and_film(game.cell(pos(4, 4)).center(), "four"), [Sound::Stone, Sound::Win]);
        let ticks = game.effects.iter().filter(|effect| matches!(effect, Effect::Vibrate)).count();
        assert_eq!(ticks, if can_vibrate && is_on { 7 } else { 0 });
    }
}

#[test]
fn reduced_motion_has_no_shake_and_no_drifting() {
    let mut save = with_pair([Cell::Prism; 2], 3);
    save.settings.reduced_motion = true;
    let mut game = Driver::with_save(&save, PHONE);
    game.flick(game.ends_of(MIDDLE));
    while game.app.needs_frame() {
        game.send([Event::Move(game.pointer, Vec2::ONE)]);
        let context = &game.app.context;
        assert!(context.feedback.sparks.tremor(&context.clock) == Vec2::ZERO && !game.app.is_drifting());
    }
}
