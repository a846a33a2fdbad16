//! A relic is a shape with rules, each of them a trigger, an effect and a condition on where it lies.

use std::sync::LazyLock;

use super::table;
use crate::logic::chips::Shape;
use crate::logic::gems::{Colour, Tool};
use crate::logic::workshop::Rarity;

static RELICS: LazyLock<Vec<Relic>> = LazyLock::new(|| {
    table::rows(include_str!(concat!(env!("OUT_DIR"), "/expedition/relics.tsv")), Relic::read)
});

#[derive(Debug)]
pub struct Relic {
    pub id: String,
    /// In English.
    pub name: &'static str,
    /// Its build. Purple suits any.
    pub colour: Colour,
    /// A filler has none.
    pub rarity: Option<Rarity>,
    /// The tool whose blueprint brings it into the caves.
    pub family: Option<Tool>,
    pub shape: Shape,
    pub rules: Vec<Rule>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rule {
    pub when: When,
    pub effect: Effect,
    pub amount: u32,
    pub site: Site,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum When {
    Always,
    Start,
    Swap,
    Gem(Colour),
    /// A special gem is made.
    Four,
    /// A special gem goes off: any, or one of a kind.
    Blast,
    Arrow,
    Bomb,
    Cascade,
    Tool,
    /// The shield stops a whole hit.
    Block,
    Victory,
    /// A relic that it touches fires. An echo sets off no other.
    Echo,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Damage,
    Shield,
    Charge,
    Heal,
    Hurt,
    Delay,
    // The amount is a percentage.
    /// More damage: always, or for the rest of the move.
    Multiply,
    /// More damage for the rest of the fight.
    Heat,
    /// Damage from the shield, and from the charge.
    Bash,
    Discharge,
    /// Of the shield, after the enemy has acted.
    Keep,
    Thrift,
    Frailty,
    /// To the relics that it touches.
    Boost,
    // In locks and duels.
    Picks,
    Retries,
    // Quirks of the board.
    Explode,
    Widen,
    Cross,
    Diagonals,
    Favour(Colour),
    /// Done to the board, once a move at most, so that every chain ends.
    Change(BoardChange),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardChange {
    Paint(Colour),
    Bomb,
    Arrow,
    Kindle,
    Zap,
    Beam,
    Cleanse,
}

/// What the amount is multiplied by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Site {
    Anywhere,
    // Other relics.
    Neighbours,
    Touching(Colour),
    RowMates,
    // Its own cells.
    Rim,
    Inner,
    Top,
    Bottom,
    /// Empty sockets beside it.
    Gaps,
    /// Among the rows that it lies in.
    FullRows,
}

impl PartialEq for Relic {
    fn eq(&self, other: &Relic) -> bool {
        self.id == other.id
    }
}

impl Relic {
    /// With the fillers.
    pub fn all() -> &'static [Relic] {
        &RELICS
    }

    pub fn find(id: &str) -> Option<&'static Relic> {
        RELICS.iter().find(|relic| relic.id == id)
    }

    /// One that is no longer shipped becomes a filler, so that a saved core keeps its packing.
    pub fn or_filler(id: &str) -> &'static Relic {
        let filler = || RELICS.iter().rfind(|relic| relic.rarity.is_none());
        Relic::find(id).or_else(filler).expect("a test finds a filler in the table")
    }

    fn read([name, colour, rarity, family, shape, rules]: [&'static str; 6]) -> Option<Relic> {
        let rarity = ["common", "fine", "superb", "filler"].iter().position(|&word| word == rarity)?;
        Some(Relic {
            id: table::id_of(name),
            name,
            colour: table::colour(colour)?,
            rarity: Rarity::ALL.get(rarity).copied(),
            family: if family == "-" { None } else { Some(Tool::from_keyword(family)?) },
            shape: Shape::from_picture(shape)?,
            rules: table::list(rules, ';', Rule::read)?,
        })
    }

    pub fn reaches_neighbours(&self) -> bool {
        self.rules.iter().any(|rule| rule.effect == Effect::Boost || rule.when == When::Echo)
    }
}

impl Rule {
    /// Such as `red damage 2 touching-red`.
    fn read(text: &str) -> Option<Rule> {
        let mut words = text.split(' ');
        Some(Rule {
            when: When::read(words.next()?)?,
            effect: Effect::read(words.next()?)?,
            amount: words.next().map_or(Some(1), |amount| amount.parse().ok())?,
            site: words.next().map_or(Some(Site::Anywhere), Site::read)?,
        })
    }
}

impl When {
    fn read(word: &str) -> Option<When> {
        Some(match word {
            "always" => When::Always,
            "start" => When::Start,
            "swap" => When::Swap,
            "four" => When::Four,
            "blast" => When::Blast,
            "arrow" => When::Arrow,
            "bomb" => When::Bomb,
            "cascade" => When::Cascade,
            "tool" => When::Tool,
            "block" => When::Block,
            "victory" => When::Victory,
            "echo" => When::Echo,
            colour => When::Gem(table::colour(colour)?),
        })
    }
}

impl Effect {
    fn read(word: &str) -> Option<Effect> {
        Some(match word {
            "damage" => Effect::Damage,
            "shield" => Effect::Shield,
            "charge" => Effect::Charge,
            "heal" => Effect::Heal,
            "hurt" => Effect::Hurt,
            "delay" => Effect::Delay,
            "multiply" => Effect::Multiply,
            "heat" => Effect::Heat,
            "bash" => Effect::Bash,
            "discharge" => Effect::Discharge,
            "keep" => Effect::Keep,
            "thrift" => Effect::Thrift,
            "frailty" => Effect::Frailty,
            "boost" => Effect::Boost,
            "picks" => Effect::Picks,
            "retries" => Effect::Retries,
            "explode" => Effect::Explode,
            "widen" => Effect::Widen,
            "cross" => Effect::Cross,
            "diagonals" => Effect::Diagonals,
            "bomb" => Effect::Change(BoardChange::Bomb),
            "arrow" => Effect::Change(BoardChange::Arrow),
            "kindle" => Effect::Change(BoardChange::Kindle),
            "zap" => Effect::Change(BoardChange::Zap),
            "beam" => Effect::Change(BoardChange::Beam),
            "cleanse" => Effect::Change(BoardChange::Cleanse),
            _ => match word.split_once('-')? {
                ("favour", colour) => Effect::Favour(table::colour(colour)?),
                ("paint", colour) => Effect::Change(BoardChange::Paint(table::colour(colour)?)),
                _ => return None,
            },
        })
    }

    /// Whether a neighbour's boost raises it.
    pub fn can_be_boosted(self) -> bool {
        use Effect::*;
        matches!(self, Damage | Shield | Charge | Heal | Multiply | Heat | Bash | Discharge)
    }

    #[cfg(test)]
    pub fn changes_the_board(self) -> bool {
        use Effect::*;
        matches!(self, Explode | Widen | Cross | Diagonals | Favour(_) | Change(_))
    }
}

impl Site {
    fn read(word: &str) -> Option<Site> {
        Some(match word {
            "neighbours" => Site::Neighbours,
            "row-mates" => Site::RowMates,
            "rim" => Site::Rim,
            "inner" => Site::Inner,
            "top" => Site::Top,
            "bottom" => Site::Bottom,
            "gaps" => Site::Gaps,
            "full-rows" => Site::FullRows,
            _ => Site::Touching(table::colour(word.strip_prefix("touching-")?)?),
        })
    }
}
