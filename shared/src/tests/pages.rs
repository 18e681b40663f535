//! The rules pages' tables are written from the code. `REWRITE_PAGES=1` brings them up to date.

use std::{fs, path::Path};

use crate::{
    arena::{
        blast::Blast,
        damage::ChassisHit,
        initiative::Advantage,
        kit::{Equipment, Size, Upgrade, WeirdPilot},
        melee::Stake,
        weapons::{SideEffect, WeaponKind},
    },
    career::{Finale, ledger::Item, prices},
    content::{Ability, Budget, Catalogue, Difficulty, Threat},
    heroics::Prompting,
    hunt::{
        cores::Core, effects::Effect, errands::Aid, mission::Goal, mods::WeaponMod, status::Status,
        systems::System,
    },
    sortie::{
        self,
        circumstance::Circumstance,
        creation::{Attribute, Background, Category, Faction, SchemaKind},
        methods::{MechaStat, Method},
        qualities::Quality,
        skills::Skill,
    },
    text,
    zones::Feature,
};

fn table<T>(headings: &str, items: &[T], row: impl Fn(&T) -> String) -> String {
    let rule = vec!["---"; headings.split('|').count()].join(" | ");
    [headings.into(), rule]
        .into_iter()
        .chain(items.iter().map(row))
        .map(|row| format!("| {row} |\n"))
        .collect()
}

fn list(names: impl Iterator<Item = impl ToString>) -> String {
    names.map(|name| name.to_string()).collect::<Vec<_>>().join(", ")
}

fn contents(name: &str) -> String {
    let stock = Catalogue::stock();
    match name {
        "support" => table("Support | Effect", Aid::ALL, |each| format!("{each} | {}", each.about())),
        "goals" => table("Objective | Rule", Goal::ALL, |each| format!("{each} | {}", each.about())),
        "cores" => table("Core | Dice and range", Core::ALL, |each| format!("{each} | {}", each.about())),
        "mods" => table("Mod | Effect", WeaponMod::ALL, |each| format!("{each} | {}", each.about())),
        "effects" => table("Effect | Does", Effect::ALL, |each| format!("{each} | {}", each.about())),
        "statuses" => table("Status | Does", Status::ALL, |each| format!("{each} | {}", each.about())),
        "systems" => table("System | Cost | Effect", System::ALL, |each| {
            format!(
                "{each}{} | {} | {}",
                if each.suits_a_drone() { "" } else { " †" },
                each.cost(),
                each.about()
            )
        }),
        "abilities" => table("Ability | Numbers | In play", Ability::stock(), |each| {
            format!(
                "{} | {} | {}",
                each.name,
                text::numbers(each.dice, each.range, each.area, &each.effects),
                each.about
            )
        }),
        "mechs" => table("Mech | Points | Role", &stock.mechs, |each| {
            format!("{} | {} | {}", each.name, each.cost(), each.about)
        }),
        "kaiju" => {
            table("Kaiju | Category | Armor | Temperament | Visible abilities", &stock.kaiju, |each| {
                let abilities = each
                    .abilities
                    .iter()
                    .map(|one| if one.signature { format!("**{}**", one.name) } else { one.name.clone() });
                format!(
                    "{} | {} | {} | {} | {}",
                    each.name,
                    each.category,
                    each.armor,
                    each.temperament,
                    list(abilities)
                )
            })
        }
        "scenarios" => {
            table("Contract | Objective | Difficulty | Kaiju | Points | Support", &stock.scenarios, |each| {
                let kaiju = list(each.kaiju.iter().map(|Threat { sheet, .. }| &sheet.name));
                let (goal, difficulty) = (each.objective.goal, each.difficulty.map_or("", Difficulty::name));
                format!(
                    "{} | {goal} | {difficulty} | {kaiju} | {} | {}",
                    each.name, each.budget.points, each.support
                )
            })
        }
        other => arena_contents(other),
    }
}

macro_rules! meanings {
    ($headings:literal, $ty:ty) => {
        table($headings, <$ty>::ALL, |each| format!("{each} | {}", each.about()))
    };
}

fn arena_contents(name: &str) -> String {
    match name {
        "sizes" => meanings!("Size | What it is", Size),
        "arena-weapons" => meanings!("Weapon | Rule", WeaponKind),
        "side-effects" => meanings!("Side effect | On a hit", SideEffect),
        "equipment" => meanings!("Equipment | Rule", Equipment),
        "upgrades" => meanings!("Upgrade | Rule", Upgrade),
        "pilots" => meanings!("Pilot | Rule", WeirdPilot),
        "terrain" => meanings!("Feature | Rule", Feature),
        "advantages" => meanings!("Advantage | A team has it when", Advantage),
        "stakes" => meanings!("Stake | For the loser", Stake),
        "blasts" => meanings!("Blast | Effect", Blast),
        "chassis" => table("Roll | Chassis Hit | Effect", ChassisHit::ALL, |&row| {
            let faces = list((1..=Size::D12.sides()).filter(|&face| ChassisHit::at(face) == row));
            format!("{faces} | {row} | {}", row.about())
        }),
        "missions" => table("Mission | Mechs | Rounds | Objective", &Catalogue::stock().missions, |each| {
            let teams: Vec<String> = each.teams.iter().map(|team| team.mechs.len().to_string()).collect();
            format!("{} | {} | {} | {}", each.name, teams.join(" v "), each.rounds, each.goal.about())
        }),
        other => sortie_contents(other),
    }
}

fn sortie_contents(name: &str) -> String {
    let stock = Catalogue::stock();
    match name {
        "backgrounds" => meanings!("Background | Brings", Background),
        "factions" => meanings!("Faction | Who they are", Faction),
        "attributes" => meanings!("Attribute | For", Attribute),
        "statistics" => meanings!("Statistic | For", MechaStat),
        "schema" => meanings!("Kind | Use", SchemaKind),
        "circumstances" => meanings!("Circumstance | Adds a die", Circumstance),
        "sortie-goals" => meanings!("Goal | Rule", sortie::engagement::Goal),
        "prompting" => meanings!("Standing order | Effect", Prompting),
        "on-foot" => table("Attack | Pools", Method::ON_FOOT, |each| format!("{each} | {}", each.about())),
        "priorities" => table("Category | First | Second | Third | Fourth | Fifth", Category::ALL, |each| {
            format!("{each} | {}", each.points().map(|points| points.to_string()).join(" | "))
        }),
        "skills" => table("Skill | Adds to | Related", Skill::ALL, |each| {
            format!("{each} | {} | {}", each.about(), list(each.related()))
        }),
        "qualities" => table("Quality | Statistic | Effect", Quality::ALL, |each| {
            format!("{each} | {} | {}", each.stat(), each.describe())
        }),
        "sample-pilots" => table("Pilot | Mecha | Role", &stock.pilots, |each| {
            format!("{} | {} | {}", each.name, each.mecha.name, each.about)
        }),
        "sorties" => table("Scenario | Squads | Setting | Goal | Rounds", &stock.sorties, |each| {
            let (blue, red, gm) =
                (each.blue.len(), each.red.len(), if each.gm_leads_red { " of the GM's" } else { "" });
            format!("{} | {blue} v {red}{gm} | {} | {} | {}", each.name, each.setting, each.goal, each.rounds)
        }),
        "invoice" => meanings!("Line | What it is for", Item),
        "endings" => meanings!("Ending | The letter says", Finale),
        "prices" => {
            use prices::*;
            use text::career::dollars;
            let step = |price: fn(Budget) -> i32, next| {
                format!(
                    "{}, and {} more each time",
                    dollars(price(Budget::STANDARD)),
                    dollars(price(next) - price(Budget::STANDARD))
                )
            };
            let rows = [
                ("Advance", dollars(ADVANCE)),
                (
                    "Bounty",
                    format!(
                        "{} for a Category 1, to {} for the Category 6",
                        dollars(bounty(1)),
                        dollars(bounty(6))
                    ),
                ),
                ("Collateral, a point", dollars(COLLATERAL)),
                ("Repairs, a point", dollars(REPAIR)),
                ("Towing", dollars(RECOVERY)),
                ("Medical bills, a point of Overflow", dollars(MEDICAL)),
                ("Medical care, a week", dollars(CARE)),
                ("Repainting", dollars(REPAINT)),
                ("Hangar rent, a week", dollars(RENT)),
                ("Loaner, a build point", dollars(LOANER)),
                ("A stream's Strain or Push", dollars(DARING)),
                (
                    "Frame upgrade",
                    step(
                        frame,
                        Budget { points: Budget::STANDARD.points + FRAME_POINTS, ..Budget::STANDARD },
                    ),
                ),
                ("Mod slot", step(mod_slot, Budget { mods: 2, ..Budget::STANDARD })),
                ("Interest, a week", format!("{INTEREST}%")),
                ("Credit", dollars(CREDIT)),
                ("Ruin: debt for each seat", dollars(RUIN)),
            ];
            table("For each pilot | Price", &rows, |(what, price)| format!("{what} | {price}"))
        }
        unknown => panic!("no table is called {unknown}"),
    }
}

#[test]
fn the_rules_pages_say_what_the_code_does() {
    for page in ["hunt", "building", "kaiju", "arena", "sortie", "pilots", "careers"] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../docs/rules/{page}.md"));
        let written = fs::read_to_string(&path).unwrap();
        let refresh = |part: &str| match part
            .split_once("<!-- ")
            .and_then(|(prose, rest)| Some((prose, rest.split_once(" -->")?.0)))
        {
            Some((prose, name)) => format!("{prose}<!-- {name} -->\n{}\n", contents(name)),
            None => part.to_owned(),
        };
        let current = written.split("<!-- end -->").map(refresh).collect::<Vec<_>>().join("<!-- end -->");
        match std::env::var_os("REWRITE_PAGES") {
            Some(_) => fs::write(path, current).unwrap(),
            None => {
                assert!(written == current, "{page}.md is out of date; run this test with REWRITE_PAGES=1")
            }
        }
    }
}
