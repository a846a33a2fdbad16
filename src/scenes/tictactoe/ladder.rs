//! The screen for choosing an opponent on 15x15, from the ladder of computer players.

use macroquad::math::{Rect, vec2};

use super::{rung_name, rung_of};
use crate::logic::commands::TicTacToe;
use crate::logic::tictactoe::{Arena, Command, Mark, Setup, Strength, Tally};
use crate::scenes::{Action, Context, Input, Page, Route, Scene, SceneMessage, Target, pager};
use crate::text::{Text, Words};
use crate::ui::art::{Icon, faces, stones};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::paged::{CardSize, Paged};
use crate::ui::place::Place;
use crate::ui::target::{Look, button};
use crate::ui::theme::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChooseOpponent(pub Strength);

impl SceneMessage for ChooseOpponent {}

const CARD: CardSize = CardSize { least: vec2(290.0, 96.0), growth: 1.35 };

#[derive(Default)]
pub struct Ladder {
    /// The page that the player has turned to. Until they turn one, the page with the chosen opponent is shown.
    page: Option<usize>,
}

/// The rungs of the ladder from the bottom up, followed by Classic.
fn opponents() -> Vec<Strength> {
    Strength::ladder().chain([Strength::Classic]).collect()
}

fn draw_portrait(setup: Setup, rect: Rect, canvas: &mut Canvas) {
    let size = rect.w.min(rect.h);
    match rung_of(setup) {
        Some(rung) => faces::draw(canvas, rung, rect.center(), size),
        None => stones::draw(canvas, Mark::O, rect.center(), 0.8 * size),
    }
}

/// An opponent's name and rung, such as "Pip · Level 1 of 8".
fn title(setup: Setup, words: Words) -> String {
    let name = words.strength(setup.strength, Arena::Large);
    match setup.strength {
        Strength::Rung(rung) => format!("{name} · {}", rung_name(rung, words)),
        _ => name.into(),
    }
}

/// The lobby's button that shows the chosen opponent and opens the ladder.
pub fn opponent_button(setup: Setup, words: Words) -> Target {
    let is_chosen = setup.against_computer;
    let setup = Setup { against_computer: true, ..setup };
    let name = words.strength(setup.strength, Arena::Large);
    let level = match rung_of(setup) {
        Some(rung) => rung_name(rung, words),
        None => words.get(Text::Computer).into(),
    };
    let draw = move |canvas: &mut Canvas, rect: Rect| {
        let mut rest = rect.inset(4.0);
        draw_portrait(setup, rest.cut_left(rest.h), canvas);
        if rect.w > 170.0 {
            Icon::Right.draw(canvas, rest.cut_right(28.0).center(), 16.0, INK);
        }
        let middle = rest.center().y;
        let ink = if is_chosen { ACCENT } else { INK };
        canvas.text(name, Rect { y: middle - 19.0, h: 20.0, ..rest }, LABEL.coloured(ink).left());
        canvas.text(&level, Rect { y: middle, h: 18.0, ..rest }, BODY.sized(SMALLEST_TEXT).left());
    };
    button(Action::Open(Route::Ladder), title(setup, words))
        .picture(draw)
        .look(Look::Button)
        .chosen(is_chosen)
}

fn card(strength: Strength, context: &Context) -> Target {
    let words = context.words;
    let progress = &context.profile().tictactoe;
    let setup = Setup { strength, arena: Arena::Large, against_computer: true, ..progress.setup };
    let is_beaten = !progress.has_milestone_ahead(setup);
    let title = title(setup, words);
    let style = words.style(strength);
    let tally = progress.tally(setup);
    let beaten = if is_beaten { words.get(Text::Beaten) } else { "" };
    let standing = if tally != Tally::default() {
        words.tally(tally)
    } else if is_beaten {
        beaten.into()
    } else {
        words.get(Text::FirstWinPays).into()
    };
    let label = format!("{title}\n{style}\n{standing}\n{beaten}");
    let draw = move |canvas: &mut Canvas, rect: Rect| {
        let mut rest = rect.inset(8.0);
        let portrait = rest.cut_left(rest.h.min(0.27 * rest.w)).square();
        draw_portrait(setup, portrait, canvas);
        if is_beaten {
            let corner = portrait.center() + vec2(0.36, 0.36) * portrait.w;
            canvas.star(corner, 16.0, 5, 0.55, SHADOW);
            canvas.star(corner, 12.0, 5, 0.5, ACCENT);
        }
        let mut lines = rest.limited(rest.w - 4.0, 104.0);
        canvas.text(&title, Rect { h: 24.0, ..lines }, HEADING.sized(20.0).left());
        canvas.text(style, Rect { y: lines.y + 24.0, h: lines.h - 41.0, ..lines }, BODY.sized(15.0).left());
        canvas.text(&standing, lines.cut_bottom(17.0), NOTE.sized(SMALLEST_TEXT).left());
    };
    button(ChooseOpponent(strength), label).picture(draw).chosen(progress.setup.strength == strength)
}

impl Ladder {
    fn paged(&self, context: &Context) -> Paged {
        let opponents = opponents();
        let area = context.viewport.body().limited(1200.0, 1000.0);
        let on_page = |page| Paged::new(area, opponents.len(), CARD, page, false);
        let chosen = context.profile().tictactoe.setup.strength;
        let chosen_index = opponents.iter().position(|&strength| strength == chosen).unwrap_or(0);
        let page = self.page.unwrap_or_else(|| on_page(0).page_of(chosen_index));
        on_page(page)
    }
}

impl Scene for Ladder {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let mut page = Page::new(words.get(Text::FiveInARow), words.get(Text::ChooseOpponent));
        page.place = Place::MOSS;
        page.help = words.get(Text::LadderHelp);
        let paged = self.paged(context);
        let opponents = opponents();
        page.targets.extend(paged.cards().map(|(index, rect)| card(opponents[index], context).at(rect)));
        page.start = page.targets.iter().find(|card| card.is_chosen).map(|card| card.action.clone());
        pager::numbered(&mut page, &paged, context);
        page
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        if let Some(pager::Turn(step)) = input.message() {
            self.page = Some(self.paged(context).turned(step));
        } else if let Some(ChooseOpponent(strength)) = input.message() {
            let before = context.profile().tictactoe.setup;
            let setup = Setup { strength, arena: Arena::Large, against_computer: true, ..before };
            context.player.send(TicTacToe, Command::Choose(setup)).ok();
            context.stack.back();
        } else {
            return false;
        }
        true
    }
}
