//! The campaign's levels, and the ways to other puzzles.

use macroquad::math::Rect;

use crate::logic::campaign::Stage;
use crate::logic::chips::{Puzzle, STAGES, Tier, stage_level, tracks};
use crate::scenes::picker::{self, Picker};
use crate::scenes::{Context, Route, Scene};
use crate::text::Text;
use crate::ui::canvas::Canvas;
use crate::ui::dialog::Dialog;
use crate::ui::geometry::Area;
use crate::ui::page::{Page, button};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Picker(picker::Action),
    ChooseTier(bool),
    Go(Route),
}

pub struct Levels {
    picker: Picker,
    is_choosing_tier: bool,
}

impl Levels {
    pub fn new(context: &Context) -> Levels {
        let progress = &context.profile().chips;
        let recent = if let Some(Route::Chips(Puzzle::Campaign(stage))) = context.came_from {
            Some(stage)
        } else {
            None
        };
        let portrait = |stage: Stage| {
            let level = stage_level(stage);
            (level.name, level.board)
        };
        Levels {
            picker: Picker::new(&tracks(), &progress.stars, recent, progress.current_stage(), portrait),
            is_choosing_tier: false,
        }
    }
}

impl Scene for Levels {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let progress = &context.profile().chips;
        let mut page =
            Page::new(context.text(Text::Chips), picker::stars_won(&progress.stars, STAGES, context));
        page.help = context.text(Text::ChipsHelp).into();
        let mut body = context.viewport.body();
        let toolbar = body.cut_bottom(context.viewport.toolbar_height()).limited(640.0, 60.0);
        self.picker.lay_out(&mut page, body, Action::Picker, context);
        let buttons = vec![
            context.button(Action::ChooseTier(true), Text::Endless),
            context.button(Action::Go(Route::Chips(Puzzle::Daily(context.device.today))), Text::Daily),
            context.button(Action::Go(Route::MyPuzzles), Text::MyPuzzles),
        ];
        page.row(buttons, toolbar);
        page.dialog = self.is_choosing_tier.then(|| {
            let tier = |tier: Tier| {
                let (name, solved) = (context.language().tier(tier), progress.endless_solved[tier as usize]);
                let label = if solved > 0 {
                    context.format(Text::TierSolved, &[&name, &solved])
                } else {
                    name.into()
                };
                button(Action::Go(Route::Chips(Puzzle::Endless(tier))), label)
            };
            let buttons = Tier::ALL
                .map(tier)
                .into_iter()
                .chain([context.button(Action::ChooseTier(false), Text::Cancel)])
                .collect();
            Dialog::new(
                context.text(Text::Endless),
                context.text(Text::EndlessAbout),
                buttons,
                Action::ChooseTier(false),
            )
        });
        page
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Picker(action) => {
                if let Some(stage) = self.picker.act(action, context) {
                    context.go(Route::Chips(Puzzle::Campaign(stage)));
                }
            }
            Action::ChooseTier(is_choosing) => self.is_choosing_tier = is_choosing,
            Action::Go(route) => context.go(route),
        }
    }

    fn back(&mut self, context: &mut Context) {
        context.go(Route::Menu);
    }

    fn draw_card(&self, action: Action, rect: Rect, context: &Context, canvas: &mut Canvas) {
        if let Action::Picker(action) = action {
            self.picker.draw_card(action, rect, context, canvas);
        }
    }
}
