//! An ES module rewritten as a function for `loader.js`, so that one file can carry many.
//!
//! ```text
//! import { h } from "./dom.js";        $define("shell/a.js", ["shell/dom.js"], ($almanac, $almanac0) => {
//! export const line = h("hr");           $almanac.export({ line: () => line });
//!                                        const line = $almanac0.h("hr");
//!                                      });
//! ```

mod body;

use std::collections::BTreeMap;

use oxc_allocator::Allocator;
use oxc_ast::ast::{
    ExportDefaultDeclaration, ExportDefaultDeclarationKind, ImportDeclaration, ImportDeclarationSpecifier,
    ModuleDeclaration, Statement, StringLiteral,
};
use oxc_ast_visit::Visit;
use oxc_parser::ParserReturn;
use oxc_semantic::{Scoping, SemanticBuilder};
use oxc_span::{GetSpan, Span};
use serde_json::json;

use super::module::Module;
use super::script::{self, Fault, Names};

/// The function's first parameter. With a number, each of the others: the exports of a module that it imports.
const SELF: &str = "$almanac";
/// The name of a default export that has none.
const DEFAULT: &str = "$almanacDefault";

/// The module whose text is `source`, with its rewritten form as its definition.
pub(super) fn read(path: &str, source: &str, names: Names) -> Result<Module, Fault> {
    let arena = Allocator::default();
    let parsed = script::parse(&arena, source)?;
    let scoping = SemanticBuilder::new().build(&parsed.program).semantic.into_scoping();
    let (module, function) = Rewriter::new(path, source, &scoping).rewrite(&parsed)?;
    let may_be_classic = !parsed.module_record.has_module_syntax;
    Ok(Module { definition: script::minify(&function, names)?, may_be_classic, ..module })
}

struct Rewriter<'s> {
    path: &'s str,
    source: &'s str,
    scoping: &'s Scoping,
    module: Module,
    /// What stands for each imported name.
    imported: BTreeMap<String, String>,
    /// What each exported name stands for.
    exported: BTreeMap<String, String>,
    edits: Vec<(Span, String)>,
    unsupported: Option<Span>,
    /// How many functions enclose the node being visited.
    depth: usize,
}

impl<'s> Rewriter<'s> {
    fn new(path: &'s str, source: &'s str, scoping: &'s Scoping) -> Self {
        let (module, imported, exported, edits) = Default::default();
        Self { path, source, scoping, module, imported, exported, edits, unsupported: None, depth: 0 }
    }

    /// The module, which still lacks its definition, and the source of that.
    fn rewrite(mut self, parsed: &ParserReturn<'_>) -> Result<(Module, String), Fault> {
        let declarations = parsed.program.body.iter().filter_map(Statement::as_module_declaration);
        declarations.for_each(|declaration| self.declare(declaration));
        for name in parsed.module_record.exported_bindings.keys() {
            self.exported.entry(name.to_string()).or_insert_with(|| name.to_string());
        }
        self.visit_program(&parsed.program);
        if let Some(Span { start, .. }) = self.unsupported {
            return Err(Fault::at(
                self.source,
                start as usize,
                "this form of import or export can't be joined",
            ));
        }
        let function = self.function();
        Ok((Module { exports: self.exported.into_keys().collect(), ..self.module }, function))
    }

    fn function(&mut self) -> String {
        let Module { imports, awaits, .. } = &self.module;
        let parameters = String::from_iter((0..imports.len()).map(|index| format!(", {SELF}{index}")));
        let keyword = if *awaits { "async" } else { "" };
        let mut text =
            format!("$define({}, {}, {keyword}({SELF}{parameters}) => {{", json!(self.path), json!(imports));
        if !self.exported.is_empty() {
            let getters = self
                .exported
                .iter()
                .map(|(name, local)| format!("{name}: () => {},", self.imported.get(local).unwrap_or(local)));
            text += &format!("{SELF}.export({{ {} }});", String::from_iter(getters));
        }
        self.edits.sort_by_key(|(span, _)| (span.start, span.end));
        let mut copied = 0;
        for (span, replacement) in &self.edits {
            text.extend([&self.source[copied..span.start as usize], replacement]);
            copied = span.end as usize;
        }
        text + &self.source[copied..] + "\n});"
    }

    fn replace(&mut self, start: u32, end: u32, text: impl Into<String>) {
        self.edits.push((Span::new(start, end), text.into()));
    }

    /// The parameter that holds a module's exports.
    fn parameter(&mut self, request: &StringLiteral<'_>) -> String {
        let Some(path) = resolve(self.path, &request.value) else {
            self.unsupported = Some(request.span);
            return String::new();
        };
        self.module.imports.push(path);
        format!("{SELF}{}", self.module.imports.len() - 1)
    }

    fn declare(&mut self, declaration: &ModuleDeclaration<'_>) {
        let Span { start, mut end, .. } = declaration.span();
        match declaration {
            ModuleDeclaration::ImportDeclaration(import)
                if import.with_clause.is_none() && import.phase.is_none() =>
            {
                self.declare_import(import);
            }
            ModuleDeclaration::ExportFromDeclaration(export) if export.with_clause.is_none() => {
                let from = self.parameter(&export.source);
                let names = export.specifiers.iter();
                (self.exported)
                    .extend(names.map(|name| (name.exported.to_string(), format!("{from}.{}", name.local))));
            }
            ModuleDeclaration::ExportNamedDeclaration(export) => {
                let names = export.specifiers.iter();
                self.exported.extend(names.map(|name| (name.exported.to_string(), name.local.to_string())));
            }
            ModuleDeclaration::ExportDeclaration(export) => end = export.declaration.span().start,
            ModuleDeclaration::ExportDefaultDeclaration(export) => return self.declare_default(export),
            _ => self.unsupported = Some(declaration.span()),
        }
        // A semicolon keeps apart the statements on either side of one that goes.
        let follows_another = self
            .edits
            .last()
            .is_some_and(|(last, _)| self.source[last.end as usize..start as usize].trim().is_empty());
        let is_whole = end == declaration.span().end;
        self.replace(start, end, if is_whole && !follows_another { ";" } else { "" });
    }

    fn declare_import(&mut self, import: &ImportDeclaration<'_>) {
        let from = self.parameter(&import.source);
        for specifier in import.specifiers.iter().flatten() {
            let value = match specifier {
                ImportDeclarationSpecifier::ImportSpecifier(name) => format!("{from}.{}", name.imported),
                ImportDeclarationSpecifier::ImportDefaultSpecifier(_) => format!("{from}.default"),
                ImportDeclarationSpecifier::ImportNamespaceSpecifier(_) => from.clone(),
            };
            self.imported.insert(specifier.local().name.to_string(), value);
        }
    }

    fn declare_default(&mut self, export: &ExportDefaultDeclaration<'_>) {
        let name = match &export.declaration {
            ExportDefaultDeclarationKind::FunctionDeclaration(function) => function.id.as_ref(),
            ExportDefaultDeclarationKind::ClassDeclaration(class) => class.id.as_ref(),
            _ => None,
        };
        let opening = if name.is_some() { ";".to_owned() } else { format!(";const {DEFAULT} = ") };
        self.replace(export.span.start, export.declaration.span().start, opening);
        self.replace(export.span.end, export.span.end, ";");
        self.exported.insert("default".to_owned(), name.map_or(DEFAULT, |id| id.name.as_str()).to_owned());
    }
}

/// The asset that `request` names from the asset `from`; `None` if it is not a plain path to another.
fn resolve(from: &str, request: &str) -> Option<String> {
    if !(request.starts_with("./") || request.starts_with("../")) || request.contains(['?', '#', '%']) {
        return None;
    }
    let mut parts = Vec::from_iter(from.split('/'));
    parts.pop();
    for part in request.split('/') {
        match part {
            "." => {}
            ".." => _ = parts.pop()?,
            name => parts.push(name),
        }
    }
    Some(parts.join("/"))
}
