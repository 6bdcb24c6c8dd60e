//! The techniques, each with live examples.

use std::cell::RefCell;

use serde::Serialize;
use sudoku_core::logic::Technique;
use sudoku_game::lesson::{CHAPTERS, Chapter, Lesson};
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_bridge::{Answer, answer, progress};

use crate::board::{self, CellView, Numbering, Shape};
use crate::drawing::StepView;

/// The techniques, in the order in which to learn them.
#[derive(Serialize, Tsify)]
pub struct Syllabus(Vec<ChapterView>);

/// Techniques of one family.
#[derive(Serialize, Tsify)]
pub struct ChapterView {
    name: &'static str,
    topics: Vec<Topic>,
}

/// A technique.
#[derive(Serialize, Tsify)]
pub struct Topic {
    id: String,
    name: &'static str,
    idea: &'static str,
}

impl Topic {
    fn of(&technique: &Technique) -> Self {
        Self { id: id(technique), name: technique.name(), idea: technique.lesson() }
    }
}

/// A technique as an address spells it.
pub(crate) fn id(technique: Technique) -> String {
    technique.name().to_lowercase().replace(' ', "-")
}

/// Every technique that has a lesson.
#[wasm_bindgen]
pub fn syllabus() -> Answer<Syllabus> {
    let view = |chapter: &Chapter| ChapterView {
        name: chapter.name,
        topics: chapter.techniques.iter().map(Topic::of).collect(),
    };
    answer(Syllabus(CHAPTERS.iter().map(view).collect()))
}

/// A position in which a technique applies.
#[derive(Serialize, Tsify)]
pub struct LessonView {
    topic: Topic,
    next: Option<Topic>,
    task: String,
    shape: Shape,
    cells: Vec<CellView>,
    clue: StepView,
    step: StepView,
}

thread_local! {
    /// The last lesson and its seed, since a rare one takes a while to find again.
    static LAST: RefCell<Option<(u64, Lesson)>> = const { RefCell::new(None) };
}

fn find(technique: &str, seed: &str) -> Result<Lesson, JsError> {
    let (technique, seed): (Technique, _) = (technique.parse()?, crate::seed(seed)?);
    let lesson = match LAST.take() {
        Some((last, lesson)) if last == seed && lesson.step().technique() == technique => lesson,
        _ => Lesson::find(technique, seed, progress)?,
    };
    LAST.set(Some((seed, lesson.clone())));
    Ok(lesson)
}

/// The example of a technique that a seed gives.
#[wasm_bindgen]
pub fn lesson(technique: &str, seed: &str) -> Answer<LessonView> {
    let lesson = find(technique, seed)?;
    let (step, rules) = (lesson.step(), lesson.position().rules());
    let all = CHAPTERS.iter().flat_map(|chapter| chapter.techniques);
    answer(LessonView {
        topic: Topic::of(&step.technique()),
        next: all.skip_while(|&&other| other != step.technique()).nth(1).map(Topic::of),
        task: lesson.task(),
        shape: Shape::of(rules),
        cells: CellView::all(lesson.position()),
        clue: StepView::clue(lesson.clue(), step, rules),
        step: StepView::of_step(step, rules),
    })
}

/// What is said of a learner's answer, and the step if it is right.
#[derive(Serialize, Tsify)]
pub struct Judgement {
    text: String,
    step: Option<StepView>,
}

/// Judges an answer to the lesson that [`lesson`] gives.
#[wasm_bindgen]
pub fn judge(technique: &str, seed: &str, cell: usize, digit: u8) -> Answer<Judgement> {
    let lesson = find(technique, seed)?;
    let rules = lesson.position().rules();
    answer(match lesson.judge(Numbering::of(rules).cell(cell)?, board::digit(digit)?) {
        Ok(step) => {
            Judgement { text: Lesson::PRAISE.into(), step: Some(StepView::of_step(step, rules)) }
        }
        Err(miss) => Judgement { text: miss.to_string(), step: None },
    })
}
