//! `data`: writes the generated cases, or checks every case.
use super::args::{Args, Command, Status};
use super::{layout, terminal};
use crate::{data, error::Result, workspace::Workspace};

pub const COMMAND: Command = Command {
    name: "data",
    summary: message!("help-data"),
    needs_a_checkout: true,
    forms: &["[PROBLEM...]"],
    options: &[("--check", message!("help-check"))],
    run,
};

fn run(args: &Args) -> Result<Status> {
    let workspace = &Workspace::discover()?;
    let mut passed = true;
    for problem in args.problems(workspace)? {
        let report =
            |line: &str| terminal::print(&layout::escape(&format!("{}: {line}", problem.name)));
        if !args.has("--check") {
            report(&format!("wrote {} cases", data::write(&problem)?));
            continue;
        }
        let data::Check {
            cases,
            bounds,
            faults,
        } = data::check(workspace, &problem)?;
        faults.iter().for_each(|fault| report(fault));
        if faults.is_empty() {
            report(&format!("{cases} legal cases reach both ends of {bounds}"));
        }
        passed &= faults.is_empty();
    }
    Ok(Status::of(passed))
}
