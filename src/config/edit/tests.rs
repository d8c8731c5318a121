use super::*;
use crate::config::{Config, DEFAULTS, Layer};

fn edit(text: &str, old: &str, new: &str) -> String {
    edit_toml(text, &old.parse().unwrap(), &new.parse().unwrap()).unwrap()
}

#[test]
fn changing_a_value_touches_no_other_byte() {
    let text =
        "\u{feff}# Mine\r\nworld.gravity\t=3  # Mars\r\nrocket = {fuel=8_000, drag=0}\nworld.width = 2e3";
    let edited = edit(text, "", "world.gravity = 1.62\nrocket.drag = 1");
    assert_eq!(edited, text.replace("=3", "=1.62").replace("drag=0", "drag=1"));
}

#[test]
fn keys_are_added_and_removed_in_the_file_s_own_style() {
    let text = "# Mine\r\n[world]\r\ngravity=3 # Mars\r\nheight = 9e2\r\n";
    assert_eq!(
        edit(text, "world.height = 900", "world.width = 900\nwind.speed = 4"),
        "# Mine\r\n[world]\r\ngravity=3 # Mars\r\nwidth = 900\r\n\r\n[wind]\r\nspeed = 4\r\n"
    );
    assert_eq!(
        edit("sea.wave_height = 2\n", "", "sea.wave_period = 9"),
        "sea.wave_height = 2\nsea.wave_period = 9\n"
    );
    assert_eq!(edit("# Mine", "", "version = 1"), "# Mine\nversion = 1\n");
}

#[test]
fn an_edited_layer_loads_as_the_new_config_with_every_comment() {
    let pairs =
        ["world.gravity=1.62", "boat.x=700", "mission.third_star={max_time=9}", "mission.name=A \"B\""];
    let wanted = Config::default().with(pairs).unwrap();
    for text in [DEFAULTS, "", "mission = { hints = true }\n"] {
        let old = Config::resolve([Layer::parse("", text).unwrap()]).unwrap();
        let edited = edit_toml(text, &old.table(), &wanted.table()).unwrap();
        assert_eq!(Config::resolve([Layer::parse("", &edited).unwrap()]).unwrap(), wanted);
        let comments = |text: &str| text.lines().filter(|line| line.starts_with('#')).collect::<String>();
        assert_eq!(comments(&edited), comments(text));
    }
}

#[test]
fn a_moved_point_changes_only_its_own_numbers() {
    let text = "points = [\n  [0, 1e2], # left\n  [ 2_0.0 ,5 ],\n]\n";
    assert_eq!(
        edit(text, "points = [[0, 100], [20, 5]]", "points = [[0, 100], [20, 7.5]]"),
        text.replace(",5 ", ",7.5 ")
    );
}

#[test]
fn items_join_and_leave_a_list_in_its_own_layout() {
    for (text, new, expected) in [
        ("a = [1, 3]", "a = [1, 2, 3]", "a = [1, 2, 3]"),
        ("a = [1,3]", "a = [1, 3, 4]", "a = [1,3, 4]"),
        ("a = [ 1, 2, 3 ]", "a = [1, 3]", "a = [ 1, 3 ]"),
        ("a = [ 1, 2, 3 ]", "a = [1]", "a = [ 1 ]"),
        ("a = []", "a = [1, 2]", "a = [1, 2]"),
        ("a = [\n  1, # one\n  2, # two\n]", "a = [2]", "a = [\n  2, # two\n]"),
        ("a = [\n  1, # one\n]", "a = [1, 2]", "a = [\n  1, # one\n  2,\n]"),
        ("a = [\n  1 # one\n]", "a = [1, 2]", "a = [\n  1, # one\n  2\n]"),
        ("a = { b = 1, c.d = 2, c.e = 3 }", "a = { b = 1 }", "a = { b = 1 }"),
    ] {
        assert_eq!(edit(text, text, new), expected);
    }
}

#[test]
fn a_block_goes_with_its_own_comment_and_no_other() {
    let [one, two] = ["# One\n[[pads]]\nx = 1\n", "# Two\n[[pads]]\nx = 2 # m\n"];
    let text = format!("# Mine\n\n{one}\n{two}");
    assert_eq!(edit(&text, &text, two), format!("# Mine\n\n{two}"));
    assert_eq!(edit(&text, &text, one), format!("# Mine\n\n{one}"));
    assert_eq!(edit(one, one, "pads = [{ x = 1 }, { x = 3 }]"), format!("{one}\n[[pads]]\nx = 3\n"));
}

#[test]
fn items_keep_their_bytes_when_several_of_their_neighbours_go() {
    let block =
        |number: u32| format!("\n# Rock {number}\n[[rocks]]\npoints = [[{number}, 1e1], [{number}, 20]]\n");
    let [text, kept] = [&[1, 2, 3, 4, 5][..], &[2, 4]]
        .map(|numbers| "# Mine\n".to_owned() + &numbers.iter().copied().map(block).collect::<String>());
    let changed = kept.replace("[4, 20]", "[4, 25]");
    assert_eq!(edit(&text, &text, &changed), changed);
}

#[test]
fn a_new_key_follows_its_commented_example_or_its_dotted_siblings() {
    let text = "[start]\n# Across\n# x = 640\n# Up\n# y = 540\n";
    assert_eq!(edit(text, "", "start.x = 5"), text.replace("640\n", "640\nx = 5\n"));
    assert_eq!(edit("a.b = 1\nc.d = 2\na.e = 3", "", "c.f = 4"), "a.b = 1\nc.d = 2\nc.f = 4\na.e = 3");
}
