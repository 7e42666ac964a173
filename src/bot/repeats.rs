//! Remembers recent requests, since Discord may deliver an event twice. The database remembers
//! only those that changed something.

use std::collections::HashSet;

use crate::model::RequestId;

/// Two generations, so that memory is bounded and the newest requests are always known.
#[derive(Default)]
pub struct Repeats {
    newer: HashSet<RequestId>,
    older: HashSet<RequestId>,
}

impl Repeats {
    const GENERATION: usize = 3_500;

    pub fn is_new(&mut self, request: RequestId) -> bool {
        if self.newer.len() >= Self::GENERATION {
            std::mem::swap(&mut self.newer, &mut self.older);
            self.newer.clear();
        }
        !self.older.contains(&request) && self.newer.insert(request)
    }
}
