//! Building each unit's figure, and building it again when what it is made of changes.

use std::collections::BTreeMap;

use bevy::prelude::*;
use redline_shared::{
    hunt::{
        gear::Spec,
        kaiju::{Kaiju, Part},
        systems::System,
    },
    ids::{KaijuId, PartId, UnitId},
    mech::{Mech, MechBundle, Weapon},
    phases::Team,
    sortie::character::CharacterBundle,
};

use super::{
    Figure,
    bases::{self, Base},
};
use crate::{
    palette::{MAGENTA, livery},
    playback::Shown,
    scene::{
        kaiju,
        material::Workshop,
        mech::{self, fighter::Look},
        sortie,
    },
};

/// What a figure was assembled from.
#[derive(Component, PartialEq)]
pub enum Design {
    Mech(Mech, [u8; 3], Vec<Weapon>, Vec<(System, Spec)>),
    Fighter(Look, Team),
    Character(sortie::Look),
    Kaiju(Kaiju, Vec<(PartId, String)>),
}

impl Design {
    fn of_mech(bundle @ MechBundle { mech, stats, loadout, .. }: &MechBundle, shown: &Shown) -> Self {
        if let Some(fighter) = shown.fighter(mech.id) {
            return Self::Fighter(Look::of(bundle, fighter), fighter.team);
        }
        if let Some(CharacterBundle { dossier, .. }) = shown.character(mech.id) {
            return Self::Character(sortie::Look::of(
                &dossier.sheet,
                livery(mech),
                dossier.team,
                dossier.is_on_foot,
            ));
        }
        let systems = loadout.systems.iter().map(|fitting| (fitting.system, fitting.spec.clone()));
        Self::Mech(mech.clone(), stats.built, loadout.weapons.clone(), systems.collect())
    }
}

fn parts_of(kaiju: KaijuId, shown: &Shown) -> impl Iterator<Item = &Part> + Clone {
    shown.parts.iter().map(|each| &each.part).filter(move |part| part.id.kaiju == kaiju)
}

pub fn assemble(
    shown: Res<Shown>,
    figures: Query<(Entity, &Figure, &Design)>,
    mut workshop: Workshop,
    mut commands: Commands,
) {
    let mechs = shown.machines().map(|each| (each.mech.id.into(), Design::of_mech(each, &shown)));
    let kaiju = shown.kaiju.iter().map(|each| {
        let parts = parts_of(each.kaiju.id, &shown).map(|part| (part.id, part.name.clone()));
        (each.kaiju.id.into(), Design::Kaiju(Kaiju { slain: false, ..each.kaiju.clone() }, parts.collect()))
    });
    let mut wanted: BTreeMap<UnitId, Design> = mechs.chain(kaiju).collect();
    for (entity, figure, design) in &figures {
        match wanted.remove(&figure.unit) {
            None => commands.entity(entity).despawn(),
            Some(same) if same == *design => {}
            // Only the pieces are replaced, so it carries on with whatever it was doing.
            Some(new) => {
                let mut body = commands.entity(entity);
                body.despawn_related::<Children>();
                build(body, figure.unit, new, &shown, &mut workshop);
            }
        }
    }
    for (unit, design) in wanted {
        let body = commands.spawn((Figure::new(unit), Transform::default(), Visibility::default()));
        build(body, unit, design, &shown, &mut workshop);
    }
}

fn build(mut body: EntityCommands, unit: UnitId, design: Design, shown: &Shown, workshop: &mut Workshop) {
    let pieces = match &design {
        Design::Mech(each, ..) => shown.machine(each.id).map(mech::pieces).unwrap_or_default(),
        Design::Fighter(look, _) => look.pieces(),
        Design::Character(look) => look.pieces(),
        Design::Kaiju(each, _) => kaiju::pieces(each, parts_of(each.id, shown)),
    };
    body.with_children(|figure| {
        pieces.into_iter().for_each(|piece| _ = figure.spawn(piece.into_bundle(workshop)));
        let (radius, color) = match design {
            _ if unit.mech().is_some_and(|id| id.is_drone()) => return,
            Design::Fighter(_, team) => {
                figure.spawn((Base::Shadow, workshop.make(|sculpt| bases::of_team(sculpt, team))));
                return;
            }
            Design::Character(ref look) => {
                let (team, is_grounded) = (look.team, look.is_on_foot);
                figure.spawn((
                    Base::Emblem,
                    workshop.make(|sculpt| bases::of_squad(sculpt, team, is_grounded)),
                ));
                return;
            }
            Design::Mech(ref each, ..) => (1.75, livery(each)),
            Design::Kaiju(..) => (3.4, MAGENTA),
        };
        figure.spawn((Base::Shadow, workshop.make(|sculpt| bases::ringed(sculpt, radius, color))));
        figure.spawn((Base::Mound, workshop.make(|sculpt| bases::mound(sculpt, radius)), Visibility::Hidden));
    });
    body.insert(design);
}
