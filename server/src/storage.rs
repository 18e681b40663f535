//! Files: where data is kept, small versioned files, and what a player keeps there.

use std::{
    fs::{self, File, OpenOptions, TryLockError},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, anyhow};
use redline_shared::{
    format::{Format, NewerFormat},
    protocol::{Invite, Secret},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tempfile::NamedTempFile;

const MAX_SMALL_FILE_BYTES: u64 = 64 << 10;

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

/// Replaces a file whole or not at all. Only its owner can read it.
pub fn write_private(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(text.as_bytes())?;
    // Otherwise a power cut could leave an empty file in place of the old one.
    file.as_file().sync_data()?;
    file.persist(path).map(drop).map_err(|failure| failure.error)
}

/// A small TOML file that starts with its format's version.
pub trait Stored: Serialize + DeserializeOwned {
    const FORMAT: Format;

    /// `None` if there is no file, or an empty one. A newer one's error is a `NewerFormat`.
    fn load(path: &Path) -> anyhow::Result<Option<Self>> {
        #[derive(Deserialize)]
        struct Head {
            #[serde(default)]
            format: u32,
        }
        let mut text = String::new();
        match File::open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => 0,
            file => file?.take(MAX_SMALL_FILE_BYTES).read_to_string(&mut text)?,
        };
        // toml's own display quotes the line, which may hold a secret.
        let explain = |error: toml::de::Error| anyhow!("{}", error.message());
        Self::FORMAT.admit(toml::from_str::<Head>(&text).map_err(explain)?.format)?;
        (!text.trim().is_empty()).then(|| toml::from_str(&text).map_err(explain)).transpose()
    }

    fn store(&self, path: &Path) -> anyhow::Result<()> {
        Self::refuse_if_newer(path)?;
        Ok(write_private(path, &format!("format = {}\n{}", Self::FORMAT.0, toml::to_string(self)?))?)
    }

    fn delete(path: &Path) -> anyhow::Result<()> {
        Self::refuse_if_newer(path)?;
        path.exists().then(|| fs::remove_file(path)).transpose()?;
        Ok(())
    }

    fn refuse_if_newer(path: &Path) -> anyhow::Result<()> {
        Self::load(path).err().filter(anyhow::Error::is::<NewerFormat>).map_or(Ok(()), Err)
    }
}

/// The secret that a player's seats belong to.
#[derive(Serialize, Deserialize)]
pub struct Identity {
    pub secret: Secret,
}

impl Stored for Identity {
    const FORMAT: Format = Format(1);
}

impl Identity {
    /// One that lasts as long as this process.
    pub fn temporary() -> Self {
        Self { secret: Secret(rand::random()) }
    }

    /// The one in `path`, which is made if it is missing.
    pub fn from_file(path: &Path) -> anyhow::Result<Self> {
        let new = Self::temporary();
        let read = || Self::load(path)?.map_or_else(|| new.store(path).map(|()| new), Ok);
        read().with_context(|| format!("can't use {} as an identity", path.display()))
    }
}

/// The table that a player was last at, and didn't give up.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastTable {
    pub title: String,
    pub invite: Invite,
}

impl Stored for LastTable {
    const FORMAT: Format = Format(1);
}

/// One player's folder: their identity, the journal of the tables that they host, and where to rejoin.
pub struct Profile {
    pub folder: PathBuf,
    pub identity: Identity,
    _lock: File,
}

impl Profile {
    /// The first in `data` that no other running game has, so that two windows are two players.
    pub fn first_free(data: &Path) -> anyhow::Result<Self> {
        for number in 1.. {
            let folder = data.join(format!("player-{number}"));
            let lock = open_private(&folder.join("player.lock"))
                .with_context(|| format!("can't write in {}", folder.display()))?;
            if !matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
                return Ok(Self {
                    identity: Identity::from_file(&folder.join("identity.toml"))?,
                    folder,
                    _lock: lock,
                });
            }
        }
        unreachable!("there aren't that many windows")
    }

    pub fn last_table_file(&self) -> PathBuf {
        self.folder.join("last-table.toml")
    }
}
