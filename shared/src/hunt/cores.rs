//! The ten weapon cores.

use std::ops::RangeInclusive;

use crate::{dice::Dice, names::named};

named! {
    Core, "weapon core" {
        Accelerator = "Accelerator" => "1d10, range 1.",
        Blade = "Blade" => "1d10, same zone. Ignores 1 Armor.",
        Blaster = "Blaster" => "3d4, same zone. Ignores 1 Armor.",
        Cannon = "Cannon" => "2d6, range 1.",
        Missiles = "Missiles" => "4d4, same zone.",
        Mortar = "Mortar" => "1d12, at exactly range 2.",
        Saw = "Saw" => "2d8, same zone.",
        Impactor = "Impactor" => "1d12, same zone.",
        Rifle = "Rifle" => "2d6, same zone. Fires in First Strike.",
        Rockets = "Rockets" => "1d10, range 1. Hits everyone in the target's zone.",
    }
}

impl Core {
    pub const fn dice(self) -> Dice {
        match self {
            Self::Accelerator | Self::Blade | Self::Rockets => Dice::new(1, 10),
            Self::Blaster => Dice::new(3, 4),
            Self::Cannon | Self::Rifle => Dice::new(2, 6),
            Self::Missiles => Dice::new(4, 4),
            Self::Mortar | Self::Impactor => Dice::new(1, 12),
            Self::Saw => Dice::new(2, 8),
        }
    }

    /// In steps along the zone graph.
    pub const fn reach(self) -> RangeInclusive<u8> {
        match self {
            Self::Accelerator | Self::Cannon | Self::Rockets => 0..=1,
            Self::Mortar => 2..=2,
            _ => 0..=0,
        }
    }

    pub const fn armor_ignored(self) -> u8 {
        matches!(self, Self::Blade | Self::Blaster) as u8
    }

    pub const fn strikes_first(self) -> bool {
        matches!(self, Self::Rifle)
    }

    pub const fn is_explosive(self) -> bool {
        matches!(self, Self::Rockets)
    }

    pub const fn is_firearm(self) -> bool {
        !matches!(self, Self::Blade | Self::Saw | Self::Impactor)
    }
}
