//! What a publisher wrote in `content/`, read and checked.

mod blocklist;
mod dated;
mod days;
mod dealing;
mod fixes;
mod game_settings;
mod lists;
mod look;
mod markdown;
mod media;
mod notes;
mod options;
mod seed;
mod settings;
mod slug;
mod vetoes;
mod written;

pub(crate) use self::blocklist::read_blocklist;
pub(crate) use self::dated::dated_files;
pub(crate) use self::days::{DayRule, stretch};
pub(crate) use self::dealing::{DealRule, unit_name, unit_of};
pub(crate) use self::fixes::Fix;
pub use self::fixes::NewCells;
pub(crate) use self::game_settings::{GameSettings, Span, game_file};
pub(crate) use self::lists::{EntryFiles, ListFile, Lists, judge};
pub use self::look::Look;
pub(crate) use self::markdown::{Markdown, Page, read_pages};
pub(crate) use self::media::{MEDIA_FOLDER, Media, largest_media, published_name};
pub(crate) use self::notes::read_notes;
pub(crate) use self::options::{DatedOptions, OptionTimeline};
pub use self::seed::Environment;
pub(crate) use self::seed::{FIRST_SECRET, Seed};
pub use self::settings::Settings;
pub(crate) use self::settings::{MoreSettings, is_plain_url, time_zone};
pub(crate) use self::slug::check_slug;
pub(crate) use self::vetoes::{Swap, Veto};
pub(crate) use self::written::{WRITTEN_FOLDER, WrittenDay, WrittenPuzzle, read_written};

pub(crate) const SITE_FILE: &str = "content/site.toml";
