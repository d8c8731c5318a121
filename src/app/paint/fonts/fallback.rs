//! Looks up the letters that the built-in font lacks. The search runs on another thread, so that no frame waits for it.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::installed::InstalledFonts;
use super::{Letter, Shape};

/// The cache is emptied when it holds more letters than this. A Chinese character takes about 2 kB.
const MAX_CACHED_LETTERS: usize = 4096;

pub(super) enum GlyphLookup {
    Pending,
    Found(Shape),
    Missing,
}

/// The body of the search thread. It answers each requested letter with its shape, if a font has one.
type Finder = fn(Receiver<Letter>, Sender<(Letter, Option<Shape>)>);

pub(super) struct Fallback {
    finder: Finder,
    /// The search thread. It starts at the first request, so most players never pay for it.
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

    /// Calls `read` with the state of the search for a letter, and starts the search if it is new.
    pub fn look_up<T>(&self, letter: Letter, read: impl FnOnce(&GlyphLookup) -> T) -> T {
        let begin =
            || self.channels().requests.send(letter).map_or(GlyphLookup::Missing, |()| GlyphLookup::Pending);
        read(self.letters.borrow_mut().entry(letter).or_insert_with(begin))
    }

    /// Collects the thread's answers. Call this only between frames, so that text is drawn as it was measured.
    pub fn collect(&mut self) {
        let letters = self.letters.get_mut();
        if letters.len() > MAX_CACHED_LETTERS {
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
