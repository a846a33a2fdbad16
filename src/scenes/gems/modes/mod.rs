//! What each mode adds to the screen of a game. A mode's page is one file, and one entry in [`PAGES`].

mod blitz;
mod classic;
mod daily;
mod quest;
mod zen;

use macroquad::math::Rect;

use super::controls::{Message, Prompt};
use super::playback::{Change, Playback};
use super::scoreboard::{Figure, Scoreboard};
use crate::logic::gems::{Cell, Counter, Game, Mode, Tool};
use crate::scenes::{Action, Context, Dialog, Route, Target};
use crate::text::Text;
use crate::ui::art::Icon;
use crate::ui::canvas::Canvas;
use crate::ui::place::Place;

/// In the order they are offered.
pub const PAGES: [&dyn ModePage; 4] = [&classic::Page, &quest::Page, &blitz::Page, &zen::Page];

pub fn page_of(mode: Mode) -> Option<&'static dyn ModePage> {
    if mode.day.is_some() {
        return Some(&daily::Page);
    }
    PAGES.into_iter().find(|page| page.card().is_some_and(|card| card.mode == Mode { stage: None, ..mode }))
}

/// How a mode is offered.
#[derive(Clone, Copy)]
pub struct Card {
    pub mode: Mode,
    pub name: Text,
    pub about: Text,
    pub emblem: Cell,
    /// Where its levels are chosen, if it has any.
    pub levels: Option<Route>,
}

/// A game on screen.
#[derive(Clone, Copy)]
pub struct Showing<'a> {
    pub mode: Mode,
    pub game: &'a Game,
    /// As far as the picture has got.
    pub shown: &'a Playback,
    /// The tool that is waiting to be aimed.
    pub tool: Option<Tool>,
    pub context: &'a Context,
}

/// The defaults suit a game that is played for its score.
pub trait ModePage {
    fn card(&self) -> Option<Card>;

    fn place(&self, showing: Showing) -> Place;

    /// The number in the dial.
    fn figure(&self, showing: Showing) -> Figure {
        let swaps = showing.shown.swaps;
        Figure {
            caption: Text::SwapsCaption,
            value: swaps,
            share: swaps as f32 / 15.0,
            pulse: 0.0,
            is_urgent: false,
        }
    }

    /// Under the score: a bar, and a line below it.
    fn draw_progress(&self, showing: Showing, scoreboard: &Scoreboard, canvas: &mut Canvas) {
        scoreboard.draw_level(showing, canvas);
    }

    /// Behind the board. Returns how hot its frame glows, from 0 to 1.
    fn draw_heat(&self, _showing: Showing, _board: Rect, _canvas: &mut Canvas) -> f32 {
        0.0
    }

    /// How far the music tightens, from 0 to 1.
    fn tension(&self, _showing: Showing) -> f32 {
        0.0
    }

    /// The id of the figure that stands over the game.
    fn guardian<'a>(&self, _game: &'a Game) -> Option<&'a str> {
        None
    }

    fn tools<'a>(&self, _game: &'a Game) -> &'a [Tool] {
        &[]
    }

    fn buttons(&self, showing: Showing) -> Vec<Target> {
        vec![hint_button(showing.context), restart_button(showing.context)]
    }

    /// For the first two moves.
    fn lesson(&self, _game: &Game) -> Text {
        Text::TeachSwap
    }

    /// For when there is nothing more pressing to say.
    fn advice(&self, _showing: Showing) -> String {
        String::new()
    }

    /// For a screen reader, after the score.
    fn standing(&self, _showing: Showing) -> String {
        String::new()
    }

    /// For the result, in place of the best scores.
    fn result_detail(&self, _showing: Showing) -> Option<String> {
        None
    }

    /// What covers the board while the clock is stopped, if the mode has a clock.
    fn pause_dialog(&self, _showing: Showing) -> Option<Dialog> {
        None
    }

    /// Time then passes only while no dialog is open, and [`Prompt::Pause`] hides the board.
    fn has_clock(&self) -> bool {
        false
    }

    /// Makes a fuss of a number that has changed, if it is worth one. Returns any news to be told.
    fn react(&self, _change: Change, _board: Rect, _context: &mut Context) -> Option<String> {
        None
    }
}

impl Showing<'_> {
    /// A counter on its way to its value.
    pub fn rolling(self, counter: Counter) -> u32 {
        self.shown.readout.rolling(counter, &self.context.clock).round() as u32
    }

    pub fn rolling_score(self) -> u32 {
        self.rolling(Counter::Score)
    }

    /// Up to 1 and back to 0, just after the counter has changed.
    pub fn pulse(self, counter: Counter) -> f32 {
        self.shown.readout.pulse(counter, &self.context.clock)
    }

    fn swaps_in_words(self) -> String {
        self.context.words.format(Text::SwapsPossible, &[&self.shown.swaps])
    }
}

fn hint_button(context: &Context) -> Target {
    context.words.button(Message::Hint, Text::Hint).icon(Icon::Hint).key('h')
}

fn restart_button(context: &Context) -> Target {
    context.words.button(Action::show(Prompt::ConfirmRestart), Text::Restart).icon(Icon::Restart).key('n')
}
