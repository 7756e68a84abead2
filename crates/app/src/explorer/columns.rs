//! What games are sorted by in each column of the table.

use fnv::FnvHashMap;
use outpost_rules::Color;

use super::Filed;
use crate::games::{Column, Label, searchable};

impl Column {
    /// A number for each game that has a value here.
    pub(crate) fn values<G: Filed>(self, games: impl Iterator<Item = G>) -> Vec<Option<u32>> {
        let rating = |game: G, color| game.rating(color).map(u32::from);
        match self {
            Column::White => ranks(games, Label::White),
            Column::Black => ranks(games, Label::Black),
            Column::Event => ranks(games, Label::Event),
            Column::Opening => ranks(games, Label::Code),
            Column::WhiteElo => games.map(|game| rating(game, Color::White)).collect(),
            Column::BlackElo => games.map(|game| rating(game, Color::Black)).collect(),
            Column::Result => games.map(|game| Some(game.result()?.half_points(Color::White) as u32)).collect(),
            Column::Date => games.map(|game| Some(game.date()?.span().0)).collect(),
            Column::Moves => games.map(|game| Some(game.plies())).collect(),
        }
    }
}

/// Where each game's text stands in the alphabet. Only the distinct texts are compared.
fn ranks<G: Filed>(games: impl Iterator<Item = G>, label: Label) -> Vec<Option<u32>> {
    let mut numbers: FnvHashMap<String, u32> = FnvHashMap::default();
    let number = |game: G| {
        let (text, next) = (Some(game.label(label)).filter(|text| !text.is_empty())?, numbers.len() as u32);
        numbers.get(text).copied().or_else(|| numbers.insert(text.into(), next).or(Some(next)))
    };
    let numbered: Vec<_> = games.map(number).collect();
    let mut texts: Vec<_> = numbers.into_iter().map(|(text, number)| (searchable(&text), number)).collect();
    texts.sort_unstable();
    let mut ranks = vec![0; texts.len()];
    for (rank, same) in (0..).zip(texts.chunk_by(|one, other| one.0 == other.0)) {
        same.iter().for_each(|&(_, number)| ranks[number as usize] = rank);
    }
    numbered.into_iter().map(|number| Some(ranks[number? as usize])).collect()
}
