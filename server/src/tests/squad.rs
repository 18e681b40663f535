use redline_shared::{
    content::{Ability, BoughtSystem, Invention, MechBuild},
    dice::Dice,
    hunt::systems::System,
    ids::{MechId, Seat},
    protocol::{Clocks, LobbyRequest, Stage},
};

use super::room::*;

fn hosted() -> Room {
    let mut room = Room::new(plan(Clocks::Relaxed));
    room.join(1, room.keys.host);
    room
}

fn fielded(room: &Room, seat: usize) -> &str {
    &room.lobby(1).seats[seat].mech.as_ref().unwrap().hunt().unwrap().name
}

fn inventor(dice: Dice) -> MechBuild {
    let custom = Some(Box::new(Ability { dice: Some(dice), ..Ability::blank("Big Idea") }));
    MechBuild {
        systems: vec![BoughtSystem { custom, ..BoughtSystem::basic(System::Manifest) }],
        ..MechBuild::bare("Inventor".into())
    }
}

#[test]
fn the_server_holds_every_build_to_the_scenarios_budget() {
    let mut room = hosted();
    for (mech, reason) in [
        (MechBuild { chassis: 16, ..stock("overtime") }, "the stats cost 25 points, and may cost 15"),
        (MechBuild { engines: 0, ..stock("overtime") }, "engines is 0"),
        (MechBuild { name: "\x1b[2J".into(), ..stock("overtime") }, "a name is one line"),
        (stock("tenure"), "the stats cost 21 points"),
    ] {
        room.ask(1, choose(0, mech));
        assert!(room.notice(1).contains(reason), "{}", room.notice(1));
    }
    room.ask(1, choose(5, stock("headcount")));
    assert_eq!((room.notice(1), fielded(&room, 0)), ("That seat has no mech.", "Overtime"));
}

#[test]
fn a_new_contract_keeps_peoples_mechs_unless_its_budget_differs() {
    let mut room = hosted();
    let take = |room: &mut Room, name: &str| {
        let place = room.lobby(1).contracts.iter().position(|each| each.name == name).unwrap();
        room.ask(1, LobbyRequest::TakeContract(place as u32));
    };
    room.ask(1, choose(0, stock("headcount")));
    take(&mut room, "Pest Control");
    assert_eq!([fielded(&room, 0), fielded(&room, 1)], ["Headcount", "Deductible"]);
    take(&mut room, "Siege Pricing");
    room.ask(1, LobbyRequest::Start);
    assert_eq!(
        (fielded(&room, 0).to_owned(), room.field(1).brief().title.as_str()),
        ("Tenure".into(), "Siege Pricing")
    );
}

#[test]
fn a_bot_gm_allows_a_made_up_ability_only_within_precedent() {
    let mut room = hosted();
    room.ask(1, choose(0, inventor(Dice::new(12, 20))));
    assert!(room.notice(1).starts_with("A bot GM turns Big Idea down") && fielded(&room, 0) == "Overtime");
    room.ask(1, choose(0, inventor(Dice::new(2, 8))));
    assert_eq!(fielded(&room, 0), "Inventor");
}

#[test]
fn a_person_as_gm_rules_on_the_ability_that_they_were_shown_before_the_fight_starts() {
    let (mut room, [modest, wild]) = (hosted(), [Dice::one(4), Dice::new(12, 20)].map(inventor));
    let allow = |build: &MechBuild| {
        LobbyRequest::rule(
            Seat::Pilot(MechId(0)),
            Invention::Ability(build.custom_ability().unwrap().clone()),
            true,
        )
    };
    room.join(2, room.keys.gm);
    [&modest, &wild].into_iter().for_each(|build| room.ask(1, choose(0, build.clone())));
    room.ask(1, allow(&wild));
    assert_eq!(room.notice(1), "Only the GM can do that.");
    room.ask(2, allow(&modest));
    [1, 2].into_iter().for_each(|who| room.ask(who, LobbyRequest::Ready(true)));
    assert_eq!((room.lobby(1).stage, fielded(&room, 0)), (Stage::Gathering, "Overtime"));
    room.ask(2, allow(&wild));
    assert_eq!((room.lobby(1).stage, fielded(&room, 0)), (Stage::Fighting, "Inventor"));
}
