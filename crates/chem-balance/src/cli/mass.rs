//! `mass`: the molar mass and composition of one formula.

use batch_io::{Report, Status};
use chem_balance::{Composition, MassError, Style};

use crate::json;
use crate::record::Record;

pub(crate) fn answer(record: &Record<'_>, style: Style, is_json: bool, report: &mut Report) {
    match record.text.parse::<Composition>() {
        Ok(composition) if is_json => report.json(&json::Mass::new(record, &composition)),
        Ok(composition) => {
            composition.notes().iter().for_each(|note| record.note(note, note.span(), report));
            write!(report, "{}", composition.display(style));
        }
        Err(error) if is_json => {
            report.mark(Status::Trouble);
            report.json(&json::Mass::error(record, error.to_string()));
        }
        Err(MassError::Parse(error)) => record.error(&error, Some(error.span()), report),
        Err(error) => record.error(error, None, report),
    }
}
