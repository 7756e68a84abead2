//! `--lang`, which is read before the other arguments, since their help is in that language too.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use clap::{Arg, Command};
use outpost_words::catalogue::{self, ENGLISH, TRANSLATIONS};
use outpost_words::t;

pub fn tags() -> String {
    [ENGLISH].into_iter().chain(TRANSLATIONS.iter().map(|(tag, _)| *tag)).collect::<Vec<_>>().join(", ")
}

/// English stays unless it is asked otherwise, so that a script gets the same output on every machine.
pub fn choose(arguments: impl Iterator<Item = OsString>) -> Result<()> {
    let mut words = arguments.map(|word| word.to_string_lossy().into_owned()).take_while(|word| word != "--");
    let flag = words.find(|word| word == "--lang" || word.starts_with("--lang="));
    let Some(wanted) = flag.and_then(|flag| flag.strip_prefix("--lang=").map(String::from).or(words.next())) else {
        return Ok(());
    };
    if wanted.contains(std::path::is_separator) {
        return use_folder(Path::new(&wanted)).with_context(|| t!("terminal-cannot-read", file = &wanted));
    }
    // Such as `pt-BR` or `de_AT.UTF-8`.
    let whole = wanted.replace('_', "-");
    let tags = [whole.split('.').next(), whole.split(['-', '.']).next()].map(Option::unwrap_or_default);
    match tags.iter().find_map(|tag| TRANSLATIONS.iter().find(|(own, _)| own.eq_ignore_ascii_case(tag))) {
        Some((tag, messages)) => catalogue::use_language(tag, messages),
        None if tags[1].eq_ignore_ascii_case(ENGLISH) => {}
        None => anyhow::bail!(t!("terminal-no-language", text = &wanted, languages = self::tags())),
    }
    Ok(())
}

/// So that a translation can be tried without compiling it in. The folder's name is the language's tag.
fn use_folder(folder: &Path) -> Result<()> {
    let mut messages = String::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "ftl") {
            messages += &(fs::read_to_string(path)? + "\n");
        }
    }
    catalogue::use_language(&folder.canonicalize()?.file_name().unwrap_or_default().to_string_lossy(), &messages);
    Ok(())
}

/// Replaces the words that clap itself puts in the help.
pub fn with_own_headings(mut command: Command) -> Command {
    if catalogue::language() == ENGLISH {
        return command;
    }
    command.build();
    let reword = |argument: Arg| {
        let heading =
            if argument.is_positional() { t!("terminal-help-arguments") } else { t!("terminal-help-options") };
        match argument.get_id().as_str() {
            "help" => argument.help(t!("terminal-help-help")),
            "version" => argument.help(t!("terminal-help-version")),
            _ => argument,
        }
        .help_heading(heading)
    };
    if command.get_name() == "help" {
        command = command.about(t!("terminal-help-help"));
    }
    command
        .help_template(format!("{{about-with-newline}}\n{}: {{usage}}\n\n{{all-args}}", t!("terminal-help-usage")))
        .subcommand_help_heading(t!("terminal-help-commands"))
        .mut_args(reword)
        .mut_subcommands(with_own_headings)
}
