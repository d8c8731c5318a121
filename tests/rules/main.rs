//! The rules, tested through the public library.

mod any;
mod any_config;
mod any_world;
mod autopilot;
mod case;
mod cave;
mod classic;
mod collision;
mod collision_broad_phase;
mod collision_properties;
mod collision_solids;
mod example_worlds;
mod golden;
mod layers;
mod motion;
mod navigation;
mod pads;
mod planner;
mod planner_cases;
mod player;
mod rocks;
mod routes;
mod trajectory;
mod verdict;
mod whole_flight;
mod world;
