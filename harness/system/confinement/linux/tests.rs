//! Landlock and seccomp confine only the thread that asks, so a test can take on the rules as an older
//! kernel would apply them.

use std::fs::{self, File};
use std::net::{TcpListener, TcpStream, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::{UnixDatagram, UnixListener, UnixStream};
use std::process::Command;
use std::time::SystemTime;

use landlock::ABI;
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal, kill_process};

use super::{NEWEST, Rules, restrict};

/// Linux 5.13, 6.1, 6.7 and 6.12.
const VERSIONS: [ABI; 4] = [ABI::V1, ABI::V2, ABI::V4, NEWEST];

fn confined(rules: &Rules, version: ABI, work: impl FnOnce() + Send) {
    let run = || {
        restrict(rules, version, false).unwrap();
        work();
    };
    std::thread::scope(|scope| scope.spawn(run).join().unwrap());
}

#[test]
fn only_the_listed_folders_change() {
    for version in VERSIONS {
        let (inside, outside) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let (own, file) = (inside.path().join("own"), outside.path().join("file"));
        fs::write(&file, "precious").unwrap();
        let before = file.metadata().unwrap();
        confined(&Rules { writable: vec![inside.path().into()], ports: Vec::new() }, version, || {
            assert_eq!(fs::copy(&file, &own).unwrap(), 8);
            fs::write("/dev/null", "x").unwrap();
            assert!(fs::write(&file, "x").is_err() && fs::remove_file(&file).is_err());
            assert!(fs::rename(&own, &file).is_err() && fs::create_dir(outside.path().join("new")).is_err());
            assert!(rustix::fs::open(&file, OFlags::RDONLY | OFlags::TRUNC, Mode::empty()).is_err());
            assert!(fs::hard_link(&file, inside.path().join("hard")).is_err());
            std::os::unix::fs::symlink(&file, inside.path().join("soft")).unwrap();
            assert!(fs::write(inside.path().join("soft"), "x").is_err());
            fs::set_permissions(&file, fs::Permissions::from_mode(0o777)).unwrap();
            File::open(&file).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
        });
        let after = file.metadata().unwrap();
        assert_eq!(fs::read_to_string(&file).unwrap(), "precious");
        assert_eq!(
            (after.permissions(), after.modified().ok()),
            (before.permissions(), before.modified().ok())
        );
    }
}

#[test]
fn only_the_listed_ports_are_reached() {
    let folder = tempfile::tempdir().unwrap();
    let [recorder, other] = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
    let _database = UnixListener::bind(folder.path().join("s")).unwrap();
    let rules =
        Rules { writable: vec![folder.path().into()], ports: vec![recorder.local_addr().unwrap().port()] };
    for version in [ABI::V4, NEWEST] {
        confined(&rules, version, || {
            TcpStream::connect(recorder.local_addr().unwrap()).unwrap();
            UnixStream::pair().unwrap();
            assert!(TcpStream::connect(other.local_addr().unwrap()).is_err());
            assert!(UdpSocket::bind("127.0.0.1:0").is_err());
            assert!(UnixStream::connect(folder.path().join("s")).is_err() && UnixDatagram::pair().is_err());
        });
    }
}

#[test]
fn no_signal_leaves() {
    let mut outside = Command::new("sleep").arg("60").spawn().unwrap();
    for version in VERSIONS {
        confined(&Rules { writable: Vec::new(), ports: Vec::new() }, version, || {
            assert!(kill_process(Pid::from_child(&outside), Signal::TERM).is_err());
        });
    }
    assert!(outside.try_wait().unwrap().is_none());
    outside.kill().and_then(|()| outside.wait()).unwrap();
}
