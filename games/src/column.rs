//! The columns of a kind's list.

/// One column of a kind's list. The generator knows a column only by what is declared here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Column {
    /// Its heading in a list that Almanac writes, and its key in `fixes.toml`.
    pub name: &'static str,
    /// What it is for.
    pub role: Role,
    /// See [`Self::headed`].
    pub headings: &'static [&'static str],
    /// See [`Self::imported_from`].
    pub import_headings: &'static [&'static str],
    /// The first `deal_version` that reads it. Earlier ones ignore a column with its heading.
    pub since: u32,
    /// See [`Self::flat_before`].
    pub flat_before: u32,
    /// See [`Self::in_quiz`].
    pub quiz_columns: &'static [&'static str],
    /// See [`Self::of_several`].
    pub has_several: bool,
    /// See [`Self::one_of`].
    pub values: &'static [&'static str],
}

/// What the generator does with a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// Names the item. A kind's first column has this role, and is the one that is asked or guessed.
    Name,
    /// Tells apart items that have one name and different choices. The import fills it in.
    Variant,
    /// A list of the right answers.
    Answers,
    /// A list of all that is offered, right and wrong.
    Choices,
    /// A picture in the game's `media/`. It is part of the item's name.
    Picture,
    /// A sound in the game's `media/`. It is part of the item's name.
    Sound,
    /// The part of a course that the item belongs to.
    Unit,
    /// Text that is only shown.
    Remark,
}

impl Role {
    /// Whether it is part of what makes an item this one and no other.
    pub fn identifies(self) -> bool {
        matches!(self, Self::Name | Self::Variant) || self.is_media()
    }

    /// Whether a cell holds several values, split by bars.
    pub fn is_list(self) -> bool {
        matches!(self, Self::Answers | Self::Choices)
    }

    /// Whether a cell names a file.
    pub fn is_media(self) -> bool {
        matches!(self, Self::Picture | Self::Sound)
    }
}

impl Column {
    /// The only column of a plain line, which never has a line break.
    pub const LINE: Self = Self::new("prompt", Role::Name).flat_before(u32::MAX);

    /// A column that every version reads, under the heading `name`.
    pub const fn new(name: &'static str, role: Role) -> Self {
        Self {
            name,
            role,
            headings: &[],
            import_headings: &[],
            since: 1,
            flat_before: 1,
            quiz_columns: &[],
            has_several: false,
            values: &[],
        }
    }

    /// Gives the headings under which a list in `content/` may have it, in place of its name alone: the best first,
    /// in the singular and without accents. They decide how a locked list is read, so they never change.
    pub const fn headed(self, headings: &'static [&'static str]) -> Self {
        Self { headings, ..self }
    }

    /// Gives further headings, which only an import knows. These may grow.
    pub const fn imported_from(self, import_headings: &'static [&'static str]) -> Self {
        Self { import_headings, ..self }
    }

    /// Gives the columns of a quiz that fill it, when an import is a list of questions. Any after the first go in
    /// brackets.
    pub const fn in_quiz(self, quiz_columns: &'static [&'static str]) -> Self {
        Self { quiz_columns, ..self }
    }

    /// Gives the first `deal_version` that reads it.
    pub const fn since(self, since: u32) -> Self {
        Self { since, ..self }
    }

    /// Gives the first `deal_version` in which a cell keeps its line breaks, and a backslash can escape a bar.
    pub const fn flat_before(self, flat_before: u32) -> Self {
        Self { flat_before, ..self }
    }

    /// Says that every row has several answers, all right, so that an imported file may give them a column each.
    pub const fn of_several(self) -> Self {
        Self { has_several: true, ..self }
    }

    /// Gives what its cells usually hold, in lower case. An import knows the column by these where it has no heading.
    pub const fn one_of(self, values: &'static [&'static str]) -> Self {
        Self { values, ..self }
    }

    /// The headings under which a list in `content/` may have it.
    pub fn content_headings(&self) -> &[&'static str] {
        if self.headings.is_empty() { std::slice::from_ref(&self.name) } else { self.headings }
    }
}
