//! What joining needs to know of an ES module.

#[derive(Debug, Default)]
pub(super) struct Module {
    /// The call of `$define`.
    pub definition: String,
    /// The paths that it imports statically, in order.
    pub imports: Vec<String>,
    /// The paths that it spells out in an `import()`.
    pub lazy_imports: Vec<String>,
    /// The sections that it spells out in a call of `strings`.
    pub sections: Vec<String>,
    pub exports: Vec<String>,
    /// Whether it has an `await` at its top level.
    pub awaits: bool,
    /// It has no `import` or `export`, so it is a classic script unless a module imports it.
    pub may_be_classic: bool,
}
