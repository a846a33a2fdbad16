//! Blitz's page: the clock, the bonus and the pause.

use macroquad::math::Rect;

use super::{Card, ModePage, Showing};
use crate::logic::gems::modes::blitz::{Blitz, MODE};
use crate::logic::gems::{Cell, Colour, Counter, Special};
use crate::scenes::gems::scoreboard::{self, Figure};
use crate::scenes::{Action, Dialog, DialogId, Question, Target};
use crate::text::Text;
use crate::ui::art::Icon;
use crate::ui::canvas::Canvas;

pub struct Page;

impl ModePage for Page {
    fn card(&self) -> Card {
        let emblem = Cell::Gem(Colour(0), Some(Special::Bomb));
        Card { mode: MODE, name: Text::Blitz, about: Text::BlitzAbout, emblem, levels: None }
    }

    fn figure(&self, showing: Showing) -> Figure {
        let seconds = showing.shown.counter(Counter::Seconds);
        Figure { caption: Text::Seconds, value: seconds, is_urgent: seconds <= 10 }
    }

    fn draw_progress(&self, showing: Showing, bar: Rect, line: Rect, canvas: &mut Canvas) {
        let Some(blitz) = showing.game.rules_of::<Blitz>() else { return };
        canvas
            .bar(bar, &[(blitz.left_ms as f32 / Blitz::START.left_ms as f32, self.figure(showing).colour())]);
        let bonus =
            showing.context.words.format(Text::SpeedBonus, &[&showing.shown.counter(Counter::BonusPercent)]);
        scoreboard::draw_note(&bonus, showing, line, canvas);
    }

    fn buttons(&self, showing: Showing) -> Vec<Target> {
        vec![
            showing
                .context
                .words
                .button(Action::Show(DialogId::Pause), Text::Pause)
                .icon(Icon::Pause)
                .key('p'),
        ]
    }

    fn advice(&self, showing: Showing) -> String {
        showing.swaps_in_words()
    }

    /// In steps, or it would be read out every second.
    fn standing(&self, showing: Showing) -> String {
        let seconds = showing.shown.counter(Counter::Seconds);
        let step = if seconds <= 10 { 5 } else { 15 };
        showing.context.words.format(Text::SecondsLeft, &[&seconds.next_multiple_of(step)])
    }

    fn dialog(&self, id: DialogId, showing: Showing) -> Option<Dialog> {
        let words = showing.context.words;
        let go_on = |label| words.button(Action::Close, label).key('p').primary(true);
        match id {
            DialogId::Pause if showing.game.rules_of() == Some(&Blitz::START) => {
                let dialog = Dialog::new(
                    words.get(Text::Blitz),
                    words.get(Text::BlitzAbout),
                    vec![go_on(Text::Start)],
                );
                // Backing out of it must not start the clock.
                Some(Dialog { dismiss: Some(Action::Back), ..dialog })
            }
            DialogId::Pause => {
                let buttons =
                    vec![words.button(Action::ask(Question::NewGame), Text::Restart), go_on(Text::Continue)];
                Some(Dialog::new(words.get(Text::Paused), words.get(Text::ClockStopped), buttons))
            }
            _ => None,
        }
    }

    fn has_clock(&self) -> bool {
        true
    }
}
