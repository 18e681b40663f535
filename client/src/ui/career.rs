//! A career's office, which takes the lobby's place between its contracts.

mod amendments;
mod board;
mod calendar;
mod dispatch;
mod ending;
mod export;
mod field;
mod header;
mod invoice;
mod ledger;
mod roll;
mod shop;
mod stationery;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Color32, LayerId, Ui},
};
use redline_shared::{
    career::{Books, CareerRequest, LADDER, ledger::Ledger},
    ids::{MechId, Seat},
    protocol::{Lobby, LobbyRequest, Occupant},
    text::career::dollars,
};

pub use self::field::{substitutes, to_the_invoice};
use self::stationery::{area, cut_left, cut_top, panel};
use super::{
    Pass,
    chat::ChatBox,
    lobby,
    table::invite_buttons,
    theme::{CARD_TRIM, GAP},
    widgets::stage,
};
use crate::{
    hangar::Hangar,
    launch::Launch,
    palette::{BACKGROUND, LINE, of_paint, of_seat},
    planner::Planner,
    playback::Playback,
    scene::showroom::{Exhibit, Showroom},
    screen::Screen,
    session::Session,
};

const ROLL_WIDTH: f32 = 264.0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    /// Or the ending, once there is one.
    #[default]
    Board,
    Ledger,
    Invoices,
    Seats,
}

/// What is being looked at.
#[derive(Resource, Default)]
struct Focus {
    tab: Tab,
    /// One's own, or else the first, until another is picked.
    seat: Option<MechId>,
    /// A place in the history: the last, until another is picked.
    job: Option<usize>,
    /// What the GM has typed, and not yet entered in a ledger.
    adjustment: i32,
}

/// One frame of the office.
struct Office<'a> {
    session: &'a Session,
    lobby: &'a Lobby,
    books: &'a Books,
    accounts: Vec<Account<'a>>,
}

/// A pilot's seat, with its ledger.
#[derive(Clone, Copy)]
struct Account<'a> {
    id: MechId,
    occupant: Option<&'a Occupant>,
    ledger: &'a Ledger,
}

impl<'a> Office<'a> {
    fn of(session: &'a Session) -> Option<Self> {
        let lobby = session.lobby.as_ref()?;
        let accounts = lobby.seats.iter().filter_map(|view| {
            let Seat::Pilot(id) = view.seat else { return None };
            Some(Account { id, occupant: view.occupant.as_ref(), ledger: lobby.ledger(view.seat)? })
        });
        Some(Self { session, lobby, books: lobby.career.as_ref()?, accounts: accounts.collect() })
    }

    fn ask(&self, request: CareerRequest) {
        self.session.ask(LobbyRequest::Career(request));
    }

    fn is_yours(&self, account: Account) -> bool {
        self.lobby.you == account.seat().into()
    }

    fn may_spend(&self, account: Account) -> bool {
        self.books.finale.is_none()
            && (self.is_yours(account) || self.lobby.you_host && account.occupant.is_none())
    }

    fn in_focus(&self, focus: &Focus) -> Option<Account<'a>> {
        let all = || self.accounts.iter().copied();
        let picked = all().find(|each| Some(each.id) == focus.seat);
        picked.or(all().find(|&each| self.is_yours(each))).or(all().next())
    }
}

impl<'a> Account<'a> {
    const fn seat(self) -> Seat {
        Seat::Pilot(self.id)
    }

    /// A bot goes by its mech's.
    fn name(self) -> &'a str {
        self.occupant.map_or(&self.ledger.mech.name, |occupant| &occupant.name)
    }

    fn color(self) -> Color32 {
        self.ledger.mech.paint.map_or(of_seat(self.id), of_paint)
    }
}

/// Like "Week 7 · rung 3 of 10, Cat 2 · $4,000 in hand".
pub fn standing(books: &Books) -> String {
    let climb =
        || format!("rung {} of {}, Cat {}", u16::from(books.rung) + 1, LADDER.len(), books.category());
    let progress = books.finale.map_or_else(climb, |finale| finale.to_string());
    let side = if books.balance() < 0 { "in debt" } else { "in hand" };
    format!("Week {} · {progress} · {} {side}", books.week, dollars(books.balance().abs()))
}

pub fn plugin(app: &mut App) {
    let turn_to = |tab| move |mut focus: ResMut<Focus>| *focus = Focus { tab, ..default() };
    app.init_resource::<Focus>()
        .add_systems(OnEnter(Screen::Menu), turn_to(Tab::Board))
        .add_systems(OnEnter(Screen::Battle), turn_to(Tab::Invoices))
        .add_systems(
            EguiPrimaryContextPass,
            (export::show.in_set(Pass::Cover), show.in_set(Pass::Draw))
                .run_if(in_state(Screen::Office).and_then(resource_exists::<Session>)),
        );
}

fn show(
    mut contexts: EguiContexts,
    session: Res<Session>,
    playback: Res<Playback>,
    mut focus: ResMut<Focus>,
    mut launch: ResMut<Launch>,
    mut hangar: ResMut<Hangar>,
    mut planner: ResMut<Planner>,
    mut showroom: ResMut<Showroom>,
    mut chat: Local<ChatBox>,
    mut commands: Commands,
) -> Result {
    let (context, Some(office)) = (contexts.ctx_mut()?, Office::of(&session)) else { return Ok(()) };
    let (Some(account), window) = (office.in_focus(&focus), context.viewport_rect()) else { return Ok(()) };
    let mut rest = window.shrink(GAP);
    area(context, "office header", cut_top(&mut rest, header::HEIGHT), |ui| {
        header::show(ui, &office, &mut focus.tab, &launch.careers, &mut commands)
    });
    panel(context, "ladder", cut_top(&mut rest, header::LADDER_HEIGHT), LINE, |ui| {
        header::progress(ui, office.books)
    });
    area(context, "roll", cut_left(&mut rest, ROLL_WIDTH), |ui| {
        roll::show(ui, &office, account, &mut focus);
        match session.is_solitary() {
            true => dispatch::show(ui, &office),
            false => roll::company(ui, &office, &mut chat, &playback),
        }
    });
    let turntable = match (focus.tab, office.books.finale) {
        (Tab::Board, Some(finale)) => Some(ending::show(context, rest, &office, finale)),
        (Tab::Board, None) => {
            let foot = rest.bottom() - calendar::height(&office) - GAP;
            let height = foot - rest.top();
            area(context, "board", cut_top(&mut rest, height), |ui| board::show(ui, &office, &mut planner));
            panel(context, "calendar", rest, LINE, |ui| calendar::show(ui, &office));
            None
        }
        (Tab::Ledger, _) => {
            let width = (rest.width() - GAP * 2.0) / 3.0;
            let bay = shop::bay(
                context,
                cut_left(&mut rest, width),
                &office,
                account,
                &mut hangar,
                &mut launch.library,
            );
            panel(context, "shop", cut_left(&mut rest, width), LINE, |ui| shop::show(ui, &office, account));
            if session.is_gm() && office.books.finale.is_none() {
                amendments::show(
                    context,
                    cut_top(&mut rest, amendments::HEIGHT),
                    &office,
                    account,
                    &mut focus.adjustment,
                );
            }
            panel(context, "statement", rest, LINE, |ui| ledger::statement(ui, account.ledger));
            Some(bay)
        }
        (Tab::Invoices, _) => {
            invoice::show(context, rest, &office, account, &mut focus);
            None
        }
        (Tab::Seats, _) => {
            area(context, "seating", rest, |ui| seating(ui, &office, &mut hangar, &mut launch));
            None
        }
    };
    match turntable.filter(|_| account.ledger.budget.allow(&account.ledger.mech).is_ok()) {
        Some(place) => {
            let stage = area(context, "turntable", place, |ui| stage(ui, place.size()));
            let staged = showroom.staging(Exhibit::Mech(account.ledger.mech.clone()), &stage, window);
            showroom.set_if_neq(staged);
        }
        None => _ = context.layer_painter(LayerId::background()).rect_filled(window, 0.0, BACKGROUND),
    }
    Ok(())
}

/// The parts of an ordinary lobby.
fn seating(ui: &mut Ui, &Office { session, lobby, .. }: &Office, hangar: &mut Hangar, launch: &mut Launch) {
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            let width = ui.available_width() - lobby::SIDE_WIDTH - CARD_TRIM * 2.0 - GAP;
            lobby::seats::show(ui, width, lobby, session, hangar, &mut launch.library);
            lobby::watchers(ui, lobby, session);
        });
        ui.vertical(|ui| {
            if session.invites().is_some() {
                lobby::section(ui, "Invites", |ui| invite_buttons(ui, session));
            }
            let heading = if lobby.you_host { "Options" } else { "The host's options" };
            lobby::section(ui, heading, |ui| lobby::options::show(ui, lobby, session));
        });
    });
}
