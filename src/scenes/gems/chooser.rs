//! The screen for choosing a mode of Gems. Each mode has a card that shows the player's progress in it.

use macroquad::math::{Rect, vec2};

use super::modes::{Card, PAGES};
use crate::logic::gems::Mode;
use crate::scenes::{Action, Context, Page, Route, Scene};
use crate::text::{Text, Words};
use crate::ui::art::gems;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::place::Place;
use crate::ui::target::button;
use crate::ui::theme::*;

pub struct Chooser;

/// The last line of a mode's card: the levels cleared, the best score, or the score that earns a fragment.
fn standing(mode: Mode, context: &Context) -> String {
    let words = context.words;
    let progress = &context.profile().gems;
    let stages = mode.definition.stages;
    if !stages.is_empty() {
        return words.format(Text::ClearedOf, &[&progress.stars.cleared(stages), &stages.len()]);
    }
    let mut parts = Vec::new();
    if progress.is_under_way(mode) {
        parts.push(words.get(Text::Continue).to_string());
    }
    if progress.best(mode) > 0 {
        parts.push(words.format(Text::BestScore, &[&words.number(progress.best(mode))]));
    }
    if parts.is_empty()
        && let Some(target_score) = progress.next_target_score(mode)
    {
        parts.push(words.format(Text::FragmentAt, &[&words.number(target_score)]));
    }
    parts.join(" · ")
}

impl Scene for Chooser {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let mut page = Page::new(words.get(Text::Gems), words.get(Text::GemsAbout));
        page.help = words.get(Text::GemsHelp);
        page.place = Place::GEODE;
        let (columns, body) = if context.viewport.is_landscape() {
            (2, context.viewport.body().limited(960.0, 400.0))
        } else {
            (1, context.viewport.body().limited(520.0, 640.0))
        };
        for (index, card) in PAGES.into_iter().filter_map(|page| page.card()).enumerate() {
            let standing = standing(card.mode, context);
            let label = [words.get(card.name), words.get(card.about), &standing].join("\n");
            let target = button(Action::Open(card.levels.unwrap_or(Route::Gems(card.mode))), label)
                .picture(move |canvas, rect| draw_card(card, &standing, words, rect, canvas));
            page.add(target.at(body.part(columns, PAGES.len().div_ceil(columns), index)));
        }
        page
    }
}

fn draw_card(card: Card, standing: &str, words: Words, rect: Rect, canvas: &mut Canvas) {
    let mut inside = rect.inset(if rect.h > 150.0 { 24.0 } else { 12.0 });
    let picture = inside.cut_left(0.25 * inside.w).square();
    canvas.glow(picture.center(), 0.75 * picture.w, faded(gems::colour_of(card.emblem), 0.55));
    gems::draw(canvas, card.emblem, picture.center(), 0.9 * picture.w);
    let mut inside = inside.limited(inside.w, 108.0).offset(vec2(4.0, 0.0));
    let name = Rect { h: 30.0, ..inside };
    let foot = inside.cut_bottom(18.0);
    canvas.text(words.get(card.name), name, HEADING.left());
    let about = Rect { y: name.bottom(), h: foot.y - name.bottom(), ..name };
    canvas.text(words.get(card.about), about, NOTE.sized(15.0).left());
    canvas.text(standing, foot, NOTE.coloured(ACCENT).left());
}
