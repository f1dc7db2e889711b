//! Raised and lowered text, as plain text that says the same.

/// Characters, and their raised or lowered forms in the same order. The last few look raised already.
const RAISED: [&str; 2] = [
    "0123456789+-−–=()abcdefghijklmnoprstuvwxyz °®™′″*",
    "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ °®™′″*",
];
const LOWERED: [&str; 2] = ["0123456789+-−–=()aehijklmnoprstuvx ", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ "];

/// Where text stands on its line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Script {
    /// On it.
    #[default]
    Level,
    /// As a superscript.
    Raised,
    /// As a subscript.
    Lowered,
}

impl Script {
    /// Appends `text` in Unicode's raised or lowered forms, or as `^(text)` or `_(text)` if a character has none.
    pub fn write(self, text: &str, out: &mut String) {
        let (mark, [plain, forms]) = match self {
            Self::Level => return out.push_str(text),
            Self::Raised => ('^', RAISED),
            Self::Lowered => ('_', LOWERED),
        };
        let form = |c| plain.chars().zip(forms.chars()).find(|&(plain, form)| c == plain || c == form);
        let core = text.trim();
        let (before, rest) = text.split_at(text.len() - text.trim_start().len());
        let shifted: Option<String> = core.chars().map(|c| Some(form(c)?.1)).collect();
        out.extend([before, &shifted.unwrap_or_else(|| format!("{mark}({core})")), &rest[core.len()..]]);
    }
}
