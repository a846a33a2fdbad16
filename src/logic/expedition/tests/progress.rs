//! What runs earn for later ones: relics, cores, ranks and records.

use super::paper::*;
use super::*;

fn lose_a_run(progress: &mut Progress, seed: u32, is_shared: bool) {
    progress.start(Setup { unlocks: progress.unlocks, ..Setup::plain(seed) }, is_shared);
    let rng = &mut seeded(seed, 0);
    while let Some(run) = progress.under_way() {
        for command in Bot::Random.next_commands(run, rng) {
            progress.apply(command).unwrap();
        }
    }
}

#[test]
fn each_early_run_unlocks_three_relics_which_no_earlier_run_finds() {
    let mut progress = Progress::default();
    for unlock in 1..=UNLOCKS {
        assert_eq!(progress.next_reward(), Some(Reward::Relics(unlock)));
        lose_a_run(&mut progress, unlock, false);
        assert!(progress.news.contains(&Reward::Relics(unlock)));
        let unlocked: Vec<&Relic> = Relic::all().iter().filter(|relic| relic.unlock == unlock).collect();
        assert!(unlocked.len() >= 2 && unlocked.iter().all(|relic| !progress.met.contains(relic.id)));
    }
    assert!(Relic::all().iter().all(|relic| relic.unlock <= progress.unlocks));
    assert!(matches!(progress.next_reward(), Some(Reward::Core(_))));
}

#[test]
fn a_shared_run_or_one_given_up_at_once_unlocks_nothing() {
    let mut progress = Progress::default();
    lose_a_run(&mut progress, 1, true);
    progress.start(Setup::plain(2), false);
    progress.apply(Command::Abandon).unwrap();
    assert_eq!((progress.unlocks, progress.news.len(), progress.records.len()), (0, 0, 2));
}

#[test]
fn the_last_twenty_runs_are_kept_and_a_replaced_run_counts_as_abandoned() {
    let mut progress = Progress::default();
    for seed in 0..25 {
        progress.start(Setup::plain(seed), false);
    }
    lose_a_run(&mut progress, 25, false);
    let seeds: Vec<u32> = progress.records.iter().map(|record| record.setup.seed).collect();
    assert_eq!(seeds, (6..=25).rev().collect::<Vec<_>>());
    assert!(matches!(progress.records[0].outcome, Outcome::BeatenBy(_)));
    assert_eq!(progress.records[1].outcome, Outcome::Abandoned);
}

/// The ids of the cores that one move in `fight` earns, and the run's best strike after it.
fn earned_by(step: Move, fight: Fight) -> (Vec<String>, Option<u32>) {
    let mut run = Run::new(Setup::plain(0));
    run.core = packed("aAa", &["red: strike break"]);
    run.path = run.map.first_path(if fight.battle.enemy.foe.is_guardian() { STEPS + 1 } else { 1 });
    run.stage = Stage::Fight(Box::new(fight));
    let mut progress = Progress { run: Some(run), ..Progress::default() };
    progress.apply(Command::Move(step)).unwrap();
    (
        progress.cores.iter().map(String::from).collect(),
        progress.run.unwrap().best_strike.map(|best| best.damage),
    )
}

#[test]
fn each_feat_earns_its_core() {
    let strike = Move::Strike { striker: 0, pip: pos(1, 0) };
    let armed = |rule: &str| {
        let mut fight = holding("aAa", &[&format!("red: strike break; strike {rule}")]);
        charge_to_within(&mut fight, 0, 0);
        fight
    };
    assert_eq!(earned_by(strike, armed("damage 65 cell")), (vec![], Some(3 + 195)));
    assert_eq!(earned_by(strike, armed("damage 66 cell")), (vec!["geode".into()], Some(3 + 198)));
    assert_eq!(earned_by(strike, armed("shield 7 cell")).0, ["ring"]);

    let mut fight = armed("dig 1");
    for x in 0..3 {
        bury(&mut fight, "red: strike break", cells(&[(x, 0)]), 2);
    }
    assert_eq!(earned_by(strike, fight).0, ["spire"]);

    let mut fight = armed("dig 1");
    (fight.battle.enemy.foe, fight.battle.enemy.health) = (foe(IDLE, IDLE), 1);
    assert_eq!(earned_by(strike, fight).0, ["twin"]);
}
