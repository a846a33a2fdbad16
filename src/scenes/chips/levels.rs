//! The campaign's levels, and the ways to other puzzles.

use crate::logic::chips::{Puzzle, STAGES, Tier};
use crate::scenes::campaign::{Campaign, stars_won};
use crate::scenes::map::Map;
use crate::scenes::{Action, Context, Dialog, DialogId, Input, Page, Route, Scene};
use crate::text::Text;
use crate::ui::geometry::Area;
use crate::ui::scroll::Arrival;
use crate::ui::target::button;

pub struct Levels(Map);

impl Levels {
    pub fn new(context: &Context) -> Levels {
        let current = context.profile().chips.current_stage();
        Levels(Map::new(&[Campaign::Chips, Campaign::Stats], current, context))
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
        self.0.lay_out(&mut page, body, true, context);
        // The Stats levels are open from the start, but lie at the far end of the trail.
        let stats = Campaign::Stats.stages();
        let next_stats = context.profile().chips.stars.first_unfinished(stats).unwrap_or(stats[0]);
        let buttons = vec![
            words.button(Action::ScrollTo(next_stats), Text::Stats),
            words.button(Action::Show(DialogId::Tiers), Text::Endless),
            words.button(Action::Daily, Text::Daily),
            words.button(Action::Open(Route::MyPuzzles), Text::MyPuzzles),
        ];
        page.row(buttons, toolbar);
        page
    }

    fn dialog(&self, _: DialogId, context: &Context) -> Option<Dialog> {
        let words = context.words;
        let mut buttons = Vec::new();
        for tier in Tier::ALL {
            let label = match context.profile().chips.endless_solved[tier as usize] {
                0 => words.tier(tier).into(),
                solved => words.format(Text::TierSolved, &[&words.tier(tier), &solved]),
            };
            buttons.push(button(Action::Open(Route::Chips(Puzzle::Endless(tier))), label));
        }
        buttons.push(words.cancel_button());
        Some(Dialog::new(words.get(Text::Endless), words.get(Text::EndlessAbout), buttons))
    }

    fn tick(&mut self, context: &mut Context) {
        self.0.tick(context);
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        if let Input::Chosen(Action::ScrollTo(stage)) = input {
            context.controls.next_scroll = Some((Action::Level(stage), Arrival::Gliding));
            return true;
        }
        self.0.handle(input, context)
    }
}
