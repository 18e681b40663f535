//! The projection: a table as one viewer may see it.
//!
//! Snapshots, choices, odds, refusals, narration and bots all read the table through [`Field`],
//! and it alone decides what a viewer is shown of a kaiju or a secret objective. Rules run with the GM's eyes.

use bevy_ecs::{prelude::*, system::SystemParam};

use super::{
    Audience, Brief, Prompt, Snapshot, TableBundle,
    board::{Index, TableData},
};
use crate::{
    arena::{
        fighter::{Fighter, FighterData, Secret},
        state::{ArenaSnapshot, Match},
    },
    content::Mode,
    hunt::{
        errands::Support,
        kaiju::{Insides, KaijuData, KaijuView, Part, PartView},
        mission::Mission,
    },
    ids::{KaijuId, MechId, PartId, Seat, UnitId, Viewer, ZoneId},
    mech::{MechData, MechView},
    options::Options,
    phases::{Outcome, Phase, Round, Team},
    sortie::{
        character::{Character, CharacterData},
        engagement::{Engagement, SortieSnapshot},
    },
    zones::{Collateral, Routes, ZoneData, ZoneView},
};

#[derive(SystemParam)]
pub struct Field<'w, 's> {
    index: Res<'w, Index>,
    table: Single<'w, 's, TableData>,
    zones: Query<'w, 's, ZoneData>,
    mechs: Query<'w, 's, MechData<'static>>,
    fighters: Query<'w, 's, FighterData<'static>>,
    characters: Query<'w, 's, CharacterData<'static>>,
    kaiju: Query<'w, 's, KaijuData>,
    parts: Query<'w, 's, (&'static Part, &'static Insides)>,
}

impl Field<'_, '_> {
    pub fn viewer(&self) -> Viewer {
        self.index.viewer
    }

    pub fn brief(&self) -> &Brief {
        self.table.brief
    }

    pub fn mode(&self) -> Mode {
        self.table.brief.mode
    }

    /// An Arena's scores and objective. Empty in a Hunt.
    pub fn state(&self) -> &Match {
        self.table.state
    }

    /// A Sortie's goal and ranges. Empty in the other modes.
    pub fn engagement(&self) -> &Engagement {
        self.table.engagement
    }

    pub fn options(&self) -> Options {
        self.table.brief.options
    }

    pub fn round(&self) -> Round {
        *self.table.round
    }

    pub fn phase(&self) -> Phase {
        *self.table.phase
    }

    pub fn collateral(&self) -> Collateral {
        *self.table.collateral
    }

    pub fn support(&self) -> Support {
        *self.table.support
    }

    pub fn mission(&self) -> &Mission {
        self.table.mission
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.table.ending.0
    }

    pub fn prompts(&self) -> &[Prompt] {
        &self.table.prompts.open
    }

    pub(super) fn next_prompt_id(&self) -> crate::ids::PromptId {
        self.table.prompts.next_id
    }

    pub fn zone(&self, id: ZoneId) -> Option<ZoneView<'_>> {
        self.zones.get(*self.index.zones.get(id.index())?).ok()
    }

    pub fn zones(&self) -> impl Iterator<Item = ZoneView<'_>> {
        self.zones.iter_many(&self.index.zones).matched()
    }

    pub fn steps_between(&self, from: ZoneId, to: ZoneId) -> u8 {
        self.zone(from).map_or(Routes::UNREACHABLE, |zone| zone.routes.steps_to(to))
    }

    pub fn neighbours(&self, of: ZoneId) -> impl Iterator<Item = ZoneId> {
        self.zone(of).into_iter().flat_map(|zone| zone.routes.neighbours())
    }

    /// A piloted mech or a drone.
    pub fn mech(&self, id: MechId) -> Option<MechView<'_>> {
        self.mechs.get(self.index.mech(id)?).ok().map(MechView::from)
    }

    /// Every drone that a pilot has, or had.
    pub fn hardpoints_of(&self, pilot: MechId) -> impl Iterator<Item = MechView<'_>> {
        self.mechs.iter_many(self.index.drones_of(pilot)).matched().map(MechView::from)
    }

    /// The piloted ones.
    pub fn mechs(&self) -> impl Iterator<Item = MechView<'_>> {
        self.mechs.iter_many(&self.index.mechs).matched().map(MechView::from)
    }

    pub fn fighting_mech(&self, id: MechId) -> Option<MechView<'_>> {
        self.mech(id).filter(MechView::is_fighting)
    }

    pub fn fighting_mechs(&self) -> impl Iterator<Item = MechView<'_>> {
        self.mechs().filter(MechView::is_fighting)
    }

    pub fn mechs_in(&self, zone: ZoneId) -> impl Iterator<Item = MechView<'_>> {
        self.fighting_mechs().filter(move |mech| mech.zone() == zone)
    }

    /// A mech or a drone in the Arena.
    pub fn fighter(&self, id: MechId) -> Option<Fighter<'_>> {
        self.as_fighter(self.mech(id)?)
    }

    pub fn as_fighter<'a>(&'a self, view: MechView<'a>) -> Option<Fighter<'a>> {
        let (&team, frame, cockpit, tactics, &secret) =
            self.fighters.get(self.index.mech(view.id())?).ok()?;
        let may_know = secret.is_out || [Viewer::GM, Seat::Pilot(view.id()).into()].contains(&self.viewer());
        let secret = if may_know { secret } else { Secret::default() };
        Some(Fighter { view, team, frame, cockpit, tactics, secret, place: view.zone() })
    }

    pub fn as_character<'a>(&'a self, view: MechView<'a>) -> Option<Character<'a>> {
        let (dossier, &track, &plan, reserves) = self.characters.get(self.index.mech(view.id())?).ok()?;
        Some(Character { view, dossier, track, plan, reserves })
    }

    /// The seat that commands `unit`. In a Sortie, a GM may lead a pilot.
    pub fn seat_of(&self, unit: UnitId) -> Seat {
        let is_gms = |id| self.character(id).is_some_and(|each| each.dossier.is_gms);
        if self.mode() == Mode::Sortie && unit.mech().is_some_and(is_gms) { Seat::Gm } else { unit.seat() }
    }

    /// The team of a mech that has one.
    pub fn team_of(&self, id: MechId) -> Option<Team> {
        self.fighter(id).map(|each| each.team).or_else(|| self.character(id).map(|each| each.team()))
    }

    pub fn kaiju(&self, id: KaijuId) -> Option<KaijuView<'_>> {
        self.kaiju.get(*self.index.kaiju.get(id.index())?).ok()
    }

    pub fn all_kaiju(&self) -> impl Iterator<Item = KaijuView<'_>> {
        self.kaiju.iter_many(&self.index.kaiju).matched()
    }

    pub fn living_kaiju(&self) -> impl Iterator<Item = KaijuView<'_>> {
        self.all_kaiju().filter(KaijuView::is_alive)
    }

    pub fn zone_of(&self, unit: UnitId) -> Option<ZoneId> {
        match unit {
            UnitId::Mech(id) => self.mech(id).map(|mech| mech.zone()),
            UnitId::Kaiju(id) => self.kaiju(id).map(|kaiju| kaiju.zone()),
            UnitId::Gm => None,
        }
    }

    pub fn part(&self, id: PartId) -> Option<PartView<'_>> {
        self.project(self.index.part(id)?)
    }

    pub fn parts(&self) -> impl Iterator<Item = PartView<'_>> {
        self.index.parts.iter().filter_map(|&(_, entity)| self.project(entity))
    }

    pub fn parts_of(&self, kaiju: KaijuId) -> impl Iterator<Item = PartView<'_>> {
        self.parts().filter(move |part| part.id().kaiju == kaiju)
    }

    /// The abilities that a pilot can aim at.
    pub fn targets(&self) -> impl Iterator<Item = PartView<'_>> {
        self.parts().filter(PartView::is_targetable)
    }

    fn project(&self, entity: Entity) -> Option<PartView<'_>> {
        let (part, insides) = self.parts.get(entity).ok()?;
        let knows_numbers = match self.viewer() {
            Viewer::GM => true,
            _ if part.hidden => return None,
            _ => self.index.has_uplink,
        };
        Some(PartView { part, vitals: insides.0.as_ref().filter(|_| knows_numbers) })
    }

    /// Who may know a visible ability's numbers right now.
    pub(crate) fn vitals_audience(&self) -> Audience {
        Audience::GmAnd(self.mechs().map(|mech| mech.id()).filter(|&id| self.has_uplink(id)).collect())
    }

    pub fn is_held_up(&self, unit: UnitId) -> bool {
        self.prompts().iter().any(|prompt| prompt.holds_up(unit))
    }

    /// The units whose turn it is, held up or not.
    pub fn acting(&self) -> impl Iterator<Item = UnitId> {
        let mechs = self.fighting_mechs().filter(|mech| mech.turn.acting).map(|mech| mech.id().into());
        mechs.chain(self.living_kaiju().filter(|kaiju| kaiju.turn.acting).map(|kaiju| kaiju.id().into()))
    }

    /// The seats that the table is waiting for, those with a prompt first. A seat may repeat.
    pub fn awaited(&self) -> impl Iterator<Item = Seat> {
        self.decisions().map(|(unit, _)| self.seat_of(unit))
    }

    /// Each unit that is awaited, with any prompt that it has to answer.
    pub fn decisions(&self) -> impl Iterator<Item = (UnitId, Option<&Prompt>)> {
        let asked = self.prompts().iter().map(|prompt| (prompt.asked, Some(prompt)));
        asked.chain(self.acting().filter(|&unit| !self.is_held_up(unit)).map(|unit| (unit, None)))
    }

    /// Whether the GM has handed this decision to the bot. Rulings stay with the GM.
    pub fn is_delegated(&self, unit: UnitId, prompt: Option<&Prompt>) -> bool {
        matches!(unit, UnitId::Kaiju(id) if self.kaiju(id).is_some_and(|kaiju| kaiju.state.is_delegated))
            && !prompt.is_some_and(|prompt| prompt.question.is_ruling())
    }

    pub fn awaits_viewer(&self) -> bool {
        self.awaited().any(|seat| self.viewer() == seat.into())
    }

    /// The oldest question that the viewer has to answer.
    pub fn viewer_prompt(&self) -> Option<&Prompt> {
        self.prompts().iter().find(|prompt| self.viewer() == self.seat_of(prompt.asked).into())
    }

    pub fn snapshot(&self) -> Snapshot {
        let machines = self.mechs().flat_map(|mech| [mech].into_iter().chain(self.hardpoints_of(mech.id())));
        let fighters = machines.filter_map(|mech| Some((mech.id(), self.as_fighter(mech)?.to_bundle())));
        Snapshot {
            table: TableBundle {
                brief: self.brief().clone(),
                round: self.round(),
                phase: self.phase(),
                collateral: self.collateral(),
                support: self.support(),
                prompts: self.table.prompts.clone(),
                ending: *self.table.ending,
                mission: self.mission().clone(),
            },
            zones: self.zones().map(ZoneView::to_bundle).collect(),
            mechs: self.mechs().map(MechView::to_bundle).collect(),
            drones: self
                .mechs()
                .flat_map(|mech| self.hardpoints_of(mech.id()))
                .map(MechView::to_bundle)
                .collect(),
            kaiju: self.all_kaiju().map(KaijuView::to_bundle).collect(),
            parts: self.parts().map(PartView::to_bundle).collect(),
            arena: (self.mode() == Mode::Arena).then(|| {
                Box::new(ArenaSnapshot { state: self.state().clone(), fighters: fighters.collect() })
            }),
            sortie: (self.mode() == Mode::Sortie).then(|| {
                let characters = self.characters().map(|each| (each.id(), each.to_bundle())).collect();
                Box::new(SortieSnapshot { engagement: self.engagement().clone(), characters })
            }),
        }
    }
}
