//! The search: which grid each lane works on next, and what each puzzle has come to.
//!
//! Each lane searches one puzzle depth first, with its own stack of untried guesses. Once no puzzle
//! is waiting, idle lanes take guesses from the others' stacks, so one hard puzzle fills them all.

use fearless_simd::Level;

use super::plane::LANES;
use super::round::Verdicts;
use super::set::LaneSet;
use super::sheet::Sheet;
use super::stacks::Stacks;
use crate::grid::Grid;
use crate::solve::{Outcome, single};

/// More work between two solutions than proper puzzles take, in rounds of one lane. The lanes' way
/// of guessing does not suit such a grid, so it starts again in the one-puzzle solver, which
/// nothing stalls.
const PATIENCE: u64 = 8192;
/// Work is counted only in every so many rounds.
const AUDIT: u32 = 16;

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
        u64::from(self.work) >= PATIENCE + limit.min(8 * PATIENCE)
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
    pub(super) fn advance(&mut self, sheet: &mut Sheet, verdicts: &Verdicts) -> LaneSet {
        self.untried.push(sheet, verdicts.stuck & self.busy);
        (verdicts.solved & self.busy).for_each(|lane| self.count_solution(sheet, lane));
        let (ended, stocked) = (verdicts.solved | verdicts.broken, self.untried.stocked());
        self.untried.pop(sheet, ended & stocked);
        self.busy = self.busy & (stocked | !ended);

        self.rounds = (self.rounds + 1) % AUDIT;
        if self.rounds == 0 {
            self.busy.for_each(|lane| self.jobs[self.job_of[lane]].work += AUDIT);
            self.release_unwanted();
        }
        ended
    }

    #[inline]
    fn count_solution(&mut self, sheet: &Sheet, lane: usize) {
        let index = self.job_of[lane];
        let job = &mut self.jobs[index];
        if job.is_wanted(self.limit) {
            if let Some(outcome) = self.outcomes.get_mut(index) {
                *outcome = Outcome::new(job.solutions + 1, &Grid::EMPTY);
                if let Outcome::Unique(solution) = outcome {
                    sheet.unpack(lane, solution);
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
    pub(super) fn employ(&mut self, sheet: &mut Sheet) -> LaneSet {
        let (idle, mut next) = (!self.busy, self.jobs.len());
        let hired = idle.first(self.puzzles.len() - next);
        hired.for_each(|lane| {
            sheet.pack(lane, &self.puzzles[next]);
            self.job_of[lane] = next;
            next += 1;
        });
        self.jobs.resize(next, Job::default());
        self.busy = self.busy | hired;
        if next < self.puzzles.len() { idle } else { idle | self.share(sheet) }
    }

    fn share(&mut self, sheet: &mut Sheet) -> LaneSet {
        self.release_unwanted();
        let idle = !self.busy;
        for (lane, helper) in self.untried.stocked().into_iter().zip(idle) {
            self.untried.hand_over(sheet, lane, helper);
            self.job_of[helper] = self.job_of[lane];
            self.busy.insert(helper);
        }
        idle
    }

    /// Hands what is left to the one-puzzle solver, and returns each puzzle's count.
    pub(super) fn finish(mut self, level: Level, sheet: &mut Sheet) -> Vec<u64> {
        let (mut grid, mut lanes) = (Grid::EMPTY, self.busy);
        while lanes.len() > 0 {
            for lane in lanes {
                sheet.unpack(lane, &mut grid);
                self.search_alone(level, self.job_of[lane], &grid);
            }
            lanes = self.untried.stocked();
            self.untried.pop(sheet, lanes);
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
