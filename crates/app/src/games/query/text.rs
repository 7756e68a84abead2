//! Finding words in a game's names, event and opening.

use std::sync::OnceLock;

use outpost_tutor::Opening;

use crate::games::player::for_each_plain_letter;

/// British and American spellings in the names of openings. Either finds both.
const SPELLINGS: [[&str; 2]; 3] = [["defenc", "defens"], ["centre", "center"], ["maneuver", "manoeuvre"]];

/// Text as it is searched: in lower case, without accents, apostrophes or commas.
pub fn searchable(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for_each_plain_letter(text, |letter| plain.push(if letter == ',' { ' ' } else { letter }));
    plain
}

/// Some words that all have to be in one text.
#[derive(Clone, Debug)]
pub struct TextTest {
    /// It tells this test from the query's others.
    pub number: usize,
    words: Words,
    /// The [letters] that any text that fits has.
    letters: u64,
    fits_an_opening: OnceLock<bool>,
}

#[derive(Clone, Debug)]
enum Words {
    /// Each in any of its spellings, and anywhere within a word.
    Parts(Vec<Vec<String>>),
    /// Words of a name, in any order: whole ones, and the starts of others.
    Name { whole: Vec<String>, starts: Vec<String> },
}

fn name_words(name: &str) -> impl Iterator<Item = &str> {
    name.split(|letter: char| !letter.is_alphanumeric() && !matches!(letter, '_' | '*')).filter(|word| !word.is_empty())
}

fn is_initial(word: &str) -> bool {
    matches!(word.as_bytes(), [letter] if letter.is_ascii_alphabetic())
}

/// Takes out the first word that is meant, if there is one.
fn take(words: &mut Vec<&str>, is_meant: impl Fn(&str) -> bool) -> bool {
    words.iter().position(|word| is_meant(word)).map(|place| words.remove(place)).is_some()
}

/// Databases shorten first names, so `Magnus Carlsen` finds `Carlsen,M`. But `Van Wely` is not `Van Foreest,W`.
fn is_named(name: &str, whole: &[String], starts: &[String]) -> bool {
    let mut left: Vec<_> = name_words(name).collect();
    let missing: Vec<_> = whole.iter().filter(|&wanted| !take(&mut left, |word| word == wanted)).collect();
    let may_be_shortened = missing.len() < whole.len() && left.iter().all(|word| is_initial(word));
    (missing.is_empty() || may_be_shortened)
        && missing.iter().all(|wanted| take(&mut left, |initial| wanted.starts_with(initial)))
        && starts.iter().all(|start| take(&mut left, |word| word.starts_with(start)))
}

/// A bit for each ASCII letter or digit, in either case. Most texts lack one that is wanted, which is quick to see.
fn letters(text: &str) -> u64 {
    text.bytes().filter(u8::is_ascii_alphanumeric).fold(0, |bits, byte| bits | 1 << ((byte | 0x20) % 64))
}

fn spellings(word: &str) -> Vec<String> {
    let pairs = SPELLINGS.into_iter().flat_map(|[one, other]| [(one, other), (other, one)]);
    let others = pairs.filter(|(given, _)| word.contains(given)).map(|(given, other)| word.replace(given, other));
    others.chain([word.into()]).collect()
}

impl TextTest {
    fn new(number: usize, words: Words) -> TextTest {
        let in_each = |spellings: &Vec<String>| spellings.iter().fold(u64::MAX, |bits, part| bits & letters(part));
        let letters = match &words {
            Words::Parts(parts) => parts.iter().fold(0, |bits, spellings| bits | in_each(spellings)),
            Words::Name { whole, starts } => {
                let in_any_one = whole.iter().map(|word| letters(word)).reduce(|bits, more| bits & more);
                let initials: String = whole.iter().filter_map(|word| word.chars().next()).collect();
                in_any_one.unwrap_or(0) | letters(&initials) | letters(&starts.concat())
            }
        };
        TextTest { number, words, letters, fits_an_opening: OnceLock::new() }
    }

    /// `None` if the text has no word.
    pub(super) fn of_parts(number: usize, text: &str) -> Option<TextTest> {
        let parts: Vec<_> = searchable(text).split_whitespace().map(spellings).collect();
        (!parts.is_empty()).then(|| TextTest::new(number, Words::Parts(parts)))
    }

    /// An initial, or a word that ends in `*`, is the start of one.
    pub(super) fn of_name(number: usize, text: &str) -> Option<TextTest> {
        let (mut whole, mut starts) = (Vec::new(), Vec::new());
        for word in name_words(&searchable(text)) {
            let words = if is_initial(word) || word.ends_with('*') { &mut starts } else { &mut whole };
            words.push(word.trim_end_matches('*').to_string());
        }
        let has_words = whole.len() + starts.len() > 0;
        has_words.then(|| TextTest::new(number, Words::Name { whole, starts }))
    }

    pub fn fits(&self, text: &str) -> bool {
        if text.is_empty() || text.is_ascii() && self.letters & !letters(text) != 0 {
            return false;
        }
        let text = searchable(text);
        match &self.words {
            Words::Parts(parts) => parts.iter().all(|spellings| spellings.iter().any(|part| text.contains(part))),
            Words::Name { whole, .. } if !whole.is_empty() && !whole.iter().any(|word| text.contains(word)) => false,
            Words::Name { whole, starts } => is_named(&text, whole, starts),
        }
    }

    /// If not, there is no need to find out which opening a game had.
    pub(super) fn fits_an_opening(&self) -> bool {
        let fits = |opening: &Opening| self.fits(opening.name) || self.fits(opening.eco);
        *self.fits_an_opening.get_or_init(|| Opening::all().iter().any(fits))
    }
}
