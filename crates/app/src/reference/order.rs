//! Sorting a reference collection's games by a column of the table.

use std::collections::HashMap;

use outpost_rules::Color;
use serde::{Deserialize, Serialize};

use super::{Collection, GameNumber};
use crate::games::{Label, searchable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Column {
    Name(Color),
    Rating(Color),
    Result,
    Date,
    Event,
    Code,
    Length,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ordering {
    Rising(Column),
    Falling(Column),
}

impl Collection {
    /// Games that do not have the value come last either way, and equal ones stay as they were imported.
    pub fn sort(&self, games: &mut [GameNumber], ordering: Ordering) {
        let (Ordering::Rising(column) | Ordering::Falling(column)) = ordering;
        let key = |value: Option<u32>| match ordering {
            Ordering::Rising(_) => value.unwrap_or(u32::MAX),
            Ordering::Falling(_) => value.map_or(u32::MAX, |value| (u32::MAX - 1).saturating_sub(value)),
        };
        let mut keyed: Vec<_> = self.values(games, column).into_iter().map(key).zip(games.iter().copied()).collect();
        keyed.sort_unstable();
        games.iter_mut().zip(keyed).for_each(|(game, (_, sorted))| *game = sorted);
    }

    fn values(&self, games: &[GameNumber], column: Column) -> Vec<Option<u32>> {
        let rows = games.iter().map(|&number| self.locate(number).map(|(block, place)| &block.rows[place]));
        match column {
            Column::Name(color) => self.ranks(games, color.pick(Label::White, Label::Black)),
            Column::Event => self.ranks(games, Label::Event),
            Column::Code => self.ranks(games, Label::Code),
            Column::Rating(color) => rows.map(|row| row?.details.ratings[color].map(u32::from)).collect(),
            Column::Result => rows.map(|row| row?.details.half_points(Color::White).map(u32::from)).collect(),
            Column::Date => rows.map(|row| Some(row?.details.date?.span().0)).collect(),
            Column::Length => rows.map(|row| Some(row?.plies)).collect(),
        }
    }

    /// Where each game's text stands in the alphabet. Only the distinct texts are compared.
    fn ranks(&self, games: &[GameNumber], label: Label) -> Vec<Option<u32>> {
        let mut numbers: HashMap<&str, usize> = HashMap::new();
        let number = |&game: &GameNumber| {
            let (block, place) = self.locate(game)?;
            let (text, next) = (Some(block.label(place, label)).filter(|text| !text.is_empty())?, numbers.len());
            Some(*numbers.entry(text).or_insert(next))
        };
        let numbered: Vec<_> = games.iter().map(number).collect();
        let mut texts: Vec<_> = numbers.into_iter().map(|(text, number)| (searchable(text), number)).collect();
        texts.sort_unstable();
        let mut ranks = vec![0; texts.len()];
        for (rank, same) in (0..).zip(texts.chunk_by(|one, other| one.0 == other.0)) {
            same.iter().for_each(|&(_, number)| ranks[number] = rank);
        }
        numbered.into_iter().map(|number| Some(ranks[number?])).collect()
    }
}
