//! `print`: puzzles on paper, with their key.

use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use batch_io::{Batch, Output, Progress, Report, Status, printable, write_whole};
use sudoku_formats::read::Prefer;
use sudoku_sheet::{Error, Length, MAX_PUZZLES, Options, Paper, Puzzle, Sheet, Title};

use crate::chunk::failure;
use crate::input::{Input, Job};

/// Make worksheets or a book of numbered puzzles, with their levels and an answer key
#[derive(clap::Args)]
#[command(mut_arg("output", |output| output.required(true).help(
    "The .pdf or .svg file to write; further SVG pages go to NAME-2.svg and so on"
)))]
pub(crate) struct Print {
    /// The heading of every page
    #[arg(long, default_value = "Sudoku")]
    title: Title,
    /// a3, a4, a5, a6, b5, letter, legal, or WxH such as 6x9 (inches) or 148x210mm [default: a4]
    #[arg(long, value_name = "SIZE")]
    paper: Option<Paper>,
    /// The blank edge of the page, such as 0.5in or 12mm [default: 16mm, or less on a small page]
    #[arg(long, value_name = "LENGTH")]
    margin: Option<Length>,
    /// Make facing pages, with this much more margin at the spine
    #[arg(long, value_name = "LENGTH")]
    gutter: Option<Length>,
    /// Puzzles on a page [default: as many as leave room to write; 4 of 9x9 on A4]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,
    /// Answers on a page; fewer make a large-print key [default: up to 12]
    #[arg(long, value_name = "N")]
    key_per_page: Option<usize>,
    /// Leave out the answer key
    #[arg(long)]
    no_key: bool,
    /// The number of the first puzzle
    #[arg(long, value_name = "N", default_value_t = 1)]
    start: u32,
    /// Put the puzzles in order of rating, each level on its own pages with a heading
    #[arg(long)]
    sort: bool,
    /// Make worksheets, with the rules and lines for a name and a date
    #[arg(long)]
    name_line: bool,
    /// Print each board alone on a cropped page, with no words and no key
    #[arg(long, conflicts_with_all = ["gutter", "per_page", "key_per_page", "name_line"])]
    bare: bool,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    batch: Batch,
}

enum Format {
    Pdf,
    Svg,
}

/// The puzzles that could be read, and the file and line of each.
#[derive(Default)]
struct Collection {
    puzzles: Vec<Puzzle>,
    places: Vec<String>,
}

impl Print {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        let path = self.batch.output_path().context("name the file to write with -o")?;
        let format = match path.extension().map(|end| end.to_ascii_lowercase()) {
            Some(end) if end == "pdf" => self.title.check_for_pdf().map(|()| Format::Pdf)?,
            Some(end) if end == "svg" => Format::Svg,
            _ => bail!("the name {} must end in .pdf or .svg", path.display()),
        };
        let options = self.options();
        options.check()?;

        let mut collection = Collection::default();
        let status = self.read(&mut collection)?;
        let sheet = Sheet::new(&collection.puzzles, &options)
            .with_context(|| format!("{} is not written", path.display()))?;
        let mut report = Report::default();
        report.mark(status);
        for warning in sheet.warnings() {
            report.note(format_args!("{}: {warning}", collection.places[warning.index()]));
            if warning.is_improper() {
                report.mark(Status::Negative);
            }
        }
        match format {
            Format::Pdf => write(path, &sheet.pdf()?)?,
            Format::Svg => write_pages(path, &sheet, &mut report)?,
        }
        let mut messages = Output::open(None, Progress::hidden())?;
        messages.write(&report)?;
        Ok(messages.finish()?)
    }

    fn options(&self) -> Options {
        Options::default()
            .title(self.title.clone())
            .paper(self.paper)
            .margin(self.margin)
            .gutter(self.gutter)
            .per_page(self.per_page)
            .key_per_page(self.key_per_page)
            .key(!self.no_key)
            .start(self.start)
            .sort(self.sort)
            .name_line(self.name_line)
            .bare(self.bare)
    }

    /// Reads and solves the puzzles on all cores, and reports the records that hold none.
    fn read(&self, collection: &mut Collection) -> anyhow::Result<Status> {
        let sources = self.input.sources()?;
        let progress = Progress::reading(&sources);
        let jobs = self.input.jobs(&sources, Prefer::Puzzle, 16, progress.clone());
        let collect = |(more, messages): (Collection, Report), report: &mut Report| {
            *report = messages;
            collection.places.extend(more.places);
            collection.puzzles.extend(more.puzzles);
            if collection.puzzles.len() > MAX_PUZZLES {
                report.fail(Error::TooManyPuzzles);
            }
            ControlFlow::Continue(())
        };
        let batch = self.batch.clone().with_output(None);
        Ok(batch.run_then(&sources, progress, jobs, |job| self.prepare(job), collect)?)
    }

    /// The puzzles of one chunk, and what there is to say of its other records.
    fn prepare(&self, job: Job<'_>) -> (Collection, Report) {
        let (mut found, mut report) = (Collection::default(), Report::default());
        let chunk = match job {
            Ok(chunk) => chunk,
            Err(error) => {
                report.error(error);
                return (found, report);
            }
        };
        chunk.note_size(&mut report);
        for record in &chunk.records {
            let place = format!("{}:{}", chunk.name(record), record.line());
            let puzzle = chunk.search(record, |budget| {
                Ok(Puzzle::new(record.kind_puzzle().map_err(failure)?, budget)?)
            });
            match puzzle {
                Ok(puzzle) => {
                    if self.sort {
                        // Worked out here, on all cores, and kept for the sorting.
                        puzzle.rating();
                    }
                    found.places.push(place);
                    found.puzzles.push(puzzle);
                }
                Err(failure) => report.error(format_args!("{place}: {}", failure.message())),
            }
        }
        (found, report)
    }
}

/// Writes a file for each page. Tells where the further ones went, and which are not of this run.
fn write_pages(first: &Path, sheet: &Sheet, report: &mut Report) -> anyhow::Result<()> {
    let mut count = 0;
    for page in sheet.svg() {
        count += 1;
        write(&page_path(first, count), page.as_bytes())?;
    }
    let name = |page| printable(&page_path(first, page).to_string_lossy()).into_owned();
    match count {
        1 => {}
        2 => report.note(format_args!("page 2 is in {}", name(2))),
        _ => report.note(format_args!("pages 2 to {count} are in {} to {}", name(2), name(count))),
    }
    let stale: Vec<_> = existing_pages(first).into_iter().filter(|&page| page > count).collect();
    let stale = match stale[..] {
        [] => return Ok(()),
        [only] => format!("{} is", name(only)),
        [low, .., high] => {
            format!("{} files from {} to {} are", stale.len(), name(low), name(high))
        }
    };
    report.note(format_args!("{stale} left from before, and not part of this sheet"));
    Ok(())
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
