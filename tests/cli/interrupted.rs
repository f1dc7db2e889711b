//! Commands that are killed, or whose writes fail: no file is left in part, and a rerun puts everything right.
#![cfg(unix)]

use std::collections::BTreeMap;

use crate::harness::{Site, assert_says, differing};

const COMMANDS: [&str; 4] =
    ["build", "lock", "add word more.txt --replace", "fix capitals Itália --answer Milão"];

/// A locked and built site, some weeks later, on which each of the commands has work to do.
fn due() -> Site {
    let mut site = Site::locked();
    site.write("more.txt", "apple\nmango\nnoble\n").ok("build");
    site.replace("content/site.toml", "Tests", "Renamed");
    site.today = "2026-02-20";
    site
}

/// Scratch files and the cache are hidden, and no result depends on them.
fn visible(site: &Site) -> BTreeMap<String, Vec<u8>> {
    site.files("").into_iter().filter(|(path, _)| !format!("/{path}").contains("/.almanac")).collect()
}

fn check_and_rerun(
    site: &Site,
    line: &str,
    before: &BTreeMap<String, Vec<u8>>,
    after: &BTreeMap<String, Vec<u8>>,
) {
    let now = visible(site);
    let is_whole = |path: &&String| [before, after].iter().any(|files| files.get(*path) == now.get(*path));
    let broken = Vec::from_iter(now.keys().chain(before.keys()).filter(|path| !is_whole(path)));
    assert!(broken.is_empty(), "`{line}` left {broken:?} neither old nor new");
    site.ok(line);
    assert_eq!(differing(&visible(site), after), [""; 0], "after `{line}` was run again");
}

/// Runs a command until one of its threads is about to make its `nth` call of `calls`. False if none made so many.
#[cfg(target_os = "linux")]
fn is_killed_at(site: &Site, line: &str, calls: &str, nth: usize) -> bool {
    use std::os::unix::process::ExitStatusExt;
    use std::process::Command;

    let almanac = site.command(line);
    let mut strace = Command::new(crate::harness::tool("strace"));
    strace.args(["-f", "-o", "/dev/null", "-e", &format!("trace={calls}")]);
    strace.args(["-e", &format!("inject={calls}:signal=KILL:when={nth}")]);
    strace.arg(almanac.get_program()).args(almanac.get_args()).current_dir(site.path(""));
    let output = strace.output().unwrap();
    assert!(output.status.success() || output.status.signal() == Some(9), "`{line}`: {output:?}");
    !output.status.success()
}

/// Every file is written aside and then renamed, so these are the moments at which what is on the disk changes.
#[cfg(target_os = "linux")]
#[test]
fn killed_before_each_of_its_first_renames_and_some_later_ones() {
    for line in COMMANDS {
        let whole = due();
        let before = visible(&whole);
        whole.ok(line);
        let after = visible(&whole);
        for nth in [1, 2, 3, 40] {
            let site = due();
            if !is_killed_at(&site, line, "/^rename", nth) {
                assert!(nth > 1, "`{line}` was never seen to write");
                break;
            }
            check_and_rerun(&site, line, &before, &after);
        }
    }
}

/// A limit on the size of files makes writes fail part-way, as on a full disk, and needs no privileges.
#[test]
fn with_no_room_to_write() {
    for (line, blocks) in COMMANDS.into_iter().zip([4, 1, 0, 1]) {
        let (site, whole) = (due(), due());
        let (before, content) = (visible(&site), site.files("content"));
        whole.ok(line);
        let output = site.limited(&format!("trap '' XFSZ; ulimit -f {blocks}"), line);
        assert_eq!(output.status.code(), Some(1), "{line}");
        let error = String::from_utf8_lossy(&output.stderr);
        assert_says(&error, &["error: can't write", "run the command again"]);
        assert!(!error.contains("/.almanac"), "`{line}` named a scratch file: {error}");
        assert_eq!(differing(&content, &site.files("content")), [""; 0], "`{line}` left half a change");
        check_and_rerun(&site, line, &before, &visible(&whole));
    }
}
