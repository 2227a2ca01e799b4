//! What every command needs: the options, the language, and the lesson that the arguments name.

use std::io::{self, BufRead, IsTerminal, Write};
use std::path::Path;

use anyhow::{Error, Result, anyhow, bail};
use clap::CommandFactory;

use super::args::{Arguments, Options, Target};
use super::busy;
use super::output::Output;
use crate::formats::{Format, ReadOptions};
use crate::lesson::{Lesson, Setting, SettingError, builtin};
use crate::search::{Algorithm, Machine};
use crate::store::{self, OpenError};
use crate::text::{Explain, Lang, t};
use crate::world::{Keyword, UnknownWord};

pub struct Context {
    pub options: Options,
    pub lang: Lang,
}

impl Context {
    pub fn new(options: Options, lang: Lang) -> Result<Self> {
        let context = Self { options, lang };
        if let Some(word) =
            context.options.lang.as_deref().filter(|word| Lang::of_locale(word).is_none())
        {
            context.word::<Lang>("--lang", word)?;
        }
        Ok(context)
    }

    pub fn output(&self) -> Output {
        Output::new(self.options.ascii)
    }

    /// An error about an option or a file.
    pub fn error(&self, subject: &str, cause: &impl Explain) -> Error {
        anyhow!(t!(self.lang, "about", subject = subject, message = cause.explain(self.lang)))
    }

    /// The keyword given to an option.
    pub fn word<K: Keyword>(&self, option: &str, text: &str) -> Result<K> {
        K::parse(text).map_err(|error| self.error(option, &error))
    }

    /// The lesson that `target` names, with the options applied. It must name something.
    pub fn lesson(&self, target: &Target) -> Result<Lesson> {
        self.lesson_from(target, None)
    }

    /// Like [`Self::lesson`], for a world whose file has been read already.
    pub fn lesson_from(&self, target: &Target, bytes: Option<Vec<u8>>) -> Result<Lesson> {
        let (algorithm, world) = self.split(target)?;
        let Some(name) = world.or(algorithm.map(Keyword::word)) else {
            bail!(t!(self.lang, "needs-target"))
        };
        let own_lesson =
            world.is_none().then(|| builtin::lesson(name, &self.read_options().ok()?)).flatten();
        let lesson = match own_lesson {
            Some(lesson) => lesson.map_err(|error| self.error(name, &error))?,
            None => self.open(name, bytes)?,
        };
        self.configure(lesson, algorithm)
    }

    /// The machine for a lesson, or why there is none.
    pub fn machine(&self, lesson: &Lesson) -> Result<Machine> {
        busy::during(self.lang, || lesson.problem.machine()).map_err(|error| {
            match &lesson.source.argument {
                Some(name) => self.error(name, &error),
                None => anyhow!(error.explain(self.lang)),
            }
        })
    }

    /// Tells the algorithm from the world, in either order.
    pub fn split<'a>(&self, target: &'a Target) -> Result<(Option<Algorithm>, Option<&'a str>)> {
        let (Some(first), second) = (target.first.as_deref(), target.second.as_deref()) else {
            return Ok((None, None));
        };
        match (Algorithm::parse(first), second) {
            (Ok(algorithm), _) => Ok((Some(algorithm), second)),
            (Err(error), Some(second)) => match Algorithm::parse(second) {
                Ok(algorithm) if is_world(first) => Ok((Some(algorithm), Some(first))),
                _ => Err(self.misspelt(first).unwrap_or_else(|| anyhow!(error.explain(self.lang)))),
            },
            (Err(_), None) => self.misspelt(first).map_or(Ok((None, Some(first))), Err),
        }
    }

    /// The error for a word that is no world, and is most like an algorithm or a command.
    fn misspelt(&self, word: &str) -> Option<Error> {
        let grammar = Arguments::command();
        let commands = grammar.get_subcommands().map(clap::Command::get_name);
        let mut words: Vec<&str> = Algorithm::ALL
            .iter()
            .map(|algorithm| algorithm.word())
            .chain(builtin::world_names())
            .collect();
        words.extend(commands);
        let nearest = UnknownWord::among(word, words).nearest?;
        let error = UnknownWord { nearest: Some(nearest.clone()), ..Algorithm::parse(word).err()? };
        (!is_world(word) && !is_world(&nearest) && !word.contains(['.', '/']))
            .then(|| anyhow!(error.explain(self.lang)))
    }

    pub fn read_options(&self) -> Result<ReadOptions> {
        let options = &self.options;
        let size = |text: &str| {
            text.trim()
                .parse()
                .ok()
                .filter(|&size| size > 0)
                .ok_or(SettingError::Size(text.to_owned()))
        };
        Ok(ReadOptions {
            format: options.format.as_deref().map(|word| self.word("--as", word)).transpose()?,
            directed: (options.directed || options.undirected).then_some(options.directed),
            cell_size: options
                .cell_size
                .as_deref()
                .map(size)
                .transpose()
                .map_err(|e| self.error("--cell-size", &e))?,
            one_is_floor: options.one_is_floor,
            ..ReadOptions::default()
        })
    }

    pub fn configure(&self, mut lesson: Lesson, algorithm: Option<Algorithm>) -> Result<Lesson> {
        for &setting in Setting::ALL {
            let named = algorithm.filter(|_| setting == Setting::Algorithm).map(Keyword::word);
            if let Some(text) = named.or(self.options.value(setting)) {
                lesson
                    .set(setting, text)
                    .map_err(|error| self.error(&format!("--{}", setting.word()), &error))?;
            }
        }
        lesson.suit_algorithm();
        Ok(lesson)
    }

    fn open(&self, name: &str, bytes: Option<Vec<u8>>) -> Result<Lesson> {
        let options = self.read_options()?;
        let can_ask = !self.options.json && io::stdin().is_terminal() && io::stderr().is_terminal();
        let open = || store::open(name, bytes, &options, self.lang);
        // Someone who is typing the world in is not waiting for it.
        match if name == "-" && can_ask { open() } else { busy::during(self.lang, open) } {
            Err(OpenError { doubt: Some((formats, bytes)), message }) if can_ask => {
                let format = Some(self.ask(name, &formats)?.ok_or(anyhow!(message))?);
                Ok(store::open(name, Some(bytes), &ReadOptions { format, ..options }, self.lang)?)
            }
            opened => Ok(opened?),
        }
    }

    /// Asks which way to read a file. `None` is no answer.
    fn ask(&self, name: &str, formats: &[Format]) -> io::Result<Option<Format>> {
        let mut prompt = io::stderr();
        writeln!(prompt, "{}", t!(self.lang, "ask-format", name = name))?;
        for (number, &format) in (1..).zip(formats) {
            writeln!(
                prompt,
                "  {number}. {} (--as {})",
                self.lang.word_for("format", format),
                format.word()
            )?;
        }
        write!(prompt, "{} ", t!(self.lang, "ask-format-number"))?;
        let answer = io::stdin().lock().lines().next().transpose()?.unwrap_or_default();
        let is_meant = |(number, format): &(u8, &Format)| {
            answer.trim().parse() == Ok(*number)
                || (!answer.trim().is_empty() && format.word().starts_with(answer.trim()))
        };
        Ok((1..).zip(formats).find(is_meant).map(|(_, &format)| format))
    }
}

fn is_world(word: &str) -> bool {
    let is_lesson =
        builtin::lesson_names().any(|name| name == word) && Algorithm::parse(word).is_err();
    word == "-"
        || Path::new(word).exists()
        || is_lesson
        || builtin::world_names().any(|name| name.eq_ignore_ascii_case(word))
}
