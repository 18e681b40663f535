//! Files: where data is kept, and the identity that a client keeps there.

use std::{
    fs::{self, File, OpenOptions, TryLockError},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::Context;
use redline_shared::protocol::Secret;

pub fn default_data_folder() -> anyhow::Result<PathBuf> {
    let folders =
        directories::ProjectDirs::from("", "", "Redline").context("there is no home folder; pass --data")?;
    Ok(folders.data_dir().to_owned())
}

/// Opens a file that holds secrets. If it is new, only its owner can read it.
pub(crate) fn open_private(path: &Path) -> io::Result<File> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).append(true).create(true).open(path)
}

/// The secret that a player's seats belong to.
pub struct Identity {
    pub secret: Secret,
    /// Kept open for its lock.
    _file: Option<File>,
}

impl Identity {
    /// One that lasts as long as this process.
    pub fn temporary() -> Self {
        Self { secret: Secret(rand::random()), _file: None }
    }

    /// The one in `path`, which is made if it is missing.
    pub fn from_file(path: &Path) -> anyhow::Result<Self> {
        let read = || Self::read(open_private(path)?);
        read().with_context(|| format!("can't use {} as an identity", path.display()))
    }

    /// The first in `folder` that no other running game has, so that two windows are two players.
    pub fn first_free(folder: &Path) -> anyhow::Result<Self> {
        for number in 1.. {
            let path = folder.join(format!("identity-{number}"));
            let describe = || format!("can't use {} as an identity", path.display());
            let file = open_private(&path).with_context(describe)?;
            if !matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
                return Self::read(file).with_context(describe);
            }
        }
        unreachable!("there aren't that many windows")
    }

    fn read(mut file: File) -> anyhow::Result<Self> {
        let mut text = String::new();
        (&file).take(256).read_to_string(&mut text)?;
        if text.is_empty() {
            text = Self::temporary().secret.to_string();
            writeln!(file, "{text}")?;
        }
        let secret = text.trim().parse().ok().context("it holds something else; name a new file")?;
        Ok(Self { secret, _file: Some(file) })
    }
}
