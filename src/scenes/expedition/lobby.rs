//! Setting out: choosing the core, the rank and a starting relic, or taking up a shared run.

use std::rc::Rc;

use macroquad::math::Rect;

use super::sent_run::{self, SentRun};
use super::{core_art, whereabouts};
use crate::logic::commands::{Expedition, ExpeditionCommand};
use crate::logic::expedition::{Design, Piece, Progress, Relic, Setup};
use crate::scenes::{Action, AnyMessage, Context, Dialog, Input, Page, Route, Scene, SceneMessage, Target};
use crate::text::Text;
use crate::ui::art::Icon;
use crate::ui::art::figures::{self, Pose};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::place::Place;
use crate::ui::target::{Picture, button};
use crate::ui::theme::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Message {
    /// Changes the choice with this index to its next option.
    Change(usize),
    Start,
}

impl SceneMessage for Message {}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Core,
    Rank,
    /// The second starting relic.
    Tool,
}

const CHOICES: [Choice; 3] = [Choice::Core, Choice::Rank, Choice::Tool];

pub struct Lobby {
    setup: Setup,
}

struct Layout {
    figure: Rect,
    cards: Rect,
    columns: usize,
    /// The row for the ways into a run that is not a new one of the player's own.
    other_runs: Rect,
    toolbar: Rect,
}

impl Lobby {
    pub fn new(context: &Context) -> Lobby {
        Lobby { setup: context.profile().expedition.next_setup() }
    }

    /// The set-up with each option of `choice`.
    fn options(&self, choice: Choice, context: &Context) -> Vec<Setup> {
        let setup = self.setup;
        let (progress, workshop) = (&context.profile().expedition, &context.profile().workshop);
        match choice {
            Choice::Core => {
                let earned =
                    (0..Design::all().len()).filter(|&design| progress.has_earned(&Design::all()[design]));
                earned
                    .map(
                        |design| {
                            if design == setup.design { setup } else { Setup { design, tool: None, ..setup } }
                        },
                    )
                    .collect()
            }
            Choice::Rank => (1..=progress.highest_rank()).map(|rank| Setup { rank, ..setup }).collect(),
            Choice::Tool => {
                let own = Design::all()[setup.design].relics;
                let others = Progress::tools(workshop)
                    .into_iter()
                    .filter(|&tool| !own.contains(&Relic::of_tool(tool)));
                [None].into_iter().chain(others.map(Some)).map(|tool| Setup { tool, ..setup }).collect()
            }
        }
    }

    /// The choices that have more than one option. A first run therefore asks nothing.
    fn choices(&self, context: &Context) -> Vec<Choice> {
        let is_open = context.profile().expedition.under_way().is_none();
        CHOICES.into_iter().filter(|&choice| is_open && self.options(choice, context).len() > 1).collect()
    }

    fn layout(&self, context: &Context) -> Layout {
        let viewport = context.viewport;
        let count = self.choices(context).len();
        let mut figure = viewport.body().limited(1000.0, if viewport.is_landscape() { 560.0 } else { 860.0 });
        let columns = if figure.h < 400.0 && count > 2 { 2 } else { 1 };
        let height = (count.div_ceil(columns) as f32 * 84.0).max(110.0) + 2.0 * viewport.toolbar_height();
        let mut cards = match (viewport.is_landscape(), columns) {
            (true, 1) => figure.cut_right(0.55 * figure.w).limited(480.0, height),
            (true, _) => figure.cut_right(figure.w.min(640.0)).limited(640.0, height),
            (false, _) => figure.cut_bottom(height.min(figure.h)),
        };
        let toolbar = cards.cut_bottom(viewport.toolbar_height());
        Layout { figure, toolbar, other_runs: cards.cut_bottom(MIN_TARGET_SIZE), cards, columns }
    }

    fn card(&self, choice: Choice, context: &Context) -> Target {
        let (words, setup) = (context.words, self.setup);
        let (name, about, picture): (String, String, Picture) = match choice {
            Choice::Core => {
                let design = &Design::all()[setup.design];
                let draw = move |canvas: &mut Canvas, rect| core_art::draw_design(design, rect, canvas);
                (words.name(design.name).into(), words.core(design, setup.starting_relics()), Rc::new(draw))
            }
            Choice::Rank => {
                let draw = move |canvas: &mut Canvas, rect| {
                    canvas.text(&setup.rank.to_string(), rect, BANNER.sized(34.0))
                };
                (words.format(Text::RankNumber, &[&setup.rank]), words.rank_rule(setup), Rc::new(draw))
            }
            Choice::Tool => {
                let [_, relic] = setup.starting_relics();
                let draw = move |canvas: &mut Canvas, rect| {
                    core_art::card_of(Piece::whole(relic)).draw(canvas, rect)
                };
                (words.name(relic.name).into(), words.relic(relic), Rc::new(draw))
            }
        };
        let options = self.options(choice, context);
        let place = format!(
            "{}/{}",
            options.iter().position(|&option| option == setup).unwrap_or(0) + 1,
            options.len()
        );
        let index = CHOICES.iter().position(|&other| other == choice).unwrap_or(0);
        button(Message::Change(index), format!("{name}\n{about}")).repeatable().picture(
            move |canvas, rect| {
                let mut rest = rect.resized(rect.w - 20.0, (rect.h - 6.0).min(72.0));
                // A narrow card needs all of its width for the words.
                if rect.w >= 280.0 {
                    picture(canvas, rest.cut_left(rest.h.min(0.16 * rect.w)).square());
                }
                Icon::Right.draw(canvas, rest.cut_right(12.0).center(), 16.0, ACCENT);
                let line = Rect { h: 21.0, ..rest };
                rest.cut_top(line.h - GAP);
                canvas.text(&name, line, LABEL.sized(17.0).left());
                canvas.text(&place, line, NOTE.coloured(ACCENT).right());
                canvas.text(&about, rest, NOTE.left());
            },
        )
    }
}

impl Scene for Lobby {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let progress = &context.profile().expedition;
        let layout = self.layout(context);
        let mut page = Page::new(words.get(Text::Expedition), words.get(Text::ExpeditionAbout));
        page.place = Place::GROTTO;
        page.help = words.get(Text::ExpeditionHelp);
        let choices = self.choices(context);
        for (index, &choice) in choices.iter().enumerate() {
            let rows = choices.len().div_ceil(layout.columns);
            page.add(self.card(choice, context).at(layout.cards.part(layout.columns, rows, index)));
        }
        if choices.is_empty() {
            let text = progress
                .under_way()
                .map_or(words.get(Text::ExpeditionPitch).into(), |run| whereabouts(run, words));
            page.panels.push(layout.cards);
            page.status(text, layout.cards.inset(12.0), BODY.sized(18.0));
        }
        let go = match progress.under_way() {
            Some(_) => words.button(Action::Open(Route::Run), Text::Continue),
            None => words.button(Message::Start, Text::GoDown),
        };
        let daily = words.button(SentRun(Setup::daily(context.player.today)), Text::DailyRun);
        let mut other_runs = vec![daily, words.button(Action::Paste, Text::PasteCode)];
        if !progress.records.is_empty() {
            other_runs.push(words.button(Action::Open(Route::PastRuns), Text::PastRuns));
        } else if progress.under_way().is_none() {
            other_runs.push(words.button(Action::Open(Route::FirstFight), Text::FirstFight));
        }
        page.row(other_runs, layout.other_runs);
        page.start = Some(go.action.clone());
        let mut buttons = vec![go.primary(true)];
        if !progress.met.is_empty() {
            buttons.insert(0, words.button(Action::Open(Route::Book), Text::Book));
        }
        page.row(buttons, layout.toolbar);
        page
    }

    fn dialog(&self, prompt: &AnyMessage, context: &Context) -> Option<Dialog> {
        sent_run::dialog(prompt, context)
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        match input.message() {
            Some(Message::Change(index)) => {
                let options = self.options(CHOICES[index], context);
                let next =
                    options.iter().position(|&option| option == self.setup).map_or(0, |index| index + 1);
                self.setup = options[next % options.len()];
            }
            Some(Message::Start) => {
                context.player.send(Expedition, ExpeditionCommand::Start(self.setup)).ok();
                context.stack.open(Route::Run);
            }
            // Coming back, from the Book for instance, keeps the choices that have been made.
            None => return matches!(input, Input::Returned) || sent_run::handle(input, context),
        }
        true
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let room = self.layout(context).figure;
        if room.size().min_element() > 60.0 {
            let pose = Pose { time: context.clock.ambience.time, ..Pose::default() };
            figures::draw(canvas, super::next_guardian(context), room.limited(420.0, 420.0), pose);
        }
    }
}
