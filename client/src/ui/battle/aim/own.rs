//! Which units and questions are the viewer's own, and which of those are the action bar's.

use redline_shared::{
    arena::{ArenaQuestion, fighter::Fighter},
    engine::{Choice, Field, Prompt, Question},
    heroics::HeroicMove,
    ids::Seat,
    sortie::character::Character,
};

/// What the action bar has to ask the viewer, with any prompt. Rulings have a queue of their own.
pub(super) fn own_decisions<'a>(field: &'a Field) -> impl Iterator<Item = Option<&'a Prompt>> {
    let own = field.decisions().filter(|&(unit, prompt)| {
        field.viewer() == field.seat_of(unit).into() && !field.is_delegated(unit, prompt)
    });
    own.map(|(_, prompt)| prompt).filter(|prompt| !prompt.is_some_and(is_a_stunt))
}

/// The viewer's mech in the Arena, while it is in the fight.
pub fn own_fighter<'a>(field: &'a Field) -> Option<Fighter<'a>> {
    if let Some(Seat::Pilot(id)) = field.viewer().seat() { field.active(id) } else { None }
}

/// Those in a Sortie whom the viewer leads.
pub fn own_characters<'a>(field: &'a Field) -> impl Iterator<Item = Character<'a>> {
    field.contenders().filter(|each| field.viewer() == field.seat_of(each.id().into()).into())
}

/// Standing orders have a panel of their own.
pub const fn is_an_order(choice: Choice) -> bool {
    matches!(choice, Choice::Order(_) | Choice::Heroic(HeroicMove::Prompt(_)))
}

pub const fn is_a_stunt(prompt: &Prompt) -> bool {
    matches!(prompt.question, Question::Stunt { .. } | Question::Arena(ArenaQuestion::Stunt { .. }))
}

pub fn own_prompt<'a>(field: &'a Field) -> Option<&'a Prompt> {
    own_decisions(field).next()?
}
