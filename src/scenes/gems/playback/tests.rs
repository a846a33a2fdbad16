use super::*;
use crate::logic::gems::modes::zen;
use crate::logic::gems::{Command, Loadout};

#[test]
fn a_swap_in_mid_cascade_has_landed_within_150_ms() {
    for seed in 0..200 {
        let mut game = zen::MODE.deal(Loadout::default(), seed).unwrap();
        let mut clock = Clock::default();
        let mut playback = Playback::of(&game);
        let first = game.board().legal_swaps().last().unwrap();
        playback.add(game.play(Command::Swap(first)).unwrap(), &game, &mut clock);
        clock.advance(0.02 * (seed % 25) as f32);
        playback.advance(&mut clock);

        let second = game.board().legal_swaps().next().unwrap();
        let moved = playback.resting[second.from].unwrap();
        playback.add(game.play(Command::Swap(second)).unwrap(), &game, &mut clock);
        clock.advance(0.149);
        playback.advance(&mut clock);
        assert!(playback.pose(moved, &clock).unwrap().at.distance(vector(second.to)) < 0.001, "seed {seed}");
    }
}
