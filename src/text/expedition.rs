//! Descriptions of relics and enemies. Every number in them comes from the game's data, so the words
//! cannot disagree with the rules.

use std::fmt::Display;

use super::{Text, Words};
use crate::logic::expedition::fight::{Battle, Cause, Enemy, FUSE_DAMAGE};
use crate::logic::expedition::{Act, Intent, Kind, Kit, Law, Refusal, Relic};
use crate::logic::gems::{Board, Colour, Hazard};

impl Words {
    pub fn colour(self, colour: Colour) -> &'static str {
        use Text::*;
        self.get([HueRed, HueOrange, HueYellow, HueGreen, HueBlue, HuePurple][usize::from(colour.0).min(5)])
    }

    /// Names the colours as alternatives, such as "red or yellow".
    pub fn colours(self, colours: &[Colour]) -> String {
        let names = colours.iter().map(|&colour| self.colour(colour).to_string());
        names.reduce(|first, second| self.format(Text::Or, &[&first, &second])).unwrap_or_default()
    }

    /// A relic's sentence, with the amounts of its rules filled in.
    pub fn relic(self, relic: &Relic) -> String {
        let amounts: Vec<u32> = relic.rules.iter().filter_map(|rule| rule.effect.amount()).collect();
        let arguments: Vec<&dyn Display> = amounts.iter().map(|amount| amount as &dyn Display).collect();
        self.fill(self.name(relic.sentence), &arguments)
    }

    /// A relic's name and its sentence.
    pub fn relic_line(self, relic: &Relic) -> String {
        self.format(Text::NamedValue, &[&self.name(relic.name), &self.relic(relic)])
    }

    /// A buried relic's name, kind and sentence. The kind says whether it is worth digging, and how far.
    pub fn buried_line(self, relic: &Relic) -> String {
        let text = match relic.kind() {
            Kind::Striker => Text::BuriedStriker,
            Kind::Charm => Text::BuriedCharm,
            Kind::Keystone => Text::BuriedKeystone,
        };
        self.format(text, &[&self.name(relic.name), &self.relic(relic)])
    }

    pub fn relic_kind(self, relic: &Relic) -> String {
        match relic.kind() {
            Kind::Striker => self.format(Text::KindStriker, &[&self.colour(relic.colour)]),
            Kind::Charm => self.get(Text::KindCharm).into(),
            Kind::Keystone => self.get(Text::KindKeystone).into(),
        }
    }

    /// What a hazard is, and how to be rid of it.
    pub fn hazard_rule(self, hazard: Hazard) -> &'static str {
        self.get(match hazard {
            Hazard::Slag => Text::TeachSlag,
            Hazard::Chain => Text::TeachChain,
            Hazard::Fuse => Text::TeachFuse,
        })
    }

    /// Describes a drop of hazards, such as "Drops 2 slag". Quest's guardians use these words too.
    pub fn drop(self, hazard: Hazard, count: u32) -> String {
        let text = match hazard {
            Hazard::Slag => Text::DropSlag,
            Hazard::Chain => Text::DropChains,
            Hazard::Fuse => Text::DropFuses,
        };
        self.format(text, &[&count])
    }

    /// Describes one act of `enemy` in a few words. Marking needs none, because the smash explains the marks.
    /// A dummy has no card on which its acts would be read.
    fn act(self, act: Act, enemy: &Enemy) -> Option<String> {
        let (text, amount) = match act {
            Act::Mark(_) | Act::Shelled | Act::Crumble(_) => return None,
            Act::Drop(hazard, count) => return Some(self.drop(hazard, count)),
            Act::Ward(colour) => return Some(self.format(Text::ActWard, &[&self.colour(colour)])),
            Act::Hit(damage) => (Text::ActHit, damage + enemy.might),
            Act::HitForEach(Hazard::Slag, damage) => (Text::ActForSlag, damage),
            Act::HitForEach(_, damage) => (Text::ActForChain, damage),
            Act::Smash(damage) => (Text::ActForMark, damage),
            Act::Flood => (Text::ActFlood, 0),
            Act::Drain => (Text::ActDrain, 0),
            Act::Seize => (Text::ActSeize, 0),
            Act::CaveIn => (Text::ActCaveIn, 0),
            Act::Mirror => (Text::ActMirror, 0),
            Act::Exposed => (Text::ActExposed, 0),
            Act::Hardened(amount) => (Text::ActHardened, amount),
            Act::Spiked(damage) => (Text::ActSpiked, damage),
            Act::Fragile(damage) => (Text::ActFragile, damage),
            Act::Wager(damage) => (Text::ActWager, damage),
        };
        Some(self.format(text, &[&amount]))
    }

    /// What the enemy's card says. Its hit comes first, as the one number that would land on `board`.
    pub fn announcement(self, battle: &Battle, board: &Board) -> Vec<String> {
        let enemy = &battle.enemy;
        let mut lines: Vec<String> =
            battle.hit(board).map(|hit| self.format(Text::ActHit, &[&hit])).into_iter().collect();
        for act in enemy.acts() {
            lines.extend(match act {
                Act::Hit(_) => None,
                Act::HitForEach(Hazard::Slag, damage) => Some(self.format(Text::PartForSlag, &[&damage])),
                Act::HitForEach(_, damage) => Some(self.format(Text::PartForChain, &[&damage])),
                Act::Smash(damage) => Some(self.format(Text::PartForMark, &[&damage])),
                Act::Fragile(_) => match enemy.damage_to_stop() {
                    Some(0) => Some(self.get(Text::Stopped).into()),
                    left => self.act(Act::Fragile(left.unwrap_or(0)), enemy),
                },
                _ => self.act(act, enemy),
            });
        }
        if battle.kit.has(Law::HitsLightFuses) && battle.hit(board).is_some() {
            lines.push(self.drop(Hazard::Fuse, 1));
        }
        if Hazard::Fuse.count_on(board) > 0 {
            lines.push(self.format(Text::FuseHurts, &[&FUSE_DAMAGE]));
        }
        lines
    }

    /// One line for each announcement of an enemy's cycle, and of the cycle that it will change to.
    pub fn cycles(self, enemy: &Enemy) -> String {
        let line = |intent: &Intent| {
            let acts: Vec<String> = intent.acts.iter().filter_map(|&act| self.act(act, enemy)).collect();
            self.format(Text::IntentLine, &[&intent.swaps, &acts.join(" · ")])
        };
        let mut lines: Vec<String> = enemy.cycle().iter().map(line).collect();
        if enemy.foe.is_guardian() && !enemy.is_enraged {
            lines.push(self.get(Text::FromHalfHealth).into());
            lines.extend(enemy.foe.second_cycle.iter().map(line));
        }
        lines.join("\n")
    }

    /// Says what the player can do about an act. A plain hit needs no advice.
    pub fn act_advice(self, act: Act, enemy: &Enemy) -> Option<String> {
        let text = match act {
            Act::Hit(_) | Act::Mark(_) | Act::Shelled | Act::Crumble(_) => return None,
            Act::Drop(Hazard::Fuse, _) => return Some(self.format(Text::AboutFuses, &[&FUSE_DAMAGE])),
            Act::Wager(_) => return Some(self.format(Text::AboutWager, &[&enemy.damage_of_a_line()])),
            Act::Drop(Hazard::Slag, _) | Act::HitForEach(Hazard::Slag, _) | Act::Flood => Text::AboutSlag,
            Act::Drop(..) | Act::HitForEach(..) => Text::AboutChains,
            Act::Smash(_) => Text::AboutMarks,
            Act::Drain => Text::AboutDrain,
            Act::Seize => Text::AboutSeize,
            Act::CaveIn => Text::AboutCaveIn,
            Act::Mirror => Text::AboutMirror,
            Act::Exposed => Text::AboutExposed,
            Act::Hardened(_) => Text::AboutHardened,
            Act::Spiked(_) => Text::AboutSpiked,
            Act::Ward(_) => Text::AboutWard,
            Act::Fragile(_) => Text::AboutFragile,
        };
        Some(self.get(text).into())
    }

    /// The name of a line of the tally.
    pub fn blow_cause(self, cause: Cause, kit: &Kit) -> &'static str {
        self.get(match cause {
            Cause::Relic(slot) => return self.name(kit.laid[slot].relic.name),
            Cause::Gems => Text::CauseGems,
            Cause::Cascade => Text::CauseCascades,
            Cause::Fire | Cause::Fuse => Text::Fire,
            Cause::Tempering => Text::CauseTempering,
            Cause::Law => Text::Core,
            Cause::Enemy => Text::CauseEnemy,
            Cause::Squares => Text::CauseSquares,
        })
    }

    /// Why a run has refused a strike, a pick or a purchase.
    pub fn run_refusal(self, refusal: Refusal) -> &'static str {
        self.get(match refusal {
            Refusal::Seized => Text::IsSeized,
            Refusal::StruckAlready => Text::SwapFirst,
            Refusal::StruckLast => Text::LawNoRepeat,
            Refusal::TooFewPicks => Text::TooFewPicks,
            Refusal::NoRock => Text::NoRock,
            Refusal::TooLittleOre => Text::TooLittleOre,
            Refusal::OffTheBoard => Text::NoRoom,
            _ => Text::NotNow,
        })
    }
}
