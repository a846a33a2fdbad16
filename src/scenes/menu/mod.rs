//! The first screen.

use macroquad::math::Rect;

use super::{Context, Route, Scene};
use crate::logic::chips::{Puzzle, Shape, track_of};
use crate::logic::gems::{Cell, Mode};
use crate::logic::grid::{Bounds, pos};
use crate::logic::tictactoe::Mark;
use crate::text::{Text, grouped};
use crate::ui::art::{chips, gems, marks};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, Lattice};
use crate::ui::page::{Look, Page, button};
use crate::ui::theme::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Card(usize),
    Play(usize),
    Go(Route),
    SwitchLanguage,
}

/// A game's entry in the menu.
struct Entry {
    name: Text,
    /// Its levels, modes or set-up.
    home: Route,
    picture: fn(&mut Canvas, Rect),
    standing: fn(&Context) -> Standing,
}

struct Standing {
    summary: String,
    /// Where Play or Continue leads, if not home.
    game: Option<Route>,
    is_under_way: bool,
}

const GAMES: [Entry; 3] = [
    Entry { name: Text::Chips, home: Route::ChipsLevels, picture: chips_picture, standing: chips_standing },
    Entry { name: Text::Gems, home: Route::GemsModes, picture: gems_picture, standing: gems_standing },
    Entry {
        name: Text::TicTacToe,
        home: Route::TicTacToeSetup,
        picture: marks_picture,
        standing: marks_standing,
    },
];

pub struct Menu;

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

impl Scene for Menu {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let viewport = context.viewport;
        let mut page = Page { has_header: false, ..Page::new("Gridforge", "") };
        let mut rest = if viewport.is_landscape() {
            viewport.content().limited(960.0, 610.0)
        } else {
            viewport.content().limited(480.0, 760.0)
        };
        let is_short = rest.h < if viewport.is_landscape() { 420.0 } else { 620.0 };
        let title_size = if is_short { 28.0 } else { (rest.h / 12.0).min(48.0).floor() };
        let mut heading = rest.cut_top(if is_short { 36.0 } else { 1.3 * title_size + 0.06 * rest.h });
        page.label("Gridforge", Rect { h: 1.3 * title_size, ..heading }, LABEL.sized(title_size));
        heading.cut_top(1.3 * title_size - GAP);
        if !is_short {
            let (tagline, colour) =
                if context.is_unsaved { (Text::NotSaving, RED) } else { (Text::Tagline, QUIET) };
            page.label(context.text(tagline), Rect { h: 24.0, ..heading }, BODY.sized(17.0).coloured(colour));
        }

        let columns = if viewport.is_landscape() { 4 } else { 2 };
        let buttons = rest.cut_bottom((4 / columns) as f32 * (TOUCH + GAP + 2.0) - GAP).limited(680.0, 200.0);
        let crafting = rest.cut_bottom(if is_short { 14.0 } else { 0.05 * rest.h });
        let workshop = &context.profile().workshop;
        let news = match workshop.next_to_craft() {
            Some(next) => context
                .format(Text::NextToCraft, &[&context.language().tool(next.0), &workshop.spare_count()]),
            None => context.text(Text::AllCrafted).into(),
        };
        page.label(news, crafting, NOTE.coloured(if workshop.awaits_first_craft() { ACCENT } else { QUIET }));

        let (across, down) = if viewport.is_landscape() { (GAMES.len(), 1) } else { (1, GAMES.len()) };
        let last_played =
            context.came_from.and_then(|route| GAMES.iter().position(|game| game.home == route));
        for (index, game) in GAMES.iter().enumerate() {
            let card = rest.part(across, down, index);
            let card = card.resized(card.w - if viewport.is_roomy() { 14.0 } else { 0.0 }, card.h);
            let (standing, [.., play]) = ((game.standing)(context), card_parts(card));
            let label = format!("{} · {}", context.text(game.name), standing.summary);
            page.add(button(Action::Card(index), label).look(Look::Card).at(card));
            let label = if standing.is_under_way { Text::Continue } else { Text::Play };
            let is_next = index == last_played.unwrap_or(0) && !workshop.awaits_first_craft();
            page.add(context.button(Action::Play(index), label).primary(is_next).at(play));
        }
        let today = Puzzle::Daily(context.device.today);
        let tick =
            if context.profile().chips.daily.last_solved == Some(context.device.today) { " ✓" } else { "" };
        let others = vec![
            button(Action::Go(Route::Chips(today)), [context.text(Text::DailyPuzzle), tick].concat()),
            context
                .button(Action::Go(Route::Workshop), Text::Workshop)
                .primary(workshop.awaits_first_craft()),
            context.button(Action::Go(Route::Settings), Text::Settings),
            button(Action::SwitchLanguage, context.language().other().own_name()),
        ];
        page.targets.extend(crate::ui::page::spread(others, buttons, columns));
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

fn chips_standing(context: &Context) -> Standing {
    let progress = &context.profile().chips;
    let stage = progress.current_stage();
    let place = stage.map(|stage| {
        context.format(Text::LevelOf, &[&stage.number(track_of(stage)), &track_of(stage).len()])
    });
    Standing {
        summary: place.unwrap_or(context.text(Text::AllCleared).into()),
        game: stage.map(|stage| Route::Chips(Puzzle::Campaign(stage))),
        is_under_way: stage.is_some_and(|stage| {
            progress.game(Puzzle::Campaign(stage)).is_some() || !progress.stars.0.is_empty()
        }),
    }
}

fn gems_standing(context: &Context) -> Standing {
    let progress = &context.profile().gems;
    let best = Mode::UNAIDED.map(|mode| progress.best(mode)).into_iter().max().unwrap_or(0);
    let game = progress
        .games
        .last()
        .map(|&(mode, _)| mode)
        .filter(|&mode| progress.is_under_way(mode))
        .map(Route::Gems);
    let summary = if best > 0 {
        context.format(Text::BestScore, &[&grouped(best)])
    } else {
        context.text(Text::GemsAbout).into()
    };
    Standing { summary, game, is_under_way: game.is_some() }
}

fn marks_standing(context: &Context) -> Standing {
    let progress = &context.profile().tictactoe;
    let is_under_way = progress.is_under_way();
    let summary = if progress.total() == Default::default() {
        context.text(Text::TicTacToeAbout).into()
    } else {
        context.language().tally(progress.total())
    };
    Standing { summary, game: is_under_way.then_some(Route::TicTacToe), is_under_way }
}

fn chips_picture(canvas: &mut Canvas, rect: Rect) {
    let bounds = Bounds::sized(3, 3);
    let lattice = Lattice::fit(bounds, rect.inset(0.04 * rect.w), rect.w.max(1.0));
    chips::sockets(canvas, bounds.cells().collect(), lattice);
    for (picture, at, colour) in [("#./@./##", pos(0, 1), ORANGE), ("#@/.#", pos(2, 0), BLUE)] {
        Shape::from_picture(picture)
            .iter()
            .for_each(|shape| chips::fragment(canvas, shape, lattice.at(at), colour));
    }
}

fn gems_picture(canvas: &mut Canvas, rect: Rect) {
    let bounds = Bounds::sized(4, 4);
    let lattice = Lattice::fit(bounds, rect.inset(0.03 * rect.w), rect.w.max(1.0));
    canvas.rounded(rect, 0.07 * rect.w, WELL);
    for (cell, colour) in bounds.cells().zip([1, 4, 4, 1, 2, 4, 3, 5, 4, 0, 4, 0, 6, 3, 2, 4]) {
        gems::backing(canvas, cell, lattice.rect(cell));
        gems::draw(canvas, Cell::plain(colour), lattice.centre(cell), lattice.pitch);
    }
}

fn marks_picture(canvas: &mut Canvas, rect: Rect) {
    let bounds = Bounds::sized(3, 3);
    let lattice = Lattice::fit(bounds, rect, rect.w.max(1.0));
    for (cell, sign) in bounds.cells().zip("X.O.XO..X".chars()) {
        chips::socket(canvas, lattice.rect(cell), SOCKET);
        if let Some(mark) = [('X', Mark::X), ('O', Mark::O)]
            .into_iter()
            .find_map(|(known, mark)| (known == sign).then_some(mark))
        {
            marks::draw(canvas, mark, lattice.centre(cell), lattice.pitch, 1.0, marks::colour_of(mark));
        }
    }
}
