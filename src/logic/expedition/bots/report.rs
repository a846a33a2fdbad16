//! Gathers figures about the runs that bots play. docs/tool.md defines each of them.

use super::fighter::swaps;
use crate::logic::expedition::fight::{self, Battle};
use crate::logic::expedition::{Command, DEPTHS, Event, Fight, Kit, Relic, Run, Stage};
use crate::logic::gems::{Board, COLOURS};
use crate::logic::order::Order;

#[derive(Default)]
pub struct Report {
    /// The swaps of each won run.
    pub wins: Vec<u32>,
    /// How many runs were lost at each depth.
    pub losses: [u32; DEPTHS as usize],
    fight_swaps: [Vec<u32>; DEPTHS as usize],
    guardian_swaps: Vec<u32>,
    answerable_turns: Share,
    all_dug_fights: Share,
    unhurt_depths: Share,
    dead_hauls: Share,
    /// For each winning core, the percentage of its relics' cells that have the commonest colour.
    main_colour_percents: Vec<u32>,
    /// The relics on each winning core, apart from the starting ones.
    winning_relics: Vec<&'static Relic>,
    /// Whether the run that is being played has lost health in its present depth.
    is_hurt: bool,
    /// Whether a haul of the last depth is being packed, and none of it has been spent on tempering yet.
    is_haul_in_doubt: bool,
}

/// How often something was so, of the times that it could have been.
#[derive(Clone, Copy, Default)]
struct Share {
    so: u32,
    all: u32,
}

impl Share {
    fn count(&mut self, is_so: bool) {
        self.so += u32::from(is_so);
        self.all += 1;
    }

    fn percent(self) -> u32 {
        (100 * self.so + self.all / 2).checked_div(self.all).unwrap_or(0)
    }
}

impl Report {
    /// Sends a command to the run, and takes note of what happens.
    pub fn play(&mut self, run: &mut Run, command: Command) {
        self.note_before(&command, run);
        let before = run.fight().map(|fight| fight.battle.swaps);
        let is_swap = matches!(command, Command::Move(fight::Move::Swap(_)));
        for event in run.apply(command).unwrap_or_default() {
            self.note(&event, before.unwrap_or(0) + u32::from(is_swap), run);
        }
    }

    fn note_before(&mut self, command: &Command, run: &Run) {
        let is_last_depth = run.depth + 1 == DEPTHS;
        match (command, &run.stage) {
            // A turn is counted once, before its first move.
            (Command::Move(_), Stage::Fight(fight))
                if fight.battle.strikes == 0 && unstopped_harm(&fight.battle, &fight.board) > 0 =>
            {
                self.answerable_turns.count(is_answerable(fight));
            }
            (Command::GoOn, Stage::Fight(fight)) => {
                let floor = &fight.battle.floor;
                if !fight.battle.enemy.foe.is_guardian() {
                    self.all_dug_fights.count(floor.covered().is_empty());
                }
                if is_last_depth && floor.haul(0).pieces.is_empty() {
                    self.dead_hauls.count(true);
                } else {
                    self.is_haul_in_doubt = is_last_depth;
                }
            }
            (Command::Temper(_), _) | (Command::GoOn, Stage::Packing { .. }) if self.is_haul_in_doubt => {
                let is_packed = run.core.placed().iter().any(|placed| run.is_in_haul(placed.entry));
                self.dead_hauls.count(*command == Command::GoOn && !is_packed);
                self.is_haul_in_doubt = false;
            }
            _ => {}
        }
    }

    fn note(&mut self, event: &Event, swaps_in_fight: u32, run: &Run) {
        match *event {
            Event::Fight(fight::Event::Hurt { damage, .. }) if damage > 0 => self.is_hurt = true,
            Event::Fight(fight::Event::Won { .. })
                if run.room().is_some_and(|room| !room.foe.is_guardian()) =>
            {
                self.fight_swaps[run.depth as usize].push(swaps_in_fight);
            }
            Event::GuardianBeaten => {
                self.guardian_swaps.push(swaps_in_fight);
                self.unhurt_depths.count(!self.is_hurt);
                self.is_hurt = false;
            }
            Event::Ended { is_won: true } => self.note_win(run),
            Event::Ended { is_won: false } => {
                self.losses[run.depth as usize] += 1;
                self.is_hurt = false;
            }
            _ => {}
        }
    }

    fn note_win(&mut self, run: &Run) {
        let kit = run.core.kit();
        self.wins.push(run.swaps);
        self.main_colour_percents.push(main_colour_percent(&kit));
        let starting = run.setup.starting_relics();
        self.winning_relics
            .extend(kit.laid.iter().map(|laid| laid.relic).filter(|relic| !starting.contains(relic)));
    }

    /// The name and the value of each figure. A figure that nothing was counted for is 0.
    pub fn figures(&self) -> [(&'static str, u32); 10] {
        let cores_with =
            |relic: &Relic| self.winning_relics.iter().filter(|&&held| held == relic).count() as u32;
        let top_relic =
            Share { so: Relic::all().iter().map(cores_with).max().unwrap_or(0), all: self.wins.len() as u32 };
        [
            ("fight-swaps-1", median(&self.fight_swaps[0])),
            ("fight-swaps-2", median(&self.fight_swaps[1])),
            ("fight-swaps-3", median(&self.fight_swaps[2])),
            ("guardian-swaps", median(&self.guardian_swaps)),
            ("answerable-percent", self.answerable_turns.percent()),
            ("all-dug-percent", self.all_dug_fights.percent()),
            ("unhurt-depths-percent", self.unhurt_depths.percent()),
            ("main-colour-percent", median(&self.main_colour_percents)),
            ("dead-hauls-percent", self.dead_hauls.percent()),
            ("top-relic-percent", top_relic.percent()),
        ]
    }
}

fn unstopped_harm(battle: &Battle, board: &Board) -> u32 {
    battle.harm_due(board).saturating_sub(battle.shield)
}

/// Whether some swap or strike lessens the harm that is due.
fn is_answerable(fight: &Fight) -> bool {
    let harm = unstopped_harm(&fight.battle, &fight.board);
    let moves = swaps(fight).into_iter().chain(fight.battle.strikes_allowed());
    let mut previews = moves.filter_map(|step| fight.preview(step).ok());
    previews.any(|preview| unstopped_harm(&preview.battle, &preview.board) < harm)
}

fn main_colour_percent(kit: &Kit) -> u32 {
    let mut cells = [0; COLOURS as usize];
    for laid in &kit.laid {
        cells[usize::from(laid.relic.colour.0)] += laid.cells.count();
    }
    Share { so: cells.into_iter().max().unwrap_or(0), all: cells.iter().sum() }.percent()
}

fn median(values: &[u32]) -> u32 {
    let mut values = values.to_vec();
    values.order();
    values.get(values.len() / 2).copied().unwrap_or(0)
}
