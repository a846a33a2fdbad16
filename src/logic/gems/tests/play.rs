//! Tests that play whole games of Gems, in every mode.

use rand::seq::IndexedRandom;

use super::*;
use crate::logic::gems::modes::{blitz, classic, quest, zen};
use crate::logic::rng::seeded;
use crate::logic::workshop::best_loadout;
use crate::save::Save;

/// Applies one event to a board and its counters, as a scene would, without consulting the rules.
fn replay(event: &Event, board: &mut Board, counters: &mut [(Counter, u32)]) {
    match event {
        Event::Swapped(swap) => board.cells.swap(swap.from, swap.to),
        Event::Cleared(Clear { hits, .. }) | Event::Replaced(hits) => {
            for hit in hits {
                assert_eq!(board.at(hit.at), hit.was);
                board.cells[hit.at] = hit.now;
            }
        }
        Event::Fell(movements) | Event::Shuffled(movements) => {
            for movement in movements {
                board.cells[movement.to] = movement.cell;
            }
        }
        Event::Counted(counter, value) => {
            counters.iter_mut().find(|(kind, _)| kind == counter).unwrap().1 = *value
        }
        Event::Paired(..)
        | Event::MovesCashed { .. }
        | Event::Beat(_)
        | Event::RivetActed(..)
        | Event::Recorded => {}
    }
    if let Event::Cleared(clear) = event {
        for &at in &clear.tiles {
            board.tiles[at] -= 1;
        }
    }
}

/// Checks that `events` lead from `before` to `game`, and that the board has settled and agrees with the
/// goals.
pub fn check_move(before: &Game, events: &[Event], game: &Game) {
    let mut counters = before.counters();
    let before = before.board();
    let mut replayed = before.clone();
    for event in events {
        replay(event, &mut replayed, &mut counters);
    }
    let board = game.board();
    replayed.quirks = board.quirks;
    assert_eq!((&replayed, counters), (board, game.counters()));
    assert!(
        board
            .cells
            .iter()
            .all(|(at, cell)| cell != Cell::Empty && (cell == Cell::Hole) == (before.at(at) == Cell::Hole))
    );
    assert!(!has_line(board));
    let keys = game.rules.goals().iter().find(|goal| goal.kind == GoalKind::Keys).map_or(0, |goal| goal.left);
    assert_eq!(board.find(|cell| cell == Cell::Key).len(), keys as usize);
    for goal in game.rules.goals() {
        assert!(goal.kind.hazard().is_none_or(|hazard| hazard.count_on(board) == goal.left));
    }
    assert!(game.ending() != Some(Ending::NoSwaps) || game.rules_of::<classic::Classic>().is_some());
}

#[test]
fn thousands_of_seeded_games_keep_every_invariant() {
    for seed in 0..2400 {
        let mut mode = Mode::ALL[seed as usize % Mode::ALL.len()];
        if mode == quest::MODE {
            mode = mode.on(QUESTS[seed as usize / 4 % QUESTS.len()]);
        }
        let mut save = Save::new(seed);
        let rng = &mut seeded(seed, 9);
        save.profile.gems.start(mode, best_loadout(), seed);
        for turn in 0..14 {
            let mut reloaded = (turn == seed % 14).then(|| Save::from_json(&save.to_json()).unwrap());
            let game = save.profile.gems.game_mut(mode).unwrap();
            let before = game.clone();
            let swaps: Vec<Swap> = game.board().legal_swaps().collect();
            if turn % 5 == 4 {
                assert_eq!(swaps, swaps_by_trial(before.board()));
            }
            if game.ending().is_some() {
                break;
            }
            let Some(&swap) = swaps.choose(rng) else { break };
            let tool = *Tool::ALL.choose(rng).unwrap();
            let play = |game: &mut Game| {
                let aim = [swap.from, swap.to][..tool.target_count()].to_vec();
                let mut events = game
                    .play(Command::UseTool(tool, aim))
                    .or_else(|_| game.play(Command::Swap(swap)))
                    .unwrap();
                events.extend(game.play(Command::PassTime(5000)).unwrap_or_default());
                events
            };
            let events = play(game);
            check_move(&before, &events, game);
            if let Some(save) = &mut reloaded {
                assert_eq!(play(save.profile.gems.game_mut(mode).unwrap()), events);
            }
        }
    }
}

#[test]
fn a_refill_that_leaves_no_swap_shuffles_zen_and_ends_classic() {
    let mut shuffles = 0;
    let mut game = zen::MODE.deal(Loadout::default(), 5).unwrap();
    for _ in 0..2000 {
        let swap = game.board().legal_swaps().next().unwrap();
        let events = game.play(Command::Swap(swap)).unwrap();
        shuffles += events.iter().filter(|event| matches!(event, Event::Shuffled(_))).count();
    }
    assert!(shuffles > 3);
    for seed in 0..60 {
        let mut game = classic::MODE.deal(Loadout::default(), seed).unwrap();
        assert_eq!(play_out(&mut game, Bot::Careless), Some(Ending::NoSwaps));
        assert!(swaps_by_trial(game.board()).is_empty() && game.now().turn > 9);
    }
}

#[test]
fn undo_in_zen_brings_the_same_gems_again() {
    let mut game = zen::MODE.deal(Loadout::default(), 2).unwrap();
    let swap = best_swap(&game).unwrap();
    let first = game.play(Command::Swap(swap));
    game.play(Command::Undo).unwrap();
    assert_eq!(game.play(Command::Swap(swap)), first);
}

#[test]
fn blitz_pays_for_speed_and_fires_what_is_left() {
    let score = |pause| {
        let mut game = blitz::MODE.deal(Loadout::default(), 4).unwrap();
        for _ in 0..15 {
            game.play(Command::Swap(best_swap(&game).unwrap())).unwrap();
            game.play(Command::PassTime(pause)).unwrap();
        }
        game.history.now_mut().board.cells[pos(0, 0)] = Cell::Prism;
        let events = game.play(Command::PassTime(60_000)).unwrap();
        assert!(!events.is_empty());
        assert!(game.board().find(Cell::is_special).is_empty());
        assert_eq!(game.ending(), Some(Ending::TimeUp));
        game.now().score
    };
    assert!(score(500) > 2 * score(3000));
}

/// How often the careful bot wins, when it plays each of the levels `games` times.
fn win_percent(quests: &[crate::logic::campaign::Stage], loadout: &Loadout, games: u32) -> usize {
    let mut wins = 0;
    for &stage in quests {
        let level = Level::of_stage(stage);
        for seed in 0..games {
            let mut game = quest::Quest::deal(&level, loadout.clone(), seed).unwrap();
            if let Some(Ending::Won { .. }) = play_out(&mut game, Bot::Careful) {
                wins += 1;
            }
        }
    }
    100 * wins / (quests.len() * games as usize)
}

#[test]
fn no_quest_level_is_out_of_reach_and_they_get_harder() {
    let rates: Vec<usize> =
        QUESTS.chunks(1).map(|quest| win_percent(quest, &Loadout::default(), 150)).collect();
    assert!(rates.len() >= 40 && rates[0] >= 92 && rates.iter().all(|&rate| rate >= 25), "{rates:?}");
    assert!(rates.chunks(8).map(|chunk| chunk.iter().sum::<usize>()).rev().is_sorted(), "{rates:?}");
}

#[test]
fn a_full_workshop_helps_without_making_the_last_levels_trivial() {
    let [plain, aided] =
        [Loadout::default(), best_loadout()].map(|loadout| win_percent(&QUESTS[35..], &loadout, 40));
    assert!(aided >= plain + 15 && aided <= 88, "{plain} {aided}");
}

#[test]
fn tongs_refuse_two_gems_that_are_the_same_and_spend_nothing() {
    let loadout = Loadout { tools: vec![Tool::Tongs], starts_charged: true, ..Loadout::default() };
    let mut game = modes::quest::MODE.on(QUESTS[0]).deal(loadout, 1).unwrap();
    let before = game.clone();
    let board = before.board();
    let same = board.pairs().find(|swap| board.at(swap.from) == board.at(swap.to)).unwrap();
    assert_eq!(game.play(Command::UseTool(Tool::Tongs, vec![same.from, same.to])), Err(Refusal::SameGems));
    assert_eq!(game, before);
}

#[test]
fn an_unknown_figure_is_named_with_its_line() {
    let file = include_str!("../../../../tests/fixtures/quest-v2.json");
    let figure = Level::from_file(file).unwrap().enemy.unwrap().figure;
    let line = 1 + file.lines().position(|line| line.contains(&figure)).unwrap();
    let problem = Level::from_file(&file.replace(&figure, "dragon")).unwrap_err();
    assert_eq!(*problem.cause(), crate::logic::document::Cause::UnknownId("dragon".into()));
    assert_eq!(problem.place().unwrap().line, line);
}
