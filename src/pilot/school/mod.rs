//! The flight school: it breeds small neural pilots from random weights, by the reward of an episode alone.

mod breeder;
mod champion;
mod network;
mod test_flight;
#[cfg(test)]
mod tests;

pub(crate) use breeder::{Breeder, Breeding, Generation};
pub(crate) use champion::Champion;
pub(crate) use network::Network;
pub(crate) use test_flight::TestFlight;
