//! What each rules term means, for a tooltip wherever the term is written.

use std::sync::LazyLock;

use crate::{
    heat::table::HeatRow,
    hunt::{
        breach::Breach,
        cores::Core,
        effects::Effect,
        errands::{Aid, Errand},
        mech::Stat,
        mods::WeaponMod,
        status::Status,
        systems::System,
    },
    phases::Phase,
    zones::Level,
};

const BASICS: &[(&str, &str)] = &[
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
    (
        "Heat",
        "It buys actions and Dodges. After gaining any, roll d20 + Heat on the Heat table. Only a Vent removes it.",
    ),
    ("Push", "For 10 Heat, three unstrained actions this turn, repeats allowed."),
    ("Vent", "Removes all Heat and ends the turn. You can't Dodge, and a kaiju in range gets a free attack."),
    (
        "Initiative",
        "An Engines Roll at the start of the fight. Success acts before the kaiju, and failure after it.",
    ),
    ("Coreshock", "A lasting trauma. It is recorded, and has no effect in a fight."),
    (
        "drone",
        "It acts on its pilot's actions, can't be hit in its pilot's zone, and is destroyed by any damage.",
    ),
];

static TERMS: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    macro_rules! all_of {
        ($($ty:ty),+) => { BASICS.iter().copied()$(.chain(<$ty>::ALL.iter().map(|each| (each.name(), each.about()))))+ };
    }
    let all =
        all_of!(Stat, Core, WeaponMod, System, Breach, HeatRow, Status, Effect, Errand, Aid, Level, Phase);
    // These are plain words far more often than they are terms.
    all.filter(|&(name, about)| !about.is_empty() && !["End", "Kaiju", "Nothing"].contains(&name)).collect()
});

/// The longest term that covers the character at `place` in `text`, with its meaning.
pub fn term_at(text: &str, place: usize) -> Option<(&'static str, &'static str)> {
    let (text, (byte, _)) = (text.to_ascii_lowercase(), text.char_indices().nth(place)?);
    let is_here = |name: &str| {
        let starts_a_word = |start: usize| !text[..start].ends_with(char::is_alphanumeric);
        text.match_indices(&name.to_ascii_lowercase())
            .any(|(start, _)| (start..start + name.len()).contains(&byte) && starts_a_word(start))
    };
    TERMS.iter().copied().rev().filter(|(name, _)| is_here(name)).max_by_key(|(name, _)| name.len())
}
