//! Descriptions of what lies between and around Expedition's fights: rooms, bargains, laws, endings and rewards.

use super::{Text, Words};
use crate::logic::expedition::{
    BestStrike, Change, Design, Effect, Feat, Law, Outcome, Record, Relic, Reward, RoomKind, Setup,
    TEMPER_DAMAGE,
};

impl Words {
    /// A room's name, and a description of what it holds. `healing` is what a rest would give back.
    pub fn room(self, kind: RoomKind, healing: u32) -> (&'static str, String) {
        use Text::*;
        let (name, about) = match kind {
            RoomKind::Fight => (RoomFight, FightAbout),
            RoomKind::Elite => (RoomElite, FightAbout),
            RoomKind::Smithy => (RoomSmithy, SmithyAbout),
            RoomKind::Campfire => (RoomCampfire, CampfireAbout),
            RoomKind::Bargain => (RoomBargain, BargainAbout),
            RoomKind::Guardian => (RoomGuardian, GuardianAbout),
        };
        (self.get(name), self.format(about, &[&kind.ore(), &healing]))
    }

    /// How a run has ended, in a few words.
    pub fn outcome(self, record: &Record) -> String {
        let depth = record.depth + 1;
        match record.outcome {
            Outcome::Won => self.format(Text::WonAtRank, &[&record.setup.rank]),
            Outcome::BeatenBy(foe) => self.format(Text::BeatenBy, &[&depth, &self.name(foe.name)]),
            Outcome::Abandoned => self.format(Text::TurnedBack, &[&depth]),
        }
    }

    pub fn best_strike(self, best: BestStrike) -> String {
        self.format(Text::BestStrike, &[&self.name(best.relic.name), &self.number(best.damage)])
    }

    /// A core's health, starting relics and law.
    pub fn core(self, design: &Design, relics: [&Relic; 2]) -> String {
        let [first, second] = relics.map(|relic| self.name(relic.name));
        self.format(Text::CoreAbout, &[&design.health, &first, &second, &self.law(design.law)])
    }

    /// Names what a reward has opened.
    pub fn reward(self, reward: Reward) -> String {
        match reward {
            Reward::Relics(unlocks) => {
                let relics = Relic::all().iter().filter(|relic| relic.unlock == unlocks);
                relics.map(|relic| self.name(relic.name)).collect::<Vec<_>>().join(" · ")
            }
            Reward::Core(design) => self.name(Design::all()[design].name).into(),
            Reward::Rank(rank) => self.format(Text::RankNumber, &[&rank]),
        }
    }

    /// Says how a reward is earned.
    pub fn way_to(self, reward: Reward) -> String {
        let name = self.reward(reward);
        match reward {
            Reward::Relics(_) => self.get(Text::WayToRelics).into(),
            Reward::Rank(rank) => self.format(Text::WayToRank, &[&name, &(rank - 1)]),
            Reward::Core(design) => match Design::all()[design].feat {
                Some(Feat::Shield(amount)) => self.format(Text::FeatShield, &[&name, &amount]),
                Some(Feat::Strike(amount)) => self.format(Text::FeatStrike, &[&name, &amount]),
                Some(Feat::DigAll) => self.format(Text::FeatDigAll, &[&name]),
                Some(Feat::LoneStriker) => self.format(Text::FeatLoneStriker, &[&name]),
                None => String::new(),
            },
        }
    }

    /// One side of a bargain.
    pub fn change(self, change: Change) -> String {
        let (text, amount) = match change {
            Change::Law(law) => return self.law(law),
            Change::Gain(relic) => return self.relic_line(relic),
            Change::Lose(relic) => return self.format(Text::ChangeLose, &[&self.name(relic.name)]),
            Change::Ore(ore) | Change::Pay(ore) => (Text::OreCount, ore),
            Change::Heal(health) | Change::Hurt(health) => (Text::HealthOf, health),
            Change::Frail(health) => (Text::ChangeFrail, health),
            Change::Sockets(count) => (Text::ChangeSockets, count),
            Change::Crack(count) => (Text::ChangeCrack, count),
            Change::Hone => (Text::ChangeHone, TEMPER_DAMAGE),
        };
        self.format(text, &[&amount])
    }

    /// The rule that a rank adds.
    pub fn rank_rule(self, setup: Setup) -> String {
        match setup.rank_laws() {
            [] => self.get(Text::FirstRank).into(),
            [only] => self.law(*only),
            [.., last] => self.format(Text::AlsoLaw, &[&self.law(*last)]),
        }
    }

    pub fn law(self, law: Law) -> String {
        let text = match law {
            Law::ExtraPicks => Text::LawExtraPicks,
            Law::OpeningShield => Text::LawOpeningShield,
            Law::DeepSwaps => Text::LawDeepSwaps,
            Law::BigSwaps => Text::LawBigSwaps,
            Law::Relay => Text::LawRelay,
            Law::FullStart => Text::LawFullStart,
            Law::RichFloors => Text::LawRichFloors,
            Law::OpeningSlag => Text::LawOpeningSlag,
            Law::OpeningChains => Text::LawOpeningChains,
            Law::ColdStart => Text::LawColdStart,
            Law::DeepPips => Text::LawDeepPips,
            Law::HitsLightFuses => Text::LawHitsLightFuses,
            Law::Aftershock => Text::LawAftershock,
            Law::NoRepeat => Text::LawNoRepeat,
            Law::TwoRelics => Text::LawTwoRelics,
            Law::HardHits => Text::LawHardHits,
            // Any other law is a keystone's, whose sentence explains it.
            _ => {
                let keystone = Relic::all().iter().find(|relic| relic.rules[0].effect == Effect::Law(law));
                return keystone.map(|relic| self.relic(relic)).unwrap_or_default();
            }
        };
        self.format(text, &[&law.amount()])
    }

    /// One line for each law.
    pub fn laws(self, laws: &[Law]) -> String {
        laws.iter().map(|&law| self.law(law)).collect::<Vec<_>>().join("\n")
    }
}
