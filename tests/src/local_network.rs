//! mDNS and UPnP, between two network namespaces that reach nothing else. The test is the router and the guest.

use std::{
    net::{Ipv4Addr, UdpSocket},
    process::Command,
    sync::mpsc::{Receiver, channel},
    thread::spawn,
};

use serde_json::Value;

use crate::processes::{Host, PATIENCE, Process, output_of, program};

const INSIDE: &str = "REDLINE_TEST_IS_ISOLATED";
const ROUTER: Ipv4Addr = Ipv4Addr::new(192, 168, 77, 1);
const HOST: &str = "192.168.77.2";
const PUBLIC: &str = "203.0.113.7";
const SERVICE: &str = "urn:schemas-upnp-org:service:WANIPConnection:1";

/// A second machine, wired to this one.
struct Neighbour(Process);

impl Neighbour {
    /// Outside a namespace this runs the calling test again inside one, and returns `None`.
    fn isolated() -> Option<Self> {
        let path = format!("{}:/usr/sbin:/sbin", std::env::var("PATH").unwrap());
        if std::env::var_os(INSIDE).is_none() {
            let mut again = Command::new("unshare");
            again.args(["--map-root-user", "--net"]).arg(std::env::current_exe().unwrap());
            again.args(["--exact", "--nocapture", std::thread::current().name().unwrap()]);
            assert!(output_of(again.env(INSIDE, "1").env("PATH", path)).contains("1 passed"));
            return None;
        }
        assert_eq!(output_of(Command::new("ip").arg("route")), "", "this isn't an empty namespace");
        let neighbour =
            Self(Process::start(Command::new("unshare").args(["--net", "sh", "-c", "echo up; exec cat"])));
        neighbour.0.line();
        let wire = format!("ip link add near type veth peer name far netns {}", neighbour.0.child.id());
        let plug = |end: &str, address: &str| {
            format!(
                "ip link set lo up && ip address add {address}/24 dev {end} && ip link set {end} up && ip route add default dev {end}"
            )
        };
        output_of(
            Command::new("sh").args(["-c", &format!("{wire} && {}", plug("near", &ROUTER.to_string()))]),
        );
        output_of(neighbour.command("sh").args(["-c", &plug("far", HOST)]));
        Some(neighbour)
    }

    fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new("nsenter");
        command.args(["--net", "--target", &self.0.child.id().to_string()]).arg(program);
        command
    }

    fn host(&self, options: &[&str]) -> Host {
        Host::run(self.command(program("redline-server").get_program()), options)
    }
}

fn nearby() -> Vec<Value> {
    serde_json::from_str(&output_of(program("redline-server").args(["nearby", "--json"]))).unwrap()
}

#[test]
fn a_table_is_found_nearby_only_if_it_is_announced() {
    let Some(neighbour) = Neighbour::isolated() else { return };
    let _quiet = neighbour.host(&["--listen", "0.0.0.0:0"]);
    let announced = neighbour.host(&["--announce"]);
    let found = (0..10).map(|_| nearby()).find(|found| !found.is_empty()).expect("nothing was found");
    let [table] = &found[..] else { panic!("{found:?}") };
    let invite = table["invite"].as_str().unwrap();
    assert_eq!(
        (invite, announced.invites.pilot.host.as_str()),
        (&*announced.invites.pilot.to_string(), HOST)
    );
    assert!(!table.to_string().contains(&announced.invites.gm.secret.to_string()));
    assert!(output_of(program("redline-server").args(["join", invite, "--bot"])).contains("Dice checked"));
}

/// Answers as a home router does, and passes on all that it is asked.
fn router() -> Receiver<String> {
    let (heard, requests) = channel();
    let (searches, http) =
        (UdpSocket::bind("0.0.0.0:1900").unwrap(), tiny_http::Server::http((ROUTER, 5000)).unwrap());
    searches.join_multicast_v4(&Ipv4Addr::new(239, 255, 255, 250), &ROUTER).unwrap();
    let searched = heard.clone();
    spawn(move || {
        while let Ok((_, seeker)) = searches.recv_from(&mut [0; 1500]) {
            searched.send("M-SEARCH".into()).ok();
            let answer = format!("HTTP/1.1 200 OK\r\nLOCATION: http://{ROUTER}:5000/root.xml\r\n\r\n");
            searches.send_to(answer.as_bytes(), seeker).unwrap();
        }
    });
    spawn(move || {
        for mut request in http.incoming_requests() {
            let body = std::io::read_to_string(request.as_reader()).unwrap();
            let answer = router_answer(request.url(), &body);
            heard.send(body).ok();
            request.respond(tiny_http::Response::from_string(answer)).unwrap();
        }
    });
    requests
}

fn router_answer(path: &str, request: &str) -> String {
    let actions = [
        ("GetExternalIPAddress", ""),
        ("AddPortMapping", "ExternalPort Protocol InternalPort InternalClient LeaseDuration"),
        ("DeletePortMapping", "ExternalPort Protocol"),
    ];
    let describe = |(name, arguments): (&str, &str)| {
        let argument = |each| format!("<argument><name>New{each}</name><direction>in</direction></argument>");
        let arguments: String = arguments.split_whitespace().map(argument).collect();
        format!("<action><name>{name}</name><argumentList>{arguments}</argumentList></action>")
    };
    match (path, actions.iter().find(|(name, _)| request.contains(name))) {
        (_, Some((name, _))) => format!(
            "<Envelope><Body><{name}Response><NewExternalIPAddress>{PUBLIC}</NewExternalIPAddress></{name}Response></Body></Envelope>"
        ),
        ("/actions.xml", _) => {
            format!("<scpd><actionList>{}</actionList></scpd>", actions.map(describe).concat())
        }
        _ => format!(
            "<root><device><serviceList><service><serviceType>{SERVICE}</serviceType><SCPDURL>/actions.xml</SCPDURL>\
             <controlURL>/control</controlURL></service></serviceList></device></root>"
        ),
    }
}

#[test]
fn the_router_is_asked_for_a_port_only_on_request_and_gets_it_back() {
    let Some(neighbour) = Neighbour::isolated() else { return };
    let requests = router();
    neighbour.host(&[]).stop();
    assert_eq!(requests.try_iter().count(), 0);

    let mut host = neighbour.host(&["--upnp"]);
    assert_eq!(host.invites.pilot.host, PUBLIC);
    let asked = |action: &str| {
        let mut heard = std::iter::from_fn(|| requests.recv_timeout(PATIENCE).ok());
        let request = heard.find(|request| request.contains(action)).unwrap();
        assert!(
            request.contains(&format!("<NewExternalPort>{}<", host.invites.pilot.port))
                && request.contains("TCP")
        );
        request
    };
    assert!(asked("AddPortMapping").contains(HOST));
    host.process.child.stdin.take();
    asked("DeletePortMapping");
}
