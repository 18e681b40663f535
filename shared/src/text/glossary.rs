//! What each rules term means, for a tooltip wherever the term is written.

use std::sync::LazyLock;

use crate::{
    arena::{
        damage::ChassisHit,
        initiative::Advantage,
        kit::{Equipment, Upgrade, WeirdPilot},
        melee::Stake,
        shooting::{Manner, Precision},
        weapons::{SideEffect, WeaponKind},
    },
    content::Mode,
    heat::table::HeatRow,
    hunt::{
        breach::Breach,
        cores::Core,
        effects::Effect,
        errands::{Aid, Errand},
        mods::WeaponMod,
        status::Status,
        systems::System,
    },
    mech::Stat,
    phases::Phase,
    sortie::{
        creation::{Attribute, Background, Faction, SchemaKind},
        methods::{HarmKind, MechaStat, Method, Range},
        qualities::Quality,
        skills::Skill,
    },
    zones::{Feature, Level},
};

/// A name and its meaning.
type Term = (&'static str, &'static str);

const HEAT: &str = "It buys actions and Dodges. After gaining any, roll d20 + Heat on the Heat table. Only a Vent removes it.";

const BASICS: &[Term] = &[
    (
        "Strain",
        "A d10 against a stat, for an extra action. The action happens anyway; failing deals 2, then 4, then 6 in one round.",
    ),
    ("Roll", "A d10 that succeeds on the stat's current value or less."),
    ("Dodge", "An Engines Roll to avoid an attack altogether."),
    ("Overflow", "Damage that gets past the mech to its pilot, who is knocked out at 10."),
    ("Breach", "A lasting fault, rolled on a d6 each time a stat falls to 0."),
    ("Category", "A kaiju's size. Attacks lose one die for each Category above 1, except on a weak point."),
    ("Armor", "Dice that show this number or less do no damage."),
    (
        "weak point",
        "A kaiju's signature, from when it fires until the kaiju's next turn. Attacks on it lose no dice to Category.",
    ),
    (
        "signature",
        "A kaiju's strongest ability. It is telegraphed a round ahead, and is a weak point afterwards.",
    ),
    ("telegraph", "A kaiju's warning of the zone that its signature will hit next round."),
    ("Collateral", "Blocks and crowds that have been destroyed. The pilots lose when it passes the limit."),
    ("Heat", HEAT),
    ("Push", "For 10 Heat, three unstrained actions this turn, repeats allowed."),
    ("Vent", "Removes all Heat and ends the turn. You can't Dodge, and a kaiju in range gets a free attack."),
    (
        "Initiative",
        "An Engines Roll at the start of the fight. Success acts before the kaiju, and failure after it.",
    ),
    (
        "Coreshock",
        "A lasting trauma. In a career, each level starts a fight with 1 Overflow, and every second adds 1 Reactor.",
    ),
    (
        "drone",
        "It acts on its pilot's actions, can't be hit in its pilot's zone, and is destroyed by any damage.",
    ),
];

const ARENA_BASICS: &[Term] = &[
    ("Size Roll", "One throw of a mech's Size die. High wins brawls; low wins chases and aims well."),
    ("Chassis Hit", "A Size Roll on a table of harm. The lower it is, the worse."),
    (
        "cover",
        "Each piece stops one shooter for a round. A mech uses its own zone's, or runs for some next door.",
    ),
    ("chase", "Size Rolls to get away from an enemy. The lowest wins."),
    ("limp", "Without two working legs, a mech moves one zone and loses chases."),
    ("bow out", "After a tie, step into the next zone instead of rolling for double the stakes."),
    ("takedown", "Points for an enemy mech that is put out of the fight."),
    ("Heat", HEAT),
    ("Push", "For 10 Heat, three actions this turn."),
    ("Dodge", "For 5 Heat, a whole attack misses. The mech must be able to move."),
    ("Vent", "Removes all Heat and ends the turn. Each enemy in range that faces you gets a free attack."),
    ("Initiative", "Each round, the team with the most advantages goes first."),
];

const HEROICS: &[Term] = &[
    (
        "Deus Ex Machina",
        "A point rerolls a pool, breaks a tie, goes to a Friend, or cancels a hit on one. A foe's point cancels it.",
    ),
    (
        "Friend",
        "A squadmate whom you can give a point of Deus Ex Machina, or rescue from a hit once an encounter.",
    ),
];

const BLACKOUT: &str = "A pilot who fails the Pilot roll after a hit loses their next action.";

const SORTIE_BASICS: &[Term] = &[
    ("pool", "A handful of d10s. Each 7 or more is a success."),
    ("success", "A d10 that shows 7 or more. An attack deals its successes, less the defence's."),
    (
        "Willpower",
        "Power + Integrity, doubled in a mecha. Harm of every kind adds up against it, and at 0 you are out.",
    ),
    (
        "Initiative",
        "A d10 + half of Grace and Smarts, each round. The slowest declares first, and the fastest acts first.",
    ),
    ("Style", "Half of Charisma and Smarts: the number of looks that you have."),
    (
        "Schema",
        "An ambition or a connection. Ready one as you declare, and it adds its rating to one roll. Each works once an encounter.",
    ),
    ("Guard", "Make no attack, and roll 3 more dice on every defence this round."),
    ("seal", "Foes of equal initiative declare at once, and nobody sees what until all of them have."),
    ("contest", "A Pilot roll to get your own range, with a success for each point that you are slower."),
    ("abort", "Give up the range that you declared, and pick any attack that works where you are."),
    ("blackout", BLACKOUT),
    ("blacks out", BLACKOUT),
    ("blacked out", BLACKOUT),
    ("Shake off", "Roll Integrity + Composure. Each success clears 1 mental or social harm."),
    (
        "Rouse",
        "Roll Charisma + Persuasion for a squadmate who is out. Each success clears 1 mental or social harm, and brings them back.",
    ),
];

macro_rules! terms {
    ($basics:expr, $($ty:ty),+) => {
        $basics.iter().copied()
            $(.chain(<$ty>::ALL.iter().map(|each| (each.name(), each.about()))))+
            .filter(|&(name, about)| !about.is_empty() && !PLAIN_WORDS.contains(&name))
    };
}

/// These are plain words far more often than they are terms.
const PLAIN_WORDS: [&str; 8] = ["End", "Kaiju", "Nothing", "Hit", "Shot", "Near", "Wide", "+5 Heat"];

static HUNT: LazyLock<Vec<Term>> = LazyLock::new(|| {
    terms!(BASICS, Stat, Core, WeaponMod, System, Breach, HeatRow, Status, Effect, Errand, Aid, Level, Phase)
        .filter(|&(name, _)| ![Phase::Declaration, Phase::Action].map(Phase::name).contains(&name))
        .chain(HEROICS.iter().copied())
        .collect()
});

static ARENA: LazyLock<Vec<Term>> = LazyLock::new(|| {
    let phases = [Phase::Deployment, Phase::Upkeep, Phase::FirstStrike];
    terms!(
        ARENA_BASICS,
        WeaponKind,
        SideEffect,
        Equipment,
        Upgrade,
        WeirdPilot,
        Feature,
        Advantage,
        Stake,
        Manner,
        Precision,
        ChassisHit,
        HeatRow
    )
    .chain(phases.map(|phase| (phase.name(), phase.about_in(Mode::Arena))))
    .collect()
});

static QUALITIES: LazyLock<Vec<String>> =
    LazyLock::new(|| Quality::ALL.iter().map(|each| each.describe()).collect());

static SORTIE: LazyLock<Vec<Term>> = LazyLock::new(|| {
    terms!(
        SORTIE_BASICS,
        MechaStat,
        Range,
        Method,
        Attribute,
        Skill,
        SchemaKind,
        Background,
        Faction,
        HarmKind
    )
    .chain(HEROICS.iter().copied())
    .chain(Quality::ALL.iter().zip(&*QUALITIES).map(|(each, about)| (each.name(), about.as_str())))
    .collect()
});

/// The longest term that covers the character at `place` in `text`, with its meaning in `mode`.
pub fn term_in(mode: Mode, text: &str, place: usize) -> Option<Term> {
    let terms = match mode {
        Mode::Hunt => &HUNT,
        Mode::Arena => &ARENA,
        Mode::Sortie => &SORTIE,
    };
    let (text, (byte, _)) = (text.to_ascii_lowercase(), text.char_indices().nth(place)?);
    let is_here = |name: &str| {
        let starts_a_word = |start: usize| !text[..start].ends_with(char::is_alphanumeric);
        text.match_indices(&name.to_ascii_lowercase())
            .any(|(start, _)| (start..start + name.len()).contains(&byte) && starts_a_word(start))
    };
    terms.iter().copied().rev().filter(|(name, _)| is_here(name)).max_by_key(|(name, _)| name.len())
}
