//! The four modes, each with its best.

use macroquad::math::{Rect, vec2};

use super::name_of;
use crate::logic::gems::{Cell, Colour, Mode, QUESTS, Special};
use crate::logic::workshop::next_score_mark;
use crate::scenes::{Context, Route, Scene};
use crate::text::{Text, grouped};
use crate::ui::art::gems;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::page::{Look, Page, button};
use crate::ui::theme::*;

/// `None` is Quest, which has a level for each game.
const CARDS: [(Option<Mode>, Text, Cell); 4] = [
    (Some(Mode::Classic), Text::ClassicAbout, Cell::Gem(Colour(4), None)),
    (None, Text::QuestAbout, Cell::Key),
    (Some(Mode::Blitz), Text::BlitzAbout, Cell::Gem(Colour(0), Some(Special::Bomb))),
    (Some(Mode::Zen), Text::ZenAbout, Cell::Gem(Colour(3), None)),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Card(usize);

pub struct Modes;

fn standing(mode: Option<Mode>, context: &Context) -> String {
    let progress = &context.profile().gems;
    let Some(mode) = mode else {
        return context.format(Text::ClearedOf, &[&progress.stars.cleared(QUESTS), &QUESTS.len()]);
    };
    let mut parts = Vec::new();
    if progress.is_under_way(mode) {
        parts.push(context.text(Text::Continue).to_string());
    }
    if progress.best(mode) > 0 {
        parts.push(context.format(Text::BestScore, &[&grouped(progress.best(mode))]));
    }
    parts.extend(
        next_score_mark(progress, mode)
            .filter(|_| parts.is_empty())
            .map(|mark| context.format(Text::FragmentAt, &[&grouped(mark)])),
    );
    parts.join(" · ")
}

impl Scene for Modes {
    type Action = Card;

    fn page(&self, context: &Context) -> Page<Card> {
        let mut page = Page::new(context.text(Text::Gems), context.text(Text::GemsAbout));
        page.help = context.text(Text::GemsHelp).into();
        let (columns, body) = if context.viewport.is_landscape() {
            (2, context.viewport.body().limited(960.0, 400.0))
        } else {
            (1, context.viewport.body().limited(520.0, 640.0))
        };
        for (index, (mode, about, _)) in CARDS.into_iter().enumerate() {
            let label = [
                context.text(mode.map_or(Text::Quest, name_of)),
                context.text(about),
                &standing(mode, context),
            ]
            .join("\n");
            page.add(button(Card(index), label).look(Look::Card).at(body.part(columns, 4 / columns, index)));
        }
        page
    }

    fn act(&mut self, Card(index): Card, context: &mut Context) {
        context.go(CARDS[index].0.map_or(Route::QuestLevels, Route::Gems));
    }

    fn back(&mut self, context: &mut Context) {
        context.go(Route::Menu);
    }

    fn draw_card(&self, Card(index): Card, rect: Rect, context: &Context, canvas: &mut Canvas) {
        let (mode, about, emblem) = CARDS[index];
        let mut words = rect.inset(if rect.h > 150.0 { 24.0 } else { 12.0 });
        let picture = words.cut_left(0.25 * words.w).square();
        canvas.rounded(picture, 0.2 * picture.w, WELL);
        gems::draw(canvas, emblem, picture.center(), 0.8 * picture.w);
        let mut words = words.limited(words.w, 104.0).offset(vec2(4.0, 0.0));
        let (name, foot) = (Rect { h: 26.0, ..words }, words.cut_bottom(18.0));
        canvas.text(context.text(mode.map_or(Text::Quest, name_of)), name, HEADING.left());
        canvas.text(
            context.text(about),
            Rect { y: name.bottom(), h: foot.y - name.bottom(), ..name },
            NOTE.sized(15.0).left(),
        );
        canvas.text(&standing(mode, context), foot, NOTE.coloured(ACCENT).left());
    }
}
