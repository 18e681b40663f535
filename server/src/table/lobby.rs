//! Requests between fights, and each member's view of the lobby.

use std::sync::Arc;

use redline_shared::{
    career::{CareerRequest, Rebuff},
    content::Named,
    ids::{Seat, Viewer},
    protocol::{
        Contract, Lobby, LobbyRequest, Occupant, Person, PersonId, Role, SeatView, Settings, Stage, ToClient,
    },
};

use super::{
    Context, Table,
    member::{Member, Pass},
};

impl Table {
    pub(super) fn request(
        &mut self,
        sender: usize,
        request: LobbyRequest,
        context: &mut Context,
    ) -> Result<(), String> {
        let is_host = self.host() == Some(sender);
        let (is_fighting, is_over) = (self.stage() == Stage::Fighting, self.career_is_over());
        let member = &mut self.members[sender];
        // Getting ready can't be repeated without a request that is counted, or a whole fight.
        if request != LobbyRequest::Ready(true) || member.ready {
            member.requests.take(context.now)?;
        }
        match request {
            LobbyRequest::Sit(viewer) => self.sit(sender, viewer, context)?,
            LobbyRequest::Leave => {
                context.tell(&self.members.remove(sender), ToClient::Goodbye("You left the table.".into()))
            }
            LobbyRequest::HandOver { seat, to } => self.hand_over(sender, seat, to, context)?,
            LobbyRequest::Kick(_) | LobbyRequest::ReplaceInvite(_) | LobbyRequest::MakePublic(_)
                if member.pass != Pass::Host =>
            {
                return Err("Only the table's owner can do that.".into());
            }
            LobbyRequest::Kick(person) => self.kick(sender, person, context)?,
            LobbyRequest::ReplaceInvite(role) => self.replace_invite(role, context),
            LobbyRequest::MakePublic(is_public) => self.terms.is_public = is_public,
            LobbyRequest::Pause(_) if !is_host => return Err("Only the host can do that.".into()),
            LobbyRequest::Pause(is_paused) => self.pause(is_paused && is_fighting, context),
            // It was overtaken by the start that it asked for.
            LobbyRequest::Ready(true) if is_fighting => return Ok(()),
            _ if is_fighting => return Err("The fight has already begun.".into()),
            LobbyRequest::Career(request) => self.ask_of_career(sender, request)?,
            LobbyRequest::BringContract(scenario) if self.terms.career.is_some() => {
                let hunt = scenario.hunt().ok_or("A career's contracts are Hunts.")?;
                self.ask_of_career(sender, CareerRequest::Post(Box::new(hunt.clone())))?
            }
            LobbyRequest::TakeContract(_) if self.terms.career.is_some() => {
                return Err("A career's contracts are on its board.".into());
            }
            LobbyRequest::Start if is_over => return Err(Rebuff::Over.to_string()),
            LobbyRequest::Ready(ready) => member.ready = ready,
            LobbyRequest::Choose { seat, mech } => {
                let is_theirs = member.viewer == seat.into();
                if !is_theirs
                    && (!is_host || self.occupant(seat).is_some() || !self.may_use_ledger(sender, seat))
                {
                    return Err("That isn't your seat.".into());
                }
                self.bring(seat, *mech)?;
            }
            LobbyRequest::Rule { seat, invention, allow } if member.viewer == Viewer::GM => {
                self.rule(seat, &invention, allow, context)?
            }
            LobbyRequest::Rule { .. } => return Err("Only the GM can do that.".into()),
            LobbyRequest::BringContract(_) if !is_host && member.viewer != Viewer::GM => {
                return Err("Only the host or the GM can do that.".into());
            }
            LobbyRequest::BringContract(scenario) => {
                scenario.validate().map_err(|error| format!("That contract isn't legal: {error}."))?;
                self.take_contract(scenario.into())
            }
            _ if !is_host => return Err("Only the host can do that.".into()),
            LobbyRequest::Configure(settings) => {
                self.allow_in_career(sender, settings)?;
                self.configure(settings)?
            }
            LobbyRequest::TakeContract(place) => {
                let contract = self.contracts.get(place as usize).ok_or("There is no such contract.")?;
                self.take_contract(contract.clone())
            }

            LobbyRequest::Start if self.terms.wait_for.is_some() => {
                return Err("This table starts by itself when everyone is here.".into());
            }
            LobbyRequest::Start if self.proposal().is_some() => {
                return Err("The GM has yet to rule on something made up.".into());
            }
            LobbyRequest::Start => self.start(context),
        }
        self.note_lobby_changed();
        Ok(())
    }

    fn configure(&mut self, settings: Settings) -> Result<(), &'static str> {
        if !self.terms.scenario.seat_range().contains(&usize::from(settings.pilots)) {
            return Err(
                "A fight has 1 to 6 pilots, at least one for each team, and with the GM's units at most 8.",
            );
        }
        let loses_seat = |member: &Member| matches!(member.viewer, Viewer::Seated(Seat::Pilot(id)) if id.0 >= settings.pilots);
        if self.members.iter().any(|member| loses_seat(member) && member.is_online()) {
            return Err("Someone is sitting in a seat that this would remove.");
        }
        self.members.retain(|member| !loses_seat(member));
        self.terms.settings = settings;
        // People agreed to the old rules.
        self.members.iter_mut().for_each(|member| member.ready = false);
        Ok(())
    }

    /// Whoever opened the table, or else the GM, or else the pilot who came first.
    pub(super) fn host(&self) -> Option<usize> {
        let first = |is_eligible: fn(&Member) -> bool| {
            self.members.iter().position(|member| member.is_online() && is_eligible(member))
        };
        first(|member| member.pass == Pass::Host)
            .or(first(|member| member.viewer == Viewer::GM))
            .or(first(|member| member.is_seated()))
    }

    fn players(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.is_seated() && member.is_online())
    }

    fn waiting_for(&self) -> Option<u8> {
        self.terms.wait_for.map(|wanted| wanted.saturating_sub(self.players().count() as u8))
    }

    pub(super) fn is_ready_to_start(&self) -> bool {
        // A host who is only watching still has the last word.
        let has_a_say =
            |member: &&Member| member.is_online() && (member.is_seated() || member.pass == Pass::Host);
        let everyone_is_ready = || {
            self.players().next().is_some()
                && self.members.iter().filter(has_a_say).all(|member| member.ready)
        };
        self.stage() != Stage::Fighting
            && !self.career_is_over()
            && self.proposal().is_none()
            && self.waiting_for().map_or_else(everyone_is_ready, |missing| missing == 0)
    }

    pub(super) fn note_lobby_changed(&mut self) {
        self.members.iter_mut().for_each(|member| member.has_stale_lobby = true);
        self.has_changed = true;
    }

    pub(super) fn send_lobbies(&mut self, context: &mut Context) {
        if !self.members.iter().any(|member| member.has_stale_lobby) {
            return;
        }
        let (shared, host) = (self.lobby(context), self.host());
        for (place, member) in self.members.iter().enumerate() {
            if !member.has_stale_lobby || !member.is_online() {
                continue;
            }
            let (you_host, is_owner) = (host == Some(place), member.pass == Pass::Host);
            let contracts = self
                .contracts
                .iter()
                .filter(|_| you_host && shared.career.is_none())
                .map(|each| Contract::of(each));
            let others = self.members.iter().take_while(|_| is_owner || member.is_seated());
            let lobby = Lobby {
                you: member.viewer,
                your_id: member.id,
                your_roles: Role::ALL.iter().copied().filter(|&role| member.pass.allows(role)).collect(),
                you_host,
                contracts: contracts.collect(),
                keys: is_owner.then_some(self.terms.keys),
                people: others.map(person).collect(),
                ..shared.clone()
            };
            context.tell(member, ToClient::Lobby(Box::new(lobby)));
        }
        self.members.iter_mut().for_each(|member| member.has_stale_lobby = false);
    }

    fn lobby(&self, context: &Context) -> Lobby {
        let berth =
            |seat| if let Seat::Pilot(id) = seat { Some(&self.terms.berths[id.index()]) } else { None };
        let view = |seat| SeatView {
            seat,
            occupant: self.occupant(seat).map(|member| Occupant {
                name: member.name.clone(),
                online: member.is_online(),
                ready: member.ready,
            }),
            mech: berth(seat).map(|berth| berth.mech.clone()),
            proposal: berth(seat).and_then(|berth| berth.proposal.clone()),
            hero: self.hero(seat).cloned().map(Box::new),
        };
        Lobby {
            about: self.terms.scenario.about().into(),
            stage: self.stage(),
            settings: self.terms.settings,
            seats: self.seats().map(view).collect(),
            spectators: self.spectators(),
            contract: Contract::of(&self.terms.scenario),
            contracts: Vec::new(),
            you: Viewer::Spectator,
            your_roles: Vec::new(),
            you_host: false,
            waiting_for: self.waiting_for(),
            is_paused: self.terms.is_paused,
            is_public: context.has_foyer.then_some(self.terms.is_public),
            keys: None,
            people: Vec::new(),
            your_id: PersonId::default(),
            career: self.terms.career.as_ref().map(|career| Arc::new(career.books().clone())),
            forecasts: self.forecaster.as_ref().map(|each| each.told.clone()).unwrap_or_default(),
        }
    }
}

fn person(member: &Member) -> Person {
    Person { id: member.id, name: member.name.clone(), viewer: member.viewer, online: member.is_online() }
}
