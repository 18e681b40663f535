//! An Arena mech as it is built.

use serde::{Deserialize, Deserializer, Serialize, de::Error};

use super::{
    ContentError, FileKind, Paint,
    fault::{Fault, Located, ensure, ensure_count},
    file::{ensure_about, ensure_name, read, tidy_text, write},
};
use crate::{
    arena::{
        fighter::Frame,
        kit::{Equipment, Limb, Size, Upgrade, WeirdPilot},
        weapons::{Mount, SideEffect, Weapon, WeaponKind},
    },
    names::same_name,
};

const SIZES: &str = "a mech's size is d6, d8, d10 or d12";

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArenaBuild {
    #[serde(deserialize_with = "tidy_text")]
    pub name: String,
    /// How to play it, in a sentence.
    #[serde(default, deserialize_with = "tidy_text")]
    pub about: String,
    #[serde(default)]
    pub paint: Option<Paint>,
    #[serde(deserialize_with = "size_as_typed")]
    pub size: Size,
    pub equipment: Equipment,
    /// A mounting applies to the first weapon.
    #[serde(default)]
    pub upgrade: Option<Upgrade>,
    /// It counts only at a table that allows weird pilots.
    #[serde(default)]
    pub pilot: Option<WeirdPilot>,
    /// Two.
    pub weapons: Vec<WeaponBuild>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeaponBuild {
    pub kind: WeaponKind,
    pub effect: SideEffect,
}

/// A file may say `"d8"`, `8` or `"giant"`.
fn size_as_typed<'de, D: Deserializer<'de>>(from: D) -> Result<Size, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Typed {
        Sides(u8),
        Name(String),
    }
    if !from.is_human_readable() {
        return Size::deserialize(from);
    }
    let name = match Typed::deserialize(from).map_err(|_| D::Error::custom(SIZES))? {
        Typed::Sides(sides) => sides.to_string(),
        Typed::Name(name) => name,
    };
    let is_meant = |&(size, word): &(Size, &str)| {
        [word, size.name(), &size.name()[1..]].iter().any(|each| same_name(each, &name))
    };
    Size::BUILDABLE.into_iter().find(is_meant).map(|(size, _)| size).ok_or_else(|| D::Error::custom(SIZES))
}

impl ArenaBuild {
    /// A legal one to start from.
    pub fn plain(name: String) -> Self {
        let weapons = vec![
            WeaponBuild { kind: WeaponKind::Autocannon, effect: SideEffect::Knockback },
            WeaponBuild { kind: WeaponKind::Blade, effect: SideEffect::Knockdown },
        ];
        let (about, paint, upgrade, pilot) = Default::default();
        Self { name, about, paint, size: Size::D8, equipment: Equipment::Grenades, upgrade, pilot, weapons }
    }

    pub fn from_toml(bytes: &[u8]) -> Result<Self, ContentError> {
        read(bytes, FileKind::ArenaMech.name(), |build: Self| build.check().map(|()| build))
    }

    pub fn to_toml(&self) -> String {
        write(FileKind::ArenaMech, self)
    }

    /// For one that didn't come from a file.
    pub fn validate(&self) -> Result<(), ContentError> {
        Ok(self.check()?)
    }

    pub(super) fn check(&self) -> Result<(), Fault> {
        ensure_name(&self.name).and(ensure_about(&self.about))?;
        ensure(Size::BUILDABLE.iter().any(|&(size, _)| size == self.size), SIZES).at("size")?;
        ensure_count("weapons", &self.weapons, 2..=2)?;
        let first = self.weapons[0].kind;
        let misfit = match self.upgrade {
            Some(Upgrade::Head) if !first.is_small() => "a scattergun or a sidearm",
            Some(Upgrade::Spinal | Upgrade::Shoulder) if first.is_melee() => "a gun",
            _ => return Ok(()),
        };
        Err(Fault::new(format!(
            "this mounting is for {misfit}, and the first weapon is a {first}; change either"
        )))
        .at("upgrade")
    }

    pub fn frame(&self) -> Frame {
        let mount = |arm| match self.upgrade.filter(|_| arm == Limb::RightArm) {
            Some(Upgrade::Integrated) => Mount::Integrated(arm),
            Some(Upgrade::Spinal) => Mount::Spine,
            Some(Upgrade::Shoulder) => Mount::Shoulder,
            Some(Upgrade::Head) => Mount::Head,
            _ => Mount::Hand(arm),
        };
        let fit = |(&WeaponBuild { kind, effect }, arm)| Weapon {
            kind,
            effect: Some(effect),
            mount: mount(arm),
            shots: None,
        };
        let sidearm = (self.equipment == Equipment::Sidearm).then_some(Weapon::sidearm(Mount::Holster));
        Frame {
            weapons: self.weapons.iter().zip(Limb::ARMS).map(fit).chain(sidearm).map(Some).collect(),
            equipment: Some(self.equipment),
            charges: self.equipment.charges(),
            upgrade: self.upgrade,
            ..Frame::bare(self.size)
        }
    }
}
