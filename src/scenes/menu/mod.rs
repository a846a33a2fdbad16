//! The main menu: a card for each game, beside a picture of the forge.

mod cards;
mod games;
mod hearth;

use std::rc::Rc;

use macroquad::math::Rect;

use super::buttons::workshop_button;
use super::forecast::Forecast;
use super::{Action, Context, Input, Page, Route, Scene, Target};
use crate::logic::clamp::Clamped;
use crate::logic::gems::Tool;
use crate::scenes::{AnyMessage, Dialog, SceneMessage, today};
use crate::text::Text;
use crate::ui::art::tools;
use crate::ui::geometry::Area;
use crate::ui::page::Header;
use crate::ui::paragraph::Align;
use crate::ui::target::{button, spread};
use crate::ui::theme::*;
use cards::Strip;
use games::{GAMES, Standing};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Message {
    /// Continues or begins the game whose home screen is this route.
    Continue(Route),
    NextLanguage,
    NewsIsRead,
}

impl SceneMessage for Message {}

/// The dialog that tells a player from the first release what is new.
#[derive(Clone, Copy, Debug, PartialEq)]
struct NewsPrompt;

impl SceneMessage for NewsPrompt {}

/// How much taller the column of cards may grow for each strip under the games.
const STRIP_ROOM: f32 = 90.0;
/// A player who owns this many fragments is shown Today, even without a tool.
const FRAGMENTS_FOR_TODAY: usize = 6;

pub struct Menu {
    forecast: Forecast,
}

impl Menu {
    pub fn new(context: &Context) -> Menu {
        Menu { forecast: Forecast::new(context) }
    }

    fn workshop_news(&self, context: &Context) -> String {
        self.forecast.good_news(context).unwrap_or_else(|| next_to_craft(context))
    }

    /// Lays out a large screen, with the cards in a column beside the forge. Returns the room left for the
    /// forge.
    fn lay_out_roomy(&self, page: &mut Page, context: &Context) -> Rect {
        let mut forge = context.viewport.content().limited(1240.0, 760.0);
        let has_workshop = context.profile().workshop.is_known();
        let has_today = has_today(context);
        let mut height = 510.0;
        if has_workshop {
            height += STRIP_ROOM;
        }
        if has_today {
            height += STRIP_ROOM;
        }
        let mut column = forge.cut_right((0.48 * forge.w).max(540.0)).limited(580.0, height);
        let buttons = column.cut_bottom(48.0);
        let strip_height = (0.135 * column.h).max(72.0);
        let workshop = has_workshop.then(|| column.cut_bottom(strip_height));
        let today = has_today.then(|| column.cut_bottom(strip_height));
        let first = column.cut_top(0.34 * column.h);
        add_games(page, &[first, column.part(3, 1, 0), column.part(3, 1, 1), column.part(3, 1, 2)], context);
        if let Some(rect) = today {
            today::row::add(page, rect, context);
        }
        if let Some(rect) = workshop {
            let strip = self.workshop_strip(context);
            page.add(
                workshop_button(Action::Open, context)
                    .picture(move |canvas, rect| strip.draw(canvas, rect))
                    .at(rect),
            );
            page.status = self.workshop_news(context);
        }
        page.row(settings_buttons(context), buttons);
        if context.player.is_unsaved {
            page.status(context.words.get(Text::NotSaving), forge.cut_bottom(24.0), NOTE.coloured(RED));
        }
        forge
    }

    /// Lays out a phone's screen, with one row for each card. Returns the room left for the forge.
    fn lay_out_small(&self, page: &mut Page, context: &Context) -> Rect {
        let is_landscape = context.viewport.is_landscape();
        let has_workshop = context.profile().workshop.is_known();
        let rows = if has_today(context) { GAMES.len() + 1 } else { GAMES.len() };
        let mut forge = context.viewport.content();
        let mut buttons = settings_buttons(context);
        if has_workshop {
            let is_due = context.profile().workshop.awaits_first_craft();
            buttons.push(workshop_button(Action::Open, context).primary(is_due));
        }
        let (column, buttons) = if is_landscape {
            let column = forge.cut_right((0.56 * forge.w).max(380.0)).limited(520.0, 420.0);
            let height = buttons.len().div_ceil(2) as f32 * (MIN_TARGET_SIZE + GAP) - GAP;
            (column, spread(buttons, forge.cut_bottom(height).limited(320.0, height), 2))
        } else {
            let height = (0.6 * forge.h).clamped(390.0, 520.0);
            let mut column = forge.cut_bottom(height).limited(520.0, height);
            let count = buttons.len();
            let buttons = spread(buttons, column.cut_bottom(MIN_TARGET_SIZE + 2.0), count);
            (column, buttons)
        };
        add_games(page, &[0, 1, 2, 3].map(|index| column.part(1, rows, index)), context);
        if has_today(context) {
            today::row::add(page, column.part(1, rows, GAMES.len()), context);
        }
        page.targets.extend(buttons);

        let line = forge.cut_bottom(if forge.w < 300.0 { 54.0 } else { 22.0 });
        if context.player.is_unsaved {
            page.status(context.words.get(Text::NotSaving), line, NOTE.coloured(RED));
        } else if has_workshop {
            let colour = if self.forecast.is_good() { ACCENT } else { QUIET };
            page.status(self.workshop_news(context), line, NOTE.coloured(colour));
        }
        forge
    }

    fn workshop_strip(&self, context: &Context) -> Strip {
        let tool = context.profile().workshop.next_to_craft().map_or(Tool::Hammer, |next| next.0);
        Strip {
            name: context.words.get(Text::Workshop).into(),
            summary: self.workshop_news(context),
            picture: Rc::new(move |canvas, rect| tools::draw(canvas, tool, rect.center(), 0.9 * rect.h)),
            is_highlighted: self.forecast.is_good(),
        }
    }
}

/// Whether the menu offers Today. It is hidden at first, because a newcomer has enough to learn already.
fn has_today(context: &Context) -> bool {
    let profile = context.profile();
    profile.today.has_ever_played()
        || profile.expedition.run.is_some()
        || profile.workshop.has_crafted()
        || profile.workshop.stock.len() >= FRAGMENTS_FOR_TODAY
}

fn next_to_craft(context: &Context) -> String {
    let workshop = &context.profile().workshop;
    match workshop.next_to_craft() {
        Some(next) if !workshop.is_open(next) => context.words.get(Text::ChooseNextTool).into(),
        Some(next) => {
            context.words.format(Text::NextToCraft, &[&context.words.tool(next.0), &workshop.spare_count()])
        }
        None => context.words.get(Text::AllCrafted).into(),
    }
}

/// The home screen of the game whose button is highlighted. That is the game which the player has just left,
/// or else Expedition.
fn suggested_game(context: &Context) -> Route {
    if let Some(left) = context.stack.came_from {
        for game in &GAMES {
            if left == game.home || left.ancestors().contains(&game.home) {
                return game.home;
            }
        }
    }
    Route::Expedition
}

fn add_games(page: &mut Page, cards: &[Rect], context: &Context) {
    let suggested = suggested_game(context);
    for (game, &card) in GAMES.iter().zip(cards) {
        let Standing { summary, is_under_way, game: game_screen } = (game.standing)(context);
        let name = context.words.get(game.name);
        // A newcomer meets the first fight before Expedition's own screen, wherever on its card they tap.
        let opened = if game_screen == Some(Route::FirstFight) { Route::FirstFight } else { game.home };
        let target = button(Action::Open(opened), format!("{name} · {summary}"));
        page.add(
            target.picture(move |canvas, rect| cards::draw_game(game, name, &summary, rect, canvas)).at(card),
        );

        let play = cards::layout(card).button;
        let label = if is_under_way { Text::Continue } else { Text::Play };
        let is_next = game.home == suggested && !context.profile().workshop.awaits_first_craft();
        if is_next {
            // A screen reader cannot show the highlight, so the status names the suggested game.
            page.status = format!("{} · {name}", context.words.get(label));
        }
        page.add(
            context.words.button(Message::Continue(game.home), label).about(name).primary(is_next).at(play),
        );
    }
}

fn settings_buttons(context: &Context) -> Vec<Target> {
    vec![
        context.words.button(Action::Open(Route::Settings), Text::Settings),
        button(Message::NextLanguage, context.words.language.next().own_name()),
    ]
}

impl Scene for Menu {
    fn page(&self, context: &Context) -> Page {
        let viewport = context.viewport;
        let mut page = Page { header: Header::Hidden, ..Page::new("Gridforge", "") };
        let is_roomy = viewport.is_landscape() && viewport.is_roomy();
        let forge = if is_roomy {
            self.lay_out_roomy(&mut page, context)
        } else {
            self.lay_out_small(&mut page, context)
        };
        page.scenery = Some(hearth::scenery(forge, context));
        page
    }

    fn dialog(&self, _: &AnyMessage, context: &Context) -> Option<Dialog> {
        let words = context.words;
        let dialog = Dialog::new(
            words.get(Text::WhatIsNew),
            words.get(Text::News),
            vec![words.button(Message::NewsIsRead, Text::GoOn).primary(true)],
        );
        Some(Dialog { align: Align::Left, dismiss: Some(Message::NewsIsRead.into()), ..dialog })
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        match input.message() {
            Some(Message::Continue(home)) => {
                let game = GAMES
                    .iter()
                    .find(|game| game.home == home)
                    .and_then(|game| (game.standing)(context).game);
                context.stack.open(game.unwrap_or(home));
            }
            Some(Message::NextLanguage) => context.player.choose_language(context.words.language.next()),
            Some(Message::NewsIsRead) => context.player.mark_news_read(),
            None => return today::open_challenge(input, context),
        }
        true
    }

    fn tick(&mut self, context: &mut Context) {
        self.forecast.tick(context);
        if context.player.save().has_news && !context.stack.has_popup() {
            context.stack.show(NewsPrompt);
        }
    }
}
