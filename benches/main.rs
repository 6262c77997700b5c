//! Benchmarks. They need xscreensaver's hacks and Xvfb, and so Linux.

#[cfg(target_os = "linux")]
mod peers;
#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/support/rig.rs"]
mod rig;

fn main() {
    #[cfg(target_os = "linux")]
    peers::run();
    #[cfg(not(target_os = "linux"))]
    eprintln!("The peers run only on Linux. Here, use \"vivarium bench\".");
}
