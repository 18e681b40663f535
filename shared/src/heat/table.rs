//! The 21 rows of the Heat table.

use crate::{names::named, options::HeatTableStart};

named! {
    /// From mildest to worst.
    HeatRow, "Heat row" {
        Nothing = "Nothing" => "The mech holds.",
        SafetyMargins = "Safety Margins Exceeded" => "Alarms, and plenty of them.",
        WarrantyVoided = "Warranty Voided" => "The manufacturer has been informed.",
        RecalibrationLag = "Recalibration Lag" => "The mech falls over.",
        MagicSmoke = "Magic Smoke" => "An auxiliary burns out.",
        BurstTubes = "Burst Tubes" => "A Vent now removes only 10 Heat.",
        HotSeat = "In The Hot Seat" => "Vent within two rounds, or the pilot is hurt.",
        AmmoJammed = "Ammo Jammed" => "A weapon needs clearing.",
        BearingsSeized = "Bearings Seized" => "A limb locks until the next Vent.",
        OffAndOn = "Have You Tried Turning It Off And On Again?" => "Power down next turn, or roll 2d20 here.",
        ControlsLocked = "Controls Locked" => "Next round repeats this one.",
        WiringFried = "Wiring Fried" => "Half of all actions become something else.",
        RunDry = "Run Dry" => "No more Vents.",
        CookingOff = "Cooking Off" => "A firearm fires by itself for three rounds.",
        ReactorOverload = "Reactor Overload" => "+10 Heat next round.",
        Ablaze = "'Twas I That Set The House Ablaze" => "The mech is on fire.",
        ReactorMeltdown = "Reactor Meltdown" => "Every gain of Heat is 5 higher.",
        ShutdownImminent = "Shutdown Imminent" => "Each round may be the mech's last.",
        ReactorCritical = "Reactor Critical" => "The mech explodes in the middle of next round.",
        Pebkac = "PEBKAC" => "The control panels explode in the pilot's face.",
        ReactorBreach = "Reactor Breach" => "The mech explodes.",
    }
}

impl HeatRow {
    /// The first row that does more than annoy.
    pub const FIRST_HARMFUL: Self = Self::RecalibrationLag;

    /// The row for a total. The first row is "or less" and the last "or more".
    pub fn at(total: u16, start: HeatTableStart) -> Self {
        Self::ALL[usize::from(total.saturating_sub(start.number())).min(Self::ALL.len() - 1)]
    }
}
