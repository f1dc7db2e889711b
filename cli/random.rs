//! Random texts, for a site's seed and the studio's secrets.

use std::io;

/// So many bytes from the system, as hex.
pub fn hex<const BYTES: usize>() -> io::Result<String> {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).map_err(io::Error::other)?;
    Ok(hex::encode(bytes))
}
