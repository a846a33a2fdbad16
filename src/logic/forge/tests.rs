//! Tests of the daily forge, and the players that they share with the benchmark.

use rand::seq::IndexedRandom;

use super::*;
use crate::logic::chips;
use crate::logic::commands::{Forges, ForgesCommand, Venue};
use crate::logic::day::Day;
use crate::logic::expedition::fight::{self, Move};
use crate::logic::expedition::{Bout, Command, Event, Filler, Phase, Refusal};
use crate::logic::profile::Profile;
use crate::logic::rng::{Rng, seeded};
use crate::logic::search::finish;
use crate::logic::today::Challenge;

pub fn numbered(number: u32) -> Forge {
    Forge::from_code(&format!("forge={number}")).unwrap().unwrap()
}

pub fn careful_command(bout: &Bout) -> Command {
    finish(async |meter| bots_command(meter, bout).await)
}

/// Uses every strike and pick, and packs what fits, but chooses all of it at random.
pub fn careless_command(bout: &Bout, rng: &mut Rng) -> Command {
    let battle = &bout.fight.battle;
    if bout.phase == Phase::Packing {
        if !bout.core.placed().is_empty() || bout.core.pieces.is_empty() {
            return Command::GoOn;
        }
        let filler = Filler::new(&bout.core, false);
        let mut packings = std::iter::repeat_with(|| filler.fill(rng));
        let is_allowed =
            |placed: &Vec<_>| !bout.lacks_a_striker() || !bout.core.kit_with(placed).strikers.is_empty();
        return Command::Pack(chips::Command::Arrange(packings.find(is_allowed).unwrap()));
    }
    let mut moves = battle.strikes_allowed();
    if battle.is_won() {
        moves.extend(battle.pickable().cells().map(Move::Pick));
    } else if moves.is_empty() {
        moves.extend(bout.fight.board.legal_swaps().map(Move::Swap));
    }
    moves.choose(rng).copied().map_or(Command::GoOn, Command::Move)
}

/// Plays a forge as the bot does, but carelessly in some phases.
pub fn play(forge: Forge, careless_phases: &[Phase], seed: u32) -> Bout {
    let rng = &mut seeded(forge.number(), seed);
    let mut bout = forge.begin();
    while !bout.is_over() {
        let is_careless = careless_phases.contains(&bout.phase);
        let command = if is_careless { careless_command(&bout, rng) } else { careful_command(&bout) };
        bout.apply(command).unwrap();
    }
    bout
}

pub fn par_of(forge: Forge) -> Par {
    finish(async |meter| find_par(meter, forge).await)
}

/// Plays the bout that is open in `profile` to its end, carelessly, on the date `today`.
pub fn finish_bout(profile: &mut Profile, forge: Forge, seed: u32, today: Day) -> u32 {
    let (venue, rng) = (Venue::Forge(forge), &mut seeded(seed, 0));
    while let Some(bout) = venue.bout(profile).filter(|bout| !bout.is_over()) {
        profile.send(venue, careless_command(bout, rng), today).unwrap();
    }
    venue.bout(profile).unwrap().damage()
}

#[test]
fn the_first_forge_is_on_the_last_day_of_2026() {
    assert_eq!(numbered(1).day().date(), (2026, 12, 31));
    assert_eq!(numbered(366).day().date(), (2027, 12, 31));
    assert_eq!(Forge::on(Day(numbered(1).day().0 - 1)), None);
}

#[test]
fn a_code_is_found_in_a_message_and_a_bad_one_is_known_for_one() {
    assert_eq!(
        Forge::from_code("412 damage\nhttps://example.org/#forge=12.\n7 days"),
        Some(Some(numbered(12)))
    );
    for bad in ["forge=", "forge=0", "forge=x", "forge=-3", "forge=4294967295", "forge=99999999999"] {
        assert_eq!(Forge::from_code(bad), Some(None), "{bad}");
    }
    assert_eq!(Forge::from_code("Gridforge 12"), None);
}

/// A day must be the same in every release, and so must the line that its stored par came from.
#[test]
fn the_days_are_pinned() {
    let row = |number| {
        let forge = numbered(number);
        let buried = forge.begin().fight.battle.floor.buried;
        let ids: Vec<&str> = buried.iter().map(|buried| buried.relic.id).collect();
        format!("{number}\t{}\t{}\t{}\n", forge.rule().keyword(), ids.join(" "), par_of(forge).damage())
    };
    assert_eq!((1..=22).map(row).collect::<String>(), include_str!("../../../tests/fixtures/forges.tsv"));
}

#[test]
fn a_forge_has_four_swaps_and_then_six_and_its_damage_is_the_sum_of_its_blows() {
    for number in 1..=44 {
        let (mut bout, rng) = (numbered(number).begin(), &mut seeded(number, 0));
        let (mut swaps, mut delays, mut dealt) = ([0; 3], 0, 0);
        while !bout.is_over() {
            let phase = bout.phase as usize;
            for event in bout.apply(careless_command(&bout, rng)).unwrap() {
                match event {
                    Event::Fight(fight::Event::Swapped { .. }) => swaps[phase] += 1,
                    Event::Fight(fight::Event::Delayed { swaps, .. }) => delays += swaps,
                    Event::Fight(fight::Event::Dealt { damage, .. }) => dealt += damage,
                    Event::Fight(fight::Event::Hurt { .. }) => panic!("a dummy has hit back"),
                    _ => {}
                }
            }
        }
        assert_eq!((swaps, bout.damage()), ([4, 0, 6 + delays], dealt), "forge {number}");
        let swap = bout.fight.board.pairs().next().unwrap();
        assert_eq!(bout.apply(Command::Move(Move::Swap(swap))), Err(Refusal::NotNow));
    }
}

#[test]
fn every_special_rule_changes_the_damage() {
    let damage_without_rule = |forge: Forge| {
        let Bout { mut core, fight, target, .. } = forge.begin();
        core.laws.clear();
        let mut bout = Bout::new(fight.seed, core, fight.battle.floor, fight.battle.enemy.foe, target);
        while !bout.is_over() {
            bout.apply(careful_command(&bout)).unwrap();
        }
        bout.damage()
    };
    for first in 1..=11 {
        let mut same_rule = (first..).step_by(11).take(4).map(numbered);
        let matters = same_rule.any(|forge| damage_without_rule(forge) != par_of(forge).damage());
        assert!(matters, "{:?}", numbered(first).rule());
    }
}

#[test]
fn the_bot_does_not_see_which_gems_will_fall() {
    for number in 1..=11 {
        let mut bout = numbered(number).begin();
        while !bout.is_over() {
            let command = careful_command(&bout);
            let mut other_falls = bout.clone();
            other_falls.fight.moves += 1000;
            assert_eq!(careful_command(&other_falls), command, "forge {number}");
            bout.apply(command).unwrap();
        }
        assert_eq!(bout.damage(), par_of(numbered(number)).damage());
    }
}

#[test]
fn only_the_first_bout_counts_and_it_keeps_the_streak_by_itself() {
    let forge = numbered(3);
    let (today, par) = (forge.day(), par_of(forge));
    let mut profile = Profile::new(1);
    assert!(profile.send(Forges, ForgesCommand::Watch(par), today).is_err());
    profile.send(Forges, ForgesCommand::Play(par), today).unwrap();
    let first = finish_bout(&mut profile, forge, 1, today);
    let outcome = profile.today.outcome(today, Challenge::Forge).unwrap();
    assert_eq!(
        (outcome.metric, outcome.is_late, profile.today.on_time.streak(today)),
        (Some(first), false, 1)
    );

    profile.send(Forges, ForgesCommand::Play(par), today).unwrap();
    assert_ne!(finish_bout(&mut profile, forge, 2, today), first);
    assert_eq!(profile.today.outcome(today, Challenge::Forge), Some(outcome));
    assert_eq!((profile.today.days_earned, profile.today.full_days_earned), (1, 0));
}

#[test]
fn a_forge_that_is_begun_on_its_day_is_on_time_until_the_end_of_the_next() {
    let forge = numbered(3);
    for (begun, ended, is_late) in [(0, 1, false), (0, 2, true), (1, 1, true)] {
        let mut profile = Profile::new(1);
        profile.send(Forges, ForgesCommand::Play(par_of(forge)), Day(forge.day().0 + begun)).unwrap();
        finish_bout(&mut profile, forge, 1, Day(forge.day().0 + ended));
        assert_eq!(profile.today.outcome(forge.day(), Challenge::Forge).unwrap().is_late, is_late);
    }
}

#[test]
fn old_attempts_make_room_but_their_results_and_any_that_is_under_way_stay() {
    let mut profile = Profile::new(1);
    for forge in (1..=12).map(numbered) {
        profile.send(Forges, ForgesCommand::Play(Par { forge, damage: 100 }), forge.day()).unwrap();
        if forge.number() != 2 {
            finish_bout(&mut profile, forge, 1, forge.day());
        }
    }
    let kept: Vec<u32> = profile.today.forges.list.iter().map(|attempt| attempt.forge.number()).collect();
    assert_eq!(kept, [2, 6, 7, 8, 9, 10, 11, 12]);

    let (forge, today) = (numbered(1), numbered(12).day());
    let outcome = profile.today.outcome(forge.day(), Challenge::Forge).unwrap();
    profile.send(Forges, ForgesCommand::Play(par_of(forge)), today).unwrap();
    finish_bout(&mut profile, forge, 5, today);
    assert_eq!(profile.today.outcome(forge.day(), Challenge::Forge), Some(outcome));
    assert_eq!(profile.today.forges.get(forge).unwrap().first, None);
}

#[test]
fn stars_come_at_two_thirds_of_the_par_and_at_the_par() {
    let attempt = Attempt { forge: numbered(1), par: 200, first: None, later: None };
    assert_eq!([0, 133, 134, 199, 200].map(|damage| attempt.stars_for(damage)), [1, 1, 2, 2, 3]);
}
