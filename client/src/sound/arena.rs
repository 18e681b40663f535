//! What the Arena's events sound like.

use redline_shared::{
    arena::{Act, ArenaEvent, blast::Blast, damage::ChassisHit, kit::LimbState, weapons::WeaponKind},
    hunt::cores::Core,
};

use super::{CLANG, CRASH, HISS, PING, SIREN, Sound, WHINE, of_core, sound};
use crate::scene::effects::FALL;

pub const RICOCHET: Sound = sound(0.4, [2800.0, 900.0], 0.25, 2.0);
pub const THUD: Sound = sound(0.3, [130.0, 70.0], 0.5, 1.0);
pub const WARBLE: Sound = sound(0.9, [300.0, 1100.0], 0.05, 9.0);
pub const FANFARE: Sound = sound(0.5, [660.0, 1320.0], 0.0, 3.0);
pub const SETBACK: Sound = sound(0.5, [400.0, 200.0], 0.0, 2.0);

pub const fn of_weapon(kind: WeaponKind) -> Sound {
    match kind {
        WeaponKind::Blade => of_core(Core::Blade),
        WeaponKind::Hammer => of_core(Core::Impactor),
        WeaponKind::Mortar => of_core(Core::Mortar),
        WeaponKind::Rifle => sound(0.5, [2200.0, 180.0], 0.55, 1.0),
        WeaponKind::Scattergun => sound(0.4, [520.0, 110.0], 0.95, 1.0),
        WeaponKind::Autocannon => sound(0.6, [300.0, 220.0], 0.65, 7.0),
        WeaponKind::Sidearm => sound(0.3, [1300.0, 800.0], 0.6, 2.0),
    }
}

pub const fn of_blast(blast: Blast) -> Sound {
    match blast {
        Blast::Grenade => CRASH.after(FALL),
        Blast::Reactor | Blast::Bomb => CRASH,
        // These two end in a glare, which brings its own blast.
        Blast::Orbital => sound(FALL, [3200.0, 500.0], 0.15, 6.0),
        Blast::Explosives => WHINE,
        Blast::Freight => sound(1.6, [150.0, 105.0], 0.6, 12.0),
        Blast::Bullet => sound(0.9, [1400.0, 300.0], 0.8, 1.0),
        Blast::Fissile => sound(1.6, [900.0, 600.0], 0.85, 26.0),
    }
}

pub const fn of_event(event: &ArenaEvent) -> Option<Sound> {
    use ArenaEvent as E;
    Some(match *event {
        E::Fired { kind, .. } | E::ContestWon { with: Some(kind), .. } => of_weapon(kind),
        E::ContestWon { .. } | E::Landscaped { .. } | E::WeaponLost { .. } => THUD,
        E::Tied { .. } => sound(0.7, [1250.0, 1180.0], 0.2, 1.0),
        E::Covered { .. } | E::Untouchable { .. } => RICOCHET,
        E::Hit { .. } => CLANG,
        E::LimbChanged { state: LimbState::Destroyed, .. } | E::Flattened { .. } => CRASH,
        E::LimbChanged { state: LimbState::Disabled, .. }
        | E::ChassisHit { row: ChassisHit::Inoperable, .. } => sound(0.6, [700.0, 70.0], 0.15, 1.0),
        E::LimbChanged { .. } => sound(0.5, [2400.0, 2000.0], 0.7, 11.0),
        E::ChassisHit { row: ChassisHit::Reactor | ChassisHit::Exposed, .. } | E::Inbound { .. } => SIREN,
        E::EjectLever { works: true, .. } => sound(0.9, [200.0, 1800.0], 0.8, 1.0),
        E::Blasted { blast, .. } => of_blast(blast),
        E::Acted { act: Act::Teleport(_), .. } => sound(0.5, [300.0, 3000.0], 0.05, 2.0),
        E::Acted { act: Act::Hide, .. } => HISS,
        E::Converted { .. } | E::Infested { .. } => WARBLE,
        E::Countdown { .. } | E::CheckpointPassed { .. } | E::CargoMoved { .. } => PING,
        E::Switched { .. } => sound(0.35, [420.0, 260.0], 0.5, 2.0),
        E::Scored { points: 1.., .. } | E::Finished { .. } | E::Emerged { .. } => FANFARE,
        E::Scored { .. } | E::EjectLever { .. } => SETBACK,
        _ => return None,
    })
}
