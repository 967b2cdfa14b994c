//! The calls into Windows. The names, layouts and constants are those of Microsoft's headers.
use std::ffi::c_void;
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle, RawHandle};
use std::{fs::File, io, path::Path, process::Child, ptr, time::Duration};

pub const CREATE_SUSPENDED: u32 = 0x4;
const JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION: u32 = 0x400;
const JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE: u32 = 0x2000;
const JOB_OBJECT_BASIC_ACCOUNTING_INFORMATION: i32 = 1;
const JOB_OBJECT_BASIC_PROCESS_ID_LIST: i32 = 3;
const JOB_OBJECT_EXTENDED_LIMIT_INFORMATION: i32 = 9;
const PROCESS_VM_READ: u32 = 0x10;
const PROCESS_QUERY_LIMITED_INFORMATION: u32 = 0x1000;
const SEM_FAILCRITICALERRORS: u32 = 0x1;
const SEM_NOGPFAULTERRORBOX: u32 = 0x2;
const WAIT_OBJECT_0: u32 = 0;
const ERROR_SHARING_VIOLATION: i32 = 32;
const LANG_KOREAN: u16 = 0x12;
/// A solution with more processes than this is still stopped, but their memory is not counted.
const MOST_PROCESSES: usize = 256;

#[repr(C)]
#[derive(Default)]
struct BasicLimits {
    user_time_limits: [i64; 2],
    limit_flags: u32,
    working_set_sizes: [usize; 2],
    active_process_limit: u32,
    affinity: usize,
    priority_and_scheduling_class: [u32; 2],
}

#[repr(C)]
#[derive(Default)]
struct ExtendedLimits {
    basic: BasicLimits,
    io_counters: [u64; 6],
    memory_limits_and_peaks: [usize; 4],
}

/// The times are in units of 100 nanoseconds, and include the processes that have ended.
#[repr(C)]
#[derive(Default)]
struct Accounting {
    total_user_time: i64,
    total_kernel_time: i64,
    this_period_times: [i64; 2],
    page_faults_and_total_processes: [u32; 2],
    active_processes: u32,
    total_terminated_processes: u32,
}

#[repr(C)]
struct ProcessIdList {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_PROCESSES],
}

#[repr(C)]
#[derive(Default)]
struct MemoryCounters {
    size: u32,
    page_fault_count: u32,
    peak_working_set_size: usize,
    working_set_size: usize,
    pool_quotas: [usize; 4],
    /// Despite their names, these two are the memory that the process has committed for itself.
    pagefile_usage: usize,
    peak_pagefile_usage: usize,
}

// SAFETY: a call that is marked safe takes no pointer, and only fails if a handle is bad.
#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> i32;
    pub(super) safe fn GetCurrentProcess() -> RawHandle;
    safe fn GetUserDefaultUILanguage() -> u16;
    safe fn OpenProcess(access: u32, inherit: i32, process_id: u32) -> RawHandle;
    safe fn SetErrorMode(mode: u32) -> u32;
    safe fn TerminateJobObject(job: RawHandle, exit_code: u32) -> i32;
    safe fn WaitForSingleObject(object: RawHandle, milliseconds: u32) -> u32;
    fn CreateJobObjectW(attributes: *const c_void, name: *const u16) -> RawHandle;
    fn K32GetProcessMemoryInfo(process: RawHandle, counters: &mut MemoryCounters, size: u32)
        -> i32;
    fn QueryInformationJobObject(
        job: RawHandle,
        class: i32,
        info: *mut c_void,
        size: u32,
        written: *mut u32,
    ) -> i32;
    fn SetInformationJobObject(job: RawHandle, class: i32, info: &ExtendedLimits, size: u32)
        -> i32;
}

// SAFETY: it takes no pointer, and only fails if the handle is bad.
#[link(name = "ntdll")]
unsafe extern "system" {
    /// Microsoft does not document this call, but psutil resumes a process with it too. The
    /// signature is that of the `ntapi` crate, and a negative status is a failure.
    safe fn NtResumeProcess(process: RawHandle) -> i32;
}

/// Takes a handle that a call has just made. A failed call gives 0.
pub(super) fn owned(handle: RawHandle) -> io::Result<OwnedHandle> {
    if handle.is_null() {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the handle is open, and nothing else closes it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

pub(super) fn checked(succeeded: bool) -> io::Result<()> {
    succeeded.then_some(()).ok_or_else(io::Error::last_os_error)
}

/// A job holds some processes, and all that they start.
pub struct Job(OwnedHandle);

impl Job {
    /// Its processes end when its handle closes, which the system sees to however this process
    /// ends. One that crashes ends at once, with no dialog.
    pub fn around(child: &Child) -> io::Result<Job> {
        let (job, mut limits) = (Job::new()?, ExtendedLimits::default());
        limits.basic.limit_flags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (class, size) = (
            JOB_OBJECT_EXTENDED_LIMIT_INFORMATION,
            size_of_val(&limits) as u32,
        );
        // SAFETY: the structure is that of the class, and the size is its own.
        checked(
            unsafe { SetInformationJobObject(job.0.as_raw_handle(), class, &limits, size) } != 0,
        )?;
        job.with(child.as_raw_handle())
    }

    /// This job sets no limit, and only counts time.
    pub fn around_this_process() -> io::Result<Job> {
        Job::new()?.with(GetCurrentProcess())
    }

    fn new() -> io::Result<Job> {
        // SAFETY: both may be null. The handle is then not inherited, so no child keeps it open.
        owned(unsafe { CreateJobObjectW(ptr::null(), ptr::null()) }).map(Job)
    }

    fn with(self, process: RawHandle) -> io::Result<Job> {
        checked(AssignProcessToJobObject(self.0.as_raw_handle(), process) != 0)?;
        Ok(self)
    }

    pub fn terminate(&self) {
        TerminateJobObject(self.0.as_raw_handle(), 1);
    }

    pub fn cpu(&self) -> Duration {
        let totals = self.query(
            JOB_OBJECT_BASIC_ACCOUNTING_INFORMATION,
            Accounting::default(),
        );
        Duration::from_nanos(100 * (totals.total_user_time + totals.total_kernel_time) as u64)
    }

    /// Returns the processes that have not ended.
    pub fn process_ids(&self) -> Vec<u32> {
        let empty = ProcessIdList {
            assigned: 0,
            listed: 0,
            ids: [0; MOST_PROCESSES],
        };
        let list = self.query(JOB_OBJECT_BASIC_PROCESS_ID_LIST, empty);
        let ids = list.ids.iter().take(list.listed as usize);
        ids.map(|&id| id as u32).collect()
    }

    /// If the call fails, `info` comes back as it was.
    fn query<Info>(&self, class: i32, mut info: Info) -> Info {
        let (place, size) = (ptr::from_mut(&mut info).cast(), size_of::<Info>() as u32);
        // SAFETY: it writes at most `size` bytes, and each caller's structure is all integers.
        unsafe {
            QueryInformationJobObject(self.0.as_raw_handle(), class, place, size, ptr::null_mut())
        };
        info
    }
}

/// Every child inherits this, and so reports a crash or a missing library by its exit status, where
/// it would otherwise wait behind a dialog.
pub fn forbid_error_dialogs() {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
}

/// Starts a child that was created suspended.
///
/// The standard library does not give out the child's thread, and the documented way to find it
/// lists every thread on the system, which can take a quarter of a second.
pub fn resume(child: &Child) -> io::Result<()> {
    match NtResumeProcess(child.as_raw_handle()) {
        0.. => Ok(()),
        status => Err(io::Error::other(format!("{status:#010X}"))),
    }
}

/// Waits at most `patience` for the child to end.
pub fn has_ended(child: &Child, patience: Duration) -> bool {
    WaitForSingleObject(child.as_raw_handle(), patience.as_millis() as u32) == WAIT_OBJECT_0
}

/// Returns the kilobytes that a process holds for itself, now and at their peak.
///
/// Its working set includes the system's shared libraries, and its commit includes arrays that it
/// never touched. What it really uses is within both.
pub fn memory_kb(process_id: u32) -> Option<(u64, u64)> {
    let access = PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ;
    let process = owned(OpenProcess(access, 0, process_id)).ok()?;
    let (mut counters, size) = (
        MemoryCounters::default(),
        size_of::<MemoryCounters>() as u32,
    );
    // SAFETY: the size is that of the structure.
    checked(unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) } != 0)
        .ok()?;
    let now = counters.working_set_size.min(counters.pagefile_usage);
    let peak = counters
        .peak_working_set_size
        .min(counters.peak_pagefile_usage);
    Some((now as u64 / 1024, peak as u64 / 1024))
}

/// Opens a file that no one else can while it stays open. `None` if another holds it.
pub fn try_lock(path: &Path) -> io::Result<Option<File>> {
    const SHARE_WITH_NO_ONE: u32 = 0;
    let mut options = File::options();
    match options
        .append(true)
        .create(true)
        .share_mode(SHARE_WITH_NO_ONE)
        .open(path)
    {
        Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => Ok(None),
        opened => opened.map(Some),
    }
}

/// Windows tells that a pipe's reader has left only when something is written to it.
pub fn has_lost_its_reader() -> bool {
    false
}

pub fn display_language_is_korean() -> bool {
    // The low ten bits are the language, and the others its region.
    GetUserDefaultUILanguage() & 0x3ff == LANG_KOREAN
}
