//! Holds a process to one folder, as landlock(7) and seccomp(2) describe.
use std::ffi::{c_int, c_long, c_ulong};
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::{env, fs::File, io, path::Path, process::Command};

// These three calls have the same numbers on every processor.
const LANDLOCK_CREATE_RULESET: c_long = 444;
const LANDLOCK_ADD_RULE: c_long = 445;
const LANDLOCK_RESTRICT_SELF: c_long = 446;
const LANDLOCK_RULE_PATH_BENEATH: c_long = 1;

const WRITE_FILE: u64 = 1 << 1;
const MAKE_CHAR: u64 = 1 << 6;
const MAKE_BLOCK: u64 = 1 << 11;
/// Linux before 6.2 does not know this right, and so refuses the whole ruleset.
const TRUNCATE: u64 = 1 << 14;
/// The bits from 4 to 13 are the rights to remove, make, link and rename.
const EVERY_CHANGE: u64 = WRITE_FILE | ((1 << 14) - (1 << 4)) | TRUNCATE;

const PR_SET_SECCOMP: c_int = 22;
const PR_SET_NO_NEW_PRIVS: c_int = 38;
const SECCOMP_MODE_FILTER: c_ulong = 2;

#[repr(C, packed)]
struct PathBeneath {
    allowed_access: u64,
    parent_fd: i32,
}

/// This is `struct sock_filter`: a code, the steps to skip if true and if false, and a number.
#[repr(C)]
struct Instruction(u16, u8, u8, u32);

#[repr(C)]
struct Filter {
    len: u16,
    instructions: *const Instruction,
}

unsafe extern "C" {
    pub(super) fn prctl(option: c_int, ...) -> c_int;
    fn syscall(number: c_long, ...) -> c_long;
}

/// Lets `command`, and all that it starts, change no file outside `folder`, open no socket and send
/// no signal.
pub fn confine(command: &mut Command, folder: &Path) -> io::Result<()> {
    let (ruleset, instructions) = (ruleset(folder)?, filter()?);
    let hook = move || {
        let filter = Filter {
            len: instructions.len() as u16,
            instructions: instructions.as_ptr(),
        };
        let (none, ruleset): (c_long, c_long) = (0, ruleset.as_raw_fd().into());
        // SAFETY: each call has the arguments of its manual page, and the filter outlives its call.
        unsafe {
            checked(prctl(PR_SET_NO_NEW_PRIVS, none + 1, none, none, none).into())?;
            checked(syscall(LANDLOCK_RESTRICT_SELF, ruleset, none))?;
            checked(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter).into())?;
        }
        Ok(())
    };
    // SAFETY: the hook makes three system calls, and neither allocates nor locks.
    unsafe { command.pre_exec(hook) };
    Ok(())
}

fn ruleset(folder: &Path) -> io::Result<OwnedFd> {
    let no_flags: c_long = 0;
    // SAFETY: the first version of `landlock_ruleset_attr` is this one number. The descriptor that
    // comes back is new, so nothing else closes it.
    let ruleset = unsafe {
        let created = syscall(
            LANDLOCK_CREATE_RULESET,
            &EVERY_CHANGE,
            size_of::<u64>(),
            no_flags,
        );
        OwnedFd::from_raw_fd(checked(created)? as c_int)
    };
    // A device that root made in the folder would lead to the whole disk.
    let within = EVERY_CHANGE & !(MAKE_CHAR | MAKE_BLOCK);
    for (path, allowed_access) in [
        (folder, within),
        ("/dev/null".as_ref(), WRITE_FILE | TRUNCATE),
    ] {
        let (file, ruleset) = (File::open(path)?, c_long::from(ruleset.as_raw_fd()));
        let rule = PathBeneath {
            allowed_access,
            parent_fd: file.as_raw_fd(),
        };
        // SAFETY: the structure is that of the rule's type, and both descriptors are open.
        checked(unsafe {
            syscall(
                LANDLOCK_ADD_RULE,
                ruleset,
                LANDLOCK_RULE_PATH_BENEATH,
                &rule,
                no_flags,
            )
        })?;
    }
    Ok(ruleset)
}

/// Landlock does not guard a file's mode, owner, times or attributes, nor every socket, nor before
/// Linux 6.12 a signal. So this filter refuses those calls everywhere. `abort` then ends by a
/// fault.
fn filter() -> io::Result<Vec<Instruction>> {
    const LOAD: u16 = 0x20;
    const IF_EQUAL: u16 = 0x15;
    const IF_AT_LEAST: u16 = 0x35;
    const RETURN: u16 = 0x06;
    const ALLOW: Instruction = Instruction(RETURN, 0, 0, 0x7fff_0000);
    const REFUSE_WITH_EPERM: Instruction = Instruction(RETURN, 0, 0, 0x5_0001);
    /// The x32 calls are those of x86-64 with this bit set.
    const X32: u32 = 1 << 30;
    /// These are `pidfd_send_signal`, `io_uring_setup`, `fchmodat2`, `setxattrat`, `removexattrat`
    /// and `file_setattr`.
    const NEWER_CALLS: [u32; 6] = [424, 425, 452, 463, 466, 469];

    // Each list is `socket`, and then the families of `chmod`, `chown`, `utime`, `setxattr` and
    // `kill`.
    let (architecture, calls): (u32, &[u32]) = match env::consts::ARCH {
        "x86_64" => (
            0xc000_003e,
            &[
                41, 90, 91, 268, 92, 93, 94, 260, 132, 235, 261, 280, 188, 189, 190, 197, 198, 199,
                62, 200, 234, 129, 297,
            ],
        ),
        "aarch64" => (
            0xc000_00b7,
            &[
                198, 52, 53, 54, 55, 88, 5, 6, 7, 14, 15, 16, 129, 130, 131, 138, 240,
            ],
        ),
        _ => return Err(io::ErrorKind::Unsupported.into()),
    };
    // In `struct seccomp_data`, the call's number is at byte 0 and its architecture at byte 4.
    let mut filter = vec![
        Instruction(LOAD, 0, 0, 4),
        Instruction(IF_EQUAL, 1, 0, architecture),
        REFUSE_WITH_EPERM,
        Instruction(LOAD, 0, 0, 0),
        Instruction(IF_AT_LEAST, 0, 1, X32),
        REFUSE_WITH_EPERM,
    ];
    for &call in calls.iter().chain(&NEWER_CALLS) {
        filter.extend([Instruction(IF_EQUAL, 0, 1, call), REFUSE_WITH_EPERM]);
    }
    filter.push(ALLOW);
    Ok(filter)
}

fn checked(result: c_long) -> io::Result<c_long> {
    (result >= 0)
        .then_some(result)
        .ok_or_else(io::Error::last_os_error)
}
