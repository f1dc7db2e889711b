//! A site in a temporary folder, and the real binary.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// At noon of this day, the 11th is released too.
pub const TODAY: &str = "2026-01-10";
pub const WORDS: &str =
    "apple\nberry\nchair\ndance\neagle\nflame\ngrape\nhouse\nivory\njelly\nknife\nlemon\n";
pub const CAPITALS: &str = "prompt,answer\nÁustria,Viena\nBélgica,Bruxelas\nBrasil,Brasília\nEspanha,Madrid\n\
    França,Paris\nGrécia,Atenas\nItália,Roma\nJapão,Tóquio\nNoruega,Oslo\nPolónia,Varsóvia\nPortugal,Lisboa\n\
    Suécia,Estocolmo\n";

pub struct Site {
    folder: TempDir,
    pub today: &'static str,
    pub variables: Vec<(&'static str, &'static str)>,
}

impl Site {
    /// An empty folder.
    pub fn empty() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), today: TODAY, variables: Vec::new() }
    }

    /// A draft that starts on 2026-01-01 with `word`, `reverse` and `capitals`, a quiz of three questions a day.
    pub fn small() -> Self {
        let site = Self::empty();
        site.write(
            "content/site.toml",
            "title = \"Tests\"\nstart = 2026-01-01\nseed = \"tests\"\nahead = 7\n",
        )
        .write("content/word/game.toml", "kind = \"word\"\n")
        .write("content/word/answers/2026-01-01.txt", WORDS)
        .write("content/word/guesses/2026-01-01.txt", "crane\nslate\n")
        .write("content/reverse/game.toml", "kind = \"reverse\"\ntiles = 6\n")
        .write("content/capitals/game.toml", "kind = \"quiz\"\nquestions = 3\n")
        .write("content/capitals/questions/2026-01-01.csv", CAPITALS);
        site
    }

    /// The small site, locked through 2026-01-11.
    pub fn locked() -> Self {
        let site = Self::small();
        site.ok("lock");
        site
    }

    /// A copy of a folder in `fixtures/`.
    pub fn fixture(name: &str) -> Self {
        let site = Self::empty();
        for (path, bytes) in site.files(&format!("{}/tests/cli/fixtures/{name}", env!("CARGO_MANIFEST_DIR")))
        {
            site.write(&path, bytes);
        }
        site
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), bytes).unwrap();
        self
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    pub fn json(&self, path: &str) -> Value {
        serde_json::from_str(&self.read(path)).unwrap()
    }

    pub fn append(&self, path: &str, text: &str) -> &Self {
        self.write(path, self.read(path) + text)
    }

    pub fn replace(&self, path: &str, old: &str, new: &str) -> &Self {
        assert!(self.read(path).contains(old), "{path} lacks {old}");
        self.write(path, self.read(path).replace(old, new))
    }

    pub fn remove(&self, path: &str) {
        fs::remove_file(self.path(path)).or_else(|_| fs::remove_dir_all(self.path(path))).unwrap();
    }

    /// The binary, in the site's folder. `line` is split at spaces, and `_` stands for a space within a part.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_almanac"));
        command.current_dir(self.folder.path()).env_remove("ALMANAC_SECRET").envs(self.variables.clone());
        command.args(line.split(' ').map(|part| part.replace('_', " "))).args(["--today", self.today]);
        command
    }

    /// The same, after `limits` have been set in a shell.
    #[cfg(unix)]
    pub fn limited(&self, limits: &str, line: &str) -> std::process::Output {
        let almanac = self.command(line);
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("{limits}; exec \"$@\""), "sh"]).arg(almanac.get_program());
        // Each thread's stack counts as memory.
        shell.args(almanac.get_args()).current_dir(self.folder.path()).env("RAYON_NUM_THREADS", "2");
        shell.output().unwrap()
    }

    /// What a command that succeeds prints: its stdout, and then its stderr.
    #[track_caller]
    pub fn ok(&self, line: &str) -> String {
        let output = self.command(line).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.success(), "`almanac {line}` failed:\n{text}");
        text
    }

    /// The stderr of a command that fails and changes no file.
    #[track_caller]
    pub fn refused(&self, line: &str) -> String {
        let before = self.files("");
        let output = self.command(line).output().unwrap();
        let text = String::from_utf8(output.stderr).unwrap();
        assert!(matches!(output.status.code(), Some(1 | 2)), "`almanac {line}`: {}\n{text}", output.status);
        assert_eq!(differing(&before, &self.files("")), [""; 0], "`almanac {line}` failed, but wrote");
        text
    }

    /// Every file below a folder, by its path from there.
    pub fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let top = self.path(folder);
        let name = |path: &Path| path.strip_prefix(&top).unwrap().to_string_lossy().replace('\\', "/");
        let files =
            walkdir::WalkDir::new(&top).into_iter().flatten().filter(|entry| entry.file_type().is_file());
        files.map(|entry| (name(entry.path()), fs::read(entry.path()).unwrap())).collect()
    }

    /// The puzzle of a day, which is given as `GAME DATE`.
    #[track_caller]
    pub fn puzzle(&self, day: &str) -> Value {
        serde_json::from_str::<Value>(&self.ok(&format!("show {day} --json"))).unwrap()["puzzle"].take()
    }

    /// The questions of one day of a quiz.
    #[track_caller]
    pub fn questions(&self, game: &str, date: &str) -> Vec<Value> {
        serde_json::from_value(self.puzzle(&format!("{game} {date}"))["questions"].take()).unwrap()
    }

    /// Builds, and gives every `puzzle.json` by `GAME/DATE`.
    pub fn puzzles(&self) -> BTreeMap<String, Value> {
        self.ok("build");
        let puzzle = |(path, bytes): (String, Vec<u8>)| {
            Some((path.strip_suffix("/puzzle.json")?.to_owned(), serde_json::from_slice(&bytes).unwrap()))
        };
        self.files("public").into_iter().filter_map(puzzle).collect()
    }
}

/// What `tests/tools/NAME` prints, once it has installed its tool.
pub fn tool(name: &str) -> String {
    let output = Command::new(format!("{}/tests/tools/{name}", env!("CARGO_MANIFEST_DIR"))).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

/// The keys whose values differ, or that only one side has.
pub fn differing<V: PartialEq>(a: &BTreeMap<String, V>, b: &BTreeMap<String, V>) -> Vec<String> {
    let keys = a.keys().chain(b.keys().filter(|key| !a.contains_key(*key)));
    keys.filter(|key| a.get(*key) != b.get(*key)).cloned().collect()
}

/// What a day deals: a word's answer, or a quiz's prompts.
pub fn dealt(file: &Value) -> Vec<&str> {
    let prompts =
        file["puzzle"]["questions"].as_array().into_iter().flatten().map(|question| &question["prompt"]);
    prompts.chain([&file["puzzle"]["answer"]]).filter_map(Value::as_str).collect()
}

/// The `GAME/DATE` of each day that deals `entry`.
pub fn days_with(puzzles: &BTreeMap<String, Value>, entry: &str) -> Vec<String> {
    puzzles.iter().filter(|(_, file)| dealt(file).contains(&entry)).map(|(day, _)| day.clone()).collect()
}

pub fn date_of(day: &str) -> &str {
    &day[day.len() - 10..]
}

#[track_caller]
pub fn assert_says(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "expected {part:?} in:\n{text}");
    }
}
