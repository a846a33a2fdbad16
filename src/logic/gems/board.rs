//! What lies on the board, and which swaps are legal.

use crate::logic::grid::{Grid, Pos, pos};

pub const COLOURS: u8 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u8);

impl Colour {
    pub const GREEN: Colour = Colour(3);
    pub const BLUE: Colour = Colour(4);
    pub const KEYWORDS: &[&str] = &["red", "orange", "yellow", "green", "blue", "purple", "white"];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Special {
    Row,
    Column,
    Bomb,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// Not part of the board.
    Hole,
    /// A cell that is waiting for a gem, before a deal or between a clear and the fall that follows it.
    Empty,
    Gem(Colour, Option<Special>),
    Prism,
    Key,
    /// A crate, with the number of hits that it takes to break.
    Crate(u8),
    /// Slag breaks like a crate, and spreads to the gems beside it.
    Slag,
    /// A gem that cannot move. Matching it breaks the chain and leaves the gem.
    Chained(Colour),
    /// A gem with a fuse, and the number of moves until the fuse burns out.
    Fuse(Colour, u8),
}

impl Cell {
    pub fn plain(colour: u8) -> Cell {
        Cell::Gem(Colour(colour), None)
    }

    pub fn colour(self) -> Option<Colour> {
        match self {
            Cell::Gem(colour, _) | Cell::Chained(colour) | Cell::Fuse(colour, _) => Some(colour),
            _ => None,
        }
    }

    /// The colour of an ordinary gem, which is not special and has no chain or fuse.
    pub fn plain_colour(self) -> Option<Colour> {
        if let Cell::Gem(colour, None) = self { Some(colour) } else { None }
    }

    pub fn special(self) -> Option<Special> {
        if let Cell::Gem(_, special) = self { special } else { None }
    }

    /// Whether this is a gem that has a colour and can move.
    pub fn is_loose_gem(self) -> bool {
        matches!(self, Cell::Gem(..) | Cell::Fuse(..))
    }

    pub fn is_special(self) -> bool {
        matches!(self, Cell::Gem(_, Some(_)) | Cell::Prism)
    }

    /// Whether this can fall and be swapped.
    pub fn is_loose(self) -> bool {
        self.is_loose_gem() || matches!(self, Cell::Prism | Cell::Key)
    }

    /// Whether swapping the two cells sets them off, even if that makes no line.
    pub fn combines_with(self, other: Cell) -> bool {
        (self == Cell::Prism && other.is_loose_gem())
            || (other == Cell::Prism && self.is_loose_gem())
            || (self.is_special() && other.is_special())
    }
}

/// The player moves the gem at `from` onto `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swap {
    pub from: Pos,
    pub to: Pos,
}

/// Ways in which a mode may bend the rules of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Quirks {
    pub allows_diagonals: bool,
    /// Making a special gem blasts 3x3 around it.
    pub fours_explode: bool,
    /// Four gems in a 2x2 square are a match.
    pub squares_match: bool,
    /// An arrow clears both its row and its column.
    pub has_crossed_arrows: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub cells: Grid<Cell>,
    /// Layers of tile under each cell.
    pub tiles: Grid<u8>,
    /// How many colours new gems come in.
    pub colours: u8,
    pub quirks: Quirks,
}

impl Board {
    pub fn new(cells: Grid<Cell>, colours: u8) -> Board {
        Board { tiles: cells.map(|_| 0), cells, colours, quirks: Quirks::default() }
    }

    /// The cell at a position. Every position outside the board is a hole.
    pub fn at(&self, cell: Pos) -> Cell {
        self.cells.get(cell).unwrap_or(Cell::Hole)
    }

    pub fn find(&self, wanted: impl Fn(Cell) -> bool) -> Vec<Pos> {
        self.cells.iter().filter(|&(_, cell)| wanted(cell)).map(|(at, _)| at).collect()
    }

    /// Whether the two cells are neighbours that can move at all.
    pub fn can_move(&self, swap: Swap) -> bool {
        self.at(swap.from).is_loose() && self.at(swap.to).is_loose() && self.are_neighbours(swap)
    }

    /// Swapping two equal gems changes nothing, unless they are special and so go off together.
    pub fn is_changed_by(&self, swap: Swap) -> bool {
        self.at(swap.from) != self.at(swap.to) || self.at(swap.from).is_special()
    }

    pub fn are_neighbours(&self, Swap { from, to }: Swap) -> bool {
        let is_diagonal = (to - from).length_squared() == 2;
        from.touches(to) || (self.quirks.allows_diagonals && is_diagonal)
    }

    /// Whether the swap makes a line or sets off a combination. Play, hints and bots all use this one check.
    pub fn is_legal(&self, swap: Swap) -> bool {
        let moved = self.at(swap.from);
        let displaced = self.at(swap.to);
        let lands_in_line = |cell: Cell, at: Pos, vacated: Pos| {
            cell.colour().is_some_and(|colour| self.completes_line(colour, at, vacated))
        };
        if !self.can_move(swap) {
            return false;
        }
        if moved.combines_with(displaced) {
            return true;
        }
        moved.colour() != displaced.colour()
            && (lands_in_line(moved, swap.to, swap.from) || lands_in_line(displaced, swap.from, swap.to))
    }

    /// Whether `colour` on `at` would be in a match that does not include `vacated`.
    pub fn completes_line(&self, colour: Colour, at: Pos, vacated: Pos) -> bool {
        let run = |step: Pos| {
            let cells = (1..=2).map(|distance| at + step.times(distance));
            cells.take_while(|&cell| cell != vacated && self.at(cell).colour() == Some(colour)).count()
        };
        let completes_square = |diagonal: Pos| {
            let others = [at + diagonal, at + pos(diagonal.x, 0), at + pos(0, diagonal.y)];
            others.into_iter().all(|cell| cell != vacated && self.at(cell).colour() == Some(colour))
        };
        let diagonals = [pos(1, 1), pos(1, -1), pos(-1, 1), pos(-1, -1)];
        [Pos::RIGHT, Pos::DOWN].into_iter().any(|step| run(step) + run(step.times(-1)) >= 2)
            || (self.quirks.squares_match && diagonals.into_iter().any(completes_square))
    }

    /// Each pair of neighbours once, in reading order, rightward before downward.
    pub fn pairs(&self) -> impl Iterator<Item = Swap> {
        const STEPS: &[Pos] = &[Pos::RIGHT, Pos::DOWN, pos(1, 1), pos(-1, 1)];
        let steps = if self.quirks.allows_diagonals { STEPS } else { &STEPS[..2] };
        self.cells
            .bounds()
            .cells()
            .flat_map(move |from| steps.iter().map(move |&step| Swap { from, to: from + step }))
    }

    pub fn legal_swaps(&self) -> impl Iterator<Item = Swap> {
        self.pairs().filter(|&swap| self.is_legal(swap))
    }

    /// Whether the board has no legal swap.
    pub fn is_dead(&self) -> bool {
        self.legal_swaps().next().is_none()
    }
}
