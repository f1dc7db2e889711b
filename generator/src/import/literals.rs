//! JavaScript's arrays, rewritten as JSON.

use std::borrow::Cow;

use serde_json::value::RawValue;

/// A string as JSON writes it, a name or a number, or one other character.
pub(super) struct Token<'a> {
    pub line: usize,
    pub text: Cow<'a, str>,
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || "_$.".contains(c)
}

/// The string that `text` begins with as JSON, and its length in `text`. One that is not closed is no JSON.
fn string(text: &str, quote: char) -> (String, usize) {
    let (mut json, mut rest) = (String::from('"'), text.char_indices().skip(1));
    while let Some((at, c)) = rest.next() {
        match c {
            _ if c == quote => return (json + "\"", at + 1),
            '\n' if quote != '`' => return (json, at),
            '\n' => json.push_str(r"\n"),
            '\t' => json.push_str(r"\t"),
            '"' => json.push_str(r#"\""#),
            // What it stands for can't be known, and JSON has no such escape.
            '$' if quote == '`' && text[at..].starts_with("${") => json.push_str(r"\$"),
            '\\' => match rest.next().map_or('\\', |(_, escaped)| escaped) {
                quote @ ('\'' | '`') => json.push(quote),
                'x' => json.push_str(r"\u00"),
                escaped => json.extend(['\\', escaped]),
            },
            _ => json.push(c),
        }
    }
    (json, text.len())
}

pub(super) fn tokens(mut rest: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut line) = (Vec::new(), 1);
    while let Some(first) = rest.chars().next() {
        let until = |end: &str| rest.find(end).map_or(rest.len(), |at| at + end.len());
        let (text, length) = match first {
            _ if rest.starts_with("//") => (None, until("\n")),
            _ if rest.starts_with("/*") => (None, until("*/")),
            _ if first.is_whitespace() => (None, first.len_utf8()),
            '"' | '\'' | '`' => {
                let (json, length) = string(rest, first);
                (Some(Cow::Owned(json)), length)
            }
            _ => {
                let length = rest.find(|c| !is_in_name(c)).unwrap_or(rest.len()).max(first.len_utf8());
                (Some(Cow::Borrowed(&rest[..length])), length)
            }
        };
        tokens.extend(text.map(|text| Token { line, text }));
        line += rest[..length].matches('\n').count();
        rest = &rest[length..];
    }
    tokens
}

/// The array that `tokens` begin with as JSON, line for line, and the number of its tokens.
pub(super) fn array(tokens: &[Token<'_>]) -> (String, usize) {
    let (mut json, mut line, mut depth) = (String::new(), tokens[0].line, 0);
    for (index, token) in tokens.iter().enumerate() {
        json.push_str(&"\n".repeat(token.line - std::mem::replace(&mut line, token.line)));
        match (&*token.text, tokens.get(index + 1).map_or("", |next| &next.text)) {
            (",", "]" | "}") => {}
            (name, ":") if name.starts_with(is_in_name) => json.extend(["\"", name, "\""]),
            (text, _) => json.push_str(text),
        }
        depth += usize::from(token.text == "[");
        depth -= usize::from(token.text == "]");
        if depth == 0 {
            return (json, index + 1);
        }
    }
    (json, tokens.len())
}

/// The values of `['a', "b"]`, as a script or Python writes a list.
pub(super) fn string_list(text: &str) -> Option<Vec<String>> {
    let tokens = (text.starts_with('[') && text.ends_with(']')).then(|| tokens(text))?;
    let (json, length) = array(&tokens);
    let values: Vec<&RawValue> = serde_json::from_str(&json).ok().filter(|_| length == tokens.len())?;
    let text =
        |value: &RawValue| serde_json::from_str(value.get()).unwrap_or_else(|_| value.get().to_owned());
    Some(values.into_iter().map(text).collect())
}
