//! The kinds of relic, which are the rows of relics.tsv.

use std::sync::LazyLock;

use super::{Rule, Trigger, table};
use crate::logic::chips::Shape;
use crate::logic::gems::{Colour, Tool};
use crate::logic::tsv;

/// Neither digging nor a smith's cut leaves a relic with fewer cells than this.
const SMALLEST_RELIC: usize = 3;

static RELICS: LazyLock<Vec<Relic>> = LazyLock::new(|| {
    table::rows(include_str!(concat!(env!("OUT_DIR"), "/expedition/relics.tsv")), Relic::read)
});

/// The ids of retired relics, each with the id of the relic that takes its place.
const SUCCESSORS: &str = include_str!(concat!(env!("OUT_DIR"), "/expedition/successors.tsv"));

#[derive(Debug)]
pub struct Relic {
    pub id: &'static str,
    /// The English name, which is also the key for its translations.
    pub name: &'static str,
    pub colour: Colour,
    /// A rare relic is seldom buried, except under an elite.
    pub is_rare: bool,
    /// How many runs a player must have finished before it can be found.
    pub unlock: u32,
    /// The whole shape. A [`Piece`](super::Piece) may have only a part of it.
    pub shape: Shape,
    pub rules: Vec<Rule>,
    /// The English sentence that explains the rules, with a slot for each of their amounts.
    pub sentence: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// It is charged by gems, and then laid on the gem board.
    Striker,
    /// It changes the strikers that it touches on the core.
    Charm,
    /// It breaks a rule of the board. It can be kept only whole, because a smaller one would be simply better.
    Keystone,
}

impl PartialEq for Relic {
    fn eq(&self, other: &Relic) -> bool {
        self.id == other.id
    }
}

impl Relic {
    pub fn all() -> &'static [Relic] {
        &RELICS
    }

    /// Finds a relic by its id. The id of a retired relic gives its successor.
    pub fn find(id: &str) -> Option<&'static Relic> {
        let id = tsv::find(SUCCESSORS, id).map_or(id, |[_, successor]| successor);
        RELICS.iter().find(|relic| relic.id == id)
    }

    /// The striker that a Workshop tool becomes on an Expedition. The table starts with them, in order.
    pub fn of_tool(tool: Tool) -> &'static Relic {
        &RELICS[tool as usize]
    }

    /// A relic's kind follows from the trigger of its first rule.
    pub fn kind(&self) -> Kind {
        match self.rules[0].trigger {
            Trigger::Strike => Kind::Striker,
            Trigger::Neighbour => Kind::Charm,
            Trigger::Always => Kind::Keystone,
        }
    }

    pub fn is_striker(&self) -> bool {
        self.kind() == Kind::Striker
    }

    /// The fewest cells with which this relic can be kept.
    pub fn fewest_cells(&self) -> usize {
        if self.kind() == Kind::Keystone { self.shape.size() } else { SMALLEST_RELIC }
    }

    fn read([id, name, colour, rarity, unlock, shape, rules, sentence]: [&'static str; 8]) -> Option<Relic> {
        Some(Relic {
            id,
            name,
            colour: table::colour(colour)?,
            is_rare: match rarity {
                "common" => false,
                "rare" => true,
                _ => return None,
            },
            unlock: unlock.parse().ok()?,
            shape: Shape::from_picture(shape)?,
            rules: table::list(rules, ';', Rule::read).filter(|rules| !rules.is_empty())?,
            sentence,
        })
    }
}
