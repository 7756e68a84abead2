//! From an address to a route.

use std::str::FromStr;

use outpost_rules::{Color, History, Position};
use outpost_tutor::insights::{Topic, Weakness};
use outpost_tutor::{Cause, Phase, THEME_IDS};
use strum::VariantArray;

use super::{
    BadValue, FriendPage, LessonPage, LessonSource, LinkError, LiveChallenge, LivePage, Relay, Route, Source, Subject,
    packed,
};
use crate::games::{Date, GameFilter, Listing, Scope, Sorting, Who};
use crate::play::{Challenge, GameId, Opponent, Side, Start, TimeControl};
use crate::review::Group;
use crate::settings::{BoardColors, PieceSet, Theme};
use crate::training::Drill;

fn bad(name: &str, cause: BadValue) -> LinkError {
    LinkError::Parameter { name: name.into(), cause }
}

fn position(text: &str) -> Result<Position, BadValue> {
    text.parse().map_err(BadValue::Fen)
}

fn bot(text: &str) -> Result<Opponent, BadValue> {
    text.parse().map_err(BadValue::Bot)
}

fn date(text: &str) -> Result<Date, BadValue> {
    text.parse().map_err(BadValue::Date)
}

fn game(text: &str) -> Result<Source, BadValue> {
    Source::from_pgn(text).map_err(BadValue::Pgn)
}

fn switch(text: &str) -> Result<bool, BadValue> {
    one_of(text, [("0", false), ("1", true)])
}

fn one_of<T>(text: &str, choices: impl IntoIterator<Item = (&'static str, T)>) -> Result<T, BadValue> {
    let mut names = Vec::new();
    for (name, value) in choices {
        if name == text {
            return Ok(value);
        }
        names.push(name);
    }
    Err(BadValue::NoChoice { text: text.into(), choices: names })
}

fn named<T: Copy + VariantArray + Into<&'static str>>(text: &str) -> Result<T, BadValue> {
    one_of(text, T::VARIANTS.iter().map(|&choice| (choice.into(), choice)))
}

fn game_id(text: &str) -> Result<GameId, BadValue> {
    u64::from_str_radix(text, 16).map(GameId).map_err(|_| BadValue::GameId(text.into()))
}

fn color(text: &str) -> Result<Color, BadValue> {
    one_of(text, Color::ALL.map(|color| (color.name(), color)))
}

fn side_or_random(text: &str) -> Result<Side, BadValue> {
    text.parse().map_err(|_| BadValue::Side(text.into()))
}

fn clock(text: &str) -> Result<Option<TimeControl>, BadValue> {
    (text != "none").then(|| text.parse().map_err(BadValue::TimeControl)).transpose()
}

fn chess960(text: &str) -> Result<Start, BadValue> {
    Start::from_chess960_id(text).map_err(BadValue::Chess960)
}

fn moves(start: Position, text: &str) -> Result<History, BadValue> {
    let mut line = History::new(start);
    let without_numbers = text.split([' ', ',']).filter_map(|word| word.rsplit('.').next());
    for word in without_numbers.filter(|word| !word.is_empty()) {
        line.position().parse_move(word).and_then(|mv| line.play(mv)).map_err(BadValue::Move)?;
    }
    Ok(line)
}

fn solution(start: Position, text: &str) -> Result<History, BadValue> {
    let line = moves(start, text)?;
    if line.moves().len() % 2 == 1 { Ok(line) } else { Err(BadValue::UnfinishedSolution) }
}

/// The parameters that have not been read yet.
struct Parameters(Vec<(String, String)>);

impl Parameters {
    fn of(hash: &str) -> Result<Parameters, LinkError> {
        let text = hash.split_once('?').map_or("", |parts| parts.1);
        let mut query = Parameters(form_urlencoded::parse(text.as_bytes()).into_owned().collect());
        query.take("embed", switch)?;
        query.take("board", named::<BoardColors>)?;
        query.take("pieces", named::<PieceSet>)?;
        // The page has read it. A language that it does not have leaves the link as good as one without.
        query.0.retain(|(name, _)| name != "lang");
        // Any other `theme` may be a puzzle's.
        query.0.retain(|(name, value)| name != "theme" || named::<Theme>(value).is_err());
        Ok(query)
    }

    fn finish(mut self, route: Route) -> Result<Route, LinkError> {
        self.take("theme", named::<Theme>)?;
        self.0.first().map_or(Ok(route), |(name, _)| Err(bad(name, BadValue::Unexpected)))
    }

    fn take_text(&mut self, name: &str) -> Result<Option<String>, LinkError> {
        let mut values = self.0.extract_if(.., |(key, _)| key == name).map(|(_, value)| value);
        match (values.next(), values.next()) {
            (value, None) => Ok(value),
            _ => Err(bad(name, BadValue::Repeated)),
        }
    }

    fn take<T>(&mut self, name: &str, read: impl Fn(&str) -> Result<T, BadValue>) -> Result<Option<T>, LinkError> {
        self.take_text(name)?.map(|value| read(&value).map_err(|cause| bad(name, cause))).transpose()
    }

    fn play(&mut self) -> Result<Route, LinkError> {
        if let Some(id) = self.take("game", game_id)? {
            return Ok(Route::Game(id));
        }
        let bot = self.take("bot", |text| (text != "none").then(|| bot(text)).transpose())?;
        let side = self.take("color", side_or_random)?;
        let time = self.take("time", clock)?.flatten();
        let odds = self.take("odds", |text| text.parse().map_err(BadValue::TimeControl))?;
        if time.is_none() && odds.is_some() {
            return Err(bad("time", BadValue::Missing));
        }
        let blindfold = self.take("blindfold", switch)?.unwrap_or(false);
        let chess960 = self.take("chess960", chess960)?;
        let start = match (self.take("fen", position)?, chess960) {
            (Some(_), Some(_)) => return Err(bad("chess960", BadValue::SecondStart)),
            (position, chess960) => position.map(Start::Position).or(chess960).unwrap_or(Start::Standard),
        };
        Ok(Route::Play(Challenge { bot: bot.unwrap_or(Some(Opponent::BOSS)), side, time, odds, start, blindfold }))
    }

    fn analysis(&mut self) -> Result<Route, LinkError> {
        let sources = [
            ("fen", self.take("fen", position)?.map(Source::Position)),
            ("pgn", self.take("pgn", game)?),
            ("z", self.take("z", |text| game(&packed::unpack(text)?))?),
            ("game", self.take_text("game")?.map(Source::Saved)),
        ];
        let mut given = sources.into_iter().filter_map(|(name, source)| Some((name, source?)));
        let source = match (given.next(), given.next()) {
            (Some((first, _)), Some((second, _))) => {
                return Err(bad(second, BadValue::SecondGame(first)));
            }
            (first, _) => first.map_or(Source::Blank, |given| given.1),
        };
        let subject = Subject {
            line: Vec::new(),
            source,
            ply: self.take("ply", |text| text.parse().map_err(|_| BadValue::Ply(text.into())))?,
            review: self.take("review", switch)?.unwrap_or(false),
            bottom: self.take("color", color)?,
        };
        let line = self.take_text("line")?.unwrap_or_default();
        Ok(Route::Analysis(Subject { line: line.split_whitespace().map(String::from).collect(), ..subject }))
    }

    fn required(&mut self, name: &str) -> Result<String, LinkError> {
        self.take_text(name)?.ok_or_else(|| bad(name, BadValue::Missing))
    }

    fn scope(&mut self, usual: Scope) -> Result<Scope, LinkError> {
        if let Some(name) = self.take_text("collection")? {
            return Ok(Scope::Collection(name));
        }
        if let Some(name) = self.take_text("reference")? {
            return Ok(Scope::Reference(name));
        }
        let scope = self.take("games", |text| one_of(text, [("all", Scope::Everything), ("own", Scope::Own)]))?;
        Ok(scope.unwrap_or(usual))
    }

    fn filter(&mut self, usual: Scope) -> Result<GameFilter, LinkError> {
        let player = match self.take_text("player")? {
            Some(name) => Who::Named(name),
            None if self.take("mine", switch)? == Some(true) => Who::Me,
            None => Who::Anyone,
        };
        let filter = GameFilter {
            search: self.take_text("search")?.unwrap_or_default(),
            player,
            color: self.take("color", color)?,
            scope: self.scope(usual)?,
            since: self.take("since", date)?,
            until: self.take("until", date)?,
            time_class: self.take("speed", named)?,
        };
        filter.checked().map_err(|cause| bad("until", BadValue::Date(cause)))
    }

    fn library(&mut self) -> Result<Route, LinkError> {
        let [up, down] = [self.take("up", named)?, self.take("down", named)?];
        Ok(Route::Library(Listing {
            sorting: down.or(up).map(|column| Sorting { column, is_falling: down.is_some() }),
            filter: self.filter(Scope::Own)?,
            show: self.take("show", named)?.unwrap_or_default(),
            order: self.take("order", named)?.unwrap_or_default(),
            position: self.take("fen", position)?,
        }))
    }

    fn explorer(&mut self) -> Result<Route, LinkError> {
        let start = self.take("fen", position)?.unwrap_or_default();
        let line = self.take("line", |text| moves(start, text))?.unwrap_or_else(|| History::new(start));
        Ok(Route::Explorer(line, self.filter(Scope::Everything)?))
    }

    /// The text of `pgn`, or else of `z`.
    fn pgn(&mut self, unpack: fn(&str) -> Result<String, BadValue>) -> Result<String, LinkError> {
        match self.take_text("pgn")? {
            Some(text) => Ok(text),
            None => self.take("z", unpack)?.ok_or_else(|| bad("pgn", BadValue::Missing)),
        }
    }

    fn lesson(&mut self) -> Result<Route, LinkError> {
        let source = match self.take_text("id")? {
            Some(id) => LessonSource::Saved(id),
            None => LessonSource::Pgn(self.pgn(packed::unpack_checked)?),
        };
        let pages = [("results", LessonPage::Results), ("worksheet", LessonPage::Worksheet)];
        let chapter = |text: &str| {
            let index = text.parse().ok().and_then(|number: usize| number.checked_sub(1));
            index.ok_or(BadValue::Chapter(text.into()))
        };
        let page = match self.take("show", |text| one_of(text, pages))? {
            Some(page) => page,
            None => LessonPage::Chapter(self.take("chapter", chapter)?.unwrap_or(0)),
        };
        Ok(Route::Lesson(source, page))
    }

    fn friend(&mut self) -> Result<FriendPage, LinkError> {
        if let Some(link) = self.take_text("g")? {
            return Ok(FriendPage::Link(link));
        }
        if let Some(id) = self.take("game", game_id)? {
            return Ok(FriendPage::Game(id));
        }
        if let Some(id) = self.take("after", game_id)? {
            return Ok(FriendPage::After(id));
        }
        Ok(self.take("by", |text| one_of(text, [("link", FriendPage::ByLink)]))?.unwrap_or(FriendPage::AtOneDevice))
    }

    fn live_game(&mut self) -> Result<LivePage, LinkError> {
        if let Some(code) = self.take_text("k")? {
            return Ok(LivePage::Game(code));
        }
        Ok(match (self.take("time", clock)?, self.take("color", side_or_random)?, self.take("chess960", chess960)?) {
            (None, None, None) => LivePage::NewGame,
            (time, side, start) => LivePage::Invite(LiveChallenge {
                time: time.flatten(),
                side: side.unwrap_or(Side::Random),
                start: start.unwrap_or(Start::Standard),
            }),
        })
    }

    fn relays(&mut self) -> Result<Vec<Relay>, LinkError> {
        let named: Vec<_> = self.0.extract_if(.., |(name, _)| name == "relay").collect();
        Relay::list(named.iter().map(|(_, address)| address.as_str())).map_err(|cause| bad("relay", cause))
    }

    fn print(&mut self) -> Result<Route, LinkError> {
        let text = self.pgn(packed::unpack)?;
        game(&text).map_err(|cause| bad("pgn", cause))?;
        Ok(Route::Print(text, self.take("color", color)?.unwrap_or(Color::White)))
    }

    fn puzzles(&mut self) -> Result<Route, LinkError> {
        let Some(start) = self.take("fen", position)? else {
            return Ok(Route::Puzzles(self.take("theme", |text| one_of(text, THEME_IDS.iter().map(|&id| (id, id))))?));
        };
        let line = self.take("solution", |text| solution(start, text))?;
        Ok(Route::FindMove(line.unwrap_or_else(|| History::new(start))))
    }

    fn practice(&mut self) -> Result<Route, LinkError> {
        let topic = self.take("finding", |text| one_of(text, Topic::all().map(|topic| (topic.id(), topic))))?;
        let mut weakness = Weakness::from(topic.ok_or_else(|| bad("finding", BadValue::Missing))?);
        match weakness.topic {
            Topic::Opening => weakness.opening = Some((self.required("opening")?, self.side()?)),
            Topic::RepeatedPosition => {
                weakness.position = Some(self.take("fen", position)?.ok_or_else(|| bad("fen", BadValue::Missing))?);
            }
            _ => {}
        }
        Ok(Route::Practice(weakness))
    }

    fn side(&mut self) -> Result<Color, LinkError> {
        Ok(self.take("color", color)?.unwrap_or(Color::White))
    }

    fn mistakes(&mut self) -> Result<Route, LinkError> {
        let causes = || Cause::all().map(|cause| (cause.id(), Group::Cause(cause))).chain([("any", Group::All)]);
        if let Some(group) = self.take("cause", |text| one_of(text, causes()))? {
            return Ok(Route::Mistakes(Some(group)));
        }
        Ok(Route::Mistakes(self.take("phase", |text| one_of(text, Phase::ALL.map(|it| (it.id(), Group::Phase(it)))))?))
    }
}

impl Route {
    /// The name of an address's page, such as `play`, however wrong the rest of it is.
    pub fn page_of(hash: &str) -> &str {
        hash.split_once('?').map_or(hash, |parts| parts.0).trim_start_matches('#').trim_matches('/')
    }

    /// Reads an address of the page `play`, without the code that reads all the others.
    pub fn of_game_page(hash: &str) -> Result<Route, LinkError> {
        let mut query = Parameters::of(hash)?;
        let route = query.play()?;
        query.finish(route)
    }

    /// Whether an address has `embed=1`, however wrong the rest of it is.
    pub fn is_embedded(hash: &str) -> bool {
        let query = hash.split_once('?').map_or("", |parts| parts.1);
        form_urlencoded::parse(query.as_bytes()).any(|(name, value)| name == "embed" && value == "1")
    }
}

impl FromStr for Route {
    type Err = LinkError;

    fn from_str(hash: &str) -> Result<Route, LinkError> {
        let mut query = Parameters::of(hash)?;
        let route = match Route::page_of(hash) {
            "" => Route::Home,
            "play" => query.play()?,
            "new" => Route::NewGame,
            "levels" => Route::Levels,
            "build" => Route::Build,
            "brawl" => Route::Brawl([query.take("white", bot)?, query.take("black", bot)?]),
            "sandbox" => Route::Sandbox(query.take("fen", |text| text.parse().map_err(BadValue::Fen))?),
            "rating" => Route::Rating,
            "analysis" => query.analysis()?,
            "library" => query.library()?,
            "explorer" => query.explorer()?,
            "opponent" => Route::Opponent(
                query.take_text("name")?.unwrap_or_default(),
                query.filter(Scope::Everything)?.without_player(),
            ),
            "spar" => Route::Spar(query.required("name")?, query.take("color", color)?.unwrap_or(Color::White)),
            "repertoire" => Route::Repertoire(query.required("id")?),
            "learn" => Route::Learn(query.take_text("task")?),
            "middlegame" => match query.take_text("position")? {
                Some(number) => Route::IdeaPosition(query.required("idea")?, number),
                None => Route::Middlegame(query.take_text("idea")?),
            },
            "lessons" => Route::Lessons(query.take_text("id")?),
            "lesson" => query.lesson()?,
            "friend" => Route::Friend(query.friend()?),
            "live" => Route::Live(query.live_game()?, query.relays()?),
            "class" => match query.take_text("lesson")? {
                Some(id) => Route::Live(LivePage::Teach(id), query.relays()?),
                None => Route::Live(LivePage::Class(query.required("k")?), query.relays()?),
            },
            "pair" => Route::Live(LivePage::Pair(query.take_text("k")?), query.relays()?),
            "print" => query.print()?,
            "train" => Route::Train,
            "today" => Route::Today,
            "progress" => Route::Progress,
            "settings" => Route::Settings,
            "mistakes" => query.mistakes()?,
            "puzzles" => query.puzzles()?,
            "practice" => query.practice()?,
            "daily" => Route::DailyPuzzle,
            "run" => Route::Run,
            "cycles" => Route::Cycles(query.take_text("set")?),
            "guess" => match query.take_text("game")? {
                Some(id) => Route::Guess(Some((id, query.side()?))),
                None => Route::Guess(None),
            },
            "openings" => match query.take_text("repertoire")? {
                Some(id) => Route::Rehearsal(id),
                None => Route::Openings(query.take_text("search")?.unwrap_or_default()),
            },
            "endgames" => {
                let find = |id: &str| Drill::find(id).ok_or(BadValue::Drill(id.into()));
                Route::Endgames(query.take("drill", find)?)
            }
            other => return Err(LinkError::Page(other.into())),
        };
        query.finish(route)
    }
}
