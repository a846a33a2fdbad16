//! What a level says of its filling beforehand, and the one test of a fragment against that.

use super::{Cells, Orientation};
use crate::logic::grid::{Bounds, Pos};
use crate::logic::order::Order;

pub const MAX_CLUES: usize = 1000;

/// The colour of a fragment or a socket: one of the seven that gems have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Enamel(pub u8);

impl Enamel {
    pub const KEYWORDS: &[&str] = &["red", "orange", "yellow", "green", "blue", "purple", "white"];
    pub const COUNT: u8 = 7;

    pub fn all() -> impl Iterator<Item = Enamel> {
        (0..Enamel::COUNT).map(Enamel)
    }

    pub fn keyword(self) -> &'static str {
        Enamel::KEYWORDS[usize::from(self.0)]
    }
}

/// The side that two neighbouring cells share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    /// The one above or to the left.
    pub first: Pos,
    pub is_downward: bool,
}

impl Edge {
    pub fn between(a: Pos, b: Pos) -> Option<Edge> {
        a.touches(b).then(|| Edge { first: a.min(b), is_downward: a.x == b.x })
    }

    /// Every edge with both its cells in `cells`.
    pub fn all_within(cells: Cells) -> impl Iterator<Item = Edge> {
        let edges =
            cells.iter().flat_map(|first| [false, true].map(|is_downward| Edge { first, is_downward }));
        edges.filter(move |edge| cells.contains(edge.ends()[1]))
    }

    pub fn ends(self) -> [Pos; 2] {
        [self.first, self.first + if self.is_downward { Pos::DOWN } else { Pos::RIGHT }]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// Different fragments cover its two sockets.
    Wall(Edge),
    /// One fragment covers both.
    Bond(Edge),
    /// The fragment that covers this socket has its origin, the pip, here.
    Pin(Pos),
    /// The fragment that covers this socket has this colour.
    Tint(Pos, Enamel),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClueKind {
    Wall,
    Bond,
    Pin,
    Tint,
}

impl ClueKind {
    pub const ALL: [ClueKind; 4] = [ClueKind::Wall, ClueKind::Bond, ClueKind::Pin, ClueKind::Tint];
}

impl Clue {
    pub fn kind(self) -> ClueKind {
        match self {
            Clue::Wall(_) => ClueKind::Wall,
            Clue::Bond(_) => ClueKind::Bond,
            Clue::Pin(_) => ClueKind::Pin,
            Clue::Tint(..) => ClueKind::Tint,
        }
    }

    /// The same socket twice, for a clue that has only one.
    pub fn sockets(self) -> [Pos; 2] {
        match self {
            Clue::Wall(edge) | Clue::Bond(edge) => edge.ends(),
            Clue::Pin(at) | Clue::Tint(at, _) => [at, at],
        }
    }

    pub fn lies_on(self, board: Cells) -> bool {
        self.sockets().iter().all(|&socket| board.contains(socket))
    }

    fn moved(self, place: impl Fn(Pos) -> Pos) -> Option<Clue> {
        let [a, b] = self.sockets().map(place);
        match self {
            Clue::Wall(_) => Edge::between(a, b).map(Clue::Wall),
            Clue::Bond(_) => Edge::between(a, b).map(Clue::Bond),
            Clue::Pin(_) => Some(Clue::Pin(a)),
            Clue::Tint(_, colour) => Some(Clue::Tint(a, colour)),
        }
    }

    /// Tells it from the other clues that have the same first socket.
    pub fn number(self) -> u8 {
        match self {
            Clue::Wall(edge) => u8::from(edge.is_downward),
            Clue::Bond(edge) => 2 + u8::from(edge.is_downward),
            Clue::Pin(_) => 4,
            Clue::Tint(_, colour) => 5 + colour.0,
        }
    }

    pub fn numbered(first: Pos, number: u8) -> Option<Clue> {
        let edge = Edge { first, is_downward: number % 2 == 1 };
        match number {
            0 | 1 => Some(Clue::Wall(edge)),
            2 | 3 => Some(Clue::Bond(edge)),
            4 => Some(Clue::Pin(first)),
            _ => (number - 5 < Enamel::COUNT).then(|| Clue::Tint(first, Enamel(number - 5))),
        }
    }

    /// Whether it lets a fragment of this `colour` lie with its pip on `pip`, where it `covers` sockets.
    pub fn allows(self, covers: impl Fn(Pos) -> bool, pip: Pos, colour: Option<Enamel>) -> bool {
        let [a, b] = self.sockets();
        match self {
            Clue::Wall(_) => !(covers(a) && covers(b)),
            Clue::Bond(_) => covers(a) == covers(b),
            Clue::Pin(_) => a == pip || !covers(a),
            Clue::Tint(_, wanted) => colour == Some(wanted) || !covers(a),
        }
    }
}

/// A set of clues, in reading order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Clues {
    list: Vec<Clue>,
    /// Where any of them lies, so that most cells need no search.
    touched: Cells,
}

impl Clues {
    pub fn all(&self) -> &[Clue] {
        &self.list
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub fn has(&self, kind: ClueKind) -> bool {
        self.list.iter().any(|clue| clue.kind() == kind)
    }

    pub fn contains(&self, clue: Clue) -> bool {
        self.list.contains(&clue)
    }

    pub fn with(&self, added: Clue) -> Clues {
        self.list.iter().copied().chain([added]).collect()
    }

    pub fn without(&self, is_unwanted: impl Fn(Clue) -> bool) -> Clues {
        self.list.iter().copied().filter(|&clue| !is_unwanted(clue)).collect()
    }

    /// With `edge` changed from nothing to a wall, from that to a bond, and from that to nothing.
    pub fn cycled(&self, edge: Edge) -> Clues {
        let bare = self.without(|clue| clue == Clue::Wall(edge) || clue == Clue::Bond(edge));
        match (self.contains(Clue::Wall(edge)), self.contains(Clue::Bond(edge))) {
            (false, false) => bare.with(Clue::Wall(edge)),
            (true, false) => bare.with(Clue::Bond(edge)),
            (_, true) => bare,
        }
    }

    /// Those that touch `socket`.
    pub fn on(&self, socket: Pos) -> impl Iterator<Item = Clue> {
        // An edge is listed under its first cell, which may be the one above or to the left.
        let starting_at = |first: Pos| {
            let start = self.list.partition_point(|clue| clue.sockets()[0] < first);
            self.list[start..].iter().copied().take_while(move |clue| clue.sockets()[0] == first)
        };
        let firsts = [socket - Pos::DOWN, socket - Pos::RIGHT, socket];
        let searched = firsts.into_iter().filter(move |_| self.touched.contains(socket));
        searched.flat_map(starting_at).filter(move |clue| clue.sockets().contains(&socket))
    }

    /// Whether they stay as they are when `frame` is turned.
    pub fn have_symmetry(&self, turn: Orientation, frame: Bounds) -> bool {
        let turned = self.list.iter().filter_map(|clue| clue.moved(|socket| turn.cell_within(frame, socket)));
        turned.collect::<Clues>() == *self
    }
}

impl FromIterator<Clue> for Clues {
    fn from_iter<I: IntoIterator<Item = Clue>>(clues: I) -> Clues {
        let mut list: Vec<Clue> = clues.into_iter().collect();
        list.order_by_key(|clue| (clue.sockets()[0], clue.number()));
        list.dedup();
        Clues { touched: list.iter().flat_map(|clue| clue.sockets()).collect(), list }
    }
}
