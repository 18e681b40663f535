//! Properties of thousands of whole fights between random players with random gear.

use proptest::{prelude::*, test_runner::RngSeed};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::{
    bots::{Bot, Lineup},
    content::{Catalogue, Threat, generate},
    dice::{Dice, Nonce, Seed, Stream},
    engine::{Board, Fight, Layout, Stamped, offers},
    forecast::Forecast,
    hunt::setup::Setup,
    ids::{MechId, Seat, Viewer, ZoneId},
    options::{HeatTableStart, Options},
    phases::Side,
    text,
};

/// Far more commands than the longest legal fight has.
pub const STALL: usize = 20_000;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// Random legal mechs against random kaiju, on a stock map, under any options.
pub fn any_setup() -> impl Strategy<Value = Setup> {
    any::<u64>().prop_map(|seed| random_setup(&mut rng(seed)))
}

pub fn random_setup(rng: &mut ChaCha8Rng) -> Setup {
    let mut scenario = Catalogue::stock().scenarios.choose(rng).unwrap().clone();
    let highest = scenario.kaiju[0].sheet.category;
    if rng.random() {
        let (count, zones) = (rng.random_range(1..=3), scenario.zones.len() as u8);
        let random = |_| {
            Threat::new(
                generate::kaiju(rng.random_range(1..=highest), rng),
                ZoneId(rng.random_range(0..zones)),
            )
        };
        scenario.kaiju = (0..count).map(random).collect();
    }
    let squad = (0..rng.random_range(1..=6)).map(|_| generate::mech(scenario.budget, rng)).collect();
    let heat_table_start = *HeatTableStart::ALL.choose(rng).unwrap();
    let options = Options {
        heat: rng.random_bool(0.7),
        ten_fails: rng.random(),
        heat_table_start,
        stunts: rng.random(),
        heroic_pilots: rng.random_ratio(1, 4),
        ..Options::default()
    };
    Setup { scenario, squad, options, heroes: Vec::new(), scars: Vec::new() }
}

pub fn any_lineup() -> impl Strategy<Value = Lineup> {
    let bot = || prop_oneof![3 => Just(Bot::Random), 1 => proptest::sample::select(Bot::ALL)];
    (bot(), bot()).prop_map(|(pilots, kaiju)| Lineup::new(pilots, kaiju))
}

pub fn forecast(setup: &impl Layout, random: Option<Side>, fights: u32) -> Forecast {
    let mut fight = Fight::default();
    let play = |number| {
        Lineup::with_random(random).play_out(
            &mut fight,
            setup,
            Seed::from_number(1).child(number),
            |_, _, _| {},
        );
        Forecast::of(&fight.seen_by(Viewer::GM)).expect("no fight stalls")
    };
    (0..fights).map(play).fold(Forecast::default(), Forecast::and)
}

pub fn ends_and_replays(setup: &impl Layout, lineup: Lineup, seed: u64) {
    let (seed, mut record) = (Seed::from_number(seed), Vec::new());
    let mut fight = Fight::default();
    let outcome = lineup.play_out(&mut fight, setup, seed, |_, played, events| {
        record.push((played.map(|(seat, command, nonce)| (seat, command.clone(), nonce)), events.to_vec()));
        assert!(record.len() < STALL);
    });
    assert!(outcome.is_some(), "stalled after {:#?}", record.last());

    // The same world again, so that nothing may linger from the first fight.
    for (played, events) in record {
        let again = match played {
            Some((seat, command, nonce)) => fight.play(seat.into(), &command, nonce).unwrap(),
            None => fight.begin(setup, seed, Nonce::default()),
        };
        assert_eq!(again, events);
    }
}

pub fn mirrors_agree(setup: &impl Layout, pilots: usize, lineup: Lineup, seed: u64) {
    let pilots = MechId::all().take(pilots).map(|mech| Seat::Pilot(mech).into());
    let mut mirrors: Vec<Board> = pilots.chain([Viewer::GM, Viewer::Spectator]).map(Board::new).collect();
    lineup.play_out(&mut Fight::default(), setup, Seed::from_number(seed), |fight, _, events| {
        for mirror in &mut mirrors {
            for event in Stamped::seen_by(events, mirror.owner()) {
                mirror.apply(event);
                assert!(!text::narrate(&mirror.field(), event).text.is_empty());
            }
            let (projection, mirror) = (fight.seen_by(mirror.owner()), mirror.field());
            assert_eq!(mirror.snapshot(), projection.snapshot());
            assert_eq!(offers(&mirror), offers(&projection));
            for offer in offers(&mirror) {
                assert!(!text::label(&mirror, &offer).is_empty());
                assert_eq!(text::preview(&mirror, &offer), text::preview(&projection, &offer));
            }
        }
    });
}

pub fn resumes_the_same(setup: &impl Layout, seed: u64, every: usize) {
    let (seed, lineup) = (Seed::from_number(seed), Lineup::new(Bot::Random, Bot::Random));
    let (mut saved, mut resumed, mut commands) = (Vec::<Stamped>::new(), Fight::default(), 0);
    lineup.play_out(&mut Fight::default(), setup, seed, |_, played, events| {
        commands += 1;
        if let Some((seat, command, nonce)) = played.filter(|_| commands % every == 0) {
            resumed.replay(seed, &saved);
            assert_eq!(resumed.play(seat.into(), command, nonce).unwrap(), events);
        }
        saved.extend(serde_json::from_str::<Vec<Stamped>>(&serde_json::to_string(events).unwrap()).unwrap());
    });
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn every_fight_ends_and_replays_to_the_same_events(setup in any_setup(), lineup in any_lineup(), seed: u64) {
        ends_and_replays(&setup, lineup, seed);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_mirror_equals_its_projection_throughout(setup in any_setup(), lineup in any_lineup(), seed: u64) {
        mirrors_agree(&setup, setup.squad.len(), lineup, seed);
    }

    #[test]
    fn a_fight_saved_as_json_after_any_command_goes_on_the_same(setup in any_setup(), seed: u64, every in 5..20usize) {
        resumes_the_same(&setup, seed, every);
    }
}

#[test]
fn dice_are_fair_and_depend_on_seed_stream_counter_and_nonce() {
    let (seed, many) = (Seed::from_number(1), Dice::new(200, 6));
    let base = seed.faces(Stream::Public, 0, Nonce(0), many);
    assert_eq!(base[..8], [2, 3, 2, 1, 6, 1, 2, 3], "stored fights depend on these exact faces");
    assert_ne!(base, Seed::from_number(2).faces(Stream::Public, 0, Nonce(0), many));
    assert_ne!(base, seed.faces(Stream::Secret, 0, Nonce(0), many));
    assert_ne!(base, seed.faces(Stream::Public, 1, Nonce(0), many));
    assert_ne!(base, seed.faces(Stream::Public, 0, Nonce(1), many));

    let mut counts = [0.0; 6];
    (0..300)
        .flat_map(|index| seed.faces(Stream::Public, index, Nonce(0), many))
        .for_each(|face| counts[usize::from(face) - 1] += 1.0);
    let chi_squared: f64 = counts.iter().map(|count: &f64| (count - 10_000.0).powi(2) / 10_000.0).sum();
    assert!(chi_squared < 20.5, "{counts:?}");
}
