//! Descriptions of relics, enemies and rooms. They are generated from the game's data, so they cannot
//! disagree with it.

use super::{Text, Words, capitalised};
use crate::logic::expedition::{
    Act, BoardChange, Cause, Effect, FIRE_DAMAGE, Relic, RoomKind, Rule, Site, When,
};
use crate::logic::gems::{Colour, Hazard};

impl Words {
    fn colour(self, colour: Colour) -> &'static str {
        use Text::*;
        self.get([HueRed, HueOrange, HueYellow, HueGreen, HueBlue, HuePurple][usize::from(colour.0).min(5)])
    }

    /// Describes what a relic does, in whole sentences.
    pub fn relic(self, relic: &Relic) -> String {
        if relic.rules.is_empty() {
            return self.format(Text::FillerAbout, &[&self.colour(relic.colour)]);
        }
        // Neighbouring rules with the same trigger share a sentence.
        let mut sentences = Vec::new();
        for rules in relic.rules.chunk_by(|a, b| a.when == b.when && a.when != When::Always) {
            sentences.push(capitalised(self.format(Text::Sentence, &[&self.with_trigger(rules)])));
        }
        sentences.join(" ")
    }

    /// A relic's rarity and colour, such as "Fine · red".
    pub fn relic_kind(self, relic: &Relic) -> String {
        let rarity = match relic.rarity {
            Some(rarity) => self.rarity(rarity),
            None => self.get(Text::Filler),
        };
        format!("{rarity} · {}", self.colour(relic.colour))
    }

    /// Describes one rule, apart from its trigger.
    fn clause(self, rule: &Rule) -> String {
        let description = self.with_site(rule.site, &self.effect(rule));
        let repeats = !matches!(rule.when, When::Start | When::Swap | When::Tool | When::Block);
        if matches!(rule.effect, Effect::Change(_)) && repeats {
            self.format(Text::OnceAMove, &[&description])
        } else {
            description
        }
    }

    /// Joins the clauses of `rules`, which all have the same trigger, and says what that trigger is.
    fn with_trigger(self, rules: &[Rule]) -> String {
        let clauses = rules.iter().map(|rule| self.clause(rule));
        let description =
            clauses.reduce(|first, second| self.format(Text::Plus, &[&first, &second])).unwrap_or_default();
        let trigger = match rules[0].when {
            When::Always => return description,
            When::Gem(colour) => return self.format(Text::OnGem, &[&description, &self.colour(colour)]),
            When::Start => Text::OnStart,
            When::Swap => Text::OnSwap,
            When::Four => Text::OnFour,
            When::Blast => Text::OnBlast,
            When::Arrow => Text::OnArrow,
            When::Bomb => Text::OnBomb,
            When::Cascade => Text::OnCascade,
            When::Tool => Text::OnTool,
            When::Block => Text::OnBlock,
            When::Victory => Text::OnVictory,
            When::Echo => Text::OnEcho,
        };
        self.format(trigger, &[&description])
    }

    fn effect(self, &Rule { when, effect, amount, .. }: &Rule) -> String {
        let text = match effect {
            Effect::Favour(colour) => return self.format(Text::DoFavour, &[&self.colour(colour)]),
            Effect::Change(BoardChange::Paint(colour)) => {
                return self.format(Text::DoPaint, &[&amount, &self.colour(colour)]);
            }
            Effect::Change(BoardChange::Kindle) => {
                return self.format(Text::DoKindle, &[&amount, &FIRE_DAMAGE]);
            }
            Effect::Damage => Text::DoDamage,
            Effect::Shield => Text::DoShield,
            Effect::Charge => Text::DoCharge,
            Effect::Heal => Text::DoHeal,
            Effect::Hurt => Text::DoHurt,
            Effect::Delay => Text::DoDelay,
            Effect::Multiply if when == When::Always => Text::DoMultiply,
            Effect::Multiply => Text::DoFrenzy,
            Effect::Heat => Text::DoHeat,
            Effect::Bash => Text::DoBash,
            Effect::Discharge => Text::DoDischarge,
            Effect::Keep => Text::DoKeep,
            Effect::Thrift => Text::DoThrift,
            Effect::Frailty => Text::DoFrailty,
            Effect::Boost => Text::DoBoost,
            Effect::Picks => Text::DoPicks,
            Effect::Retries => Text::DoRetries,
            Effect::Explode => Text::DoExplode,
            Effect::Widen => Text::DoWiden,
            Effect::Cross => Text::DoCross,
            Effect::Diagonals => Text::DoDiagonals,
            Effect::Change(BoardChange::Bomb) => Text::DoBomb,
            Effect::Change(BoardChange::Arrow) => Text::DoArrow,
            Effect::Change(BoardChange::Zap) => Text::DoZap,
            Effect::Change(BoardChange::Beam) => Text::DoBeam,
            Effect::Change(BoardChange::Cleanse) => Text::DoCleanse,
        };
        self.format(text, &[&amount])
    }

    /// Adds to `effect` how it depends on the relic's position in the core.
    fn with_site(self, site: Site, effect: &str) -> String {
        let text = match site {
            Site::Anywhere => return effect.into(),
            Site::Touching(colour) => {
                return self.format(Text::PerTouching, &[&effect, &self.colour(colour)]);
            }
            Site::Neighbours => Text::PerNeighbour,
            Site::RowMates => Text::PerRowMate,
            Site::Rim => Text::PerRim,
            Site::Inner => Text::PerInner,
            Site::Top => Text::PerTop,
            Site::Bottom => Text::PerBottom,
            Site::Gaps => Text::PerGap,
            Site::FullRows => Text::PerFullRow,
        };
        self.format(text, &[&effect])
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

    /// Describes an enemy's act in a few words.
    pub fn act(self, act: Act) -> String {
        match act {
            Act::Hit(amount) => self.format(Text::ActHit, &[&amount]),
            Act::Pierce(amount) => self.format(Text::ActPierce, &[&amount]),
            Act::HitForEach(Hazard::Slag, amount) => self.format(Text::ActForSlag, &[&amount]),
            Act::HitForEach(_, amount) => self.format(Text::ActForChain, &[&amount]),
            Act::Drop(hazard, count) => self.drop(hazard, count),
            Act::Heal(amount) => self.format(Text::ActHeal, &[&amount]),
            Act::Drain(amount) => self.format(Text::ActDrain, &[&amount]),
            Act::Jam => self.get(Text::ActJam).into(),
            Act::Crack => self.get(Text::ActCrack).into(),
            Act::Exposed => self.get(Text::ActExposed).into(),
            Act::Hardened => self.get(Text::ActHardened).into(),
            Act::Spiked(amount) => self.format(Text::ActSpiked, &[&amount]),
            Act::Armour(colour) => self.format(Text::ActArmour, &[&self.colour(colour)]),
            Act::Fragile(amount) => self.format(Text::ActFragile, &[&amount]),
        }
    }

    /// Says what the player can do about an enemy's act.
    pub fn act_advice(self, act: Act) -> &'static str {
        self.get(match act {
            Act::Drop(hazard, _) | Act::HitForEach(hazard, _) => return self.hazard_rule(hazard),
            Act::Hit(_) => Text::AboutHit,
            Act::Pierce(_) => Text::AboutPierce,
            Act::Heal(_) | Act::Drain(_) => Text::AboutOther,
            Act::Jam => Text::AboutJam,
            Act::Crack => Text::AboutCrack,
            Act::Exposed => Text::AboutExposed,
            Act::Hardened | Act::Armour(_) => Text::AboutHardened,
            Act::Spiked(_) => Text::AboutSpiked,
            Act::Fragile(_) => Text::AboutFragile,
        })
    }

    pub fn damage_cause(self, cause: Cause) -> &'static str {
        match cause {
            Cause::Gems => self.get(Text::PlainMatches),
            Cause::Tools => self.get(Text::Tools),
            Cause::Fire => self.get(Text::Fire),
            Cause::Relic(relic) => self.name(relic.name),
        }
    }

    /// A room's name, and a description of what it holds.
    pub fn room(self, kind: RoomKind) -> [&'static str; 2] {
        use Text::*;
        let texts = match kind {
            RoomKind::Fight => [RoomFight, FightAbout],
            RoomKind::Elite => [RoomElite, EliteAbout],
            RoomKind::Smithy => [RoomSmithy, SmithyAbout],
            RoomKind::Lock => [RoomLock, LockAbout],
            RoomKind::Duel => [RoomDuel, DuelAbout],
            RoomKind::Guardian => [RoomGuardian, GuardianAbout],
        };
        texts.map(|text| self.get(text))
    }

    /// The rule that a rank adds.
    pub fn rank_rule(self, rank: u32) -> &'static str {
        use Text::*;
        self.get([Rank1, Rank2, Rank3, Rank4, Rank5, Rank6, Rank7, Rank8][rank as usize - 1])
    }
}
