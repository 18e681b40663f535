//! A player's own mechs, kaiju, maps and scenarios: a folder of TOML, read beside the stock.

use std::{
    collections::HashMap,
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::Context;
use redline_shared::{
    content::{
        AnyBuild, AnyScenario, ArenaBuild, BadCode, Catalogue, ContentError, FileKind, MAX_FILE_BYTES,
        MechBuild, Mode, Named, PilotSheet, Shareable, find, is_as_written,
    },
    names::{id_of, one_line, same_name},
};
use tempfile::NamedTempFile;
use walkdir::WalkDir;

/// Entries of any kind, so that being pointed at a whole disk fails quickly.
const MAX_ENTRIES: usize = 20_000;

/// Something wrong with one file. It never stops another from loading.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    pub path: PathBuf,
    pub line: Option<usize>,
    pub message: String,
}

impl Problem {
    fn new(path: &Path, message: impl ToString) -> Self {
        Self { path: path.to_owned(), line: None, message: message.to_string() }
    }

    fn in_content(path: &Path, ContentError { line, message }: ContentError) -> Self {
        Self { path: path.to_owned(), line, message }
    }
}

impl std::fmt::Display for Problem {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let line = self.line.map(|line| format!(", line {line}")).unwrap_or_default();
        f.write_str(&one_line(&format!("{}{line}: {}", self.path.display(), self.message), 2000))
    }
}

impl std::error::Error for Problem {}

/// A file that was read.
#[derive(Debug, Clone)]
pub struct Entry {
    pub path: PathBuf,
    pub kind: FileKind,
    pub name: String,
    /// In the catalogue's list of that kind.
    pub place: usize,
    /// The checksum of the file as it was read.
    sum: u32,
}

#[derive(Debug, Clone)]
pub struct Library {
    pub folder: PathBuf,
    /// The stock, and then every entry.
    pub catalogue: Catalogue,
    pub entries: Vec<Entry>,
    pub problems: Vec<Problem>,
}

impl Library {
    /// The content folder that goes with a data folder.
    pub fn folder_in(data: &Path) -> PathBuf {
        data.join("content")
    }

    /// A folder that doesn't exist yet is an empty one.
    pub fn load(folder: PathBuf) -> Self {
        let catalogue = Catalogue::stock().clone();
        let mut library =
            Self { folder: folder.clone(), catalogue, entries: Vec::new(), problems: Vec::new() };
        if folder.exists() {
            library.add(&[folder]);
        }
        library.note_namesakes();
        library
    }

    /// Reads files, and every `.toml` file in folders. They may name each other, in any order.
    pub fn add(&mut self, paths: &[PathBuf]) {
        let mut files = Vec::new();
        for path in paths.iter().flat_map(|path| toml_files(path)) {
            match path.and_then(read_file) {
                Ok(file) => files.push(file),
                Err(problem) => self.problems.push(problem),
            }
        }
        files.sort_by_key(|&(kind, ..)| kind);
        // A scenario gets a second try, in case it borrows its map from a later one.
        files.retain(|(kind, path, bytes)| self.add_file(*kind, path, bytes).is_err());
        for (kind, path, bytes) in files {
            let problem = self.add_file(kind, &path, &bytes).err();
            self.problems.extend(problem);
        }
    }

    fn add_file(&mut self, kind: FileKind, path: &Path, bytes: &[u8]) -> Result<(), Problem> {
        let place = self.catalogue.count(kind);
        let name = self.catalogue.add(kind, bytes).map_err(|error| Problem::in_content(path, error))?;
        self.entries.push(Entry {
            path: path.to_owned(),
            kind,
            name: name.to_owned(),
            place,
            sum: crc32fast::hash(bytes),
        });
        Ok(())
    }

    fn note_namesakes(&mut self) {
        let mut latest = HashMap::new();
        for Entry { path, kind, name, .. } in &self.entries {
            // Every mode's scenarios are looked up together.
            let kind =
                if matches!(kind, FileKind::Mission | FileKind::Sortie) { FileKind::Scenario } else { *kind };
            if let Some(earlier) = latest.insert((kind, id_of(name)), path) {
                let message = format!(
                    "another {kind} is called {name}, in {}, and the name means that one; rename either",
                    path.display()
                );
                self.problems.push(Problem::new(earlier, message));
            }
        }
    }

    /// The player's own mechs, with their files.
    pub fn roster(&self) -> impl Iterator<Item = (&Path, &MechBuild)> + Clone {
        let mechs = self.entries.iter().filter(|entry| entry.kind == FileKind::Mech);
        mechs.map(|entry| (entry.path.as_path(), &self.catalogue.mechs[entry.place]))
    }

    pub fn arena_roster(&self) -> impl Iterator<Item = (&Path, &ArenaBuild)> + Clone {
        let mechs = self.entries.iter().filter(|entry| entry.kind == FileKind::ArenaMech);
        mechs.map(|entry| (entry.path.as_path(), &self.catalogue.arena_mechs[entry.place]))
    }

    pub fn pilot_roster(&self) -> impl Iterator<Item = (&Path, &PilotSheet)> + Clone {
        let pilots = self.entries.iter().filter(|entry| entry.kind == FileKind::Pilot);
        pilots.map(|entry| (entry.path.as_path(), &self.catalogue.pilots[entry.place]))
    }

    /// A scenario by its id, or one from a file.
    pub fn scenario(&self, id_or_file: &str) -> anyhow::Result<AnyScenario> {
        find_or_read(id_or_file, &self.catalogue.any_scenarios(), |bytes| {
            AnyScenario::from_toml(bytes, &self.catalogue)
        })
    }

    /// A mech by its id, or one from a file or a pasted code. Of two with one id, it is the one for this `mode`.
    pub fn mech(&self, typed: &str, mode: Mode) -> anyhow::Result<AnyBuild> {
        match AnyBuild::from_code(typed) {
            Err(BadCode::NotACode) => {
                let others = Mode::ALL.iter().copied().filter(|&each| each != mode);
                let known: Vec<_> =
                    others.chain([mode]).flat_map(|each| self.catalogue.builds_for(each)).collect();
                find_or_read(typed, &known, AnyBuild::from_toml)
            }
            decoded => Ok(decoded?),
        }
    }

    /// Saves a mech, and returns its file.
    pub fn save(&mut self, build: &AnyBuild, from: Option<&Path>) -> anyhow::Result<PathBuf> {
        build.validate()?;
        self.write(build.name(), &build.to_toml(), from)
    }

    /// The file that a name means, if it is one of the player's.
    pub fn file_of(&self, kind: FileKind, name: &str) -> Option<&Path> {
        let entry = self.entries.iter().rfind(|entry| entry.kind == kind && same_name(&entry.name, name));
        entry.map(|entry| entry.path.as_path())
    }

    /// Whether a file holds just what an earlier save wrote, so that replacing it loses nothing that a person typed.
    pub fn may_replace(&self, path: &Path) -> bool {
        let is_untouched =
            |sum| read_bytes(path).is_ok_and(|bytes| crc32fast::hash(&bytes) == sum && is_as_written(&bytes));
        self.entries.iter().any(|entry| entry.path == path && is_untouched(entry.sum))
    }

    /// Writes `toml` over the file that it came `from` if it may, and otherwise to a new one. Returns which.
    pub fn write(&mut self, name: &str, toml: &str, from: Option<&Path>) -> anyhow::Result<PathBuf> {
        let write = || {
            fs::create_dir_all(&self.folder)?;
            let mut file = NamedTempFile::new_in(&self.folder)?;
            file.write_all(toml.as_bytes())?;
            file.as_file().sync_all()?;
            Ok::<_, io::Error>(match from.filter(|path| self.may_replace(path)) {
                Some(path) => file.persist(path).map(|_| path.to_owned())?,
                None => {
                    let path = unused(&self.folder.join(id_of(name)), "toml");
                    file.persist_noclobber(&path).map(|_| path)?
                }
            })
        };
        let path = write().with_context(|| format!("Can't save in {}", self.folder.display()))?;
        self.reload();
        Ok(path)
    }

    /// Takes a file out of the library by renaming it, and returns its new name.
    pub fn retire(&mut self, path: &Path) -> anyhow::Result<PathBuf> {
        let retired = unused(&path.with_extension(""), "retired");
        fs::rename(path, &retired).with_context(|| format!("Can't rename {}", path.display()))?;
        self.reload();
        Ok(retired)
    }

    pub fn reload(&mut self) {
        *self = Self::load(self.folder.clone());
    }
}

/// `stem` with this extension, and with a number if that is taken.
pub(crate) fn unused(stem: &Path, extension: &str) -> PathBuf {
    let numbered = |number: u32| {
        let mut name = stem.as_os_str().to_owned();
        name.push(if number == 1 { format!(".{extension}") } else { format!("-{number}.{extension}") });
        PathBuf::from(name)
    };
    (1..).map(numbered).find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

fn toml_files(path: &Path) -> Vec<Result<PathBuf, Problem>> {
    if !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    // Editors and file managers leave their own files beside the real ones, with a leading dot.
    let is_visible = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let mut walk =
        WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_visible);
    let is_toml =
        |path: &Path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
    let found = walk.by_ref().take(MAX_ENTRIES).filter_map(|entry| match entry {
        Ok(entry) => (entry.file_type().is_file() && is_toml(entry.path())).then(|| Ok(entry.into_path())),
        Err(error) => Some(Err(Problem::new(error.path().unwrap_or(path), &error))),
    });
    let mut found: Vec<_> = found.collect();
    let too_many = format_args!(
        "it holds more than {MAX_ENTRIES} files and folders, and the rest weren't read; move some out"
    );
    found.extend(walk.next().map(|_| Err(Problem::new(path, too_many))));
    found
}

/// Enough of a file to tell whether it is over the limit.
fn read_bytes(path: &Path) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| Problem::new(path, error))
}

fn read_file(path: PathBuf) -> Result<(FileKind, PathBuf, Vec<u8>), Problem> {
    let bytes = read_bytes(&path)?;
    Ok((FileKind::of(&bytes).map_err(|error| Problem::in_content(&path, error))?, path, bytes))
}

fn find_or_read<T: Named + Clone>(
    typed: &str,
    list: &[T],
    read: impl FnOnce(&[u8]) -> Result<T, ContentError>,
) -> anyhow::Result<T> {
    let path = Path::new(typed);
    match find(typed, list) {
        Ok(found) if !path.is_file() => Ok(found.clone()),
        Err(unknown) if path.extension().is_none() && path.components().count() < 2 && !path.exists() => {
            Err(unknown.into())
        }
        _ => Ok(read(&read_bytes(path)?).map_err(|error| Problem::in_content(path, error))?),
    }
}
