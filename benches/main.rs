//! Benchmarks: `cargo xtask bench [SUITE] [ARGUMENTS]`. They need Xvfb, and so Linux.
//! `VIVARIUM` names another build of the program to time.

#[cfg(target_os = "linux")]
mod suites;

fn main() {
    #[cfg(target_os = "linux")]
    suites::run(std::env::args().skip(1).filter(|word| word != "--bench").collect());
    #[cfg(not(target_os = "linux"))]
    eprintln!("These run only on Linux. Here, use \"vivarium bench\".");
}
