//! Undo. The record only grows: new events put the table back, and the dice go on from where they were.

use super::{Audience, Board, Event, Stamped, step::Ledger};
use crate::{arena::ArenaEvent, ids::Viewer, sortie::SortieEvent};

/// The events that take `now` back to before the command that caused the GM's event at `place`.
/// `None` for the opening, or if there is no such event.
pub(super) fn events(now: &mut Board, commands: &[Vec<Stamped>], place: u32) -> Option<Vec<Stamped>> {
    let (mut kept, mut from) = (0, 0);
    loop {
        let heard = Stamped::seen_by(commands.get(kept)?, Viewer::GM).count() as u32;
        if from + heard > place {
            break;
        }
        (kept, from) = (kept + 1, from + heard);
    }
    let mut then = Board::new(Viewer::GM);
    then.world.init_resource::<Ledger>();
    commands[..Some(kept).filter(|&kept| kept > 0)?]
        .iter()
        .flatten()
        .for_each(|each| then.apply(&each.event));

    let (now, mut table) = (now.field(), then.seen_by(Viewer::Spectator).snapshot());
    // A late answer must never land on a new question.
    table.table.prompts.next_id = now.next_prompt_id();
    for each in &mut table.kaiju {
        each.state.is_delegated = now.kaiju(each.kaiju.id).is_some_and(|kaiju| kaiju.state.is_delegated);
    }
    let Ledger { rolls: [first_roll, _], suspended, envelopes, .. } = then.world.resource::<Ledger>().clone();
    let mut events = vec![
        (Audience::Everyone, Event::Rewound { table: Box::new(table), first_roll }),
        (Audience::GM, Event::Undone { from }),
    ];
    let field = then.field();
    for part in field.parts() {
        let audience = if part.part.hidden { Audience::GM } else { field.vitals_audience() };
        events.extend(part.part.hidden.then(|| (Audience::GM, Event::PartHidden(part.part.clone()))));
        events
            .push((audience, Event::VitalsKnown { part: part.id(), vitals: Box::new(part.vitals?.clone()) }));
    }
    for (mech, agenda) in field.fighters().filter_map(|each| Some((each.id(), each.secret.agenda?))) {
        events.push((Audience::GmAnd(vec![mech]), ArenaEvent::Briefed { mech, agenda }.into()));
    }
    for (mech, intent) in envelopes {
        events.push((Audience::Nobody, SortieEvent::Enveloped { mech, intent }.into()));
    }
    events.extend(
        suspended.into_iter().map(|(prompt, steps)| (Audience::Nobody, Event::Suspended { prompt, steps })),
    );
    Some(events.into_iter().map(|(audience, event)| Stamped { audience, event }).collect())
}

/// The places of those among the GM's events that haven't been undone, latest first.
pub fn standing(history: &[Event]) -> impl Iterator<Item = usize> {
    let mut next = history.len();
    std::iter::from_fn(move || {
        loop {
            next = next.checked_sub(1)?;
            match history[next] {
                Event::Undone { from } => next = next.min(from as usize),
                _ => return Some(next),
            }
        }
    })
}
