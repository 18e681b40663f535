//! From pointing and clicking to a command.

mod own;

use std::collections::BTreeMap;

use bevy::prelude::*;
use redline_shared::{
    content::Mode,
    engine::{Choice, Command, Field, Offer, Refusal, offers},
    hunt::{attack::invited_strain, strain::StatSet},
    ids::{KaijuId, MechId, UnitId, Viewer},
    sortie::{
        Intent,
        character::{Character, Declaration},
        declaring::is_under_seal,
    },
    text,
};

pub use self::own::{is_a_stunt, is_an_order, own_characters, own_fighter, own_prompt};
use super::tools::{self, ArenaTool, Hand, SortieTool, Step, Tool};
use crate::{
    playback::Playback,
    scene::{Highlights, Spot},
    session::Session,
};

#[derive(Resource, Default)]
pub struct Aim {
    /// What the action bar shows, legal or not.
    pub offers: Vec<Offer>,
    /// The table is waiting for this seat, and the screen has caught up far enough to show why.
    pub is_my_move: bool,
    pub tool: Option<Tool>,
    /// How far the tool in hand has been narrowed down.
    pub steps: Vec<Step>,
    /// The rare tools are on show.
    pub is_browsing: bool,
    /// The Arena's standing order, which can be given at any time.
    pub order: Option<Offer>,
    /// The one that the GM is driving.
    pub kaiju: Option<KaijuId>,
    /// The Sortie character that the bar chooses for. A GM may have several.
    pub led: Option<MechId>,
    /// What this seat last declared under seal, and in which round. The server tells nobody.
    pub sealed: BTreeMap<MechId, (u8, Intent)>,
    /// The stats that some weapon in hand invites the pilot to Strain, and those that they will.
    pub invited: StatSet,
    pub strain: StatSet,
    pub is_giving_orders: bool,
    /// What the pilot has typed for a stunt.
    pub words: String,
    /// A futile offer that has been clicked once.
    pub doubted: Option<Offer>,

    // Set by the panels, each frame.
    pub hovered: Option<Spot>,
    pub is_clicked: bool,
    pub picked: Option<Offer>,
    pub suggested: Option<Offer>,
}

impl Aim {
    pub fn point_at(&mut self, spot: Spot, is_clicked: bool) {
        (self.hovered, self.is_clicked) = (Some(spot), is_clicked);
    }

    pub fn take_up(&mut self, tool: Tool) {
        (self.tool, self.steps, self.is_browsing) = (Some(tool), Vec::new(), false);
    }

    pub fn lead(&mut self, character: Option<MechId>) {
        if std::mem::replace(&mut self.led, character) != character {
            self.tool = None;
        }
    }

    pub fn sealed_by(&self, field: &Field, who: Character) -> Option<Intent> {
        let &(round, intent) = self.sealed.get(&who.id())?;
        (round == field.round().number && who.plan.declaration == Declaration::Sealed).then_some(intent)
    }

    fn holds(&self, offer: &Offer) -> bool {
        // Passing and dodging are answers too.
        let is_any_answer =
            self.tool == Some(Tool::Answer) && matches!(offer.choice, Choice::Pass | Choice::HeatDodge);
        is_any_answer || (Some(Tool::of(offer)) == self.tool && tools::steps(offer).starts_with(&self.steps))
    }

    /// The legal offers of the tool in hand that the steps so far leave.
    pub fn in_hand(&self) -> impl Iterator<Item = &Offer> {
        self.offers.iter().filter(|offer| offer.verdict.is_ok() && self.holds(offer))
    }

    /// What choosing `offer` settles, if it doesn't yet take it.
    pub fn next_step(&self, offer: &Offer) -> Option<Step> {
        tools::steps(offer).get(self.steps.len()).copied().filter(|_| self.holds(offer))
    }

    pub fn spot_of(&self, offer: &Offer) -> Option<Spot> {
        match self.next_step(offer) {
            Some(Step::Target(mech)) => Some(Spot::Mech(mech)),
            Some(Step::Means(_)) => None,
            None => tools::spot_of(offer),
        }
    }

    /// Takes each step that leaves no choice, and starts again if what was chosen has gone.
    fn settle_steps(&mut self) {
        if self.in_hand().all(|offer| tools::steps(offer).is_empty()) {
            self.steps.clear();
        }
        loop {
            let open: Vec<Step> = self.in_hand().filter_map(|offer| self.next_step(offer)).collect();
            match open.first() {
                Some(&only) if open.iter().all(|&each| each == only) => self.steps.push(only),
                _ => return,
            }
        }
    }

    /// The offer that clicking `spot` would take: the tool in hand's, or else a plain move or attack.
    pub fn offer_at(&self, spot: Spot, field: &Field) -> Option<Offer> {
        let beneath = match spot {
            Spot::Mech(mech) => field.zone_of(mech.into()),
            Spot::Part(part) => field.zone_of(part.kaiju.into()),
            Spot::Zone(_) => None,
        };
        // A click that misses what is being aimed at must not become a move, or a shot.
        let is_aiming =
            !matches!(self.tool, None | Some(Tool::Move(Hand::Own) | Tool::Weapon(..) | Tool::Hold(_)));
        let is_plain = |offer: &Offer| match Tool::of(offer) {
            Tool::Move(Hand::Own) => !is_aiming,
            // An enemy that can't be attacked stands for its zone.
            Tool::Weapon(..) | Tool::Arena(ArenaTool::Club) if field.mode() == Mode::Arena => {
                !is_aiming && offer.verdict.is_ok()
            }
            tool => matches!(tool, Tool::Weapon(..)),
        };
        let candidates = self
            .offers
            .iter()
            .filter(|offer| (self.holds(offer) || is_plain(offer)) && self.spot_of(offer) == Some(spot));
        let direct = candidates.min_by_key(|offer| (!self.holds(offer), offer.verdict.is_err())).copied();
        direct.or_else(|| self.offer_at(Spot::Zone(beneath?), field))
    }

    pub fn is_usable(&self, tool: Tool) -> bool {
        self.offers.iter().any(|offer| Tool::of(offer) == tool && offer.verdict.is_ok())
    }

    /// Keeps the offers of one kaiju or character, and each shot only with the Strain that the pilot has chosen.
    pub fn narrow(&mut self, field: &Field) {
        let is_acting = |&id: &KaijuId| {
            field.kaiju(id).is_some_and(|kaiju| kaiju.turn.acting && !kaiju.state.is_delegated)
        };
        let living = || field.living_kaiju().map(|kaiju| kaiju.id());
        self.kaiju =
            self.kaiju.filter(is_acting).or_else(|| living().find(is_acting)).or_else(|| living().next());
        let asked = own_prompt(field).map(|prompt| prompt.asked);
        let urgency = |who: &Character| {
            (Some(who.id().into()) != asked, !who.view.turn.acting, Some(who.id()) != self.led)
        };
        self.lead(own_characters(field).min_by_key(urgency).map(|who| who.id()));
        let (kaiju, led, chosen, mut invited) = (self.kaiju, self.led, self.strain, StatSet::NONE);
        self.offers.retain(|offer| match (offer.unit, offer.choice) {
            (_, choice) if is_an_order(choice) => false,
            (UnitId::Mech(id), _) if led.is_some() => offer.prompt.is_some() || Some(id) == led,
            (UnitId::Kaiju(id), _) => offer.prompt.is_some() || Some(id) == kaiju,
            (UnitId::Mech(id), Choice::Act(action))
                if let Some((shot, mech)) = action.shot().zip(field.mech(id)) =>
            {
                let possible = invited_strain(mech.loadout, shot.weapon);
                invited = invited.iter().chain(possible.iter()).collect();
                shot.strain == possible.iter().filter(|&stat| chosen.contains(stat)).collect()
            }
            _ => true,
        });
        self.invited = invited;
    }
}

pub fn forget(mut aim: ResMut<Aim>, mut highlights: ResMut<Highlights>) {
    (*aim, *highlights) = default();
}

pub fn let_go(mut aim: ResMut<Aim>) {
    (aim.hovered, aim.is_clicked, aim.picked, aim.suggested) = default();
}

pub fn refresh(mut aim: ResMut<Aim>, mut session: ResMut<Session>, mut playback: ResMut<Playback>) {
    let is_paused = session.is_paused();
    let (Some(live), shown) = (session.live.field(), playback.board.field()) else { return };
    let prompt = own_prompt(&live).map(|prompt| prompt.id);
    let has_caught_up = match prompt {
        Some(id) => shown.prompts().iter().any(|open| open.id == id),
        None => {
            (shown.round(), shown.phase()) == (live.round(), live.phase())
                && shown.acting().any(|unit| {
                    live.viewer() == live.seat_of(unit).into() && live.acting().any(|each| each == unit)
                })
        }
    };
    aim.is_my_move = own::own_decisions(&live).next().is_some() && has_caught_up && !is_paused;

    let (is_my_move, prompt) = (aim.is_my_move, prompt.filter(|_| has_caught_up));
    aim.offers = offers(&live);
    aim.order = aim.offers.iter().copied().find(|offer| matches!(offer.choice, Choice::Order(_)));
    aim.is_browsing &= is_my_move && prompt.is_none();
    aim.offers.retain(|offer| offer.prompt == prompt && !offer.is_delegated(&live));
    aim.narrow(&live);
    for offer in aim.offers.iter_mut().filter(|_| !is_my_move) {
        offer.verdict =
            offer.verdict.and(Err(if is_paused { Refusal::Paused } else { Refusal::NotYourTurn }));
    }

    if !aim.tool.is_some_and(|tool| aim.is_usable(tool)) {
        let rank = |offer: &Offer| match Tool::of(offer) {
            tool @ Tool::Weapon(..) if live.mode() == Mode::Arena => Some((2, tool)),
            tool @ (Tool::Weapon(..) | Tool::Telegraph | Tool::Reaction(_)) => Some((0, tool)),
            tool @ (Tool::Answer | Tool::Arena(ArenaTool::Deploy | ArenaTool::Landscape(_))) => {
                Some((0, tool))
            }
            tool @ Tool::Sortie(SortieTool::Attack(_)) => Some((0, tool)),
            tool @ (Tool::Ability(_) | Tool::Sacrifice) if offer.prompt.is_some() => Some((0, tool)),
            tool @ Tool::Move(Hand::Own) => Some((1, tool)),
            _ => None,
        };
        let legal = aim.offers.iter().filter(|offer| offer.verdict.is_ok());
        let defaults = legal.filter_map(|offer| Some((rank(offer)?, tools::mean_harm(&live, offer))));
        let best = defaults.min_by(|((a, _), of_a), ((b, _), of_b)| a.cmp(b).then(of_b.total_cmp(of_a)));
        aim.tool = best.map(|((_, tool), _)| tool);
        aim.steps.clear();
    }
    aim.settle_steps();
}

pub fn commit(mut aim: ResMut<Aim>, mut session: ResMut<Session>, mut highlights: ResMut<Highlights>) {
    let (is_waiting, is_only_looking) = (session.is_waiting, session.has_borrowed_eyes());
    let Some(field) = session.live.field() else { return };
    let mut available: Vec<Spot> = aim.offers.iter().filter_map(|offer| aim.spot_of(offer)).collect();
    available.sort_unstable();
    available.dedup();
    // In the Arena, an enemy that only stands for its zone gets no ring.
    let is_its_own = |spot, offer: &Offer| field.mode() == Mode::Hunt || aim.spot_of(offer) == Some(spot);
    available.retain(|&spot| {
        aim.offer_at(spot, &field).is_some_and(|offer| offer.verdict.is_ok() && is_its_own(spot, &offer))
    });
    let under_pointer = aim.hovered.and_then(|spot| aim.offer_at(spot, &field));
    let is_waiting_its_turn =
        |id| Some(id) != aim.kaiju && field.acting().any(|unit| unit == UnitId::Kaiju(id));
    let is_gm = field.viewer() == Viewer::GM;
    let own_ability = match aim.hovered {
        Some(Spot::Part(part)) if aim.is_usable(Tool::Ability(part)) => Some(part),
        Some(Spot::Part(part))
            if is_gm && is_waiting_its_turn(part.kaiju) && !matches!(aim.tool, Some(Tool::Ability(_))) =>
        {
            Some(part)
        }
        _ => None,
    };
    *highlights = Highlights {
        available,
        hovered: own_ability.map(Spot::Part).or(under_pointer.and_then(|offer| aim.spot_of(&offer))),
        suggested: aim.suggested.as_ref().and_then(tools::spot_of),
    };

    if let Some(part) = own_ability.filter(|_| aim.is_clicked) {
        (aim.kaiju, aim.tool) = (Some(part.kaiju), Some(Tool::Ability(part)));
        return;
    }
    let Some(offer) = aim.picked.or(under_pointer.filter(|_| aim.is_clicked)).filter(|_| !is_waiting) else {
        return;
    };
    if let Some(step) = aim.next_step(&offer).filter(|_| offer.verdict.is_ok()) {
        return aim.steps.push(step);
    }
    let (command, preview) = (offer.command(&field), text::preview(&field, &offer));
    let doubt = match preview.risks.first().filter(|_| field.mode() != Mode::Hunt) {
        Some(risk) => format!("Are you sure? {risk}. Choose it again to go ahead."),
        None => "That attack can't do any damage. Choose it again to fire anyway.".into(),
    };
    match offer.verdict {
        _ if is_only_looking => session.notify("You are only looking through their eyes."),
        Err(refusal) => session.notify(refusal),
        Ok(_) if preview.futile && aim.doubted.replace(offer) != Some(offer) => session.notify(doubt),
        Ok(_) => {
            let words = if matches!(offer.choice, Choice::Stunt | Choice::Improvise) {
                std::mem::take(&mut aim.words)
            } else {
                String::new()
            };
            let is_kept = |tool: &Tool| {
                matches!(
                    tool,
                    Tool::Weapon(..) | Tool::Move(Hand::Drone) | Tool::Arena(ArenaTool::Landscape(_))
                )
            };
            (aim.tool, aim.doubted, aim.is_browsing) = (aim.tool.filter(is_kept), None, false);
            if let Some((who, intent)) = aim.led.and_then(|id| field.contender(id)).zip(offer.choice.intent())
                && is_under_seal(&field, who)
            {
                aim.sealed.insert(who.id(), (field.round().number, intent));
            }
            session.play(Command { words, ..command });
        }
    }
}
