//! Clues: facts about the filling that a level shows from the start. [`Clue::allows`] is the only place that
//! tests a placement against a clue.

use super::{Cells, Orientation};
use crate::logic::grid::{Bounds, Pos};
use crate::logic::order::Order;

pub const MAX_CLUES: usize = 1000;
/// In [`Clue::number`], tints take the numbers from here on, one for each colour.
const FIRST_TINT_NUMBER: u8 = 5;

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
    /// The upper or left cell of the two.
    pub first: Pos,
    /// Whether the second cell is below `first`. If not, it is to the right.
    pub is_downward: bool,
}

impl Edge {
    pub fn between(a: Pos, b: Pos) -> Option<Edge> {
        if !a.touches(b) {
            return None;
        }
        Some(Edge { first: a.min(b), is_downward: a.x == b.x })
    }

    /// Every edge with both its cells in `cells`.
    pub fn all_within(cells: Cells) -> impl Iterator<Item = Edge> {
        let edges =
            cells.iter().flat_map(|first| [false, true].map(|is_downward| Edge { first, is_downward }));
        edges.filter(move |edge| cells.contains(edge.ends()[1]))
    }

    pub fn ends(self) -> [Pos; 2] {
        let step = if self.is_downward { Pos::DOWN } else { Pos::RIGHT };
        [self.first, self.first + step]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// The sockets on the two sides of the edge are covered by different fragments.
    Wall(Edge),
    /// The sockets on the two sides of the edge are covered by the same fragment.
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

    /// The two sockets that the clue is about. A pin or a tint gives its one socket twice.
    pub fn sockets(self) -> [Pos; 2] {
        match self {
            Clue::Wall(edge) | Clue::Bond(edge) => edge.ends(),
            Clue::Pin(at) | Clue::Tint(at, _) => [at, at],
        }
    }

    pub fn lies_on(self, board: Cells) -> bool {
        self.sockets().iter().all(|&socket| board.contains(socket))
    }

    /// The same clue, with each of its sockets moved to `place(socket)`.
    fn moved(self, place: impl Fn(Pos) -> Pos) -> Option<Clue> {
        let [a, b] = self.sockets().map(place);
        match self {
            Clue::Wall(_) => Edge::between(a, b).map(Clue::Wall),
            Clue::Bond(_) => Edge::between(a, b).map(Clue::Bond),
            Clue::Pin(_) => Some(Clue::Pin(a)),
            Clue::Tint(_, colour) => Some(Clue::Tint(a, colour)),
        }
    }

    /// A number that tells this clue from any other with the same first socket. Share codes store it, so the
    /// numbers must never change.
    pub fn number(self) -> u8 {
        match self {
            Clue::Wall(Edge { is_downward: false, .. }) => 0,
            Clue::Wall(Edge { is_downward: true, .. }) => 1,
            Clue::Bond(Edge { is_downward: false, .. }) => 2,
            Clue::Bond(Edge { is_downward: true, .. }) => 3,
            Clue::Pin(_) => 4,
            Clue::Tint(_, colour) => FIRST_TINT_NUMBER + colour.0,
        }
    }

    /// The inverse of [`Clue::number`], for a clue whose first socket is `first`.
    pub fn numbered(first: Pos, number: u8) -> Option<Clue> {
        let edge = Edge { first, is_downward: number % 2 == 1 };
        match number {
            0 | 1 => Some(Clue::Wall(edge)),
            2 | 3 => Some(Clue::Bond(edge)),
            4 => Some(Clue::Pin(first)),
            _ if number < FIRST_TINT_NUMBER + Enamel::COUNT => {
                Some(Clue::Tint(first, Enamel(number - FIRST_TINT_NUMBER)))
            }
            _ => None,
        }
    }

    /// Whether this clue allows a fragment that has this `colour`, has its pip on `pip`, and covers the
    /// sockets for which `covers` is true.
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
    /// Every socket that has a clue. It lets [`Clues::on`] skip the search for most sockets.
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

    /// The clues with `edge` moved one step round the editor's cycle: no clue, wall, bond, no clue.
    pub fn cycled(&self, edge: Edge) -> Clues {
        let bare = self.without(|clue| clue == Clue::Wall(edge) || clue == Clue::Bond(edge));
        match (self.contains(Clue::Wall(edge)), self.contains(Clue::Bond(edge))) {
            (false, false) => bare.with(Clue::Wall(edge)),
            (true, false) => bare.with(Clue::Bond(edge)),
            (_, true) => bare,
        }
    }

    /// The clues that touch `socket`.
    pub fn on(&self, socket: Pos) -> impl Iterator<Item = Clue> {
        let list: &[Clue] = if self.touched.contains(socket) { &self.list } else { &[] };
        // The list is sorted by first socket, and an edge's first socket may be above or left of `socket`.
        let firsts = [socket - Pos::DOWN, socket - Pos::RIGHT, socket];
        let nearby = firsts.into_iter().flat_map(move |first| {
            let start = list.partition_point(|clue| clue.sockets()[0] < first);
            list[start..].iter().copied().take_while(move |clue| clue.sockets()[0] == first)
        });
        nearby.filter(move |clue| clue.sockets().contains(&socket))
    }

    /// Whether the clues look the same after the rectangle `frame` is turned by `turn`.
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
