//! Prepares the scenes that benches/browser.js measures. Each is a save and a list of points to click.

use gridforge::internals::app::tests::chips::hoarder;
use gridforge::internals::app::tests::prelude::*;
use gridforge::internals::logic::chips::tests::monster;
use gridforge::internals::logic::chips::{Puzzle, Tier};
use gridforge::internals::logic::gems::Tool;
use gridforge::internals::logic::tictactoe::RUNGS;
use gridforge::internals::logic::tictactoe::notation::write_moves;
use gridforge::internals::logic::workshop::Blueprint;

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
}

fn stored_save(game: &Driver) -> Save {
    Save::from_json(&game.storage.save_text()).unwrap()
}

/// Writes `save`, with the centre of each of `targets` on the screen that the save opens.
fn write_scene(name: &str, save: &Save, targets: Vec<Wanted>) {
    let game = Driver::with_save(save, WIDE);
    let points: Vec<[f32; 2]> = targets.into_iter().map(|target| game.rect(target).center().into()).collect();
    let json = format!(r#"{{"points": {points:?}, "save": {}}}"#, save.to_json());

    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/target/tours");
    std::fs::create_dir_all(folder).unwrap();
    std::fs::write(format!("{folder}/bench-{name}.json"), json).unwrap();
}
