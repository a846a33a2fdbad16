//! Sorting and filtering the Workshop's stock.

use std::cmp::Reverse;

use crate::logic::chips::Stat;
use crate::logic::order::Order as _;
use crate::logic::workshop::{MAX_SIZE, Rarity};
use crate::scenes::{Action, Context, Dialog};
use crate::text::Text;
use crate::ui::art::chips::Card;
use crate::ui::target::button;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    NextOrder,
    NextSize,
    NextStat,
    NextRarity,
    ShowAll,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Order {
    #[default]
    Size,
    Rarity,
    Newest,
    Stat(Stat),
}

#[derive(Clone, Copy, Default)]
pub struct Filter {
    order: Order,
    size: Option<usize>,
    stat: Option<Stat>,
    rarity: Option<Rarity>,
}

/// The value after `current`. After the last comes `None`, and after that the first.
fn after<T: PartialEq>(current: Option<T>, values: impl IntoIterator<Item = T>) -> Option<T> {
    let mut values = values.into_iter();
    if let Some(current) = current {
        values.find(|value| *value == current);
    }
    values.next()
}

impl Filter {
    pub fn hides_any(&self) -> bool {
        self.size.is_some() || self.stat.is_some() || self.rarity.is_some()
    }

    /// The indices of the cards to show, in order.
    pub fn apply(&self, cards: &[Card]) -> Vec<usize> {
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
                Order::Size => card.shape.size(),
                Order::Rarity => card.rarity.map_or(0, |rarity| rarity as usize),
                Order::Newest => index,
                Order::Stat(stat) => card.stats[stat] as usize,
            };
            Reverse((rank, card.stats.total(), index))
        });
        shown
    }

    pub fn change(&mut self, choice: Choice) {
        match choice {
            Choice::NextOrder => {
                let orders =
                    [Order::Size, Order::Rarity, Order::Newest].into_iter().chain(Stat::ALL.map(Order::Stat));
                self.order = after(Some(self.order), orders).unwrap_or_default();
            }
            Choice::NextSize => self.size = after(self.size, 1..=MAX_SIZE),
            Choice::NextStat => self.stat = after(self.stat, Stat::ALL),
            Choice::NextRarity => self.rarity = after(self.rarity, Rarity::ALL),
            Choice::ShowAll => *self = Filter { order: self.order, ..Filter::default() },
        }
    }

    pub fn dialog(&self, shown: usize, context: &Context) -> Dialog {
        let words = context.words;
        let choice = |choice, name, value: Option<&str>| {
            let label = context.words.format(
                Text::NamedValue,
                &[&context.words.get(name), &value.unwrap_or(context.words.get(Text::Any))],
            );
            button(Action::Filter(choice), label)
                .chosen(value.is_some() && choice != Choice::NextOrder)
                .keeping_dialog()
        };
        let order = match self.order {
            Order::Size => context.words.get(Text::Size),
            Order::Rarity => context.words.get(Text::Rarity),
            Order::Newest => context.words.get(Text::Newest),
            Order::Stat(stat) => words.stat(stat),
        };
        let buttons = vec![
            choice(Choice::NextOrder, Text::Sort, Some(order)),
            choice(Choice::NextSize, Text::Size, self.size.map(|size| size.to_string()).as_deref()),
            choice(Choice::NextStat, Text::Stat, self.stat.map(|stat| words.stat(stat))),
            choice(Choice::NextRarity, Text::Rarity, self.rarity.map(|rarity| words.rarity(rarity))),
            context
                .words
                .button(Action::Filter(Choice::ShowAll), Text::ShowAll)
                .keeping_dialog()
                .enabled(self.hides_any()),
            context.words.button(Action::Close, Text::Done).primary(true),
        ];
        Dialog::new(
            context.words.get(Text::Fragments),
            context.words.format(Text::FragmentCount, &[&shown]),
            buttons,
        )
    }
}
