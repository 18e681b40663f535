//! Crashes, dropped connections, a full disk and damaged records.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng, rngs::StdRng};
use redline_shared::{
    arena::ArenaQuestion,
    bots::Bot,
    content::{AnyScenario, Catalogue, find, generate},
    dice::Nonce,
    engine::{Event, Question, Refusal, Stamped},
    heroics::Occasion,
    ids::{MechId, Seat, Viewer},
    protocol::{Clocks, Hello, LobbyRequest, Secret, ToClient, ToServer},
    sortie::SortieQuestion,
};

use super::room::*;
use crate::{
    TablePlan,
    net::LinkId,
    table::{DOZE, Origin},
};

const GM: usize = 7;
const SPECTATOR: usize = 8;

fn kind_of(question: &Question) -> &'static str {
    match question {
        Question::Allocate(_) => "allocate",
        Question::React { .. } => "react",
        Question::Backseat { .. } => "backseat",
        Question::Directed { .. } => "directed",
        Question::Boon { .. } => "boon",
        Question::Interrupt { .. } => "interrupt",
        Question::Telegraph { .. } => "telegraph",
        Question::FreeAttack { .. } => "free attack",
        Question::Stunt { .. } => "stunt",
        Question::Arena(ArenaQuestion::Cover { .. }) => "cover",
        Question::Arena(ArenaQuestion::Impact(_)) => "impact",
        Question::Arena(ArenaQuestion::Counter { .. }) => "counter",
        Question::Arena(ArenaQuestion::Tie { .. }) => "tie",
        Question::Arena(ArenaQuestion::Flee { .. }) => "flee",
        Question::Arena(ArenaQuestion::FreeAttack { .. }) => "free attack",
        Question::Arena(ArenaQuestion::Initiative(_)) => "initiative",
        Question::Arena(ArenaQuestion::Stunt { .. }) => "stunt",
        Question::Sortie(SortieQuestion::Range { .. }) => "range",
        Question::Sortie(SortieQuestion::Retarget { .. }) => "retarget",
        Question::Heroic(opening) => match opening.occasion {
            Occasion::Pool(_) | Occasion::Setback { .. } => "reroll",
            Occasion::Hit { .. } => "rescue",
            Occasion::Rival { .. } => "cancel",
        },
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mishap {
    Crash,
    /// Everyone drops in turn, and comes straight back.
    Drops,
    /// Whoever is awaited stays away until a bot has stood in.
    Absence,
}

fn any_hunt(rng: &mut StdRng) -> AnyScenario {
    let scenarios = &Catalogue::stock().scenarios;
    let mut scenario = scenarios[rng.random_range(0..scenarios.len())].clone();
    scenario.squad = (0..4).map(|_| generate::mech(scenario.budget, rng)).collect();
    scenario.into()
}

fn any_mission(rng: &mut StdRng) -> AnyScenario {
    let missions = &Catalogue::stock().missions;
    let mut mission = missions[rng.random_range(0..missions.len())].clone();
    mission.teams.truncate(2);
    mission
        .teams
        .iter_mut()
        .for_each(|team| team.mechs = (0..2).map(|_| generate::arena_mech(rng)).collect());
    mission.into()
}

fn any_sortie(rng: &mut StdRng) -> AnyScenario {
    let mut sortie = find("red-sea", &Catalogue::stock().sorties).unwrap().clone();
    sortie.gm_leads_red = true;
    [sortie.blue, sortie.red] = [(); 2].map(|()| (0..4).map(|_| generate::pilot(rng)).collect());
    sortie.into()
}

/// A person in each of four pilots' seats, and a GM.
fn full_table(scenario: AnyScenario, rng: &mut StdRng) -> (Room, Vec<(usize, Secret)>) {
    let plan = TablePlan { wait_for: Some(5), ..TablePlan::new(scenario, Clocks::Relaxed) };
    let mut room = Room::on(hub(crate::Journal::in_memory().unwrap(), rng.random()), plan);
    let pilots = (0..4).map(|who| (who, room.keys.pilot));
    let people: Vec<_> =
        [(SPECTATOR, room.keys.spectator), (GM, room.keys.gm)].into_iter().chain(pilots).collect();
    people.iter().for_each(|&(who, key)| room.join(who, key));
    (room, people)
}

#[test]
fn every_mishap_at_every_kind_of_prompt_in_a_hunt_loses_and_repeats_nothing() {
    survive_every_mishap(any_hunt, 11);
}

#[test]
fn every_mishap_at_every_kind_of_prompt_in_the_arena_loses_and_repeats_nothing() {
    survive_every_mishap(any_mission, 9);
}

#[test]
fn every_mishap_at_every_kind_of_prompt_in_a_sortie_loses_and_repeats_nothing() {
    survive_every_mishap(any_sortie, 7);
}

/// `kinds` counts the mode's questions, and its kinds of turn.
fn survive_every_mishap(scenario: fn(&mut StdRng) -> AnyScenario, kinds: usize) {
    let (mut tried, rng) = (BTreeSet::new(), &mut StdRng::seed_from_u64(5));
    for fight in 0.. {
        let (mut room, people) = full_table(scenario(rng), rng);
        while let Some(seat) = { room.field(SPECTATOR).awaited().next() } {
            let who = if let Seat::Pilot(MechId(id)) = seat { id.into() } else { GM };
            let prompt = room.field(who).viewer_prompt().map(|prompt| kind_of(&prompt.question));
            let kind = prompt.unwrap_or(if who == GM { "the GM's turn" } else { "a pilot's turn" });
            let before = room.field(who).snapshot();
            // Time for the table's allowance of admissions to refill.
            room.wait(seconds(1));
            match [Mishap::Crash, Mishap::Drops, Mishap::Absence]
                .into_iter()
                .find(|&each| tried.insert((kind, each)))
            {
                Some(Mishap::Crash) => {
                    room.restart(rng.random());
                    people.iter().for_each(|&(who, key)| room.join(who, key));
                }
                Some(Mishap::Drops) => people.iter().for_each(|&(who, key)| {
                    room.drop_link(who);
                    room.join(who, key);
                }),
                Some(Mishap::Absence) => {
                    room.drop_link(who);
                    room.wait(seconds(30));
                    room.join(who, if who == GM { room.keys.gm } else { room.keys.pilot });
                    assert_ne!(room.field(who).snapshot(), before, "nobody stood in at {kind}");
                    continue;
                }
                None => {}
            }
            assert_eq!(room.field(who).snapshot(), before, "at {kind}");
            let command = Bot::Random.decide(&room.field(who), rng).unwrap();
            room.say(who, ToServer::Play(command, Nonce(rng.random())));
            assert_eq!(room.verdict(who), Some(Ok(())), "at {kind}");
        }
        let all = room.hub.journal.events(room.table, 1).unwrap();
        for (who, _) in people {
            let viewer = room.field(who).viewer();
            assert_eq!(room.events(who), Stamped::seen_by(&all, viewer).cloned().collect::<Vec<_>>());
            assert!(matches!(room.people[&who].mirror.verdict(), Some(Ok(_))));
        }
        if tried.len() == kinds * 3 {
            break;
        }
        assert!(fight < 500, "some prompts never came up: {tried:?}");
    }
}

#[test]
fn a_lobby_and_its_chat_come_back_as_they_were() {
    let mut room = Room::new(plan(Clocks::Live));
    let people = [(1, room.keys.host), (2, room.keys.pilot), (3, room.keys.gm)];
    people.into_iter().for_each(|(who, key)| room.join(who, key));
    room.ask(1, LobbyRequest::TakeContract(2));
    room.ask(2, choose(1, stock("overtime")));
    ["one", "two"].into_iter().for_each(|text| room.say(3, ToServer::Chat(text.into())));
    let before = room.lobby(1).clone();

    room.restart(2);
    room.people.clear();
    people.into_iter().skip(1).rev().for_each(|(who, key)| room.join(who, key));
    let hello = Hello { chat_heard: 1, ..room.hello(1, room.keys.host) };
    room.say(1, ToServer::Hello(hello));
    assert_eq!(room.lobby(1), &before);
    let chat = |who| {
        let lines = room.people[&who].heard.iter();
        lines
            .filter_map(|message| if let ToClient::Chat(chat) = message { Some(&*chat.text) } else { None })
            .collect::<Vec<_>>()
    };
    assert_eq!([chat(1), chat(2)], [vec!["two"], vec!["one", "two"]]);
}

#[test]
fn a_deserted_table_leaves_memory_and_only_a_good_invite_fetches_it() {
    let mut room = Room::fighting(plan(Clocks::Live));
    let before = room.field(1).snapshot();
    [1, 2, 3].into_iter().for_each(|who| room.drop_link(who));
    room.wait(DOZE);
    room.join(4, Secret([0; 16]));
    assert!(room.hub.tables.is_empty() && room.hub.next_alarm().is_none());
    room.join(1, room.keys.pilot);
    assert_eq!(room.field(1).snapshot(), before);
}

#[test]
fn a_full_disk_pauses_play_and_nobody_hears_of_a_command_until_the_journal_has_it() {
    let mut room = Room::fighting(plan(Clocks::Live));
    // SQLite then fails to grow exactly as it does on a full disk.
    let limit = |room: &Room, pages: u32| {
        room.hub.journal.database().pragma_update(None, "max_page_count", pages).unwrap()
    };
    limit(&room, 1);
    while !room.hub.is_stalled() {
        assert!(room.play(1) || room.play(2));
    }
    let before = room.events(3);
    room.wait(seconds(600));
    let who = if room.field(1).awaits_viewer() { 1 } else { 2 };
    room.play(who);
    room.join(4, room.keys.spectator);
    assert_eq!((room.events(3), room.verdict(who)), (before.clone(), Some(Err(Refusal::CantSave))));
    assert!(
        [3, 4]
            .iter()
            .all(|&who| room.notice(who).contains("paused") && room.notice(who).contains("disk is full"))
    );

    limit(&room, 1 << 20);
    room.wait(seconds(3));
    let journal = room.hub.journal.events(room.table, 1).unwrap();
    let public: Vec<Event> = Stamped::seen_by(&journal, Viewer::Spectator).cloned().collect();
    assert_eq!([room.events(3), room.events(4)], [public.clone(), public.clone()]);
    assert!(
        public.len() > before.len() && !public.iter().any(|event| matches!(event, Event::TimedOut { .. }))
    );
    assert!(room.people[&3].heard.contains(&ToClient::Stalled(None)));
}

#[test]
fn a_command_that_was_never_committed_was_never_shown() {
    let mut room = Room::fighting(plan(Clocks::Relaxed));
    room.until_pilots_turn();
    let before = room.field(1).snapshot();
    let command = Bot::Regular.decide(&room.field(1), &mut StdRng::seed_from_u64(0)).unwrap();
    room.hub.hear(LinkId(1), ToServer::Play(command, Nonce(0)), room.now);
    room.restart(2);
    room.join(1, room.keys.pilot);
    assert_eq!(room.field(1).snapshot(), before);
}

#[test]
fn a_damaged_record_costs_only_its_own_table_and_is_left_as_it_is() {
    for damage in [
        "UPDATE commands SET events = replace(events, 'faces\":[', 'faces\":[1,') WHERE table_id = ?",
        "UPDATE commands SET events = x'ff00' WHERE table_id = ? AND number = 1",
        "DELETE FROM commands WHERE table_id = ? AND number = 1",
        "DELETE FROM commands WHERE table_id = ?",
        "UPDATE fights SET seed = '\"' || hex(zeroblob(32)) || '\"' WHERE table_id = ?",
        "UPDATE tables SET charter = substr(charter, 2) WHERE id = ?",
    ] {
        let mut room = Room::fighting(plan(Clocks::Relaxed));
        room.until_pilots_turn();
        room.play(1);
        let (other, keys) = room
            .hub
            .open(Origin::Solo, TablePlan { wait_for: Some(1), ..plan(Clocks::Relaxed) }, room.now)
            .unwrap();
        room.wait(seconds(1));
        room.restart(2);
        let database = room.hub.journal.database();
        assert!(database.execute(damage, [room.table.to_string()]).unwrap() > 0);
        let changes = database.total_changes();
        room.join(1, room.keys.pilot);
        assert!(room.notice(1).starts_with("The server can't read this table"), "{damage}");
        assert_eq!(room.hub.journal.database().total_changes(), changes);

        room.table = other;
        room.join(5, keys.gm);
        while room.play(5) {}
        assert!(room.field(5).outcome().is_some());
    }
}
