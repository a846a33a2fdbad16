//! Quest: meet a level's goals within a limited number of moves, with the help of the Workshop's tools.

use super::{Definition, Mode};
use crate::logic::document::{Cause, Node, Problem};
use crate::logic::gems::{
    Cascade, Cell, Clear, Counter, Ending, Enemy, Event, FULL_CHARGE, Game, Goal, GoalKind, Hazard, Level,
    Loadout, Pause, QUESTS, Rivet, Rivets, Rules, Source, Tool,
};

pub const MODE: Mode = Mode::of(&DEFINITION);

static DEFINITION: Definition = Definition {
    id: "quest",
    stages: QUESTS,
    target_scores: &[],
    deal: |mode, loadout, seed| Quest::deal(&Level::of_stage(mode.stage?), loadout, seed),
    read,
};

/// The moves that the player loses for each fuse that burns out.
pub const FUSE_COST: u32 = 2;
const MAX_MOVES: u32 = 999;
/// The charge that a game starts with, so that a tool can be used even in a short level.
const START_CHARGE: u32 = 30;
/// What each move that is left after a win scores.
const POINTS_PER_SPARE_MOVE: u32 = 400;
/// The limit on a count of moves in a save. It is far above any real value, and far too small to overflow.
const LARGEST_SAVED: u32 = 2_000;

/// The rules of one game. They hold a copy of all that they need from the level, so a change to the level's
/// file cannot disturb a saved game.
#[derive(Clone, Debug, PartialEq)]
pub struct Quest {
    pub moves_left: u32,
    pub swaps_made: u32,
    pub goals: Vec<Goal>,
    /// The scores for two and for three stars.
    pub stars: [u32; 2],
    pub loadout: Loadout,
    pub charge: u32,
    pub enemy: Option<Enemy>,
    /// The moves until the enemy drops its hazards.
    pub countdown: u32,
    /// Whether the move that is being resolved is a swap. Using a tool does not give the enemy a turn.
    is_swap: bool,
    /// Whether the move that is being resolved has broken slag, which stops slag from spreading this turn.
    has_broken_slag: bool,
}

impl Quest {
    pub fn deal(level: &Level, loadout: Loadout, seed: u32) -> Option<Game> {
        let start_charge = if loadout.starts_charged { FULL_CHARGE } else { START_CHARGE };
        let quest = Quest {
            moves_left: level.moves,
            swaps_made: 0,
            goals: level.goals.clone(),
            stars: level.stars,
            charge: start_charge,
            loadout,
            enemy: level.enemy.clone(),
            countdown: level.enemy.as_ref().map_or(0, |enemy| enemy.every),
            is_swap: false,
            has_broken_slag: false,
        };
        Game::deal(&level.board, Box::new(quest), seed)
    }

    fn is_won(&self) -> bool {
        self.goals.iter().all(|goal| goal.left == 0)
    }

    /// The charge that one use of `tool` takes.
    pub fn cost(&self, tool: Tool) -> u32 {
        tool.cost(self.rivets(tool))
    }

    /// The points that the moves left over are worth after a win.
    pub fn move_bonus(&self) -> u32 {
        self.moves_left * POINTS_PER_SPARE_MOVE
    }

    /// Runs after each swap that has not won. Fuses burn, slag spreads, and the enemy may drop more hazards.
    fn play_enemy_turn(&mut self, cascade: &mut Cascade) {
        let burnt_out = cascade.burn_fuses();
        if burnt_out > 0 {
            self.moves_left = self.moves_left.saturating_sub(FUSE_COST * burnt_out);
            cascade.emit_counter(Counter::MovesLeft, self.moves_left);
        }
        if !self.has_broken_slag {
            cascade.spread_slag();
        }
        if let Some(enemy) = &self.enemy {
            self.countdown = self.countdown.saturating_sub(1);
            if self.countdown == 0 {
                cascade.events.push(Event::Beat(Pause::Long));
                for (hazard, count) in Hazard::ALL.into_iter().zip(enemy.drops) {
                    cascade.drop_hazards(hazard, count);
                }
                self.countdown = enemy.every;
            }
            cascade.emit_counter(Counter::Countdown, self.countdown);
        }
        self.count_hazards(cascade);
    }

    /// Sets the goals for slag and chains to what is on the board now.
    fn count_hazards(&mut self, cascade: &mut Cascade) {
        for goal in &mut self.goals {
            if let Some(hazard) = goal.kind.hazard() {
                goal.left = hazard.count_on(&cascade.board);
                cascade.emit_counter(Counter::Goal(goal.kind), goal.left);
            }
        }
    }
}

impl Rules for Quest {
    fn counters(&self) -> Vec<(Counter, u32)> {
        let mut counters = vec![
            (Counter::MovesLeft, self.moves_left),
            (Counter::Charge, self.charge),
            (Counter::Countdown, self.countdown),
        ];
        counters.extend(self.goals.iter().map(|goal| (Counter::Goal(goal.kind), goal.left)));
        counters
    }

    fn goals(&self) -> &[Goal] {
        &self.goals
    }

    fn ending(&self, score: u32) -> Option<Ending> {
        if self.is_won() {
            let marks_reached = self.stars.iter().filter(|&&mark| score >= mark).count();
            return Some(Ending::Won { stars: 1 + marks_reached as u32 });
        }
        (self.moves_left == 0).then_some(Ending::OutOfMoves)
    }

    fn can_use(&self, tool: Tool) -> bool {
        self.loadout.tools.contains(&tool) && self.charge >= self.cost(tool)
    }

    fn rivets(&self, tool: Tool) -> Rivets {
        self.loadout.rivets[tool as usize]
    }

    fn pay_for_tool(&mut self, tool: Tool, cascade: &mut Cascade) {
        let rivets = self.rivets(tool);
        self.charge -= self.cost(tool);
        cascade.emit_counter(Counter::Charge, self.charge);
        if rivets.has(Rivet::Thrifty) {
            cascade.events.push(Event::RivetActed(tool, Rivet::Thrifty));
        }

        let mut moves_added = if tool == Tool::Hourglass { Tool::moves_added(rivets) } else { 0 };
        if rivets.has(Rivet::ExtraMove) {
            cascade.events.push(Event::RivetActed(tool, Rivet::ExtraMove));
            moves_added += 1;
        }
        if moves_added > 0 {
            self.moves_left = (self.moves_left + moves_added).min(MAX_MOVES);
            cascade.emit_counter(Counter::MovesLeft, self.moves_left);
        }
    }

    fn pay_for_swap(&mut self, cascade: &mut Cascade) {
        self.is_swap = true;
        self.moves_left -= 1;
        self.swaps_made = self.swaps_made.saturating_add(1);
        cascade.emit_counter(Counter::MovesLeft, self.moves_left);
    }

    fn after_clear(&mut self, clear: &Clear, cascade: &mut Cascade) {
        for goal in &mut self.goals {
            let progress = goal.progress(clear);
            if progress > 0 {
                goal.left -= progress;
                cascade.emit_counter(Counter::Goal(goal.kind), goal.left);
            }
        }
        self.has_broken_slag |= clear.hits.iter().any(|hit| hit.was == Cell::Slag);
        // Only swaps give charge, because a tool that charged itself could be used for ever.
        if clear.source == Source::Swap {
            self.charge = (self.charge + clear.gems().count() as u32).min(FULL_CHARGE);
            cascade.emit_counter(Counter::Charge, self.charge);
        }
    }

    fn after_move(&mut self, cascade: &mut Cascade) {
        if self.is_won() {
            cascade.finale(self);
            cascade.events.push(Event::MovesCashed { moves: self.moves_left, points: POINTS_PER_SPARE_MOVE });
            cascade.add_points(self.move_bonus());
        } else if self.is_swap {
            self.play_enemy_turn(cascade);
        }
        self.is_swap = false;
        self.has_broken_slag = false;
    }

    fn after_ensuring_legal_swap(&mut self, cascade: &mut Cascade) {
        self.count_hazards(cascade);
    }

    fn write(&self) -> Vec<(&'static str, Node)> {
        let goal = |goal: &Goal| Node::list([Node::from(goal.kind.keyword()), goal.left.into()]);
        let keyword = |&tool: &Tool| Tool::KEYWORDS[tool as usize];
        let rivets = |tool: &Tool| {
            (
                keyword(tool),
                Node::list(self.rivets(*tool).iter().map(|rivet| Rivet::KEYWORDS[rivet as usize])),
            )
        };
        let run = Node::object([
            ("moves_left", self.moves_left.into()),
            ("swaps_made", self.swaps_made.into()),
            ("goals", Node::list(self.goals.iter().map(goal))),
            ("stars", Node::list(self.stars)),
            ("tools", Node::list(self.loadout.tools.iter().map(keyword))),
            ("rivets", Node::object(self.loadout.tools.iter().map(rivets))),
            ("starts_charged", self.loadout.starts_charged.into()),
            ("charge", self.charge.into()),
            ("enemy", self.enemy.as_ref().map(Enemy::write).into()),
            ("countdown", self.countdown.into()),
        ]);
        vec![("run", run)]
    }
}

fn read(game: &Node) -> Result<Box<dyn Rules>, Problem> {
    let run = game.require("run")?;
    let read_tool = |tool: &Node| Ok(Tool::ALL[tool.keyword(Tool::KEYWORDS)?]);
    let goals = run.require("goals")?.distinct(read_goal, |goal| goal.kind)?;
    if goals.is_empty() {
        return Err(run.problem(Cause::NoGoal));
    }
    Ok(Box::new(Quest {
        moves_left: run.require("moves_left")?.number(0..=LARGEST_SAVED)?,
        swaps_made: run.number_at("swaps_made", 0..=u32::MAX)?.unwrap_or(0),
        goals,
        stars: run.require("stars")?.numbers()?,
        loadout: Loadout {
            tools: run.require("tools")?.distinct(read_tool, |&tool| tool)?,
            rivets: read_rivets(run.require("rivets")?)?,
            starts_charged: run.optional("starts_charged", Node::as_bool)?.unwrap_or(false),
        },
        charge: run.require("charge")?.any_number()?.min(FULL_CHARGE),
        enemy: run.optional("enemy", Enemy::read)?,
        countdown: run.number_at("countdown", 0..=99)?.unwrap_or(0),
        is_swap: false,
        has_broken_slag: false,
    }))
}

fn read_rivets(node: &Node) -> Result<[Rivets; 8], Problem> {
    let read_list = |list: &Node| list.each(|rivet| Ok(Rivet::ALL[rivet.keyword(Rivet::KEYWORDS)?]));
    let mut rivets = [Rivets::default(); 8];
    for (of_tool, keyword) in rivets.iter_mut().zip(Tool::KEYWORDS) {
        *of_tool = Rivets::of(node.optional(keyword, read_list)?.unwrap_or_default());
    }
    Ok(rivets)
}

fn read_goal(node: &Node) -> Result<Goal, Problem> {
    let [kind, left] = node.as_array()?;
    Ok(Goal { kind: kind.named(GoalKind::from_keyword)?, left: left.any_number()? })
}
