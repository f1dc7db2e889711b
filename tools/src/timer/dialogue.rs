//! The timer line by line, at a terminal or from a pipe.

use std::io::{self, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

pub use super::input::Input;
use super::{Run, Session};

/// Asks for the starting values until it gets some.
pub fn ask(input: &mut Input) -> Result<Run> {
    if input.interactive {
        writeln!(
            io::stdout(),
            "Type each stat's value and name, such as: 40,582 xp 207 potions 28,395 gold"
        )?;
    }
    loop {
        prompt(input.interactive, "Starting values: ")?;
        let Some(line) = input.line()? else {
            bail!("no starting values were given, such as `40,582 xp 207 potions`")
        };
        if line.trim().is_empty() || line.trim_start().starts_with('#') {
            continue;
        }
        match Run::start(&line) {
            Ok(run) => return Ok(run),
            Err(error) => explain(&error, input.interactive, input.lines_read)?,
        }
    }
}

/// Answers lines until `!` or the end of the input.
pub fn converse(session: &mut Session, mut input: Input) -> Result<()> {
    let (interactive, mut number) = (input.interactive, input.lines_read);
    writeln!(io::stdout(), "{}", session.greeting(Instant::now()))?;
    if interactive {
        writeln!(
            io::stdout(),
            "Type new totals, in that order or with names. ! finishes, and ? lists the rest."
        )?;
    }

    // Lines are read on another thread, so that the clock can be saved while none comes.
    let (sender, lines) = mpsc::sync_channel(0);
    thread::spawn(move || {
        std::iter::from_fn(|| input.line().transpose()).try_for_each(|line| sender.send(line))
    });

    while !session.run.finished {
        warn(session)?;
        prompt(interactive, if session.run.paused { "\nPaused: " } else { "\nNext: " })?;
        let line = loop {
            match lines.recv_timeout(Duration::from_secs(1)) {
                Ok(line) => break line?,
                Err(RecvTimeoutError::Timeout) => session.tick(Instant::now()),
                Err(RecvTimeoutError::Disconnected) => {
                    prompt(interactive, "\n")?;
                    break "!".to_owned();
                }
            }
        };
        number += 1;
        match session.enter(&line, Instant::now()) {
            Ok(reply) => reply
                .note
                .iter()
                .chain(&reply.report)
                .try_for_each(|text| writeln!(io::stdout(), "\n{text}"))?,
            Err(error) => explain(&error, interactive, number)?,
        }
    }
    warn(session)
}

pub(super) fn warn(session: &mut Session) -> Result<()> {
    Ok(session.take_warning().iter().try_for_each(|warning| writeln!(io::stderr(), "warning: {warning}"))?)
}

fn prompt(interactive: bool, text: &str) -> io::Result<()> {
    if interactive {
        write!(io::stdout(), "{text}")?;
    }
    io::stdout().flush()
}

fn explain(error: &anyhow::Error, interactive: bool, line: usize) -> io::Result<()> {
    let subject = if interactive { "That line".to_owned() } else { format!("Line {line}") };
    writeln!(io::stderr(), "{subject} was not used: {error}.")
}
