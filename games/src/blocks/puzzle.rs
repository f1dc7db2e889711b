//! A day of Blocks, as it is published.

use serde::{Deserialize, Serialize};

use super::{Family, Field, Placement, Shape};

/// A day of Blocks.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Puzzle {
    /// The field, with the marked blocks in it.
    #[serde(flatten)]
    pub field: Field,
    /// The sort of pattern. It is only shown.
    pub family: Family,
    /// The shapes in order, written as their letters. The hold makes it one more than can be placed.
    #[serde(with = "letters")]
    pub pieces: Vec<Shape>,
    /// How many pieces may be placed.
    pub limit: usize,
    /// How many the solver placed. A player may do better.
    pub par: usize,
    /// The solver's clear.
    pub solution: Vec<Placement>,
}

pub(super) mod letters {
    use serde::de::{Error, Unexpected};
    use serde::{Deserialize, Deserializer, Serializer};

    use super::Shape;

    pub fn spell(shapes: &[Shape]) -> String {
        shapes.iter().map(|shape| shape.letter()).collect()
    }

    pub fn serialize<S: Serializer>(shapes: &[Shape], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&spell(shapes))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Shape>, D::Error> {
        let read = |letter| {
            let shape = Shape::ALL.into_iter().find(|shape| shape.letter() == letter);
            shape.ok_or_else(|| Error::invalid_value(Unexpected::Char(letter), &"one of IJLOSTZ"))
        };
        String::deserialize(deserializer)?.chars().map(read).collect()
    }
}
