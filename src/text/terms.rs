//! The names of things in the games: cells, shapes, stats, clues, tools and opponents.

use super::{Text, Words};
use crate::logic::chips::Shape;
use crate::logic::chips::reason::{Step, Technique};
use crate::logic::chips::{Clue, ClueKind, Clues, Enamel, Stat, Stats, Tier};
use crate::logic::gems::{Cell, Rivet, Rivets, Special, Tool};
use crate::logic::grid::Pos;
use crate::logic::tictactoe::{Arena, Strength, Tally};
use crate::logic::workshop::Rarity;

impl Words {
    /// Describes a cell's position and content, for a screen reader.
    pub fn cell(self, cell: Pos, content: &str) -> String {
        self.format(Text::CellAt, &[&(cell.y + 1), &(cell.x + 1), &content])
    }

    /// Describes a shape for a screen reader, by listing the filled columns of each row.
    pub fn shape(self, shape: Shape) -> String {
        let mut rows = Vec::new();
        for (row, marks) in (1u32..).zip(shape.picture()) {
            let mut columns = Vec::new();
            for (column, mark) in (1u32..).zip(marks.chars()) {
                if mark != '.' {
                    columns.push(column.to_string());
                }
            }
            rows.push(self.format(Text::ShapeRow, &[&row, &columns.join(" ")]));
        }
        rows.join(" · ")
    }

    pub fn stat(self, stat: Stat) -> &'static str {
        self.get(match stat {
            Stat::Power => Text::Power,
            Stat::Stamina => Text::Stamina,
            Stat::Charge => Text::Charge,
            Stat::Luck => Text::Luck,
        })
    }

    /// Lists the stats above zero, strongest first, such as "Charge 14 · Luck 5".
    pub fn stats(self, stats: Stats) -> String {
        let carried = stats.ranked().into_iter().filter(|&stat| stats[stat] > 0);
        carried.map(|stat| format!("{} {}", self.stat(stat), stats[stat])).collect::<Vec<_>>().join(" · ")
    }

    pub fn rarity(self, rarity: Rarity) -> &'static str {
        self.get(match rarity {
            Rarity::Common => Text::Common,
            Rarity::Fine => Text::Fine,
            Rarity::Superb => Text::Superb,
        })
    }

    pub fn tier(self, tier: Tier) -> &'static str {
        self.get(match tier {
            Tier::Easy => Text::Easy,
            Tier::Medium => Text::Medium,
            Tier::Hard => Text::Hard,
            Tier::Expert => Text::Expert,
        })
    }

    pub fn technique(self, technique: Technique) -> &'static str {
        self.get(match technique {
            Technique::OnlyFit => Text::OnlyFit,
            Technique::OnlyPlace => Text::OnlyPlace,
            Technique::Pocket => Text::Pocket,
            Technique::Together => Text::Together,
            Technique::Reserved => Text::Reserved,
            Technique::Stranded => Text::Stranded,
            Technique::Crowded => Text::Crowded,
        })
    }

    /// Names the technique behind a hint's step. A step that is one of several right moves is a free choice.
    pub fn technique_of(self, step: &Step) -> &'static str {
        if step.viable_count > 1 { self.get(Text::FreeChoice) } else { self.technique(step.technique()) }
    }

    pub fn enamel(self, colour: Enamel) -> String {
        self.gem(Cell::plain(colour.0))
    }

    /// The rule that a kind of clue imposes.
    pub fn rule(self, kind: ClueKind) -> &'static str {
        self.get(match kind {
            ClueKind::Wall => Text::WallRule,
            ClueKind::Bond => Text::BondRule,
            ClueKind::Pin => Text::PinRule,
            ClueKind::Tint => Text::TintRule,
        })
    }

    pub fn clue_kind(self, kind: ClueKind) -> &'static str {
        self.get(match kind {
            ClueKind::Wall => Text::Wall,
            ClueKind::Bond => Text::Bond,
            ClueKind::Pin => Text::Pin,
            ClueKind::Tint => Text::Tint,
        })
    }

    /// The clues on a socket, such as "Wall above, Pin".
    pub fn clues_on(self, socket: Pos, clues: &Clues) -> Vec<String> {
        clues.on(socket).map(|clue| self.clue_on(socket, clue)).collect()
    }

    fn clue_on(self, socket: Pos, clue: Clue) -> String {
        let name = self.clue_kind(clue.kind());
        if let Clue::Tint(_, colour) = clue {
            return self.format(Text::NamedValue, &[&name, &self.enamel(colour)]);
        }
        let sides = [Text::Above, Text::ToTheLeft, Text::ToTheRight, Text::Below];
        for (neighbour, side) in socket.neighbours().into_iter().zip(sides) {
            if clue.sockets().contains(&neighbour) {
                return self.format(side, &[&name]);
            }
        }
        name.into()
    }

    /// Minutes and seconds, such as "2:41".
    pub fn duration(self, milliseconds: u32) -> String {
        format!("{}:{:02}", milliseconds / 60_000, milliseconds / 1000 % 60)
    }

    pub fn tool(self, tool: Tool) -> &'static str {
        self.get(match tool {
            Tool::Hammer => Text::Hammer,
            Tool::Tongs => Text::Tongs,
            Tool::Bellows => Text::Bellows,
            Tool::Drill => Text::Drill,
            Tool::Chisel => Text::Chisel,
            Tool::Keg => Text::Keg,
            Tool::Magnet => Text::Magnet,
            Tool::Hourglass => Text::Hourglass,
        })
    }

    /// What a tool does, with the reach that its rivets give it.
    pub fn tool_use(self, tool: Tool, rivets: Rivets) -> String {
        use Text::*;
        let (plain, wide) = match tool {
            Tool::Hammer => (HammerUse, HammerWide),
            Tool::Tongs => (TongsUse, TongsWide),
            Tool::Bellows => (BellowsUse, BellowsWide),
            Tool::Drill => (DrillUse, DrillWide),
            Tool::Chisel => (ChiselUse, ChiselWide),
            Tool::Keg => (KegUse, KegWide),
            Tool::Magnet => (MagnetUse, MagnetWide),
            Tool::Hourglass => (HourglassUse, HourglassWide),
        };
        if rivets.has(Rivet::Wide) { self.format(wide, &[&Tool::GUST]) } else { self.get(plain).into() }
    }

    /// What a rivet does to `tool`, in a few words.
    pub fn rivet(self, tool: Tool, rivet: Rivet) -> String {
        match rivet {
            Rivet::Wide => self.tool_use(tool, Rivets::of([rivet])),
            Rivet::ExtraMove => self.get(Text::RivetExtraMove).into(),
            Rivet::Thrifty => self.get(Text::RivetThrifty).into(),
            Rivet::Arrow => self.get(Text::RivetArrow).into(),
        }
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

    /// The name of a computer opponent. The hard opponent on 3x3 cannot be beaten, so it is called Perfect.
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
