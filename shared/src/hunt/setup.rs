//! Laying a scenario out on an empty table.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    cores::Core,
    errands::Support,
    kaiju::{Kaiju, KaijuBundle, KaijuView, Part, PartBundle, Signature, Vitals, Wound},
    loadout::Loadout,
    mech::{Fate, Mech, MechBundle, Stats, Weapon},
    roll::Purpose,
};
use crate::{
    content::{Ability, KaijuSheet, MechBuild, Scenario},
    dice::Commitment,
    engine::{Audience, Brief, Event, Field, Out, Snapshot, TableBundle},
    ids::{KaijuId, MechId, PartId, ZoneId},
    options::Options,
    phases::Round,
    zones::{Collateral, Position},
};

pub const MAX_PILOTS: usize = 6;

/// All that a fight starts from, apart from its dice. It carries its own copy of the content.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub scenario: Scenario,
    pub squad: Vec<MechBuild>,
    pub options: Options,
}

impl Setup {
    /// The scenario with its own squad and the default options.
    pub fn standard(scenario: &Scenario) -> Self {
        Self { scenario: scenario.clone(), squad: scenario.squad.clone(), options: Options::default() }
    }
}

pub(crate) fn deploy((InRef(setup), In(commitment)): (InRef<Setup>, In<Commitment>), mut out: Out) {
    let scenario = &setup.scenario;
    let (mut mechs, mut drones) = (Vec::new(), Vec::new());
    for (id, build) in MechId::all().zip(&setup.squad) {
        let mut mech = assemble(id, call_sign(&setup.squad, id), build, scenario.drop_zone);
        // Two in one paint couldn't be told apart.
        mech.mech.paint.take_if(|&mut paint| {
            setup.squad[..id.index()].iter().any(|earlier| earlier.paint == Some(paint))
        });
        drones.extend(hardpoints(&mech, build));
        mechs.push(mech);
    }
    let machines = || mechs.iter().chain(&drones).filter(|each| each.loadout.reads_vitals());
    let has_uplink = |&id: &MechId| machines().any(|each| each.mech.id.pilot() == id);
    let insiders = Audience::GmAnd(MechId::all().take(mechs.len()).filter(has_uplink).collect());
    let threats = || KaijuId::all().zip(&scenario.kaiju);

    let visible = threats().flat_map(|(kaiju, (sheet, _))| slots(kaiju, &sheet.abilities));
    out.emit(Event::Began(Box::new(Snapshot {
        table: TableBundle {
            brief: Brief { title: scenario.name.clone(), options: setup.options, commitment },
            round: Round { number: 0, last: scenario.rounds },
            collateral: Collateral { lost: 0, limit: scenario.collateral_limit },
            support: Support { aid: scenario.support, promised: None },
            ..TableBundle::default()
        },
        zones: scenario.zones.clone(),
        mechs,
        drones,
        kaiju: threats().map(|(id, (sheet, zone))| kaiju(id, sheet, *zone)).collect(),
        parts: visible.map(|(id, ability)| PartBundle::unknown(part(id, ability, false))).collect(),
    })));

    for (kaiju, (sheet, _)) in threats() {
        let hidden = draw_hidden(kaiju, sheet, &mut out);
        for (id, ability) in slots(kaiju, sheet.abilities.iter().chain(hidden)) {
            let is_hidden = usize::from(id.slot) >= sheet.abilities.len();
            if is_hidden {
                out.tell(Audience::GM, Event::PartHidden(part(id, ability, true)));
            }
            let vitals = Box::new(vitals(kaiju, ability, setup.squad.len(), &mut out));
            out.tell(
                if is_hidden { Audience::GM } else { insiders.clone() },
                Event::VitalsKnown { part: id, vitals },
            );
        }
    }
}

/// Adds a brood beside its parent. It first acts next round.
pub(super) fn hatch(field: &Field, parent: KaijuView, out: &mut Out) {
    let (id, sheet) = (KaijuId(field.all_kaiju().count() as u8), KaijuSheet::brood());
    let litter = field.all_kaiju().filter(|each| each.kaiju.parent.is_some()).count();
    let mut brood = Box::new(kaiju(id, sheet, parent.zone()));
    brood.kaiju.name = format!("{} {}", sheet.name, litter + 1);
    brood.kaiju.parent = Some(parent.id());
    brood.kaiju.thrives_in.clone_from(&parent.kaiju.thrives_in);
    brood.signature.last_used = field.round().number;
    let parts = slots(id, &sheet.abilities).map(|(id, ability)| part(id, ability, false)).collect();
    out.emit(Event::Hatched { kaiju: brood, parts });
    for (part, ability) in slots(id, &sheet.abilities) {
        let vitals = Box::new(vitals(id, ability, field.mechs().count(), out));
        out.tell(field.vitals_audience(), Event::VitalsKnown { part, vitals });
    }
}

fn slots<'a>(
    kaiju: KaijuId,
    abilities: impl IntoIterator<Item = &'a Ability>,
) -> impl Iterator<Item = (PartId, &'a Ability)> {
    (0..=u8::MAX).map(move |slot| PartId { kaiju, slot }).zip(abilities)
}

/// The build's name, numbered if an earlier seat chose the same one.
fn call_sign(squad: &[MechBuild], id: MechId) -> String {
    let name = &squad[id.index()].name;
    match squad[..id.index()].iter().filter(|earlier| earlier.name == *name).count() {
        0 => name.clone(),
        twins => format!("{name} {}", twins + 1),
    }
}

/// A mech as it leaves the hangar.
pub fn assemble(id: MechId, name: String, build: &MechBuild, zone: ZoneId) -> MechBundle {
    MechBundle {
        mech: Mech { id, name, paint: build.paint },
        position: Position(zone),
        stats: Stats { now: build.stats(), built: build.stats() },
        loadout: build.loadout(),
        pilot: Default::default(),
        heat: Default::default(),
        conditions: Default::default(),
        orders: Default::default(),
        turn: Default::default(),
        record: Default::default(),
    }
}

/// The drones of a mech that has just been assembled. A familiar comes last, and counts as lost until it is summoned.
pub fn hardpoints(carrier: &MechBundle, build: &MechBuild) -> Vec<MechBundle> {
    let drone = |number: u8, name: &str, loadout| MechBundle {
        mech: Mech {
            id: carrier.mech.id.drone(number),
            name: format!("{}'s {name}", carrier.mech.name),
            ..carrier.mech
        },
        stats: Stats::default(),
        loadout,
        ..carrier.clone()
    };
    let built = (1..).zip(build.drones());
    let mut drones: Vec<_> =
        built.map(|(number, each)| drone(number, &format!("drone {number}"), each.loadout())).collect();
    if carrier.loadout.systems.iter().any(|fitting| fitting.system.hooks().has_familiar(fitting)) {
        let claws =
            Loadout { weapons: vec![Weapon { core: Core::Saw, mods: Vec::new() }], systems: Vec::new() };
        let mut familiar = drone(drones.len() as u8 + 1, "familiar", claws);
        familiar.record.fate = Some(Fate::Scrapped);
        drones.push(familiar);
    }
    drones
}

fn kaiju(id: KaijuId, sheet: &KaijuSheet, zone: ZoneId) -> KaijuBundle {
    let slot = sheet.abilities.iter().position(|ability| ability.signature).unwrap_or_default() as u8;
    KaijuBundle {
        kaiju: Kaiju {
            id,
            name: sheet.name.clone(),
            category: sheet.category,
            armor: sheet.armor,
            body: sheet.body,
            thrives_in: sheet.thrives_in.clone(),
            parent: None,
            slain: false,
        },
        position: Position(zone),
        state: Default::default(),
        turn: Default::default(),
        signature: Signature {
            part: PartId { kaiju: id, slot },
            last_used: 0,
            telegraph: None,
            exposed: false,
        },
    }
}

fn part(id: PartId, ability: &Ability, hidden: bool) -> Part {
    Part { id, name: ability.name.clone(), anatomy: ability.part, hidden, wound: Wound::Intact, used: false }
}

/// Stock kaiju are no secret, so each fight draws its own hidden abilities from the sheet's pool.
fn draw_hidden<'a>(kaiju: KaijuId, sheet: &'a KaijuSheet, out: &mut Out) -> Vec<&'a Ability> {
    let mut pool: Vec<&Ability> = sheet.hidden_pool.iter().collect();
    (0..usize::from(sheet.hidden).min(pool.len()))
        .map(|_| pool.remove(usize::from(out.roll_one(kaiju, pool.len() as u8, Purpose::Secret)) - 1))
        .collect()
}

/// Hit points scale with the squad, then vary from 80% to 120% in steps of 10.
fn vitals(kaiju: KaijuId, ability: &Ability, pilots: usize, out: &mut Out) -> Vitals {
    let tenths = 7 + u16::from(out.roll_one(kaiju, 5, Purpose::Secret));
    let hit_points = (u16::from(ability.hit_points) * pilots as u16 * tenths).div_ceil(10);
    Vitals {
        hit_points,
        full_hit_points: hit_points,
        dice: ability.dice,
        range: ability.range,
        area: ability.area,
        effects: ability.effects.clone(),
    }
}
