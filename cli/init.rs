//! `almanac init`.

use std::path::PathBuf;

use almanac_games::KindId;
use almanac_generator::author::{FirstGames, SitePlan};
use almanac_generator::{Game, Problem, Site};
use chrono::{Days, NaiveDate};

use crate::context::{Context, date, say};
use crate::import::{ImportFlags, NOT_WRITTEN};
use crate::listed::ListedFlags;
use crate::random;

/// Makes a new site
#[derive(clap::Args)]
#[command(mut_arg("length", |arg| arg.requires("from")), mut_arg("guesses", |arg| arg.requires("from")))]
#[command(after_help = "\
Examples:
  almanac init puzzles
  almanac init puzzles --games word,reverse
  almanac init capitais --from capitais.xlsx --language pt-PT
  almanac init science --from kahoot.xlsx
  almanac init lexi --from words.txt --language el
  almanac init fork --from words.ts --guesses valid.ts --listed --start 2022-01-01 --first-number 0
  almanac init birds --from birds.csv --prompt Latin --answer English")]
pub struct Args {
    /// The folder to make it in
    dir: PathBuf,

    /// The first day [default: yesterday, so that every time zone has a puzzle]
    #[arg(long, value_name = "DATE", value_parser = date)]
    start: Option<NaiveDate>,

    /// The text from which the puzzles are dealt [default: random]
    #[arg(long, value_name = "TEXT")]
    seed: Option<String>,

    /// The site's name
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// The language of the interface, of the first texts, and of a word game's keyboard, such as pt-PT [default: en]
    #[arg(long, value_name = "TAG")]
    language: Option<String>,

    /// Takes only these of the games that ship
    #[arg(long, value_name = "GAME,...", value_delimiter = ',')]
    games: Option<Vec<String>>,

    /// Makes one game from a list: a quiz from a sheet or an export of Kahoot, Blooket, Quizlet, Anki or Moodle, or
    /// a word game from words. A .puz or .ipuz file is the first day of a crossword
    #[arg(long, value_name = "FILE", conflicts_with = "games")]
    from: Option<PathBuf>,

    /// That game's kind [default: by the list's shape]
    #[arg(long, value_name = "KIND", requires = "from")]
    kind: Option<KindId>,

    #[command(flatten)]
    listed: ListedFlags,

    #[command(flatten)]
    import: ImportFlags,
}

pub fn run(context: &Context, args: Args) -> anyhow::Result<()> {
    let context = Context { site: args.dir, ..context.clone() };
    let list = args.from.map(|file| args.import.open(&file)).transpose()?;
    let games = match (&list, &args.games) {
        (Some(list), _) => FirstGames::From(list, args.kind),
        (None, Some(games)) => FirstGames::Only(games),
        (None, None) => FirstGames::All,
    };
    let start = args.start.unwrap_or_else(|| usual_start(&context));
    let seed = args.seed.map_or_else(random_seed, Ok)?;
    let mut plan = SitePlan::new(start, &seed, games);
    (plan.listed, plan.first_number) = (args.listed.listed, args.listed.first_number);
    (plan.title, plan.language) = (args.title.as_deref(), args.language.as_deref());
    let timezone = timezone();
    plan.timezone = timezone.as_deref();
    let draft = context.author().draft_site(&plan)?;
    let site = &draft.site;
    let tell_days = || site.games.iter().try_for_each(|game| args.listed.tell(&context, site, game));
    if !args.import.finish(&draft)? {
        let games = Vec::from_iter(site.games.iter().map(crate::new::describe));
        say!("Would make a site with {}.", games.join(", "))?;
        tell_days()?;
        return Ok(say!("{NOT_WRITTEN}")?);
    }
    crate::workflow::start(&context.site)?;
    say!("Made a site in {} that starts on {}, with:", context.site.display(), site.settings.start)?;
    for game in &site.games {
        say!("  {}", crate::new::describe(game))?;
    }
    tell_days()?;
    site.warnings
        .iter()
        .filter(|warning| is_about_strings(warning))
        .for_each(|warning| eprintln!("{warning}"));
    if args.language.is_some() {
        tell_other_languages(site)?;
    }
    say!("Play it with: almanac serve --site {:?}", context.site)?;
    Ok(())
}

/// A shipped word game has the language of its words, whatever the site's is.
fn tell_other_languages(site: &Site<KindId>) -> anyhow::Result<()> {
    let wanted = &site.settings.language;
    for Game { slug, language, .. } in site.games.iter().filter(|game| game.language != *wanted) {
        say!(
            "The pages of {slug} are in {language}, like its words. To have them in {wanted}, remove `language` from \
             content/{slug}/game.toml."
        )?;
    }
    Ok(())
}

/// What is doubtful about a list is in the import's report already.
fn is_about_strings(warning: &Problem) -> bool {
    warning.place.as_ref().is_some_and(|place| place.file.starts_with("templates/strings/"))
}

/// Yesterday, so that every time zone has a puzzle.
pub fn usual_start(context: &Context) -> NaiveDate {
    context.now().date_naive() - Days::new(1)
}

/// This computer's.
pub fn timezone() -> Option<String> {
    std::env::var("TZ").ok().or_else(|| iana_time_zone::get_timezone().ok())
}

pub fn random_seed() -> anyhow::Result<String> {
    Ok(random::hex::<16>()?)
}
