//! What a Sortie's choices would do, with the exact odds of each pool as things stand.

use super::{successes, sum_of};
use crate::{
    engine::{Choice, Field, Offer, Question},
    odds::{Spread, pools},
    sortie::{
        Intent, Move, SortieQuestion,
        character::Character,
        declaring,
        harm::Armament,
        methods::{Method, Range},
        outlook::{Escape, Exchange},
        pool::{self, GUARD_DICE, Pool},
    },
    text::{Bar, Chart, Preview, percent},
};

impl Chart {
    /// The successes of one pool. Fewer than `needed` are bad.
    pub fn of_pool(title: &str, dice: u8, needed: u8) -> Self {
        let bar =
            |(count, chance): (u8, f64)| Bar { label: count.to_string(), chance, is_bad: count < needed };
        Self {
            title: format!("{title}: successes on {dice}d10"),
            bars: pools::successes(dice).map(bar).collect(),
        }
    }

    pub fn of_exchange(attack: u8, defence: u8, damage: &Spread) -> Self {
        let bar =
            |(damage, chance): (usize, f64)| Bar { label: damage.to_string(), chance, is_bad: damage == 0 };
        Self {
            title: format!("Harm: {attack}d10 against {defence}d10"),
            bars: damage.outcomes().map(bar).collect(),
        }
    }
}

pub(in crate::text) fn describe(
    field: &Field,
    me: Character,
    offer: &Offer,
    preview: &mut Preview,
) -> Option<()> {
    let question =
        if let Some(&Question::Sortie(question)) = offer.question(field) { Some(question) } else { None };
    let mut writer = Writer { field, me, preview };
    match (offer.choice, question) {
        (Choice::Sortie(Move::Abort(method)), Some(SortieQuestion::Range { foe, range, .. })) => {
            writer.exchange(field.contender(foe)?, method, Some(range))
        }
        (Choice::Sortie(Move::Contest), Some(SortieQuestion::Range { foe, method, range, .. })) => {
            writer.contest(field.contender(foe)?, method, range)
        }
        (Choice::Sortie(Move::Retarget(foe)), Some(SortieQuestion::Retarget { method, .. })) => {
            writer.exchange(field.contender(foe)?, method, method.home())
        }
        (Choice::Sortie(Move::Draw(place)), _) => {
            let schema = me.sheet().schema.get(usize::from(place?))?;
            writer.say(format!("+{} dice on the next roll that it suits, once an encounter", schema.rating));
            writer.say(schema.kind.about().trim_end_matches('.'))
        }
        (choice, _) => writer.declaration(choice.intent()?)?,
    }
    Some(())
}

struct Writer<'a, 'w, 's> {
    field: &'a Field<'w, 's>,
    me: Character<'a>,
    preview: &'a mut Preview,
}

impl Writer<'_, '_, '_> {
    fn say(&mut self, effect: impl Into<String>) {
        self.preview.effects.push(effect.into())
    }

    fn declaration(&mut self, intent: Intent) -> Option<()> {
        let (field, me) = (self.field, self.me);
        match intent {
            Intent::Attack { target, method } => {
                let foe = field.contender(target)?;
                self.exchange(foe, method, method.home());
                method.home().into_iter().for_each(|range| self.race_for_range(foe, method, range));
            }
            Intent::Guard => {
                self.say(format!("No attack, and {GUARD_DICE} more dice on every defence this round"));
                self.threats();
            }
            Intent::ShakeOff => {
                self.relief("Shake off", &pool::shake_off(field, me), "clears 1 mental or social harm")
            }
            Intent::Rouse(_) => self.relief(
                "Rouse",
                &pool::rouse(field, me),
                "clears 1 of their harm, and one brings them back",
            ),
        }
        declaring::is_under_seal(field, me)
            .then(|| self.say("Sealed until everyone on your initiative has declared"));
        Some(())
    }

    fn exchange(&mut self, foe: Character, method: Method, range: Option<Range>) {
        let exchange @ Exchange { attack, defence, damage } =
            &Exchange::of(self.field, self.me, foe, method, range);
        self.say(format!("{} against {}", sum_of(attack), sum_of(defence)));
        self.say(format!("avg {:.1} {}", damage.mean(), method.harm().id()));
        self.say(format!("{} nothing", percent(damage.nothing())));
        let finishes = exchange.chance_of(foe.willpower_left());
        (finishes >= 0.005).then(|| self.say(format!("{} to put them out", percent(finishes))));
        for quality in Armament::of(self.me, foe, method).qualities() {
            self.say(format!("{quality}: {}", quality.describe().trim_end_matches('.')));
        }
        self.preview.charts.push(Chart::of_exchange(attack.count(), defence.count(), damage));
    }

    /// Who would decide the range.
    fn race_for_range(&mut self, foe: Character, method: Method, range: Range) {
        let (me, name) = (self.me, foe.name());
        let order = me.plan.initiative.cmp(&foe.plan.initiative);
        match foe.coming_attack_on(me) {
            Some(theirs) if order.is_gt() && theirs.home() != Some(range) => {
                let chance = percent(Escape::of(self.field, foe, me, theirs).chance);
                self.say(format!("Holds {name} at {range}: {chance} to break away for its {theirs}"))
            }
            None if foe.intent().is_none()
                && foe.plan.initiative.is_some()
                && !foe.reserves.is_blacked_out =>
            {
                let risk = match order.is_lt() {
                    true => {
                        let Escape { needed, chance, .. } = Escape::of(self.field, me, foe, method);
                        format!(
                            "{name} is faster, and may impose a range: {} to contest it ({})",
                            percent(chance),
                            successes(needed)
                        )
                    }
                    false => {
                        let [own, theirs] = [(me, foe), (foe, me)]
                            .map(|(by, against)| pool::manoeuvre(self.field, by, against).count());
                        let wins = pools::opposed(own, theirs)
                            .filter(|(own, theirs, _)| own > theirs)
                            .map(|(.., chance)| chance);
                        format!(
                            "If {name} attacks you too, Pilot rolls decide the range: {} to win",
                            percent(wins.sum())
                        )
                    }
                };
                self.preview.risks.push(risk);
                let dice = |foe| pool::attack(self.field, me, foe, method, Some(range)).count();
                let (now, then) = (dice(foe), dice(foe.attacking(me)));
                self.preview.risks.extend((then < now).then(|| format!("{then} dice if {name} attacks you")))
            }
            _ => {}
        }
    }

    fn contest(&mut self, foe: Character, method: Method, range: Range) {
        let Escape { pool, needed, chance } = Escape::of(self.field, self.me, foe, method);
        let mean = |method, range| Exchange::of(self.field, self.me, foe, method, range).damage.mean();
        let stuck = method.stuck_at(range);
        let (won, lost) = (mean(method, method.home()), mean(stuck, Some(range)));
        self.say(format!("{}, needing {}", sum_of(&pool), successes(needed)));
        self.say(format!("{} to get {method} at its own range, avg {won:.1}", percent(chance)));
        self.preview
            .risks
            .push(format!("{} to be left with {stuck} at {range}, avg {lost:.1}", percent(1.0 - chance)));
        self.preview.charts.push(Chart::of_pool("Pilot roll", pool.count(), needed));
        self.preview.futile = needed > pool.count();
    }

    /// What each declared attack would deal through a Guard.
    fn threats(&mut self) {
        let (field, me) = (self.field, self.me);
        for (foe, method) in field.contenders().filter_map(|foe| Some((foe, foe.coming_attack_on(me)?))) {
            let [open, guarded] = [me, me.guarding()]
                .map(|me| Exchange::of(field, foe, me, method, method.home()).damage.mean());
            self.say(format!("{}'s {method}: avg {guarded:.1} instead of {open:.1}", foe.name()));
        }
    }

    fn relief(&mut self, title: &str, pool: &Pool, what: &str) {
        self.say(sum_of(pool));
        self.say(format!("Each success {what}"));
        self.say(format!("{} nothing", percent(1.0 - pools::chance_of_at_least(1, pool.count()))));
        self.preview.charts.push(Chart::of_pool(title, pool.count(), 1));
    }
}
