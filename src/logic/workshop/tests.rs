//! Tests of the Workshop's rules: rewards, crafting and fusing.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::logic::chips::Command;
use crate::logic::chips::tests::filling;
use crate::logic::chips::{Move, Orientation, Position, STAGES, Shape, Stat, Stats, Turns};
use crate::logic::gems::QUESTS;
use crate::logic::gems::{HighScore, modes::classic};
use crate::logic::gems::{Rivet, Rivets, Tool};
use crate::logic::order::Order;
use crate::logic::profile::Profile;
use crate::logic::rng::{Rng, seeded};
use crate::save::Save;
use crate::save::tests::veteran;

fn spare_indices(workshop: &Workshop) -> Vec<usize> {
    let is_spare = workshop.spares();
    (0..is_spare.len()).filter(|&index| is_spare[index]).collect()
}

fn fragments_on_boards(workshop: &Workshop) -> Vec<Owned> {
    let placements = workshop.packings.iter().flat_map(|packing| &packing.placed);
    placements.map(|placement| workshop.stock[placement.entry]).collect()
}

/// Pays the rewards that are due, and returns the new fragments.
fn collect(profile: &mut Profile) -> Vec<Owned> {
    profile.pay_rewards();
    std::mem::take(&mut profile.workshop.unseen)
}

/// Fills the next blueprint with the first filling found, with no thought for later ones.
fn craft(workshop: &mut Workshop) -> bool {
    if let Some(&blueprint) = workshop.on_offer().first() {
        workshop.open(blueprint).unwrap();
    }
    let Some(blueprint) = workshop.next_to_craft() else { return false };
    let Some(placed) = filling(&workshop.level(blueprint)) else { return false };
    workshop.play(blueprint, Command::Arrange(placed)).is_ok()
}

#[test]
fn a_careless_player_crafts_the_first_item_early_and_all_eight_by_the_end() {
    for seed in 0..100 {
        let mut profile = Profile::new(seed);
        for (index, &stage) in STAGES[..60].iter().enumerate() {
            profile.chips.stars.award(stage, 1);
            let quest_stars = if index >= 5 { 1 } else { 0 };
            profile.gems.stars.award(QUESTS[index * 2 / 3], quest_stars);
            collect(&mut profile);
            while craft(&mut profile.workshop) {}
            assert!(index < 2 || profile.workshop.packings[0].crafted, "seed {seed}");
        }
        assert_eq!(profile.workshop.next_to_craft(), None, "seed {seed}");
    }
}

#[test]
fn fusing_frees_a_player_whose_fragments_fit_nowhere() {
    let mut workshop = Workshop::new(1);
    workshop.stock =
        vec![Owned::with_shape(Shape::from_picture("######").unwrap(), Rarity::Fine, &mut seeded(0, 0)); 6];
    assert!(!craft(&mut workshop));
    for picture in ["###/###", "###"] {
        workshop.fuse(&[0, 1, 2], Shape::from_picture(picture).unwrap()).unwrap();
    }
    assert!(craft(&mut workshop));
}

#[test]
fn each_result_pays_once_and_a_full_stock_holds_it_back() {
    let mut profile = Profile::new(1);
    profile.chips.stars.award(STAGES[0], 1);
    profile.gems.scores.insert(classic::MODE.id(), vec![HighScore { score: 16_000, seed: 1 }]);
    profile.chips.endless_earned = [1000, 0, 0, 0];
    assert_eq!(collect(&mut profile).len(), 1 + 2 + 3);
    profile.chips.stars.award(STAGES[0], 3);
    assert_eq!(collect(&mut profile), []);

    profile.workshop.stock.resize(MAX_STOCK, Owned::FILLER);
    profile.chips.stars.award(STAGES[1], 1);
    assert_eq!((collect(&mut profile).len(), profile.rewards_waiting()), (0, 1));
    profile.workshop.fuse(&[0, 1, 2], Shape::DOT).unwrap();
    assert_eq!((collect(&mut profile).len(), profile.rewards_waiting()), (1, 0));
}

#[test]
fn a_board_gives_its_tool_and_its_rivets_only_while_full() {
    let mut workshop = Workshop::new(1);
    let first = Blueprint::all().next().unwrap();
    let bar = Owned {
        shape: Shape::from_picture("###").unwrap(),
        rarity: Rarity::Superb,
        stats: Stats([5, 5, 6, 0]),
    };
    workshop.stock = vec![bar; 3];
    assert!(craft(&mut workshop));
    // The totals are 15, 15, 18 and 0, and the Hammer's marks are 14, 17, 16 and 17.
    let loadout = workshop.loadout();
    assert_eq!(
        (&loadout.tools[..], loadout.rivets[0]),
        (&[Tool::Hammer][..], Rivets::of([Rivet::Wide, Rivet::Thrifty]))
    );
    workshop.play(first, Command::Play(Move::Lift(0))).unwrap();
    assert_eq!(workshop.rivets(first), Rivets::default());
    assert_eq!(workshop.loadout().tools.len(), 0);
    assert!(workshop.can_restore(first));
}

#[test]
fn no_fragments_set_all_four_rivets_and_superb_ones_can_set_any_three() {
    for blueprint in Blueprint::all() {
        let most_points = blueprint.board().len() as u32 * Rarity::Superb.points_per_cell();
        let marks = blueprint.marks();
        assert!(marks.total() > most_points, "{blueprint:?}");
        // A superb fragment carries at least five sixths of the most that it could.
        assert!(
            Stat::ALL.into_iter().all(|stat| marks.total() - marks[stat] <= most_points * 5 / 6),
            "{blueprint:?}"
        );
    }
}

/// Sends a random command to one of the first three boards. The rules may refuse it.
fn play_at_random(workshop: &mut Workshop, rng: &mut Rng) {
    let blueprint = Blueprint::all().nth(rng.random_range(0..3)).unwrap();
    let level = workshop.level(blueprint);
    let packing = workshop.packing(blueprint).clone();
    let socket = level.board.iter().nth(rng.random_range(0..level.board.len())).unwrap();
    let entry = rng.random_range(0..level.stock.len());
    let index = rng.random_range(0..=packing.placed.len());
    let orientation = Orientation::from_index(rng.random_range(0..8)).unwrap();
    let aimed = Position::new(&level, &packing.placed).unwrap().lifted(index).aim(entry, orientation, socket);
    let command = match (rng.random_range(0..9), aimed) {
        (0, _) => Command::Play(Move::Lift(index)),
        (1, _) => Command::Undo,
        (2, _) => Command::Redo,
        (3, _) => Command::Arrange(packing.last_full),
        (4, Ok(placement)) => Command::Play(Move::Shift(index, placement)),
        (_, Ok(placement)) => Command::Play(Move::Place(placement)),
        (_, Err(_)) => return,
    };
    workshop.play(blueprint, command).ok();
}

#[test]
fn nothing_but_fusing_makes_or_loses_a_fragment() {
    let start = veteran();
    for seed in 0..40 {
        let mut save = start.clone();
        let rng = &mut seeded(seed, 0);
        let mut expected = save.profile.workshop.stock.clone();
        for _ in 0..200 {
            let workshop = &mut save.profile.workshop;
            match rng.random_range(0..25) {
                0 => save = Save::from_json(&save.to_json()).unwrap(),
                1 => {
                    let mut inputs: Vec<usize> = spare_indices(workshop).sample(rng, 3).copied().collect();
                    let shape = *Shape::all(rng.random_range(1..=6), Turns::Flip).choose(rng).unwrap();
                    let placed = fragments_on_boards(workshop);
                    let Ok(fused) = workshop.fuse(&inputs, shape) else { continue };
                    inputs.order();
                    let spent: Vec<Owned> =
                        inputs.iter().rev().map(|&index| expected.remove(index)).collect();
                    assert!(shape.size() <= spent.iter().map(|owned| owned.shape.size()).sum());
                    for stat in Stat::ALL {
                        assert!(fused.stats[stat] <= spent.iter().map(|owned| owned.stats[stat]).sum());
                    }
                    assert!(workshop.undo.is_none());
                    assert_eq!(fragments_on_boards(workshop), placed);
                    assert!(fused.stats.0.iter().filter(|&&points| points > 0).count() <= 2);
                    expected.push(fused);
                }
                _ => play_at_random(workshop, rng),
            }
            assert_eq!(collect(&mut save.profile), []);
            let workshop = &save.profile.workshop;
            assert_eq!(workshop.stock, expected);
            assert_eq!(spare_indices(workshop).len() + fragments_on_boards(workshop).len(), expected.len());
        }
    }
}

#[test]
fn a_tier_that_has_paid_all_says_so_whatever_the_stars() {
    let easy = |earned, stars| why_unpaid(crate::logic::chips::Tier::Easy, earned, stars);
    assert!(easy(6, 3).is_none());
    assert!(matches!(easy(5, 1), Some(Unpaid::TooFewStars)));
    assert!(matches!(easy(6, 1), Some(Unpaid::TierExhausted)));
    assert!(matches!(easy(7, 3), Some(Unpaid::TierExhausted)));
}

#[test]
fn the_first_six_fragments_fill_the_first_two_blueprints() {
    let mut profile = Profile::new(3);
    for &stage in &STAGES[..6] {
        profile.chips.stars.award(stage, 1);
    }
    profile.pay_rewards();
    for (blueprint, entries) in Blueprint::all().zip([0..3, 3..6]) {
        let mut level = profile.workshop.level(blueprint);
        level.stock = level.stock[entries].to_vec();
        assert!(filling(&level).is_some(), "{blueprint:?}");
    }
}
