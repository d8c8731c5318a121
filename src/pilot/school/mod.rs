//! The flight school, which breeds small neural pilots from random weights using only the reward of an episode.

mod breeder;
mod champion;
mod network;
mod test_flight;
#[cfg(test)]
mod tests;

pub(crate) use breeder::{Breeder, BreedingSettings, Generation};
pub(crate) use champion::Champion;
pub(crate) use network::Network;
pub(crate) use test_flight::TestFlight;
