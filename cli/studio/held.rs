//! What the studio holds in memory between two requests, under names that nobody can guess.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

const HELD_FOR: Duration = Duration::from_secs(3600);
/// What each value is charged beyond its bytes, so that empty ones can't pile up.
const OVERHEAD: usize = 1 << 10;

/// The oldest go first, when there are too many bytes or after an hour.
pub struct Held<T> {
    most_bytes: usize,
    entries: Mutex<VecDeque<Entry<T>>>,
}

struct Entry<T> {
    id: String,
    since: Instant,
    bytes: usize,
    value: T,
}

impl<T: Clone> Held<T> {
    pub fn new(most_bytes: usize) -> Self {
        Self { most_bytes, entries: Mutex::default() }
    }

    /// The newest value stays, however large it is.
    pub fn put(&self, id: &str, value: T, bytes: usize) {
        let (mut entries, bytes) = (self.entries(), bytes + OVERHEAD);
        let mut total = bytes + entries.iter().map(|entry| entry.bytes).sum::<usize>();
        while let Some(oldest) = entries.pop_front_if(|_| total > self.most_bytes) {
            total -= oldest.bytes;
        }
        entries.push_back(Entry { id: id.to_owned(), since: Instant::now(), bytes, value });
    }

    pub fn get(&self, id: &str) -> Option<T> {
        self.entries().iter().find(|entry| entry.id == id).map(|entry| entry.value.clone())
    }

    fn entries(&self) -> MutexGuard<'_, VecDeque<Entry<T>>> {
        let mut entries = self.entries.lock().unwrap_or_else(PoisonError::into_inner);
        entries.retain(|entry| entry.since.elapsed() < HELD_FOR);
        entries
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_make_room_and_the_newest_always_stays() {
        let held = Held::new(10 * OVERHEAD);
        let put = |id, bytes| {
            held.put(id, (), bytes);
            String::from_iter(["a", "b", "c", "d"].into_iter().filter(|id| held.get(id).is_some()))
        };
        assert_eq!(put("a", 4 * OVERHEAD), "a");
        assert_eq!(put("b", 4 * OVERHEAD), "ab");
        assert_eq!(put("c", 0), "bc");
        assert_eq!(put("d", 99 * OVERHEAD), "d");
    }
}
