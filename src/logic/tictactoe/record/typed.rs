//! Finds the moves among the other words of a message.
//!
//! A word that may be a mistyped or stray move is never dropped. It is kept in the list of moves, so that
//! reading that list fails and names it.

use super::{BadRecord, Record};
use crate::logic::tictactoe::Rules;
use crate::logic::tictactoe::notation::{is_a_move, read_moves, split_after_digits};

/// Without a link or a tag, text is a game only if it has this many moves together, or starts with a move.
const FEWEST_IN_A_MESSAGE: usize = 2;
/// Such text may have one bad word among its moves, and one more for every this many words.
const WORDS_PER_TYPO: usize = 5;
/// Far more words than any game has moves. The rest of a text is not searched, so a huge one is quick to read.
const MOST_WORDS: usize = 5000;
/// A longer word is not taken for the start of a link, for the same reason.
const LONGEST_ADDRESS: usize = 500;

#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    /// Whether it follows the word before with nothing between them, as the `i9` of `h8i9` does.
    is_attached: bool,
}

impl Word<'_> {
    fn is_move(self) -> bool {
        is_a_move(self.text)
    }
}

/// Reads moves that have no link or tag before them. They may stand anywhere in `text`.
pub fn read(text: &str, rules: Rules) -> Option<Result<Record, BadRecord>> {
    let text = unwrapped(text);
    let words = words_of(&text);
    let starts_a_game = |&start: &usize| {
        let is_a_list = words[start..]
            .first_chunk::<FEWEST_IN_A_MESSAGE>()
            .is_some_and(|list| list.iter().all(|word| word.is_move()));
        words[start].is_move() && !words[start].is_attached && (is_a_list || start == 0)
    };
    let start = (0..words.len()).find(starts_a_game)?;
    let mut game = game_in(&words[start..]);
    // A piece of a share code has some words that look like moves, among many that do not.
    let typos = game.iter().filter(|word| !is_a_move(word)).count();
    if typos > 1 + game.len() / WORDS_PER_TYPO {
        return None;
    }
    // One word between an earlier move and the list is a mistyped move, and not the end of a greeting.
    if let [.., before, typo] = words[..start]
        && before.is_move()
    {
        game = vec![before.text, typo.text];
    }
    Some(read_moves(&game.join(" "), rules).map(|moves| Record { rules, moves }).map_err(BadRecord::Move))
}

/// The moves with which `text` starts, separated by spaces. There may be none.
pub fn moves_at_start(text: &str) -> String {
    game_in(&words_of(text)).join(" ")
}

/// The words that belong to the game at the start of `words`, without the remarks that follow it.
fn game_in<'a>(words: &[Word<'a>]) -> Vec<&'a str> {
    let move_count = words.iter().take_while(|word| word.is_move()).count();
    let (moves, remarks) = words.split_at(move_count);
    let is_in_game = |word: &Word| moves.iter().any(|step| step.text.eq_ignore_ascii_case(word.text));
    // A remark may mention a move of the game. Any other move shows that the game goes on.
    let last_other_move = remarks.iter().rposition(|word| word.is_move() && !is_in_game(word));
    let is_a_broken_move = |word: &Word| {
        let is_last_letter = word.text.len() == 1 && remarks.len() == 1;
        let has_digit = word.text.contains(|letter: char| letter.is_ascii_digit());
        word.is_attached || has_digit || is_last_letter
    };
    let doubtful_count = match last_other_move {
        Some(last) => last + 1,
        None => usize::from(remarks.first().is_some_and(is_a_broken_move)),
    };
    words[..move_count + doubtful_count].iter().map(|word| word.text).collect()
}

/// Splits text into words, and leaves out what stands among moves and is not one: move numbers, results, times
/// of day, and choices of colour. Letters outside ASCII separate words, as in a link followed by Chinese.
fn words_of(text: &str) -> Vec<Word<'_>> {
    let is_separator = |letter: char| !letter.is_ascii_alphanumeric();
    let mut words = Vec::new();
    let mut separator_before = ' ';
    for part in text.split_inclusive(is_separator) {
        let letters = part.trim_end_matches(is_separator);
        let separator_after = part[letters.len()..].chars().next().unwrap_or(' ');
        let is_number = letters.bytes().all(|byte| byte.is_ascii_digit());
        let is_label =
            is_number && (".):-/、".contains(separator_after) || "#:-/".contains(separator_before));
        let is_choice = ["white", "black"].iter().any(|colour| letters.eq_ignore_ascii_case(colour));
        if !is_label && !is_choice {
            let pieces = split_after_digits(letters).enumerate();
            words.extend(pieces.map(|(index, text)| Word { text, is_attached: index > 0 }));
        }
        separator_before = separator_after;
    }
    words.truncate(MOST_WORDS);
    words
}

/// Joins the lines of `text` wherever a line break has split a link or a move.
pub fn unwrapped(text: &str) -> String {
    let mut joined = String::new();
    let mut last_word_start = 0;
    for line in text.lines() {
        // A quoted mail has `>` before each line.
        let line = line.trim_start_matches(['>', ' ']).trim_end();
        if !is_continued_by(&joined[last_word_start..], line) {
            joined.push('\n');
            last_word_start = joined.len();
        }
        if let Some(space) = line.rfind(' ') {
            last_word_start = joined.len() + space + 1;
        }
        joined.push_str(line);
    }
    joined
}

/// Whether `line` starts with the rest of `word`.
fn is_continued_by(word: &str, line: &str) -> bool {
    let after_digits = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let is_label = after_digits.starts_with([')', ':', '-', '/'])
        || (after_digits.starts_with('.') && !line.starts_with('0'));
    let starts_with_row = after_digits.len() < line.len() && !is_label;
    match word.as_bytes() {
        // No row has more than two digits, so only rows 10 to 20 can be split.
        [.., letter, b'1' | b'2'] => letter.is_ascii_alphabetic() && starts_with_row,
        [.., b'0'..=b'9'] => false,
        [letter] | [.., b'0'..=b'9' | b'=' | b'+' | b'/', letter]
            if letter.is_ascii_alphabetic() && starts_with_row =>
        {
            true
        }
        _ => word.len() < LONGEST_ADDRESS && word.contains("://"),
    }
}
