//! The first fight: its arrows lead to a win, and no way of playing it loses.

use crate::logic::commands::{Expedition, ExpeditionCommand, Venue};
use crate::logic::day::Day;
use crate::logic::expedition::fight::Move;
use crate::logic::expedition::{Bout, Command, Phase, Refusal, Stage, first_fight};
use crate::logic::forge::tests::careless_command;
use crate::logic::profile::Profile;
use crate::logic::rng::seeded;

fn dug_by_the_arrows() -> (Bout, u32) {
    let mut bout = first_fight::begin();
    let mut swaps = 0;
    while !bout.is_decided() {
        let swap = first_fight::best_dig(&bout.fight).unwrap();
        bout.apply(Command::Move(Move::Swap(swap))).unwrap();
        swaps += 1;
    }
    bout.apply(Command::GoOn).unwrap();
    (bout, swaps)
}

#[test]
fn two_swaps_dig_out_the_whole_hammer_and_it_must_be_packed() {
    let (mut bout, swaps) = dug_by_the_arrows();
    let pieces: Vec<_> = bout.core.pieces.iter().map(|piece| (piece.relic.id, piece.shape.size())).collect();
    assert_eq!((swaps, pieces), (2, vec![("hammer", 4)]));
    assert_eq!(bout.apply(Command::GoOn), Err(Refusal::NotNow));
}

#[test]
fn any_strike_with_any_packing_wins() {
    for seed in 0..40 {
        let (mut bout, _) = dug_by_the_arrows();
        while bout.phase == Phase::Packing {
            bout.apply(careless_command(&bout, &mut seeded(seed, 0))).unwrap();
        }
        let strikes = bout.fight.battle.strikes_allowed();
        assert!(!strikes.is_empty());
        for strike in strikes {
            let mut bout = bout.clone();
            bout.apply(Command::Move(strike)).unwrap();
            assert!(bout.is_over(), "{strike:?}");
        }
    }
}

#[test]
fn random_play_always_wins_by_a_strike_and_leads_into_a_run_with_the_hammer_packed() {
    for seed in 0..40 {
        let (mut profile, rng) = (Profile::new(seed), &mut seeded(seed, 0));
        profile.send(Expedition, ExpeditionCommand::OpenFirstFight, Day(0)).unwrap();
        let mut last_move = None;
        while let Some(bout) = Venue::FirstFight.bout(&profile) {
            assert!(bout.fight.moves < 1000, "seed {seed} never ends");
            let command = if bout.is_decided() { Command::GoOn } else { careless_command(bout, rng) };
            if let Command::Move(step) = command {
                last_move = Some(step);
            }
            profile.send(Venue::FirstFight, command, Day(0)).unwrap();
        }
        assert!(matches!(last_move, Some(Move::Strike { .. })), "seed {seed}");
        let run = profile.expedition.under_way().unwrap();
        let packed: Vec<&str> = run.core.kit().laid.iter().map(|laid| laid.relic.id).collect();
        assert_eq!((&run.stage, packed), (&Stage::Packing { haul: 0 }, vec!["hammer"]), "seed {seed}");
    }
}
