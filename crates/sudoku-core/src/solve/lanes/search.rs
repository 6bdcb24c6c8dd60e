//! The search: which grid each lane works on next, and what each puzzle has come to.
//!
//! Each lane searches one puzzle depth first, with its own stack of untried guesses. Once no puzzle
//! is waiting, idle lanes take guesses from the others' stacks, so one hard puzzle fills them all.

use fearless_simd::Level;

use super::plane::LANES;
use super::round::Verdicts;
use super::set::LaneSet;
use super::sheet::{Packed, Sheet};
use crate::grid::Grid;
use crate::solve::single;

/// More dead ends in a row than proper puzzles have. The lanes' way of guessing does not suit such
/// a grid, so it starts again in the one-puzzle solver, which nothing stalls.
const PATIENCE: u32 = 4096;

/// What one puzzle has come to.
#[derive(Clone, Copy, Default)]
struct Job {
    solutions: u64,
    /// Since the last solution.
    dead_ends: u32,
}

impl Job {
    fn is_wanted(self, limit: u64) -> bool {
        self.solutions < limit && self.dead_ends < PATIENCE
    }
}

pub(super) struct Search<'a> {
    puzzles: &'a [Grid],
    limit: u64,
    firsts: &'a mut [Grid],
    /// One for each puzzle started.
    jobs: Vec<Job>,
    busy: LaneSet,
    /// By lane.
    job_of: [usize; LANES],
    /// By lane: the grids it was stuck on, each noting the digits not yet tried.
    untried: [Vec<Packed>; LANES],
}

impl<'a> Search<'a> {
    pub(super) fn new(puzzles: &'a [Grid], limit: u64, firsts: &'a mut [Grid]) -> Self {
        let (jobs, untried) = (Vec::with_capacity(puzzles.len()), [const { Vec::new() }; LANES]);
        Self { puzzles, limit, firsts, jobs, busy: LaneSet::EMPTY, job_of: [0; LANES], untried }
    }

    pub(super) fn busy_lanes(&self) -> usize {
        self.busy.len()
    }

    /// Acts on a round's verdicts, and returns the lanes that have left their grid.
    pub(super) fn advance(&mut self, sheet: &mut Sheet, verdicts: &Verdicts) -> LaneSet {
        for lane in verdicts.stuck & self.busy {
            let stack = &mut self.untried[lane];
            let top = stack.len();
            stack.push(sheet.get(lane));
            sheet.guess(lane, &mut stack[top]);
        }
        for lane in verdicts.solved & self.busy {
            self.count_solution(sheet, lane);
        }
        let ended = verdicts.solved | verdicts.broken;
        for lane in ended & self.busy {
            let job = &mut self.jobs[self.job_of[lane]];
            job.dead_ends += 1;
            if !(job.is_wanted(self.limit) && self.next_guess(sheet, lane)) {
                self.release(lane);
            }
        }
        ended
    }

    /// Moves a lane on to its latest untried guess, if it has one.
    #[inline]
    fn next_guess(&mut self, sheet: &mut Sheet, lane: usize) -> bool {
        let stack = &mut self.untried[lane];
        let Some(stuck) = stack.last_mut() else { return false };
        sheet.set(lane, stuck);
        let spent = sheet.guess(lane, stuck);
        stack.truncate(stack.len() - usize::from(spent));
        true
    }

    fn count_solution(&mut self, sheet: &Sheet, lane: usize) {
        let index = self.job_of[lane];
        let job = &mut self.jobs[index];
        if job.is_wanted(self.limit) {
            if let Some(first) = self.firsts.get_mut(index)
                && job.solutions == 0
            {
                sheet.get(lane).unpack_into(first);
            }
            job.solutions += 1;
            job.dead_ends = 0;
        }
    }

    fn release(&mut self, lane: usize) {
        self.untried[lane].clear();
        self.busy.remove(lane);
    }

    /// Finds work for the idle lanes, and returns those lanes.
    pub(super) fn employ(&mut self, sheet: &mut Sheet) -> LaneSet {
        let idle = !self.busy;
        for (lane, puzzle) in idle.into_iter().zip(&self.puzzles[self.jobs.len()..]) {
            sheet.set(lane, &Packed::new(puzzle));
            self.assign(lane, self.jobs.len());
            self.jobs.push(Job::default());
        }
        if self.jobs.len() < self.puzzles.len() { idle } else { idle | self.share(sheet) }
    }

    fn share(&mut self, sheet: &mut Sheet) -> LaneSet {
        for lane in self.busy {
            if !self.jobs[self.job_of[lane]].is_wanted(self.limit) {
                self.release(lane);
            }
        }
        let idle = !self.busy;
        let mut helpers = idle.into_iter();
        for lane in self.busy {
            // The oldest grid on a stack is likely to hold the most work.
            if let Some(stuck) = self.untried[lane].first_mut()
                && let Some(helper) = helpers.next()
            {
                sheet.set(helper, stuck);
                if sheet.guess(helper, stuck) {
                    self.untried[lane].remove(0);
                }
                self.assign(helper, self.job_of[lane]);
            }
        }
        idle
    }

    #[inline]
    fn assign(&mut self, lane: usize, job: usize) {
        self.job_of[lane] = job;
        self.busy.insert(lane);
    }

    /// Hands what is left to the one-puzzle solver, and returns each puzzle's count.
    pub(super) fn finish(mut self, level: Level, sheet: &mut Sheet) -> Vec<u64> {
        let mut grid = Grid::EMPTY;
        for lane in self.busy {
            loop {
                sheet.get(lane).unpack_into(&mut grid);
                self.search_alone(level, self.job_of[lane], &grid);
                if !self.next_guess(sheet, lane) {
                    break;
                }
            }
        }
        for (index, puzzle) in self.puzzles.iter().enumerate() {
            if self.jobs[index].dead_ends >= PATIENCE {
                self.jobs[index] = Job::default();
                self.search_alone(level, index, puzzle);
            }
        }
        self.jobs.iter().map(|job| job.solutions).collect()
    }

    fn search_alone(&mut self, level: Level, index: usize, grid: &Grid) {
        let job = &mut self.jobs[index];
        let first = self.firsts.get_mut(index..=index).filter(|_| job.solutions == 0);
        job.solutions +=
            single::search(level, grid, self.limit - job.solutions, first.unwrap_or_default());
    }
}
