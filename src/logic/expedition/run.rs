//! One run, from room to room. Every draw follows from the seed and the room, so a reload changes none.

use std::collections::BTreeMap;

use super::{Core, DEPTHS, Design, Duel, Fight, Lock, Map, Report, Room, RoomKind, Setup, Smithing, loot};
use crate::logic::chips::{self, Level};
use crate::logic::gems;
use crate::logic::rng::{named_seed, seeded};

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// The last so many of the core's pieces are on offer.
    Packing {
        offers: usize,
    },
    Choosing,
    Fight(Box<Fight>),
    Smithy,
    /// `None` until its puzzle has been made.
    Lock(Option<Box<Lock>>),
    Duel(Duel),
    Ended {
        is_won: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Ends packing, with the loose pieces to keep.
    GoOn(Vec<usize>),
    Repack,
    Enter(usize),
    Smith(Smithing),
    SetLock(Box<Level>),
    /// Takes what the room has come to. A smithy, a lock or a duel can be left at any time.
    Leave,
    Abandon,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    NotNow,
    TooManySpares,
    SecondOffer,
    NoWayThere,
    BadSmithing,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub setup: Setup,
    /// Played from a code, for no pay.
    pub is_shared: bool,
    /// From 0.
    pub depth: u32,
    pub map: Map,
    /// The lanes taken in this depth.
    pub path: Vec<usize>,
    pub health: u32,
    pub full_health: u32,
    pub core: Core,
    pub stage: Stage,
    pub swaps: u32,
    /// By the id of its cause.
    pub damage: BTreeMap<String, u32>,
}

impl Run {
    pub const SPARES: usize = 2;

    pub fn new(setup: Setup) -> Run {
        let mut run = Run {
            setup,
            is_shared: false,
            depth: 0,
            map: Map::draw(setup.seed, 0),
            path: Vec::new(),
            health: setup.full_health(),
            full_health: setup.full_health(),
            core: Core::new(Design::all()[setup.design].sockets),
            stage: Stage::Choosing,
            swaps: 0,
            damage: BTreeMap::new(),
        };
        run.offer_loot();
        run
    }

    /// The one that was entered last in this depth.
    pub fn room(&self) -> Option<Room> {
        self.path.last().map(|&lane| self.map.room(self.path.len() - 1, lane))
    }

    /// For one kind of draw in the present room.
    pub fn seed_for(&self, purpose: &str) -> u32 {
        named_seed(self.setup.seed, &format!("{purpose} {} {}", self.depth, self.path.len()))
    }

    pub fn fight(&self) -> Option<&Fight> {
        if let Stage::Fight(fight) = &self.stage { Some(fight) } else { None }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Ended { .. })
    }

    pub fn guardians_beaten(&self) -> u32 {
        self.depth + u32::from(self.stage == Stage::Ended { is_won: true })
    }

    /// The entry of the first piece on offer. With none, it is past the last piece.
    pub fn first_offer(&self) -> usize {
        let offers = if let Stage::Packing { offers } = self.stage { offers } else { 0 };
        self.core.pieces.len() - offers
    }

    pub fn pack(&mut self, command: chips::Command) -> Result<Vec<chips::Event>, chips::Refusal> {
        let Stage::Packing { .. } = self.stage else { return Err(chips::Refusal::NoGame) };
        self.core.pack(command, self.first_offer())
    }

    pub fn strike(&mut self, command: gems::Command) -> Result<Report, gems::Refusal> {
        let Stage::Fight(fight) = &mut self.stage else { return Err(gems::Refusal::NoGame) };
        let is_swap = matches!(command, gems::Command::Swap(_));
        let report = fight.play(command)?;
        self.swaps = self.swaps.saturating_add(is_swap.into());
        Ok(report)
    }

    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        match (command, &mut self.stage) {
            (_, Stage::Ended { .. }) => return Err(Refusal::NotNow),
            (Command::Abandon, _) => self.end(false),
            (Command::GoOn(spares), Stage::Packing { .. }) => self.go_on(&spares)?,
            (Command::Repack, Stage::Choosing) => self.stage = Stage::Packing { offers: 0 },
            (Command::Enter(lane), Stage::Choosing) => self.enter(lane)?,
            (Command::Smith(work), Stage::Smithy) => self.smith(&work).ok_or(Refusal::BadSmithing)?,
            (Command::SetLock(level), Stage::Lock(None)) => {
                self.stage = Stage::Lock(Some(Box::new(Lock::new(*level, &self.core))))
            }
            (Command::Leave, _) => self.leave()?,
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn go_on(&mut self, spares: &[usize]) -> Result<(), Refusal> {
        let spares: Vec<usize> = self.core.loose().filter(|entry| spares.contains(entry)).collect();
        let is_taken = |entry: &usize| self.core.is_placed(*entry) || spares.contains(entry);
        if spares.len() > Run::SPARES {
            return Err(Refusal::TooManySpares);
        } else if (self.first_offer()..self.core.pieces.len()).filter(is_taken).count() > 1 {
            return Err(Refusal::SecondOffer);
        }
        self.core.keep(&spares);
        self.stage = Stage::Choosing;
        Ok(())
    }

    fn enter(&mut self, lane: usize) -> Result<(), Refusal> {
        if !self.map.exits(&self.path).contains(&lane) {
            return Err(Refusal::NoWayThere);
        }
        let room = self.map.room(self.path.len(), lane);
        self.path.push(lane);
        self.stage = match room.kind {
            RoomKind::Smithy => Stage::Smithy,
            RoomKind::Lock => Stage::Lock(None),
            RoomKind::Duel => Stage::Duel(Duel::new(self)),
            _ => Fight::begin(self, room).map_or(Stage::Choosing, |fight| Stage::Fight(Box::new(fight))),
        };
        Ok(())
    }

    fn leave(&mut self) -> Result<(), Refusal> {
        match &self.stage {
            Stage::Fight(fight) if fight.battle().hero.health == 0 => self.end(false),
            Stage::Fight(fight) if fight.is_won() => self.win_fight(),
            Stage::Lock(Some(lock)) if lock.is_open() => self.offer_loot(),
            Stage::Duel(duel) if duel.attempt.is_solved() => self.stage = Stage::Smithy,
            Stage::Smithy | Stage::Lock(_) | Stage::Duel(_) => self.stage = Stage::Choosing,
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn win_fight(&mut self) {
        let is_guardian = self.room().is_some_and(|room| room.kind == RoomKind::Guardian);
        if is_guardian && self.depth + 1 == DEPTHS {
            return self.end(true);
        }
        self.close_fight();
        self.offer_loot();
        if is_guardian {
            self.depth += 1;
            self.map = Map::draw(self.setup.seed, self.depth);
            self.path.clear();
            self.heal(self.setup.rest_percent());
        }
    }

    fn close_fight(&mut self) {
        let Stage::Fight(fight) = &self.stage else { return };
        self.health = fight.battle().hero.health;
        for (cause, damage) in fight.battle().damage_by_cause() {
            let total = self.damage.entry(cause.id().into()).or_default();
            *total = total.saturating_add(damage);
        }
    }

    fn end(&mut self, is_won: bool) {
        self.close_fight();
        // Offers that were being tried are not the player's.
        let first_offer = self.first_offer();
        self.core.history.now_mut().retain(|placement| placement.entry < first_offer);
        self.core.keep(&[]);
        self.stage = Stage::Ended { is_won };
    }

    pub(super) fn heal(&mut self, percent: u32) {
        self.health = (self.health + self.full_health * percent / 100).min(self.full_health);
    }

    pub(super) fn offer_loot(&mut self) {
        let rng = &mut seeded(self.seed_for("loot"), 0);
        let offers = loot::offers(self, rng);
        self.stage = Stage::Packing { offers: offers.len() };
        self.core.pieces.extend(offers);
    }
}
