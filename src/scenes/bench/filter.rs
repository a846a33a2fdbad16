//! Sorting and filtering the Workshop's stock.

use std::cmp::Reverse;

use crate::logic::chips::{Shape, Stat};
use crate::logic::order::Order as _;
use crate::logic::workshop::{MAX_SIZE, Rarity};
use crate::scenes::{Action, Context, Dialog, SceneMessage};
use crate::text::Text;
use crate::ui::art::chips::Card;
use crate::ui::target::button;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    NextOrder,
    NextSize,
    NextStat,
    NextRarity,
    ToggleCopies,
    ShowAll,
}

impl SceneMessage for Choice {}

#[derive(Clone, Copy, Default, PartialEq)]
enum Order {
    #[default]
    Size,
    Rarity,
    Newest,
    Weakest,
    Stat(Stat),
}

#[derive(Clone, Copy, Default)]
pub struct Filter {
    order: Order,
    size: Option<usize>,
    stat: Option<Stat>,
    rarity: Option<Rarity>,
    /// Whether each shape shows only its strongest copy.
    hides_copies: bool,
}

/// Cycles through `values`: returns the one after `current`, or `None` after the last, or the first after
/// `None`.
fn after<T: PartialEq>(current: Option<T>, values: impl IntoIterator<Item = T>) -> Option<T> {
    let mut values = values.into_iter();
    if let Some(current) = current {
        values.find(|value| *value == current);
    }
    values.next()
}

fn strongest_of_each_shape(indices: Vec<usize>, cards: &[Card], shapes: &[Shape]) -> Vec<usize> {
    let mut strongest: Vec<usize> = Vec::new();
    for index in indices {
        match strongest.iter_mut().find(|other| shapes[**other] == shapes[index]) {
            Some(other) if cards[*other].stats.total() < cards[index].stats.total() => *other = index,
            Some(_) => {}
            None => strongest.push(index),
        }
    }
    strongest
}

impl Filter {
    /// The order for choosing fragments to melt down.
    pub fn weakest_first() -> Filter {
        Filter { order: Order::Weakest, ..Filter::default() }
    }

    /// The filter for finding a first filling, when only the shapes matter.
    pub fn one_of_each_shape() -> Filter {
        Filter { hides_copies: true, ..Filter::default() }
    }

    pub fn hides_any(&self) -> bool {
        self.size.is_some() || self.stat.is_some() || self.rarity.is_some() || self.hides_copies
    }

    /// The indices of the cards to show, in order. `shapes` holds each card's shape before any turning.
    pub fn apply(&self, cards: &[Card], shapes: &[Shape]) -> Vec<usize> {
        let passes = |card: &Card| {
            card.copies > 0
                && self.size.is_none_or(|size| card.shape.size() == size)
                && self.stat.is_none_or(|stat| card.stats[stat] > 0)
                && self.rarity.is_none_or(|rarity| card.rarity == Some(rarity))
        };
        let mut shown: Vec<usize> = (0..cards.len()).filter(|&index| passes(&cards[index])).collect();
        if self.hides_copies {
            shown = strongest_of_each_shape(shown, cards, shapes);
        }
        shown.order_by_key(|&index| {
            let card = &cards[index];
            let rank = match self.order {
                Order::Size => card.shape.size(),
                Order::Rarity => card.rarity.map_or(0, |rarity| rarity as usize),
                Order::Newest => index,
                Order::Weakest => usize::MAX - card.stats.total() as usize,
                Order::Stat(stat) => card.stats[stat] as usize,
            };
            // The highest rank comes first. Ties go to the stronger fragment, and then to the newer.
            Reverse((rank, card.stats.total(), index))
        });
        shown
    }

    pub fn change(&mut self, choice: Choice) {
        match choice {
            Choice::NextOrder => {
                let orders = [Order::Size, Order::Rarity, Order::Newest, Order::Weakest]
                    .into_iter()
                    .chain(Stat::ALL.map(Order::Stat));
                self.order = after(Some(self.order), orders).unwrap_or_default();
            }
            Choice::NextSize => self.size = after(self.size, 1..=MAX_SIZE),
            Choice::NextStat => self.stat = after(self.stat, Stat::ALL),
            Choice::NextRarity => self.rarity = after(self.rarity, Rarity::ALL),
            Choice::ToggleCopies => self.hides_copies = !self.hides_copies,
            Choice::ShowAll => *self = Filter { order: self.order, ..Filter::default() },
        }
    }

    pub fn dialog(&self, shown: usize, context: &Context) -> Dialog {
        let words = context.words;
        let choice = |choice, name, value: Option<&str>| {
            let label =
                words.format(Text::NamedValue, &[&words.get(name), &value.unwrap_or(words.get(Text::Any))]);
            button(choice, label).chosen(value.is_some() && choice != Choice::NextOrder).keeping_dialog()
        };
        let order = match self.order {
            Order::Size => words.get(Text::Size),
            Order::Rarity => words.get(Text::Rarity),
            Order::Newest => words.get(Text::Newest),
            Order::Weakest => words.get(Text::Weakest),
            Order::Stat(stat) => words.stat(stat),
        };
        let buttons = vec![
            choice(Choice::NextOrder, Text::Sort, Some(order)),
            choice(Choice::NextSize, Text::Size, self.size.map(|size| size.to_string()).as_deref()),
            choice(Choice::NextStat, Text::Stat, self.stat.map(|stat| words.stat(stat))),
            choice(Choice::NextRarity, Text::Rarity, self.rarity.map(|rarity| words.rarity(rarity))),
            choice(
                Choice::ToggleCopies,
                Text::Copies,
                self.hides_copies.then(|| words.get(Text::StrongestOnly)),
            ),
            words.button(Choice::ShowAll, Text::ShowAll).keeping_dialog().enabled(self.hides_any()),
            words.button(Action::Close, Text::Done).primary(true),
        ];
        Dialog::new(words.get(Text::Fragments), words.format(Text::FragmentCount, &[&shown]), buttons)
    }
}
