use crate::{Source, Start};

impl Source {
    #[deprecated(note = "use `Source::from_pgn`, whose error is typed")]
    pub fn pgn(text: &str) -> Result<Source, String> {
        Source::from_pgn(text).map_err(|fault| fault.to_string())
    }
}

impl Start {
    #[deprecated(note = "use `Start::from_chess960_id`, whose error is typed")]
    pub fn chess960(text: &str) -> Result<Start, String> {
        Start::from_chess960_id(text).map_err(|fault| fault.to_string())
    }
}
