//! Checks the tables in assets/expedition.

use std::collections::BTreeSet;

use super::*;
use crate::logic::expedition::fight::COLOURS;
use crate::logic::tsv;

const RELICS: &str = include_str!("../../../../assets/expedition/relics.tsv");
const FOES: &str = include_str!("../../../../assets/expedition/foes.tsv");
const CORES: &str = include_str!("../../../../assets/expedition/cores.tsv");
const SUCCESSORS: &str = include_str!("../../../../assets/expedition/successors.tsv");

/// The relics of release 1.1.0, which saves may hold.
const RELEASED_RELICS: &str = "
    whetstone flint-edge lodestone crest blood-price red-dye war-drum grindstone tinder shrapnel powder-horn
    ember-vent blasting-cap crosshair long-fuse furnace buckler briar second-skin moss-bed keystone riposte
    salve battering-ram hermit-stone lock-pick gauntlet broom lens echo-bell glass-heart crooked-key dynamo
    heavy-head spark-gap tide-stone lightning-rod sunstone flywheel avalanche wildfire capacitor fault-line
    twin-fang oil-can static bedrock spare-powder storm-jar fletcher overdrive gilder relay cold-spring
    momentum escapement red-shim orange-shim yellow-shim green-shim blue-shim";

fn row_count(table: &str) -> usize {
    table.lines().filter(|line| tsv::is_row(line)).count()
}

#[test]
fn every_row_is_read() {
    let read =
        [Relic::all().len(), Foe::all().len(), Design::all().len(), tsv::rows::<2>(SUCCESSORS).count()];
    assert_eq!(read, [RELICS, FOES, CORES, SUCCESSORS].map(row_count));
}

#[test]
fn no_id_is_used_twice_or_has_been_retired() {
    let relics = Relic::all().iter().map(|relic| relic.id);
    let foes = Foe::all().iter().map(|foe| foe.id);
    let retired = tsv::rows(SUCCESSORS).map(|[id, _]| id);
    let mut seen = BTreeSet::from([Run::GEMS]);
    for id in relics.chain(foes).chain(retired) {
        assert!(seen.insert(id), "{id}");
    }
}

#[test]
fn the_first_relics_are_the_tools_in_order() {
    for (tool, &keyword) in Tool::ALL.into_iter().zip(Tool::KEYWORDS) {
        let relic = Relic::of_tool(tool);
        assert_eq!((relic.id, relic.kind()), (keyword, Kind::Striker));
    }
}

#[test]
fn each_slot_of_a_sentence_has_an_amount() {
    for relic in Relic::all() {
        let amounts = relic.rules.iter().filter_map(|rule| rule.effect.amount()).count();
        for after_brace in relic.sentence.split('{').skip(1) {
            let slot: usize = after_brace.split_once('}').unwrap().0.parse().unwrap();
            assert!(slot < amounts, "{}", relic.id);
        }
    }
}

#[test]
fn every_relic_can_be_kept_and_every_striker_can_be_charged() {
    for relic in Relic::all() {
        assert!(relic.shape.size() >= relic.fewest_cells(), "{}", relic.id);
        assert!(!relic.is_striker() || relic.colour.0 < COLOURS, "{}", relic.id);
    }
}

#[test]
fn every_successor_is_a_relic_of_today() {
    for [retired, successor] in tsv::rows(SUCCESSORS) {
        assert_eq!(Relic::find(retired).map(|relic| relic.id), Some(successor));
    }
}

#[test]
fn every_released_relic_is_found_and_needs_no_unlock() {
    for id in RELEASED_RELICS.split_whitespace() {
        assert_eq!(Relic::find(id).map(|relic| relic.unlock), Some(0), "{id}");
    }
}

#[test]
fn each_depth_has_an_enemy_for_every_lane_and_a_guardian() {
    assert!(Foe::all().iter().all(|foe| foe.depth < DEPTHS));
    for depth in 0..DEPTHS {
        let (guardians, others): (Vec<&Foe>, Vec<&Foe>) =
            Foe::all().iter().filter(|foe| foe.depth == depth).partition(|foe| foe.is_guardian());
        assert!(others.len() >= LANES && !guardians.is_empty(), "depth {depth}");
    }
}

/// Only a plain hit grows, so a cycle without one could be stalled for ever.
#[test]
fn every_cycle_has_a_hit() {
    for foe in Foe::all() {
        for cycle in [&foe.cycle, &foe.second_cycle].into_iter().filter(|cycle| !cycle.is_empty()) {
            let mut acts = cycle.iter().flat_map(|intent| &intent.acts);
            assert!(acts.any(|act| matches!(act, Act::Hit(_))), "{}", foe.id);
        }
    }
}

#[test]
fn marks_and_a_smash_are_always_announced_together() {
    for foe in Foe::all() {
        for Intent { acts, .. } in foe.cycle.iter().chain(&foe.second_cycle) {
            let marks = acts.iter().any(|act| matches!(act, Act::Mark(_) | Act::Mirror));
            assert_eq!(marks, acts.iter().any(|act| matches!(act, Act::Smash(_))), "{}", foe.id);
        }
    }
}
