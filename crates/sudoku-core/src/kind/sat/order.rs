//! Which variable to decide next: the one most active in recent conflicts.

/// After each conflict, earlier ones count this much less.
const DECAY: f64 = 0.95;
/// All activities are scaled down when one passes this, so that none overflows.
const HIGHEST_ACTIVITY: f64 = 1e100;
const ABSENT: u32 = u32::MAX;

/// A heap of variables by activity. Unlike the standard heap, it can raise one where it stands.
pub(super) struct Order {
    activities: Vec<f64>,
    weights: Vec<f64>,
    heap: Vec<u32>,
    /// By variable: its place in the heap, or [`ABSENT`].
    places: Vec<u32>,
    reward: f64,
}

impl Order {
    pub(super) fn new() -> Self {
        Self {
            activities: Vec::new(),
            weights: Vec::new(),
            heap: Vec::new(),
            places: Vec::new(),
            reward: 1.0,
        }
    }

    pub(super) fn add_variable(&mut self, weight: f64) {
        self.weights.push(weight);
        self.activities.push(0.0);
        self.places.push(ABSENT);
        self.insert(self.places.len() - 1);
    }

    #[inline]
    pub(super) fn insert(&mut self, variable: usize) {
        if self.places[variable] == ABSENT {
            self.heap.push(variable as u32);
            self.sift_up(variable, self.heap.len() - 1);
        }
    }

    /// Raises a variable by this many conflicts' worth.
    #[inline]
    pub(super) fn bump(&mut self, variable: usize, conflicts: f64) {
        self.activities[variable] += conflicts * self.weights[variable] * self.reward;
        if self.places[variable] != ABSENT {
            self.sift_up(variable, self.places[variable] as usize);
        }
    }

    pub(super) fn decay(&mut self) {
        self.reward /= DECAY;
        if self.reward > HIGHEST_ACTIVITY {
            self.reward /= HIGHEST_ACTIVITY;
            self.activities.iter_mut().for_each(|activity| *activity /= HIGHEST_ACTIVITY);
        }
    }

    pub(super) fn pop(&mut self) -> Option<usize> {
        let top = *self.heap.first()? as usize;
        let last = self.heap.pop()? as usize;
        if last != top {
            self.sift_down(last);
        }
        self.places[top] = ABSENT;
        Some(top)
    }

    fn activity_at(&self, place: usize) -> f64 {
        self.activities[self.heap[place] as usize]
    }

    fn put(&mut self, variable: usize, place: usize) {
        self.heap[place] = variable as u32;
        self.places[variable] = place as u32;
    }

    fn sift_up(&mut self, variable: usize, mut place: usize) {
        let activity = self.activities[variable];
        while place > 0 && self.activity_at((place - 1) / 2) < activity {
            let parent = (place - 1) / 2;
            self.put(self.heap[parent] as usize, place);
            place = parent;
        }
        self.put(variable, place);
    }

    /// Puts a variable at the top, and lets it sink.
    fn sift_down(&mut self, variable: usize) {
        let (activity, mut place) = (self.activities[variable], 0);
        while 2 * place + 1 < self.heap.len() {
            let left = 2 * place + 1;
            let right = (left + 1).min(self.heap.len() - 1);
            let child = if self.activity_at(right) > self.activity_at(left) { right } else { left };
            if self.activity_at(child) <= activity {
                break;
            }
            self.put(self.heap[child] as usize, place);
            place = child;
        }
        self.put(variable, place);
    }
}
