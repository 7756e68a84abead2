//! Finds the messages that the code asks for, and the arguments that it gives them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use anyhow::{Result, anyhow};
use proc_macro2::{TokenStream, TokenTree};

use crate::checkout::{Checkout, files_in};

/// By a message's id, the names of the arguments in each call.
pub type Calls = BTreeMap<String, Vec<BTreeSet<String>>>;

/// Takes folders and files under `crates/`.
pub fn calls_in(checkout: &Checkout, places: &[&str]) -> Result<Calls> {
    let mut calls = Calls::new();
    for place in places.iter().map(|place| checkout.path("crates").join(place)) {
        let paths = if place.is_dir() { files_in(&place)?.into_values().collect() } else { vec![place] };
        for path in paths.iter().filter(|path| path.extension().is_some_and(|it| it == "rs")) {
            let tokens = fs::read_to_string(path)?.parse().map_err(|fault| anyhow!("{}: {fault}", path.display()))?;
            gather(tokens, &mut calls);
        }
    }
    Ok(calls)
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

fn gather(tokens: TokenStream, calls: &mut Calls) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    for (place, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if matches!(&tokens[..place], [.., TokenTree::Ident(name), bang] if name == "t" && is_mark(bang, '!')) {
            let inside: Vec<_> = group.stream().into_iter().collect();
            let names = inside.windows(3).filter(|three| is_mark(&three[0], ',') && is_mark(&three[2], '='));
            let id = inside[0].to_string().replace('"', "");
            calls.entry(id).or_default().push(names.map(|three| three[1].to_string()).collect());
        }
        gather(group.stream(), calls);
    }
}
