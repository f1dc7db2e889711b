//! The command line, and the ports that it asks for.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::PathBuf;

use anyhow::anyhow;
use url::{Host, Url};

use crate::http::Listener;

/// Puts the site and its scores online, and releases each day on time
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  almanac host --domain puzzles.example.org    HTTPS, with a certificate from Let's Encrypt
  almanac host --trust-proxy                   plain HTTP on 127.0.0.1:8080, behind a proxy
  almanac host --trust-proxy --studio          the same, and editors run it from a browser
  almanac host --domain scores.example.org --scores-for https://example.github.io/puzzles/

With --domain you accept the certificate authority's terms.")]
pub struct Args {
    /// The public name, for which a certificate is got and renewed. Port 443 of it must lead here
    #[arg(long, value_name = "NAME", value_parser = domain)]
    pub domain: Option<String>,

    /// Where to listen [default: 127.0.0.1:8080, or with --domain port 443 of every address]
    #[arg(long, value_name = "ADDRESS", value_parser = socket)]
    listen: Option<SocketAddr>,

    /// Takes a player's address from the right end of X-Forwarded-For, for the rate limit
    #[arg(long)]
    pub trust_proxy: bool,

    /// Where scores, pages, certificates and backups are kept [default: .almanac/ in the site's folder]
    #[arg(long, value_name = "DIR")]
    pub data: Option<PathBuf>,

    /// The API requests that one address may make in a minute; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = almanac_function::DEFAULT_RATE_LIMIT)]
    pub rate_limit: u32,

    /// Where to redirect plain HTTP from [default: port 80 of every address]
    #[arg(long, value_name = "ADDRESS", value_parser = socket, requires = "domain")]
    listen_http: Option<SocketAddr>,

    /// The certificate authority's ACME directory [default: Let's Encrypt's]
    #[arg(long, value_name = "URL", value_parser = directory, requires = "domain")]
    pub acme_directory: Option<Url>,

    /// A PEM file of the root certificates to trust for that directory, in place of the public ones
    #[arg(long, value_name = "FILE", requires = "acme_directory")]
    pub acme_root: Option<PathBuf>,

    /// Runs only the API, for the site that a static host serves at this address
    #[arg(long, value_name = "URL", value_parser = site)]
    pub scores_for: Option<Url>,

    /// Serves the studio at /.studio/, to those who sign in with a link from `almanac invite`
    #[arg(long, conflicts_with = "scores_for")]
    pub studio: bool,
}

impl Args {
    /// It has no port, whatever `--listen` says, because the authority looks for the name on 443.
    pub fn base_url(&self) -> Option<String> {
        self.domain.as_ref().map(|domain| format!("https://{domain}/"))
    }

    /// The site's port and, with a domain, the one that redirects to it.
    pub fn listen(&self) -> anyhow::Result<(Listener, Option<Listener>)> {
        if self.domain.is_none() {
            return Ok((bind(self.listen, &[(Ipv4Addr::LOCALHOST, 8080).into()], "--listen")?, None));
        }
        let everywhere = |port| [(Ipv6Addr::UNSPECIFIED, port).into(), (Ipv4Addr::UNSPECIFIED, port).into()];
        let secure = bind(self.listen, &everywhere(443), "--listen")?;
        Ok((secure, Some(bind(self.listen_http, &everywhere(80), "--listen-http")?)))
    }
}

/// Listens on `named`, or else on the first of `usual` that it can.
fn bind(named: Option<SocketAddr>, usual: &[SocketAddr], flag: &str) -> anyhow::Result<Listener> {
    let addresses = if named.is_some() { named.as_slice() } else { usual };
    Listener::bind(addresses.iter().copied()).map_err(|error| {
        let other = match error.kind() {
            ErrorKind::PermissionDenied => "give the program CAP_NET_BIND_SERVICE, or ",
            ErrorKind::AddrInUse => "stop what listens there, or ",
            _ => "",
        };
        anyhow!("can't listen on {}: {error}\nhelp: {other}choose another address with {flag}", addresses[0])
    })
}

/// Gives the name in lower case and ASCII, as a certificate has it.
fn domain(text: &str) -> Result<String, &'static str> {
    let is_label =
        |label: &str| !label.is_empty() && label.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    match Host::parse(text.strip_suffix('.').unwrap_or(text)) {
        Ok(Host::Domain(name)) if name.split('.').all(is_label) => Ok(name),
        _ => Err("write only a name, such as puzzles.example.org, with no https://, port or path"),
    }
}

fn socket(text: &str) -> Result<SocketAddr, &'static str> {
    text.parse().or(Err("write an IP address and a port, such as 127.0.0.1:8080 or [::]:443"))
}

fn directory(text: &str) -> Result<Url, &'static str> {
    Url::parse(text)
        .ok()
        .filter(|url| url.scheme() == "https")
        .ok_or("write an address that begins with https://")
}

fn site(text: &str) -> Result<Url, &'static str> {
    let is_site = |url: &Url| {
        matches!(url.scheme(), "http" | "https") && url.query().is_none() && url.fragment().is_none()
    };
    let fix = "write the address of the site's home page, such as https://example.github.io/puzzles/";
    Url::parse(text).ok().filter(is_site).ok_or(fix)
}
