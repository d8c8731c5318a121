use serde_json::{Value, json};

use crate::support::{Home, assert_mentions, stderr, stdout};

const SAMPLE: &str = include_str!("../samples/replay-1.json");

#[test]
fn verify_prints_the_recorded_flight_line_whatever_the_config_is_now() {
    let home = Home::new();
    home.write("flight.json", SAMPLE);
    home.write("config.toml", "world.gravity = 1");
    let flown = home.output("replay flight.json --verify");
    let [line, mut sample] = [&*flown, SAMPLE].map(|json| serde_json::from_str::<Value>(json).unwrap());
    // The sample was recorded before the flight line had these fields.
    let later = json!({"stops": ["boat"], "splits": [sample["result"]["time"]], "bumps": 0, "hull_left": 0.0, "gates": 0});
    sample["result"].as_object_mut().unwrap().extend(later.as_object().unwrap().clone());
    assert_eq!(line, sample["result"]);
    home.write("resaved.json", format!("\u{feff}{}", SAMPLE.replace(",\"", ",\r\n\"")));
    assert_eq!(home.output("replay resaved.json --verify"), flown);
}

#[test]
fn an_edited_replay_is_flown_and_fails() {
    let home = Home::new();
    for (place, value, cause) in [
        ("/result/score", json!(2001), "differs from the recorded result"),
        ("/inputs/0/2", json!(-777), "differs from the recorded result"),
        ("/flown_by", json!("player"), "altered"),
    ] {
        let mut replay: Value = serde_json::from_str(SAMPLE).unwrap();
        *replay.pointer_mut(place).unwrap() = value;
        home.write("edited.json", replay.to_string());
        let run = home.command("replay edited.json --verify").assert().code(1);
        assert_mentions(&stdout(&run), &["\"outcome\":"]);
        assert_mentions(&stderr(&run), &["edited.json", cause]);
    }
}

#[test]
fn a_file_that_is_no_whole_replay_is_refused_with_the_cause() {
    let home = Home::new();
    home.assert_fails(1, "replay bad.json --verify", &["cannot read bad.json"]);
    for (bytes, cause) in [
        (SAMPLE.as_bytes()[..SAMPLE.len() / 2].to_vec(), "cut short"),
        (Vec::new(), "cut short"),
        (b"\x89PNG".to_vec(), "not UTF-8"),
        (b"hello".to_vec(), "not JSON"),
        (vec![b' '; 16_000_001], "at most 16 MB"),
        (format!("{{\"version\":1,\"config\":[{}0]}}", "0,".repeat(3_500_000)).into(), "over 7 MB"),
        (format!("{{\"version\":1,\"config\":[{}0]}}", "{},".repeat(20_000)).into(), "more values than"),
        (
            format!("{{\"version\":1,\"config\":{}0{}}}", "[".repeat(99_999), "]".repeat(99_999)).into(),
            "recursion",
        ),
        (SAMPLE.replacen("\"version\":1", "\"version\":99", 1).into(), "newer"),
        (SAMPLE.replacen("\"inputs\":[", "\"inputs\":[[2000000000,0,0],", 1).into(), "world.time_limit"),
    ] {
        home.write("bad.json", bytes);
        home.assert_fails(1, "replay bad.json --verify", &["bad.json", cause]);
    }
}

#[test]
#[ignore = "long sweep"]
fn sweep_a_config_that_is_just_under_its_limit_gives_a_replay_and_a_code_that_open() {
    // Each of these numbers takes more room in JSON than in the file, and each shapes a column.
    let points: String =
        (0..199_000).map(|half| format!("[{}.{}5,-1e5],", half / 2, 1 + half % 2 * 2)).collect();
    let home = Home::with_file(
        "big.toml",
        format!("world.width = 100000\nstart.x = 500\nterrain.points = [{points}]"),
    );
    home.output("simulate --config big.toml --pilot none --record big.json");
    assert!(home.read("big.json").len() > 4_000_000);
    home.output("replay big.json --verify");
    home.write("code.txt", home.output("share big.json"));
    home.command("open - --save again.json").pipe_stdin(home.path("code.txt")).unwrap().assert().success();
    assert!(home.read("again.json") == home.read("big.json"));
}
