//! The fields of a line of CSV, with any separator.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeMap;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use memchr::{memchr, memchr_iter};

thread_local! {
    /// By separator. Building one takes as long as reading a hundred lines.
    static READERS: RefCell<BTreeMap<char, Reader>> = const { RefCell::new(BTreeMap::new()) };
}

pub(super) struct Fields<'a> {
    /// Without their quotes, and without spaces round them.
    pub(super) values: Vec<Cow<'a, str>>,
    /// The line ends inside quotes, so the record goes on.
    pub(super) is_open: bool,
}

/// The separator is ASCII. A space stands for any number of them.
pub(super) fn split(text: &str, separator: char) -> Fields<'_> {
    let values = match separator {
        ' ' => text.split_whitespace().map(Cow::from).collect(),
        _ if memchr(b'"', text.as_bytes()).is_some() => return split_quoted(text, separator),
        _ => {
            let mut start = 0;
            let ends = memchr_iter(separator as u8, text.as_bytes()).chain([text.len()]);
            ends.map(|end| text[std::mem::replace(&mut start, end + 1)..end].trim_ascii().into())
                .collect()
        }
    };
    Fields { values, is_open: false }
}

fn split_quoted(text: &str, separator: char) -> Fields<'static> {
    READERS.with_borrow_mut(|readers| {
        let build = || ReaderBuilder::new().delimiter(separator as u8).build();
        let reader = readers.entry(separator).or_insert_with(build);
        reader.reset();
        let line = format!("{text}\n");
        let (mut input, mut field, mut values) = (line.as_bytes(), vec![0; line.len()], Vec::new());
        loop {
            let (result, read, written) = reader.read_field(input, &mut field);
            input = &input[read..];
            values.push(String::from_utf8_lossy(&field[..written]).trim().to_owned().into());
            if result != (ReadFieldResult::Field { record_end: false }) {
                return Fields { values, is_open: result == ReadFieldResult::InputEmpty };
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_separator_between_quotes_is_text() {
        let fields = split(r#"1 ,"a, ""b"", c",,"x"#, ',');
        assert_eq!(fields.values, ["1", r#"a, "b", c"#, "", "x"]);
        assert!(fields.is_open && !split(r#"1,"a","#, ',').is_open);
    }
}
