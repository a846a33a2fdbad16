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
    /// Sorts by the next stat, which puts the best in that stat on top of each stack.
    NextStatOnTop,
    ShowAll,
}

impl SceneMessage for Choice {}

#[derive(Clone, Copy, Default, PartialEq)]
enum Order {
    #[default]
    Strongest,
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
    /// Whether the fragments of one shape share a card, which shows the first of them in the order.
    is_stacked: bool,
}

/// One card of the stock.
#[derive(Clone, Copy)]
pub struct Stack {
    /// The entry that the card shows.
    pub top: usize,
    /// How many fragments lie in the stack, the top one included.
    pub size: u32,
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

impl Filter {
    /// The order for choosing fragments to melt down.
    pub fn weakest_first() -> Filter {
        Filter { order: Order::Weakest, ..Filter::default() }
    }

    /// One card for each shape, so that a large stock has hardly more cards than a small one.
    pub fn stacked() -> Filter {
        Filter { is_stacked: true, ..Filter::default() }
    }

    /// The stat by which the cards are sorted, if they are.
    pub fn sorting_stat(&self) -> Option<Stat> {
        if let Order::Stat(stat) = self.order { Some(stat) } else { None }
    }

    pub fn hides_any(&self) -> bool {
        self.size.is_some() || self.stat.is_some() || self.rarity.is_some()
    }

    /// The cards to show, in order. `shapes` holds each card's shape before any turning.
    pub fn apply(&self, cards: &[Card], shapes: &[Shape]) -> Vec<Stack> {
        let passes = |card: &Card| {
            card.copies > 0
                && self.size.is_none_or(|size| card.shape.size() == size)
                && self.stat.is_none_or(|stat| card.stats[stat] > 0)
                && self.rarity.is_none_or(|rarity| card.rarity == Some(rarity))
        };
        let mut shown: Vec<usize> = (0..cards.len()).filter(|&index| passes(&cards[index])).collect();
        shown.order_by_key(|&index| {
            let card = &cards[index];
            let rank = match self.order {
                Order::Strongest => card.stats.total() as usize,
                Order::Size => card.shape.size(),
                Order::Rarity => card.rarity.map_or(0, |rarity| rarity as usize),
                Order::Newest => index,
                Order::Weakest => usize::MAX - card.stats.total() as usize,
                Order::Stat(stat) => card.stats[stat] as usize,
            };
            // The highest rank comes first. Ties go to the stronger fragment, and then to the newer.
            Reverse((rank, card.stats.total(), index))
        });
        let mut stacks: Vec<Stack> = Vec::new();
        for index in shown {
            let is_its_stack = |stack: &&mut Stack| shapes[stack.top] == shapes[index];
            if self.is_stacked
                && let Some(stack) = stacks.iter_mut().find(is_its_stack)
            {
                stack.size += 1;
            } else {
                stacks.push(Stack { top: index, size: 1 });
            }
        }
        stacks
    }

    pub fn change(&mut self, choice: Choice) {
        match choice {
            Choice::NextOrder => {
                let others = [Order::Size, Order::Rarity, Order::Newest, Order::Weakest];
                let orders = [Order::Strongest].into_iter().chain(Stat::ALL.map(Order::Stat)).chain(others);
                self.order = after(Some(self.order), orders).unwrap_or_default();
            }
            Choice::NextSize => self.size = after(self.size, 1..=MAX_SIZE),
            Choice::NextStat => self.stat = after(self.stat, Stat::ALL),
            Choice::NextRarity => self.rarity = after(self.rarity, Rarity::ALL),
            Choice::ToggleCopies => self.is_stacked = !self.is_stacked,
            Choice::NextStatOnTop => {
                self.order = after(self.sorting_stat(), Stat::ALL).map_or(Order::Strongest, Order::Stat)
            }
            Choice::ShowAll => *self = Filter { size: None, stat: None, rarity: None, ..*self },
        }
    }

    pub fn dialog(&self, shown: usize, context: &Context) -> Dialog {
        let words = context.words;
        let choice = |choice, name, value: Option<&str>| {
            let label =
                words.format(Text::NamedValue, &[&words.get(name), &value.unwrap_or(words.get(Text::Any))]);
            button(choice, label)
                .chosen(value.is_some() && ![Choice::NextOrder, Choice::ToggleCopies].contains(&choice))
                .keeping_dialog()
        };
        let order = match self.order {
            Order::Strongest => words.get(Text::Strongest),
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
                Some(words.get(if self.is_stacked { Text::Stacked } else { Text::OneByOne })),
            ),
            words.button(Choice::ShowAll, Text::ShowAll).keeping_dialog().enabled(self.hides_any()),
            words.button(Action::Close, Text::Done).primary(true),
        ];
        Dialog::new(words.get(Text::Fragments), words.format(Text::FragmentCount, &[&shown]), buttons)
    }
}
