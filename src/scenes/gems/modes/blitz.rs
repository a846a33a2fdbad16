//! Blitz's page: the clock, the heat of the bonus, and the pause.

use macroquad::math::{Rect, vec2};

use super::{Card, Change, ModePage, Showing, hint_button};
use crate::logic::gems::modes::blitz::{Blitz, MODE};
use crate::logic::gems::{Cell, Colour, Counter, Special};
use crate::scenes::gems::controls::Prompt;
use crate::scenes::gems::scoreboard::{DialReading, Scoreboard};
use crate::scenes::{Action, Context, Dialog, Target};
use crate::text::Text;
use crate::ui::art::{Icon, cave, forge};
use crate::ui::canvas::Canvas;
use crate::ui::place::Place;
use crate::ui::sound::Sound;
use crate::ui::sparks::Spark;
use crate::ui::theme::*;

/// With this many seconds left, the clock starts to tick and turns red.
const LAST_SECONDS: u32 = 10;

pub struct Page;

/// How hot the speed bonus makes the scene, from 0 with no bonus to 1 with the best.
fn heat(showing: Showing) -> f32 {
    showing.rolling(Counter::BonusPercent) as f32 / Blitz::BEST_BONUS as f32
}

impl ModePage for Page {
    fn card(&self) -> Option<Card> {
        let emblem = Cell::Gem(Colour(0), Some(Special::Bomb));
        Some(Card { mode: MODE, name: Text::Blitz, about: Text::BlitzAbout, emblem, levels: None })
    }

    fn place(&self, _: Showing) -> Place {
        Place::MAGMA
    }

    fn dial_reading(&self, showing: Showing) -> DialReading {
        let seconds = showing.playback.counter(Counter::Seconds);
        let is_urgent = seconds <= LAST_SECONDS;
        DialReading {
            caption: Text::SecondsCaption,
            value: seconds,
            share: seconds as f32 / Blitz::START.seconds_left() as f32,
            pulse: if is_urgent { showing.pulse(Counter::Seconds) } else { 0.0 },
            is_urgent,
        }
    }

    fn draw_progress(&self, showing: Showing, scoreboard: &Scoreboard, canvas: &mut Canvas) {
        let heat = heat(showing);
        canvas.bar(scoreboard.bar, &[(heat, mix(FIRE, GILT[0], heat * heat))]);
        let bonus = showing.playback.counter(Counter::BonusPercent);
        scoreboard.draw_note(&showing.context.words.format(Text::SpeedBonus, &[&bonus]), showing, canvas);
    }

    fn draw_heat(&self, showing: Showing, board: Rect, canvas: &mut Canvas) -> f32 {
        let heat = heat(showing);
        let whole = showing.context.viewport.whole();
        let ambience = &showing.context.clock.ambience;
        if heat > 0.0 {
            let height = 0.3 * heat * whole.h;
            let hearth = Rect::new(-40.0, whole.h - height, whole.w + 80.0, height + 4.0);
            forge::flames(canvas, hearth, (whole.w / 42.0) as usize, 1.6 * ambience.time);
            canvas.halo(board, 12.0 + 40.0 * heat, faded(FIRE, heat));
            cave::motes(canvas, cave::under_roof(whole), GILT[1], (40.0 * heat) as usize, ambience);
        }
        let reading = self.dial_reading(showing);
        if reading.is_urgent && showing.game.ending().is_none() {
            // The edges of the screen throb with each second.
            canvas.halo(whole, -0.14 * whole.size().min_element(), faded(RED, 0.3 + 0.45 * reading.pulse));
        }
        heat
    }

    fn tension(&self, showing: Showing) -> f32 {
        if showing.context.stack.has_popup() {
            return 0.0;
        }
        match showing.playback.counter(Counter::Seconds) {
            0 => 0.0,
            1..=LAST_SECONDS => 1.0,
            _ => {
                0.35 + 0.4 * showing.playback.counter(Counter::BonusPercent) as f32 / Blitz::BEST_BONUS as f32
            }
        }
    }

    fn react(
        &self,
        Change { counter, now, .. }: Change,
        board: Rect,
        context: &mut Context,
    ) -> Option<String> {
        let Context { feedback, clock, words, .. } = context;
        let word = match (counter, now) {
            (Counter::Seconds, LAST_SECONDS) => Some(words.format(Text::SecondsToGo, &[&now])),
            (Counter::Seconds, 1..=3) => Some(now.to_string()),
            _ => None,
        };
        if let Some(text) = word {
            let word = Spark::Word { text, style: BANNER.coloured(RED).edged(), scale: 1.0 };
            feedback.sparks.add(vec2(board.center().x, board.y + 24.0), word, 0.9, clock);
        }
        if counter == Counter::Seconds && (1..=LAST_SECONDS).contains(&now) {
            feedback.play(Sound::Tick(now));
        }
        None
    }

    fn buttons(&self, showing: Showing) -> Vec<Target> {
        vec![
            hint_button(showing.context),
            showing.context.words.button(Action::show(Prompt::Pause), Text::Pause).icon(Icon::Pause).key('p'),
        ]
    }

    fn advice(&self, showing: Showing) -> String {
        showing.swaps_in_words()
    }

    /// The time is rounded up to a step, because a screen reader would otherwise announce every second.
    fn standing(&self, showing: Showing) -> String {
        let seconds = showing.playback.counter(Counter::Seconds);
        let step = if seconds <= LAST_SECONDS { 5 } else { 15 };
        showing.context.words.format(Text::SecondsLeft, &[&seconds.next_multiple_of(step)])
    }

    fn pause_dialog(&self, showing: Showing) -> Option<Dialog> {
        let words = showing.context.words;
        let go_on = |label| words.button(Action::Close, label).key('p').primary(true);
        let dialog = if showing.game.rules_of() == Some(&Blitz::START) {
            Dialog::new(words.get(Text::Blitz), words.get(Text::BlitzAbout), vec![go_on(Text::Start)])
        } else {
            let buttons = vec![
                words.button(Action::show(Prompt::ConfirmRestart), Text::Restart),
                go_on(Text::Continue),
            ];
            Dialog::new(words.get(Text::Paused), words.get(Text::ClockStopped), buttons)
        };
        // Closing the dialog would start the clock, so backing out of it leaves the game instead.
        Some(Dialog { dismiss: Some(Action::Back), ..dialog })
    }

    fn has_clock(&self) -> bool {
        true
    }
}
