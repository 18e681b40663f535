//! A bad network, on loopback.

use std::{
    io::{Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    sync::{Arc, Mutex, mpsc::channel},
    thread::{sleep, spawn},
    time::{Duration, Instant},
};

pub struct Relay {
    pub port: u16,
    pipes: Arc<Mutex<Vec<Pipe>>>,
}

/// One direction of one connection.
struct Pipe {
    from: TcpStream,
    /// How much longer the next bytes must wait.
    stall: Arc<Mutex<Duration>>,
}

impl Relay {
    /// Forwards connections to `server`, with `delay` in each direction.
    pub fn to(server: u16, delay: Duration) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = Self { port: listener.local_addr().unwrap().port(), pipes: Arc::default() };
        let pipes = relay.pipes.clone();
        spawn(move || {
            for near in listener.incoming().map(Result::unwrap) {
                let far = TcpStream::connect(("127.0.0.1", server)).unwrap();
                pipes.lock().unwrap().extend([Pipe::new(&near, &far, delay), Pipe::new(&far, &near, delay)]);
            }
        });
        relay
    }

    pub fn cut(&self) {
        self.pipes.lock().unwrap().drain(..).for_each(|pipe| drop(pipe.from.shutdown(Shutdown::Both)));
    }

    /// Holds up the connections that are open now, with no sign to either end.
    pub fn stall(&self, length: Duration) {
        self.pipes.lock().unwrap().iter().for_each(|pipe| *pipe.stall.lock().unwrap() = length);
    }
}

impl Pipe {
    fn new(from: &TcpStream, to: &TcpStream, delay: Duration) -> Self {
        let [from, mut source, mut sink] = [from, from, to].map(|stream| stream.try_clone().unwrap());
        let (pipe, (sender, in_flight)) = (Self { from, stall: Arc::default() }, channel());
        let stall = pipe.stall.clone();
        spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = source.read(&mut buffer) {
                sender.send((Instant::now() + delay, buffer[..length].to_vec())).ok();
            }
        });
        spawn(move || {
            for (due, bytes) in in_flight {
                let stalled = std::mem::take(&mut *stall.lock().unwrap());
                sleep(stalled.max(due.saturating_duration_since(Instant::now())));
                sink.write_all(&bytes).ok();
            }
            sink.shutdown(Shutdown::Write).ok();
        });
        pipe
    }
}
