//! `almanac invite`.

use std::io::ErrorKind;
use std::path::PathBuf;

use almanac_generator::counted;
use anyhow::{Context as _, bail};

use crate::context::{Context, say};
use crate::host::noted_address;
use crate::studio::{Access, LINK_LASTS, is_set, listening_address, sign_in_page};

/// Prints a link that signs one browser in to the studio; it works once, for 15 minutes
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  almanac invite
  almanac invite --data /var/lib/almanac/.almanac
  almanac invite --revoke")]
pub struct Args {
    /// The data folder of `host --studio` or `studio`; it may be running [default: .almanac/ in the site's folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,

    /// Signs everyone out and cancels every link, instead
    #[arg(long)]
    revoke: bool,
}

pub fn run(context: &Context, args: Args) -> anyhow::Result<()> {
    let data = context.data(args.data);
    let unusable = || format!("can't use the studio's sessions in {}", data.display());
    let listening = match listening_address(&data) {
        Err(error) if error.kind() == ErrorKind::NotFound => bail!(
            "no studio has run on {}\nhelp: start `almanac host --studio` first, or give its --data folder",
            data.display()
        ),
        read => read.with_context(unusable)?,
    };
    let access = Access::at(&data);
    if args.revoke {
        let (links, sessions) = access.revoke().with_context(unusable)?;
        let (links, sessions) = (counted(links, "link", "links"), counted(sessions, "session", "sessions"));
        return Ok(say!("Revoked {sessions} and {links}.")?);
    }
    let address = match noted_address(&data) {
        Some(address) if is_set(&address) => address,
        Some(_) => {
            eprintln!("The site has no public address yet: give `host` a --domain, or set base_url.");
            listening
        }
        None => listening,
    };
    say!("{}#{}", sign_in_page(&address), access.invite().with_context(unusable)?)?;
    eprintln!(
        "It works once, for {} minutes. Whoever opens it can change the site.",
        LINK_LASTS.num_minutes()
    );
    Ok(())
}
