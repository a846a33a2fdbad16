//! What each mode adds to the screen of a game. A mode's page is one file, and one entry in [`PAGES`].

mod blitz;
mod classic;
mod daily;
mod quest;
mod zen;

use macroquad::math::Rect;

use super::controls::{Message, Prompt};
use super::playback::{Change, Playback};
use super::scoreboard::{DialReading, Scoreboard};
use crate::logic::gems::{Cell, Counter, Game, Mode, Tool};
use crate::scenes::{Action, Context, Dialog, Route, Target};
use crate::text::Text;
use crate::ui::art::Icon;
use crate::ui::canvas::Canvas;
use crate::ui::place::Place;

/// The pages of the modes, in the order in which the chooser offers them.
pub const PAGES: [&dyn ModePage; 4] = [&classic::Page, &quest::Page, &blitz::Page, &zen::Page];

/// The dial of possible swaps is full at this number.
const FULL_DIAL_SWAPS: f32 = 15.0;

pub fn page_of(mode: Mode) -> Option<&'static dyn ModePage> {
    if mode.day.is_some() {
        return Some(&daily::Page);
    }
    PAGES.into_iter().find(|page| page.card().is_some_and(|card| card.mode == Mode { stage: None, ..mode }))
}

/// How the chooser presents a mode.
#[derive(Clone, Copy)]
pub struct Card {
    pub mode: Mode,
    pub name: Text,
    pub about: Text,
    pub emblem: Cell,
    /// The screen on which the mode's levels are chosen, if it has any.
    pub levels: Option<Route>,
}

/// Everything that is needed to draw or describe the game on screen.
#[derive(Clone, Copy)]
pub struct Showing<'a> {
    pub mode: Mode,
    pub game: &'a Game,
    /// What the player sees, which lags behind `game` while a move is animated.
    pub playback: &'a Playback,
    /// The tool that is waiting to be aimed.
    pub tool: Option<Tool>,
    pub context: &'a Context,
}

/// The parts of the screen that differ between modes. The defaults suit a game that is played for its score.
pub trait ModePage {
    fn card(&self) -> Option<Card>;

    fn place(&self, showing: Showing) -> Place;

    /// The number in the dial.
    fn dial_reading(&self, showing: Showing) -> DialReading {
        let swaps = showing.playback.swaps;
        DialReading {
            caption: Text::SwapsCaption,
            value: swaps,
            share: swaps as f32 / FULL_DIAL_SWAPS,
            pulse: 0.0,
            is_urgent: false,
        }
    }

    /// Draws the bar under the score, and the line of text below it.
    fn draw_progress(&self, showing: Showing, scoreboard: &Scoreboard, canvas: &mut Canvas) {
        scoreboard.draw_level(showing, canvas);
    }

    /// Draws any effects behind the board. Returns how hot the board's frame should glow, from 0 to 1.
    fn draw_heat(&self, _showing: Showing, _board: Rect, _canvas: &mut Canvas) -> f32 {
        0.0
    }

    /// How tense the music should be, from 0 to 1.
    fn tension(&self, _showing: Showing) -> f32 {
        0.0
    }

    /// The id of the guardian's figure, if the level has a guardian.
    fn guardian<'a>(&self, _game: &'a Game) -> Option<&'a str> {
        None
    }

    fn tools<'a>(&self, _game: &'a Game) -> &'a [Tool] {
        &[]
    }

    fn buttons(&self, showing: Showing) -> Vec<Target> {
        vec![hint_button(showing.context), restart_button(showing.context)]
    }

    /// The instruction that the status line shows during the first two moves.
    fn lesson(&self, _game: &Game) -> Text {
        Text::TeachSwap
    }

    /// The status line when there is nothing more pressing to say.
    fn advice(&self, _showing: Showing) -> String {
        String::new()
    }

    /// What a screen reader says after the score.
    fn standing(&self, _showing: Showing) -> String {
        String::new()
    }

    /// A line that the result dialog shows in place of the best scores.
    fn result_detail(&self, _showing: Showing) -> Option<String> {
        None
    }

    /// What covers the board while the clock is stopped, if the mode has a clock.
    fn pause_dialog(&self, _showing: Showing) -> Option<Dialog> {
        None
    }

    /// Whether the game is timed. If so, time passes only while no dialog is open, and a dialog hides the gems.
    fn has_clock(&self) -> bool {
        false
    }

    /// Plays the mode's own effects when a counter changes. Returns any notice for the status line.
    fn react(&self, _change: Change, _board: Rect, _context: &mut Context) -> Option<String> {
        None
    }
}

impl Showing<'_> {
    /// The number that a counter shows while it rolls towards its new value.
    pub fn rolling(self, counter: Counter) -> u32 {
        self.playback.readout.rolling(counter, &self.context.clock).round() as u32
    }

    pub fn rolling_score(self) -> u32 {
        self.rolling(Counter::Score)
    }

    /// Rises to 1 and falls back to 0 just after the counter has changed.
    pub fn pulse(self, counter: Counter) -> f32 {
        self.playback.readout.pulse(counter, &self.context.clock)
    }

    fn swaps_in_words(self) -> String {
        self.context.words.format(Text::SwapsPossible, &[&self.playback.swaps])
    }
}

fn hint_button(context: &Context) -> Target {
    context.words.button(Message::Hint, Text::Hint).icon(Icon::Hint).key('h')
}

fn restart_button(context: &Context) -> Target {
    context.words.button(Action::show(Prompt::ConfirmRestart), Text::Restart).icon(Icon::Restart).key('n')
}
