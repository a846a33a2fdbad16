//! `tictactoe engine`: the Gomocup protocol, by which a tournament manager plays five in a row with a program.

use std::io::{BufRead, stdin};

use super::running::Runner;
use super::tictactoe::{MEMORY_BITS, think};
use super::{Arguments, Exit, Finished, cell_words, print_line};
use crate::logic::grid::{Bounds, Grid, Pos, pos};
use crate::logic::tictactoe::engine::Engine;
use crate::logic::tictactoe::engine::weights::Weights;
use crate::logic::tictactoe::{Board, MAX_SIZE, Mark, Rules};
use crate::text::quoted;

const ABOUT: &str = concat!("name=\"Gridforge\", version=\"", env!("CARGO_PKG_VERSION"), "\"");
/// In milliseconds, until the manager names a limit.
const USUAL_TURN: i64 = 2000;
/// Kept back from each turn for the pipe and a busy machine, in milliseconds.
const SAFETY: i64 = 40;
/// A move takes at most one part in this many of the time that is left.
const SHARE_OF_MATCH: i64 = 12;
/// Both tables together.
const BYTES_AN_ENTRY: i64 = 20;

/// The answer to send, if the command has one. An error is sent too.
type Reply = Result<Option<String>, String>;

#[derive(Clone, Copy)]
struct Stone {
    at: Pos,
    is_own: bool,
}

struct Brain {
    /// `None` before START.
    size: Option<i32>,
    /// The manager's number: 0 for five or more, and 1 for exactly five.
    rule: i64,
    stones: Vec<Stone>,
    /// Between BOARD and DONE: the lines so far.
    listing: Option<Vec<String>>,
    turn_limit: i64,
    match_limit: i64,
    time_left: i64,
    memory_bits: u32,
    engine: Option<Engine>,
}

pub fn serve(arguments: Arguments) -> Finished {
    let [] = arguments.exactly("nothing")?;
    let mut brain = Brain {
        size: None,
        rule: 0,
        stones: Vec::new(),
        listing: None,
        turn_limit: USUAL_TURN,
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
        let reply = brain.hear(line.trim()).unwrap_or_else(|cause| Some(format!("ERROR {cause}")));
        if let Some(reply) = reply
            && !print_line(&reply)?
        {
            break;
        }
    }
    Ok(Exit::Answered)
}

/// Exactly `N`, between commas.
fn numbers<const N: usize>(text: &str) -> Option<[i32; N]> {
    let numbers: Option<Vec<i32>> = text.split(',').map(|number| number.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}

impl Brain {
    fn hear(&mut self, line: &str) -> Reply {
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (command.to_ascii_uppercase().as_str(), &mut self.listing) {
            ("", _) => Ok(None),
            ("DONE", Some(_)) => self.set_board().and_then(|()| self.play()),
            (_, Some(listing)) => {
                listing.push(line.into());
                Ok(None)
            }
            ("START", _) => self.start(numbers(rest).map(|[size]| size)),
            ("RECTSTART", _) => {
                self.start(numbers(rest).and_then(|[width, height]| (width == height).then_some(width)))
            }
            ("RESTART", _) => self.start(Some(self.size()?)),
            ("BEGIN", _) => self.play(),
            ("TURN", _) => {
                let [x, y] = numbers(rest).ok_or_else(|| format!("TURN needs x,y, not {}", quoted(rest)))?;
                self.check_rule()?;
                self.put(Stone { at: pos(x, y), is_own: false })?;
                self.play()
            }
            ("BOARD", _) => {
                self.listing = Some(Vec::new());
                Ok(None)
            }
            ("TAKEBACK", _) => {
                let index =
                    self.stones.iter().position(|stone| numbers(rest) == Some([stone.at.x, stone.at.y]));
                self.stones.remove(index.ok_or_else(|| format!("there is no stone on {}", quoted(rest)))?);
                Ok(Some("OK".into()))
            }
            ("INFO", _) => Ok(self.note(rest)),
            ("ABOUT", _) => Ok(Some(ABOUT.into())),
            _ => Ok(Some(format!("UNKNOWN command {}", quoted(command)))),
        }
    }

    fn size(&self) -> Result<i32, String> {
        self.size.ok_or_else(|| "no game has begun; send START first".into())
    }

    fn rules(&self) -> Result<Rules, String> {
        Ok(Rules { is_exact: self.rule == 1, ..Rules::new(self.size()?, 5) })
    }

    fn check_rule(&self) -> Result<(), String> {
        match self.rule {
            0 | 1 => Ok(()),
            rule => Err(format!("rule {rule} is not supported, only 0 (five or more) and 1 (exactly five)")),
        }
    }

    fn start(&mut self, size: Option<i32>) -> Reply {
        let size = size.filter(|size| (5..=MAX_SIZE).contains(size));
        self.size =
            Some(size.ok_or_else(|| format!("the board must be square, with a side from 5 to {MAX_SIZE}"))?);
        self.stones.clear();
        self.time_left = self.match_limit;
        self.prepare();
        Ok(Some("OK".into()))
    }

    /// Builds the tables now, so that no turn has to.
    fn prepare(&mut self) {
        // The old ones go first, to stay within the limit on memory.
        self.engine = None;
        self.engine =
            self.rules().ok().and_then(|rules| Engine::with(rules, &Weights::tuned(), self.memory_bits));
    }

    /// The manager waits for no answer to INFO, so an ERROR for a rule comes when a move is asked for.
    fn note(&mut self, info: &str) -> Option<String> {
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
                self.memory_bits = (value / 2 / BYTES_AN_ENTRY).max(1).ilog2().clamp(10, MEMORY_BITS)
            }
            "rule" => self.rule = value,
            _ => {}
        }
        if (self.rule, self.memory_bits) == before {
            return None;
        }
        self.prepare();
        self.check_rule().err().map(|cause| format!("MESSAGE {cause}"))
    }

    fn put(&mut self, stone: Stone) -> Result<(), String> {
        let size = self.size()?;
        if !Bounds::sized(size, size).contains(stone.at) {
            return Err(format!("{} is off the board", cell_words(stone.at)));
        } else if self.stones.iter().any(|other| other.at == stone.at) {
            return Err(format!("{} is taken", cell_words(stone.at)));
        }
        self.stones.push(stone);
        Ok(())
    }

    /// A bad listing leaves the game as it was.
    fn set_board(&mut self) -> Result<(), String> {
        let before = std::mem::take(&mut self.stones);
        let listing = self.listing.take().unwrap_or_default();
        let outcome = listing.iter().try_for_each(|line| match numbers(line) {
            Some([x, y, owner @ (1 | 2)]) => self.put(Stone { at: pos(x, y), is_own: owner == 1 }),
            _ => Err(format!("BOARD needs lines of x,y,1 or x,y,2, not {}", quoted(line))),
        });
        outcome.inspect_err(|_| self.stones = before)
    }

    fn play(&mut self) -> Reply {
        self.check_rule()?;
        let rules = self.rules()?;
        let allowed = self.turn_limit.min(self.time_left / SHARE_OF_MATCH).saturating_sub(SAFETY).max(0);
        let mut runner = Runner::within(0.9 * allowed as f64 / 1000.0);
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
        // For a manager that names the match's time once and never what is left.
        self.time_left = self.time_left.saturating_sub(allowed);
        self.stones.push(Stone { at, is_own: true });
        Ok(Some(cell_words(at)))
    }
}
