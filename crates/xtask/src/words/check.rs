//! What can be wrong with a language: by the code, by the English, and by its own plurals.

use std::collections::BTreeSet;

use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use super::calls::Calls;
use super::messages::{Choice, Message, Messages};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// These are there for grammar, so a language that has no need of them may leave them out.
const FOR_GRAMMAR: [&str; 3] = ["side", "who", "mention"];

fn names<'a>(names: impl IntoIterator<Item = &'a String>) -> String {
    let names: Vec<_> = names.into_iter().map(|name| format!("${name}")).collect();
    if names.is_empty() { "nothing".into() } else { names.join(", ") }
}

/// Every message that is asked for exists, and uses only what it is given. No other is there without being included.
pub fn against_code(messages: &Messages, calls: &Calls) -> Vec<String> {
    let (mut faults, mut used) = (messages.faults.clone(), BTreeSet::new());
    for (id, given) in calls {
        let Some(whole) = messages.whole(id) else {
            faults.push(format!("{id} is missing"));
            continue;
        };
        if let Some(given) = given.iter().find(|given| !whole.arguments().is_subset(given)) {
            let unknown = names(whole.arguments().difference(given));
            faults.push(format!("{}: {id} uses {unknown}, but is given {}", whole.file, names(given)));
        }
        if whole.included.contains(id) {
            faults.push(format!("{}: {id} includes itself", whole.file));
        }
        used.extend(whole.included);
    }
    for (id, Message { file, included, functions, .. }) in &messages.by_id {
        if !used.contains(id) && !calls.contains_key(id) {
            faults.push(format!("{file}: {id} is never used"));
        }
        let absent = included.iter().filter(|other| !messages.by_id.contains_key(*other));
        faults.extend(absent.map(|other| format!("{file}: {id} includes {other}, which is missing")));
        let unknown = functions.iter().filter(|name| *name != "GROUPED");
        faults.extend(unknown.map(|name| format!("{file}: {id} calls {name}, but GROUPED is the only function")));
    }
    faults
}

/// English has a use for whatever the code gives, unless that is for another language's grammar.
pub fn idle_arguments(english: &Messages, calls: &Calls) -> Vec<String> {
    let idle = |(id, given): (&String, &Vec<BTreeSet<String>>)| {
        let used = english.whole(id)?.arguments();
        let is_idle = |name: &&String| !used.contains(*name) && !matches!(name.as_str(), "who" | "kind" | "side");
        Some(format!("{id} has no use for ${}", given.iter().flatten().find(is_idle)?))
    };
    calls.iter().filter_map(idle).collect()
}

fn is_for_a_number(key: &str) -> bool {
    PLURALS.contains(&key) || key.parse::<f64>().is_ok()
}

/// A translation says all that the English does, and has no variant that could never be chosen.
pub fn against_english(messages: &Messages, english: &Messages, calls: &Calls) -> Vec<String> {
    let bots = english.whole("play-bot-name").unwrap_or_default();
    let players: BTreeSet<_> = bots.keys("bot").into_iter().chain(["you", "white", "black", "person"]).collect();
    let mut faults = Vec::new();
    for id in calls.keys() {
        let Some((own, model)) = messages.whole(id).zip(english.whole(id)) else { continue };
        let mut report = |fault: String| faults.push(format!("{}: {id} {fault}", own.file));
        if own.file != model.file {
            report(format!("belongs in {}", model.file));
        }
        for lost in model.printed.difference(&own.printed) {
            report(format!("does not show ${lost}"));
        }
        for argument in own.arguments().union(&model.arguments()) {
            let (keys, wanted) = (own.keys(argument), model.keys(argument));
            let may_differ = keys.is_empty() && FOR_GRAMMAR.contains(&argument.as_str());
            for key in wanted.difference(&keys).filter(|key| !PLURALS.contains(key) && !may_differ) {
                report(format!("has no variant [{key}] for ${argument}"));
            }
            let is_word = wanted.iter().any(|key| !is_for_a_number(key));
            let is_known = |key: &str| match argument.as_str() {
                _ if key == "other" => true,
                "who" => players.contains(key),
                _ if is_word => wanted.contains(key),
                _ => is_for_a_number(key) || english.by_id.values().any(|it| it.keys(argument).contains(key)),
            };
            for key in keys.iter().filter(|key| !is_known(key)) {
                report(format!("has a variant [{key}] for ${argument}, which is never that"));
            }
        }
    }
    faults
}

/// A choice by number has each of the language's plural forms.
pub fn plurals(messages: &Messages, tag: &str) -> Vec<String> {
    let language = tag.split('-').next().unwrap_or_default().parse::<LanguageIdentifier>().unwrap_or_default();
    let Ok(rules) = PluralRules::create(language, PluralRuleType::CARDINAL) else {
        return vec![format!("{tag} is not the tag of a language whose plurals are known")];
    };
    let form = |number: u32| rules.select(number).map(|form| format!("{form:?}").to_lowercase()).unwrap_or_default();
    let fault = |Choice { argument, variants }: &Choice| {
        let text = |key: &str| variants.iter().find(|(own, _)| own == key).map(|(_, text)| text);
        let figure = |text: &String| text.split(|it: char| !it.is_ascii_digit()).any(|figure| figure == "1");
        (0..200).filter(|number| text(&number.to_string()).is_none()).find_map(|number| match text(&form(number)) {
            // Russian's `many` is all that is left of the whole numbers.
            None if form(number) == "many" && text("other").is_some() => None,
            None => Some(format!("has no variant [{}] for ${argument}, which {number} needs", form(number))),
            Some(text) if number != 1 && form(number) == "one" && figure(text) => {
                Some(format!("writes 1 in [one], which is also chosen for {number}; show ${argument}"))
            }
            Some(_) => None,
        })
    };
    let is_plural = |choice: &&Choice| choice.variants.iter().any(|(key, _)| PLURALS[..5].contains(&key.as_str()));
    let all = messages.by_id.iter().flat_map(|(id, message)| {
        let faults = message.choices.iter().filter(is_plural).filter_map(fault);
        faults.map(move |fault| format!("{}: {id} {fault}", message.file))
    });
    all.collect()
}

/// The messages that are read as data, or before there is a program to format them.
pub fn plain_messages(messages: &Messages) -> Vec<String> {
    let fault = |(id, message): (&String, &Message)| {
        let words: BTreeSet<_> = message.text.split(' ').collect();
        let is_plain = message.included.is_empty() && !message.text.is_empty() && !message.text.contains('\n');
        let need = match id.as_str() {
            "language-letters" if words.len() != 5 => "five different letters, with spaces between",
            _ if id.starts_with("board-ask-") && (words.len() != 1 || message.text.contains(char::is_uppercase)) => {
                "one word in small letters"
            }
            _ if (id.starts_with("page-") || id.starts_with("language-")) && !is_plain => "one line of plain text",
            _ => return None,
        };
        Some(format!("{}: {id} must be {need}", message.file))
    };
    messages.by_id.iter().filter_map(fault).collect()
}

/// What `<outpost-board>` says lies wholly in the files that it carries.
pub fn carried(messages: &Messages, calls: &Calls, files: &[&str]) -> Vec<String> {
    let included = calls.keys().filter_map(|id| messages.whole(id)).flat_map(|whole| whole.included);
    let needed: BTreeSet<_> = included.chain(calls.keys().cloned()).collect();
    let outside = messages.by_id.iter().filter(|(id, it)| needed.contains(*id) && !files.contains(&it.file.as_str()));
    outside.map(|(id, it)| format!("{}: {id} is said by the element, which has only {files:?}", it.file)).collect()
}
