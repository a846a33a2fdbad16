//! Decides what a text from outside is: a file, a paste, a link or an argument.

use super::chips::{CodeError, Level};
use super::document::{self, Problem};
use super::expedition::{BadCode, Setup};
use super::tictactoe::Transcript;
use super::tictactoe::notation::BadMove;

#[derive(Debug, PartialEq)]
pub enum Incoming {
    LevelFile(Result<Level, Problem>),
    /// Anywhere in the text. Plain words give [`CodeError::NotACode`].
    Code(Result<Level, CodeError>),
    /// A move string, or a link to a game of tic-tac-toe.
    Game(Result<Transcript, BadMove>),
    /// The code of an Expedition run.
    Run(Result<Setup, BadCode>),
    /// Meant as one, whether or not it can be loaded.
    Save,
}

impl Incoming {
    pub fn of(text: &str) -> Incoming {
        let has_key = |key: &str| text.contains(&format!("\"{key}\":"));
        // A save is full of codes, so it is ruled out first.
        match document::parse(text) {
            Ok(root) if root.get("settings").is_some() => return Incoming::Save,
            Ok(root) if root.get("board").is_some() => return Incoming::LevelFile(Level::from_file(text)),
            Err(_) if has_key("settings") && has_key("format") || has_key("steps") && has_key("current") => {
                return Incoming::Save;
            }
            _ => {}
        }
        let has_level_words = text.contains("board") && text.contains("fragments") && text.contains('[');
        match Level::from_code(text) {
            Ok(level) => Incoming::Code(Ok(level)),
            Err(error)
                if has_level_words
                    || error == CodeError::NotACode && text.trim_start().starts_with(['{', '[']) =>
            {
                Incoming::LevelFile(Level::from_file(text))
            }
            Err(error) => Setup::from_code(text)
                .map(Incoming::Run)
                .or_else(|| Transcript::read(text).map(Incoming::Game))
                .unwrap_or(Incoming::Code(Err(error))),
        }
    }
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
