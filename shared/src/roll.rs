//! Rolls that explain themselves: the d10 checks, second tries, and what each roll leads to.

mod check;

use bevy_ecs::prelude::*;
pub use check::{Check, Dodge, Factor};
use serde::{Deserialize, Serialize};

use crate::{
    dice::{self, Dice, Nonce, Stream},
    engine::{Choice, Event, Field, Out, Question},
    heat::{HeatStep, table::HeatRow},
    heroics::{Occasion, Opening},
    hunt::{
        attack::{self, Pool, Shot, Volley},
        breach, errands,
        gear::{self, Cue, Moment, Reply},
        harm::{self, Blow, HarmStep, Hit},
        strain::{self, Exertion, Stake, Strain},
        stunt::Boon,
        turn::TurnStep,
    },
    ids::{MechId, PartId, UnitId},
    mech::{
        MechView, Rank,
        conditions::{Condition, lift},
    },
    names::named,
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    pub by: UnitId,
    pub stream: Stream,
    /// Its number in its stream.
    pub index: u32,
    /// Sent with the command that caused it.
    pub nonce: Nonce,
    pub sides: u8,
    pub faces: Vec<u8>,
    pub purpose: Purpose,
    /// Set if this is a second try: the other dice, which stand.
    pub kept: Option<Vec<u8>>,
}

impl Roll {
    /// Every face that counts.
    pub fn all_faces(&self) -> Vec<u8> {
        self.kept.iter().flatten().chain(&self.faces).copied().collect()
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[rustfmt::skip]
pub enum Purpose {
    Initiative(Check),
    Dodge(Check),
    Stunt(Check, Option<Boon>),
    /// The GM asked for it, and will say what it means.
    Called(Check),
    /// The GM's own.
    Gm { is_secret: bool },
    Plea(Check),
    Strain { check: Check, stake: Stake, why: Exertion },
    Attack { shot: Shot, pool: Pool },
    /// The one die that an attack gets after coming to nothing.
    LastResort { shot: Shot, pool: Pool },
    Airstrike { part: PartId, volley: Volley },
    Damage { victim: MechId },
    Breach,
    /// d20 + `heat` + `penalty` on the Heat table.
    HeatCheck { heat: u16, penalty: u8 },
    /// 2d20 on the Heat table.
    Reboot,
    Wiring { in_six: u8 },
    Shutdown,
    Pick(Pick),
    /// Drawing a kaiju's hit points and hidden abilities, or a secret objective.
    Secret,
    Arena(crate::arena::dice::ArenaRoll),
    Sortie(crate::sortie::SortieRoll),
}

impl Purpose {
    pub const fn check(&self) -> Option<&Check> {
        match self {
            Self::Initiative(check)
            | Self::Dodge(check)
            | Self::Stunt(check, _)
            | Self::Called(check)
            | Self::Plea(check)
            | Self::Strain { check, .. } => Some(check),
            _ => None,
        }
    }

    /// If it is aimed at a kaiju: where, and what its dice face.
    pub fn volley(&self) -> Option<(PartId, Volley)> {
        match self {
            Self::Attack { shot, pool } | Self::LastResort { shot, pool } => Some((shot.part, pool.volley())),
            &Self::Airstrike { part, volley } => Some((part, volley)),
            _ => None,
        }
    }
}

named! {
    /// What a random pick is for.
    Pick, "pick" {
        Weapon = "weapon",
        Limb = "limb",
        Auxiliary = "auxiliary",
        Action = "action",
        Target = "target",
        Zone = "landing zone",
        Team = "team",
        Junction = "junction",
        Order = "order",
    }
}

/// A mech's own roll, which hasn't taken effect because a die may yet be rolled again.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thrown {
    mech: MechId,
    sides: u8,
    faces: Vec<u8>,
    purpose: Purpose,
    /// What a Dodge is against.
    blow: Option<Blow>,
    /// Who may still call for a second try, last first: the mech itself, and pilots it has rescued.
    advisers: Vec<MechId>,
    /// Its pilot has yet to be offered a point of Deus Ex Machina, once the advisers have had their say.
    #[serde(default)]
    is_heroic: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RollStep {
    Strain(Strain),
    Review(Box<Thrown>),
}

pub(crate) fn resolve(In(step): In<RollStep>, field: Field, mut out: Out) {
    match step {
        RollStep::Strain(strain) => roll_strain(&field, strain, &mut out),
        RollStep::Review(thrown) => review(&field, *thrown, &mut out),
    };
}

fn roll_strain(field: &Field, strain: Strain, out: &mut Out) -> Option<()> {
    // A drone that its own action destroyed still owes the Strain.
    field.fighting_mech(strain.mech.pilot())?;
    let purpose =
        Purpose::Strain { check: strain.check(field)?, stake: strain.stake(field, 0)?, why: strain.why };
    throw(field, field.mech(strain.mech)?, Dice::one(10), purpose, None, out);
    Some(())
}

/// Rolls a mech's own dice, and queues what follows from them.
pub(crate) fn throw(
    field: &Field,
    mech: MechView,
    dice: Dice,
    purpose: Purpose,
    blow: Option<Blow>,
    out: &mut Out,
) {
    let id = mech.id();
    let faces = out.roll(id, dice, purpose.clone());
    if purpose
        .check()
        .is_some_and(|check| check.factors.iter().any(|each| matches!(each, Factor::Directed(_))))
    {
        lift(mech, |each| matches!(each, Condition::Directed { .. }), out);
    }
    let passengers = field.mechs().filter(|each| each.record.rescued_by == Some(id)).map(|each| each.id());
    let advisers = [id].into_iter().chain(passengers).collect();
    out.then(RollStep::Review(Box::new(Thrown {
        mech: id,
        sides: dice.sides,
        faces,
        purpose,
        blow,
        advisers,
        is_heroic: field.pilot_of(mech).pilot.heroism.is_some(),
    })));
}

/// Makes a Roll, which is a Strain while the mech's core is down.
pub(crate) fn test(field: &Field, mech: MechView, purpose: Purpose, blow: Option<Blow>, out: &mut Out) {
    match purpose.check().map(|check| check.stat) {
        Some(stat) if field.pilot_of(mech).has(Condition::CoreDown) => {
            conclude_check(field, mech, purpose, true, blow, out);
            strain::suffer(field, Strain { mech: mech.id(), stat, why: Exertion::Other }, out);
        }
        _ => throw(field, mech, Dice::one(10), purpose, blow, out),
    }
}

impl Thrown {
    /// The place of the die that the pilot would most like back, if any is bad enough to ask about.
    fn setback(&self, field: &Field) -> Option<usize> {
        let faces = || self.faces.iter().copied().enumerate();
        let (highest, lowest) =
            (faces().max_by_key(|&(_, face)| face)?, faces().min_by_key(|&(_, face)| face)?);
        let is_harmful = |bonus: u16| {
            let total = dice::total(&self.faces).saturating_add(bonus);
            HeatRow::at(total, field.options().heat_table_start) >= HeatRow::FIRST_HARMFUL
        };
        let is_bad = match (&self.purpose, self.purpose.volley()) {
            (_, Some((_, volley))) => {
                let is_poor = volley.stops(lowest.1) || lowest.1 <= self.sides / 3;
                return (is_poor && !volley.stops(self.sides)).then_some(lowest.0);
            }
            (&Purpose::HeatCheck { heat, penalty }, _) => is_harmful(heat.saturating_add(penalty.into())),
            (Purpose::Reboot, _) => is_harmful(0),
            (purpose, _) => purpose.check().is_none_or(|check| !check.passes(highest.1) && check.passes(1)),
        };
        is_bad.then_some(highest.0)
    }
}

fn review(field: &Field, mut thrown: Thrown, out: &mut Out) -> Option<()> {
    field.fighting_mech(thrown.mech.pilot())?;
    let mech = field.mech(thrown.mech)?;
    let Some((place, adviser)) = thrown.setback(field).zip(thrown.advisers.pop()) else {
        return tempt_fate(field, mech, thrown, out);
    };
    let (face, sides) = (thrown.faces[place], thrown.sides);
    let is_called = if adviser == mech.id() {
        Some(gear::offer(field, mech, Moment::Setback { face, sides }, out))
            .filter(|&reply| reply != Reply::Waiting)?
            == Reply::Taken
    } else {
        let answer =
            out.ask(field, Question::Backseat { passenger: adviser, mech: mech.id(), face, sides })?;
        (answer == Choice::Reroll).then(|| out.emit(Event::RerollCalled { passenger: adviser })).is_some()
    };
    if is_called {
        thrown.faces.remove(place);
        let again = out.reroll(mech.id(), Dice::one(sides), thrown.purpose.clone(), thrown.faces.clone());
        thrown.faces.extend(again);
    }
    out.then(RollStep::Review(Box::new(thrown)));
    Some(())
}

/// Lets a heroic pilot roll all of a bad roll again.
fn tempt_fate(field: &Field, mech: MechView, mut thrown: Thrown, out: &mut Out) -> Option<()> {
    if !thrown.is_heroic || thrown.setback(field).is_none() {
        conclude(field, mech, thrown, out);
        return Some(());
    }
    let Thrown { sides, ref faces, ref purpose, .. } = thrown;
    let matters = match (purpose, purpose.volley()) {
        (_, Some((_, volley))) => volley.damage(faces) == 0 && !volley.needs_last_resort(faces),
        (purpose, _) => !matches!(purpose, Purpose::Initiative(_) | Purpose::Breach),
    };
    let occasion = Occasion::Setback { sides, faces: faces.clone(), purpose: Box::new(purpose.clone()) };
    if (Opening { mech: mech.id().pilot(), occasion }).offer(field, matters, out)?.is_some() {
        thrown.faces =
            out.reroll(mech.id(), Dice::new(faces.len() as u8, sides), purpose.clone(), Vec::new());
    }
    out.then(RollStep::Review(Box::new(Thrown { is_heroic: false, advisers: Vec::new(), ..thrown })));
    Some(())
}

fn conclude(field: &Field, mech: MechView, Thrown { faces, purpose, blow, .. }: Thrown, out: &mut Out) {
    let (id, total, face) = (mech.id(), dice::total(&faces), faces.first().copied().unwrap_or_default());
    if let Some(check) = purpose.check() {
        let passed = check.passes(face);
        if passed && face == check.target {
            gear::offer_later(mech, Moment::Critical, out);
        }
        return conclude_check(field, mech, purpose, passed, blow, out);
    }
    match purpose {
        Purpose::Attack { shot, pool } if pool.volley().needs_last_resort(&faces) => {
            throw(field, mech, Dice::one(pool.base.sides), Purpose::LastResort { shot, pool }, None, out)
        }
        Purpose::Attack { shot, pool } | Purpose::LastResort { shot, pool } => {
            attack::land(field, mech, shot, pool.volley().damage(&faces), out)
        }
        Purpose::Breach => breach::consult(field, mech, face, out),
        Purpose::HeatCheck { heat, penalty } => {
            out.then(HeatStep::Consult(id, heat.saturating_add(total + u16::from(penalty))))
        }
        Purpose::Reboot => out.then(HeatStep::Consult(id, total)),
        _ => {}
    }
}

fn conclude_check(
    field: &Field,
    mech: MechView,
    purpose: Purpose,
    passed: bool,
    blow: Option<Blow>,
    out: &mut Out,
) {
    let id = mech.id();
    match purpose {
        Purpose::Initiative(_) => {
            out.emit(Event::Ranked { mech: id, rank: if passed { Rank::Vanguard } else { Rank::Rearguard } })
        }
        Purpose::Dodge(_) if passed => harm::evade(mech, out),
        Purpose::Dodge(_) => blow.into_iter().for_each(|blow| out.then(HarmStep::Brace(blow))),
        Purpose::Stunt(_, Some(boon)) if passed => out.then(TurnStep::Reward(id, boon)),
        Purpose::Plea(_) if passed => errands::promise_support(field, mech, out),
        Purpose::Strain { check, stake, why } if !passed => {
            let strain = Strain { mech: id, stat: check.stat, why };
            out.then(HarmStep::Allocate(Hit::of_strain(strain, stake.damage)));
            gear::cue(mech, Cue::StrainFailed(strain), out);
        }
        _ => {}
    }
}
