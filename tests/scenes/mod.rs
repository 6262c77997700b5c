//! Each world's rules, against something independent.

mod chase;
mod scenic;
mod stampede;
mod swarm;
mod wator;
