//! Before a forge: how it is played, the day's rule and par, and the relics that are buried.

use macroquad::math::Rect;

use super::{Message, ParFinder};
use crate::logic::expedition::{Foe, Piece, Relic};
use crate::logic::forge::Forge;
use crate::scenes::expedition::{add_note, core_art, forge_page};
use crate::scenes::{Context, Input, Page, Scene, SceneMessage, emblems};
use crate::text::Text;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::target::button;
use crate::ui::theme::*;

/// Shows the sentence of the relic with this index.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Inspect(usize);

impl SceneMessage for Inspect {}

pub struct Briefing {
    forge: Forge,
    par: ParFinder,
    relics: Vec<&'static Relic>,
    inspected: usize,
}

struct Layout {
    anvil: Rect,
    steps: Rect,
    relics: Rect,
    note: Rect,
    start: Rect,
}

impl Layout {
    fn new(context: &Context) -> Layout {
        let viewport = context.viewport;
        let mut anvil;
        let mut column;
        if viewport.is_landscape() {
            anvil = viewport.body().limited(1000.0, 460.0);
            column = anvil.cut_right(0.5 * anvil.w).limited(500.0, 300.0);
        } else {
            anvil = viewport.body().limited(520.0, 800.0);
            column = anvil.cut_bottom(if anvil.h > 600.0 { 270.0 } else { 230.0 });
        }
        Layout {
            steps: anvil.cut_bottom(if anvil.w < 340.0 { 210.0 } else { 180.0 }),
            anvil,
            start: column.cut_bottom(viewport.toolbar_height()),
            note: column.cut_bottom(100.0),
            relics: column,
        }
    }
}

impl Briefing {
    pub fn new(forge: Forge, context: &Context) -> Briefing {
        let relics = forge.begin().fight.battle.floor.buried.iter().map(|buried| buried.relic).collect();
        Briefing { forge, par: ParFinder::new(forge, context), relics, inspected: 0 }
    }
}

impl Scene for Briefing {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let layout = Layout::new(context);
        let mut page = forge_page(self.forge, context);

        let inspected = context.controls.pointed_message().map_or(self.inspected, |Inspect(index)| index);
        let mut cards = Vec::new();
        for (index, &relic) in self.relics.iter().enumerate() {
            let card = core_art::card_of(Piece::whole(relic));
            let target = button(Inspect(index), words.buried_line(relic));
            cards
                .push(target.picture(move |canvas, rect| card.draw(canvas, rect)).chosen(index == inspected));
            if index == inspected {
                let heading = format!("{} · {}", words.name(relic.name), words.relic_kind(relic));
                add_note(&mut page, layout.note, &heading, &words.relic(relic));
            }
        }
        page.row(cards, layout.relics);

        let [_, rock_face, anvil] = Foe::dummies().map(|dummy| dummy.cycle[0].swaps);
        let mut inside = layout.steps.inset(12.0);
        let rule = words.format(Text::TodaysRule, &[&words.law(self.forge.rule())]);
        let steps = words.format(Text::ForgeSteps, &[&rock_face, &anvil, &self.par.in_words()]);
        page.panels.push(layout.steps);
        page.label(&rule, inside.cut_bottom(54.0), LABEL.coloured(ACCENT).left());
        page.status(steps, inside, BODY.left());
        page.status += &format!("\n{rule}");

        page.add(words.button(Message::Play, Text::Start).primary(true).at(layout.start));
        page.start = Some(Message::Play.into());
        page
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> bool {
        if let Some(Inspect(index)) = input.message() {
            self.inspected = index;
            return true;
        }
        self.par.take_request(input)
    }

    fn tick(&mut self, context: &mut Context) {
        self.par.tick(context);
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let room = Layout::new(context).anvil;
        if room.h > 60.0 {
            emblems::anvil(canvas, room.square());
        }
    }
}
