//! The letters that B612 lacks. They are asked of another thread, so that no frame waits for one.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::installed::InstalledFonts;
use super::{Letter, Shape};

/// With more letters than this, all are forgotten. A Chinese one takes about 2 kB.
const MOST_LETTERS: usize = 4096;

pub(super) enum GlyphLookup {
    Pending,
    Found(Shape),
    Missing,
}

/// Gives each letter that is asked for, with its shape if there is one.
type Finder = fn(Receiver<Letter>, Sender<(Letter, Option<Shape>)>);

pub(super) struct Fallback {
    finder: Finder,
    /// Started for the first letter, so that most players never pay for it.
    thread: OnceCell<Channels>,
    letters: RefCell<HashMap<Letter, GlyphLookup>>,
}

struct Channels {
    requests: Sender<Letter>,
    answers: Receiver<(Letter, Option<Shape>)>,
}

impl Fallback {
    pub fn to_installed_fonts() -> Self {
        Self::new(|requests, answers| {
            let fonts = InstalledFonts::list();
            _ = requests.iter().try_for_each(|letter| answers.send((letter, fonts.find(letter))).ok());
        })
    }

    pub fn new(finder: Finder) -> Self {
        Self { finder, thread: OnceCell::new(), letters: RefCell::default() }
    }

    /// Shows `read` how the search for a letter stands, and begins it if need be.
    pub fn look_up<T>(&self, letter: Letter, read: impl FnOnce(&GlyphLookup) -> T) -> T {
        let begin =
            || self.channels().requests.send(letter).map_or(GlyphLookup::Missing, |()| GlyphLookup::Pending);
        read(self.letters.borrow_mut().entry(letter).or_insert_with(begin))
    }

    /// Takes in what has been found. It is for between frames, so that a text is drawn as it was measured.
    pub fn collect(&mut self) {
        let letters = self.letters.get_mut();
        if letters.len() > MOST_LETTERS {
            letters.retain(|_, search| matches!(search, GlyphLookup::Pending));
        }
        let answers = self.thread.get().into_iter().flat_map(|thread| thread.answers.try_iter());
        letters.extend(
            answers.map(|(letter, shape)| (letter, shape.map_or(GlyphLookup::Missing, GlyphLookup::Found))),
        );
    }

    fn channels(&self) -> &Channels {
        self.thread.get_or_init(|| {
            let ((requests, asked), (answer, answers)) = (mpsc::channel(), mpsc::channel());
            let finder = self.finder;
            thread::spawn(move || finder(asked, answer));
            Channels { requests, answers }
        })
    }
}
