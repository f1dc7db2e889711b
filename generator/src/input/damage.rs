//! Damage for the fuzz tests of readers.

use proptest::prelude::*;
use proptest::sample::Index;

/// `sample`, with a few of its short stretches each replaced by one of `pieces` or by any bytes.
pub(crate) fn damaged<P>(sample: &'static str, pieces: P) -> impl Strategy<Value = Vec<u8>> + use<P>
where
    P: Strategy<Value: Into<Vec<u8>>>,
{
    let piece = prop_oneof![8 => pieces.prop_map_into(), 1 => prop::collection::vec(any::<u8>(), 0..3)];
    prop::collection::vec((any::<Index>(), 0..4_usize, piece), 0..6).prop_map(move |edits| {
        edits.into_iter().fold(Vec::from(sample), |mut bytes, (at, length, piece)| {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + length), piece);
            bytes
        })
    })
}
