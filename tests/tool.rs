//! Runs `gridforge-tool` and `gridforge` as a user does, and checks their output and exit status.

use std::io::Write;
use std::process::{Command, Stdio};

const TOOL: &str = env!("CARGO_BIN_EXE_gridforge-tool");
const BRAIN: &str = env!("CARGO_BIN_EXE_pbrain-gridforge");
const GAME: &str = env!("CARGO_BIN_EXE_gridforge");
const LEVEL: &str = "tests/fixtures/level-v1.json";

/// Runs `program` with `input` on its standard input. Returns the exit status, standard output and standard
/// error.
fn run(program: &str, arguments: &str, input: &str) -> (i32, String, String) {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).env_remove("DISPLAY");
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

/// The output of a tool command that has to succeed with nothing on standard error.
fn answer(arguments: &str) -> String {
    let (status, output, errors) = run(TOOL, arguments, "");
    assert_eq!((status, errors.as_str()), (0, ""), "{arguments}");
    output.trim_end().into()
}

/// The cells of each row of a tab-separated table, without its heading. A table that has lost its rows
/// fails.
fn rows(table: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    assert!(table.lines().count() > 9);
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

#[test]
fn counts_match_the_known_answers() {
    for row in rows(include_str!("cases/chips/counts.tsv")) {
        assert_eq!(answer(&format!("chips count tests/cases/chips/{}.json", row[0])), row[1]);
    }
}

#[test]
fn best_scores_match_the_proved_ones() {
    for row in rows(include_str!("cases/best/scores.tsv")) {
        let output = answer(&format!("chips best tests/cases/best/{}.json", row[0]));
        assert_eq!(output.lines().next().unwrap(), format!("score {}", row[1]));
    }
}

#[test]
fn levels_with_clues_are_counted_and_explained_as_an_independent_judge_does() {
    for row in rows(include_str!("cases/clues/answers.tsv")) {
        let path = format!("tests/cases/clues/{}.json", row[0]);
        assert_eq!(answer(&format!("chips count {path}")), row[1]);
        let (status, steps, _) = run(TOOL, &format!("chips explain {path}"), "");
        assert_eq!(status == 0, row[2] != "guess", "{path}: {steps}");
    }
}

#[test]
fn a_level_generated_with_clues_needs_no_guess_and_survives_a_share_code() {
    let generated = answer("chips generate --clues --difficulty hard --seed 5");
    let code = run(TOOL, "chips encode -", &generated).1;
    assert!(code.starts_with("GF2") && answer(&format!("chips decode {code}")) == generated);
    assert!(answer(&format!("chips check {code}")).contains("hardest technique: stranded (hard)"));
    let fragments = generated.matches("shape").count();
    assert_eq!(answer(&format!("chips explain {code}")).lines().count(), fragments);
}

#[test]
fn large_levels_that_people_find_easy_are_answered() {
    for line in include_str!("cases/hard/answers.tsv").lines().skip(1) {
        let (name, expected) = line.split_once('\t').unwrap();
        let status = run(TOOL, &format!("chips solve tests/cases/hard/{name}.json"), "").0;
        let expected_status = if expected == "no filling" { 1 } else { 0 };
        assert_eq!(status, expected_status, "{name}");
    }
}

#[test]
fn swaps_match_the_known_answers() {
    for row in rows(include_str!("cases/gems.tsv")) {
        assert_eq!(answer(&format!("gems moves {}", row[1])).replace('\n', ";"), row[2]);
    }
}

#[test]
fn five_in_a_row_is_analysed_from_moves_rows_or_a_link() {
    let win = answer("tictactoe analyse g8f8h8a1i8a3j8a5");
    assert_eq!(win, "win 10,7");
    assert_eq!(
        answer("tictactoe analyse https://example.org/#five=G8,F8,H8,A1,I8,A3,J8,A5 --seconds 1"),
        win
    );
    assert_eq!(answer("tictactoe analyse g8a1h8a3i8a5j8"), "loss");
    assert_eq!(answer("tictactoe analyse ....../XXX.../OOO.../....../....../......"), "win 3,1");
    assert!(answer("tictactoe analyse t20a1 --size 20 --seconds 0").starts_with("best "));
    for level in 1..=8 {
        assert_eq!(answer(&format!("tictactoe move g8f8h8a1i8a3j8 --level {level}")), "10,7");
    }
    let (status, _, errors) = run(TOOL, "tictactoe analyse h8t20", "");
    assert!(status == 2 && errors.contains("Move 2") && errors.contains("off the board"), "{errors}");
}

/// The answers of `pbrain-gridforge` to `commands`, after a start as Yixin-Board sends it.
fn brain_answers(commands: &str) -> Vec<String> {
    let (status, output, errors) =
        run(BRAIN, "", &format!("start 15 15\nINFO timeout_turn 150\n{commands}\n"));
    assert_eq!((status, errors.as_str(), output.lines().next()), (0, "", Some("OK")));
    output.lines().skip(1).map(String::from).collect()
}

#[test]
fn the_brain_names_its_version() {
    let expected = format!("pbrain-gridforge {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(run(BRAIN, "--version", ""), (0, expected, String::new()));
}

#[test]
fn a_board_from_yixin_is_set_up_in_silence() {
    assert_eq!(brain_answers("yxboard\n0,0,1\n0,1,1\n0,2,1\n0,3,1\n9,9,2\ndone\nturn 5,5"), ["0,4"]);
}

#[test]
fn each_step_of_swap2_gets_one_answer() {
    let [opening] = &brain_answers("SWAP2BOARD\nDONE")[..] else { panic!("not one answer") };
    let stones: std::collections::BTreeSet<&str> = opening.split(' ').collect();
    assert!(stones.len() == 3 && stones.iter().all(|stone| stone.contains(',')), "{opening}");
    // Black has an open three, against two stones in the corners.
    assert_eq!(brain_answers("SWAP2BOARD\n6,7\n0,0\n7,7\n14,14\n8,7\nDONE"), ["SWAP"]);
    // Black's stones are in the corners, and white's are together in the middle.
    let stay = brain_answers("SWAP2BOARD\n0,0\n7,7\n14,0\n8,7\n0,14\nDONE");
    assert!(stay.len() == 1 && stay[0].split(',').count() == 2, "{stay:?}");
    assert_eq!(brain_answers("SWAP2BOARD\n7,7\nDONE"), ["ERROR SWAP2BOARD needs 0, 3 or 5 stones, not 1"]);
}

#[test]
fn the_engine_speaks_the_gomocup_protocol() {
    let overline = "BOARD\n0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n9,9,2\n9,10,2\n9,11,2\n9,12,2\n9,13,1\nDONE";
    let exchanges = [
        ("TURN 1,1", "ERROR no game"),
        ("START 21", "ERROR the board must be"),
        ("RECTSTART 20,15", "ERROR the board must be"),
        ("INFO timeout_turn 0\r\nINFO folder C:\\x y\r\nINFO max_memory 1000000\r\n\r\nstart 20", "OK"),
        ("ABOUT", "name=\"Gridforge\", version="),
        ("BEGIN", "10,10"),
        ("TURN 10,10", "ERROR 10,10 is taken"),
        ("TURN 20,0", "ERROR 20,0 is off"),
        ("TAKEBACK 10,10", "OK"),
        ("TAKEBACK 10,10", "ERROR there is no stone"),
        (overline, "3,0"),
        ("RESTART", "OK"),
        (&format!("INFO rule 1\n{overline}"), "9,8"),
        ("BOARD\n1,1,7\nDONE", "ERROR BOARD needs"),
        ("TAKEBACK 9,8", "OK"),
        ("INFO rule 4", "MESSAGE rule 4 is not supported"),
        ("TURN 15,15", "ERROR rule 4 is not supported"),
        ("SUGGEST", "UNKNOWN"),
    ];
    let input: String = exchanges.iter().map(|(sent, _)| format!("{sent}\r\n")).collect();
    let (status, output, errors) = run(TOOL, "tictactoe engine", &(input + "END\r\nABOUT\r\n"));
    assert_eq!((status, errors.as_str(), output.lines().count()), (0, "", exchanges.len()), "{output}");
    for (line, (sent, expected)) in output.lines().zip(exchanges) {
        assert!(line.starts_with(expected), "{sent}: {line}");
    }
}

#[test]
fn a_record_is_printed_as_a_link_holds_it() {
    assert_eq!(answer("tictactoe moves https://www.gomocalc.com/#/H8i9"), "five=h8i9");
    let (status, output, _) =
        run(TOOL, "tictactoe moves -", "Piskvorky 20x20, 0:0, 0\r\n20,1,5\r\n1,20,5\r\n");
    assert_eq!((status, output.trim_end()), (0, "five=t20a1\nsize 20"));
    let (status, _, errors) = run(TOOL, "tictactoe moves -", "(;GM[1];B[dd])");
    assert!(status == 2 && errors.contains("another game"), "{errors}");
    let (status, _, errors) = run(TOOL, "tictactoe moves a1.psq", "");
    assert!(status == 2 && errors.contains("a1.psq: cannot be read"), "{errors}");
}

#[test]
fn tictactoe_is_analysed_and_played() {
    assert_eq!(answer("tictactoe analyse X../.../..."), "XLL/LDL/LLL");
    assert_eq!(answer("tictactoe move XX./OO./... --level classic --seed 3"), "2,0");
    assert_eq!(answer("tictactoe move ....../XXX.../OOO.../....../....../......"), "3,1");
    assert_eq!(run(TOOL, "tictactoe move XXX/OO./...", "").0, 1);
}

#[test]
fn files_codes_and_standard_input_are_interchangeable() {
    let generated = answer("chips generate --difficulty easy --seed 1");
    let code = run(TOOL, "chips encode -", &generated).1;
    assert_eq!(answer(&format!("chips decode {code}")), generated);
    assert!(answer(&format!("chips check {code}")).contains("fillable in one way"));
    assert_eq!(
        answer(&format!("chips count {}", include_str!("fixtures/code-v1.txt"))),
        answer(&format!("chips count {LEVEL}"))
    );
}

#[test]
fn no_filling_and_no_time_have_their_own_exit_status() {
    assert_eq!(
        run(TOOL, "chips solve tests/cases/chips/domino-clipped-8x8.json", ""),
        (1, "no filling\n".into(), String::new())
    );
    let rows = vec!["#".repeat(30); 30];
    let endless = format!(
        r####"{{"format": 1, "board": {rows:?}, "fragments": [{{"shape": ["##"], "count": 500}}, {{"shape": ["###"], "count": 300}}]}}"####
    );
    let (status, output, _) = run(TOOL, "chips count - --seconds 0.1", &endless);
    assert!(status == 3 && output.contains("not known"), "{output}");
}

#[test]
fn bad_input_is_explained_on_standard_error() {
    let cases = [
        (TOOL, "chips count -", r#"{"format": 1, "bord": []}"#, "line 1, column 15: unknown key 'bord'"),
        (TOOL, "chips count missing.json", "", "missing.json"),
        (TOOL, "chips cont", "", "--help"),
        (TOOL, "chips generate --seed x", "", "--seed"),
        (TOOL, "gems moves AB?/ABC", "", "'?' at 2,0"),
        (TOOL, "tictactoe analyse XXX/.../...", "", "cannot have 3 marks while O has 0"),
        (TOOL, "chips generate --clues=no", "", "--clues takes no value"),
        (TOOL, "expedition simulate --seed -1", "", "--seed"),
        (GAME, "--fast", "", "unknown option '--fast'"),
        (GAME, "missing.json", "", "missing.json"),
    ];
    for (program, arguments, input, expected) in cases {
        let (status, output, errors) = run(program, arguments, input);
        assert!(status == 2 && output.is_empty() && errors.contains(expected), "{arguments}: {errors}");
    }
}

#[test]
fn help_and_version_need_no_display() {
    for program in [TOOL, GAME] {
        assert!(run(program, "--help", "").1.contains("Usage:"));
        assert!(run(program, "--version", "").1.contains(env!("CARGO_PKG_VERSION")));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn starting_without_a_display_says_so_in_one_line() {
    let (status, _, errors) = run(GAME, LEVEL, "");
    assert!(status == 2 && errors.lines().count() == 1 && errors.contains("no display"), "{errors}");
}

#[test]
fn a_code_that_has_lost_its_start_is_told_what_is_missing() {
    let rest = &include_str!("fixtures/code-v1.txt").trim()[3..];
    for (arguments, input) in [(format!("chips decode {rest}"), ""), ("chips decode -".into(), rest)] {
        let (status, _, errors) = run(TOOL, &arguments, input);
        assert!(status == 2 && errors.contains("starts with GF1"), "{errors}");
    }
}

#[test]
fn a_save_is_summed_up_or_its_damage_is_named() {
    let summary = answer("save check tests/fixtures/save-v1-early.json");
    assert!(summary.contains("chips-stars 11") && summary.contains("fragments 7"), "{summary}");
    assert!(
        answer("save check tests/cases/saves/midnight.json").lines().any(|line| line == "on-time-days 30")
    );
    let (status, _, errors) = run(TOOL, "save check -", r#"{"format": 5, "settings": []}"#);
    assert!(status == 2 && errors.contains("line 1, column 27"), "{errors}");
}

#[test]
fn a_short_row_is_named_and_rows_may_be_lines() {
    let (status, output, errors) = run(TOOL, "tictactoe analyse X./.../...", "");
    assert!(
        status == 0 && output == "XLL/LDL/LLL\n" && errors.contains("row 0, 'X.', has 2 of 3"),
        "{errors}"
    );
    assert!(run(TOOL, "gems moves aab/ca/efg", "").2.contains("row 1"));
    for board in ["X..\n...\n...", "X../\r\n.../\r\n...\r\n"] {
        let output = Command::new(TOOL).args(["tictactoe", "analyse", board]).output().unwrap();
        assert_eq!((&output.stdout[..], &output.stderr[..]), (&b"XLL/LDL/LLL\n"[..], &[][..]));
    }
}

#[test]
fn a_large_seed_is_folded_into_32_bits() {
    assert_eq!(answer("chips generate --seed 4294967296"), answer("chips generate --seed 1"));
}

#[test]
fn a_legend_tells_apart_the_fragments_that_share_a_letter() {
    let rows = vec!["#".repeat(10); 6];
    let level =
        format!(r##"{{"format": 1, "board": {rows:?}, "fragments": [{{"shape": ["#"], "count": 60}}]}}"##);
    let output = run(TOOL, "chips best -", &level).1;
    let picture: Vec<&str> = output.lines().skip(1).collect();
    let legend: std::collections::BTreeSet<&str> =
        output.split_once("fragments: ").unwrap().1.split_whitespace().collect();
    assert_eq!(legend.len(), 60);
    for (letter, place) in legend.iter().filter_map(|item| item.split_once('@')) {
        let numbers: Vec<usize> = place.split([',', '=']).map(|number| number.parse().unwrap()).collect();
        let [x, y, _entry] = numbers[..] else { panic!("{place}") };
        assert_eq!(&picture[y][x..=x], letter);
    }
}

/// The tool waits for its first level on standard input, so its output is closed before it prints anything.
/// If it went on through all the levels, it would run out of time and exit with status 3.
#[test]
fn a_simulation_stops_when_nobody_reads_it() {
    let mut command = Command::new(TOOL);
    command
        .args(["gems", "simulate", "--games", "100", "--seconds", "20", "-"])
        .args(["heart-of-the-forge"; 3000]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(include_bytes!("fixtures/quest-v1.json")).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

#[test]
fn the_first_quest_format_still_opens() {
    let table = answer("gems simulate --games 20 tests/fixtures/quest-v1.json");
    let (_name, figures) = table.lines().last().unwrap().split_once('\t').unwrap();
    assert_eq!(figures, "23\t30.0\t5.0\t0.0\t9400\t10320");
}

/// The wins that the last line of a simulation's output gives, out of `runs`.
fn wins_in(output: &str, runs: u32) -> u32 {
    let last = output.lines().last().unwrap();
    last.strip_prefix("won ").unwrap().strip_suffix(&format!(" of {runs}")).unwrap().parse().unwrap()
}

#[test]
fn an_expedition_simulation_accounts_for_every_run_and_repeats_itself() {
    for options in ["--bot random --rank 8", "--bot greedy", "--bot planner --workshop", "--build green"] {
        let command = format!("expedition simulate --runs 3 --seed 5 {options}");
        let output = answer(&command);
        let losses = output.lines().filter_map(|line| line.strip_prefix("lost at depth ")?.split_once(": "));
        let lost: u32 = losses.map(|(_, count)| count.parse::<u32>().unwrap()).sum();
        assert_eq!(wins_in(&output, 3) + lost, 3, "{output}");
        assert_eq!(answer(&command), output);
    }
}

#[test]
fn a_bad_option_of_an_expedition_simulation_is_explained_in_one_line() {
    let bad_options = [
        "--bot clever",
        "--rank 9",
        "--runs 0",
        "--blind luck",
        "--bot greedy --blind place",
        "--blind aim --build red",
        "--grant nothing",
        "--report=no",
        "extra",
    ];
    for bad in bad_options {
        let (status, output, errors) = run(TOOL, &format!("expedition simulate {bad}"), "");
        assert!(status == 2 && output.is_empty() && errors.lines().count() == 1, "{bad}: {errors}");
    }
}

#[test]
fn an_expedition_report_comes_before_the_usual_summary() {
    let names = [
        "fight-swaps-1",
        "fight-swaps-2",
        "fight-swaps-3",
        "guardian-swaps",
        "answerable-percent",
        "all-dug-percent",
        "unhurt-depths-percent",
        "main-colour-percent",
        "dead-hauls-percent",
        "top-relic-percent",
    ];
    let output = answer("expedition simulate --runs 3 --report");
    let lines: Vec<&str> = output.lines().collect();
    let (report, summary) = lines.split_at(names.len());
    for (line, name) in report.iter().zip(names) {
        let figure: u32 = line.strip_prefix(name).unwrap().trim_start().parse().unwrap();
        assert!(figure <= 100 && (figure > 0 || name != "fight-swaps-1"), "{line}");
    }
    assert_eq!(summary.join("\n"), answer("expedition simulate --runs 3"));
}

#[test]
fn each_blind_planner_plays_in_its_own_way() {
    let mut reports = vec![answer("expedition simulate --runs 3 --report")];
    for blindness in ["floor", "aim", "enemy", "place"] {
        let report = answer(&format!("expedition simulate --runs 3 --report --blind {blindness}"));
        assert!(wins_in(&report, 3) <= 3 && !reports.contains(&report), "{blindness}: {report}");
        reports.push(report);
    }
}

#[test]
fn granting_a_retired_relic_grants_its_successor() {
    let report = |options: &str| answer(&format!("expedition simulate --runs 2 --report {options}"));
    let successors = include_str!("../assets/expedition/successors.tsv");
    let successor = successors.lines().find_map(|line| line.strip_prefix("flint-edge\t")).unwrap();
    let granted = report("--grant flint-edge");
    assert_eq!(granted, report(&format!("--grant {successor}")));
    assert_ne!(granted, report(""));
}

#[test]
fn a_saves_summary_describes_a_run_only_while_it_is_under_way() {
    let run_lines = |path: &str| -> Vec<String> {
        let summary = answer(&format!("save check tests/{path}.json"));
        summary.lines().filter(|line| line.starts_with("run-")).map(String::from).collect()
    };
    assert_eq!(run_lines("cases/saves/enemy-never-acts"), ["run-depth 3", "run-sockets 20", "run-pieces 7"]);
    for path in ["fixtures/save-v4-run-ended", "cases/saves/won-unpaid", "fixtures/save-v1"] {
        assert_eq!(run_lines(path), [""; 0], "{path}");
    }
}

#[test]
fn the_second_quest_format_opens() {
    assert!(answer("gems simulate tests/fixtures/quest-v2.json --games 5").contains("quest-v2.json\t18\t"));
}

/// Sends random commands, in which each `#` becomes a small number or an awkward one. The environment
/// variable `ENGINE_SESSIONS` sets how many sessions are tried.
#[test]
fn the_engine_answers_any_jumble_of_its_protocol() {
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    let commands = [
        "START #",
        "START 6",
        "RECTSTART #,#",
        "RESTART",
        "BEGIN",
        "TURN #,#",
        "TURN #,#",
        "turn # , #",
        "TAKEBACK #,#",
        "BOARD\n#,#,1\n#,#,2\nDONE",
        "BOARD\n#,#,#",
        "SWAP2BOARD\n#,#\n#,#\n#,#",
        "yxboard",
        "DONE",
        "DONE",
        "INFO rule #",
        "INFO rule 0",
        "INFO time_left #",
        "INFO timeout_match #",
        "INFO max_memory #1",
        "INFO #",
        "ABOUT",
        "#",
        "\u{0}\u{feff}五 #",
    ];
    let awkward_numbers = [
        "-1",
        "15",
        "32",
        "2147483647",
        "-2147483648",
        "9223372036854775807",
        "-9223372036854775808",
        "",
        "1e3",
    ];
    let sessions = std::env::var("ENGINE_SESSIONS").map_or(1, |count| count.parse().unwrap());
    for seed in 0..sessions {
        let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut input = String::from("INFO timeout_turn 41\nINFO max_memory 1\n");
        for _ in 0..150 {
            for letter in commands.choose(&mut rng).unwrap().chars() {
                match letter {
                    '#' if rng.random_ratio(1, 8) => input += awkward_numbers.choose(&mut rng).unwrap(),
                    '#' => input += &rng.random_range(0..7).to_string(),
                    _ => input.push(letter),
                }
            }
            input.push('\n');
        }
        let (status, output, errors) = run(TOOL, "tictactoe engine", &input);
        assert_eq!((status, errors.as_str()), (0, ""), "seed {seed}");
        for line in output.lines() {
            let is_a_cell = line.split([',', ' ']).all(|number| number.parse::<u8>().is_ok());
            let words = ["OK", "ERROR ", "UNKNOWN ", "MESSAGE ", "name=", "SWAP"];
            assert!(is_a_cell || words.iter().any(|word| line.starts_with(word)), "seed {seed}: {line}");
        }
    }
}
