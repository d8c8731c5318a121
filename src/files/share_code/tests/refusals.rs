//! A code still opens after a chat program has quoted or wrapped it, and a damaged code gives a clear error.

use miniz_oxide::deflate::compress_to_vec;

use super::*;
use crate::files::share_code::base::Base;

fn sample_code() -> String {
    of_flight(&by_the_model("drifter", 2), &Budget::unlimited()).unwrap()
}

fn wrapped(text: &str, width: usize, between: &str) -> String {
    text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join(between)
}

#[test]
fn a_code_is_found_in_other_text() {
    let code = sample_code();
    let payload = text::find(&code).unwrap();
    for around in [
        "Beat this: CODE. See you",
        "\"CODE\"",
        "“CODE”",
        "('CODE')",
        "```\nCODE\n```",
        "_CODE_",
        "CODE and more words",
        "CODEand",
        "\u{feff}é CODE\r\n",
        "It starts with hs1. Here: CODE",
        "hs1.AAAA hs2.AAAA hs3.AAAAAAAAAAAAAAAA CODE",
    ] {
        let message = around.replace("CODE", &code);
        assert_eq!(text::find(&message).as_ref(), Ok(&payload), "{around}");
    }
    for between in ["\n", "\r\n", "\n> ", "\r\n> > ", " ", "\n    ", "`\n`", "\\\n", "\u{200b}", "\u{ad}"] {
        for width in [1, 7, 10, 72] {
            let message = wrapped(&format!("Beat it: {code}. Go on"), width, between);
            assert_eq!(text::find(&message).as_ref(), Ok(&payload), "{message}");
        }
    }
    assert_eq!(text::find(&format!("{} {code}", &code[..40])), Ok(payload));
}

#[test]
fn a_code_that_is_cut_anywhere_says_so() {
    let code = sample_code();
    let words = " and then some more words".repeat(20);
    for kept in "hs2.".len()..code.len() {
        for after in ["", "\n", "`", ". Good luck", "…", &words] {
            let fault = decode(&format!("{}{after}", &code[..kept])).unwrap_err();
            assert_eq!(fault, CodeError::CutShort, "{kept}, {after:?}");
        }
    }
}

#[test]
fn a_code_with_any_letter_changed_says_so() {
    let code = sample_code();
    for at in "hs2.".len()..code.len() {
        for letter in ["A", "Q", "z", "0", "-", "_"].into_iter().filter(|&letter| letter != &code[at..=at]) {
            let altered = format!("{}{letter}{}", &code[..at], &code[at + 1..]);
            for message in [format!("{altered} ok"), wrapped(&altered, 30, "\n> ")] {
                assert_eq!(decode(&message), Err(CodeError::Altered), "{at}, {letter}");
            }
        }
    }
    for (head, tail) in [code.split_at(30), code.split_at(code.len() - 9)] {
        assert_eq!(decode(&format!("{head}x{tail}")), Err(CodeError::Altered));
        assert_eq!(decode(&format!("{head}!{}", &tail[1..])), Err(CodeError::Altered));
    }
}

#[test]
fn a_newer_code_and_no_code_are_told_apart() {
    for prefix in ["hs3.", "See hs17."] {
        assert_eq!(decode(&sample_code().replace("hs2.", prefix)), Err(CodeError::Newer));
    }
    let unknown = PackedConfig { base: Base::Line(7), changes: Vec::new() };
    assert_eq!(decode(&write(&Payload::Mission(unknown))), Err(CodeError::Newer));
    for words in ["", "hello", "3 months3.And so on", "hs.x", "hs3. "] {
        assert_eq!(decode(words), Err(CodeError::Missing), "{words}");
    }
}

fn with_changes(json: &str) -> Result<DecodedCode, CodeError> {
    let changes = compress_to_vec(json.as_bytes(), 1);
    decode(&write(&Payload::Mission(PackedConfig { base: Base::Defaults, changes })))
}

#[test]
fn a_key_or_a_word_that_this_release_lacks_is_taken_for_a_newer_one() {
    for changes in
        [r#"{"rocket.warp":2}"#, r#"{"look.sky":"venus"}"#, r#"{"pads":[{"x":9,"width":9,"heat":1}]}"#]
    {
        let message = with_changes(changes).unwrap_err().to_string();
        assert!(message.contains("from a newer Hoverslam"), "{changes}");
    }
}

#[test]
fn a_code_past_a_limit_is_refused_and_names_it() {
    let refusal = |opened: Result<DecodedCode, CodeError>| opened.unwrap_err().to_string();
    assert!(refusal(with_changes(&" ".repeat(7_000_001))).contains("unpacks to over 7 MB"));
    assert!(refusal(with_changes(r#"{"world.gravity":-1}"#)).contains("world.gravity = -1"));
    let pads = [r#"{"x":9,"width":9}"#; 101].join(",");
    assert!(refusal(with_changes(&format!(r#"{{"pads":[{pads}]}}"#))).contains("100"));
    assert!(refusal(with_changes(&"[".repeat(100_000))).contains("damaged"));
    assert!(refusal(decode(&" ".repeat(MAX_TEXT_BYTES + 1))).contains("over 16 MB"));

    let flight = |ticks, id: &str| {
        let packed_config = PackedConfig::of(&Config::default(), None, Bases::BUILT_IN).0;
        let mission = MissionId::Other(Some(id.into()));
        let packed = PackedFlight { packed_config, mission, seed: 1, flown_by: 0, ticks, inputs: Vec::new() };
        decode(&write(&Payload::Flight(packed)))
    };
    assert!(refusal(flight(u32::MAX, "long")).contains("world.time_limit"));
    assert!(refusal(flight(1, "two\nlines")).contains("one short line"));
}

#[test]
fn a_text_of_many_prefixes_is_refused() {
    let start = &sample_code()[..12];
    assert_eq!(decode(&start.repeat(50_000)), Err(CodeError::CutShort));
}

#[test]
fn seeded_changes_under_a_good_checksum_never_panic_and_always_verify() {
    let config = built_in("hoverslam").with(["world.time_limit=3"]).unwrap();
    let replay = Replay::new(&config, 1, Some("hoverslam"), FlownBy::PLAYER, &busy_tapping(1));
    let whole = text::find(&round_trip(&replay)).unwrap();
    let (mut random, mut flown) = (Random::new(1, Stream::Scenery), 0);
    for _ in 0..200 {
        let (mut bytes, at) = (whole.clone(), random.between(0.0, whole.len() as f64) as usize);
        bytes[at] = random.between(0.0, 256.0) as u8;
        if let Ok(DecodedCode::Flight(opened)) = decode(&text::encode(&bytes)) {
            let stored = UncheckedReplay::from_json(&opened.to_json()).unwrap().verify_checksum().unwrap();
            assert_eq!(stored.verify().1, Ok(()));
            flown += 1;
        }
    }
    assert!(flown > 20, "{flown}");
}

#[test]
#[ignore = "long sweep"]
fn sweep_a_short_code_of_a_costly_flight_is_refused() {
    let (config, inputs) = crate::replay::tests::costly_flight();
    let (packed_config, ticks, inputs) =
        (PackedConfig::of(&config, None, Bases::BUILT_IN).0, inputs.ticks(), inputs::pack(&inputs));
    let flight =
        PackedFlight { packed_config, mission: MissionId::OfBase, seed: 1, flown_by: 0, ticks, inputs };
    let message = decode(&write(&Payload::Flight(flight))).unwrap_err().to_string();
    assert!(message.contains("too much work"));
}
