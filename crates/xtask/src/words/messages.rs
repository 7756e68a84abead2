//! Reads one language's files into what each message needs and chooses by.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};

/// A choice between variants, by an argument.
#[derive(Clone)]
pub struct Choice {
    pub argument: String,
    /// Each one's key, and its own text without the placeables.
    pub variants: Vec<(String, String)>,
}

#[derive(Clone, Default)]
pub struct Message {
    pub file: String,
    /// Its own text, without the placeables.
    pub text: String,
    pub printed: BTreeSet<String>,
    pub choices: Vec<Choice>,
    /// Other messages, and terms with their dash.
    pub included: BTreeSet<String>,
    pub functions: BTreeSet<String>,
}

fn own_text(pattern: &Pattern<&str>) -> String {
    let text = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Some(value.to_string()),
        PatternElement::Placeable { .. } => None,
    };
    pattern.elements.iter().filter_map(text).collect()
}

impl Message {
    pub fn arguments(&self) -> BTreeSet<String> {
        self.printed.iter().chain(self.choices.iter().map(|choice| &choice.argument)).cloned().collect()
    }

    /// The keys of all its variants for an argument.
    pub fn keys(&self, argument: &str) -> BTreeSet<&str> {
        let choices = self.choices.iter().filter(|choice| choice.argument == argument);
        choices.flat_map(|choice| &choice.variants).map(|(key, _)| key.as_str()).collect()
    }

    fn read_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.read_expression(expression);
            }
        }
    }

    fn read_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.read_inline(inline),
            Expression::Select { selector, variants } => {
                let key = |key: &VariantKey<&str>| match key {
                    VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => key.to_string(),
                };
                let own = variants.iter().map(|variant| (key(&variant.key), own_text(&variant.value))).collect();
                match selector {
                    InlineExpression::VariableReference { id } => {
                        self.choices.push(Choice { argument: id.name.into(), variants: own });
                    }
                    other => self.read_inline(other),
                }
                variants.iter().for_each(|variant| self.read_pattern(&variant.value));
            }
        }
    }

    fn read_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => drop(self.printed.insert(id.name.into())),
            InlineExpression::MessageReference { id, attribute } => {
                let attribute = attribute.as_ref().map(|it| format!(".{}", it.name)).unwrap_or_default();
                self.included.insert(format!("{}{attribute}", id.name));
            }
            InlineExpression::TermReference { id, .. } => drop(self.included.insert(format!("-{}", id.name))),
            InlineExpression::FunctionReference { id, arguments } => {
                self.functions.insert(id.name.into());
                arguments.positional.iter().for_each(|argument| self.read_inline(argument));
            }
            InlineExpression::Placeable { expression } => self.read_expression(expression),
            _ => {}
        }
    }
}

#[derive(Default)]
pub struct Messages {
    pub by_id: BTreeMap<String, Message>,
    /// What could not be read, and what is defined twice.
    pub faults: Vec<String>,
}

impl Messages {
    /// Takes the files' texts by their names.
    pub fn read(files: &BTreeMap<String, String>) -> Messages {
        let mut messages = Messages::default();
        for (file, text) in files {
            let resource = fluent_syntax::parser::parse(text.as_str()).unwrap_or_else(|(readable, faults)| {
                let line = |at: usize| text.bytes().take(at).filter(|&byte| byte == b'\n').count() + 1;
                messages.faults.extend(faults.iter().map(|it| format!("{file}, line {}: {it}", line(it.pos.start))));
                readable
            });
            resource.body.iter().for_each(|entry| messages.add(file, entry));
        }
        messages
    }

    fn add(&mut self, file: &str, entry: &Entry<&str>) {
        let (id, pattern) = match entry {
            Entry::Message(message) => (message.id.name.to_string(), message.value.as_ref()),
            Entry::Term(term) => (format!("-{}", term.id.name), Some(&term.value)),
            _ => return,
        };
        let Some(pattern) = pattern else { return self.faults.push(format!("{file}: {id} has no text")) };
        let mut message = Message { file: file.into(), text: own_text(pattern), ..Message::default() };
        message.read_pattern(pattern);
        if id.starts_with('-') {
            if !message.printed.is_empty() {
                self.faults.push(format!("{file}: {id} is a term, which sees no argument; make it a message"));
            }
            // A term chooses by what its caller spells out.
            (message.printed, message.choices) = Default::default();
        }
        if self.by_id.insert(id.clone(), message).is_some() {
            self.faults.push(format!("{file}: {id} is defined twice"));
        }
    }

    /// A message together with all that it includes, however deeply. Those that do not exist are only named.
    pub fn whole(&self, id: &str) -> Option<Message> {
        let mut whole = self.by_id.get(id)?.clone();
        let mut waiting = Vec::from_iter(whole.included.clone());
        while let Some(other) = waiting.pop() {
            let Some(part) = self.by_id.get(&other) else { continue };
            whole.printed.extend(part.printed.iter().cloned());
            whole.choices.extend(part.choices.iter().cloned());
            waiting.extend(part.included.iter().filter(|&deeper| whole.included.insert(deeper.clone())).cloned());
        }
        Some(whole)
    }
}
