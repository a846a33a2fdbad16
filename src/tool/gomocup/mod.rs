//! The Gomocup protocol, by which a tournament manager plays five in a row with a program. Both
//! `pbrain-gridforge` and `tictactoe engine` speak it.

mod swap2;
mod turn;

use std::io::{BufRead, stdin};

use super::tictactoe::MEMORY_BITS;
use super::{Arguments, CommandResult, Exit, cell_text, print_line};
use crate::logic::grid::{Bounds, Pos, pos};
use crate::logic::tictactoe::engine::Engine;
use crate::logic::tictactoe::engine::network::weights::Weights;
use crate::logic::tictactoe::{MAX_SIZE, Mark, Rules};
use crate::text::quoted;

const ABOUT: &str = concat!("name=\"Gridforge\", version=\"", env!("CARGO_PKG_VERSION"), "\"");
/// The time for a turn until the manager names a limit, in milliseconds.
const DEFAULT_TURN: i64 = 2000;
/// The size of one entry in each of the engine's two hash tables, added together.
const BYTES_PER_ENTRY: i64 = 20;
const MIN_MEMORY_BITS: u32 = 10;

// The protocol's numbers for the rules that are supported.
const FIVE_OR_MORE: i64 = 0;
const EXACTLY_FIVE: i64 = 1;

// The protocol's numbers for the owner of a stone, in the lines that follow BOARD.
const OWN_STONE: i32 = 1;
const OPPONENT_STONE: i32 = 2;

/// The line to send back, if the command has one. An error is sent as an `ERROR` line.
type Reply = Result<Option<String>, String>;

#[derive(Clone, Copy)]
struct Stone {
    at: Pos,
    is_own: bool,
}

/// A command that is followed by a line for each stone, and then by DONE.
#[derive(Clone, Copy)]
enum Listing {
    /// Sets up a position and asks for a move.
    Board,
    /// Yixin-Board's way to set up a position without asking for a move.
    QuietBoard,
    /// Gives the stones of a Swap2 opening so far, and asks for the next step.
    Swap2,
}

/// The state of the conversation with the manager. The protocol calls a playing program a brain. All times
/// are in milliseconds.
struct Brain {
    /// `None` before START.
    size: Option<i32>,
    /// The rule that the manager has asked for, which may be one that is not supported.
    rule: i64,
    stones: Vec<Stone>,
    /// The command that is waiting for DONE, and the lines received since.
    listing: Option<(Listing, Vec<String>)>,
    turn_limit: i64,
    match_limit: i64,
    time_left: i64,
    /// The base-2 logarithm of the number of entries in the engine's tables.
    memory_bits: u32,
    engine: Option<Engine>,
}

pub fn serve(arguments: Arguments) -> CommandResult {
    arguments.expect_end()?;
    let mut brain = Brain {
        size: None,
        rule: FIVE_OR_MORE,
        stones: Vec::new(),
        listing: None,
        turn_limit: DEFAULT_TURN,
        match_limit: i64::MAX,
        time_left: i64::MAX,
        memory_bits: MEMORY_BITS,
        engine: None,
    };
    for line in stdin().lock().split(b'\n') {
        let line = line.map_err(|error| format!("cannot read standard input: {error}"))?;
        let line = String::from_utf8_lossy(&line);
        if line.trim().eq_ignore_ascii_case("END") {
            break;
        }
        let reply = match brain.handle_line(line.trim()) {
            Ok(Some(reply)) => reply,
            Ok(None) => continue,
            Err(cause) => format!("ERROR {cause}"),
        };
        let manager_is_reading = print_line(&reply)?;
        if !manager_is_reading {
            break;
        }
    }
    Ok(Exit::Answered)
}

/// Reads exactly `N` numbers, separated by commas or spaces.
fn numbers<const N: usize>(text: &str) -> Option<[i32; N]> {
    let words = text.split([',', ' ', '\t']).filter(|word| !word.is_empty());
    let numbers: Option<Vec<i32>> = words.map(|word| word.parse().ok()).collect();
    numbers?.try_into().ok()
}

impl Brain {
    fn handle_line(&mut self, line: &str) -> Reply {
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (command.to_ascii_uppercase().as_str(), &mut self.listing) {
            ("", _) => Ok(None),
            ("DONE", Some((listing, lines))) => {
                let (listing, lines) = (*listing, std::mem::take(lines));
                self.listing = None;
                self.finish_listing(listing, &lines)
            }
            (_, Some((_, lines))) => {
                lines.push(line.into());
                Ok(None)
            }
            // Yixin-Board gives START a width and a height, as the protocol does for RECTSTART.
            ("START" | "RECTSTART", _) => match (numbers(rest), numbers(rest)) {
                (Some([size]), _) => self.start(Some(size)),
                (_, Some([width, height])) if width == height => self.start(Some(width)),
                _ => self.start(None),
            },
            ("RESTART", _) => self.start(Some(self.size()?)),
            ("BEGIN", _) => self.play(),
            ("TURN", _) => {
                let [x, y] = numbers(rest).ok_or_else(|| format!("TURN needs x,y, not {}", quoted(rest)))?;
                self.check_rule()?;
                self.put(Stone { at: pos(x, y), is_own: false })?;
                self.play()
            }
            ("BOARD", _) => self.begin_listing(Listing::Board),
            ("YXBOARD", _) => self.begin_listing(Listing::QuietBoard),
            ("SWAP2BOARD", _) => self.begin_listing(Listing::Swap2),
            ("TAKEBACK", _) => self.take_back(rest),
            ("INFO", _) => Ok(self.handle_info(rest)),
            ("ABOUT", _) => Ok(Some(ABOUT.into())),
            _ => Ok(Some(format!("UNKNOWN command {}", quoted(command)))),
        }
    }

    fn take_back(&mut self, place: &str) -> Reply {
        let cell = numbers(place).map(|[x, y]| pos(x, y));
        let Some(index) = self.stones.iter().position(|stone| Some(stone.at) == cell) else {
            return Err(format!("there is no stone on {}", quoted(place)));
        };
        self.stones.remove(index);
        Ok(Some("OK".into()))
    }

    fn size(&self) -> Result<i32, String> {
        self.size.ok_or_else(|| "no game has begun; send START first".into())
    }

    fn rules(&self) -> Result<Rules, String> {
        Ok(Rules { is_exact: self.rule == EXACTLY_FIVE, ..Rules::new(self.size()?, 5) })
    }

    fn check_rule(&self) -> Result<(), String> {
        match self.rule {
            FIVE_OR_MORE | EXACTLY_FIVE => Ok(()),
            rule => Err(format!("rule {rule} is not supported, only 0 (five or more) and 1 (exactly five)")),
        }
    }

    /// Starts a new game. `size` is `None` if the manager did not name a square board.
    fn start(&mut self, size: Option<i32>) -> Reply {
        if !matches!(size, Some(5..=MAX_SIZE)) {
            return Err(format!("the board must be square, with a side from 5 to {MAX_SIZE}"));
        }
        self.size = size;
        self.stones.clear();
        self.time_left = self.match_limit;
        self.build_engine();
        Ok(Some("OK".into()))
    }

    /// Builds the engine and its tables now, so that this takes no time from a turn.
    fn build_engine(&mut self) {
        // The old tables are freed first, to stay within the limit on memory.
        self.engine = None;
        if let Ok(rules) = self.rules() {
            self.engine = Engine::with(rules, Weights::TRAINED, self.memory_bits);
        }
    }

    /// Applies a setting. The manager expects no answer to INFO, so an unsupported rule gets only a MESSAGE
    /// here. The ERROR comes when a move is asked for.
    fn handle_info(&mut self, info: &str) -> Option<String> {
        let (key, value) = info.trim().split_once(char::is_whitespace)?;
        let value: i64 = value.trim().parse().ok()?;
        let before = (self.rule, self.memory_bits);
        match key.to_ascii_lowercase().as_str() {
            "timeout_turn" => self.turn_limit = value,
            "timeout_match" => {
                self.match_limit = if value == 0 { i64::MAX } else { value };
                self.time_left = self.match_limit;
            }
            "time_left" => self.time_left = value,
            "max_memory" if value <= 0 => self.memory_bits = MEMORY_BITS,
            "max_memory" => {
                // The tables get half of the memory, which leaves room for the rest of the program.
                let entries = (value / 2 / BYTES_PER_ENTRY).max(1);
                self.memory_bits = entries.ilog2().clamp(MIN_MEMORY_BITS, MEMORY_BITS);
            }
            "rule" => self.rule = value,
            _ => {}
        }
        if (self.rule, self.memory_bits) == before {
            return None;
        }
        self.build_engine();
        self.check_rule().err().map(|cause| format!("MESSAGE {cause}"))
    }

    fn put(&mut self, stone: Stone) -> Result<(), String> {
        let size = self.size()?;
        if !Bounds::sized(size, size).contains(stone.at) {
            return Err(format!("{} is off the board", cell_text(stone.at)));
        }
        if self.stones.iter().any(|other| other.at == stone.at) {
            return Err(format!("{} is taken", cell_text(stone.at)));
        }
        self.stones.push(stone);
        Ok(())
    }

    fn begin_listing(&mut self, listing: Listing) -> Reply {
        self.listing = Some((listing, Vec::new()));
        Ok(None)
    }

    /// Replaces the stones with those listed, and answers the command. A bad line leaves the game as it was.
    fn finish_listing(&mut self, listing: Listing, lines: &[String]) -> Reply {
        let before = std::mem::take(&mut self.stones);
        if let Err(cause) = lines.iter().try_for_each(|line| self.put_listed(listing, line)) {
            self.stones = before;
            return Err(cause);
        }
        match (listing, self.stones.len()) {
            (Listing::Board, _) => self.play(),
            (Listing::QuietBoard, _) => Ok(None),
            (Listing::Swap2, 0) => self.propose_opening(),
            (Listing::Swap2, 3 | 5) => self.choose_colour(),
            (Listing::Swap2, count) => {
                self.stones = before;
                Err(format!("SWAP2BOARD needs 0, 3 or 5 stones, not {count}"))
            }
        }
    }

    fn put_listed(&mut self, listing: Listing, line: &str) -> Result<(), String> {
        if let Listing::Swap2 = listing {
            let [x, y] =
                numbers(line).ok_or_else(|| format!("SWAP2BOARD needs x,y, not {}", quoted(line)))?;
            // The stones alternate from black, and we are white unless we swap.
            let is_own = Mark::after(self.stones.len()) == Mark::O;
            return self.put(Stone { at: pos(x, y), is_own });
        }
        match numbers(line) {
            Some([x, y, OWN_STONE]) => self.put(Stone { at: pos(x, y), is_own: true }),
            Some([x, y, OPPONENT_STONE]) => self.put(Stone { at: pos(x, y), is_own: false }),
            _ => Err(format!("BOARD needs lines of x,y,1 or x,y,2, not {}", quoted(line))),
        }
    }
}
