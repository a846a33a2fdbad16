//! PlayOK's records, which have headers such as `[Black "Ann"]` and then numbered moves.

use super::{BadRecord, Record, by_either_rule, five_on, typed};
use crate::logic::tictactoe::Rules;
use crate::logic::tictactoe::notation::read_moves;

pub fn read(text: &str) -> Option<Result<Record, BadRecord>> {
    // A paste may have lost its line breaks, so the moves are simply what follows the last header.
    let (headers, moves) = text.rsplit_once("\"]")?;
    let has_header = |name: &str| headers.contains(&format!("[{name} \""));
    if !["GameType", "Black", "White"].into_iter().any(has_header) {
        return None;
    }
    Some(read_game(headers, moves))
}

fn read_game(headers: &str, moves: &str) -> Result<Record, BadRecord> {
    if moves.split_whitespace().any(is_a_chess_move) {
        return Err(BadRecord::OtherGame);
    }
    let game_type = headers.split_once("[GameType \"").and_then(|(_, rest)| rest.split('"').next());
    let rules = game_type.map_or(Ok(Rules::FIVE), rules_for)?;
    let moves = typed::moves_at_start(moves);
    by_either_rule(rules, |rules| read_moves(&moves, rules))
}

/// A type such as `61,15` gives the kind of game and the size of its board. Five in a row is a kind in the sixties.
fn rules_for(game_type: &str) -> Result<Rules, BadRecord> {
    let mut numbers = game_type.split(',').map(|number| number.trim().parse().ok());
    if !matches!(numbers.next().flatten(), Some(60..70)) {
        return Err(BadRecord::OtherGame);
    }
    numbers.next().flatten().map_or(Ok(Rules::FIVE), |size| five_on(size, size))
}

/// Chess records have the same headers, and their pawn moves look like ours. A move such as `Nf3` gives them away.
fn is_a_chess_move(word: &str) -> bool {
    matches!(
        word.as_bytes(),
        [b'K' | b'Q' | b'R' | b'B' | b'N', b'a'..=b'h' | b'x', ..] | [b'O', b'-', b'O', ..]
    )
}
