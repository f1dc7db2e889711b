//! A new game's folder.

use almanac_games::KindId;
use chrono::{Days, NaiveDate};

use super::draft::Proposal;
use super::journal::Label;
use super::maker::GameMaker;
use super::puzzle_files::refuse_as_list;
use super::{Author, Draft, Import, Report};
use crate::content::check_slug;
use crate::import::{Document, Imported};
use crate::input::Folder;
use crate::kind_spec::KindSpec;
use crate::{Problem, Problems, Site};

/// What a new game is made from.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct GamePlan<'a> {
    /// Its folder and address.
    pub slug: &'a str,
    /// By default, the kind that the list suits.
    pub kind: Option<KindId>,
    /// Its entries, or its first written puzzle. Without any, it borrows those of a game that ships.
    pub list: Option<&'a Import>,
    /// Its name. By default, the folder's.
    pub title: Option<&'a str>,
    /// The language of its interface, if not the site's.
    pub language: Option<&'a str>,
    /// Its first day. By default yesterday, so that every time zone has a puzzle, unless the site starts later.
    pub start: Option<NaiveDate>,
    /// Whether its list is dealt in order, repeats included.
    pub listed: bool,
    /// The number of its first puzzle. By default, 1.
    pub first_number: Option<u32>,
}

impl<'a> GamePlan<'a> {
    /// A game of which only the address is known. It needs a kind or a list.
    pub fn new(slug: &'a str) -> Self {
        Self {
            slug,
            kind: None,
            list: None,
            title: None,
            language: None,
            start: None,
            listed: false,
            first_number: None,
        }
    }
}

/// "world-capitals" as "World capitals".
pub(super) fn titled(name: &str) -> String {
    let words = crate::input::clean(&name.replace(['-', '_'], " "));
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl Author<'_> {
    /// Drafts a further game for the site. No other game's puzzles change.
    pub fn draft_game(&self, game: &GamePlan<'_>) -> Result<Draft, Problems> {
        let turn = self.take_turn()?;
        self.try_out(self.propose_game(game)?, Some(turn))
    }

    pub(super) fn propose_game(&self, game: &GamePlan<'_>) -> Result<Proposal, Problems> {
        let mut folder = Folder::new(self.root);
        let settings = Site::settings(&folder, self.environment)?;
        if folder.has(&format!("content/{}/game.toml", game.slug)) {
            let fix =
                format!("choose another name, or add to its list with `almanac add {} FILE`", game.slug);
            return Err(Problem::new(format!("the site has a game \"{}\" already", game.slug), fix).into());
        }
        let start = game.start.unwrap_or_else(|| (self.now.date_naive() - Days::new(1)).max(settings.start));
        let game = &GamePlan { start: Some(start), ..*game };
        let site_language = Some(settings.language.as_str());
        let report = GameMaker { author: self, game, start, language: game.language, site_language }
            .put(&mut folder)?;
        folder.refuse_to_replace()?;
        let label = Label::new("new_game").of(game.slug).on(start).about(game.list.map(Import::name));
        Ok(Proposal { report, ..Proposal::new(folder, label) })
    }
}

impl GameMaker<'_> {
    /// Puts the game's files in `folder`.
    pub fn put(&self, folder: &mut Folder) -> Result<Option<Report>, Problems> {
        let game = self.game;
        check_slug(game.slug)?;
        let Some(list) = game.list else {
            let fix = format!("name one with --kind: {}", KindId::NAMES.join(", "));
            let spec = KindSpec::of(game.kind.ok_or_else(|| Problem::new("which kind of game is it?", fix))?);
            return self.put_borrowed(&spec, folder).map(|()| None);
        };
        if let Some(spec) = KindSpec::owning(list, game.kind) {
            return self.put_written(list, &spec, folder).map(|()| None);
        }
        refuse_as_list(list)?;
        let specs = KindSpec::with_lists(game.kind);
        if let (Some(kind), []) = (game.kind, &specs[..]) {
            return Err(
                Problem::new(format!("a {} game has no list", kind.name()), "leave out --from").into()
            );
        }
        let document = Document::open(list, &specs)?;
        let mut likely = document.likely_kinds().into_iter().peekable();
        loop {
            let spec = likely.next().expect("a document is for at least one kind");
            let mut tried = folder.clone();
            match self.put_imported(&document, spec, &mut tried) {
                made if likely.peek().is_some() && !made.as_ref().is_ok_and(Imported::is_whole) => {}
                made => {
                    *folder = tried;
                    return Ok(Some(made?.report));
                }
            }
        }
    }
}
