//! A campaign's levels as cards, a chapter to a page.

use macroquad::math::{Rect, vec2};

use super::{Action, Context, Input, Page, Route, pager};
use crate::logic::campaign::{Stage, Stars};
use crate::logic::chips::Cells;
use crate::text::Text;
use crate::ui::art::{Icon, chips::thumbnail};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::paged::{CardSize, Paged};
use crate::ui::sound::Sound;
use crate::ui::target::button;
use crate::ui::theme::*;

const MOST_ON_A_PAGE: usize = 10;
const CARD: CardSize = CardSize { least: vec2(66.0, 66.0), growth: 2.9 };

/// A level's English name and the outline of its board.
pub type Portrait = fn(Stage) -> (String, Cells);

#[derive(Clone)]
struct Card {
    stage: Stage,
    route: Route,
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
    context.words.format(Text::StarsOf, &[&won, &(3 * track.len())])
}

impl Picker {
    /// It marks the `current` level, and opens on the page of the one just played, or else on that one's.
    pub fn new(
        tracks: &[&[Stage]],
        stars: &Stars,
        current: Option<Stage>,
        portrait: Portrait,
        route: fn(Stage) -> Route,
        context: &Context,
    ) -> Picker {
        let mut pages: Vec<Vec<Card>> = Vec::new();
        for track in tracks {
            let card = |&stage: &Stage| {
                let (name, board) = portrait(stage);
                let is_open = stars.is_open(track, stage);
                Card {
                    stage,
                    route: route(stage),
                    number: stage.number(track),
                    name,
                    board,
                    stars: stars.of(stage),
                    is_open,
                }
            };
            for chapter in track.chunk_by(|a, b| a.chapter == b.chapter) {
                pages.extend(chapter.chunks(MOST_ON_A_PAGE).map(|stages| stages.iter().map(card).collect()));
            }
        }
        let page_of =
            |route: Route| pages.iter().position(|cards| cards.iter().any(|card| card.route == route));
        let page = context.stack.came_from.and_then(page_of).or_else(|| page_of(route(current?)));
        Picker { page: page.unwrap_or(0), pages, current }
    }

    pub fn lay_out(&self, page: &mut Page, mut area: Rect, context: &Context) {
        let words = context.words;
        let cards = &self.pages[self.page];
        let row = area.cut_top(TOUCH).limited(520.0, TOUCH);
        for (index, rect) in Paged::new(area, cards.len(), CARD, 0, false).centred_in(area).cards() {
            let card = Card { name: words.name(&cards[index].name).into(), ..cards[index] };
            let state = if card.is_open {
                words.format(Text::StarCount, &[&card.stars])
            } else {
                words.get(Text::Locked).into()
            };
            let target =
                button(Action::Level(card.stage), format!("{} · {} · {state}", card.number, card.name))
                    .chosen(Some(card.stage) == self.current);
            page.add(target.picture(move |canvas, rect| card.draw(canvas, rect)).at(rect));
        }
        page.start = self.current.map(Action::Level);
        let middle = pager::arrows(page, row, self.pages.len(), context);
        let chapter = words.chapter_name(cards[0].stage.chapter);
        page.status(
            format!("{chapter} · {}/{}", self.page + 1, self.pages.len()),
            middle,
            HEADING.sized(19.0),
        );
    }

    pub fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        match input {
            Input::Chosen(Action::Turn(step)) => {
                self.page = (self.page as i32 + step).rem_euclid(self.pages.len() as i32) as usize
            }
            Input::Chosen(Action::Level(stage)) => {
                match self.pages[self.page].iter().find(|card| card.stage == stage && card.is_open) {
                    Some(card) => context.stack.open(card.route),
                    None => {
                        context.feedback.play(Sound::Refuse);
                        context.toast(context.words.get(Text::LevelLocked));
                    }
                }
            }
            _ => return false,
        }
        true
    }
}

impl Card {
    fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        let mut inside = rect.inset((0.07 * rect.h).min(12.0));
        let mut foot = Rect { y: inside.bottom() - 18.0, h: 18.0, ..inside };
        inside.h -= 21.0;
        if rect.h >= 110.0 {
            let style = LABEL.sized(14.0).coloured(if self.is_open { INK } else { QUIET });
            let height = if style.width(&self.name) > inside.w { 34.0 } else { 18.0 };
            canvas.text(&self.name, inside.cut_bottom(height), style);
        }
        canvas.text(&self.number.to_string(), Rect { x: foot.x + 2.0, ..foot }, NOTE.left());
        let foot = foot.cut_right(42.0).center();
        if self.is_open {
            canvas.stars(foot, 6.0, self.stars);
        } else {
            Icon::Lock.draw(canvas, foot + vec2(12.0, 0.0), 15.0, QUIET);
        }
        let colour = match (self.stars, self.is_open) {
            (1.., _) => PIECES[(self.number - 1) % 6],
            (0, true) => QUIET,
            (0, false) => shade(canvas.palette.socket, 0.06),
        };
        thumbnail(canvas, self.board, inside.inset(0.04 * inside.h), colour);
    }
}
