//! One reading of a player's name, however a file spells it.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hasher;

use fnv::FnvHasher;
use unicode_normalization::char::decompose_canonical;

/// Equal for names of the same words, whatever their order, case, accents and punctuation: `Novák,Petra` is
/// `Petra Novak`. It is made without allocating, since a filter makes one for each row of the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NameKey(u64);

impl NameKey {
    pub fn of(name: &str) -> NameKey {
        let word_hash = |word: &str| {
            let mut hasher = None;
            for_each_plain_letter(word, |letter| {
                if letter != '.' {
                    hasher.get_or_insert_with(FnvHasher::default).write_u32(letter.into());
                }
            });
            // Plain FNV sums would not tell apart two words that have swapped their last letters.
            hasher.map_or(0, |hasher| hasher.finish().wrapping_mul(hasher.finish().rotate_left(32)))
        };
        let words = name.split(|letter: char| letter == ',' || letter.is_whitespace());
        NameKey(words.map(word_hash).fold(0, u64::wrapping_add))
    }

    /// Whether the name has no letter at all.
    pub fn is_blank(self) -> bool {
        self.0 == 0
    }
}

pub fn is_same_name(one: &str, other: &str) -> bool {
    // Most names are plain, and a sum of their letters tells nearly all of those apart sooner.
    let sum = |name: &str| -> usize {
        name.bytes().filter(u8::is_ascii_alphanumeric).map(|byte| usize::from(byte.to_ascii_lowercase())).sum()
    };
    let may_be_same = sum(one) == sum(other) || !one.is_ascii() || !other.is_ascii();
    may_be_same && NameKey::of(one) == NameKey::of(other)
}

/// From a tag. A provisional rating ends in a question mark.
pub(crate) fn read_rating(text: &str) -> Option<u16> {
    text.trim().trim_end_matches('?').parse().ok().filter(|&rating| rating > 0)
}

/// The player's own names, in a field that follows the store. A restore or another tab may change them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NamesText {
    /// With semicolons between them.
    pub text: String,
    is_edited: bool,
}

impl NamesText {
    pub fn edit(&mut self, text: String) {
        *self = NamesText { text, is_edited: true };
    }

    /// What is being typed stays, as does the way in which the same names were typed.
    pub fn follow(&mut self, stored: &[String]) {
        let typed = self.names();
        if !self.is_edited && (typed.len() != stored.len() || stored.iter().any(|name| !typed.contains(name))) {
            self.text = stored.join("; ");
        }
    }

    /// The names to save, once after each edit.
    pub fn take_edit(&mut self) -> Option<Vec<String>> {
        std::mem::take(&mut self.is_edited).then(|| self.names())
    }

    fn names(&self) -> Vec<String> {
        self.text.split(';').map(str::trim).filter(|name| !name.is_empty()).map(String::from).collect()
    }
}

/// A player, under all the spellings of their name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedPlayer {
    /// The commonest first. There is at least one.
    pub spellings: Vec<String>,
    pub games: usize,
}

impl NamedPlayer {
    /// Takes a name for each side of each game that is to count. Those with most games come first.
    pub fn count<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<NamedPlayer> {
        let mut counts: HashMap<&str, usize> = HashMap::new();
        names.into_iter().for_each(|name| *counts.entry(name.trim()).or_default() += 1);
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_unstable_by_key(|&(name, games)| (Reverse(games), name));
        let mut players = HashMap::new();
        for (name, games) in counts {
            let player = players.entry(NameKey::of(name)).or_insert(NamedPlayer { spellings: Vec::new(), games: 0 });
            player.spellings.push(name.into());
            player.games += games;
        }
        let mut players: Vec<_> = players.into_iter().filter(|(key, _)| !key.is_blank()).map(|it| it.1).collect();
        players.sort_unstable_by(|a, b| (b.games, a.name()).cmp(&(a.games, b.name())));
        players
    }

    /// The commonest spelling.
    pub fn name(&self) -> &str {
        self.spellings.first().map_or("", String::as_str)
    }
}

/// The letters of a text in lower case, without accents, apostrophes or invisible marks.
pub(super) fn for_each_plain_letter(text: &str, mut take: impl FnMut(char)) {
    let mut take_bare = |letter: char| match letter {
        '\'' | '`' | '’' | '‘' | 'ʼ' | '´' | '\u{300}'..='\u{36f}' => {}
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}' => {}
        // Unicode does not take these apart.
        'đ' | 'ð' => take('d'),
        'ħ' => take('h'),
        'ı' => take('i'),
        'ł' => take('l'),
        'ø' => take('o'),
        'ς' => take('σ'),
        'ß' => ['s', 's'].into_iter().for_each(&mut take),
        'æ' => ['a', 'e'].into_iter().for_each(&mut take),
        'œ' => ['o', 'e'].into_iter().for_each(&mut take),
        _ => take(letter),
    };
    for letter in text.chars() {
        if letter.is_ascii() {
            take_bare(letter.to_ascii_lowercase());
        } else {
            letter.to_lowercase().for_each(|lower| decompose_canonical(lower, &mut take_bare));
        }
    }
}
