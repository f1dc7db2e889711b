//! The files of one new game.

use std::collections::HashSet;

use almanac_games::{Item, KindId, ListShape, Sample};
use chrono::{Days, NaiveDate};
use serde_json::{Map, Value};

use super::list_file::{extension, list_file};
use super::plan::titled;
use super::puzzle_files::refuse_as_list;
use super::shipped::{Shipped, ShippedGame, shipped_files};
use super::written::put_file;
use super::{Author, GamePlan, Import, Report};
use crate::content::{check_slug, game_file};
use crate::import::{Destination, Document, Guesses, Imported};
use crate::input::{Folder, Listed, items_of};
use crate::kind_spec::KindSpec;
use crate::{Problem, Problems};

/// Makes the files of one new game.
pub(super) struct GameMaker<'a> {
    pub author: &'a Author<'a>,
    pub game: &'a GamePlan<'a>,
    /// The day from which its lists count.
    pub start: NaiveDate,
    /// The language that the publisher named, for the game or for its new site.
    pub language: Option<&'a str>,
    /// That of the site which it joins.
    pub site_language: Option<&'a str>,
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

    /// Makes a game that runs only on its written days, of which the file is the first.
    fn put_written(&self, file: &Import, spec: &KindSpec, folder: &mut Folder) -> Result<(), Problems> {
        if self.game.listed {
            return Err(Problem::new("a written puzzle is no list", "leave out --listed").into());
        }
        let dealer =
            (spec.dealer)(&spec.defaults).ok().and_then(Result::ok).expect("a kind's defaults are sound");
        put_file(file, self.game.slug, &*dealer, self.start, folder)?;
        self.put_settings(spec, "", [("days".to_owned(), "written".into())].into_iter().collect(), folder);
        Ok(())
    }

    /// Makes a game with the options and lists of a shipped one, if any is of its kind: its namesake, or the first.
    /// A namesake lends its title and description too, and its language if that is not its site's.
    fn put_borrowed(&self, spec: &KindSpec, folder: &mut Folder) -> Result<(), Problems> {
        let shipped = self.author.shipped(self.language.or(self.site_language))?;
        let alike = shipped.games.iter().filter(|other| other.settings.kind == spec.kind);
        let lender = alike.min_by_key(|other| other.slug != self.game.slug);
        let options = match lender {
            Some(lender) => self.borrow(&shipped, lender, |_| true, folder),
            None => (spec.options_from)(&Sample::new(&[])),
        };
        let namesake = lender.filter(|lender| lender.slug == self.game.slug);
        let language = namesake.map(|game| game.settings.language.as_str());
        let language = self.game.language.or(language.filter(|tag| *tag != shipped.language));
        let description = namesake.map_or("", |game| game.settings.description.as_str());
        let title = self.game.title.or(namesake.map(|game| game.settings.title.as_str()));
        let game = &GamePlan { title, language, ..*self.game };
        GameMaker { game, ..*self }.put_settings(spec, description, options, folder);
        Ok(())
    }

    /// Makes a game from the publisher's list.
    fn put_imported<'a>(
        &self,
        document: &Document<'a>,
        spec: &'a KindSpec,
        folder: &mut Folder,
    ) -> Result<Imported, Problems> {
        let (slug, import) = (self.game.slug, document.import);
        let reading = document.read(spec, folder, slug)?;
        let guesses = Guesses::read(import, spec, folder, slug)?;
        let (answers, further) =
            (items_of(&reading.rows), items_of(guesses.as_ref().map_or(&[], |list| &list.rows)));
        let mut sample = Sample::new(&answers);
        (sample.typed, sample.guesses, sample.length) = (reading.typed, &further, import.length());
        (sample.language, sample.site_language) = (self.language, self.site_language);
        let (options, remarks) = self.options_for(spec, &sample, folder)?;
        // With no row to go by, any options will do to tell what is wrong with the file.
        let dealer = (spec.dealer)(if answers.is_empty() { &spec.defaults } else { &options });
        let (Ok(Ok(dealer)), Some(deck)) = (&dealer, spec.deck) else {
            let flaw = dealer.ok().and_then(Result::err).and_then(|flaws| flaws.0.into_iter().next());
            let why = flaw.map(|(_, flaw)| format!(": {}", flaw.cause)).unwrap_or_default();
            let cause = format!("this list can't make a {} game{why}", spec.kind.name());
            return Err(Problem::new(cause, "check the file, and any --kind, --language or --length").into());
        };
        let keeps_repeats = self.game.listed;
        let mut imported =
            reading.settle(Destination { slug, dealer: &**dealer, known: &[], keeps_repeats, folder })?;
        remarks.iter().for_each(|remark| imported.report.note(remark));
        if self.game.listed {
            self.remark_on_days(&mut imported, dealer.hand_size());
        }
        let mut put = |name: &str, shape, items: &[&Item]| {
            folder.put(
                format!("content/{slug}/{name}/{}.{}", self.start, extension(shape)),
                list_file(shape, items),
            );
        };
        put(deck.folder, deck.shape, &items_of(&imported.rows));
        if let Some((guesses, name)) = guesses.zip(spec.dictionary) {
            put(name, ListShape::Lines, &Vec::from_iter(&guesses.settle(&**dealer, &mut imported.report)?));
        }
        self.put_settings(spec, "", options, folder);
        Ok(imported)
    }

    /// The options for a list, and what to say of them. A shipped game in its language lends its own.
    fn options_for(
        &self,
        spec: &KindSpec,
        sample: &Sample<'_>,
        folder: &mut Folder,
    ) -> Result<(Map<String, Value>, Vec<String>), Problems> {
        // Only a guess list is of use to a game that has a list of its own.
        let shipped = spec.dictionary.map(|_| self.author.shipped(None)).transpose()?;
        let lender = shipped.as_ref().and_then(|shipped| {
            let mut alike = shipped.games.iter().filter(|other| other.settings.kind == spec.kind);
            Some((shipped, alike.find(|other| knows_most(other, shipped.guesses(other), sample))?))
        });
        let Some(((shipped, lender), deck)) = lender.zip(spec.deck) else {
            return Ok(((spec.options_from)(sample), (spec.remarks_on)(sample)));
        };
        let needs_guesses = sample.guesses.is_empty();
        let lends = |path: &str| needs_guesses && !path.starts_with(deck.folder) && path != "help.md";
        let what = if needs_guesses { "keyboard and its guess list" } else { "keyboard" };
        let remark = format!("the game {} that ships knows these words, and lends its {what}", lender.slug);
        Ok((self.borrow(shipped, lender, lends, folder), vec![remark]))
    }

    /// Copies the files that a shipped game `lends`, and gives its options.
    fn borrow(
        &self,
        shipped: &Shipped,
        lender: &ShippedGame,
        lends: impl Fn(&str) -> bool,
        folder: &mut Folder,
    ) -> Map<String, Value> {
        for (path, bytes) in shipped_files(&shipped.folder, &lender.slug, self.start) {
            if path != "game.toml" && lends(&path) {
                folder.put(format!("content/{}/{path}", self.game.slug), bytes);
            }
        }
        lender.options_on(self.start).written.clone()
    }

    /// Tells where the days of a listed game part from the lines of its file.
    fn remark_on_days(&self, imported: &mut Imported, hand_size: usize) {
        let Imported { rows, first_gap, report, .. } = imported;
        let day_of = |row: usize| self.start + Days::new((row / hand_size) as u64);
        report.note(&format!("the list is dealt in its order, and starts again on {}", day_of(rows.len())));
        let moved =
            first_gap.and_then(|gap| rows.iter().position(|row| row.place.line > Some(gap)).zip(Some(gap)));
        if let Some((row, gap)) = moved {
            report.note(&format!(
                "a row that was left out takes no day, so from {} the rows after line {gap} come on earlier days; \
                 to keep their days, put another entry in its place",
                day_of(row)
            ));
        }
    }

    fn put_settings(
        &self,
        spec: &KindSpec,
        description: &str,
        options: Map<String, Value>,
        folder: &mut Folder,
    ) {
        let game = self.game;
        let line = |key: &str, value: toml::Value| format!("{key} = {value}\n");
        let mut text = line("kind", spec.kind.name().into());
        text += &line("title", game.title.map_or_else(|| titled(game.slug), str::to_owned).into());
        text += &line("description", description.into());
        text.extend(game.language.map(|language| line("language", language.into())));
        text.extend(game.start.map(|start| format!("start = {start}\n")));
        text.extend(game.first_number.map(|number| line("first_number", number.into())));
        text += "\n# Once the site is locked, change these from a later day, under a heading such as [from.2027-03-01].\n";
        text += &line("deal_version", spec.versions.into());
        text.extend(game.listed.then(|| line("deal", "listed".into())));
        let is_blank = |value: &Value| {
            *value == ""
                || value.as_object().is_some_and(Map::is_empty)
                || value.as_array().is_some_and(Vec::is_empty)
        };
        for (key, value) in options.into_iter().filter(|(_, value)| !is_blank(value)) {
            text.extend(toml::Value::try_from(value).map(|value| line(&key, value)));
        }
        // Whoever edits the file must be able to see a joiner.
        let text = text.replace('\u{200c}', r"\u200C").replace('\u{200d}', r"\u200D");
        folder.put(game_file(game.slug), text);
    }
}

/// A shipped game whose guess list has half of these words is in their language. Neighbouring languages share as
/// many, so it must have nearly all if the publisher names another, or if the site has another and some words
/// don't suit the shipped game.
fn knows_most(shipped: &ShippedGame, guesses: impl Iterator<Item = Listed>, sample: &Sample<'_>) -> bool {
    let dealer = &shipped.options_on(shipped.settings.span.start).dealer;
    let spelled = |item: &Item| dealer.dictionary_word(item.head()).ok();
    let known: HashSet<String> = guesses.filter_map(|line| spelled(&line.item)).collect();
    let is_wanted = |item: &&&Item| sample.length.is_none_or(|length| dealer.length_of(item) == Some(length));
    let words = Vec::from_iter(sample.items.iter().filter(is_wanted).map(|item| spelled(item)));
    let language = |tag: &str| tag.split('-').next().map(str::to_lowercase);
    let named = sample.language.or(sample.site_language.filter(|_| words.contains(&None)));
    let is_other = named.is_some_and(|tag| language(tag) != language(&shipped.settings.language));
    let tenths = if is_other { 9 } else { 5 };
    !words.is_empty()
        && 10 * words.iter().flatten().filter(|word| known.contains(*word)).count() >= tenths * words.len()
}
