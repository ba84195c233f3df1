//! Caches that outlive calls and threads, lent out without ever waiting.

use std::cell::Cell;
use std::sync::Mutex;

const SLOTS: usize = 256;

thread_local! {
    /// The slot that this thread had last, whose contents are likely still in its core's cache.
    static LAST: Cell<usize> = const { Cell::new(0) };
}

#[repr(align(128))]
struct Slot<T>(Mutex<Option<T>>);

/// Never blocks, so a fork taken while another thread holds a slot only loses that slot.
pub struct Pool<T>([Slot<T>; SLOTS]);

impl<T: Default> Pool<T> {
    #[expect(clippy::new_without_default, reason = "pools are statics")]
    pub const fn new() -> Self {
        Self([const { Slot(Mutex::new(None)) }; SLOTS])
    }

    pub fn with<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        for at in std::iter::once(LAST.get()).chain(0..SLOTS) {
            if let Ok(mut slot) = self.0[at].0.try_lock() {
                LAST.set(at);
                return work(slot.get_or_insert_default());
            }
        }
        work(&mut T::default())
    }
}
