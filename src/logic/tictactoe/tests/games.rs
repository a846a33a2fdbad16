//! Tests of the list of games, of variations, and of games by message.

use super::*;

const DAY: Day = Day(20_000);

fn receive(progress: &mut Progress, text: &str) -> Result<Vec<Event>, Refusal> {
    progress.apply(Command::Receive(Transcript::read(text).unwrap().unwrap(), DAY))
}

fn play(progress: &mut Progress, text: &str) {
    for cell in moves_of(text) {
        progress.apply(Command::Mark(cell)).unwrap();
    }
}

fn start(progress: &mut Progress) -> Result<Vec<Event>, Refusal> {
    let setup = Setup { arena: Arena::Large, against_computer: false, ..Setup::default() };
    progress.apply(Command::Start { setup, seed: 0, day: DAY })
}

fn listed(progress: &Progress) -> Vec<String> {
    progress.games.list.iter().map(|kept| Transcript::of(&kept.played).move_string()).collect()
}

fn on_the_board(progress: &Progress) -> String {
    Transcript::of(progress.game().unwrap()).move_string()
}

#[test]
fn each_link_updates_the_game_that_it_continues() {
    let mut progress = Progress::default();
    for opening in ["h8", "h8"] {
        start(&mut progress).unwrap();
        play(&mut progress, opening);
    }
    for link in ["five=h8i9", "five=h8g7", "five=c3", "exactly-five=h8i9", "five=h8i9j10k11"] {
        receive(&mut progress, link).unwrap();
    }
    assert_eq!(listed(&progress), ["h8i9j10k11", "exactly-five=h8i9", "c3", "h8g7"]);
}

#[test]
fn a_link_that_is_opened_again_adds_nothing_and_takes_no_move_back() {
    let mut progress = Progress::default();
    receive(&mut progress, "five=h8i9").unwrap();
    receive(&mut progress, "five=h8i9").unwrap();
    play(&mut progress, "j10");
    receive(&mut progress, "five=c3").unwrap();
    receive(&mut progress, "five=h8i9").unwrap();
    assert_eq!((listed(&progress).len(), on_the_board(&progress).as_str()), (2, "h8i9j10"));
    // This link was never opened, although a game in the list began so.
    receive(&mut progress, "five=h8").unwrap();
    assert_eq!(listed(&progress), ["h8", "c3", "h8i9j10"]);
}

#[test]
fn a_link_never_plays_on_in_a_game_against_the_computer() {
    let mut progress = Progress::default();
    let setup = Setup { arena: Arena::Large, ..Setup::default() };
    progress.apply(Command::Start { setup, seed: 0, day: DAY }).unwrap();
    play(&mut progress, "h8");
    receive(&mut progress, "five=h8a1").unwrap();
    assert_eq!(listed(&progress), ["h8a1", "h8"]);
}

#[test]
fn trying_other_moves_leaves_the_game_and_its_result_as_they_were() {
    let won = "h8a1h9a3h10a5h11a7h12";
    let mut progress = Progress::default();
    start(&mut progress).unwrap();
    play(&mut progress, won);
    progress.apply(Command::Branch(5)).unwrap();
    play(&mut progress, "h11");
    progress.apply(Command::Show(None)).unwrap();
    // A variation in which nothing new is played is not kept.
    progress.apply(Command::Branch(2)).unwrap();
    progress.apply(Command::Show(None)).unwrap();
    progress.apply(Command::Undo(9)).unwrap();
    play(&mut progress, "h7");
    assert_eq!(on_the_board(&progress), "h8a1h9a3h10a5h11a7h7");
    progress.apply(Command::Show(Some(0))).unwrap();
    assert_eq!(on_the_board(&progress), "h8a1h9a3h10h11");
    assert_eq!((listed(&progress), progress.games.list[0].variations.len()), (vec![won.into()], 2));
    assert_eq!(progress.record["15x15/friend"], Tally { won: 1, drawn: 0, lost: 0 });
}

#[test]
fn undo_takes_back_your_own_move_but_not_one_that_was_sent() {
    let mut progress = Progress::default();
    receive(&mut progress, "five=h8i9").unwrap();
    play(&mut progress, "j10");
    progress.apply(Command::Undo(3)).unwrap();
    progress.apply(Command::Undo(2)).unwrap();
    assert_eq!((listed(&progress), on_the_board(&progress)), (vec!["h8i9".into()], "h8".into()));
}

#[test]
fn a_full_list_drops_only_a_finished_game() {
    let mut progress = Progress::default();
    for number in 0..MAX_GAMES {
        start(&mut progress).unwrap();
        play(&mut progress, if number == 7 { "h8a1h9a3h10a5h11a7h12" } else { "c3" });
    }
    receive(&mut progress, "five=d4").unwrap();
    assert!(progress.games.list.iter().all(|kept| kept.played.is_under_way()));
    let full = progress.clone();
    assert_eq!(
        [start(&mut progress), receive(&mut progress, "five=e5")],
        [Err(Refusal::NoRoom), Err(Refusal::NoRoom)]
    );
    assert_eq!((full.games.list.len(), &full), (MAX_GAMES, &progress));
}
