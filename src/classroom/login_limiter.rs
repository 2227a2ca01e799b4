//! Limits unfinished logins and wrong guesses. A whole class may share one address with someone who
//! guesses or stalls, so an address is slowed down and never shut out.

use std::collections::{HashMap, VecDeque};
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use tokio::sync::{oneshot, watch};
use tokio::time::{sleep, timeout};

use super::locked;

/// Enough for a full class that arrives at once.
pub const MOST_LOGINS: usize = 1100;
const DELAY_PER_GUESS: Duration = Duration::from_millis(100);
pub const LONGEST_DELAY: Duration = Duration::from_secs(2);
const FORGIVEN_AFTER: Duration = Duration::from_secs(60);
const GUESSES_KEPT: usize = 4096;

#[derive(Default)]
pub struct LoginLimiter {
    /// For each address, oldest first. Dropping one ends that login.
    logins: Mutex<HashMap<IpAddr, VecDeque<oneshot::Sender<()>>>>,
    wrong_guesses: Mutex<VecDeque<(IpAddr, Instant)>>,
    is_closed: watch::Sender<bool>,
}

impl LoginLimiter {
    /// Runs a login, unless it takes too long or has to make way for newer ones.
    pub async fn within_limits<T>(
        &self,
        from: IpAddr,
        longest: Duration,
        login: impl Future<Output = Option<T>>,
    ) -> Option<T> {
        let evicted = self.begin_login(from);
        tokio::select! {
            outcome = timeout(longest, login) => outcome.ok()?,
            _ = evicted => None,
        }
    }

    /// Notes a guess, and waits until its verdict may be given.
    pub async fn delay_verdict(&self, from: IpAddr, is_right: bool) {
        let now = Instant::now();
        let delay = self.delay(from, now);
        if !is_right {
            self.note_wrong_guess(from, now);
        }
        sleep(delay).await;
    }

    /// Starts a login, which lasts until the result is dropped and must end if that resolves.
    /// When there are too many, the oldest from the address with the most is dropped.
    pub fn begin_login(&self, from: IpAddr) -> oneshot::Receiver<()> {
        let mut logins = locked(&self.logins);
        logins.retain(|_, waiting| {
            waiting.retain(|login| !login.is_closed());
            !waiting.is_empty()
        });
        if logins.values().map(VecDeque::len).sum::<usize>() >= MOST_LOGINS {
            logins.values_mut().max_by_key(|waiting| waiting.len()).and_then(VecDeque::pop_front);
        }
        let (login, ended) = oneshot::channel();
        logins.entry(from).or_default().push_back(login);
        ended
    }

    /// How long a login from this address waits for its verdict. A right one waits as well, or a
    /// guesser would know that a slow answer is a no, and hang up.
    pub fn delay(&self, from: IpAddr, now: Instant) -> Duration {
        let guesses = locked(&self.wrong_guesses);
        let recent =
            guesses.iter().filter(|guess| guess.0 == from && now < guess.1 + FORGIVEN_AFTER);
        (DELAY_PER_GUESS * recent.count() as u32).min(LONGEST_DELAY)
    }

    pub fn note_wrong_guess(&self, from: IpAddr, now: Instant) {
        let mut guesses = locked(&self.wrong_guesses);
        guesses.truncate(GUESSES_KEPT - 1);
        guesses.push_front((from, now));
    }

    /// Takes no more connections, and ends the logins under way.
    pub fn close(&self) {
        self.is_closed.send_replace(true);
        locked(&self.logins).clear();
    }

    pub async fn until_closed(&self) {
        let _ = self.is_closed.subscribe().wait_for(|is_closed| *is_closed).await;
    }
}
