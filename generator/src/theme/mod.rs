//! Templates, strings and browser code.

mod assets;
mod bundle;
mod dates;
mod strings;
mod templates;

use std::collections::{BTreeMap, BTreeSet};

use almanac_games::KindId;

use self::assets::AssetSources;
pub(crate) use self::assets::Assets;
pub(crate) use self::dates::{Dates, fill};
use self::strings::Catalogues;
pub use self::strings::strings_file;
pub(crate) use self::strings::{Strings, nearest_files};
use self::templates::Templates;
use crate::content::{Page, Settings};
use crate::game::Game;
use crate::input::Folder;
use crate::{Builtins, Place, Problems};

/// How a site looks: the built-in files, with the site's own in their place.
pub(crate) struct Theme {
    pub templates: Templates,
    /// For each language in use.
    pub strings: BTreeMap<String, Strings>,
    pub asset_sources: AssetSources,
    /// The paths in `static/` that go to the top of the site.
    pub statics: BTreeSet<String>,
}

impl Theme {
    pub fn read(
        folder: &Folder,
        builtins: &Builtins,
        settings: &Settings,
        games: &[Game<KindId>],
        pages: &[Page],
        problems: &mut Problems,
    ) -> Option<Self> {
        let languages: BTreeSet<&String> =
            games.iter().map(|game| &game.language).chain([&settings.language]).collect();
        let catalogues =
            Catalogues::read(folder, builtins, languages.iter().map(|tag| tag.as_str()), problems);
        let kinds = |tag: &str| {
            let speaks = |game: &&Game<KindId>| game.language == tag || settings.language == tag;
            Vec::from_iter(games.iter().filter(speaks).map(|game| game.kind))
        };
        let strings = languages
            .into_iter()
            .map(|tag| (tag.clone(), catalogues.strings(tag, &kinds(tag), problems)))
            .collect();
        let (own_assets, statics): (BTreeSet<String>, _) =
            problems.note(folder.files("static"))?.into_iter().partition(|path| path.starts_with("assets/"));
        let asset_sources =
            problems.note(AssetSources::gather(folder, builtins, &own_assets, &strings, &settings.language));
        let templates = problems.note(Templates::read(folder, builtins))?;
        for game in games {
            let taken = pages.iter().find(|page| page.slug == game.slug).map(|page| page.place.to_string());
            let template = format!("site/{}.html", game.slug);
            if let Some(other) = taken.or(templates.has(&template).then(|| format!("templates/{template}"))) {
                let cause = format!("this game and {other} both want the address /{}/", game.slug);
                problems
                    .push(Place::file(format!("content/{}", game.slug)).error(cause, "rename one of them"));
            }
        }
        Some(Self { templates, strings, asset_sources: asset_sources?, statics })
    }
}
