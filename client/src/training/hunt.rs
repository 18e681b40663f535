//! The guided Hunt.

use redline_shared::{
    bots::{Bot, Lineup},
    content::FileKind,
    engine::{Choice, Event, Field, Offer, Question, legal_offers},
    hunt::{actions::Action, cost::Slot},
    ids::{KaijuId, UnitId, ZoneId},
    mech::conditions::Condition,
    roll::{Purpose, Roll},
};

use super::{Advice, Coach, Lesson, Syllabus, TRAINEE};

const KAIJU: KaijuId = KaijuId(0);

pub const SYLLABUS: Syllabus = Syllabus {
    files: [
        (FileKind::Mech, include_bytes!("../../../assets/training/loaner.toml")),
        (FileKind::Kaiju, include_bytes!("../../../assets/training/icebreaker.toml")),
        (FileKind::Scenario, include_bytes!("../../../assets/training/orientation.toml")),
    ],
    // A kaiju that never misjudges always aims at the trainee, who then learns to Dodge.
    bots: Lineup::new(Bot::Regular, Bot::Ace),
    lessons: &[
        (Lesson::Move, "Move"),
        (Lesson::Attack, "Attack"),
        (Lesson::Armor, "Category and Armor"),
        (Lesson::Strain, "Strain"),
        (Lesson::Dodge, "Dodge"),
        (Lesson::Heat, "Heat"),
        (Lesson::WeakPoint, "Weak point"),
    ],
    taught_by,
    advise,
};

fn taught_by(event: &Event) -> Option<(Lesson, Option<String>)> {
    match event {
        Event::Acted { action: Action::Move(_), .. } => Some((
            Lesson::Move,
            Some("That took one of your two free actions. Undo takes a plain move back.".into()),
        )),
        Event::Acted { action: Action::Attack(_), .. } => Some((Lesson::Attack, None)),
        Event::Rolled(roll) if roll.by == UnitId::Mech(TRAINEE) => {
            lesson_in(roll).map(|(lesson, recap)| (lesson, Some(recap)))
        }
        _ => None,
    }
}

fn advise(coach: &Coach, field: &Field) -> Option<Advice> {
    let (mech, kaiju, offers) = (field.mech(TRAINEE)?, field.kaiju(KAIJU)?, legal_offers(field));
    let is_new = |lesson| !coach.learned.contains(&lesson);
    let is_free = |offer: &Offer| offer.verdict.is_ok_and(|cost| cost.slot == Slot::Free);
    let choice = |wanted: Choice| offers.iter().copied().find(|offer| offer.choice == wanted);
    // The signature is kept for the lesson on weak points.
    let attack = offers.iter().copied().filter_map(|offer| match offer.choice {
        Choice::Act(Action::Attack(shot)) => {
            Some((offer, (shot.part == kaiju.signature.part) != kaiju.signature.exposed))
        }
        _ => None,
    });
    let attack = attack.min_by_key(|&(_, is_second_best)| is_second_best).map(|(offer, _)| offer);
    let is_doomed = |zone: ZoneId| kaiju.signature.telegraph == Some(zone);
    let best_zone = field
        .neighbours(mech.zone())
        .min_by_key(|&zone| (is_doomed(zone), field.steps_between(zone, kaiju.zone()).abs_diff(1)));
    let step = best_zone.and_then(|zone| choice(Choice::Act(Action::Move(zone))));
    let (free_step, free_attack) = (step.filter(is_free), attack.filter(is_free));

    let repair = offers
        .iter()
        .copied()
        .find(|offer| matches!(offer.choice, Choice::Act(Action::Recover(_) | Action::PowerDown)));
    let is_seized =
        mech.conditions.iter().any(|each| matches!(each, Condition::ArmSeized(_) | Condition::LegsSeized));

    let (words, offer) = if let Some(Question::Allocate(_)) =
        field.viewer_prompt().map(|prompt| &prompt.question)
    {
        (
            "You're hit. Choose which stat takes it. Stats are also your target numbers, and one at 0 is a Breach.",
            offers.first().copied(),
        )
    } else if is_new(Lesson::Heat)
        && !is_new(Lesson::Strain)
        && !mech.turn.committed
        && choice(Choice::Push).is_some()
    {
        (
            "Press Push. For 10 Heat you get three actions with no Strain, and they can all be attacks.",
            choice(Choice::Push),
        )
    } else if is_doomed(mech.zone()) && step.is_some() {
        ("The hatching is a telegraph: the kaiju's signature will hit this whole zone. Move out of it.", step)
    } else if repair.is_some() {
        ("Something has broken. Your card lists what, and this action puts it right.", repair)
    } else if is_seized && choice(Choice::Act(Action::Vent)).is_some() {
        (
            "A limb has seized. Vent to free it and shed your Heat. The kaiju gets a free attack.",
            choice(Choice::Act(Action::Vent)),
        )
    } else if is_new(Lesson::Move) && free_step.is_some() {
        (
            "Click a lit zone to move there. Your Cannon reaches one zone away, so stop next to the kaiju.",
            free_step,
        )
    } else if attack.is_none() && free_step.is_some() {
        ("It's out of range. Move closer.", free_step)
    } else if kaiju.signature.exposed && is_new(Lesson::WeakPoint) && attack.is_some() {
        (
            "It has used its signature, so that part is a weak point until its next turn. Attack the green ring.",
            attack,
        )
    } else if is_new(Lesson::Attack) && attack.is_some() {
        (
            "Point at a ringed body part to see the odds, then click it to attack. Destroy them all to win.",
            attack,
        )
    } else if is_new(Lesson::Strain) && attack.is_some() {
        (
            "Attack again. Extra actions always happen, but you Strain for them. Point first to see the risk.",
            attack,
        )
    } else if free_attack.is_some() {
        (
            "You have a free attack. Concentrate on one part: the kaiju loses an ability with each.",
            free_attack,
        )
    } else if is_new(Lesson::Dodge) {
        (
            "End your turn. When the kaiju attacks, you Roll Engines to Dodge. Point at the button for the odds.",
            choice(Choice::EndTurn),
        )
    } else {
        ("Strain for more if you like the odds, or end your turn.", choice(Choice::EndTurn))
    };
    Some(Advice { words, offer })
}

fn lesson_in(roll: &Roll) -> Option<(Lesson, String)> {
    let face = roll.faces.first().copied().unwrap_or_default();
    Some(match &roll.purpose {
        Purpose::Attack { pool, .. } if pool.weak_point => {
            (Lesson::WeakPoint, "On a weak point, Category takes none of your dice.".into())
        }
        Purpose::Attack { pool, .. } => {
            let (category, armor, lost) = (pool.category, pool.armor, pool.lost_to_category());
            let recap = format!(
                "Category {category} shattered {lost} of your dice before the throw. Armor {armor} stops any die that shows {armor} or less. The rest are the damage."
            );
            (Lesson::Armor, recap)
        }
        Purpose::Strain { check, stake, .. } => {
            let result =
                if check.passes(face) { "it held".into() } else { format!("it took {}", stake.damage) };
            (
                Lesson::Strain,
                format!(
                    "You Strained {}, and {result}. Each Strain in a round risks 2 more than the last.",
                    check.stat
                ),
            )
        }
        Purpose::Dodge(check) => {
            let result = if check.passes(face) { "you got clear" } else { "it hit" };
            (
                Lesson::Dodge,
                format!("To Dodge you needed {} or less and rolled {face}, so {result}.", check.highest()),
            )
        }
        Purpose::HeatCheck { heat, .. } => (
            Lesson::Heat,
            format!(
                "Gaining Heat means a Heat check: d20 + your {heat}. From 23 up, things break. Only a Vent cools you."
            ),
        ),
        _ => return None,
    })
}
