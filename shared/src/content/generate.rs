//! Random mechs, pilots, kaiju, maps and call signs. All are legal.

mod map;
mod pilot;

use rand::{
    Rng, RngExt,
    seq::{IndexedRandom, SliceRandom},
};

pub use self::{
    map::{map, zone},
    pilot::{LOOKS, pilot, pilot_for, pilot_name, schema_names},
};
use super::{
    Ability, ArenaBuild, BoughtSystem, Budget, DroneBuild, KaijuSheet, MechBuild, Paint, WeaponBuild,
};
use crate::{
    arena::{
        kit::{Equipment, Size, Upgrade, WeirdPilot},
        weapons::{SideEffect, WeaponKind},
    },
    hunt::{
        cores::Core,
        gear::{Limbs, SpecKind},
        kaiju::{Body, Temperament},
        mods::WeaponMod,
        systems::System,
    },
    mech::Weapon,
    names::id_of,
};

/// Tries at adding something to a build that still has points.
const TRIES: usize = 40;

fn one_of<T: Copy>(options: &[T], rng: &mut impl Rng) -> T {
    options[rng.random_range(0..options.len())]
}

fn word(words: &'static str, rng: &mut impl Rng) -> &'static str {
    one_of(&words.split(' ').collect::<Vec<_>>(), rng)
}

pub fn call_sign(rng: &mut impl Rng) -> String {
    const FIRST: &str = "Unpaid Final Gross Net Late Hostile Prior Limited Implied Force Sunk Hidden Surge Peak Minimum Blind Rolling Frozen Toxic Liquid Double Zero Graveyard Standing";
    const SECOND: &str = "Notice Margin Invoice Liability Warranty Premium Quota Overhead Audit Asset Clause Shift Dividend Deadline Bonus Lien Waiver Rebate Merger Payroll Copay Tariff Bailout Recall";
    format!("{} {}", word(FIRST, rng), word(SECOND, rng))
}

/// One that spends its budget, with nothing that the hangar would warn of.
pub fn mech(budget: Budget, rng: &mut impl Rng) -> MechBuild {
    let mut build = MechBuild { paint: Some(one_of(Paint::ALL, rng)), ..MechBuild::bare(call_sign(rng)) };
    build.set_budget(budget);
    // Keeps a change only if it is legal, and sensible.
    let try_to = |build: &mut MechBuild, change: &mut dyn FnMut(&mut MechBuild)| {
        let mut changed = build.clone();
        change(&mut changed);
        if budget.allow(&changed).is_ok()
            && changed.warnings().iter().all(|warning| build.warnings().contains(warning))
        {
            *build = changed;
        }
    };
    let raise_a_stat = |build: &mut MechBuild, place: usize| *build.stats_mut()[place] += 1;
    for _ in 0..budget.for_stats() * rng.random_range(6..=10) / 10 {
        try_to(&mut build, &mut |build| raise_a_stat(build, one_of(&[0, 0, 1, 1, 2], rng)));
    }
    for _ in 0..TRIES {
        let wants_weapon = build.weapons.is_empty() || rng.random_ratio(1, 15);
        try_to(&mut build, &mut |build| match wants_weapon {
            true => build.weapons.push(weapon(build, rng)),
            false => build.systems.push(system(build, rng)),
        });
    }
    (0..TRIES).for_each(|place| try_to(&mut build, &mut |build| raise_a_stat(build, place % 3)));
    build
}

fn weapon(build: &MechBuild, rng: &mut impl Rng) -> Weapon {
    let twin = build.weapons.first().filter(|_| rng.random());
    let core = twin.map_or_else(|| one_of(Core::ALL, rng), |weapon| weapon.core);
    let mut mods: Vec<WeaponMod> = WeaponMod::ALL.sample(rng, build.budget().mods.into()).copied().collect();
    if let Some(first) = mods.first_mut().filter(|_| twin.is_some() && rng.random()) {
        *first = WeaponMod::TwinLinked;
    }
    Weapon { core, mods }
}

fn system(build: &MechBuild, rng: &mut impl Rng) -> BoughtSystem {
    let system = one_of(System::ALL, rng);
    let (least, most) = system.cost().range(build.reactor);
    let points = rng.random_range(least..=most.min(least + build.budget().points / 5));
    let mut bought =
        BoughtSystem { points: (points > least).then_some(points), ..BoughtSystem::basic(system) };
    match system.spec() {
        SpecKind::Limbs => bought.limbs = Some(one_of(Limbs::ALL, rng)),
        SpecKind::Ability => {
            bought.ability = Ability::stock().choose(rng).map(|ability| id_of(&ability.name))
        }
        SpecKind::Drones => {
            let fits = |each: &System| each.suits_a_drone() && each.cost().base() <= points - least;
            let system = System::ALL.iter().copied().filter(fits).collect::<Vec<_>>().choose(rng).copied();
            bought.drones = vec![DroneBuild { core: one_of(Core::ALL, rng), system, ..DroneBuild::PLAIN }];
        }
        SpecKind::Weapon | SpecKind::Plain => {}
    }
    bought
}

pub fn kaiju(category: u8, rng: &mut impl Rng) -> KaijuSheet {
    const FIRST: &str =
        "Grave Brine Slag Dread Rot Storm Gloom Ash Bile Rift Hollow Thunder Silt Cinder Wrack Frost";
    const SECOND: &str =
        "maw husk coil back fang wing gullet crown spine tide lord hide horn claw wail gorge";
    let mut deck = Ability::stock().to_vec();
    deck.shuffle(rng);
    // A signature needs dice.
    let first_attack = deck.iter().position(|ability| ability.dice.is_some()).unwrap_or_default();
    deck.swap(0, first_attack);
    deck[0].signature = true;
    for ability in &mut deck {
        ability.about.clear();
        // A higher Category has more abilities, and takes fewer dice.
        ability.hit_points = (ability.hit_points * 3).div_ceil(category + 1);
    }
    let mut deck = deck.into_iter();
    KaijuSheet {
        name: format!("{}{}", word(FIRST, rng), word(SECOND, rng)),
        about: String::new(),
        category,
        armor: rng.random_range(category / 2..=category / 2 + 2),
        body: one_of(Body::ALL, rng),
        temperament: one_of(Temperament::ALL, rng),
        thrives_in: Vec::new(),
        hidden: 1,
        abilities: deck.by_ref().take(usize::from(category) + 2).collect(),
        hidden_pool: deck.take(3).collect(),
    }
}

pub fn arena_mech(rng: &mut impl Rng) -> ArenaBuild {
    fn any<T: Copy>(all: &[T], rng: &mut impl Rng) -> T {
        all[rng.random_range(..all.len())]
    }
    let name = mech(Budget::STANDARD, rng).name;
    let draw = || {
        let mut weapon =
            || WeaponBuild { kind: any(WeaponKind::ALL, rng), effect: any(SideEffect::ALL, rng) };
        ArenaBuild {
            weapons: vec![weapon(), weapon()],
            paint: Some(any(Paint::ALL, rng)),
            size: any(&Size::BUILDABLE, rng).0,
            equipment: any(Equipment::ALL, rng),
            upgrade: rng.random_bool(0.8).then(|| any(Upgrade::ALL, rng)),
            pilot: rng.random_bool(0.5).then(|| any(WeirdPilot::ALL, rng)),
            ..ArenaBuild::plain(name.clone())
        }
    };
    std::iter::repeat_with(draw)
        .find(|build| build.validate().is_ok())
        .unwrap_or_else(|| ArenaBuild::plain(name.clone()))
}
