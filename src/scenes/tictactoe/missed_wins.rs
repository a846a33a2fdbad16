//! The list of wins that the player missed in their own games. While it is open, it searches new games for more.

use super::mark_name;
use super::thumbnail::{self, CARD};
use crate::logic::commands::TicTacToe;
use crate::logic::search::Search;
use crate::logic::tictactoe::{Command, Findings, MissedWin, Task, search_next_game};
use crate::scenes::{Action, Context, Input, Page, Route, Scene, Target, pager};
use crate::text::{Text, Words};
use crate::ui::geometry::Area;
use crate::ui::paged::Paged;
use crate::ui::place::Place;
use crate::ui::theme::*;

pub struct MissedWinList {
    page: usize,
    searching: Option<Search<Findings>>,
}

fn card(win: &MissedWin, words: Words) -> Target {
    let board = win.problem.board();
    let player = mark_name(board.to_move(), &board, words);
    let task = match win.problem.task {
        Task::Win(moves) => words.format(Text::ToWinIn, &[&player, &moves]),
        Task::Defend => words.format(Text::ToDefend, &[&player]),
    };
    let state = words.get(if win.is_solved { Text::Solved } else { Text::FindTheWin });
    let lines = [task, state.into(), win.day.map(|day| words.date(day)).unwrap_or_default()];
    thumbnail::card(Action::Open(Route::MissedWin(win.id)), board, lines, !win.is_solved)
}

impl MissedWinList {
    pub fn new(context: &Context) -> MissedWinList {
        MissedWinList { page: 0, searching: search_next_game(&context.profile().tictactoe.games) }
    }

    fn paged(&self, context: &Context) -> Paged {
        let area = context.viewport.body().limited(1200.0, 1000.0);
        Paged::new(area, context.profile().tictactoe.missed_wins.0.len(), CARD, self.page, false)
    }
}

impl Scene for MissedWinList {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let wins = &context.profile().tictactoe.missed_wins.0;
        let subtitle = match self.searching {
            Some(_) => words.get(Text::SearchingGames).into(),
            None => {
                words.format(Text::SolvedOf, &[&wins.iter().filter(|win| win.is_solved).count(), &wins.len()])
            }
        };
        let mut page = Page::new(words.get(Text::MissedWins), subtitle);
        page.place = Place::MOSS;
        page.help = words.get(Text::ProblemsHelp);
        if wins.is_empty() && self.searching.is_none() {
            page.status(words.get(Text::NoMissedWins), context.viewport.body().limited(420.0, 100.0), BODY);
        }
        let paged = self.paged(context);
        page.targets.extend(paged.cards().map(|(index, rect)| card(&wins[index], words).at(rect)));
        pager::numbered(&mut page, &paged, context);
        page
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        if let Some(pager::Turn(step)) = input.message() {
            self.page = self.paged(context).turned(step);
            return true;
        }
        // Coming back from a problem keeps the page.
        if matches!(input, Input::Returned) {
            self.searching = search_next_game(&context.profile().tictactoe.games);
            return true;
        }
        false
    }

    fn tick(&mut self, context: &mut Context) {
        while let Some(findings) = context.thinking.advance(&mut self.searching) {
            context.player.send(TicTacToe, Command::KeepMissedWins(findings)).ok();
            self.searching = search_next_game(&context.profile().tictactoe.games);
            context.thinking.skip_frame();
        }
    }
}
