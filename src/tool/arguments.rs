//! Parses the command line into words and options. Options may stand anywhere among the words.
//!
//! A command takes out the options that it knows, and then asks for the remaining words. An option that is
//! still there at that point is reported as unknown.

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::ops::RangeInclusive;

use lexopt::Arg;

use crate::text::quoted;

/// The options that take no value.
const FLAGS: [&str; 5] = ["help", "version", "workshop", "clues", "report"];

pub struct Arguments {
    words: VecDeque<OsString>,
    options: Vec<NamedOption>,
}

/// `--name`, or `--name value`.
struct NamedOption {
    name: String,
    value: Option<String>,
}

/// Whether `argument` starts with a dash but is no option. `-h` is the only short option, so a file's name
/// may start with a dash.
fn is_dashed_word(argument: &OsStr) -> bool {
    let text = argument.to_string_lossy();
    text.starts_with('-') && !text.starts_with("--") && text != "-h"
}

impl Arguments {
    pub fn from_env() -> Result<Arguments, String> {
        let mut arguments = Arguments { words: VecDeque::new(), options: Vec::new() };
        let mut parser = lexopt::Parser::from_env();
        loop {
            if let Some(word) = parser.try_raw_args().and_then(|mut raw| raw.next_if(is_dashed_word)) {
                arguments.words.push_back(word);
                continue;
            }
            match parser.next().map_err(|error| error.to_string())? {
                None => return Ok(arguments),
                Some(Arg::Value(word)) => arguments.words.push_back(word),
                Some(Arg::Short(_)) => arguments.add_option("help".to_string(), &mut parser)?,
                Some(Arg::Long(name)) => arguments.add_option(name.to_string(), &mut parser)?,
            }
        }
    }

    /// Records the option `name`, and takes its value from `parser`.
    fn add_option(&mut self, name: String, parser: &mut lexopt::Parser) -> Result<(), String> {
        if self.options.iter().any(|option| option.name == name) {
            return Err(format!("the option {} is given twice", quoted(format!("--{name}"))));
        }
        let is_flag = FLAGS.contains(&name.as_str());
        let value = if is_flag { parser.optional_value() } else { parser.value().ok() };
        let value = value.map(|value| value.to_string_lossy().into_owned());
        // A flag's value is ignored, so `--clues=no` would do the opposite of what it says.
        if is_flag && matches!(value.as_deref(), Some("no" | "false" | "off" | "0")) {
            return Err(format!("--{name} takes no value; to do without it, leave it out"));
        }
        self.options.push(NamedOption { name, value });
        Ok(())
    }

    fn take(&mut self, name: &str) -> Option<NamedOption> {
        let index = self.options.iter().position(|option| option.name == name)?;
        Some(self.options.remove(index))
    }

    pub fn flag(&mut self, name: &str) -> bool {
        self.take(name).is_some()
    }

    /// The value of the option `name`, parsed by `read`, or `None` if the option was not given. `wanted`
    /// describes a good value, for the error message.
    pub fn value<T>(
        &mut self,
        name: &str,
        wanted: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, String> {
        let Some(option) = self.take(name) else { return Ok(None) };
        let Some(text) = option.value else { return Err(format!("--{name} needs {wanted}")) };
        match read(&text) {
            Some(value) => Ok(Some(value)),
            None => Err(format!("--{name} needs {wanted}, not {}", quoted(&text))),
        }
    }

    pub fn number(&mut self, name: &str, range: RangeInclusive<u32>) -> Result<Option<u32>, String> {
        let wanted = format!("a whole number from {} to {}", range.start(), range.end());
        self.value(name, &wanted, |text| text.parse().ok().filter(|number| range.contains(number)))
    }

    /// The value of `--seed`. Any 64-bit number is accepted, and folded into the 32 bits that the games use.
    pub fn seed(&mut self) -> Result<Option<u32>, String> {
        self.value("seed", "a whole number", |text| {
            let seed: u64 = text.parse().ok()?;
            Some((seed ^ (seed >> 32)) as u32)
        })
    }

    /// The index in `words` of the option's value, in any letter case.
    pub fn keyword(&mut self, name: &str, words: &[&str]) -> Result<Option<usize>, String> {
        let wanted = format!("one of {}", words.join(", "));
        self.value(name, &wanted, |text| words.iter().position(|word| word.eq_ignore_ascii_case(text)))
    }

    /// Like [`Arguments::keyword`], but gives the value that `choices` pairs with the word.
    pub fn choice<T: Copy>(&mut self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>, String> {
        let words: Vec<&str> = choices.iter().map(|&(word, _)| word).collect();
        let Some(index) = self.keyword(name, &words)? else { return Ok(None) };
        let (_, value) = choices[index];
        Ok(Some(value))
    }

    /// Takes the next word. `wanted` describes it, for the error message.
    pub fn word(&mut self, wanted: &str) -> Result<String, String> {
        let word = self.words.pop_front().ok_or_else(|| format!("missing {wanted}; see --help"))?;
        Ok(word.to_string_lossy().into_owned())
    }

    /// The words that are left. Any option still here is one that the command does not take.
    pub fn rest(self) -> Result<Vec<OsString>, String> {
        match self.options.first() {
            Some(NamedOption { name, .. }) => {
                Err(format!("this command has no option {}; see --help", quoted(format!("--{name}"))))
            }
            None => Ok(self.words.into()),
        }
    }

    /// The words that are left, which must be exactly `N`. `wanted` describes them, for the error message.
    pub fn exactly<const N: usize>(self, wanted: &str) -> Result<[OsString; N], String> {
        let words = self.rest()?;
        if let Some(extra) = words.get(N) {
            return Err(format!("unexpected {}; see --help", quoted(extra.display())));
        }
        words.try_into().map_err(|_| format!("missing {wanted}; see --help"))
    }

    /// Checks that no word or option is left.
    pub fn expect_end(self) -> Result<(), String> {
        self.exactly::<0>("")?;
        Ok(())
    }
}
