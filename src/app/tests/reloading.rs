//! Saving and reloading at any step changes nothing that follows, in every game and mode.
//!
//! Two copies of the game get the same random moves. One of them is killed and started again between the
//! moves, and sometimes in the middle of one.

use macroquad::math::Vec2;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::expedition::plays::Manner;
use super::expedition::runs::*;
use super::prelude::*;
use crate::logic::chips::tests::{filling, naive};
use crate::logic::chips::{Edge, Level, Placement, Puzzle, STAGES, Tier, stage_level, tracks};
use crate::logic::commands::ProblemKey;
use crate::logic::expedition::Command;
use crate::logic::expedition::bots::Bot;
use crate::logic::gems::{Mode, QUESTS, Swap, Tool};
use crate::logic::grid::Pos;
use crate::logic::profile::Profile;
use crate::logic::rng::{Rng, seeded};
use crate::logic::search::finish;
use crate::logic::tictactoe::{Arena, Game, Setup, Strength, right_move};
use crate::logic::today::Challenge;
use crate::logic::workshop::Blueprint;
use crate::save::tests::veteran;
use crate::ui::input::Event;

const SEEDS: std::ops::Range<u32> = 0..2;

/// Two copies of the game. `steady` runs without a break, and `reloaded` is restarted again and again.
struct Twins {
    steady: Driver,
    reloaded: Driver,
    rng: Rng,
}

/// The profile without the parts that a reload may rightly change: times, and which fragments
/// have been shown.
fn comparable_profile(game: &Driver) -> Profile {
    let mut profile = game.profile().clone();
    for (_, game) in &mut profile.chips.games {
        game.milliseconds = None;
    }
    for (_, record) in profile.chips.records.iter_mut() {
        record.milliseconds = None;
    }
    for ((_, challenge), outcome) in profile.today.outcomes.iter_mut() {
        if *challenge == Challenge::Chips {
            outcome.metric = None;
        }
    }
    profile.workshop.unseen.clear();
    profile
}

impl Twins {
    fn at(route: Route, save: &Save, seed: u32) -> Twins {
        let open = || Driver::at(route, Save { behind: Vec::new(), ..save.clone() }, WIDE);
        Twins { steady: open(), reloaded: open(), rng: seeded(seed, 0) }
    }

    /// Plays the same move in both copies, usually reloads one of them, and compares them.
    fn both(&mut self, play: impl Fn(&mut Driver)) {
        play(&mut self.steady);
        play(&mut self.reloaded);
        if self.rng.random_ratio(2, 3) {
            self.reloaded.reload();
        }
        self.compare();
    }

    /// Taps `wanted` in both copies, if it is there. The reload comes after a random wait, so it may
    /// interrupt the tap's animation or the computer's reply.
    fn tap(&mut self, wanted: impl Into<Wanted>) {
        let wanted = wanted.into();
        if self.steady.find(wanted.clone()).is_none() {
            return;
        }
        self.steady.tap(wanted.clone());
        self.reloaded.pause();
        self.reloaded.tap_now(self.reloaded.rect(wanted).center());
        self.reloaded.wait(self.rng.random_range(0.0..0.6));
        // An open question is not saved, so a reload would close it in only one of the copies.
        if self.reloaded.app.context.stack.has_popup() {
            self.reloaded.settle();
        } else {
            self.reloaded.reload();
        }
        self.compare();
    }

    fn compare(&self) {
        let [steady, reloaded] = [&self.steady, &self.reloaded].map(comparable_profile);
        let as_json = |profile: &Profile| Save { profile: profile.clone(), ..Save::new(0) }.to_json();
        assert!(
            steady == reloaded,
            "{:?}\n{}\n{}",
            self.steady.route(),
            as_json(&steady),
            as_json(&reloaded)
        );
    }

    fn has_ended(&self) -> bool {
        self.steady.app.context.stack.has_popup()
    }

    /// Places a random fragment in both copies, usually where it belongs.
    /// A card's orientation is not saved, so each card is used only once, before it has been turned.
    fn place_one(&mut self, level: &Level, placed: &[Placement], used: &mut Vec<usize>) {
        let mut options = naive::placements(level, placed);
        options.retain(|option| !used.contains(&option.entry));
        let right = filling(level).unwrap_or_default();
        if self.rng.random_ratio(3, 4) && options.iter().any(|option| right.contains(option)) {
            options.retain(|option| right.contains(option));
        }
        options.shuffle(&mut self.rng);
        let Some(&placement) = options.iter().take(20).find(|option| self.steady.look_for(option.entry))
        else {
            return;
        };
        used.push(placement.entry);
        self.both(|game| {
            game.place(placement);
            put_card_down(game);
        });
    }
}

/// Deselects the selected card, if there is one, because the selection is not saved.
fn put_card_down(game: &mut Driver) {
    let chosen = game.targets().find(|target| target.action.message::<Pick>().is_some() && target.is_chosen);
    if let Some(card) = chosen.map(|target| target.action.clone()) {
        game.tap(card);
    }
}

#[test]
fn in_chips() {
    let shared = stage_level(STAGES[12]);
    let mut save = veteran();
    save.profile.chips.games.clear();
    save.profile.chips.open(Puzzle::shared(&shared), shared.clone());
    let campaign = [STAGES[14], tracks()[1][0]].map(Puzzle::Campaign);
    let others = [Puzzle::Endless(Tier::Easy), Puzzle::Daily(TODAY), Puzzle::Own(1), Puzzle::shared(&shared)];
    for puzzle in campaign.into_iter().chain(others) {
        for seed in SEEDS {
            play_chips(puzzle, &save, seed);
        }
    }
}

fn play_chips(puzzle: Puzzle, save: &Save, seed: u32) {
    let mut twins = Twins::at(Route::Chips(puzzle), save, seed);
    let mut used = Vec::new();
    for _ in 0..30 {
        let game = twins.steady.chips().clone();
        used.extend(game.placed().iter().map(|placement| placement.entry));
        let edges: Vec<Edge> = Edge::all_within(game.level.board).collect();
        let [from, to] = edges.choose(&mut twins.rng).unwrap().ends();
        match twins.rng.random_range(0..10) {
            _ if twins.has_ended() => break,
            _ if twins.steady.shows(Text::HintWhere) => {
                let spot = twins.steady.focus();
                twins.both(|game| put_card_down(game.tap(spot.clone())));
            }
            0..4 => twins.tap(Hint),
            4 => twins.tap(Undo),
            5 => twins.tap(Redo),
            6 => twins.both(|game| {
                game.tap(BenchMessage::Pencil).tap(from).tap(to).tap(BenchMessage::Pencil);
            }),
            _ => twins.place_one(&game.level, game.placed(), &mut used),
        }
    }
    assert!(!twins.steady.chips().is_untouched());
}

#[test]
fn in_the_workshop() {
    let blueprint = Blueprint(Tool::Keg);
    for seed in SEEDS {
        let mut twins = Twins::at(Route::Blueprint(blueprint), &veteran(), seed);
        let mut used = Vec::new();
        for _ in 0..12 {
            let workshop = twins.steady.profile().workshop.clone();
            let placed = &workshop.packing(blueprint).placed;
            used.extend(placed.iter().map(|placement| placement.entry));
            match twins.rng.random_range(0..4) {
                _ if twins.has_ended() => break,
                0 => twins.tap(Undo),
                1 => twins.tap(Redo),
                _ => twins.place_one(&workshop.level(blueprint), placed, &mut used),
            }
        }
        assert!(!used.is_empty());
    }
}

fn any_swap(twins: &mut Twins) -> Swap {
    let swaps: Vec<Swap> = twins.steady.gems().board().legal_swaps().collect();
    *swaps.choose(&mut twins.rng).unwrap()
}

#[test]
fn in_gems() {
    let mut save = veteran();
    save.profile.gems.games.clear();
    let modes: [Mode; 4] =
        [classic::MODE, zen::MODE, quest::MODE.on(QUESTS[QUESTS.len() - 1]), daily::on(TODAY)];
    for mode in modes {
        for seed in SEEDS {
            play_gems(mode, &save, seed);
        }
    }
}

fn play_gems(mode: Mode, save: &Save, seed: u32) {
    let mut twins = Twins::at(Route::Gems(mode), save, seed);
    for _ in 0..28 {
        if twins.has_ended() {
            break;
        }
        let swap = any_swap(&mut twins);
        match twins.rng.random_range(0..10) {
            0 => twins.tap(Undo),
            1 if twins.steady.gems().rules.can_use(Tool::Bellows) => twins.tap(TakeTool(Tool::Bellows)),
            _ => twins.both(|game| game.drag(game.ends_of(swap)[0], game.ends_of(swap)[1])),
        }
    }
    assert!(twins.steady.gems().now().turn > 5);
}

#[test]
fn in_blitz() {
    let mut twins = Twins::at(Route::Gems(blitz::MODE), &veteran(), 0);
    for _ in 0..6 {
        let swap = any_swap(&mut twins);
        twins.both(|game| {
            // Time passes only in whole milliseconds here, since a save keeps no fractions of one.
            let drag = |game: &mut Driver, [from, to]: [Vec2; 2]| {
                let mouse = game.pointer;
                game.frame(
                    vec![Event::Press(mouse, from), Event::Move(mouse, to), Event::Release(mouse, to)],
                    0.0,
                );
                for _ in 0..6 {
                    game.frame(Vec::new(), 0.125);
                }
            };
            drag(game, [game.rect(Close).center(); 2]);
            drag(game, game.ends_of(swap));
            game.frame(vec![Event::Focus(false)], 0.0);
            game.settle();
        });
    }
    assert!(twins.steady.gems().now().turn >= 6);
}

#[test]
fn in_tic_tac_toe() {
    let opponents = [
        (Arena::Small, Strength::Easy),
        (Arena::Medium, Strength::Classic),
        (Arena::Large, Strength::Rung(5)),
    ];
    for (arena, strength) in opponents {
        for seed in SEEDS {
            play_tic_tac_toe(arena, strength, seed);
        }
    }
}

fn play_tic_tac_toe(arena: Arena, strength: Strength, seed: u32) {
    let mut save = Save::new(seed);
    let game = Game::new(Setup { arena, strength, ..Setup::default() }, seed);
    save.profile.tictactoe.games.add(Game { aided: true, ..game }, TODAY).unwrap();
    let mut twins = Twins::at(Route::TicTacToe, &save, seed);
    for _ in 0..10 {
        let board = twins.steady.profile().tictactoe.game().unwrap().board();
        let near: Vec<Pos> =
            board.legal_moves().filter(|&at| (at - board.middle()).length_squared() < 9).collect();
        match near.choose(&mut twins.rng) {
            Some(&cell) if twins.rng.random_ratio(5, 6) => twins.tap(Action::Cell(cell)),
            _ => twins.tap(Undo),
        }
    }
    assert!(twins.steady.marks() > 0);
}

#[test]
fn in_five_in_a_row_problems() {
    let problems = [
        (Route::Problem(14), ProblemKey::Course(14)),
        (Route::DailyProblem(TODAY), ProblemKey::Daily(TODAY)),
    ];
    for (route, key) in problems {
        for seed in SEEDS {
            solve_problem(route, key, seed);
        }
    }
}

fn solve_problem(route: Route, key: ProblemKey, seed: u32) {
    let mut twins = Twins::at(route, &Save::new(1), seed);
    let problem = key.problem(twins.steady.profile()).unwrap();
    loop {
        let attempt = key.attempt(twins.steady.profile()).unwrap().clone();
        let board = attempt.board(&problem).unwrap();
        match twins.rng.random_range(0..6) {
            _ if attempt.is_solved() => break,
            _ if !attempt.is_players_move() => twins.tap(Undo),
            0 => twins.tap(Hint),
            1 => twins.tap(Action::Cell(board.legal_moves().next().unwrap())),
            _ => twins.tap(Action::Cell(finish(async |meter| right_move(meter, &board).await).unwrap())),
        }
    }
}

#[test]
fn in_an_expedition() {
    let mut last_blow = facing(guardian_of(0), well_armed());
    set_up_last_blow(&mut last_blow);
    let runs = every_stage().into_iter().map(|(_, run)| run).chain([last_blow]);
    for (seed, run) in (0..).zip(runs.filter(|run| !run.is_over())) {
        let mut twins = Twins::at(Route::Run, &save_with(run.clone()), seed);
        while twins.steady.run().swaps < run.swaps + 3 && !twins.steady.run().is_over() {
            for command in varied_commands(Bot::PLANNER, twins.steady.run(), &mut twins.rng) {
                give_and_interrupt(&mut twins, &command);
            }
        }
        if !twins.steady.run().is_over() {
            give_and_interrupt(&mut twins, &Command::Abandon);
        }
    }
}

/// Gives both copies a command. If it is a move in a fight, the reload comes while the move is being shown.
fn give_and_interrupt(twins: &mut Twins, command: &Command) {
    let Command::Move(step) = *command else {
        return twins.both(|game| game.give(command, Manner::Dragging));
    };
    twins.steady.give(command, Manner::Dragging);
    let game = &mut twins.reloaded;
    game.pause();
    game.flick(game.stroke_of(step, game.pointer).unwrap());
    game.wait(twins.rng.random_range(0.0..1.5));
    game.reload();
    game.take_prize();
    twins.compare();
}
