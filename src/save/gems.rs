//! Gems in the save. A board is text, with one character a cell.

use std::collections::BTreeMap;

use nanoserde::{DeJson, SerJson};

use super::chips::restore_stars;
use super::{are_distinct, named, require};
use crate::logic::gems::*;
use crate::logic::grid::Grid;
use crate::logic::history::History;

const SPECIALS: [Option<Special>; 4] = [None, Some(Special::Row), Some(Special::Column), Some(Special::Bomb)];
/// The mark of the first colour, for each of [`SPECIALS`].
const FIRST_MARKS: [u8; 4] = [b'a', b'A', b'h', b'H'];
/// Far above any real count of moves or percentage, and far below overflow.
const MAX_BONUS: u32 = 2_000;

#[derive(SerJson, DeJson)]
pub struct Record {
    stars: BTreeMap<String, u32>,
    scores: BTreeMap<String, Vec<(u32, u32)>>,
    games: Vec<GameRecord>,
}

#[derive(SerJson, DeJson)]
struct GameRecord {
    id: String,
    seed: u32,
    colours: u32,
    tables: Vec<TableRecord>,
    current: u32,
    clock: Option<(u32, u32, u32)>,
    run: Option<RunRecord>,
}

#[derive(SerJson, DeJson)]
struct TableRecord {
    cells: String,
    /// Left out when there are none.
    tiles: Option<String>,
    score: u32,
    turn: u32,
}

#[derive(SerJson, DeJson)]
struct RunRecord {
    moves_left: u32,
    goals: Vec<(String, u32)>,
    stars: (u32, u32),
    tools: Vec<String>,
    score_percent: u32,
    extra_moves: u32,
    charge_percent: u32,
    charge: u32,
}

impl Record {
    pub fn of(progress: &Progress) -> Record {
        let games = progress.games.iter().map(|(mode, game)| GameRecord::of(*mode, game)).collect();
        Record { stars: progress.stars.0.clone(), scores: progress.scores.clone(), games }
    }

    pub fn restore(self) -> Option<Progress> {
        let playable = || self.games.iter().filter_map(|game| Some((Mode::from_id(&game.id)?, game)));
        require(are_distinct(playable().map(|(mode, _)| mode)))?;
        let games =
            playable().map(|(mode, game)| Some((mode, game.restore(mode)?))).collect::<Option<_>>()?;
        Some(Progress { games, scores: self.scores, stars: restore_stars(self.stars)? })
    }
}

impl GameRecord {
    fn of(mode: Mode, game: &Game) -> GameRecord {
        let (tables, current) = game.history.parts();
        GameRecord {
            id: mode.id(),
            seed: game.seed,
            colours: game.board().colours.into(),
            tables: tables.iter().map(TableRecord::of).collect(),
            current: current as u32,
            clock: game.clock().map(|clock| (clock.left_ms, clock.streak, clock.streak_ms)),
            run: game.run().map(RunRecord::of),
        }
    }

    fn restore(&self, mode: Mode) -> Option<Game> {
        let rules = match mode {
            Mode::Classic => Rules::Classic,
            Mode::Zen => Rules::Zen,
            Mode::Blitz => {
                let (left_ms, streak, streak_ms) = self.clock?;
                Rules::Blitz(Some(Clock { left_ms, streak, streak_ms }).filter(Clock::is_valid)?)
            }
            Mode::Quest(_) => Rules::Quest(self.run.as_ref()?.restore()?),
        };
        require(
            (4..=COLOURS.into()).contains(&self.colours) && (mode == Mode::Zen || self.tables.len() == 1),
        )?;
        let tables: Vec<Table> =
            self.tables.iter().map(|table| table.restore(self.colours as u8)).collect::<Option<_>>()?;
        require(tables.windows(2).all(|pair| pair[0].board.cells.bounds() == pair[1].board.cells.bounds()))?;
        Some(Game { seed: self.seed, rules, history: History::from_parts(tables, self.current as usize)? })
    }
}

impl TableRecord {
    fn of(Table { board, score, turn }: &Table) -> TableRecord {
        let has_tiles = board.tiles.iter().any(|(_, layers)| layers > 0);
        let tiles = has_tiles.then(|| write_grid(&board.tiles, |layers| b'0' + layers));
        TableRecord { cells: write_grid(&board.cells, mark_of), tiles, score: *score, turn: *turn }
    }

    fn restore(&self, colours: u8) -> Option<Table> {
        let gems = SPECIALS
            .into_iter()
            .flat_map(|special| (0..colours).map(move |colour| Cell::Gem(Colour(colour), special)));
        let cells: Vec<Cell> =
            gems.chain([Cell::Hole, Cell::Prism, Cell::Key, Cell::Crate(1), Cell::Crate(2)]).collect();
        let mut board = Board::new(
            read_grid(&self.cells, |mark| cells.iter().copied().find(|&cell| mark_of(cell) == mark))?,
            colours,
        );
        if let Some(tiles) = &self.tiles {
            board.tiles = read_grid(tiles, |mark| mark.checked_sub(b'0').filter(|&layers| layers <= 2))?;
        }
        (board.tiles.bounds() == board.cells.bounds()).then_some(Table {
            board,
            score: self.score,
            turn: self.turn,
        })
    }
}

fn mark_of(cell: Cell) -> u8 {
    match cell {
        Cell::Hole | Cell::Empty => b'.',
        Cell::Gem(colour, special) => {
            FIRST_MARKS[special.map_or(0, |special| 1 + special as usize)] + colour.0
        }
        Cell::Prism => b'*',
        Cell::Key => b'!',
        Cell::Crate(strength) => b'0' + strength,
    }
}

fn write_grid<T: Copy>(grid: &Grid<T>, mark: fn(T) -> u8) -> String {
    grid.bounds().picture(|cell| mark(grid[cell]).into()).join("/")
}

fn read_grid<T: Copy>(text: &str, read: impl Fn(u8) -> Option<T>) -> Option<Grid<T>> {
    let rows: Vec<Vec<T>> =
        text.split('/').map(|row| row.bytes().map(&read).collect()).collect::<Option<_>>()?;
    let (width, height) = (rows[0].len(), rows.len());
    require(
        width > 0 && width.max(height) <= MAX_SIDE as usize && rows.iter().all(|row| row.len() == width),
    )?;
    Some(Grid::from_fn(width as i32, height as i32, |cell| rows[cell.y as usize][cell.x as usize]))
}

fn target_name(target: Target) -> &'static str {
    match target {
        Target::Score => "score",
        Target::Gems(colour) => Colour::KEYWORDS[usize::from(colour.0)],
        Target::Tiles => "tiles",
        Target::Crates => "crates",
        Target::Keys => "keys",
    }
}

impl RunRecord {
    fn of(run: &Run) -> RunRecord {
        let Loadout { ref tools, score_percent, extra_moves, charge_percent } = run.loadout;
        RunRecord {
            moves_left: run.moves_left,
            goals: run.goals.iter().map(|goal| (target_name(goal.target).into(), goal.left)).collect(),
            stars: run.stars.into(),
            tools: tools.iter().map(|&tool| Tool::KEYWORDS[tool as usize].into()).collect(),
            score_percent,
            extra_moves,
            charge_percent,
            charge: run.charge,
        }
    }

    fn restore(&self) -> Option<Run> {
        let &RunRecord { moves_left, score_percent, extra_moves, charge_percent, charge, .. } = self;
        require(
            moves_left.max(score_percent).max(extra_moves).max(charge_percent) <= MAX_BONUS
                && charge <= 100 * FULL_CHARGE,
        )?;
        let goal = |(name, left): &(String, u32)| {
            let colours = (0..COLOURS).map(|colour| Target::Gems(Colour(colour)));
            let mut targets = colours.chain([Target::Score, Target::Tiles, Target::Crates, Target::Keys]);
            Some(Goal { target: targets.find(|&target| target_name(target) == name)?, left: *left })
        };
        let goals: Vec<Goal> = self.goals.iter().map(goal).collect::<Option<_>>()?;
        let tools: Vec<Tool> =
            self.tools.iter().map(|tool| named(tool, Tool::KEYWORDS, &Tool::ALL)).collect::<Option<_>>()?;
        require(
            !goals.is_empty()
                && are_distinct(goals.iter().map(|goal| goal.target))
                && are_distinct(tools.iter()),
        )?;
        let loadout = Loadout { tools, score_percent, extra_moves, charge_percent };
        Some(Run { moves_left, goals, stars: self.stars.into(), loadout, charge })
    }
}
