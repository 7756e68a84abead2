//! The catalogue of the language in use. Call it through [`t!`](crate::t).

pub mod figures;

use std::borrow::Cow;
use std::sync::{Mutex, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::notation;

const FIRST: &str = include_str!(concat!(env!("OUT_DIR"), "/first.ftl"));
const LATER: &str = include_str!(concat!(env!("OUT_DIR"), "/later.ftl"));
/// Each language but English, as its tag and its messages. The page fetches the one that it needs.
#[cfg(not(target_family = "wasm"))]
pub const TRANSLATIONS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/translations.rs"));

pub const ENGLISH: &str = "en";
/// The usual tag for English that is marked, by which a test can tell text that bypasses the catalogue.
const PSEUDO_LANGUAGE: &str = "en-XA";
/// Text with one of these names is in standard notation, and is given the language's letters.
const MOVE_ARGUMENTS: &str =
    "best better blackMove guess keyMove known line mate move moves played replies reply san sent whiteMove";

type Bundle = FluentBundle<FluentResource>;
/// Gives the text of the message with an id, filled with some arguments.
pub type Formatter = fn(&'static str, &[(&'static str, Argument)]) -> Cow<'static, str>;

static FORMATTER: OnceLock<Formatter> = OnceLock::new();
static LANGUAGE: Mutex<(&str, Option<&Bundle>)> = Mutex::new((ENGLISH, None));
static FOR_A_GAME: OnceLock<Bundle> = OnceLock::new();
static WHOLE: OnceLock<Bundle> = OnceLock::new();

fn chosen() -> (&'static str, Option<&'static Bundle>) {
    LANGUAGE.lock().map_or((ENGLISH, None), |language| *language)
}

/// The tag of the language in use, such as `de`.
pub fn language() -> &'static str {
    chosen().0
}

/// From now on, takes the messages from this Fluent text, and from English those that it lacks. What has been said
/// may still be in use, so the text is never freed.
pub fn use_language(tag: &str, messages: &str) {
    let bundle = (!messages.is_empty()).then(|| &*Box::leak(Box::new(read(tag, &[messages]))));
    if let Ok(mut language) = LANGUAGE.lock() {
        *language = (tag.to_owned().leak(), bundle);
    }
}

/// A program for the browser calls this first, and holds no formatter but the one that it names.
pub fn format_with(formatter: Formatter) {
    FORMATTER.get_or_init(|| formatter);
}

/// In a page, only a game's English messages are there until this is called, so that a game does not wait for the others.
pub fn read_whole() {
    WHOLE.get_or_init(|| read(ENGLISH, &[FIRST, LATER]));
}

fn english() -> &'static Bundle {
    if !cfg!(target_family = "wasm") {
        read_whole();
    }
    WHOLE.get().unwrap_or_else(|| FOR_A_GAME.get_or_init(|| read(ENGLISH, &[FIRST])))
}

fn read(tag: &str, texts: &[&str]) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
    for &text in texts {
        bundle.add_resource_overriding(FluentResource::try_new(text.into()).unwrap_or_else(|(readable, _)| readable));
    }
    // A terminal and a PGN comment would show the marks.
    bundle.set_use_isolating(false);
    let _ = bundle.add_function("GROUPED", |arguments, _| match arguments {
        [FluentValue::Number(number)] => figures::number(number.value, 0).into(),
        _ => FluentValue::Error,
    });
    // A whole number is left as it is, since a rating or a year is never grouped.
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(figures::number(number.value, number.options.minimum_fraction_digits?)),
        _ => None,
    }));
    if language() == PSEUDO_LANGUAGE {
        bundle.set_transform(Some(with_marked_words));
    }
    bundle
}

/// Ends each word with a space of no width, so that the test still finds its way by the English.
fn with_marked_words(text: &str) -> Cow<'_, str> {
    let mut letters = text.chars().peekable();
    let mut marked = String::new();
    while let Some(letter) = letters.next() {
        marked.push(letter);
        if letter.is_alphabetic() && !letters.peek().is_some_and(|next| next.is_alphanumeric()) {
            marked.push('\u{200b}');
        }
    }
    marked.into()
}

/// What fills a gap in a message. A number can choose a plural, and text any other variant.
pub enum Argument<'a> {
    Text(Cow<'a, str>),
    Number(i64),
    /// A number, and how many places it has after the point.
    Decimal(f64, usize),
}

macro_rules! arguments {
    ($variant:ident, |$value:ident| $converted:expr, $($type:ty),+) => {
        $(impl<'a> From<$type> for Argument<'a> {
            fn from($value: $type) -> Argument<'a> {
                Argument::$variant($converted)
            }
        })+
    };
}

arguments!(Text, |text| text.into(), &'a str, &'a String, String);
arguments!(Number, |number| number.into(), u8, u16, u32, i32);
arguments!(Number, |number| number, i64);
arguments!(Number, |number| number.try_into().unwrap_or(i64::MAX), u64, usize);

/// The usual [`Formatter`], from the language in use and the English that is compiled in.
pub fn built_in(id: &'static str, arguments: &[(&'static str, Argument)]) -> Cow<'static, str> {
    let value = |(name, argument): &(&'static str, Argument)| match *argument {
        Argument::Text(ref text) => (*name, FluentValue::from(text.to_string())),
        Argument::Number(number) => (*name, FluentValue::from(number)),
        Argument::Decimal(number, places) => {
            let options = FluentNumberOptions { minimum_fraction_digits: Some(places), ..Default::default() };
            (*name, FluentNumber::new(number, options).into())
        }
    };
    let arguments: FluentArgs = arguments.iter().map(value).collect();
    let bundle = chosen().1.filter(|bundle| bundle.has_message(id)).unwrap_or_else(english);
    let pattern = bundle.get_message(id).and_then(|message| message.value());
    pattern.map_or(id.into(), |pattern| bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()))
}

fn format(id: &'static str, arguments: &[(&'static str, Argument)]) -> Cow<'static, str> {
    match FORMATTER.get() {
        Some(formatter) => formatter(id, arguments),
        None if cfg!(target_family = "wasm") => id.into(),
        None => built_in(id, arguments),
    }
}

/// One that has to be put together is kept, once for each text.
pub fn plain(id: &'static str) -> &'static str {
    static MADE: Mutex<Vec<&str>> = Mutex::new(Vec::new());
    match format(id, &[]) {
        Cow::Borrowed(text) => text,
        Cow::Owned(text) => MADE.lock().map_or(id, |mut made| {
            made.iter().copied().find(|kept| *kept == text).unwrap_or_else(|| *made.push_mut(text.leak()))
        }),
    }
}

pub fn filled(id: &'static str, arguments: &mut [(&'static str, Argument)]) -> String {
    for (name, argument) in arguments.iter_mut() {
        if let Argument::Text(text) = argument
            && MOVE_ARGUMENTS.split(' ').any(|own| own == *name)
        {
            *text = notation::spelled(text).into();
        }
    }
    format(id, arguments).into_owned()
}
