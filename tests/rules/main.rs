//! The rules, tested through the public library.

mod action_worlds;
mod any_config;
mod any_world;
mod autopilot;
mod cave;
mod classic;
#[path = "../common/mod.rs"]
mod common;
mod example_worlds;
mod golden;
mod layers;
mod motion;
mod navigation;
mod pads;
mod planner;
mod planner_cases;
mod player;
mod racer;
mod rocks;
mod routes;
mod sources;
mod support;
mod trajectory;
mod verdict;
mod whole_flight;
mod world;
