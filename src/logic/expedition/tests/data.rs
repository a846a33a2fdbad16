use super::*;
use crate::logic::gems::Colour;
use crate::logic::grid::{Pos, pos};
use crate::text::Words;

fn relics() -> Vec<&'static Relic> {
    Relic::all().iter().filter(|relic| relic.rarity.is_some()).collect()
}

#[test]
fn there_are_enough_relics_and_enemies_of_each_kind() {
    let count =
        |is_counted: &dyn Fn(&Relic) -> bool| relics().into_iter().filter(|relic| is_counted(relic)).count();
    let all = relics().len();
    assert!(all >= 56 && count(&|relic| relic.family.is_none()) >= 32);
    assert!(Tool::ALL.iter().all(|&tool| count(&|relic| relic.family == Some(tool)) >= 3));
    assert!(
        3 * count(
            &|relic| relic.reaches_neighbours() || relic.rules.iter().any(|rule| rule.site != Site::Anywhere)
        ) >= all
    );
    assert!(4 * count(&|relic| relic.rules.iter().any(|rule| rule.effect.changes_the_board())) >= all);
    assert!((0..5).all(|colour| count(&|relic| relic.colour == Colour(colour)) >= 8));
    let guardians = Foe::all().iter().filter(|foe| foe.is_guardian()).count();
    assert!(Foe::all().len() - guardians >= 12 && guardians >= 6 && (4..=16).contains(&Design::all().len()));
    assert!(Foe::all().iter().all(|foe| crate::ui::art::figures::Figure::find(&foe.id).is_some()));
    assert_eq!(Relic::or_filler("gone").rules, []);
}

#[test]
fn descriptions_say_what_the_data_says() {
    let describe = |id| Words::english().relic(Relic::find(id).unwrap());
    assert_eq!(describe("whetstone"), "Each red gem: 1 damage, plus 3 damage per red neighbour.");
    assert_eq!(describe("long-fuse"), "Each bomb clears 5×5. When a fight starts, 1 gem becomes a bomb.");
    for relic in relics() {
        let sentences = describe(&relic.id);
        for (rule, sentence) in relic
            .rules
            .iter()
            .zip(sentences.split(". ").flat_map(|sentence| sentence.split(", plus")))
            .filter(|(rule, _)| rule.amount > 1)
        {
            assert!(sentence.contains(&rule.amount.to_string()), "{sentences}");
        }
        assert!(relics().iter().all(|other| *other == relic || describe(&other.id) != sentences));
    }
}

/// By looking at cells one at a time.
fn count_slowly(core: &Core, slot: usize, site: Site) -> usize {
    let level = core.level();
    let owner =
        |cell: Pos| core.placed().iter().position(|&placement| level.cells(placement).any(|own| own == cell));
    let cells: Vec<Pos> = level.cells(core.placed()[slot]).collect();
    let sockets: Vec<Pos> = core.sockets.iter().collect();
    let is_beside = |socket: &Pos| cells.iter().any(|cell| cell.touches(*socket));
    let others = |is_near: &dyn Fn(&Pos) -> bool| -> Vec<usize> {
        let has =
            |other: &usize| sockets.iter().any(|socket| is_near(socket) && owner(*socket) == Some(*other));
        (0..core.placed().len()).filter(|&other| other != slot).filter(has).collect()
    };
    let is_in_row = |socket: &Pos| cells.iter().any(|cell| cell.y == socket.y);
    let inner = cells.iter().filter(|&&cell| core.sockets.neighbours_of(cell) == 4).count();
    match site {
        Site::Anywhere => 1,
        Site::Neighbours => others(&is_beside).len(),
        Site::Touching(colour) => others(&is_beside)
            .iter()
            .filter(|&&other| core.pieces[core.placed()[other].entry].relic.colour == colour)
            .count(),
        Site::RowMates => others(&is_in_row).len(),
        Site::Rim => cells.len() - inner,
        Site::Inner => inner,
        Site::Top => cells.iter().filter(|cell| cell.y == sockets[0].y).count(),
        Site::Bottom => cells.iter().filter(|cell| cell.y == sockets[sockets.len() - 1].y).count(),
        Site::Gaps => sockets.iter().filter(|socket| is_beside(socket) && owner(**socket).is_none()).count(),
        Site::FullRows => {
            let is_full = |y: i32| sockets.iter().all(|socket| socket.y != y || owner(*socket).is_some());
            (0..8).filter(|&y| is_in_row(&pos(0, y)) && is_full(y)).count()
        }
    }
}

#[test]
fn places_count_as_they_do_cell_by_cell() {
    use Site::*;
    for seed in 0..24 {
        let mut run = Run::new(Setup { design: seed as usize % 4, ..full_workshop(seed) });
        Bot::Greedy.play_out(&mut run);
        for core in [run.core, core_with(&["relay", "lens", "crest", "war-drum", "crooked-key"])] {
            for slot in 0..core.placed().len() {
                for site in
                    [Neighbours, Touching(Colour(0)), RowMates, Rim, Inner, Top, Bottom, Gaps, FullRows]
                {
                    assert_eq!(
                        core.layout().count(slot, site) as usize,
                        count_slowly(&core, slot, site),
                        "{seed} {site:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn only_sockets_pay() {
    let layout = Run::new(Setup::plain(0)).core.layout();
    let counts =
        [Site::Top, Site::Bottom, Site::Inner, Site::Rim].map(|site| layout.paying_sockets(site).count());
    assert_eq!(counts, [3, 4, 4, 12]);
}

#[test]
fn a_code_holds_the_whole_set_up_and_any_slip_is_caught() {
    let setup =
        Setup { rank: 8, design: 3, stats: chips::Stats([63, 0, 7, 20]), ..full_workshop(0xdead_beef) };
    let code = setup.to_code();
    let typed = [
        code.to_lowercase(),
        code.replace('-', " "),
        code.replace('0', "O"),
        format!("GX2? https://example.org/#{code}."),
    ];
    typed.iter().for_each(|text| assert_eq!(Setup::from_code(text), Some(Ok(setup)), "{text}"));
    for (index, letter) in code.char_indices().skip(3).filter(|&(_, letter)| letter != '-') {
        let slipped = [&code[..index], if letter == '5' { "6" } else { "5" }, &code[index + 1..]].concat();
        assert_eq!([&slipped, &code[..index]].map(Setup::from_code), [Some(Err(BadCode)); 2]);
    }
    assert_eq!(Setup::from_code("a big x1 五"), None);
    assert_eq!(Setup::from_code(include_str!("../../../../tests/fixtures/run-code-v1.txt")), Some(Ok(setup)));
}
