//! The join code, the presenter's password and the host key.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use russh::keys::PrivateKey;
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;
use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

use crate::formats::FileError;
use crate::store::classroom::{read_or_make, recent_code};
use crate::text::{Explain, Lang, t};

/// The user name that the presenter logs in with.
pub const PRESENTER: &str = "presenter";
/// Without 0, o, 1, l and i. Eight of these make 39.6 bits.
const ALPHABET: &[u8] = b"23456789abcdefghjkmnpqrstuvwxyz";
const CODE_LETTERS: std::ops::RangeInclusive<usize> = 8..=24;
const LEAST_PASSWORD: usize = 12;

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Secrets {
    pub code: String,
    pub password: String,
}

/// The host key, and the secrets that viewers log in with.
pub struct Credentials {
    pub key: PrivateKey,
    pub secrets: Secrets,
    /// Where codes are kept for a restart, unless the code came from a file of secrets.
    code_folder: Option<PathBuf>,
}

impl Credentials {
    /// Whatever `folder` does not hold yet is made.
    pub fn load(folder: &Path, secrets_file: Option<&Path>, lang: Lang) -> Result<Self> {
        let key = host_key(&folder.join("host-key"), lang)?;
        if let Some(path) = secrets_file {
            return Ok(Self { key, secrets: Secrets::of_file(path, lang)?, code_folder: None });
        }
        Ok(Self { key, secrets: Secrets::fresh()?, code_folder: Some(folder.to_owned()) })
    }

    /// Takes up the code that was lately used on the port that the server got. Returns the file to
    /// keep that port's code in.
    pub fn resume_on(&mut self, port: u16) -> Option<PathBuf> {
        let path = self.code_folder.as_ref()?.join(format!("join-code-{port}"));
        if let Some(kept) = recent_code(&path).filter(|code| is_usable_code(code)) {
            self.secrets.code = kept;
        }
        Some(path)
    }
}

impl Secrets {
    fn fresh() -> io::Result<Self> {
        Ok(Self { code: new_code()?, password: random_groups(4)? })
    }

    /// Those of a standing server. A missing file is made, with random ones.
    fn of_file(path: &Path, lang: Lang) -> Result<Self> {
        let text =
            read_or_make(path, || toml::to_string(&Self::fresh()?).map_err(io::Error::other))
                .map_err(|error| anyhow!(FileError::new(path, &error).explain(lang)))?;
        // The parser's own message would quote the file into a log.
        let complaint = |key| about(path, key, lang);
        let Self { code, password } =
            toml::from_str(&text).map_err(|_| anyhow!(complaint("secrets-unreadable")))?;
        let code = code.to_ascii_lowercase();
        ensure!(is_usable_code(&code), complaint("secrets-weak-code"));
        let is_strong = password.chars().count() >= LEAST_PASSWORD && !is_code(&password, &code);
        ensure!(is_strong, complaint("secrets-weak-password"));
        Ok(Self { code, password })
    }
}

pub fn new_code() -> io::Result<String> {
    random_groups(2)
}

/// Whether `typed` is the code, in any letter case, with or without its hyphens.
pub fn is_code(typed: &str, code: &str) -> bool {
    let bare = |text: &str| text.replace('-', "").to_ascii_lowercase();
    is_same(&bare(typed), &bare(code))
}

/// Takes the same time wherever the two differ.
pub fn is_same(typed: &str, secret: &str) -> bool {
    typed.as_bytes().ct_eq(secret.as_bytes()).into()
}

/// The server's identity, made once so that next week's `ssh` does not warn.
fn host_key(path: &Path, lang: Lang) -> Result<PrivateKey> {
    let make = || {
        let mut seed = [0; 32];
        getrandom::fill(&mut seed).map_err(io::Error::other)?;
        let key = PrivateKey::from(Ed25519Keypair::from_seed(&seed));
        Ok(key.to_openssh(LineEnding::LF).map_err(io::Error::other)?.to_string())
    };
    let text = read_or_make(path, make).map_err(|error| {
        anyhow!(
            lang.sentences([FileError::new(path, &error).explain(lang), t!(lang, "serve-no-home")])
        )
    })?;
    PrivateKey::from_openssh(text).map_err(|_| anyhow!(about(path, "host-key-damaged", lang)))
}

fn about(path: &Path, key: &str, lang: Lang) -> String {
    t!(lang, "about", subject = path.to_string_lossy(), message = t!(lang, key))
}

fn is_usable_code(code: &str) -> bool {
    let is_plain = code
        .split('-')
        .all(|group| !group.is_empty() && group.bytes().all(|byte| byte.is_ascii_alphanumeric()));
    is_plain && CODE_LETTERS.contains(&code.replace('-', "").len()) && !is_code(PRESENTER, code)
}

/// "k7mq-x2fp".
fn random_groups(count: usize) -> io::Result<String> {
    let letter = |_| {
        let index = getrandom::u64().map_err(io::Error::other)? % ALPHABET.len() as u64;
        Ok(char::from(ALPHABET[index as usize]))
    };
    let groups = (0..count).map(|_| (0..4).map(letter).collect::<io::Result<String>>());
    Ok(groups.collect::<io::Result<Vec<_>>>()?.join("-"))
}
