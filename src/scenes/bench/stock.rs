//! The stock: a panel of fragment cards that is split into pages. Each card stands for one entry of a level's
//! stock, which is a fragment and its number of copies.

use macroquad::math::{Rect, Vec2, vec2};

use super::Caption;
use super::filter::{Choice, Filter, Stack};
use crate::logic::chips::{ClueKind, Entry, Level, Shape, Stat, Turns};
use crate::logic::order::Order;
use crate::logic::workshop::Owned;
use crate::scenes::{Action, Context, Dialog, Input, Page, SceneMessage, Target, pager};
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

const PLAIN_CARD: CardSize = CardSize { least: Vec2::splat(MIN_TARGET_SIZE), growth: 5.0 };
/// A relic's card is always wide enough for its name.
const RELIC_CARD: CardSize = CardSize { least: vec2(84.0, MIN_TARGET_SIZE), growth: 5.0 };
const STAT_CARD: CardSize = CardSize { least: vec2(62.0, 62.0), growth: 2.6 };

/// The least height of a card that takes a whole row, with its caption beside its picture.
const ROW_HEIGHT: f32 = 86.0;

#[derive(Default)]
pub struct Stock {
    /// One card for each entry.
    pub cards: Vec<Card>,
    pub selected: Option<usize>,
    /// The panel's heading, if it is not "Fragments".
    title: Option<Text>,
    /// The entries whose cards are shown, in the order that they appear.
    shown: Vec<usize>,
    /// With a filter, the stack under each of those cards.
    stacks: Vec<Stack>,
    page: usize,
    /// How the cards are sorted and filtered. Without a filter, a card keeps its place even when no copy is
    /// left.
    filter: Option<Filter>,
    /// The shape of each card, turned in one standard way, by which the filter stacks them.
    shapes: Vec<Shape>,
    /// One caption for each entry, or none at all. In a captioned stock, the new cards come first, and any
    /// other card is hidden while its fragment is on the board.
    captions: Vec<Caption>,
}

/// What the player's hand is doing to a card.
pub struct Handling {
    /// How many copies are neither on the card nor on the board, because they are in hand or gliding back.
    pub copies_away: u32,
    pub twist: Twist,
    /// Whether a hint points at this card.
    pub is_marked: bool,
}

impl Handling {
    const AT_REST: Handling = Handling { copies_away: 0, twist: Twist::NONE, is_marked: false };
}

fn draw_hint_mark(card: Rect, canvas: &mut Canvas) {
    canvas.rounded(card, RADIUS, faded(INK, 0.2));
    canvas.outline(card.inset(3.0), RADIUS - 3.0, 2.0, INK);
    canvas.disc(card.point() + 10.0, 11.0, INK);
    Icon::Hint.draw(canvas, card.point() + 10.0, 14.0, SHADOW);
}

/// Where the panel's heading goes. Only a tall panel has room for a heading.
fn heading(panel: Rect) -> Option<Rect> {
    (panel.h > 440.0).then(|| Rect { h: 24.0, ..panel.inset(18.0) })
}

impl Stock {
    pub fn of_cards(cards: Vec<Card>) -> Stock {
        Stock { shown: (0..cards.len()).collect(), cards, ..Stock::default() }
    }

    pub fn of_level(level: &Level) -> Stock {
        // A card's colour shows its strongest stat, unless that would give every card the same colour.
        let strongest = |entry: &Entry| entry.stats.strongest();
        let stats_differ = level.stock.windows(2).any(|pair| strongest(&pair[0]) != strongest(&pair[1]));
        // If colour matters to the puzzle, a fragment without a colour is drawn in plain iron.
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

    /// A stock of the player's own fragments. It shows no cards until [`Stock::set_copies`] is called.
    pub fn of_owned(owned: &[Owned], filter: Filter) -> Stock {
        Stock {
            cards: owned.iter().map(Card::owned).collect(),
            filter: Some(filter),
            shapes: owned.iter().map(|owned| owned.shape.class(Turns::Flip)).collect(),
            ..Stock::default()
        }
    }

    pub fn titled(self, title: Text) -> Stock {
        Stock { title: Some(title), ..self }
    }

    pub fn captioned(self, captions: Vec<Caption>) -> Stock {
        Stock { captions, ..self }
    }

    /// Carries the page and the selection over from `old`, the stock that this one replaces.
    pub fn replacing(self, old: &Stock) -> Stock {
        Stock { page: old.page, selected: old.selected.filter(|&entry| entry < self.cards.len()), ..self }
    }

    pub fn has_filter(&self) -> bool {
        self.filter.is_some()
    }

    pub fn filter_dialog(&self, context: &Context) -> Option<Dialog> {
        let fragments = self.stacks.iter().map(|stack| stack.size as usize).sum();
        self.filter.map(|filter| filter.dialog(fragments, context))
    }

    pub fn sorting_stat(&self) -> Option<Stat> {
        self.filter?.sorting_stat()
    }

    pub fn set_copies(&mut self, copies: &[u32]) {
        for (card, &count) in self.cards.iter_mut().zip(copies) {
            card.copies = count;
        }
        self.apply_filter();
    }

    fn apply_filter(&mut self) {
        if let Some(filter) = &self.filter {
            self.stacks = filter.apply(&self.cards, &self.shapes);
            self.shown = self.stacks.iter().map(|stack| stack.top).collect();
            // A card that is no longer on top of its stack cannot be seen, so it must not stay in hand.
            self.selected.take_if(|entry| !self.shown.contains(entry));
        } else if !self.captions.is_empty() {
            let is_shown = |&entry: &usize| self.captions[entry].is_new || self.cards[entry].copies > 0;
            self.shown = (0..self.cards.len()).filter(is_shown).collect();
            self.shown.order_by_key(|&entry| !self.captions[entry].is_new);
        }
    }

    /// Arranges the shown cards in `panel`, as rows or as a grid.
    fn paged(&self, panel: Rect) -> Paged {
        let mut inside = panel.inset(if panel.h < 140.0 { 6.0 } else { GAP });
        if let Some(heading) = heading(panel) {
            inside.cut_top(heading.h + GAP);
        }
        let count = self.shown.len();
        if self.shows_rows(inside) {
            let size = CardSize { least: vec2(inside.w, ROW_HEIGHT), growth: 1.4 };
            Paged::new(inside, count, size, self.page, false)
        } else if self.has_filter() {
            Paged::new(inside, count, self.filtered_card_size(panel), self.page, true)
        } else {
            Paged::new(inside, count, self.card_size(), self.page, false).filling(inside)
        }
    }

    /// Captioned cards get a row each, but only if all the rows fit. A longer list of relics uses the grid, so
    /// that the player can repack without turning pages.
    fn shows_rows(&self, inside: Rect) -> bool {
        let all_rows_fit = inside.h + GAP >= self.shown.len() as f32 * (ROW_HEIGHT + GAP);
        !self.captions.is_empty() && inside.w > 380.0 && inside.h > 440.0 && all_rows_fit
    }

    fn card_size(&self) -> CardSize {
        let has_stats = self.cards.iter().any(|card| card.stats.total() > 0);
        if !self.captions.is_empty() {
            RELIC_CARD
        } else if has_stats || self.cards.len() > 16 {
            STAT_CARD
        } else {
            PLAIN_CARD
        }
    }

    /// Filtered cards may grow only a little, so that they do not jump about as the list gets shorter.
    fn filtered_card_size(&self, panel: Rect) -> CardSize {
        let scale = if panel.h > 400.0 {
            1.6
        } else if panel.h > 210.0 {
            1.15
        } else {
            1.0
        };
        let growth = if self.cards.len() <= 12 { 1.6 } else { 1.25 };
        CardSize { least: STAT_CARD.least * scale, growth }
    }

    /// The height that would show every card at a comfortable size.
    pub fn height_wanted(&self, width: f32) -> f32 {
        if !self.captions.is_empty() {
            return 2.0 * (MIN_TARGET_SIZE + GAP) + 12.0;
        }
        let columns = (width / 115.0).round().max(3.0);
        let rows = if self.has_filter() { 3.0 } else { (self.cards.len() as f32 / columns).ceil().max(1.0) };
        rows * (width - GAP) / columns + GAP
    }

    /// Adds the panel, its cards and its pager to `page`. The cards can be dragged only if `handling` is given.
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
            page.add(match handling {
                Some(handling) => self.card_target(entry, handling(entry), rect, context).draggable(),
                None => self.card_target(entry, Handling::AT_REST, rect, context),
            });
        }
        if self.shown.is_empty() && !self.captions.is_empty() {
            page.label(words.get(Text::SparesWaitHere), panel.inset(16.0), NOTE);
        }
        self.add_pager(page, &paged, panel, context);
    }

    fn card_target(&self, entry: usize, handling: Handling, rect: Rect, context: &Context) -> Target {
        let words = context.words;
        let Handling { copies_away, twist, is_marked } = handling;
        let mut card = self.cards[entry];
        let stack = self.stacks.iter().find(|stack| stack.top == entry);
        card.copies = stack.map_or(card.copies, |stack| stack.size).saturating_sub(copies_away);
        let mut label = self.describe(entry, context);
        if context.controls.uses_keys && context.controls.pointed_message() == Some(Pick(entry)) {
            label += &format!("\n{}", words.shape(card.shape));
        }
        if is_marked {
            label = words.format(Text::Marked, &[&label]);
        }
        let caption = self.captions.get(entry).cloned();
        let picture = self.picture_in(rect);
        button(Pick(entry), label)
            .picture(move |canvas, rect| {
                if is_marked {
                    draw_hint_mark(rect, canvas);
                }
                if let Some(caption) = &caption {
                    caption.draw(rect, canvas);
                }
                card.draw_twisted(canvas, picture, twist);
            })
            .look(Look::Slot)
            .enabled(self.cards[entry].copies > 0)
            .chosen(self.selected == Some(entry))
            .at(rect)
    }

    /// Adds the row that turns pages. With a filter, the page number is a button that opens the filter's dialog.
    fn add_pager(&self, page: &mut Page, paged: &Paged, panel: Rect, context: &Context) {
        let words = context.words;
        let (Some(filter), Some(row)) = (&self.filter, paged.pager) else {
            pager::numbered(page, paged, context);
            return;
        };
        let middle = pager::arrows(page, row, paged.pages, context);
        let label = words.format(Text::SortAndFilter, &[&(paged.page + 1), &paged.pages]);
        page.add(button(Action::show(FilterPrompt), label).key('s').chosen(filter.hides_any()).at(middle));
        if self.shown.is_empty() {
            let note = if filter.hides_any() { Text::NoneMatch } else { Text::NoSpares };
            let above_pager = Rect::new(panel.x + 16.0, panel.y, panel.w - 32.0, row.y - panel.y);
            page.label(words.get(note), above_pager, NOTE);
        }
    }

    /// Turns the pages and changes the filter. Returns whether `input` did either. Choosing a card is left to
    /// the caller.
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

    /// Selects `entry` and turns to its page.
    pub fn reveal(&mut self, entry: usize, panel: Rect) {
        self.turn_to(entry, panel);
        self.selected = Some(entry);
    }

    /// Turns to the page that has `entry`, and brings it out from under a filter or a stack.
    pub fn turn_to(&mut self, entry: usize, panel: Rect) {
        if !self.shown.contains(&entry) {
            self.change_filter(Choice::ShowAll);
        }
        if !self.shown.contains(&entry)
            && let Some(index) =
                self.stacks.iter().position(|stack| self.shapes[stack.top] == self.shapes[entry])
        {
            self.stacks[index].top = entry;
            self.shown[index] = entry;
        }
        self.page = self.paged(panel).page_of(self.shown_index(entry).unwrap_or(0));
    }

    /// The first entry on the current page that has a copy left.
    pub fn first_available(&self, panel: Rect) -> Option<usize> {
        self.paged(panel)
            .cards()
            .map(|(index, _)| self.shown[index])
            .find(|&entry| self.cards[entry].copies > 0)
    }

    /// Where the fragment on an entry's card is drawn. For a card on another page, this is a point in the middle
    /// of the panel.
    pub fn lattice_of(&self, entry: usize, panel: Rect) -> Lattice {
        if let Some(index) = self.shown_index(entry)
            && let Some(rect) = self.paged(panel).card(index)
        {
            self.cards[entry].lattice(self.picture_in(rect))
        } else {
            Lattice { origin: panel.center(), pitch: 1.0 }
        }
    }

    fn shown_index(&self, entry: usize) -> Option<usize> {
        self.shown.iter().position(|&shown| shown == entry)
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
        let mut parts: Vec<String> = Vec::new();
        if let Some(rarity) = card.rarity {
            parts.push(words.rarity(rarity).into());
        }
        parts.push(context.words.format(Text::CellCount, &[&card.shape.size()]));
        if card.stats.total() > 0 {
            parts.push(words.stats(card.stats));
        } else if card.rarity.is_none() {
            let bounds = card.shape.bounds();
            parts.push(format!("{}×{}", bounds.width, bounds.height));
        }
        if let Some(enamel) = card.enamel {
            parts.push(words.enamel(enamel));
        }
        parts.join(" · ")
    }
}
