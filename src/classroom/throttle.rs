//! A socket that is read no faster than a person could need, which bounds every kind of flood.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, Join, ReadBuf};
use tokio::net::TcpStream;
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio::time::{Instant, Sleep, sleep_until};

/// At most this many bytes are read in each period.
pub const BYTES_PER_PERIOD: usize = 16 << 10;
pub const PERIOD: Duration = Duration::from_millis(100);

/// A viewer's socket: slow to read, and quick to send.
pub fn throttled(stream: TcpStream) -> Option<Join<Throttled<OwnedReadHalf>, OwnedWriteHalf>> {
    stream.set_nodelay(true).ok()?;
    let (reader, writer) = stream.into_split();
    Some(tokio::io::join(Throttled::new(reader), writer))
}

pub struct Throttled<R> {
    reader: R,
    used: usize,
    period: Pin<Box<Sleep>>,
}

impl<R> Throttled<R> {
    pub fn new(reader: R) -> Self {
        Self { reader, used: 0, period: Box::pin(sleep_until(Instant::now())) }
    }
}

impl<R: AsyncRead + Unpin> AsyncRead for Throttled<R> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        if self.used >= BYTES_PER_PERIOD {
            ready!(self.period.as_mut().poll(context));
            let periods = (self.used / BYTES_PER_PERIOD) as u32;
            self.period.as_mut().reset(Instant::now() + PERIOD * periods);
            self.used = 0;
        }
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.reader).poll_read(context, buffer))?;
        self.used += buffer.filled().len() - before;
        Poll::Ready(Ok(()))
    }
}
