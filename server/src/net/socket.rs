//! A non-blocking WebSocket, from its handshakes on.

use std::{
    io::{self, Read, Write},
    sync::Arc,
};

use bytes::Bytes;
use mio::net::TcpStream;
use redline_shared::protocol::{Invite, VERSION};
use rustls::{ServerConfig, ServerConnection, StreamOwned};
use tungstenite::{
    ClientHandshake, ClientRequestBuilder, Error, HandshakeError, Message, ServerHandshake, WebSocket,
    client::IntoClientRequest,
    handshake::{
        HandshakeRole, MidHandshake,
        server::{Callback, ErrorResponse, Request, Response},
    },
    http::{HeaderValue, StatusCode, header::SEC_WEBSOCKET_PROTOCOL},
    protocol::WebSocketConfig,
};

use super::{Hangup, parked::MAX_PACKET_BYTES, tls};

/// A viewer who falls this far behind is dropped, and catches up on reconnecting.
pub const MAX_BACKLOG_BYTES: usize = 2 << 20;
const VERSION_HEADER: &str = "redline-protocol";

trait Duplex: Read + Write + Send {}
impl<T: Read + Write + Send> Duplex for T {}
type Stream = Box<dyn Duplex>;

pub enum Frame {
    Packet(Bytes),
    Heartbeat,
}

/// How a server meets a connection.
pub struct Welcome {
    pub tls: Option<Arc<ServerConfig>>,
    /// It is only to be told so.
    pub is_full: bool,
}

pub struct Socket(State);

enum State {
    Accepting(Box<MidHandshake<ServerHandshake<Stream, Doorman>>>),
    Dialling(Box<MidHandshake<ClientHandshake<Stream>>>),
    Open(Box<WebSocket<Stream>>),
    Failed,
}

fn subprotocol() -> String {
    format!("redline.{VERSION}")
}

fn config() -> Option<WebSocketConfig> {
    let buffers = WebSocketConfig::default().read_buffer_size(1024).write_buffer_size(16 << 10);
    let limit = Some(MAX_PACKET_BYTES);
    Some(buffers.max_write_buffer_size(MAX_BACKLOG_BYTES).max_message_size(limit).max_frame_size(limit))
}

impl Socket {
    pub fn accept(stream: TcpStream, Welcome { tls, is_full }: Welcome) -> io::Result<Self> {
        let stream: Stream = match tls {
            Some(config) => {
                Box::new(StreamOwned::new(ServerConnection::new(config).map_err(io::Error::other)?, stream))
            }
            None => Box::new(stream),
        };
        Ok(Self(State::Accepting(Box::new(ServerHandshake::start(stream, Doorman { is_full }, config())))))
    }

    pub fn dial(stream: TcpStream, invite: &Invite) -> io::Result<Self> {
        let (scheme, stream): (_, Stream) = match tls::client(invite)? {
            Some(connection) => ("wss", Box::new(StreamOwned::new(connection, stream))),
            None => ("ws", Box::new(stream)),
        };
        // With the table in the path, a stock proxy can spread tables over servers.
        let uri = format!("{scheme}://{}:{}/table/{}", invite.host, invite.port, invite.table);
        let request = ClientRequestBuilder::new(uri.parse().map_err(io::Error::other)?)
            .with_sub_protocol(subprotocol());
        let handshake = request
            .into_client_request()
            .and_then(|request| ClientHandshake::start(stream, request, config()));
        Ok(Self(State::Dialling(Box::new(handshake.map_err(io::Error::other)?))))
    }

    pub const fn is_open(&self) -> bool {
        matches!(self.0, State::Open(_))
    }

    /// `None` until the socket has more.
    pub fn read(&mut self) -> Result<Option<Frame>, Hangup> {
        if !self.is_open() {
            self.0 = match std::mem::replace(&mut self.0, State::Failed) {
                State::Accepting(handshake) => advance(*handshake, State::Accepting, |socket| socket)?,
                State::Dialling(handshake) => advance(*handshake, State::Dialling, |(socket, _)| socket)?,
                other => other,
            };
        }
        let State::Open(socket) = &mut self.0 else { return Ok(None) };
        match unless_blocked(socket.read())? {
            Some(Message::Binary(packet)) => Ok(Some(Frame::Packet(packet))),
            Some(Message::Ping(_) | Message::Pong(_)) => Ok(Some(Frame::Heartbeat)),
            Some(Message::Close(_)) => Err(Hangup::Lost("the other end closed it".into())),
            Some(_) => Err(Hangup::Malformed("text")),
            None => Ok(None),
        }
    }

    pub fn write(&mut self, packet: Bytes) -> Result<(), Hangup> {
        self.if_open(|socket| socket.write(Message::Binary(packet)))
    }

    pub fn flush(&mut self) -> Result<(), Hangup> {
        self.if_open(WebSocket::flush)
    }

    pub fn ping(&mut self) -> Result<(), Hangup> {
        self.if_open(|socket| socket.send(Message::Ping(Bytes::new())))
    }

    fn if_open(
        &mut self,
        act: impl FnOnce(&mut WebSocket<Stream>) -> Result<(), Error>,
    ) -> Result<(), Hangup> {
        let State::Open(socket) = &mut self.0 else { return Ok(()) };
        unless_blocked(act(socket)).map(drop)
    }
}

fn advance<Role: HandshakeRole>(
    handshake: MidHandshake<Role>,
    waiting: fn(Box<MidHandshake<Role>>) -> State,
    open: fn(Role::FinalResult) -> WebSocket<Stream>,
) -> Result<State, Hangup> {
    match handshake.handshake() {
        Ok(done) => Ok(State::Open(Box::new(open(done)))),
        Err(HandshakeError::Interrupted(handshake)) => Ok(waiting(Box::new(handshake))),
        Err(HandshakeError::Failure(error)) => Err(explain(error)),
    }
}

fn unless_blocked<T>(result: Result<T, Error>) -> Result<Option<T>, Hangup> {
    match result {
        Err(Error::Io(error)) if error.kind() == io::ErrorKind::WouldBlock => Ok(None),
        other => other.map(Some).map_err(explain),
    }
}

fn explain(error: Error) -> Hangup {
    match error {
        Error::WriteBufferFull(_) => Hangup::Backlogged,
        Error::Capacity(_) => Hangup::Malformed("an oversized packet"),
        Error::Io(error) if tls::is_distrust(&error) => Hangup::Untrusted,
        Error::Io(error) if error.kind() != io::ErrorKind::UnexpectedEof => Hangup::Lost(error.to_string()),
        Error::Http(response) if response.status() == StatusCode::TOO_MANY_REQUESTS => Hangup::Full,
        Error::Http(response) => {
            let version =
                response.headers().get(VERSION_HEADER).and_then(|value| value.to_str().ok()?.parse().ok());
            version.map_or_else(
                || Hangup::Lost(format!("the server answered {}", response.status())),
                Hangup::Version,
            )
        }
        _ => Hangup::Lost("the other end closed it".into()),
    }
}

/// Without replication lightyear checks no protocol, so the version is agreed before it sees a byte.
struct Doorman {
    is_full: bool,
}

impl Callback for Doorman {
    fn on_request(self, request: &Request, mut response: Response) -> Result<Response, ErrorResponse> {
        let offered =
            request.headers().get(SEC_WEBSOCKET_PROTOCOL).filter(|&offered| *offered == subprotocol());
        let (status, words) = match offered {
            Some(offered) if !self.is_full => {
                response.headers_mut().insert(SEC_WEBSOCKET_PROTOCOL, offered.clone());
                return Ok(response);
            }
            Some(_) => (StatusCode::TOO_MANY_REQUESTS, format!("{}\n", Hangup::Full)),
            None => {
                (StatusCode::UPGRADE_REQUIRED, format!("This Redline server speaks protocol {VERSION}.\n"))
            }
        };
        let mut refusal = ErrorResponse::new(Some(words));
        *refusal.status_mut() = status;
        refusal.headers_mut().insert(VERSION_HEADER, HeaderValue::from(VERSION));
        Err(refusal)
    }
}
