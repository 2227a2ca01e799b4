//! From the bytes that a terminal sends, local or remote, to keys, clicks and pastes.

use std::time::Duration;

use termina::Parser;

use super::keymap;
use crate::app::Input;
use crate::host::InputDecoder;

/// After an input of more bytes than this, the parser's buffer is freed.
const LONG_INPUT: usize = 256;
const ESC: u8 = 0x1b;
const PASTE_END: &[u8] = b"\x1b[201~";
/// A burst may be cut right after the ESC that begins a sequence, and a throttled link sends the
/// rest a tenth of a second later.
const ESCAPE_TIMEOUT: Duration = Duration::from_millis(200);
/// A sequence that stays unfinished this long is given up, or it would swallow every later key.
const SEQUENCE_TIMEOUT: Duration = Duration::from_secs(3);

pub struct Decoder {
    parser: Parser,
    /// A longer paste is dropped whole.
    most_pasted: usize,
    /// The bytes since the last event.
    unfinished: usize,
    /// While a paste is being dropped, how much of its end marker has just been seen.
    dropping: Option<usize>,
    previous: u8,
}

impl Decoder {
    pub fn new(most_pasted: usize) -> Self {
        Self { parser: Parser::default(), most_pasted, unfinished: 0, dropping: None, previous: 0 }
    }

    fn parse(&mut self, bytes: &[u8], maybe_more: bool) -> Option<Input> {
        self.parser.parse(bytes, maybe_more);
        self.unfinished += bytes.len();
        let Some(event) = self.parser.pop() else {
            if self.unfinished > self.most_pasted {
                *self = Self { dropping: Some(0), ..Self::new(self.most_pasted) };
            }
            return None;
        };
        if std::mem::take(&mut self.unfinished) > LONG_INPUT {
            self.parser = Parser::default();
        }
        keymap::input(event)
    }
}

impl InputDecoder for Decoder {
    fn read(&mut self, bytes: &[u8]) -> Vec<Input> {
        let mut inputs = Vec::new();
        for (index, &byte) in bytes.iter().enumerate() {
            let previous = std::mem::replace(&mut self.previous, byte);
            if let Some(seen) = self.dropping {
                let seen =
                    if byte == PASTE_END[seen] { seen + 1 } else { usize::from(byte == ESC) };
                self.dropping = (seen < PASTE_END.len()).then_some(seen);
                continue;
            }
            if previous == ESC && !continues_escape(byte, index > 0) {
                inputs.extend(self.parse(&[], false));
            }
            let is_crlf = (previous, byte) == (b'\r', b'\n') && self.unfinished == 0;
            if !is_crlf {
                // An ESC that comes alone is the key, and must not wait for a timeout.
                inputs.extend(self.parse(&[byte], bytes.len() > 1));
            }
        }
        inputs
    }

    fn timeout(&self) -> Option<Duration> {
        match self.unfinished {
            0 if self.dropping.is_none() => None,
            1 if self.previous == ESC => Some(ESCAPE_TIMEOUT),
            _ => Some(SEQUENCE_TIMEOUT),
        }
    }

    /// A lone ESC was the Esc key after all.
    fn time_out(&mut self) -> Option<Input> {
        let escape = self.parse(&[], false);
        *self = Self::new(self.most_pasted);
        escape
    }
}

/// Whether `byte` belongs with the ESC before it. If not, that was the Esc key.
fn continues_escape(byte: u8, is_same_read: bool) -> bool {
    match byte {
        b'[' | b'O' => true,
        // `]` and `P` begin replies to queries that we never send, and would swallow what follows.
        b']' | b'P' | ESC => false,
        // A key with Alt.
        _ => is_same_read,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::app::Key::{self, Char, Enter, Esc, Right};

    const MOST_PASTED: usize = 4096;

    fn keys(keys: &[Key]) -> Vec<Input> {
        keys.iter().copied().map(Input::Key).collect()
    }

    fn decoded(reads: &[&[u8]]) -> Vec<Input> {
        let mut decoder = Decoder::new(MOST_PASTED);
        reads.iter().flat_map(|bytes| decoder.read(bytes)).collect()
    }

    #[test]
    fn a_burst_means_the_same_wherever_it_is_cut() {
        let burst = "é\x1b[C\r\n\x1b[<64;1;1M\x1b[200~a\r\nb\x1b[201~\x1bOC".as_bytes();
        let pasted = [Input::Wheel(true), Input::Paste("a\r\nb".to_owned())];
        let whole = [&keys(&[Char('é'), Right, Enter])[..], &pasted, &keys(&[Right])].concat();
        for cut in 0..burst.len() {
            assert_eq!(decoded(&[&burst[..cut], &burst[cut..]]), whole, "cut at {cut}");
        }
    }

    #[test]
    fn esc_is_a_key_unless_a_sequence_follows() {
        assert_eq!(decoded(&[b"\x1b"]), keys(&[Esc]));
        assert_eq!(decoded(&[b"a\x1b", b"q"]), keys(&[Char('a'), Esc, Char('q')]));
        assert_eq!(decoded(&[b"\x1b\x1b\x1b[C"]), keys(&[Esc, Esc, Right]));
        assert_eq!(decoded(&[b"\x1b]\x1bPq"]), keys(&[Esc, Char(']'), Esc, Char('P'), Char('q')]));
        let mut decoder = Decoder::new(MOST_PASTED);
        assert_eq!(decoder.read(b"a\x1b"), keys(&[Char('a')]));
        assert_eq!(decoder.timeout(), Some(ESCAPE_TIMEOUT));
        assert_eq!((decoder.time_out(), decoder.timeout()), (Some(Input::Key(Esc)), None));
    }

    #[test]
    fn an_endless_paste_is_dropped_whole_and_keys_work_after_it() {
        let reads: [&[u8]; 3] = [b"\x1b[200~", &[b'q'; 3 * MOST_PASTED], b"\x1b\x1b[201~\x1b[C"];
        assert_eq!(decoded(&reads), keys(&[Right]));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn keys_work_after_any_bytes(text in "(\x1b\\[|\x1b[PO\\]]|[<?>M;:0-9~uRc$qy ]|.|\x1b\\\\){0,600}") {
            let mut decoder = Decoder::new(MOST_PASTED);
            decoder.read(text.as_bytes());
            if decoder.timeout().is_some() {
                decoder.time_out();
            }
            prop_assert_eq!(decoder.read(b"q"), keys(&[Char('q')]));
        }
    }
}
