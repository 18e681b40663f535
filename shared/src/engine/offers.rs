//! The one list of choices that people, bots and scripts pick from, and the check behind it.

use super::{Choice, Command, Field, Refusal, require};
use crate::{
    hunt::{
        actions::{self, Action},
        attack::{self, Pool, Volley},
        cost::Cost,
        kaiju_turn, turn,
    },
    ids::{PromptId, Seat, UnitId},
};

/// A choice, with its price or the reason it is disabled.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Offer {
    pub unit: UnitId,
    pub prompt: Option<PromptId>,
    pub choice: Choice,
    pub verdict: Result<Cost, Refusal>,
}

impl Offer {
    /// The command that takes this offer, at the dice it has on `field`.
    pub fn command(&self, field: &Field) -> Command {
        Command { prompt: self.prompt, previewed: self.volley(field), ..Command::new(self.unit, self.choice) }
    }

    /// The dice of its attack, with the Strain that pays for it counted. A held shot's are as if it were joined.
    pub fn pool(&self, field: &Field) -> Option<Pool> {
        let (UnitId::Mech(id), Choice::Act(action)) = (self.unit, self.choice) else { return None };
        match self.verdict.map_or(action, |cost| action.paid_with(cost)) {
            Action::Attack(shot) => attack::pool(field, field.mech(id)?, shot),
            Action::Hold(shot) => attack::pool_with(field, field.mech(id)?, shot, true),
            _ => None,
        }
    }

    /// The dice that it would roll at once.
    fn volley(&self, field: &Field) -> Option<Volley> {
        matches!(self.choice, Choice::Act(Action::Attack(_)))
            .then(|| self.pool(field))?
            .map(|pool| pool.volley())
    }
}

/// Everything that the field's viewer might want to do, legal or not. Answers to prompts come first.
pub fn offers(field: &Field) -> Vec<Offer> {
    let Some(seat) = field.viewer().seat().filter(|_| field.outcome().is_none()) else { return Vec::new() };
    let mut offers = Vec::new();
    for prompt in field.prompts().iter().filter(|prompt| prompt.asked.seat() == seat) {
        offers.extend(prompt.question.answers(field).into_iter().map(|choice| Offer {
            unit: prompt.asked,
            prompt: Some(prompt.id),
            choice,
            verdict: price_of_answer(field, prompt.asked, choice),
        }));
    }
    let mut offer = |unit: UnitId, choices: Vec<Choice>| {
        let judge =
            |choice| Offer { unit, prompt: None, choice, verdict: check_unprompted(field, unit, choice) };
        offers.extend(choices.into_iter().map(judge));
    };
    match seat {
        Seat::Pilot(id) => {
            let crew = field.mech(id).into_iter().chain(field.distinct_drones_of(id));
            crew.for_each(|mech| offer(mech.id().into(), turn::choices(field, mech)))
        }
        Seat::Gm => {
            field.living_kaiju().for_each(|kaiju| offer(kaiju.id().into(), kaiju_turn::choices(field, kaiju)))
        }
    }
    offers
}

pub fn legal_offers(field: &Field) -> Vec<Offer> {
    let mut offers = offers(field);
    offers.retain(|offer| offer.verdict.is_ok());
    offers
}

/// What the field's viewer does when their clock runs out.
pub fn safe_command(field: &Field) -> Option<Command> {
    let is_safe = |offer: &Offer| offer.prompt.is_some() || offer.choice == Choice::EndTurn;
    legal_offers(field).into_iter().find(is_safe).map(|offer| offer.command(field))
}

/// Whether the field's viewer may give `command`, and at what price.
pub fn check(field: &Field, command: &Command) -> Result<Cost, Refusal> {
    let Command { unit, prompt, choice, previewed, .. } = *command;
    let seat = field.viewer().seat().ok_or(Refusal::Spectating)?;
    require(unit.seat() == seat, Refusal::NotYours)?;
    require(field.outcome().is_none(), Refusal::FightOver)?;
    let cost = match prompt {
        Some(id) => {
            let prompt = field.prompts().iter().find(|open| open.id == id).ok_or(Refusal::PromptClosed)?;
            require(prompt.asked == unit, Refusal::NotYours)?;
            require(prompt.question.answers(field).contains(&choice), Refusal::NotOffered)?;
            price_of_answer(field, unit, choice)?
        }
        None => check_unprompted(field, unit, choice)?,
    };
    match (previewed, Offer { unit, prompt, choice, verdict: Ok(cost) }.volley(field)) {
        (Some(then), Some(now)) if then != now => Err(Refusal::DiceChanged(now)),
        _ => Ok(cost),
    }
}

fn check_unprompted(field: &Field, unit: UnitId, choice: Choice) -> Result<Cost, Refusal> {
    match unit {
        UnitId::Mech(id) => {
            turn::check(field, field.fighting_mech(id).ok_or(Refusal::OutOfTheFight)?, choice)
        }
        UnitId::Kaiju(id) => {
            let kaiju = field.kaiju(id).filter(|kaiju| kaiju.is_alive()).ok_or(Refusal::OutOfTheFight)?;
            kaiju_turn::check(field, kaiju, choice).map(|()| Cost::default())
        }
    }
}

fn price_of_answer(field: &Field, unit: UnitId, choice: Choice) -> Result<Cost, Refusal> {
    let UnitId::Mech(id) = unit else { return Ok(Cost::default()) };
    let mech = field.mech(id).ok_or(Refusal::OutOfTheFight)?;
    match choice {
        Choice::Act(action) => actions::check(field, mech, action),
        Choice::HeatDodge => Ok(Cost::heat(crate::heat::DODGE)),
        _ => Ok(Cost::default()),
    }
}
