//! One connection: its socket, its lightyear link, and the stream of messages between them.

use std::time::Instant;

use bytes::Bytes;
use redline_shared::protocol::Message;

use super::{
    Hangup,
    heartbeat::{Diagnosis, Pulse},
    parked::{Links, MAX_CHUNK_BYTES, ParkedLink},
    socket::{Frame, Socket},
};

/// So that a flood from one peer doesn't hold up the rest.
const READS_A_TURN: usize = 32;
const LENGTH_BYTES: usize = size_of::<u32>();

pub struct Peer {
    socket: Socket,
    pub link: ParkedLink,
    pulse: Pulse,
    incoming: Vec<u8>,
    outgoing: Vec<u8>,
    /// What is left of the last batch of `outgoing`.
    sending: Bytes,
    /// Reported once the messages ahead of it have been delivered.
    hangup: Option<Hangup>,
    pub has_unread: bool,
    pub closing: bool,
}

impl Peer {
    pub fn new(socket: Socket, link: ParkedLink, pulse: Pulse) -> Self {
        let (incoming, outgoing, sending) = (Vec::new(), Vec::new(), Bytes::new());
        Self {
            socket,
            link,
            pulse,
            incoming,
            outgoing,
            sending,
            hangup: None,
            has_unread: false,
            closing: false,
        }
    }

    pub fn has_unsent(&self) -> bool {
        !self.outgoing.is_empty() || !self.sending.is_empty()
    }

    pub fn queue(&mut self, message: &impl Message) {
        let start = self.outgoing.len();
        self.outgoing.reserve(128);
        self.outgoing.extend([0; LENGTH_BYTES]);
        message.encode(&mut self.outgoing);
        let length = (self.outgoing.len() - start - LENGTH_BYTES) as u32;
        self.outgoing[start..][..LENGTH_BYTES].copy_from_slice(&length.to_le_bytes());
    }

    /// Gives lightyear the next chunk, if any. `false` while the handshakes are still going.
    pub fn post<In: Message, Out: Message>(&mut self, links: &mut Links<In, Out>) -> bool {
        if !self.socket.is_open() {
            return false;
        }
        if self.sending.is_empty() {
            self.sending = std::mem::take(&mut self.outgoing).into();
        }
        if !self.sending.is_empty() {
            links.post(&mut self.link, self.sending.split_to(self.sending.len().min(MAX_CHUNK_BYTES)));
        }
        true
    }

    pub fn write<In: Message, Out: Message>(&mut self, links: &mut Links<In, Out>) -> Result<(), Hangup> {
        while let Some(packet) = links.next_packet(&self.link) {
            self.socket.write(packet)?;
        }
        if self.has_unsent() { Ok(()) } else { self.socket.flush() }
    }

    /// Feeds lightyear what the socket has.
    pub fn read<In: Message, Out: Message>(&mut self, links: &mut Links<In, Out>, now: Instant) {
        links.wake(&self.link);
        self.hangup = self.try_read(links, now).err();
    }

    fn try_read<In: Message, Out: Message>(
        &mut self,
        links: &mut Links<In, Out>,
        now: Instant,
    ) -> Result<(), Hangup> {
        for _ in 0..READS_A_TURN {
            let frame = self.socket.read()?;
            self.has_unread = frame.is_some();
            match frame {
                Some(Frame::Packet(packet)) => links.feed(&mut self.link, packet)?,
                Some(Frame::Heartbeat) => {}
                None => break,
            }
            self.pulse.hear(now);
        }
        // The event may have been that there is room to write again.
        self.socket.flush()
    }

    /// Hands `each` the whole messages that have come in.
    pub fn deliver<In: Message, Out: Message>(
        &mut self,
        links: &mut Links<In, Out>,
        mut each: impl FnMut(In),
    ) -> Result<(), Hangup> {
        links.collect(&mut self.link, &mut self.incoming)?;
        let mut rest = self.incoming.as_slice();
        while let Some((length, body)) = rest.split_first_chunk().filter(|_| !self.closing) {
            let length = u32::from_le_bytes(*length) as usize;
            if length > In::MAX_BYTES {
                return Err(Hangup::Malformed("an oversized message"));
            }
            let Some((bytes, after)) = body.split_at_checked(length) else { break };
            each(In::decode(bytes).ok_or(Hangup::Malformed("a message that can't be read"))?);
            self.pulse.introduce();
            rest = after;
        }
        let used = self.incoming.len() - rest.len();
        if used > 0 {
            self.incoming = self.incoming.split_off(used);
        }
        self.hangup.take().map_or(Ok(()), Err)
    }

    pub fn check_pulse(&mut self, now: Instant, is_awaited: impl FnOnce() -> bool) -> Result<(), Hangup> {
        match self.pulse.check(now, is_awaited) {
            Diagnosis::Fine => Ok(()),
            Diagnosis::NeedsPing => self.socket.ping(),
            Diagnosis::Dead => Err(Hangup::Silent),
        }
    }
}
