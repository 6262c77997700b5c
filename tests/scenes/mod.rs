//! Each world's rules, against something independent.

mod wator;
