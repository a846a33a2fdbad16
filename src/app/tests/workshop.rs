//! The Workshop's decisions, and Quest's guardians.

use super::prelude::*;
use super::tours::everywhere;
use crate::app::tests::chips::hoarder;
use crate::logic::chips::{Shape, Stat, Stats, Turns};
use crate::logic::gems::modes::quest::Quest;
use crate::logic::gems::{FULL_CHARGE, Level, QUESTS, Tool};
use crate::logic::workshop::{Blueprint, Owned, Rarity};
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
fn a_blueprint_says_how_many_rivets_the_stock_can_set() {
    let hammer = Blueprint(Tool::Hammer);
    // The Hammer takes three of these bars, and its marks are 14, 17, 16 and 17.
    for (bars, most) in
        [([[7, 0, 0, 0], [7, 0, 0, 0], [0, 9, 0, 0]], 1), ([[14, 0, 0, 0], [0, 17, 0, 0], [0, 0, 0, 17]], 3)]
    {
        let mut save = Save::new(1);
        let shape = Shape::from_picture("###").unwrap();
        let bar = |stats| Owned { shape, rarity: Rarity::Superb, stats: Stats(stats) };
        save.profile.workshop.stock = bars.map(bar).into();
        save.profile.workshop.packings[0].crafted = true;
        let mut game = Driver::at(Route::Blueprint(hammer), save, SMALLEST);
        game.look("rivets");
        assert!(game.shows_with(Text::RivetsInReach, &[&most]));
    }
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
            (quest.charge, &quest.loadout.tools[..]),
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
fn a_heap_is_stacked_by_shape_with_the_best_on_top_and_fusing_starts_with_the_weakest() {
    let save = hoarder(500);
    let stock = save.profile.workshop.stock.clone();
    let cards = |game: &Driver| -> Vec<usize> {
        game.targets().filter_map(|target| target.action.message().map(|Pick(entry)| entry)).collect()
    };
    let points = |entry: usize| stock[entry].stats.total();
    let spares = save.profile.workshop.spares();
    let spares: Vec<usize> = (0..stock.len()).filter(|&entry| spares[entry]).collect();

    let mut bench = Driver::at(Route::Blueprint(Blueprint(Tool::Hourglass)), save.clone(), WIDE);
    let shape = |entry: usize| stock[entry].shape.class(Turns::Flip);
    let power = |entry: usize| stock[entry].stats[Stat::Power];
    for worth in [&points as &dyn Fn(usize) -> u32, &power] {
        let tops = cards(&bench);
        assert!(tops.len() > 3 && tops.iter().rev().map(|&top| worth(top)).is_sorted());
        bench.draw();
        for top in tops {
            let stack: Vec<u32> = spares
                .iter()
                .filter(|&&other| shape(other) == shape(top))
                .map(|&other| worth(other))
                .collect();
            assert_eq!(stack.iter().max(), Some(&worth(top)));
            let count = format!("×{}", stack.len());
            assert!(stack.len() == 1 || bench.canvas.written.iter().any(|line| line.text == count));
        }
        bench.tap(FilterChoice::NextStatOnTop);
    }
    let fuse = Driver::at(Route::Fuse, save, WIDE);
    assert_eq!(spares.iter().map(|&entry| points(entry)).min(), Some(points(cards(&fuse)[0])));
}
