//! Runs at chosen points, for tests and benchmarks to start from.

use rand::RngExt;

use crate::logic::chips::{self, Placement, Turns};
use crate::logic::expedition::bots::Bot;
use crate::logic::expedition::fight::Move;
use crate::logic::expedition::{
    Command, Core, Design, Fight, Foe, Kind, MAX_STRIKERS, Map, Piece, RANKS, Relic, Reward, Room, RoomKind,
    Run, STEPS, Setup, Stage, Work,
};
use crate::logic::grid::Bounds;
use crate::logic::rng::{Rng, seeded};
use crate::save::Save;
use crate::save::tests::veteran;
use crate::scenes::Route;

/// So much health that no move or two can use it up, and that a planner who has it wins every run.
pub const AMPLE_HEALTH: u32 = 999;

/// A save that opens on `run`.
pub fn save_with(run: Run) -> Save {
    let mut save = Save { screen: Route::Run.id(), behind: Vec::new(), ..veteran() };
    save.profile.expedition.met.insert(Relic::all()[0].id);
    save.profile.expedition.run = Some(run);
    save
}

/// Opens every core and rank, as if the latest run had earned all that one run can.
pub fn earn_everything(save: &mut Save) {
    let progress = &mut save.profile.expedition;
    progress.rank_won = RANKS;
    progress.cores = Design::all().iter().map(|design| design.id).collect();
    progress.news =
        vec![Reward::Core(1), Reward::Core(2), Reward::Core(3), Reward::Relics(3), Reward::Rank(2)];
}

/// A new run that the planner cannot lose.
pub fn hardy(seed: u32) -> Run {
    Run { health: AMPLE_HEALTH, full_health: AMPLE_HEALTH, ..Run::new(Setup::plain(seed)) }
}

/// The first point of a hardy planner's runs at which `is_wanted` holds.
pub fn first_where(is_wanted: impl Fn(&Run) -> bool) -> Run {
    for seed in 0..50 {
        let mut run = hardy(seed);
        let rng = &mut seeded(seed, 0);
        while !run.is_over() {
            if is_wanted(&run) {
                return run;
            }
            for command in Bot::PLANNER.next_commands(&run, rng) {
                run.apply(command).unwrap();
            }
        }
    }
    panic!("no run gets there");
}

/// What `bot` would do next, or sometimes a command that bots seldom or never give.
pub fn varied_commands(bot: Bot, run: &Run, rng: &mut Rng) -> Vec<Command> {
    let mut detours = vec![Command::Repack, Command::Buy(Work::Heal)];
    detours.extend(run.core.sockets.iter().map(|cell| Command::Buy(Work::Cut(cell))));
    detours.retain(|command| run.clone().apply(command.clone()).is_ok());
    if !detours.is_empty() && rng.random_ratio(1, 3) {
        return vec![detours.swap_remove(rng.random_range(0..detours.len()))];
    }
    bot.next_commands(run, rng)
}

pub fn relics_of(kind: Kind) -> Vec<&'static Relic> {
    Relic::all().iter().filter(|relic| relic.kind() == kind).collect()
}

/// The first place on the core where the piece with this entry fits.
pub fn first_fit(run: &Run, entry: usize) -> Placement {
    let places = Turns::Flip
        .orientations()
        .flat_map(|orientation| run.core.sockets.iter().map(move |at| Placement { entry, orientation, at }));
    places.into_iter().find(|&placement| run.clone().apply(place(placement)).is_ok()).unwrap()
}

fn place(placement: Placement) -> Command {
    Command::Pack(chips::Command::Play(chips::Move::Place(placement)))
}

/// A run at its first map, with `relics` packed on a large core.
pub fn holding(relics: &[&'static Relic]) -> Run {
    let mut run = Run::new(Setup::plain(1));
    run.core = Core::new(Bounds::sized(7, 7).cells().collect());
    run.core.pieces.extend(relics.iter().map(|relic| Piece::whole(relic)));
    for entry in 0..relics.len() {
        run.apply(place(first_fit(&run, entry))).unwrap();
    }
    run.apply(Command::GoOn).unwrap();
    run
}

/// A run at its first map, with as many strikers as a core can hold, and a charm.
pub fn well_armed() -> Run {
    holding(&[&relics_of(Kind::Striker)[..MAX_STRIKERS], &relics_of(Kind::Charm)[..1]].concat())
}

/// Moves a run from its map into a fight with `foe`, in the depth where that foe lives.
pub fn facing(foe: &'static Foe, mut run: Run) -> Run {
    run.depth = foe.depth;
    run.map = Map::draw(&run.setup, foe.depth, &run.core.pieces);
    if foe.is_guardian() {
        run.map.guardian.foe = foe;
        run.path = run.map.first_path(STEPS);
    } else {
        run.map.rooms[0][1] =
            Some(Room { kind: RoomKind::Fight, foe, relic: Some(relics_of(Kind::Charm)[2]) });
    }
    run.apply(Command::Enter(1)).unwrap();
    run
}

/// Puts a room of this kind in the middle of the first step of a run's map.
pub fn before_a(kind: RoomKind, mut run: Run) -> Run {
    run.map.rooms[0][1] = Some(Room { kind, relic: None, ..run.map.guardian });
    run
}

/// Moves a run from its map into a room of this kind, hurt and with ore for anything.
pub fn in_a(kind: RoomKind, run: Run) -> Run {
    let mut run = before_a(kind, run);
    run.apply(Command::Enter(1)).unwrap();
    Run { ore: 99, health: run.full_health - 1, ..run }
}

pub fn guardian_of(depth: u32) -> &'static Foe {
    Foe::all().iter().find(|foe| foe.is_guardian() && foe.depth == depth).unwrap()
}

pub fn fight_mut(run: &mut Run) -> &mut Fight {
    let Stage::Fight(fight) = &mut run.stage else { panic!("the run is not in a fight") };
    fight
}

/// Makes every striker ready, and the enemy too tough to fall to them.
pub fn charged(mut run: Run) -> Run {
    let battle = &mut fight_mut(&mut run).battle;
    battle.charges = battle.kit.strikers.iter().map(|striker| striker.cost).collect();
    (battle.enemy.health, battle.enemy.full_health) = (AMPLE_HEALTH, AMPLE_HEALTH);
    run
}

/// A first fight, with four strikers ready.
pub fn in_a_fight() -> Run {
    charged(facing(&Foe::all()[0], well_armed()))
}

/// Leaves the enemy with one point of health, and returns a swap that takes it.
pub fn set_up_last_blow(run: &mut Run) -> Move {
    let fight = fight_mut(run);
    fight.battle.enemy.health = 1;
    let mut swaps = fight.board.legal_swaps().map(Move::Swap);
    swaps.find(|&swap| fight.preview(swap).unwrap().battle.is_won()).unwrap()
}

fn after_last_blow(mut run: Run) -> Run {
    let blow = set_up_last_blow(&mut run);
    run.apply(Command::Move(blow)).unwrap();
    run
}

/// Adds `relics` to a run at its map, as a haul that is still to be packed.
pub fn with_haul(relics: &[&'static Relic], mut run: Run) -> Run {
    run.core.pieces.extend(relics.iter().map(|relic| Piece::whole(relic)));
    Run { stage: Stage::Packing { haul: relics.len() }, swaps: 1, ..run }
}

/// A haul of each kind of relic.
pub fn at_a_haul() -> Run {
    let last_of = |kind| relics_of(kind).pop().unwrap();
    with_haul(&[Kind::Charm, Kind::Striker, Kind::Keystone].map(last_of), well_armed())
}

/// A well-armed run on each of its screens, with the screen's name.
pub fn every_stage() -> Vec<(&'static str, Run)> {
    let last_guardian = Foe::all().iter().filter(|foe| foe.is_guardian()).max_by_key(|foe| foe.depth);
    let mut won = after_last_blow(facing(last_guardian.unwrap(), well_armed()));
    for piece in &won.core.pieces[..MAX_STRIKERS] {
        won.damage.insert(piece.relic.id.into(), 1234);
    }
    let lost = Run { health: 0, stage: Stage::Ended { is_won: false }, ..in_a_fight() };
    vec![
        ("start", Run::new(Setup::plain(1))),
        ("map", well_armed()),
        ("fight", in_a_fight()),
        ("digging", after_last_blow(in_a_fight())),
        ("haul", at_a_haul()),
        ("smithy", in_a(RoomKind::Smithy, well_armed())),
        ("bargain", in_a(RoomKind::Bargain, well_armed())),
        ("guardian", charged(facing(guardian_of(0), well_armed()))),
        ("won", won),
        ("lost", lost),
    ]
}
