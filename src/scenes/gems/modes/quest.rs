//! Quest's page: the moves, the goals and the tool box.

use macroquad::math::{Rect, vec2};

use super::{Card, ModePage, Showing, restart_button};
use crate::logic::gems::modes::quest::{MODE, Quest};
use crate::logic::gems::{Cell, Counter, FULL_CHARGE, Game, GoalKind, Tool};
use crate::scenes::gems::scoreboard::{self, Figure};
use crate::scenes::{Action, Dialog, DialogId, Route, Target};
use crate::text::{Text, Words};
use crate::ui::art::{self, Icon};
use crate::ui::canvas::Canvas;
use crate::ui::target::{Look, button};
use crate::ui::theme::*;

pub struct Page;

fn has_tool_ready(game: &Game) -> bool {
    Tool::ALL.into_iter().any(|tool| game.rules.can_use(tool))
}

impl ModePage for Page {
    fn card(&self) -> Card {
        Card {
            mode: MODE,
            name: Text::Quest,
            about: Text::QuestAbout,
            emblem: Cell::Key,
            levels: Some(Route::QuestLevels),
        }
    }

    fn figure(&self, showing: Showing) -> Figure {
        let moves = showing.shown.counter(Counter::MovesLeft);
        Figure { caption: Text::MovesLeft, value: moves, is_urgent: moves <= 3 }
    }

    fn draw_progress(&self, showing: Showing, bar: Rect, line: Rect, canvas: &mut Canvas) {
        let Some(quest) = showing.game.rules_of::<Quest>() else { return };
        let share = |score: u32| score as f32 / quest.stars[1].max(quest.stars[0]).max(1) as f32;
        canvas.bar(bar, &[(share(showing.score()), ACCENT)]);
        for mark in quest.stars {
            let centre = vec2(bar.x + (bar.w - 6.0) * share(mark), bar.center().y);
            canvas.star(centre, 11.0, 5, 0.55, canvas.palette.panel);
            canvas.star(centre, 7.5, 5, 0.5, if showing.score() >= mark { ACCENT } else { QUIET });
        }
        scoreboard::draw_goals(showing, line, canvas);
    }

    fn buttons(&self, showing: Showing) -> Vec<Target> {
        let words = showing.context.words;
        let mut label = words.get(Text::Tools).to_string();
        if showing.game.rules_of::<Quest>().is_some_and(|quest| !quest.loadout.tools.is_empty()) {
            label += &format!(" {}", showing.shown.counter(Counter::Charge));
        }
        let tools = match showing.tool {
            Some(_) => words.button(Action::PutAway, Text::Cancel).chosen(true),
            None => button(Action::Show(DialogId::Tools), label).primary(has_tool_ready(showing.game)),
        };
        vec![tools.icon(Icon::Tool).key('t'), restart_button(showing.context)]
    }

    fn lesson(&self, game: &Game) -> Text {
        match game.rules.goals().last().map(|goal| goal.kind) {
            None | Some(GoalKind::Score) => Text::TeachScore,
            Some(GoalKind::Gems(_)) => Text::TeachCollect,
            Some(GoalKind::Tiles) => Text::TeachTiles,
            Some(GoalKind::Crates) => Text::TeachCrates,
            Some(GoalKind::Keys) => Text::TeachKeys,
        }
    }

    fn advice(&self, showing: Showing) -> String {
        let swaps = showing.swaps_in_words();
        if has_tool_ready(showing.game) {
            format!("{}\n{swaps}", showing.context.words.get(Text::ToolReady))
        } else {
            swaps
        }
    }

    fn standing(&self, showing: Showing) -> String {
        let Some(quest) = showing.game.rules_of::<Quest>() else { return String::new() };
        let words = showing.context.words;
        let mut lines = vec![format!("{} {}", words.get(Text::MovesLeft), quest.moves_left)];
        for goal in quest.goals.iter().filter(|goal| goal.left > 0) {
            let name = match goal.kind {
                GoalKind::Score => words.get(Text::Score).into(),
                GoalKind::Gems(colour) => words.gem(Cell::Gem(colour, None)),
                GoalKind::Tiles => words.get(Text::Tile).into(),
                GoalKind::Crates => words.gem(Cell::Crate(1)),
                GoalKind::Keys => words.gem(Cell::Key),
            };
            lines.push(words.format(Text::GoalLeft, &[&name, &words.number(goal.left)]));
        }
        lines.join("\n")
    }

    fn result_detail(&self, showing: Showing) -> Option<String> {
        let words = showing.context.words;
        let quest = showing.game.rules_of::<Quest>().filter(|quest| quest.moves_left > 0)?;
        Some(words.format(Text::MoveBonus, &[&quest.moves_left, &words.number(quest.move_bonus())]))
    }

    fn dialog(&self, id: DialogId, showing: Showing) -> Option<Dialog> {
        let quest = showing.game.rules_of::<Quest>()?;
        (id == DialogId::Tools).then(|| tool_box(quest, showing))
    }
}

fn tool_box(quest: &Quest, Showing { game, context, .. }: Showing) -> Dialog {
    let words = context.words;
    let loadout = &quest.loadout;
    let close = words.close_button().key('t');
    if loadout.tools.is_empty() {
        let buttons = vec![words.button(Action::Open(Route::Workshop), Text::Workshop), close.primary(true)];
        return Dialog::new(words.get(Text::Tools), words.get(Text::NoToolsYet), buttons);
    }
    let card = |&tool: &Tool| {
        let is_ready = game.rules.can_use(tool);
        button(Action::Take(tool), format!("{}\n{}", words.tool(tool), words.tool_use(tool)))
            .picture(move |canvas, rect| draw_tool(tool, is_ready, words, rect, canvas))
            .look(Look::Slot)
            .enabled(is_ready)
    };
    let effects = [
        words.format(Text::PowerEffect, &[&loadout.score_percent]),
        words.format(Text::StaminaEffect, &[&loadout.extra_moves]),
        words.format(Text::ChargeEffect, &[&loadout.charge_percent]),
    ];
    let text = format!("{}\n{}", words.get(Text::ToolsAbout), effects.join(" · "));
    let title = format!("{} {} / {FULL_CHARGE}", words.get(Text::Charge), quest.charge_points());
    let buttons = loadout.tools.iter().map(card).chain([close]).collect();
    Dialog {
        columns: if context.viewport.is_landscape() { 3 } else { 2 },
        ..Dialog::new(title, text, buttons)
    }
}

fn draw_tool(tool: Tool, is_ready: bool, words: Words, rect: Rect, canvas: &mut Canvas) {
    let name = Rect::new(rect.x + 30.0, rect.y + 4.0, rect.w - 34.0, 19.0);
    art::tools::draw(canvas, tool, vec2(rect.x + 15.0, rect.center().y), 22.0);
    let small = NOTE.sized(SMALLEST_TEXT);
    canvas.text(
        words.tool(tool),
        name,
        LABEL.sized(14.0).coloured(if is_ready { INK } else { QUIET }).left(),
    );
    canvas.text(
        &tool.cost().to_string(),
        name,
        small.coloured(if is_ready { ACCENT } else { QUIET }).right(),
    );
    canvas.text(
        words.tool_use(tool),
        Rect { y: name.bottom(), w: name.w + 3.0, h: 17.0, ..name },
        small.left(),
    );
}
