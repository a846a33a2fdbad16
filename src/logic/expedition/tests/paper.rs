//! Sets up fights whose answers can be worked out on paper. Their relics and enemies are written in the tests,
//! so tuning the tables changes no answer.

use super::*;
use crate::logic::chips::{Orientation, Placement, Shape};
use crate::logic::expedition::fight::{BOARD, Buried, COLOURS, Enemy, Floor};
pub use crate::logic::expedition::fight::{Cause, Event as FightEvent};
use crate::logic::gems::{self, Board, Cell, Swap};
use crate::logic::grid::Grid;

/// The board on which every fight starts. Each letter is the first of a colour.
#[rustfmt::skip]
const GEMS: [&str; 7] = [
  // 0123456
    "rryrbro", // 0
    "ygbroyg", // 1
    "broygbr", // 2
    "oygbroy", // 3
    "gbroygb", // 4
    "roygbro", // 5
    "ygbgogg", // 6
];

/// Matches the three reds at the left of the top row, which deal 3.
pub const RED_SWAP: Move = swap(pos(3, 0), pos(2, 0));
/// Matches the three greens at the right of the bottom row, which shield 3.
pub const GREEN_SWAP: Move = swap(pos(3, 6), pos(4, 6));

pub const HEALTH: u32 = 50;
pub const ENEMY_HEALTH: u32 = 1000;
/// The cycle of an enemy that does nothing while a test lasts.
pub const IDLE: &str = "99 hit 1";

pub const fn swap(from: Pos, to: Pos) -> Move {
    Move::Swap(Swap { from, to })
}

pub fn gem(letter: char) -> Cell {
    Cell::plain("roygb".find(letter).unwrap() as u8)
}

pub fn cells(cells: &[(i32, i32)]) -> Mask {
    Mask::of(cells.iter().map(|&(x, y)| pos(x, y)))
}

/// Makes a relic from its colour and its rules, such as `red: strike break`.
pub fn relic(text: &str, shape: Shape) -> &'static Relic {
    let (colour, rules) = text.split_once(": ").unwrap();
    let id = String::from(text).leak();
    let colour = table::colour(colour).unwrap();
    let rules = table::list(rules, ';', Rule::read).unwrap();
    Box::leak(Box::new(Relic { id, name: id, colour, is_rare: false, unlock: 0, shape, rules, sentence: "" }))
}

/// Packs a core of 8x8 as in `picture`. There, `a` is a cell of the first relic and `A` is its pip, and so on.
pub fn packed(picture: &str, relics: &[&str]) -> Core {
    let rows: Vec<&str> = picture.split('/').collect();
    let letter_at = |at: Pos| rows.get(at.y as usize)?.chars().nth(at.x as usize);
    let mut core = Core::new(Mask::FRAME.cells().collect());
    let mut placed = Vec::new();
    for (entry, (text, letter)) in relics.iter().zip('A'..).enumerate() {
        let is_own = |&at: &Pos| letter_at(at).is_some_and(|found| found.eq_ignore_ascii_case(&letter));
        let own: Vec<Pos> = Mask::FRAME.cells().filter(is_own).collect();
        let pip = *own.iter().find(|&&at| letter_at(at) == Some(letter)).unwrap();
        core.pieces.push(Piece::whole(relic(text, Shape::new(&own, Some(pip)).unwrap())));
        placed.push(Placement { entry, orientation: Orientation::default(), at: pip });
    }
    core.pack(chips::Command::Arrange(placed)).unwrap();
    core
}

/// Makes an enemy from its cycles, which are written as in foes.tsv.
pub fn foe(cycle: &str, second_cycle: &str) -> &'static Foe {
    let [cycle, second_cycle] =
        [cycle, second_cycle].map(|text| table::list(text, ';', Intent::read).unwrap());
    Box::leak(Box::new(Foe { id: "test", name: "Test", depth: 0, health: ENEMY_HEALTH, cycle, second_cycle }))
}

/// A fight with nothing buried, against an enemy with this cycle.
pub fn fight_of(core: Core, cycle: &str) -> Fight {
    let run = Run { core, health: HEALTH, full_health: HEALTH, ..Run::new(Setup::plain(0)) };
    let room = Room { kind: RoomKind::Fight, foe: foe(cycle, "-"), relic: None };
    let enemy = Enemy { health: ENEMY_HEALTH, full_health: ENEMY_HEALTH, might: 0, ..Enemy::new(room, &[]) };
    let mut battle = Battle::new(&run, enemy, Floor::default());
    // Sums of charge are easier to follow from nothing.
    battle.charges.fill(0);
    Fight { seed: 0, moves: 0, board: drawn_board(&battle), battle }
}

/// A fight with the core in `picture`, against an idle enemy.
pub fn holding(picture: &str, relics: &[&str]) -> Fight {
    fight_of(packed(picture, relics), IDLE)
}

/// A fight against this cycle, with one red striker that breaks three gems in a row and has its pip in the middle.
pub fn against(cycle: &str) -> Fight {
    fight_of(packed("aAa", &["red: strike break"]), cycle)
}

fn drawn_board(battle: &Battle) -> Board {
    let gem_at = |at: Pos| gem(GEMS[at.y as usize].as_bytes()[at.x as usize].into());
    let board = Board::new(Grid::from_fn(BOARD.width, BOARD.height, gem_at), COLOURS);
    Board { quirks: battle.kit.quirks(), ..board }
}

/// Buries a relic with these rules. Its pip is the first of its cells in reading order.
pub fn bury(fight: &mut Fight, text: &str, cells: Mask, layers: u8) {
    let list: Vec<Pos> = cells.cells().collect();
    let relic = relic(text, Shape::new(&list, Some(list[0])).unwrap());
    fight.battle.floor.bury(Buried { relic, cells, pip: list[0], seized: None }, layers);
}

/// Plays a move with the seed whose new gems do the least, because chance cannot be worked out on paper.
pub fn play(fight: &mut Fight, step: Move) -> Vec<FightEvent> {
    let is_upheaval = |event: &&FightEvent| {
        matches!(event, FightEvent::Gems(gems::Event::Cleared(_) | gems::Event::Shuffled(_)))
    };
    let upheavals =
        |&seed: &u32| Fight { seed, ..fight.clone() }.play(step).unwrap().iter().filter(is_upheaval).count();
    fight.seed = (0..32).min_by_key(upheavals).unwrap();
    fight.play(step).unwrap()
}

/// Puts the gems back as they are drawn.
pub fn redraw(fight: &mut Fight) {
    fight.board = drawn_board(&fight.battle);
}

/// Puts the gems back as they are drawn, and plays [`RED_SWAP`].
pub fn swap_reds(fight: &mut Fight) -> Vec<FightEvent> {
    redraw(fight);
    play(fight, RED_SWAP)
}

/// Charges a striker until it lacks only `missing`.
pub fn charge_to_within(fight: &mut Fight, striker: usize, missing: u32) {
    fight.battle.charges[striker] = fight.battle.kit.strikers[striker].cost - missing;
}

/// Charges the first striker, and strikes with it.
pub fn strike(fight: &mut Fight, pip: Pos) -> Vec<FightEvent> {
    charge_to_within(fight, 0, 0);
    play(fight, Move::Strike { striker: 0, pip })
}

/// The cells that a move has cleared, in all its rounds.
pub fn cleared(events: &[FightEvent]) -> Mask {
    let mut cells = Mask::NONE;
    for event in events {
        if let FightEvent::Gems(gems::Event::Cleared(clear)) = event {
            cells = cells | Mask::of(clear.hits.iter().map(|hit| hit.at));
        }
    }
    cells
}

/// All the damage that the enemy has taken.
pub fn dealt(fight: &Fight) -> u32 {
    ENEMY_HEALTH - fight.battle.enemy.health
}

/// All the health that the player has lost.
pub fn lost(fight: &Fight) -> u32 {
    HEALTH - fight.battle.health
}

/// Changes row 5 to `roygoor`. The gems that fall after [`GREEN_SWAP`] then match three oranges in the bottom
/// row, from 3,6 to 5,6.
pub fn set_up_a_cascade(fight: &mut Fight) {
    for (x, letter) in [(4, 'o'), (5, 'o'), (6, 'r')] {
        fight.board.cells[pos(x, 5)] = gem(letter);
    }
}
