//! Whether the player's fragments can fill the next blueprint, which is hard to see by eye.

use super::Context;
use crate::logic::chips::Level;
use crate::logic::chips::{Answer, Solver};
use crate::logic::search::{Search, Work};
use crate::logic::workshop::Blueprint;
use crate::text::Text;

/// A few frames. Past it the game says nothing, rather than something untrue.
const BUDGET: Work = 2_000_000;

#[derive(Default)]
pub struct Forecast {
    search: Option<Search<Option<Blueprint>>>,
    craftable: Option<Blueprint>,
    /// Of the spare fragments that have a place on it, counted until there are enough.
    useful_cells: usize,
}

fn useful_cells(level: &Level) -> usize {
    let mut cells = 0;
    for (index, entry) in level.stock.iter().enumerate().filter(|(_, entry)| entry.count > 0) {
        if cells < level.board.len() && level.places(index).iter().any(|places| !places.spots.is_empty()) {
            cells += entry.shape.size();
        }
    }
    cells
}

impl Forecast {
    pub fn new(context: &Context) -> Forecast {
        let workshop = &context.profile().workshop;
        let search = workshop.next_to_craft().map(|blueprint| {
            let level = workshop.level(blueprint);
            Search::new(async move |meter| {
                let answer = Solver::new(meter, &level, meter.deadline(BUDGET)).await.solve().await;
                matches!(answer, Answer::Yes(_)).then_some(blueprint)
            })
        });
        let useful_cells =
            workshop.next_to_craft().map_or(0, |blueprint| useful_cells(&workshop.level(blueprint)));
        Forecast { search, craftable: None, useful_cells }
    }

    pub fn tick(&mut self, context: &mut Context) {
        if let Some(answer) = context.thinking.advance(&mut self.search) {
            self.craftable = answer;
        }
    }

    pub fn is_good(&self) -> bool {
        self.craftable.is_some()
    }

    /// What the player's fragments are good for.
    pub fn prospect(&self, context: &Context) -> String {
        let words = context.words;
        let workshop = &context.profile().workshop;
        let Some(next) = workshop.next_to_craft() else { return words.get(Text::RaisesStats).into() };
        let tool = words.tool(next.0);
        if !workshop.is_known() {
            return words.format(Text::WinMoreToCraft, &[&workshop.starters_to_win(), &tool]);
        }
        let sockets = next.board().len();
        match self.useful_cells {
            _ if self.is_good() => words.format(Text::Completes, &[&tool]),
            cells if cells < sockets => words.format(Text::CellsTowards, &[&tool, &cells, &sockets]),
            _ => words.format(Text::ShapeTowards, &[&tool]),
        }
    }

    pub fn good_news(&self, context: &Context) -> Option<String> {
        let tool = context.words.tool(self.craftable?.0);
        Some(context.words.format(Text::CanCraft, &[&tool]))
    }
}
