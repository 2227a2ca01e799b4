fn main() -> std::process::ExitCode {
    pathstep::cli::main()
}
