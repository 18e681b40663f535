//! Whole fights with the builds that try to break the game, and with every mod and system.

use std::collections::{BTreeMap, BTreeSet};

use super::fights::{STALL, random_setup, rng};
use crate::{
    bots::{Bot, Lineup},
    content::{Catalogue, MechBuild},
    dice::Seed,
    engine::{Audience, Event, Field, Fight, Stamped},
    hunt::{
        actions::Action,
        attack::Bonus,
        cost::Slot,
        gear::{Object, State},
        mods::WeaponMod,
        setup::Setup,
        systems::System,
    },
    ids::{KaijuId, MechId, Viewer, WeaponId},
    options::Preset,
    phases::{Outcome, Phase, Side},
    roll::{Factor, Purpose},
    zones::Level,
};

/// The limits that the rulings put on every fight.
#[derive(Default)]
struct Referee {
    commands: usize,
    round: u8,
    left_surface_in: BTreeMap<KaijuId, u8>,
    /// Extra actions this round, bought with Strain that couldn't fail.
    sure_extras: BTreeMap<MechId, u8>,
}

impl Referee {
    fn watch(&mut self, field: &Field, events: &[Stamped]) {
        self.commands += 1;
        assert!(self.commands < STALL);
        for Stamped { event, .. } in events {
            match *event {
                Event::PhaseBegan { round, phase: Phase::Upkeep } => {
                    (self.round, self.sure_extras) = (round, BTreeMap::new())
                }
                Event::Acted { mech, action, cost, .. } => {
                    let extras = self.sure_extras.entry(mech.pilot()).or_default();
                    *extras += u8::from(cost.sure);
                    assert!(*extras <= 3 && !(cost.sure && field.options().ten_fails));
                    let grants = matches!(action, Action::System(used) if used.verb().grants_action);
                    assert!(!(grants && cost.slot == Slot::Directed), "a given action gave another");
                }
                Event::HeatChanged { .. } => assert!(field.options().heat),
                Event::LevelChanged { kaiju, level: Level::Air | Level::Underground } => {
                    let last = self.left_surface_in.insert(kaiju, self.round);
                    assert!(last.is_none_or(|last| last + 1 < self.round), "out of reach two rounds running");
                }
                _ => {}
            }
        }
        assert!(field.round().number <= field.round().last);
        for mech in field.mechs() {
            assert!(mech.stats.now.iter().zip(mech.stats.built).all(|(&now, built)| now <= built));
            let shields =
                mech.loadout.fitting(System::EnergyShields).filter(|_| mech.loadout.systems.len() == 1);
            assert!(shields.is_none_or(|fitting| fitting.spent <= fitting.points.into()));
        }
    }
}

fn refereed(setup: &Setup, lineup: Lineup, seed: u64, mut watch: impl FnMut(&[Stamped])) -> Outcome {
    let mut referee = Referee::default();
    let outcome =
        lineup.play_out(&mut Fight::default(), setup, Seed::from_number(seed), |fight, _, events| {
            referee.watch(&fight.seen_by(Viewer::GM), events);
            watch(events);
        });
    outcome.unwrap_or_else(|| panic!("fight {seed} stalled"))
}

/// A legal standard build, from its stats and the rest of its file.
fn legal([chassis, engines, reactor]: [u8; 3], rest: &str) -> MechBuild {
    let head = format!(
        "kind = 'mech'\nname = 'Extreme'\nchassis = {chassis}\nengines = {engines}\nreactor = {reactor}"
    );
    MechBuild::from_toml(format!("{head}\n{rest}").as_bytes()).unwrap()
}

#[test]
fn extreme_builds_finish_their_fights_within_the_limits_under_both_presets() {
    let armed = |stats, systems: &str| {
        legal(stats, &format!("weapons = [{{ core = 'cannon' }}]\nsystems = [{systems}]"))
    };
    let comptroller = armed([1, 4, 10], "{ system = 'comptroller-matrix', points = 8 }");
    let squads = [
        vec![armed([10, 1, 1], "{ system = 'stabilizer' }")],
        vec![armed(
            [5, 4, 1],
            "{ system = 'backup-batteries', points = 10 }, { system = 'overdrive-vents' }",
        )],
        vec![legal([2, 1, 1], "systems = [{ system = 'drone-carrier', points = 24 }]")],
        vec![comptroller.clone(), comptroller],
        vec![armed([1, 1, 1], "{ system = 'energy-shields', points = 20 }")],
        vec![armed([6, 6, 6], "{ system = 'bore-drill' }")],
        vec![legal([6, 6, 6], "")],
    ];
    assert_eq!(squads[2][0].drones().count(), 12);
    let standard = Catalogue::stock().scenarios.iter().filter(|each| each.budget == Default::default());
    for (seed, scenario) in (0..).zip(standard) {
        for (squad, &preset) in
            squads.iter().flat_map(|squad| Preset::ALL.iter().map(move |preset| (squad, preset)))
        {
            let mut setup = Setup { squad: squad.clone(), ..Setup::standard(scenario) };
            setup.options = setup.options.with(preset);
            for pilots in [Bot::Regular, Bot::Random] {
                refereed(&setup, Lineup::new(pilots, Bot::Regular), seed, |_| {});
            }
        }
    }
}

#[test]
fn a_permanent_burrower_loses_the_city_under_both_presets() {
    for &preset in Preset::ALL {
        let burrower = legal(
            [6, 6, 6],
            "systems = [{ system = 'bore-drill' }, { system = 'energy-shields', points = 5 }]",
        );
        let mut setup = Setup { squad: vec![burrower], ..Setup::standard(&Catalogue::stock().scenarios[0]) };
        setup.options = setup.options.with(preset);
        setup.squad[0].systems[1].points = Some(200);
        let mut fight = Fight::default();
        // Kept underground, with shields that nothing could get through.
        let outcome =
            Lineup::with_random(None).play_out(&mut fight, &setup, Seed::from_number(1), |fight, _, _| {
                let state = State::On(Object::Itself);
                fight.force(Event::SystemSet { mech: MechId(0), system: System::BoreDrill, state });
            });
        assert_eq!(outcome, Some(Outcome::CityLost));
    }
}

/// The mods and systems that have made a difference to some event.
#[derive(Default)]
struct Fired {
    mods: BTreeSet<WeaponMod>,
    systems: BTreeSet<System>,
}

impl Fired {
    fn note(&mut self, Stamped { audience, event }: &Stamped) {
        match *event {
            Event::Soaked { system, .. }
            | Event::SystemUsed { system, .. }
            | Event::Tipped { system, .. }
            | Event::Overflowed { cushioned_by: Some(system), .. } => self.systems.extend([system]),
            Event::Acted { mech, action, .. } => self.systems.extend(match action {
                Action::System(used) => Some(used.system),
                Action::Attack(shot) if shot.weapon == WeaponId::SYSTEM => Some(System::Manifest),
                _ => mech.is_drone().then_some(System::DroneCarrier),
            }),
            Event::VitalsKnown { .. } if *audience != Audience::GM => {
                self.systems.extend([System::SatelliteUplink])
            }
            Event::Rolled(ref roll) => self.note_roll(&roll.purpose),
            _ => {}
        }
    }

    fn note_roll(&mut self, purpose: &Purpose) {
        for factor in purpose.check().iter().flat_map(|check| &check.factors) {
            self.systems.extend(if let &Factor::System(system) = factor { Some(system) } else { None });
        }
        match purpose {
            Purpose::Strain { stake, .. } => self.systems.extend(&stake.eased_by),
            Purpose::LastResort { pool, .. } => self.mods.extend(pool.last_resort),
            Purpose::Attack { pool, .. } => {
                self.systems.extend(pool.armor_bypass.into_iter().chain(pool.lifted_by));
                for bonus in pool.bonuses.iter().chain(pool.extra_damage.iter().map(|(bonus, _)| bonus)) {
                    match *bonus {
                        Bonus::Mod(each) => self.mods.extend([each]),
                        Bonus::System(each) => self.systems.extend([each]),
                        Bonus::Edge | Bonus::Directed => {}
                    }
                }
            }
            _ => {}
        }
    }
}

fn every_mod_and_system_fires_in(fights: u64) {
    let mut fired = Fired::default();
    for seed in 0..fights {
        let random = [None, None, Some(Side::Pilots), Some(Side::Kaiju)][seed as usize % 4];
        refereed(&random_setup(&mut rng(seed)), Lineup::with_random(random), seed, |events| {
            events.iter().for_each(|each| fired.note(each))
        });
    }
    assert_eq!(Vec::from_iter(fired.mods), WeaponMod::ALL);
    assert_eq!(Vec::from_iter(fired.systems), System::ALL);
}

#[test]
fn every_mod_and_system_fires_in_a_thousand_random_fights() {
    every_mod_and_system_fires_in(1000);
}

#[test]
#[ignore = "the long form of the test above"]
fn ten_thousand_random_fights_end() {
    every_mod_and_system_fires_in(10_000);
}
