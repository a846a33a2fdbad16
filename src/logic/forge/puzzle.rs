//! What each day's forge holds. It follows from the date alone, and must stay the same in every release.

use rand::seq::SliceRandom;

use crate::logic::day::Day;
use crate::logic::expedition::fight::Floor;
use crate::logic::expedition::{Bout, Core, Foe, Law, Relic};
use crate::logic::grid::Bounds;
use crate::logic::rng::{Rng, named_seed, seeded};

/// The day of forge 1, which is 31 December 2026.
const FIRST_DAY: Day = Day(20_818);

/// The special rules, which take turns.
const RULES: [Law; 11] = [
    Law::FullStart,
    Law::Diagonals,
    Law::SwapsIgnite,
    Law::Relay,
    Law::Squares,
    Law::StrikesCharge,
    Law::FoursExplode,
    Law::SpareGems,
    Law::BigSwaps,
    Law::CrossedArrows,
    Law::SecondStrike,
];

// These lists leave out the relics that need a shield, health, ore or a floor. They name the others one by one, so
// that a relic which is added to Expedition changes no day.
const STRIKERS: &str = "hammer tongs chisel keg magnet hourglass fang torch rod briar dynamo ratchet";
const CHARMS: &str = "whetstone flint oil sunstone haft tinder bell mirror pendulum horn quiver yoke";
const STRIKER_COUNT: usize = 3;
const CHARM_COUNT: usize = 2;

/// The forge of one day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Forge {
    day: Day,
}

impl Forge {
    /// The core is a rectangle, so that it can be written as rows of squares in a chat.
    pub const CORE: Bounds = Bounds::sized(4, 4);

    /// Returns `None` for a day before the first forge.
    pub fn on(day: Day) -> Option<Forge> {
        (day >= FIRST_DAY).then_some(Forge { day })
    }

    pub fn day(self) -> Day {
        self.day
    }

    pub fn number(self) -> u32 {
        FIRST_DAY.days_until(self.day) + 1
    }

    /// What names this forge in a link, such as `forge=12`.
    pub fn to_code(self) -> String {
        format!("forge={}", self.number())
    }

    /// Finds a code anywhere in `text`. The inner `None` means that its number is missing or names no forge.
    pub fn from_code(text: &str) -> Option<Option<Forge>> {
        let (_, rest) = text.split_once("forge=")?;
        let digits = rest.split(|letter: char| !letter.is_ascii_digit()).next();
        let number = digits.and_then(|digits| digits.parse().ok());
        let day = number.and_then(|number| (FIRST_DAY.0 - 1).checked_add(number));
        Some(day.map(Day).and_then(Forge::on))
    }

    /// Whether it can be played on the date `today`. A friend further east may be a day ahead.
    pub fn is_open(self, today: Day) -> bool {
        today.days_until(self.day) <= 1
    }

    pub fn rule(self) -> Law {
        RULES[(self.number() as usize - 1) % RULES.len()]
    }

    pub fn begin(self) -> Bout {
        let seed = named_seed(self.day.0, "forge");
        let rng = &mut seeded(named_seed(seed, "floor"), 0);
        let mut floor = Floor::default();
        bury(STRIKERS, STRIKER_COUNT, &mut floor, rng);
        bury(CHARMS, CHARM_COUNT, &mut floor, rng);
        let mut core = Core::new(Forge::CORE.cells().collect());
        core.laws.push(self.rule());
        let [_, rock_face, anvil] = Foe::dummies();
        Bout::new(seed, core, floor, rock_face, anvil)
    }
}

/// Buries `count` of the relics that `ids` names, under one layer of rock. No two relics of a day share a colour,
/// so coloured squares are enough to show a packed core.
fn bury(ids: &str, count: usize, floor: &mut Floor, rng: &mut Rng) {
    let mut pool: Vec<&Relic> = ids.split(' ').filter_map(Relic::find).collect();
    pool.shuffle(rng);
    let wanted = floor.buried.len() + count;
    for relic in pool {
        if floor.buried.len() < wanted
            && floor.buried.iter().all(|other| other.relic.colour != relic.colour)
            && let Some(buried) = floor.find_room(relic, &relic.shape, rng)
        {
            floor.bury(buried, 1);
        }
    }
}
