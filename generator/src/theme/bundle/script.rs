//! Parsing JavaScript, and printing it small.

use oxc_allocator::Allocator;
use oxc_codegen::{Codegen, CodegenOptions};
use oxc_mangler::{MangleOptions, Mangler};
use oxc_parser::{Parser, ParserReturn};
use oxc_span::SourceType;

/// Why a script can't be joined.
#[derive(Debug)]
pub(super) struct Fault {
    pub line: usize,
    pub message: String,
}

impl Fault {
    pub fn at(source: &str, offset: usize, message: &str) -> Self {
        let line = 1 + source.bytes().take(offset).filter(|byte| *byte == b'\n').count();
        Self { line, message: message.to_owned() }
    }
}

/// What becomes of a script's local names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Names {
    Shortened,
    Kept,
}

pub(super) fn parse<'a>(arena: &'a Allocator, source: &'a str) -> Result<ParserReturn<'a>, Fault> {
    let parsed = Parser::new(arena, source, SourceType::mjs()).parse();
    match parsed.diagnostics.first() {
        Some(error) => {
            let offset = error.labels.first().map_or(0, |label| label.offset() as usize);
            Err(Fault::at(source, offset, &error.message))
        }
        None => Ok(parsed),
    }
}

/// The result ends in a semicolon, so that more can follow it.
pub(super) fn minify(source: &str, names: Names) -> Result<String, Fault> {
    let arena = Allocator::default();
    let ParserReturn { program, module_record, .. } = parse(&arena, source)?;
    // What a classic script declares at its top level is global.
    let options = MangleOptions { top_level: Some(module_record.has_module_syntax), ..Default::default() };
    let scoping =
        (names == Names::Shortened).then(|| Mangler::new().with_options(options).build(&program).scoping);
    let code =
        Codegen::new().with_options(CodegenOptions::minify()).with_scoping(scoping).build(&program).code;
    Ok(format!("{};", code.trim_end_matches(';')))
}
