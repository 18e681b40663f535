//! The manual's rules pages, read into topics that can be searched.

use std::sync::LazyLock;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use redline_shared::content::Mode;

const HUNT: &str = include_str!("../../../../docs/rules/hunt.md");
const ARENA: &str = include_str!("../../../../docs/rules/arena.md");
const SORTIE: &str = include_str!("../../../../docs/rules/sortie.md");
const MECHS: &str = include_str!("../../../../docs/rules/building.md");
const PILOTS: &str = include_str!("../../../../docs/rules/pilots.md");
const CAREERS: &str = include_str!("../../../../docs/rules/careers.md");
const PAGES: [&str; 8] = [
    HUNT,
    MECHS,
    include_str!("../../../../docs/rules/kaiju.md"),
    CAREERS,
    ARENA,
    include_str!("../../../../docs/rules/heat.md"),
    SORTIE,
    PILOTS,
];

static TOPICS: LazyLock<Vec<Topic>> = LazyLock::new(|| PAGES.into_iter().flat_map(read).collect());

/// Runs of text, each strong or not.
#[derive(Debug, Clone, Default)]
pub struct Passage(pub Vec<(String, bool)>);

impl Passage {
    pub fn text(&self) -> String {
        self.0.iter().map(|(text, _)| text.as_str()).collect()
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|(text, _)| text.len()).sum()
    }
}

#[derive(Debug, Clone)]
pub enum Block {
    Paragraph(Passage),
    Bullet(Passage),
    Table { headings: Vec<Passage>, rows: Vec<Vec<Passage>> },
}

#[derive(Debug, Clone)]
pub struct Topic {
    pub page: &'static str,
    pub heading: String,
    pub blocks: Vec<Block>,
}

fn title_of(page: &'static str) -> &'static str {
    page.lines().next().unwrap_or_default().trim_start_matches("# ")
}

pub fn title_for(mode: Mode) -> &'static str {
    title_of(match mode {
        Mode::Hunt => HUNT,
        Mode::Arena => ARENA,
        Mode::Sortie => SORTIE,
    })
}

pub fn title_for_building(mode: Mode) -> &'static str {
    title_of(match mode {
        Mode::Hunt => MECHS,
        Mode::Arena => ARENA,
        Mode::Sortie => PILOTS,
    })
}

pub fn title_for_careers() -> &'static str {
    title_of(CAREERS)
}

pub fn titles() -> impl Iterator<Item = &'static str> {
    PAGES.into_iter().map(title_of)
}

/// Each paragraph, bullet and row that has every word of `query`, counting those in its topic's heading.
pub fn search(query: &str) -> impl Iterator<Item = Topic> + use<> {
    let words: Vec<String> = query.split_whitespace().map(str::to_lowercase).collect();
    let mut found: Vec<(bool, Topic)> = Vec::new();
    for topic in TOPICS.iter() {
        let has_all = |passages: &[Passage]| {
            let text = || {
                passages
                    .iter()
                    .fold(topic.heading.clone(), |text, each| text + " " + &each.text())
                    .to_lowercase()
            };
            words.is_empty() || Some(text()).is_some_and(|text| words.iter().all(|word| text.contains(word)))
        };
        let narrow = |block: &Block| match block {
            Block::Paragraph(passage) | Block::Bullet(passage) => {
                has_all(std::slice::from_ref(passage)).then(|| block.clone())
            }
            Block::Table { headings, rows } => {
                let rows: Vec<_> = rows.iter().filter(|row| has_all(row)).cloned().collect();
                (!rows.is_empty()).then(|| Block::Table { headings: headings.clone(), rows })
            }
        };
        let blocks: Vec<Block> = topic.blocks.iter().filter_map(narrow).collect();
        found.extend(
            (!blocks.is_empty())
                .then(|| (has_all(&[]), Topic { page: topic.page, heading: topic.heading.clone(), blocks })),
        );
    }
    // A topic that is about it comes before one that mentions it.
    found.sort_by_key(|&(is_about_it, _)| !is_about_it);
    found.into_iter().map(|(_, topic)| topic)
}

fn read(page: &'static str) -> Vec<Topic> {
    let mut topics: Vec<Topic> = Vec::new();
    let (mut passage, mut cells, mut is_strong) = (Passage::default(), Vec::new(), false);
    for event in Parser::new_ext(page, Options::ENABLE_TABLES) {
        let blocks = topics.last_mut().map(|topic| &mut topic.blocks);
        match (event, blocks) {
            (Event::Text(text) | Event::Code(text), _) => passage.0.push((text.into_string(), is_strong)),
            (Event::SoftBreak, _) => passage.0.push((" ".into(), false)),
            (Event::Start(Tag::Strong), _) => is_strong = true,
            (Event::End(TagEnd::Strong), _) => is_strong = false,
            (Event::End(TagEnd::Heading(_)), _) => topics.push(Topic {
                page: title_of(page),
                heading: std::mem::take(&mut passage).text(),
                blocks: Vec::new(),
            }),
            (Event::End(TagEnd::Paragraph), Some(blocks)) => {
                blocks.push(Block::Paragraph(std::mem::take(&mut passage)))
            }
            (Event::End(TagEnd::Item), Some(blocks)) => {
                blocks.push(Block::Bullet(std::mem::take(&mut passage)))
            }
            (Event::End(TagEnd::TableCell), _) => cells.push(std::mem::take(&mut passage)),
            (Event::End(TagEnd::TableHead), Some(blocks)) => {
                blocks.push(Block::Table { headings: std::mem::take(&mut cells), rows: Vec::new() })
            }
            (Event::End(TagEnd::TableRow), Some(blocks)) => {
                if let Some(Block::Table { rows, .. }) = blocks.last_mut() {
                    rows.push(std::mem::take(&mut cells));
                }
            }
            _ => {}
        }
    }
    topics
}

#[cfg(test)]
mod tests {
    use redline_shared::hunt::{mods::WeaponMod, systems::System};

    use super::*;

    #[test]
    fn every_mod_and_system_is_found_by_name_with_its_description() {
        let mods = WeaponMod::ALL.iter().map(|each| (each.name(), each.about()));
        for (name, about) in mods.chain(System::ALL.iter().map(|each| (each.name(), each.about()))) {
            let rows =
                search(&name.to_uppercase()).flat_map(|topic| topic.blocks).flat_map(|block| match block {
                    Block::Table { rows, .. } => rows,
                    _ => Vec::new(),
                });
            assert!(rows.flatten().any(|cell| cell.text() == about), "{name}");
        }
        assert_eq!(search("strain").next().unwrap().heading, "Actions and Strain");
        assert_eq!(search("strain xyzzy").count(), 0);
    }
}
