fn main() -> std::process::ExitCode {
    vivarium::run(std::env::args_os().collect())
}
