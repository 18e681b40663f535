//! Where everyone stands, and what is being asked of the viewer, for someone with no screen.

use redline_shared::{
    arena::{
        kit::{Limb, LimbState},
        missions,
    },
    content::Mode,
    engine::Field,
    mech::Stat,
    protocol::Lobby,
    sortie::character::Character,
    text,
    text::career,
    zones::Feature,
};

pub fn situation(field: &Field) -> Vec<String> {
    let question = field.viewer_prompt().map(|prompt| text::question(field, &prompt.question));
    let lines = match field.mode() {
        Mode::Hunt => hunt(field),
        Mode::Arena => arena(field),
        Mode::Sortie => sortie(field),
    };
    lines.into_iter().chain(question).collect()
}

fn arena(field: &Field) -> Vec<String> {
    let scores: Vec<String> =
        field.state().teams().map(|team| format!("{team} {}", field.state().score(team))).collect();
    let zones = field.zones().map(|zone| {
        let features: Vec<&str> = zone.district.features().map(Feature::name).collect();
        format!(
            "{} ({})",
            zone.zone.name,
            if features.is_empty() { "open".into() } else { features.join(", ") }
        )
    });
    let mechs = field.combatants().map(|mech| {
        let hurt = Limb::ALL
            .iter()
            .filter(|&&limb| !mech.id().is_drone() && mech.frame.limb(limb) != LimbState::Intact);
        let facts: Vec<String> =
            ([mech.team.to_string(), mech.frame.size.to_string(), format!("Heat {}", mech.heat.level)]
                .into_iter())
            .chain(hurt.map(|&limb| format!("{limb} {}", mech.frame.limb(limb).id())))
            .chain(mech.frame.weapons().map(|(_, weapon)| weapon.kind.to_string()))
            .chain(mech.conditions.iter().map(|condition| condition.name().into()))
            .chain(mech.secret.agenda.map(|job| format!("secret job: {}", text::arena::agenda(field, job))))
            .collect();
        format!("{} in {}: {}", mech.mech.name, text::zone_name(field, mech.zone()), facts.join(", "))
    });
    let head = [
        format!("{}. {}.", missions::status(field), scores.join(", ")),
        zones.collect::<Vec<_>>().join(" · "),
    ];
    head.into_iter().chain(mechs).collect()
}

fn hunt(field: &Field) -> Vec<String> {
    let mechs = field.bodies().map(|mech| {
        let stats = Stat::ALL.iter().map(|&stat| format!("{stat} {}", mech.stats.get(stat)));
        let gauges = stats.chain([format!("Heat {}", mech.heat.level)]).filter(|_| !mech.id().is_drone());
        let states = mech.loadout.systems.iter().filter_map(|fitting| fitting.status());
        let conditions = mech.conditions.iter().map(|condition| condition.name()).chain(states);
        let facts: Vec<String> = gauges.chain(conditions.map(String::from)).collect();
        format!("{} in {}: {}", mech.mech.name, text::zone_name(field, mech.zone()), facts.join(", "))
    });
    let kaiju = field.living_kaiju().map(|kaiju| {
        let parts = field.parts_of(kaiju.id()).filter(|part| part.is_alive()).map(|part| match part.vitals {
            Some(vitals) => format!("{} {}/{}", part.part.name, vitals.hit_points, vitals.full_hit_points),
            None => format!("{} {}", part.part.name, part.part.wound.id()),
        });
        format!(
            "{} in {}: {}",
            kaiju.kaiju.name,
            text::zone_name(field, kaiju.zone()),
            parts.chain(kaiju.state.notes().map(|(name, _)| name.into())).collect::<Vec<_>>().join(", ")
        )
    });
    mechs.chain(kaiju).collect()
}

fn sortie(field: &Field) -> Vec<String> {
    let order = field.initiative_order();
    let lines = order.iter().map(|&each| {
        let range = |foe: Character| {
            Some(format!(", {} to {}", field.engagement().range(each.id(), foe.id())?, foe.name()))
        };
        format!(
            "{:2} {} ({}): {}. {}, {} Deus Ex Machina{}",
            each.plan.initiative.unwrap_or_default(),
            each.name(),
            each.team(),
            text::sortie::declaration(field, each),
            text::sortie::track(each),
            each.deus_ex_machina(),
            field.foes_of(each.team()).filter_map(range).collect::<String>()
        )
    });
    [format!("{}. Fastest first:", text::sortie::objective(field))].into_iter().chain(lines).collect()
}

/// A career's board, and the viewer's ledger with its last invoice.
pub fn office(lobby: &Lobby) -> Vec<String> {
    let Some(books) = &lobby.career else { return Vec::new() };
    let mut lines = Vec::new();
    if let Some(ledger) = lobby.you.seat().and_then(|seat| lobby.ledger(seat)) {
        let invoice = ledger.invoice(books.history.len());
        lines.extend(
            invoice.map(|entry| format!("- {}: {}", career::entry(entry), career::dollars(entry.dollars))),
        );
        let facts = [career::dollars(ledger.balance()), ledger.budget.to_string()].into_iter();
        lines.push(format!(
            "You have {}.",
            facts.chain(career::troubles(books, ledger)).collect::<Vec<_>>().join("; ")
        ));
    }
    for (place, posting) in books.board.iter().enumerate() {
        let forecast =
            lobby.forecasts.get(place).map(|chance| format!(", {chance}% for bots")).unwrap_or_default();
        let mark = if place == usize::from(books.signed) { " (signed)" } else { "" };
        lines.push(format!("[{}] {}{forecast}{mark}", place + 1, career::posting(books, posting)));
    }
    lines.push(match books.finale {
        Some(finale) => format!("{finale}. {}", finale.about()),
        None => format!("Week {}. Type: sign NUMBER, buy ITEM, or fit.", books.week),
    });
    lines
}
