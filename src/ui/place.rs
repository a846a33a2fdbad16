//! The forge and the caves below it. A place gives a screen its backdrop and its music.

use macroquad::color::Color;

use crate::logic::rng::named_seed;

/// What stands on a cave's floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Growth {
    Crystals,
    Mushrooms,
    Fronds,
    /// Boulders with glowing cracks.
    Coals,
    Pillars,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    /// The id of the chapter that is played here. The forge has no chapter, so it has an id of its own.
    id: &'static str,
    shadow: u32,
    rock: u32,
    light: u32,
    pub growth: Growth,
    /// The tonic of the place's music, as a degree of the C major scale. C is 0.
    pub home_note: i32,
    pub beats_a_minute: u32,
}

const fn place(
    id: &'static str,
    [shadow, rock, light]: [u32; 3],
    growth: Growth,
    home_note: i32,
    beats_a_minute: u32,
) -> Place {
    Place { id, shadow, rock, light, growth, home_note, beats_a_minute }
}

impl Place {
    pub const FORGE: Place = place("forge", [0x140b14, 0x8a3a24, 0xff9a3c], Growth::Coals, 1, 66);
    pub const MOSS: Place = place("first-fits", [0x07140f, 0x2b6a3d, 0xc2f26b], Growth::Fronds, 0, 62);
    pub const GROTTO: Place = place("walls", [0x06131c, 0x16606e, 0x5ff0e0], Growth::Crystals, 3, 58);
    pub const ICE: Place = place("bonds", [0x081226, 0x3a68a8, 0xbfe6ff], Growth::Crystals, 5, 54);
    pub const LAGOON: Place = place("pins", [0x041516, 0x137563, 0x8dffcf], Growth::Mushrooms, 4, 60);
    pub const GEODE: Place = place("colours", [0x0e0a22, 0x4a2f94, 0xc79bff], Growth::Crystals, 3, 72);
    pub const VAULT: Place = place("keys", [0x120e0a, 0x7a6224, 0xffe07a], Growth::Pillars, 1, 74);
    pub const MAGMA: Place = place("mastery", [0x16060a, 0x961f26, 0xff6a3c], Growth::Coals, 2, 80);

    pub const CAVES: [Place; 15] = [
        Place::MOSS,
        Place::GROTTO,
        Place::ICE,
        Place::LAGOON,
        place("coloured-sockets", [0x10081c, 0x63308a, 0xffb3f0], Growth::Fronds, 3, 64),
        place("spares", [0x170e0c, 0x8f5f2e, 0xffd08a], Growth::Pillars, 1, 60),
        place("pictures", [0x180a1a, 0x8c2f66, 0xffa3d1], Growth::Mushrooms, 0, 68),
        place("twelve-classics", [0x070818, 0x2c3190, 0x9aa8ff], Growth::Pillars, 2, 52),
        place("stats", [0x140c10, 0x7c452f, 0x6fe8c8], Growth::Coals, 5, 70),
        place("scoring", [0x0b130a, 0x4c6d24, 0xf0f58a], Growth::Mushrooms, 4, 72),
        Place::GEODE,
        place("tiles", [0x08141c, 0x2f6c8c, 0xa8f0ff], Growth::Pillars, 5, 66),
        place("crates", [0x130c0c, 0x6e4630, 0xffb866], Growth::Fronds, 4, 78),
        Place::VAULT,
        Place::MAGMA,
    ];

    /// The cave for a chapter. A chapter with no cave of its own borrows another chapter's.
    pub fn of_chapter(chapter: &str) -> Place {
        let own = Place::CAVES.into_iter().find(|place| place.id == chapter);
        own.unwrap_or_else(|| Place::cave(named_seed(0, chapter)))
    }

    /// The cave with this number. Numbers past the last cave wrap around.
    pub fn cave(number: u32) -> Place {
        Place::CAVES[number as usize % Place::CAVES.len()]
    }

    pub fn seed(self) -> u32 {
        named_seed(0, self.id)
    }

    pub fn shadow(self) -> Color {
        Color::from_hex(self.shadow)
    }

    pub fn rock(self) -> Color {
        Color::from_hex(self.rock)
    }

    pub fn light(self) -> Color {
        Color::from_hex(self.light)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::{chips::STAGES, gems::QUESTS};

    #[test]
    fn every_chapter_has_a_cave_of_its_own() {
        for stage in STAGES.iter().chain(QUESTS) {
            assert_eq!(Place::of_chapter(stage.chapter).id, stage.chapter);
        }
    }
}
