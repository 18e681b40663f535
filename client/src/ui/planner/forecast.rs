//! How the contract would go, and what is wrong with it.

use bevy::{prelude::*, winit::EventLoopProxyWrapper};
use bevy_egui::{
    EguiContexts,
    egui::{Align2, Ui, vec2},
};
use egui_phosphor::fill as icon;
use redline_shared::{
    content::Difficulty,
    forecast::{Forecast, Histogram, warnings},
    phases::Side,
    text::{Bar, Chart, percent},
};

use super::{CARD_TRIM, FORECAST_WIDTH, HEADER_HEIGHT};
use crate::{
    launch::waker,
    palette::{AMBER, CYAN, LIME, LINE, MAGENTA, QUIET, TEXT},
    planner::{
        Planner,
        outlook::{FIGHTS, Finding, Outlook},
    },
    session::Session,
    ui::{
        charts, hotspots,
        theme::GAP,
        widgets::{Tile, card, chip, dropdown, every, pinned, pips, row, scrolling, small, title},
    },
};

pub fn show(
    mut contexts: EguiContexts,
    planner: Res<Planner>,
    mut outlook: ResMut<Outlook>,
    session: Option<Res<Session>>,
    event_loop: Res<EventLoopProxyWrapper>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let encounter @ (setup, _) =
        &planner.encounter(session.as_ref().and_then(|session| session.lobby.as_ref()));
    let (verdict, top) = (setup.scenario.validate(), HEADER_HEIGHT + GAP);
    pinned(context, "forecast", Align2::RIGHT_TOP, vec2(GAP, top), |ui| {
        card(LINE).show(ui, |ui| {
            ui.set_width(FORECAST_WIDTH);
            if let Some(aim) = ui.horizontal(|ui| controls(ui, &mut outlook, verdict.is_ok())).inner {
                outlook.start(encounter.clone(), aim, waker(&event_loop));
            }
            let squad: Vec<&str> = setup.squad.iter().map(|build| build.name.as_str()).collect();
            ui.label(small(format!("Bots play {}.", squad.join(", ")), QUIET));
            let height = context.viewport_rect().height() - ui.cursor().top() - GAP - CARD_TRIM / 2.0;
            ui.set_min_height(height);
            scrolling(ui, "findings", height, |ui| {
                let mut note =
                    |mark: &str, text: &str, color| drop(ui.label(small(format!("{mark} {text}"), color)));
                match &planner.report {
                    Some(Ok(done)) => note(icon::CHECK_CIRCLE, done, LIME),
                    Some(Err(trouble)) => note(icon::X_CIRCLE, trouble, MAGENTA),
                    None => {}
                }
                verdict
                    .iter()
                    .for_each(|()| warnings(setup).iter().for_each(|each| note(icon::WARNING, each, AMBER)));
                verdict.unwrap_or_else(|error| {
                    note(icon::X_CIRCLE, &format!("Not legal yet: {error}."), MAGENTA)
                });
                match &outlook.latest {
                    Some(latest) => finding(ui, latest, latest.setup == *setup),
                    None => drop(ui.label(small(
                        format!("A forecast plays the contract {FIGHTS} times, and charts how it goes."),
                        QUIET,
                    ))),
                }
            });
        });
    });
    Ok(())
}

/// Returns any request for a forecast, with the difficulty to fit it to first.
fn controls(ui: &mut Ui, outlook: &mut Outlook, is_legal: bool) -> Option<Option<Difficulty>> {
    ui.set_min_height(36.0);
    if let Some(progress) = outlook.progress() {
        pips(ui, vec2(FORECAST_WIDTH - 70.0, 14.0), (progress * 20.0) as u16, 20, |_| CYAN);
        chip("Stop").clicked(ui).then(|| outlook.cancel());
        return None;
    }
    let plain = Tile::new("Forecast")
        .icon(icon::CHART_BAR)
        .sized(20.0, 160.0)
        .lit(true)
        .enabled(is_legal)
        .clicked(ui);
    let aim = is_legal.then(|| dropdown(ui, "Fit to squad", "Fit to squad", || every!(Difficulty))).flatten();
    (plain || aim.is_some()).then_some(aim)
}

fn finding(ui: &mut Ui, Finding { forecast, took, .. }: &Finding, is_current: bool) {
    if !is_current {
        ui.label(small(format!("{} The contract has changed since this forecast.", icon::CLOCK), AMBER));
        ui.multiply_opacity(0.6);
    }
    let (chance, difficulty) = (forecast.win_chance(), Difficulty::of(forecast.win_chance()));
    let headline = |ui: &mut Ui| {
        ui.label(title(percent(chance), 36.0, CYAN));
        ui.label(title(format!("± {:.0} pilots win", (forecast.margin() * 100.0).max(1.0)), 17.0, TEXT))
            .on_hover_text("The pilots' chance. The true figure is within the margin 19 times in 20.");
    };
    row(ui, headline, |ui| {
        drop(ui.label(title(difficulty.name(), 24.0, TEXT)).on_hover_text(difficulty.about()))
    });
    is_current.then(|| hotspots::mark(ui, "Forecast ready", ui.cursor().min));
    outcomes(ui, forecast);
    for (name, histogram) in [
        ("Rounds", &forecast.rounds),
        ("Mechs lost", &forecast.mechs_lost),
        ("Collateral", &forecast.collateral),
    ] {
        charts::show(ui, &chart(name, histogram), FORECAST_WIDTH - GAP);
    }
    ui.label(small(format!("{} fights. It took {:.1} s.", forecast.fights(), took.as_secs_f32()), QUIET));
}

fn outcomes(ui: &mut Ui, forecast: &Forecast) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        for (outcome, &times) in &forecast.outcomes {
            let share = f64::from(times) / f64::from(forecast.fights());
            let color = if outcome.winner() == Side::Pilots { CYAN } else { AMBER };
            row(
                ui,
                |ui| drop(ui.label(small(outcome.name(), TEXT))),
                |ui| {
                    pips(ui, vec2(130.0, 9.0), (share * 25.0).ceil() as u16, 25, |_| color);
                    ui.label(small(percent(share), color));
                },
            );
        }
    });
}

fn chart(name: &str, histogram: &Histogram) -> Chart {
    let (counts, total) = (&histogram.0, histogram.total());
    let [least, most] =
        [counts.keys().next(), counts.keys().next_back()].map(|value| value.copied().unwrap_or_default());
    let bar = |value: u16| Bar {
        label: value.to_string(),
        chance: counts.get(&value).map_or(0.0, |&times| f64::from(times) / total),
        is_bad: false,
    };
    let title = format!("{name}: {:.1} ± {:.1} on average", histogram.mean(), histogram.margin().max(0.1));
    Chart { title, bars: (least..=most).map(bar).collect() }
}
