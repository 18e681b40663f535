use super::prelude::*;
use crate::{
    content::Ability,
    dice::Dice,
    hunt::{
        attack::Armament,
        effects::Effect,
        kaiju::KaijuView,
        movement::{self, MoveStep},
        status::{self, Status},
        stunt,
    },
    ids::WeaponId,
    mech::conditions::{Condition, inflict},
    roll::Pick,
    zones::Level,
};

pub const NAME: &str = "Eschaton Manifest";
pub const ABOUT: &str = "Wield a kaiju's ability as a System action that Strains Reactor. If the Strain fails, your core is down until your next turn, and every Roll is a Strain. It costs as much as your Reactor.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::Reactor
    }

    fn suits_a_drone(&self) -> bool {
        false
    }

    fn status(&self) -> Option<&'static str> {
        Some("Manifesting")
    }

    fn spec(&self) -> SpecKind {
        SpecKind::Ability
    }

    fn warning(&self, build: &MechBuild, _bought: &BoughtSystem) -> Option<&'static str> {
        (build.reactor < 4).then_some("will take your core down most times, with so little Reactor")
    }

    fn level(&self, fitting: &Fitting) -> Option<Level> {
        let forms = [(Effect::Fly, Level::Air), (Effect::Burrow, Level::Underground)];
        forms.into_iter().find(|&(effect, _)| is_in_force(fitting, effect)).map(|(_, level)| level)
    }

    fn commands_drones(&self, fitting: &Fitting) -> bool {
        self.has_familiar(fitting)
    }

    fn has_familiar(&self, fitting: &Fitting) -> bool {
        effects(fitting).contains(&Effect::Spawn)
    }

    fn armament<'a>(&self, fitting: &'a Fitting) -> Option<Armament<'a>> {
        let Ability { name, dice, range, area, effects, .. } = fitting.ability()?;
        let (dice, blows) = ((*dice)?, 1 + u8::from(effects.contains(&Effect::Flurry)));
        Some(Armament {
            name,
            core: None,
            dice: Dice { count: dice.count.saturating_mul(blows), ..dice },
            reach: (0, *range),
            is_melee: *range == 0,
            is_explosive: *area,
            mods: &[],
            effects,
        })
    }

    fn reaches_flyer(&self, fitting: &Fitting, _kaiju: KaijuView) -> bool {
        is_in_force(fitting, Effect::Fly)
    }

    fn soak(&self, on: Fitted, harm: Harm) -> u16 {
        match harm.cause {
            Cause::Attack(_) if is_in_force(on.fitting, Effect::Harden) => HARDNESS,
            Cause::Hazard(_)
                if is_in_force(on.fitting, Effect::Fly) && on.field.level_of(on.mech) == Level::Air =>
            {
                harm.damage
            }
            _ => 0,
        }
    }

    fn layer(&self) -> Layer {
        Layer::Reduction
    }

    fn verbs(&self) -> &'static [Verb] {
        &[MANIFEST]
    }

    fn follow_up(&self, on: Fitted, cue: Cue, out: &mut Out) {
        match cue {
            Cue::TurnBegan => on.switch_off(out),
            Cue::StrainFailed(Strain { why, .. })
                if [Exertion::Attack(WeaponId::SYSTEM), Exertion::System(on.fitting.system)]
                    .contains(&why) =>
            {
                inflict(on.mech, Condition::CoreDown, out)
            }
            Cue::Landed { shot, damage } if shot.weapon == WeaponId::SYSTEM => {
                affect_self(on, out);
                let kaiju = on.field.kaiju(shot.part.kaiju).filter(|_| damage > 0);
                kaiju.into_iter().for_each(|kaiju| {
                    effects(on.fitting).iter().for_each(|&each| affect(on, kaiju, each, out))
                });
            }
            _ => {}
        }
    }
}

const HARDNESS: u16 = 4;
const HEALING: u16 = 3;

/// For an ability that has no dice. Any other is wielded as a weapon is.
const MANIFEST: Verb = Verb {
    name: "Manifest",
    about: "The ability acts on your mech. If the Strain fails, your core goes down",
    strain: Some(Stat::Reactor),
    objects: |on| Object::itself_if(on.fitting.ability().is_some_and(|ability| ability.dice.is_none())),
    allow: |on, _| {
        on.mech
            .conditions
            .allow(|each| each == Condition::CoreDown)
            .and(require(!on.fitting.is_on(), Refusal::AlreadyDone))
    },
    act: |on, _, out| affect_self(on, out),
    worth: |on, _| {
        let worth = |effect: &Effect| match effect {
            Effect::Regrow => {
                Stat::ALL.iter().map(|&stat| on.mech.stats.missing(stat)).max().unwrap_or_default().into()
            }
            Effect::Spawn => {
                if on.field.drones_of(on.mech.id()).next().is_none() {
                    4.0
                } else {
                    0.0
                }
            }
            _ => risk::of_attack(on.field, on.mech),
        };
        effects(on.fitting).iter().map(worth).sum()
    },
    ..Verb::PLAIN
};

fn effects(fitting: &Fitting) -> &[Effect] {
    fitting.ability().map_or(&[], |ability| &ability.effects)
}

fn is_in_force(fitting: &Fitting, effect: Effect) -> bool {
    fitting.is_on() && effects(fitting).contains(&effect)
}

fn affect_self(on: Fitted, out: &mut Out) {
    let has = |effect| effects(on.fitting).contains(&effect);
    if has(Effect::Fly) || has(Effect::Burrow) || has(Effect::Harden) {
        on.switch_on(Object::Itself, out);
    }
    if has(Effect::Regrow) {
        stunt::repair_worst(on.mech, HEALING, out);
    }
    let familiar =
        on.field.hardpoints_of(on.mech.id()).last().filter(|last| has(Effect::Spawn) && !last.is_fighting());
    familiar.into_iter().for_each(|drone| out.emit(Event::DroneSummoned { drone: drone.id() }));
}

/// What an effect that is written for mechs does to a kaiju that it has hurt.
fn affect(on: Fitted, kaiju: KaijuView, effect: Effect, out: &mut Out) {
    let Fitted { field, mech, .. } = on;
    let shove = |to, out: &mut Out| out.then(MoveStep::Shove(kaiju.id().into(), to));
    let status = match effect {
        Effect::Devour => return stunt::repair_worst(mech, HEALING, out),
        Effect::Charge if mech.conditions.allow(Condition::stops_moving).is_ok() => {
            return on.go(Object::Zone(kaiju.zone()), out);
        }
        _ if !kaiju.is_alive() => return,
        Effect::Throw if kaiju.is_light() => {
            return out
                .pick(mech.id(), Pick::Zone, field.neighbours(kaiju.zone()))
                .into_iter()
                .for_each(|to| shove(to, out));
        }
        Effect::Pull if kaiju.is_light() => {
            return movement::towards(field, kaiju.zone(), mech.zone())
                .into_iter()
                .for_each(|to| shove(to, out));
        }
        Effect::Throw | Effect::Topple | Effect::Shriek | Effect::Jam | Effect::Blind => Status::Dazed,
        Effect::Grab | Effect::Pull => Status::Pinned,
        Effect::Corrode | Effect::Demolish => Status::Corroded,
        Effect::Scald => Status::Burning,
        Effect::Drain => Status::Sickened,
        _ => match effect.hazard().filter(|hazard| !kaiju.kaiju.thrives_in.contains(hazard)) {
            Some(hazard) => Status::from_hazard(hazard),
            None => return,
        },
    };
    status::afflict(field, kaiju, status, out);
}
