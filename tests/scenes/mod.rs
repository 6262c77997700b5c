//! Each world's rules, against something independent.

mod scenic;
mod swarm;
mod wator;
