//! The flags that keep the days and the numbers of a game that is running elsewhere.

use almanac_games::KindId;
use almanac_generator::{Game, Site};

use crate::context::{Context, say};

#[derive(clap::Args)]
#[command(next_help_heading = "For a game that is running elsewhere (--start is its first day)")]
pub struct ListedFlags {
    /// Deals the list in its own order, repeats included, and not shuffled
    #[arg(long, requires = "from")]
    pub listed: bool,

    /// The number of the first day's puzzle [default: 1]
    #[arg(long, value_name = "N", requires = "from", value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    pub first_number: Option<u32>,
}

impl ListedFlags {
    /// Gives the publisher something to compare with the game that this one replaces.
    pub fn tell(&self, context: &Context, site: &Site<KindId>, game: &Game<KindId>) -> anyhow::Result<()> {
        if !self.listed {
            return Ok(());
        }
        let day = site.day(&game.slug, context.now().date_naive().max(game.start))?;
        say!("On {}, its puzzle is number {}: {}", day.date, day.number, day.summary())?;
        let options = context.author().game_form(site, &game.slug)?.options;
        if options.iter().any(|option| option.key == "adopt_stats") {
            say!(
                "If it replaces a game at the same address, add `adopt_stats = true` to content/{}/game.toml, \
                 and players keep their statistics.",
                game.slug
            )?;
        }
        Ok(())
    }
}
