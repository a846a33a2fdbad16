//! The command line: words in order, and options anywhere among them.

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::ops::RangeInclusive;

use lexopt::Arg;

use crate::text::quoted;

const FLAGS: [&str; 4] = ["help", "version", "workshop", "clues"];

pub struct Arguments {
    words: VecDeque<OsString>,
    options: Vec<(String, Option<String>)>,
}

fn is_dashed_word(argument: &OsStr) -> bool {
    let text = argument.to_string_lossy();
    text.starts_with('-') && !text.starts_with("--") && text != "-h"
}

impl Arguments {
    pub fn from_env() -> Result<Arguments, String> {
        let mut arguments = Arguments { words: VecDeque::new(), options: Vec::new() };
        let mut parser = lexopt::Parser::from_env();
        loop {
            // A file's name may start with a dash, since -h is the only short option.
            if let Some(word) = parser.try_raw_args().and_then(|mut raw| raw.next_if(is_dashed_word)) {
                arguments.words.push_back(word);
                continue;
            }
            let name = match parser.next().map_err(|error| error.to_string())? {
                None => return Ok(arguments),
                Some(Arg::Value(word)) => {
                    arguments.words.push_back(word);
                    continue;
                }
                Some(Arg::Short(_)) => "help".to_string(),
                Some(Arg::Long(name)) => name.to_string(),
            };
            if arguments.options.iter().any(|(known, _)| *known == name) {
                return Err(format!("the option {} is given twice", quoted(format!("--{name}"))));
            }
            let value =
                if FLAGS.contains(&name.as_str()) { parser.optional_value() } else { parser.value().ok() };
            let value = value.map(|value| value.to_string_lossy().into_owned());
            let says_no = value.as_deref().is_some_and(|value| ["no", "false", "off", "0"].contains(&value));
            if FLAGS.contains(&name.as_str()) && says_no {
                return Err(format!("--{name} takes no value; to do without it, leave it out"));
            }
            arguments.options.push((name, value));
        }
    }

    fn take(&mut self, name: &str) -> Option<Option<String>> {
        let index = self.options.iter().position(|(known, _)| known == name)?;
        Some(self.options.remove(index).1)
    }

    pub fn flag(&mut self, name: &str) -> bool {
        self.take(name).is_some()
    }

    /// The value of an option, as `read` understands it. `wanted` describes it for the error.
    pub fn value<T>(
        &mut self,
        name: &str,
        wanted: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, String> {
        let understand = |value: Option<String>| {
            let value = value.ok_or_else(|| format!("--{name} needs {wanted}"))?;
            read(&value).ok_or_else(|| format!("--{name} needs {wanted}, not {}", quoted(&value)))
        };
        self.take(name).map(understand).transpose()
    }

    pub fn number(&mut self, name: &str, range: RangeInclusive<u32>) -> Result<Option<u32>, String> {
        let wanted = format!("a whole number from {} to {}", range.start(), range.end());
        self.value(name, &wanted, |text| text.parse().ok().filter(|number| range.contains(number)))
    }

    /// Any 64-bit number is taken, and folded to the games' 32-bit seeds.
    pub fn seed(&mut self) -> Result<Option<u32>, String> {
        self.value("seed", "a whole number", |text| {
            text.parse().ok().map(|seed: u64| (seed ^ seed >> 32) as u32)
        })
    }

    /// Which of `words` an option is.
    pub fn keyword(&mut self, name: &str, words: &[&str]) -> Result<Option<usize>, String> {
        let wanted = format!("one of {}", words.join(", "));
        self.value(name, &wanted, |text| words.iter().position(|word| word.eq_ignore_ascii_case(text)))
    }

    pub fn word(&mut self, wanted: &str) -> Result<String, String> {
        let word = self.words.pop_front().ok_or_else(|| format!("missing {wanted}; see --help"))?;
        Ok(word.to_string_lossy().into_owned())
    }

    /// The words that are left. Any option still here is one that the command does not take.
    pub fn rest(self) -> Result<Vec<OsString>, String> {
        match self.options.first() {
            Some((name, _)) => {
                Err(format!("this command has no option {}; see --help", quoted(format!("--{name}"))))
            }
            None => Ok(self.words.into()),
        }
    }

    /// Exactly `N` words.
    pub fn exactly<const N: usize>(self, wanted: &str) -> Result<[OsString; N], String> {
        self.rest()?.try_into().map_err(|words: Vec<OsString>| match words.get(N) {
            Some(extra) => format!("unexpected {}; see --help", quoted(extra.display())),
            None => format!("missing {wanted}; see --help"),
        })
    }
}
