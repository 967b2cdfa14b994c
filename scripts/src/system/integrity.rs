//! Windows' Mandatory Integrity Control: a process of low integrity can change only what is
//! labelled low. The names and constants are those of `winnt.h` and `sddl.h`.
use super::windows::{checked, owned, GetCurrentProcess};
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::io::{AsRawHandle, RawHandle};
use std::{ffi::c_void, fs::File, io, path::Path, ptr};

/// A folder can be opened only with this flag.
const FILE_FLAG_BACKUP_SEMANTICS: u32 = 0x200_0000;
/// It takes this right to set a label.
const WRITE_OWNER: u32 = 0x8_0000;
const WRITE_DAC: u32 = 0x4_0000;
const DACL_SECURITY_INFORMATION: u32 = 0x4;
const LABEL_SECURITY_INFORMATION: u32 = 0x10;
const SDDL_REVISION_1: u32 = 1;
const SE_GROUP_INTEGRITY: u32 = 0x20;
const TOKEN_ADJUST_DEFAULT: u32 = 0x80;
const TOKEN_INTEGRITY_LEVEL: i32 = 25;
/// This is the SID S-1-16-4096: its revision and length, its authority, and the low level.
const LOW: [u32; 3] = [0x0101, 0x1000_0000, 0x1000];
/// This labels a folder low, and whatever is made in it later.
const LOW_LABEL: &str = "S:(ML;OICI;NW;;;LW)";
/// This gives every right to whoever owns a folder, whose SID is S-1-3-4, and to no one else.
const ALL_TO_THE_OWNER: &str = "D:(A;OICI;FA;;;S-1-3-4)";

#[repr(C)]
struct MandatoryLabel {
    sid: *const [u32; 3],
    attributes: u32,
}

#[link(name = "advapi32")]
unsafe extern "system" {
    fn ConvertStringSecurityDescriptorToSecurityDescriptorW(
        text: *const u16,
        revision: u32,
        descriptor: &mut *mut c_void,
        size: *mut u32,
    ) -> i32;
    fn OpenProcessToken(process: RawHandle, access: u32, token: &mut RawHandle) -> i32;
    fn SetKernelObjectSecurity(object: RawHandle, parts: u32, descriptor: *mut c_void) -> i32;
    fn SetTokenInformation(token: RawHandle, class: i32, label: &MandatoryLabel, size: u32) -> i32;
}

/// Lowers this process for good, and so all that it starts. They can still write in `folder`.
pub fn lower_integrity(folder: &Path) -> io::Result<()> {
    label_low(folder)?;
    let label = MandatoryLabel {
        sid: &LOW,
        attributes: SE_GROUP_INTEGRITY,
    };
    let (mut token, size) = (
        ptr::null_mut(),
        (size_of_val(&label) + size_of_val(&LOW)) as u32,
    );
    // SAFETY: the token is open, and the size is that of the label with its SID.
    unsafe {
        checked(OpenProcessToken(GetCurrentProcess(), TOKEN_ADJUST_DEFAULT, &mut token) != 0)?;
        let token = owned(token)?;
        checked(
            SetTokenInformation(token.as_raw_handle(), TOKEN_INTEGRITY_LEVEL, &label, size) != 0,
        )
    }
}

/// A label reaches only what is made later, so each folder that is already below this one gets its
/// own. A link or a junction may lead outside, and is not followed.
fn label_low(folder: &Path) -> io::Result<()> {
    let label = || secure(folder, WRITE_OWNER, LABEL_SECURITY_INFORMATION, LOW_LABEL);
    // A folder below `C:\` lacks the right to label it, but its owner may always grant that.
    label().or_else(|_| {
        secure(
            folder,
            WRITE_DAC,
            DACL_SECURITY_INFORMATION,
            ALL_TO_THE_OWNER,
        )?;
        label()
    })?;
    for entry in folder.read_dir()? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            label_low(&entry.path())?;
        }
    }
    Ok(())
}

/// Sets one `part` of the folder's security from its `text`, which takes the given `right`.
fn secure(folder: &Path, right: u32, part: u32, text: &str) -> io::Result<()> {
    let mut options = File::options();
    options
        .access_mode(right)
        .custom_flags(FILE_FLAG_BACKUP_SEMANTICS);
    let (folder, mut descriptor) = (options.open(folder)?, ptr::null_mut());
    let text: Vec<u16> = text.encode_utf16().chain([0]).collect();
    let convert = ConvertStringSecurityDescriptorToSecurityDescriptorW;
    // SAFETY: the string ends with a 0. The descriptor is freed when this short process ends.
    unsafe {
        checked(
            convert(
                text.as_ptr(),
                SDDL_REVISION_1,
                &mut descriptor,
                ptr::null_mut(),
            ) != 0,
        )?;
        checked(SetKernelObjectSecurity(folder.as_raw_handle(), part, descriptor) != 0)
    }
}
