//! Rivets, which each change one of Quest's tools in a way that can be seen.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rivet {
    /// The tool reaches further. What that means depends on the tool.
    Wide,
    /// Each use adds a move.
    ExtraMove,
    /// It costs a third less.
    Thrifty,
    /// It leaves an arrow gem behind.
    Arrow,
}

/// The rivets that are set on one tool.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rivets([bool; 4]);

impl Rivet {
    pub const ALL: [Rivet; 4] = [Rivet::Wide, Rivet::ExtraMove, Rivet::Thrifty, Rivet::Arrow];
    pub const KEYWORDS: &[&str] = &["wide", "extra-move", "thrifty", "arrow"];
}

impl Rivets {
    pub fn of(rivets: impl IntoIterator<Item = Rivet>) -> Rivets {
        let mut is_set = [false; 4];
        for rivet in rivets {
            is_set[rivet as usize] = true;
        }
        Rivets(is_set)
    }

    pub fn has(self, rivet: Rivet) -> bool {
        self.0[rivet as usize]
    }

    pub fn iter(self) -> impl Iterator<Item = Rivet> {
        Rivet::ALL.into_iter().filter(move |&rivet| self.has(rivet))
    }
}
