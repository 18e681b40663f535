//! Every figure in a career, in dollars for one pilot unless it says otherwise.

use crate::content::Budget;

pub const ADVANCE: i32 = 2_000;
/// For each point of the city's collateral.
pub const COLLATERAL: i32 = 150;
/// For each point that a stat is short.
pub const REPAIR: i32 = 100;
/// For a mech that didn't walk home, on top of its repairs.
pub const RECOVERY: i32 = 1_500;
/// For each point of Overflow.
pub const MEDICAL: i32 = 200;
/// For each week that care takes off a pilot's time on the bench.
pub const CARE: i32 = 600;
pub const REPAINT: i32 = 500;
/// For each week.
pub const RENT: i32 = 200;
/// For each of a loaner's build points.
pub const LOANER: i32 = 50;
/// The percentage of the bounty that a stand-in keeps.
pub const STAND_IN: i32 = 40;
/// The percentage of the bounty for a kaiju that is only repelled.
pub const REPELLED: i32 = 50;
/// The percentage that debt grows by each week.
pub const INTEREST: i32 = 3;
/// What a pilot can borrow to buy things.
pub const CREDIT: i32 = 6_000;
/// A squad that owes more than this for each of its pilots is ruined.
pub const RUIN: i32 = 12_000;

/// What a stream earns for each Strain and each Push.
pub const DARING: i32 = 75;
/// The percentage that each spectator adds to a stream's takings.
pub const SPECTATOR: i32 = 25;
pub const MOST_SPECTATORS: u32 = 8;

/// The weeks in the shop for a mech that was lost, and for one that exploded.
pub const SHOP_WEEKS: [u16; 2] = [2, 4];
/// The build points in one frame upgrade.
pub const FRAME_POINTS: u8 = 5;

pub const fn bounty(category: u8) -> i32 {
    let category = category as i32;
    5_000 + 1_000 * category + 500 * category * category
}

/// Of the next frame upgrade.
pub const fn frame(budget: Budget) -> i32 {
    4_000 + 200 * budget.points.saturating_sub(Budget::STANDARD.points) as i32
}

/// Of room for one more mod on each weapon.
pub const fn mod_slot(budget: Budget) -> i32 {
    3_000 + 3_000 * budget.mods as i32
}
