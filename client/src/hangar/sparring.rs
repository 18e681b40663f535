//! A Sortie pilot's pools and odds outside a fight, against a partner who is only a number of dice.

use redline_shared::{
    content::PilotSheet,
    odds::{Spread, pools},
    sortie::{
        character::Dossier,
        circumstance::Circumstance,
        harm::Armament,
        methods::{Method, Range},
        pool::{self, Pool, Test},
    },
};

pub struct Sparring {
    pub dossier: Dossier,
    /// The one circumstance that holds, apart from the range.
    when: Option<Circumstance>,
}

impl Sparring {
    pub fn new(sheet: &PilotSheet, is_on_foot: bool, when: Option<Circumstance>) -> Self {
        Self { dossier: Dossier::apart(sheet, is_on_foot), when }
    }

    /// `None` if it can't be made at the range.
    pub fn attack(&self, method: Method) -> Option<Pool> {
        let pool =
            pool::on_paper(&self.dossier, Test::Attack, method.attack(), |when| self.holds(when, method));
        let range = self.range(method);
        range.is_none_or(|range| method.works_at(range)).then(|| pool.at(range, method))
    }

    pub fn defence(&self, method: Method) -> Pool {
        pool::on_paper(&self.dossier, Test::Defence, method.defence(), |when| self.holds(when, method))
    }

    pub fn harm(&self, method: Method, attack: &Pool, defence: u8) -> Spread {
        let armament = Armament::unopposed(&self.dossier, method);
        pools::damage(attack.count(), defence, |hits, stops| armament.toll(hits, stops).damage)
    }

    fn range(&self, method: Method) -> Option<Range> {
        method
            .home()
            .map(|home| if self.when == Some(Circumstance::PointBlank) { Range::Close } else { home })
    }

    fn holds(&self, when: Circumstance, method: Method) -> bool {
        match when {
            Circumstance::PointBlank => self.range(method) == Some(Range::Close),
            _ => self.when == Some(when),
        }
    }
}

#[cfg(test)]
mod tests {
    use redline_shared::{
        sortie::{
            qualities::Quality,
            skills::{Skill, Training},
        },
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
