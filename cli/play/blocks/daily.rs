//! A day of Blocks, and afterwards the solver's clear.

use std::collections::VecDeque;

use almanac_games::blocks::{Action, Aids, Blocks, Game, Puzzle, Shape, Step};
use almanac_games::{Kind, Setup};
use almanac_generator::counted;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;

use super::table::{Panels, Table, uncapped};
use crate::play::page::{Heading, sentence};
use crate::play::terminal::{Flow, Screen, TooSmall};

pub struct Daily {
    heading: Heading,
    puzzle: Puzzle,
    table: Table<Blocks>,
    given_up: bool,
    replay: Option<Replay>,
}

fn set_out(puzzle: &Puzzle, turn_based: bool) -> Table<Blocks> {
    Table::new(Blocks::start(puzzle, &Setup::default()), turn_based, Aids { preview: true, guides: true })
}

impl Daily {
    pub fn new(heading: Heading, puzzle: Puzzle, turn_based: bool) -> Self {
        Self { table: set_out(&puzzle, turn_based), heading, puzzle, given_up: false, replay: None }
    }

    fn result(&self) -> Option<String> {
        let game = self.table.game();
        let won = game.outcome().map(|outcome| outcome.won).or(self.given_up.then_some(false))?;
        let how = if won {
            format!("cleared with {}", counted(game.moves().len(), "piece", "pieces"))
        } else {
            counted(game.field().marked_blocks() as usize, "marked block left", "marked blocks left")
        };
        Some(format!("{how}, par {}", self.puzzle.par))
    }
}

impl Screen for Daily {
    fn draw(&self, buffer: &mut Buffer) -> Result<(), TooSmall> {
        let Heading { title, number, date, .. } = &self.heading;
        let table = self.replay.as_ref().map_or(&self.table, |replay| &replay.table);
        let (moves, field) = (table.game().moves(), table.game().field());
        let result = self.replay.as_ref().map(|_| "the solver's clear".to_owned()).or_else(|| self.result());
        let panels = Panels {
            title: [format!("{title} {number}"), date.to_string()],
            figures: vec![
                ("Pieces", moves.len() as u64),
                ("Par", self.puzzle.par as u64),
                ("Limit", self.puzzle.limit as u64),
                ("Marked", field.marked_blocks().into()),
                ("Other", field.other_blocks().into()),
            ],
            counts: Shape::ALL.map(|shape| moves.iter().filter(|placed| placed.piece.shape == shape).count()),
            keys: match result {
                Some(_) => &[("w", "watch par"), ("r", "try again"), ("q", "quit")],
                None => &[("q", "give up")],
            },
            message: result.map(|result| sentence(&result) + " w watches par."),
        };
        table.draw(buffer, panels)
    }

    fn press(&mut self, key: KeyCode) -> Flow {
        match (uncapped(key), self.result().is_some()) {
            (KeyCode::Char('q'), false) => self.given_up = true,
            (key, false) => self.table.press(key),
            (KeyCode::Char('q') | KeyCode::Enter, true) => return Flow::Leave,
            (KeyCode::Char('w'), true) => self.replay = Some(Replay::of(&self.puzzle)),
            (KeyCode::Char('r'), true) => {
                self.table = set_out(&self.puzzle, self.table.controller.turn_based);
                (self.given_up, self.replay) = (false, None);
            }
            _ => {}
        }
        Flow::Stay
    }

    fn leave(&mut self) -> anyhow::Result<Vec<String>> {
        Ok(Vec::from_iter(self.result().map(|result| format!("{}: {result}.", self.heading))))
    }

    fn is_running(&self) -> bool {
        self.replay
            .as_ref()
            .map_or(self.table.is_running() && !self.given_up, |replay| !replay.actions.is_empty())
    }

    fn tick(&mut self, millis: u32) {
        match &mut self.replay {
            Some(replay) => replay.tick(millis),
            None => drop(self.table.controller.tick(millis)),
        }
    }

    fn pause(&mut self) {
        self.table.pause();
    }
}

/// The solver's clear, played key by key.
struct Replay {
    table: Table<Blocks>,
    actions: VecDeque<Action>,
    /// Milliseconds since the last of them.
    waited: u32,
}

impl Replay {
    fn of(puzzle: &Puzzle) -> Self {
        let mut game = Blocks::start(puzzle, &Setup::default());
        let mut actions = VecDeque::new();
        for &placement in &puzzle.solution {
            actions.extend(placement.hold.then_some(Action::Hold));
            actions.extend(game.field().route(placement.piece).into_iter().flatten().map(Action::Step));
            actions.push_back(Action::Drop);
            game.land(placement, 0);
        }
        Self { table: set_out(puzzle, true), actions, waited: 0 }
    }

    fn tick(&mut self, millis: u32) {
        let lead_in = |action: &Action| match action {
            Action::Step(Step::Down) => 20,
            Action::Step(_) => 90,
            Action::Drop | Action::Hold => 250,
        };
        self.waited += millis;
        while let Some(action) = self.actions.pop_front_if(|action| lead_in(action) <= self.waited) {
            self.waited -= lead_in(&action);
            self.table.controller.act(action);
        }
    }
}
