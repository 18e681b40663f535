use super::{Attack, ModHooks};
use crate::{content::MechBuild, mech::Weapon};

pub const NAME: &str = "Twin-Linked";
pub const ABOUT: &str = "+1 die if you have fired another weapon with the same core this round.";

pub struct Hooks;

impl ModHooks for Hooks {
    fn adds_die(&self, Attack { mech, shot, weapon, .. }: Attack) -> bool {
        let others = mech.turn.fired.iter().filter(|&&fired| fired != shot.weapon);
        others.filter_map(|&fired| mech.loadout.weapon(fired)).any(|other| Some(other.core) == weapon.core)
    }

    fn warning(&self, build: &MechBuild, weapon: &Weapon) -> Option<&'static str> {
        let alike = build.weapons.iter().filter(|other| other.core == weapon.core).count();
        (alike < 2).then_some("does nothing without a second weapon that has the same core")
    }
}
