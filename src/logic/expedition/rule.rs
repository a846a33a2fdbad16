//! The vocabulary in which relics are written. docs/expedition.md lists its words for relics.tsv.

use super::fight::FIRE_DAMAGE;
use super::{Law, table};
use crate::logic::gems::{Colour, Special};

/// One thing that a relic does, and when.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rule {
    pub trigger: Trigger,
    pub effect: Effect,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trigger {
    /// The effect is part of this relic's own strike.
    Strike,
    /// The effect is part of the strike of each striker that touches this relic on the core.
    Neighbour,
    /// The effect holds for the whole fight.
    Always,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    /// Breaks the covered gems.
    Break,
    /// Also breaks the gems around the strike that have the same colour as the gem under its pip.
    Pull,
    /// Gives the covered gems this relic's colour.
    Paint,
    /// Puts the covered gems in reverse reading order. For a symmetric shape, that is a half turn.
    Reverse,
    /// Turns a plain gem under the pip into this special gem, which is not broken.
    Leave(Special),
    /// Sets the covered cells on fire, before their gems are cleared and for the rest of the fight.
    Ignite,
    /// Digs this many extra layers.
    Dig(u32),
    /// Adds swaps to the enemy's countdown, once for each announcement.
    Delay(u32),
    Damage(u32, Per),
    Shield(u32, Per),
    Heal(u32, Per),
    /// Spends the shield, and deals this much for each point of it.
    Bash(u32),
    Multiply(u32, When),
    /// Charges each striker that touches this relic, except the one that is striking.
    Charge(u32),
    /// Costs health, which no shield can save. It never takes the last point.
    Hurt(u32),
    /// The striker needs this much less charge.
    Discount(u32),
    /// Gems of this relic's colour charge the striker too.
    Tint,
    /// This relic's cells become part of the striker's shape.
    Join,
    /// The strike also covers its own mirror image, left to right.
    Mirror,
    Law(Law),
}

/// The strikes that a multiplier applies to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum When {
    Always,
    /// The first strike of a fight.
    First,
    /// A strike that is made when the enemy will act after the next swap.
    Last,
}

/// What an amount is multiplied by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Per {
    /// The cells that the strike covers.
    Cell,
    /// The gems that it clears, before any cascade.
    Gem,
    /// The covered gems that have this colour.
    GemOf(Colour),
    /// The different colours among the covered gems.
    Colour,
    /// The covered cells on the board's edge.
    Rim,
    /// The covered cells of buried relics that have no rock left once it has dug.
    Bare,
    /// The layers of rock that it digs.
    Layer,
    /// The sides that a charm shares with the striker on the core. For a striker's own rule, there are none.
    Side,
    /// The covered cells that are on fire.
    Fire,
    /// The covered gems that are special.
    Special,
    /// The strikes of this fight, this one included.
    Strike,
    /// The other strikers that are fully charged.
    Ready,
    /// The ore that the player holds.
    Ore,
}

impl Rule {
    /// Reads a rule such as `strike damage 2 cell`.
    pub fn read(text: &str) -> Option<Rule> {
        let words: Vec<&str> = text.split(' ').collect();
        let (trigger, effect) = match words[..] {
            ["strike", ref effect @ ..] => (Trigger::Strike, Effect::read(effect)?),
            ["neighbour", ref effect @ ..] => (Trigger::Neighbour, Effect::read(effect)?),
            ["always", rule] => (Trigger::Always, Effect::Law(Law::read(rule)?)),
            _ => return None,
        };
        Some(Rule { trigger, effect })
    }
}

impl Effect {
    fn read(words: &[&str]) -> Option<Effect> {
        let amount = words.get(1).and_then(|amount| amount.parse().ok());
        Some(match words {
            ["break"] => Effect::Break,
            ["pull"] => Effect::Pull,
            ["paint"] => Effect::Paint,
            ["reverse"] => Effect::Reverse,
            ["bomb"] => Effect::Leave(Special::Bomb),
            ["arrow"] => Effect::Leave(Special::Row),
            ["mirror"] => Effect::Mirror,
            ["ignite"] => Effect::Ignite,
            ["tint"] => Effect::Tint,
            ["join"] => Effect::Join,
            ["dig", _] => Effect::Dig(amount?),
            ["delay", _] => Effect::Delay(amount?),
            ["bash", _] => Effect::Bash(amount?),
            ["multiply", _] => Effect::Multiply(amount?, When::Always),
            ["multiply", _, "first"] => Effect::Multiply(amount?, When::First),
            ["multiply", _, "last"] => Effect::Multiply(amount?, When::Last),
            ["heal", _, per] => Effect::Heal(amount?, Per::read(per)?),
            ["charge", _] => Effect::Charge(amount?),
            ["hurt", _] => Effect::Hurt(amount?),
            ["discount", _] => Effect::Discount(amount?),
            ["damage", _, per] => Effect::Damage(amount?, Per::read(per)?),
            ["shield", _, per] => Effect::Shield(amount?, Per::read(per)?),
            _ => return None,
        })
    }

    /// The number that a relic's sentence gives for this effect, if it has one.
    pub fn amount(self) -> Option<u32> {
        match self {
            Effect::Ignite => Some(FIRE_DAMAGE),
            Effect::Law(law) if law.amount() > 0 => Some(law.amount()),
            Effect::Dig(amount)
            | Effect::Delay(amount)
            | Effect::Damage(amount, _)
            | Effect::Shield(amount, _)
            | Effect::Bash(amount)
            | Effect::Heal(amount, _)
            | Effect::Multiply(amount, _)
            | Effect::Charge(amount)
            | Effect::Hurt(amount)
            | Effect::Discount(amount) => Some(amount),
            _ => None,
        }
    }
}

impl Per {
    fn read(word: &str) -> Option<Per> {
        Some(match word {
            "cell" => Per::Cell,
            "gem" => Per::Gem,
            "colour" => Per::Colour,
            "rim" => Per::Rim,
            "bare" => Per::Bare,
            "layer" => Per::Layer,
            "side" => Per::Side,
            "fire" => Per::Fire,
            "special" => Per::Special,
            "strike" => Per::Strike,
            "ready" => Per::Ready,
            "ore" => Per::Ore,
            colour => Per::GemOf(table::colour(colour)?),
        })
    }
}
