//! The first screen.

mod games;

use macroquad::math::Rect;

use super::forecast::Forecast;
use super::{Action, Context, Input, Page, Route, Scene, Target};
use crate::text::Text;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::page::Header;
use crate::ui::target::{button, spread};
use crate::ui::theme::*;
use games::{Entry, GAMES, Standing};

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

fn add_title(page: &mut Page, rest: &mut Rect, is_short: bool, context: &Context) {
    let size = if is_short { 28.0 } else { (rest.h / 12.0).min(48.0).floor() };
    let mut heading = rest.cut_top(if is_short { 36.0 } else { 1.3 * size + 0.06 * rest.h });
    page.label("Gridforge", Rect { h: 1.3 * size, ..heading }, LABEL.sized(size));
    heading.cut_top(1.3 * size - GAP);
    if !is_short {
        let (tagline, colour) =
            if context.player.is_unsaved { (Text::NotSaving, RED) } else { (Text::Tagline, QUIET) };
        page.label(
            context.words.get(tagline),
            Rect { h: 24.0, ..heading },
            BODY.sized(17.0).coloured(colour),
        );
    }
}

fn next_to_craft(context: &Context) -> String {
    let workshop = &context.profile().workshop;
    match workshop.next_to_craft() {
        Some(next) => {
            context.words.format(Text::NextToCraft, &[&context.words.tool(next.0), &workshop.spare_count()])
        }
        None => context.words.get(Text::AllCrafted).into(),
    }
}

fn add_games(page: &mut Page, area: Rect, context: &Context) {
    let viewport = context.viewport;
    let (across, down) = if viewport.is_landscape() { (GAMES.len(), 1) } else { (1, GAMES.len()) };
    let was_just_played = |game: &Entry| {
        context
            .stack
            .came_from
            .is_some_and(|route| route == game.home || route.ancestors().contains(&game.home))
    };
    let last_played = GAMES.iter().position(was_just_played).unwrap_or(0);
    for (index, game) in GAMES.iter().enumerate() {
        let card = area.part(across, down, index);
        let card = card.resized(card.w - if viewport.is_roomy() { 14.0 } else { 0.0 }, card.h);
        let Standing { summary, is_under_way, .. } = (game.standing)(context);
        let name = context.words.get(game.name);
        let target = button(Action::Open(game.home), format!("{name} · {summary}"));
        page.add(target.picture(move |canvas, rect| draw_card(game, name, &summary, rect, canvas)).at(card));

        let [.., play] = card_parts(card);
        let label = if is_under_way { Text::Continue } else { Text::Play };
        let is_next = index == last_played && !context.profile().workshop.awaits_first_craft();
        page.add(context.words.button(Action::Continue(game.home), label).primary(is_next).at(play));
    }
}

fn draw_card(game: &Entry, name: &str, summary: &str, rect: Rect, canvas: &mut Canvas) {
    let [picture, words, _] = card_parts(rect);
    (game.picture)(canvas, picture.square());
    let heading = Rect { y: words.center().y - 23.0, h: 26.0, ..words };
    canvas.text(name, heading, HEADING.sized(if words.h > 50.0 { 23.0 } else { 20.0 }));
    canvas.text(summary, Rect { y: heading.bottom() + 1.0, h: 19.0, ..words }, NOTE);
}

fn other_buttons(context: &Context) -> Vec<Target> {
    let profile = context.profile();
    let tick = if profile.chips.daily.is_solved(context.device.today) { " ✓" } else { "" };
    vec![
        button(Action::Daily, [context.words.get(Text::DailyPuzzle), tick].concat()),
        context
            .words
            .button(Action::Open(Route::Workshop), Text::Workshop)
            .primary(profile.workshop.awaits_first_craft()),
        context.words.button(Action::Open(Route::Settings), Text::Settings),
        button(Action::NextLanguage, context.words.language.next().own_name()),
    ]
}

impl Scene for Menu {
    fn page(&self, context: &Context) -> Page {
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
            _ if is_short && context.player.is_unsaved => {
                page.status(context.words.get(Text::NotSaving), line, NOTE.coloured(RED))
            }
            Some(news) => page.status(news, line, NOTE.coloured(ACCENT)),
            None => page.status(next_to_craft(context), line, NOTE),
        }
        add_games(&mut page, rest, context);
        page.targets.extend(spread(other_buttons(context), buttons, columns));
        page
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        match input {
            Input::Chosen(Action::Continue(home)) => {
                let game = GAMES
                    .iter()
                    .find(|game| game.home == home)
                    .and_then(|game| (game.standing)(context).game);
                context.stack.open(game.unwrap_or(home));
            }
            Input::Chosen(Action::NextLanguage) => {
                context.player.choose_language(context.words.language.next())
            }
            _ => return false,
        }
        true
    }

    fn tick(&mut self, context: &mut Context) {
        self.forecast.tick(context);
    }
}
