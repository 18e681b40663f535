use super::prelude::*;
use crate::hunt::gear::Mark;

pub const NAME: &str = "Teleport Beacons";
pub const ABOUT: &str = "You have 1 + (+) beacons. Drop one as you leave a zone; later, a Move that Strains Reactor takes you back to it. Picking one up is free, and a blast or a hazard in its zone destroys it.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::AtLeast(3)
    }

    fn takes_a_bonus(&self) -> bool {
        true
    }

    fn verbs(&self) -> &'static [Verb] {
        &[DROP, TELEPORT, RETRIEVE]
    }

    fn follow_up(&self, on: Fitted, cue: Cue, out: &mut Out) {
        if let Cue::Blasted(zone) | Cue::Seared(zone) = cue
            && on.fitting.marks.contains(&zone)
        {
            on.mark(zone, Mark::Destroyed, out);
        }
    }
}

const DROP: Verb = Verb {
    name: "Drop beacon",
    about: "Move, and leave a beacon behind",
    kind: Kind::Move,
    is_movement: true,
    objects: |on| on.neighbours(),
    allow: |on, _| {
        require(!is_beside_one(on), Refusal::AlreadyDone)?;
        require(on.fitting.marks.len() + usize::from(on.fitting.used) <= on.extra().into(), Refusal::NoneLeft)
    },
    act: |on, to, out| {
        on.mark(on.mech.zone(), Mark::Placed, out);
        on.go(to, out);
    },
    worth: |on, to| risk::gain_from(on.field, on.mech, to) * 1.05,
    ..Verb::PLAIN
};

const TELEPORT: Verb = Verb {
    name: "Teleport",
    about: "You appear at the beacon",
    strain: Some(Stat::Reactor),
    objects: |on| {
        on.fitting.marks.iter().copied().filter(|&zone| zone != on.mech.zone()).map(Object::Zone).collect()
    },
    allow: |_, _| Ok(()),
    act: |on, to, out| on.go(to, out),
    ..DROP
};

const RETRIEVE: Verb = Verb {
    name: "Pick up beacon",
    about: "You can drop it again",
    kind: Kind::Instant,
    objects: |on| Object::itself_if(is_beside_one(on)),
    act: |on, _, out| on.mark(on.mech.zone(), Mark::Retrieved, out),
    worth: |_, _| 1.0,
    ..Verb::PLAIN
};

fn is_beside_one(on: Fitted) -> bool {
    on.fitting.marks.contains(&on.mech.zone())
}
