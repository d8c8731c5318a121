//! The `config` argument, a path or a dict, as a layer of the game's config.

use std::path::PathBuf;

use hoverslam::config::Layer;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyMapping, PyTuple};
use serde::Deserialize;
use toml::{Table, Value};

use crate::value_error;

/// Deeper than any key goes. It stops a dict that holds itself.
const MAX_DEPTH: usize = 8;

pub fn layer(config: &Bound<PyAny>) -> PyResult<Layer> {
    if config.cast::<PyMapping>().is_ok() {
        Layer::deserialize(to_toml(config, "config", 0)?).map_err(|cause| value_error(cause.message()))
    } else if let Ok(path) = config.extract::<PathBuf>() {
        Layer::read(&path).map_err(value_error)
    } else {
        Err(PyTypeError::new_err(format!(
            "config must be a path or a dict, not {}",
            config.get_type().name()?
        )))
    }
}

/// Messages call the value `name`.
fn to_toml(value: &Bound<PyAny>, name: &str, depth: usize) -> PyResult<Value> {
    if depth > MAX_DEPTH {
        return Err(value_error(format!("{name} is nested more deeply than any config")));
    }
    let inner =
        |item: &Bound<PyAny>, key: &Bound<PyAny>| to_toml(item, &format!("{name}[{key:?}]"), depth + 1);
    if let Ok(mapping) = value.cast::<PyMapping>() {
        let mut table = Table::new();
        for pair in mapping.items()? {
            let (key, item): (Bound<PyAny>, Bound<PyAny>) = pair.extract()?;
            table.insert(key.to_string(), inner(&item, &key)?);
        }
        Ok(table.into())
    } else if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
        let items = value.try_iter()?.enumerate();
        let item =
            |(index, item): (usize, PyResult<_>)| to_toml(&item?, &format!("{name}[{index}]"), depth + 1);
        items.map(item).collect::<PyResult<_>>().map(Value::Array)
    } else if value.hasattr("tolist")? {
        // NumPy's arrays and numbers.
        to_toml(&value.call_method0("tolist")?, name, depth + 1)
    } else {
        let plain = value.extract().map(Value::Boolean);
        let plain = plain.or_else(|_| value.extract().map(Value::Integer));
        let plain = plain.or_else(|_| value.extract().map(Value::Float));
        let plain = plain.or_else(|_| value.extract().map(Value::String));
        plain.map_err(|_| {
            value_error(format!("{name} = {value:?}: must be a number, str, bool, list or dict"))
        })
    }
}
