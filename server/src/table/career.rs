//! A table that keeps a career: who may ask what of it, and paying each fight once.

use std::sync::Arc;

use redline_shared::{
    career::{Career, CareerRequest, ledger::Ledger},
    content::AnyBuild,
    hunt::setup::Setup,
    ids::{MechId, Seat, Viewer},
    names::same_name,
    options::Options,
    protocol::{Role, Settings, Stage, ToClient},
};

use super::{
    Context, Table,
    member::{Member, Pass},
};

const NO_CAREER: &str = "This table isn't playing a career.";

fn is_in_charge(member: &Member) -> bool {
    member.pass == Pass::Host || member.viewer == Viewer::GM
}

impl Table {
    pub(super) fn career_is_over(&self) -> bool {
        self.terms.career.as_ref().is_some_and(|career| career.books().finale.is_some())
    }

    /// Whether it has a career with a contract still to come.
    pub(super) fn career_goes_on(&self) -> bool {
        self.terms.career.is_some() && !self.career_is_over()
    }

    pub(super) fn ledger(&self, seat: Seat) -> Option<&Ledger> {
        let Seat::Pilot(id) = seat else { return None };
        self.terms.career.as_ref()?.books().ledgers.get(id.index())
    }

    /// Whether a seat has no ledger that someone of another name has fought with.
    pub(super) fn is_open_to(&self, name: &str, seat: Seat) -> bool {
        self.ledger(seat).is_none_or(|ledger| ledger.name.is_empty() || same_name(&ledger.name, name))
    }

    pub(super) fn may_use_ledger(&self, place: usize, seat: Seat) -> bool {
        let member = &self.members[place];
        is_in_charge(member) || self.is_open_to(&member.name, seat)
    }

    pub(super) fn ask_of_career(&mut self, sender: usize, request: CareerRequest) -> Result<(), String> {
        let (viewer, is_host) = (self.members[sender].viewer, self.host() == Some(sender));
        let changes_the_next_fight = match request {
            CareerRequest::Buy { seat, .. } | CareerRequest::Fit { seat } => {
                let seat = Seat::Pilot(MechId(seat));
                let is_a_bots = self.occupant(seat).is_none() && self.may_use_ledger(sender, seat);
                let is_theirs = viewer == seat.into() || (is_host && is_a_bots);
                is_theirs.ok_or("That isn't your ledger.")?;
                false
            }
            CareerRequest::Sign(_) => {
                (is_host || viewer == Viewer::GM).ok_or("Only the host or the GM can do that.")?;
                true
            }
            _ => {
                (viewer == Viewer::GM).ok_or("Only the GM can do that.")?;
                true
            }
        };
        self.terms.career.as_mut().ok_or(NO_CAREER)?.grant(request).map_err(|rebuff| rebuff.to_string())?;
        self.follow_career();
        // People agreed to another fight.
        self.members.iter_mut().for_each(|member| member.ready &= !changes_the_next_fight);
        Ok(())
    }

    /// A pilot who hosts only by being first can't make the kaiju stupid, or the rules kind.
    pub(super) fn allow_in_career(&self, sender: usize, new: Settings) -> Result<(), &'static str> {
        let (Some(career), member, old) = (&self.terms.career, &self.members[sender], self.terms.settings)
        else {
            return Ok(());
        };
        let keeps_the_rules = Settings { clocks: old.clocks, ..new } == old;
        (keeps_the_rules || is_in_charge(member)).ok_or(
            "In a career, only the table's owner or the GM can change the rules, the bots or the seats.",
        )?;
        (usize::from(new.pilots) >= career.fewest_pilots())
            .ok_or("A career that is under way keeps all its seats.")
    }

    /// Has the career take a seat's mech as its own.
    pub(super) fn note_refit(&mut self, seat: Seat) {
        let (Some(career), Seat::Pilot(id)) = (&mut self.terms.career, seat) else { return };
        if let Some(AnyBuild::Hunt(mech)) = self.terms.berths.get(id.index()).map(|berth| &berth.mech) {
            // A proposal may have waited while the GM cut the budget. The old mech then stays.
            career.refit(id.index(), mech).ok();
        }
        self.follow_career();
    }

    /// Brings the table's contract and mechs into line with its career's.
    pub(super) fn follow_career(&mut self) {
        let Some(career) = &self.terms.career else { return };
        for (berth, ledger) in self.terms.berths.iter_mut().zip(&career.books().ledgers) {
            berth.mech = ledger.mech.clone().into();
        }
        if let Some(next) = career.next_scenario() {
            self.terms.scenario = Arc::new(next.clone().into());
        }
        self.note_lobby_changed();
    }

    fn bot_seats(&self) -> Vec<u8> {
        (0..self.terms.settings.pilots)
            .filter(|&seat| self.occupant(Seat::Pilot(MechId(seat))).is_none())
            .collect()
    }

    /// `None` unless there is a career, with a contract to go out on.
    pub(super) fn deploy_career(&mut self, options: Options) -> Option<Setup> {
        let (bots, career) = (self.bot_seats(), self.terms.career.as_mut()?);
        bots.into_iter().for_each(|seat| _ = career.prepare(seat));
        career.deploy(options)
    }

    /// The pay goes into the charter, which is committed with the fight's last command or not at all.
    pub(super) fn tend_career(&mut self) {
        if self.terms.career.is_none() {
            return;
        }
        // A pilot's own invite buys them no audience.
        let is_watching =
            |member: &&Member| member.is_online() && member.pass == Pass::Invited(Role::Spectator);
        let spectators = self.members.iter().filter(is_watching).count() as u32;
        let (bots, stage) = (self.bot_seats(), self.stage());
        let Some(career) = &mut self.terms.career else { return };
        let mut has_changed = false;
        if let Some(bout) = self.bout.as_mut().filter(|_| stage == Stage::Debrief && career.is_deployed()) {
            career.settle(&bout.fight.seen_by(Viewer::GM), spectators);
            bots.into_iter().for_each(|seat| career.shop_for(seat));
            has_changed = true;
        }
        let pilots = usize::from(self.terms.settings.pilots);
        if stage != Stage::Fighting && career.books().ledgers.len() != pilots {
            career.resize(pilots);
            has_changed = true;
        }
        for member in &self.members {
            if let Some(Seat::Pilot(id)) = member.viewer.seat().filter(|_| stage == Stage::Fighting) {
                career.name(id.index(), &member.name);
            }
        }
        has_changed.then(|| self.follow_career());
    }

    pub(super) fn send_career(&mut self, sender: usize, context: &mut Context) -> Result<(), &'static str> {
        let has_secrets =
            self.terms.career.iter().flat_map(|career| &career.books().board).any(|each| each.is_gms);
        let are_anothers =
            has_secrets && self.occupant(Seat::Gm).is_some() && self.members[sender].viewer != Viewer::GM;
        (!are_anothers).ok_or("The GM has contracts on the board, so only the GM can export it.")?;
        let member = &mut self.members[sender];
        is_in_charge(member).ok_or("Only the table's owner or the GM can do that.")?;
        member.requests.take(context.now)?;
        context.tell(
            member,
            ToClient::Career(self.terms.career.as_deref().map(Career::to_file).ok_or(NO_CAREER)?),
        );
        Ok(())
    }
}
