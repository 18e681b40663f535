//! The one list of choices that people, bots and scripts pick from, and the check behind it.

use super::{Choice, Command, Field, Prompt, Question, Refusal, require};
use crate::{
    arena::ArenaQuestion,
    hunt::{
        actions::{self, Action},
        attack::{self, Pool, Volley},
        cost::Cost,
    },
    ids::{PromptId, UnitId},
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
    pub fn is_delegated(&self, field: &Field) -> bool {
        field.is_delegated(self.unit, field.prompts().iter().find(|prompt| Some(prompt.id) == self.prompt))
    }

    /// The question that it answers.
    pub fn question<'a>(&self, field: &'a Field) -> Option<&'a Question> {
        field.prompts().iter().find(|prompt| Some(prompt.id) == self.prompt).map(|prompt| &prompt.question)
    }

    /// The same, in the Arena.
    pub fn arena_question<'a>(&self, field: &'a Field) -> Option<&'a ArenaQuestion> {
        match self.question(field)? {
            Question::Arena(question) => Some(question),
            _ => None,
        }
    }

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
    all_offers(field).collect()
}

pub fn legal_offers(field: &Field) -> Vec<Offer> {
    open_offers(field).collect()
}

/// The legal ones, worked out only as far as they are asked for.
pub(crate) fn open_offers(field: &Field) -> impl Iterator<Item = Offer> {
    all_offers(field).filter(|offer| offer.verdict.is_ok())
}

fn all_offers(field: &Field) -> impl Iterator<Item = Offer> {
    let seat = field.viewer().seat().filter(|_| field.outcome().is_none());
    let prompts = field.prompts().iter().filter(move |prompt| Some(field.seat_of(prompt.asked)) == seat);
    let answers = prompts.flat_map(move |&Prompt { id, asked: unit, ref question, .. }| {
        let price = move |choice| Offer {
            unit,
            prompt: Some(id),
            choice,
            verdict: price_of_answer(field, unit, choice),
        };
        question.answers(field).into_iter().map(price)
    });
    answers.chain(seat.into_iter().flat_map(|seat| field.rules().offers(field, seat)))
}

/// What the field's viewer does when their clock runs out.
pub fn safe_command(field: &Field) -> Option<Command> {
    let safe = open_offers(field).filter(|offer| offer.prompt.is_some() || offer.choice == Choice::EndTurn);
    safe.min_by_key(|offer| offer.is_delegated(field)).map(|offer| offer.command(field))
}

/// Whether the field's viewer may give `command`, and at what price.
pub fn check(field: &Field, command: &Command) -> Result<Cost, Refusal> {
    let Command { unit, prompt, choice, previewed, .. } = *command;
    let seat = field.viewer().seat().ok_or(Refusal::Spectating)?;
    require(field.seat_of(unit) == seat, Refusal::NotYours)?;
    require(field.outcome().is_none(), Refusal::FightOver)?;
    let cost = match prompt {
        Some(id) => {
            let prompt = field.prompts().iter().find(|open| open.id == id).ok_or(Refusal::PromptClosed)?;
            require(prompt.asked == unit, Refusal::NotYours)?;
            require(prompt.question.answers(field).contains(&choice), Refusal::NotOffered)?;
            price_of_answer(field, unit, choice)?
        }
        None => field.rules().check(field, unit, choice)?,
    };
    match (previewed, Offer { unit, prompt, choice, verdict: Ok(cost) }.volley(field)) {
        (Some(then), Some(now)) if then != now => Err(Refusal::DiceChanged(now)),
        _ => Ok(cost),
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
