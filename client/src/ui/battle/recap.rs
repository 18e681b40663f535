//! Charts of a whole fight: damage as the rounds went by, and whom the dice favoured.

use bevy_egui::egui::{Align2, Color32, Rect, Sense, Shape, Ui, pos2, vec2};
use redline_shared::{
    content::Mode,
    engine::Field,
    ids::Seat,
    mech::MechView,
    recap::{Recap, Tally},
    text,
};

use crate::{
    palette::{self, BACKGROUND, LINE, MAGENTA, QUIET, TEXT, livery},
    ui::{
        theme::{GAP, SMALL},
        widgets::{small, title},
    },
};

pub const WIDTH: f32 = 330.0;
const LINE_HEIGHT: f32 = 17.0;
/// In standard deviations, either way.
const LUCK_SCALE: f32 = 3.0;
const LUCK_ABOUT: &str = "How far each seat's dice fell in its favour, in standard deviations. \
    Fair dice stay inside the shaded band about 19 times in 20.";

struct Series<'a> {
    name: &'a str,
    color: Color32,
    tally: &'a Tally,
}

/// A mech's colour in the charts. Outside a Hunt that is its team's, paler for each later teammate.
pub fn color_of(field: &Field, mech: MechView) -> Color32 {
    let Some(team) = field.team_of(mech.id()) else { return livery(mech.mech) };
    let rank =
        field.mechs().filter(|each| each.id() < mech.id() && field.team_of(each.id()) == Some(team)).count();
    palette::team(team).lerp_to_gamma(TEXT, (rank as f32 * 0.42).min(0.9))
}

pub fn show(ui: &mut Ui, field: &Field, recap: &Recap) {
    let series = recap.seats.iter().map(|(&seat, tally)| {
        let mech = if let Seat::Pilot(id) = seat { field.mech(id) } else { None };
        let name = mech.map_or("Kaiju", |_| text::seat_name(field, seat));
        Series { name, color: mech.map_or(MAGENTA, |mech| color_of(field, mech)), tally }
    });
    let series: Vec<Series> = series.collect();
    let dealt = match field.mode() {
        Mode::Hunt => "Damage",
        Mode::Arena => "Hits",
        Mode::Sortie => "Harm",
    };
    ui.label(title(format!("{dealt} dealt, by round"), 15.0, QUIET));
    damage(ui, &series, recap.rounds.max(1));
    ui.label(title("Luck", 15.0, QUIET)).on_hover_text(LUCK_ABOUT);
    series.iter().for_each(|each| luck(ui, each));
    ui.label(small("Fair dice mostly stay inside the band.", QUIET));
}

fn damage(ui: &mut Ui, series: &[Series], rounds: u8) {
    let (rect, _) = ui.allocate_exact_size(vec2(WIDTH, 150.0), Sense::hover());
    let plot = Rect::from_min_max(rect.min + vec2(0.0, GAP), rect.max - vec2(96.0, LINE_HEIGHT));
    let (painter, total) = (ui.painter(), |each: &Series| each.tally.damage_through(rounds));
    let most = series.iter().map(total).max().unwrap_or_default().max(1);
    let at = |round: u8, damage: u32| {
        plot.lerp_inside(vec2(f32::from(round) / f32::from(rounds), 1.0 - damage as f32 / most as f32))
    };
    painter.rect_filled(plot, 0.0, BACKGROUND);
    for round in (1..=rounds).step_by(usize::from(rounds).div_ceil(10)) {
        painter.vline(at(round, 0).x, plot.y_range(), (1.0, LINE));
        painter.text(at(round, 0), Align2::CENTER_TOP, round, SMALL, QUIET);
    }
    // Named where they end, from the bottom up, each clear of the one below.
    let (mut ranked, mut floor) = (series.iter().collect::<Vec<_>>(), rect.bottom());
    ranked.sort_by_key(|each| total(each));
    for (rank, each) in ranked.iter().enumerate() {
        let points = (0..=rounds).map(|round| at(round, each.tally.damage_through(round)));
        painter.add(Shape::line(points.collect(), (2.0, each.color)));
        let ceiling = plot.top() + (ranked.len() - 1 - rank) as f32 * LINE_HEIGHT;
        floor = at(rounds, total(each)).y.min(floor - LINE_HEIGHT).max(ceiling);
        let words = format!("{} {}", total(each), each.name);
        painter.with_clip_rect(rect).text(
            pos2(plot.right() + GAP / 2.0, floor),
            Align2::LEFT_CENTER,
            words,
            SMALL,
            each.color,
        );
    }
}

fn luck(ui: &mut Ui, Series { name, color, tally }: &Series) {
    let (rect, response) = ui.allocate_exact_size(vec2(WIDTH, LINE_HEIGHT - 3.0), Sense::hover());
    let (painter, scale) =
        (ui.painter(), rect.with_min_x(rect.left() + 100.0).with_max_x(rect.right() - 36.0));
    let span = |from: f32, to: f32| {
        let x_of = |luck: f32| {
            scale.center().x + luck.clamp(-LUCK_SCALE, LUCK_SCALE) / LUCK_SCALE * scale.width() / 2.0
        };
        Rect::from_x_y_ranges(x_of(from.min(to))..=x_of(from.max(to)), scale.y_range())
    };
    painter.rect_filled(scale, 0.0, BACKGROUND);
    painter.rect_filled(span(-2.0, 2.0), 0.0, LINE);
    painter.rect_filled(span(0.0, tally.luck() as f32).shrink2(vec2(0.0, 2.0)), 0.0, *color);
    painter.vline(scale.center().x, scale.y_range(), (1.0, TEXT));
    let margin = painter.with_clip_rect(rect.expand(2.0).with_max_x(scale.left() - 2.0));
    margin.text(rect.left_center(), Align2::LEFT_CENTER, name, SMALL, *color);
    painter.text(rect.right_center(), Align2::RIGHT_CENTER, format!("{:+.1}", tally.luck()), SMALL, TEXT);
    response.on_hover_text(format!("Over {} dice. {LUCK_ABOUT}", tally.dice));
}
