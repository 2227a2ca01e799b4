//! The pathstep program.

fn main() -> std::process::ExitCode {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    if std::env::args_os().any(|word| word == "serve") {
        restart_without_malloc_caches();
    }
    pathstep::run_program()
}

/// glibc gives memory back only from the top of each heap, where its caches of small blocks pin
/// what a class has long freed. Without `unsafe` they can be turned off only as a process starts.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn restart_without_malloc_caches() {
    use std::env;
    use std::os::unix::process::CommandExt;

    const TUNABLES: &str = "GLIBC_TUNABLES";
    // glibc hides the tunables from a binary that has capabilities, which would restart for ever.
    const RESTARTED: &str = "PATHSTEP_RESTARTED";

    if env::var_os(TUNABLES).is_none()
        && env::var_os(RESTARTED).is_none()
        && let Ok(program) = env::current_exe()
    {
        // This returns only if it fails, and the server then runs as it is.
        let _ = std::process::Command::new(program)
            .args(env::args_os().skip(1))
            .env(TUNABLES, "glibc.malloc.tcache_count=0:glibc.malloc.mxfast=0")
            .env(RESTARTED, "1")
            .exec();
    }
}
