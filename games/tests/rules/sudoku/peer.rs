//! Debian's `qqwing`.

use std::io::Write;
use std::process::{Command, Stdio};

/// Installs it if need be.
pub fn find() -> String {
    let installer = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/tools/qqwing");
    let installed = Command::new(installer).stderr(Stdio::inherit()).output().unwrap();
    assert!(installed.status.success(), "qqwing could not be installed");
    String::from_utf8(installed.stdout).unwrap().trim().to_owned()
}

pub fn run(qqwing: &str, arguments: &[&str], input: &str) -> String {
    let mut child =
        Command::new(qqwing).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()).unwrap());
        String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
    })
}
