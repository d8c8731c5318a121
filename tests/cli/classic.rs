use assert_cmd::assert::Assert;

use crate::support::{Home, assert_mentions, stderr, stdout};

fn play(flags: &str, input: impl Into<Vec<u8>>) -> Assert {
    Home::new().command(&format!("classic {flags}")).write_stdin(input).assert()
}

fn one_per_line(answers: &str) -> String {
    answers.chars().flat_map(|answer| [answer, '\n']).collect()
}

#[test]
fn known_games_end_as_they_should() {
    for (flags, answers, expected) in [
        ("", "nnnnnnnnnn", [10.0, -50.0, -100.0, 500.0, 2.0]),
        ("", "nnnnnnnyyyyyyyn", [15.0, 0.0, -10.0, 430.0, 1.0]),
        ("", &"y".repeat(50), [171.0, -60.0, -710.0, 0.0, 2.0]),
        ("--fuel 15 --altitude 100", "yy", [8.0, -30.0, -50.0, 0.0, 2.0]),
        ("--fuel 0 --altitude 10", "", [1.0, 0.0, -10.0, 0.0, 1.0]),
        ("--count-fuel-mass", "nnnnnyyyyyyyyyyynyy", [19.0, -1.035604, -9.322394, 370.0, 1.0]),
        ("--gravity 1.62 --altitude 20", "nnnnn", [5.0, -4.3, -8.1, 500.0, 1.0]),
    ] {
        let lines = stdout(&play(&format!("--json {flags}"), one_per_line(answers)).success());
        let last: serde_json::Value = serde_json::from_str(lines.lines().last().unwrap()).unwrap();
        assert_eq!(lines.lines().count() as f64, expected[0]);
        for (key, expected) in ["turn", "altitude", "velocity", "fuel", "status"].into_iter().zip(expected) {
            assert!((last[key].as_f64().unwrap() - expected).abs() < 1e-6, "{flags} {answers}: {last}");
        }
    }
}

#[test]
fn json_has_stdout_to_itself_and_the_end_of_input_is_a_failure() {
    let run = play("--json", "y\n").code(1);
    assert_eq!(stdout(&run), "{\"turn\":1,\"altitude\":510,\"velocity\":10,\"fuel\":490,\"status\":0}\n");
    assert_mentions(&stderr(&run), &["Thrust?", "the input ended on turn 2"]);
}

#[test]
fn typos_and_hints_cost_no_turn_and_any_spelling_of_an_answer_counts() {
    let clean = stdout(&play("--json", "y\nn\ny\nn\n"));
    let messy = play("--json", *b"\xef\xbb\xbfYES\r\n\r\nyy\r\n No \r\n\xff\n?\nY\n1\nN");
    assert_eq!((stdout(&messy), clean.lines().count()), (clean, 4));
    assert_eq!(stderr(&messy).matches("Type y to thrust").count(), 4);
}

#[test]
fn piped_it_is_a_plain_aligned_table() {
    let text = stdout(&play("--altitude 20 --velocity -20", "y\nn\ny\n").success());
    let expected = "\
Turn  Altitude  Velocity      Fuel
             m       m/s        kg
   0        20       -20       500  Thrust? (y/n) y
   1        10       -10       490  Thrust? (y/n) n
   2       -10       -20       490

Crashed at 20 m/s on turn 2, with 490 kg of fuel left. The limit is 10 m/s.
";
    assert!(text.ends_with(expected) && text.is_ascii() && !text.contains('\x1b'), "{text}");
}

#[test]
fn a_crash_by_a_hair_does_not_read_as_the_safe_speed() {
    assert_mentions(&stdout(&play("--altitude 1 --fuel 0 --gravity 10.001", "")), &["Crashed at 10.001 m/s"]);
}

#[test]
fn the_hint_gives_the_move_or_says_that_it_is_too_late() {
    let text = stdout(&play("", one_per_line("?nnnnnnn?n?")));
    assert_mentions(&text, &["Hint: fall (n)", "70 kg", "Hint: thrust (y)", "no safe landing is possible"]);
}

#[test]
fn variable_burn_takes_amounts_and_no_more_than_is_left() {
    let run = play("--json --variable-burn --fuel 20", "y\n-1\nnan\n1,5\n2.5\n999\n").success();
    let turns = [r#"1,"altitude":495,"velocity":-5,"fuel":17.5"#, r#""velocity":20,"fuel":0"#];
    assert_mentions(&stdout(&run), &turns);
    let text = stdout(&play("--variable-burn", "0\n".repeat(9) + "?\n27.5\n22.5\n").success());
    assert_mentions(&text, &["Hint: burn 27.5 kg", "Landed at 10 m/s on turn 11"]);
}

#[test]
fn the_setup_flag_offers_the_other_flags_as_defaults_and_asks_again_after_nonsense() {
    let run = play("--json --setup --fuel 0", "0\n\n\n8\n0\n0\n\n\n\n-3\n5\n").success();
    assert_eq!(stdout(&run), "{\"turn\":1,\"altitude\":0,\"velocity\":-8,\"fuel\":0,\"status\":1}\n");
    assert_mentions(&stderr(&run), &["mass in kg [1000]", "fuel in kg [0]", "the mass must be", "never end"]);
    assert_mentions(&stderr(&play("--setup", "\n").code(1)), &["ended before the fuel"]);
}

#[test]
fn nonsense_flags_are_refused_with_the_cause() {
    for (flags, cause) in [
        ("--mass 0", "the mass must be"),
        ("--fuel -1", "the fuel must be"),
        ("--altitude nan", "the altitude must be"),
        ("--velocity -inf", "the velocity must be"),
        ("--gravity -10", "the gravity must be"),
        ("--gravity 0", "never end"),
        ("--gravity 1e-300 --fuel 0", "never end"),
    ] {
        Home::new().assert_fails(2, &format!("classic {flags}"), &[cause]);
    }
}

#[test]
fn a_craft_that_will_never_come_down_ends_the_game() {
    assert_mentions(&stdout(&play("--gravity 0 --velocity -5", "n\ny\n").success()), &["Adrift on turn 2"]);
    assert_mentions(&stdout(&play("--gravity 0 --velocity -5 --fuel 0", "").success()), &["Landed at 5 m/s"]);
}

#[test]
fn input_with_no_lines_in_it_is_refused() {
    assert_mentions(&stderr(&play("", vec![b'y'; 1_000_001]).code(1)), &["one answer on each line"]);
}
