//! A scenario's file, which names what it can.

use serde::{Deserialize, Serialize};

use super::{Difficulty, MAX_THREATS, Mode, Scenario, Threat, Toughness};
use crate::{
    content::{
        Budget, Catalogue, ContentError, FileKind, KaijuSheet, MechBuild, Shareable,
        fault::{Fault, Located, each, ensure_count},
        file::{read, tidy_text, write},
        find,
        kaiju::TypedAbility,
        map::{self, TypedZone},
    },
    hunt::{
        errands::Aid,
        mission::{Goal, Objective},
        setup::MAX_PILOTS,
    },
    ids::ZoneId,
    names::{UnknownName, id_of, same_name},
    zones::{Backdrop, ZoneBundle},
};

const MOVED_TO_ORBIT: &str = "act-of-god";

/// With `S` as any kaiju that it spells out.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct TypedScenario<S> {
    #[serde(deserialize_with = "tidy_text")]
    name: String,
    #[serde(default, deserialize_with = "tidy_text")]
    about: String,
    #[serde(default)]
    mode: Mode,
    difficulty: Option<Difficulty>,
    rounds: u8,
    collateral_limit: u16,
    #[serde(default)]
    toughness: Vec<Toughness>,
    #[serde(default)]
    leeway: Vec<u8>,
    #[serde(default)]
    support: Aid,
    /// A map, or another scenario, whose zones this one uses.
    map: Option<String>,
    backdrop: Option<Backdrop>,
    drop_zone: String,
    squad: Vec<String>,
    budget: Option<Budget>,
    objective: Option<TypedObjective>,
    kaiju: Vec<TypedThreat<S>>,
    #[serde(default)]
    zones: Vec<TypedZone>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct TypedObjective {
    goal: Goal,
    #[serde(default)]
    zones: Vec<String>,
    count: Option<u8>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct TypedThreat<S> {
    kaiju: Option<String>,
    zone: String,
    round: Option<u8>,
    sheet: Option<S>,
}

pub(in crate::content) fn borrow_map<'a>(
    name: &str,
    catalogue: &'a Catalogue,
) -> Result<(Backdrop, &'a [ZoneBundle]), UnknownName> {
    // Files that borrow this contract's map were written when it was fought in the capital.
    // The stock is looked at only then, since this also runs while the stock is being read.
    let stock = Catalogue::stock;
    if same_name(name, MOVED_TO_ORBIT) && find(name, &catalogue.scenarios) == find(name, &stock().scenarios) {
        return borrow_map("the-capital", stock());
    }
    let of_a_scenario =
        |unknown| find(name, &catalogue.scenarios).map(|each| (each.backdrop, &*each.zones)).or(Err(unknown));
    find(name, &catalogue.maps).map(|each| (each.backdrop, &*each.zones)).or_else(of_a_scenario)
}

impl Scenario {
    /// Reads a scenario that may name anything in `catalogue`.
    pub fn from_toml(bytes: &[u8], catalogue: &Catalogue) -> Result<Self, ContentError> {
        read(bytes, "scenario", |typed| finish(typed, catalogue))
    }

    /// It names the map, the kaiju and the mechs that are in `catalogue` exactly as they are here, and spells out any other.
    pub fn to_toml(&self, catalogue: &Catalogue) -> String {
        let Self {
            mode, difficulty, rounds, collateral_limit, budget, support, backdrop, ref objective, ..
        } = *self;
        let place = |zone: &ZoneId| {
            self.zones.get(zone.index()).map(|each| each.zone.name.clone()).unwrap_or_default()
        };
        let is_ours = |name: &String| borrow_map(name, catalogue) == Ok((backdrop, &self.zones));
        let map = catalogue.maps.iter().map(|each| id_of(&each.name)).rfind(is_ours);
        let threat = |threat @ Threat { sheet, zone, round }: &Threat| {
            let is_known = find(&sheet.name, &catalogue.kaiju) == Ok(sheet);
            TypedThreat {
                kaiju: is_known.then(|| id_of(&sheet.name)),
                zone: place(zone),
                round: (!threat.is_there_at_the_start()).then_some(*round),
                sheet: (!is_known).then(|| sheet.clone()),
            }
        };
        let mech = |build: &MechBuild| match find(&build.name, &catalogue.mechs) == Ok(build) {
            true => id_of(&build.name),
            false => build.to_code(),
        };
        let typed = TypedScenario {
            name: self.name.clone(),
            about: self.about.clone(),
            mode,
            difficulty,
            rounds,
            collateral_limit,
            toughness: self.toughness.clone(),
            leeway: self.leeway.clone(),
            support,
            backdrop: map.is_none().then_some(backdrop),
            drop_zone: place(&self.drop_zone),
            squad: self.squad.iter().map(mech).collect(),
            budget: (budget != Budget::STANDARD).then_some(budget),
            objective: (objective.goal != Goal::Slay).then(|| TypedObjective {
                goal: objective.goal,
                zones: objective.zones.iter().map(place).collect(),
                count: objective.goal.unit().map(|_| objective.count),
            }),
            kaiju: self.kaiju.iter().map(threat).collect(),
            zones: if map.is_some() { Vec::new() } else { map::as_typed(&self.zones) },
            map,
        };
        write(FileKind::Scenario, &typed)
    }
}

fn finish(typed: TypedScenario<KaijuSheet<TypedAbility>>, catalogue: &Catalogue) -> Result<Scenario, Fault> {
    ensure_count("squad", &typed.squad, 1..=MAX_PILOTS)?;
    ensure_count("kaiju", &typed.kaiju, 1..=MAX_THREATS)?;
    let (backdrop, zones) = map::own_or_borrowed(typed.map.as_deref(), &typed.zones, catalogue)?;
    let place = |name: &String| map::zone_id(name, zones.iter().map(|each| each.zone.name.as_str()));
    let threat = |TypedThreat::<KaijuSheet<TypedAbility>> { kaiju, zone, round, sheet }| {
        let sheet = match (kaiju, sheet) {
            (Some(name), None) => find(&name, &catalogue.kaiju).at("kaiju")?.clone(),
            (None, Some(sheet)) => sheet.finish().at("sheet")?,
            _ => return Err(Fault::new("give it either kaiju = \"its-name\", or a [kaiju.sheet]")),
        };
        let threat = Threat::new(sheet, place(&zone).at("zone")?);
        Ok(Threat { round: round.unwrap_or(threat.round), ..threat })
    };
    let TypedObjective { goal, zones: marks, count } = typed.objective.unwrap_or_default();
    let scenario = Scenario {
        name: typed.name,
        about: typed.about,
        mode: typed.mode,
        difficulty: typed.difficulty,
        rounds: typed.rounds,
        collateral_limit: typed.collateral_limit,
        toughness: typed.toughness,
        leeway: typed.leeway,
        budget: typed.budget.unwrap_or_default(),
        support: typed.support,
        backdrop: typed.backdrop.unwrap_or(backdrop),
        drop_zone: place(&typed.drop_zone).at("drop_zone")?,
        squad: each("squad", &typed.squad, |typed| {
            MechBuild::from_code(typed).or_else(|_| find(typed, &catalogue.mechs).cloned())
        })?,
        kaiju: each("kaiju", typed.kaiju, threat)?,
        objective: Objective {
            goal,
            zones: each("zones", &marks, place).at("objective")?,
            count: count.unwrap_or_default(),
        },
        zones,
    };
    scenario.check().map(|()| scenario)
}
