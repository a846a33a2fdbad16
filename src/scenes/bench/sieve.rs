//! Sorting and filtering the Workshop's stock.

use std::cmp::Reverse;

use crate::logic::chips::Stat;
use crate::logic::workshop::{MAX_SIZE, Rarity};
use crate::scenes::Context;
use crate::text::Text;
use crate::ui::art::chips::Card;
use crate::ui::dialog::Dialog;
use crate::ui::page::button;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Open,
    Close,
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
pub struct Sieve {
    pub is_open: bool,
    order: Order,
    size: Option<usize>,
    stat: Option<Stat>,
    rarity: Option<Rarity>,
}

/// The value after `current`. After the last comes `None`, and after that the first.
fn after<T: PartialEq>(current: Option<T>, values: impl IntoIterator<Item = T>) -> Option<T> {
    let mut values = values.into_iter();
    current.and_then(|current| values.find(|value| *value == current));
    values.next()
}

impl Sieve {
    pub fn filters(&self) -> bool {
        self.size.is_some() || self.stat.is_some() || self.rarity.is_some()
    }

    /// The indices of the cards to show, in order.
    pub fn sift(&self, cards: &[Card]) -> Vec<usize> {
        let passes = |card: &Card| {
            card.copies > 0
                && self.size.is_none_or(|size| card.shape.size() == size)
                && self.stat.is_none_or(|stat| card.stats[stat] > 0)
                && self.rarity.is_none_or(|rarity| card.rarity == Some(rarity))
        };
        let mut shown: Vec<usize> = (0..cards.len()).filter(|&index| passes(&cards[index])).collect();
        shown.sort_by_key(|&index| {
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

    /// Returns whether the list may have changed.
    pub fn act(&mut self, action: Action) -> bool {
        match action {
            Action::Open | Action::Close => self.is_open = action == Action::Open,
            Action::NextOrder => {
                let orders =
                    [Order::Size, Order::Rarity, Order::Newest].into_iter().chain(Stat::ALL.map(Order::Stat));
                self.order = after(Some(self.order), orders).unwrap_or_default();
            }
            Action::NextSize => self.size = after(self.size, 1..=MAX_SIZE),
            Action::NextStat => self.stat = after(self.stat, Stat::ALL),
            Action::NextRarity => self.rarity = after(self.rarity, Rarity::ALL),
            Action::ShowAll => (self.size, self.stat, self.rarity) = (None, None, None),
        }
        !matches!(action, Action::Open | Action::Close)
    }

    pub fn dialog(&self, shown: usize, context: &Context) -> Dialog<Action> {
        let language = context.language();
        let choice = |action, name, value: Option<&str>| {
            let label = context
                .format(Text::NamedValue, &[&context.text(name), &value.unwrap_or(context.text(Text::Any))]);
            button(action, label).chosen(value.is_some() && action != Action::NextOrder)
        };
        let order = match self.order {
            Order::Size => context.text(Text::Size),
            Order::Rarity => context.text(Text::Rarity),
            Order::Newest => context.text(Text::Newest),
            Order::Stat(stat) => language.stat(stat),
        };
        let buttons = vec![
            choice(Action::NextOrder, Text::Sort, Some(order)),
            choice(Action::NextSize, Text::Size, self.size.map(|size| size.to_string()).as_deref()),
            choice(Action::NextStat, Text::Stat, self.stat.map(|stat| language.stat(stat))),
            choice(Action::NextRarity, Text::Rarity, self.rarity.map(|rarity| language.rarity(rarity))),
            context.button(Action::ShowAll, Text::ShowAll).enabled(self.filters()),
            context.button(Action::Close, Text::Done).primary(true),
        ];
        Dialog::new(
            context.text(Text::Fragments),
            context.format(Text::FragmentCount, &[&shown]),
            buttons,
            Action::Close,
        )
    }
}
