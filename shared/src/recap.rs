//! A fight in figures: who did the damage and when, and who had the luck.

use std::collections::BTreeMap;

use crate::{
    arena::{
        ArenaEvent,
        dice::{ArenaRoll, Trial, Wanted},
    },
    content::Mode,
    dice::Stream,
    engine::Event,
    hunt::harm::Cause,
    ids::{Seat, UnitId},
    roll::{Purpose, Roll},
    sortie::SortieEvent,
};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Recap {
    pub rounds: u8,
    pub seats: BTreeMap<Seat, Tally>,
    /// The public rolls so far.
    rolls: u32,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Tally {
    blows: Vec<Blow>,
    pub dice: u32,
    /// Each die's distance from its mean in its roller's favour, in standard deviations, summed.
    favour: f64,
}

#[derive(Debug, Clone, PartialEq)]
struct Blow {
    round: u8,
    /// How many public rolls came before it, by which an undo finds it.
    rolls: u32,
    damage: u16,
}

impl Recap {
    pub fn of<'a>(events: impl IntoIterator<Item = &'a Event>) -> Self {
        let mut recap = Self::default();
        events.into_iter().for_each(|event| recap.see(event));
        recap
    }

    fn see(&mut self, event: &Event) {
        let (round, rolls) = (self.rounds.max(1), self.rolls);
        let mut deal =
            |seat, damage| self.seats.entry(seat).or_default().blows.push(Blow { round, rolls, damage });
        match *event {
            Event::PartHit { by, damage, .. } => deal(Seat::Pilot(by.pilot()), damage),
            Event::Damaged { damage, cause: Cause::Attack(UnitId::Kaiju(_)), .. } => {
                deal(Seat::Gm, damage.into())
            }
            Event::Arena(ArenaEvent::Hit { by: Some(by), .. }) => deal(Seat::Pilot(by.pilot()), 1),
            Event::Sortie(SortieEvent::Harmed { by: Some(by), amount, .. }) => {
                deal(Seat::Pilot(by), amount.into())
            }
            Event::Began(ref table) if table.table.brief.mode == Mode::Hunt => deal(Seat::Gm, 0),
            Event::PhaseBegan { round, .. } => self.rounds = round,
            Event::Rolled(ref roll) if roll.stream == Stream::Public => {
                self.rolls = roll.index.saturating_add(1);
                (roll.by != UnitId::Gm).then(|| self.seats.entry(roll.by.seat()).or_default().count(roll));
            }
            Event::Rewound { ref table, first_roll } => {
                self.rounds = table.table.round.number;
                self.seats.values_mut().for_each(|tally| tally.blows.retain(|blow| blow.rolls <= first_roll));
            }
            _ => {}
        }
    }
}

impl Tally {
    pub fn damage_through(&self, round: u8) -> u32 {
        let blows = self.blows.iter().filter(|blow| blow.round <= round);
        blows.fold(0, |sum, blow| sum.saturating_add(blow.damage.into()))
    }

    /// Standard deviations above an average run of the same dice. Fair dice stay within 2 about 19 times in 20.
    pub fn luck(&self) -> f64 {
        self.favour / f64::from(self.dice.max(1)).sqrt()
    }

    fn count(&mut self, Roll { by, purpose, sides, faces, .. }: &Roll) {
        let wanted = match purpose {
            _ if *sides < 2 => return,
            Purpose::HeatCheck { .. } | Purpose::Reboot => -1.0,
            Purpose::Damage { .. } if by.seat() == Seat::Gm => 1.0,
            Purpose::Damage { .. } => -1.0,
            Purpose::Arena(
                ArenaRoll::Contest { wanted: Wanted::Highest, .. }
                | ArenaRoll::Chassis
                | ArenaRoll::Trial(Trial::Brawn),
            ) => 1.0,
            Purpose::Arena(ArenaRoll::Contest { .. } | ArenaRoll::Trial(_) | ArenaRoll::Precision { .. }) => {
                -1.0
            }
            Purpose::Sortie(_) => 1.0,
            _ if purpose.check().is_some() => -1.0,
            _ if purpose.volley().is_some() => 1.0,
            // A table or a pick has no good end.
            _ => return,
        };
        let sides = f64::from(*sides);
        let (mean, deviation) = ((sides + 1.0) / 2.0, ((sides * sides - 1.0) / 12.0).sqrt());
        self.dice = self.dice.saturating_add(faces.len() as u32);
        self.favour += faces.iter().map(|&face| wanted * (f64::from(face) - mean) / deviation).sum::<f64>();
    }
}
