//! What a crossword asks of a game's folder.

use super::criss_cross::CrissCross;
use super::mini::Mini;
use super::words::{ANSWER, CLUE, holds};
use super::{Options, Puzzle, Style, files, suggest};
use crate::{
    Column, Composer, Dealer, DeckList, Flaw, Item, ListShape, OptionFlaws, Role, Sample, Stock, Written,
};

/// The clue is part of a row's name, because an answer has a row for each of its clues.
#[rustfmt::skip]
const COLUMNS: &[Column] = &[
    Column::new(ANSWER, Role::Name)
        .in_quiz(&["answer"])
        .headed(&["answer", "resposta", "solution", "solucao", "word", "palavra"])
        .imported_from(&[
            "entry", "term", "termo", "vocabulary", "antwort", "losung", "wort", "begriff", "respuesta", "palabra",
            "reponse", "mot", "risposta", "parola", "antwoord", "woord", "svar", "ответ", "слово", "capital",
        ]),
    Column::new(CLUE, Role::Name)
        .in_quiz(&["prompt", "cue"])
        .headed(&["clue", "pista", "definition", "definicao"])
        .imported_from(&[
            "question", "question text", "prompt", "pergunta", "questao", "hint", "meaning", "translation", "traducao",
            "description", "frage", "hinweis", "pregunta", "definicion", "indice", "domanda", "definizione", "vraag",
            "вопрос", "country", "pais",
        ]),
];

/// Deals crosswords.
#[derive(Debug)]
pub struct CrosswordDealer(Options);

impl Dealer for CrosswordDealer {
    type Options = Options;
    type Puzzle = Puzzle;

    const DECK: Option<DeckList> = Some(DeckList { folder: "clues", shape: ListShape::Table });
    const COLUMNS: &'static [Column] = COLUMNS;
    const WRITTEN: Option<Written> = Some(Written::Own(&["puz", "ipuz"]));
    const COMPOSES: bool = true;

    fn new(mut options: Options) -> Result<Self, OptionFlaws> {
        options.check().or(Self(options))
    }

    fn options_from(sample: &Sample<'_>) -> Options {
        suggest::options(sample)
    }

    /// An answer that suits no grid is not refused here, because the rest of the list can do without it.
    fn item(&self, mut item: Item) -> Result<Item, Flaw> {
        // A quiz lists every answer that it accepts, the best first.
        let Some(answer) = item.list(ANSWER).next().map(String::from) else {
            return Err(Flaw::new("this row has no answer", "fill it in, or remove the row"));
        };
        if item.text(CLUE).is_empty() {
            return Err(Flaw::new(format!("\"{answer}\" has no clue"), "fill it in, or remove the row"));
        }
        item.set(ANSWER, answer);
        Ok(item)
    }

    fn doubts(&self, item: &Item) -> Vec<Flaw> {
        let (answer, clue) = (item.text(ANSWER), item.text(CLUE));
        let told = holds(clue, answer).then(|| {
            Flaw::new(format!("the clue \"{clue}\" holds its answer, \"{answer}\""), "reword the clue")
        });
        // A vocabulary list often gives synonyms, as in "big, large".
        let joined = answer.contains([',', ';']).then(|| {
            let cause = format!("all of \"{answer}\" goes in the grid, as one answer");
            Flaw::new(cause, "if these are several answers, keep one; if not, leave out the punctuation")
        });
        told.into_iter().chain(joined).collect()
    }

    fn composer<'a>(&'a self, stock: Stock<'a>) -> Result<Box<dyn Composer<Puzzle> + 'a>, Flaw> {
        Ok(match self.0.style {
            Style::Mini => Box::new(Mini::new(stock.pool, &self.0)?),
            Style::CrissCross => Box::new(CrissCross::new(stock.pool, &self.0)?),
        })
    }

    fn read_written(&self, extension: &str, bytes: &[u8]) -> Result<Puzzle, Flaw> {
        files::read(extension, bytes)
    }
}
