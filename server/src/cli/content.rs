//! Where the commands find a player's own content.

use std::path::{Path, PathBuf};

use anyhow::ensure;
use redline_server::{Library, default_data_folder};

#[derive(clap::Args)]
pub struct Content {
    /// The folder of your own mechs, kaiju and scenarios [default: "content" in the data folder]
    #[arg(long = "content", value_name = "DIR")]
    folder: Option<PathBuf>,
}

impl Content {
    pub fn load_quietly(&self, data: Option<&Path>) -> anyhow::Result<Library> {
        let folder = match (self.folder.clone(), data) {
            (Some(folder), _) => {
                ensure!(folder.is_dir(), "--content {} isn't a folder", folder.display());
                folder
            }
            (None, Some(data)) => Library::folder_in(data),
            (None, None) => Library::folder_in(&default_data_folder()?),
        };
        Ok(Library::load(folder))
    }

    /// Says what is wrong with any file, and goes on with the rest.
    pub fn load(&self, data: Option<&Path>) -> anyhow::Result<Library> {
        let library = self.load_quietly(data)?;
        library.problems.iter().for_each(|problem| eprintln!("warning: {problem}"));
        Ok(library)
    }
}
