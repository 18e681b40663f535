//! A table that keeps a career: who may change it, its pay, its forecasts and its file.

use std::time::Duration;

use redline_shared::{
    bots::{Bot, Lineup},
    career::{Amendment, Books, Career, CareerRequest, Purchase, ledger::Item},
    desk::Decree,
    dice::Nonce,
    ids::{MechId, Seat},
    phases::Outcome,
    protocol::{Clocks, LobbyRequest, Settings, Stage, ToClient, ToServer},
};

use super::room::*;
use crate::{TablePlan, net::LinkId};

const GM: usize = 3;

fn plan_for(career: Career) -> TablePlan {
    TablePlan::for_career(career, Clocks::Relaxed)
}

/// Pilots 1 and 2, and a bot.
fn office() -> Room {
    let mut room = Room::new(plan_for(Career::new(3, 1)));
    [1, 2].into_iter().for_each(|who| room.join(who, room.keys.pilot));
    room
}

fn books(room: &Room) -> Books {
    Books::clone(room.lobby(1).career.as_ref().unwrap())
}

fn ask(room: &mut Room, who: usize, request: CareerRequest) {
    room.ask(who, LobbyRequest::Career(request));
}

fn victory() -> ToServer {
    ToServer::Decree(Box::new(Decree::End(Outcome::Slain)), Nonce(0))
}

#[test]
fn a_pilot_cant_award_themselves_anything_even_as_host() {
    let mut room = office();
    let (before, settings) = (books(&room), room.lobby(1).settings);
    let stupid = Lineup { kaiju: Bot::Stall, ..settings.bots };
    for (request, notice) in [
        (
            LobbyRequest::Career(CareerRequest::Amend { seat: 0, amendment: Amendment::Dollars(9) }),
            "Only the GM",
        ),
        (
            LobbyRequest::Career(CareerRequest::Reword { posting: 0, weeks_away: 1, pay: 999_999 }),
            "Only the GM",
        ),
        (
            LobbyRequest::Career(CareerRequest::Buy { seat: 1, purchase: Purchase::Frame }),
            "isn't your ledger",
        ),
        (LobbyRequest::BringContract(Box::new(first_contact().into())), "Only the GM"),
        (LobbyRequest::TakeContract(0), "on its board"),
        (LobbyRequest::Configure(Settings { bots: stupid, ..settings }), "only the table's owner or the GM"),
        (choose(0, stock("tenure")), "can't take this contract"),
    ] {
        room.wait(seconds(1));
        room.ask(1, request);
        assert!(room.notice(1).contains(notice), "{}", room.notice(1));
    }
    ask(&mut room, 2, CareerRequest::Sign(0));
    room.say(1, ToServer::SendCareer);
    assert!(room.notice(2).contains("Only the host") && room.notice(1).contains("Only the table's owner"));
    assert_eq!(books(&room), before);
}

#[test]
fn what_a_pilot_buys_builds_and_signs_is_what_goes_out() {
    let mut room = office();
    ask(&mut room, 1, CareerRequest::Buy { seat: 0, purchase: Purchase::Frame });
    let mut mech = stock("severance");
    mech.chassis += 3;
    room.ask(1, choose(0, mech.clone()));
    room.ask(2, LobbyRequest::Ready(true));
    ask(&mut room, 1, CareerRequest::Sign(2));
    assert!(!room.lobby(2).you_are_ready());
    room.ask(1, LobbyRequest::Start);
    let title = books(&room).board[2].contract.name.clone();
    let field = room.field(1);
    assert_eq!((field.mech(MechId(0)).unwrap().stats.built, &field.brief().title), (mech.stats(), &title));
}

#[test]
fn a_crash_before_the_commit_loses_the_ending_with_its_pay_and_one_after_it_neither() {
    let mut room = office();
    room.join(GM, room.keys.gm);
    ask(&mut room, GM, CareerRequest::Amend { seat: 2, amendment: Amendment::Dollars(5_000) });
    room.ask(GM, LobbyRequest::Start);
    let come_back = |room: &mut Room| {
        room.restart(2);
        [(1, room.keys.pilot), (GM, room.keys.gm)].into_iter().for_each(|(who, key)| room.join(who, key));
        let bounties = books(room)
            .ledgers
            .into_iter()
            .flat_map(|each| each.entries)
            .filter(|each| each.item == Item::Bounty);
        (room.lobby(1).stage, bounties.count())
    };
    room.hub.hear(LinkId(GM), victory(), room.now);
    assert_eq!(come_back(&mut room), (Stage::Fighting, 0));
    room.say(GM, victory());
    assert_eq!([(); 2].map(|()| come_back(&mut room)), [(Stage::Debrief, 3); 2]);
    assert_eq!(room.hub.journal.unfinished().unwrap().len(), 1, "it can be continued");

    let budgets: Vec<bool> =
        books(&room).ledgers.iter().map(|each| each.budget != Default::default()).collect();
    assert_eq!(budgets, [false, false, true], "only the bot has gone shopping");
}

#[test]
fn a_gm_posts_contracts_and_edits_ledgers_and_the_board_gets_forecasts() {
    let mut room = office();
    room.join(GM, room.keys.gm);
    room.ask(GM, LobbyRequest::BringContract(Box::new(first_contact().into())));
    ask(&mut room, GM, CareerRequest::Amend { seat: 1, amendment: Amendment::Dollars(-500) });
    assert_eq!(
        (room.lobby(1).contract.name.as_str(), books(&room).ledgers[1].balance()),
        ("First Contact", 1_500)
    );
    while room.hub.next_alarm().is_some() {
        std::thread::sleep(Duration::from_millis(20));
        room.wait(seconds(1));
    }
    assert!(matches!(room.lobby(2).forecasts[..], [1..=100, 1..=100, 1..=100, 1..=99]));
}

#[test]
fn an_exported_career_goes_on_at_another_host_with_everyone_at_their_own_ledger() {
    let mut room = office();
    room.join(GM, room.keys.gm);
    room.ask(GM, LobbyRequest::Start);
    room.say(GM, victory());
    room.say(GM, ToServer::SendCareer);
    let file =
        room.last(GM, |message| if let ToClient::Career(file) = message { Some(file.clone()) } else { None });

    let mut moved = Room::new(plan_for(Career::from_file(file.unwrap().as_bytes()).unwrap()));
    [9, 2, 1].into_iter().for_each(|who| moved.join(who, moved.keys.pilot));
    assert_eq!(books(&moved), books(&room));
    assert_eq!([1, 2, 9].map(|who| moved.lobby(who).you), [0, 1, 2].map(|id| Seat::Pilot(MechId(id)).into()));
    moved.join(10, moved.keys.pilot);
    assert_eq!(books(&moved).ledgers.len(), 4);
}

#[test]
fn a_newcomer_gets_a_ledger_of_their_own_and_not_an_absent_pilots_nor_a_way_out_of_debt() {
    let mut room = Room::new(plan_for(Career::new(2, 1)));
    [(1, room.keys.pilot), (2, room.keys.pilot), (GM, room.keys.gm)]
        .into_iter()
        .for_each(|(who, key)| room.join(who, key));
    room.ask(GM, LobbyRequest::Start);
    room.say(GM, victory());
    ask(&mut room, GM, CareerRequest::Amend { seat: 0, amendment: Amendment::Dollars(-15_000) });
    room.ask(2, LobbyRequest::Leave);
    room.drop_link(GM);
    room.join(9, room.keys.pilot);
    assert_eq!(room.lobby(9).you, Seat::Pilot(MechId(2)).into());
    assert_eq!(books(&room).ledgers[2].balance(), books(&room).ledgers[0].balance());

    room.ask(9, LobbyRequest::Sit(Seat::Pilot(MechId(1)).into()));
    ask(&mut room, 1, CareerRequest::Buy { seat: 1, purchase: Purchase::Frame });
    assert!(room.notice(9).contains("someone else's") && room.notice(1).contains("isn't your ledger"));
}

#[test]
fn an_owner_cant_export_another_persons_secret_contracts() {
    let mut room = Room::new(plan_for(Career::new(2, 1)));
    [(1, room.keys.host), (GM, room.keys.gm)].into_iter().for_each(|(who, key)| room.join(who, key));
    room.ask(GM, LobbyRequest::BringContract(Box::new(first_contact().into())));
    room.say(1, ToServer::SendCareer);
    assert!(room.notice(1).contains("only the GM can export"));
}
