//! The verbs that make one [`Edit`], and the end that they share.

pub mod changes;
mod effect;
pub mod note;
pub mod page;
pub mod put;
pub mod retire;
pub mod set;
pub mod skip;
pub mod undo;
pub mod unit;

use almanac_generator::author::{Draft, Edit, Effect, Terms, Upload};
use almanac_generator::{Problems, Published};

pub use self::effect::tell_days;
use crate::context::{Context, say};
use crate::deadline;
use crate::import::NOT_WRITTEN;

#[derive(Default, clap::Args)]
pub struct EditFlags {
    /// Tells which days would differ, and writes nothing
    #[arg(long)]
    dry_run: bool,

    #[command(flatten)]
    amend: AmendFlags,
}

#[derive(Default, clap::Args)]
pub struct AmendFlags {
    /// Accepts that a released day changes
    #[arg(long)]
    amend: bool,

    /// The folder, live site or s3:// bucket that has that day [default: public/ in the site's folder]
    #[arg(long, value_name = "DIR|URL", requires = "amend")]
    published: Option<Published>,
}

impl EditFlags {
    /// For a verb that never changes a released day.
    pub fn only(dry_run: bool) -> Self {
        Self { dry_run, ..Self::default() }
    }

    /// Makes the edit, and tells what it did.
    pub fn apply(self, context: &Context, edit: &Edit, uploads: &[Upload]) -> anyhow::Result<()> {
        let (draft, effect) =
            context.author().draft(edit, uploads, &self.amend.terms()).map_err(Problems::from)?;
        self.finish(&draft, &effect)
    }

    fn finish(&self, draft: &Draft, effect: &Effect) -> anyhow::Result<()> {
        if effect.files.is_empty() {
            return Ok(say!("Nothing changed.")?);
        }
        if !self.dry_run {
            draft.save()?;
        }
        effect.report.iter().try_for_each(|report| say!("{report}\n"))?;
        tell_days(effect)?;
        for warning in &effect.warnings {
            eprintln!("warning: {}\nhelp: {}", warning.cause, warning.fix);
        }
        if self.dry_run {
            return Ok(say!("{NOT_WRITTEN}")?);
        }
        effect.files.iter().try_for_each(|file| say!("Changed {file}"))?;
        let days = effect.games.iter().flat_map(|game| &game.days);
        let next = days.filter(|day| !day.released).map(|day| day.date).min();
        Ok(next.map_or(Ok(()), |date| deadline::tell(&draft.site, date))?)
    }
}

impl AmendFlags {
    fn terms(&self) -> Terms {
        let mut terms = Terms::default();
        (terms.confirmed, terms.published) = (self.amend, self.published.clone());
        terms
    }
}
