//! Relics and enemies in words. Descriptions are put together from their data, so they cannot disagree with it.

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

    pub fn relic(self, relic: &Relic) -> String {
        if relic.rules.is_empty() {
            return self.format(Text::FillerAbout, &[&self.colour(relic.colour)]);
        }
        let sentence = |rules| capitalised(self.format(Text::Sentence, &[&self.triggered(rules)]));
        let by_trigger = relic.rules.chunk_by(|a, b| a.when == b.when && a.when != When::Always);
        by_trigger.map(sentence).collect::<Vec<_>>().join(" ")
    }

    /// Such as "Fine · red".
    pub fn relic_kind(self, relic: &Relic) -> String {
        let rarity = relic.rarity.map_or(self.get(Text::Filler), |rarity| self.rarity(rarity));
        format!("{rarity} · {}", self.colour(relic.colour))
    }

    fn clause(self, rule: &Rule) -> String {
        let said = self.sited(rule.site, &self.effect(rule));
        let repeats = !matches!(rule.when, When::Start | When::Swap | When::Tool | When::Block);
        if matches!(rule.effect, Effect::Change(_)) && repeats {
            self.format(Text::OnceAMove, &[&said])
        } else {
            said
        }
    }

    /// `rules` share their trigger.
    fn triggered(self, rules: &[Rule]) -> String {
        let clauses = rules.iter().map(|rule| self.clause(rule));
        let said =
            clauses.reduce(|first, second| self.format(Text::Plus, &[&first, &second])).unwrap_or_default();
        let trigger = match rules[0].when {
            When::Always => return said,
            When::Gem(colour) => return self.format(Text::OnGem, &[&said, &self.colour(colour)]),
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
        self.format(trigger, &[&said])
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

    fn sited(self, site: Site, effect: &str) -> String {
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
        self.get([Text::TeachSlag, Text::TeachChain, Text::TeachFuse][hazard as usize])
    }

    /// In a few words.
    /// Such as "Drops 2 slag". Quest's guardians announce it too.
    pub fn drop(self, hazard: Hazard, count: u32) -> String {
        let text = match hazard {
            Hazard::Slag => Text::DropSlag,
            Hazard::Chain => Text::DropChains,
            Hazard::Fuse => Text::DropFuses,
        };
        self.format(text, &[&count])
    }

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

    /// What the player can do about it.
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

    /// Its name, and what it holds.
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
