//! From pointing and clicking to a command: the seat's offers, sorted into tools and targets.

use bevy::prelude::*;
use redline_shared::{
    engine::{Choice, Command, Field, Offer, Refusal, offers},
    hunt::{
        actions::Action,
        kaiju_turn::{Deed, Target},
        stunt::Boon,
    },
    ids::{PartId, UnitId, WeaponId},
    text,
};

use crate::{
    playback::Playback,
    scene::{Highlights, Spot},
    session::Session,
};

/// A button on the action bar. All but [`Tool::Single`] then need a target.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Move(UnitId),
    Weapon(WeaponId),
    Hold(WeaponId),
    Ability(PartId),
    Telegraph,
    Reward(Boon),
    Stunt,
    Single(UnitId, Choice),
}

impl Tool {
    pub const fn of(offer: &Offer) -> Self {
        match offer.choice {
            Choice::Act(Action::Move(_)) | Choice::Do(Deed::Stride(_)) => Self::Move(offer.unit),
            Choice::Act(Action::Attack(shot)) => Self::Weapon(shot.weapon),
            Choice::Act(Action::Hold(shot)) => Self::Hold(shot.weapon),
            Choice::Do(Deed::Strike { part, .. }) | Choice::Punish { part, .. } => Self::Ability(part),
            Choice::Telegraph(_) => Self::Telegraph,
            Choice::Rule(ruling) => Self::Reward(ruling.boon),
            Choice::Stunt => Self::Stunt,
            choice => Self::Single(offer.unit, choice),
        }
    }
}

/// What is clicked on the battlefield to take an offer.
pub const fn spot_of(offer: &Offer) -> Option<Spot> {
    Some(match offer.choice {
        Choice::Act(Action::Move(zone))
        | Choice::Telegraph(zone)
        | Choice::Do(Deed::Stride(zone) | Deed::Strike { target: Target::Zone(zone), .. }) => {
            Spot::Zone(zone)
        }
        Choice::Do(Deed::Strike { target: Target::Mech(mech), .. }) => Spot::Mech(mech),
        Choice::Act(Action::Attack(shot) | Action::Hold(shot)) => Spot::Part(shot.part),
        _ => return None,
    })
}

#[derive(Resource, Default)]
pub struct Aim {
    /// What the action bar shows, legal or not.
    pub offers: Vec<Offer>,
    /// The table is waiting for this seat, and the screen has caught up far enough to show why.
    pub is_my_move: bool,
    pub tool: Option<Tool>,
    /// What the pilot has typed for a stunt.
    pub words: String,
    /// A futile offer that has been clicked once.
    pub doubted: Option<Offer>,

    // Set by the panels, each frame.
    pub hovered: Option<Spot>,
    pub is_clicked: bool,
    pub picked: Option<Offer>,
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
        let at = |spot| self.offers.iter().copied().filter(move |offer| spot_of(offer) == Some(spot));
        let in_hand = |offer: &Offer| Some(Tool::of(offer)) == self.tool;
        // A kaiju that is aiming must not wander off because a click missed.
        let is_plain = |offer: &Offer| {
            matches!(Tool::of(offer), Tool::Move(_) | Tool::Weapon(_))
                && !matches!(self.tool, Some(Tool::Ability(_)))
        };
        let direct = at(spot)
            .find(in_hand)
            .or_else(|| at(spot).filter(is_plain).min_by_key(|offer| offer.verdict.is_err()));
        direct.or_else(|| self.offer_at(Spot::Zone(beneath?), field))
    }

    pub fn is_usable(&self, tool: Tool) -> bool {
        self.offers.iter().any(|offer| Tool::of(offer) == tool && offer.verdict.is_ok())
    }
}

pub fn forget(mut aim: ResMut<Aim>, mut highlights: ResMut<Highlights>) {
    (*aim, *highlights) = default();
}

pub fn refresh(mut aim: ResMut<Aim>, mut session: ResMut<Session>, mut playback: ResMut<Playback>) {
    (aim.hovered, aim.is_clicked, aim.picked) = (None, false, None);
    let (Some(live), shown) = (session.live.field(), playback.board.field()) else { return };
    let prompt = live.viewer_prompt().map(|prompt| prompt.id);
    let has_caught_up = match prompt {
        Some(id) => shown.prompts().iter().any(|open| open.id == id),
        None => {
            (shown.round(), shown.phase()) == (live.round(), live.phase())
                && shown.acting().any(|unit| live.viewer() == unit.seat().into())
        }
    };
    aim.is_my_move = live.awaits_viewer() && has_caught_up;

    let (is_my_move, prompt) = (aim.is_my_move, prompt.filter(|_| has_caught_up));
    aim.offers = offers(&live);
    aim.offers.retain(|offer| offer.prompt == prompt);
    for offer in
        aim.offers.iter_mut().filter(|offer| !is_my_move && !matches!(offer.choice, Choice::Arm { .. }))
    {
        offer.verdict = offer.verdict.and(Err(Refusal::NotYourTurn));
    }

    if !aim.tool.is_some_and(|tool| aim.is_usable(tool)) {
        let is_default = |offer: &&Offer| match Tool::of(offer) {
            Tool::Ability(_) => offer.prompt.is_some(),
            tool => matches!(tool, Tool::Weapon(_) | Tool::Move(_) | Tool::Telegraph | Tool::Reward(_)),
        };
        aim.tool = aim.offers.iter().filter(|offer| offer.verdict.is_ok()).find(is_default).map(Tool::of);
    }
}

pub fn commit(mut aim: ResMut<Aim>, mut session: ResMut<Session>, mut highlights: ResMut<Highlights>) {
    let is_waiting = session.is_waiting;
    let Some(field) = session.live.field() else { return };
    let spots = aim.offers.iter().filter_map(spot_of);
    let available =
        spots.filter(|&spot| aim.offer_at(spot, &field).is_some_and(|offer| offer.verdict.is_ok())).collect();
    let under_pointer = aim.hovered.and_then(|spot| aim.offer_at(spot, &field));
    let own_ability = match aim.hovered {
        Some(Spot::Part(part)) if aim.is_usable(Tool::Ability(part)) => Some(part),
        _ => None,
    };
    *highlights = Highlights {
        available,
        hovered: own_ability.map(Spot::Part).or(under_pointer.as_ref().and_then(spot_of)),
    };

    if let Some(part) = own_ability.filter(|_| aim.is_clicked) {
        aim.tool = Some(Tool::Ability(part));
        return;
    }
    let Some(offer) = aim.picked.or(under_pointer.filter(|_| aim.is_clicked)).filter(|_| !is_waiting) else {
        return;
    };
    let (command, is_futile) = (offer.command(&field), text::preview(&field, &offer).futile);
    match offer.verdict {
        Err(refusal) => session.notify(refusal),
        Ok(_) if is_futile && aim.doubted.replace(offer) != Some(offer) => {
            session.notify("That attack can't do any damage. Choose it again to fire anyway.");
        }
        Ok(_) => {
            let words =
                if offer.choice == Choice::Stunt { std::mem::take(&mut aim.words) } else { String::new() };
            (aim.tool, aim.doubted) = (aim.tool.filter(|tool| matches!(tool, Tool::Weapon(_))), None);
            session.play(Command { words, ..command });
        }
    }
}
