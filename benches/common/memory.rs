//! A process's memory, from Linux's `/proc`.

/// The most memory that a running process has held, in MiB.
pub fn peak_memory(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    Some(status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}
