//! Reads from a program's header how much writable data it declares.
//!
//! The layouts are those of elf(5), of Microsoft's "PE Format", and of Apple's `mach-o/loader.h`.
use std::{env, fs::File, io::Read, path::Path};

/// Every table that is read here lies within this many bytes of the start.
const HEADER_BYTES: u64 = 32 << 10;

/// Returns 0 for a file in no known format, such as a 32-bit ELF.
pub fn kilobytes(binary: &Path) -> u64 {
    let mut header = Vec::new();
    let file = File::open(binary.with_extension(env::consts::EXE_EXTENSION));
    let _ = file.and_then(|it| it.take(HEADER_BYTES).read_to_end(&mut header));
    Header(&header).writable_bytes().unwrap_or(0) / 1024
}

struct Header<'a>(&'a [u8]);

impl Header<'_> {
    fn writable_bytes(&self) -> Option<u64> {
        match self.0 {
            [0x7f, b'E', b'L', b'F', 2, 1, ..] => self.in_elf(),
            [b'M', b'Z', ..] => self.in_pe(),
            [0xcf, 0xfa, 0xed, 0xfe, ..] => self.in_mach_o(),
            _ => None,
        }
    }

    fn in_elf(&self) -> Option<u64> {
        const PT_LOAD: u64 = 1;
        const PT_TLS: u64 = 7;
        const PF_W: u64 = 2;
        let (table, entry_bytes, count) = (self.at(32, 8)?, self.at(54, 2)?, self.at(56, 2)?);
        let size = |entry: u64| {
            let (kind, flags) = (self.at(entry, 4)?, self.at(entry + 4, 4)?);
            let counts = kind == PT_TLS || (kind == PT_LOAD && flags & PF_W != 0);
            Some(u64::from(counts) * self.at(entry + 40, 8)?)
        };
        (0..count).map(|it| size(table + it * entry_bytes)).sum()
    }

    fn in_pe(&self) -> Option<u64> {
        const IMAGE_SCN_MEM_WRITE: u64 = 1 << 31;
        let signature = self.at(0x3c, 4)?;
        let count = self.at(signature + 6, 2)?;
        let table = signature + 24 + self.at(signature + 20, 2)?;
        let size = |section: u64| {
            let is_writable = self.at(section + 36, 4)? & IMAGE_SCN_MEM_WRITE != 0;
            Some(u64::from(is_writable) * self.at(section + 8, 4)?)
        };
        (0..count).map(|it| size(table + 40 * it)).sum()
    }

    fn in_mach_o(&self) -> Option<u64> {
        const LC_SEGMENT_64: u64 = 0x19;
        const VM_PROT_WRITE: u64 = 2;
        let (mut command, mut total) = (32, 0);
        for _ in 0..self.at(16, 4)? {
            if self.at(command, 4)? == LC_SEGMENT_64
                && self.at(command + 60, 4)? & VM_PROT_WRITE != 0
            {
                total += self.at(command + 32, 8)?;
            }
            command += self.at(command + 4, 4)?;
        }
        Some(total)
    }

    /// Returns the little-endian number of `width` bytes at `offset`.
    fn at(&self, offset: u64, width: usize) -> Option<u64> {
        let bytes = self.0.get(offset as usize..)?.get(..width)?.iter();
        Some(bytes.rfold(0, |number, &byte| number << 8 | u64::from(byte)))
    }
}
