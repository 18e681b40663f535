//! What an Arena mech is made of, apart from its weapons.

use serde::{Deserialize, Serialize};

use crate::{ids::WeaponId, names::named};

named! {
    /// The die for every Size Roll.
    Size, "size" {
        D2 = "d2" => "A drone: very nimble, and very fragile.",
        D4 = "d4" => "Small enough to sit in another mech.",
        D6 = "d6" => "Big. The best at chases, climbing and aiming, and the worst in a clinch.",
        D8 = "d8" => "Giant.",
        D10 = "d10" => "Massive.",
        D12 = "d12" => "Gargantuan. The best in a clinch and the hardest to breach, but clumsy.",
    }
}

impl Size {
    /// Those that a player can choose, with their names.
    pub const BUILDABLE: [(Self, &str); 4] =
        [(Self::D6, "Big"), (Self::D8, "Giant"), (Self::D10, "Massive"), (Self::D12, "Gargantuan")];

    pub const fn sides(self) -> u8 {
        (self as u8 + 1) * 2
    }
}

named! {
    Limb, "limb" {
        RightArm = "Right arm",
        LeftArm = "Left arm",
        RightLeg = "Right leg",
        LeftLeg = "Left leg",
    }
}

impl Limb {
    pub const ARMS: [Self; 2] = [Self::RightArm, Self::LeftArm];
    pub const LEGS: [Self; 2] = [Self::RightLeg, Self::LeftLeg];
}

named! {
    #[derive(Default)]
    LimbState, "state of a limb" {
        #[default]
        Intact = "Intact",
        Disabled = "Disabled" => "It hangs limp. It can be repaired, or swung as a club.",
        Destroyed = "Destroyed" => "It is gone.",
    }
}

/// Where a hit lands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Location {
    Limb(Limb),
    Chassis,
    // Only an exact hit finds the rest.
    Weapon(WeaponId),
    Reactor,
    Pilot,
}

named! {
    Equipment, "equipment" {
        Drone = "Drone" => "A d2 drone with a sidearm. It moves by itself, spots for your team, and needs a piece of cover of its own to stop it.",
        Grenades = "Grenades" => "Three. Each is a Chassis Hit on every mech in a zone, whatever its cover.",
        Sidearm = "Sidearm" => "A third gun, for either hand. It is small enough to leave cargo and crowds unharmed.",
        Welder = "Welder" => "Repairs under fire, the same limb again, and a damaged reactor or a Meltdown.",
        Smoke = "Smoke" => "Twice a fight, lie in wait anywhere, even beside an enemy.",
        Scanner = "Scanner" => "Gives your team Intel, and nobody can hide from you or surprise you.",
        CommandLink = "Command link" => "Gives your team Leadership, for as long as your comms work.",
        TungstenPlus = "Tungsten Strike Plus" => "One orbital strike with no fee, delivered at the end of the same round.",
    }
}

impl Equipment {
    /// How often it can be used, if it runs out.
    pub const fn charges(self) -> u8 {
        match self {
            Self::Grenades => 3,
            Self::Smoke => 2,
            Self::TungstenPlus => 1,
            _ => 0,
        }
    }
}

named! {
    Upgrade, "upgrade" {
        Integrated = "Limb-integrated weapon" => "The first weapon replaces a hand. It deals one more hit, can't be dropped, and still works unaimed on a disabled arm.",
        Spinal = "Spinal-mounted weapon" => "The first weapon needs no arm, and only a free attack can hit it. It fires only the way that you face.",
        Shoulder = "Shoulder-mounted weapon" => "The first weapon needs no arm, and fires any way without turning. A near miss destroys it.",
        Head = "Head-mounted weapon" => "As shoulder-mounted, for a scattergun or a sidearm. Its precision rolls are 1 lower.",
        Jetpack = "Jetpack" => "You fly: over obstacles, without legs, and with High ground.",
        RemoteControl = "Remote control" => "The pilot is somewhere safe. If incoming comms burn out, the mech stops for good when the round ends.",
        TeleportNode = "Teleportation node" => "Once, as your move, appear in any zone. Nothing can stop it.",
    }
}

named! {
    WeirdPilot, "weird pilot" {
        Psychic = "Psychic" => "Meets the eye of an enemy in the same zone, and rolls d12: 12 converts them, or 10 if they are exposed. 3 or less is a haemorrhage.",
        Assassin = "Assassin" => "No attack can hit, after a turn on which the mech ran, and suppressing fire never stops a run. A grab still works.",
        SmallerMech = "Smaller mech" => "When the mech is lost, an unarmed d4 one climbs out and fights on.",
        Ghost = "Ghost" => "Can't be injured, killed or converted, and can't eject.",
        Sludge = "Grey sludge" => "Sees only one zone away, can't aim, and is injured by ending a round with 10 Heat. It can take over a mech that is held, exposed or switched off.",
        BoxOfWires = "Box of wires" => "Can't be hurt. Once it is armed, or something would hurt it, it counts down three rounds and explodes.",
    }
}
