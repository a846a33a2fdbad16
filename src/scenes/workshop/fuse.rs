//! Fusing: pick three spare fragments, then a shape, then confirm.

use macroquad::math::{Rect, Vec2};

use crate::logic::chips::{Shape, Turns};
use crate::logic::workshop::{FUSE_INPUTS, MAX_SIZE, Owned};
use crate::scenes::bench::stock::{self, Stock};
use crate::scenes::{Context, Route, Scene};
use crate::text::Text;
use crate::ui::art::{Icon, chips::Card};
use crate::ui::canvas::Canvas;
use crate::ui::dialog::Dialog;
use crate::ui::geometry::Area;
use crate::ui::page::{Look, Page, button};
use crate::ui::sound::Sound;
use crate::ui::theme::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Input(usize),
    Spare(stock::Action),
    Outcome(stock::Action),
    Confirm,
    Cancel,
}

pub struct Fuse {
    spares: Stock,
    inputs: Vec<usize>,
    /// What each shape would come out as, once there are three inputs.
    outcomes: Option<Stock>,
}

impl Fuse {
    pub fn new(context: &Context) -> Fuse {
        let mut fuse = Fuse {
            spares: Stock::of_owned(&context.profile().workshop.stock),
            inputs: Vec::new(),
            outcomes: None,
        };
        fuse.take_stock(context);
        fuse
    }

    fn take_stock(&mut self, context: &Context) {
        let workshop = &context.profile().workshop;
        let copies = workshop
            .spares()
            .into_iter()
            .enumerate()
            .map(|(index, is_spare)| u32::from(is_spare && !self.inputs.contains(&index)));
        self.spares.set_copies(&copies.collect::<Vec<_>>());
        self.outcomes = workshop.fusable_size(&self.inputs).map(|_| {
            let shapes = (1..=MAX_SIZE).flat_map(|size| Shape::all(size, Turns::Flip));
            let fused: Vec<Owned> = shapes.filter_map(|shape| workshop.fusion(&self.inputs, shape)).collect();
            Stock::of_cards(fused.iter().map(Card::owned).collect()).titled(Text::Shapes)
        });
    }

    fn chosen(&self) -> Option<Card> {
        let outcomes = self.outcomes.as_ref()?;
        Some(outcomes.cards[outcomes.selected?])
    }

    /// The three inputs, the line of advice, and the panel of cards.
    fn layout(context: &Context) -> [Rect; 3] {
        let mut panel = context.viewport.body().limited(1000.0, 800.0);
        if context.viewport.is_landscape() {
            let mut side = panel.cut_left((0.34 * panel.w).max(216.0));
            [side.cut_top(side.w / 3.0 + 4.0), side.cut_top(100.0), panel]
        } else {
            [panel.cut_top(88.0).limited(300.0, 88.0), panel.cut_top(54.0), panel]
        }
    }
}

impl Scene for Fuse {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let [inputs, advice, panel] = Fuse::layout(context);
        let mut page = Page::new(
            context.text(Text::FuseFragments),
            context.format(Text::SpareCount, &[&context.profile().workshop.spare_count()]),
        );
        page.help = context.text(Text::WorkshopHelp).into();
        match &self.outcomes {
            Some(outcomes) => outcomes.lay_out(&mut page, panel, false, Action::Outcome, context),
            None => self.spares.lay_out(&mut page, panel, false, Action::Spare, context),
        }
        for slot in 0..FUSE_INPUTS {
            let label = self.inputs.get(slot).map(|&entry| self.spares.describe(entry, context));
            let card = button(Action::Input(slot), label.clone().unwrap_or_default())
                .look(Look::Card)
                .enabled(label.is_some());
            page.add(card.at(inputs.part(FUSE_INPUTS, 1, slot)));
        }
        page.status(
            context.text(if self.outcomes.is_some() { Text::PickShape } else { Text::PickThree }),
            advice,
            BODY.coloured(QUIET),
        );
        if self.chosen().is_some() {
            let confirm = context.button(Action::Confirm, Text::Fuse);
            let dialog =
                context.question(Text::FuseThese, context.text(Text::FuseWarning), Action::Cancel, confirm);
            page.dialog = Some(Dialog { art_height: 76.0, ..dialog });
        }
        page
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let [.., panel] = Fuse::layout(context);
        match (action, &mut self.outcomes) {
            (Action::Input(slot), _) => {
                self.inputs.remove(slot);
                self.take_stock(context);
            }
            (Action::Spare(stock::Action::Card(entry)), _) => {
                self.inputs.push(entry);
                self.take_stock(context);
                context.play(Sound::PickUp);
            }
            (Action::Spare(action), _) => self.spares.act(action, panel),
            (Action::Outcome(stock::Action::Card(entry)), Some(outcomes)) => outcomes.selected = Some(entry),
            (Action::Outcome(action), Some(outcomes)) => outcomes.act(action, panel),
            (Action::Cancel, Some(outcomes)) => outcomes.selected = None,
            (Action::Confirm, _) => {
                let Some(card) = self.chosen() else { return };
                context.edit().workshop.fuse(&self.inputs, card.shape);
                let paid = context.collect_rewards().len();
                context.toast(if paid > 0 {
                    context.format(Text::FragmentsWon, &[&paid])
                } else {
                    context.text(Text::Fused).into()
                });
                context.celebrate(panel);
                *self = Fuse::new(context);
                self.spares.reveal(context.profile().workshop.stock.len() - paid - 1, panel);
            }
            (Action::Outcome(_) | Action::Cancel, None) => {}
        }
    }

    fn back(&mut self, context: &mut Context) {
        context.go(context
            .came_from
            .filter(|route| matches!(route, Route::Blueprint(_)))
            .unwrap_or(Route::Workshop));
    }

    fn draw_card(&self, action: Action, rect: Rect, _: &Context, canvas: &mut Canvas) {
        match (action, &self.outcomes) {
            (Action::Spare(stock::Action::Card(entry)), _) => self.spares.cards[entry].draw(canvas, rect),
            (Action::Outcome(stock::Action::Card(entry)), Some(outcomes)) => {
                outcomes.cards[entry].draw(canvas, rect)
            }
            (Action::Input(slot), _) => match self.inputs.get(slot) {
                Some(&entry) => Card { copies: 1, ..self.spares.cards[entry] }.draw(canvas, rect),
                None => Icon::Plus.draw(canvas, rect.center(), 20.0, faded(QUIET, 0.5)),
            },
            _ => {}
        }
    }

    fn draw_art(&self, rect: Rect, _: &Context, canvas: &mut Canvas) {
        let row = rect.limited(330.0, rect.h);
        let mut inputs = Rect { w: row.w - 88.0, ..row };
        let cards = self
            .inputs
            .iter()
            .enumerate()
            .map(|(slot, &entry)| (self.spares.cards[entry], inputs.part(FUSE_INPUTS, 1, slot)));
        for (card, rect) in
            cards.chain(self.chosen().map(|card| (card, Rect { x: row.right() - 68.0, w: 68.0, ..row })))
        {
            canvas.rounded(rect, RADIUS, WELL);
            Card { copies: 1, ..card }.draw(canvas, rect);
        }
        Icon::Right.draw(canvas, inputs.cut_right(0.0).center() + Vec2::X * 10.0, 14.0, ACCENT);
    }
}
