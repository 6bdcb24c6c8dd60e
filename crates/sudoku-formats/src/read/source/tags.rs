//! The tags and text of HTML or XML. One tokenizer reads both, since a page is seldom sound XML.

use std::collections::BTreeMap;

use html5gum::{DefaultEmitter, Error, Token, Tokenizer};

pub(super) enum Tag {
    /// Names are in lower case, and without a prefix such as `w:`.
    Start {
        name: String,
        attributes: BTreeMap<String, String>,
    },
    End(String),
    Text(String),
    /// The document ends inside a tag or a comment.
    CutShort,
}

/// Each with the place of its first byte. An element that closes itself has an end too.
pub(super) fn tags(document: &str) -> impl Iterator<Item = (usize, Tag)> {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    // In HTML, the text of a script may hold `<`.
    emitter.naively_switch_states(!document.trim_start().starts_with("<?xml"));
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let local = move |name: &[u8]| text(name.rsplit(|&byte| byte == b':').next().unwrap_or(name));
    Tokenizer::new_with_emitter(document, emitter)
        .flatten()
        .flat_map(move |token| match token {
            Token::StartTag(tag) => {
                let attributes =
                    tag.attributes.iter().map(|(key, value)| (local(key), text(value)));
                let start = Tag::Start { name: local(&tag.name), attributes: attributes.collect() };
                let end = tag.self_closing.then(|| (tag.span.start, Tag::End(local(&tag.name))));
                [Some((tag.span.start, start)), end]
            }
            Token::EndTag(tag) => [Some((tag.span.start, Tag::End(local(&tag.name)))), None],
            Token::String(string) => [Some((string.span.start, Tag::Text(text(&string)))), None],
            // To HTML, XML's quoted text is a comment.
            Token::Comment(comment) => {
                let quoted = comment.strip_prefix(b"[CDATA[").and_then(|it| it.strip_suffix(b"]]"));
                [quoted.map(|quoted| (comment.span.start, Tag::Text(text(quoted)))), None]
            }
            Token::Error(error) if matches!(*error, Error::EofInTag | Error::EofInComment) => {
                [Some((error.span.start, Tag::CutShort)), None]
            }
            _ => [None, None],
        })
        .flatten()
}
