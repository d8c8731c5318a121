//! Finds layout faults in one frame: text that overlaps or is clipped, and a panel over the rocket or the boat.

use crate::app::paint::{Canvas, Color, Drawn, Rect, Region, TextStyle, gap_between, vec2};

/// Anything with a lower opacity than this counts as invisible.
const FAINT: f32 = 0.1;
/// Boxes may overlap by this many points, because letters do not fill their boxes.
const SLACK: f32 = 1.0;

pub(super) fn faults(canvas: &Canvas) -> Vec<String> {
    let first = canvas.drawn.iter().rposition(|drawn| drawn.region == Region::Dimmed).unwrap_or(0);
    let is_seen = |drawn: &&Drawn| {
        drawn.opacity * if let Region::Panel(own) = drawn.region { own } else { 1.0 } > FAINT
    };
    let seen: Vec<_> = canvas.drawn[first..].iter().filter(is_seen).collect();
    let mut faults = Vec::new();
    for (index, under) in seen.iter().enumerate() {
        match &under.region {
            Region::Text(text) if !encloses(canvas.area(), under.area) => {
                faults.push(format!("{text:?} runs off the window"))
            }
            Region::Panel(_) if !encloses(canvas.area(), under.area) => {
                faults.push("a panel runs off the window".into())
            }
            Region::CutText(text) => faults.push(format!("{text:?} is cut short")),
            _ => {}
        }
        for over in seen[index + 1..].iter().filter(|over| gap_between(under.area, over.area) < -SLACK) {
            faults.extend(match (&under.region, &over.region) {
                (Region::Text(a), Region::Text(b)) => Some(format!("{b:?} overlaps {a:?}")),
                (Region::Text(text), Region::Panel(_)) => Some(format!("a panel is over {text:?}")),
                (Region::Panel(_), Region::Text(text)) if !encloses(under.area, over.area) => {
                    Some(format!("{text:?} crosses the edge of a panel"))
                }
                (subject @ (Region::Rocket | Region::Target), Region::Panel(_)) => {
                    Some(format!("a panel is over the {subject:?}"))
                }
                (subject @ (Region::Rocket | Region::Target), Region::Text(text)) => {
                    Some(format!("{text:?} is over the {subject:?}"))
                }
                _ => None,
            });
        }
    }
    faults
}

pub(super) fn encloses(outer: Rect, inner: Rect) -> bool {
    let room =
        (inner.point() - outer.point()).min(outer.point() + outer.size() - inner.point() - inner.size());
    room.min_element() >= -SLACK
}

#[test]
fn each_kind_of_fault_is_found() {
    let mut canvas = Canvas::new();
    canvas.begin(vec2(400.0, 300.0), 1.0);
    let text = |canvas: &mut Canvas, words, x, y| canvas.text(words, vec2(x, y), TextStyle::BODY);
    text(&mut canvas, "edge", 390.0, 20.0);
    text(&mut canvas, "one", 10.0, 50.0);
    text(&mut canvas, "two", 20.0, 55.0);
    canvas.text_within("far too long", vec2(10.0, 90.0), 40.0, TextStyle::BODY);
    canvas.note(Rect::new(290.0, 190.0, 20.0, 50.0), || Region::Rocket);
    text(&mut canvas, "under", 110.0, 160.0);
    canvas.rounded(Rect::new(100.0, 150.0, 200.0, 50.0), 5.0, Color::PANEL);
    text(&mut canvas, "inside", 180.0, 175.0);
    text(&mut canvas, "across", 80.0, 185.0);
    let expected = [
        "\"edge\" runs off the window",
        "\"two\" overlaps \"one\"",
        "\"far too long\" is cut short",
        "a panel is over the Rocket",
        "a panel is over \"under\"",
        "\"across\" crosses the edge of a panel",
    ];
    assert_eq!(faults(&canvas), expected);
}
