//! A kaiju's ability being used: what it can be aimed at, and what it then does.

use super::{
    collateral::{self, Toll},
    effects::{self, Effect},
    gear::{self, Cue},
    harm::{Blow, HarmStep},
    kaiju::{KaijuView, PartView, Vitals},
    kaiju_turn::{KaijuStep, Target},
    movement::MoveStep,
    setup,
    status::{self, Status},
    wounds,
};
use crate::{
    engine::{Event, Field, Out, Refusal, require},
    ids::{PartId, ZoneId},
    mech::{
        MechView, Stat,
        conditions::{Condition, lift},
    },
    zones::Level,
};

const HEALING_A_PILOT: u16 = 3;
const BROOD_AT_ONCE: usize = 2;
const BROOD_A_FIGHT: usize = 4;

/// One ability, in the hands of its kaiju.
#[derive(Clone, Copy)]
pub struct Strike<'a, 'w, 's> {
    field: &'a Field<'w, 's>,
    pub kaiju: KaijuView<'a>,
    pub part: PartView<'a>,
    pub vitals: &'a Vitals,
}

impl<'a, 'w, 's> Strike<'a, 'w, 's> {
    /// `None` if the ability is destroyed, or the viewer may not know its numbers.
    pub fn of(field: &'a Field<'w, 's>, part: PartId) -> Option<Self> {
        let part = field.part(part).filter(PartView::is_alive)?;
        Some(Self { field, kaiju: field.kaiju(part.id().kaiju)?, part, vitals: part.vitals? })
    }

    fn has(self, effect: Effect) -> bool {
        self.vitals.effects.contains(&effect)
    }

    fn is_signature(self) -> bool {
        self.kaiju.signature.part == self.part.id()
    }

    pub fn reaches(self, zone: ZoneId) -> bool {
        let is_held_back = self.has(Effect::Charge) && self.kaiju.state.has(Status::Pinned);
        self.field.steps_between(self.kaiju.zone(), zone) <= if is_held_back { 0 } else { self.vitals.range }
    }

    /// Whether it could hit `mech` alone, cloak aside.
    pub fn check_reach(self, mech: MechView) -> Result<(), Refusal> {
        require(!self.field.is_docked(mech), Refusal::NoSuchTarget)?;
        require(self.reaches(mech.zone()), Refusal::OutOfRange)?;
        self.kaiju.state.level.may_target(self.field.level_of(mech), self.has(Effect::Tremor))
    }

    /// Everything that it might be aimed at, legally or not.
    pub fn targets(self) -> Vec<Target> {
        match (self.vitals.dice, self.vitals.area) {
            (None, _) => vec![Target::Itself],
            (_, true) => self.field.zones().map(|zone| Target::Zone(zone.id())).collect(),
            (_, false) => {
                let mechs = self.field.bodies().map(|mech| Target::Mech(mech.id()));
                mechs.chain([Target::Zone(self.kaiju.zone())]).collect()
            }
        }
    }

    pub fn check(self, target: Target) -> Result<(), Refusal> {
        require(self.vitals.dice.is_none() == (target == Target::Itself), Refusal::NotOffered)?;
        match target {
            Target::Itself => {
                let verdicts = self.vitals.effects.iter().map(|&effect| self.check_on_self(effect));
                verdicts.reduce(Result::or).unwrap_or(Err(Refusal::NotOffered))
            }
            Target::Mech(id) => {
                require(!self.vitals.area, Refusal::NotOffered)?;
                let mech = self.field.fighting_mech(id).ok_or(Refusal::NoSuchTarget)?;
                self.check_reach(mech)?;
                let is_in_sight =
                    |other: MechView| !other.loadout.is_cloaked() && self.check_reach(other).is_ok();
                require(!mech.loadout.is_cloaked() || !self.field.bodies().any(is_in_sight), Refusal::Cloaked)
            }
            Target::Zone(zone) if self.vitals.area => require(self.reaches(zone), Refusal::OutOfRange),
            // Any other ability can be spent on wrecking the ground that the kaiju stands on.
            Target::Zone(zone) => {
                require(zone == self.kaiju.zone(), Refusal::OutOfRange)?;
                require(self.toll(zone).collateral() > 0, Refusal::NothingToWreck)
            }
        }
    }

    pub fn check_on_self(self, effect: Effect) -> Result<(), Refusal> {
        let Self { field, kaiju, .. } = self;
        let unless = |status| require(!kaiju.state.has(status), Refusal::Afflicted(status));
        match effect {
            Effect::Fly | Effect::Burrow => {
                unless(Status::Waterlogged).and(unless(Status::Pinned))?;
                let is_rested = kaiju
                    .state
                    .left_surface_in
                    .is_none_or(|then| field.round().number.saturating_sub(then) > 1);
                require(is_rested, Refusal::JustLanded)?;
                require(effect == Effect::Fly || !kaiju.signature.exposed, Refusal::WeakPointOpen)
            }
            Effect::Harden => require(!kaiju.state.has(Status::Hardened), Refusal::AlreadyDone),
            Effect::Regrow => unless(Status::Sickened)
                .and(require(wounds::worst(field, kaiju.id()).is_some(), Refusal::NothingToHeal)),
            Effect::Spawn => {
                unless(Status::Sickened)?;
                let brood = || field.all_kaiju().filter(|each| each.kaiju.parent == Some(kaiju.id()));
                let has_room = brood().count() < BROOD_A_FIGHT
                    && brood().filter(KaijuView::is_alive).count() < BROOD_AT_ONCE;
                require(has_room, Refusal::BroodLimit)
            }
            _ => Err(Refusal::NotOffered),
        }
    }

    pub fn toll(self, zone: ZoneId) -> Toll {
        Toll::of(
            self.field,
            zone,
            1 + u8::from(self.has(Effect::Demolish)),
            1 + u8::from(self.has(Effect::Devour)),
        )
    }

    /// Whether it hits everything in a zone that it is aimed at.
    fn is_blast(self) -> bool {
        self.vitals.dice.is_some() && (self.vitals.area || self.is_signature())
    }

    pub fn victims(self, target: Target) -> Vec<MechView<'a>> {
        let is_spared = |mech: &MechView| effects::miss(&self.vitals.effects, self.field.level_of(*mech));
        match target {
            Target::Mech(id) => self.field.fighting_mech(id).into_iter().collect(),
            Target::Zone(zone) if self.is_blast() => {
                self.field.bodies_in(zone).filter(|mech| !is_spared(mech)).collect()
            }
            Target::Zone(_) | Target::Itself => Vec::new(),
        }
    }

    /// How many times it attacks each victim.
    pub fn blows(self) -> u8 {
        1 + u8::from(self.has(Effect::Flurry))
    }

    /// `None` if pilots who acted first have made it impossible.
    pub(super) fn launch(self, target: Target, out: &mut Out) -> Option<()> {
        let zone = match target {
            Target::Itself => self.kaiju.zone(),
            Target::Zone(zone) => Some(zone).filter(|&zone| self.reaches(zone))?,
            Target::Mech(id) => {
                self.field.fighting_mech(id).filter(|&mech| self.check_reach(mech).is_ok())?.zone()
            }
        };
        if self.has(Effect::Charge) {
            out.then(MoveStep::Arrive(self.kaiju.id().into(), zone));
        }
        out.then(KaijuStep::Land(self.part.id(), target, zone));
        Some(())
    }

    pub(crate) fn land(self, target: Target, zone: ZoneId, out: &mut Out) {
        let (field, id) = (self.field, self.kaiju.id());
        self.announce(target, out);
        if let Target::Zone(_) = target {
            self.wreck(zone, out);
        }
        let old = field.zone(zone).and_then(|zone| zone.district.hazard);
        if let Some(hazard) =
            self.vitals.effects.iter().find_map(|each| each.hazard()).filter(|&new| old != Some(new))
        {
            out.emit(Event::HazardSpread { zone, hazard });
        }
        if self.is_signature() && self.kaiju.signature.telegraph.is_some() {
            out.emit(Event::SignatureUsed { kaiju: id });
            out.emit(Event::WeakPoint { kaiju: id, open: true });
        }
        self.victims(target).into_iter().for_each(|victim| self.attack(victim, None, out));
        let on_self = self.vitals.effects.iter().filter(|effect| effect.is_on_self());
        on_self.for_each(|&effect| out.then(KaijuStep::OnSelf(self.part.id(), effect)));
    }

    /// The free attack on a venting mech: the blow alone, on the stat that the GM picked.
    pub(super) fn punish(self, victim: MechView, stat: Stat, out: &mut Out) {
        self.announce(Target::Mech(victim.id()), out);
        self.attack(victim, Some(stat), out);
    }

    fn announce(self, target: Target, out: &mut Out) {
        let effects = self.vitals.effects.clone();
        out.emit(Event::Struck { kaiju: self.kaiju.id(), part: self.part.public_id(), target, effects });
    }

    fn attack(self, victim: MechView, stat: Option<Stat>, out: &mut Out) {
        let Some(dice) = self.vitals.dice else { return };
        let blow = Blow {
            stat,
            effects: self.vitals.effects.clone(),
            ..Blow::plain(self.kaiju.id(), victim.id(), dice)
        };
        // Forked, so that the victims answer side by side.
        out.fork(self.kaiju.id(), (0..self.blows()).map(|_| HarmStep::Dodge(blow.clone()).into()));
    }

    fn wreck(self, zone: ZoneId, out: &mut Out) {
        let Toll { blocks, civilians } = self.toll(zone);
        if blocks + civilians > 0 {
            out.emit(Event::Wrecked { zone, blocks, civilians });
        }
        if self.has(Effect::Devour) && civilians > 0 {
            out.then(KaijuStep::OnSelf(self.part.id(), Effect::Regrow));
        }
        if self.is_blast() {
            collateral::blast(self.field, zone, out);
        }
    }

    pub(super) fn affect_self(self, effect: Effect, out: &mut Out) {
        let Self { field, kaiju, .. } = self;
        match effect {
            _ if self.check_on_self(effect).is_err() => {}
            Effect::Fly => change_level(field, kaiju, Level::Air, out),
            Effect::Burrow => change_level(field, kaiju, Level::Underground, out),
            Effect::Harden => status::afflict(field, kaiju, Status::Hardened, out),
            Effect::Regrow => {
                _ = wounds::heal(field, kaiju.id(), HEALING_A_PILOT * field.mechs().count() as u16, out)
            }
            _ => setup::hatch(field, kaiju, out),
        }
    }
}

pub(crate) fn change_level(field: &Field, kaiju: KaijuView, level: Level, out: &mut Out) {
    out.emit(Event::LevelChanged { kaiju: kaiju.id(), level });
    if level == Level::Underground {
        let_go(field, kaiju, out);
    }
    gear::cue_everyone(field, Cue::KaijuChanged(kaiju.id()), out);
}

pub(super) fn let_go(field: &Field, kaiju: KaijuView, out: &mut Out) {
    field.fighting_mechs().for_each(|mech| lift(mech, |each| each == Condition::Grabbed(kaiju.id()), out));
}
