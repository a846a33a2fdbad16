//! A bout is one round of dig, pack and strike, outside any run. The first fight and the daily forge are bouts.
//!
//! It takes the commands of a run and answers with a run's events, so the same screens play both. Its enemies are
//! dummies, which never hit back.

use super::fight::{Battle, Enemy, Floor, Move};
use super::{Command, Core, Event, Fight, Foe, Refusal};
use crate::logic::history::History;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Digging,
    Packing,
    Striking,
}

impl Phase {
    pub const ALL: [Phase; 3] = [Phase::Digging, Phase::Packing, Phase::Striking];
    pub const KEYWORDS: &[&str] = &["digging", "packing", "striking"];
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bout {
    pub phase: Phase,
    pub core: Core,
    /// The gems stay from one phase to the next, so a special gem that is made while digging can be used later.
    pub fight: Fight,
    /// What the player strikes at in the last phase.
    pub target: &'static Foe,
}

impl Bout {
    /// Begins with an empty `core`. `guard` is the enemy while the player digs.
    pub fn new(seed: u32, core: Core, floor: Floor, guard: &'static Foe, target: &'static Foe) -> Bout {
        let fight = Fight::deal(seed, Battle::of_core(&core, Enemy::plain(guard), floor));
        Bout { phase: Phase::Digging, core, fight, target }
    }

    /// Whether the present phase has had its last swap or strike.
    pub fn is_decided(&self) -> bool {
        let battle = &self.fight.battle;
        battle.is_won() || (self.phase == Phase::Digging && battle.floor.covered().is_empty())
    }

    pub fn is_over(&self) -> bool {
        self.phase == Phase::Striking && self.is_decided()
    }

    /// The damage that the target has taken.
    pub fn damage(&self) -> u32 {
        if self.phase == Phase::Striking { self.fight.battle.enemy.wounds } else { 0 }
    }

    /// Whether the player holds a striker but has packed none. They may not go on like that.
    pub fn lacks_a_striker(&self) -> bool {
        self.core.pieces.iter().any(|piece| piece.relic.is_striker()) && self.core.kit().strikers.is_empty()
    }

    /// The last phase as it would begin with `core`.
    pub fn fight_with(&self, core: &Core) -> Fight {
        let battle = Battle::of_core(core, Enemy::plain(self.target), Floor::default());
        self.fight.go_on_with(battle)
    }

    /// Carries out a command. A refusal changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        match (command, self.phase) {
            (Command::Pack(command), Phase::Packing) => {
                Ok(self.core.pack(command)?.into_iter().map(Event::Packed).collect())
            }
            (Command::Move(step), Phase::Digging | Phase::Striking) => self.play(step),
            (Command::GoOn, Phase::Digging) if self.is_decided() => {
                self.core.pieces = self.fight.battle.floor.haul(0).pieces;
                self.core.history = History::new(Vec::new());
                self.phase = Phase::Packing;
                Ok(vec![Event::MovedOn])
            }
            (Command::GoOn, Phase::Packing) if !self.lacks_a_striker() => {
                self.core.melt_loose();
                self.fight = self.fight_with(&self.core);
                self.phase = Phase::Striking;
                Ok(vec![Event::MovedOn])
            }
            _ => Err(Refusal::NotNow),
        }
    }

    fn play(&mut self, step: Move) -> Result<Vec<Event>, Refusal> {
        if self.is_decided() && !matches!(step, Move::Pick(_)) {
            return Err(Refusal::NotNow);
        }
        Ok(self.fight.play(step)?.into_iter().map(Event::Fight).collect())
    }
}
