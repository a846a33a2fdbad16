//! A fight's page: its cells, its strikers, its status line, and all that can be tapped for an explanation.

use std::rc::Rc;

use macroquad::color::Color;
use macroquad::math::Rect;

use super::controls::Aim;
use super::hand::TakeStriker;
use super::layout::Layout;
use super::tally::Tally;
use super::{Fighting, Topic, lessons, player_side};
use crate::logic::commands::Venue;
use crate::logic::expedition::fight::BOARD;
use crate::logic::grid::pos;
use crate::scenes::expedition::venue::page_at;
use crate::scenes::expedition::{Message, Prompt, core_art};
use crate::scenes::{Action, Context, Page, Route, Target};
use crate::text::Text;
use crate::ui::geometry::Area;
use crate::ui::target::{Look, button, cell};
use crate::ui::theme::*;

/// A target with no look of its own, because the scene draws what is there.
pub fn spot(action: impl Into<Action>, label: impl Into<String>, rect: Rect) -> Target {
    button(action, label).picture(|_, _| {}).look(Look::Bare).at(rect)
}

impl Fighting {
    pub(super) fn lay_out(&self, context: &Context) -> Page {
        let words = context.words;
        let layout = self.layout(context);
        let mut page = page_at(self.venue, words.name(self.seen.enemy.foe.name), context);
        page.header = layout.header;
        page.cover = Some(layout.board.span(BOARD));
        page.tension = self.tension();

        let aim = self.aim(context);
        self.add_cells(&mut page, &layout, context);
        if !self.is_picking() {
            self.add_strikers(&mut page, &layout, aim.as_ref(), context);
        } else if self.demo.is_none() {
            self.add_go_on(&mut page, &layout, context);
        }
        if self.venue == Venue::FirstFight {
            self.lay_out_first_fight(&mut page, &layout, context);
            return page;
        }
        page.panels.extend([layout.panel, layout.intent]);
        page.panels.extend(layout.extras.map(|extras| extras.tally));
        let (status, colour) = self.status(&layout, aim.as_ref(), context);
        page.status(status, layout.status, BODY.sized(15.0).coloured(colour));
        if let Venue::Forge(forge) = self.venue {
            self.add_forge_topics(forge, &mut page, &layout, context);
        } else {
            page.help = words.get(Text::FightHelp);
            self.add_topics(&mut page, &layout, context);
        }
        page
    }

    fn tension(&self) -> f32 {
        let is_guardian = self.seen.enemy.foe.is_guardian();
        let is_hurt = 3 * self.seen.health < self.seen.full_health;
        let worries =
            [is_guardian, self.seen.enemy.is_enraged, is_hurt].into_iter().filter(|&is_so| is_so).count();
        if self.seen.is_won() { 0.0 } else { (0.35 + 0.3 * worries as f32).min(1.0) }
    }

    fn add_cells(&self, page: &mut Page, layout: &Layout, context: &Context) {
        page.start = Some(Action::Cell(pos(BOARD.width / 2, BOARD.height / 2)));
        for at in BOARD.cells() {
            let target = cell(Action::Cell(at), layout.board.rect(at));
            page.add(match self.hand {
                _ if self.is_picking() => target,
                // The second tap on a striker that has been laid spends it, so a double tap must not count.
                Some(_) => target.draggable(),
                None => target.draggable().repeatable(),
            });
        }
        if let Some(at) = context.controls.pointed_cell() {
            page.cell_in_words = self.describe_cell(at, context);
        }
    }

    fn add_strikers(&self, page: &mut Page, layout: &Layout, aim: Option<&Aim>, context: &Context) {
        for ((striker, &rect), key) in layout.strikers.iter().enumerate().zip('1'..) {
            let is_in_hand = self.hand.is_some_and(|hand| hand.striker == striker);
            let previewed = aim.map(|aim| &aim.preview.battle);
            let face =
                player_side::StrikerFace::new(striker, &self.seen, previewed, is_in_hand, context.words);
            let target = button(TakeStriker(striker), self.describe_striker(striker, context.words))
                .picture(move |canvas, rect| face.draw(rect, canvas));
            page.add(target.look(Look::Bare).chosen(is_in_hand).draggable().key(key).at(rect));
        }
        // Once a dragged striker has a place on the board, its outline there is all that is drawn.
        if let (Some(hand), Some(carried), None) =
            (self.hand, self.carried(layout.board, context.viewport), aim)
        {
            let card = core_art::card_of_laid(self.seen.kit.laid_striker(hand.striker));
            page.overlay = Some(Rc::new(move |canvas, _| card.draw_fragment(canvas, carried)));
        }
    }

    fn add_go_on(&self, page: &mut Page, layout: &Layout, context: &Context) {
        if self.fight(context).is_none() {
            return;
        }
        let action =
            if self.seen.can_pick() { Action::show(Prompt::ConfirmGoOn) } else { Message::GoOn.into() };
        let go_on = context.words.button(action, Text::GoOn).key('g').primary(!self.seen.can_pick());
        page.add(go_on.at(layout.belt.limited(220.0, 56.0)));
    }

    fn add_topics(&self, page: &mut Page, layout: &Layout, context: &Context) {
        let words = context.words;
        let battle = &self.seen;
        let enemy = &battle.enemy;
        let announced = words.announcement(battle, &self.seen_board).join(", ");
        let intent = match self.is_picking() {
            true => words.format(Text::PicksLeft, &[&battle.picks]),
            false => words.format(Text::IntentLine, &[&enemy.countdown, &announced]),
        };
        let enemy_health = format!("{} {} / {}", words.name(enemy.foe.name), enemy.health, enemy.full_health);
        let player = words.format(Text::HeroStanding, &[&battle.health, &battle.shield]);
        if self.gems.is_idle() {
            page.status += &format!("\n{enemy_health}\n{intent}\n{player}");
        }
        page.targets.extend([
            spot(Topic::Intent, intent, layout.intent).key('i'),
            spot(Topic::Enemy, enemy_health, layout.figure).key('e'),
            spot(Topic::Player, player, layout.gauges),
        ]);
        let last_move = words.get(Text::LastMove);
        let floor = words.get(Text::UnderTheBoard);
        match layout.extras {
            Some(extras) => page.targets.extend([
                spot(Topic::LastMove, last_move, extras.tally),
                spot(Topic::Floor, floor, extras.buried).key('b'),
                spot(Action::Open(Route::RunCore), words.get(Text::YourCore), extras.core).key('c'),
            ]),
            None => {
                page.add(spot(Topic::LastMoveAndFloor, floor, layout.status.limited(420.0, 104.0)).key('b'))
            }
        }
    }

    /// The most pressing thing to say, and its colour.
    fn status(&self, layout: &Layout, aim: Option<&Aim>, context: &Context) -> (String, Color) {
        let words = context.words;
        let battle = &self.seen;
        let has_tally_panel = layout.extras.is_some();
        let pointed = context.controls.pointed_cell().filter(|&cell| !self.last_played.contains(cell));
        let looked_at = self.picked_cell().or(pointed);
        let last_move = self.tally.in_words(&battle.kit, words);

        if let Some(aim) = aim {
            let mut preview = Tally::of(&aim.preview.events).in_words(&battle.kit, words);
            if self.hand.is_some_and(|hand| hand.is_laid()) {
                preview = format!("{preview} · {}", words.get(Text::TapToStrike));
            }
            (preview, ACCENT)
        } else if let Some(news) = &self.news {
            (news.clone(), ORANGE)
        } else if !self.gems.is_idle() && !self.is_picking() {
            (if has_tally_panel { String::new() } else { last_move }, ACCENT)
        } else if let Some(hand) = self.hand {
            (words.relic_line(battle.kit.laid_striker(hand.striker).relic), ACCENT)
        } else if let Some(TakeStriker(striker)) = context.controls.pointed_message() {
            (words.relic_line(battle.kit.laid_striker(striker).relic), INK)
        } else if let Some(buried) = looked_at.and_then(|cell| battle.floor.buried_at(cell)) {
            (words.buried_line(buried.relic), INK)
        } else if self.is_picking() {
            (words.get(lessons::digging_advice(battle)).into(), INK)
        } else if self.venue != Venue::Run && (self.demo.is_some() || battle.is_over()) {
            (last_move, QUIET)
        } else if self.venue != Venue::Run {
            (self.forge_advice(words), INK)
        } else if let Some(lesson) = lessons::lesson(battle, &self.seen_board, context) {
            (lesson, INK)
        } else if has_tally_panel || last_move.is_empty() {
            (self.describe_picks_at_stake(words), QUIET)
        } else {
            (last_move, QUIET)
        }
    }
}
