//! A card for each mech: its stats, Heat and conditions.

mod character;
mod dossier;
mod fighter;
mod heroism;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, Color32, Sense, Ui, UiBuilder, vec2},
};
use egui_phosphor::fill as icon;
use redline_shared::{
    career::Books,
    content::Mode,
    engine::Field,
    ids::Seat,
    mech::{MechView, Pilot, Stat},
    odds::chance_to_be_hit,
    roll::Dodge,
    text::{self, Chart},
};

use super::{ACTION_BAR_HEIGHT, TOP_BAR_HEIGHT, aim::Aim, desk::Desk, tools::Tool};
use crate::{
    palette::{self, AMBER, CYAN, EMBER, LIME, LINE, MAGENTA, QUIET, TEXT, livery},
    playback::Playback,
    scene::Spot,
    screening::Venue,
    ui::{
        career, charts,
        theme::GAP,
        widgets::{card, gear_list, pinned, pips, row, small, title},
    },
};

pub const WIDTH: f32 = 190.0;
/// A full gauge: at this Heat, any check is a Reactor Breach.
const HEAT_GAUGE: u16 = 40;
const HEAT_ABOUT: &str = "Heat buys actions and Dodges. After a turn or phase in which you gained any, roll d20 + Heat on the Heat table. Only a Vent removes it.";

pub fn show(
    mut contexts: EguiContexts,
    mut playback: ResMut<Playback>,
    venue: Venue,
    mut aim: ResMut<Aim>,
    desk: Res<Desk>,
) -> Result {
    let (context, field) = (contexts.ctx_mut()?, playback.board.field());
    // The debrief takes their place, and so does the desk.
    if field.outcome().is_some() || desk.is_open {
        return Ok(());
    }
    let height = context.viewport_rect().height() - TOP_BAR_HEIGHT - ACTION_BAR_HEIGHT - GAP * 2.0;
    // In the Hunt, a pilot has nothing but a gift to aim at a squadmate's card.
    let is_aimed_at =
        field.viewer().seat() == Some(Seat::Gm) || field.mode() != Mode::Hunt || aim.tool == Some(Tool::Gift);
    let books = venue.session.as_ref().and_then(|session| session.books_at_the_outset.as_deref());
    pinned(context, "squad", Align2::LEFT_TOP, vec2(GAP, TOP_BAR_HEIGHT + GAP), |ui| {
        ui.set_max_height(height);
        egui::ScrollArea::vertical().max_height(height).show(ui, |ui| {
            for mech in in_order(&field) {
                let player = match field.seat_of(mech.id().into()) {
                    Seat::Gm => Some(("GM", true)),
                    seat => venue.player(seat),
                };
                let response = ui
                    .scope_builder(UiBuilder::new().sense(Sense::CLICK), |ui| {
                        framed(ui, &field, mech, player, books)
                    })
                    .response;
                if response.contains_pointer() && is_aimed_at {
                    aim.point_at(Spot::Mech(mech.id()), response.clicked());
                }
            }
        });
    });
    Ok(())
}

/// By team, with the viewer's own first.
fn in_order<'a>(field: &'a Field) -> Vec<MechView<'a>> {
    let own = field.mechs().find(|mech| field.viewer() == Seat::Pilot(mech.id()).into());
    let (own, mut all) = (own.and_then(|mech| field.team_of(mech.id())), field.mechs().collect::<Vec<_>>());
    all.sort_by_key(|&mech| field.team_of(mech.id()).map(|team| (Some(team) != own, team)));
    all
}

fn framed(ui: &mut Ui, field: &Field, mech: MechView, player: Option<(&str, bool)>, books: Option<&Books>) {
    let (is_yours, team) =
        (field.viewer() == Seat::Pilot(mech.id()).into(), field.team_of(mech.id()).map(palette::team));
    let edge = if is_yours {
        team.map_or(livery(mech.mech), |_| TEXT)
    } else {
        team.map_or(LINE, |color| color.lerp_to_gamma(LINE, 0.5))
    };
    let frame =
        card(edge).inner_margin(vec2(GAP * 0.75, if team.is_some() { GAP / 2.0 } else { GAP * 0.75 }));
    let drawn = frame.show(ui, |ui| {
        ui.set_width(WIDTH);
        ui.spacing_mut().item_spacing = vec2(GAP * 0.75, 1.0);
        ui.spacing_mut().interact_size.y = 0.0;
        match field.as_fighter(mech) {
            Some(fighter) => fighter::card(ui, field, fighter, player),
            None if let Some(who) = field.as_character(mech) => character::card(ui, field, who, player),
            None => mech_card(ui, field, mech, player),
        }
        books.and_then(|books| career::substitutes(ui, books, mech.id()));
    });
    let stripe = drawn.response.rect.with_max_x(drawn.response.rect.left() + 3.0);
    team.into_iter().for_each(|color| _ = ui.painter().rect_filled(stripe, 1.0, color));
}

fn tag(ui: &mut Ui, words: impl Into<String>, color: Color32, about: impl Into<egui::WidgetText>) {
    ui.label(small(words, color)).on_hover_text(about);
}

fn name_and_player(
    ui: &mut Ui,
    mech: MechView,
    color: Color32,
    player: Option<(&str, bool)>,
    gear: impl FnOnce(&mut Ui),
) {
    let color = if mech.is_fighting() { color } else { QUIET };
    ui.label(title(&mech.mech.name, 17.0, color)).on_hover_ui(gear);
    ui.label(match player {
        Some((name, false)) => small(format!("away: {name}"), AMBER),
        _ => small(player.map_or("bot", |(name, _)| name), QUIET),
    });
}

fn mech_card(ui: &mut Ui, field: &Field, mech: MechView, player: Option<(&str, bool)>) {
    let name =
        |ui: &mut Ui| name_and_player(ui, mech, livery(mech.mech), player, |ui| gear_list(ui, mech.loadout));
    row(ui, name, |ui| {
        let rank = mech.turn.rank.name();
        let (mark, color) = if mech.turn.acting { (icon::PLAY, LIME) } else { (&rank[..1], QUIET) };
        ui.label(title(mark, 14.0, color)).on_hover_text(if mech.turn.acting {
            format!("{rank}, acting now")
        } else {
            rank.into()
        });
    });
    if let Some(fate) = mech.record.fate {
        ui.label(small(format!("{} {fate}", icon::SKULL), MAGENTA)).on_hover_text(fate.about());
        let rescuer =
            mech.record.rescued_by.map(|by| format!("Pilot riding with {}", text::unit_name(field, by)));
        ui.label(small(
            rescuer.unwrap_or_else(|| format!("Pilot trapped in {}", text::zone_name(field, mech.zone()))),
            QUIET,
        ));
        return;
    }

    ui.horizontal(|ui| {
        for &stat in Stat::ALL {
            let (now, built) = (mech.stats.get(stat), mech.stats.built(stat));
            let color = if now <= 2 { MAGENTA } else { CYAN };
            let column = ui.vertical(|ui| {
                ui.label(title(format!("{stat} {now}"), 13.0, if now == 0 { MAGENTA } else { TEXT }));
                pips(ui, vec2((WIDTH - GAP * 1.5) / 3.0, 6.0), now.into(), built.into(), |_| color);
            });
            column.response.on_hover_text(format!(
                "{stat} {now} of {built}. {} At 0, roll on the Breach table.",
                stat.about()
            ));
        }
    });
    ui.add_space(2.0);
    let dodge = |ui: &mut Ui| {
        let dodge = Dodge::of(field, mech);
        ui.label(small(format!("Dodge {}", text::percent(1.0 - chance_to_be_hit(&dodge))), QUIET))
            .on_hover_ui(|ui| charts::show(ui, &Chart::of_dodge(&dodge), 240.0));
    };
    row(ui, |ui| _ = field.options().heat.then(|| heat_gauge(ui, mech.heat.level)), dodge);
    ui.horizontal_wrapped(|ui| troubles(ui, field, mech));
}

fn heat_gauge(ui: &mut Ui, level: u16) {
    let color = if level > 0 { AMBER } else { QUIET };
    ui.label(title(format!("{} Heat {level}", icon::FIRE), 13.0, color)).on_hover_text(HEAT_ABOUT);
    let shade = |cell| AMBER.lerp_to_gamma(EMBER, (f32::from(cell) / 4.0).min(1.0));
    pips(ui, vec2(ui.available_width(), 11.0), level.div_ceil(5), HEAT_GAUGE / 5, shade)
        .on_hover_text(HEAT_ABOUT);
}

fn conditions(ui: &mut Ui, field: &Field, mech: MechView) {
    for condition in mech.conditions.iter() {
        let (mark, color) = if condition.is_welcome() { (icon::STAR, LIME) } else { (icon::WARNING, AMBER) };
        ui.label(small(format!("{mark} {}", condition.name()), color))
            .on_hover_text(condition.about_in(field.mode()));
    }
}

fn troubles(ui: &mut Ui, field: &Field, mech: MechView) {
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    heroism::points(ui, mech);
    heroism::friends(ui, field, mech);
    let (flying, carried) = (field.drones_of(mech.id()).count(), field.hardpoints_of(mech.id()).count());
    if carried > 0 {
        ui.label(small(format!("{} {flying} of {carried}", icon::DRONE), CYAN)).on_hover_ui(|ui| {
            field
                .distinct_drones_of(mech.id())
                .into_iter()
                .take(3)
                .for_each(|drone| gear_list(ui, drone.loadout));
        });
    }
    for (fitting, status) in
        mech.loadout.systems.iter().filter_map(|fitting| Some((fitting, fitting.status()?)))
    {
        ui.label(small(status, CYAN)).on_hover_text(fitting.system.about());
    }
    if mech.pilot.overflow > 0 {
        let overflow = format!("Overflow {}/{}", mech.pilot.overflow, Pilot::KNOCKOUT);
        ui.label(small(overflow, MAGENTA))
            .on_hover_text("Damage that got past the mech to its pilot, who is knocked out at 10.");
    }
    conditions(ui, field, mech);
    for fitting in mech.loadout.systems.iter().filter(|fitting| !fitting.working) {
        ui.label(small(format!("{} {}", icon::LIGHTNING_SLASH, fitting.system), MAGENTA))
            .on_hover_text("Shocked offline for the rest of the battle.");
    }
    if mech.turn.held.is_some() {
        ui.label(small(format!("{} Holding for a Combo", icon::LINK), CYAN));
    }
}
