//! The `.psq` files of the Piskvork manager: a header, a line `x,y,milliseconds` for each move, and then notes.

use super::{BadRecord, Record, by_either_rule, five_on, with_rules_named};
use crate::logic::grid::{Pos, pos};
use crate::logic::tictactoe::notation::play_moves;

const HEADER: &str = "Piskvorky";
/// The board's size, the players' levels, and who began.
const HEADER_FIELDS: usize = 3;

/// The header says that two people played, and that the first began. The format has no place for the rules, so
/// the rule of exactly five goes in a note after the moves.
pub fn write(Record { rules, moves }: &Record) -> String {
    let mut text = format!("{HEADER} {0}x{0}, 0:0, 0\r\n", rules.size);
    for at in moves {
        text += &format!("{},{},0\r\n", at.x + 1, at.y + 1);
    }
    text + if rules.is_exact { "-1\r\n0,Standard\r\n" } else { "-1\r\n" }
}

pub fn read(text: &str) -> Option<Result<Record, BadRecord>> {
    let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let (number, size) = lines.find_map(|(number, line)| Some((number, line.split_once(HEADER)?.1)))?;
    let (width, rest) = size.split_once('x')?;
    let width = width.trim().parse().ok()?;
    // More fields than a header has are moves, in a paste that has lost its line breaks.
    let is_only_a_header = rest.split(',').count() <= HEADER_FIELDS;
    Some(match rest.split(',').next()?.trim().parse() {
        Ok(height) if is_only_a_header => read_body(width, height, &lines.collect::<Vec<_>>()),
        _ => Err(BadRecord::Line(number)),
    })
}

/// Reads the lines after the header, each of which comes with its number.
fn read_body(width: u32, height: u32, lines: &[(usize, &str)]) -> Result<Record, BadRecord> {
    let mut rules = five_on(width, height)?;
    let move_count = lines.iter().take_while(|(_, line)| cell_of(line).is_some()).count();
    let (moves, notes) = lines.split_at(move_count);

    // A damaged move would end the list early, so nothing among the notes may look like a part of one.
    for &(_, note) in notes {
        let Some((first, rest)) = note.split_once(',') else { continue };
        let starts_with_letter = rest.starts_with(|first: char| first.is_ascii_alphabetic());
        let is_rule_name = rest.len() > 2 && !rest.contains(',') && starts_with_letter;
        if first.parse::<i32>().is_ok() && is_rule_name {
            rules = with_rules_named(rest, rules)?;
        } else if first.parse::<i32>().is_ok() || rest.starts_with(|letter: char| letter.is_ascii_digit()) {
            return Err(BadRecord::Line(notes[0].0));
        }
    }
    by_either_rule(rules, |rules| play_moves(moves.iter().map(|&(_, line)| (line, cell_of(line))), rules))
}

/// Piskvork counts from 1,1 at the top left. The time may be left out.
fn cell_of(line: &str) -> Option<Pos> {
    let numbers: Option<Vec<i32>> = line.split(',').map(|number| number.trim().parse().ok()).collect();
    match numbers?[..] {
        [x, y] | [x, y, _] => Some(pos(x.saturating_sub(1), y.saturating_sub(1))),
        _ => None,
    }
}
