//! Tempering: the player picks a relic on the core and a cell beside it, sees the result, and spends a piece
//! of the haul on it.

use super::readings::{add_note, draw_health_and_ore};
use super::work_layout::WorkLayout;
use super::{core_art, run, run_page, send};
use crate::logic::expedition::{Command, Mask, Piece, Run, TEMPER_DAMAGE, Tempering};
use crate::logic::grid::Pos;
use crate::scenes::{Action, Context, Input, Page, Scene, SceneMessage};
use crate::text::{Text, Words};
use crate::ui::art::chips;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::place::Place;
use crate::ui::sound::Sound;
use crate::ui::target::{button, cell};
use crate::ui::theme::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Message {
    /// Chooses the piece of the haul with this entry to be spent.
    Spend(usize),
    Temper,
}

impl SceneMessage for Message {}

pub struct Anvil {
    spent: usize,
    /// A socket of the relic that has been picked.
    on: Option<Pos>,
    /// The cell that it would gain.
    cell: Option<Pos>,
}

impl Anvil {
    pub fn new(context: &Context) -> Option<Anvil> {
        Some(Anvil { spent: *run(context)?.spare_entries().first()?, on: None, cell: None })
    }

    fn tempering(&self) -> Option<Tempering> {
        Some(Tempering { spent: self.spent, on: self.on?, cell: self.cell? })
    }

    fn picked_piece(&self, run: &Run) -> Option<Piece> {
        Some(run.core.pieces[run.core.entry_on(self.on?)?])
    }

    /// The cells by which the picked relic can grow.
    fn room(&self, run: &Run) -> Mask {
        self.on.map_or(Mask::NONE, |on| run.core.room_to_temper(on))
    }

    fn about(&self, run: &Run, words: Words) -> String {
        let Some(piece) = self.picked_piece(run) else { return words.get(Text::PickToTemper).into() };
        if self.room(run).is_empty() {
            return words.get(Text::CannotGrow).into();
        }
        let gain = if piece.relic.is_striker() { Text::TemperStriker } else { Text::TemperCharm };
        let next = match self.cell {
            None => Text::PickNewCell,
            Some(cell) if run.core.kit().empty_sockets().contains(cell) => Text::StaysInPlace,
            Some(_) => Text::MustBeRepacked,
        };
        format!("{} {}", words.format(gain, &[&TEMPER_DAMAGE]), words.get(next))
    }

    /// A tap beside the picked relic chooses its new cell. Any other tap picks a relic, or puts it down again.
    fn tap(&mut self, at: Pos, run: &Run) {
        if self.room(run).contains(at) {
            self.cell = Some(at);
            return;
        }
        let entry = run.core.entry_on(at);
        let is_another = entry.is_some() && entry != self.on.and_then(|on| run.core.entry_on(on));
        self.on = if is_another { Some(at) } else { None };
        self.cell = None;
    }
}

impl Scene for Anvil {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let Some(run) = run(context) else { return Page::new("", "") };
        let layout = WorkLayout::new(context.viewport);
        let mut page = Page { header_button: None, ..run_page(words.get(Text::Temper), run, words) };
        page.header = layout.header;
        page.place = Place::FORGE;

        let spend = |entry: usize| {
            let name = words.name(run.core.pieces[entry].relic.name);
            button(Message::Spend(entry), words.format(Text::SpendPiece, &[&name]))
                .chosen(entry == self.spent)
        };
        page.row(run.spare_entries().into_iter().take(3).map(spend).collect(), layout.choices);
        let heading =
            self.picked_piece(run).map_or(words.get(Text::Temper), |piece| words.name(piece.relic.name));
        add_note(&mut page, layout.note, heading, &self.about(run, words));

        let lattice = layout.lattice(&run.core);
        let cells = Mask::of(run.core.sockets.iter()) | self.room(run);
        page.targets.extend(cells.cells().map(|at| cell(Action::Cell(at), lattice.rect(at))));
        if let Some(at) = context.controls.pointed_cell() {
            page.cell_in_words = core_art::cell_in_words(&run.core, at, words);
        }
        let temper = words.button(Message::Temper, Text::Temper).key('t').primary(true);
        page.row(
            vec![words.button(Action::Back, Text::Cancel), temper.enabled(self.tempering().is_some())],
            layout.toolbar,
        );
        page
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        match (input, input.message(), self.tempering()) {
            (Input::Chosen(&Action::Cell(at)), _, _) if let Some(run) = run(context) => self.tap(at, run),
            (_, Some(Message::Spend(entry)), _) => self.spent = entry,
            (_, Some(Message::Temper), Some(tempering)) => {
                send(Command::Temper(tempering), context).ok();
                context.feedback.play(Sound::Strike);
                context.stack.back();
            }
            _ => return false,
        }
        true
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let Some(run) = run(context) else { return };
        let layout = WorkLayout::new(context.viewport);
        let lattice = layout.lattice(&run.core);
        let kit = run.core.kit();
        core_art::draw(&kit, lattice, canvas);
        if let Some(slot) = self.on.and_then(|on| kit.slot_on(on)) {
            let laid = kit.laid[slot];
            let grown = laid.cells | Mask::of(self.cell);
            if let Some(cell) = self.cell {
                chips::tile(
                    canvas,
                    lattice.rect(cell).inset(0.04 * lattice.pitch),
                    mix(core_art::colour_of(laid.relic), FIRE, 0.4).into(),
                );
            }
            core_art::light(grown, 1.0, lattice, canvas);
            core_art::draw_pluses(self.room(run) & !grown, lattice, canvas);
        }
        draw_health_and_ore(run, layout.health, context.words, canvas);
    }
}
