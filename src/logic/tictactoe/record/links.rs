//! Links that hold a game: our own, Gomocalc's and PlayOK's. Mail and chat programs wrap and encode them.

use super::{BadRecord, Record, by_either_rule, typed};
use crate::logic::tictactoe::notation::read_moves;
use crate::logic::tictactoe::{Arena, Rules};

/// What comes before the moves in our own links, and the board and the rule of exactly five that it stands for.
const TAGS: [(&str, Arena, bool); 4] = [
    ("exactly-five=", Arena::Large, true),
    ("five=", Arena::Large, false),
    ("four=", Arena::Medium, false),
    ("three=", Arena::Small, false),
];

fn tags() -> impl Iterator<Item = (&'static str, Rules)> {
    TAGS.into_iter().map(|(tag, arena, is_exact)| (tag, Rules { is_exact, ..arena.rules() }))
}

/// The tag for a game by these rules, if there is one.
pub fn tag_of(rules: Rules) -> Option<&'static str> {
    tags().find(|&(_, tagged)| tagged == rules).map(|(tag, _)| tag)
}

pub fn read(text: &str) -> Option<Result<Record, BadRecord>> {
    let text = typed::unwrapped(&percent_decoded(text)).to_ascii_lowercase();
    let after = |mark: &str| text.split_once(mark).map(|(_, rest)| rest);
    for (tag, rules) in tags() {
        if let Some(rest) = after(tag) {
            let moves = read_moves(&typed::moves_at_start(rest), rules);
            return Some(moves.map(|moves| Record { rules, moves }).map_err(BadRecord::Move));
        }
    }

    let rest = match (after("gomocalc.com/#/"), after("playok.com/p/?g=")) {
        (Some(rest), _) => rest,
        (None, Some(game)) => match game.strip_prefix("gm") {
            Some(rest) if rest.starts_with(['+', ' ']) => rest,
            Some(_) => return Some(Err(BadRecord::OnlyANumber)),
            None => return Some(Err(BadRecord::OtherGame)),
        },
        (None, None) => return None,
    };
    let moves = typed::moves_at_start(rest);
    Some(by_either_rule(Rules::FIVE, |rules| read_moves(&moves, rules)))
}

/// Turns each `%3D` and its like back into a character. Bytes outside ASCII, which no move has, become spaces.
fn percent_decoded(text: &str) -> String {
    let mut parts = text.split('%');
    let mut decoded = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let byte = part.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok());
        match byte {
            Some(byte) => {
                decoded.push(if byte.is_ascii() { byte.into() } else { ' ' });
                decoded.push_str(&part[2..]);
            }
            None => decoded.extend(["%", part]),
        }
    }
    decoded
}
