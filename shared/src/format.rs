//! The versions of stored formats.

/// A stored thing is from a later version. Whoever gets this leaves that thing as it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("it was written by a newer Redline (format {0}); update this one")]
pub struct NewerFormat(pub u32);

/// The version that this build writes of one kind of file. It reads that, and every earlier one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Format(pub u32);

impl Format {
    pub const fn admit(self, found: u32) -> Result<(), NewerFormat> {
        if found <= self.0 { Ok(()) } else { Err(NewerFormat(found)) }
    }
}
