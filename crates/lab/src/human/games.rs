//! Rated games from lichess exports.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;

use anyhow::{Context, Result};
use outpost_rules::{ByColor, History, Position, Variant, pgn};

/// A game of standard chess between two rated people.
pub struct RatedGame {
    pub history: History,
    pub ratings: ByColor<u16>,
}

impl RatedGame {
    fn from_pgn(game: &pgn::Game) -> Option<RatedGame> {
        let is_standard = game.variant == Variant::Standard && game.tree.start().hash() == Position::default().hash();
        let has_bot = ["WhiteTitle", "BlackTitle"].iter().any(|tag| game.tags.get(tag) == Some("BOT"));
        let is_bullet = game.tags.get("Event").is_some_and(|event| event.to_lowercase().contains("bullet"));
        if game.fault.is_some() || !is_standard || has_bot || is_bullet || game.tree.move_count() == 0 {
            return None;
        }
        let white = game.tags.get("WhiteElo")?.parse().ok()?;
        let black = game.tags.get("BlackElo")?.parse().ok()?;
        let ratings = ByColor::from_fn(|color| color.pick(white, black));
        Some(RatedGame { history: game.tree.main_history(), ratings })
    }

    /// The game after `ply` of its moves.
    pub fn until(&self, ply: usize) -> History {
        let mut game = self.history.clone();
        while game.moves().len() > ply {
            game.undo();
        }
        game
    }

    /// The rating of whoever made the move at this ply.
    pub fn rating_at(&self, ply: usize) -> u16 {
        self.ratings[self.history.positions()[ply].turn()]
    }
}

/// Up to `most` games, from the files in order. Bullet, unrated games, bots' games, variants and faulty games are passed over.
pub fn read(files: &[PathBuf], most: usize) -> Result<Vec<RatedGame>> {
    let mut games = Vec::new();
    for path in files {
        let cannot_read = || format!("cannot read {} as PGN text", path.display());
        let mut reader = pgn::Reader::default();
        for line in BufReader::new(File::open(path).with_context(cannot_read)?).lines() {
            let line = line.with_context(cannot_read)? + "\n";
            games.extend(reader.read(&line).iter().filter_map(RatedGame::from_pgn));
            if games.len() >= most {
                games.truncate(most);
                return Ok(games);
            }
        }
        games.extend(reader.finish().iter().filter_map(RatedGame::from_pgn));
    }
    Ok(games)
}
