//! A run's code. It holds the whole setup, so a friend who enters it meets the same maps and enemies.
//! docs/formats.md describes it.

use super::{Design, MAX_STAT, RANKS, Setup};
use crate::logic::chips::Stats;
use crate::logic::gems::Tool;
use crate::logic::rng::named_seed;

const PREFIX: &str = "GX1";
/// Hexadecimal: the seed, the terms, the stats, and a check on those.
const DIGITS: [usize; 4] = [8, 6, 8, 4];

/// It was cut short or mistyped, or is from a later release.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BadCode;

fn check_on(digits: &str) -> String {
    format!("{:04X}", named_seed(0, digits) & 0xffff)
}

impl Setup {
    pub fn to_code(self) -> String {
        let families = (0..8).fold(0, |bits, index| bits | u32::from(self.families[index]) << index);
        let [first, second] = self.tools.map(|tool| tool as u32);
        let seed = format!("{:08X}", self.seed);
        let terms = format!("{:X}{:X}{first:X}{second:X}{families:02X}", self.rank, self.design);
        let stats: String = self.stats.0.iter().map(|points| format!("{points:02X}")).collect();
        let check = check_on(&format!("{seed}{terms}{stats}"));
        [PREFIX, &seed, &terms, &stats, &check].join("-")
    }

    /// Finds a code anywhere in `text`. `None` if there is none.
    pub fn from_code(text: &str) -> Option<Result<Setup, BadCode>> {
        let text = text.to_ascii_uppercase();
        let starts = text.match_indices("GX").map(|(start, _)| start).filter(|&start| {
            let follows_a_word = text[..start].ends_with(|letter: char| letter.is_ascii_alphanumeric());
            !follows_a_word && text[start + 2..].starts_with(|version: char| version.is_ascii_digit())
        });
        let read = |start: usize| text[start..].strip_prefix(PREFIX).and_then(read_digits).ok_or(BadCode);
        starts.take(16).map(read).reduce(Result::or)
    }
}

fn read_digits(text: &str) -> Option<Setup> {
    let meant = |letter| match letter {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    let count: usize = DIGITS.iter().sum();
    let digits: String = text.chars().filter(char::is_ascii_alphanumeric).take(count).map(meant).collect();
    let (digits, check) = digits.split_at_checked(count - DIGITS[3])?;
    if check != check_on(digits) {
        return None;
    }
    let number = |start: usize, length: usize| u32::from_str_radix(&digits[start..start + length], 16).ok();
    let tool = |start| Tool::ALL.get(number(start, 1)? as usize).copied();
    let stat = |start| number(start, 2).filter(|&points| points <= MAX_STAT);
    let families = number(12, 2)?;
    Some(Setup {
        seed: number(0, 8)?,
        rank: number(8, 1).filter(|rank| (1..=RANKS).contains(rank))?,
        design: Some(number(9, 1)? as usize).filter(|&design| design < Design::all().len())?,
        tools: [tool(10)?, tool(11)?],
        families: std::array::from_fn(|index| families >> index & 1 == 1),
        stats: Stats([stat(14)?, stat(16)?, stat(18)?, stat(20)?]),
    })
}
