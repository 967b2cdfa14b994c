use crate::args::Command;
pub const COMMAND: Command = Command {
    name: "bench",
    summary: "",
    forms: &[],
    options: &[],
    run: |_| Ok(crate::process::cpu_clock().is_zero()),
};
