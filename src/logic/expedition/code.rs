//! A run's code. It holds the whole set-up, so a friend who enters it meets the same maps and enemies.
//! docs/formats.md describes it.

use super::{Design, RANKS, Setup, UNLOCKS};
use crate::logic::gems::Tool;
use crate::logic::rng::named_seed;

const PREFIX: &str = "GX2";
/// The prefix of each version, and how many hexadecimal digits come before its checksum. Both versions start
/// with the seed, the rank and the core.
const VERSIONS: [(&str, usize); 2] = [(PREFIX, 12), ("GX1", 22)];
/// The digit that stands for no tool.
const NO_TOOL: usize = 0xF;
const CHECKSUM_DIGITS: usize = 4;
/// Only so many places in a text are tried, so that a long text full of near misses is still quick to refuse.
const MOST_TRIES: usize = 16;

/// The code was cut short or mistyped, or is from a later release.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BadCode;

fn checksum(digits: &str) -> String {
    format!("{:04X}", named_seed(0, digits) & 0xffff)
}

impl Setup {
    pub fn to_code(self) -> String {
        let tool = self.tool.map_or(NO_TOOL, |tool| tool as usize);
        let seed = format!("{:08X}", self.seed);
        let choices = format!("{:X}{:X}{:X}{tool:X}", self.rank, self.design, self.unlocks);
        let checksum = checksum(&format!("{seed}{choices}"));
        [PREFIX, &seed, &choices, &checksum].join("-")
    }

    /// Finds a code anywhere in `text`. Returns `None` if nothing there looks like one.
    pub fn from_code(text: &str) -> Option<Result<Setup, BadCode>> {
        let text = text.to_ascii_uppercase();
        let starts = text.match_indices("GX").map(|(start, _)| start).filter(|&start| {
            let follows_a_word = text[..start].ends_with(|letter: char| letter.is_ascii_alphanumeric());
            !follows_a_word && text[start + 2..].starts_with(|version: char| version.is_ascii_digit())
        });
        starts.take(MOST_TRIES).map(|start| read(&text[start..]).ok_or(BadCode)).reduce(Result::or)
    }
}

/// Reads the code at the start of `text`, which is in upper case.
fn read(text: &str) -> Option<Setup> {
    let (prefix, length) = VERSIONS.into_iter().find(|(prefix, _)| text.starts_with(prefix))?;
    let as_meant = |letter| match letter {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    let letters = text[prefix.len()..].chars().filter(char::is_ascii_alphanumeric);
    let digits: String = letters.take(length + CHECKSUM_DIGITS).map(as_meant).collect();
    let (digits, given_checksum) = digits.split_at_checked(length)?;
    if given_checksum != checksum(digits) {
        return None;
    }
    let digit = |index: usize| usize::from_str_radix(&digits[index..=index], 16).ok();
    Some(Setup {
        seed: u32::from_str_radix(&digits[..8], 16).ok()?,
        rank: Some(digit(8)? as u32).filter(|rank| (1..=RANKS).contains(rank))?,
        design: digit(9).filter(|&design| design < Design::all().len())?,
        // GX1 has another tool in this digit, and is played with every relic.
        unlocks: if prefix == PREFIX {
            Some(digit(10)? as u32).filter(|&unlocks| unlocks <= UNLOCKS)?
        } else {
            UNLOCKS
        },
        tool: match digit(11)? {
            NO_TOOL => None,
            tool => Some(*Tool::ALL.get(tool)?),
        },
    })
}
