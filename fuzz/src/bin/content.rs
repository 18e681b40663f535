//! A content or career file. A scenario that loads must also begin.

#![no_main]

use redline_shared::{
    career::Career,
    content::{Catalogue, FileKind},
    dice::{Nonce, Seed},
    engine::Fight,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(mut career) = Career::from_file(bytes)
        && let Some(setup) = career.deploy(Default::default())
    {
        career.shop_for(0);
        Fight::default().begin(&setup, Seed::default(), Nonce::default());
    }
    let Ok(kind) = FileKind::of(bytes) else { return };
    let mut catalogue = Catalogue::stock().clone();
    if catalogue.add(kind, bytes).is_ok() && kind >= FileKind::Scenario {
        let setup = catalogue.any_scenarios().last().unwrap().standard_setup();
        Fight::default().begin(&setup, Seed::default(), Nonce::default());
    }
});
