//! A tiny table with loaded dice: five zones in a line, mechs and one kaiju in the first.

use crate::{
    content::{Ability, BoughtSystem, Catalogue, KaijuSheet, MechBuild, Scenario, Threat},
    desk::Decree,
    dice::{Dice, Nonce, Seed},
    engine::{Choice, Command, Event, Field, Fight, Refusal, Stamped, Step, check, legal_offers},
    heat::HeatCause,
    hunt::{
        actions::Action,
        attack::Shot,
        cores::Core,
        cost::Cost,
        effects::Effect,
        gear::{Object, Policy, Use},
        harm::{Blow, Cause, HarmStep},
        kaiju::Body,
        kaiju_turn::{Deed, Target},
        mods::WeaponMod,
        orders::Order,
        setup::Setup,
        status::Status,
        strain::{Exertion, Strain},
        systems::System,
    },
    ids::{KaijuId, MechId, PartId, Seat, UnitId, Viewer, WeaponId, ZoneId},
    mech::{MechBundle, Stat, Weapon, conditions::Condition},
    phases::Phase,
    roll::RollStep,
    zones::{District, Hazard, Level, Routes},
};

pub const A: MechId = MechId(0);
pub const B: MechId = MechId(1);
pub const BEAST: KaijuId = KaijuId(0);
/// The signature: 2d6 on a zone, range 2.
pub const SPINES: PartId = PartId { kaiju: BEAST, slot: 0 };
/// 1d10 on a mech, range 0.
pub const JAWS: PartId = PartId { kaiju: BEAST, slot: 1 };
/// Hidden: 1d4 on a mech, range 1.
pub const SAC: PartId = PartId { kaiju: BEAST, slot: 2 };
/// The Beast's twin, in [`Rig::with_rival`].
pub const RIVAL: KaijuId = KaijuId(1);
pub const ON_BEAST: Object = Object::Unit(UnitId::Kaiju(BEAST));
pub const ON_A: Object = Object::Unit(UnitId::Mech(A));
pub const ON_B: Object = Object::Unit(UnitId::Mech(B));

/// A 6/6/6 mech.
pub fn build(core: Core, mods: &[WeaponMod], systems: &[(System, u8)]) -> MechBuild {
    let bought = |&(system, points)| BoughtSystem { points: Some(points), ..BoughtSystem::basic(system) };
    MechBuild {
        chassis: 6,
        engines: 6,
        reactor: 6,
        weapons: vec![Weapon { core, mods: mods.to_vec() }],
        systems: systems.iter().map(bought).collect(),
        ..MechBuild::bare("Test".into())
    }
}

pub fn cannon() -> MechBuild {
    build(Core::Cannon, &[], &[])
}

/// A Cannon and one system.
pub fn carrying(system: System, points: u8) -> MechBuild {
    build(Core::Cannon, &[], &[(system, points)])
}

/// A Cannon and a Manifest of `ability`.
pub fn wielding(ability: Ability) -> MechBuild {
    let manifest = BoughtSystem { custom: Some(Box::new(ability)), ..BoughtSystem::basic(System::Manifest) };
    MechBuild { systems: vec![manifest], ..cannon() }
}

pub fn fitted(system: System, points: u8) -> Rig {
    Rig::new(&[carrying(system, points)])
}

pub fn ability(name: &str, dice: Dice, range: u8) -> Ability {
    Ability { hit_points: 30, dice: Some(dice), range, ..Ability::blank(name) }
}

/// Against Category 1, Armor 0.
pub fn setup(squad: &[MechBuild]) -> Setup {
    let stock = &Catalogue::stock().scenarios[0];
    let links: Vec<_> = (0..4).map(|zone| (ZoneId(zone), ZoneId(zone + 1))).collect();
    let mut zones = stock.zones[..5].to_vec();
    for each in &mut zones {
        each.routes = Routes::from_links(each.zone.id, 5, &links);
        (each.district.blocks, each.district.civilians) = (2, 1);
    }
    let spines = Ability { signature: true, area: true, ..ability("Spines", Dice::new(2, 6), 2) };
    let sheet = KaijuSheet {
        name: "Beast".into(),
        about: String::new(),
        category: 1,
        armor: 0,
        body: Body::Lizard,
        temperament: Default::default(),
        thrives_in: Vec::new(),
        abilities: vec![spines, ability("Jaws", Dice::one(10), 0)],
        hidden: 1,
        hidden_pool: vec![ability("Sac", Dice::one(4), 1)],
    };
    let kaiju = vec![Threat::new(sheet, ZoneId(0))];
    Setup::standard(&Scenario {
        zones,
        drop_zone: ZoneId(0),
        squad: squad.to_vec(),
        kaiju,
        toughness: Vec::new(),
        collateral_limit: 20,
        ..stock.clone()
    })
}

pub fn attack(part: PartId) -> Choice {
    Choice::Act(Action::Attack(Shot::plain(WeaponId(0), part)))
}

pub fn go(zone: u8) -> Choice {
    Choice::Act(Action::Move(ZoneId(zone)))
}

pub fn strike(part: PartId, mech: MechId) -> Choice {
    Choice::Do(Deed::Strike { part, target: Target::Mech(mech) })
}

/// An attack on the Jaws that Strains `stat` by choice.
pub fn attack_straining(stat: Stat) -> Choice {
    Choice::Act(Action::Attack(Shot {
        strain: [stat].into_iter().collect(),
        ..Shot::plain(WeaponId(0), JAWS)
    }))
}

pub fn strike_zone(part: PartId, zone: u8) -> Choice {
    Choice::Do(Deed::Strike { part, target: Target::Zone(ZoneId(zone)) })
}

pub fn stride(zone: u8) -> Choice {
    Choice::Do(Deed::Stride(ZoneId(zone)))
}

/// The system's verb with this place in its list.
pub const fn using(system: System, verb: u8, on: Object) -> Choice {
    Choice::Act(Action::System(Use { system, verb, on }))
}

pub const fn react(system: System) -> Choice {
    Choice::React(system, Object::Itself)
}

pub const fn order(system: System, policy: Policy) -> Choice {
    Choice::Order(Order::System(system, policy))
}

pub const fn at(zone: u8) -> Object {
    Object::Zone(ZoneId(zone))
}

pub struct Rig {
    pub fight: Fight,
    /// Everything since the fight began.
    pub log: Vec<Stamped>,
}

impl Rig {
    pub fn new(squad: &[MechBuild]) -> Self {
        Self::with(squad, |_| {})
    }

    /// Every pilot is in the Vanguard, and every ability has exactly its listed hit points.
    pub fn with(squad: &[MechBuild], change: impl FnOnce(&mut Setup)) -> Self {
        let mut setup = setup(squad);
        change(&mut setup);
        Self::begin(&setup, &[[1, 3, 3, 3].repeat(setup.scenario.kaiju.len()), vec![1; squad.len()]].concat())
    }

    pub fn against(squad: &[MechBuild], change: impl FnOnce(&mut KaijuSheet)) -> Self {
        Self::with(squad, |setup| change(&mut setup.scenario.kaiju[0].sheet))
    }

    /// In the first Kaiju phase, with these `effects` on the Jaws.
    pub fn facing(squad: &[MechBuild], effects: &[Effect]) -> Self {
        let mut rig = Self::against(squad, |sheet| sheet.abilities[1].effects = effects.to_vec());
        rig.skip_to(1, Phase::Kaiju, &[]);
        rig
    }

    pub fn with_rival(squad: &[MechBuild]) -> Self {
        Self::with(squad, |setup| setup.scenario.kaiju.extend_from_within(..))
    }

    /// `faces` are the hidden draw, each ability's hit points, then each pilot's initiative.
    pub fn begin(setup: &Setup, faces: &[u8]) -> Self {
        let mut fight = Fight::default();
        fight.load_dice(faces);
        let log = fight.begin(setup, Seed::from_number(1), Nonce(0));
        Self { fight, log }
    }

    pub fn field(&mut self) -> Field<'_, '_> {
        self.fight.seen_by(Viewer::GM)
    }

    pub fn mech(&mut self, id: MechId) -> MechBundle {
        self.field().mech(id).unwrap().to_bundle()
    }

    pub fn stats(&mut self) -> [u8; 3] {
        self.mech(A).stats.now
    }

    pub fn conditions(&mut self) -> Vec<Condition> {
        self.mech(A).conditions.iter().collect()
    }

    pub fn phase(&mut self) -> (u8, Phase) {
        let field = self.field();
        (field.round().number, field.phase())
    }

    pub fn zone(&mut self, unit: impl Into<UnitId>) -> u8 {
        self.field().zone_of(unit.into()).unwrap().0
    }

    pub fn level(&mut self, unit: impl Into<UnitId>) -> Level {
        self.field().level_of_unit(unit.into()).unwrap()
    }

    pub fn district(&mut self, zone: u8) -> District {
        self.field().zone(ZoneId(zone)).unwrap().district.clone()
    }

    pub fn statuses(&mut self) -> Vec<Status> {
        self.field().kaiju(BEAST).unwrap().state.statuses.iter().map(|&(status, _)| status).collect()
    }

    pub fn is_asking(&mut self) -> bool {
        !self.field().prompts().is_empty()
    }

    /// What an ability has lost.
    pub fn wounds(&mut self, part: PartId) -> u16 {
        let field = self.field();
        let vitals = field.part(part).unwrap().vitals.unwrap();
        vitals.full_hit_points - vitals.hit_points
    }

    /// The command for `choice`, answering the unit's oldest prompt if it has one.
    pub fn command(&mut self, unit: impl Into<UnitId>, choice: Choice) -> Command {
        let unit = unit.into();
        let prompt =
            self.field().prompts().iter().find(|prompt| prompt.asked == unit).map(|prompt| prompt.id);
        Command { prompt, ..Command::new(unit, choice) }
    }

    /// Plays `choice`, which must roll exactly as many dice as there are `faces`.
    #[track_caller]
    pub fn play(&mut self, unit: impl Into<UnitId>, choice: Choice, faces: &[u8]) -> Vec<Event> {
        let command = self.command(unit, choice);
        self.rolling(faces, |fight| fight.play(command.unit.seat().into(), &command, Nonce(0)).unwrap())
    }

    #[track_caller]
    pub fn decree(&mut self, decree: Decree, faces: &[u8]) -> Vec<Event> {
        self.rolling(faces, |fight| fight.decree(Viewer::GM, &decree, Nonce(0)).unwrap())
    }

    #[track_caller]
    pub fn step(&mut self, step: impl Into<Step>, faces: &[u8]) -> Vec<Event> {
        self.rolling(faces, |fight| fight.force_step(step))
    }

    #[track_caller]
    pub fn rolling(&mut self, faces: &[u8], act: impl FnOnce(&mut Fight) -> Vec<Stamped>) -> Vec<Event> {
        self.fight.load_dice(faces);
        let stamped = act(&mut self.fight);
        let events: Vec<Event> = stamped.iter().map(|each| each.event.clone()).collect();
        let rolled = events.iter().flat_map(|event| match event {
            Event::Rolled(roll) => roll.faces.as_slice(),
            _ => &[],
        });
        assert_eq!(rolled.copied().collect::<Vec<_>>(), faces, "the dice rolled in {events:#?}");
        self.log.extend(stamped);
        events
    }

    #[track_caller]
    pub fn refusal(&mut self, unit: impl Into<UnitId>, choice: Choice) -> Refusal {
        let command = self.command(unit, choice);
        self.fight.play(command.unit.seat().into(), &command, Nonce(0)).unwrap_err()
    }

    /// What `choice` would cost, without playing it.
    pub fn price(&mut self, unit: impl Into<UnitId>, choice: Choice) -> Result<Cost, Refusal> {
        let command = self.command(unit, choice);
        check(&self.fight.seen_by(command.unit.seat()), &command)
    }

    /// The stats that `choice` would Strain.
    #[track_caller]
    pub fn strained_by(&mut self, unit: impl Into<UnitId>, choice: Choice) -> Vec<Stat> {
        self.price(unit, choice).unwrap().strain.iter().collect()
    }

    pub fn answers(&mut self, seat: Seat) -> Vec<Choice> {
        let offers = legal_offers(&self.fight.seen_by(seat));
        offers.iter().filter(|offer| offer.prompt.is_some()).map(|offer| offer.choice).collect()
    }

    /// The kaiju attacks the first mech with a d20.
    #[track_caller]
    pub fn hit(&mut self, faces: &[u8]) -> Vec<Event> {
        self.step(HarmStep::Dodge(Blow::plain(BEAST, A, Dice::one(20))), faces)
    }

    /// The first mech Strains a stat for no reason in particular.
    #[track_caller]
    pub fn strain(&mut self, stat: Stat, faces: &[u8]) -> Vec<Event> {
        self.step(RollStep::Strain(Strain { mech: A, stat, why: Exertion::Other }), faces)
    }

    /// What the first mech loses to an undodged attack that rolls `damage`. It is then repaired.
    #[track_caller]
    pub fn loss_to(&mut self, damage: u8, effects: &[Effect]) -> u8 {
        let blow = Blow { effects: effects.to_vec(), ..Blow::plain(BEAST, A, Dice::one(20)) };
        self.step(HarmStep::Damage(blow), &[damage]);
        if self.is_asking() {
            self.play(A, Choice::Allocate(Stat::Chassis), &[]);
        }
        self.repair(Stat::Chassis)
    }

    /// What the first mech loses to its next Strain, which fails. It is then repaired.
    #[track_caller]
    pub fn loss_to_strain(&mut self, stat: Stat, why: Exertion) -> u8 {
        self.step(RollStep::Strain(Strain { mech: A, stat, why }), &[10]);
        self.repair(stat)
    }

    fn repair(&mut self, stat: Stat) -> u8 {
        let amount = self.mech(A).stats.missing(stat);
        self.fight.force(Event::Repaired { mech: A, stat, amount });
        amount
    }

    /// Lowers a stat of the first mech, and nothing comes of it.
    pub fn dent(&mut self, stat: Stat, damage: u8) {
        self.fight.force(Event::Damaged { mech: A, stat, damage, cause: Cause::Corrosion });
    }

    pub fn inflict(&mut self, mech: MechId, condition: Condition) {
        self.fight.force(Event::ConditionGained { mech, condition });
    }

    /// Until the end of round 2.
    pub fn afflict(&mut self, status: Status) {
        self.fight.force(Event::StatusGained { kaiju: BEAST, status, through_round: 2 });
    }

    pub fn lift_kaiju(&mut self, level: Level) {
        self.fight.force(Event::LevelChanged { kaiju: BEAST, level });
    }

    pub fn spread(&mut self, hazard: Hazard, zone: u8) {
        self.fight.force(Event::HazardSpread { zone: ZoneId(zone), hazard });
    }

    /// Sets the first mech's Heat, with no check to come.
    pub fn heat(&mut self, heat: u16) {
        self.fight.force(Event::HeatChanged { mech: A, heat, change: 0, cause: HeatCause::Push });
    }

    pub fn place(&mut self, unit: impl Into<UnitId>, zone: u8) {
        self.fight.force(Event::Moved { unit: unit.into(), to: ZoneId(zone) });
    }

    /// Everyone plays safe until this phase of this round, or the end. Exactly `faces` are rolled.
    #[track_caller]
    pub fn skip_to(&mut self, round: u8, phase: Phase, faces: &[u8]) -> Vec<Event> {
        self.rolling(faces, |fight| {
            let mut events = Vec::new();
            loop {
                let field = fight.seen_by(Viewer::GM);
                let is_early = (field.round().number, field.phase()) < (round, phase);
                let Some(seat) = field.awaited().next().filter(|_| is_early) else { return events };
                events.extend(fight.time_out(seat, Nonce(0)).unwrap().1);
            }
        })
    }

    /// Keeps the signature from falling due, and from reaching anyone if it does.
    pub fn banish_kaiju(&mut self) {
        self.place(BEAST, 4);
    }
}
