//! All of a table that outlasts its server, apart from its fights and chat.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    sync::Arc,
    time::Instant,
};

use redline_shared::{
    career::Career,
    content::AnyScenario,
    ids::Viewer,
    protocol::{Keys, Secret, Settings, Stage, TableId},
};
use serde::{Deserialize, Serialize};

use super::{
    Context, Contracts, Origin, Table, TablePlan,
    member::{Claim, Member, Pass},
    play::Bout,
    squad::Berth,
};
use crate::{Journal, JournalError, journal::Record};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Charter {
    #[serde(flatten)]
    pub terms: Terms,
    claims: Vec<Claim>,
    /// How many have begun.
    pub fights: u32,
}

/// The part of a charter that a running table holds just as it is stored.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Terms {
    pub(super) origin: Origin,
    pub keys: Keys,
    pub scenario: Arc<AnyScenario>,
    pub(super) settings: Settings,
    pub(super) wait_for: Option<u8>,
    pub(super) is_public: bool,
    pub(super) is_paused: bool,
    pub(crate) berths: Vec<Berth>,
    /// The identities that the owner has removed.
    pub(super) banned: Vec<Secret>,
    #[serde(default)]
    pub career: Option<Box<Career>>,
}

impl Charter {
    pub(crate) fn new(origin: Origin, keys: Keys, plan: TablePlan) -> Self {
        let TablePlan { scenario, clocks, bots, wait_for, is_public, career } = plan;
        let pilots = career.as_ref().map_or(scenario.seats(), |career| career.books().ledgers.len()) as u8;
        let terms = Terms {
            origin,
            keys,
            settings: Settings { options: scenario.options(), clocks, pilots, bots },
            berths: Berth::all_for(&scenario),
            scenario,
            wait_for,
            is_public,
            is_paused: false,
            banned: Vec::new(),
            career,
        };
        Self { terms, claims: Vec::new(), fights: 0 }
    }

    /// The port that its invites name, if it has any.
    pub const fn port(&self) -> Option<u16> {
        if let Origin::Port(port) = self.terms.origin { Some(port) } else { None }
    }

    /// Where its owner sits.
    pub fn owner(&self) -> Option<Viewer> {
        self.claims.iter().find(|claim| claim.pass == Pass::Host).map(|claim| claim.viewer)
    }

    /// The names of the others who have seats.
    pub fn guests(&self) -> impl Iterator<Item = &str> {
        let guests = self.claims.iter().filter(|claim| claim.pass != Pass::Host && claim.is_seated());
        guests.map(|claim| claim.name.as_str())
    }

    /// Whether `secret` is, or was, one of its invites. The table itself has the last word.
    pub(crate) fn knows(&self, secret: Secret) -> bool {
        Pass::of(&self.terms.keys, secret).is_some()
            || self.claims.iter().any(|claim| claim.came_with(secret))
    }
}

impl Table {
    /// A new table, or one as the journal left it with everybody away.
    pub fn convene(
        id: TableId,
        charter: Charter,
        known: &Contracts,
        journal: &Journal,
        now: Instant,
    ) -> Result<Self, JournalError> {
        let Charter { terms, claims, fights } = charter;
        let (scenario, contracts) = match known.iter().find(|&each| *each == terms.scenario) {
            Some(shared) => (shared.clone(), known.clone()),
            None => {
                (terms.scenario.clone(), [&terms.scenario].into_iter().chain(known.iter()).cloned().collect())
            }
        };
        let mut table = Self {
            id,
            terms: Terms { scenario, ..terms },
            contracts,
            arrivals: claims.iter().map(|claim| claim.id.0).max().unwrap_or_default(),
            members: claims.into_iter().map(|claim| Member::away(claim, now)).collect(),
            chat: journal.chat(id)?.into(),
            bout: (fights > 0).then(|| Bout::resume(id, fights, journal, now)).transpose()?,
            forecaster: None,
            admissions: Default::default(),
            has_changed: fights == 0,
            saved: None,
            last_visit: now,
        };
        table.follow_career();
        Ok(table)
    }

    pub(super) fn save(&mut self, context: &mut Context) {
        if !std::mem::take(&mut self.has_changed) {
            return;
        }
        let kept = self.members.iter().filter(|member| member.is_kept(&self.terms.keys));
        let charter = Charter {
            terms: self.terms.clone(),
            claims: kept.map(|member| member.claim.clone()).collect(),
            fights: self.bout.as_ref().map_or(0, |bout| bout.number),
        };
        let text = serde_json::to_string(&charter).expect("a charter is plain data");
        let is_unfinished =
            self.career_goes_on() || (self.stage() != Stage::Debrief && !self.career_is_over());
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one((&text, is_unfinished));
        if self.saved.replace(hash) != Some(hash) {
            let is_from_foyer = self.terms.origin == Origin::Foyer;
            context.journal.add(self.id, Record::Charter { text, is_unfinished, is_from_foyer });
        }
    }
}
