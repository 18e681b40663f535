//! Replays on disk: one file, and a player's folder of them.

use std::{
    cmp::Reverse,
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::Context;
use rayon::prelude::*;
use redline_shared::replay::{Header, MAX_REPLAY_BYTES, Replay};

use crate::storage::write_private;

/// Far more than any header.
const HEADER_BYTES: usize = 4096;

pub struct Shelved {
    pub path: PathBuf,
    pub header: anyhow::Result<Header>,
}

pub fn folder_in(data: &Path) -> PathBuf {
    data.join("replays")
}

pub fn read(path: &Path) -> anyhow::Result<Replay> {
    let read = || anyhow::Ok(Replay::from_lines(&start_of(path, MAX_REPLAY_BYTES + 1)?)?);
    read().with_context(|| format!("can't read {}", path.display()))
}

/// Leaves alone any file that already has its name.
pub fn save(folder: &Path, replay: &Replay) -> anyhow::Result<PathBuf> {
    let path = folder.join(replay.header.file_name());
    if !path.exists() {
        write_private(&path, &replay.to_lines()).with_context(|| format!("can't save {}", path.display()))?;
    }
    Ok(path)
}

/// The latest first, and then any that can't be read.
pub fn list(folder: &Path) -> Vec<Shelved> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_replay = |path: &PathBuf| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("jsonl"));
    let header = |path: &Path| Ok(Header::from_lines(&start_of(path, HEADER_BYTES)?)?);
    let mut shelf: Vec<Shelved> =
        paths.filter(is_replay).par_bridge().map(|path| Shelved { header: header(&path), path }).collect();
    shelf.sort_by_cached_key(|each| {
        (Reverse(each.header.as_ref().ok().map(|header| header.ended)), each.path.clone())
    });
    shelf
}

fn start_of(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
