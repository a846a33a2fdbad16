mod data;
mod fights;
mod runs;

use super::bots::Bot;
use super::*;
use crate::logic::chips::{self, Orientation, Placement};
use crate::logic::gems::Tool;
use crate::logic::rng::seeded;

pub fn full_workshop(seed: u32) -> Setup {
    let tools = [Tool::ALL[seed as usize % 8], Tool::ALL[(seed as usize + 5) % 8]];
    Setup { tools, families: [true; 8], ..Setup::plain(seed) }
}

/// The first moment of the planner's runs that is wanted.
pub fn at_first(is_wanted: impl Fn(&Run) -> bool) -> Run {
    for seed in 0..100 {
        let mut run = Run::new(Setup::plain(seed));
        let rng = &mut seeded(seed, 0);
        while Bot::PLANNER.step(&mut run, rng) {
            if is_wanted(&run) {
                return run;
            }
        }
    }
    panic!("no run comes to that");
}

/// A core of 8x8, with each relic unturned and as far up and left as it fits.
fn core_with(ids: &[&str]) -> Core {
    let mut core = Core::new(Mask::FRAME.cells().collect());
    for (entry, id) in ids.iter().enumerate() {
        core.pieces.push(Piece::of(Relic::find(id).unwrap()));
        let mut places =
            Mask::FRAME.cells().map(|at| Placement { entry, orientation: Orientation::default(), at });
        assert!(
            places
                .any(|place| core.pack(chips::Command::Play(chips::Move::Place(place)), usize::MAX).is_ok())
        );
    }
    core
}

/// A new fight, with the enemy at one step of its cycles.
pub fn facing(foe: &'static Foe, step: usize, relics: &[&str]) -> Run {
    let mut run = Run {
        core: core_with(relics),
        stage: Stage::Choosing,
        ..Run::new(full_workshop(relics.concat().len() as u32))
    };
    run.map.rooms[0][0].foe = foe;
    run.apply(Command::Enter(0)).unwrap();
    edit_fight(&mut run, |battle, _| {
        battle.enemy.is_enraged = step >= foe.cycle.len();
        battle.enemy.step = step.checked_sub(foe.cycle.len()).unwrap_or(step) as u32;
        battle.enemy.countdown = battle.enemy.intent().moves;
    });
    run
}

fn edit_fight(run: &mut Run, edit: impl FnOnce(&mut Battle, &mut crate::logic::gems::Board)) {
    let fight = run.fight().unwrap();
    let (mut battle, mut now) = (fight.battle().clone(), fight.game().now().clone());
    edit(&mut battle, &mut now.board);
    run.stage = Stage::Fight(Box::new(Fight::resume(fight.game().seed, now, battle)));
}
