//! The rules, tested through the public library.

mod any;
mod any_config;
mod case;
mod classic;
mod collision;
mod collision_properties;
mod motion;
mod trajectory;
mod verdict;
mod whole_flight;
mod world;
