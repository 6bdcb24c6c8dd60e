//! `print`: puzzles on paper, with their key.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use batch_io::{Batch, Output, Progress, Report, Status, in_order, write_whole};
use sudoku_core::grid::Grid;
use sudoku_core::logic::level;
use sudoku_core::solve::{Outcome, solve};
use sudoku_formats::read::{Prefer, Record};

use crate::input::{Input, Job};
use crate::sheet::{Paper, PerPage, Puzzle, Sheet, Title, pdf, svg};

/// The key comes last, so all the puzzles are held at once.
const MOST_PUZZLES: usize = 5000;

/// Make numbered sheets of puzzles, with their levels and an answer key
#[derive(clap::Args)]
#[command(mut_arg("output", |output| output.required(true).help(
    "The .pdf or .svg file to write; further SVG pages go to NAME-2.svg and so on"
)))]
pub(crate) struct Print {
    /// The heading of every page
    #[arg(long, default_value = "Sudoku")]
    title: Title,
    /// Puzzles on a page [default: 4, or fewer if there are only one or two]
    #[arg(long, value_name = "N")]
    per_page: Option<PerPage>,
    /// The size of the paper
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: Paper,
    /// Leave out the answer key
    #[arg(long)]
    no_key: bool,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    batch: Batch,
}

enum Kind {
    Pdf,
    Svg,
}

impl Print {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        let path = self.batch.output_path().context("name the file to write with -o")?;
        let kind = match path.extension().map(|end| end.to_ascii_lowercase()) {
            Some(end) if end == "pdf" => pdf::check(&self.title).map(|()| Kind::Pdf)?,
            Some(end) if end == "svg" => Kind::Svg,
            _ => bail!("the name {} must end in .pdf or .svg", path.display()),
        };
        let (puzzles, mut messages) = self.read()?;
        if puzzles.is_empty() {
            bail!("there is no puzzle to print, so {} is not written", path.display());
        }
        let per_page = self.per_page.unwrap_or(match puzzles.len() {
            1 => PerPage::One,
            2 => PerPage::Two,
            _ => PerPage::Four,
        });
        let (title, paper, has_key) = (&self.title, self.paper, !self.no_key);
        let sheet = Sheet { title, paper, per_page, has_key, puzzles: &puzzles };
        match kind {
            Kind::Pdf => write(path, &pdf::document(&sheet))?,
            Kind::Svg => messages.write(&write_pages(path, &sheet)?)?,
        }
        Ok(messages.finish()?)
    }

    /// The puzzles, and the output that has told of those that are faulty.
    fn read(&self) -> anyhow::Result<(Vec<Puzzle>, Output)> {
        let sources = self.input.sources()?;
        let progress = Progress::reading(&sources);
        let (mut puzzles, mut messages) = (Vec::new(), Output::open(None, progress.clone())?);
        let jobs = self.input.jobs(&sources, Prefer::Puzzle, 64, progress);
        let take = |found: Vec<Found>| {
            let mut report = Report::default();
            for found in found {
                let Ok((place, puzzle)) = found.map_err(|error| report.error(error)) else {
                    continue;
                };
                let (number, flaw) = (puzzles.len() + 1, puzzle.caption);
                if puzzle.solution.is_none() {
                    report.note(format_args!("{place}: No. {number} has {flaw}, and gets no key"));
                    report.mark(Status::Negative);
                }
                puzzles.push(puzzle);
            }
            if puzzles.len() > MOST_PUZZLES {
                return ControlFlow::Break(anyhow!(
                    "at most {MOST_PUZZLES} puzzles can be printed at once"
                ));
            }
            messages
                .write(&report)
                .map_or_else(|error| ControlFlow::Break(error.into()), ControlFlow::Continue)
        };
        match in_order(self.batch.threads(), jobs, prepare, take) {
            ControlFlow::Break(error) => Err(error),
            ControlFlow::Continue(()) => Ok((puzzles, messages)),
        }
    }
}

/// A puzzle after its file and line, or an error.
type Found = Result<(String, Puzzle), String>;

fn prepare(job: Job<'_>) -> Vec<Found> {
    let chunk = match job {
        Ok(chunk) => chunk,
        Err(error) => return vec![Err(error)],
    };
    let find = |record: &Record| {
        let place = format!("{}:{}", chunk.source, record.line());
        let givens = record.grid().map_err(|error| format!("{place}: {error}"))?;
        Ok((place, captioned(givens)))
    };
    chunk.records.iter().map(find).collect()
}

fn captioned(givens: Grid) -> Puzzle {
    let (caption, solution) = match solve(&givens) {
        Outcome::Unique(solution) => (level(&givens).name(), Some(solution)),
        Outcome::None => ("no solution", None),
        Outcome::Multiple => ("several solutions", None),
    };
    Puzzle { givens, caption, solution }
}

/// Writes a file for each page, and tells where the further ones went.
fn write_pages(first: &Path, sheet: &Sheet<'_>) -> anyhow::Result<Report> {
    let (mut report, mut last) = (Report::default(), 1);
    for (number, page) in (1..).zip(sheet.pages()) {
        write(&numbered(first, number), svg::document(&page).as_bytes())?;
        last = number;
    }
    let (second, end) = (numbered(first, 2), numbered(first, last));
    match last {
        1 => {}
        2 => report.note(format_args!("page 2 is in {}", second.display())),
        _ => report.note(format_args!(
            "pages 2 to {last} are in {} to {}",
            second.display(),
            end.display()
        )),
    }
    Ok(report)
}

fn numbered(first: &Path, page: usize) -> PathBuf {
    let mut name = first.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{page}.svg"));
    if page == 1 { first.to_owned() } else { first.with_file_name(name) }
}

fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    write_whole(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}
