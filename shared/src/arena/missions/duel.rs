//! A plain fight.

use super::{Cue, Feat, Script, score, scorer};
use crate::engine::{Field, Out};

pub(super) struct Duel;

impl Script for Duel {
    fn cue(&self, field: &Field, cue: Cue, out: &mut Out) {
        if let Cue::Hit(blow) = cue {
            scorer(field, blow).into_iter().for_each(|team| score(team, 1, Feat::Hit, out));
        }
    }

    fn status(&self, _: &Field) -> String {
        "Be the last team standing".into()
    }
}
