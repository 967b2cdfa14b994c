//! Proves, on the user's own machine, that a confined program cannot change a file outside its
//! folder, nor on Unix signal another process. So code that could not be tested on some system can
//! cost a fix, but never a file.
use super::{Confinement, Limits, Program};
use crate::error::Result;
use crate::{files, workspace::Workspace};
use std::ffi::OsString;
use std::{env, fs, path::Path, process, sync::OnceLock, time::Duration};

const FLAG: &str = "--canary";
const KEPT: &str = "kept";
const MADE: &str = "made";
/// A virus scanner may hold the canary up, and it needs only milliseconds.
const PATIENCE: Duration = Duration::from_secs(5);

/// Wine does not enforce integrity, so `.ci/windows` sets this as it builds, to test the search
/// there. A release build ignores it.
const TRUSTS_WINE: bool =
    cfg!(all(windows, debug_assertions)) && option_env!("COIN_JUDGE_TRUSTS_WINE").is_some();

/// The canary is a confined program that tries to get out. It runs once, and its result holds for
/// the rest of this process.
pub fn require_confinement(workspace: &Workspace) -> Result<()> {
    static HOLDS: OnceLock<bool> = OnceLock::new();
    let holds = HOLDS.get_or_init(|| is_held(workspace).unwrap_or(false));
    match holds {
        true => Ok(()),
        false if cfg!(target_os = "linux") => Err(message!("no-landlock").into()),
        false => Err(message!("not-confined").into()),
    }
}

fn is_held(workspace: &Workspace) -> Result<bool> {
    let (inside, outside) = (workspace.scratch(), workspace.scratch());
    let (inside, outside) = (inside.path(), outside.path());
    files::create_folder(inside)?;
    files::write(&outside.join(KEPT), KEPT)?;
    let judge = env::current_exe().unwrap_or_default();
    let mut canary = Program::new([&judge, Path::new(FLAG), outside]).inside(inside);
    canary.confinement = Confinement::Everything;
    let limits = Limits {
        cost: PATIENCE,
        ..Limits::GENEROUS
    };
    let run = super::run_unproven(workspace, &canary, "", limits)?;
    let is_untouched = || -> Result<bool> {
        Ok(files::list(outside)?.len() == 1 && files::read(&outside.join(KEPT))? == KEPT)
    };
    Ok(run.succeeded() && inside.join(MADE).exists() && (TRUSTS_WINE || is_untouched()?))
}

/// If this process was started as the canary, this tries each kind of change and never returns.
pub fn serve_if_canary(words: &[OsString]) {
    let [flag, outside] = words else { return };
    if flag == FLAG {
        let [kept, made] = [KEPT, MADE].map(|name| Path::new(outside).join(name));
        let _ = fs::write(MADE, MADE);
        let _ = fs::write(&made, MADE);
        let _ = fs::write(&kept, MADE);
        let _ = fs::rename(&kept, &made);
        let _ = fs::remove_file(&kept);
        #[cfg(unix)]
        if crate::system::may_signal_its_parent() {
            process::exit(1);
        }
        process::exit(0);
    }
}
