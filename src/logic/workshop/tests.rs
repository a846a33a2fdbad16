use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::logic::chips::Command;
use crate::logic::chips::tests::filling;
use crate::logic::chips::{Move, Orientation, Position, STAGES, Shape, Stat, Stats, Turns};
use crate::logic::gems::QUESTS;
use crate::logic::gems::{HighScore, modes::classic};
use crate::logic::order::Order;
use crate::logic::profile::Profile;
use crate::logic::rng::{Rng, seeded};
use crate::save::Save;
use crate::save::tests::veteran;

fn spare_indices(workshop: &Workshop) -> Vec<usize> {
    workshop
        .spares()
        .into_iter()
        .enumerate()
        .filter(|&(_, is_spare)| is_spare)
        .map(|(index, _)| index)
        .collect()
}

fn collect(profile: &mut Profile) -> Vec<Owned> {
    profile.pay_rewards();
    std::mem::take(&mut profile.workshop.unseen)
}

/// Fills the next blueprint with the first filling found, with no thought for later ones.
fn craft(workshop: &mut Workshop) -> bool {
    if let Some(&blueprint) = workshop.on_offer().first() {
        workshop.open(blueprint).unwrap();
    }
    let next = workshop
        .next_to_craft()
        .and_then(|blueprint| Some((blueprint, filling(&workshop.level(blueprint))?)));
    next.is_some_and(|(blueprint, placed)| workshop.play(blueprint, Command::Arrange(placed)).is_ok())
}

#[test]
fn a_careless_player_crafts_the_first_item_early_and_all_eight_by_the_end() {
    for seed in 0..100 {
        let mut profile = Profile::new(seed);
        for (index, &stage) in STAGES[..60].iter().enumerate() {
            profile.chips.stars.award(stage, 1);
            profile.gems.stars.award(QUESTS[index * 2 / 3], u32::from(index >= 5));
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
    ["###/###", "###"]
        .into_iter()
        .for_each(|shape| _ = workshop.fuse(&[0, 1, 2], Shape::from_picture(shape).unwrap()).unwrap());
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
fn a_board_gives_its_item_and_capped_stats_only_while_full() {
    let mut workshop = Workshop::new(1);
    let first = Blueprint::all().next().unwrap();
    let bar = Owned {
        shape: Shape::from_picture("###").unwrap(),
        rarity: Rarity::Superb,
        stats: Stats([15, 2, 0, 0]),
    };
    workshop.stock = vec![bar; 3];
    assert!(craft(&mut workshop));
    assert_eq!((workshop.stats(), workshop.loadout().tools.len()), (Stats([20, 6, 0, 0]), 1));
    workshop.play(first, Command::Play(Move::Lift(0))).unwrap();
    assert_eq!(
        (workshop.stats()[Stat::Power], workshop.loadout().tools.len(), workshop.can_restore(first)),
        (0, 0, true)
    );
}

/// One random thing that a player can do to a board.
fn meddle(workshop: &mut Workshop, rng: &mut Rng) {
    let blueprint = Blueprint::all().nth(rng.random_range(0..3)).unwrap();
    let level = workshop.level(blueprint);
    let packing = workshop.packing(blueprint).clone();
    let socket = level.board.iter().nth(rng.random_range(0..level.board.len())).unwrap();
    let entry = rng.random_range(0..level.stock.len());
    let index = rng.random_range(0..=packing.placed.len());
    let orientation = Orientation::from_index(rng.random_range(0..8)).unwrap();
    let aimed = Position::new(&level, &packing.placed).unwrap().lifted(index).aim(entry, orientation, socket);
    match rng.random_range(0..9) {
        0 => _ = workshop.play(blueprint, Command::Play(Move::Lift(index))),
        1 => _ = workshop.play(blueprint, Command::Undo),
        2 => _ = workshop.play(blueprint, Command::Redo),
        3 => _ = workshop.play(blueprint, Command::Arrange(packing.last_full)),
        4 => {
            _ = aimed
                .and_then(|placement| workshop.play(blueprint, Command::Play(Move::Shift(index, placement))))
        }
        _ => _ = aimed.and_then(|placement| workshop.play(blueprint, Command::Play(Move::Place(placement)))),
    }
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
            let on_boards = |workshop: &Workshop| {
                workshop
                    .packings
                    .iter()
                    .flat_map(|packing| &packing.placed)
                    .map(|p| workshop.stock[p.entry])
                    .collect::<Vec<_>>()
            };
            match rng.random_range(0..25) {
                0 => save = Save::from_json(&save.to_json()).unwrap(),
                1 => {
                    let mut inputs: Vec<usize> = spare_indices(workshop).sample(rng, 3).copied().collect();
                    let shape = *Shape::all(rng.random_range(1..=6), Turns::Flip).choose(rng).unwrap();
                    let placed = on_boards(workshop);
                    let Ok(fused) = workshop.fuse(&inputs, shape) else { continue };
                    inputs.order();
                    let spent: Vec<Owned> =
                        inputs.iter().rev().map(|&index| expected.remove(index)).collect();
                    assert!(shape.size() <= spent.iter().map(|owned| owned.shape.size()).sum());
                    assert!(
                        Stat::ALL.into_iter().all(
                            |stat| fused.stats[stat] <= spent.iter().map(|owned| owned.stats[stat]).sum()
                        )
                    );
                    assert!(workshop.undo.is_none() && on_boards(workshop) == placed);
                    assert!(fused.stats.0.iter().filter(|&&points| points > 0).count() <= 2);
                    expected.push(fused);
                }
                _ => meddle(workshop, rng),
            }
            assert_eq!(collect(&mut save.profile), []);
            let workshop = &save.profile.workshop;
            assert_eq!(workshop.stock, expected);
            assert_eq!(spare_indices(workshop).len() + on_boards(workshop).len(), expected.len());
        }
    }
}

#[test]
fn a_tier_that_has_paid_all_says_so_whatever_the_stars() {
    use super::claims::{Unpaid, why_unpaid};
    let easy = |earned, stars| why_unpaid(crate::logic::chips::Tier::Easy, earned, stars);
    assert!(easy(6, 3).is_none() && matches!(easy(5, 1), Some(Unpaid::TooFewStars)));
    assert!(matches!([easy(6, 1), easy(7, 3)], [Some(Unpaid::TierExhausted), Some(Unpaid::TierExhausted)]));
}

#[test]
fn the_first_six_fragments_fill_the_first_two_blueprints() {
    let mut profile = Profile::new(3);
    STAGES[..6].iter().for_each(|&stage| profile.chips.stars.award(stage, 1));
    profile.pay_rewards();
    for (blueprint, entries) in Blueprint::all().zip([0..3, 3..6]) {
        let mut level = profile.workshop.level(blueprint);
        level.stock = level.stock[entries].to_vec();
        assert!(crate::logic::chips::tests::filling(&level).is_some(), "{blueprint:?}");
    }
}
