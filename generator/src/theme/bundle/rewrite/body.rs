//! The code between a module's declarations: where it uses its imports, and whether it waits.

use oxc_ast::ast::{
    Argument, ArrowFunctionExpression, AwaitExpression, CallExpression, Expression, ForOfStatement,
    FunctionBody, IdentifierReference, ImportExpression, ImportMeta, ModuleDeclaration, ObjectProperty,
};
use oxc_ast_visit::{Visit, walk};

use super::{Rewriter, SELF, resolve};

impl Rewriter<'_> {
    /// What stands for `name`, if it is an import and nothing nearer hides that.
    fn import_of(&self, name: &IdentifierReference<'_>) -> Option<&String> {
        let symbol = self.scoping.get_reference(name.reference_id()).symbol_id()?;
        self.scoping.symbol_flags(symbol).is_import().then(|| self.imported.get(name.name.as_str()))?
    }

    fn inside_a_function(&mut self, walk: impl FnOnce(&mut Self)) {
        self.depth += 1;
        walk(self);
        self.depth -= 1;
    }
}

impl<'a> Visit<'a> for Rewriter<'_> {
    fn visit_module_declaration(&mut self, it: &ModuleDeclaration<'a>) {
        // The others are replaced whole.
        if matches!(
            it,
            ModuleDeclaration::ExportDeclaration(_) | ModuleDeclaration::ExportDefaultDeclaration(_)
        ) {
            walk::walk_module_declaration(self, it);
        }
    }

    fn visit_identifier_reference(&mut self, it: &IdentifierReference<'a>) {
        if let Some(value) = self.import_of(it) {
            self.edits.push((it.span, value.clone()));
        }
    }

    fn visit_object_property(&mut self, it: &ObjectProperty<'a>) {
        if let (true, Expression::Identifier(name)) = (it.shorthand, &it.value)
            && self.import_of(name).is_some()
        {
            self.replace(it.span.start, it.span.start, format!("{}: ", name.name));
        }
        walk::walk_object_property(self, it);
    }

    fn visit_import_meta(&mut self, it: &ImportMeta) {
        self.replace(it.span.start, it.span.end, SELF);
    }

    fn visit_import_expression(&mut self, it: &ImportExpression<'a>) {
        if it.options.is_some() || it.phase.is_some() {
            self.unsupported = Some(it.span);
        }
        if let Expression::StringLiteral(request) = &it.source {
            self.module.lazy_imports.extend(resolve(self.path, &request.value));
        }
        self.replace(it.span.start, it.span.start, format!("{SELF}."));
        walk::walk_import_expression(self, it);
    }

    fn visit_call_expression(&mut self, it: &CallExpression<'a>) {
        if let (true, [Argument::StringLiteral(section)]) =
            (it.callee.is_specific_id("strings"), it.arguments.as_slice())
        {
            self.module.sections.push(section.value.to_string());
        }
        walk::walk_call_expression(self, it);
    }

    fn visit_function_body(&mut self, it: &FunctionBody<'a>) {
        self.inside_a_function(|inside| walk::walk_function_body(inside, it));
    }

    fn visit_arrow_function_expression(&mut self, it: &ArrowFunctionExpression<'a>) {
        self.inside_a_function(|inside| walk::walk_arrow_function_expression(inside, it));
    }

    fn visit_await_expression(&mut self, it: &AwaitExpression<'a>) {
        self.module.awaits |= self.depth == 0;
        walk::walk_await_expression(self, it);
    }

    fn visit_for_of_statement(&mut self, it: &ForOfStatement<'a>) {
        self.module.awaits |= it.r#await && self.depth == 0;
        walk::walk_for_of_statement(self, it);
    }
}
