//! The map of the Chips campaign, with buttons that lead to the other kinds of puzzle.

use crate::logic::campaign::Stage;
use crate::logic::chips::{Puzzle, STAGES, Tier};
use crate::logic::commands::PuzzleCommand;
use crate::scenes::campaign::{Campaign, stars_won};
use crate::scenes::map::{ChooseLevel, Map};
use crate::scenes::{Action, AnyMessage, Context, Dialog, Input, Page, Route, Scene, SceneMessage};
use crate::text::Text;
use crate::ui::geometry::Area;
use crate::ui::scroll::Arrival;
use crate::ui::target::button;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Message {
    ScrollTo(Stage),
    /// Whether Endless makes its puzzles with clues.
    EndlessClues(bool),
}

impl SceneMessage for Message {}

/// The dialog that offers Endless's difficulties.
#[derive(Clone, Copy, Debug, PartialEq)]
struct EndlessPrompt;

impl SceneMessage for EndlessPrompt {}

pub struct Levels {
    map: Map,
}

impl Levels {
    pub fn new(context: &Context) -> Levels {
        let current = context.profile().chips.current_stage();
        Levels { map: Map::new(&[Campaign::Chips, Campaign::Stats], current, context) }
    }
}

/// Sets whether Endless puzzles come without clues. A puzzle that has not been begun is discarded, so that
/// the next one follows the new setting. A puzzle under way is kept.
fn choose_endless(is_bare: bool, context: &mut Context) {
    context.player.edit_settings().bare_endless = is_bare;
    for puzzle in Tier::ALL.map(Puzzle::Endless) {
        if context.profile().chips.game(puzzle).is_some_and(|game| !game.is_under_way()) {
            context.player.send(puzzle, PuzzleCommand::Discard).ok();
        }
    }
}

impl Scene for Levels {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let stars = stars_won(&context.profile().chips.stars, STAGES, context);
        let mut page = Page::new(words.get(Text::Chips), stars);
        page.help = words.get(Text::ChipsHelp);
        let mut body = context.viewport.body();
        let toolbar = body.cut_bottom(context.viewport.toolbar_height()).limited(640.0, 60.0);
        self.map.lay_out(&mut page, body, true, context);
        // The Stats levels are open from the start, but lie at the far end of the trail.
        let stats = Campaign::Stats.stages();
        let next_stats = context.profile().chips.stars.first_unfinished(stats).unwrap_or(stats[0]);
        let buttons = vec![
            words.button(Message::ScrollTo(next_stats), Text::Stats),
            words.button(Action::show(EndlessPrompt), Text::Endless),
            words.button(Action::Open(Route::Today), Text::Today),
            words.button(Action::Open(Route::MyPuzzles), Text::MyPuzzles),
        ];
        page.row(buttons, toolbar);
        page
    }

    fn dialog(&self, _: &AnyMessage, context: &Context) -> Option<Dialog> {
        let words = context.words;
        let mut buttons = Vec::new();
        for tier in Tier::ALL {
            let label = match context.profile().chips.endless_solved[tier as usize] {
                0 => words.tier(tier).into(),
                solved => words.format(Text::TierSolved, &[&words.tier(tier), &solved]),
            };
            buttons.push(button(Action::Open(Route::Chips(Puzzle::Endless(tier))), label));
        }
        let has_clues = !context.player.settings().bare_endless;
        buttons.push(words.switch(Message::EndlessClues, Text::Clues, has_clues).keeping_dialog());
        buttons.push(words.cancel_button());
        let about = if has_clues { Text::EndlessAbout } else { Text::BareEndlessAbout };
        Some(Dialog::new(words.get(Text::Endless), words.get(about), buttons))
    }

    fn tick(&mut self, context: &mut Context) {
        self.map.tick(context);
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        match input.message() {
            Some(Message::ScrollTo(stage)) => {
                context.controls.next_scroll = Some((ChooseLevel(stage).into(), Arrival::Gliding));
            }
            Some(Message::EndlessClues(has_clues)) => choose_endless(!has_clues, context),
            None => return self.map.handle(input, context),
        }
        true
    }
}
