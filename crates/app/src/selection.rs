//! Which of the library's games are listed, and in what order. Links name these, and `library` applies them.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Order {
    #[default]
    Added,
    Newest,
    Oldest,
    Longest,
    Opening,
}

impl Order {
    pub const ALL: &[Order] = &[Order::Added, Order::Newest, Order::Oldest, Order::Longest, Order::Opening];

    pub fn name(self) -> &'static str {
        match self {
            Order::Added => "Last added",
            Order::Newest => "Newest",
            Order::Oldest => "Oldest",
            Order::Longest => "Longest",
            Order::Opening => "By opening",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Show {
    #[default]
    All,
    Played,
    Imported,
    Analysis,
    Won,
    Drawn,
    Lost,
    Unreviewed,
}

impl Show {
    pub const ALL: &[Show] = &[
        Show::All,
        Show::Played,
        Show::Imported,
        Show::Analysis,
        Show::Won,
        Show::Drawn,
        Show::Lost,
        Show::Unreviewed,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Show::All => "All games",
            Show::Played => "Played here",
            Show::Imported => "Imported",
            Show::Analysis => "Analyses",
            Show::Won => "My wins",
            Show::Drawn => "Draws",
            Show::Lost => "My losses",
            Show::Unreviewed => "Not reviewed",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Each word must occur in the names, the event, the opening, its code or the date.
    pub search: String,
    pub show: Show,
}
