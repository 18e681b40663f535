//! Tables that are announced on the local network. It is asked only while this is open.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::{prelude::*, winit::EventLoopProxyWrapper};
use bevy_egui::EguiContexts;
use redline_server::{NearbyTable, Scan};

use crate::{
    launch::{Enter, Launch, waker},
    palette::QUIET,
    ui::widgets::{chip, dialog, entries, entry, small},
};

#[derive(Event)]
pub struct LookNearby;

#[derive(Resource)]
pub struct Nearby {
    found: Arc<Mutex<Vec<NearbyTable>>>,
    _scan: Scan,
}

pub fn start_looking(
    _: On<LookNearby>,
    event_loop: Res<EventLoopProxyWrapper>,
    mut launch: ResMut<Launch>,
    mut commands: Commands,
) {
    let (found, wake) = (Arc::new(Mutex::default()), waker(&event_loop));
    let shared = found.clone();
    let tell = move |tables| {
        *shared.lock().unwrap_or_else(PoisonError::into_inner) = tables;
        wake();
    };
    match Scan::start(tell) {
        Ok(scan) => commands.insert_resource(Nearby { found, _scan: scan }),
        Err(error) => launch.trouble = Some(format!("{error:#}")),
    }
}

pub fn show(mut contexts: EguiContexts, nearby: Res<Nearby>, mut commands: Commands) -> Result {
    let (found, mut chosen) = (nearby.found.lock().unwrap_or_else(PoisonError::into_inner), None);
    let is_open = dialog(contexts.ctx_mut()?, "Nearby", 520.0, |ui| {
        entries(ui, &found, 400.0, |ui, NearbyTable { title, invite, watch_invite }| {
            entry(ui, title, small(format!("{}:{}", invite.host, invite.port), QUIET), |ui| {
                for (verb, invite) in [("Join", invite), ("Watch", watch_invite)] {
                    if chip(&format!("{verb} {title}")).shown_as(verb).lit(verb == "Join").clicked(ui) {
                        chosen = Some(invite.clone());
                    }
                }
            });
        });
        ui.label(small(
            "Listening. A table appears when its host turns on Announce nearby, under Table.",
            QUIET,
        ));
    });
    (!is_open || chosen.is_some()).then(|| commands.remove_resource::<Nearby>());
    chosen.into_iter().for_each(|invite| commands.trigger(Enter::Join(invite)));
    Ok(())
}
