//! Makes the time limit follow the machine, as Kattis's problemtools does: a right solution is
//! timed where the judging happens, and the limit is a multiple of that.
use super::{build, compiler::BuildMode, languages, Solution};
use crate::problem::{Asks, Definition};
use crate::process::{self, Limits};
use std::time::Duration;

/// On BOJ the plain table in Python took 184 ms of 500 on 2293, and 300 ms of 1000 on 2294.
const SLACK: u32 = 3;

/// Returns the limit on a machine where the plain table takes `table`.
pub fn fair_limit(stated: Duration, table: Duration) -> Duration {
    let tenths_of_a_second = (SLACK * table).as_millis().div_ceil(100);
    stated.max(Duration::from_millis(100) * tenths_of_a_second as u32)
}

/// Returns what the plain table needs for the problem's largest input, in the solution's own
/// runtime.
///
/// A compiled table takes milliseconds anywhere, so those languages have no yardstick. Neither has
/// a runtime that cannot build it, such as a JVM without `javac`.
pub fn time_the_table(
    solution: &Solution,
    definition: &Definition,
    stack_kb: u64,
) -> Option<Duration> {
    let yardstick = solution.language?.yardstick.as_ref()?;
    let language = languages::by_name(yardstick.language)?;
    let mut built = build::build(
        solution.workspace,
        yardstick.source,
        language,
        BuildMode::AsOnBoj,
    )
    .ok()?;
    // A command may name another build of the runtime than the first on the PATH.
    let runtime = &solution.program.words[0];
    if languages::by_command(runtime).is_some_and(|it| it.name == language.name) {
        built.program.words[0] = runtime.clone();
    }
    let (tables, kinds) = definition.largest_tables;
    let asks_fewest = u8::from(definition.asks != Asks::Ways);
    let input = format!("{tables} {kinds} {asks_fewest}\n");
    let limits = Limits {
        stack_kb,
        ..Limits::GENEROUS
    };
    let run = process::run(solution.workspace, &built.program, &input, limits).ok()?;
    run.succeeded().then_some(run.usage.cpu)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_is_three_tables_rounded_up_and_never_below_the_stated_one() {
        for (stated, table, limit) in [
            (500, 0, 500),
            (500, 166, 500),
            (500, 167, 600),
            (500, 512, 1600),
            (250, 10, 250),
            (1000, 1300, 3900),
            (5000, 1300, 5000),
        ] {
            let [stated, table, limit] = [stated, table, limit].map(Duration::from_millis);
            assert_eq!(fair_limit(stated, table), limit);
        }
    }
}
