//! The first screen.

mod games;

use macroquad::math::Rect;

use super::forecast::Forecast;
use super::{Context, Route, Scene};
use crate::logic::chips::Puzzle;
use crate::text::Text;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::page::{Header, Look, Page, Target, button, spread};
use crate::ui::theme::*;
use games::GAMES;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Card(usize),
    Play(usize),
    Go(Route),
    SwitchLanguage,
}

pub struct Menu {
    forecast: Forecast,
}

impl Menu {
    pub fn new(context: &Context) -> Menu {
        Menu { forecast: Forecast::new(context) }
    }
}

/// A card's picture, its words and its button.
fn card_parts(card: Rect) -> [Rect; 3] {
    let mut rest = card.inset(if card.size().min_element() > 200.0 { 22.0 } else { 10.0 });
    if card.w > 1.9 * card.h {
        let picture = rest.cut_left(rest.h.min(0.42 * rest.w));
        let button = rest.cut_bottom(TOUCH);
        [picture, rest, button]
    } else {
        let button = rest.cut_bottom(if rest.h > 250.0 { 48.0 } else { TOUCH });
        let words = rest.cut_bottom(if rest.h > 200.0 { 58.0 } else { 44.0 });
        [rest, words, button]
    }
}

fn add_title(page: &mut Page<Action>, rest: &mut Rect, is_short: bool, context: &Context) {
    let size = if is_short { 28.0 } else { (rest.h / 12.0).min(48.0).floor() };
    let mut heading = rest.cut_top(if is_short { 36.0 } else { 1.3 * size + 0.06 * rest.h });
    page.label("Gridforge", Rect { h: 1.3 * size, ..heading }, LABEL.sized(size));
    heading.cut_top(1.3 * size - GAP);
    if !is_short {
        let (tagline, colour) =
            if context.is_unsaved { (Text::NotSaving, RED) } else { (Text::Tagline, QUIET) };
        page.label(context.text(tagline), Rect { h: 24.0, ..heading }, BODY.sized(17.0).coloured(colour));
    }
}

fn next_to_craft(context: &Context) -> String {
    let workshop = &context.profile().workshop;
    match workshop.next_to_craft() {
        Some(next) => {
            context.format(Text::NextToCraft, &[&context.language().tool(next.0), &workshop.spare_count()])
        }
        None => context.text(Text::AllCrafted).into(),
    }
}

fn add_games(page: &mut Page<Action>, area: Rect, context: &Context) {
    let viewport = context.viewport;
    let (across, down) = if viewport.is_landscape() { (GAMES.len(), 1) } else { (1, GAMES.len()) };
    let last_played = context.came_from.and_then(|route| GAMES.iter().position(|game| game.home == route));
    for (index, game) in GAMES.iter().enumerate() {
        let card = area.part(across, down, index);
        let card = card.resized(card.w - if viewport.is_roomy() { 14.0 } else { 0.0 }, card.h);
        let (standing, [.., play]) = ((game.standing)(context), card_parts(card));
        let label = format!("{} · {}", context.text(game.name), standing.summary);
        page.add(button(Action::Card(index), label).look(Look::Card).at(card));
        let label = if standing.is_under_way { Text::Continue } else { Text::Play };
        let is_next = index == last_played.unwrap_or(0) && !context.profile().workshop.awaits_first_craft();
        page.add(context.button(Action::Play(index), label).primary(is_next).at(play));
    }
}

fn other_buttons(context: &Context) -> Vec<Target<Action>> {
    let (profile, today) = (context.profile(), context.device.today);
    let tick = if profile.chips.daily.last_solved == Some(today) { " ✓" } else { "" };
    vec![
        button(
            Action::Go(Route::Chips(Puzzle::Daily(today))),
            [context.text(Text::DailyPuzzle), tick].concat(),
        ),
        context
            .button(Action::Go(Route::Workshop), Text::Workshop)
            .primary(profile.workshop.awaits_first_craft()),
        context.button(Action::Go(Route::Settings), Text::Settings),
        button(Action::SwitchLanguage, context.language().other().own_name()),
    ]
}

impl Scene for Menu {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let viewport = context.viewport;
        let mut page = Page { header: Header::Hidden, ..Page::new("Gridforge", "") };
        let (width, height, columns) =
            if viewport.is_landscape() { (960.0, 610.0, 4) } else { (480.0, 760.0, 2) };
        let mut rest = viewport.content().limited(width, height);
        let is_short = rest.h < if viewport.is_landscape() { 420.0 } else { 620.0 };
        add_title(&mut page, &mut rest, is_short, context);
        let buttons = rest.cut_bottom((4 / columns) as f32 * (TOUCH + GAP + 2.0) - GAP).limited(680.0, 200.0);
        let line = rest.cut_bottom(if is_short { 14.0 } else { 0.05 * rest.h });
        match self.forecast.good_news(context) {
            _ if is_short && context.is_unsaved => {
                page.status(context.text(Text::NotSaving), line, NOTE.coloured(RED))
            }
            Some(news) => page.status(news, line, NOTE.coloured(ACCENT)),
            None => page.status(next_to_craft(context), line, NOTE),
        }
        add_games(&mut page, rest, context);
        page.targets.extend(spread(other_buttons(context), buttons, columns));
        page
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Card(index) => context.go(GAMES[index].home),
            Action::Play(index) => {
                context.go((GAMES[index].standing)(context).game.unwrap_or(GAMES[index].home))
            }
            Action::Go(route) => context.go(route),
            Action::SwitchLanguage => context.edit_settings().language = Some(context.language().other()),
        }
    }

    fn back(&mut self, _: &mut Context) {}

    fn tick(&mut self, context: &mut Context) {
        self.forecast.tick(context);
    }

    fn draw_card(&self, action: Action, rect: Rect, context: &Context, canvas: &mut Canvas) {
        let Action::Card(index) = action else { return };
        let (game, [picture, words, _]) = (&GAMES[index], card_parts(rect));
        (game.picture)(canvas, picture.square());
        let name = Rect { y: words.center().y - 23.0, h: 26.0, ..words };
        canvas.text(context.text(game.name), name, HEADING.sized(if words.h > 50.0 { 23.0 } else { 20.0 }));
        canvas.text(
            &(game.standing)(context).summary,
            Rect { y: name.bottom() + 1.0, h: 19.0, ..words },
            NOTE,
        );
    }
}
