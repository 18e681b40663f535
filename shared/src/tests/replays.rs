//! Replays, the check on their dice, and their recaps.

use proptest::{prelude::*, sample::Index};
use serde_json::Value;

use super::fights::{any_lineup, any_setup, seeded};
use crate::{
    audit::{Audit, Foul},
    bots::Lineup,
    content::{Catalogue, MechBuild},
    dice::{Nonce, Seed, Stream},
    engine::{Choice, Command, Event, Fight, Stamped},
    format::NewerFormat,
    hunt::setup::Setup,
    ids::{MechId, Seat, Viewer},
    protocol::{Bookmark, CatchUp, Mirror, ToClient},
    recap::Recap,
    replay::{BadReplay, Replay},
    roll::Roll,
};

fn record(fight: &mut Fight, setup: &Setup, lineup: Lineup, seed: u64) -> Replay {
    let mut all = Vec::new();
    lineup.play_out(fight, setup, Seed::from_number(seed), |_, _, events| all.extend_from_slice(events));
    Replay::new(&all, 1_800_000_000, vec![(Seat::Gm, "Ünit \"7\"".into())]).unwrap()
}

fn stock(seed: u64) -> Replay {
    let setup = Setup::standard(&Catalogue::stock().scenarios[0]);
    record(&mut Fight::default(), &setup, Lineup::with_random(None), seed)
}

fn rolls(replay: &mut Replay) -> Vec<&mut Roll> {
    let rolls = replay.events.iter_mut().filter_map(|each| match &mut each.event {
        Event::Rolled(roll) if roll.sides > 1 && !roll.faces.is_empty() => Some(&mut **roll),
        _ => None,
    });
    rolls.collect()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_fight_survives_its_file_and_verifies_for_every_viewer(setup in any_setup(), lineup in any_lineup(), seed: u64) {
        let mut fight = Fight::default();
        let replay = record(&mut fight, &setup, lineup, seed);
        prop_assert_eq!(&Replay::from_lines(replay.to_lines().as_bytes()).unwrap(), &replay);
        for viewer in [Viewer::GM, Viewer::FIRST_PILOT, Viewer::Spectator] {
            prop_assert!(Audit::of(Stamped::seen_by(&replay.events, viewer)).unwrap() > 0);
        }
        let recap = Recap::of(Stamped::seen_by(&replay.events, Viewer::Spectator));
        for mech in fight.seen_by(Viewer::GM).mechs() {
            let charted = recap.seats.get(&Seat::Pilot(mech.id())).map_or(0, |tally| tally.damage_through(u8::MAX));
            prop_assert_eq!(charted, u32::from(mech.record.damage_dealt));
        }
    }

    #[test]
    fn a_changed_die_fails_even_under_a_new_seal(seed: u64, which: Index) {
        let mut replay = stock(seed);
        let mut rolls = rolls(&mut replay);
        let roll = which.get_mut(&mut rolls);
        roll.faces[0] = roll.faces[0] % roll.sides + 1;
        let foul = Foul::WrongFaces(roll.stream, roll.index);
        prop_assert_eq!(Replay::from_lines(replay.to_lines().as_bytes()).unwrap().audit(), Err(foul));
    }

    #[test]
    fn any_missing_line_is_noticed(seed: u64, which: Index) {
        let text = stock(seed).to_lines();
        let lines: Vec<&str> = text.lines().collect();
        for gone in [0, which.index(lines.len()), lines.len() - 1] {
            let rest = [&lines[..gone], &lines[gone + 1..]].concat().join("\n");
            prop_assert!(Replay::from_lines(rest.as_bytes()).is_err());
        }
    }
}

#[test]
fn a_hidden_roll_or_another_seed_fails_the_audit() {
    let mut replay = stock(1);
    let is_third = |event: &Event| matches!(event, Event::Rolled(roll) if (roll.stream, roll.index) == (Stream::Public, 2));
    let without = replay.events.iter().map(|each| &each.event).filter(|event| !is_third(event));
    assert_eq!(Audit::of(without), Err(Foul::OutOfOrder(Stream::Public, 2)));

    for each in &mut replay.events {
        if let Event::Ended { seed, .. } = &mut each.event {
            seed.0[0] ^= 1;
        }
    }
    assert_eq!(replay.audit(), Err(Foul::WrongSeed));
}

#[test]
fn a_client_notices_dice_that_ignored_its_randomness() {
    let events: Vec<Event> = Stamped::seen_by(&stock(1).events, Viewer::FIRST_PILOT).cloned().collect();
    let opening = &events[..=events.iter().position(|event| matches!(event, Event::Rolled(_))).unwrap()];
    let verdicts = [Nonce::default(), Nonce(1)].map(|nonce| {
        let (mut mirror, from) =
            (Mirror::default(), Bookmark { fight: 1, viewer: Viewer::FIRST_PILOT, events: 0 });
        mirror.play(Command::new(MechId(0), Choice::EndTurn), nonce);
        let start = ToClient::CatchUp(Box::new(CatchUp { from, history: Vec::new(), snapshot: None }));
        for message in [start, ToClient::Events(opening.to_vec()), ToClient::Played(Ok(()))] {
            mirror.hear(&message, |_, _, _| {});
        }
        mirror.verdict()
    });
    assert_eq!(verdicts, [None, Some(Err(Foul::NonceIgnored))]);
}

#[test]
fn a_replay_reads_the_same_however_it_was_saved() {
    let replay = stock(2);
    let spaced = |line| format!("{:#}", serde_json::from_str::<Value>(line).unwrap()).replace('\n', " ");
    let text = replay.to_lines();
    let resaved = format!("\u{feff}{}\r\n\r\n", text.lines().map(spaced).collect::<Vec<_>>().join("\r\n"));
    assert_eq!(Replay::from_lines(resaved.as_bytes()), Ok(replay));
}

#[test]
fn newer_files_are_refused_before_anything_else_is_read() {
    assert_eq!(
        Replay::from_lines(br#"{"redline_replay":5,"title":5}"#),
        Err(BadReplay::Newer(NewerFormat(5)))
    );
    let error = MechBuild::from_toml(b"kind = \"mech\"\nformat = 2\nwings = 3").unwrap_err();
    assert!(error.message.contains("newer Redline"), "{error:?}");
}

#[test]
fn luck_is_in_standard_deviations_and_low_checks_are_lucky() {
    let recaps = (0..200).map(|seed| Recap::of(stock(seed).events.iter().map(|each| &each.event)));
    let lucks: Vec<f64> =
        recaps.flat_map(|recap| recap.seats.into_values().map(|tally| tally.luck())).collect();
    let mean_of = |power| lucks.iter().map(|luck| luck.powi(power)).sum::<f64>() / lucks.len() as f64;
    assert!(mean_of(1).abs() < 0.2 && (mean_of(2) - 1.0).abs() < 0.2, "{} {}", mean_of(1), mean_of(2));

    let mut replay = stock(3);
    for roll in rolls(&mut replay) {
        let is_high_good = roll.purpose.volley().is_some() || roll.by.seat() == Seat::Gm;
        roll.faces.fill(if is_high_good { roll.sides } else { 1 });
    }
    for tally in Recap::of(replay.events.iter().map(|each| &each.event)).seats.values() {
        // The best face of any die is at least one deviation from its mean.
        assert!(tally.luck() >= f64::from(tally.dice).sqrt(), "{tally:?}");
    }
}
