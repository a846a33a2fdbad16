//! Our work in a frame, and memory over long play.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::five::measures::long_games;
use crate::{report, timed};
use gridforge::internals::app::tests::chips::hoarder;
use gridforge::internals::app::tests::expedition::save_with;
use gridforge::internals::app::tests::monkey::Monkey;
use gridforge::internals::app::tests::prelude::*;
use gridforge::internals::logic::chips::tests::monster;
use gridforge::internals::logic::chips::{Puzzle, Tier};
use gridforge::internals::logic::expedition::STEPS;
use gridforge::internals::logic::expedition::tests::at_first;
use gridforge::internals::logic::gems;
use gridforge::internals::logic::tictactoe::RUNGS;
use gridforge::internals::logic::tictactoe::notation::write_moves;
use gridforge::internals::logic::workshop::Blueprint;
use gridforge::internals::save::Store;
use gridforge::internals::save::tests::veteran;
use gridforge::internals::ui::input::{Event, Key};

static HEAP: AtomicUsize = AtomicUsize::new(0);

struct Counting;

// SAFETY: it only counts, and leaves the work to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        HEAP.fetch_add(layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HEAP.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// Zen, with two prisms side by side at the top left.
fn two_prisms() -> Save {
    let mut save = Save { screen: Route::Gems(zen::MODE).id(), ..veteran() };
    let board = &mut save.profile.gems.game_mut(zen::MODE).unwrap().history.now_mut().board;
    board.cells[pos(0, 0)] = gems::Cell::Prism;
    board.cells[pos(1, 0)] = gems::Cell::Prism;
    save
}

fn big_stock(count: u32) -> Save {
    Save { screen: Route::Blueprint(Blueprint::all().next_back().unwrap()).id(), ..hoarder(count) }
}

/// Repeats a cycle of input, one list of events a frame.
fn time_frames(name: &str, mut game: Driver, cycle: Vec<Vec<Event>>) {
    let frame = |events| {
        timed(|| {
            game.send(events);
            game.draw();
            game.canvas.take_patches();
        })
    };
    report(name, cycle.into_iter().cycle().take(6000).map(frame).collect());
}

pub fn frames() {
    let rest = |frames| vec![Vec::new(); frames];
    let game = Driver::with_save(&two_prisms(), WIDE);
    let mouse = game.pointer;
    let from = game.cell(pos(0, 0)).center();
    let to = game.cell(pos(1, 0)).center();
    let swap = vec![vec![Event::Press(mouse, from), Event::Release(mouse, to)]];
    time_frames(
        "full-board cascade",
        game,
        [swap, rest(130), vec![vec![Event::Key(Key::Character('u'))]], rest(15)].concat(),
    );

    fight_frames();

    let game = Driver::with_save(&big_stock(500), WIDE);
    let from = game.rect(FirstCard).center();
    let to = game.cell(pos(3, 4)).center();
    let path = (1..=40).map(|step| vec![Event::Move(mouse, from.lerp(to, step as f32 / 40.0))]).collect();
    let keys = ['u', ']'].map(|letter| vec![Event::Key(Key::Character(letter))]).into();
    let drag = [
        vec![vec![Event::Press(mouse, from)]],
        path,
        vec![vec![Event::Release(mouse, to)]],
        rest(15),
        keys,
        rest(15),
    ];
    time_frames("500-fragment stock", game, drag.concat());
}

/// The last guardian, with a late core firing.
fn fight_frames() {
    let mut game =
        Driver::with_save(&save_with(at_first(|run| run.depth == 2 && run.path.len() > STEPS)), WIDE);
    let mut times = Vec::new();
    while let Some(swap) =
        game.profile().expedition.run.as_ref().and_then(|run| gems::best_swap(run.fight()?.game()))
    {
        times.push(timed(|| game.flick(game.ends_of(swap))));
        times.extend((0..150).map(|_| {
            timed(|| {
                game.send([]);
                game.draw();
                game.canvas.take_patches();
            })
        }));
    }
    report("a guardian's fight", times);
}

pub fn saving() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("save");
    let mut store = Store::new(Box::new(gridforge::internals::platform::Folder::new(Some(folder))));
    store.load();
    for (name, mut save) in [("far into the game", veteran()), ("with 1,000 fragments", hoarder(1000))] {
        let mut write = || {
            save.profile.take_seed();
            // As far apart as a quick player's moves.
            std::thread::sleep(std::time::Duration::from_millis(50));
            store.wait();
            timed(|| store.write(&save))
        };
        report(&format!("a save to disk, {name}"), (0..100).map(|_| write()).collect());
    }
}

pub fn hours_of_play() {
    let mut monkey = Monkey::new(Driver::with_save(&veteran(), WIDE), 1);
    let mut most = (0, 0);
    for hour in 1..=16u32 {
        // Ten inputs a second, faster than any player.
        for _ in 0..36_000 {
            monkey.step();
            monkey.game.canvas.take_patches();
            most = (
                most.0.max(HEAP.load(Relaxed)),
                most.1.max(monkey.game.storage.files.borrow()["save.json"].len()),
            );
        }
        if hour.is_power_of_two() {
            println!("by hour {hour}: heap at most {} KB, save at most {} KB", most.0 / 1000, most.1 / 1000);
        }
    }
}

/// Saves, and places to click, for benches/browser.js.
pub fn scenes_for_the_browser() {
    let mut too_hard = Save { screen: Route::Chips(Puzzle::Shared(1)).id(), ..Save::new(1) };
    too_hard.profile.chips.open(Puzzle::Shared(1), monster());
    let mut gomoku = Driver::at(Route::TicTacToeSetup, Save::new(1), WIDE);
    gomoku.choose_opponent(RUNGS).tap(Text::Start).tap(pos(7, 7));
    let mut review = Driver::at(Route::TicTacToeSetup, Save::new(1), WIDE);
    review.receive(write_moves(&long_games().next().unwrap().moves, 15));
    let mut endless = Driver::at(Route::ChipsLevels, Save::new(1), WIDE);
    endless.tap(Text::Endless).tap(Route::Chips(Puzzle::Endless(Tier::Expert)));
    let stored = |game: &Driver| Save::from_json(&game.storage.save_text()).unwrap();
    let cells = |cells: &[(i32, i32)]| cells.iter().map(|&(x, y)| pos(x, y).into()).collect();
    let last_blueprint = Route::Blueprint(Blueprint(gems::Tool::Hourglass));
    let scenes = [
        ("cascade", two_prisms(), cells(&[(0, 0), (1, 0)])),
        ("stock", big_stock(500), vec![FirstCard, pos(3, 4).into()]),
        ("best", Save { screen: Route::Workshop.id(), ..hoarder(1000) }, vec![last_blueprint.into()]),
        ("hint", too_hard, vec![]),
        ("gomoku", stored(&gomoku), cells(&[(6, 9), (9, 5), (10, 10)])),
        ("review", stored(&review), vec![]),
        ("endless", stored(&endless), vec![]),
    ];
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/target/tours");
    std::fs::create_dir_all(folder).unwrap();
    for (name, save, targets) in scenes {
        let game = Driver::with_save(&save, WIDE);
        let points: Vec<[f32; 2]> =
            targets.into_iter().map(|target| game.rect(target).center().into()).collect();
        std::fs::write(
            format!("{folder}/bench-{name}.json"),
            format!(r#"{{"points": {points:?}, "save": {}}}"#, save.to_json()),
        )
        .unwrap();
    }
}
