//! Maps, the relics that a run can find, and bargains.

use std::collections::BTreeSet;

use super::paper::packed;
use super::*;

#[test]
fn every_map_leads_to_its_guardian_and_a_run_has_three_shapes() {
    let mut all_shapes = BTreeSet::new();
    for seed in 0..100 {
        let mut shapes = BTreeSet::new();
        for depth in 0..DEPTHS {
            let map = Map::draw(&Setup::plain(seed), depth, &[]);
            assert!(map.leads_to_guardian(&[]));
            shapes.insert(map.rooms.map(|step| step.map(|room| room.map(|room| room.kind as usize))));
        }
        assert_eq!(shapes.len(), DEPTHS as usize);
        all_shapes.append(&mut shapes);
    }
    assert!(all_shapes.len() >= 12);
}

#[test]
fn a_fight_buries_the_relic_that_the_map_shows_and_a_run_shows_under_half_of_all_relics() {
    for seed in 0..8 {
        let mut progress = Progress::default();
        progress.start(Setup::daily(crate::logic::day::Day(seed)), true);
        let rng = &mut seeded(seed, 0);
        while let Some(run) = progress.under_way() {
            if let (Some(fight), Some(shown)) = (run.fight(), run.room().and_then(|room| room.relic)) {
                assert!(fight.battle.floor.buried.iter().any(|buried| buried.relic == shown));
            }
            for command in Bot::PLANNER.next_commands(run, rng) {
                progress.apply(command).unwrap();
            }
        }
        let met = Relic::all().iter().filter(|relic| progress.met.contains(relic.id)).count();
        assert!(2 * met < Relic::all().len());
    }
}

/// A run with 30 of 40 health and 12 ore, and a full core of three sockets by two.
fn after(changes: &[Change]) -> Run {
    let mut core = packed("aAa/bBb", &["red: strike break", "purple: neighbour tint"]);
    core.sockets = crate::logic::grid::Bounds::sized(3, 2).cells().collect();
    let mut run = Run { core, health: 30, full_health: 40, ore: 12, ..Run::new(Setup::plain(0)) };
    for &change in changes {
        run.undergo(change);
    }
    run
}

#[test]
fn changes_of_health_and_ore_are_exact() {
    let numbers = |changes| {
        let run = after(changes);
        (run.health, run.full_health, run.ore)
    };
    assert_eq!(numbers(&[Change::Hurt(9), Change::Ore(25)]), (21, 40, 37));
    assert_eq!(numbers(&[Change::Pay(10), Change::Heal(20)]), (40, 40, 2));
    assert_eq!(numbers(&[Change::Frail(6)]), (30, 34, 12));
    assert_eq!(numbers(&[Change::Frail(15)]), (25, 25, 12));
}

#[test]
fn a_crack_takes_empty_sockets_first_and_otherwise_lifts_the_relic_that_lay_there() {
    let roomy = after(&[Change::Sockets(2), Change::Crack(2)]);
    assert_eq!(roomy.core.kit(), after(&[]).core.kit());
    let full = after(&[Change::Crack(2)]);
    assert_eq!((full.core.sockets.len(), full.core.loose().collect::<Vec<_>>()), (4, vec![0]));
}

#[test]
fn honing_tempers_only_strikers_and_rich_floors_double_what_melts() {
    let tempers: Vec<u32> = after(&[Change::Hone]).core.pieces.iter().map(|piece| piece.tempers).collect();
    assert_eq!(tempers, [1, 0]);
    let hammer = Relic::of_tool(Tool::Hammer);
    assert_eq!(after(&[Change::Law(Law::RichFloors), Change::Gain(hammer)]).core.loose_ore(), 2 * 4);
}

#[test]
fn a_bargain_that_cannot_be_paid_for_is_not_offered() {
    for seed in 0..40 {
        let run = Run { health: 1, ore: 0, setup: Setup::plain(seed), stage: Stage::Bargain, ..after(&[]) };
        let offers = run.offers();
        assert_eq!(offers.len(), 2);
        assert!(offers.iter().all(|offer| !matches!(offer.price, Change::Hurt(_) | Change::Pay(_))));
    }
}
