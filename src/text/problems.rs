//! Error messages for level files, codes, move strings and saves.

use super::{Text, Words};
use crate::logic::chips::CodeError;
use crate::logic::document::{Cause, Problem};
use crate::logic::tictactoe::notation::{BadMove, Fault};
use crate::logic::tictactoe::record::BadRecord;

/// Puts untrusted text between quotes. Control characters are escaped, so that a terminal cannot act on them.
pub fn quoted(text: impl ToString) -> String {
    let mut escaped = String::new();
    for character in text.to_string().chars() {
        if character.is_control() {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    format!("'{escaped}'")
}

impl Words {
    pub fn problem(self, problem: &Problem) -> String {
        let cause = self.cause(problem.cause());
        match problem.place() {
            Some(place) => self.format(Text::ProblemAt, &[&place.line, &place.column, &cause]),
            None => cause,
        }
    }

    fn cause(self, cause: &Cause) -> String {
        let plain = |text| self.get(text).to_string();
        match cause {
            Cause::FileTooLarge(limit) => self.format(Text::FileTooLarge, &[&(limit / (1024 * 1024))]),
            Cause::Unreadable => plain(Text::Unreadable),
            Cause::NotUnicode => plain(Text::NotUnicode),
            Cause::EndsEarly => plain(Text::EndsEarly),
            Cause::Expected(tokens, found) => {
                let either =
                    tokens.split(' ').map(quoted).reduce(|a, b| self.format(Text::Either, &[&a, &b]));
                self.format(Text::Expected, &[&either.unwrap_or_default(), &quoted(found)])
            }
            Cause::NotAValue(word) => self.format(Text::NotAValue, &[&quoted(word)]),
            Cause::UnclosedText => plain(Text::UnclosedQuote),
            Cause::BadEscape => plain(Text::BadEscape),
            Cause::TextAfterEnd => plain(Text::AfterEnd),
            Cause::TooDeep => plain(Text::TooDeep),
            Cause::RepeatedKey(key) => self.format(Text::RepeatedKey, &[&quoted(key)]),
            Cause::UnknownKey(key, known) => {
                self.format(Text::UnknownKey, &[&quoted(key), &known.join(", ")])
            }
            Cause::MissingKey(key) => self.format(Text::MissingKey, &[&quoted(key)]),
            Cause::NeedsObject => plain(Text::NeedsObject),
            Cause::NeedsList => plain(Text::NeedsList),
            Cause::NeedsText => plain(Text::NeedsQuotes),
            Cause::NeedsNumber(range) => {
                self.format(Text::NeedsNumber, &[range.start(), &self.number(*range.end())])
            }
            Cause::UnknownWord(word, known) => {
                self.format(Text::UnknownWord, &[&quoted(word), &known.join(", ")])
            }
            Cause::UnknownMark(mark, allowed) => {
                let allowed: Vec<String> = allowed.chars().map(quoted).collect();
                self.format(Text::UnknownMark, &[&quoted(mark), &allowed.join(" ")])
            }
            Cause::NewerFormat(format) => self.format(Text::NewerFormat, &[format]),
            Cause::NameTooLong(limit) => self.format(Text::NameTooLong, &[limit]),
            Cause::BoardTooLarge(limit) => self.format(Text::BoardTooLarge, &[limit]),
            Cause::EmptyBoard => plain(Text::EmptyBoard),
            Cause::EmptyShape => plain(Text::EmptyShape),
            Cause::ShapeTooLarge(limit) => self.format(Text::ShapeTooLarge, &[limit]),
            Cause::ShapeInPieces => plain(Text::ShapeInPieces),
            Cause::SecondOrigin => plain(Text::SecondOrigin),
            Cause::TooManyFragments(limit) => self.format(Text::TooManyFragments, &[&self.number(*limit)]),
            Cause::NeedsOneClue => plain(Text::NeedsOneClue),
            Cause::NeedsSockets(1, found) => self.format(Text::NeedsSocket, &[&quoted(found)]),
            Cause::NeedsSockets(_, found) => self.format(Text::NeedsTwoSockets, &[&quoted(found)]),
            Cause::NotASocket(x, y) => self.format(Text::ClueOffBoard, &[x, y]),
            Cause::NotNeighbours => plain(Text::NotNeighbours),
            Cause::NoGoal => plain(Text::NoGoal),
            Cause::NoDeal => plain(Text::NoDeal),
            Cause::NeedsTruth => plain(Text::NeedsTruth),
            Cause::RepeatedItem => plain(Text::RepeatedItem),
            Cause::BadLevelCode => plain(Text::BadLevelCode),
            Cause::BadPlacement => plain(Text::BadPlacement),
            Cause::BadHistory => plain(Text::BadHistory),
            Cause::BadGemBoard => plain(Text::BadGemBoard),
            Cause::BadFragment => plain(Text::BadFragment),
            Cause::FragmentUsedTwice => plain(Text::FragmentUsedTwice),
            Cause::BadMove => plain(Text::BadMove),
            Cause::NeedsItems(count) => self.format(Text::NeedsItems, &[count]),
            Cause::TooManyItems(count) => self.format(Text::TooManyItems, &[count]),
            Cause::UnknownId(id) => self.format(Text::UnknownId, &[&quoted(id)]),
            Cause::NotLowerCase(id) => self.format(Text::NotLowerCase, &[&quoted(id)]),
        }
    }

    pub fn bad_record(self, bad: &BadRecord) -> String {
        match bad {
            BadRecord::Move(bad) => self.bad_move(bad),
            BadRecord::Line(number) => self.format(Text::RecordDamaged, &[number]),
            BadRecord::OtherGame => self.get(Text::RecordOfOtherGame).into(),
            BadRecord::OtherRules => self.get(Text::RecordOfOtherRules).into(),
            BadRecord::NotInTurn => self.get(Text::RecordNotInTurn).into(),
            BadRecord::Size(width, height) => self.format(Text::RecordOfOtherSize, &[width, height]),
            BadRecord::OnlyANumber => self.get(Text::LinkWithoutMoves).into(),
        }
    }

    fn bad_move(self, bad: &BadMove) -> String {
        let text = match bad.fault {
            Fault::NotAMove => Text::MoveUnreadable,
            Fault::OffTheBoard => Text::MoveOffTheBoard,
            Fault::Taken => Text::MoveTaken,
            Fault::AfterTheEnd => Text::MoveAfterTheEnd,
        };
        self.format(text, &[&bad.number, &quoted(&bad.text)])
    }

    pub fn code_error(self, error: CodeError) -> &'static str {
        self.get(match error {
            CodeError::NotACode => Text::CodeMissing,
            CodeError::Newer => Text::CodeNewer,
            CodeError::Cut => Text::CodeCut,
            CodeError::Mistyped => Text::CodeMistyped,
            CodeError::Invalid => Text::CodeInvalid,
        })
    }
}
