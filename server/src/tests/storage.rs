//! Stored files, their versions and their privacy; and what an invite's address is good for.

use std::fs;

use redline_shared::{format::NewerFormat, protocol::Trust};

use crate::{Identity, Journal, JournalError, Profile, Reach, Scope, storage::Stored};

#[test]
fn a_journal_keeps_its_credentials_has_one_writer_and_is_left_alone_if_newer() {
    let folder = tempfile::tempdir().unwrap();
    let credentials = || {
        let journal = Journal::open(folder.path()).unwrap();
        assert!(matches!(Journal::open(folder.path()), Err(JournalError::InUse)));
        journal.credentials().map(|(certificate, key)| (certificate.fingerprint(), key)).unwrap()
    };
    assert_eq!(credentials(), credentials());

    let path = folder.path().join(Journal::FILE_NAME);
    rusqlite::Connection::open(&path).unwrap().pragma_update(None, "user_version", 99).unwrap();
    let before = fs::read(&path).unwrap();
    for open in [Journal::open, Journal::read_only] {
        assert!(matches!(open(folder.path()), Err(JournalError::Newer(NewerFormat(99)))));
    }
    assert_eq!(fs::read(&path).unwrap(), before);
}

#[test]
fn a_small_file_from_a_newer_version_is_neither_read_nor_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let (path, text) = (folder.path().join("identity"), "\u{feff}format = 2\r\nsecret = [1]\r\n");
    fs::write(&path, text).unwrap();
    assert!(Identity::from_file(&path).is_err_and(|error| error.is::<NewerFormat>()));
    assert!(Identity::temporary().store(&path).is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), text);
}

#[test]
fn two_running_games_are_two_players_and_a_restarted_one_is_the_same() {
    let data = tempfile::tempdir().unwrap();
    let [first, second] = [(); 2].map(|()| Profile::first_free(data.path()).unwrap());
    let secret = first.identity.secret;
    assert_ne!(secret, second.identity.secret);
    drop(first);
    assert_eq!(Profile::first_free(data.path()).unwrap().identity.secret, secret);
}

#[test]
fn an_address_says_how_far_its_invites_work() {
    let scopes = [
        (Scope::ThisMachine, "127.0.0.1 [::1] LocalHost"),
        (Scope::LocalNetwork, "192.168.1.9 10.0.0.1 100.64.0.1 [fd00::1] attic attic.local"),
        (Scope::Internet, "203.0.113.7 [2001:db8::1] games.example"),
    ];
    for (scope, hosts) in scopes {
        for host in hosts.split(' ') {
            assert_eq!(Reach { host: host.into(), port: 1, trust: Trust::Plain }.scope(), scope, "{host}");
        }
    }
}
