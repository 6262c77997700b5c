//! Each world's rules, against something independent.

mod chase;
mod scenic;
mod swarm;
mod wator;
