//! The calls of Linux and macOS. The constants are the same on both.
use std::ffi::{c_int, c_long};
use std::os::{fd::AsRawFd, unix::process::CommandExt};
use std::{fs::File, io, path::Path, process::Command, time::Duration};

const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
const SIGKILL: c_int = 9;
const SIGTERM: c_int = 15;
const SIG_IGN: usize = 1;
const WNOHANG: c_int = 1;
const ANY_CHILD: c_int = -1;
const RUSAGE_CHILDREN: c_int = -1;
pub const RLIMIT_FSIZE: c_int = 1;
pub const RLIMIT_DATA: c_int = 2;
const RLIMIT_STACK: c_int = 3;
const LOCK_EX: c_int = 2;
const LOCK_NB: c_int = 4;
const POLLOUT: i16 = 0x4;
const POLLERR: i16 = 0x8;
const POLLHUP: i16 = 0x10;

#[repr(C)]
#[derive(Default)]
struct Timeval {
    tv_sec: c_long,
    #[cfg(not(target_os = "macos"))]
    tv_usec: c_long,
    #[cfg(target_os = "macos")]
    tv_usec: i32,
}

#[repr(C)]
#[derive(Default)]
struct Rusage {
    ru_utime: Timeval,
    ru_stime: Timeval,
    /// This is in kilobytes, but in bytes on macOS.
    ru_maxrss: c_long,
    /// These are the fields from `ru_ixrss` to `ru_nivcsw`.
    counters: [c_long; 13],
}

/// `rlim_t` is as wide as a pointer, except on 32-bit musl and BSD, which are not supported.
#[repr(C)]
#[derive(Default)]
struct Rlimit {
    rlim_cur: usize,
    rlim_max: usize,
}

#[repr(C)]
struct PollFd {
    fd: c_int,
    events: i16,
    revents: i16,
}

#[cfg(target_os = "macos")]
type PollCount = u32;
#[cfg(not(target_os = "macos"))]
type PollCount = std::ffi::c_ulong;

// SAFETY: the signatures are those of the manual pages, and each pointer is a live reference.
unsafe extern "C" {
    safe fn flock(fd: c_int, operation: c_int) -> c_int;
    #[cfg(not(target_os = "macos"))]
    safe fn getpagesize() -> c_int;
    safe fn getrlimit(resource: c_int, limit: &mut Rlimit) -> c_int;
    safe fn getrusage(who: c_int, usage: &mut Rusage) -> c_int;
    safe fn kill(pid: c_int, signal: c_int) -> c_int;
    safe fn setrlimit(resource: c_int, limit: &Rlimit) -> c_int;
    safe fn waitpid(pid: c_int, status: &mut c_int, options: c_int) -> c_int;
    fn poll(fds: &mut PollFd, count: PollCount, timeout: c_int) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
}

/// Takes a lock that ends with this process, however it ends. `None` if another holds it.
pub fn try_lock(path: &Path) -> io::Result<Option<File>> {
    let file = File::create(path)?;
    // A file system without locks must not look busy for ever.
    let is_free = flock(file.as_raw_fd(), LOCK_EX | LOCK_NB) == 0
        || io::Error::last_os_error().kind() != io::ErrorKind::WouldBlock;
    Ok(is_free.then_some(file))
}

/// Returns whether standard output is a pipe whose reader has left.
pub fn has_lost_its_reader() -> bool {
    let mut output = PollFd {
        fd: io::stdout().as_raw_fd(),
        events: POLLOUT,
        revents: 0,
    };
    // SAFETY: the count is that of the one structure.
    unsafe { poll(&mut output, 1, 0) > 0 && output.revents & (POLLERR | POLLHUP) != 0 }
}

/// Here the environment's variables are all that says which language the user reads.
pub fn display_language_is_korean() -> bool {
    false
}

#[cfg(not(target_os = "macos"))]
pub fn page_kb() -> u64 {
    getpagesize() as u64 / 1024
}

pub fn kill_process(pid: u32) {
    kill(pid as c_int, SIGKILL);
}

/// The signal 0 is only checked, and never sent.
pub fn may_signal_its_parent() -> bool {
    kill(std::os::unix::process::parent_id() as c_int, 0) == 0
}

pub fn kill_group(leader: u32) {
    kill(-(leader as c_int), SIGKILL);
}

/// Collects every child that has ended, and says whether any is left.
pub fn reap() -> bool {
    loop {
        match waitpid(ANY_CHILD, &mut 0, WNOHANG) {
            0 => return true,
            ..0 => return false,
            _ => {}
        }
    }
}

/// Returns the CPU time of all children that have been collected, and the peak kilobytes of the
/// largest.
pub fn children_usage() -> (Duration, u64) {
    let mut usage = Rusage::default();
    getrusage(RUSAGE_CHILDREN, &mut usage);
    let time = |time: &Timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let per_kb = if cfg!(target_os = "macos") { 1024 } else { 1 };
    let cpu = time(&usage.ru_utime) + time(&usage.ru_stime);
    (cpu, usage.ru_maxrss as u64 / per_kb)
}

/// Lets the command's stack grow to `kb`, or as far as the system allows.
///
/// A hook also makes `spawn` use a true fork. A program spawned from shared memory would start
/// with its parent's peak memory on its account.
pub fn widen_stack(command: &mut Command, kb: u64) {
    let mut limit = Rlimit::default();
    getrlimit(RLIMIT_STACK, &mut limit);
    let wanted = usize::try_from(kb * 1024).unwrap_or(usize::MAX);
    limit.rlim_cur = limit.rlim_cur.max(wanted).min(limit.rlim_max);
    set_limit(command, RLIMIT_STACK, limit);
}

/// Holds the command to at most `bytes` of a resource.
pub fn lower_limit(command: &mut Command, resource: c_int, bytes: u64) {
    let mut limit = Rlimit::default();
    getrlimit(resource, &mut limit);
    limit.rlim_cur = limit.rlim_cur.min(bytes.try_into().unwrap_or(usize::MAX));
    set_limit(command, resource, limit);
}

fn set_limit(command: &mut Command, resource: c_int, limit: Rlimit) {
    let hook = move || {
        setrlimit(resource, &limit);
        Ok(())
    };
    // SAFETY: the hook makes one system call, and neither allocates nor locks.
    unsafe { command.pre_exec(hook) };
}

pub fn ignore_requests_to_stop() {
    for request in [SIGHUP, SIGINT, SIGTERM] {
        // SAFETY: ignoring a signal installs no handler.
        unsafe { signal(request, SIG_IGN) };
    }
}

/// Makes orphaned descendants our children, so that none escapes. Only Linux can.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    {
        const PR_SET_CHILD_SUBREAPER: c_int = 36;
        // SAFETY: this option takes one integer.
        unsafe { super::linux::prctl(PR_SET_CHILD_SUBREAPER, 1 as c_long) };
    }
}

/// Keeps this thread, and all that it starts, on the core where it is. Only Linux can.
pub fn pin_to_one_core() -> bool {
    #[cfg(target_os = "linux")]
    {
        const THIS_THREAD: c_int = 0;
        const BITS: usize = usize::BITS as usize;
        type CpuSet = [usize; 1024 / BITS];
        unsafe extern "C" {
            safe fn sched_getcpu() -> c_int;
            fn sched_setaffinity(pid: c_int, bytes: usize, set: &CpuSet) -> c_int;
        }
        let (mut set, core): (CpuSet, _) = ([0; 1024 / BITS], sched_getcpu() as usize);
        if let Some(word) = set.get_mut(core / BITS) {
            *word = 1 << (core % BITS);
            // SAFETY: the size is that of the set.
            return unsafe { sched_setaffinity(THIS_THREAD, size_of::<CpuSet>(), &set) } == 0;
        }
    }
    false
}
