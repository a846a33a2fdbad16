//! The campaign's levels, and the ways to other puzzles.

use crate::logic::campaign::Stage;
use crate::logic::chips::{Puzzle, STAGES, Tier, stage_level, tracks};
use crate::scenes::picker::{self, Picker};
use crate::scenes::{Action, Context, Dialog, DialogId, Input, Page, Route, Scene};
use crate::text::Text;
use crate::ui::geometry::Area;
use crate::ui::target::button;

pub struct Levels(Picker);

impl Levels {
    pub fn new(context: &Context) -> Levels {
        let progress = &context.profile().chips;
        let portrait = |stage: Stage| {
            let level = stage_level(stage);
            (level.name, level.board)
        };
        let route = |stage| Route::Chips(Puzzle::Campaign(stage));
        Levels(Picker::new(&tracks(), &progress.stars, progress.current_stage(), portrait, route, context))
    }
}

impl Scene for Levels {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let stars = picker::stars_won(&context.profile().chips.stars, STAGES, context);
        let mut page = Page::new(words.get(Text::Chips), stars);
        page.help = words.get(Text::ChipsHelp);
        let mut body = context.viewport.body();
        let toolbar = body.cut_bottom(context.viewport.toolbar_height()).limited(640.0, 60.0);
        self.0.lay_out(&mut page, body, context);
        let buttons = vec![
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

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        self.0.handle(input, context)
    }
}
