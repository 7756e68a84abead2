//! Words for the query language.

use outpost_app::games::{BadQuery, Keyword, QueryFault, STRUCTURES};
use strum::VariantArray;

use crate::chess::series;
use crate::{Say, t};

impl Say for BadQuery {
    fn say(&self) -> String {
        let word = &self.word;
        match &self.cause {
            QueryFault::UnknownKeyword => {
                let keywords: Vec<_> = Keyword::VARIANTS.iter().map(|it| <&str>::from(it).into()).collect();
                t!("database-query-keyword", word = word, keywords = series(&keywords))
            }
            QueryFault::NoValue => t!("database-query-no-value", word = word),
            QueryFault::NoRange => t!("database-query-no-range", word = word),
            QueryFault::Value(Keyword::Pawns) => {
                t!("database-query-pawns", word = word, names = series(&STRUCTURES.map(|(name, _)| name.into())))
            }
            QueryFault::Value(keyword) => t!("database-query-value", word = word, keyword = <&str>::from(keyword)),
            QueryFault::Backwards => t!("database-query-backwards", word = word),
            QueryFault::Date(fault) => t!("database-query-fault", word = word, fault = fault.say()),
            QueryFault::Fen(fault) => t!("database-query-fault", word = word, fault = fault.say()),
        }
    }
}

/// Takes the name that a query has for it.
pub fn structure(name: &str) -> String {
    t!("database-structure", name = name)
}
