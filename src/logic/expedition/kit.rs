//! What a packed core gives the player in a fight: strikers, the charms on each, and the laws that hold.

use super::fight::Cause;
use super::{Effect, Laid, Law, Mask, Trigger};
use crate::logic::gems::{Colour, Quirks};
use crate::logic::grid::Pos;
use crate::logic::order::Order;

/// A striker needs one charge for each of its cells, and this many more.
const BASE_COST: u32 = 2;
/// No discount brings a striker's cost below this.
const LEAST_COST: u32 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Kit {
    pub sockets: Mask,
    /// The relics on the core, with their pips in reading order. An index into these is called a slot.
    /// The order depends only on the layout, so the order of placing never changes a result.
    pub laid: Vec<Laid>,
    pub strikers: Vec<Striker>,
    laws: Vec<Law>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Striker {
    pub slot: usize,
    /// Its own cells as it is packed, as steps from its pip, nearest first. They must all lie on the board.
    pub shape: Vec<Pos>,
    /// The cells that charms join to it, as steps from its pip. These may hang over the board's edge.
    pub joined: Vec<Pos>,
    /// The charge that it needs for a strike.
    pub cost: u32,
    /// The colours of the gems that charge it.
    pub colours: Vec<Colour>,
    /// Its own effects, followed by those of the charms that touch it.
    pub links: Vec<Link>,
}

/// One effect of a strike, and the relic that it comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Link {
    pub slot: usize,
    pub effect: Effect,
    /// The sides that the relic shares with the striker on the core.
    pub sides: u32,
}

impl Kit {
    /// `laws` are those that hold whatever lies on the core.
    pub fn new(sockets: Mask, mut laid: Vec<Laid>, mut laws: Vec<Law>) -> Kit {
        laid.order_by_key(|laid| laid.pip);
        let mut strikers = Vec::new();
        for (slot, Laid { relic, .. }) in laid.iter().enumerate() {
            if relic.is_striker() {
                strikers.push(Striker::new(slot, &laid));
            }
            for rule in &relic.rules {
                if let Effect::Law(law) = rule.effect {
                    laws.push(law);
                }
            }
        }
        Kit { sockets, laid, strikers, laws }
    }

    pub fn has(&self, law: Law) -> bool {
        self.laws.contains(&law)
    }

    /// The law's amount if it holds, and otherwise 0.
    pub fn amount_of(&self, law: Law) -> u32 {
        if self.has(law) { law.amount() } else { 0 }
    }

    /// What to credit for the work of `law`, if it holds: the keystone that brings it, or else the law itself.
    pub fn cause_of(&self, law: Law) -> Option<Cause> {
        let brings_it = |laid: &Laid| laid.relic.rules.iter().any(|rule| rule.effect == Effect::Law(law));
        self.has(law).then(|| self.laid.iter().position(brings_it).map_or(Cause::Law, Cause::Relic))
    }

    pub fn empty_sockets(&self) -> Mask {
        self.laid.iter().fold(self.sockets, |empty, laid| empty & !laid.cells)
    }

    pub fn is_full(&self) -> bool {
        self.empty_sockets().is_empty()
    }

    /// How the striker with this index lies on the core.
    pub fn laid_striker(&self, striker: usize) -> Laid {
        self.laid[self.strikers[striker].slot]
    }

    pub fn slot_on(&self, cell: Pos) -> Option<usize> {
        self.laid.iter().position(|laid| laid.cells.contains(cell))
    }

    /// The indices of the strikers that touch the relic in `slot`.
    pub fn strikers_touching(&self, slot: usize) -> impl Iterator<Item = usize> {
        let around = self.laid[slot].cells.around();
        (0..self.strikers.len()).filter(move |&striker| self.laid_striker(striker).cells.meets(around))
    }

    /// The laws that the gem board itself has to know.
    pub fn quirks(&self) -> Quirks {
        Quirks {
            allows_diagonals: self.has(Law::Diagonals),
            squares_match: self.has(Law::Squares),
            fours_explode: self.has(Law::FoursExplode),
            has_crossed_arrows: self.has(Law::CrossedArrows),
        }
    }
}

impl Striker {
    fn new(slot: usize, laid: &[Laid]) -> Striker {
        let own = laid[slot];
        let mut shape: Vec<Pos> = own.cells.cells().map(|cell| cell - own.pip).collect();
        shape.order_by_key(|step| step.length_squared());
        let links = links_of(slot, laid);

        let mut cost = own.cells.count() + BASE_COST;
        let mut colours = vec![own.relic.colour];
        let mut joined = Vec::new();
        for link in &links {
            let source = laid[link.slot];
            match link.effect {
                Effect::Discount(amount) => cost = cost.saturating_sub(amount).max(LEAST_COST),
                Effect::Tint if !colours.contains(&source.relic.colour) => colours.push(source.relic.colour),
                Effect::Join => joined.extend(source.cells.cells().map(|cell| cell - own.pip)),
                _ => {}
            }
        }
        Striker { slot, shape, joined, cost, colours, links }
    }

    pub fn has(&self, effect: Effect) -> bool {
        self.links.iter().any(|link| link.effect == effect)
    }
}

/// The effects that make up the strike of the striker in `slot`.
fn links_of(slot: usize, laid: &[Laid]) -> Vec<Link> {
    let mut links = Vec::new();
    let mut add = |source: usize, trigger: Trigger, sides: u32| {
        for rule in laid[source].relic.rules.iter().filter(|rule| rule.trigger == trigger) {
            links.push(Link { slot: source, effect: rule.effect, sides });
        }
    };
    add(slot, Trigger::Strike, 0);
    for other in (0..laid.len()).filter(|&other| other != slot) {
        let sides = laid[other].cells.sides_against(laid[slot].cells);
        if sides > 0 {
            add(other, Trigger::Neighbour, sides);
        }
    }
    links
}
