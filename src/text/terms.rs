//! The words for the games' own things.

use super::{Text, Words};
use crate::logic::chips::Shape;
use crate::logic::chips::reason::{Step, Technique};
use crate::logic::chips::{Clue, ClueKind, Clues, Enamel, Stat, Stats, Tier};
use crate::logic::gems::{Cell, Special, Tool};
use crate::logic::grid::Pos;
use crate::logic::tictactoe::{Arena, Strength, Tally};
use crate::logic::workshop::Rarity;

impl Words {
    /// A place on a board and what is there, for a screen reader.
    pub fn cell(self, cell: Pos, content: &str) -> String {
        self.format(Text::CellAt, &[&(cell.y + 1), &(cell.x + 1), &content])
    }

    /// For a screen reader: the columns that it fills in each of its rows.
    pub fn shape(self, shape: Shape) -> String {
        let row = |(number, marks): (u32, String)| {
            let columns = (1..).zip(marks.chars()).filter(|&(_, mark)| mark != '.');
            let columns: Vec<String> = columns.map(|(column, _): (u32, char)| column.to_string()).collect();
            self.format(Text::ShapeRow, &[&number, &columns.join(" ")])
        };
        (1..).zip(shape.picture()).map(row).collect::<Vec<_>>().join(" · ")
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

    pub fn technique(self, technique: Technique) -> &'static str {
        use Text::*;
        self.get([OnlyFit, OnlyPlace, Pocket, Together, Reserved, Stranded, Crowded][technique as usize])
    }

    pub fn technique_of(self, step: &Step) -> &'static str {
        if step.sound > 1 { self.get(Text::FreeChoice) } else { self.technique(step.technique()) }
    }

    pub fn enamel(self, colour: Enamel) -> String {
        self.gem(Cell::plain(colour.0))
    }

    /// What a clue asks.
    pub fn rule(self, kind: ClueKind) -> &'static str {
        self.get([Text::WallRule, Text::BondRule, Text::PinRule, Text::TintRule][kind as usize])
    }

    pub fn clue_kind(self, kind: ClueKind) -> &'static str {
        self.get([Text::Wall, Text::Bond, Text::Pin, Text::Tint][kind as usize])
    }

    /// The clues on a socket, such as "Wall above, Pin".
    pub fn clues_on(self, socket: Pos, clues: &Clues) -> Vec<String> {
        let describe = |clue: Clue| {
            let name = self.clue_kind(clue.kind());
            let side = socket.neighbours().iter().position(|next| clue.sockets().contains(next));
            match (clue, side) {
                (Clue::Tint(_, colour), _) => self.format(Text::NamedValue, &[&name, &self.enamel(colour)]),
                (_, Some(side)) => {
                    self.format([Text::Above, Text::ToTheLeft, Text::ToTheRight, Text::Below][side], &[&name])
                }
                (_, None) => name.into(),
            }
        };
        clues.on(socket).map(describe).collect()
    }

    /// Such as "2:41".
    pub fn duration(self, milliseconds: u32) -> String {
        format!("{}:{:02}", milliseconds / 60_000, milliseconds / 1000 % 60)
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
            Cell::Chained(colour) => return self.format(ChainedGem, &[&self.gem(Cell::Gem(colour, None))]),
            Cell::Fuse(colour, moves) => {
                return self.format(FusedGem, &[&self.gem(Cell::Gem(colour, None)), &moves]);
            }
            Cell::Slag => (self.get(Slag), None),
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
        use Text::*;
        self.get(match (strength, arena) {
            (Strength::Easy, _) => Easy,
            (Strength::Classic, _) => Classic,
            (Strength::Rung(_), Arena::Small) => Perfect,
            (Strength::Rung(_), Arena::Medium) => Hard,
            (Strength::Rung(rung), Arena::Large) => {
                [Rung1, Rung2, Rung3, Rung4, Rung5, Rung6, Rung7, Rung8][usize::from(rung) - 1]
            }
        })
    }

    /// How an opponent on 15x15 plays.
    pub fn style(self, strength: Strength) -> &'static str {
        use Text::*;
        self.get(match strength {
            Strength::Easy | Strength::Classic => StyleClassic,
            Strength::Rung(rung) => {
                [Style1, Style2, Style3, Style4, Style5, Style6, Style7, Style8][usize::from(rung) - 1]
            }
        })
    }

    pub fn tally(self, tally: Tally) -> String {
        self.format(Text::Tally, &[&tally.won, &tally.drawn, &tally.lost])
    }
}
