//! A room of bargains. The player picks one, sees what it would do to their core and their health, and accepts.

use super::readings::{add_note, draw_health_and_ore};
use super::work_layout::WorkLayout;
use super::{Message, Prompt, core_art, handle_in_run, move_on, run, run_dialog, run_page};
use crate::logic::expedition::{Change, Command, Piece, Run};
use crate::scenes::{Action, AnyMessage, Context, Dialog, Input, Page, Scene, SceneMessage};
use crate::text::Text;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, corners_of};
use crate::ui::place::Place;
use crate::ui::target::button;
use crate::ui::theme::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    /// Picks the offer with this index.
    Pick(usize),
    Accept,
}

impl SceneMessage for Choice {}

/// No offer starts picked, so that a stray press cannot accept one.
#[derive(Default)]
pub struct Bargaining {
    picked: Option<usize>,
}

impl Bargaining {
    /// The run as it would be after the picked bargain.
    fn outcome(&self, run: &Run) -> Run {
        let mut after = run.clone();
        if let Some(index) = self.picked {
            after.apply(Command::Accept(index)).ok();
        }
        after
    }
}

impl Scene for Bargaining {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let Some(run) = run(context) else { return Page::new("", "") };
        let layout = WorkLayout::new(context.viewport);
        let mut page = run_page(words.get(Text::RoomBargain), run, words);
        page.header = layout.header;
        page.place = Place::VAULT;

        let offers = run.offers();
        let pick = |index: usize| {
            button(Choice::Pick(index), words.name(offers[index].bargain.name))
                .chosen(self.picked == Some(index))
        };
        page.row((0..offers.len()).map(pick).collect(), layout.choices);
        let shown = match context.controls.pointed_message() {
            Some(Choice::Pick(pointed)) => self.picked.or(Some(pointed)),
            _ => self.picked,
        };
        match shown.and_then(|index| offers.get(index)) {
            Some(offer) => {
                let price = words.format(Text::BargainPrice, &[&words.change(offer.price)]);
                let gain = words.format(Text::BargainGain, &[&words.change(offer.gain)]);
                page.panels.push(layout.note);
                page.status(format!("{gain}\n{price}"), layout.note.inset(GAP), BODY.sized(15.0).left());
            }
            None => {
                add_note(&mut page, layout.note, words.get(Text::RoomBargain), words.get(Text::PickBargain))
            }
        }
        let leave = words.button(Action::show(Prompt::ConfirmGoOn), Text::GoOn).key('g');
        let accept =
            words.button(Choice::Accept, Text::Accept).key('b').primary(true).enabled(self.picked.is_some());
        page.row(vec![leave, accept], layout.toolbar);
        page
    }

    fn dialog(&self, prompt: &AnyMessage, context: &Context) -> Option<Dialog> {
        if prompt.get() != Some(Prompt::ConfirmGoOn) {
            return run_dialog(prompt, context);
        }
        let words = context.words;
        Some(words.question(
            Text::TakeNeither,
            words.get(Text::NoWayBack),
            words.button(Message::GoOn, Text::GoOn),
        ))
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        match (input.message(), self.picked) {
            (Some(Choice::Pick(index)), _) => self.picked = Some(index),
            (Some(Choice::Accept), Some(index)) => move_on(Command::Accept(index), context),
            _ => return handle_in_run(input, context),
        }
        true
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let Some(run) = run(context) else { return };
        let mut layout = WorkLayout::new(context.viewport);
        let after = self.outcome(run);
        let gain = self.picked.and_then(|index| Some(run.offers().get(index)?.gain));
        if let Some(Change::Gain(relic)) = gain {
            let room = layout.board.cut_right(0.3 * layout.board.w);
            core_art::card_of(Piece::whole(relic)).draw(canvas, room.square());
        }
        let (before, kit) = (run.core.kit(), after.core.kit());
        let lattice = core_art::lattice_in(before.sockets | kit.sockets, layout.board);
        core_art::draw(&kit, lattice, canvas);
        core_art::light(kit.sockets & !before.sockets, 1.0, lattice, canvas);
        for cell in (before.sockets & !kit.sockets).cells() {
            let [a, b, c, d] = corners_of(lattice.rect(cell).inset(0.25 * lattice.pitch));
            canvas.line(a, c, 4.0, RED);
            canvas.line(b, d, 4.0, RED);
        }
        draw_health_and_ore(&after, layout.health, context.words, canvas);
    }
}
