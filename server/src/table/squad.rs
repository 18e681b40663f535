//! The mech that each pilot's seat will field, and rulings on what players make up.

use std::sync::Arc;

use redline_shared::{
    content::{AnyBuild, AnyScenario, Invention, Mode, PilotSheet},
    hunt::setup::{MAX_PILOTS, stock_hero},
    ids::{MechId, Seat},
    options::Options,
    protocol::ToClient,
};
use serde::{Deserialize, Serialize};

use super::{Context, Table, member::Member};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Berth {
    pub mech: AnyBuild,
    /// It takes the mech's place if the GM allows its invention.
    pub proposal: Option<AnyBuild>,
    /// Who flies it in a Hunt with heroic pilots, if not the seat's stock one.
    #[serde(default)]
    pub hero: Option<PilotSheet>,
}

impl Berth {
    /// One for every seat that there could be, with the scenario's own squad in them.
    pub fn all_for(scenario: &AnyScenario) -> Vec<Self> {
        scenario
            .squad_of(MAX_PILOTS)
            .into_iter()
            .map(|mech| Self { mech, proposal: None, hero: None })
            .collect()
    }
}

impl Table {
    pub(super) fn bring(&mut self, seat: Seat, mech: AnyBuild) -> Result<(), String> {
        if let (AnyBuild::Sortie(hero), Some(_)) = (&mech, self.hero(seat)) {
            hero.validate().map_err(|error| format!("That pilot isn't legal: {error}."))?;
            self.berth(seat).ok_or("That seat has no mech.")?.hero = Some(hero.clone());
            return Ok(());
        }
        let budget = self.ledger(seat).zip(mech.hunt()).map(|(ledger, build)| ledger.budget.allow(build));
        budget
            .unwrap_or_else(|| self.terms.scenario.allow(&mech))
            .map_err(|error| format!("That mech can't take this contract: {error}."))?;
        let berth = self.berth(seat).ok_or("That seat has no mech.")?;
        if mech.invention().is_some_and(|invention| berth.mech.invention() != Some(invention)) {
            berth.proposal = Some(mech);
        } else {
            (berth.mech, berth.proposal) = (mech, None);
            self.note_refit(seat);
        }
        Ok(())
    }

    /// `None` unless this is a Hunt with heroic pilots.
    pub(super) fn hero(&self, seat: Seat) -> Option<&PilotSheet> {
        let is_heroic = self.terms.scenario.mode() == Mode::Hunt && self.terms.settings.options.heroic_pilots;
        let (Seat::Pilot(id), true) = (seat, is_heroic) else { return None };
        Some(self.terms.berths.get(id.index())?.hero.as_ref().unwrap_or_else(|| stock_hero(id)))
    }

    /// By seat.
    pub(super) fn heroes(&self) -> Vec<PilotSheet> {
        self.seats().filter_map(|seat| self.hero(seat)).cloned().collect()
    }

    pub(super) fn rule(
        &mut self,
        seat: Seat,
        invention: &Invention,
        allow: bool,
        context: &mut Context,
    ) -> Result<(), &'static str> {
        const STALE: &str = "That is no longer waiting for a ruling.";
        let berth = self.berth(seat).ok_or(STALE)?;
        let mech =
            berth.proposal.take_if(|mech| mech.invention().as_ref() == Some(invention)).ok_or(STALE)?;
        if allow {
            berth.mech = mech;
            self.note_refit(seat);
            return Ok(());
        }
        let name = invention.name();
        let notice = match invention.objection().filter(|_| !self.has_a_gm()) {
            Some(objection) => format!("A bot GM turns {name} down: {objection}."),
            None => format!("The GM turned {name} down."),
        };
        // Only the host can have brought it to an empty seat.
        if let Some(member) = self.occupant(seat).or(self.host().map(|place| &self.members[place])) {
            context.tell(member, ToClient::Notice(notice));
        }
        Ok(())
    }

    /// With no person as GM, every judgement has an automatic answer.
    pub(super) fn rule_for_a_bot(&mut self, context: &mut Context) {
        while let Some((seat, invention)) = self.proposal().filter(|_| !self.has_a_gm()) {
            self.rule(seat, &invention, invention.objection().is_none(), context).ok();
            self.note_lobby_changed();
        }
    }

    /// The first invention that is waiting for a ruling.
    pub(super) fn proposal(&self) -> Option<(Seat, Invention)> {
        let mut berths = MechId::all().zip(&self.terms.berths).take(self.terms.settings.pilots.into());
        berths.find_map(|(id, berth)| Some((Seat::Pilot(id), berth.proposal.as_ref()?.invention()?)))
    }

    pub(super) fn has_a_gm(&self) -> bool {
        self.occupant(Seat::Gm).is_some_and(Member::is_online)
    }

    /// People keep their mechs, unless the mode or the budget changes.
    pub(super) fn take_contract(&mut self, scenario: Arc<AnyScenario>) {
        if scenario.mode() != Mode::Hunt || self.terms.scenario.mode() != Mode::Hunt {
            // Nobody loses their seat to it.
            let seated = self.members.iter().filter_map(|each| {
                if let Some(Seat::Pilot(id)) = each.viewer.seat() { Some(id.0 + 1) } else { None }
            });
            let (settings, Options { weird_pilots, terrain, .. }) =
                (&mut self.terms.settings, scenario.options());
            settings.pilots = seated.fold(scenario.seats() as u8, u8::max);
            settings.options = Options { weird_pilots, terrain, ..settings.options };
        }
        for (id, berth) in MechId::all().zip(Berth::all_for(&scenario)) {
            if !scenario.takes_the_same_mechs(&self.terms.scenario)
                || self.occupant(Seat::Pilot(id)).is_none()
            {
                self.terms.berths[id.index()] = berth;
            }
        }
        self.terms.scenario = scenario;
        self.members.iter_mut().for_each(|member| member.ready = false);
    }

    fn berth(&mut self, seat: Seat) -> Option<&mut Berth> {
        let Seat::Pilot(id) = seat else { return None };
        self.terms.berths.get_mut(id.index()).filter(|_| id.0 < self.terms.settings.pilots)
    }
}
