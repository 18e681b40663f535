//! Career files, for moving one between hosts.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::Context;
use redline_shared::career::{Career, MAX_CAREER_BYTES};

use crate::{library::unused, storage::write_private};

pub const EXTENSION: &str = "career";

pub fn folder_in(data: &Path) -> PathBuf {
    data.join("careers")
}

pub fn read(path: &Path) -> anyhow::Result<Career> {
    let read = || {
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_CAREER_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        anyhow::Ok(Career::from_file(&bytes)?)
    };
    read().with_context(|| format!("Can't open {}", path.display()))
}

/// Saves the file that a server sent, beside any others, and returns where.
pub fn keep(folder: &Path, text: &str) -> anyhow::Result<PathBuf> {
    let career = Career::from_file(text.as_bytes()).context("Can't keep the server's career")?;
    let path = unused(&folder.join(format!("week-{}", career.books().week)), EXTENSION);
    write_private(&path, text).with_context(|| format!("Can't save in {}", folder.display()))?;
    Ok(path)
}
