//! From pointing and clicking to a command.

use bevy::prelude::*;
use redline_shared::{
    engine::{Choice, Command, Field, Offer, Prompt, Question, Refusal, offers},
    hunt::{attack::invited_strain, strain::StatSet},
    ids::{KaijuId, UnitId, Viewer},
    text,
};

use super::tools::{Hand, Tool, spot_of};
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
    /// The one that the GM is driving.
    pub kaiju: Option<KaijuId>,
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

    /// The offer that clicking `spot` would take: the tool in hand's, or else a plain move or attack.
    pub fn offer_at(&self, spot: Spot, field: &Field) -> Option<Offer> {
        let beneath = match spot {
            Spot::Mech(mech) => field.zone_of(mech.into()),
            Spot::Part(part) => field.zone_of(part.kaiju.into()),
            Spot::Zone(_) => None,
        };
        // A click that misses what is being aimed at must not become a move.
        let is_aiming =
            !matches!(self.tool, None | Some(Tool::Move(Hand::Own) | Tool::Weapon(..) | Tool::Hold(_)));
        let is_in_hand = |offer: &Offer| Some(Tool::of(offer)) == self.tool;
        let is_plain = |offer: &Offer| match Tool::of(offer) {
            Tool::Move(Hand::Own) => !is_aiming,
            tool => matches!(tool, Tool::Weapon(..)),
        };
        let candidates = self
            .offers
            .iter()
            .filter(|offer| spot_of(offer) == Some(spot) && (is_in_hand(offer) || is_plain(offer)));
        let direct = candidates.min_by_key(|offer| (!is_in_hand(offer), offer.verdict.is_err())).copied();
        direct.or_else(|| self.offer_at(Spot::Zone(beneath?), field))
    }

    pub fn is_usable(&self, tool: Tool) -> bool {
        self.offers.iter().any(|offer| Tool::of(offer) == tool && offer.verdict.is_ok())
    }

    /// Keeps the offers of one kaiju, and each shot only with the Strain that the pilot has chosen.
    fn narrow(&mut self, field: &Field) {
        let is_acting = |&id: &KaijuId| {
            field.kaiju(id).is_some_and(|kaiju| kaiju.turn.acting && !kaiju.state.is_delegated)
        };
        let living = || field.living_kaiju().map(|kaiju| kaiju.id());
        self.kaiju =
            self.kaiju.filter(is_acting).or_else(|| living().find(is_acting)).or_else(|| living().next());
        let (kaiju, chosen, mut invited) = (self.kaiju, self.strain, StatSet::NONE);
        self.offers.retain(|offer| match (offer.unit, offer.choice) {
            (_, Choice::Order(_)) => false,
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

/// What the action bar has to ask the viewer, with any prompt. Rulings have a queue of their own.
fn own_decisions<'a>(field: &'a Field) -> impl Iterator<Item = Option<&'a Prompt>> {
    let own = field
        .decisions()
        .filter(|&(unit, prompt)| field.viewer() == unit.seat().into() && !field.is_delegated(unit, prompt));
    own.map(|(_, prompt)| prompt)
        .filter(|prompt| !matches!(prompt, Some(Prompt { question: Question::Stunt { .. }, .. })))
}

pub fn own_prompt<'a>(field: &'a Field) -> Option<&'a Prompt> {
    own_decisions(field).next()?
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
                && shown.acting().any(|unit| live.viewer() == unit.seat().into())
        }
    };
    aim.is_my_move = own_decisions(&live).next().is_some() && has_caught_up && !is_paused;

    let (is_my_move, prompt) = (aim.is_my_move, prompt.filter(|_| has_caught_up));
    aim.offers = offers(&live);
    aim.offers.retain(|offer| offer.prompt == prompt && !offer.is_delegated(&live));
    aim.narrow(&live);
    for offer in aim.offers.iter_mut().filter(|_| !is_my_move) {
        offer.verdict =
            offer.verdict.and(Err(if is_paused { Refusal::Paused } else { Refusal::NotYourTurn }));
    }

    if !aim.tool.is_some_and(|tool| aim.is_usable(tool)) {
        let rank = |offer: &Offer| match Tool::of(offer) {
            tool @ (Tool::Weapon(..) | Tool::Telegraph | Tool::Reaction(_)) => Some((0, tool)),
            tool @ (Tool::Ability(_) | Tool::Sacrifice) if offer.prompt.is_some() => Some((0, tool)),
            tool @ Tool::Move(Hand::Own) => Some((1, tool)),
            _ => None,
        };
        let defaults = aim.offers.iter().filter(|offer| offer.verdict.is_ok()).filter_map(rank);
        aim.tool = defaults.min_by_key(|&(rank, _)| rank).map(|(_, tool)| tool);
    }
}

pub fn commit(mut aim: ResMut<Aim>, mut session: ResMut<Session>, mut highlights: ResMut<Highlights>) {
    let (is_waiting, is_only_looking) = (session.is_waiting, session.has_borrowed_eyes());
    let Some(field) = session.live.field() else { return };
    let mut available: Vec<Spot> = aim.offers.iter().filter_map(spot_of).collect();
    available.sort_unstable();
    available.dedup();
    available.retain(|&spot| aim.offer_at(spot, &field).is_some_and(|offer| offer.verdict.is_ok()));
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
        hovered: own_ability.map(Spot::Part).or(under_pointer.as_ref().and_then(spot_of)),
        suggested: aim.suggested.as_ref().and_then(spot_of),
    };

    if let Some(part) = own_ability.filter(|_| aim.is_clicked) {
        (aim.kaiju, aim.tool) = (Some(part.kaiju), Some(Tool::Ability(part)));
        return;
    }
    let Some(offer) = aim.picked.or(under_pointer.filter(|_| aim.is_clicked)).filter(|_| !is_waiting) else {
        return;
    };
    let (command, is_futile) = (offer.command(&field), text::preview(&field, &offer).futile);
    match offer.verdict {
        _ if is_only_looking => session.notify("You are only looking through their eyes."),
        Err(refusal) => session.notify(refusal),
        Ok(_) if is_futile && aim.doubted.replace(offer) != Some(offer) => {
            session.notify("That attack can't do any damage. Choose it again to fire anyway.");
        }
        Ok(_) => {
            let words = if matches!(offer.choice, Choice::Stunt | Choice::Improvise) {
                std::mem::take(&mut aim.words)
            } else {
                String::new()
            };
            (aim.tool, aim.doubted) =
                (aim.tool.filter(|tool| matches!(tool, Tool::Weapon(..) | Tool::Move(Hand::Drone))), None);
            session.play(Command { words, ..command });
        }
    }
}
