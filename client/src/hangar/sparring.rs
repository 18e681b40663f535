//! A Sortie pilot's pools and odds outside a fight, against a partner who is only a number of dice.

use std::sync::Arc;

use redline_shared::{
    content::{MechBuild, PilotSheet},
    hunt::setup::assemble,
    ids::{MechId, ZoneId},
    mech::{MechBundle, MechView},
    odds::{Spread, pools},
    phases::Team,
    sortie::{
        character::{Character, Dossier, Reserves},
        circumstance::Circumstance,
        harm::Armament,
        methods::{Method, Range, Rating},
        pool::{self, Call, Pool, Source},
        qualities::{self, Effect, Rolls},
        skills::Skill,
    },
};

pub struct Sparring {
    pub dossier: Dossier,
    partner: Dossier,
    /// The one circumstance that holds, apart from the range.
    when: Option<Circumstance>,
    body: MechBundle,
    reserves: Reserves,
}

fn dossier(sheet: PilotSheet, is_on_foot: bool) -> Dossier {
    Dossier { sheet: Arc::new(sheet), team: Team::Blue, is_leader: false, is_on_foot, is_gms: false }
}

impl Sparring {
    pub fn new(sheet: &PilotSheet, is_on_foot: bool, when: Option<Circumstance>) -> Self {
        Self {
            dossier: dossier(sheet.clone(), is_on_foot),
            partner: dossier(PilotSheet::blank(String::new()), is_on_foot),
            when,
            body: assemble(MechId(0), String::new(), &MechBuild::bare(String::new()), ZoneId(0)),
            reserves: Reserves::default(),
        }
    }

    /// `None` if it can't be made at the range.
    pub fn attack(&self, method: Method) -> Option<Pool> {
        let (range, mut pool) = (self.range(method), self.pool(method, method.attack(), Rolls::Attacks));
        let home = method.home().filter(|&home| range == Some(home));
        pool.0.extend(home.map(|home| (Source::Range(home), home.bonus().cast_signed())));
        range.is_none_or(|range| method.works_at(range)).then_some(pool)
    }

    pub fn defence(&self, method: Method) -> Pool {
        self.pool(method, method.defence(), Rolls::Defences)
    }

    pub fn harm(&self, method: Method, attack: &Pool, defence: u8) -> Spread {
        let armament = Armament::of(self.character(&self.dossier), self.character(&self.partner), method);
        pools::damage(attack.count(), defence, |hits, stops| armament.toll(hits, stops).damage)
    }

    fn range(&self, method: Method) -> Option<Range> {
        method
            .home()
            .map(|home| if self.when == Some(Circumstance::PointBlank) { Range::Close } else { home })
    }

    fn pool(&self, method: Method, (rating, skill): (Rating, Skill), kind: Rolls) -> Pool {
        let holds = |when| match when {
            Circumstance::PointBlank => self.range(method) == Some(Range::Close),
            _ => self.when == Some(when),
        };
        let covers = |rolls, stat| rolls == kind || rolls == Rolls::Own && rating == Rating::Mecha(stat);
        let sheet = &self.dossier.sheet;
        let is_specialised =
            sheet.skills.iter().any(|each| each.skill == skill && each.specialisation.is_some_and(holds));
        let call = Call { rating, skill: Some(skill), is_specialised, schema: None, difficulty: 1 };
        let mut pool = pool::called(self.character(&self.dossier), call);

        let listed = self.dossier.qualities().filter(
            |each| matches!(each.effect(), Effect::Die(rolls, when) if covers(rolls, each.stat()) && holds(when)),
        );
        let made_up = sheet.mecha.custom.iter().filter(|each| {
            !self.dossier.is_on_foot && covers(each.rolls(), each.stat) && each.when.is_none_or(holds)
        });
        let sources = listed.map(Source::Quality).chain(made_up.map(|_| Source::MadeUp));
        pool.0.extend(sources.take(qualities::MOST_DICE).map(|source| (source, 1)));
        pool
    }

    fn character<'a>(&'a self, dossier: &'a Dossier) -> Character<'a> {
        let MechBundle {
            mech, position, stats, pilot, heat, loadout, conditions, orders, turn, record, ..
        } = &self.body;
        let view = MechView { mech, position, stats, pilot, heat, loadout, conditions, orders, turn, record };
        let (track, plan) = Default::default();
        Character { view, dossier, track, plan, reserves: &self.reserves }
    }
}

#[cfg(test)]
mod tests {
    use redline_shared::{
        sortie::{qualities::Quality, skills::Training},
        text::sortie::sum_of,
    };

    use super::*;

    fn duellist() -> PilotSheet {
        let mut sheet = PilotSheet::blank("Duellist".into());
        let specialisation = Some(Circumstance::Duelling);
        sheet.skills.push(Training { skill: Skill::Fencing, level: 3, specialisation });
        (sheet.mecha.melee, sheet.mecha.skirmish) = (3, 1);
        sheet.mecha.qualities = vec![Quality::BeamSabre, Quality::PileBunker, Quality::ScatterGun];
        sheet
    }

    #[test]
    fn a_pool_has_only_the_dice_whose_circumstance_holds() {
        let sum = |is_on_foot, when, method| {
            Sparring::new(&duellist(), is_on_foot, when).attack(method).map(|pool| sum_of(&pool))
        };
        let (duel, close) = (Some(Circumstance::Duelling), Some(Circumstance::PointBlank));
        assert_eq!(sum(false, None, Method::Melee).unwrap(), "Melee 3 + Fencing 3 + Close 2 = 8d10");
        assert_eq!(
            sum(false, duel, Method::Melee).unwrap(),
            "Melee 3 + Fencing 3 + Duelling 1 + Beam Sabre 1 + Close 2 = 10d10"
        );
        assert_eq!(sum(false, close, Method::Skirmish).unwrap(), "Skirmish 1 + Scatter Gun 1 = 2d10");
        assert_eq!(sum(false, close, Method::LongRange), None);
        assert_eq!(sum(true, duel, Method::Strike).unwrap(), "Power 1 + related Fencing 2 = 3d10");
    }

    #[test]
    fn a_piercing_quality_turns_every_hit_for_two_into_three() {
        let sparring = Sparring::new(&duellist(), false, None);
        let harm = sparring.harm(Method::Melee, &sparring.attack(Method::Melee).unwrap(), 4);
        assert!(harm.0[1] > 0.0 && harm.0[2] == 0.0 && harm.0[3] > 0.0);
    }
}
