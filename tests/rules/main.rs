//! The rules, tested through the public library.

mod any;
mod any_config;
mod autopilot;
mod case;
mod cave;
mod classic;
mod collision;
mod collision_broad_phase;
mod collision_properties;
mod golden;
mod layers;
mod motion;
mod player;
mod routes;
mod trajectory;
mod verdict;
mod whole_flight;
mod world;
