//! Arena tables: their lobby, and what their seats are told.

use redline_shared::{
    arena::ArenaEvent,
    content::{AnyBuild, Catalogue, MissionSheet, Mode, find},
    desk::Decree,
    dice::Nonce,
    engine::Event,
    ids::{MechId, Seat},
    mech::conditions::{Auxiliary, Condition},
    phases::Team,
    protocol::{Clocks, LobbyRequest, Settings, ToClient, ToServer},
};

use super::room::*;
use crate::TablePlan;

fn mission(id: &str) -> MissionSheet {
    find(id, &Catalogue::stock().missions).unwrap().clone()
}

#[test]
fn a_lobby_that_takes_a_mission_gets_its_teams_mechs_and_options() {
    let mut room = Room::new(plan(Clocks::Live));
    room.join(1, room.keys.host);
    let place = room.lobby(1).contracts.iter().position(|each| each.name == "Street War").unwrap();
    room.ask(1, LobbyRequest::TakeContract(place as u32));
    let lobby = room.lobby(1).clone();
    let teams: Vec<Team> = lobby.seats.iter().filter_map(|each| lobby.contract.team_of(each.seat)).collect();
    assert_eq!(teams, [Team::ALL, Team::ALL].concat());
    assert!(lobby.seats.iter().flat_map(|each| &each.mech).all(|mech| mech.mode() == Mode::Arena));
    assert!(lobby.settings.options.terrain);

    room.ask(1, choose(0, stock("overtime")));
    assert!(room.notice(1).contains("built for the Hunt"));
    room.ask(1, LobbyRequest::Configure(Settings { pilots: 2, ..lobby.settings }));
    assert!(room.notice(1).contains("at least one for each team"));
    let mut unarmed = Catalogue::stock().arena_mechs[0].clone();
    unarmed.weapons.clear();
    room.ask(
        1,
        LobbyRequest::Choose { seat: Seat::Pilot(MechId(0)), mech: Box::new(AnyBuild::Arena(unarmed)) },
    );
    assert!(room.notice(1).contains("weapons lists 0"));

    room.ask(1, LobbyRequest::TakeContract(0));
    assert!(room.lobby(1).seats.iter().flat_map(|each| &each.mech).all(|mech| mech.mode() == Mode::Hunt));
}

#[test]
fn a_secret_job_reaches_its_pilot_and_the_gm_and_no_other_socket() {
    let mut room = Room::fighting(TablePlan::new(mission("street-war"), Clocks::Relaxed));
    while room.field(3).round().number < 2 {
        assert!(room.play(1) || room.play(2));
    }
    let briefed = |who| -> Vec<u8> {
        let events = room.events(who).into_iter();
        events
            .filter_map(|event| {
                if let Event::Arena(ArenaEvent::Briefed { mech, .. }) = event { Some(mech.0) } else { None }
            })
            .collect()
    };
    assert_eq!([briefed(1), briefed(2), briefed(3)], [vec![0], vec![0, 1, 2, 3, 4, 5], vec![]]);
    room.join(4, room.keys.spectator);
    assert!(room.field(4).fighters().all(|mech| mech.secret.agenda.is_none()));
}

#[test]
fn burnt_out_comms_cut_a_pilot_off_from_the_open_channel() {
    let mut room = Room::fighting(TablePlan::new(mission("duel"), Clocks::Relaxed));
    let lines = |room: &Room, who| {
        room.people[&who].heard.iter().filter(|each| matches!(each, ToClient::Chat(_))).count()
    };
    room.say(1, ToServer::Chat("Nice paint.".into()));
    for comms in [Auxiliary::IncomingComms, Auxiliary::OutgoingComms] {
        let decree = Decree::Condition { mech: MechId(0), condition: Condition::Smoked(comms), is_on: true };
        room.say(2, ToServer::Decree(Box::new(decree), Nonce(0)));
    }
    room.say(1, ToServer::Chat("Hello?".into()));
    room.say(3, ToServer::Chat("Boo.".into()));
    assert_eq!([lines(&room, 1), lines(&room, 3)], [1, 2]);
    assert!(room.notice(1).contains("outgoing comms"));
}
