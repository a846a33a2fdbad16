//! Tempering: the player picks a relic on the core and a cell beside it, sees the result, and spends a piece
//! that is not packed on it.

use super::readings::{add_note, add_relic_note, draw_health_and_ore};
use super::work_layout::WorkLayout;
use super::{core_art, run, run_page, send};
use crate::logic::expedition::{Command, Mask, Piece, Run, TEMPER_DAMAGE, Tempering};
use crate::logic::grid::Pos;
use crate::scenes::{Action, Context, Input, Page, Scene, SceneMessage, Target};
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
    /// Chooses the next piece that is not packed as the one to spend, and says what it does.
    SpendAnother,
    Temper {
        buys_socket: bool,
    },
}

impl SceneMessage for Message {}

pub struct TemperScreen {
    spent: usize,
    /// A socket of the relic that has been picked.
    on: Option<Pos>,
    /// The cell that it would gain.
    cell: Option<Pos>,
    /// Whether the note describes the piece to be spent, as it does until the next tap on the core.
    is_reading_spent: bool,
}

impl TemperScreen {
    pub fn new(context: &Context) -> Option<TemperScreen> {
        // The newest piece is the likeliest to be meant.
        let spent = run(context)?.core.loose().last()?;
        Some(TemperScreen { spent, on: None, cell: None, is_reading_spent: false })
    }

    /// Names the piece that will be spent. If there are others, the button steps through them.
    fn spent_button(&self, run: &Run, words: Words) -> Target {
        let name = run.core.pieces.get(self.spent).map_or("", |piece| words.name(piece.relic.name));
        let text = if run.core.loose().count() > 1 { Text::SpendPieceOrAnother } else { Text::SpendPiece };
        button(Message::SpendAnother, words.format(text, &[&name])).repeatable()
    }

    /// The tempering that has been chosen, if it is complete and the run allows it.
    fn tempering(&self, buys_socket: bool, run: &Run) -> Option<Tempering> {
        let tempering = Tempering { spent: self.spent, on: self.on?, cell: self.cell?, buys_socket };
        run.tempered_core(tempering).is_ok().then_some(tempering)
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
            Some(_) if self.tempering(true, run).is_some() => Text::RepackOrPay,
            Some(_) => Text::MustBeRepacked,
        };
        format!("{} {}", words.format(gain, &[&TEMPER_DAMAGE]), words.get(next))
    }

    /// A tap beside the picked relic chooses its new cell. Any other tap picks a relic, or puts it down again.
    fn tap(&mut self, at: Pos, run: &Run) {
        self.is_reading_spent = false;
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

impl Scene for TemperScreen {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let Some(run) = run(context) else { return Page::new("", "") };
        let layout = WorkLayout::new(context.viewport);
        let mut page = Page { header_button: None, ..run_page(words.get(Text::Temper), run, words) };
        page.header = layout.header;
        page.place = Place::FORGE;

        page.row(vec![self.spent_button(run, words)], layout.choices);
        if self.is_reading_spent
            && let Some(spent) = run.core.pieces.get(self.spent)
        {
            add_relic_note(&mut page, layout.note, spent.relic, &run.core.kit(), None, words);
        } else {
            let heading =
                self.picked_piece(run).map_or(words.get(Text::Temper), |piece| words.name(piece.relic.name));
            add_note(&mut page, layout.note, heading, &self.about(run, words));
        }

        let lattice = layout.lattice(&run.core);
        let cells = Mask::of(run.core.sockets.iter()) | self.room(run);
        page.targets.extend(cells.cells().map(|at| cell(Action::Cell(at), lattice.rect(at))));
        if let Some(at) = context.controls.pointed_cell() {
            page.cell_in_words = core_art::cell_in_words(&run.core, at, words);
        }
        let temper =
            words.button(Message::Temper { buys_socket: false }, Text::Temper).key('t').primary(true);
        let mut buttons = vec![
            words.button(Action::Back, Text::Cancel),
            temper.enabled(self.tempering(false, run).is_some()),
        ];
        if let Some(tempering) = self.tempering(true, run) {
            let price = words.format(Text::PayOre, &[&run.price_of_tempering(tempering)]);
            buttons.push(button(Message::Temper { buys_socket: true }, price).key('b'));
        }
        page.row(buttons, layout.toolbar);
        page
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        let Some(run) = run(context) else { return false };
        match (input, input.message()) {
            (Input::Chosen(&Action::Cell(at)), _) => self.tap(at, run),
            (_, Some(Message::SpendAnother)) => {
                let next = run.core.loose().find(|&entry| entry > self.spent);
                self.spent = next.or(run.core.loose().next()).unwrap_or(self.spent);
                self.is_reading_spent = true;
            }
            (_, Some(Message::Temper { buys_socket }))
                if let Some(tempering) = self.tempering(buys_socket, run) =>
            {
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
