//! The Workshop's decisions, and Quest's guardians.

use super::prelude::*;
use super::tours::everywhere;
use crate::app::tests::chips::hoarder;
use crate::logic::gems::modes::quest::Quest;
use crate::logic::gems::{FULL_CHARGE, Level, QUESTS, Tool};
use crate::logic::workshop::Blueprint;
use crate::save::tests::veteran;

const KEG: Blueprint = Blueprint(Tool::Keg);

#[test]
fn hints_place_nothing_until_the_player_has_filled_the_board() {
    let mut game = Driver::at(Route::Blueprint(KEG), veteran(), WIDE);
    while game.find(Hint).is_some() {
        game.tap(Hint);
    }
    assert!(!game.shows(Text::HintWhere) && game.profile().workshop.packing(KEG).placed.is_empty());
}

#[test]
fn hints_lead_a_filled_board_to_its_best_score_a_fragment_at_a_time() {
    let hammer = Blueprint(Tool::Hammer);
    let mut game = Driver::at(Route::Blueprint(hammer), veteran(), WIDE);
    let score = |game: &Driver| game.profile().workshop.totals(hammer).capped(hammer.caps()).total();
    let before = score(&game);
    while !game.shows(Text::HintIsBest) {
        let placed = game.profile().workshop.packing(hammer).placed.len();
        match game.find(Hint) {
            Some(_) => game.tap(Hint),
            None => game.tap(game.focus()),
        };
        assert!(game.profile().workshop.packing(hammer).placed.len() <= placed + 1);
    }
    let after = score(&game);
    assert!(after > before && game.tap(Text::More).shows_with(Text::BestPossible, &[&after]));
}

#[test]
fn a_new_tool_is_carried_and_only_its_first_level_starts_charged() {
    let mut game = Driver::at(Route::Blueprint(KEG), veteran(), WIDE);
    game.fill(&game.profile().workshop.level(KEG));
    game.tap(Close);
    for (stage, charge) in [(QUESTS[2], FULL_CHARGE), (QUESTS[3], 30)] {
        game.app.context.stack.open(Route::Gems(quest::MODE.on(stage)));
        game.settle();
        let quest = game.gems().rules_of::<Quest>().unwrap();
        assert_eq!(
            (quest.charge_points(), &quest.loadout.tools[..]),
            (charge, &[Tool::Drill, Tool::Chisel, Tool::Keg][..])
        );
        game.swipe_best();
    }
}

#[test]
fn tours_a_guardian_of_quest() {
    for chapter in QUESTS.chunk_by(|a, b| a.chapter == b.chapter) {
        assert!(
            Level::of_stage(chapter[chapter.len() - 1]).enemy.is_some_and(|enemy| !enemy.figure.is_empty())
        );
    }
    let mut save = Save { screen: Route::Gems(quest::MODE.on(QUESTS[QUESTS.len() - 1])).id(), ..veteran() };
    save.behind.clear();
    everywhere("guardian", save, |game| {
        game.look("start");
        for _ in 0..3 {
            game.swipe_best();
        }
        game.look("hazards");
    });
}

#[test]
fn a_heap_shows_one_of_each_shape_and_fusing_starts_with_the_weakest() {
    let mut save = hoarder(200);
    save.profile.workshop.packings[7].crafted = false;
    let stock = save.profile.workshop.stock.clone();
    let cards = |game: &Driver| -> Vec<usize> {
        game.targets().filter_map(|target| target.action.message().map(|Pick(entry)| entry)).collect()
    };
    let points = |entry: usize| stock[entry].stats.total();
    let spares = save.profile.workshop.spares();
    let spares: Vec<usize> = (0..stock.len()).filter(|&entry| spares[entry]).collect();

    let bench = Driver::at(Route::Blueprint(Blueprint(Tool::Hourglass)), save.clone(), WIDE);
    assert!(cards(&bench).len() > 3);
    for entry in cards(&bench) {
        let copies = spares.iter().filter(|&&other| stock[other].shape == stock[entry].shape);
        assert_eq!(copies.map(|&other| points(other)).max(), Some(points(entry)));
    }
    let fuse = Driver::at(Route::Fuse, save, WIDE);
    assert_eq!(spares.iter().map(|&entry| points(entry)).min(), Some(points(cards(&fuse)[0])));
}
