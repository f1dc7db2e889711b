//! The `almanac` command. Each verb has a file; results go to stdout, and progress and errors to stderr.

mod add;
mod backup;
mod build;
mod builtins;
mod calendar;
mod check;
mod completions;
mod context;
mod deadline;
mod edit;
mod fix;
mod game_day;
mod host;
mod http;
mod import;
mod init;
mod invite;
mod listed;
mod lock;
mod moderate;
mod new;
mod play;
mod print;
mod progress;
mod publish;
mod random;
mod release;
mod restore;
mod serve;
mod show;
mod solve;
mod stores;
mod strings;
mod studio;
mod upgrade;
mod usage;
mod veto;
mod watch;
mod workflow;
mod wrap;

use std::io::ErrorKind;
use std::process::ExitCode;

use almanac_generator::Problems;
use clap::{CommandFactory, Parser, Subcommand};

use crate::context::Context;

/// A build makes a great many small strings, and the system's allocator is slower at those.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Publishes daily puzzles as a static site.
#[derive(Parser)]
#[command(name = "almanac", version, after_help = EXAMPLES)]
struct Cli {
    #[command(flatten)]
    context: Context,
    #[command(subcommand)]
    verb: Verb,
}

const EXAMPLES: &str = "\
Examples:
  almanac studio puzzles                     begin and run a site from a browser
  almanac init puzzles                       a site with every game that ships
  almanac init capitals --from capitals.csv  a site of one quiz, from a spreadsheet
  almanac serve --site puzzles               play it on this computer
  almanac host --domain puzzles.example.org  put it online, with scores and HTTPS
  almanac release                            lock and write public/, for any static host";

#[derive(Subcommand)]
enum Verb {
    Init(init::Args),
    Studio(serve::studio::Args),
    Serve(serve::Args),
    Host(host::Args),
    Invite(invite::Args),
    Check(check::Args),
    Calendar(calendar::Args),
    Show(show::Args),
    Play(play::Args),
    Print(print::Args),
    Lock(lock::Args),
    Build(build::Args),
    Publish(publish::Args),
    Release(release::Args),
    New(new::Args),
    Add(add::Args),
    Fix(fix::Args),
    Retire(edit::retire::Args),
    Unit(edit::unit::Args),
    Veto(veto::Args),
    Skip(edit::skip::Args),
    Put(edit::put::Args),
    Note(edit::note::Args),
    Set(edit::set::Args),
    Page(edit::page::Args),
    Changes(edit::changes::Args),
    Undo(edit::undo::Args),
    Moderate(moderate::Args),
    Usage(usage::Args),
    Backup(backup::Args),
    Restore(restore::Args),
    Strings(strings::Args),
    Solve(solve::Args),
    Upgrade(upgrade::Args),
    Completions(completions::Args),
}

fn main() -> ExitCode {
    let Cli { context, verb } = Cli::parse();
    let result = match verb {
        Verb::Init(args) => init::run(&context, args),
        Verb::Studio(args) => serve::studio::run(context, args),
        Verb::Serve(args) => serve::run(context, args),
        Verb::Host(args) => host::run(context, args),
        Verb::Invite(args) => invite::run(&context, args),
        Verb::Check(args) => check::run(&context, args),
        Verb::Calendar(args) => calendar::run(&context, args),
        Verb::Show(args) => show::run(&context, args),
        Verb::Play(args) => play::run(&context, args),
        Verb::Print(args) => print::run(&context, args),
        Verb::Lock(args) => lock::run(&context, args),
        Verb::Build(args) => build::run(&context, args),
        Verb::Publish(args) => publish::run(&context, args),
        Verb::Release(args) => release::run(&context, args),
        Verb::New(args) => new::run(&context, args),
        Verb::Add(args) => add::run(&context, args),
        Verb::Fix(args) => fix::run(&context, args),
        Verb::Veto(args) => veto::run(&context, args),
        Verb::Retire(args) => edit::retire::run(&context, args),
        Verb::Unit(args) => edit::unit::run(&context, args),
        Verb::Skip(args) => edit::skip::run(&context, args),
        Verb::Put(args) => edit::put::run(&context, args),
        Verb::Note(args) => edit::note::run(&context, args),
        Verb::Set(args) => edit::set::run(&context, args),
        Verb::Page(args) => edit::page::run(&context, args),
        Verb::Changes(args) => edit::changes::run(&context, args),
        Verb::Undo(args) => edit::undo::run(&context, args),
        Verb::Moderate(args) => moderate::run(&context, args),
        Verb::Usage(args) => usage::run(&context, args),
        Verb::Backup(args) => backup::run(&context, args),
        Verb::Restore(args) => restore::run(&context, args),
        Verb::Solve(args) => solve::run(args),
        Verb::Strings(args) => strings::run(args),
        Verb::Upgrade(args) => upgrade::run(&context, args),
        Verb::Completions(args) => completions::run(Cli::command(), args),
    };
    result.map_or_else(|error| report(&error), |()| ExitCode::SUCCESS)
}

fn report(error: &anyhow::Error) -> ExitCode {
    if let Some(problems) = error.downcast_ref::<Problems>() {
        eprintln!("{problems}");
        if problems.errors() > 1 {
            eprintln!("\n{} errors to mend.", problems.errors());
        }
    } else if error.downcast_ref::<std::io::Error>().is_none_or(|error| error.kind() != ErrorKind::BrokenPipe)
    {
        eprintln!("error: {error:#}");
    }
    ExitCode::FAILURE
}
