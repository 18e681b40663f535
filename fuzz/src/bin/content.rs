//! A mech, kaiju, map or scenario file. A scenario that loads must also begin.

#![no_main]

use redline_shared::{
    content::{Catalogue, FileKind},
    dice::{Nonce, Seed},
    engine::Fight,
    hunt::setup::Setup,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(kind) = FileKind::of(bytes) else { return };
    let mut catalogue = Catalogue::stock().clone();
    if catalogue.add(kind, bytes).is_ok() && kind == FileKind::Scenario {
        let setup = Setup::standard(catalogue.scenarios.last().unwrap());
        Fight::default().begin(&setup, Seed::default(), Nonce::default());
    }
});
