//! The search: which grid each lane works on next, and what each puzzle has come to.
//!
//! Each lane searches one puzzle depth first, with its own stack of untried guesses. Once no puzzle
//! is waiting, idle lanes take guesses from the others' stacks, so one hard puzzle fills them all.

use fearless_simd::Level;

use super::buffer::Buffer;
use super::plane::LANES;
use super::round::Verdicts;
use super::set::LaneSet;
use super::stacks::Stacks;
use crate::grid::Grid;
use crate::solve::{Outcome, single};

/// More work between two solutions than proper puzzles take, in rounds of one lane. The lanes' way
/// of guessing does not suit such a grid, so it starts again in the one-puzzle solver, which
/// nothing stalls.
const STALL_ROUNDS: u64 = 8192;
/// Work is counted only in every so many rounds.
const COUNT_INTERVAL: u32 = 16;

/// What one puzzle has come to.
#[derive(Clone, Copy, Default)]
struct Job {
    solutions: u64,
    /// Since the last solution.
    work: u32,
}

impl Job {
    fn is_stalled(self, limit: u64) -> bool {
        // A long count spreads over all the lanes before it finds anything.
        u64::from(self.work) >= STALL_ROUNDS + limit.min(8 * STALL_ROUNDS)
    }

    fn is_wanted(self, limit: u64) -> bool {
        self.solutions < limit && !self.is_stalled(limit)
    }
}

pub(super) struct Search<'a> {
    puzzles: &'a [Grid],
    limit: u64,
    outcomes: &'a mut [Outcome],
    /// One for each puzzle started.
    jobs: Vec<Job>,
    busy: LaneSet,
    /// By lane.
    job_of: [usize; LANES],
    untried: Stacks,
    rounds: u32,
}

impl<'a> Search<'a> {
    pub(super) fn new(puzzles: &'a [Grid], limit: u64, outcomes: &'a mut [Outcome]) -> Self {
        let (jobs, busy, untried) =
            (Vec::with_capacity(puzzles.len()), LaneSet::EMPTY, Stacks::new());
        Self { puzzles, limit, outcomes, jobs, busy, job_of: [0; LANES], untried, rounds: 0 }
    }

    pub(super) fn busy_lanes(&self) -> usize {
        self.busy.len()
    }

    /// Acts on a round's verdicts, and returns the lanes that have left their grid.
    pub(super) fn advance(&mut self, buffer: &mut Buffer, verdicts: &Verdicts) -> LaneSet {
        self.untried.push(buffer, verdicts.stuck & self.busy);
        (verdicts.solved & self.busy).for_each(|lane| self.count_solution(buffer, lane));
        let (ended, pending) = (verdicts.solved | verdicts.broken, self.untried.pending());
        self.untried.pop(buffer, ended & pending);
        self.busy = self.busy & (pending | !ended);

        self.rounds = (self.rounds + 1) % COUNT_INTERVAL;
        if self.rounds == 0 {
            self.busy.for_each(|lane| self.jobs[self.job_of[lane]].work += COUNT_INTERVAL);
            self.release_unwanted();
        }
        ended
    }

    #[inline]
    fn count_solution(&mut self, buffer: &Buffer, lane: usize) {
        let index = self.job_of[lane];
        let job = &mut self.jobs[index];
        if job.is_wanted(self.limit) {
            if let Some(outcome) = self.outcomes.get_mut(index) {
                *outcome = Outcome::new(job.solutions + 1, &Grid::EMPTY);
                if let Outcome::Unique(solution) = outcome {
                    buffer.unpack(lane, solution);
                }
            }
            *job = Job { solutions: job.solutions + 1, work: 0 };
        }
        if job.solutions == self.limit {
            self.untried.clear(lane);
        }
    }

    fn release_unwanted(&mut self) {
        self.busy.for_each(|lane| {
            if !self.jobs[self.job_of[lane]].is_wanted(self.limit) {
                self.untried.clear(lane);
                self.busy.remove(lane);
            }
        });
    }

    /// Finds work for the idle lanes, and returns those lanes.
    pub(super) fn assign(&mut self, buffer: &mut Buffer) -> LaneSet {
        let (idle, mut next) = (!self.busy, self.jobs.len());
        let started = idle.first(self.puzzles.len() - next);
        started.for_each(|lane| {
            buffer.pack(lane, &self.puzzles[next]);
            self.job_of[lane] = next;
            next += 1;
        });
        self.jobs.resize(next, Job::default());
        self.busy = self.busy | started;
        if next < self.puzzles.len() { idle } else { idle | self.share(buffer) }
    }

    fn share(&mut self, buffer: &mut Buffer) -> LaneSet {
        self.release_unwanted();
        let idle = !self.busy;
        for (lane, helper) in self.untried.pending().into_iter().zip(idle) {
            self.untried.hand_over(buffer, lane, helper);
            self.job_of[helper] = self.job_of[lane];
            self.busy.insert(helper);
        }
        idle
    }

    /// Hands what is left to the one-puzzle solver, and returns each puzzle's count.
    pub(super) fn finish(mut self, level: Level, buffer: &mut Buffer) -> Vec<u64> {
        let (mut grid, mut lanes) = (Grid::EMPTY, self.busy);
        while lanes.len() > 0 {
            for lane in lanes {
                buffer.unpack(lane, &mut grid);
                self.search_alone(level, self.job_of[lane], &grid);
            }
            lanes = self.untried.pending();
            self.untried.pop(buffer, lanes);
        }
        for (index, puzzle) in self.puzzles.iter().enumerate() {
            if self.jobs[index].is_stalled(self.limit) {
                self.jobs[index] = Job::default();
                self.search_alone(level, index, puzzle);
            }
        }
        self.jobs.iter().map(|job| job.solutions).collect()
    }

    fn search_alone(&mut self, level: Level, index: usize, grid: &Grid) {
        let (job, mut last) = (&mut self.jobs[index], [Grid::EMPTY]);
        let found = single::search(level, grid, self.limit - job.solutions, &mut last);
        job.solutions += found;
        if let Some(outcome) = self.outcomes.get_mut(index)
            && (found > 0 || job.solutions == 0)
        {
            *outcome = Outcome::new(job.solutions, &last[0]);
        }
    }
}
