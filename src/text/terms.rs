//! The words for the games' own things.

use super::{Text, Words};
use crate::logic::chips::{Stat, Stats, Tier};
use crate::logic::gems::{Cell, Special, Tool};
use crate::logic::grid::Pos;
use crate::logic::tictactoe::{Arena, Strength, Tally};
use crate::logic::workshop::Rarity;

impl Words {
    /// A place on a board and what is there, for a screen reader.
    pub fn cell(self, cell: Pos, content: &str) -> String {
        self.format(Text::CellAt, &[&(cell.y + 1), &(cell.x + 1), &content])
    }

    pub fn stat(self, stat: Stat) -> &'static str {
        self.get([Text::Power, Text::Stamina, Text::Charge, Text::Luck][stat as usize])
    }

    /// Such as "Charge 14 · Luck 5", the strongest first.
    pub fn stats(self, stats: Stats) -> String {
        let carried = stats.ranked().into_iter().filter(|&stat| stats[stat] > 0);
        carried.map(|stat| format!("{} {}", self.stat(stat), stats[stat])).collect::<Vec<_>>().join(" · ")
    }

    pub fn rarity(self, rarity: Rarity) -> &'static str {
        self.get([Text::Common, Text::Fine, Text::Superb][rarity as usize])
    }

    pub fn tier(self, tier: Tier) -> &'static str {
        self.get([Text::Easy, Text::Medium, Text::Hard, Text::Expert][tier as usize])
    }

    pub fn tool(self, tool: Tool) -> &'static str {
        use Text::*;
        self.get([Hammer, Tongs, Bellows, Drill, Chisel, Keg, Magnet, Hourglass][tool as usize])
    }

    pub fn tool_use(self, tool: Tool) -> &'static str {
        use Text::*;
        self.get(
            [HammerUse, TongsUse, BellowsUse, DrillUse, ChiselUse, KegUse, MagnetUse, HourglassUse]
                [tool as usize],
        )
    }

    pub fn gem(self, cell: Cell) -> String {
        use Text::*;
        let (colour, special) = match cell {
            Cell::Gem(colour, special) => {
                (self.get([Red, Orange, Yellow, Green, Blue, Purple, White][usize::from(colour.0)]), special)
            }
            Cell::Prism => (self.get(Prism), None),
            Cell::Key => (self.get(KeyItem), None),
            Cell::Crate(_) => (self.get(Crate), None),
            Cell::Hole | Cell::Empty => (self.get(CellFree), None),
        };
        match special {
            Some(Special::Row) => self.format(RowGem, &[&colour]),
            Some(Special::Column) => self.format(ColumnGem, &[&colour]),
            Some(Special::Bomb) => self.format(BombGem, &[&colour]),
            None => colour.into(),
        }
    }

    /// On 3x3, Hard cannot be beaten, and says so.
    pub fn strength(self, strength: Strength, arena: Arena) -> &'static str {
        let hard = if arena == Arena::Small { Text::Perfect } else { Text::Hard };
        self.get([Text::Easy, Text::Classic, hard][strength as usize])
    }

    pub fn tally(self, tally: Tally) -> String {
        self.format(Text::Tally, &[&tally.won, &tally.drawn, &tally.lost])
    }
}
