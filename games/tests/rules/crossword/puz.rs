use almanac_games::crossword::Puzzle;
use serde_json::json;

use super::{SUNNY_IPUZ, SUNNY_PUZ, read};

/// A `.puz` file whose checksums are right, whatever else is not.
#[derive(Clone, Debug)]
pub struct File {
    pub version: &'static [u8; 4],
    pub size: [u8; 2],
    /// The type, and the state of the solution.
    pub flags: [u16; 2],
    pub solution: Vec<u8>,
    pub clues: Vec<Vec<u8>>,
    pub sections: Vec<(&'static [u8; 4], Vec<u8>)>,
}

fn checksum(bytes: &[u8]) -> [u8; 2] {
    bytes.iter().fold(0_u16, |sum, byte| sum.rotate_right(1).wrapping_add((*byte).into())).to_le_bytes()
}

impl File {
    pub fn small() -> Self {
        let clues = ["1A", "1D", "2D", "3A"].map(Vec::from).to_vec();
        Self {
            version: b"1.3\0",
            size: [3, 3],
            flags: [1, 0],
            solution: b"CATA.OBOY".to_vec(),
            clues,
            sections: Vec::new(),
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        let numbers = [self.clues.len() as u16, self.flags[0], self.flags[1]].map(u16::to_le_bytes);
        let (shape, progress) =
            ([&self.size, numbers.as_flattened()].concat(), vec![b'-'; self.solution.len()]);
        let parts = [&shape[..], &self.solution, &progress, &self.clues.concat()];
        let mut bytes = [&checksum(&parts.concat())[..], b"ACROSS&DOWN\0", &checksum(&shape)].concat();
        bytes.extend((0..8).map(|at| checksum(parts[at % 4])[at / 4] ^ b"ICHEATED"[at]));
        bytes.extend([&self.version[..], &[0; 16], &shape, &self.solution, &progress, &[0; 3]].concat());
        bytes.extend([&self.clues.join(&0)[..], &[0; 2]].concat());
        for (name, data) in &self.sections {
            bytes.extend(
                [&name[..], &(data.len() as u16).to_le_bytes(), &checksum(data), data, &[0]].concat(),
            );
        }
        bytes
    }
}

fn changed(change: impl FnOnce(&mut File)) -> Result<Puzzle, String> {
    let mut file = File::small();
    change(&mut file);
    read("puz", file.bytes()).map_err(|flaw| flaw.cause)
}

/// The file was written by puzpy.
#[test]
fn a_file_gives_its_rebus_circles_credits_and_clues() {
    let puzzle = read("puz", SUNNY_PUZ).unwrap();
    let expected = json!({
        "grid": [["SUN", "N", "Y"], ["U", null, "E"], ["P", "E", "N"]],
        "title": "Café & sun", "byline": "The Puzzle Desk", "copyright": "© 2026",
        "notes": "One cell holds a whole word.", "circles": [7],
        "clues": {
            "across": [
                {"number": 1, "row": 0, "column": 0, "length": 3, "text": "Like The Weather at 1-Down, with luck",
                 "parts": [{"text": "Like "}, {"text": "The Weather", "emphasis": true}, {"text": " at 1-Down, with luck"}],
                 "links": [{"direction": "down", "number": 1}]},
                {"number": 3, "row": 2, "column": 0, "length": 3, "text": "Writer’s tool", "enumeration": "3"},
            ],
            "down": [
                {"number": 1, "row": 0, "column": 0, "length": 3, "text": "Dawn"},
                {"number": 2, "row": 0, "column": 2, "length": 3, "text": "<Sigh>, a longing"},
            ],
        },
    });
    assert_eq!(json!(puzzle), expected);
    assert_eq!(read("ipuz", SUNNY_IPUZ).unwrap(), puzzle);
    assert_eq!(read("puz", [b"From: the desk\r\n", SUNNY_PUZ, b"\r\n"].concat()).unwrap(), puzzle);
}

#[test]
fn no_changed_bit_is_misread() {
    let sound = read("puz", SUNNY_PUZ).unwrap();
    for (at, bit) in (0..SUNNY_PUZ.len()).flat_map(|at| (0..8).map(move |bit| (at, bit))) {
        let mut bytes = SUNNY_PUZ.to_vec();
        bytes[at] ^= 1 << bit;
        assert!(read("puz", bytes).ok().is_none_or(|puzzle| puzzle == sound), "bit {bit} of byte {at}");
    }
}

/// Nothing in a file says that a section follows, so a cut just before one can't be known.
#[test]
fn a_file_that_is_cut_short_is_refused() {
    let is_between = |length: &usize| {
        [b"GRBS", b"LTIM", b"GEXT"].iter().any(|name| SUNNY_PUZ[*length..].starts_with(*name))
    };
    for length in (0..SUNNY_PUZ.len()).filter(|length| !is_between(length)) {
        assert!(read("puz", &SUNNY_PUZ[..length]).is_err(), "{length} bytes");
    }
}

#[test]
fn what_cannot_be_played_is_refused_with_the_cause() {
    let scrambled =
        read("puz", include_bytes!("../../crossword/files/scrambled.puz")).map_err(|flaw| flaw.cause);
    for (result, cause) in [
        (scrambled, "scrambled"),
        (read("puz", SUNNY_IPUZ).map_err(|flaw| flaw.cause), "not an Across Lite"),
        (changed(|file| file.flags[1] = 2), "no solution"),
        (changed(|file| file.solution[5] = b'-'), "no solution: row 2, column 3"),
        (changed(|file| file.solution = b"XXXX.XXXX".to_vec()), "no solution: every cell holds X"),
        (changed(|file| file.flags[0] = 0x401), "diagramless"),
        (changed(|file| (file.size, file.solution) = ([32, 1], vec![b'A'; 32])), "32 by 1"),
        (changed(|file| file.clues.truncate(3)), "4 entries, but it has 3 clues"),
        (changed(|file| file.clues[2].clear()), "2 Down has no clue"),
        (changed(|file| file.sections.push((b"GRBS", vec![1; 9]))), "the rebus in row 1, column 1"),
        (changed(|file| file.sections.push((b"GEXT", vec![0; 8]))), "GEXT doesn't fit"),
        (changed(|file| (file.version, file.clues[0]) = (b"2.0\0", vec![0xe9])), "not UTF-8"),
    ] {
        assert!(result.as_ref().is_err_and(|said| said.contains(cause)), "{cause}: {result:?}");
    }
}

#[test]
fn utf_8_is_read_in_any_version() {
    for version in [b"1.3\0", b"2.0\0"] {
        let puzzle = changed(|file| (file.version, file.clues[0]) = (version, "Γάτα".into())).unwrap();
        assert_eq!(puzzle.clues.across[0].text, "Γάτα");
    }
}

#[test]
fn markup_is_reduced_to_emphasis_and_other_brackets_stay() {
    for (html, text, enumeration) in [
        ("<span class=\"x\">A</span>&nbsp;&amp;<br/>B", "A & B", ""),
        ("<script>alert(1)</script><img src=x onerror=alert(1)>Pet", "Pet", ""),
        ("&lt;i&gt;, in HTML", "<i>, in HTML", ""),
        ("If a<b and c>d, R&D", "If a<b and c>d, R&D", ""),
        ("<i> or <p>, to a coder", "<i> or <p>, to a coder", ""),
        ("If a<b and c=d, b>a", "If a<b and c=d, b>a", ""),
        ("x<sup>2</sup>", "x²", ""),
        ("Film (1999)", "Film (1999)", ""),
        ("Apollo (2)", "Apollo (2)", ""),
        (" <b>Pet </b> (1, 1-1) ", "Pet", "1,1-1"),
    ] {
        let clue = changed(|file| file.clues[0] = html.into()).unwrap().clues.across.remove(0);
        assert_eq!((clue.text.as_str(), clue.enumeration.as_str()), (text, enumeration));
        assert_eq!(clue.parts.len(), usize::from(html.contains("<b>")));
    }
}

#[test]
fn clues_that_name_entries_are_linked_to_them() {
    let clues = ["Pet", "See 3", "With 1- and 3-Across, and not 9-Down, in 1 go", "Lad"];
    let puzzle = changed(|file| file.clues = clues.map(Vec::from).to_vec()).unwrap();
    let links = puzzle
        .entries()
        .map(|(_, clue)| Vec::from_iter(clue.links.iter().map(ToString::to_string)).join(", "));
    assert_eq!(Vec::from_iter(links), ["", "1 Down", "3 Across", "1 Across, 3 Across"]);
}
