//! The guided Arena fight.

use redline_shared::{
    arena::{
        Act, ArenaEvent, ArenaQuestion, Move,
        dice::{ArenaRoll, Wanted},
        kit::{Limb, LimbState, Location},
        turn::actions_left,
    },
    bots::{Bot, Lineup},
    content::FileKind,
    engine::{Choice, Event, Field, Question, legal_offers},
    ids::{MechId, WeaponId},
    roll::Purpose,
    zones::Feature,
};

use super::{Advice, Coach, Lesson, Syllabus, TRAINEE};

const PARTNER: MechId = MechId(1);
const RIFLE: WeaponId = WeaponId(0);
const SCATTERGUN: WeaponId = WeaponId(1);

pub const SYLLABUS: Syllabus = Syllabus {
    files: [
        (FileKind::ArenaMech, include_bytes!("../../../assets/training/demo-unit.toml")),
        (FileKind::ArenaMech, include_bytes!("../../../assets/training/role-play.toml")),
        (FileKind::Mission, include_bytes!("../../../assets/training/team-building.toml")),
    ],
    // A partner that only ducks and swings back leaves the lessons in their order.
    bots: Lineup::new(Bot::Regular, Bot::Stall),
    lessons: &[
        (Lesson::Move, "Run"),
        (Lesson::Cover, "Cover"),
        (Lesson::Heat, "Push and Heat"),
        (Lesson::Attack, "Shoot"),
        (Lesson::Vent, "Vent"),
        (Lesson::Contest, "Hand-to-hand"),
        (Lesson::Wound, "Place a hit"),
    ],
    taught_by,
    advise,
};

fn taught_by(event: &Event) -> Option<(Lesson, Option<String>)> {
    let (lesson, recap) = match *event {
        Event::Arena(ArenaEvent::Ran { mech: TRAINEE }) => (
            Lesson::Move,
            "A turn is one run and one action. Distance is no limit: obstacles and enemies are.",
        ),
        Event::Arena(ArenaEvent::Covered { from: TRAINEE, .. }) => (
            Lesson::Cover,
            "It ducked. Each piece of cover stops one shooter a round, but your Rifle's Demolition flattens it.",
        ),
        Event::Arena(ArenaEvent::Hit { mech: PARTNER, .. }) => {
            (Lesson::Attack, "With no cover to run for, a shot just hits. Its pilot chose where.")
        }
        Event::Pushed { mech: TRAINEE } => (
            Lesson::Heat,
            "A turn that gains Heat ends with a Heat check: d20 + your Heat. From 23 up, things break.",
        ),
        Event::Arena(ArenaEvent::Acted { mech: TRAINEE, act: Act::Vent }) => (
            Lesson::Vent,
            "Your Heat is gone before the check. An enemy in range and facing you would have had a free attack.",
        ),
        Event::Rolled(ref roll)
            if let Purpose::Arena(ArenaRoll::Contest { wanted: Wanted::Highest, to_beat: Some(_) }) =
                roll.purpose =>
        {
            (
                Lesson::Contest,
                "The higher Size Roll lands its hit. Big mechs win clinches, and small ones chases.",
            )
        }
        Event::Arena(ArenaEvent::Hit { mech: TRAINEE, .. }) => (
            Lesson::Wound,
            "One hit disables a limb, and a second destroys it. A Chassis Hit is a roll, and can reach your reactor.",
        ),
        _ => return None,
    };
    Some((lesson, Some(recap.into())))
}

fn advise(coach: &Coach, field: &Field) -> Option<Advice> {
    let (mech, partner, offers) = (field.active(TRAINEE)?, field.active(PARTNER)?, legal_offers(field));
    let is_new = |lesson| !coach.learned.contains(&lesson);
    let choice = |wanted: Choice| offers.iter().copied().find(|offer| offer.choice == wanted);
    let act = |wanted: Act| choice(wanted.into());

    if let Some(Question::Arena(question)) = field.viewer_prompt().map(|prompt| &prompt.question) {
        // It has nowhere left to run, and its guns are in its hands.
        let legs = Limb::LEGS.into_iter().filter(|&leg| mech.frame.limb(leg) != LimbState::Destroyed);
        let leg = legs.filter_map(|leg| choice(Move::Take(Location::Limb(leg)).into())).next();
        let words = match question {
            ArenaQuestion::Impact(_) => {
                "You're hit, and you choose where. A leg costs you speed, but no weapon."
            }
            ArenaQuestion::Tie { .. } => {
                "A tie doubles the stakes. Roll again, or bow out and give up the zone."
            }
            _ => "Point at each answer to see what it would do.",
        };
        return Some(Advice { words, offer: leg.or(offers.first().copied()) });
    }

    let woods = field.zones().map(|zone| zone.id()).find(|&zone| field.has_feature(zone, Feature::Forest));
    let (to_the_woods, to_the_enemy) =
        (woods.and_then(|zone| act(Act::Run(zone))), act(Act::Run(partner.zone())));
    let [rifle, scattergun] = [RIFLE, SCATTERGUN].map(|weapon| act(Act::Shoot { weapon, target: PARTNER }));
    let (club, vent) = (act(Act::Stab { weapon: None, target: PARTNER }), act(Act::Vent));
    let (actions, wants_a_clinch) =
        (actions_left(field, mech), is_new(Lesson::Contest) || is_new(Lesson::Wound));

    let (words, offer) = if is_new(Lesson::Move) && to_the_woods.is_some() {
        ("Click a lit zone to run there. The forest gives you cover, and a clear shot.", to_the_woods)
    } else if is_new(Lesson::Cover) && is_new(Lesson::Attack) && rifle.is_some() {
        ("Point at the ringed enemy to see the odds, then click it to fire.", rifle)
    } else if is_new(Lesson::Heat) && actions > 0 && choice(Choice::Push).is_some() {
        ("Press Push. For 10 Heat you get three actions this turn.", choice(Choice::Push))
    } else if actions == 1 && vent.is_some() && is_new(Lesson::Vent) {
        ("Spend your last action on Vent, which sheds all your Heat. Its guns can't reach you here.", vent)
    } else if mech.turn.pushed && rifle.is_some() {
        ("Its cover is gone. Fire.", rifle)
    } else if wants_a_clinch && actions > 0 && to_the_enemy.is_some() {
        ("Now run into its zone, to fight hand-to-hand.", to_the_enemy)
    } else if is_new(Lesson::Contest) && club.is_some() {
        ("Choose Club, then the enemy. It is your d6 against its d12, so this will be educational.", club)
    } else if !wants_a_clinch && scattergun.or(rifle).is_some() {
        (
            "The lessons are over. Fight on: take it out, or have the most hits when time runs out.",
            scattergun.or(rifle),
        )
    } else if scattergun.or(rifle).is_some() {
        ("Point-blank, there is no time for cover, but it swings back.", scattergun.or(rifle))
    } else {
        ("End your turn.", choice(Choice::EndTurn))
    };
    Some(Advice { words, offer })
}
