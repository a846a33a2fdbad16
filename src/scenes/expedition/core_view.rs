//! The screen on which the player can read the relics on their core, at any time in a run.

use macroquad::math::Rect;

use super::readings::{add_note, add_relic_note, fullness};
use super::{core_art, run, run_page};
use crate::logic::expedition::{Design, Kit};
use crate::scenes::{Action, Context, Input, Page, Scene};
use crate::text::Text;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, Lattice};
use crate::ui::target::cell;

pub struct CoreView {
    kit: Kit,
    /// The slot of the relic that was tapped last.
    inspected: Option<usize>,
}

impl CoreView {
    pub fn new(context: &Context) -> Option<CoreView> {
        Some(CoreView { kit: run(context)?.core.kit(), inspected: None })
    }

    /// Where the core goes, and where the note goes.
    fn layout(&self, context: &Context) -> (Lattice, Rect) {
        let mut rest = context.viewport.body().limited(900.0, 640.0);
        let note = if context.viewport.is_landscape() {
            rest.cut_right(0.42 * rest.w).limited(360.0, 170.0)
        } else {
            rest.cut_bottom(120.0)
        };
        (core_art::lattice_in(self.kit.sockets, rest), note)
    }

    fn slot_in_view(&self, context: &Context) -> Option<usize> {
        context.controls.pointed_cell().and_then(|cell| self.kit.slot_on(cell)).or(self.inspected)
    }
}

impl Scene for CoreView {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let Some(run) = run(context) else { return Page::new("", "") };
        let mut page = Page { header_button: None, ..run_page(words.get(Text::YourCore), run, words) };
        let (lattice, note) = self.layout(context);
        let kit = &self.kit;
        page.targets.extend(kit.sockets.cells().map(|at| cell(Action::Cell(at), lattice.rect(at))));
        match self.slot_in_view(context) {
            Some(slot) => add_relic_note(&mut page, note, kit.laid[slot].relic, kit, Some(slot), words),
            None => {
                let text =
                    format!("{} {}", words.law(Design::all()[run.setup.design].law), fullness(kit, words));
                add_note(&mut page, note, words.get(Text::PickToRead), &text)
            }
        }
        page
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> bool {
        let Input::Chosen(&Action::Cell(cell)) = input else { return false };
        self.inspected = self.kit.slot_on(cell);
        true
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let (lattice, _) = self.layout(context);
        core_art::draw(&self.kit, lattice, canvas);
        if let Some(slot) = self.slot_in_view(context) {
            core_art::light(self.kit.laid[slot].cells, 1.0, lattice, canvas);
        }
        core_art::draw_links(&self.kit, lattice, canvas);
    }
}
