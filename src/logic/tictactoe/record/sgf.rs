//! The Smart Game Format, in which a game is a tree of nodes such as `;B[hh]`. Only the main line is read.

use super::{BadRecord, Record, by_either_rule, five_on, with_rules_named};
use crate::logic::grid::{Pos, pos};
use crate::logic::tictactoe::Rules;
use crate::logic::tictactoe::notation::play_moves;

/// The number that the format gives to five in a row, in its `GM` property.
const FIVE_IN_A_ROW: &str = "4";

/// One value, with the name of its property.
struct Property<'a> {
    name: &'a str,
    value: &'a str,
}

pub fn write(Record { rules, moves }: &Record) -> String {
    let name_of_rules = if rules.is_exact { "Standard" } else { "Freestyle" };
    let mut text = format!("(;FF[4]GM[{FIVE_IN_A_ROW}]SZ[{}]RU[{name_of_rules}]", rules.size);
    let letter = |index: i32| char::from(b'a' + index as u8);
    for (at, colour) in moves.iter().zip(["B", "W"].iter().cycle()) {
        text += &format!("\n;{colour}[{}{}]", letter(at.x), letter(at.y));
    }
    text + ")\n"
}

pub fn read(text: &str) -> Option<Result<Record, BadRecord>> {
    let starts_a_tree = |&start: &usize| {
        let node = text[start + 1..].trim_start().strip_prefix(';');
        node.is_some_and(|node| node.trim_start().starts_with(|letter: char| letter.is_ascii_uppercase()))
    };
    let start = text.match_indices('(').map(|(start, _)| start).find(starts_a_tree)?;
    Some(main_line(text, start).and_then(|properties| read_game(&properties)))
}

/// The main line always takes the first branch, so it ends at the first `)` that is not inside a value.
fn main_line(text: &str, start: usize) -> Result<Vec<Property<'_>>, BadRecord> {
    let damage_at = |rest: &str| BadRecord::Line(text[..text.len() - rest.len()].matches('\n').count() + 1);
    let mut properties = Vec::new();
    let mut name = "";
    let mut rest = &text[start..];
    loop {
        rest = rest.trim_start_matches(|letter: char| letter.is_whitespace() || "(;".contains(letter));
        if rest.starts_with(')') {
            return Ok(properties);
        }
        // A property may have several values, and only the first comes after a name.
        let after_name = rest.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
        if after_name.len() < rest.len() {
            name = &rest[..rest.len() - after_name.len()];
        }
        let (value, after_value) = split_value(after_name.trim_start()).ok_or_else(|| damage_at(rest))?;
        properties.push(Property { name, value: value.trim() });
        rest = after_value;
    }
}

/// Splits `[value]` from what follows it. Inside a value, a backslash escapes the next character.
fn split_value(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?;
    let mut letters = inside.char_indices();
    loop {
        match letters.next()? {
            (end, ']') => return Some((&inside[..end], &inside[end + 1..])),
            (_, '\\') => _ = letters.next(),
            _ => {}
        }
    }
}

fn read_game(properties: &[Property]) -> Result<Record, BadRecord> {
    let value_of =
        |name| properties.iter().find(|property| property.name == name).map(|property| property.value);
    // Without `GM` the format means Go, but programs for five in a row often leave it out too.
    let looks_like_go = value_of("KM").is_some() || value_of("SZ") == Some("19");
    if value_of("GM").map_or(looks_like_go, |game| game != FIVE_IN_A_ROW) {
        return Err(BadRecord::OtherGame);
    }
    let rules = value_of("SZ").map_or(Ok(Rules::FIVE), rules_for_size)?;
    let rules = with_rules_named(value_of("RU").unwrap_or_default(), rules)?;

    let moves: Vec<&Property> =
        properties.iter().filter(|property| matches!(property.name, "B" | "W")).collect();
    let alternate = moves.iter().zip(["B", "W"].iter().cycle()).all(|(step, &colour)| step.name == colour);
    let has_set_up_stones = ["AB", "AW", "AE"].into_iter().any(|name| value_of(name).is_some());
    if !alternate || has_set_up_stones {
        return Err(BadRecord::NotInTurn);
    }
    by_either_rule(rules, |rules| {
        play_moves(moves.iter().map(|step| (step.value, cell_of(step.value))), rules)
    })
}

/// A size is one number, or the width and the height as in `15:15`.
fn rules_for_size(size: &str) -> Result<Rules, BadRecord> {
    let (width, height) = size.split_once(':').unwrap_or((size, size));
    five_on(width.parse().unwrap_or(0), height.parse().unwrap_or(0))
}

/// A cell is a letter for its column and one for its row, from `aa` at the top left.
fn cell_of(value: &str) -> Option<Pos> {
    match *value.as_bytes() {
        [x @ b'a'..=b'z', y @ b'a'..=b'z'] => Some(pos((x - b'a').into(), (y - b'a').into())),
        _ => None,
    }
}
