//! Prepares the scenes that benches/browser.js measures. Each is a save and a list of points to click.

use gridforge::internals::app::tests::chips::hoarder;
use gridforge::internals::app::tests::expedition::runs::{hardy, save_with};
use gridforge::internals::app::tests::prelude::*;
use gridforge::internals::logic::chips::tests::monster;
use gridforge::internals::logic::chips::{Puzzle, Tier};
use gridforge::internals::logic::expedition::bots::Bot;
use gridforge::internals::logic::expedition::fight::Move;
use gridforge::internals::logic::expedition::{Command, Run};
use gridforge::internals::logic::gems::Tool;
use gridforge::internals::logic::rng::seeded;
use gridforge::internals::logic::tictactoe::RUNGS;
use gridforge::internals::logic::tictactoe::notation::write_moves;
use gridforge::internals::logic::workshop::Blueprint;
use macroquad::math::Vec2;

use crate::five::measures::long_games;
use crate::frames::{big_stock, two_prisms};

pub fn write_all() {
    write_scene("cascade", &two_prisms(), vec![pos(0, 0).into(), pos(1, 0).into()]);
    write_scene("stock", &big_stock(500), vec![FirstCard, pos(3, 4).into()]);

    let workshop = Save { screen: Route::Workshop.id(), ..hoarder(1000) };
    let last_blueprint = Route::Blueprint(Blueprint(Tool::Hourglass));
    write_scene("best", &workshop, vec![last_blueprint.into()]);

    let mut too_hard = Save { screen: Route::Chips(Puzzle::Shared(1)).id(), ..Save::new(1) };
    too_hard.profile.chips.open(Puzzle::Shared(1), monster());
    write_scene("hint", &too_hard, Vec::new());

    let mut gomoku = Driver::at(Route::TicTacToeSetup, Save::new(1), WIDE);
    gomoku.choose_opponent(RUNGS).tap(Text::Start).tap(pos(7, 7));
    write_scene(
        "gomoku",
        &stored_save(&gomoku),
        vec![pos(6, 9).into(), pos(9, 5).into(), pos(10, 10).into()],
    );

    let mut review = Driver::at(Route::TicTacToeSetup, Save::new(1), WIDE);
    review.receive(write_moves(&long_games().next().unwrap().moves, 15));
    write_scene("review", &stored_save(&review), Vec::new());

    let mut endless = Driver::at(Route::ChipsLevels, Save::new(1), WIDE);
    endless.tap(Text::Endless).tap(Route::Chips(Puzzle::Endless(Tier::Expert)));
    write_scene("endless", &stored_save(&endless), Vec::new());

    write_fight_with_busiest_strike();
    write_scene("forge", &Save { screen: Route::Calendar.id(), ..Save::new(1) }, Vec::new());
}

/// Writes the fight whose strike sets off the most events in ten runs, with the two ends of each move's drag.
fn write_fight_with_busiest_strike() {
    let fights = (0..10).flat_map(fights_of_planner);
    let busiest = fights.max_by_key(|fight| fight.most_events).unwrap();
    println!("the busiest strike sets off {} events", busiest.most_events);

    let save = save_with(busiest.start);
    let mut game = Driver::with_save(&save, WIDE);
    let mut points = Vec::new();
    for step in busiest.moves {
        let [from, to] = game.stroke_of(step, game.pointer).unwrap();
        game.drag(from, to);
        points.extend([from, to]);
    }
    write_file("strike", &save, &points);
}

struct PlayedFight {
    start: Run,
    /// The swaps and strikes.
    moves: Vec<Move>,
    /// How many events its busiest strike has set off.
    most_events: usize,
}

fn fights_of_planner(seed: u32) -> Vec<PlayedFight> {
    let (mut run, rng) = (hardy(seed), &mut seeded(seed, 0));
    let mut fights = Vec::new();
    while !run.is_over() {
        for command in Bot::PLANNER.next_commands(&run, rng) {
            let event_count = run.apply(command.clone()).unwrap().len();
            match (command, fights.last_mut()) {
                (Command::Enter(_), _) => {
                    fights.push(PlayedFight { start: run.clone(), moves: Vec::new(), most_events: 0 });
                }
                (Command::Move(step @ Move::Swap(_)), Some(fight)) => fight.moves.push(step),
                (Command::Move(step @ Move::Strike { .. }), Some(fight)) => {
                    fight.moves.push(step);
                    fight.most_events = fight.most_events.max(event_count);
                }
                _ => {}
            }
        }
    }
    fights
}

fn stored_save(game: &Driver) -> Save {
    Save::from_json(&game.storage.save_text()).unwrap()
}

/// Writes `save`, with the centre of each of `targets` on the screen that the save opens.
fn write_scene(name: &str, save: &Save, targets: Vec<Wanted>) {
    let game = Driver::with_save(save, WIDE);
    let points: Vec<Vec2> = targets.into_iter().map(|target| game.rect(target).center()).collect();
    write_file(name, save, &points);
}

fn write_file(name: &str, save: &Save, points: &[Vec2]) {
    let points: Vec<[f32; 2]> = points.iter().map(Vec2::to_array).collect();
    let json = format!(r#"{{"points": {points:?}, "save": {}}}"#, save.to_json());

    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/target/tours");
    std::fs::create_dir_all(folder).unwrap();
    std::fs::write(format!("{folder}/bench-{name}.json"), json).unwrap();
}
