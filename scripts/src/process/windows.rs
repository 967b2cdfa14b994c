//! Runs each program in a Job Object, which counts its processes' time and lets none outlive it.
use super::program::{Fault, Limits, Program, Stop, Usage};
use super::watch::{self, Look};
use crate::system::{self, Job};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{self, Child, Command, ExitStatus};
use std::{env, ffi::OsString, fs::File, sync::OnceLock, thread, time::Duration};

const FLAG_TO_CONFINE: &str = "--confine";

pub struct Running {
    pub child: Child,
    job: Job,
    limits: Limits,
    folder: PathBuf,
    /// The child of a confined run is our launcher, whose memory is not the program's.
    launcher: Option<u32>,
}

pub fn start(program: &Program, input: &Path, limits: Limits) -> io::Result<Running> {
    let mut program = program.clone();
    // As in cmd, a user's command may name a program in the current folder.
    let here = Path::new(".").join(&program.words[0]);
    let is_exe = |path: &Path| {
        path.extension()
            .is_some_and(|it| it.eq_ignore_ascii_case("exe"))
    };
    if is_exe(&here) && here.is_file()
        || here.extension().is_none() && here.with_extension("exe").is_file()
    {
        program.words[0] = here.into();
    }
    if program.is_confined() {
        program
            .words
            .splice(..0, [env::current_exe()?.into(), FLAG_TO_CONFINE.into()]);
    }
    system::forbid_error_dialogs();
    // It starts suspended, or it could start another process before it is in the job.
    let mut command = program.command();
    // Visual Studio's linker otherwise shares one `mspdbsrv` with other builds, and the job ends it.
    let endpoint = format!("coin-judge-{}-{}", process::id(), crate::files::name(input));
    command
        .env("_MSPDBSRV_ENDPOINT_", endpoint)
        .stdin(File::open(input)?)
        .creation_flags(system::CREATE_SUSPENDED);
    let mut child = command.spawn()?;
    let job = Job::around(&child).and_then(|job| system::resume(&child).map(|()| job));
    let job = job.inspect_err(|_| _ = child.kill())?;
    Ok(Running {
        launcher: program.is_confined().then(|| child.id()),
        child,
        job,
        limits,
        folder: program.folder.unwrap_or_default(),
    })
}

impl Running {
    pub fn finish(self) -> io::Result<Usage> {
        let Running {
            mut child,
            job,
            limits,
            folder,
            launcher,
        } = self;
        let memory_kb = |id: u32| system::memory_kb(id).filter(|_| Some(id) != launcher);
        let ending = |patience: Duration| {
            let status = system::has_ended(&child, patience).then(|| child.wait().ok())?;
            status.map(Stop::Exit)
        };
        let mut cpu_before = Duration::ZERO;
        let look = || {
            let cpu = job.cpu();
            let all: Vec<(u64, u64)> = job
                .process_ids()
                .into_iter()
                .filter_map(memory_kb)
                .collect();
            let together_kb: u64 = all.iter().map(|(now, _)| now).sum();
            Look {
                cpu,
                memory_kb: all
                    .iter()
                    .map(|&(_, peak)| peak)
                    .fold(together_kb, u64::max),
                // Windows does not tell a sleeping thread from one that is ready to run.
                wants_a_core: std::mem::replace(&mut cpu_before, cpu) < cpu,
            }
        };
        let seen = watch::watch(limits, &folder, ending, look);
        // While its handle is open, a process that has ended keeps its id and its peak.
        let peak_kb = memory_kb(child.id()).map_or(0, |(_, peak)| peak);
        job.terminate();
        child.wait()?;
        // The others end a moment later, and hold their folder open until then.
        for _ in (0..1000).take_while(|_| !job.process_ids().is_empty()) {
            thread::sleep(Duration::from_millis(1));
        }
        Ok(watch::conclude(seen, job.cpu(), peak_kb, limits))
    }
}

/// Returns the kind and the code of the exception that ended a program, if one did.
pub fn fault(status: ExitStatus) -> Option<(Fault, String)> {
    let code = status.code()? as u32;
    let fault = match code {
        0xC000_0005 => Fault::BadAccess,
        0xC000_0094 => Fault::DivisionByZero,
        0xC000_00FD => Fault::StackOverflow,
        0xC000_0374 => Fault::DamagedHeap,
        // The C runtime's `abort` ends with this one, whatever the reason.
        0xC000_0409 => Fault::Abort,
        0xC000_0000..=0xC000_FFFF => Fault::Other,
        _ => return None,
    };
    Some((fault, format!("{code:#010X}")))
}

/// Lets the stack of a program that we built grow to `kb`, and to at least Linux's usual 8 MB.
///
/// Windows takes the size from the file's header, where each linker would want another flag for it.
pub fn reserve_stack(binary: &Path, kb: u64) -> io::Result<()> {
    // In the PE format, this holds the place of the signature. The 4-byte signature and the 20-byte
    // file header then lead to the optional header, which has `SizeOfStackReserve` 72 bytes in.
    const SIGNATURE_POINTER: u64 = 0x3c;
    const TO_THE_RESERVE: u64 = 4 + 20 + 72;
    let mut file = File::options()
        .read(true)
        .write(true)
        .open(binary.with_extension("exe"))?;
    let mut signature = [0; 4];
    file.seek(SeekFrom::Start(SIGNATURE_POINTER))?;
    file.read_exact(&mut signature)?;
    file.seek(SeekFrom::Start(
        u64::from(u32::from_le_bytes(signature)) + TO_THE_RESERVE,
    ))?;
    // The field has 4 bytes in a 32-bit program, which also has room for little more than 1 GB.
    let bytes = (kb * 1024).clamp(8 << 20, 1 << 30) as u32;
    file.write_all(&bytes.to_le_bytes())
}

/// If this process was started to launch a confined program, this does that and never returns.
///
/// A process may always lower its own token, and what it then starts inherits that one.
pub fn serve_if_helper(words: &[OsString]) {
    let [flag, program, arguments @ ..] = words else {
        return;
    };
    if flag == FLAG_TO_CONFINE {
        let lowered = env::current_dir().and_then(|it| system::integrity::lower_integrity(&it));
        let status = lowered.and_then(|()| Command::new(program).args(arguments).status());
        process::exit(status.ok().and_then(|it| it.code()).unwrap_or(1));
    }
}

pub fn pin_to_one_core() -> bool {
    false
}

/// Returns the CPU time of this process and its children, since the first call.
pub fn cpu_clock() -> Duration {
    static ALL: OnceLock<Option<Job>> = OnceLock::new();
    let all = ALL.get_or_init(|| Job::around_this_process().ok());
    all.as_ref().map_or(Duration::ZERO, Job::cpu)
}
