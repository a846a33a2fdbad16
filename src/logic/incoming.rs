//! Works out what a text from outside holds: a level file, a share code, a game, a run, a forge or a save.
//! The text may come from a file, a paste, a link or the command line.

use super::chips::{CodeError, Level};
use super::document::{self, Problem};
use super::expedition::{BadCode, Setup};
use super::forge::Forge;
use super::tictactoe::Transcript;
use super::tictactoe::record::BadRecord;

#[derive(Debug, PartialEq)]
pub enum Incoming {
    LevelFile(Result<Level, Problem>),
    /// A puzzle's share code, found anywhere in the text. Text that is nothing we know gives
    /// [`CodeError::NotACode`].
    Code(Result<Level, CodeError>),
    /// A game of tic-tac-toe, in any of the forms that people have.
    Game(Result<Transcript, BadRecord>),
    /// The code of an Expedition run.
    Run(Result<Setup, BadCode>),
    /// A link to a daily forge. It is `None` if its number is no forge's.
    Forge(Option<Forge>),
    /// A save or a piece of one, whether or not it can be loaded.
    Save,
}

impl Incoming {
    pub fn of(text: &str) -> Incoming {
        // A save is full of puzzle codes, so it is ruled out before any code is looked for.
        match document::parse(text) {
            Ok(root) if root.get("settings").is_some() => return Incoming::Save,
            Ok(root) if root.get("board").is_some() => return Incoming::LevelFile(Level::from_file(text)),
            _ if is_part_of_a_save(text) => return Incoming::Save,
            _ => {}
        }
        let code_error = match Level::from_code(text) {
            Ok(level) => return Incoming::Code(Ok(level)),
            Err(error) => error,
        };
        // A damaged level file is read as a level file, so that the error says where the damage is.
        let has_level_words = text.contains("board") && text.contains("fragments") && text.contains('[');
        let starts_like_json = text.trim_start().starts_with(['{', '[']);
        let holds_no_code = code_error == CodeError::NotACode;
        if has_level_words {
            Incoming::LevelFile(Level::from_file(text))
        } else if let Some(forge) = Forge::from_code(text) {
            Incoming::Forge(forge)
        } else if let Some(run) = Setup::from_code(text) {
            Incoming::Run(run)
        } else if holds_no_code && let Some(game) = Transcript::read(text) {
            Incoming::Game(game)
        } else if holds_no_code && starts_like_json {
            Incoming::LevelFile(Level::from_file(text))
        } else {
            Incoming::Code(Err(code_error))
        }
    }
}

/// Keys that a save has and a level file does not. Each puzzle code in a save stands right beside one of them.
const SAVE_KEYS: &[&str] = &[
    "settings",
    "behind",
    "level",
    "history",
    "steps",
    "own",
    "earlier_drafts",
    "gems",
    "scores",
    "tables",
    "tictactoe",
    "workshop",
    "benches",
    "ledger",
];

/// Whether `text` is a piece cut from a save, at either end or at both.
fn is_part_of_a_save(text: &str) -> bool {
    SAVE_KEYS.iter().any(|key| text.contains(&format!("\"{key}\":")))
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODE: &str = include_str!("../../tests/fixtures/code-v1.txt");
    const LEVEL: &str = include_str!("../../tests/fixtures/level-v1.json");
    const SAVE: &str = include_str!("../../tests/fixtures/save-v1.json");

    #[test]
    fn a_whole_code_is_found_in_any_message_and_a_cut_one_is_called_cut() {
        let messages = [
            r#"Try my puzzle "Cat": https://example.org/#CODE"#,
            "{Ann} CODE",
            r#"{"text": "CODE"}"#,
            "[12:01] Nothing fits this board, so many fragments! CODE",
            r#""CODE""#,
        ];
        for message in messages {
            assert_eq!(
                Incoming::of(&message.replace("CODE", CODE.trim())),
                Incoming::Code(Level::from_code(CODE))
            );
        }
        for message in ["{Ann} ", "Nothing fits here: "] {
            assert_eq!(
                Incoming::of(&format!("{message}{}", &CODE[..20])),
                Incoming::Code(Err(CodeError::Cut))
            );
        }
    }

    #[test]
    fn no_piece_of_a_save_opens_as_the_puzzle_inside_it() {
        for save in [SAVE, include_str!("../../tests/fixtures/save-v4-every-mode.json")] {
            for cut in (0..save.len()).step_by(61).filter(|&cut| save.is_char_boundary(cut)) {
                for piece in [&save[..cut], &save[cut..]] {
                    if piece.contains("GF") {
                        assert_eq!(Incoming::of(piece), Incoming::Save, "{piece:.80}");
                    }
                }
            }
        }
        let own_puzzles = format!(r#"[{{"id": 1, "level": "{}"}}]"#, CODE.trim());
        assert_eq!(Incoming::of(&own_puzzles), Incoming::Save);
    }

    #[test]
    fn plain_words_are_no_code() {
        for words in ["Nothing fits here, help", "a big flat board", "dog f1", "42", ""] {
            assert_eq!(Incoming::of(words), Incoming::Code(Err(CodeError::NotACode)), "{words}");
        }
    }

    #[test]
    fn a_damaged_file_is_still_known_for_what_it_is() {
        for save in [SAVE, &SAVE[..SAVE.len() / 2], &SAVE[300..]] {
            assert_eq!(Incoming::of(save), Incoming::Save);
        }
        assert!(matches!(
            Incoming::of(&LEVEL.replacen("\"name\": \"", &format!("\"name\": \"{}", CODE.trim()), 1)),
            Incoming::LevelFile(Ok(_))
        ));
        for level in [&LEVEL[..30], &LEVEL[1..], &format!("```json\n{LEVEL}```")] {
            assert!(matches!(Incoming::of(level), Incoming::LevelFile(Err(_))));
        }
    }
}
