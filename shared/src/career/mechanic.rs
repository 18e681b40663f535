//! Spending a mech's spare points and mod slots on what works against big kaiju.

use crate::{
    content::{BoughtSystem, Budget, MechBuild},
    hunt::{
        mods::WeaponMod::{self, *},
        systems::System,
    },
};

/// Best first.
const MODS: [WeaponMod; 11] = [
    Hunter,
    AntiArmor,
    Heavy,
    Reliable,
    Overcharged,
    RapidFire,
    Tactical,
    Blitz,
    Tracking,
    Kinetic,
    FineTuned,
];

/// `mech`, with only additions.
pub(super) fn fit(mech: &MechBuild, budget: Budget) -> MechBuild {
    let mut build = mech.clone();
    build.set_budget(budget);
    let try_to = |build: &mut MechBuild, change: &dyn Fn(&mut MechBuild)| {
        let mut changed = build.clone();
        change(&mut changed);
        let is_kept = changed != *build
            && budget.allow(&changed).is_ok()
            && changed.warnings().len() <= build.warnings().len();
        is_kept.then(|| *build = changed).is_some()
    };
    for (weapon, each) in (0..build.weapons.len()).flat_map(|weapon| MODS.map(|each| (weapon, each))) {
        try_to(&mut build, &|build| build.weapons[weapon].mods.push(each));
    }
    if budget.points > Budget::STANDARD.points {
        try_to(&mut build, &|build| build.systems.push(BoughtSystem::basic(System::TargetingOptics)));
    }
    // The Reactor is tested least, so it is kept a little behind.
    let weakest = |build: &MechBuild| {
        (0..3).min_by_key(|&stat| build.stats()[stat] + [0, 0, 3][stat]).unwrap_or_default()
    };
    while try_to(&mut build, &|build| {
        let stat = weakest(build);
        *build.stats_mut()[stat] += 1
    }) {}
    while try_to(&mut build, &strengthen_shields) {}
    build
}

fn strengthen_shields(build: &mut MechBuild) {
    let reactor = build.reactor;
    match build.systems.iter_mut().find(|each| each.system == System::EnergyShields) {
        Some(shields) => shields.points = Some(shields.points(reactor) + 1),
        None => build.systems.push(BoughtSystem::basic(System::EnergyShields)),
    }
}
