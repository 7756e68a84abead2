//! A PGN comment holds words, and commands such as `[%clk 0:03:00]` and `[%cal Ge2e4]`.

use outpost_rules::Square;

use crate::board::{Brush, Shape};

/// Each stretch of words, with the inside of the command that follows it.
fn parts(mut comment: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    std::iter::from_fn(move || {
        let rest = Some(std::mem::take(&mut comment)).filter(|rest| !rest.is_empty())?;
        let command = rest.split_once("[%").and_then(|(words, after)| Some((words, after.split_once(']')?)));
        let Some((words, (command, after))) = command else { return Some((rest, None)) };
        comment = after;
        Some((words, Some(command)))
    })
}

pub fn words(comment: &str) -> String {
    parts(comment).map(|part| part.0.trim()).filter(|words| !words.is_empty()).collect::<Vec<_>>().join(" ")
}

pub fn with_words(comment: &str, words: &str) -> String {
    let commands: String = parts(comment).filter_map(|part| Some(format!("[%{}] ", part.1?))).collect();
    // After a blank line, words that look like a tag would be read as the next game.
    let lines: Vec<_> = words.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).collect();
    (commands + &lines.join("\n")).trim().into()
}

pub fn shapes(comment: &str) -> Vec<Shape> {
    let shape = |text: &str| {
        let brush = match text.get(..1)? {
            "R" => Brush::Red,
            "B" => Brush::Blue,
            "Y" => Brush::Yellow,
            _ => Brush::Green,
        };
        let from = Square::parse(text.get(1..3)?)?;
        Some(Shape { from, to: text.get(3..5).and_then(Square::parse).unwrap_or(from), brush })
    };
    let lists = parts(comment).filter_map(|(_, command)| command?.strip_prefix("cal").or(command?.strip_prefix("csl")));
    lists.flat_map(|list| list.split(',')).map(str::trim).filter_map(shape).collect()
}
