//! What many fights between bots say about an encounter, and tuning it by them.

use std::collections::BTreeMap;

use crate::{
    content::{Difficulty, Scenario, Toughness},
    engine::Field,
    hunt::{
        attack::{Dummy, bench_pool},
        setup::{MAX_PILOTS, Setup, assemble, hardpoints},
    },
    ids::{MechId, ZoneId},
    odds::mean_damage,
    phases::{Outcome, Side},
};

/// How many fights came to each value.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Histogram(pub BTreeMap<u16, u32>);

impl Histogram {
    pub fn mean(&self) -> f64 {
        self.moment(1)
    }

    /// Of the mean, 19 times in 20.
    pub fn margin(&self) -> f64 {
        Z_95 * ((self.moment(2) - self.mean().powi(2)).max(0.0) / self.total().max(1.0)).sqrt()
    }

    pub fn total(&self) -> f64 {
        self.0.values().copied().map(f64::from).sum()
    }

    fn moment(&self, power: i32) -> f64 {
        let sum: f64 =
            self.0.iter().map(|(&value, &times)| f64::from(value).powi(power) * f64::from(times)).sum();
        sum / self.total().max(1.0)
    }
}

const Z_95: f64 = 1.96;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Forecast {
    pub outcomes: BTreeMap<Outcome, u32>,
    pub rounds: Histogram,
    pub mechs_lost: Histogram,
    pub collateral: Histogram,
}

impl Forecast {
    /// Of one fight. `None` unless it is over.
    pub fn of(field: &Field) -> Option<Self> {
        let once = |value: u16| Histogram([(value, 1)].into());
        Some(Self {
            outcomes: [(field.outcome()?, 1)].into(),
            rounds: once(field.round().number.into()),
            mechs_lost: once(field.mechs().filter(|mech| !mech.is_fighting()).count() as u16),
            collateral: once(field.collateral().lost),
        })
    }

    pub fn and(mut self, more: Self) -> Self {
        fn add<K: Ord>(counts: &mut BTreeMap<K, u32>, more: BTreeMap<K, u32>) {
            more.into_iter().for_each(|(key, times)| *counts.entry(key).or_default() += times);
        }
        add(&mut self.outcomes, more.outcomes);
        add(&mut self.rounds.0, more.rounds.0);
        add(&mut self.mechs_lost.0, more.mechs_lost.0);
        add(&mut self.collateral.0, more.collateral.0);
        self
    }

    pub fn fights(&self) -> u32 {
        self.outcomes.values().sum()
    }

    pub fn times(&self, outcome: Outcome) -> u32 {
        self.outcomes.get(&outcome).copied().unwrap_or_default()
    }

    pub fn wins(&self, side: Side) -> u32 {
        self.outcomes.iter().filter(|(outcome, _)| outcome.winner() == side).map(|(_, times)| times).sum()
    }

    /// The pilots', or outside a Hunt Blue's.
    pub fn win_chance(&self) -> f64 {
        f64::from(self.wins(Side::Pilots) + self.wins(Side::Blue)) / f64::from(self.fights().max(1))
    }

    /// Of the win chance, 19 times in 20. Half the width of Wilson's interval, which a clean sweep doesn't shrink to nothing.
    pub fn margin(&self) -> f64 {
        let (chance, fights) = (self.win_chance(), f64::from(self.fights().max(1)));
        Z_95 * (fights * chance * (1.0 - chance) + Z_95 * Z_95 / 4.0).sqrt() / (fights + Z_95 * Z_95)
    }
}

/// Each mech that can't hurt a kaiju, or can only on its weak point, even with every mod in play.
pub fn warnings(Setup { scenario, squad, .. }: &Setup) -> Vec<String> {
    let mut warnings = Vec::new();
    for (build, sheet) in
        squad.iter().flat_map(|build| scenario.kaiju.iter().map(move |each| (build, &each.sheet)))
    {
        let carrier = assemble(MechId(0), String::new(), build, ZoneId(0));
        let crew = [hardpoints(&carrier, build), vec![carrier]].concat();
        let can_hurt = |weak_point| {
            let target = Dummy { category: sheet.category, armor: sheet.armor, weak_point };
            let mut weapons =
                crew.iter().flat_map(|each| each.loadout.armaments().map(|(id, _)| (&each.loadout, id)));
            weapons.any(|(loadout, id)| {
                bench_pool(loadout, id, target, true).is_some_and(|pool| mean_damage(pool.volley()) > 0.0)
            })
        };
        let (mech, kaiju) = (&build.name, &sheet.name);
        let warning = match (can_hurt(false), can_hurt(true)) {
            (true, _) => continue,
            (_, true) => format!("{mech} can hurt {kaiju} only on its weak point."),
            _ => format!("{mech} can't hurt {kaiju} at all."),
        };
        warnings.extend((!warnings.contains(&warning)).then_some(warning));
    }
    warnings
}

/// The fights that each step of tuning plays. Few find the neighbourhood, and more the house.
pub const FITTING_STEPS: [u32; 9] = [60, 60, 100, 150, 200, 300, 400, 400, 400];

/// Tunes the kaiju's toughness against this squad, and the collateral limit too if that isn't enough.
/// `play` gives the forecast from so many fights, or an error to give up with.
pub fn fit<E>(
    setup: &Setup,
    difficulty: Difficulty,
    mut play: impl FnMut(&Setup, u32) -> Result<Forecast, E>,
) -> Result<Scenario, E> {
    let (mut setup, pilots) = (setup.clone(), setup.squad.len());
    // Each dial runs from easy to hard, and is searched by ratio.
    let mut search = |setup: &mut Setup,
                      [mut easy, mut hard]: [f64; 2],
                      turn: &dyn Fn(&mut Scenario, u16)| {
        let mut chance = 0.0;
        for fights in FITTING_STEPS {
            let middle = (easy * hard).sqrt();
            turn(&mut setup.scenario, middle.round() as u16);
            chance = play(setup, fights)?.win_chance();
            // Keeping part of the other half lets it recover from a run of luck.
            let (near, far) = if chance > difficulty.aim() { (&mut easy, hard) } else { (&mut hard, easy) };
            *near = middle * (middle / far).powf(0.15);
        }
        Ok(chance)
    };
    let usual = Scenario::clone(&setup.scenario);
    let toughen = |scenario: &mut Scenario, percent: u16| {
        // Other sizes of squad keep their proportions, in case someone joins or leaves.
        let ratio = f64::from(percent) / f64::from(usual.toughness_for(pilots).0);
        let scaled = |size| (f64::from(usual.toughness_for(size).0) * ratio).round() as u16;
        let within =
            |percent: u16| Toughness(percent.clamp(*Toughness::RANGE.start(), *Toughness::RANGE.end()));
        scenario.toughness = (1..=MAX_PILOTS).map(scaled).map(within).collect();
    };
    if Difficulty::of(search(&mut setup, [10.0, 600.0], &toughen)?) != difficulty {
        let moderate = setup.scenario.toughness_for(pilots).0.clamp(25, 250);
        toughen(&mut setup.scenario, moderate);
        search(&mut setup, [120.0, 1.0], &|scenario, limit| scenario.collateral_limit = limit)?;
    }
    Ok(Scenario { difficulty: Some(difficulty), ..setup.scenario })
}
