//! A campaign's levels as cards, a chapter to a page.

use macroquad::math::{Rect, vec2};

use super::{Context, pager};
use crate::logic::campaign::{Stage, Stars};
use crate::logic::chips::Cells;
use crate::text::Text;
use crate::ui::art::{Icon, chips::thumbnail};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::page::{Look, Page, button};
use crate::ui::paged::{CardSize, Paged};
use crate::ui::sound::Sound;
use crate::ui::theme::*;

const MOST_ON_A_PAGE: usize = 10;
const CARD: CardSize = CardSize { least: vec2(66.0, 66.0), growth: 2.9 };

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Level(usize),
    Turn(i32),
}

/// A level's English name and the outline of its board.
pub type Portrait = fn(Stage) -> (String, Cells);

struct Card {
    stage: Stage,
    number: usize,
    name: String,
    board: Cells,
    stars: u32,
    is_open: bool,
}

pub struct Picker {
    pages: Vec<Vec<Card>>,
    page: usize,
    current: Option<Stage>,
}

/// The subtitle of a page of levels.
pub fn stars_won(stars: &Stars, track: &[Stage], context: &Context) -> String {
    let won: u32 = track.iter().map(|&stage| stars.of(stage)).sum();
    context.format(Text::StarsOf, &[&won, &(3 * track.len())])
}

impl Picker {
    /// Opens on the page of the `recent` level, and marks the `current` one.
    pub fn new(
        tracks: &[&[Stage]],
        stars: &Stars,
        recent: Option<Stage>,
        current: Option<Stage>,
        portrait: Portrait,
    ) -> Picker {
        let mut pages: Vec<Vec<Card>> = Vec::new();
        for track in tracks {
            let card = |&stage: &Stage| {
                let (name, board) = portrait(stage);
                Card {
                    stage,
                    number: stage.number(track),
                    name,
                    board,
                    stars: stars.of(stage),
                    is_open: stars.is_open(track, stage),
                }
            };
            let chapters = track.chunk_by(|a, b| a.chapter == b.chapter);
            pages.extend(
                chapters
                    .flat_map(|chapter| chapter.chunks(MOST_ON_A_PAGE))
                    .map(|stages| stages.iter().map(card).collect()),
            );
        }
        let page =
            pages.iter().position(|cards| cards.iter().any(|card| Some(card.stage) == recent.or(current)));
        Picker { page: page.unwrap_or(0), pages, current }
    }

    pub fn lay_out<A>(&self, page: &mut Page<A>, mut area: Rect, wrap: fn(Action) -> A, context: &Context) {
        let (cards, language) = (&self.pages[self.page], context.language());
        let row = area.cut_top(TOUCH).limited(520.0, TOUCH);
        for (index, rect) in Paged::new(area, cards.len(), CARD, 0, false).centred_in(area).cards() {
            let card = &cards[index];
            let state = if card.is_open {
                context.format(Text::StarCount, &[&card.stars])
            } else {
                context.text(Text::Locked).into()
            };
            let label = format!("{} · {} · {state}", card.number, language.name(&card.name));
            let is_current = Some(card.stage) == self.current;
            page.add(button(wrap(Action::Level(index)), label).look(Look::Card).chosen(is_current).at(rect));
            page.start = page.start.take().or(is_current.then(|| wrap(Action::Level(index))));
        }
        let middle = pager::arrows(page, row, self.pages.len(), |step| wrap(Action::Turn(step)), context);
        let chapter = language.chapter_name(cards[0].stage.chapter);
        page.status(
            format!("{chapter} · {}/{}", self.page + 1, self.pages.len()),
            middle,
            HEADING.sized(19.0),
        );
    }

    /// Returns the level to play, if one was chosen.
    pub fn act(&mut self, action: Action, context: &mut Context) -> Option<Stage> {
        match action {
            Action::Turn(step) => {
                self.page = (self.page as i32 + step).rem_euclid(self.pages.len() as i32) as usize
            }
            Action::Level(index) if self.pages[self.page][index].is_open => {
                return Some(self.pages[self.page][index].stage);
            }
            Action::Level(_) => {
                context.play(Sound::Refuse);
                context.toast(context.text(Text::LevelLocked));
            }
        }
        None
    }

    pub fn draw_card(&self, action: Action, rect: Rect, context: &Context, canvas: &mut Canvas) {
        let Action::Level(index) = action else { return };
        let card = &self.pages[self.page][index];
        let mut inside = rect.inset((0.07 * rect.h).min(12.0));
        let mut foot = Rect { y: inside.bottom() - 18.0, h: 18.0, ..inside };
        inside.h -= 21.0;
        let number = card.number.to_string();
        let ink = if card.is_open { INK } else { QUIET };
        if rect.h >= 110.0 {
            let name = context.language().name(&card.name);
            let height = if LABEL.sized(14.0).width(name) > inside.w { 34.0 } else { 18.0 };
            canvas.text(name, inside.cut_bottom(height), LABEL.sized(14.0).coloured(ink));
        }
        canvas.text(&number, Rect { x: foot.x + 2.0, ..foot }, NOTE.left());
        let foot = foot.cut_right(42.0).center();
        if card.is_open {
            canvas.stars(foot, 6.0, card.stars);
        } else {
            Icon::Lock.draw(canvas, foot + vec2(12.0, 0.0), 15.0, QUIET);
        }
        let colour = match (card.stars, card.is_open) {
            (1.., _) => PIECES[(card.number - 1) % 6],
            (0, true) => QUIET,
            (0, false) => shade(SOCKET, 0.06),
        };
        thumbnail(canvas, card.board, inside.inset(0.04 * inside.h), colour);
    }
}
