//! A newcomer's first mission, made with the mouse.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::support::{Window, hoverslam, wait_until};

/// These are pixel positions in a window of 1280 by 720.
const DIG_TOOL: [u32; 2] = [42, 159];
const PAD_TOOL: [u32; 2] = [42, 277];
const GATE_TOOL: [u32; 2] = [42, 395];
const LOAD_TOOL: [u32; 2] = [96, 395];
const DOOR_TOOL: [u32; 2] = [42, 454];
const SAVE: [u32; 2] = [880, 28];
const COPY_CODE: [u32; 2] = [980, 28];
const FLY: [u32; 2] = [1215, 28];
const MISSION_TAB: [u32; 2] = [1218, 90];
const NAME_FIELD: [u32; 2] = [1200, 152];

/// The pixel at which a place in a new mission is shown.
fn at(x: f64, y: f64) -> [u32; 2] {
    const ZOOM: f64 = 834.0 / 900.0;
    [563.0 + (x - 450.0) * ZOOM, 632.0 - y * ZOOM].map(|pixels| pixels.round() as u32)
}

impl Window {
    /// Drags the mouse through `places`, and pauses at each so that the game sees it in a frame.
    fn stroke(&self, places: &[[u32; 2]]) {
        for (index, [x, y]) in places.iter().enumerate() {
            let press = if index == 0 { " mousedown 1" } else { "" };
            self.xdotool(&format!("mousemove --window WINDOW {x} {y}{press} sleep 0.4"));
        }
        self.xdotool("mouseup 1 sleep 0.4");
    }
}

#[track_caller]
fn wait_for_text(folder: &Path, wanted: &str) {
    let has_it = |file: fs::DirEntry| fs::read_to_string(file.path()).is_ok_and(|text| text.contains(wanted));
    let failure = format!("nothing in {} has {wanted}", folder.display());
    wait_until(&failure, || fs::read_dir(folder).into_iter().flatten().flatten().any(has_it));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_tunnel_with_a_door_three_gates_and_a_load_is_built_flown_saved_and_shared() {
    let home = TempDir::new().unwrap();
    let (window, drafts) = (Window::open(home.path(), "studio screens"), home.path().join("drafts"));
    window.assert_next_screen("title");
    window.xdotool(&format!("key Escape sleep 0.5 {}key Return sleep 2", "key Up sleep 0.5 ".repeat(3)));
    window.assert_next_screen("editor");

    // The door's switch needs no tool of its own, since the editor asks for it next.
    let steps = [
        (
            Some(DIG_TOOL),
            vec![at(500.0, 100.0), at(600.0, 108.0), at(690.0, 130.0), at(830.0, 112.0)],
            "[[rocks]]",
        ),
        (Some(PAD_TOOL), vec![at(856.0, 60.0)], "pad-2"),
        (Some(GATE_TOOL), vec![at(270.0, 150.0)], "gate-1"),
        (None, vec![at(360.0, 110.0)], "gate-2"),
        (None, vec![at(720.0, 128.0)], "gate-3"),
        (Some(LOAD_TOOL), vec![at(430.0, 60.0)], "load-1"),
        (Some(DOOR_TOOL), vec![at(650.0, 76.0), at(652.0, 162.0)], "motion = "),
        (None, vec![at(540.0, 104.0)], "after = "),
    ];
    for (tool, stroke, text) in steps {
        tool.into_iter().for_each(|tool| window.stroke(&[tool]));
        window.stroke(&stroke);
        wait_for_text(&drafts, text);
    }
    window.stroke(&[FLY]);
    window.assert_next_screen("flight");
    window.xdotool("key f");
    window.assert_next_screen("editor");

    window.stroke(&[SAVE]);
    wait_for_text(&home.path().join("missions"), "[[rocks]]");
    window.stroke(&[COPY_CODE]);
    window.xdotool("key Escape sleep 0.5 key Escape");
    window.assert_next_screen("title");
    window.xdotool("key ctrl+v");
    window.assert_next_screen("invitation");

    let flown = hoverslam(home.path(), "simulate --mission my-mission --pilot racer --seed 1 --json")
        .output()
        .unwrap();
    let line: serde_json::Value = serde_json::from_slice(&flown.stdout).unwrap();
    assert_eq!(line["outcome"], "landed");
    assert_eq!(
        line["stops"],
        serde_json::json!(["gate-1", "gate-2", "load-1", "switch-1", "gate-3", "pad-2"])
    );
    assert_eq!(fs::read_dir(drafts).unwrap().count(), 0);
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn a_name_is_typed_in_the_layout_s_letters() {
    let home = TempDir::new().unwrap();
    let window = Window::open(home.path(), "edit");
    window.xdotool("sleep 3");
    window.stroke(&[MISSION_TAB]);
    window.stroke(&[NAME_FIELD]);
    // The keys are given by their codes. On a French keyboard, 34 puts a circumflex on the next letter.
    for (layout, keys) in [("ru", "25 26"), ("fr", "25 11 34 26 Return")] {
        window.screen.run(&format!("setxkbmap {layout}"));
        window.xdotool(&format!("sleep 1 key {keys} sleep 1"));
    }
    wait_for_text(&home.path().join("drafts"), "цуzéê");
}
