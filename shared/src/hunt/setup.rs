//! Laying a scenario out on an empty table.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    cores::Core,
    errands::Support,
    kaiju::{Kaiju, KaijuBundle, KaijuView, Part, PartBundle, Signature, Vitals, Wound},
    loadout::Loadout,
    mission::Mission,
    systems::System,
};
use crate::{
    content::{Ability, Catalogue, KaijuSheet, MechBuild, Mode, PilotSheet, Scenario, Threat, Toughness},
    dice::Commitment,
    engine::{Audience, Brief, Event, Field, Out, Snapshot, TableBundle},
    heroics::Heroism,
    ids::{KaijuId, MechId, PartId, ZoneId},
    mech::{Fate, Mech, MechBundle, Pilot, Stat, Stats, Weapon},
    options::Options,
    phases::Round,
    roll::Purpose,
    zones::{Collateral, Position},
};

pub const MAX_PILOTS: usize = 6;

/// All that a fight starts from, apart from its dice. It carries its own copy of the content.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub scenario: Scenario,
    pub squad: Vec<MechBuild>,
    pub options: Options,
    /// By seat, for a table with heroic pilots. A stock pilot takes any seat that is past the end.
    #[serde(default)]
    pub heroes: Vec<PilotSheet>,
    /// By seat, in a career.
    #[serde(default)]
    pub scars: Vec<Scars>,
}

/// What a pilot and their mech bring with them from earlier fights.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scars {
    pub coreshock: u16,
    pub is_paint_ruined: bool,
}

impl Scars {
    /// The Overflow that the pilot starts with.
    pub fn overflow(self) -> u16 {
        self.coreshock.min(Pilot::KNOCKOUT / 2)
    }

    /// What the pilot's closeness to the core adds to the Reactor.
    pub fn attunement(self) -> u8 {
        (self.coreshock / 2).min(3) as u8
    }

    fn mark(self, mech: &mut MechBundle) {
        (mech.pilot.coreshock, mech.pilot.overflow) = (self.coreshock, self.overflow());
        mech.stats.set(Stat::Reactor, mech.stats.get(Stat::Reactor).saturating_add(self.attunement()));
        if let Some(paint) = mech.loadout.fitting_mut(System::PaintJob) {
            paint.used = self.is_paint_ruined.into();
        }
    }
}

impl Setup {
    /// The scenario with its own squad and the default options.
    pub fn standard(scenario: &Scenario) -> Self {
        let (options, heroes, scars) = Default::default();
        Self { scenario: scenario.clone(), squad: scenario.squad.clone(), options, heroes, scars }
    }
}

pub(crate) fn deploy((InRef(setup), In(commitment)): (InRef<Setup>, In<Commitment>), mut out: Out) {
    let scenario = &setup.scenario;
    let (mut mechs, mut drones) = (Vec::new(), Vec::new());
    for build in &setup.squad {
        let mech = enlist(mechs.iter().map(|each: &MechBundle| &each.mech), build, scenario.drop_zone);
        drones.extend(hardpoints(&mech, build));
        mechs.push(mech);
    }
    setup.scars.iter().zip(&mut mechs).for_each(|(scars, mech)| scars.mark(mech));
    if setup.options.heroic_pilots {
        seat_heroes(&setup.heroes, &mut mechs);
    }
    let machines = || mechs.iter().chain(&drones).filter(|each| each.loadout.reads_vitals());
    let has_uplink = |&id: &MechId| machines().any(|each| each.mech.id.pilot() == id);
    let insiders = Audience::GmAnd(MechId::all().take(mechs.len()).filter(has_uplink).collect());
    let (present, mut reserves): (Vec<Threat>, Vec<Threat>) =
        scenario.kaiju.iter().cloned().partition(Threat::is_there_at_the_start);
    reserves.sort_by_key(|threat| threat.round);
    let (threats, toughness) = (|| KaijuId::all().zip(&present), scenario.toughness_for(setup.squad.len()));

    let (title, options, backdrop) = (scenario.name.clone(), setup.options, scenario.backdrop);
    let waves = reserves.iter().map(|threat| threat.round).collect();
    let visible = threats().flat_map(|(kaiju, threat)| visible_parts(kaiju, &threat.sheet));
    out.emit(Event::Began(Box::new(Snapshot {
        table: TableBundle {
            brief: Brief { title, options, commitment, backdrop, toughness, mode: Mode::Hunt },
            round: Round { number: 0, last: scenario.rounds },
            collateral: Collateral { lost: 0, limit: scenario.collateral_limit_for(setup.squad.len()) },
            support: Support { aid: scenario.support, promised: None },
            mission: Mission { objective: scenario.objective.clone(), waves, ..Mission::default() },
            ..TableBundle::default()
        },
        zones: scenario.zones.clone(),
        mechs,
        drones,
        kaiju: threats()
            .map(|(id, threat)| kaiju(id, &threat.sheet, threat.zone, setup.squad.len()))
            .collect(),
        parts: visible.map(PartBundle::unknown).collect(),
        ..Snapshot::default()
    })));
    for (id, threat) in threats() {
        draw_secrets(id, &threat.sheet, (setup.squad.len(), toughness), &insiders, &mut out);
    }
    if !reserves.is_empty() {
        out.tell(Audience::Nobody, Event::Reserved(reserves));
    }
}

fn seat_heroes(chosen: &[PilotSheet], mechs: &mut [MechBundle]) {
    let seats = MechId::all().take(mechs.len());
    let heroes: Vec<_> =
        seats.map(|id| (id, chosen.get(id.index()).unwrap_or_else(|| stock_hero(id)))).collect();
    for (mech, &(id, sheet)) in mechs.iter_mut().zip(&heroes) {
        let others = heroes.iter().filter(|&&(other, _)| other != id);
        mech.pilot.heroism =
            Some(Heroism::of(sheet, others.map(|&(other, sheet)| (other, sheet.name.as_str())).collect()));
    }
}

/// The heroic pilot that a seat has until its player picks another.
pub fn stock_hero(seat: MechId) -> &'static PilotSheet {
    let pilots = &Catalogue::stock().pilots;
    &pilots[seat.index() % pilots.len()]
}

/// Adds a brood beside its parent. It first acts next round.
pub(super) fn hatch(field: &Field, parent: KaijuView, out: &mut Out) {
    let sheet = KaijuSheet::brood();
    let litter = field.all_kaiju().filter(|each| each.kaiju.parent.is_some()).count();
    let mut brood = kaiju(next_kaiju(field), sheet, parent.zone(), field.mechs().count());
    brood.kaiju.name = format!("{} {}", sheet.name, litter + 1);
    brood.kaiju.parent = Some(parent.id());
    brood.kaiju.thrives_in.clone_from(&parent.kaiju.thrives_in);
    brood.state.is_delegated = parent.state.is_delegated;
    arrive(field, brood, sheet, out);
}

/// Adds a kaiju to a fight that is under way. It first acts when a Kaiju phase next begins.
pub(crate) fn bring_in(field: &Field, sheet: &KaijuSheet, zone: ZoneId, out: &mut Out) {
    let mut newcomer = kaiju(next_kaiju(field), sheet, zone, field.mechs().count());
    newcomer.kaiju.name = unique(&sheet.name, field.all_kaiju().map(|each| &each.kaiju.name).collect());
    // A GM who has handed over every kaiju isn't suddenly waited for.
    let is_delegated = |each: KaijuView| each.state.is_delegated;
    newcomer.state.is_delegated =
        field.living_kaiju().all(is_delegated) && field.all_kaiju().any(is_delegated);
    arrive(field, newcomer, sheet, out);
}

fn next_kaiju(field: &Field) -> KaijuId {
    KaijuId(field.all_kaiju().count() as u8)
}

fn arrive(field: &Field, mut kaiju: KaijuBundle, sheet: &KaijuSheet, out: &mut Out) {
    let id = kaiju.kaiju.id;
    kaiju.signature.last_used = field.round().number;
    out.emit(Event::Hatched { kaiju: Box::new(kaiju), parts: visible_parts(id, sheet).collect() });
    draw_secrets(id, sheet, (field.mechs().count(), field.brief().toughness), &field.vitals_audience(), out);
}

/// Adds a mech to a fight that is under way. It first acts when a Vanguard phase next begins.
pub(crate) fn reinforce(field: &Field, build: &MechBuild, zone: ZoneId, out: &mut Out) {
    let mech = enlist(field.mechs().map(|each| each.mech), build, zone);
    let drones = hardpoints(&mech, build);
    out.emit(Event::Reinforced { mech: Box::new(mech), drones });
}

fn draw_secrets(
    kaiju: KaijuId,
    sheet: &KaijuSheet,
    scale: (usize, Toughness),
    insiders: &Audience,
    out: &mut Out,
) {
    let hidden = draw_hidden(kaiju, sheet, out);
    for (id, ability) in slots(kaiju, sheet.abilities.iter().chain(hidden)) {
        let is_hidden = usize::from(id.slot) >= sheet.abilities.len();
        if is_hidden {
            out.tell(Audience::GM, Event::PartHidden(part(id, ability, true)));
        }
        let vitals = Box::new(vitals(kaiju, ability, scale, out));
        out.tell(
            if is_hidden { Audience::GM } else { insiders.clone() },
            Event::VitalsKnown { part: id, vitals },
        );
    }
}

fn visible_parts(kaiju: KaijuId, sheet: &KaijuSheet) -> impl Iterator<Item = Part> {
    slots(kaiju, &sheet.abilities).map(|(id, ability)| part(id, ability, false))
}

fn slots<'a>(
    kaiju: KaijuId,
    abilities: impl IntoIterator<Item = &'a Ability>,
) -> impl Iterator<Item = (PartId, &'a Ability)> {
    (0..=u8::MAX).map(move |slot| PartId { kaiju, slot }).zip(abilities)
}

/// `name`, numbered if it is `taken`.
fn unique(name: &str, taken: Vec<&String>) -> String {
    let numbered = (2..).map(|number| format!("{name} {number}"));
    [name.to_owned()].into_iter().chain(numbered).find(|each| !taken.contains(&each)).unwrap_or_default()
}

/// The mech for the seat after the `others`, with a name and paint that tell it from them.
pub(crate) fn enlist<'a>(
    others: impl Iterator<Item = &'a Mech>,
    build: &MechBuild,
    zone: ZoneId,
) -> MechBundle {
    let others: Vec<&Mech> = others.collect();
    let name = unique(&build.name, others.iter().map(|each| &each.name).collect());
    let mut mech = assemble(MechId(others.len() as u8), name, build, zone);
    mech.mech.paint.take_if(|&mut paint| others.iter().any(|each| each.paint == Some(paint)));
    mech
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

/// A kaiju as it first appears, without its abilities.
pub fn kaiju(id: KaijuId, sheet: &KaijuSheet, zone: ZoneId, pilots: usize) -> KaijuBundle {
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
            temperament: sheet.temperament,
            pilots_faced: pilots as u8,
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

pub fn part(id: PartId, ability: &Ability, hidden: bool) -> Part {
    Part { id, name: ability.name.clone(), anatomy: ability.part, hidden, wound: Wound::Intact, used: false }
}

/// Stock kaiju are no secret, so each fight draws its own hidden abilities from the sheet's pool.
fn draw_hidden<'a>(kaiju: KaijuId, sheet: &'a KaijuSheet, out: &mut Out) -> Vec<&'a Ability> {
    let mut pool: Vec<&Ability> = sheet.hidden_pool.iter().collect();
    (0..usize::from(sheet.hidden).min(pool.len()))
        .map(|_| pool.remove(usize::from(out.roll_one(kaiju, pool.len() as u8, Purpose::Secret)) - 1))
        .collect()
}

/// Hit points scale with the squad and the scenario, then vary from 80% to 120% in steps of 10.
fn vitals(
    kaiju: KaijuId,
    ability: &Ability,
    (pilots, Toughness(percent)): (usize, Toughness),
    out: &mut Out,
) -> Vitals {
    let tenths = 7 + u32::from(out.roll_one(kaiju, 5, Purpose::Secret));
    let thousandths = u32::from(ability.hit_points) * pilots as u32 * tenths * u32::from(percent);
    let hit_points = thousandths.div_ceil(1000).try_into().unwrap_or(u16::MAX);
    Vitals {
        hit_points,
        full_hit_points: hit_points,
        dice: ability.dice,
        range: ability.range,
        area: ability.area,
        effects: ability.effects.clone(),
    }
}
