//! What to do about input, monitors, power and time, as pure functions that are tested on any
//! system. Platform code only reports events to them.

pub mod idle;
pub mod monitors;
pub mod pace;
pub mod power;
pub mod wake;
