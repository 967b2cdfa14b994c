//! What macOS tells of a running process, through `libproc.h`.
use std::ffi::c_int;
use std::time::Duration;

const PROC_PIDTASKINFO: c_int = 4;
/// A solution with more processes than this is still stopped, but not all of them are counted.
const MOST_PROCESSES: usize = 256;
/// `proc_name` refuses a buffer that is shorter than the longest name, which has 32 bytes.
const NAME_BYTES: usize = 64;

/// This is `struct proc_taskinfo`.
#[repr(C)]
#[derive(Default)]
struct TaskInfo {
    virtual_size: u64,
    resident_size: u64,
    /// These two are in Mach's ticks, which are nanoseconds only on Intel's processors.
    total_user: u64,
    total_system: u64,
    threads_user_and_system: [u64; 2],
    /// These are the fields from `pti_policy` to `pti_threadnum`.
    counters: [i32; 10],
    running_threads: i32,
    priority: i32,
}

#[repr(C)]
#[derive(Default)]
struct Timebase {
    numer: u32,
    denom: u32,
}

// SAFETY: the signatures are those of the headers, and each pointer is a live reference.
unsafe extern "C" {
    safe fn mach_timebase_info(info: &mut Timebase) -> c_int;
    fn proc_listpgrppids(group: c_int, pids: &mut [c_int; MOST_PROCESSES], bytes: c_int) -> c_int;
    fn proc_name(pid: c_int, name: &mut [u8; NAME_BYTES], bytes: u32) -> c_int;
    fn proc_pidinfo(
        pid: c_int,
        flavor: c_int,
        arg: u64,
        info: &mut TaskInfo,
        bytes: c_int,
    ) -> c_int;
}

pub struct Task {
    pub name: [u8; NAME_BYTES],
    pub cpu: Duration,
    pub resident_kb: u64,
    pub is_running: bool,
}

/// Returns each process of the group that `leader` leads.
pub fn tasks_of_group(leader: u32) -> Vec<Task> {
    let (mut pids, mut timebase) = ([0; MOST_PROCESSES], Timebase::default());
    let bytes = size_of_val(&pids) as c_int;
    // SAFETY: the size is that of the buffer. The places that it does not fill stay 0.
    unsafe { proc_listpgrppids(leader as c_int, &mut pids, bytes) };
    mach_timebase_info(&mut timebase);
    let task = |pid: c_int| {
        let (mut info, bytes) = (TaskInfo::default(), size_of::<TaskInfo>() as c_int);
        // SAFETY: the size is that of the structure. A process that has ended fills none of it.
        let filled = unsafe { proc_pidinfo(pid, PROC_PIDTASKINFO, 0, &mut info, bytes) };
        let mut name = [0; NAME_BYTES];
        // SAFETY: the size is that of the buffer.
        unsafe { proc_name(pid, &mut name, NAME_BYTES as u32) };
        let ticks = info.total_user + info.total_system;
        let nanos = ticks * u64::from(timebase.numer) / u64::from(timebase.denom.max(1));
        (filled == bytes).then_some(Task {
            name,
            cpu: Duration::from_nanos(nanos),
            resident_kb: info.resident_size / 1024,
            is_running: info.running_threads > 0,
        })
    };
    pids.into_iter()
        .filter(|&pid| pid > 0)
        .filter_map(task)
        .collect()
}
