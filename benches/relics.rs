//! Whether each relic helps a build: the planner fights with three relics of one colour, with it and without.

use crate::five::games::in_parallel;
use gridforge::internals::logic::chips;
use gridforge::internals::logic::expedition::bots::Bot;
use gridforge::internals::logic::expedition::tests::full_workshop;
use gridforge::internals::logic::expedition::{Command, Map, Piece, Relic, Run, Setup, Stage};
use gridforge::internals::logic::gems::{Colour, Tool};
use gridforge::internals::logic::rng::seeded;

const FIGHTS: u32 = 100;
const HEALTH: u32 = 500;

/// The swaps and the health that an average fight at the second depth takes.
fn cost(relics: &[&'static Relic]) -> [f64; 2] {
    let mut start = Run::new(Setup { tools: [Tool::Hammer; 2], design: 3, ..full_workshop(0) });
    start.core.pieces = relics.iter().map(|relic| Piece::of(relic)).collect();
    start.stage = Stage::Packing { offers: 0 };
    let (placed, _) = Bot::PLANNER.packing(&start, &mut seeded(0, 0));
    start.pack(chips::Command::Arrange(placed)).unwrap();
    let mut total = [0.0; 2];
    for seed in 0..FIGHTS {
        let mut run = Run { depth: 1, map: Map::draw(seed, 1), stage: Stage::Choosing, ..start.clone() };
        (run.setup.seed, run.health, run.full_health) = (seed, HEALTH / 2, HEALTH);
        run.apply(Command::Enter(0)).unwrap();
        while run.fight().is_some() && Bot::PLANNER.step(&mut run, &mut seeded(seed, 0)) {}
        total[0] += f64::from(run.swaps);
        total[1] += f64::from(HEALTH / 2) - f64::from(run.health);
    }
    total.map(|sum| sum / f64::from(FIGHTS))
}

pub fn relics() {
    let all: Vec<&Relic> = Relic::all().iter().filter(|relic| relic.rarity.is_some()).collect();
    let lines = in_parallel(all.len() as u32, |index| {
        let relic = all[index as usize];
        let colour = if relic.colour == Colour::PURPLE { Colour::GREEN } else { relic.colour };
        let mut build: Vec<&Relic> =
            all.iter().copied().filter(|other| other.colour == colour && *other != relic).take(3).collect();
        let [swaps, health] = cost(&build);
        build.push(relic);
        let [swaps_with, health_with] = cost(&build);
        format!(
            "{}: {:+.0}% swaps, {:+.1} health lost",
            relic.name,
            100.0 * (swaps_with / swaps - 1.0),
            health_with - health
        )
    });
    println!("{}", lines.join("\n"));
}
