//! Expedition in the save: runs of format 4, runs of today, and damaged ones.

use nanoserde::SerJson;

use super::{FORMAT_4_RUNS, Memory, mutant_of};
use crate::app::tests::expedition::runs::*;
use crate::app::tests::prelude::*;
use crate::logic::chips::Shape;
use crate::logic::day::Day;
use crate::logic::document::{self, Node};
use crate::logic::expedition::bots::{Bot, Report};
use crate::logic::expedition::fight::{MOST_MIGHT, Move};
use crate::logic::expedition::{Command, DEPTHS, Design, Foe, Kind, Relic, Run, Setup, Stage};
use crate::logic::rng::seeded;
use crate::save::cells::read_cells;

/// The last guardian has no health left, and the save was made before the fight's screen was left.
const WON_UNPAID: &str = include_str!("../../../tests/cases/saves/won-unpaid.json");
const HIT_ABOVE_ANNOUNCED: &str = include_str!("../../../tests/cases/saves/hit-above-announced.json");
const ENEMY_NEVER_ACTS: &str = include_str!("../../../tests/cases/saves/enemy-never-acts.json");

fn format_4_saves() -> impl Iterator<Item = &'static str> {
    FORMAT_4_RUNS.into_iter().chain([WON_UNPAID, HIT_ABOVE_ANNOUNCED, ENEMY_NEVER_ACTS])
}

/// The save with a change to its `expedition`.
fn edited(text: &str, edit: impl FnOnce(&mut Node)) -> String {
    let mut root = document::parse(text).unwrap();
    edit(root.require_mut("expedition").unwrap());
    root.serialize_json()
}

/// The node at the end of a path of keys within a save's `expedition`.
fn stored(text: &str, path: &[&str]) -> Node {
    let root = document::parse(text).unwrap();
    path.iter().fold(root.get("expedition").unwrap(), |node, key| node.get(key).unwrap()).clone()
}

fn run_in(text: &str) -> Run {
    Save::from_json(text).unwrap().profile.expedition.run.unwrap()
}

#[test]
fn a_format_4_run_keeps_its_depth_its_sockets_and_its_share_of_health() {
    for text in format_4_saves() {
        let run = run_in(text);
        let old = |key| stored(text, &["run", key]);
        assert_eq!(Some(Ok(run.setup)), Setup::from_code(old("code").text().unwrap()));
        assert_eq!(run.depth, old("depth").any_number().unwrap());
        assert_eq!(run.core.sockets, read_cells(&old("sockets")).unwrap().into_iter().collect());

        // Format 4 kept the health of a fight in the fight.
        let [health, full_health] = old("health").numbers().unwrap();
        let health = old("stage").get("health").map_or(health, |node| node.any_number().unwrap());
        let exact = f64::from(health * run.full_health) / f64::from(full_health);
        assert!((f64::from(run.health) - exact).abs() < 1.0, "{} for {exact}", run.health);
        assert_eq!(run.full_health, Design::all()[run.setup.design].health);
    }
}

#[test]
fn a_format_4_run_has_a_successor_for_every_piece() {
    for text in format_4_saves() {
        let pieces = run_in(text).core.pieces;
        let old_pieces = stored(text, &["run", "pieces"]);
        for (entry, old) in old_pieces.as_list().unwrap().iter().enumerate() {
            let [id, picture] = old.as_array().unwrap().each_ref().map(|node| node.text().unwrap());
            assert_eq!(Some(pieces[entry].relic), Relic::find(id));
            assert_eq!(Some(pieces[entry].shape), Shape::from_picture(picture));
        }
        assert!(run_in(text).is_over() || pieces.iter().any(|piece| piece.relic.is_striker()));
    }
}

#[test]
fn a_format_4_save_keeps_its_ranks_its_records_and_its_book() {
    for text in format_4_saves().filter(|&text| text != WON_UNPAID) {
        let text = edited(text, |expedition| {
            expedition.set("guardians", 17.into());
            expedition.set("deepest", 2.into());
            expedition.set("rank_won", 5.into());
        });
        let progress = Save::from_json(&text).unwrap().profile.expedition;
        assert_eq!((progress.guardians, progress.deepest, progress.rank_won), (17, 2, 5));
        let earned = Design::all().iter().filter(|design| progress.has_earned(design));
        assert_eq!(earned.map(|design| design.id).collect::<Vec<_>>(), ["anvil", "ring", "spire"]);
        for id in stored(&text, &["met"]).as_list().unwrap().iter().map(|id| id.text().unwrap()) {
            let entry = Relic::find(id).map(|relic| relic.id).or(Foe::find(id).map(|foe| foe.id));
            assert!(progress.met.contains(entry.unwrap()), "{id}");
        }
    }
}

#[test]
fn a_format_4_run_opens_and_can_be_played_to_its_end() {
    for text in format_4_saves() {
        let was_over = text == WON_UNPAID || stored(text, &["run", "stage", "kind"]).text() == Ok("ended");
        let mut run = run_in(text);
        assert_eq!(run.is_over(), was_over);
        let mut game = Driver::at(Route::Run, Save::from_json(text).unwrap(), SMALLEST);
        assert_eq!(game.route(), Route::Run);
        game.look("converted");
        Bot::PLANNER.play_out(&mut run, &mut Report::default());
        assert!(run.is_over());
    }
}

#[test]
fn a_format_4_guardian_that_was_beaten_and_not_left_is_paid_once() {
    for depth in 0..DEPTHS {
        for is_shared in [false, true] {
            let text = edited(WON_UNPAID, |expedition| {
                let run = expedition.require_mut("run").unwrap();
                run.set("depth", depth.into());
                run.set("shared", is_shared.into());
            });
            let is_last = depth + 1 == DEPTHS;
            let pay = u32::from(!is_shared);
            let mut game = Driver::on(Memory::holding(text), WIDE);
            for _ in 0..2 {
                let progress = &game.profile().expedition;
                let paid = game.profile().workshop.ledger.get("expedition/guardians").copied().unwrap_or(0);
                assert_eq!((progress.guardians, progress.deepest, paid), (pay, pay * (depth + 1), pay));
                assert_eq!(progress.rank_won, if is_last { pay * game.run().setup.rank } else { 0 });
                assert_eq!(game.run().stage == Stage::Ended { is_won: true }, is_last);
                assert_eq!(game.run().depth, if is_last { depth } else { depth + 1 });
                game.reload();
            }
        }
    }
}

fn save_of(run: Run) -> Save {
    let mut save = Save { screen: Route::Run.id(), ..Save::new(1) };
    save.profile.expedition.run = Some(run);
    save
}

/// Plays up to `turns` turns of `bot`, and checks that the run reads back the same after each command.
/// Returns whether the rules accepted every command.
fn play_and_read_back(mut run: Run, bot: Bot, turns: u32) -> bool {
    let rng = &mut seeded(run.setup.seed, 0);
    for _ in 0..turns {
        for command in varied_commands(bot, &run, rng) {
            if run.apply(command).is_err() {
                return false;
            }
            let text = save_of(run.clone()).to_json();
            let read = Save::from_json(&text).map(|save| save.profile.expedition.run);
            assert!(read.as_ref().is_ok_and(|read| read.as_ref() == Some(&run)), "{read:?}\n{run:?}\n{text}");
        }
    }
    true
}

#[test]
fn a_run_reads_back_the_same_after_every_command() {
    for seed in 0..12 {
        let bot = [Bot::PLANNER, Bot::Greedy, Bot::Random][seed as usize % 3];
        assert!(play_and_read_back(Run::new(Setup::daily(Day(seed))), bot, 400));
    }
    // Few runs meet every enemy, and each enemy has state of its own.
    for foe in Foe::all() {
        assert!(play_and_read_back(charged(facing(foe, well_armed())), Bot::Random, 20));
    }
}

/// Checks that a damaged save is refused, or else that its run can be played and saved. Returns the save if
/// it was accepted.
fn refused_or_harmless(text: &str) -> Option<Save> {
    let save = Save::from_json(text).ok()?;
    assert_eq!(Save::from_json(&save.to_json()).as_ref(), Ok(&save));
    if let Some(run) = &save.profile.expedition.run {
        assert!(play_and_read_back(run.clone(), Bot::Random, 3), "the run is stuck: {text}");
    }
    Some(save)
}

/// The save once for each number in its run's core and stage, with `number` in that number's place.
fn with_each_number_replaced(text: &str, number: u32) -> Vec<String> {
    let start = text.find("\"path\"").unwrap();
    let end = text.find("\"today\"").unwrap();
    let is_digit = |index: usize| text.as_bytes()[index].is_ascii_digit();
    let replace = |first: usize| {
        let after = (first..).find(|&index| !is_digit(index)).unwrap();
        format!("{}{number}{}", &text[..first], &text[after..])
    };
    (start..end).filter(|&index| is_digit(index) && !is_digit(index - 1)).map(replace).collect()
}

#[test]
fn a_fight_with_a_wrong_number_is_refused_or_harmless() {
    let mut counts = [0; 2];
    for (_, run) in every_stage().into_iter().filter(|(_, run)| run.fight().is_some()) {
        let text = save_of(run).to_json();
        for number in [0, 3, 99, u32::MAX] {
            for damaged in with_each_number_replaced(&text, number) {
                let accepted = refused_or_harmless(&damaged);
                counts[usize::from(accepted.is_some())] += 1;
                if let Some(save) = accepted.filter(|_| number == u32::MAX) {
                    Driver::with_save(&save, WIDE).draw();
                }
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
}

#[test]
fn no_strike_takes_a_fight_beyond_the_largest_numbers_that_a_save_may_hold() {
    for striker in relics_of(Kind::Striker) {
        let mut run = charged(facing(&Foe::all()[0], holding(&[striker])));
        let battle = &mut fight_mut(&mut run).battle;
        (battle.shield, battle.swaps, battle.enemy.wounds) = (u32::MAX, u32::MAX, u32::MAX);
        (battle.enemy.countdown, battle.enemy.might) = (99, MOST_MIGHT);
        let pip = battle.aim(0, pos(3, 3)).unwrap();

        let mut run = run_in(&save_of(run).to_json());
        run.apply(Command::Move(Move::Strike { striker: 0, pip })).unwrap();
        assert!(refused_or_harmless(&save_of(run).to_json()).is_some(), "{}", striker.id);
    }
}

#[test]
fn a_run_with_a_wrong_byte_is_refused_or_harmless() {
    let mut texts: Vec<String> = every_stage().into_iter().map(|(_, run)| save_of(run).to_json()).collect();
    texts.extend(format_4_saves().map(String::from));
    let mut accepted = 0;
    for text in texts {
        let run = text.find("\"expedition\":").unwrap()..text.rfind("\"today\":").unwrap();
        accepted +=
            (0..100).filter_map(|seed| refused_or_harmless(&mutant_of(&text, run.clone(), seed))).count();
    }
    assert!(accepted > 100, "{accepted}");
}
