use rand::seq::IndexedRandom;

use super::*;
use crate::logic::rng::seeded;
use crate::logic::workshop::best_loadout;
use crate::save::Save;

fn check_move(before: &Board, steps: &[Step], game: &Game) {
    let (mut replayed, board) = (before.clone(), game.board());
    steps.iter().for_each(|step| replayed.apply(step));
    assert_eq!(&replayed, board);
    assert!(
        board
            .cells
            .iter()
            .all(|(at, cell)| cell != Cell::Empty && (cell == Cell::Hole) == (before.at(at) == Cell::Hole))
    );
    assert!(!has_line(board));
    let keys = game
        .run()
        .and_then(|run| run.goals.iter().find(|goal| goal.target == Target::Keys))
        .map_or(0, |goal| goal.left);
    assert_eq!(board.find(|cell| cell == Cell::Key).len(), keys as usize);
    assert!(game.ending() != Some(Ending::NoSwaps) || game.rules == Rules::Classic);
}

#[test]
fn thousands_of_seeded_games_keep_every_invariant() {
    for seed in 0..2400 {
        let mode = Mode::UNAIDED
            .get(seed as usize % 4)
            .copied()
            .unwrap_or(Mode::Quest(QUESTS[seed as usize / 4 % QUESTS.len()]));
        let (mut save, rng) = (Save::new(seed), &mut seeded(seed, 9));
        save.profile.gems.start(mode, best_loadout(), seed);
        for turn in 0..14 {
            let mut reloaded = (turn == seed % 14).then(|| Save::from_json(&save.to_json()).unwrap());
            let game = save.profile.gems.game_mut(mode).unwrap();
            let (before, swaps) = (game.board().clone(), game.board().legal_swaps().collect::<Vec<_>>());
            if turn % 5 == 4 {
                assert_eq!(swaps, swaps_by_trial(&before));
            }
            let Some(&swap) = swaps.choose(rng).filter(|_| game.ending().is_none()) else { break };
            let tool = *Tool::ALL.choose(rng).unwrap();
            let play = |game: &mut Game| {
                let mut steps = game
                    .use_tool(tool, &[swap.from, swap.to][..tool.aims()])
                    .or_else(|_| game.swap(swap))
                    .unwrap();
                steps.extend(game.tick(5000));
                steps
            };
            let steps = play(game);
            check_move(&before, &steps, game);
            assert!(
                reloaded.as_mut().is_none_or(|save| play(save.profile.gems.game_mut(mode).unwrap()) == steps)
            );
        }
    }
}

#[test]
fn a_refill_that_leaves_no_swap_shuffles_zen_and_ends_classic() {
    let (mut shuffles, mut game) = (0, Game::new(Rules::Zen, 5).unwrap());
    for _ in 0..2000 {
        let swap = game.board().legal_swaps().next().unwrap();
        shuffles += game.swap(swap).unwrap().iter().filter(|step| matches!(step, Step::Shuffle(_))).count();
    }
    assert!(shuffles > 3);
    for seed in 0..60 {
        let mut game = Game::new(Rules::Classic, seed).unwrap();
        assert_eq!(play_out(&mut game, Player::Careless), Some(Ending::NoSwaps));
        assert!(swaps_by_trial(game.board()).is_empty() && game.table().turn > 9);
    }
}

#[test]
fn undo_in_zen_brings_the_same_gems_again() {
    let mut game = Game::new(Rules::Zen, 2).unwrap();
    let swap = best_swap(&game).unwrap();
    let first = game.swap(swap);
    game.history.undo();
    assert_eq!(game.swap(swap), first);
}

#[test]
fn blitz_pays_for_speed_and_fires_what_is_left() {
    let score = |pause| {
        let mut game = Game::new(Rules::Blitz(Clock::START), 4).unwrap();
        for _ in 0..15 {
            game.swap(best_swap(&game).unwrap()).unwrap();
            game.tick(pause);
        }
        game.history.now_mut().board.cells[pos(0, 0)] = Cell::Prism;
        assert!(!game.tick(BLITZ_MS).is_empty() && game.board().find(Cell::is_special).is_empty());
        assert_eq!(game.ending(), Some(Ending::TimeUp));
        game.table().score
    };
    assert!(score(500) > 2 * score(3000));
}

fn win_percent(quests: &[crate::logic::campaign::Stage], loadout: &Loadout, games: u32) -> usize {
    let is_won = |(quest, seed): (&Quest, u32)| {
        matches!(
            play_out(&mut Game::quest(quest, loadout.clone(), seed).unwrap(), Player::Careful),
            Some(Ending::Won { .. })
        )
    };
    let quests: Vec<Quest> = quests.iter().map(|&stage| Quest::of_stage(stage)).collect();
    100 * quests
        .iter()
        .flat_map(|quest| (0..games).map(move |seed| (quest, seed)))
        .filter(|&game| is_won(game))
        .count()
        / (quests.len() * games as usize)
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
