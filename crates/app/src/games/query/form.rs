//! The form that writes a query.

use std::fmt;

use super::Keyword;
use super::clause::{Relation, clauses, unquoted};

/// A query, taken apart into a value for each field. `Display` puts it together again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct QueryForm {
    /// What has no field, as it was typed.
    rest: Vec<String>,
    values: Vec<(Keyword, String)>,
}

/// The field for ratings has the least.
fn relation(keyword: Keyword) -> (Relation, &'static str) {
    if keyword == Keyword::Elo { (Relation::AtLeast, ">=") } else { (Relation::Is, ":") }
}

impl QueryForm {
    /// The first clause with each of these keywords fills its field.
    pub fn new(text: &str, fields: &[Keyword]) -> QueryForm {
        let Ok(clauses) = clauses(text) else {
            return QueryForm { rest: vec![text.trim().into()], values: Vec::new() };
        };
        let mut form = QueryForm::default();
        for clause in clauses {
            let is_free = |&it: &Keyword| fields.contains(&it) && form.value(it).is_empty();
            match clause.keyword.filter(is_free).filter(|&keyword| clause.relation == relation(keyword).0) {
                Some(keyword) => form.set(keyword, &clause.value),
                None => form.rest.push(clause.written),
            }
        }
        form
    }

    pub fn value(&self, keyword: Keyword) -> &str {
        self.values.iter().find(|(known, _)| *known == keyword).map_or("", |(_, value)| value)
    }

    pub fn set(&mut self, keyword: Keyword, value: &str) {
        self.values.retain(|(known, _)| *known != keyword);
        self.values.extend(Some((keyword, unquoted(value))).filter(|(_, value)| !value.is_empty()));
    }
}

impl fmt::Display for QueryForm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let clause = |(keyword, value): &(Keyword, String)| {
            let quote = if value.contains(char::is_whitespace) { "\"" } else { "" };
            format!("{}{}{quote}{value}{quote}", <&str>::from(keyword), relation(*keyword).1)
        };
        // The rest comes last, as it may have left a quote open.
        f.write_str(&self.values.iter().map(clause).chain(self.rest.iter().cloned()).collect::<Vec<_>>().join(" "))
    }
}
