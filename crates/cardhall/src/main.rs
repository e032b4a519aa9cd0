fn main() -> std::process::ExitCode {
    cardhall::run(std::env::args_os()).into()
}
