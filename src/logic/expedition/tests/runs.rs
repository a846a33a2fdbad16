use super::bots::Handicap;
use super::*;
use crate::logic::commands::{Expedition, ExpeditionCommand};
use crate::logic::day::Day;
use crate::logic::profile::Profile;
use crate::save::Save;

#[test]
fn a_run_saves_whole_at_every_step() {
    for seed in 0..12 {
        let bot = [Bot::Random, Bot::Greedy, Bot::PLANNER][seed as usize % 3];
        let mut save = Save::new(seed);
        save.profile
            .expedition
            .start(Setup { design: seed as usize % 4, rank: 1 + seed % 8, ..full_workshop(seed) }, false);
        let rng = &mut seeded(seed, 0);
        loop {
            let run = save.profile.expedition.run.as_mut().unwrap();
            if run.fight().is_some_and(|fight| !fight.is_over()) {
                super::fights::check_a_move(run, bot, seed);
            } else if !bot.step(run, rng) {
                assert!(run.is_over());
                break;
            }
            assert!(Save::from_json(&save.to_json()).unwrap() == save);
        }
    }
}

#[test]
fn a_run_outlives_its_relics_and_its_enemy() {
    let mut save = Save::new(1);
    let run = at_first(|run| run.depth == 1 && run.fight().is_some());
    let ids = [&run.core.pieces[0].relic.id, &run.fight().unwrap().battle().enemy.foe.id];
    save.profile.expedition.run = Some(run.clone());
    let text = ids.iter().fold(save.to_json(), |text, id| text.replace(*id, &format!("old-{id}")));
    let mut loaded = Save::from_json(&text).unwrap().profile.expedition.run.unwrap();
    assert_eq!(
        (loaded.core.placed(), loaded.core.pieces[0].shape),
        (run.core.placed(), run.core.pieces[0].shape)
    );
    Bot::PLANNER.play_out(&mut loaded);
    assert!(loaded.is_over() && loaded.swaps > run.swaps);
}

#[test]
fn every_map_has_a_way_past_each_puzzle() {
    for seed in 0..300 {
        let map = Map::draw(seed, seed % DEPTHS);
        for (step, lane) in (0..STEPS).flat_map(|step| (0..LANES).map(move |lane| (step, lane))) {
            let is_puzzle =
                |&next: &usize| matches!(map.room(step + 1, next).kind, RoomKind::Lock | RoomKind::Duel);
            assert!(!map.exits(&vec![lane; step + 1]).iter().all(is_puzzle));
        }
    }
}

#[test]
fn one_offer_and_two_spares_are_all_that_can_be_kept() {
    let mut run = at_first(|run| run.first_offer() == 3 && run.core.pieces.len() == 7);
    run.pack(chips::Command::Arrange(Vec::new())).unwrap();
    assert_eq!(run.apply(Command::GoOn(vec![0, 1, 2])), Err(Refusal::TooManySpares));
    assert_eq!(run.apply(Command::GoOn(vec![3, 4])), Err(Refusal::SecondOffer));
    let kept = [1, 4].map(|entry| run.core.pieces[entry]);
    run.apply(Command::GoOn(vec![1, 4])).unwrap();
    assert_eq!(run.core.pieces, kept);
}

#[test]
fn guardians_pay_once_each_unless_the_run_is_a_friends() {
    let is_last_blow =
        |run: &Run| run.depth == 2 && run.path.len() > STEPS && run.fight().is_some_and(Fight::is_won);
    for is_shared in [false, true] {
        let mut profile = Profile::new(1);
        profile.expedition.run = Some(Run { is_shared, ..at_first(is_last_blow) });
        (0..2).for_each(|_| _ = profile.send(Expedition, ExpeditionCommand::Run(Command::Leave), Day(0)));
        let earned =
            (profile.workshop.stock.len(), profile.expedition.highest_rank(), profile.expedition.deepest);
        assert_eq!(earned, if is_shared { (0, 1, 0) } else { (1, 2, 3) });
    }
}

/// docs/performance.md has the figures from more runs.
#[test]
fn thought_wins_more_runs() {
    let wins = |bot: Bot| (0..30).filter(|&seed| bot.play_out(&mut Run::new(Setup::plain(seed)))).count();
    let wins = [Bot::Random, Bot::Greedy, Bot::Planner(Handicap::BlindToPlace), Bot::PLANNER].map(wins);
    assert!(wins[0] == 0 && wins[3] >= 15 && wins.is_sorted(), "{wins:?}");
}

#[test]
fn what_was_left_in_one_room_is_not_offered_in_the_next() {
    for seed in 0..50 {
        let mut run = Run::new(Setup::plain(seed));
        let offers = [1, 2].map(|rooms| {
            run.path = vec![1; rooms];
            super::super::loot::offers(&run, &mut seeded(seed, 0))
        });
        let relics = offers[0].iter().filter(|piece| piece.relic.rarity.is_some());
        assert_eq!(relics.filter(|piece| !offers[1].contains(piece)).count(), 3);
    }
}
