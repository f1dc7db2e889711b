//! `almanac moderate`: find a player on a board or in the reports, then hide their name or remove a score or the player.

mod players;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use almanac_function::ledger::{Account, Class, Leader, LeaderList, Ledger, Report};
use almanac_function::site::Site;
use almanac_function::store::{Records, Store};
use almanac_function::{Clock, PlayerId};
use anyhow::{Context as _, Result, bail, ensure};
use chrono::NaiveDate;

use self::players::{Players, known, refuse_unknown};
use crate::context::{Context, date, say};
use crate::stores::{Location, block_on};

/// Hides a name on the boards, or removes a score or a player
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  almanac moderate leaders word 2026-12-25
  almanac moderate reports
  almanac moderate hide-name 5be1c0de5be1c0de5be1c0de5be1c0de
  almanac moderate leaders word 2026-12-25 | grep Spammer | almanac moderate remove-player -
  almanac moderate --table almanac-scores remove-player 5be1c0de5be1c0de5be1c0de5be1c0de")]
pub struct Args {
    #[command(flatten)]
    location: Location,

    /// The published site, for its games' calendars: a folder, an address or s3://BUCKET[/PREFIX]
    /// [default: the pages that `host` or `serve` built, or with --table public/ in the site's folder]
    #[arg(long, global = true, value_name = "DIR|URL")]
    published: Option<String>,

    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List a day's leaders, or with no date the streak leaders: id, score or streak, name
    Leaders {
        game: String,
        #[arg(value_parser = date)]
        date: Option<NaiveDate>,
    },
    /// List a day's regulars: id, score, name
    Regulars {
        game: String,
        #[arg(value_parser = date)]
        date: NaiveDate,
    },
    /// List the names that players have reported, most reported first: id, reporters, board, name
    Reports,
    /// Let reported names stand, and take no more reports of them
    Dismiss(Players),
    /// List the members of a group or a class: id, name, nickname, and in a class `teacher` or `pupil`
    Group {
        /// The id in the group's link
        id: String,
    },
    /// Show a player's name, streaks and groups
    Player { player: PlayerId },
    /// Hide a player's name, and any that they choose later; their results still count
    HideName(Players),
    /// Show a hidden name again
    ShowName(Players),
    /// Take one result off the boards for good; the player's streak keeps the day
    RemoveScore {
        player: PlayerId,
        game: String,
        #[arg(value_parser = date)]
        date: NaiveDate,
    },
    /// Erase players, as they could themselves
    RemovePlayer(Players),
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    block_on(async {
        let store = args.location.open(context).await?;
        let built = match args.location.folder(context) {
            Some(data) if data.join("public").is_dir() => data.join("public"),
            Some(data) => data.join("site"),
            None => crate::build::usual_folder(context),
        };
        let site = published(args.published.as_deref(), &built).await?;
        act(&ledger(context, store, site), args.action).await
    })
}

/// The players as they stand at this moment, with nothing cached.
pub fn ledger(context: &Context, store: Arc<dyn Store>, site: Site) -> Ledger {
    Ledger::new(Records::new(store, Clock::fixed(context.now())), Duration::ZERO).following(site)
}

/// Hides a player's name, or shows it again. False if there is no such player.
pub async fn hide_name(ledger: &Ledger, player: PlayerId, hidden: bool) -> Result<bool> {
    let exists = ledger.account(player).await?.exists();
    if exists {
        ledger.set_hidden(player, hidden).await?;
    }
    Ok(exists)
}

/// A site that is named must be readable. Moderating can't wait for the usual one.
async fn published(named: Option<&str>, usual: &Path) -> Result<Site> {
    let site = named.map_or_else(|| Ok(Site::folder(usual)), Site::at)?;
    let games = site.games().await;
    if let Some(named) = named {
        games.with_context(|| format!("there is no published site at {named}"))?;
    } else if games.is_err() {
        eprintln!(
            "warning: there is no published site in {}, so every game is taken to be daily\n\
             help: if one is not, name the site with --published",
            usual.display()
        );
    }
    Ok(site)
}

async fn act(ledger: &Ledger, action: Action) -> Result<()> {
    match action {
        Action::Leaders { game, date } => {
            let list = date.map_or(LeaderList::Streaks, LeaderList::Day);
            list_leaders(&ledger.all_leaders(&game, list).await?)?;
        }
        Action::Regulars { game, date } => list_leaders(&ledger.all_regulars(&game, date).await?)?,
        Action::Reports => list_reports(&ledger.reports().await?)?,
        Action::Dismiss(players) => {
            let mut unreported = Vec::new();
            for player in players.ids()? {
                if ledger.dismiss_report(player).await? {
                    say!("The report of {player} is dismissed.")?;
                } else {
                    unreported.push(player.to_string());
                }
            }
            let unreported = unreported.join(", ");
            ensure!(
                unreported.is_empty(),
                "there is no report of {unreported}\nhelp: `almanac moderate reports` lists ids"
            );
        }
        Action::Group { id } => {
            if let Some(class) = ledger.class(&id).await? {
                return list_class(&class, ledger).await;
            }
            let group = ledger.group(&id).await?;
            eprintln!("{}", group.name);
            for (member, profile) in group.members.iter().zip(ledger.profiles(&group.players()).await?) {
                let names =
                    [profile.name.as_deref(), member.nickname.as_deref()].map(|name| name.unwrap_or("-"));
                say!("{}\t{}", member.player, names.join("\t"))?;
            }
        }
        Action::Player { player } => describe(&known(ledger, player).await?, ledger).await?,
        Action::HideName(players) => set_hidden(ledger, players, true).await?,
        Action::ShowName(players) => set_hidden(ledger, players, false).await?,
        Action::RemoveScore { player, game, date } => {
            if !ledger.remove_score(known(ledger, player).await?.id, &game, date).await? {
                bail!("{player} has no result for {game} on {date}");
            }
            say!("The result of {player} for {game} on {date} is off the boards.")?;
        }
        Action::RemovePlayer(players) => {
            let players = players.ids()?;
            let unknown = almanac_function::erase_all(ledger, &players).await?;
            for player in players.iter().filter(|player| !unknown.contains(player)) {
                say!("{player} is erased.")?;
            }
            refuse_unknown(&unknown)?;
        }
    }
    Ok(())
}

/// A line for each player who is signed in to a seat, or one with no id if nobody is.
async fn list_class(class: &Class, ledger: &Ledger) -> Result<()> {
    eprintln!("{} (a class, for {})", class.name, class.game);
    for seat in &class.seats {
        let (nickname, role) =
            (seat.name.as_deref().unwrap_or("-"), if seat.teacher { "teacher" } else { "pupil" });
        if seat.players.is_empty() {
            say!("-\t-\t{nickname}\t{role}")?;
        }
        for (player, profile) in seat.players.iter().zip(ledger.profiles(&seat.players).await?) {
            say!("{player}\t{}\t{nickname}\t{role}", profile.name.as_deref().unwrap_or("-"))?;
        }
    }
    Ok(())
}

fn list_leaders(leaders: &[Leader]) -> Result<()> {
    if leaders.is_empty() {
        eprintln!("Nobody is listed there.");
    }
    for leader in leaders {
        say!("{}\t{}\t{}", leader.player, leader.value, leader.name)?;
    }
    Ok(())
}

fn list_reports(reports: &[Report]) -> Result<()> {
    if reports.is_empty() {
        eprintln!("No report is waiting.");
    }
    for Report { player, name, reporters, game, date, .. } in reports {
        let board = date.map_or_else(|| "streaks".to_owned(), |date| date.to_string());
        say!("{player}\t{reporters}\t{game} {board}\t{name}")?;
    }
    Ok(())
}

async fn set_hidden(ledger: &Ledger, players: Players, hidden: bool) -> Result<()> {
    let mut unknown = Vec::new();
    for player in players.ids()? {
        if hide_name(ledger, player, hidden).await? {
            say!("The name of {player} is {}.", if hidden { "hidden" } else { "shown" })?;
        } else {
            unknown.push(player);
        }
    }
    refuse_unknown(&unknown)
}

async fn describe(Account { profile, .. }: &Account, ledger: &Ledger) -> Result<()> {
    let hidden = if profile.hidden { " (hidden)" } else { "" };
    say!("name\t{}{hidden}", profile.name.as_deref().unwrap_or("-"))?;
    for (game, streak) in ledger.current_streaks(profile).await {
        let standing = &profile.games[game];
        say!("game\t{game}: {} played, streak {streak}, longest {}", standing.played, standing.best)?;
    }
    for group in profile.groups.iter().chain(&profile.classes) {
        say!("group\t{group}")?;
    }
    Ok(())
}
