//! A background search for whether the player's fragments can fill the next blueprint, which is hard to see
//! by eye.

use super::Context;
use crate::logic::chips::Level;
use crate::logic::chips::{Answer, Solver};
use crate::logic::search::{Search, Work};
use crate::logic::workshop::Blueprint;
use crate::text::Text;

/// The search gives up after this much work, which takes a few frames. The game then promises nothing.
const BUDGET: Work = 2_000_000;

#[derive(Default)]
pub struct Forecast {
    search: Option<Search<Option<Blueprint>>>,
    /// The next blueprint, once the search has found a filling for it.
    craftable: Option<Blueprint>,
    /// The cells of the spare fragments that fit somewhere on the blueprint. Counting stops once there are
    /// enough to cover it.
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
        let Some(blueprint) = workshop.next_to_craft() else { return Forecast::default() };
        let level = workshop.level(blueprint);
        let useful_cells = useful_cells(&level);
        let search = Search::new(async move |meter| {
            let answer = Solver::new(meter, &level, meter.work_limit(BUDGET)).await.solve().await;
            if matches!(answer, Answer::Yes(_)) { Some(blueprint) } else { None }
        });
        Forecast { search: Some(search), craftable: None, useful_cells }
    }

    pub fn tick(&mut self, context: &mut Context) {
        if let Some(answer) = context.thinking.advance(&mut self.search) {
            self.craftable = answer;
        }
    }

    /// Whether the next blueprint is known to be fillable.
    pub fn is_good(&self) -> bool {
        self.craftable.is_some()
    }

    /// A sentence that tells the player what their fragments are good for.
    pub fn prospect(&self, context: &Context) -> String {
        let words = context.words;
        let workshop = &context.profile().workshop;
        let Some(next) = workshop.next_to_craft() else { return words.get(Text::RaisesStats).into() };
        let tool = words.tool(next.0);
        if !workshop.is_known() {
            return words.format(Text::WinMoreToCraft, &[&workshop.starters_to_win(), &tool]);
        }
        let sockets = next.board().len();
        if self.is_good() {
            words.format(Text::Completes, &[&tool])
        } else if self.useful_cells < sockets {
            words.format(Text::CellsTowards, &[&tool, &self.useful_cells, &sockets])
        } else {
            words.format(Text::ShapeTowards, &[&tool])
        }
    }

    pub fn good_news(&self, context: &Context) -> Option<String> {
        let tool = context.words.tool(self.craftable?.0);
        Some(context.words.format(Text::CanCraft, &[&tool]))
    }
}
