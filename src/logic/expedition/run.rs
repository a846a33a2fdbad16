//! One run, from room to room. Every random draw follows from the seed and the room, so a reload changes none.

use super::fight::{self, Move};
use super::{
    BestStrike, Change, Command, Core, DEPTHS, Design, Event, Fight, Map, Piece, Refusal, Room, RoomKind,
    Setup,
};
use crate::logic::rng::named_seed;
use crate::logic::sorted_map::SortedMap;

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// The player packs the core. The last `haul` of its pieces have just been found.
    Packing {
        haul: usize,
    },
    /// The player chooses a room on the map.
    Choosing,
    /// A fight, or the digging that follows a won one.
    Fight(Box<Fight>),
    Smithy,
    Bargain,
    Ended {
        is_won: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub setup: Setup,
    /// Whether the run came from a code or is the day's run. Such a run earns nothing.
    pub is_shared: bool,
    /// The depth, from 0.
    pub depth: u32,
    pub map: Map,
    /// The lane of each room that has been entered in this depth.
    pub path: Vec<usize>,
    pub health: u32,
    pub full_health: u32,
    pub ore: u32,
    pub core: Core,
    pub stage: Stage,
    pub swaps: u32,
    pub best_strike: Option<BestStrike>,
    /// The damage that has been dealt, under the id of each striker and under [`Run::GEMS`].
    pub damage: SortedMap<String, u32>,
}

impl Run {
    /// The key in [`Run::damage`] for all damage that does not come from a strike.
    pub const GEMS: &str = "gems";

    /// The health that a rest gives back, at a campfire or after a guardian.
    pub const REST: u32 = 20;

    pub fn new(setup: Setup) -> Run {
        let design = &Design::all()[setup.design];
        let mut core = Core::new(design.sockets);
        core.laws.push(design.law);
        core.laws.extend(setup.rank_laws());
        core.pieces.extend(setup.starting_relics().map(Piece::whole));
        Run {
            setup,
            is_shared: false,
            depth: 0,
            map: Map::draw(&setup, 0, &[]),
            path: Vec::new(),
            health: design.health,
            full_health: design.health,
            ore: 0,
            core,
            stage: Stage::Packing { haul: 0 },
            swaps: 0,
            best_strike: None,
            damage: SortedMap::default(),
        }
    }

    /// The room that was entered last in this depth.
    pub fn room(&self) -> Option<Room> {
        self.path.last().and_then(|&lane| self.map.room(self.path.len() - 1, lane))
    }

    fn is_with_guardian(&self) -> bool {
        self.room().is_some_and(|room| room.kind == RoomKind::Guardian)
    }

    /// The seed for one kind of draw in the present room.
    pub fn seed_for(&self, purpose: &str) -> u32 {
        let lane = self.path.last().unwrap_or(&0);
        named_seed(self.setup.seed, &format!("{purpose} {} {} {lane}", self.depth, self.path.len()))
    }

    pub fn fight(&self) -> Option<&Fight> {
        if let Stage::Fight(fight) = &self.stage { Some(fight) } else { None }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Ended { .. })
    }

    /// Whether the piece with this entry is part of the haul that is being packed.
    pub fn is_in_haul(&self, entry: usize) -> bool {
        matches!(self.stage, Stage::Packing { haul } if entry + haul >= self.core.pieces.len())
    }

    /// Carries out a command. This is the only way in which a run changes, and a refusal changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        match (command, &self.stage) {
            (_, Stage::Ended { .. }) => Err(Refusal::NotNow),
            (Command::Abandon, _) => Ok(vec![self.end(false)]),
            (Command::Pack(command), Stage::Packing { .. }) => {
                Ok(self.core.pack(command)?.into_iter().map(Event::Packed).collect())
            }
            (Command::Temper(tempering), &Stage::Packing { haul }) => self.temper(tempering, haul),
            (Command::GoOn, Stage::Packing { .. }) => Ok(self.finish_packing()),
            (Command::Repack, Stage::Choosing) => Ok(vec![self.move_on(Stage::Packing { haul: 0 })]),
            (Command::Enter(lane), Stage::Choosing) => self.enter(lane),
            (Command::Move(step), _) => self.play(step),
            (Command::GoOn, Stage::Fight(fight)) if fight.battle.is_won() => {
                let haul = fight.battle.floor.haul(fight.battle.picks);
                Ok(self.take_haul(haul))
            }
            (Command::Buy(work), Stage::Smithy) => self.buy(work),
            (Command::GoOn, Stage::Smithy) => Ok(vec![self.go_on_with(self.core.loose().count())]),
            (Command::Accept(index), Stage::Bargain) => self.accept(index),
            (Command::GoOn, Stage::Bargain) => Ok(vec![self.move_on(Stage::Choosing)]),
            _ => Err(Refusal::NotNow),
        }
    }

    fn move_on(&mut self, stage: Stage) -> Event {
        self.stage = stage;
        Event::MovedOn
    }

    /// Goes to the packing if any piece is off the core, and otherwise straight to the map. `haul` counts the new ones.
    fn go_on_with(&mut self, haul: usize) -> Event {
        let has_loose_pieces = self.core.loose().next().is_some();
        self.move_on(if has_loose_pieces { Stage::Packing { haul } } else { Stage::Choosing })
    }

    fn accept(&mut self, index: usize) -> Result<Vec<Event>, Refusal> {
        let offer = *self.offers().get(index).ok_or(Refusal::NotOnOffer)?;
        self.undergo(offer.price);
        self.undergo(offer.gain);
        let haul = if matches!(offer.gain, Change::Gain(_)) { 1 } else { 0 };
        Ok(vec![Event::Bargained([offer.price, offer.gain]), self.go_on_with(haul)])
    }

    fn finish_packing(&mut self) -> Vec<Event> {
        let melted = self.gain_ore(self.core.loose_ore());
        self.core.melt_loose();
        vec![melted, self.move_on(Stage::Choosing)]
    }

    fn enter(&mut self, lane: usize) -> Result<Vec<Event>, Refusal> {
        let is_exit = self.map.exits(&self.path).contains(&lane);
        let room = self.map.room(self.path.len(), lane).filter(|_| is_exit).ok_or(Refusal::NoWayThere)?;
        self.path.push(lane);
        Ok(match room.kind {
            RoomKind::Smithy => vec![self.move_on(Stage::Smithy)],
            RoomKind::Bargain => vec![self.move_on(Stage::Bargain)],
            RoomKind::Campfire => vec![self.heal(Run::REST), Event::MovedOn],
            RoomKind::Fight | RoomKind::Elite | RoomKind::Guardian => {
                let fight = Fight::begin(self, room);
                vec![self.move_on(Stage::Fight(Box::new(fight)))]
            }
        })
    }

    /// Plays a move in the fight. A win is paid, and a loss ends the run, in the same step as the last blow.
    fn play(&mut self, step: Move) -> Result<Vec<Event>, Refusal> {
        let Stage::Fight(fight) = &mut self.stage else { return Err(Refusal::NotNow) };
        let happened = fight.play(step)?;
        self.health = fight.battle.health;

        let mut is_won = false;
        for event in &happened {
            match *event {
                fight::Event::Swapped { .. } => self.swaps = self.swaps.saturating_add(1),
                fight::Event::Won { .. } => is_won = true,
                fight::Event::Dealt { damage, cause } => {
                    let relic = cause.relic(&fight.battle.kit);
                    if let Some(relic) = relic.filter(|relic| relic.is_striker())
                        && self.best_strike.is_none_or(|best| damage > best.damage)
                    {
                        self.best_strike = Some(BestStrike { relic, damage });
                    }
                    let id = relic.map_or(Run::GEMS, |relic| relic.id);
                    let total = self.damage.get_or_insert(id.into(), 0);
                    *total = total.saturating_add(damage);
                }
                _ => {}
            }
        }
        let mut events: Vec<Event> = happened.into_iter().map(Event::Fight).collect();
        if is_won {
            self.pay_for_win(&mut events);
        } else if self.health == 0 {
            events.push(self.end(false));
        }
        Ok(events)
    }

    fn pay_for_win(&mut self, events: &mut Vec<Event>) {
        events.push(self.gain_ore(self.room().map_or(0, |room| room.kind.ore())));
        if self.is_with_guardian() {
            events.push(Event::GuardianBeaten);
            if self.depth + 1 == DEPTHS {
                events.push(self.end(true));
            }
        }
    }

    /// Leaves a won fight for the packing. After a guardian, the run also rests and goes down a depth.
    fn take_haul(&mut self, haul: fight::Haul) -> Vec<Event> {
        let mut events: Vec<Event> = haul.pieces.iter().copied().map(Event::Hauled).collect();
        events.push(self.gain_ore(self.core.ore_yield() * haul.ore));
        self.core.pieces.extend(&haul.pieces);
        if self.is_with_guardian() {
            self.depth += 1;
            self.map = Map::draw(&self.setup, self.depth, &self.core.pieces);
            self.path.clear();
            events.push(self.heal(Run::REST));
        }
        events.push(self.go_on_with(haul.pieces.len()));
        events
    }

    fn end(&mut self, is_won: bool) -> Event {
        self.stage = Stage::Ended { is_won };
        Event::Ended { is_won }
    }

    fn gain_ore(&mut self, ore: u32) -> Event {
        self.ore = self.ore.saturating_add(ore);
        Event::GainedOre(ore)
    }

    /// How much of `healing` the player has room for.
    pub fn healing_of(&self, healing: u32) -> u32 {
        healing.min(self.full_health - self.health)
    }

    pub(super) fn heal(&mut self, healing: u32) -> Event {
        let healed = self.healing_of(healing);
        self.health += healed;
        Event::Healed(healed)
    }
}
