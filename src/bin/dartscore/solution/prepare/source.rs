//! The user's files.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{self, Path, PathBuf};

use dartscore::parse_lenient;

use super::language::{LANGUAGES, Language, all_endings};
use super::names::{class_with_solution, is_numbered, other_tries};
use crate::input::lines::decoded;
use crate::solution::error::Error;

const DOCUMENT_ENDINGS: [&str; 3] = [".ipynb", ".md", ".markdown"];

#[derive(Clone)]
pub struct Source {
    pub language: &'static Language,
    /// Absolute, since all runs in another folder.
    pub path: PathBuf,
    pub text: String,
    name: String,
    is_utf8: bool,
}

impl Source {
    pub fn read(file: &Path) -> Result<Self, Error> {
        if let Ok(game) = parse_lenient(file.as_os_str().as_encoded_bytes()) {
            return Err(Error::GameForFile(game));
        }
        let reader = BufReader::new(decoded(File::open(file)?));
        let language = language_of(file)?;
        // `read_to_end` may offer the decoder less room than a character takes, and lose its end.
        let bytes = reader.bytes().collect::<io::Result<Vec<_>>>()?;
        Ok(Self {
            language,
            path: path::absolute(file)?,
            text: text_of(&bytes),
            name: file.display().to_string(),
            is_utf8: str::from_utf8(&bytes).is_ok(),
        })
    }

    /// A tool's `message`, with the user's name for the file in place of the copy's.
    pub fn renamed_in(&self, message: &str) -> String {
        let copy = self.language.copy;
        // clang puts `./` before a file that is included.
        message.replace(&format!("./{copy}"), copy).replace(copy, &self.name)
    }

    /// Such names as `solution2` in the text, as a list for a message.
    pub fn numbered_tries(&self) -> Option<String> {
        let mut names = other_tries(&self.text);
        names.retain(|name| is_numbered(name));
        list(&names)
    }

    /// Adds what the text shows about why it could not be compiled or loaded.
    pub fn advise(&self, error: Error) -> Error {
        let script =
            |error| Error::Script { error: Box::new(error), wrapper: self.language.wrapper };
        match error {
            Error::Compile { .. } | Error::FailedLoading(_) if !self.is_utf8 => {
                Error::NotUtf8(error.into())
            }
            Error::Compile { .. } | Error::FailedLoading(_) if !self.text.contains("solution") => {
                script(error)
            }
            Error::NoSolution { .. } => self.near_miss().unwrap_or_else(|| script(error)),
            _ => error,
        }
    }

    /// What the text has in place of a `solution` that can be called.
    fn near_miss(&self) -> Option<Error> {
        if !self.language.takes_method
            && let Some(class) = class_with_solution(&self.text)
        {
            return Some(Error::Method { class: class.into() });
        }
        let place = self.language.place_of_solution();
        list(&other_tries(&self.text)).map(|names| Error::OnlyOtherTries { place, names })
    }
}

fn list(names: &[&str]) -> Option<String> {
    (!names.is_empty()).then(|| format!("`{}`", names.join("`, `")))
}

/// Each byte that is not UTF-8 gets a private-use character of its own, so that two words in
/// another encoding stay different.
fn text_of(bytes: &[u8]) -> String {
    let stand_in = |&byte| char::from_u32(0xF700 + u32::from(byte));
    let chunks = bytes.utf8_chunks();
    chunks
        .flat_map(|chunk| chunk.valid().chars().chain(chunk.invalid().iter().filter_map(stand_in)))
        .collect()
}

/// What is directly in a folder, in name order, but for what is hidden, such as macOS's `._a.py`.
pub struct Listing {
    pub sources: Vec<PathBuf>,
    /// Subfolders, which often hold other problems, and files of other kinds.
    pub others: Vec<PathBuf>,
}

impl Listing {
    pub fn of(folder: &Path) -> io::Result<Self> {
        let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
        let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
        paths.retain(|path| !is_hidden(path));
        paths.sort();
        let (sources, others) =
            paths.into_iter().partition(|path| language_of(path).is_ok() && !path.is_dir());
        Ok(Self { sources, others })
    }
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn language_of(file: &Path) -> Result<&'static Language, Error> {
    let ending = format!(".{}", file.extension().unwrap_or_default().display()).to_lowercase();
    if DOCUMENT_ENDINGS.contains(&ending.as_str()) {
        return Err(Error::Document);
    }
    let language = LANGUAGES.iter().find(|language| language.endings.contains(&ending.as_str()));
    language.ok_or_else(|| Error::UnknownLanguage { endings: all_endings() })
}
