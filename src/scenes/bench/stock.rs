//! A panel of fragment cards, in pages.

use macroquad::math::{Rect, Vec2, vec2};

use super::Caption;
use super::filter::{Choice, Filter};
use crate::logic::chips::Shape;
use crate::logic::chips::{ClueKind, Entry, Level};
use crate::logic::order::Order;
use crate::logic::workshop::Owned;
use crate::scenes::{Action, Context, Dialog, Input, Page, SceneMessage, pager};
use crate::text::Text;
use crate::ui::art::chips::{Card, Twist, colour_by_stats};
use crate::ui::art::{Icon, clues};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, Lattice};
use crate::ui::paged::{CardSize, Paged};
use crate::ui::target::{Look, button};
use crate::ui::theme::*;

/// The card of this entry was chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pick(pub usize);

impl SceneMessage for Pick {}

/// The dialog for sorting and filtering.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FilterPrompt;

impl SceneMessage for FilterPrompt {}

const PLAIN_CARD: CardSize = CardSize { least: Vec2::splat(TOUCH), growth: 5.0 };
/// Six in one row would be slivers.
const RELIC_CARD: CardSize = CardSize { least: vec2(80.0, TOUCH), growth: 5.0 };
const STAT_CARD: CardSize = CardSize { least: vec2(62.0, 62.0), growth: 2.6 };

#[derive(Default)]
pub struct Stock {
    /// One for each entry.
    pub cards: Vec<Card>,
    pub selected: Option<usize>,
    /// In place of "Fragments".
    title: Option<Text>,
    /// The entries on show, in order.
    shown: Vec<usize>,
    page: usize,
    /// Without one, every card keeps its place even when no copy is left.
    filter: Option<Filter>,
    /// For the filter: those of the cards, unturned.
    shapes: Vec<Shape>,
    /// With these, offers come first, and another card goes while its fragment is placed.
    captions: Vec<Caption>,
}

/// What the player's hand is doing to a card.
pub struct Handling {
    /// Off the card, without being on the board.
    pub copies_away: u32,
    pub twist: Twist,
    /// By a hint.
    pub is_marked: bool,
}

fn draw_mark(card: Rect, canvas: &mut Canvas) {
    canvas.rounded(card, RADIUS, faded(INK, 0.2));
    canvas.outline(card.inset(3.0), RADIUS - 3.0, 2.0, INK);
    canvas.disc(card.point() + 10.0, 11.0, INK);
    Icon::Hint.draw(canvas, card.point() + 10.0, 14.0, SHADOW);
}

/// Only a tall panel has room for one.
fn heading(panel: Rect) -> Option<Rect> {
    (panel.h > 440.0).then(|| Rect { h: 24.0, ..panel.inset(18.0) })
}

impl Stock {
    pub fn of_cards(cards: Vec<Card>) -> Stock {
        Stock { shown: (0..cards.len()).collect(), cards, ..Stock::default() }
    }

    pub fn of_level(level: &Level) -> Stock {
        // Colour tells a fragment's strongest stat, unless that would make them all alike.
        let strongest = |entry: &Entry| entry.stats.strongest();
        let stats_differ = level.stock.windows(2).any(|pair| strongest(&pair[0]) != strongest(&pair[1]));
        // Where colour counts, a fragment that has none must not seem to.
        let has_colours =
            level.clues.has(ClueKind::Tint) || level.stock.iter().any(|entry| entry.colour.is_some());
        let longest_side = |entry: &Entry| entry.shape.bounds().width.max(entry.shape.bounds().height);
        let cells_across = level.stock.iter().map(longest_side).max().unwrap_or(0).clamp(2, 4) as f32;
        let cards = level.stock.iter().enumerate().map(|(index, entry)| Card {
            colour: match entry.colour {
                Some(enamel) => clues::colour_of(enamel),
                None if has_colours => IRON,
                None if stats_differ => colour_by_stats(entry.stats),
                None => Card::colour_at(index),
            },
            enamel: entry.colour,
            stats: entry.stats,
            copies: entry.count,
            cells_across,
            ..Card::plain(entry.shape, index)
        });
        Stock::of_cards(cards.collect())
    }

    /// Call [`Stock::set_copies`] to say which are to be had.
    pub fn of_owned(owned: &[Owned], filter: Filter) -> Stock {
        Stock {
            cards: owned.iter().map(Card::owned).collect(),
            filter: Some(filter),
            shapes: owned.iter().map(|owned| owned.shape).collect(),
            ..Stock::default()
        }
    }

    pub fn titled(self, title: Text) -> Stock {
        Stock { title: Some(title), ..self }
    }

    pub fn captioned(self, captions: Vec<Caption>) -> Stock {
        Stock { captions, ..self }
    }

    /// Takes the place of `old`, on the same page.
    pub fn replacing(self, old: &Stock) -> Stock {
        Stock { page: old.page, selected: old.selected.filter(|&entry| entry < self.cards.len()), ..self }
    }

    pub fn has_filter(&self) -> bool {
        self.filter.is_some()
    }

    pub fn filter_dialog(&self, context: &Context) -> Option<Dialog> {
        self.filter.map(|filter| filter.dialog(self.shown.len(), context))
    }

    pub fn set_copies(&mut self, copies: &[u32]) {
        self.cards.iter_mut().zip(copies).for_each(|(card, &copies)| card.copies = copies);
        self.apply_filter();
    }

    fn apply_filter(&mut self) {
        if let Some(filter) = &self.filter {
            self.shown = filter.apply(&self.cards, &self.shapes);
        } else if !self.captions.is_empty() {
            let is_shown = |&entry: &usize| self.captions[entry].is_on_offer || self.cards[entry].copies > 0;
            self.shown = (0..self.cards.len()).filter(is_shown).collect();
            self.shown.order_by_key(|&entry| !self.captions[entry].is_on_offer);
        }
    }

    fn paged(&self, panel: Rect) -> Paged {
        let has_stats = self.has_filter() || self.cards.iter().any(|card| card.stats.total() > 0);
        let size = match self.shown.len() {
            _ if has_stats || self.cards.len() > 16 => STAT_CARD,
            6 if !self.captions.is_empty() && panel.w > 300.0 => RELIC_CARD,
            _ => PLAIN_CARD,
        };
        let mut inside = panel.inset(if panel.h < 140.0 { 6.0 } else { GAP });
        if let Some(heading) = heading(panel) {
            inside.cut_top(heading.h + GAP);
        }
        // A long list of relics goes back to a grid, so that repacking needs no turning of pages.
        let fits_as_rows = inside.h + GAP >= self.shown.len() as f32 * (86.0 + GAP);
        if !self.captions.is_empty() && inside.w > 380.0 && inside.h > 440.0 && fits_as_rows {
            let size = CardSize { least: vec2(inside.w, 86.0), growth: 1.4 };
            return Paged::new(inside, self.shown.len(), size, self.page, false);
        }
        // Keeping cards small while a long list shrinks keeps them from jumping about.
        let size = if self.has_filter() {
            CardSize {
                least: size.least
                    * if panel.h > 400.0 {
                        1.6
                    } else if panel.h > 210.0 {
                        1.15
                    } else {
                        1.0
                    },
                growth: if self.cards.len() <= 12 { 1.6 } else { 1.25 },
            }
        } else {
            size
        };
        let paged = Paged::new(inside, self.shown.len(), size, self.page, self.has_filter());
        if self.has_filter() { paged } else { paged.filling(inside) }
    }

    /// The height that would show every card at a comfortable size.
    pub fn height_wanted(&self, width: f32) -> f32 {
        if !self.captions.is_empty() {
            return 2.0 * (TOUCH + GAP) + 12.0;
        }
        let columns = (width / 115.0).round().max(3.0);
        let rows = if self.has_filter() { 3.0 } else { (self.cards.len() as f32 / columns).ceil().max(1.0) };
        rows * (width - GAP) / columns + GAP
    }

    /// A stock with a `handling` for each entry can be dragged from.
    pub fn lay_out(
        &self,
        page: &mut Page,
        panel: Rect,
        handling: Option<&dyn Fn(usize) -> Handling>,
        context: &Context,
    ) {
        let words = context.words;
        let paged = self.paged(panel);
        page.panels.push(panel);
        if let Some(rect) = heading(panel) {
            page.label(words.get(self.title.unwrap_or(Text::Fragments)), rect, HEADING.sized(18.0).left());
        }
        for (index, rect) in paged.cards() {
            let entry = self.shown[index];
            let mut card = self.cards[entry];
            let at_rest = Handling { copies_away: 0, twist: Twist::NONE, is_marked: false };
            let Handling { copies_away, twist, is_marked } =
                handling.map_or(at_rest, |handling| handling(entry));
            card.copies = card.copies.saturating_sub(copies_away);
            let mut label = self.describe(entry, context);
            if context.controls.uses_keys && context.controls.pointed_message() == Some(Pick(entry)) {
                label += &format!("\n{}", words.shape(card.shape));
            }
            if is_marked {
                label = words.format(Text::Marked, &[&label]);
            }
            let caption = self.captions.get(entry).cloned();
            let picture = self.picture_in(rect);
            let target = button(Pick(entry), label)
                .picture(move |canvas, rect| {
                    if is_marked {
                        draw_mark(rect, canvas);
                    }
                    caption.iter().for_each(|caption| caption.draw(rect, canvas));
                    card.draw_twisted(canvas, picture, twist);
                })
                .look(Look::Slot)
                .enabled(self.cards[entry].copies > 0)
                .chosen(self.selected == Some(entry))
                .at(rect);
            page.add(if handling.is_some() { target.draggable() } else { target });
        }
        if self.shown.is_empty() && !self.captions.is_empty() {
            page.label(words.get(Text::SparesWaitHere), panel.inset(16.0), NOTE);
        }
        let (Some(filter), Some(row)) = (&self.filter, paged.pager) else {
            return pager::numbered(page, &paged, context);
        };
        let middle = pager::arrows(page, row, paged.pages, context);
        let label = words.format(Text::SortAndFilter, &[&(paged.page + 1), &paged.pages]);
        page.add(button(Action::show(FilterPrompt), label).key('s').chosen(filter.hides_any()).at(middle));
        if self.shown.is_empty() {
            let note = if filter.hides_any() { Text::NoneMatch } else { Text::NoSpares };
            page.label(
                words.get(note),
                Rect::new(panel.x + 16.0, panel.y, panel.w - 32.0, row.y - panel.y),
                NOTE,
            );
        }
    }

    /// Turns its pages and changes its filter. Choosing a card is left to the caller.
    /// Turns its pages and changes its filter. Returns whether `input` was for that.
    pub fn handle(&mut self, input: Input, panel: Rect) -> bool {
        if let Some(pager::Turn(step)) = input.message() {
            self.page = self.paged(panel).turned(step);
        } else if let Some(choice) = input.message() {
            self.change_filter(choice);
        } else {
            return false;
        }
        true
    }

    fn change_filter(&mut self, choice: Choice) {
        if let Some(filter) = &mut self.filter {
            filter.change(choice);
            self.page = 0;
            self.apply_filter();
        }
    }

    pub fn reveal(&mut self, entry: usize, panel: Rect) {
        self.selected = Some(entry);
        self.turn_to(entry, panel);
    }

    /// Brings `entry` into view, past any filter.
    pub fn turn_to(&mut self, entry: usize, panel: Rect) {
        if !self.shown.contains(&entry) {
            self.change_filter(Choice::ShowAll);
        }
        self.page =
            self.paged(panel).page_of(self.shown.iter().position(|&shown| shown == entry).unwrap_or(0));
    }

    pub fn first_available(&self, panel: Rect) -> Option<usize> {
        self.paged(panel)
            .cards()
            .map(|(index, _)| self.shown[index])
            .find(|&entry| self.cards[entry].copies > 0)
    }

    /// Where an entry's picture lies. One on another page shrinks to a point in the panel.
    pub fn lattice_of(&self, entry: usize, panel: Rect) -> Lattice {
        let rect = self
            .shown
            .iter()
            .position(|&shown| shown == entry)
            .and_then(|index| self.paged(panel).card(index));
        rect.map_or(Lattice { origin: panel.center(), pitch: 1.0 }, |rect| {
            self.cards[entry].lattice(self.picture_in(rect))
        })
    }

    fn picture_in(&self, card: Rect) -> Rect {
        if self.captions.is_empty() { card } else { Caption::split(card).0 }
    }

    pub fn describe(&self, entry: usize, context: &Context) -> String {
        if let Some(caption) = self.captions.get(entry) {
            return format!("{}\n{}\n{}", caption.name, caption.tag, caption.text);
        }
        let card = &self.cards[entry];
        let words = context.words;
        let mut parts: Vec<String> =
            card.rarity.map(|rarity| words.rarity(rarity).into()).into_iter().collect();
        parts.push(context.words.format(Text::CellCount, &[&card.shape.size()]));
        if card.stats.total() > 0 {
            parts.push(words.stats(card.stats));
        } else if card.rarity.is_none() {
            let bounds = card.shape.bounds();
            parts.push(format!("{}×{}", bounds.width, bounds.height));
        }
        parts.extend(card.enamel.map(|enamel| words.enamel(enamel)));
        parts.join(" · ")
    }
}
