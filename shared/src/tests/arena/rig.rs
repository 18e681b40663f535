//! A tiny Arena: five bare zones in a line, with Blue in zone 0 and Red in zone 2. Blue always goes first.

pub use super::super::rig::{A, B, Rig};
use super::super::rig::{cannon, setup};
pub use crate::{
    arena::{
        Act, ArenaEvent, ArenaQuestion, ArenaRefusal, Move,
        kit::{
            Equipment,
            Limb::{self, *},
            LimbState::{self, *},
            Location, Size, Upgrade, WeirdPilot,
        },
        melee::Stake,
        missions::{Goal, Task},
        weapons::{SideEffect, WeaponKind},
    },
    content::ArenaBuild,
    engine::{Choice, Event, Refusal},
    ids::{MechId, Seat, WeaponId, ZoneId},
    mech::{
        Fate,
        conditions::{Auxiliary, Condition},
    },
    phases::{Outcome, Phase, Team},
    zones::Feature,
};
use crate::{
    arena::{
        damage::{Blow, DamageStep},
        fighter::FighterBundle,
        initiative::Advantage,
        setup::Setup,
        state::Match,
    },
    content::{MissionSheet, TeamSheet, WeaponBuild},
    dice::{Nonce, Seed},
    engine::{Fight, Question},
    ids::Viewer,
    text::{self, Preview},
};

/// With two teams, on Blue's.
pub const C: MechId = MechId(2);
/// With two teams, on Red's.
pub const D: MechId = MechId(3);
pub const DRONE: MechId = A.drone(1);
/// In the right hand.
pub const GUN: WeaponId = WeaponId(0);
/// In the left hand.
pub const MORTAR: WeaponId = WeaponId(1);
pub const UNHURT: [LimbState; 4] = [Intact; 4];
/// A Chassis Hit that does nothing.
pub const SCUFF: u8 = 8;

/// A d8 with a rifle and a mortar. The rig takes their side effects off.
pub fn mech() -> ArenaBuild {
    armed(WeaponKind::Rifle)
}

pub fn armed(first: WeaponKind) -> ArenaBuild {
    let weapons =
        [first, WeaponKind::Mortar].map(|kind| WeaponBuild { kind, effect: SideEffect::Demolition });
    ArenaBuild {
        weapons: weapons.into(),
        equipment: Equipment::CommandLink,
        ..ArenaBuild::plain("Test".into())
    }
}

pub fn sized(size: Size) -> ArenaBuild {
    ArenaBuild { size, ..mech() }
}

pub fn equipped(equipment: Equipment) -> ArenaBuild {
    ArenaBuild { equipment, ..mech() }
}

pub fn upgraded(upgrade: Upgrade) -> ArenaBuild {
    ArenaBuild { upgrade: Some(upgrade), ..mech() }
}

pub fn piloted(pilot: WeirdPilot) -> ArenaBuild {
    ArenaBuild { pilot: Some(pilot), ..mech() }
}

/// `faces` are those that round 1 opens with.
pub fn arena(squad: &[ArenaBuild], faces: &[u8], change: impl FnOnce(&mut Setup)) -> Rig {
    let mut zones = setup(&[cannon()]).scenario.zones;
    zones.iter_mut().for_each(|each| (each.district.blocks, each.district.civilians) = (0, 0));
    let team = |zone, advantages| TeamSheet { starts: vec![ZoneId(zone)], mechs: vec![mech()], advantages };
    let mission = MissionSheet {
        name: "Test".into(),
        about: String::new(),
        goal: Goal::Duel,
        marks: Vec::new(),
        rounds: 10,
        skip_terrain: true,
        weird_pilots: true,
        backdrop: Default::default(),
        zones,
        teams: vec![team(0, Advantage::ALL.to_vec()), team(2, Vec::new())],
    };
    let mut setup = Setup { squad: squad.to_vec(), options: mission.options(), mission };
    change(&mut setup);
    let mut rig = Rig { fight: Fight::default(), log: Vec::new() };
    rig.rolling(faces, |fight| fight.begin(&setup, Seed::from_number(1), Nonce(0)));
    for id in MechId::all().take(squad.len()) {
        rig.refit(id, |each| each.frame.weapons.iter_mut().flatten().for_each(|weapon| weapon.effect = None));
    }
    rig
}

pub fn versus(blue: ArenaBuild, red: ArenaBuild) -> Rig {
    arena(&[blue, red], &[], |_| {})
}

pub fn duel() -> Rig {
    versus(mech(), mech())
}

/// Two a side, with this first mech.
pub fn doubles(first: ArenaBuild) -> Rig {
    arena(&[first, mech(), mech(), mech()], &[], |_| {})
}

/// Both in zone 0.
pub fn clinch(blue: ArenaBuild, red: ArenaBuild) -> Rig {
    let mut rig = versus(blue, red);
    rig.place(B, 0);
    rig
}

pub fn brawl() -> Rig {
    clinch(mech(), mech())
}

/// Adds Gold, in zone 4.
pub fn add_gold(setup: &mut Setup) {
    let gold = TeamSheet { starts: vec![ZoneId(4)], mechs: vec![mech()], advantages: Vec::new() };
    setup.mission.teams[1].advantages = vec![Advantage::Intel];
    setup.mission.teams.push(gold);
}

pub fn aim_at(setup: &mut Setup, goal: Goal, marks: &[u8]) {
    (setup.mission.goal, setup.mission.marks) = (goal, marks.iter().copied().map(ZoneId).collect());
}

pub const fn run(zone: u8) -> Act {
    Act::Run(ZoneId(zone))
}

pub const fn shoot(target: MechId) -> Act {
    Act::Shoot { weapon: GUN, target }
}

pub const fn aim(at: Location) -> Act {
    Act::Aim { weapon: GUN, target: B, at }
}

pub const fn suppress(zone: u8) -> Act {
    Act::Suppress { weapon: GUN, zone: ZoneId(zone) }
}

pub const fn punch(target: MechId) -> Act {
    Act::Stab { weapon: None, target }
}

pub const fn on(limb: Limb) -> Location {
    Location::Limb(limb)
}

pub fn told(events: &[Event], event: ArenaEvent) -> bool {
    events.contains(&event.into())
}

impl Rig {
    #[track_caller]
    pub fn act(&mut self, mech: MechId, act: Act, faces: &[u8]) -> Vec<Event> {
        self.play(mech, act.into(), faces)
    }

    /// Acts with a fresh move and action, whoever's turn it is.
    #[track_caller]
    pub fn act_again(&mut self, mech: MechId, act: Act, faces: &[u8]) -> Vec<Event> {
        self.refresh(mech);
        self.act(mech, act, faces)
    }

    pub fn refresh(&mut self, mech: MechId) {
        self.fight.force(Event::TurnBegan { unit: mech.pilot().into() });
    }

    #[track_caller]
    pub fn answer(&mut self, mech: MechId, answer: Move, faces: &[u8]) -> Vec<Event> {
        self.play(mech, answer.into(), faces)
    }

    /// Puts a hit on a limb.
    #[track_caller]
    pub fn take(&mut self, mech: MechId, limb: Limb) -> Vec<Event> {
        self.answer(mech, Move::Take(on(limb)), &[])
    }

    #[track_caller]
    pub fn take_chassis(&mut self, mech: MechId, faces: &[u8]) -> Vec<Event> {
        self.answer(mech, Move::Take(Location::Chassis), faces)
    }

    /// A grabs B, who stakes a hit in return.
    #[track_caller]
    pub fn grab(&mut self, stake: Stake, faces: &[u8]) -> Vec<Event> {
        self.act(A, Act::Grab { target: B, stake }, &[]);
        self.answer(B, Move::Counter(Stake::Hit), faces)
    }

    #[track_caller]
    pub fn end(&mut self, mech: MechId, faces: &[u8]) -> Vec<Event> {
        self.play(mech, Choice::EndTurn, faces)
    }

    /// Everyone plays safe until this phase of this round, or the end. Exactly `faces` are rolled.
    #[track_caller]
    pub fn until(&mut self, round: u8, phase: Phase, faces: &[u8]) -> Vec<Event> {
        self.rolling(faces, |fight| {
            let mut events = Vec::new();
            loop {
                let field = fight.seen_by(Viewer::GM);
                let is_early = (field.round().number, field.phase()) != (round, phase);
                let Some(seat) = field.awaited().next().filter(|_| is_early) else { return events };
                events.extend(fight.time_out(seat, Nonce(0)).unwrap().1);
            }
        })
    }

    /// Until Blue's next turn.
    #[track_caller]
    pub fn next_round(&mut self, faces: &[u8]) -> Vec<Event> {
        let (round, _) = self.phase();
        self.until(round + 1, Phase::BlueTurn, faces)
    }

    /// A Chassis Hit from nowhere, which can't be dodged.
    #[track_caller]
    pub fn batter(&mut self, mech: MechId, faces: &[u8]) -> Vec<Event> {
        self.step(DamageStep::Strike(Blow { has_begun: true, ..Blow::on_chassis(None, mech, 1) }), faces)
    }

    #[track_caller]
    pub fn denial(&mut self, mech: MechId, act: Act) -> Refusal {
        self.refusal(mech, act.into())
    }

    pub fn may(&mut self, mech: MechId, act: Act) -> bool {
        self.price(mech, act.into()).is_ok()
    }

    pub fn question(&mut self) -> Option<ArenaQuestion> {
        match &self.field().prompts().first()?.question {
            Question::Arena(question) => Some(question.clone()),
            other => panic!("{other:?} is the Hunt's"),
        }
    }

    /// The attack that is waiting to be placed.
    #[track_caller]
    pub fn blow(&mut self) -> Blow {
        let question = self.question();
        let Some(ArenaQuestion::Impact(blow)) = question else { panic!("{question:?} is no hit") };
        blow
    }

    pub fn replies(&mut self, mech: MechId) -> Vec<Choice> {
        self.answers(Seat::Pilot(mech))
    }

    pub fn preview(&mut self, mech: MechId, choice: impl Into<Choice>) -> Preview {
        let (choice, field) = (choice.into(), self.fight.seen_by(Seat::Pilot(mech)));
        let offers = crate::engine::offers(&field);
        text::preview(&field, offers.iter().find(|offer| offer.choice == choice).unwrap())
    }

    pub fn label(&mut self, mech: MechId, act: Act) -> String {
        text::arena::act(&self.field(), mech, act)
    }

    pub fn fighter(&mut self, mech: MechId) -> FighterBundle {
        self.field().fighter(mech).unwrap().to_bundle()
    }

    pub fn limbs(&mut self, mech: MechId) -> [LimbState; 4] {
        self.fighter(mech).frame.limbs
    }

    pub fn injuries(&mut self, mech: MechId) -> u8 {
        self.fighter(mech).cockpit.injuries
    }

    pub fn has(&mut self, mech: MechId, condition: Condition) -> bool {
        self.mech(mech).conditions.iter().any(|each| each == condition)
    }

    pub fn heat_of(&mut self, mech: MechId) -> u16 {
        self.mech(mech).heat.level
    }

    pub fn fate(&mut self, mech: MechId) -> Option<Fate> {
        self.mech(mech).record.fate
    }

    pub fn state(&mut self) -> Match {
        self.field().state().clone()
    }

    /// Blue's and Red's.
    pub fn scores(&mut self) -> [i16; 2] {
        [Team::Blue, Team::Red].map(|team| self.state().score(team))
    }

    pub fn outcome(&mut self) -> Option<Outcome> {
        self.field().outcome()
    }

    pub fn features(&mut self, zone: u8) -> Vec<Feature> {
        self.district(zone).features().collect()
    }

    pub fn refit(&mut self, mech: MechId, change: impl FnOnce(&mut FighterBundle)) {
        let mut fighter = Box::new(self.fighter(mech));
        change(&mut fighter);
        self.fight.force(ArenaEvent::Enlisted { mech, fighter }.into());
    }

    pub fn maim(&mut self, mech: MechId, limb: Limb, state: LimbState) {
        self.fight.force(ArenaEvent::LimbChanged { mech, limb, state }.into());
    }

    pub fn landscape(&mut self, zone: u8, feature: Feature) {
        self.fight.force(ArenaEvent::Landscaped { by: None, zone: ZoneId(zone), feature }.into());
    }

    /// Has `mech`'s first weapon sweep `zone`.
    pub fn sweep(&mut self, mech: MechId, zone: u8) {
        self.inflict(mech, Condition::Suppressing { zone: ZoneId(zone), weapon: GUN });
    }
}
