//! The `coin-judge` command, which `cargo xtask` runs too.
#![forbid(unsafe_code)]

fn main() -> std::process::ExitCode {
    coin_judge::main()
}
