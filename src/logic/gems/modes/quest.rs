//! Quest: a level's goals within its moves, with the Workshop's tools.

use super::{Definition, Mode};
use crate::logic::document::{Cause, Node, Problem};
use crate::logic::gems::{
    Cascade, Cell, Clear, Counter, Ending, Event, FULL_CHARGE, Game, Goal, GoalKind, Hazard, Level, Loadout,
    Menace, QUESTS, Rules, Source, Tool, Trigger,
};

pub const MODE: Mode = Mode::of(&DEFINITION);

static DEFINITION: Definition = Definition {
    id: "quest",
    stages: QUESTS,
    score_marks: &[],
    deal: |mode, loadout, seed| Quest::deal(&Level::of_stage(mode.stage?), loadout, seed),
    read,
};

/// In moves, for each that burns out.
pub const FUSE_COST: u32 = 2;
const MAX_MOVES: u32 = 999;
/// So that even a short level sees a tool used.
const START_CHARGE: u32 = 30;
/// For a saved count of moves or percentage: far above any real one, and far below overflow.
const LARGEST_SAVED: u32 = 2_000;

/// It holds all that it needs of its level, so a change to the level cannot disturb it.
#[derive(Clone, Debug, PartialEq)]
pub struct Quest {
    pub moves_left: u32,
    pub swaps_made: u32,
    pub goals: Vec<Goal>,
    /// The scores for two and for three stars.
    pub stars: [u32; 2],
    pub loadout: Loadout,
    /// In hundredths of a point.
    pub charge: u32,
    pub menace: Option<Menace>,
    /// The moves until it drops its hazards.
    pub countdown: u32,
    /// Of the move that is being made.
    is_swap: bool,
    has_broken_slag: bool,
}

impl Quest {
    pub fn deal(level: &Level, loadout: Loadout, seed: u32) -> Option<Game> {
        let quest = Quest {
            moves_left: level.moves + loadout.extra_moves,
            swaps_made: 0,
            goals: level.goals.clone(),
            stars: level.stars,
            charge: 100 * if loadout.starts_charged { FULL_CHARGE } else { START_CHARGE },
            loadout,
            menace: level.menace.clone(),
            countdown: level.menace.as_ref().map_or(0, |menace| menace.every),
            is_swap: false,
            has_broken_slag: false,
        };
        Game::deal(&level.board, Box::new(quest), seed)
    }

    fn is_won(&self) -> bool {
        self.goals.iter().all(|goal| goal.left == 0)
    }

    pub fn charge_points(&self) -> u32 {
        self.charge / 100
    }

    /// The points that the moves left over are worth after a win.
    pub fn move_bonus(&self) -> u32 {
        self.moves_left * self.points_a_move()
    }

    /// After a swap that has not won: fuses burn, slag spreads, and the enemy drops more.
    fn oppose(&mut self, cascade: &mut Cascade) {
        let burnt_out = cascade.burn_fuses();
        if burnt_out > 0 {
            self.moves_left = self.moves_left.saturating_sub(FUSE_COST * burnt_out);
            cascade.report(Counter::MovesLeft, self.moves_left);
        }
        if !self.has_broken_slag {
            cascade.spread_slag();
        }
        if let Some(menace) = &self.menace {
            self.countdown = self.countdown.saturating_sub(1);
            if self.countdown == 0 {
                cascade.events.push(Event::Beat { takes_time: true });
                Hazard::ALL
                    .into_iter()
                    .zip(menace.drops)
                    .for_each(|(hazard, count)| cascade.drop_hazards(hazard, count));
                self.countdown = menace.every;
            }
            cascade.report(Counter::Countdown, self.countdown);
        }
        self.count_hazards(cascade);
    }

    fn count_hazards(&mut self, cascade: &mut Cascade) {
        for goal in &mut self.goals {
            if let Some(hazard) = goal.kind.hazard() {
                goal.left = hazard.count_on(&cascade.board);
                cascade.report(Counter::Goal(goal.kind), goal.left);
            }
        }
    }

    fn points_a_move(&self) -> u32 {
        4 * (100 + self.loadout.score_percent)
    }
}

impl Rules for Quest {
    fn counters(&self) -> Vec<(Counter, u32)> {
        let mut counters = vec![
            (Counter::MovesLeft, self.moves_left),
            (Counter::Charge, self.charge_points()),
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

    fn bonus_percent(&self) -> u32 {
        self.loadout.score_percent
    }

    fn can_use(&self, tool: Tool) -> bool {
        self.loadout.tools.contains(&tool) && self.charge_points() >= tool.cost()
    }

    fn pay_for_tool(&mut self, tool: Tool, cascade: &mut Cascade) {
        self.charge -= 100 * tool.cost();
        cascade.report(Counter::Charge, self.charge_points());
        if tool == Tool::Hourglass {
            self.moves_left = (self.moves_left + Tool::HOURGLASS_MOVES).min(MAX_MOVES);
            cascade.report(Counter::MovesLeft, self.moves_left);
        }
    }

    fn pay_for_swap(&mut self, cascade: &mut Cascade) {
        self.is_swap = true;
        self.moves_left -= 1;
        self.swaps_made = self.swaps_made.saturating_add(1);
        cascade.report(Counter::MovesLeft, self.moves_left);
    }

    fn after_clear(&mut self, clear: &Clear, cascade: &mut Cascade) -> Trigger {
        for goal in &mut self.goals {
            let progress = goal.progress(clear);
            if progress > 0 {
                goal.left -= progress;
                cascade.report(Counter::Goal(goal.kind), goal.left);
            }
        }
        self.has_broken_slag |= clear.hits.iter().any(|hit| hit.was == Cell::Slag);
        // A tool that charged itself could be used for ever.
        if clear.source == Source::Swap {
            let gained = clear.gems().count() as u32 * (100 + self.loadout.charge_percent);
            self.charge = self.charge.saturating_add(gained).min(100 * FULL_CHARGE);
            cascade.report(Counter::Charge, self.charge_points());
        }
        Trigger::default()
    }

    fn after_move(&mut self, cascade: &mut Cascade) {
        if self.is_won() {
            cascade.finale(self);
            cascade.events.push(Event::MovesCashed { moves: self.moves_left, points: self.points_a_move() });
            cascade.add_points(self.move_bonus());
        } else if self.is_swap {
            self.oppose(cascade);
        }
        self.is_swap = false;
        self.has_broken_slag = false;
    }

    fn after_revival(&mut self, cascade: &mut Cascade) {
        self.count_hazards(cascade);
    }

    fn write(&self) -> Vec<(&'static str, Node)> {
        let goal = |goal: &Goal| Node::list([Node::from(goal.kind.keyword()), goal.left.into()]);
        let run = Node::object([
            ("moves_left", self.moves_left.into()),
            ("swaps_made", self.swaps_made.into()),
            ("goals", Node::list(self.goals.iter().map(goal))),
            ("stars", Node::list(self.stars)),
            ("tools", Node::list(self.loadout.tools.iter().map(|&tool| Tool::KEYWORDS[tool as usize]))),
            ("score_percent", self.loadout.score_percent.into()),
            ("extra_moves", self.loadout.extra_moves.into()),
            ("charge_percent", self.loadout.charge_percent.into()),
            ("starts_charged", self.loadout.starts_charged.into()),
            ("charge", self.charge.into()),
            ("enemy", self.menace.as_ref().map(Menace::write).into()),
            ("countdown", self.countdown.into()),
        ]);
        vec![("run", run)]
    }
}

fn read(game: &Node) -> Result<Box<dyn Rules>, Problem> {
    let run = game.require("run")?;
    let amount = |key| run.require(key)?.number(0..=LARGEST_SAVED);
    let read_tool = |tool: &Node| Ok(Tool::ALL[tool.keyword(Tool::KEYWORDS)?]);
    let goals = run.require("goals")?.distinct(read_goal, |goal| goal.kind)?;
    if goals.is_empty() {
        return Err(run.problem(Cause::NoGoal));
    }
    Ok(Box::new(Quest {
        moves_left: amount("moves_left")?,
        swaps_made: run.number_at("swaps_made", 0..=u32::MAX)?.unwrap_or(0),
        goals,
        stars: run.require("stars")?.numbers()?,
        loadout: Loadout {
            tools: run.require("tools")?.distinct(read_tool, |&tool| tool)?,
            score_percent: amount("score_percent")?,
            extra_moves: amount("extra_moves")?,
            charge_percent: amount("charge_percent")?,
            starts_charged: run.optional("starts_charged", Node::truth)?.unwrap_or(false),
        },
        charge: run.require("charge")?.any_number()?,
        menace: run.optional("enemy", Menace::read)?,
        countdown: run.number_at("countdown", 0..=99)?.unwrap_or(0),
        is_swap: false,
        has_broken_slag: false,
    }))
}

fn read_goal(node: &Node) -> Result<Goal, Problem> {
    let [kind, left] = node.items()?;
    Ok(Goal { kind: kind.named(GoalKind::from_keyword)?, left: left.any_number()? })
}
