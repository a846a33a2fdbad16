//! The screen for fusing. The player picks three spare fragments, then a shape, and then confirms.

use std::rc::Rc;

use macroquad::math::{Rect, vec2};

use crate::logic::chips::{Shape, Turns};
use crate::logic::commands::{Fragments, FragmentsCommand};
use crate::logic::workshop::{FUSE_INPUTS, MAX_SIZE};
use crate::scenes::bench::filter::Filter;
use crate::scenes::bench::stock::{FilterPrompt, Pick, Stock};
use crate::scenes::{AnyMessage, Context, Dialog, Input, Page, Scene, SceneMessage, prize};
use crate::text::Text;
use crate::ui::art::{Icon, chips::Card, forge};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::sound::Sound;
use crate::ui::target::button;
use crate::ui::theme::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Message {
    /// Takes the fragment out of this one of the three input slots.
    Unpick(usize),
    Fuse,
}

impl SceneMessage for Message {}

#[derive(Clone, Copy, Debug, PartialEq)]
struct ConfirmFuse;

impl SceneMessage for ConfirmFuse {}

struct Layout {
    /// The three input slots.
    inputs: Rect,
    advice: Rect,
    /// The cards to choose from.
    panel: Rect,
}

pub struct Fuse {
    spares: Stock,
    /// The fragments that have been picked, as indices into the Workshop's stock.
    inputs: Vec<usize>,
    /// What each shape would come out as, once there are three inputs.
    results: Option<Stock>,
}

impl Fuse {
    pub fn new(context: &Context) -> Fuse {
        let mut fuse = Fuse {
            spares: Stock::of_owned(&context.profile().workshop.stock, Filter::weakest_first()),
            inputs: Vec::new(),
            results: None,
        };
        fuse.refresh_cards(context);
        fuse
    }

    /// Brings both lists of cards up to date after the inputs have changed.
    fn refresh_cards(&mut self, context: &Context) {
        let workshop = &context.profile().workshop;
        let mut copies = Vec::new();
        for (index, is_spare) in workshop.spares().into_iter().enumerate() {
            let can_be_picked = is_spare && !self.inputs.contains(&index);
            copies.push(if can_be_picked { 1 } else { 0 });
        }
        self.spares.set_copies(&copies);

        if workshop.fusable_size(&self.inputs).is_none() {
            self.results = None;
            return;
        }
        let mut cards = Vec::new();
        for size in 1..=MAX_SIZE {
            for shape in Shape::all(size, Turns::Flip) {
                if let Ok(fused) = workshop.fusion(&self.inputs, shape) {
                    cards.push(Card::owned(&fused));
                }
            }
        }
        self.results = Some(Stock::of_cards(cards).titled(Text::Shapes));
    }

    fn on_show(&self) -> &Stock {
        self.results.as_ref().unwrap_or(&self.spares)
    }

    fn chosen(&self) -> Option<Card> {
        let results = self.results.as_ref()?;
        Some(results.cards[results.selected?])
    }

    fn input_card(&self, slot: usize) -> Option<Card> {
        self.inputs.get(slot).map(|&entry| Card { copies: 1, ..self.spares.cards[entry] })
    }

    fn pick(&mut self, entry: usize, context: &mut Context) {
        if let Some(results) = &mut self.results {
            results.selected = Some(entry);
            context.stack.show(ConfirmFuse);
        } else {
            self.inputs.push(entry);
            self.refresh_cards(context);
            context.feedback.play(Sound::PickUp);
        }
    }

    fn fuse(&mut self, panel: Rect, context: &mut Context) {
        let Some(card) = self.chosen() else { return };
        // The new fragment will be at the end of the stock, after the inputs have been removed.
        let fused_index = context.profile().workshop.stock.len() - FUSE_INPUTS;
        let command = FragmentsCommand::Fuse(self.inputs.clone(), card.shape);
        if let Err(refusal) = context.player.send(Fragments, command) {
            super::explain_refusal(refusal, context);
            return;
        }
        // Fusing makes room, so rewards that were waiting come in.
        match prize::take_unseen_fragments(context).len() {
            0 => context.toast(context.words.get(Text::Fused)),
            paid => context.toast(context.words.format(Text::FragmentsWon, &[&paid])),
        }
        context.celebrate(panel);
        *self = Fuse::new(context);
        self.spares.reveal(fused_index, panel);
    }

    fn layout(context: &Context) -> Layout {
        let mut panel = context.viewport.body().limited(1000.0, 800.0);
        if context.viewport.is_landscape() {
            let mut side = panel.cut_left((0.34 * panel.w).max(216.0));
            let inputs = side.cut_top(side.w / 3.0 + 4.0);
            let advice = side.cut_top(54.0);
            Layout { inputs, advice, panel }
        } else {
            let inputs = panel.cut_top(88.0).limited(300.0, 88.0);
            let advice = panel.cut_top(54.0);
            Layout { inputs, advice, panel }
        }
    }
}

impl Scene for Fuse {
    fn page(&self, context: &Context) -> Page {
        let Layout { inputs, advice, panel } = Fuse::layout(context);
        let mut page = Page::new(
            context.words.get(Text::FuseFragments),
            context.words.format(Text::SpareCount, &[&context.profile().workshop.spare_count()]),
        );
        page.help = context.words.get(Text::WorkshopHelp);
        self.on_show().lay_out(&mut page, panel, None, context);
        for slot in 0..FUSE_INPUTS {
            let card = self.input_card(slot);
            let label = self.inputs.get(slot).map(|&entry| self.spares.describe(entry, context));
            let target = button(Message::Unpick(slot), label.unwrap_or_default())
                .picture(move |canvas, rect| draw_slot(card, rect, canvas));
            page.add(target.enabled(card.is_some()).at(inputs.part(FUSE_INPUTS, 1, slot)));
        }
        let request = if self.results.is_some() { Text::PickShape } else { Text::PickThree };
        if context.viewport.is_landscape() {
            // There is room under the advice for a furnace, as scenery.
            let screen = context.viewport.size;
            let scale = (advice.w / 430.0).min((panel.bottom() - advice.bottom()) / 400.0);
            let hearth = vec2(advice.center().x, panel.bottom() - 30.0 * scale);
            page.scenery = Some(Rc::new(move |canvas, _, ambience| {
                forge::room(canvas, screen, hearth, scale, ambience)
            }));
        }
        page.status(context.words.get(request), advice, BODY.coloured(QUIET));
        page
    }

    fn dialog(&self, prompt: &AnyMessage, context: &Context) -> Option<Dialog> {
        if let Some(FilterPrompt) = prompt.get() {
            return self.spares.filter_dialog(context);
        }
        let words = context.words;
        let inputs: Vec<Card> = (0..FUSE_INPUTS).filter_map(|slot| self.input_card(slot)).collect();
        let result = self.chosen()?;
        let confirm = words.button(Message::Fuse, Text::Fuse);
        let question = words.question(Text::FuseThese, words.get(Text::FuseWarning), confirm);
        Some(question.with_art(76.0, move |canvas, rect| draw_recipe(&inputs, result, rect, canvas)))
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        let panel = Fuse::layout(context).panel;
        if let Some(Pick(entry)) = input.message() {
            self.pick(entry, context);
            return true;
        }
        match input.message() {
            Some(Message::Unpick(slot)) => {
                self.inputs.remove(slot);
                self.refresh_cards(context);
            }
            Some(Message::Fuse) => self.fuse(panel, context),
            None => return self.results.as_mut().unwrap_or(&mut self.spares).handle(input, panel),
        }
        true
    }
}

fn draw_slot(card: Option<Card>, rect: Rect, canvas: &mut Canvas) {
    match card {
        Some(card) => card.draw(canvas, rect),
        None => Icon::Plus.draw(canvas, rect.center(), 20.0, faded(QUIET, 0.5)),
    }
}

/// Draws the three inputs, an arrow and the result, in a row.
fn draw_recipe(inputs: &[Card], result: Card, rect: Rect, canvas: &mut Canvas) {
    let mut row = rect.limited(330.0, rect.h);
    let mut cards = vec![(result, row.cut_right(68.0))];
    let arrow = row.cut_right(4.0);
    cards.extend(inputs.iter().enumerate().map(|(slot, &card)| (card, row.part(FUSE_INPUTS, 1, slot))));
    for (card, rect) in cards {
        canvas.rounded(rect, RADIUS, WELL);
        card.draw(canvas, rect);
    }
    Icon::Right.draw(canvas, arrow.center(), 14.0, ACCENT);
}
