//! A newcomer's first mission, made with the mouse.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::support::{Window, hoverslam, wait_until};

/// These are pixel positions in a window of 1280 by 720.
const ROCK_TOOL: [u32; 2] = [44, 218];
const PAD_TOOL: [u32; 2] = [44, 277];
const START_TOOL: [u32; 2] = [44, 512];
const SAVE: [u32; 2] = [1000, 28];
const COPY_CODE: [u32; 2] = [1095, 28];
const FLY: [u32; 2] = [1215, 28];
const MISSION_TAB: [u32; 2] = [1218, 90];
const NAME_FIELD: [u32; 2] = [1200, 152];
const ROOF: [[u32; 2]; 8] =
    [[465, 395], [540, 340], [700, 315], [920, 360], [970, 430], [940, 495], [740, 450], [525, 440]];
const VALLEY_FLOOR: [u32; 2] = [715, 583];
const FIRST_PAD: [u32; 2] = [236, 478];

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
fn a_cave_with_two_pads_is_drawn_flown_saved_and_shared() {
    let home = TempDir::new().unwrap();
    let (window, drafts) = (Window::open(home.path(), "studio screens"), home.path().join("drafts"));
    window.assert_next_screen("title");
    window.xdotool(&format!("key Escape sleep 0.5 {}key Return sleep 2", "key Up sleep 0.5 ".repeat(3)));
    window.assert_next_screen("editor");

    let steps = [
        (ROCK_TOOL, &ROOF[..], "[[rocks]]"),
        (PAD_TOOL, &[VALLEY_FLOOR], "pad-2"),
        (START_TOOL, &[FIRST_PAD], "\\non = "),
    ];
    for (tool, stroke, text) in steps {
        window.stroke(&[tool]);
        window.stroke(stroke);
        wait_for_text(&drafts, text);
    }
    window.stroke(&[FLY]);
    window.assert_next_screen("flight");
    window.xdotool("key Tab");
    window.assert_next_screen("result");
    window.xdotool("key f");
    window.assert_next_screen("editor");

    window.stroke(&[SAVE]);
    wait_for_text(&home.path().join("missions"), "[[rocks]]");
    window.stroke(&[COPY_CODE]);
    window.xdotool("key Escape sleep 0.5 key Escape");
    window.assert_next_screen("title");
    window.xdotool("key ctrl+v");
    window.assert_next_screen("invitation");

    let flown = hoverslam(home.path(), "simulate --mission my-mission --json").output().unwrap();
    let line: serde_json::Value = serde_json::from_slice(&flown.stdout).unwrap();
    assert!(line["outcome"] == "landed" && line["stops"][0] == "pad-2", "{line}");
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
