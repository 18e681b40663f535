//! What a choice would do and risk, with the exact odds of each roll that it leads to.

use super::{
    part_name, percent,
    roll::{sum_of, target},
    zone_name,
};
use crate::{
    engine::{Choice, Field, Offer, Question},
    heat::{self, table::HeatRow},
    hunt::{
        actions::Action,
        attack::{self, Volley},
        effects::Effect,
        errands::Errand,
        gear::{Moment, Object},
        harm::Landing,
        kaiju_turn::{Deed, Target},
        orders::Order,
        strain::{self, Strain},
        strike::Strike,
        stunt::Boon,
    },
    ids::{PartId, UnitId, ZoneId},
    mech::{MechView, Stat},
    odds::{Spread, chance_of_row, chance_to_be_hit, chance_to_fail, heat_rows, mean_damage},
    roll::{Check, Dodge},
};

/// What a player should know before committing.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Preview {
    pub effects: Vec<String>,
    pub risks: Vec<String>,
    pub charts: Vec<Chart>,
    /// It can't achieve anything, so it deserves a second look.
    pub futile: bool,
}

/// Every way that one roll can go.
#[derive(Debug, Clone, PartialEq)]
pub struct Chart {
    pub title: String,
    pub bars: Vec<Bar>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Bar {
    pub label: String,
    pub chance: f64,
    pub is_bad: bool,
}

impl Chart {
    pub fn of_damage(volley: Volley) -> Self {
        let bar =
            |(damage, chance): (usize, f64)| Bar { label: damage.to_string(), chance, is_bad: damage == 0 };
        Self { title: format!("Damage: {volley}"), bars: Spread::of(volley).outcomes().map(bar).collect() }
    }

    pub fn of_dodge(dodge: &Dodge) -> Self {
        let title = match dodge {
            Dodge::Roll(check) => format!("Dodge: {}", target(check)),
            Dodge::Strain(check) => format!("Dodge: strains {}", check.stat),
            Dodge::Impossible(_) => "No Dodge".into(),
        };
        Self::of_test(title, ["dodged".into(), "hit".into()], chance_to_be_hit(dodge))
    }

    pub(super) fn of_test(title: String, [passed, failed]: [String; 2], to_fail: f64) -> Self {
        let bars = vec![
            Bar { label: passed, chance: 1.0 - to_fail, is_bad: false },
            Bar { label: failed, chance: to_fail, is_bad: true },
        ];
        Self { title, bars }
    }
}

pub fn preview(field: &Field, offer: &Offer) -> Preview {
    let mut preview = Preview::default();
    match offer.unit {
        _ if super::heroics::describe(field, offer, &mut preview).is_some() => {}
        UnitId::Mech(id) if let Some(mech) = field.character(id) => {
            _ = super::sortie::describe(field, mech, offer, &mut preview)
        }
        UnitId::Mech(id) if let Some(mech) = field.fighter(id) => {
            super::arena::describe(field, mech, offer.choice, offer.arena_question(field), &mut preview);
            preview.heat_price(field, mech.view, offer);
        }
        UnitId::Gm => {}
        UnitId::Mech(id) => {
            field.mech(id).into_iter().for_each(|mech| preview.pilot_choice(field, mech, offer))
        }
        UnitId::Kaiju(id) => match offer.choice {
            Choice::Do(Deed::Strike { part, target }) => preview.strike(field, part, target),
            Choice::Telegraph(zone) => {
                field
                    .kaiju(id)
                    .into_iter()
                    .for_each(|kaiju| preview.strike(field, kaiju.signature.part, Target::Zone(zone)));
                preview.risks.push("Opens your weak point when it fires".into());
            }
            Choice::Punish { part, .. } => preview
                .effects
                .extend(Strike::of(field, part).and_then(|strike| strike.vitals.dice).map(String::from)),
            Choice::Rule(ruling) => preview.effects.extend(
                [ruling.test.about()].into_iter().chain(ruling.boon.map(Boon::about)).map(String::from),
            ),
            Choice::Grant(boon) => preview.effects.push(boon.about().into()),
            _ => {}
        },
    }
    preview
}

/// What a standing order does.
pub fn about_order(order: Order) -> &'static str {
    match order {
        Order::StrikeFirst(_) => "Next round, you may buy one action in First Strike for 5 Heat.",
        Order::Protect(_) => {
            "Damage goes on your sturdiest other stat without asking, unless that would be a Breach."
        }
        Order::DodgeUnder(_) => {
            "While your Heat is under this, spend 5 to Dodge any hit that would be a Breach."
        }
        Order::System(system, _) => system.about(),
    }
}

impl Preview {
    fn pilot_choice(&mut self, field: &Field, mech: MechView, offer: &Offer) {
        let cost = offer.verdict.unwrap_or_default();
        match (offer.choice, offer.question(field)) {
            (Choice::Act(action), _) => {
                self.action(field, mech, action, offer);
                (0..)
                    .zip(cost.strains(mech.id(), action))
                    .for_each(|(ahead, strain)| self.strain(field, strain, ahead));
                self.effects.extend(cost.swapped_by.map(|system| format!("Strain moved by {system}")));
                self.risks
                    .extend(cost.toll.map(|(system, overflow)| format!("{overflow} Overflow from {system}")));
            }
            (Choice::React(system, object), _) => {
                let about = if let Object::Boon(boon) = object {
                    Some(boon.about())
                } else {
                    system.reaction().map(|each| each.about)
                };
                self.effects.extend(about.map(String::from));
                self.destination(field, object);
                let strain = system.reaction_strain(field, mech).map(|strain| strain::swap(field, strain).0);
                strain.into_iter().for_each(|strain| self.strain(field, strain, 0));
            }
            (Choice::Allocate(stat), Some(Question::Allocate(hit))) => {
                self.allocation(mech, stat, hit.damage)
            }
            (Choice::Pass, Some(Question::React { moment: Moment::Dodging, .. })) => self.dodge(field, mech),
            (Choice::EndTurn, _) => {
                self.dangers(field, mech.zone());
                self.dodge(field, mech);
                mech.heat.unchecked.then(|| self.heat_check(field, mech, 0));
            }
            (Choice::Order(order), _) => self.effects.push(about_order(order).into()),
            (choice, _) => self.effects.extend(summary(choice).map(String::from)),
        }
        self.heat_price(field, mech, offer);
    }

    fn heat_price(&mut self, field: &Field, mech: MechView, offer: &Offer) {
        if let Some(cost) = offer.verdict.ok().filter(|cost| cost.heat > 0) {
            let pilot = field.pilot_of(mech);
            self.heat_check(field, pilot, heat::gain(pilot, cost.heat));
        }
    }

    fn action(&mut self, field: &Field, mech: MechView, action: Action, offer: &Offer) {
        let effect = match action {
            Action::Attack(_) | Action::Hold(_) => {
                return self.attack(field, mech, action, offer).unwrap_or_default();
            }
            Action::Move(to) => return self.dangers(field, to),
            Action::Improvise => "",
            Action::Errand(Errand::Task) => field.mission().objective.goal.about(),
            Action::Aim => "Your next Stabilized attack this round has one more die",
            Action::Vent => {
                self.risks
                    .push("No Dodge until your next turn, and a kaiju in range gets a free attack".into());
                &format!("Heat {} to {}, and ends your turn", mech.heat.level, heat::after_vent(mech))
            }
            Action::System(used) => {
                self.destination(field, used.on);
                used.verb().about
            }
            Action::Errand(errand) => {
                if let Some(check) = errand.roll().map(|stat| Check::of(field, mech, stat)) {
                    let outcomes = [field.support().aid.to_string(), "nothing".into()];
                    self.charts.push(Chart::of_test(
                        format!("{errand}: {}", target(&check)),
                        outcomes,
                        chance_to_fail(&check),
                    ));
                }
                errand.about()
            }
            Action::Recover(condition) => &format!("Ends {}", condition.name()),
            Action::PowerDown => "Reboots safely. No Dodge until your next turn",
        };
        self.effects.push(effect.into());
    }

    fn attack(&mut self, field: &Field, mech: MechView, action: Action, offer: &Offer) -> Option<()> {
        let (pool, shot) = (offer.pool(field)?, action.shot()?);
        let (volley, weapon) = (pool.volley(), mech.loadout.armament(shot.weapon)?);
        let (mean, nothing) = (mean_damage(volley), Spread::of(volley).nothing());
        self.effects.extend([
            sum_of(&pool),
            format!("avg {mean:.1}"),
            format!("{} nothing", percent(nothing)),
        ]);
        self.effects.extend(weapon.effects.iter().map(|effect| effect.to_string()));
        self.effects.extend(matches!(action, Action::Hold(_)).then(|| "if a squadmate joins in".into()));
        self.charts.push(Chart::of_damage(volley));
        self.futile = mean == 0.0;
        self.risks.extend(self.futile.then(|| "This attack can't do any damage".into()));
        let blast = field.zone_of(shot.part.kaiju.into()).filter(|_| weapon.is_explosive)?;
        self.risks.extend(
            attack::caught(field, mech.id(), shot, blast)
                .map(|friend| format!("Also hits {}", friend.mech.name)),
        );
        Some(())
    }

    fn destination(&mut self, field: &Field, object: Object) {
        if let Object::Zone(zone) | Object::Haul(_, zone) = object {
            self.dangers(field, zone);
        }
    }

    fn dangers(&mut self, field: &Field, zone: ZoneId) {
        let name = zone_name(field, zone);
        let threats = field.living_kaiju().filter(|kaiju| kaiju.signature.telegraph == Some(zone));
        self.risks.extend(
            threats.map(|kaiju| format!("{} is about to hit {name}", part_name(field, kaiju.signature.part))),
        );
        let hazard = field.zone(zone).and_then(|zone| zone.district.hazard);
        self.risks
            .extend(hazard.map(|hazard| format!("{hazard} in {name}: {} damage a round", hazard.damage())));
    }

    fn dodge(&mut self, field: &Field, mech: MechView) {
        let dodge = Dodge::of(field, mech);
        self.effects.push(format!("{} to Dodge an attack", percent(1.0 - chance_to_be_hit(&dodge))));
        self.charts.push(Chart::of_dodge(&dodge));
    }

    fn allocation(&mut self, mech: MechView, stat: Stat, damage: u16) {
        let (landing, now) = (Landing::of(mech, stat, damage), mech.stats.get(stat));
        self.effects.push(format!("{stat} {now} to {}", now - landing.absorbed));
        self.risks.extend(
            landing
                .breaches
                .then(|| if mech.stats.living().count() == 1 { "Scrap" } else { "Breach" }.into()),
        );
        self.risks.extend((landing.overflow > 0).then(|| format!("{} Overflow", landing.overflow)));
        self.risks.extend(landing.knocks_out(mech).then(|| "Knocked out".into()));
    }

    fn strain(&mut self, field: &Field, strain: Strain, ahead: u16) {
        let Some((check, stake)) = strain.check(field).zip(strain.stake(field, ahead)) else { return };
        let (to_fail, damage) = (chance_to_fail(&check), stake.damage);
        self.risks.push(format!("Strain {}: {} to take {damage}", strain.stat, percent(to_fail)));
        self.charts.push(Chart::of_test(
            format!("Strain: {}", target(&check)),
            ["holds".into(), format!("take {damage}")],
            to_fail,
        ));
    }

    pub(super) fn heat_check(&mut self, field: &Field, mech: MechView, gain: u16) {
        let bonus = mech.heat.level.saturating_add(gain + u16::from(heat::check_penalty(mech)));
        let start = field.options().heat_table_start;
        let chance = |row| chance_of_row(row, bonus, start);
        let what = if gain > 0 { format!("+{gain} Heat") } else { "Heat check".into() };
        self.risks.push(format!("{what}: {} to malfunction", percent(chance(HeatRow::FIRST_HARMFUL))));
        let doom = chance(HeatRow::ReactorBreach);
        self.risks.extend((doom > 0.0).then(|| format!("{} Reactor Breach", percent(doom))));
        let rows = (start.number()..).zip(heat_rows(bonus, start)).filter(|&(_, (_, chance))| chance > 0.0);
        let bars = rows.map(|(number, (row, chance))| Bar {
            label: number.to_string(),
            chance,
            is_bad: row >= HeatRow::FIRST_HARMFUL,
        });
        self.charts.push(Chart { title: format!("Heat table row: d20 + {bonus}"), bars: bars.collect() });
    }

    fn strike(&mut self, field: &Field, part: PartId, target: Target) {
        let Some(strike) = Strike::of(field, part) else { return };
        let victims = strike.victims(target);
        if let Some(dice) = strike.vitals.dice.filter(|_| !victims.is_empty()) {
            self.effects.push(dice.to_string());
            self.charts
                .push(Chart { title: format!("Damage: {dice}"), ..Chart::of_damage(Volley::plain(dice, 0)) });
        }
        let to_hit = |mech| percent(chance_to_be_hit(&Dodge::of(field, mech)));
        self.effects
            .extend(victims.iter().map(|&mech| format!("{} to hit {}", to_hit(mech), mech.mech.name)));
        if let Target::Zone(zone) = target {
            self.effects.push(format!("{} collateral", strike.toll(zone).collateral()));
        }
        let describe =
            |effect: &Effect| if target == Target::Itself { effect.about() } else { effect.name() }.into();
        self.effects.extend(strike.vitals.effects.iter().map(describe));
    }
}

const fn summary(choice: Choice) -> Option<&'static str> {
    Some(match choice {
        Choice::Push => "Three unstrained actions this turn, repeats allowed",
        Choice::Stunt => "Describe it, and the GM picks the test and the reward",
        Choice::Improvise => "Spend an action on anything. The GM picks the test, the stat and the effect",
        Choice::Wait => "Act after the kaiju this round",
        Choice::Undo => "Takes your last move back",
        Choice::HeatDodge => "No damage",
        Choice::Sacrifice(_) => "The drone is destroyed, and your mech takes nothing",
        Choice::Reroll => "The die is rolled again. You can do this once a round",
        _ => return None,
    })
}
