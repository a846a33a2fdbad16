//! After a forge: the damage against the par, the core as it was packed, and the text to share.

use macroquad::math::{Rect, Vec2};

use super::{Message, ParFinder};
use crate::logic::expedition::{Bout, Kit};
use crate::logic::forge::Forge;
use crate::logic::today::Outcome;
use crate::scenes::expedition::{core_art, forge_page};
use crate::scenes::prize::Prize;
use crate::scenes::today::words::{star_signs, streak};
use crate::scenes::{Action, AnyMessage, Context, Dialog, Input, Page, Scene, SceneMessage, emblems};
use crate::text::Text;
use crate::ui::art::cave;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::theme::*;

/// The emoji for each colour of relic, in the order of the colours.
const SQUARES: [char; 6] = ['🟥', '🟧', '🟨', '🟩', '🟦', '🟪'];
const EMPTY_SQUARE: char = '⬛';

/// The dialog that asks before the bot's play takes the place of an unfinished practice.
#[derive(Clone, Copy, Debug, PartialEq)]
struct ConfirmWatch;

impl SceneMessage for ConfirmWatch {}

pub struct ForgeResult {
    forge: Forge,
    outcome: Outcome,
    /// What was packed, unless the result is older than the attempts that are kept.
    kit: Option<Kit>,
    par: ParFinder,
    prize: Prize,
}

struct Layout {
    stars: Rect,
    damage: Rect,
    lines: Rect,
    core: Rect,
    prize: Option<Rect>,
    again: Rect,
    copy: Rect,
}

impl ForgeResult {
    pub fn new(forge: Forge, outcome: Outcome, context: &mut Context) -> ForgeResult {
        let mut prize = Prize::default();
        prize.enter(context);
        let first = context.profile().today.forges.get(forge).and_then(|attempt| attempt.first.as_ref());
        let kit = first.map(|bout| bout.core.kit());
        ForgeResult { forge, outcome, kit, par: ParFinder::new(forge, context), prize }
    }

    fn layout(&self, context: &Context) -> Layout {
        let viewport = context.viewport;
        let is_landscape = viewport.is_landscape();
        let mut core = viewport.body().limited(if is_landscape { 900.0 } else { 520.0 }, 760.0);
        let mut column = if is_landscape { core.cut_right(0.5 * core.w).limited(420.0, 360.0) } else { core };
        let is_cramped = viewport.size.y < 600.0;
        let copy = column.cut_bottom(viewport.toolbar_height());
        let again = column.cut_bottom(MIN_TARGET_SIZE);
        let stars = column.cut_top(if is_cramped { 24.0 } else { 64.0 });
        let damage = column.cut_top(if is_cramped { 40.0 } else { 76.0 });
        let lines = column.cut_top(column.h.min(66.0));
        if !is_landscape {
            core = column;
        }
        let prize =
            (!self.prize.won.is_empty()).then(|| core.cut_bottom(if is_cramped { 72.0 } else { 96.0 }));
        Layout { stars, damage, lines, core, prize, again, copy }
    }

    fn damage(&self) -> u32 {
        self.outcome.metric.unwrap_or(0)
    }

    /// The player's latest practice, whether or not it is over.
    fn practice<'a>(&self, context: &'a Context) -> Option<&'a Bout> {
        let later = context.profile().today.forges.get(self.forge)?.later.as_ref()?;
        (!later.is_by_bot).then_some(&later.bout)
    }

    /// What is said under the damage: the par, the streak, and how the latest practice went.
    fn lines(&self, context: &Context) -> String {
        let words = context.words;
        let mut lines = vec![words.format(Text::BotDealt, &[&self.par.in_words()])];
        if let Some(par) = self.par.par.filter(|_| self.outcome.stars == 1) {
            lines[0] += &format!(" · {}", words.format(Text::TwoStarsAt, &[&par.for_two_stars()]));
        }
        match self.outcome.is_late {
            true => lines.push(words.get(Text::Late).into()),
            false => lines.extend(streak(self.forge.day(), context)),
        }
        if let Some(practice) = self.practice(context).filter(|practice| practice.is_over()) {
            lines.push(words.format(Text::NamedValue, &[&words.get(Text::Practice), &practice.damage()]));
        }
        lines.join("\n")
    }

    /// A few lines for a chat. They show what was packed, but nothing of how it was dug or played.
    fn share_text(&self, context: &Context) -> String {
        let words = context.words;
        let number = words.format(Text::ForgeNumber, &[&self.forge.number()]);
        let mut text = format!("Gridforge · {number} {}\n", star_signs(self.outcome.stars));
        if let Some(kit) = &self.kit {
            let square = |cell| match kit.slot_on(cell) {
                Some(slot) => SQUARES[usize::from(kit.laid[slot].relic.colour.0)],
                None => EMPTY_SQUARE,
            };
            text += &(Forge::CORE.picture(square).join("\n") + "\n");
        }
        text += &words.format(Text::DamageAndPar, &[&self.damage(), &self.par.in_words()]);
        let code = self.forge.to_code();
        match &context.device.address {
            Some(address) => format!("{text}\n{address}#{code}"),
            None => format!("{text}\n{code}"),
        }
    }
}

impl Scene for ForgeResult {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let layout = self.layout(context);
        let mut page = forge_page(self.forge, context);
        page.status(self.lines(context), layout.lines, BODY);
        let stars = words.format(Text::StarCount, &[&self.outcome.stars]);
        page.status = format!("{stars} · {} {}", self.damage(), page.status);

        let is_practising = self.practice(context).is_some_and(|practice| !practice.is_over());
        let watch = if is_practising { Action::show(ConfirmWatch) } else { Message::Watch.into() };
        let again = vec![
            words.button(watch, Text::WatchBot).key('w'),
            words.button(Message::Play, Text::Practise).key('p'),
        ];
        page.row(again, layout.again);
        let copy = words.button(Action::Copy(self.share_text(context)), Text::CopyResult);
        page.start = Some(copy.action.clone());
        page.add(copy.key('c').primary(true).enabled(self.par.par.is_some()).at(layout.copy));
        page
    }

    fn dialog(&self, _: &AnyMessage, context: &Context) -> Option<Dialog> {
        let words = context.words;
        let watch = words.button(Message::Watch, Text::WatchBot);
        Some(words.question(Text::WatchBot, words.get(Text::EndsPractice), watch))
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> bool {
        self.par.take_request(input)
    }

    fn tick(&mut self, context: &mut Context) {
        self.prize.tick(context);
        self.par.tick(context);
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let layout = self.layout(context);
        if self.outcome.stars == 3 {
            let length = 0.6 * context.viewport.size.max_element();
            cave::rays(canvas, layout.core.center(), length, faded(ACCENT, 0.25), &context.clock.ambience);
        }
        canvas.stars(
            layout.stars.center() + Vec2::Y * 0.1 * layout.stars.h,
            0.4 * layout.stars.h,
            self.outcome.stars,
        );
        let style = BANNER.sized((0.9 * layout.damage.h).floor());
        canvas.text(&context.words.number(self.damage()), layout.damage.inset(-GAP), style);
        match &self.kit {
            Some(kit) => core_art::draw(kit, core_art::lattice_in(kit.sockets, layout.core), canvas),
            None => emblems::anvil(canvas, layout.core.limited(240.0, 240.0).square()),
        }
        if let Some(rect) = layout.prize {
            self.prize.draw_find(rect, context, canvas);
        }
    }
}
