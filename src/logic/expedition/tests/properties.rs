//! What must hold at every step of any run, checked on seeded runs of the bots.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::paper::FightEvent;
use super::*;
use crate::logic::chips::{Placement, Shape, Turns};
use crate::logic::expedition::fight::Side;
use crate::logic::gems::Swap;
use crate::logic::rng::Rng;

const SEEDS: u32 = 12;

/// A run with so much health that any bot reaches the end. With an odd seed, its core is crowded with relics,
/// some of only one or two cells, as a run from an old save can be.
fn sturdy_run(seed: u32) -> Run {
    let setup = Setup { rank: 1 + seed % RANKS, ..Setup::daily(crate::logic::day::Day(seed)) };
    let mut run = Run { health: 1_000_000, full_health: 1_000_000, ..Run::new(setup) };
    if seed % 2 == 1 {
        let rng = &mut seeded(seed, 1);
        run.core = Core::new(Mask::FRAME.cells().collect());
        for relic in Relic::all().sample(rng, 24) {
            let shapes = [relic.shape, Shape::DOT, Shape::from_picture("@#").unwrap()];
            run.core.pieces.push(Piece::new(relic, *shapes.choose(rng).unwrap()));
        }
    }
    run
}

/// Plays whole runs, and shows `check` each command and its events, between the progress before and after.
fn each_step(is_shared: bool, mut check: impl FnMut(&Progress, &Command, &[Event], &Progress)) {
    for seed in 0..SEEDS {
        let mut progress =
            Progress { run: Some(Run { is_shared, ..sturdy_run(seed) }), ..Progress::default() };
        let bot = if seed % 3 == 0 { Bot::Greedy } else { Bot::Random };
        let rng = &mut seeded(seed, 0);
        while let Some(run) = progress.under_way() {
            for command in bot.next_commands(run, rng) {
                let before = progress.clone();
                let events = progress.apply(command.clone()).unwrap();
                check(&before, &command, &events, &progress);
            }
        }
        assert_eq!(run_of(&progress).stage, Stage::Ended { is_won: true });
    }
}

/// Shows `check` each move with the fight before it, its events, and the fight after it, unless it ended the run.
fn each_move(mut check: impl FnMut(&Fight, Move, &[FightEvent], &Fight)) {
    each_step(false, |before, command, events, after| {
        if let (Command::Move(step), Some(fight)) = (command, run_of(after).fight()) {
            let as_fight_event =
                |event: &Event| if let Event::Fight(event) = event { Some(event.clone()) } else { None };
            let events: Vec<FightEvent> = events.iter().filter_map(as_fight_event).collect();
            check(run_of(before).fight().unwrap(), *step, &events, fight);
        }
    });
}

fn run_of(progress: &Progress) -> &Run {
    progress.run.as_ref().unwrap()
}

#[test]
fn replaying_the_events_of_a_move_gives_the_battle_after_it() {
    each_move(|before, _, events, after| {
        let mut battle = before.battle.clone();
        for event in events {
            battle.apply(event);
        }
        assert_eq!(battle, after.battle);
    });
}

#[test]
fn a_move_begins_with_its_preview_which_does_not_depend_on_chance() {
    each_move(|before, step, events, _| {
        let with_other_luck = Fight { seed: !before.seed, ..before.clone() };
        assert!(events.starts_with(&with_other_luck.preview(step).unwrap().events));
    });
}

/// The harm in `events`, before the shield takes its share.
fn harm_in(events: &[FightEvent]) -> u32 {
    let harm = |event: &FightEvent| {
        if let FightEvent::Hurt { damage, blocked, .. } = event { damage + blocked } else { 0 }
    };
    events.iter().map(harm).sum()
}

#[test]
fn no_more_harm_lands_than_was_shown() {
    each_move(|before, step, events, _| {
        let preview = before.preview(step).unwrap();
        let unforeseen = harm_in(&events[preview.events.len()..]);
        if !matches!(step, Move::Swap(_)) {
            return assert_eq!(unforeseen, 0);
        }
        assert!(unforeseen <= preview.battle.harm_due(&preview.board));
        // By claiming the last square but one, the player lets the enemy fill the grid. That depends on the
        // swap, so only its preview can show it.
        let has_claimed =
            events.iter().any(|event| matches!(event, FightEvent::Claimed { side: Side::Player, .. }));
        if !(has_claimed && before.battle.squares.free().count() == 2) {
            assert!(harm_in(events) <= before.battle.harm_due(&before.board));
        }
    });
}

#[test]
fn the_enemy_acts_within_its_countdown_and_one_delay() {
    let mut swaps_waited = 0;
    each_move(|before, step, events, _| {
        let battle = &before.battle;
        if battle.swaps == 0 {
            swaps_waited = 0;
        }
        swaps_waited += u32::from(matches!(step, Move::Swap(_)));
        let links = battle.kit.strikers.iter().flat_map(|striker| &striker.links);
        let delays = links.map(|link| if let Effect::Delay(swaps) = link.effect { swaps } else { 0 });
        assert!(swaps_waited <= battle.enemy.intent().swaps + delays.max().unwrap_or(0));
        if events.contains(&FightEvent::Acted) {
            swaps_waited = 0;
        }
    });
}

#[test]
fn a_win_is_paid_with_its_last_blow_and_abandoning_then_loses_nothing() {
    let earnings = |progress: &Progress| (progress.guardians, progress.deepest, progress.rank_won);
    each_step(false, |before, _, events, after| {
        if !events.iter().any(|event| matches!(event, Event::Fight(FightEvent::Won { .. }))) {
            return assert_eq!(earnings(after), earnings(before));
        }
        let run = run_of(before);
        let room = run.room().unwrap().kind;
        let guardians = run.depth + u32::from(room == RoomKind::Guardian);
        let paid = (guardians, guardians, if guardians == DEPTHS { run.setup.rank } else { 0 });
        assert_eq!((earnings(after), run_of(after).ore), (paid, run.ore + room.ore()));

        let mut abandoned = after.clone();
        assert_eq!(abandoned.apply(Command::Abandon).is_ok(), guardians < DEPTHS);
        assert_eq!((earnings(&abandoned), &abandoned.met), (paid, &after.met));
    });
}

#[test]
fn a_shared_run_earns_nothing() {
    each_step(true, |_, _, _, after| assert_eq!((after.guardians, after.deepest, after.rank_won), (0, 0, 0)));
}

/// Packs `twin` as `core` is packed, but one piece at a time from the last, and then lifts one and puts it back.
fn pack_backwards(twin: &mut Run, core: &Core) {
    let mut placements: Vec<Placement> = Vec::new();
    for placement in core.placed().iter().rev() {
        let is_match = |&entry: &usize| {
            twin.core.pieces[entry] == core.pieces[placement.entry]
                && placements.iter().all(|used| used.entry != entry)
        };
        let entry = (0..twin.core.pieces.len()).find(is_match).unwrap();
        placements.push(Placement { entry, ..*placement });
    }
    let mut moves: Vec<chips::Move> = placements.iter().copied().map(chips::Move::Place).collect();
    moves.extend([chips::Move::Lift(0), chips::Move::Place(placements[0])]);
    twin.apply(Command::Pack(chips::Command::Arrange(Vec::new()))).unwrap();
    for step in moves {
        twin.apply(Command::Pack(chips::Command::Play(step))).unwrap();
    }
}

/// Turns a command for `run` into the same one for `twin`, which holds its pieces in another order.
fn in_entries_of(twin: &Run, command: Command, run: &Run) -> Command {
    let Command::Temper(tempering) = command else { return command };
    let is_match = |&entry: &usize| twin.core.pieces[entry] == run.core.pieces[tempering.spent];
    Command::Temper(Tempering { spent: twin.core.loose().find(is_match).unwrap(), ..tempering })
}

#[test]
fn the_order_of_placing_changes_nothing_later() {
    for seed in 0..SEEDS {
        let (mut run, mut twin) = (sturdy_run(seed), sturdy_run(seed));
        let rng = &mut seeded(seed, 0);
        while !run.is_over() {
            for command in Bot::Random.next_commands(&run, rng) {
                let for_twin = in_entries_of(&twin, command.clone(), &run);
                let events = run.apply(command.clone());
                if let Command::Pack(_) = command {
                    pack_backwards(&mut twin, &run.core);
                } else {
                    assert_eq!((twin.apply(for_twin), &twin.stage), (events, &run.stage));
                }
            }
        }
        assert_eq!(twin.damage, run.damage);
    }
}

/// Any command but abandoning. Its cells and indices may lie a little out of range.
fn any_command(run: &Run, rng: &mut Rng) -> Command {
    let at = pos(rng.random_range(-1..9), rng.random_range(-1..9));
    let near = at + pos(rng.random_range(-1..=1), rng.random_range(-1..=1));
    let orientations: Vec<_> = Turns::Flip.orientations().collect();
    let entry = rng.random_range(0..=run.core.pieces.len());
    let placement = Placement { entry, orientation: *orientations.choose(rng).unwrap(), at };
    let commands = [
        Command::Pack(chips::Command::Play(chips::Move::Place(placement))),
        Command::Pack(chips::Command::Play(chips::Move::Lift(entry))),
        Command::Pack(chips::Command::Undo),
        Command::Pack(chips::Command::Redo),
        Command::Temper(Tempering { spent: entry, on: at, cell: near, buys_socket: false }),
        Command::Temper(Tempering { spent: entry, on: at, cell: near, buys_socket: true }),
        Command::Buy(Work::Relic(Relic::all().choose(rng).unwrap())),
        Command::Accept(rng.random_range(0..3)),
        Command::Repack,
        Command::Enter(rng.random_range(0..=LANES)),
        Command::Move(Move::Swap(Swap { from: at, to: near })),
        Command::Move(Move::Strike { striker: rng.random_range(0..=MAX_STRIKERS), pip: at }),
        Command::Move(Move::Pick(at)),
        Command::Buy(Work::Heal),
        Command::Buy(Work::Socket(at)),
        Command::Buy(Work::Cut(at)),
        Command::GoOn,
    ];
    commands.choose(rng).unwrap().clone()
}

#[test]
fn no_command_panics_or_leaves_a_fight_stuck_and_a_refused_one_changes_nothing() {
    for seed in 0..8 * SEEDS {
        let mut run = sturdy_run(seed);
        // Most of these runs are to end in death, at many different moments.
        run.health = 1 + 20 * seed;
        let rng = &mut seeded(seed, 0);
        while !run.is_over() {
            let is_bots_turn = rng.random_ratio(1, 4);
            let commands = if is_bots_turn {
                Bot::Random.next_commands(&run, rng)
            } else {
                vec![any_command(&run, rng)]
            };
            for command in commands {
                let before = run.clone();
                if run.apply(command.clone()).is_err() {
                    assert!(!is_bots_turn, "{command:?}");
                    assert_eq!(run, before, "{command:?}");
                }
            }
            assert!(run.health <= run.full_health && run.core.pieces.len() <= MAX_PIECES);
            assert!(run.fight().is_none_or(|fight| fight.battle.is_won() || !fight.board.is_dead()));
        }
    }
}
