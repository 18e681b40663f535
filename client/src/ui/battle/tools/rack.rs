//! Which tools go on the bar, and in what order.

use redline_shared::{
    content::Mode,
    engine::{Choice, Field, Offer},
    ids::Viewer,
};

use super::{ArenaTool, Hand, Tool, arena, mean_harm};

/// With more tools than this, they lose their icons to make room.
const ROOMY_TOOLS: usize = 9;
/// The same for a kaiju, whose abilities have longer names.
const ROOMY_ABILITIES: usize = 6;
/// The same in the Arena, where More takes up room.
const ROOMY_ARENA_TOOLS: usize = 8;
/// One for each number key.
const MOST_ARENA_TOOLS: usize = 10;

/// Each tool is shown by its first legal offer, or else by its first.
pub struct Rack {
    pub shown: Vec<Offer>,
    /// Those under More.
    pub rare: Vec<Offer>,
    /// End turn, or Pass.
    pub last: Option<Offer>,
    pub is_roomy: bool,
}

impl Rack {
    pub fn of(field: &Field, offers: &[Offer]) -> Self {
        let is_last = |offer: &Offer| matches!(offer.choice, Choice::EndTurn | Choice::Pass);
        let mut shown: Vec<Offer> = Vec::new();
        for offer in offers.iter().filter(|offer| !is_last(offer) && offer.choice != Choice::Undo) {
            match shown.iter_mut().find(|each| Tool::of(each) == Tool::of(offer)) {
                Some(each) if each.verdict.is_err() && offer.verdict.is_ok() => *each = *offer,
                Some(_) => {}
                None => shown.push(*offer),
            }
        }
        let last = offers.iter().copied().filter(is_last).min_by_key(|offer| offer.verdict.is_err());
        let rack = Self { shown, rare: Vec::new(), last, is_roomy: true };
        let is_beneath = |offer: &Offer| {
            offer.prompt.is_some() && (field.mode() != Mode::Hunt || Tool::of(offer) == Tool::Answer)
        };
        match field.mode() {
            // Answers go beneath their question.
            _ if rack.shown.iter().any(is_beneath) => Self { shown: Vec::new(), last: None, ..rack },
            Mode::Hunt => rack.for_the_hunt(field),
            Mode::Arena => rack.for_the_arena(field),
            Mode::Sortie => rack.for_the_sortie(field, offers),
        }
    }

    /// Each attack is shown by the foe that it would hurt most.
    fn for_the_sortie(mut self, field: &Field, offers: &[Offer]) -> Self {
        for shown in &mut self.shown {
            let rivals = offers
                .iter()
                .rev()
                .filter(|each| Tool::of(each) == Tool::of(shown) && each.verdict == shown.verdict);
            let rated = rivals.map(|each| (*each, mean_harm(field, each)));
            *shown = rated.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(*shown, |(best, _)| best);
        }
        self.is_roomy = self.shown.len() <= ROOMY_TOOLS;
        self
    }

    fn for_the_hunt(mut self, field: &Field) -> Self {
        let roomy = if field.viewer() == Viewer::GM { ROOMY_ABILITIES } else { ROOMY_TOOLS };
        self.is_roomy = self.shown.len() <= roomy;
        // A signature fires by itself, so its button is the first to go.
        if !self.is_roomy {
            let signatures = || field.living_kaiju().map(|kaiju| Tool::Ability(kaiju.signature.part));
            self.shown
                .retain(|offer| offer.prompt.is_some() || signatures().all(|each| each != Tool::of(offer)));
        }
        self.shown.sort_by_key(|offer| match Tool::of(offer) {
            Tool::Move(Hand::Own) => 0,
            Tool::Weapon(..) | Tool::Hold(_) => 1,
            _ => 2,
        });
        self
    }

    fn for_the_arena(mut self, field: &Field) -> Self {
        self.rare = self.shown.extract_if(.., |offer| arena::place(field, offer).is_none()).collect();
        self.shown.sort_by_key(|offer| arena::place(field, offer));
        let is_full = self.shown.len() > MOST_ARENA_TOOLS;
        self.rare.extend(
            self.shown.extract_if(.., |offer| is_full && arena::place(field, offer) == Some(arena::SPARE)),
        );
        for spared in [ArenaTool::Suppress, ArenaTool::Aim, ArenaTool::Club].map(Tool::Arena) {
            let is_full = self.shown.len() > MOST_ARENA_TOOLS;
            self.rare.extend(self.shown.extract_if(.., |offer| is_full && Tool::of(offer) == spared));
        }
        self.rare.extend(self.shown.drain(self.shown.len().min(MOST_ARENA_TOOLS)..));
        self.is_roomy = self.shown.len() <= ROOMY_ARENA_TOOLS;
        self
    }
}

#[cfg(test)]
mod tests {
    use redline_shared::{
        arena::setup::Setup,
        bots::{Bot, Lineup},
        content::Catalogue,
        dice::Seed,
        engine::{Fight, offers},
        ids::{MechId, Seat},
        sortie,
    };

    use super::*;
    use crate::ui::battle::aim::{Aim, is_an_order};

    fn assert_reachable(field: &Field, led: Option<MechId>) {
        let (prompt, mut all) = (field.viewer_prompt().map(|each| each.id), offers(field));
        all.retain(|offer| offer.prompt == prompt && !is_an_order(offer.choice));
        let mut aim = Aim { offers: all, led, ..Aim::default() };
        aim.narrow(field);
        let (rack, all) = (Rack::of(field, &aim.offers), aim.offers.clone());
        assert!(prompt.is_some() || aim.led == led);
        assert!(rack.shown.len() <= MOST_ARENA_TOOLS);
        for offer in all.iter().filter(|offer| offer.verdict.is_ok() && rack.last != Some(**offer)) {
            let tool = if prompt.is_some() { Tool::Answer } else { Tool::of(offer) };
            let mut buttons = rack.shown.iter().chain(&rack.rare).filter(|each| each.verdict.is_ok());
            assert!(prompt.is_some() || buttons.any(|each| Tool::of(each) == tool), "{offer:?}");
            aim.take_up(tool);
            while let Some(step) = aim.next_step(offer) {
                aim.steps.push(step);
            }
            assert!(aim.in_hand().any(|each| each == offer), "{offer:?}");
        }
    }

    #[test]
    fn every_legal_offer_in_a_sortie_can_be_reached_from_the_bar() {
        let (mut fight, bots) = (Fight::default(), Lineup::new(Bot::Random, Bot::Regular));
        for (seed, sortie) in (0..).zip(&Catalogue::stock().sorties) {
            let setup = sortie::setup::Setup::standard(sortie);
            bots.play_out(&mut fight, &setup, Seed::from_number(seed), |fight, _, _| {
                let field = fight.seen_by(Viewer::GM);
                let awaited: Vec<_> =
                    field.decisions().map(|(unit, _)| (field.seat_of(unit), unit.mech())).collect();
                awaited.into_iter().for_each(|(seat, led)| assert_reachable(&fight.seen_by(seat), led));
            });
        }
    }

    #[test]
    fn every_legal_offer_in_the_arena_can_be_reached_from_the_bar() {
        let (mut fight, bots) = (Fight::default(), Lineup::new(Bot::Random, Bot::Regular));
        for (seed, mission) in (0..).zip(&Catalogue::stock().missions) {
            bots.play_out(&mut fight, &Setup::standard(mission), Seed::from_number(seed), |fight, _, _| {
                let seats: Vec<Seat> = fight.seen_by(Viewer::GM).awaited().collect();
                seats.into_iter().for_each(|seat| assert_reachable(&fight.seen_by(seat), None));
            });
        }
    }
}
