//! A recursive-descent JSON parser that tracks the line and column, for errors. It allows a trailing comma.

use crate::logic::order::Order;
use std::ops::Range;

use super::{Cause, Member, Node, Place, Problem, Value, excerpt};

/// Far deeper than any of our formats, and far from overflowing the stack.
const MAX_DEPTH: usize = 16;
/// A UTF-16 code unit in this range is the first half of a character, and a second escape must follow.
const HIGH_SURROGATES: Range<u16> = 0xd800..0xdc00;

pub fn parse(text: &str) -> Result<Node, Problem> {
    // JSON never contains a NUL. UTF-16 without a byte order mark has one in every other byte.
    if text.contains('\0') {
        return Err(Cause::NotUnicode.into());
    }
    let mut parser = Parser { rest: text, place: Place { line: 1, column: 1 } };
    let root = parser.node(0)?;
    match parser.peek_token() {
        Ok(_) => Err(parser.problem(Cause::TextAfterEnd)),
        Err(_) => Ok(root),
    }
}

struct Parser<'a> {
    rest: &'a str,
    place: Place,
}

impl Parser<'_> {
    fn problem(&self, cause: Cause) -> Problem {
        Problem::at(self.place, cause)
    }

    fn peek(&self) -> Result<char, Problem> {
        self.rest.chars().next().ok_or_else(|| self.problem(Cause::EndsEarly))
    }

    fn take(&mut self) -> Result<char, Problem> {
        let taken = self.peek()?;
        self.rest = &self.rest[taken.len_utf8()..];
        self.place.column += 1;
        if taken == '\n' || (taken == '\r' && !self.rest.starts_with('\n')) {
            self.place = Place { line: self.place.line + 1, column: 1 };
        }
        Ok(taken)
    }

    /// Skips white space, and returns the next character without taking it.
    fn peek_token(&mut self) -> Result<char, Problem> {
        while self.peek()?.is_whitespace() {
            self.take()?;
        }
        self.peek()
    }

    /// Takes the first character of `allowed`. Any further characters are there only for the error message.
    fn expect(&mut self, allowed: &'static str) -> Result<(), Problem> {
        let found = self.peek_token()?;
        if !allowed.starts_with(found) {
            return Err(self.problem(Cause::Expected(allowed, found)));
        }
        self.take()?;
        Ok(())
    }

    fn node(&mut self, depth: usize) -> Result<Node, Problem> {
        let first = self.peek_token()?;
        let place = self.place;
        if depth > MAX_DEPTH {
            return Err(self.problem(Cause::TooDeep));
        }
        let value = match first {
            '"' => Value::Text(self.text()?),
            '[' => Value::List(self.sequence(']', ", ]", |parser| parser.node(depth + 1))?),
            '{' => {
                let members = self.sequence('}', ", }", |parser| parser.member(depth + 1))?;
                check_keys_differ(&members)?;
                Value::Object(members)
            }
            _ => self.word()?,
        };
        Ok(Node { place, value })
    }

    fn member(&mut self, depth: usize) -> Result<Member, Problem> {
        let place = self.place;
        let key = self.text()?;
        self.expect(":")?;
        Ok(Member { place, key, node: self.node(depth)? })
    }

    /// Reads the items of a list or an object, with both brackets. `after_item` lists what may follow an
    /// item, with the comma first.
    fn sequence<T>(
        &mut self,
        close: char,
        after_item: &'static str,
        mut item: impl FnMut(&mut Self) -> Result<T, Problem>,
    ) -> Result<Vec<T>, Problem> {
        self.take()?;
        let mut items = Vec::new();
        while self.peek_token()? != close {
            items.push(item(self)?);
            if self.peek_token()? != close {
                self.expect(after_item)?;
            }
        }
        self.take()?;
        Ok(items)
    }

    /// Reads `null`, `true`, `false` or a number.
    fn word(&mut self) -> Result<Value, Problem> {
        let is_end = |c: char| c.is_whitespace() || ",:]}".contains(c);
        let word = self.rest.split(is_end).next().unwrap_or_default();
        let value = match word {
            "null" => Value::Null,
            "true" => Value::Bool(true),
            "false" => Value::Bool(false),
            "" => return Err(self.problem(Cause::NotAValue(self.peek()?.to_string()))),
            _ => match number(word) {
                Some(number) => Value::Number(number),
                None => return Err(self.problem(Cause::NotAValue(excerpt(word)))),
            },
        };
        self.rest = &self.rest[word.len()..];
        self.place.column += word.len();
        Ok(value)
    }

    fn text(&mut self) -> Result<String, Problem> {
        let start = self.place;
        self.expect("\"")?;
        let mut text = String::new();
        loop {
            match self.take()? {
                '"' => return Ok(text),
                '\\' => text.push(self.escape()?),
                '\n' | '\r' => return Err(Problem::at(start, Cause::UnclosedText)),
                other => text.push(other),
            }
        }
    }

    fn escape(&mut self) -> Result<char, Problem> {
        let bad = self.problem(Cause::BadEscape);
        match self.take()? {
            plain @ ('"' | '\\' | '/') => Ok(plain),
            'b' => Ok('\x08'),
            'f' => Ok('\x0c'),
            'n' => Ok('\n'),
            'r' => Ok('\r'),
            't' => Ok('\t'),
            'u' => {
                let mut units = vec![self.code_unit()?];
                if HIGH_SURROGATES.contains(&units[0]) && self.take()? == '\\' && self.take()? == 'u' {
                    units.push(self.code_unit()?);
                }
                char::decode_utf16(units).next().and_then(Result::ok).ok_or(bad)
            }
            _ => Err(bad),
        }
    }

    /// Reads the four hexadecimal digits of a `\u` escape.
    fn code_unit(&mut self) -> Result<u16, Problem> {
        let mut unit = 0;
        for _ in 0..4 {
            let digit = self.take()?.to_digit(16).ok_or_else(|| self.problem(Cause::BadEscape))?;
            unit = unit * 16 + digit as u16;
        }
        Ok(unit)
    }
}

fn number(word: &str) -> Option<f64> {
    // Rust's parser would also accept "inf" and "NaN", so a digit has to come first.
    let unsigned = word.strip_prefix('-').unwrap_or(word);
    if !unsigned.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    word.parse().ok()
}

/// Fails at the second use of a key, in any letter case. Sorting brings equal keys together, and keeps their order.
fn check_keys_differ(members: &[Member]) -> Result<(), Problem> {
    let mut sorted: Vec<&Member> = members.iter().collect();
    sorted.order_by_key(|member| member.key.to_ascii_lowercase());
    match sorted.windows(2).find(|pair| pair[0].key.eq_ignore_ascii_case(&pair[1].key)) {
        Some([_, repeated]) => Err(Problem::at(repeated.place, Cause::RepeatedKey(excerpt(&repeated.key)))),
        _ => Ok(()),
    }
}
