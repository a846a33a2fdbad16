use super::*;
use crate::logic::search::{UNLIMITED, finish};

pub fn filling(level: &Level) -> Option<Vec<Placement>> {
    match finish(async |meter| Solver::new(meter, level, UNLIMITED).await.solve().await) {
        Answer::Yes(filling) => Some(filling),
        _ => None,
    }
}
