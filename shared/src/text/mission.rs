//! An objective, and how it stands.

use crate::{
    hunt::mission::{Goal, Mission},
    ids::ZoneId,
};

/// Like "Hold Unit One: 1 of 4 rounds".
pub fn objective<'a>(mission: &Mission, name: impl Fn(ZoneId) -> &'a str) -> String {
    let (goal, count, tally) = (mission.objective.goal, mission.objective.count, mission.tally);
    let marks = mission.marks().map(name).collect::<Vec<_>>().join(", ");
    let progress = format!("{} of {count} {}", tally.min(count), goal.unit().unwrap_or_default());
    match goal {
        Goal::Slay => "Slay every kaiju".into(),
        Goal::Outlast => "Outlast it".into(),
        Goal::Defend => format!("Defend {marks}"),
        Goal::Survey if marks.is_empty() => "Every sensor is planted".into(),
        Goal::Survey => format!("Plant sensors: {marks}"),
        Goal::Evacuate | Goal::Harvest => format!("{goal}: {progress}"),
        Goal::Hold => format!("Hold {marks}: {progress}"),
        Goal::Escort => format!("Escort to {marks}: {progress} lost"),
    }
}
