//! The processor time that the game takes in a frame, and the time that a save takes.

use std::path::Path;
use std::time::Duration;

use gridforge::internals::app::tests::chips::hoarder;
use gridforge::internals::app::tests::expedition::runs::{first_where, save_with};
use gridforge::internals::app::tests::prelude::*;
use gridforge::internals::logic::expedition::bots::Bot;
use gridforge::internals::logic::expedition::{Command, DEPTHS, STEPS};
use gridforge::internals::logic::gems;
use gridforge::internals::logic::rng::seeded;
use gridforge::internals::logic::workshop::Blueprint;
use gridforge::internals::platform::Folder;
use gridforge::internals::save::Store;
use gridforge::internals::save::tests::veteran;
use gridforge::internals::ui::input::{Event, Key};

use crate::{report, timed};

/// A save of a Zen game with two prisms side by side at the top left. Swapping them clears the whole board.
pub fn two_prisms() -> Save {
    let mut save = Save { screen: Route::Gems(zen::MODE).id(), ..veteran() };
    let board = &mut save.profile.gems.game_mut(zen::MODE).unwrap().history.now_mut().board;
    board.cells[pos(0, 0)] = gems::Cell::Prism;
    board.cells[pos(1, 0)] = gems::Cell::Prism;
    save
}

/// A save that opens on the last blueprint, with `count` fragments in the stock.
pub fn big_stock(count: u32) -> Save {
    Save { screen: Route::Blueprint(Blueprint::all().next_back().unwrap()).id(), ..hoarder(count) }
}

/// Input to replay, as one list of events for each frame.
type Script = Vec<Vec<Event>>;

fn idle(frames: usize) -> Script {
    vec![Vec::new(); frames]
}

fn key_press(letter: char) -> Event {
    Event::Key(Key::Character(letter))
}

/// Times one update and one drawing.
fn time_frame(game: &mut Driver, events: Vec<Event>) -> f64 {
    timed(|| {
        game.send(events);
        game.draw();
        game.canvas.take_patches();
    })
}

/// Plays `script` in a loop, and reports the frame times.
fn time_script(name: &str, mut game: Driver, script: Script) {
    const FRAMES: usize = 6000;
    let mut times = Vec::new();
    for events in script.into_iter().cycle().take(FRAMES) {
        times.push(time_frame(&mut game, events));
    }
    report(name, times);
}

pub fn frames() {
    cascade_frames();
    fight_frames();
    stock_frames();
}

/// Swaps two prisms, watches the cascade, and undoes the move.
fn cascade_frames() {
    let game = Driver::with_save(&two_prisms(), WIDE);
    let from = game.cell(pos(0, 0)).center();
    let to = game.cell(pos(1, 0)).center();
    let mut script = vec![vec![Event::Press(game.pointer, from), Event::Release(game.pointer, to)]];
    script.extend(idle(130));
    script.push(vec![key_press('u')]);
    script.extend(idle(15));
    time_script("full-board cascade", game, script);
}

/// Fights an Expedition's last guardian. The core is well filled by then, so many relics fire.
fn fight_frames() {
    let run = first_where(|run| run.depth + 1 == DEPTHS && run.path.len() > STEPS);
    let mut game = Driver::with_save(&save_with(run), WIDE);
    let mut times = Vec::new();
    let rng = &mut seeded(0, 0);
    while let [Command::Move(step)] = Bot::PLANNER.next_commands(game.run(), rng)[..] {
        let stroke = game.stroke_of(step, game.pointer).unwrap();
        times.push(timed(|| game.flick(stroke)));
        while game.app.needs_frame() {
            times.push(time_frame(&mut game, Vec::new()));
        }
    }
    report("a guardian's fight", times);
}

/// Drags a fragment from a large stock to the board, undoes the move, and turns the stock's page.
fn stock_frames() {
    let game = Driver::with_save(&big_stock(500), WIDE);
    let from = game.rect(FirstCard).center();
    let to = game.cell(pos(3, 4)).center();
    let mut script = vec![vec![Event::Press(game.pointer, from)]];
    for step in 1..=40 {
        script.push(vec![Event::Move(game.pointer, from.lerp(to, step as f32 / 40.0))]);
    }
    script.push(vec![Event::Release(game.pointer, to)]);
    script.extend(idle(15));
    script.push(vec![key_press('u')]);
    script.push(vec![key_press(']')]);
    script.extend(idle(15));
    time_script("500-fragment stock", game, script);
}

/// Times how long writing a save holds up the frame.
pub fn saving() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("save");
    let mut store = Store::new(Box::new(Folder::new(Some(folder))));
    store.load();
    for (name, mut save) in [("far into the game", veteran()), ("with 1,000 fragments", hoarder(1000))] {
        let mut times = Vec::new();
        for _ in 0..100 {
            // Taking a seed changes the save, so there is something new to write.
            save.profile.take_seed();
            // The writes are as far apart as a quick player's moves.
            std::thread::sleep(Duration::from_millis(50));
            store.wait();
            times.push(timed(|| store.write(&save)));
        }
        report(&format!("a save to disk, {name}"), times);
    }
}
