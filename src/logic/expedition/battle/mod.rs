//! The rules of a fight. `blows` turns cleared gems into damage, `relics` fires the core, and `attack` is the
//! enemy's turn.

mod attack;
mod blows;
mod relics;

use std::rc::Rc;

use super::{Effect, Enemy, Layout, Mask, Relic, Run, When, Wire, Wiring};
use crate::logic::gems::{
    Board, Cascade, Clear, Counter, Ending, Event, Hazard, Rules, Source, Tool, Trigger,
};
pub use attack::FUSE_DAMAGE;
pub use blows::{FIRE_DAMAGE, GEM_CHARGE, GEM_DAMAGE, GEM_SHIELD};

/// A tool also strikes the enemy, for its cost over this.
const CHARGE_A_DAMAGE: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hero {
    pub health: u32,
    pub full_health: u32,
    pub shield: u32,
    pub charge: u32,
}

/// What damage is put down to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Gems,
    Tools,
    Fire,
    Relic(&'static Relic),
}

/// What happens in a fight off the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Fired(Wire),
    Dealt {
        damage: u32,
    },
    Delayed,
    Stopped,
    Changed,
    WindsUp,
    Hurt {
        damage: u32,
        blocked: u32,
    },
    /// Sockets of the core have been jammed or cracked.
    Sabotaged,
    Announced,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Battle {
    pub hero: Hero,
    pub enemy: Enemy,
    /// Until the enemy acts again, and until the fight is over.
    pub jammed: Mask,
    pub cracked: Mask,
    /// For each slot, the damage that it adds for the rest of the fight, in percent.
    pub heat: Vec<u32>,
    /// The damage by each of [`Cause::PLAIN`], and then by each slot.
    pub dealt: Vec<u32>,
    // These follow from the run.
    pub layout: Rc<Layout>,
    pub wiring: Rc<Wiring>,
    pub tools: Vec<Tool>,
    damage_percent: u32,
    first_slag: u32,
    /// Empty between moves, as are the next.
    pub deeds: Vec<Deed>,
    turn: Turn,
}

/// What has been gathered in one move.
#[derive(Clone, Debug, Default, PartialEq)]
struct Turn {
    is_swap: bool,
    has_wounded: bool,
    has_broken_slag: bool,
    /// Damage that has yet to land, by its place in `dealt`.
    blows: Vec<(usize, u32)>,
    /// More damage for the rest of the move, as slots and percentages.
    frenzy: Vec<(usize, u32)>,
    /// The rules that have asked to change the board, and how many of them have done so.
    works: Vec<Wire>,
    works_done: usize,
}

impl Cause {
    pub const PLAIN: [Cause; 3] = [Cause::Gems, Cause::Tools, Cause::Fire];

    pub fn id(self) -> &'static str {
        match self {
            Cause::Gems => "gems",
            Cause::Tools => "tools",
            Cause::Fire => "fire",
            Cause::Relic(relic) => &relic.id,
        }
    }

    pub fn from_id(id: &str) -> Option<Cause> {
        Cause::PLAIN.into_iter().find(|cause| cause.id() == id).or(Relic::find(id).map(Cause::Relic))
    }
}

impl Battle {
    pub fn new(run: &Run, enemy: Enemy) -> Battle {
        let layout = run.core.layout();
        let slots = layout.laid.len();
        let mut tools = run.setup.tools[..1 + usize::from(layout.is_full())].to_vec();
        tools.dedup();
        Battle {
            hero: Hero {
                health: run.health,
                full_health: run.full_health,
                shield: 0,
                charge: run.setup.first_charge(),
            },
            enemy,
            jammed: Mask::NONE,
            cracked: Mask::NONE,
            heat: vec![0; slots],
            dealt: vec![0; Cause::PLAIN.len() + slots],
            wiring: Rc::new(layout.wiring(Mask::NONE)),
            layout: Rc::new(layout),
            tools,
            damage_percent: run.setup.damage_percent(),
            first_slag: run.setup.first_slag(),
            deeds: Vec::new(),
            turn: Turn::default(),
        }
    }

    pub(super) fn rewire(&mut self, board: &mut Board) {
        self.wiring = Rc::new(self.layout.wiring(self.jammed | self.cracked));
        board.quirks = self.wiring.quirks();
    }

    pub fn cost(&self, tool: Tool) -> u32 {
        tool.cost() * (100 - self.wiring.total(Effect::Thrift).min(80)) / 100
    }

    pub fn strike_of(tool: Tool) -> u32 {
        tool.cost() / CHARGE_A_DAMAGE
    }

    pub fn damage_by_cause(&self) -> impl Iterator<Item = (Cause, u32)> {
        let relics = self.layout.laid.iter().map(|laid| Cause::Relic(laid.relic));
        Cause::PLAIN
            .into_iter()
            .chain(relics)
            .zip(self.dealt.iter().copied())
            .filter(|&(_, damage)| damage > 0)
    }

    fn is_over(&self) -> bool {
        self.enemy.health == 0 || self.hero.health == 0
    }

    fn tell(&mut self, deed: Deed, cascade: &mut Cascade) {
        let takes_time = matches!(deed, Deed::WindsUp | Deed::Changed | Deed::Stopped);
        cascade.events.push(Event::Beat { takes_time });
        self.deeds.push(deed);
    }

    fn report(&self, cascade: &mut Cascade) {
        self.counters().into_iter().for_each(|(counter, value)| cascade.emit_counter(counter, value));
    }

    fn delay(&mut self, moves: u32, cascade: &mut Cascade) {
        self.enemy.countdown = (self.enemy.countdown + moves).min(99);
        self.tell(Deed::Delayed, cascade);
    }

    /// Lands what is left, and does what relics have yet to do to the board.
    fn finish(&mut self, cascade: &mut Cascade) {
        self.land(cascade);
        while self.turn.works_done < self.turn.works.len() {
            let trigger = self.work(cascade);
            cascade.settle(trigger, Source::Tool, self);
        }
    }
}

impl Rules for Battle {
    fn counters(&self) -> Vec<(Counter, u32)> {
        vec![
            (Counter::Health, self.hero.health),
            (Counter::Shield, self.hero.shield),
            (Counter::Charge, self.hero.charge),
            (Counter::EnemyHealth, self.enemy.health),
            (Counter::Countdown, self.enemy.countdown),
        ]
    }

    fn ending(&self, _score: u32) -> Option<Ending> {
        // The game only needs to know that it is over. `Fight` tells who has won.
        let ending = if self.hero.health == 0 { Ending::OutOfMoves } else { Ending::Won { stars: 1 } };
        self.is_over().then_some(ending)
    }

    fn begin(&mut self, cascade: &mut Cascade) {
        self.rewire(&mut cascade.board);
        self.take_aim(cascade);
        cascade.drop_hazards(Hazard::Slag, self.first_slag);
        self.fire(&[(When::Start, 1)], cascade);
        self.finish(cascade);
        self.turn = Turn::default();
    }

    fn can_use(&self, tool: Tool) -> bool {
        self.tools.contains(&tool) && self.hero.charge >= self.cost(tool)
    }

    fn pay_for_tool(&mut self, tool: Tool, cascade: &mut Cascade) {
        self.hero.charge -= self.cost(tool);
        if tool == Tool::Hourglass {
            self.delay(Tool::HOURGLASS_MOVES, cascade);
        }
        self.turn.blows.push((blows::BY_TOOLS, Battle::strike_of(tool)));
        self.fire(&[(When::Tool, 1)], cascade);
        self.land(cascade);
    }

    fn pay_for_swap(&mut self, _cascade: &mut Cascade) {
        self.turn.is_swap = true;
    }

    fn after_clear(&mut self, clear: &Clear, cascade: &mut Cascade) -> Trigger {
        self.take_in(clear, cascade);
        if cascade.is_preview { Trigger::default() } else { self.work(cascade) }
    }

    fn after_move(&mut self, cascade: &mut Cascade) {
        self.finish(cascade);
        if !self.is_over() {
            self.answer(cascade);
            self.finish(cascade);
        }
        if self.enemy.health == 0 && self.hero.health > 0 {
            self.fire(&[(When::Victory, 1)], cascade);
        }
        self.report(cascade);
        self.turn = Turn::default();
    }
}
