//! A bot in the Arena. It weighs each zone that it could run to by what it could do there.
//!
//! It names no mission: each says what its own zones and tasks are worth. Worth is counted in hits.

mod worth;

use std::cell::Cell;

use rand::seq::IndexedRandom;

use super::{Mind, best};
use crate::{
    arena::{
        Act, ArenaQuestion, Move, actions,
        damage::Blow,
        dice::{Trial, Wanted},
        fighter::Fighter,
        melee::Stake,
        missions, running, shooting,
        turn::actions_left,
    },
    engine::{Choice, Field, Offer},
    heat,
    mech::conditions::Condition,
    odds::{ContestOdds, RunOdds, chance_to_outpace, chance_to_pass},
    phases::Phase,
    zones::Feature,
};

/// Not worth the bother.
const TRIFLE: f64 = 0.1;

pub(super) fn choose(field: &Field, mind: &Mind, offers: &[Offer]) -> Option<Offer> {
    let first = *offers.first()?;
    let Some(mech) =
        first.unit.mech().and_then(|id| field.active(if first.prompt.is_some() { id } else { id.pilot() }))
    else {
        return Some(first);
    };
    let bot = Duellist { field, mind, mech, offers };
    let chosen = match (first.arena_question(field), field.phase()) {
        (Some(question), _) => bot.answer(question).or(Some(first)),
        (_, Phase::Terrain) => bot.landscape(),
        (_, Phase::Deployment) => bot.deploy(),
        _ => bot.take_turn(),
    };
    chosen.or_else(|| bot.offer(Choice::EndTurn))
}

/// Whether the mech could still move afterwards, and lose nothing by it.
fn leaves_move(choice: Choice) -> bool {
    let Choice::Arena(Move::Act(act)) = choice else { return true };
    !(act.takes_move() || act.ends_turn() || matches!(act, Act::Hide | Act::Suppress { .. }))
}

struct Duellist<'a, 'r, 'w, 's> {
    field: &'a Field<'w, 's>,
    mind: &'a Mind<'r>,
    mech: Fighter<'a>,
    offers: &'a [Offer],
}

impl Duellist<'_, '_, '_, '_> {
    fn offer(&self, choice: impl Into<Choice>) -> Option<Offer> {
        let (unit, choice) = (self.mech.id().into(), choice.into());
        self.offers.iter().find(|offer| (offer.unit, offer.choice) == (unit, choice)).copied()
    }

    /// One piece of cover near home.
    fn landscape(&self) -> Option<Offer> {
        let Self { field, mech, .. } = *self;
        let is_handy = |offer: &&Offer| {
            matches!(offer.choice, Choice::Arena(Move::Landscape(zone, Feature::Forest | Feature::Crater))
                if field.steps_between(mech.zone(), zone) <= 1 && mech.tactics.features_added == 0)
        };
        self.offers
            .iter()
            .filter(is_handy)
            .collect::<Vec<_>>()
            .choose(*self.mind.rng.borrow_mut())
            .map(|&&offer| offer)
    }

    fn deploy(&self) -> Option<Offer> {
        let rate = |offer: &Offer| match offer.choice {
            Choice::Arena(Move::Deploy(zone)) => {
                Some(self.standing(self.mech.at(zone)) + self.mind.guess(1.0))
            }
            _ => None,
        };
        best(self.offers, rate).map(|(offer, _)| offer)
    }

    fn answer(&self, question: &ArenaQuestion) -> Option<Offer> {
        let Self { field, mech, .. } = *self;
        let gain_in = |zone| self.standing(mech.at(zone)) - self.standing(mech);
        let rated = best(self.offers, |offer| {
            Some(self.mind.guess(match (offer.choice, question) {
                (Choice::Arena(Move::Take(at)), &ArenaQuestion::Impact(blow)) => {
                    let rest = Blow { hits: blow.hits.saturating_sub(1), ..blow };
                    -worth::of_landing(field, mech, blow, at) - worth::of_blow(field, mech, rest)
                }
                (Choice::HeatDodge, _) => -worth::of_heat(field, mech, heat::DODGE),
                (Choice::Arena(Move::Cover(zone)), _) => {
                    let reaches = if shooting::is_pinned(field, mech, zone) {
                        chance_to_pass(Trial::Gauntlet, mech.sides())
                    } else {
                        1.0
                    };
                    reaches * (1.5 + gain_in(zone))
                }
                (Choice::Arena(Move::Flee(zone)), &ArenaQuestion::Flee { from, .. }) => {
                    let chaser = field.active(from)?;
                    let outmatched = f64::from(chaser.sides()) / f64::from(mech.sides());
                    chance_to_outpace(mech, &[chaser]) * (outmatched - 0.7 + gain_in(zone))
                }
                (Choice::Arena(Move::BowOut(zone)), &ArenaQuestion::Tie { against, hits, .. }) => {
                    let wins =
                        ContestOdds::of(Wanted::Highest, mech.sides(), &[field.active(against)?.sides()])
                            .eventually();
                    (1.0 - 2.0 * wins) * f64::from(hits) + gain_in(zone).min(0.0) - TRIFLE
                }
                (Choice::Arena(Move::Counter(stake)), &ArenaQuestion::Counter { against: target, .. }) => {
                    let deed = match stake {
                        Stake::Hit => Act::Stab { weapon: None, target },
                        _ => Act::Grab { target, stake },
                    };
                    worth::of_stake(field, mech, field.active(target)?, stake)
                        + missions::worth(field, mech, deed)
                }
                (Choice::Arena(Move::Punish(weapon, at)), &ArenaQuestion::FreeAttack { target, .. }) => {
                    let taboo = weapon
                        .map_or(0.0, |weapon| missions::worth(field, mech, Act::Shoot { weapon, target }));
                    worth::of_landing(field, field.active(target)?, Blow::from(mech, weapon, target), at)
                        + taboo
                }
                _ => 0.0,
            }))
        });
        rated.map(|(offer, _)| offer)
    }

    /// What ending a turn where `mech` is would be worth.
    fn standing(&self, mech: Fighter) -> f64 {
        // Moving gives up an ambush or a field of fire.
        let is_set_up = mech.zone() == mech.view.zone() && mech.conditions.iter().any(Condition::is_welcome);
        missions::appeal(self.field, mech) - worth::of_danger(self.field, mech) + f64::from(is_set_up) * 0.5
    }

    /// The most that one action could be worth where `mech` is, once it has moved there.
    fn prospects(&self, mech: Fighter) -> f64 {
        let acts = actions::candidates(self.field, mech).into_iter();
        let possible =
            acts.filter(|&act| worth::is_worth_a_run(act) && actions::check(self.field, mech, act).is_ok());
        possible.map(|act| worth::of_act(self.field, mech, act)).fold(0.0, f64::max)
    }

    /// The act that `worth` rates highest, less its Heat, if that is worth anything.
    fn pick(&self, worth: impl Fn(Fighter, Act) -> Option<f64>) -> Option<(Offer, f64)> {
        let rate = |offer: &Offer| {
            let (Choice::Arena(Move::Act(act)), Ok(cost)) = (offer.choice, offer.verdict) else {
                return None;
            };
            let actor = self.field.active(offer.unit.mech()?)?;
            let price = if cost.heat > 0 { worth::of_heat(self.field, self.mech, cost.heat) } else { 0.0 };
            Some(self.mind.guess(worth(actor, act)?) - price)
        };
        best(self.offers, rate).filter(|&(_, worth)| worth > TRIFLE)
    }

    fn take_turn(&self) -> Option<Offer> {
        let Self { field, mech, .. } = *self;
        let deed = self.pick(|actor, act| {
            (!matches!(act, Act::Run(_) | Act::Teleport(_))).then(|| worth::of_act(field, actor, act))
        });
        let (has_action, here) = (actions_left(field, mech) > 0, self.standing(mech));
        // The most that a move adds in itself, which is still to be had after acting.
        let later = Cell::new(0.0f64);
        let dash = self.pick(|actor, act| {
            let (there, odds) = (actor.id() == mech.id()).then(|| self.outlook(act))??;
            let better_placed = odds.arrives * (self.standing(there) - here) - odds.is_hit * 1.5;
            later.update(|best| best.max(better_placed));
            Some(better_placed + if has_action { odds.cleanly * self.prospects(there) } else { 0.0 })
        });
        let stay = deed
            .map(|(offer, worth)| (offer, worth + if leaves_move(offer.choice) { later.get() } else { 0.0 }));
        let options = stay.into_iter().chain(dash.filter(|_| self.mind.notices()));
        let first =
            options.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(offer, _)| offer);
        first.or_else(|| self.push()).or_else(|| self.send_drone()).or_else(|| self.gloat())
    }

    /// Where a move would put the mech, and how it could go.
    fn outlook(&self, act: Act) -> Option<(Fighter<'_>, RunOdds)> {
        let Self { field, mech, .. } = *self;
        let odds = match act {
            Act::Run(to) => {
                RunOdds::of(mech, &running::legs(field, mech, &running::route(field, mech, to).ok()?))
            }
            // It never fails, but is worth keeping for when a run would.
            Act::Teleport(_) => RunOdds { arrives: 0.6, cleanly: 0.6, is_hit: 0.0 },
            _ => return None,
        };
        Some((mech.at(act.zone()?), odds))
    }

    fn push(&self) -> Option<Offer> {
        let Self { field, mech, .. } = *self;
        let push = self.offer(Choice::Push)?;
        (self.mind.guess(self.prospects(mech) * 1.5) > worth::of_heat(field, mech, heat::PUSH))
            .then_some(push)
    }

    /// Out of its pilot's zone, and near an enemy.
    fn send_drone(&self) -> Option<Offer> {
        let Self { field, mech, .. } = *self;
        let appeal = |zone| {
            let nearest =
                field.enemies_of(mech.team).map(|enemy| field.steps_between(zone, enemy.zone())).min();
            if zone == mech.zone() { 0.0 } else { 2.0 - f64::from(nearest.unwrap_or_default().min(3)) * 0.4 }
        };
        let gain = |actor: Fighter, act| match act {
            Act::Run(to) if actor.id().is_drone() => Some(appeal(to) - appeal(actor.zone())),
            _ => None,
        };
        self.pick(gain).map(|(offer, _)| offer)
    }

    fn gloat(&self) -> Option<Offer> {
        let Self { field, mech, .. } = *self;
        let is_reeling = |enemy: Fighter| {
            enemy.tactics.last_hit_by == Some(mech.id())
                && (enemy.has(Condition::Prone) || enemy.is_dormant())
        };
        self.offer(Act::Taunt).filter(|_| field.enemies_of(mech.team).any(is_reeling))
    }
}
