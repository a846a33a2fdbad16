//! Tests that the playback keeps up with a quick player, and shows causes before their effects.

use super::*;
use crate::logic::gems::modes::zen;
use crate::logic::gems::{Command, Loadout, Special};
use crate::ui::dice::Dice;

#[test]
fn a_swap_in_mid_cascade_has_landed_within_150_ms() {
    for seed in 0..200 {
        let mut game = zen::MODE.deal(Loadout::default(), seed).unwrap();
        let mut clock = Clock::default();
        let mut playback = Playback::of(&game);
        let first = game.board().legal_swaps().last().unwrap();
        playback.add(game.play(Command::Swap(first)).unwrap(), game.board(), &mut clock);
        clock.advance(0.02 * (seed % 25) as f32);
        playback.advance(&mut clock);

        let second = game.board().legal_swaps().next().unwrap();
        let moved = playback.resting[second.from].unwrap();
        playback.add(game.play(Command::Swap(second)).unwrap(), game.board(), &mut clock);
        clock.advance(0.149);
        playback.advance(&mut clock);
        assert!(playback.pose(moved, &clock).unwrap().at.distance(vector(second.to)) < 0.001, "seed {seed}");
    }
}

#[test]
fn nothing_breaks_or_goes_off_before_what_causes_it() {
    let specials = [Special::Row, Special::Column, Special::Bomb];
    let mut chained = 0;
    for seed in 0..300 {
        let mut game = zen::MODE.deal(Loadout::default(), seed).unwrap();
        let mut dice = Dice::new(seed);
        let board = &mut game.history.now_mut().board;
        for at in board.cells.bounds().cells() {
            match (board.cells[at], dice.roll()) {
                (_, ..0.04) => board.cells[at] = Cell::Prism,
                (Cell::Gem(colour, _), ..0.3) => {
                    board.cells[at] = Cell::Gem(colour, Some(dice.pick(&specials)))
                }
                _ => {}
            }
        }
        let swap = dice.pick(&board.legal_swaps().collect::<Vec<_>>());
        let mut has_volley = false;
        for event in game.play(Command::Swap(swap)).unwrap() {
            if let Event::Paired(pair, _) = event {
                has_volley = matches!(pair, Pair::PrismAndArrow | Pair::PrismAndBomb);
            }
            let Event::Cleared(clear) = event else { continue };
            let timing = chain::RoundTiming::of(&clear, std::mem::take(&mut has_volley));
            assert!(timing.firings.len() == clear.blasts.len() && timing.last_break() < 3.0, "seed {seed}");
            for (hit, &time) in clear.hits.iter().zip(&timing.break_times).filter(|(hit, _)| hit.wave > 0) {
                let is_cause =
                    |firing: &chain::Firing| firing.start <= time && firing.blast.hits(hit.at, hit.was);
                assert!(timing.firings.iter().any(is_cause), "seed {seed}");
                for own in
                    timing.firings.iter().filter(|firing| firing.blast.at == hit.at && firing.blast.wave > 0)
                {
                    assert!(own.start > time, "seed {seed}");
                    chained += 1;
                }
            }
        }
    }
    assert!(chained > 1000, "{chained}");
}
