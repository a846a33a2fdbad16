//! The pieces of a playback, found by their ids.

use std::ops::Index;

use super::{PieceId, Pose};
use crate::logic::gems::Cell;
use crate::logic::grid::Pos;

#[derive(Default)]
pub struct Pieces {
    /// Each new piece has a higher id than the last, so the list is always sorted by id.
    poses: Vec<Pose>,
    made: u32,
}

impl Pieces {
    pub fn add(&mut self, cell: Cell, at: Pos) -> PieceId {
        self.made += 1;
        let id = PieceId(self.made);
        self.poses.push(Pose::resting(id, cell, at));
        id
    }

    /// Every piece, sorted by id.
    pub fn all(&self) -> &[Pose] {
        &self.poses
    }

    pub fn get(&self, id: PieceId) -> Option<&Pose> {
        Some(&self.poses[self.position(id)?])
    }

    pub fn get_mut(&mut self, id: PieceId) -> Option<&mut Pose> {
        let position = self.position(id)?;
        Some(&mut self.poses[position])
    }

    pub fn retain(&mut self, keep: impl Fn(&Pose) -> bool) {
        self.poses.retain(keep);
    }

    fn position(&self, id: PieceId) -> Option<usize> {
        self.poses.binary_search_by_key(&id, |pose| pose.id).ok()
    }
}

impl Index<PieceId> for Pieces {
    type Output = Pose;

    fn index(&self, id: PieceId) -> &Pose {
        self.get(id).expect("a piece that rests on the board has a pose")
    }
}
