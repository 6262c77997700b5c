//! Each world's rules, against something independent.

mod swarm;
mod wator;
