//! The level file format, described in `docs/formats.md`.

mod clues;

use nanoserde::SerJson;

use super::{
    Cells, Enamel, Entry, Level, MAX_FRAGMENTS, MAX_NAME_CHARS, MAX_POINTS, MAX_SIDE, Shape, Stat, Stats,
    Turns,
};
use crate::logic::document::{self, Cause, Node, Problem};

const NEWEST_FORMAT: u32 = 2;

impl Level {
    pub fn from_file(text: &str) -> Result<Level, Problem> {
        let root = document::read_level(text, NEWEST_FORMAT)?;
        root.allow_keys(&["format", "name", "board", "turns", "caps", "fragments", "clues"])?;
        let turns = match root.get("turns") {
            Some(node) => Turns::ALL[node.keyword(Turns::KEYWORDS)?],
            None => Turns::default(),
        };
        let name = match root.get("name") {
            Some(node) => read_name(node)?,
            None => String::new(),
        };
        let board = read_board(root.require("board")?)?;
        Ok(Level {
            name,
            board,
            turns,
            caps: read_stats(root.get("caps"), Stats::NO_CAP)?,
            stock: read_stock(root.require("fragments")?)?,
            clues: root.optional("clues", |node| clues::read(node, board))?.unwrap_or_default(),
        })
    }

    /// The level as JSON, laid out for people to edit: one line for each row, fragment and clue.
    pub fn to_file(&self) -> String {
        let board = self.board.frame().picture(|cell| if self.board.contains(cell) { '#' } else { '.' });
        let fragments: Vec<String> = self.stock.iter().map(write_entry).collect();
        let mut fields = vec![
            format!(r#""format": {}"#, if self.has_clues_or_colours() { 2 } else { 1 }),
            format!(r#""name": {}"#, self.name.serialize_json()),
            format!("\"board\": [\n    \"{}\"\n  ]", board.join("\",\n    \"")),
            format!(r#""turns": "{}""#, Turns::KEYWORDS[self.turns as usize]),
        ];
        fields.extend(write_stats("caps", self.caps, Stats::NO_CAP));
        fields.push(format!("\"fragments\": [\n    {}\n  ]", fragments.join(",\n    ")));
        if !self.clues.is_empty() {
            let clues: Vec<String> = self.clues.all().iter().copied().map(clues::write).collect();
            fields.push(format!("\"clues\": [\n    {}\n  ]", clues.join(",\n    ")));
        }
        format!("{{\n  {}\n}}\n", fields.join(",\n  "))
    }
}

fn read_name(node: &Node) -> Result<String, Problem> {
    let name = node.text()?;
    if name.chars().count() > MAX_NAME_CHARS {
        return Err(node.problem(Cause::NameTooLong(MAX_NAME_CHARS)));
    }
    Ok(name.to_string())
}

fn read_board(node: &Node) -> Result<Cells, Problem> {
    let marks = node.picture("#.")?;
    if marks.is_empty() {
        Err(node.problem(Cause::EmptyBoard))
    } else if marks.iter().all(|&(cell, _)| Cells::FIELD.contains(cell)) {
        Ok(marks.into_iter().map(|(cell, _)| cell).collect())
    } else {
        Err(node.problem(Cause::BoardTooLarge(MAX_SIDE)))
    }
}

fn read_stock(list: &Node) -> Result<Vec<Entry>, Problem> {
    let mut total = 0;
    let mut stock = Vec::new();
    for node in list.as_list()? {
        node.allow_keys(&["shape", "count", "stats", "colour"])?;
        let count = node.number_at("count", 1..=MAX_FRAGMENTS)?.unwrap_or(1);
        total += count;
        if total > MAX_FRAGMENTS {
            return Err(node.problem(Cause::TooManyFragments(MAX_FRAGMENTS)));
        }
        stock.push(Entry {
            shape: read_shape(node.require("shape")?)?,
            count,
            stats: read_stats(node.get("stats"), 0)?,
            colour: node.optional("colour", read_colour)?,
        });
    }
    Ok(stock)
}

fn read_colour(node: &Node) -> Result<Enamel, Problem> {
    Ok(Enamel(node.keyword(Enamel::KEYWORDS)? as u8))
}

fn read_shape(node: &Node) -> Result<Shape, Problem> {
    let marks = node.picture("#@.")?;
    let mut origins = marks.iter().filter(|&&(_, mark)| mark == '@').map(|&(cell, _)| cell);
    let origin = origins.next();
    if origins.next().is_some() {
        return Err(node.problem(Cause::SecondOrigin));
    }
    let cells: Vec<_> = marks.iter().map(|&(cell, _)| cell).collect();
    Shape::new(&cells, origin).map_err(|cause| node.problem(cause))
}

/// Reads stats or caps. A stat that is not given has the value `missing`.
fn read_stats(node: Option<&Node>, missing: u32) -> Result<Stats, Problem> {
    let mut stats = Stats([missing; 4]);
    if let Some(node) = node {
        node.allow_keys(Stat::KEYWORDS)?;
        for (points, key) in stats.0.iter_mut().zip(Stat::KEYWORDS) {
            *points = node.number_at(key, 0..=MAX_POINTS)?.unwrap_or(missing);
        }
    }
    Ok(stats)
}

fn write_entry(entry: &Entry) -> String {
    let mut fields = vec![format!(r#""shape": ["{}"]"#, entry.shape.picture().join(r#"", ""#))];
    if entry.count != 1 {
        fields.push(format!(r#""count": {}"#, entry.count));
    }
    if let Some(colour) = entry.colour {
        fields.push(format!(r#""colour": "{}""#, colour.keyword()));
    }
    fields.extend(write_stats("stats", entry.stats, 0));
    format!("{{{}}}", fields.join(", "))
}

/// The field `key` with every stat that differs from `missing`, or `None` if none does.
fn write_stats(key: &str, stats: Stats, missing: u32) -> Option<String> {
    let given = Stat::KEYWORDS.iter().zip(stats.0).filter(|&(_, points)| points != missing);
    let fields: Vec<String> = given.map(|(stat, points)| format!(r#""{stat}": {points}"#)).collect();
    if fields.is_empty() {
        return None;
    }
    Some(format!(r#""{key}": {{{}}}"#, fields.join(", ")))
}
