//! The daily board's page: the moves left, and the player's progress towards the bot's score.

use macroquad::math::vec2;
use std::cmp::Ordering;

use super::{Card, ModePage, Showing};
use crate::logic::gems::modes::daily::{Daily, MOVES};
use crate::logic::gems::{Counter, Game};
use crate::scenes::Target;
use crate::scenes::gems::scoreboard::{DialReading, Scoreboard};
use crate::text::Text;
use crate::ui::canvas::Canvas;
use crate::ui::place::Place;
use crate::ui::theme::*;

pub struct Page;

fn mark_in_words(showing: Showing) -> String {
    let words = showing.context.words;
    let mark = showing.game.rules_of::<Daily>().map_or(0, Daily::mark);
    words.format(Text::BotsMark, &[&words.number(mark)])
}

impl ModePage for Page {
    /// The daily board has no card, because Today offers it.
    fn card(&self) -> Option<Card> {
        None
    }

    fn place(&self, showing: Showing) -> Place {
        let Some(day) = showing.mode.day else { return Place::cave(0) };
        let (_, _, day_of_month) = day.date();
        Place::cave(day_of_month as u32)
    }

    fn dial_reading(&self, showing: Showing) -> DialReading {
        let moves = showing.playback.counter(Counter::MovesLeft);
        DialReading {
            caption: Text::MovesCaption,
            value: moves,
            share: moves as f32 / MOVES as f32,
            pulse: showing.pulse(Counter::MovesLeft),
            is_urgent: (1..=3).contains(&moves),
        }
    }

    fn draw_progress(&self, showing: Showing, scoreboard: &Scoreboard, canvas: &mut Canvas) {
        let Some(daily) = showing.game.rules_of::<Daily>() else { return };
        scoreboard.draw_stars(daily.star_scores(), showing, canvas);
        let bots_score = daily.bots_score(showing.playback.counter(Counter::MovesLeft));
        let bar = scoreboard.bar;
        // A pointer above the bar shows where the bot stood after as many moves.
        let bots_share = (bots_score as f32 / daily.mark().max(1) as f32).min(1.0);
        let tip = vec2(bar.x + (bar.w - 6.0) * bots_share, bar.y + 2.0);
        canvas.polygon([tip, tip + vec2(-7.0, -10.0), tip + vec2(7.0, -10.0)], BLUE);
        scoreboard.draw_note(&mark_in_words(showing), showing, canvas);
    }

    /// The daily board has no buttons, because it allows neither hints nor a restart.
    fn buttons(&self, _: Showing) -> Vec<Target> {
        Vec::new()
    }

    fn lesson(&self, _: &Game) -> Text {
        Text::TeachDaily
    }

    /// Compares the player's score with the bot's after the same number of moves.
    fn advice(&self, showing: Showing) -> String {
        if !showing.playback.is_idle() {
            return String::new();
        }
        let Some(daily) = showing.game.rules_of::<Daily>() else { return String::new() };
        let words = showing.context.words;
        let score = showing.game.now().score;
        let bots_score = daily.bots_score(daily.moves_left);
        match score.cmp(&bots_score) {
            Ordering::Greater => words.format(Text::AheadOfBot, &[&words.number(score - bots_score)]),
            Ordering::Less => words.format(Text::BehindBot, &[&words.number(bots_score - score)]),
            Ordering::Equal => words.get(Text::LevelWithBot).into(),
        }
    }

    fn standing(&self, showing: Showing) -> String {
        let moves = showing.game.rules_of::<Daily>().map_or(0, |daily| daily.moves_left);
        format!("{} {moves}\n{}", showing.context.words.get(Text::MovesLeft), mark_in_words(showing))
    }

    fn result_detail(&self, showing: Showing) -> Option<String> {
        Some(mark_in_words(showing))
    }
}
