//! What an Arena choice would do and risk, with the exact odds of each roll.

use super::{count, trial};
use crate::{
    arena::{
        Act, ArenaQuestion, Move,
        blast::{self, Blast, STRIKE_FEE},
        damage::{Blow, ChassisHit, LEVER_SIDES},
        dice::{Trial, Wanted},
        fighter::Fighter,
        kit::{Equipment, Limb, LimbState, Location, WeirdPilot},
        melee::{Contender, Stake},
        missions::{self, Task},
        pilots::{self, HAEMORRHAGE, PSYCHIC_SIDES},
        running, salvage,
        shooting::{self, Manner, Precision},
        weapons::{Mount, Weapon},
    },
    engine::{Choice, Field},
    heat,
    ids::{WeaponId, ZoneId},
    mech::conditions::Condition,
    odds::{ContestOdds, RunOdds, chance_of_face, chance_to_land, chance_to_outpace, chance_to_pass},
    text::{Bar, Chart, Preview, percent, unit_name, zone_name},
};

impl Chart {
    pub fn of_contest(wanted: Wanted, sides: u8, rival: u8) -> Self {
        let ContestOdds { win, tie, lose } = ContestOdds::of(wanted, sides, &[rival]);
        let bar = |(label, chance): (&str, f64)| Bar { label: label.into(), chance, is_bad: label == "lose" };
        Self {
            title: format!("{wanted}: d{sides} against d{rival}"),
            bars: [("win", win), ("tie", tie), ("lose", lose)].map(bar).into(),
        }
    }

    pub fn of_chassis_hit(sides: u8) -> Self {
        let bar = |(&row, label): (&ChassisHit, &str)| Bar {
            label: label.into(),
            chance: chance_of_face(sides, |face| ChassisHit::at(face) == row),
            is_bad: row != ChassisHit::Scuffed,
        };
        let bars =
            ChassisHit::ALL.iter().zip(["reactor", "stall", "injury", "exposed", "Heat", "paint"]).map(bar);
        Self { title: format!("Chassis Hit: d{sides}"), bars: bars.filter(|bar| bar.chance > 0.0).collect() }
    }

    pub fn of_precision(sides: u8, accuracy: u8) -> Self {
        let bar = |&each: &Precision| Bar {
            label: each.name().to_lowercase(),
            chance: chance_of_face(sides, |face| Precision::of(face, accuracy) == each),
            is_bad: each == Precision::Wide,
        };
        Self { title: format!("Precision: d{sides}"), bars: Precision::ALL.iter().map(bar).collect() }
    }
}

struct Sketch<'a, 'w, 's> {
    field: &'a Field<'w, 's>,
    mech: Fighter<'a>,
    preview: &'a mut Preview,
}

/// `asked` is the question that `choice` answers.
pub(in crate::text) fn describe(
    field: &Field,
    mech: Fighter,
    choice: Choice,
    asked: Option<&ArenaQuestion>,
    preview: &mut Preview,
) {
    Sketch { field, mech, preview }.choice(choice, asked);
}

impl Sketch<'_, '_, '_> {
    fn say(&mut self, effect: impl Into<String>) {
        self.preview.effects.push(effect.into().trim_end_matches('.').into());
    }

    fn warn(&mut self, risk: impl Into<String>) {
        self.preview.risks.push(risk.into().trim_end_matches('.').into());
    }

    fn choice(&mut self, choice: Choice, asked: Option<&ArenaQuestion>) -> Option<()> {
        let Self { field, mech, .. } = *self;
        match (choice, asked) {
            (Choice::Arena(Move::Act(act)), _) => self.act(act)?,
            (Choice::Arena(Move::Landscape(_, feature)), _) => self.say(feature.about()),
            (Choice::Arena(Move::Deploy(zone) | Move::BowOut(zone)), _) => self.ground(zone),
            (Choice::Arena(Move::Cover(zone)), _) => {
                self.say("The shot is stopped");
                shooting::is_pinned(field, mech, zone).then(|| self.trial(Trial::Gauntlet, "be hit"));
                self.ground(zone);
            }
            (Choice::Arena(Move::Flee(zone)), _) => {
                let chasers = running::chasers(field, mech, mech.zone());
                self.say(format!("{} to get away", percent(chance_to_outpace(mech, &chasers))));
                self.ground(zone);
            }
            (Choice::Arena(Move::Take(at)), Some(&ArenaQuestion::Impact(blow))) => {
                let state = if let Location::Limb(limb) = at {
                    blow.leaves(mech.frame.limb(limb))
                } else {
                    LimbState::Intact
                };
                self.landing(mech, at, state, false)
            }
            (Choice::Arena(Move::Punish(weapon, at)), Some(&ArenaQuestion::FreeAttack { target, .. })) => {
                self.scruples(shooting::as_act(mech, weapon, target));
                let state = Blow::from(mech, weapon, target).leaves(LimbState::Intact);
                self.landing(field.active(target)?, at, state, true)
            }
            (Choice::Arena(Move::Counter(stake)), Some(&ArenaQuestion::Counter { against, .. })) => {
                self.say(stake.about());
                self.contest(field.active(against)?);
            }
            (Choice::Pass, Some(&ArenaQuestion::Tie { against, .. })) => self.contest(field.active(against)?),
            (Choice::Pass, Some(ArenaQuestion::Cover { .. })) => self.warn("The shot hits"),
            (Choice::HeatDodge, _) => self.say("The whole attack misses"),
            (Choice::Push, _) => self.say("Three actions this turn"),
            (Choice::Stunt, _) => self.say("Describe it, and the GM picks the roll and the reward"),
            (Choice::Order(_), _) => {
                self.say("Next round, you may buy one action before anyone else for 5 Heat")
            }
            (Choice::EndTurn, _) => {
                self.ground(mech.zone());
                mech.heat.unchecked.then(|| self.preview.heat_check(field, mech.view, 0));
            }
            _ => {}
        }
        Some(())
    }

    /// What the mission would make of `act`.
    fn scruples(&mut self, act: Act) {
        let Self { field, mech, .. } = *self;
        if let Some((taboo, _)) = missions::taboo(field, mech, act) {
            self.warn(taboo);
            self.preview.futile = true;
        }
        if act.is_attack() && missions::is_truce(field) {
            self.warn("This is the first shot: the enemy may then fire too");
        }
    }

    fn act(&mut self, act: Act) -> Option<()> {
        let Self { field, mech, .. } = *self;
        let target = act.target().and_then(|id| field.active(id));
        self.scruples(act);
        let is_a_blow = matches!(act, Act::Shoot { .. } | Act::Aim { .. } | Act::Stab { .. } | Act::Plant(_));
        if is_a_blow && target.is_some_and(pilots::is_untouchable) {
            self.warn("No attack can hit it now, but a grab still works");
            self.preview.futile = true;
        }
        if let Some(arm) = act.weapon().and_then(|id| mech.seized_arm_of(id)) {
            self.warn(format!("Your seized {} will be disabled", arm.name().to_lowercase()));
        }
        match act {
            Act::Run(to) => self.run(to)?,
            Act::Teleport(to) => self.ground(to),
            Act::Face(_) => {
                self.say("Takes your move. You get a free attack on a mech that vents where you face")
            }
            Act::Shoot { weapon, .. } => self.shot(weapon, target?)?,
            Act::Aim { weapon, .. } => {
                let chart = Chart::of_precision(mech.sides(), mech.frame.weapon(weapon)?.accuracy());
                let odds: Vec<String> =
                    chart.bars.iter().map(|bar| format!("{} {}", percent(bar.chance), bar.label)).collect();
                self.say(format!("{}. Takes your move too", odds.join(", ")));
                self.preview.charts.push(chart);
            }
            Act::Suppress { .. } => {
                self.say(format!("Until your next turn. {}", Manner::Suppressing.about()))
            }
            Act::Stab { weapon, .. } => {
                self.contest(target?);
                self.hits(weapon.and_then(|id| mech.frame.weapon(id)), true);
                Contender::defending(field, target?)
                    .stake
                    .is_some()
                    .then(|| self.warn("If you lose, you are hit"));
            }
            Act::Grab { stake, .. } => self.grab(stake, target?),
            Act::BreakFree => self.grab(Stake::Release, field.active(mech.holder()?)?),
            Act::Grenade(zone) => self.blast(Blast::Grenade, zone),
            Act::Plant(_) => match blast::planted_hits(mech, target?) {
                Some(hits) => {
                    self.say(format!("{} on it", count(hits, "Chassis Hit")));
                    self.warn("One Chassis Hit on everyone else here, you too");
                    self.preview.charts.push(Chart::of_chassis_hit(target?.sides()));
                }
                None => self.say("It goes off inside the cockpit"),
            },
            Act::CallStrike(zone) => {
                let is_subscriber = mech.frame.has_charge(Equipment::TungstenPlus);
                self.say(if is_subscriber { "At the end of this round" } else { "At the end of next round" });
                (!is_subscriber).then(|| self.warn(format!("Costs {STRIKE_FEE} point, once a fight")));
                if !is_subscriber && field.round().number >= field.round().last {
                    self.warn("The fight will be over by then");
                    self.preview.futile = true;
                }
                self.blast(Blast::Orbital, zone);
            }
            Act::Hide => self.say(Condition::Hidden.about()),
            Act::Repair(..) => self.say("It works again"),
            Act::PickUp(number) => self.pick_up(number)?,
            Act::Recover(condition) => self.say(format!("Ends {}", condition.name())),
            Act::PowerDown => self.say("Reboots safely. You can't defend yourself until your next turn"),
            Act::Vent => {
                self.say(format!(
                    "Heat {} to {}, and ends your turn",
                    mech.heat.level,
                    heat::after_vent(mech.view)
                ));
                for enemy in shooting::punishers(field, mech) {
                    self.warn(format!("{} gets a free attack, wherever it likes", enemy.mech.name));
                }
            }
            Act::Mesmerise(_) => {
                let from = pilots::converts_from(target?);
                self.say(format!(
                    "{} to convert",
                    percent(chance_of_face(PSYCHIC_SIDES, |face| face >= from))
                ));
                self.warn(format!(
                    "{} to be injured",
                    percent(chance_of_face(PSYCHIC_SIDES, |face| face <= HAEMORRHAGE))
                ));
            }
            Act::Infest(_) => {
                let odds = ContestOdds::of(Wanted::Lowest, mech.sides(), &[target?.sides()]);
                self.say(format!("{} to take its machine, and put it out", percent(odds.eventually())))
            }
            Act::Task(Task::Sprint) => {
                self.say("Move again");
                self.trial(Trial::Sprint, "get nowhere")
            }
            Act::Task(Task::Throw(_)) => self.trial(Trial::Throw, "drop it in their zone"),
            Act::Task(_) => self.say(missions::status(field)),
            Act::Overrun => self.say("A stunt: a second move this turn"),
            Act::DigIn => self.say("A stunt: tear up a crater here, for cover"),
            Act::Taunt => self.say("On the open channel. It is traditional"),
            Act::Arm => {
                self.say(Blast::Bomb.about());
                let round = field.round().number.saturating_add(pilots::FUSE - 1);
                self.warn(format!("You explode at the end of round {round}"));
                self.preview.futile = true;
            }
            Act::Eject | Act::Yield => {
                self.warn("Your mech is out of the fight");
                self.say("The enemy scores a point less than for a takedown");
                (act == Act::Eject).then(|| self.warn(format!("The lever fails 1 time in {LEVER_SIDES}")));
                self.preview.futile = true;
            }
        }
        Some(())
    }

    fn pick_up(&mut self, number: u8) -> Option<()> {
        let Self { field, mech, .. } = *self;
        let (&dropped, arm) = (field.state().dropped_in(mech.zone(), number)?, salvage::taking_hand(mech)?);
        self.say(super::weapon(Weapon { mount: Mount::Hand(arm), ..dropped.weapon }));
        salvage::is_foreign(mech, dropped).then(|| self.say("One or two shots left"));
        let held = mech.frame.weapon_on(arm).filter(|(_, held)| held.shots != Some(0));
        held.into_iter().for_each(|(_, held)| self.warn(format!("You put down your {}", held.kind)));
        Some(())
    }

    fn run(&mut self, to: ZoneId) -> Option<()> {
        let Self { field, mech, .. } = *self;
        let legs = running::legs(field, mech, &running::route(field, mech, to).ok()?);
        let odds = RunOdds::of(mech, &legs);
        let via: Vec<&str> = legs.iter().rev().skip(1).rev().map(|leg| zone_name(field, leg.to)).collect();
        let via = if via.is_empty() { String::new() } else { format!(", by {}", via.join(", ")) };
        self.say(format!("{} to get there{via}", percent(odds.arrives)));
        mech.is(WeirdPilot::Assassin).then(|| self.say("No attack can hit you until your next turn"));
        for leg in &legs {
            if !leg.chasers.is_empty() {
                let names: Vec<&str> = leg.chasers.iter().map(|each| each.mech.name.as_str()).collect();
                self.warn(format!(
                    "Chase: {} to be cut off by {}",
                    percent(1.0 - chance_to_outpace(mech, &leg.chasers)),
                    names.join(" and ")
                ));
            }
            leg.suppressor.is_some().then(|| self.trial(Trial::Gauntlet, "be hit"));
            leg.trial.into_iter().for_each(|each| self.trial(each, "stop there and lose an action"));
        }
        if !mech.flies() && Limb::LEGS.into_iter().any(|leg| mech.is_seized(leg)) {
            self.warn("Your seized leg will be disabled");
        }
        self.preview.futile |= odds.arrives == 0.0;
        self.ground(to);
        Some(())
    }

    /// What it is like to end up in `zone`.
    fn ground(&mut self, zone: ZoneId) {
        let field = self.field;
        self.say(match field.pieces_of_cover(zone) {
            0 => format!("No cover in {}", zone_name(field, zone)),
            pieces => format!("{} of cover in {}", count(pieces as u8, "piece"), zone_name(field, zone)),
        });
        for inbound in field.state().inbound.iter().filter(|each| each.zone == zone) {
            self.warn(format!("{} due there at the end of round {}", inbound.blast, inbound.round));
        }
    }

    fn trial(&mut self, test: Trial, failure: &str) {
        let to_fail = 1.0 - chance_to_pass(test, self.mech.sides());
        self.warn(format!("{}: {} to {failure}", trial(test), percent(to_fail)));
        self.preview.charts.push(Chart::of_test(trial(test), ["success".into(), "failure".into()], to_fail));
    }

    fn contest(&mut self, rival: Fighter) {
        let (sides, theirs) = (self.mech.sides(), rival.sides());
        let ContestOdds { win, tie, lose } = ContestOdds::of(Wanted::Highest, sides, &[theirs]);
        self.say(format!(
            "d{sides} against d{theirs}: {} win, {} tie, {} lose",
            percent(win),
            percent(tie),
            percent(lose)
        ));
        self.preview.charts.push(Chart::of_contest(Wanted::Highest, sides, theirs));
    }

    fn grab(&mut self, stake: Stake, target: Fighter) {
        self.contest(target);
        self.say(stake.about());
        target.can_hit_back().then(|| self.warn("It declares what you suffer if you lose"));
    }

    fn hits(&mut self, weapon: Option<Weapon>, is_close: bool) {
        let effect =
            weapon.and_then(|each| each.effect).map(|effect| format!(" and {effect}")).unwrap_or_default();
        self.say(format!("{}{effect}", count(weapon.map_or(1, |each| each.hits(is_close)), "hit")));
    }

    fn shot(&mut self, weapon: WeaponId, target: Fighter) -> Option<()> {
        let Self { field, mech, .. } = *self;
        let (manner, chance) = (shooting::manner(field, mech, target), chance_to_land(field, mech, target));
        let refuge = shooting::covers(field, target, mech.id()).next().filter(|_| manner == Manner::Open);
        self.say(match refuge {
            _ if pilots::is_untouchable(target) => "It is an assassin on the move".into(),
            Some(zone) => format!("It has cover in {}: {} to hit", zone_name(field, zone), percent(chance)),
            None if manner == Manner::Open => "It has no cover to run for: a sure hit".into(),
            None => format!("{manner}: a sure hit"),
        });
        self.hits(mech.frame.weapon(weapon), manner == Manner::PointBlank);
        if manner == Manner::PointBlank && !mech.id().is_drone() && target.can_hit_back() {
            let swing = ContestOdds::of(Wanted::Highest, target.sides(), &[mech.sides()]).eventually();
            self.warn(format!(
                "{} swings back: {} to hit you",
                unit_name(field, target.id()),
                percent(swing)
            ));
        }
        Some(())
    }

    fn blast(&mut self, blast: Blast, zone: ZoneId) {
        let Self { field, mech, .. } = *self;
        self.say(blast.about());
        for victim in field.combatants().filter(|each| each.zone() == zone) {
            match victim.team == mech.team {
                true => self.warn(format!("Also hits {}", victim.mech.name)),
                false => self.preview.charts.push(Chart::of_chassis_hit(victim.sides())),
            }
        }
    }

    /// A hit on `victim`, which would leave a limb in `state`.
    fn landing(&mut self, victim: Fighter, at: Location, state: LimbState, is_welcome: bool) {
        let news = match at {
            Location::Limb(limb) if victim.frame.limb(limb) == LimbState::Disabled => {
                "The limb is destroyed".into()
            }
            Location::Limb(limb) => {
                let loss = victim
                    .frame
                    .weapon_on(limb)
                    .map(|(_, weapon)| format!(", with the {} in it", weapon.kind));
                let is_leg = Limb::LEGS.contains(&limb) && !victim.flies() && !victim.limps();
                format!(
                    "The limb is {}{}",
                    state.name().to_lowercase(),
                    loss.or(is_leg.then(|| ", so the mech limps".into())).unwrap_or_default()
                )
            }
            Location::Chassis => {
                self.preview.charts.push(Chart::of_chassis_hit(victim.sides()));
                let reactor = percent(chance_of_face(victim.sides(), |face| {
                    ChassisHit::at(face) == ChassisHit::Reactor
                }));
                format!(
                    "{reactor} {}",
                    if victim.has(Condition::ReactorDamaged) { "Reactor Breach" } else { "Reactor Damaged" }
                )
            }
            Location::Weapon(_) => "The weapon is destroyed".into(),
            Location::Reactor => "Reactor Breach".into(),
            Location::Pilot if pilots::is_mortal(victim) => "The pilot is killed".into(),
            Location::Pilot => "Nothing in that seat can be killed".into(),
        };
        if is_welcome { self.say(news) } else { self.warn(news) }
    }
}
