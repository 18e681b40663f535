//! One test for each hazard of lightyear's that `parked.rs` and its neighbours guard against.

use std::{
    io::{Read, Write},
    net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream},
    sync::Mutex,
    thread,
    time::{Duration, Instant},
};

use bytes::Bytes;
use proptest::{prelude::*, test_runner::RngSeed};
use redline_shared::protocol::{
    Fingerprint, Invite, Message, Secret, TableId, ToClient, ToServer, Trust, VERSION,
};
use tungstenite::ClientRequestBuilder;

use super::{
    Arrival, Capacity, Certificate, Hangup, LinkId, Wire,
    heartbeat::{Diagnosis, Pulse},
    parked::{Links, MAX_CHUNK_BYTES, MAX_PACKET_BYTES},
};

const ANY_PORT: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::LOCALHOST), 0);

fn invite(port: u16, trust: Trust) -> Invite {
    Invite { host: "127.0.0.1".into(), port, table: TableId([0; 6]), secret: Secret([0; 16]), trust }
}

fn turn<In: Message, Out: Message>(wire: &mut Wire<In, Out>) -> Vec<Arrival<In>> {
    wire.flush();
    wire.wait(Some(Instant::now() + Duration::from_millis(1)), |_| false)
}

/// Repeats `attempt` until it has a result. The limit only keeps a failure from hanging.
#[track_caller]
fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let limit = Instant::now() + Duration::from_secs(60);
    std::iter::repeat_with(&mut attempt)
        .take_while(|_| Instant::now() < limit)
        .flatten()
        .next()
        .expect("it never happened")
}

struct Pair {
    server: Wire<ToServer, ToClient>,
    client: Wire<ToClient, ToServer>,
    invite: Invite,
}

impl Pair {
    fn new(certificate: Option<Certificate>) -> Self {
        Self::holding(certificate, Capacity::default())
    }

    fn holding(certificate: Option<Certificate>, capacity: Capacity) -> Self {
        let mut server = Wire::new().unwrap();
        let port = server.listen(&[ANY_PORT], certificate.as_ref(), capacity).unwrap().port();
        let trust = certificate.map_or(Trust::Plain, |certificate| Trust::Pinned(certificate.fingerprint()));
        Self { server, client: Wire::new().unwrap(), invite: invite(port, trust) }
    }

    /// The client's end of a new link, and the server's.
    fn connect(&mut self) -> (LinkId, LinkId) {
        let near = self.client.dial(&self.invite).unwrap();
        self.client.send(near, &ToServer::Chat("hello".into()));
        let Arrival::Message(far, _) = self.next_at_server() else { panic!("the link closed") };
        (near, far)
    }

    fn next_at_server(&mut self) -> Arrival<ToServer> {
        eventually(|| {
            turn(&mut self.client);
            turn(&mut self.server).pop()
        })
    }

    fn next_at_client(&mut self) -> Arrival<ToClient> {
        eventually(|| {
            turn(&mut self.server);
            turn(&mut self.client).pop()
        })
    }
}

/// The packets in which a `From` end would send `chunks`, all in one pass.
fn packets<To: Message, From: Message>(chunks: &[&[u8]]) -> Vec<Bytes> {
    let mut links = Links::<To, From>::new();
    let mut link = links.open(ANY_PORT);
    chunks.iter().for_each(|chunk| links.post(&mut link, Bytes::copy_from_slice(chunk)));
    links.send();
    std::iter::from_fn(|| links.next_packet(&link)).collect()
}

/// What a server makes of a stranger who sends `packet` over a real socket.
fn server_on(packet: Bytes) -> Arrival<ToServer> {
    let mut pair = Pair::new(None);
    let uri = format!("ws://127.0.0.1:{}/", pair.invite.port).parse().unwrap();
    let stranger = thread::spawn(|| {
        let request = ClientRequestBuilder::new(uri).with_sub_protocol(format!("redline.{VERSION}"));
        let (mut socket, _) = tungstenite::connect(request).unwrap();
        socket.send(tungstenite::Message::Binary(packet)).unwrap();
        socket
    });
    let arrival = pair.next_at_server();
    drop(stranger.join().unwrap());
    if matches!(arrival, Arrival::Closed(..)) {
        assert_eq!(pair.server.links.census().0, 0);
    }
    arrival
}

fn framed(message: &impl Message) -> Vec<u8> {
    let mut body = Vec::new();
    message.encode(&mut body);
    [&(body.len() as u32).to_le_bytes()[..], &body].concat()
}

#[track_caller]
fn assert_refused(packet: impl Into<Bytes>, reason: &str) {
    let arrival = server_on(packet.into());
    assert!(
        matches!(arrival, Arrival::Closed(_, Hangup::Malformed(what)) if what.contains(reason)),
        "{arrival:?}"
    );
}

fn good_packet() -> Vec<u8> {
    packets::<ToClient, ToServer>(&[&framed(&ToServer::Chat("hi".into()))])[0].to_vec()
}

#[test]
fn a_well_formed_packet_is_delivered() {
    assert!(
        matches!(server_on(good_packet().into()), Arrival::Message(_, ToServer::Chat(text)) if text == "hi")
    );
}

#[test]
fn fragments_are_refused_before_lightyear_sees_them() {
    for kind in [1, 3] {
        assert_refused([&[kind], &good_packet()[1..]].concat(), "kind of packet");
    }
    assert_refused(vec![0; MAX_PACKET_BYTES + 1], "oversized packet");
}

#[test]
fn a_message_in_the_wrong_direction_closes_the_link() {
    assert_refused(
        packets::<ToServer, ToClient>(&[&framed(&ToClient::Notice("hi".into()))])[0].clone(),
        "next part",
    );
}

#[test]
fn malformed_data_closes_the_link() {
    assert_refused(vec![0; 5], "next part");
    assert_refused([good_packet(), vec![9, 9, 9]].concat(), "next part");
    assert_refused(packets::<ToClient, ToServer>(&[&[1, 0, 0, 0, 250]])[0].clone(), "can't be read");
    assert_refused(packets::<ToClient, ToServer>(&[&u32::MAX.to_le_bytes()])[0].clone(), "oversized message");
}

#[test]
fn a_chunk_of_every_size_is_one_whole_packet_and_nothing_acknowledges_it() {
    let (mut sender, mut receiver) = (Links::<ToClient, ToServer>::new(), Links::<ToServer, ToClient>::new());
    let (mut near, mut far) = (sender.open(ANY_PORT), receiver.open(ANY_PORT));
    for size in 1..=MAX_CHUNK_BYTES {
        sender.post(&mut near, vec![7; size].into());
        sender.send();
        let (packet, mut stream) = (sender.next_packet(&near).unwrap(), Vec::new());
        assert!(packet.len() <= MAX_PACKET_BYTES);
        receiver.feed(&mut far, packet).unwrap();
        receiver.receive();
        assert_eq!((receiver.collect(&mut far, &mut stream), stream.len()), (Ok(()), size));
        receiver.send();
        assert_eq!((sender.next_packet(&near), receiver.next_packet(&far)), (None, None));
    }
}

#[test]
fn bursts_and_long_messages_all_arrive_in_order_over_tls() {
    let mut pair = Pair::new(Some(Certificate::generate().unwrap()));
    let (_, far) = pair.connect();
    let sent: Vec<ToClient> =
        (0..500).map(|number| ToClient::Notice(number.to_string().repeat(number * number % 997))).collect();
    sent.iter().for_each(|message| pair.server.send(far, message));
    let mut heard = Vec::new();
    eventually(|| {
        turn(&mut pair.server);
        heard.extend(turn(&mut pair.client).into_iter().map(|arrival| match arrival {
            Arrival::Message(_, message) => message,
            Arrival::Closed(_, hangup) => panic!("{hangup}"),
        }));
        (heard.len() == sent.len()).then_some(())
    });
    assert!(heard == sent);
}

#[test]
fn a_viewer_who_stops_reading_is_dropped_and_the_rest_go_on() {
    let mut pair = Pair::new(None);
    let (_, stalled) = pair.connect();
    let _never_polled = std::mem::replace(&mut pair.client, Wire::new().unwrap());
    let (near, far) = pair.connect();
    let closed = eventually(|| {
        pair.server.send(stalled, &ToClient::Notice("x".repeat(200_000)));
        turn(&mut pair.server).pop()
    });
    assert_eq!(closed, Arrival::Closed(stalled, Hangup::Backlogged));
    pair.server.send(far, &ToClient::Notice("still here".into()));
    assert_eq!(pair.next_at_client(), Arrival::Message(near, ToClient::Notice("still here".into())));
}

#[test]
fn a_connection_past_a_limit_is_told_so_and_gets_in_once_there_is_room() {
    let usual = Capacity::default();
    for capacity in [Capacity { connections: 1, ..usual }, Capacity { from_one_address: 1, ..usual }] {
        let mut pair = Pair::holding(None, capacity);
        let (_, first) = pair.connect();
        let second = pair.client.dial(&pair.invite).unwrap();
        assert_eq!(pair.next_at_client(), Arrival::Closed(second, Hangup::Full));
        pair.server.close(first);
        eventually(|| (turn(&mut pair.server).is_empty() && pair.server.connections() == 0).then_some(()));
        pair.connect();
    }
}

#[test]
fn a_client_of_another_version_is_told_the_servers() {
    let mut pair = Pair::new(None);
    let uri = format!("ws://127.0.0.1:{}/", pair.invite.port).parse().unwrap();
    let stranger = thread::spawn(|| {
        tungstenite::connect(ClientRequestBuilder::new(uri).with_sub_protocol("redline.0")).err()
    });
    assert!(matches!(pair.next_at_server(), Arrival::Closed(..)));
    let Some(tungstenite::Error::Http(response)) = stranger.join().unwrap() else { panic!("it was let in") };
    assert_eq!(
        (response.status().as_u16(), response.headers()["redline-protocol"].to_str().unwrap()),
        (426, &*VERSION.to_string())
    );
}

#[test]
fn a_server_of_another_version_is_explained_to_the_player() {
    let listener = TcpListener::bind(ANY_PORT).unwrap();
    let mut client = Wire::<ToClient, ToServer>::new().unwrap();
    let link = client.dial(&invite(listener.local_addr().unwrap().port(), Trust::Plain)).unwrap();
    let server = thread::spawn(move || -> TcpStream {
        let (mut stream, _) = listener.accept().unwrap();
        stream.read_exact(&mut [0; 3]).unwrap();
        stream.write_all(b"HTTP/1.1 426 Upgrade Required\r\nredline-protocol: 99\r\n\r\n").unwrap();
        stream
    });
    assert_eq!(eventually(|| turn(&mut client).pop()), Arrival::Closed(link, Hangup::Version(99)));
    drop(server.join().unwrap());
}

#[test]
fn a_certificate_that_the_invite_does_not_name_is_refused() {
    let mut pair = Pair::new(Some(Certificate::generate().unwrap()));
    for trust in [Trust::Pinned(Fingerprint([1; 32])), Trust::Authority] {
        let link = pair.client.dial(&invite(pair.invite.port, trust)).unwrap();
        assert_eq!(pair.next_at_client(), Arrival::Closed(link, Hangup::Untrusted));
    }
}

#[test]
fn idle_links_are_parked_closed_ones_despawned_and_lightyear_logs_nothing() {
    #[derive(Default)]
    struct Log(Mutex<Vec<u8>>);
    impl Write for &Log {
        fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
            self.0.lock().unwrap().write(bytes)
        }

        fn flush(&mut self) -> std::io::Result<()> {
            Ok(())
        }
    }
    let log = std::sync::Arc::new(Log::default());
    let _listening =
        tracing::subscriber::set_default(tracing_subscriber::fmt().with_writer(log.clone()).finish());

    let mut pair = Pair::new(None);
    let links: Vec<_> = (0..5).map(|_| pair.connect()).collect();
    pair.server.flush();
    assert_eq!(pair.server.links.census(), (5, 0));
    for (near, far) in links {
        pair.client.close(near);
        assert!(matches!(pair.next_at_server(), Arrival::Closed(link, Hangup::Lost(_)) if link == far));
    }
    assert_eq!((pair.server.links.census(), pair.client.links.census()), ((0, 0), (0, 0)));
    assert_eq!(String::from_utf8_lossy(&log.0.lock().unwrap()), "");
}

#[test]
fn silence_is_noticed_quickly_only_where_it_matters() {
    let start = Instant::now();
    let dies_after = |introduced: bool, awaited: bool| {
        let mut pulse = Pulse::new(start, LinkId(0));
        introduced.then(|| pulse.introduce());
        (0..99)
            .find(|&second| pulse.check(start + Duration::from_secs(second), || awaited) == Diagnosis::Dead)
    };
    assert_eq!(
        [dies_after(false, false), dies_after(true, true), dies_after(true, false)],
        [Some(11), Some(11), Some(42)]
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 20, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_corruption_of_a_packet_panics_or_leaves_a_link_behind(flips in prop::collection::vec(any::<[(prop::sample::Index, u8); 2]>(), 300)) {
        let (good, mut links) = (good_packet(), Links::<ToServer, ToClient>::new());
        for flips in flips {
            let (mut packet, mut link, mut stream) = (good.clone(), links.open(ANY_PORT), Vec::new());
            flips.into_iter().for_each(|(place, byte)| *place.get_mut(&mut packet) = byte);
            links.feed(&mut link, packet.into()).ok();
            links.receive();
            links.collect(&mut link, &mut stream).ok();
            links.send();
            links.close(link);
            links.park();
        }
        prop_assert_eq!(links.census(), (0, 0));
    }
}

#[test]
fn all_that_was_queued_arrives_before_a_link_closes() {
    let (mut pair, farewell) = (Pair::new(None), ToClient::Goodbye("x".repeat(MAX_CHUNK_BYTES * 3 / 2)));
    let (near, far) = pair.connect();
    pair.server.send(far, &farewell);
    pair.server.close(far);
    pair.server.flush();
    assert_eq!(eventually(|| turn(&mut pair.client).into_iter().next()), Arrival::Message(near, farewell));
}
