//! `tictactoe engine`: the Gomocup protocol, by which a tournament manager plays five in a row with a program.

use std::io::{BufRead, stdin};

use super::running::Runner;
use super::tictactoe::{MEMORY_BITS, think};
use super::{Arguments, CommandResult, Exit, cell_text, print_line};
use crate::logic::grid::{Bounds, Grid, Pos, pos};
use crate::logic::tictactoe::engine::Engine;
use crate::logic::tictactoe::engine::weights::Weights;
use crate::logic::tictactoe::{Board, MAX_SIZE, Mark, Rules};
use crate::text::quoted;

const ABOUT: &str = concat!("name=\"Gridforge\", version=\"", env!("CARGO_PKG_VERSION"), "\"");
/// The time for a turn until the manager names a limit, in milliseconds.
const DEFAULT_TURN: i64 = 2000;
/// Kept back from each turn for the pipe and a busy machine, in milliseconds.
const SAFETY: i64 = 40;
/// The search is given this share of a turn's time, since it stops a little after its limit.
const SHARE_FOR_SEARCH: f64 = 0.9;
/// A move takes at most the time that is left in the match, divided by this.
const SHARE_OF_MATCH: i64 = 12;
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

/// The state of the conversation with the manager. The protocol calls a playing program a brain. All times
/// are in milliseconds.
struct Brain {
    /// `None` before START.
    size: Option<i32>,
    /// The rule that the manager has asked for, which may be one that is not supported.
    rule: i64,
    stones: Vec<Stone>,
    /// The lines received since BOARD, while waiting for DONE.
    board_lines: Option<Vec<String>>,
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
        board_lines: None,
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

/// Reads exactly `N` numbers, separated by commas.
fn numbers<const N: usize>(text: &str) -> Option<[i32; N]> {
    let numbers: Option<Vec<i32>> = text.split(',').map(|number| number.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}

impl Brain {
    fn handle_line(&mut self, line: &str) -> Reply {
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (command.to_ascii_uppercase().as_str(), &mut self.board_lines) {
            ("", _) => Ok(None),
            ("DONE", Some(_)) => {
                self.set_board()?;
                self.play()
            }
            (_, Some(board_lines)) => {
                board_lines.push(line.into());
                Ok(None)
            }
            ("START", _) => self.start(numbers(rest).map(|[size]| size)),
            ("RECTSTART", _) => match numbers(rest) {
                Some([width, height]) if width == height => self.start(Some(width)),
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
            ("BOARD", _) => {
                self.board_lines = Some(Vec::new());
                Ok(None)
            }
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
            self.engine = Engine::with(rules, &Weights::tuned(), self.memory_bits);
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

    /// Replaces the stones with those listed between BOARD and DONE. A bad line leaves the game as it was.
    fn set_board(&mut self) -> Result<(), String> {
        let before = std::mem::take(&mut self.stones);
        for line in self.board_lines.take().unwrap_or_default() {
            if let Err(cause) = self.put_listed(&line) {
                self.stones = before;
                return Err(cause);
            }
        }
        Ok(())
    }

    fn put_listed(&mut self, line: &str) -> Result<(), String> {
        match numbers(line) {
            Some([x, y, OWN_STONE]) => self.put(Stone { at: pos(x, y), is_own: true }),
            Some([x, y, OPPONENT_STONE]) => self.put(Stone { at: pos(x, y), is_own: false }),
            _ => Err(format!("BOARD needs lines of x,y,1 or x,y,2, not {}", quoted(line))),
        }
    }

    /// Chooses our move, plays it, and replies with its cell.
    fn play(&mut self) -> Reply {
        self.check_rule()?;
        let rules = self.rules()?;
        let allowed = self.turn_limit.min(self.time_left / SHARE_OF_MATCH).saturating_sub(SAFETY).max(0);
        let mut runner = Runner::within(SHARE_FOR_SEARCH * allowed as f64 / 1000.0);
        // Whichever colour is to move is ours.
        let own = Mark::after(self.stones.len());
        let mut cells = Grid::from_fn(rules.size, rules.size, |_| None);
        for stone in &self.stones {
            cells[stone.at] = Some(if stone.is_own { own } else { own.other() });
        }
        let board = Board::as_given(cells, rules);
        let at = if self.stones.is_empty() {
            board.middle()
        } else {
            let (engine, choice) = think(self.engine.take().ok_or("there is no engine")?, board, &mut runner);
            self.engine = Some(engine);
            choice.ok_or("the board is full")?.cell
        };
        // Some managers name the match's time once and never send what is left, so it is counted here too.
        self.time_left = self.time_left.saturating_sub(allowed);
        self.stones.push(Stone { at, is_own: true });
        Ok(Some(cell_text(at)))
    }
}
