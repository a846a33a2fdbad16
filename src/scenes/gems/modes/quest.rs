//! Quest's page: the moves, the goals and the stars.

use super::{Card, ModePage, Showing};
use crate::logic::gems::modes::quest::{FUSE_COST, MODE, Quest};
use crate::logic::gems::{Cell, Counter, Enemy, FULL_CHARGE, Game, GoalKind, Hazard, Tool};
use crate::scenes::Route;
use crate::scenes::gems::scoreboard::{DialReading, Scoreboard};
use crate::text::Text;
use crate::ui::canvas::Canvas;
use crate::ui::place::Place;

pub struct Page;

fn has_tool_ready(game: &Game) -> bool {
    Tool::ALL.into_iter().any(|tool| game.rules.can_use(tool))
}

fn enemy_of(game: &Game) -> Option<&Enemy> {
    game.rules_of::<Quest>()?.enemy.as_ref()
}

/// What will be dropped on the board and when, and what a fuse will cost if one is about to burn out.
fn threat(enemy: &Enemy, showing: Showing) -> String {
    let words = showing.context.words;
    let drops = Hazard::ALL.into_iter().zip(enemy.drops).filter(|&(_, count)| count > 0);
    let drops: Vec<String> = drops.map(|(hazard, count)| words.drop(hazard, count)).collect();
    let is_about_to_burn_out =
        !showing.game.board().find(|cell| matches!(cell, Cell::Fuse(_, ..=2))).is_empty();
    let countdown = showing.playback.counter(Counter::Countdown);
    let mut parts = vec![words.format(Text::IntentLine, &[&countdown, &drops.join(" · ")])];
    if is_about_to_burn_out {
        parts.push(words.format(Text::FuseCosts, &[&FUSE_COST]));
    }
    parts.join(" · ")
}

impl ModePage for Page {
    fn guardian<'a>(&self, game: &'a Game) -> Option<&'a str> {
        let figure = &enemy_of(game)?.figure;
        if figure.is_empty() { None } else { Some(figure) }
    }

    fn tension(&self, showing: Showing) -> f32 {
        if self.guardian(showing.game).is_some() { 0.6 } else { 0.0 }
    }

    fn card(&self) -> Option<Card> {
        Some(Card {
            mode: MODE,
            name: Text::Quest,
            about: Text::QuestAbout,
            emblem: Cell::Key,
            levels: Some(Route::QuestLevels),
        })
    }

    fn place(&self, showing: Showing) -> Place {
        showing.mode.stage.map_or(Place::GEODE, |stage| Place::of_chapter(stage.chapter))
    }

    fn dial_reading(&self, showing: Showing) -> DialReading {
        let moves = showing.playback.counter(Counter::MovesLeft);
        let swaps_made = showing.game.rules_of::<Quest>().map_or(0, |quest| quest.swaps_made);
        DialReading {
            caption: Text::MovesCaption,
            value: moves,
            share: moves as f32 / (moves as f32 + swaps_made as f32).max(1.0),
            pulse: showing.pulse(Counter::MovesLeft),
            is_urgent: moves <= 3 && showing.game.rules.goals().iter().any(|goal| goal.left > 0),
        }
    }

    fn draw_progress(&self, showing: Showing, scoreboard: &Scoreboard, canvas: &mut Canvas) {
        let Some(quest) = showing.game.rules_of::<Quest>() else { return };
        let words = showing.context.words;
        let score = showing.rolling_score();
        scoreboard.draw_stars(quest.stars, showing, canvas);
        scoreboard.draw_note(&words.format(Text::FinalScore, &[&words.number(score)]), showing, canvas);
    }

    fn tools<'a>(&self, game: &'a Game) -> &'a [Tool] {
        game.rules_of::<Quest>().map_or(&[], |quest| &quest.loadout.tools)
    }

    fn lesson(&self, game: &Game) -> Text {
        if let Some(quest) = game.rules_of::<Quest>()
            && quest.loadout.starts_charged
            && quest.charge == FULL_CHARGE
        {
            return Text::TeachTool;
        }
        match game.rules.goals().last().map(|goal| goal.kind) {
            None | Some(GoalKind::Score) => Text::TeachScore,
            Some(GoalKind::Gems(_)) => Text::TeachCollect,
            Some(GoalKind::Tiles) => Text::TeachTiles,
            Some(GoalKind::Crates) => Text::TeachCrates,
            Some(GoalKind::Keys) => Text::TeachKeys,
            Some(GoalKind::Slag) => Text::TeachSlag,
            Some(GoalKind::Chains) => Text::TeachChain,
            Some(GoalKind::Guardian) => Text::TeachGuardian,
        }
    }

    fn advice(&self, showing: Showing) -> String {
        if let Some(enemy) = enemy_of(showing.game) {
            return threat(enemy, showing);
        }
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
                GoalKind::Slag => words.get(Text::Slag).into(),
                GoalKind::Chains => words.get(Text::Chains).into(),
                GoalKind::Guardian => words.get(Text::RoomGuardian).into(),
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
}
