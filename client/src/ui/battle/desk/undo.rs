//! Choosing how far back to go.

use bevy_egui::egui::{self, Ui};
use egui_phosphor::fill as icon;
use redline_shared::{
    arena::ArenaEvent,
    content::Mode,
    desk::Decree,
    engine::{Event, Field, standing},
    heroics::HeroicEvent,
    hunt::{actions::Action, kaiju_turn::Announcement},
    ids::{Seat, UnitId},
    sortie::SortieEvent,
    text,
};

use super::{Form, Request};
use crate::{
    palette::{QUIET, TEXT, VIOLET},
    ui::widgets::{chip, row, small},
};

const LISTED: usize = 40;

/// The seat whose move this event begins, if it begins one.
fn mover(field: &Field, event: &Event) -> Option<Seat> {
    match *event {
        Event::Decreed(ref decree) => {
            (!matches!(**decree, Decree::Pause(_) | Decree::MoreTime | Decree::Delegate { .. }))
                .then_some(Seat::Gm)
        }
        // A signature fires by itself.
        Event::Announced { kaiju, what: Announcement::Strike { part, .. } } => {
            (part != Some(field.kaiju(kaiju)?.signature.part)).then_some(Seat::Gm)
        }
        Event::Announced { .. }
        | Event::Telegraphed { .. }
        | Event::StuntRuled { .. }
        | Event::Arena(ArenaEvent::StuntRuled { .. }) => Some(Seat::Gm),
        Event::Acted { action: Action::Improvise, .. } => None,
        Event::Acted { mech, .. }
        | Event::Arena(ArenaEvent::Acted { mech, .. } | ArenaEvent::Landscaped { by: Some(mech), .. })
        | Event::Pushed { mech }
        | Event::Waited { mech }
        | Event::StuntProposed { mech, .. } => Some(UnitId::Mech(mech).seat()),
        Event::Sortie(
            SortieEvent::Declared { mech, was_sealed: false, .. }
            | SortieEvent::Sealed { mech }
            | SortieEvent::Drew { mech, .. }
            | SortieEvent::Aborted { mech, .. },
        )
        | Event::Heroic(HeroicEvent::Spent { mech, .. } | HeroicEvent::Gave { mech, .. }) => {
            Some(field.seat_of(mech.into()))
        }
        // In a Sortie, it follows a declaration.
        Event::TurnEnded { unit } if field.mode() != Mode::Sortie => Some(unit.seat()),
        _ => None,
    }
}

/// A button for the GM's own last move.
pub fn latest(ui: &mut Ui, form: &mut Form, history: &[Event]) {
    let is_the_bots = |event: &Event| match *event {
        Event::Announced { kaiju, .. }
        | Event::Telegraphed { kaiju, .. }
        | Event::TurnEnded { unit: UnitId::Kaiju(kaiju) } => form.field.is_delegated(kaiju.into(), None),
        _ => false,
    };
    let place = standing(history)
        .find(|&place| mover(form.field, &history[place]) == Some(Seat::Gm) && !is_the_bots(&history[place]));
    match place {
        Some(place) => offer(ui, form, "Undo", history, place),
        None => row(
            ui,
            |ui| drop(ui.label(small("Nothing of yours to undo yet.", QUIET))),
            |ui| _ = chip("Undo").enabled(false).show(ui),
        ),
    }
}

pub fn list(ui: &mut Ui, form: &mut Form, history: &[Event]) {
    ui.label(small("Latest first. Undoing a move also undoes all that came after it.", QUIET));
    let field = form.field;
    let moves = standing(history).filter(|&place| mover(field, &history[place]).is_some());
    (1..)
        .zip(moves.take(LISTED))
        .for_each(|(depth, place)| offer(ui, form, &format!("Undo {depth}"), history, place));
}

fn offer(ui: &mut Ui, form: &mut Form, name: &str, history: &[Event], place: usize) {
    let line = text::narrate(form.field, &history[place]).text;
    row(
        ui,
        |ui| drop(ui.add(egui::Label::new(small(line, TEXT)).truncate())),
        |ui| {
            if chip(name).shown_as("Undo").icon(icon::ARROW_U_UP_LEFT).accent(VIOLET).clicked(ui) {
                form.request = Some(Request::Undo(place));
            }
        },
    );
}
