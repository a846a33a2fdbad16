//! Looking at the core, at any time.

use macroquad::math::Rect;

use super::readings::{add_note, add_relic_note};
use super::{core_art, run, run_page};
use crate::logic::expedition::Run;
use crate::scenes::{Action, Context, Input, Page, Scene};
use crate::text::Text;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, Lattice};
use crate::ui::target::cell;

pub struct CoreView {
    inspected: Option<usize>,
}

/// The core, and the room for a note.
fn layout(run: &Run, context: &Context) -> (Lattice, Rect) {
    let mut rest = context.viewport.body().limited(900.0, 640.0);
    let note = if context.viewport.is_landscape() {
        rest.cut_right(0.42 * rest.w).limited(360.0, 170.0)
    } else {
        rest.cut_bottom(120.0)
    };
    (core_art::lattice_in(&run.core, rest), note)
}

impl CoreView {
    pub fn new(context: &Context) -> Option<CoreView> {
        run(context).map(|_| CoreView { inspected: None })
    }

    fn in_view(&self, run: &Run, context: &Context) -> Option<usize> {
        let Some(cell) = context.controls.pointed_cell() else { return self.inspected };
        run.core.entry_on(cell).or(self.inspected)
    }
}

impl Scene for CoreView {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let Some(run) = run(context) else { return Page::new("", "") };
        let mut page = Page { header_button: None, ..run_page(words.get(Text::YourCore), run, words) };
        let (lattice, note) = layout(run, context);
        page.targets.extend(run.core.sockets.iter().map(|at| cell(Action::Cell(at), lattice.rect(at))));
        match self.in_view(run, context) {
            Some(entry) => add_relic_note(&mut page, note, run.core.pieces[entry].relic, words),
            None => add_note(&mut page, note, words.get(Text::YourCore), words.get(Text::PickToRead)),
        }
        page
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        let (Input::Chosen(&Action::Cell(cell)), Some(run)) = (input, run(context)) else { return false };
        self.inspected = run.core.entry_on(cell);
        true
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let Some(run) = run(context) else { return };
        let (lattice, _) = layout(run, context);
        core_art::draw(&run.core, lattice, canvas);
        if let Some(fight) = run.fight() {
            super::fight::draw_sabotage(fight.battle(), lattice, canvas);
        }
        let in_view = self.in_view(run, context);
        for &placement in run.core.placed().iter().filter(|placement| Some(placement.entry) == in_view) {
            core_art::light(run.core.cells_of(placement), 1.0, lattice, canvas);
        }
        core_art::draw_counts(&run.core.layout(), lattice, canvas);
    }
}
