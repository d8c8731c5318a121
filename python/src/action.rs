//! LunarLander's actions, as the game's controls.

use hoverslam::flight::Controls;
use numpy::{PyReadonlyArray1, PyReadonlyArray2};
use pyo3::prelude::*;

use crate::value_error;

/// The throttle and steer of each discrete action: nothing, left, the main engine, right.
const DISCRETE: [[f64; 2]; 4] = [[0.0, 0.0], [0.0, -1.0], [1.0, 0.0], [0.0, 1.0]];

/// `actions` is `float64` with two columns if `continuous`, else `int64`. The Python side has checked its shape.
pub fn controls(actions: &Bound<PyAny>, count: usize, continuous: bool) -> PyResult<Vec<Controls>> {
    let mut all = Vec::with_capacity(count);
    let mut add = |controls: Result<Controls, String>| {
        let place = |index| if count > 1 { format!("environment {index}: ") } else { String::new() };
        all.push(controls.map_err(|problem| value_error(place(all.len()) + &problem))?);
        PyResult::Ok(())
    };
    if continuous {
        let actions: PyReadonlyArray2<f64> = actions.extract()?;
        actions.as_slice()?.as_chunks().0.iter().try_for_each(|&action| add(of_continuous(action)))?;
    } else {
        let actions: PyReadonlyArray1<i64> = actions.extract()?;
        actions.as_slice()?.iter().try_for_each(|&action| add(of_discrete(action)))?;
    }
    Ok(all)
}

fn of_discrete(action: i64) -> Result<Controls, String> {
    match usize::try_from(action).ok().and_then(|index| DISCRETE.get(index)) {
        Some(&[throttle, steer]) => Ok(Controls::new(throttle, steer)),
        None => Err(format!("action {action} must be 0 (nothing), 1 (left), 2 (main engine) or 3 (right)")),
    }
}

/// Clips to the box, as LunarLander does: a Gaussian policy often samples outside it.
fn of_continuous([throttle, steer]: [f64; 2]) -> Result<Controls, String> {
    if throttle.is_finite() && steer.is_finite() {
        Ok(Controls::new(throttle, steer))
    } else {
        Err(format!("action [{throttle}, {steer}] must be two finite numbers, from -1 to 1"))
    }
}
