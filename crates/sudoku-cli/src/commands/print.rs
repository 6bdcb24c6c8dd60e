//! `print`: puzzles on paper, with their key.

use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use batch_io::{Batch, Output, Progress, Report, Status, printable, write_whole};
use sudoku_formats::read::{Prefer, Record};
use sudoku_sheet::{Error, MAX_PUZZLES, Options, Paper, Puzzle, Sheet, Title};

use crate::input::{Input, Job};

/// Make numbered sheets of puzzles, with their levels and an answer key
#[derive(clap::Args)]
#[command(mut_arg("output", |output| output.required(true).help(
    "The .pdf or .svg file to write; further SVG pages go to NAME-2.svg and so on"
)))]
pub(crate) struct Print {
    /// The heading of every page
    #[arg(long, default_value = "Sudoku")]
    title: Title,
    /// Puzzles on a page: 1, 2, 4 or 6 [default: 4, or fewer if there are only one or two]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,
    /// The size of the paper: a4 or letter
    #[arg(long, default_value = "a4")]
    paper: Paper,
    /// Leave out the answer key
    #[arg(long)]
    no_key: bool,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    batch: Batch,
}

enum Format {
    Pdf,
    Svg,
}

impl Print {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        let path = self.batch.output_path().context("name the file to write with -o")?;
        let format = match path.extension().map(|end| end.to_ascii_lowercase()) {
            Some(end) if end == "pdf" => self.title.check_for_pdf().map(|()| Format::Pdf)?,
            Some(end) if end == "svg" => Format::Svg,
            _ => bail!("the name {} must end in .pdf or .svg", path.display()),
        };
        let (puzzles, status) = self.read()?;
        if puzzles.is_empty() {
            bail!("there is no puzzle to print, so {} is not written", path.display());
        }
        let options = Options::default()
            .title(self.title)
            .paper(self.paper)
            .per_page(self.per_page)
            .key(!self.no_key);
        let sheet = Sheet::new(&puzzles, &options)?;
        match format {
            Format::Pdf => write(path, &sheet.pdf()?)?,
            Format::Svg => {
                let mut messages = Output::open(None, Progress::hidden())?;
                messages.write(&write_pages(path, &sheet)?)?;
                messages.finish()?;
            }
        }
        Ok(status)
    }

    /// Reads and solves the puzzles, and reports the faulty ones.
    fn read(&self) -> anyhow::Result<(Vec<Puzzle>, Status)> {
        let sources = self.input.sources()?;
        let progress = Progress::reading(&sources);
        let jobs = self.input.jobs(&sources, Prefer::Puzzle, 64, progress.clone());
        let mut puzzles = Vec::new();
        let take = |found: Vec<Found>, report: &mut Report| {
            for found in found {
                match found {
                    Ok((place, puzzle)) => {
                        if let Some(flaw) = puzzle.flaw() {
                            let number = puzzles.len() + 1;
                            report.note(format_args!(
                                "{place}: No. {number} has {flaw}, and gets no key"
                            ));
                            report.mark(Status::Negative);
                        }
                        puzzles.push(puzzle);
                    }
                    Err(error) => report.error(error),
                }
            }
            if puzzles.len() > MAX_PUZZLES {
                report.fail(Error::TooManyPuzzles);
            }
            ControlFlow::Continue(())
        };
        let batch = self.batch.clone().with_output(None);
        let status = batch.run_then(&sources, progress, jobs, prepare, take)?;
        Ok((puzzles, status))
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
        Ok((place, Puzzle::new(givens)))
    };
    chunk.records.iter().map(find).collect()
}

/// Writes a file for each page. Tells where the further ones went, and which are not of this run.
fn write_pages(first: &Path, sheet: &Sheet<'_>) -> anyhow::Result<Report> {
    let mut count = 0;
    for page in sheet.svg() {
        count += 1;
        write(&page_path(first, count), page.as_bytes())?;
    }
    let name = |page| printable(&page_path(first, page).to_string_lossy()).into_owned();
    let mut report = Report::default();
    match count {
        1 => {}
        2 => report.note(format_args!("page 2 is in {}", name(2))),
        _ => report.note(format_args!("pages 2 to {count} are in {} to {}", name(2), name(count))),
    }
    let stale: Vec<_> = existing_pages(first).into_iter().filter(|&page| page > count).collect();
    let stale = match stale[..] {
        [] => return Ok(report),
        [only] => format!("{} is", name(only)),
        [low, .., high] => {
            format!("{} files from {} to {} are", stale.len(), name(low), name(high))
        }
    };
    report.note(format_args!("{stale} left from before, and not part of this sheet"));
    Ok(report)
}

/// `week.svg` for page 1, `week-2.svg` for page 2.
fn page_path(first: &Path, page: usize) -> PathBuf {
    if page == 1 {
        return first.to_owned();
    }
    let mut name = first.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{page}.svg"));
    first.with_file_name(name)
}

/// The numbers of the further pages that lie beside the first, in order.
fn existing_pages(first: &Path) -> Vec<usize> {
    let Ok(entries) = fs::read_dir(first.with_file_name(".")) else { return Vec::new() };
    let page_number = |entry: fs::DirEntry| {
        let name = entry.file_name();
        let page = name.to_string_lossy().strip_suffix(".svg")?.rsplit('-').next()?.parse().ok()?;
        (page_path(first, page).file_name()? == name).then_some(page)
    };
    let mut pages: Vec<_> = entries.flatten().filter_map(page_number).collect();
    pages.sort_unstable();
    pages
}

fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    write_whole(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}
