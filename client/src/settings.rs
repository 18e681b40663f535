//! What the player has chosen, kept in `settings.toml`.

use std::{
    fs,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use redline_server::storage::Stored;
use redline_shared::{
    format::{Format, NewerFormat},
    pacing::Speed,
};
use serde::{Deserialize, Serialize};

use crate::launch::Launch;

pub const MAX_VOLUME: u8 = 10;

#[derive(Resource, Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub call_sign: Option<String>,
    /// In percent. With none, or one that wouldn't fit, the interface fills the window.
    pub scale: Option<u16>,
    pub quality: Quality,
    pub speed: Speed,
    pub reduced_motion: bool,
    /// A spectator's camera follows the action.
    pub director: bool,
    pub volume: u8,
    pub has_trained: bool,
    /// What Host puts in invites, as it was typed.
    pub public_address: Option<String>,
}

impl Stored for Settings {
    const FORMAT: Format = Format(1);
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    #[default]
    Auto,
    Plain,
    Rich,
}

impl Default for Settings {
    fn default() -> Self {
        let (call_sign, scale, quality, speed) = Default::default();
        Self {
            call_sign,
            scale,
            quality,
            speed,
            reduced_motion: false,
            director: true,
            volume: 6,
            has_trained: false,
            public_address: None,
        }
    }
}

#[derive(Resource)]
pub struct SettingsFile {
    path: PathBuf,
    saved: Settings,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Last, (save, set_speed).run_if(resource_changed::<Settings>));
}

impl SettingsFile {
    /// A file that can't be read is moved aside, and the reason is returned with the defaults.
    pub fn open(folder: &Path) -> (Self, Option<String>) {
        let path = folder.join("settings.toml");
        let (saved, trouble) = match Settings::load(&path) {
            Ok(saved) => (saved.unwrap_or_default(), None),
            Err(error) if error.is::<NewerFormat>() => {
                (Settings::default(), Some(format!("Your settings weren't read: {error}.")))
            }
            Err(error) => {
                let aside = path.with_extension("unreadable");
                let kept = fs::rename(&path, &aside).map_or(&path, |()| &aside);
                (
                    Settings::default(),
                    Some(format!(
                        "Your settings were reset: {error}. The old ones are in {}.",
                        kept.display()
                    )),
                )
            }
        };
        (Self { path, saved }, trouble)
    }

    pub fn settings(&self) -> Settings {
        self.saved.clone()
    }

    fn write(&mut self, settings: &Settings) -> anyhow::Result<()> {
        self.saved = settings.clone();
        settings.store(&self.path)
    }
}

fn save(settings: Res<Settings>, mut file: ResMut<SettingsFile>, mut launch: ResMut<Launch>) {
    if file.saved != *settings
        && let Err(error) = file.write(&settings)
    {
        launch.trouble = Some(format!("Can't save your settings in {}: {error}", file.path.display()));
    }
}

fn set_speed(settings: Res<Settings>, mut time: ResMut<Time<Virtual>>) {
    time.set_relative_speed(settings.speed.factor());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_come_back_and_an_unreadable_file_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let chosen = Settings {
            call_sign: Some("Ünit \"7\"".into()),
            scale: Some(150),
            speed: Speed::Fast,
            volume: 0,
            ..default()
        };
        SettingsFile::open(folder.path()).0.write(&chosen).unwrap();
        assert_eq!(SettingsFile::open(folder.path()).0.settings(), chosen);

        fs::write(folder.path().join("settings.toml"), "volume = loud").unwrap();
        let (file, trouble) = SettingsFile::open(folder.path());
        assert!(file.settings() == Settings::default() && trouble.is_some());
        assert_eq!(fs::read_to_string(folder.path().join("settings.unreadable")).unwrap(), "volume = loud");
    }

    #[test]
    fn newer_settings_are_left_as_they_are() {
        let (folder, newer) = (tempfile::tempdir().unwrap(), "format = 2\nvolume = 'loud'");
        fs::write(folder.path().join("settings.toml"), newer).unwrap();
        let (mut file, trouble) = SettingsFile::open(folder.path());
        assert!(trouble.unwrap().contains("newer Redline") && file.write(&Settings::default()).is_err());
        assert_eq!(fs::read_to_string(folder.path().join("settings.toml")).unwrap(), newer);
    }
}
