use std::sync::LazyLock;

use outpost_rules::Position;

/// Each drill is three lines: its id, goal and title; its position; its lesson. A `#` line starts a chapter.
const DRILLS: &str = include_str!("drills.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Win, all the way to checkmate.
    Mate,
    /// Win, which is done once a decisive gain of material is safe.
    Win,
    Hold,
}

impl Goal {
    pub fn name(self) -> &'static str {
        match self {
            Goal::Mate => "Mate",
            Goal::Win => "Win",
            Goal::Hold => "Hold",
        }
    }
}

/// An ending to play against the Boss, for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    pub id: &'static str,
    pub chapter: &'static str,
    pub title: &'static str,
    pub goal: Goal,
    pub start: Position,
    pub lesson: &'static str,
}

fn read_all(text: &'static str) -> Vec<Drill> {
    let lines: Vec<_> = text.lines().collect();
    let mut chapter = "";
    let mut drills = Vec::new();
    for paragraph in lines.split(|line| line.is_empty()) {
        match paragraph {
            [heading] => chapter = heading.trim_start_matches("# "),
            _ => drills.extend(read(chapter, paragraph)),
        }
    }
    drills
}

fn read(chapter: &'static str, lines: &[&'static str]) -> Option<Drill> {
    let &[head, fen, lesson] = lines else { return None };
    let [id, goal, title] = head.splitn(3, ' ').collect::<Vec<_>>()[..] else { return None };
    let goal = [Goal::Mate, Goal::Win, Goal::Hold].into_iter().find(|known| known.name() == goal)?;
    Some(Drill { id, chapter, title, goal, start: fen.parse().ok()?, lesson })
}

impl Drill {
    /// In the order in which to learn them.
    pub fn all() -> &'static [Drill] {
        static ALL: LazyLock<Vec<Drill>> = LazyLock::new(|| read_all(DRILLS));
        &ALL
    }

    pub fn find(id: &str) -> Option<&'static Drill> {
        Drill::all().iter().find(|drill| drill.id == id)
    }

    pub fn next(&self) -> Option<&'static Drill> {
        Drill::all().iter().skip_while(|drill| drill.id != self.id).nth(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_drill_is_read_with_either_kind_of_line_end() {
        let lines = DRILLS.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        assert_eq!(Drill::all().len() * 3, lines.count());
        assert_eq!(read_all(DRILLS.lines().collect::<Vec<_>>().join("\r\n").leak()), Drill::all());
    }
}
