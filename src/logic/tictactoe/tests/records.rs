//! Tests of reading games as other programs write them, and as people paste them.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::*;
use crate::logic::incoming::Incoming;
use crate::logic::tictactoe::notation::{Fault, write_moves};
use crate::logic::tictactoe::record::{BadRecord, FileFormat, Record};

fn read(text: &str) -> Result<Record, BadRecord> {
    Record::read(text, Rules::FIVE).unwrap_or_else(|| panic!("no game in {text:?}"))
}

#[test]
fn every_form_of_one_game_opens_as_that_game() {
    let forms = [
        "Piskvorky 15x15, 11:11, 0\r\n8,8,217\r\n9,7,248\r\n10,6,0\r\n2,12\r\none.exe\r\ntwo.exe\r\n-1\r\n",
        "Piskvorky 15x15, 11:11, 0\n8,8,1\n9,7,2\n10,6,3\n2,12,4\nONE.zip\nTWO.zip\n-1\n1,Freestyle\n",
        "Piskvorky 15x15, 11:11, 0\r8,8,1\r9,7,2\r10,6,3\r2,12,4\r-1\r",
        "https://example.org/#five=h8i9j1\r0b4",
        "(;FF[4]GM[4]SZ[15]PB[one];B[hh];W[ig];B[jf];W[bl])",
        "(;GM[4]\nC[a \\] and a ) and ;B[aa\\]]\n;B[hh](;W[ig];B [jf] (;W[bl])(;W[cc]))(;W[aa]))",
        "[Black \"a1\"]\n[Time \"17:06:43\"]\n[GameType \"61,15\"]\n\n1. h8 i9 2. j10 white 3. -- b4 1-0",
        "[Black \"one\"] [White \"two\"] 1. h8 i9 2. j10 b4 1/2-1/2",
        "https://www.gomocalc.com/#/h8i9j10b4",
        "https://www.playok.com/p/?g=gm+h8i9j10b4#3",
        "https://www.playok.com/p/?g=gm%2Bh8i9j10b4",
        "https://example.org/#five%3Dh8i9j10b4%20",
        "https://example.org/#five=h8 i9 j10 b4",
        "https://example.org/#five=h8i9j10b4该你了",
        "https://example.org/#five=h8i9j10b4 I played b4, see you at 12:30",
        "> https://example.org/#five=h8i9j1\r\n> 0b4\r\nBye",
        "\"Five=h8i9j10b4\"",
        "1) H8 2) I9 3) J10 4) B4",
        "[12:01] Ann: h8i9j10b4",
        "Your move: h8 i9 j10 b4",
        "h8i9j10b4 your turn",
    ];
    let game = Transcript::read("h8i9j10b4").unwrap();
    assert_eq!(game.as_ref().unwrap().moves, [pos(7, 7), pos(8, 6), pos(9, 5), pos(1, 11)]);
    for text in forms {
        assert_eq!(Incoming::of(text), Incoming::Game(game.clone()), "{text}");
    }
}

#[test]
fn a_link_may_be_wrapped_anywhere() {
    for link in [
        "https://example.org/#exactly-five=h8i9j10a1b11c12",
        "https://example.org/#four=a1b2c3",
        "https://www.playok.com/p/?g=gm+h8i9j10a1",
    ] {
        for cut in "https://".len()..link.len() {
            assert_eq!(read(&format!("{}\n{}", &link[..cut], &link[cut..])), read(link), "{link} at {cut}");
        }
    }
}

#[test]
fn a_doubtful_move_is_named_and_never_dropped() {
    let cases = [
        ("h8 i9 jj10 k11 l12", 3, "jj10"),
        ("h8 ii9 j10 k11 l12", 2, "ii9"),
        ("five=h8i9j", 3, "j"),
        ("five=h8 i9 j1 0", 4, "0"),
        ("five=h8i9 and then j10", 3, "and"),
        ("(;GM[4];B[hh];W[])", 2, ""),
    ];
    for (text, number, word) in cases {
        let Err(BadRecord::Move(bad)) = read(text) else { panic!("{text} gives {:?}", read(text)) };
        assert_eq!((bad.number, bad.text.as_str(), bad.fault), (number, word, Fault::NotAMove), "{text}");
    }
}

#[test]
fn a_record_that_cannot_be_played_here_is_refused_with_the_reason() {
    let cases = [
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n9;7,0\n10,6,0", BadRecord::Line(3)),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,", BadRecord::Line(3)),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\na\nb\n-1\n1,Renju", BadRecord::OtherRules),
        ("Piskvorky 15x15, 0:0, 0 8,8,0 9,7,0", BadRecord::Line(1)),
        ("Piskvorky 15x20, 0:0, 0\n8,8,0", BadRecord::Size(15, 20)),
        ("(;GM[4]\n;B[hh]\n;W[i", BadRecord::Line(3)),
        ("(;GM[1]SZ[15];B[hh])", BadRecord::OtherGame),
        ("(;SZ[19]KM[6.5];B[dd])", BadRecord::OtherGame),
        ("(;GM[4]RU[Renju];B[hh])", BadRecord::OtherRules),
        ("(;GM[4]AB[hh][hi];B[aa])", BadRecord::NotInTurn),
        ("(;GM[4];B[hh];B[aa])", BadRecord::NotInTurn),
        ("[White \"one\"]\n1. e4 e5 2. Nf3", BadRecord::OtherGame),
        ("[GameType \"20\"]\n1. 32-28", BadRecord::OtherGame),
        ("https://www.playok.com/p/?g=gm148862421#38", BadRecord::OnlyANumber),
    ];
    for (text, reason) in cases {
        assert_eq!(read(text), Err(reason), "{text}");
    }
    let large = "Piskvorky 20x20, 0:0, 0\n20,1,0";
    assert_eq!(read(large), Ok(Record { rules: Rules::new(20, 5), moves: vec![pos(19, 0)] }));
    assert_eq!(Transcript::read(large), Some(Err(BadRecord::Size(20, 20))));
}

#[test]
fn play_that_goes_on_after_a_line_of_six_shows_the_rule_of_exactly_five() {
    let record = read("https://gomocalc.com/#/a1a9b1c9c1e9e1g9f1i9d1k9").unwrap();
    assert!(record.rules.is_exact && record.moves.len() == 12);
}

#[test]
fn any_game_reads_back_from_each_form_and_no_damage_to_one_panics() {
    for seed in 0..300 {
        let rng = &mut seeded(seed, 0);
        let mut moves: Vec<Pos> = Board::new(Rules::FIVE).bounds().cells().collect();
        moves.shuffle(rng);
        // Nobody can have five stones yet, so every such game is legal.
        moves.truncate(rng.random_range(2..=8));
        let letter = |index: i32| char::from(b'a' + index as u8);
        let mut psq = String::from("Piskvorky 15x15, 0:0, 0\n");
        let mut sgf = String::new();
        for (at, colour) in moves.iter().zip(['B', 'W'].iter().cycle()) {
            psq += &format!("{},{},0\n", at.x + 1, at.y + 1);
            sgf += &format!(";{colour}[{}{}]", letter(at.x), letter(at.y));
        }
        for mut text in [psq, format!("(;GM[4]{sgf})"), format!("Ann: {}!", write_moves(&moves, 15))] {
            assert_eq!(read(&text), Ok(Record { rules: Rules::FIVE, moves: moves.clone() }), "{text}");
            let damage = ["五", "%", "\n", "[", "\\", "-", "99999999999"].choose(rng).unwrap();
            text.insert_str(rng.random_range(0..text.len()), damage);
            if let Some(Ok(record)) = Record::read(&text, Rules::FIVE) {
                assert!(Board::from_moves(record.rules, &record.moves).is_some(), "{text}");
            }
        }
    }
}

#[test]
fn files_are_written_as_other_programs_expect_them() {
    let record = Record { rules: Rules::FIVE, moves: moves_of("h8i9b4") };
    assert_eq!(
        record.write(FileFormat::Piskvork),
        "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,7,0\r\n2,12,0\r\n-1\r\n"
    );
    assert_eq!(record.write(FileFormat::Sgf), "(;FF[4]GM[4]SZ[15]RU[Freestyle]\n;B[hh]\n;W[ig]\n;B[bl])\n");
}

#[test]
fn any_whole_game_survives_every_export() {
    for seed in 0..200 {
        let rng = &mut seeded(seed, 1);
        let setup = Setup {
            arena: Arena::Large,
            is_exact: rng.random(),
            against_computer: false,
            ..Setup::default()
        };
        let mut board = Board::new(setup.rules());
        let mut moves: Vec<Pos> = board.bounds().cells().collect();
        moves.shuffle(rng);
        moves.truncate(rng.random_range(1..=225));
        moves.retain(|&cell| board.clone().after(cell).map(|after| board = after).is_some());
        let game = Transcript { setup, moves };
        let link = format!("https://example.org/#{}", game.tagged());
        for text in [link, game.record().write(FileFormat::Piskvork), game.record().write(FileFormat::Sgf)] {
            assert_eq!(Incoming::of(&text), Incoming::Game(Ok(game.clone())), "{text}");
        }
    }
}
