//! Careers: invoices, the calendar, upgrades, endings and files.

use proptest::prelude::*;

use super::{
    fights::seeded,
    rig::{self, A, Rig},
};
use crate::{
    career::{
        Amendment, BadCareer, Career, CareerRequest, Finale, LADDER, Purchase, Rebuff,
        ledger::{Item, Ledger},
        manager,
    },
    content::{Budget, Catalogue, MechBuild},
    desk::{Decree, Dial},
    dice::Seed,
    engine::{Event, Fight},
    hunt::{breach::Breach, setup::Setup, systems::System},
    mech::{Fate, Stat},
    options::Options,
    phases::{Outcome, Side},
    text,
};

/// One pilot, who has $2,000, and is signed for a Category 1 in two weeks that pays $6,500.
fn solo(mech: MechBuild) -> Career {
    let mut career = Career::new(1, 0);
    career.refit(0, &mech).unwrap();
    career
}

fn ledger(career: &Career) -> &Ledger {
    &career.books().ledgers[0]
}

fn amend(career: &mut Career, amendment: Amendment) {
    career.grant(CareerRequest::Amend { seat: 0, amendment }).unwrap()
}

fn buy(career: &mut Career, purchase: Purchase) -> Result<(), Rebuff> {
    career.grant(CareerRequest::Buy { seat: 0, purchase })
}

/// Fights the signed contract as `story` tells it, and returns the invoice.
fn fight(
    career: &mut Career,
    outcome: Outcome,
    spectators: u32,
    story: impl FnOnce(&mut Rig),
) -> Vec<(Item, i32)> {
    let deployed = career.deploy(Options::default()).unwrap();
    // The rig's quiet map and kaiju, with the career's mechs and scars.
    let mut rig = Rig::with(&deployed.squad, |setup| setup.scars = deployed.scars.clone());
    assert_eq!(career.settle(&rig.field(), spectators), None, "it isn't over");
    story(&mut rig);
    rig.decree(Decree::End(outcome), &[]);
    career.settle(&rig.field(), spectators).unwrap();
    let paid = career.clone();
    assert_eq!((career.settle(&rig.field(), spectators), &*career), (None, &paid), "a fight pays once");
    ledger(career).invoice(career.books().history.len()).map(|entry| (entry.item, entry.dollars)).collect()
}

fn win(career: &mut Career) -> Vec<(Item, i32)> {
    fight(career, Outcome::Slain, 0, |_| {})
}

fn set(rig: &mut Rig, dial: Dial, value: u16) {
    rig.decree(Decree::Set(dial, value), &[]);
}

#[test]
fn an_invoice_itemises_the_bounty_and_every_cost() {
    let mut career = solo(rig::cannon());
    amend(&mut career, Amendment::Dollars(-12_000));
    let invoice = fight(&mut career, Outcome::Slain, 0, |rig| {
        set(rig, Dial::Stat(A, Stat::Engines), 1);
        set(rig, Dial::Overflow(A), 3);
        set(rig, Dial::Collateral, 4);
    });
    use Item::*;
    assert_eq!(
        invoice,
        [
            (Bounty, 6_500),
            (Collateral, -600),
            (Repairs, -500),
            (Medical, -600),
            (Rent, -400),
            (Interest, -609)
        ]
    );
    assert_eq!(ledger(&career).balance(), -6_209);
}

#[test]
fn a_repelled_kaiju_pays_half_and_a_loss_nothing_and_climbs_no_rung() {
    let result = |outcome| {
        let mut career = solo(rig::cannon());
        (fight(&mut career, outcome, 0, |_| {})[0].1, career.books().rung)
    };
    assert_eq!(
        [Outcome::ObjectiveMet, Outcome::Repelled, Outcome::CityLost].map(result),
        [(6_500, 1), (3_250, 1), (0, 0)]
    );
}

#[test]
fn each_point_of_overflow_is_a_week_on_the_bench_and_care_shortens_that() {
    let mut career = solo(rig::cannon());
    fight(&mut career, Outcome::Slain, 0, |rig| set(rig, Dial::Overflow(A), 3));
    assert_eq!(text::career::troubles(career.books(), ledger(&career)), ["Benched for 3 weeks"]);
    let needs_stand_in = |career: &Career| {
        career.books().board.iter().map(|each| ledger(career).needs_stand_in(each.week)).collect::<Vec<_>>()
    };
    assert_eq!(needs_stand_in(&career), [true, true, false]);

    let before = ledger(&career).balance();
    (0..2).for_each(|_| buy(&mut career, Purchase::Care).unwrap());
    assert_eq!(
        (needs_stand_in(&career), before - ledger(&career).balance()),
        (vec![true, false, false], 1_200)
    );
    assert_eq!([(); 2].map(|()| buy(&mut career, Purchase::Care)), [Ok(()), Err(Rebuff::NotBenched)]);
}

#[test]
fn a_stand_in_flies_for_a_share_and_takes_their_own_injuries_and_coreshock() {
    let mut career = solo(rig::cannon());
    [Amendment::BenchWeeks(3), Amendment::Coreshock(2)].into_iter().for_each(|each| amend(&mut career, each));
    let invoice = fight(&mut career, Outcome::Slain, 0, |rig| {
        assert_eq!(rig.mech(A).pilot.coreshock, 0);
        set(rig, Dial::Overflow(A), 9);
        set(rig, Dial::Coreshock(A), 5);
    });
    assert!(invoice.contains(&(Item::StandIn, -2_600)));
    assert_eq!(
        text::career::troubles(career.books(), ledger(&career)),
        ["Benched for 1 week", "Coreshock 2"]
    );
}

#[test]
fn a_lost_mech_is_in_the_shop_and_a_loaner_goes_out_in_its_place() {
    let mut career = solo(rig::cannon());
    let invoice = fight(&mut career, Outcome::SquadLost, 0, |rig| {
        rig.fight.force(Event::MechLost { mech: A, fate: Fate::Exploded })
    });
    assert!(invoice.contains(&(Item::Repairs, -1_800)) && invoice.contains(&(Item::Recovery, -1_500)));
    let invoice = fight(&mut career, Outcome::Slain, 0, |rig| assert_eq!(rig.mech(A).mech.name, "Overtime"));
    assert!(invoice.contains(&(Item::Loaner, -1_250)));
    assert_eq!(text::career::troubles(career.books(), ledger(&career)), ["In the shop for 2 weeks"]);
}

#[test]
fn ruined_paint_stays_ruined_until_it_is_repainted() {
    let mut career = solo(rig::carrying(System::PaintJob, 1));
    let is_ruined = |rig: &mut Rig| rig.mech(A).loadout.fitting(System::PaintJob).unwrap().used > 0;
    assert_eq!(buy(&mut career, Purchase::Repaint), Err(Rebuff::PaintIsFine));
    fight(&mut career, Outcome::Slain, 0, |rig| {
        rig.fight.force(Event::SystemUsed { mech: A, system: System::PaintJob })
    });
    fight(&mut career, Outcome::Slain, 0, |rig| assert!(is_ruined(rig)));
    buy(&mut career, Purchase::Repaint).unwrap();
    fight(&mut career, Outcome::Slain, 0, |rig| assert!(!is_ruined(rig)));
}

#[test]
fn coreshock_accumulates_and_its_overflow_benches_nobody() {
    let mut career = solo(rig::cannon());
    fight(&mut career, Outcome::Slain, 0, |rig| set(rig, Dial::Coreshock(A), 3));
    let invoice = fight(&mut career, Outcome::Slain, 0, |rig| {
        assert_eq!((rig.mech(A).pilot.overflow, rig.stats()), (3, [6, 6, 7]));
        rig.fight.force(Event::Breached { mech: A, breach: Breach::NeuralFeedback });
    });
    assert!(invoice.iter().all(|&(item, _)| item != Item::Medical));
    assert_eq!(text::career::troubles(career.books(), ledger(&career)), ["Coreshock 4"]);
}

#[test]
fn a_streaming_rig_pays_more_for_daring_and_for_up_to_eight_spectators() {
    let takings = |mech, spectators| {
        let invoice = fight(&mut solo(mech), Outcome::Slain, spectators, |rig| {
            rig.play(A, rig::attack(rig::JAWS), &[5, 5]);
            (0..2).for_each(|_| drop(rig.strain(Stat::Chassis, &[1])));
        });
        invoice
            .into_iter()
            .filter(|(item, _)| (Item::Tips..=Item::Audience).contains(item))
            .map(|(_, dollars)| dollars)
            .collect::<Vec<_>>()
    };
    let streamer = || rig::carrying(System::StreamingRig, 1);
    assert_eq!(
        [0, 2, 500].map(|spectators| takings(streamer(), spectators)),
        [&[100, 150][..], &[100, 150, 125], &[100, 150, 500]]
    );
    assert!(takings(rig::cannon(), 2).is_empty());
}

#[test]
fn upgrades_raise_the_stat_cap_and_add_mods_and_credit_runs_out() {
    let mut career = solo(rig::cannon());
    let stronger = MechBuild { chassis: 9, ..rig::cannon() };
    assert!(matches!(career.refit(0, &stronger), Err(Rebuff::Illegal(_))));
    amend(&mut career, Amendment::Dollars(2_000));
    buy(&mut career, Purchase::Frame).unwrap();
    career.refit(0, &stronger).unwrap();
    assert_eq!(
        [Purchase::ModSlot, Purchase::Frame].map(|each| buy(&mut career, each)),
        [Ok(()), Err(Rebuff::NoCredit)]
    );
    assert_eq!((ledger(&career).budget, ledger(&career).balance()), (Budget { points: 30, mods: 2 }, -6_000));
    career.grant(CareerRequest::Fit { seat: 0 }).unwrap();
    let mut mech = ledger(&career).mech.clone();
    assert!(
        matches!(mech.weapons[0].mods[..], [one, other] if one != other) && mech.cost() > stronger.cost()
    );
    mech.weapons[0].mods[1] = mech.weapons[0].mods[0];
    assert!(career.refit(0, &mech).unwrap_err().to_string().contains("listed twice"));
}

#[test]
fn ten_wins_climb_from_category_one_to_six_and_end_it() {
    let mut career = solo(rig::cannon());
    while career.books().finale.is_none() {
        win(&mut career);
    }
    assert_eq!(career.books().history.iter().map(|job| job.category).collect::<Vec<_>>(), LADDER);
    assert_eq!((career.books().finale, career.deploy(Options::default())), (Some(Finale::Legend), None));
    assert_eq!(buy(&mut career, Purchase::Frame), Err(Rebuff::Over));
}

#[test]
fn debt_or_an_expired_licence_is_ruin() {
    let ruin = |dollars| {
        let mut career = solo(rig::cannon());
        amend(&mut career, Amendment::Dollars(dollars));
        while career.books().finale.is_none() {
            fight(&mut career, Outcome::CityLost, 0, |_| {});
        }
        (career.books().finale, career.books().history.len())
    };
    assert_eq!([ruin(-13_000), ruin(10_000)], [(Some(Finale::Bankrupt), 1), (Some(Finale::Expired), 15)]);
}

#[test]
fn a_gms_contract_stays_up_until_its_week_and_climbs_only_at_the_ladders_category() {
    let (mut career, own) = (solo(rig::cannon()), Catalogue::stock().scenarios[1].clone());
    career.grant(CareerRequest::Post(Box::new(own))).unwrap();
    career.grant(CareerRequest::Reword { posting: 3, weeks_away: 9, pay: 777 }).unwrap();
    career.grant(CareerRequest::Sign(0)).unwrap();
    (0..2).for_each(|_| drop(win(&mut career)));
    career.grant(CareerRequest::Withdraw(0)).unwrap();
    career.grant(CareerRequest::Sign(2)).unwrap();
    assert_eq!((win(&mut career)[0].1, career.books().week, career.books().rung), (777, 9, 2));
    assert!(career.books().board.iter().all(|posting| !posting.is_gms));
}

#[test]
fn a_long_ledger_keeps_its_balance_and_its_length() {
    let mut career = solo(rig::cannon());
    (0..1000).for_each(|_| amend(&mut career, Amendment::Dollars(7)));
    assert_eq!((ledger(&career).balance(), ledger(&career).entries.len()), (9_000, 400));
    assert_eq!(text::career::dollars(-1_234_567), "−$1,234,567");
}

#[test]
fn a_file_holds_the_whole_career_and_a_tampered_one_is_refused() {
    let mut career = Career::new(3, 5);
    career.shop_for(1);
    let file = career.to_file();
    assert_eq!(Career::from_file(format!("\u{feff}{file}").as_bytes()), Ok(career));
    let error =
        |from: &str, to| Career::from_file(file.replacen(from, to, 1).as_bytes()).unwrap_err().to_string();
    assert!(error("\"redline_career\":1", "\"redline_career\":2").contains("newer Redline"));
    assert!(error("\"signed\":1", "\"signed\":9").contains("board doesn't match"));
    assert!(error("\"rung\":0", "\"rung\":10").contains("top of the ladder"));
    assert!(error("\"chassis\":6", "\"chassis\":60").contains("isn't legal"));
    assert_eq!(Career::from_file(&file.as_bytes()[..file.len() / 2]), Err(BadCareer::NotACareer));
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_bots_career_ends_with_legal_mechs_and_one_invoice_for_each_contract(seed: u64, pilots in 1..=6u8) {
        let books = manager::play_out(&mut Fight::default(), Seed::from_number(seed), pilots, |_, _| {}).unwrap();
        prop_assert!(books.finale.is_some());
        for ledger in &books.ledgers {
            prop_assert_eq!(ledger.budget.allow(&ledger.mech), Ok(()));
            prop_assert_eq!(ledger.entries.iter().filter(|entry| entry.item == Item::Bounty).count(), books.history.len());
        }
    }
}

#[test]
fn bots_win_some_careers_and_need_their_upgrades_for_categories_four_and_five() {
    let (mut won, mut big_ones) = (0, Vec::new());
    for seed in (0..60).map(Seed::from_number) {
        let mut unimproved = Vec::new();
        let watch =
            |fight: &mut Fight, setup: &Setup| unimproved.push(manager::wins_unimproved(fight, setup, seed));
        let books = manager::play_out(&mut Fight::default(), seed, 4, watch).unwrap();
        won += u32::from(books.finale == Some(Finale::Legend));
        let jobs =
            books.history.into_iter().zip(unimproved).filter(|(job, _)| (4..=5).contains(&job.category));
        big_ones.extend(jobs.map(|(job, unimproved)| [job.outcome.winner() == Side::Pilots, unimproved]));
    }
    let [upgraded, unimproved] =
        [0, 1].map(|which| 100 * big_ones.iter().filter(|wins| wins[which]).count() / big_ones.len());
    assert!((18..=42).contains(&won) && upgraded > 50 && unimproved < 20, "{won} {upgraded} {unimproved}");
}
