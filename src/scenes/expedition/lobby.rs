//! Setting out: the core, the rank, the tools and the fragment to bring.

use std::rc::Rc;

use macroquad::math::Rect;

use super::{core_art, whereabouts};
use crate::logic::chips::Stats;
use crate::logic::commands::{Expedition, ExpeditionCommand};
use crate::logic::expedition::{Core, Design, Progress, Setup};
use crate::scenes::{Action, AnyMessage, Context, Dialog, Input, Page, Route, Scene, SceneMessage, Target};
use crate::text::{Text, Words};
use crate::ui::art::chips::stat_sign;
use crate::ui::art::figures::{self, Pose};
use crate::ui::art::{Icon, tools};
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
    StartSentRun,
}

impl SceneMessage for Message {}

/// A friend's run, to be offered. It also names the dialog that offers it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SentRun(pub Setup);

impl SceneMessage for SentRun {}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Core,
    Rank,
    Tool(usize),
    Keepsake,
}

const CHOICES: [Choice; 5] = [Choice::Core, Choice::Rank, Choice::Tool(0), Choice::Tool(1), Choice::Keepsake];

pub struct Lobby {
    setup: Setup,
    /// From a friend's code.
    sent: Option<Setup>,
}

struct Layout {
    figure: Rect,
    cards: Rect,
    columns: usize,
    toolbar: Rect,
}

fn keepsake_in_words(setup: &Setup, words: Words) -> String {
    let parts = [
        (Text::DoMultiply, setup.damage_percent()),
        (Text::ExtraHealth, setup.extra_health()),
        (Text::FirstCharge, setup.first_charge()),
        (Text::LuckEffect, setup.luck_percent()),
    ];
    let said = parts
        .into_iter()
        .filter(|&(_, amount)| amount > 0)
        .map(|(text, amount)| words.format(text, &[&amount]));
    said.collect::<Vec<_>>().join(" · ")
}

impl Lobby {
    pub fn new(context: &Context) -> Lobby {
        let profile = context.profile();
        Lobby { setup: profile.expedition.next_setup(&profile.workshop), sent: None }
    }

    /// The set-up with each option of `choice`.
    fn options(&self, choice: Choice, context: &Context) -> Vec<Setup> {
        let setup = self.setup;
        let (progress, workshop) = (&context.profile().expedition, &context.profile().workshop);
        match choice {
            Choice::Core => {
                let earned =
                    (0..Design::all().len()).filter(|&design| progress.has_earned(&Design::all()[design]));
                earned.map(|design| Setup { design, ..setup }).collect()
            }
            Choice::Rank => (1..=progress.highest_rank()).map(|rank| Setup { rank, ..setup }).collect(),
            Choice::Keepsake => {
                Progress::keepsakes(workshop).into_iter().map(|stats| Setup { stats, ..setup }).collect()
            }
            Choice::Tool(place) => {
                let with = |tool| {
                    let mut changed = setup;
                    changed.tools[place] = tool;
                    changed
                };
                Progress::tools(place, workshop)
                    .into_iter()
                    .map(with)
                    .filter(|setup| setup.tools[0] != setup.tools[1])
                    .collect()
            }
        }
    }

    /// Only those with something to choose, so that a first run asks nothing.
    fn choices(&self, context: &Context) -> Vec<Choice> {
        let is_open = context.profile().expedition.under_way().is_none();
        CHOICES.into_iter().filter(|&choice| is_open && self.options(choice, context).len() > 1).collect()
    }

    fn layout(&self, context: &Context) -> Layout {
        let viewport = context.viewport;
        let count = self.choices(context).len();
        let mut figure = viewport.body().limited(1000.0, if viewport.is_landscape() { 560.0 } else { 860.0 });
        let columns = if figure.h < 400.0 && count > 2 { 2 } else { 1 };
        let height = (count.div_ceil(columns) as f32 * 84.0).max(110.0) + viewport.toolbar_height();
        let mut cards = match (viewport.is_landscape(), columns) {
            (true, 1) => figure.cut_right(0.55 * figure.w).limited(480.0, height),
            (true, _) => figure.cut_right(figure.w.min(640.0)).limited(640.0, height),
            (false, _) => figure.cut_bottom(height.min(figure.h)),
        };
        Layout { figure, toolbar: cards.cut_bottom(viewport.toolbar_height()), cards, columns }
    }

    fn card(&self, choice: Choice, context: &Context) -> Target {
        let (words, setup) = (context.words, self.setup);
        let (name, about, picture): (String, String, Picture) = match choice {
            Choice::Core => {
                let design = &Design::all()[setup.design];
                let core = Core::new(design.sockets);
                let draw = move |canvas: &mut Canvas, rect| {
                    core_art::draw(&core, core_art::lattice_in(&core, rect), canvas)
                };
                (
                    words.name(design.name).into(),
                    words.format(Text::CoreAbout, &[&design.sockets.len(), &design.health]),
                    Rc::new(draw),
                )
            }
            Choice::Rank => {
                let draw = move |canvas: &mut Canvas, rect| {
                    canvas.text(&setup.rank.to_string(), rect, BANNER.sized(34.0))
                };
                (
                    words.format(Text::RankNumber, &[&setup.rank]),
                    words.rank_rule(setup.rank).into(),
                    Rc::new(draw),
                )
            }
            Choice::Tool(place) => {
                let tool = setup.tools[place];
                let draw = move |canvas: &mut Canvas, rect: Rect| {
                    tools::draw(canvas, tool, rect.center(), 0.9 * rect.w)
                };
                let about = if place == 0 { words.tool_use(tool) } else { words.get(Text::OnlyWhenFull) };
                (words.tool(tool).into(), about.into(), Rc::new(draw))
            }
            Choice::Keepsake => {
                let draw = move |canvas: &mut Canvas, rect: Rect| match setup.stats.strongest() {
                    Some(stat) => stat_sign(canvas, stat, rect.center(), 0.6 * rect.w),
                    None => canvas.ring(rect.center(), 0.25 * rect.w, 3.0, SOCKET),
                };
                let about = if setup.stats == Stats::default() {
                    words.get(Text::NoKeepsake).into()
                } else {
                    keepsake_in_words(&setup, words)
                };
                (words.get(Text::Keepsake).into(), about, Rc::new(draw))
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
                let mut rest = rect.resized(rect.w - 20.0, (rect.h - 6.0).min(60.0));
                picture(canvas, rest.cut_left(rest.h.min(0.16 * rect.w)).square());
                Icon::Right.draw(canvas, rest.cut_right(12.0).center(), 16.0, ACCENT);
                let line = Rect { h: 21.0, ..rest };
                rest.cut_top(line.h - GAP);
                canvas.text(&name, line, LABEL.sized(17.0).left());
                canvas.text(&place, line, NOTE.coloured(ACCENT).right());
                canvas.text(&about, rest, NOTE.left());
            },
        )
    }

    fn start(command: ExpeditionCommand, context: &mut Context) {
        context.player.send(Expedition, command).ok();
        context.stack.open(Route::Run);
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
        let mut buttons = vec![words.button(Action::Paste, Text::PasteCode), go.primary(true)];
        if !progress.met.is_empty() {
            buttons.insert(0, words.button(Action::Open(Route::Book), Text::Book));
        }
        page.row(buttons, layout.toolbar);
        page
    }

    fn dialog(&self, _: &AnyMessage, context: &Context) -> Option<Dialog> {
        let words = context.words;
        let sent = self.sent?;
        let core = words.name(Design::all()[sent.design].name);
        let text = words.format(Text::SentRunAbout, &[&sent.rank, &core]);
        let confirm = words.button(Message::StartSentRun, Text::GoDown);
        if context.profile().expedition.under_way().is_some() {
            let warning = format!("{text}\n{}", words.get(Text::ReplacesRun));
            return Some(words.question(Text::PlaySentRun, &warning, confirm));
        }
        Some(Dialog::new(
            words.get(Text::PlaySentRun),
            text,
            vec![words.cancel_button(), confirm.primary(true)],
        ))
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        if let Some(SentRun(setup)) = input.message() {
            self.sent = Some(setup);
            context.stack.show(SentRun(setup));
            return true;
        }
        match (input.message(), self.sent) {
            (Some(Message::Change(index)), _) => {
                let options = self.options(CHOICES[index], context);
                let next =
                    options.iter().position(|&option| option == self.setup).map_or(0, |index| index + 1);
                self.setup = options[next % options.len()];
            }
            (Some(Message::Start), _) => Lobby::start(ExpeditionCommand::Start(self.setup), context),
            (Some(Message::StartSentRun), Some(sent)) => {
                Lobby::start(ExpeditionCommand::StartShared(sent), context)
            }
            _ => return false,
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
