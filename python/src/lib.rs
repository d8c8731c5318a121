//! `hoverslam._native`: many episodes, stepped into NumPy arrays. `_native.pyi` has its types.

mod action;
mod config;
mod picture;
mod slot;

use std::path::PathBuf;

use hoverslam::Scenario;
use hoverslam::flight::Controls;
use hoverslam::learning::FEATURES;
use numpy::{IntoPyArray, PyArray1, PyArray2, PyArray3, PyArrayMethods};
use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;

use slot::{Ending, Slot};

type Column<'py, T> = Bound<'py, PyArray1<T>>;
type Observations<'py> = Bound<'py, PyArray2<f32>>;
/// Observations, rewards, terminations and truncations, and the flights that ended.
type Step<'py> =
    (Observations<'py>, Column<'py, f64>, Column<'py, bool>, Column<'py, bool>, Vec<(usize, Ending)>);

/// Episodes of one scenario. Every array that it returns is new.
#[pyclass(module = "hoverslam._native")]
#[derive(Clone)]
struct Batch {
    scenario: Scenario,
    slots: Vec<Slot>,
    continuous: bool,
    max_steps: usize,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(
        count: usize,
        mission: Option<&str>,
        config: Option<&Bound<PyAny>>,
        continuous: bool,
        max_steps: Option<usize>,
    ) -> PyResult<Self> {
        let changes = config.map(config::layer).transpose()?;
        let scenario = Scenario::new(mission, changes).map_err(value_error)?;
        let slots = vec![Slot::new(scenario.config()); count];
        Ok(Self { scenario, slots, continuous, max_steps: max_steps.unwrap_or(usize::MAX) })
    }

    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> Self {
        self.clone()
    }

    /// Begins the flight of `seed`, or with none the next flight after the last seed given.
    fn reset(&mut self, index: usize, seed: Option<u64>) -> PyResult<()> {
        self.slot(index)?;
        self.slots[index].reset(self.scenario.config(), seed);
        Ok(())
    }

    /// An episode that ended in the last step is reset in place of this one. A bad action steps nothing.
    fn step<'py>(&mut self, actions: &Bound<'py, PyAny>) -> PyResult<Step<'py>> {
        let (py, count) = (actions.py(), self.slots.len());
        let controls: Vec<Controls> = action::controls(actions, count, self.continuous)?;
        let (mut rewards, mut endings) = (vec![0.0; count], Vec::new());
        let (mut terminated, mut truncated) = (vec![false; count], vec![false; count]);
        for (index, (slot, controls)) in self.slots.iter_mut().zip(controls).enumerate() {
            if slot.is_terminated() || slot.is_truncated(self.max_steps) {
                slot.reset(self.scenario.config(), None);
                continue;
            }
            rewards[index] = slot.step(controls);
            (terminated[index], truncated[index]) = (slot.is_terminated(), slot.is_truncated(self.max_steps));
            endings.extend(slot.ending().map(|ending| (index, ending)));
        }
        let (terminated, truncated) = (terminated.into_pyarray(py), truncated.into_pyarray(py));
        Ok((self.observations(py)?, rewards.into_pyarray(py), terminated, truncated, endings))
    }

    fn observations<'py>(&self, py: Python<'py>) -> PyResult<Observations<'py>> {
        let rows: Vec<_> =
            self.slots.iter().map(|slot| slot.episode().features().map(|x| x as f32)).collect();
        rows.into_flattened().into_pyarray(py).reshape([self.slots.len(), FEATURES])
    }

    fn picture<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let pixels = picture::draw(self.slot(index)?.episode().flight());
        pixels.into_flattened().into_pyarray(py).reshape([picture::HEIGHT, picture::WIDTH, 3])
    }

    fn save_replay(&self, index: usize, path: PathBuf) -> PyResult<()> {
        let slot = self.slot(index)?;
        Ok(self.scenario.save_replay(&path, slot.episode().flight().world().seed(), slot.ticks())?)
    }
}

impl Batch {
    fn slot(&self, index: usize) -> PyResult<&Slot> {
        let count = self.slots.len();
        let missing = || PyIndexError::new_err(format!("index {index} must be less than num_envs, {count}"));
        self.slots.get(index).ok_or_else(missing)
    }
}

fn value_error(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

#[pymodule]
mod _native {
    use hoverslam::{flight, learning};

    #[pymodule_export]
    use super::Batch;
    #[pymodule_export]
    const FEATURES: usize = learning::FEATURES;
    #[pymodule_export]
    const FEATURE_LIMIT: f64 = learning::FEATURE_LIMIT;
    #[pymodule_export]
    const STEPS_PER_SECOND: u32 = flight::TICKS_PER_SECOND / learning::STEP_TICKS;
}
