//! The relics and enemies that the player has met, and every core with the feat that earns it.

use macroquad::math::{Rect, vec2};

use super::core_art;
use crate::logic::expedition::fight::Enemy;
use crate::logic::expedition::{Design, Foe, Piece, Relic, Reward, Room, RoomKind};
use crate::scenes::{AnyMessage, Context, Dialog, Input, Page, Scene, SceneMessage, pager};
use crate::text::{Text, Words};
use crate::ui::art::figures::{self, Pose};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::paged::{CardSize, Paged};
use crate::ui::paragraph::Align;
use crate::ui::place::Place;
use crate::ui::target::button;
use crate::ui::theme::*;

/// Opens the entry with this index. It also names the dialog that shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OpenEntry(pub usize);

impl SceneMessage for OpenEntry {}

#[derive(Default)]
pub struct Book {
    page: usize,
}

#[derive(Clone, Copy)]
enum Entry {
    Relic(&'static Relic),
    Foe(&'static Foe),
    /// The design with this index.
    Core(usize),
}

fn entries() -> Vec<Entry> {
    let relics = Relic::all().iter().map(Entry::Relic);
    relics.chain(Foe::all().iter().map(Entry::Foe)).chain((0..Design::all().len()).map(Entry::Core)).collect()
}

/// A foe's health and cycle, as they are in a plain fight at the first rank.
fn about_foe(foe: &'static Foe, words: Words) -> String {
    let kind = if foe.is_guardian() { RoomKind::Guardian } else { RoomKind::Fight };
    let enemy = Enemy::new(Room { kind, foe, relic: None }, &[]);
    format!(
        "{}\n{}",
        words.format(Text::FoeAtFirstRank, &[&(foe.depth + 1), &enemy.health]),
        words.cycles(&enemy)
    )
}

impl Entry {
    fn is_met(self, context: &Context) -> bool {
        let id = match self {
            Entry::Relic(relic) => relic.id,
            Entry::Foe(foe) => foe.id,
            Entry::Core(_) => return true,
        };
        context.profile().expedition.met.contains(id)
    }

    fn name(self, words: Words) -> &'static str {
        words.name(match self {
            Entry::Relic(relic) => relic.name,
            Entry::Foe(foe) => foe.name,
            Entry::Core(design) => Design::all()[design].name,
        })
    }

    fn about(self, words: Words) -> String {
        match self {
            Entry::Relic(relic) => format!("{}\n{}", words.relic_kind(relic), words.relic(relic)),
            Entry::Foe(foe) => about_foe(foe, words),
            Entry::Core(index) => {
                let design = &Design::all()[index];
                let about = words.core(design, design.relics);
                format!("{about}\n{}", words.way_to(Reward::Core(index)))
            }
        }
    }

    fn draw(self, rect: Rect, canvas: &mut Canvas) {
        match self {
            Entry::Relic(relic) => core_art::card_of(Piece::whole(relic)).draw(canvas, rect),
            Entry::Foe(foe) => figures::draw(canvas, foe.id, rect, Pose::default()),
            Entry::Core(design) => core_art::draw_design(&Design::all()[design], rect, canvas),
        }
    }
}

impl Book {
    fn paged(&self, context: &Context) -> Paged {
        let size = CardSize { least: vec2(96.0, 104.0), growth: 1.4 };
        Paged::new(context.viewport.body(), entries().len(), size, self.page, false)
    }
}

impl Scene for Book {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let entries = entries();
        let met = entries.iter().filter(|entry| entry.is_met(context)).count();
        let mut page = Page::new(words.get(Text::Book), words.format(Text::MetOf, &[&met, &entries.len()]));
        page.place = Place::VAULT;
        let paged = self.paged(context);
        for (index, rect) in paged.cards() {
            let entry = entries[index];
            let is_met = entry.is_met(context);
            let name = if is_met { entry.name(words) } else { words.get(Text::NotMet) };
            let draw = move |canvas: &mut Canvas, rect: Rect| {
                let mut picture = rect.inset(4.0);
                canvas.text(
                    name,
                    picture.cut_bottom(34.0),
                    LABEL.sized(14.0).coloured(if is_met { INK } else { QUIET }),
                );
                if is_met {
                    entry.draw(picture, canvas);
                } else {
                    canvas.text("?", picture, FIGURE.coloured(QUIET));
                }
            };
            page.add(button(OpenEntry(index), name).picture(draw).enabled(is_met).at(rect));
        }
        pager::numbered(&mut page, &paged, context);
        page
    }

    fn dialog(&self, prompt: &AnyMessage, context: &Context) -> Option<Dialog> {
        let words = context.words;
        let OpenEntry(index) = prompt.get()?;
        let entry = *entries().get(index)?;
        let dialog =
            Dialog::new(entry.name(words), entry.about(words), vec![words.close_button().primary(true)]);
        let dialog = Dialog {
            align: if matches!(entry, Entry::Foe(_)) { Align::Left } else { Align::Centre },
            ..dialog
        };
        if context.viewport.size.y < 500.0 {
            return Some(dialog);
        }
        Some(dialog.with_art(130.0, move |canvas, rect| entry.draw(rect, canvas)))
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        if let Some(pager::Turn(step)) = input.message() {
            self.page = self.paged(context).turned(step);
        } else if let Some(OpenEntry(index)) = input.message() {
            context.stack.show(OpenEntry(index));
        } else {
            return false;
        }
        true
    }
}
