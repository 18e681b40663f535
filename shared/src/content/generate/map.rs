//! Random maps: districts on a jittered hex grid, grown outwards from one.

use rand::{
    Rng, RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use super::{one_of, word};
use crate::{
    content::{
        MapSheet,
        map::{new_zone, relink},
    },
    hunt::cores::Core,
    ids::ZoneId,
    names::same_name,
    zones::{Backdrop, Hazard, Terrain, ZoneBundle},
};

/// In half-cells across and rows down.
const NEIGHBOURS: [[i16; 2]; 6] = [[2, 0], [-2, 0], [1, 1], [-1, 1], [1, -1], [-1, -1]];
const PREFIXES: &str = "North South East West Old New Upper Lower Iron Salt Glass Copper Lantern Harbour Crown Mill Union Fog Amber Signal Tide Cinder Willow Mercy";

/// With 2 to 40 `zones`.
pub fn map(zones: usize, rng: &mut impl Rng) -> MapSheet {
    let (mut cells, mut links) = (vec![[0i16; 2]], Vec::new());
    let touches = |[a, b]: [[i16; 2]; 2]| NEIGHBOURS.contains(&[a[0] - b[0], a[1] - b[1]]);
    while cells.len() < zones {
        let around =
            cells.iter().flat_map(|cell| NEIGHBOURS.map(|[across, down]| [cell[0] + across, cell[1] + down]));
        let free: Vec<[i16; 2]> = around.filter(|cell| !cells.contains(cell)).collect();
        // The best of a few keeps it compact, and wider than it is deep, as a window is.
        let Some(&cell) = free.sample(rng, 4).min_by_key(|[across, down]| across.abs() + down.abs() * 3)
        else {
            break;
        };
        let mut others: Vec<ZoneId> = ZoneId::all()
            .zip(&cells)
            .filter(|&(_, &other)| touches([cell, other]))
            .map(|(id, _)| id)
            .collect();
        others.shuffle(rng);
        let linked =
            others.into_iter().enumerate().filter(|&(place, _)| place == 0 || rng.random_ratio(2, 3));
        links.extend(linked.map(|(_, other)| (other, ZoneId(cells.len() as u8))));
        cells.push(cell);
    }

    let mut terrains = Terrain::ALL.to_vec();
    terrains.retain(|&each| each != Terrain::Open);
    terrains.shuffle(rng);
    let mut zones: Vec<ZoneBundle> = Vec::new();
    for ([across, down], &terrain) in cells.into_iter().zip(terrains.iter().cycle()) {
        let at = [across * 8 + rng.random_range(-2..=2), down * 14 + rng.random_range(-2..=2)];
        let mut district = zone(terrain, at, &zones, rng);
        district.district.hazard = rng.random_ratio(1, 8).then(|| one_of(Hazard::ALL, rng));
        district.district.weapon = rng.random_ratio(1, 10).then(|| one_of(Core::ALL, rng));
        zones.push(district);
    }
    relink(&mut zones, &links);
    let name =
        format!("{} {}", word(PREFIXES, rng), word("Bay Sound Reach Point Basin Narrows Haven Flats", rng));
    MapSheet { name, about: String::new(), backdrop: Backdrop::Sea, zones }
}

/// One that suits its terrain, with a name that none of the `others` has. It is yet to be linked.
pub fn zone(terrain: Terrain, at: [i16; 2], others: &[ZoneBundle], rng: &mut impl Rng) -> ZoneBundle {
    let (nouns, blocks, civilians) = match terrain {
        Terrain::Towers => ("Towers Heights Plaza", 4, 2),
        Terrain::Docks => ("Docks Wharf Quay", 2, 1),
        Terrain::PowerPlant => ("Reactor Substation Turbines", 3, 0),
        Terrain::Stadium => ("Arena Stadium Bowl", 2, 3),
        Terrain::Park => ("Park Gardens Green", 1, 2),
        Terrain::Homes => ("Terraces Estate Row", 3, 3),
        Terrain::Factory => ("Works Foundry Mills", 3, 1),
        Terrain::Lab => ("Institute Labs Campus", 2, 1),
        Terrain::Market => ("Market Bazaar Arcade", 2, 3),
        Terrain::Open => ("Flats Common Waste", 0, 0),
        Terrain::Station => ("Station Junction Terminus", 2, 2),
    };
    let names = std::iter::repeat_with(|| format!("{} {}", word(PREFIXES, rng), word(nouns, rng)));
    let name = { names }.find(|name| !others.iter().any(|other| same_name(name, &other.zone.name)));
    new_zone(name.unwrap_or_default(), terrain, at, blocks, civilians)
}
