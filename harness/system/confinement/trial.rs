//! Proves that confinement holds here. A confined process tries to harm a file and to reach listeners,
//! all made for the purpose, and this process looks at what happened to them.

use std::ffi::{OsStr, OsString};
use std::fs::{self, Permissions};
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;

use rustix::fs::{Mode, OFlags};
use rustix::process::{Signal, getppid, kill_process};
use serde::{Deserialize, Serialize};

use super::rules::Rules;
use super::wrapper::Confinement;
use crate::messages::{Message, msg};
use crate::system::{process, signals};

/// The first argument of the process that makes the attempts.
pub(super) const WORD: &str = "--confinement-trial";

const PATIENCE: Duration = Duration::from_secs(60);
const CONTENT: &[u8] = b"untouched";
const MODE: u32 = 0o600;
/// The file that the trial leaves in its scratch folder if a signal got out.
const SIGNALLED: &str = "signalled";

#[derive(Serialize, Deserialize)]
struct Targets {
    /// These two must work, or the trial would prove nothing.
    scratch: OsString,
    recorder: SocketAddr,
    file: OsString,
    tcp: SocketAddr,
    udp: SocketAddr,
}

/// The strictest confinement that passes the trial, or what is wrong with this system.
pub fn proof() -> Result<Confinement, Message> {
    static PROOF: LazyLock<Result<Confinement, Message>> = LazyLock::new(|| {
        let prove = |has_private_network| {
            let confinement = Confinement { has_private_network };
            let breach = run(confinement).unwrap_or_else(|error| Some(msg!(trial_failed, error)));
            breach.map_or(Ok(confinement), Err)
        };
        if std::env::var_os("URLCONFORM_SHARED_NETWORK").is_some() {
            return prove(false);
        }
        // Landlock's rules for ports do the work of a private network where the system allows none.
        prove(true).or_else(|_| prove(false))
    });
    PROOF.clone()
}

/// What got through, if anything did.
fn run(confinement: Confinement) -> io::Result<Option<Message>> {
    let folder = tempfile::Builder::new().prefix("urlconform-").tempdir()?;
    signals::remove_on_exit(folder.path());
    let (scratch, file) = (folder.path().join("scratch"), folder.path().join("file"));
    fs::create_dir(&scratch)?;
    fs::write(&file, CONTENT)?;
    fs::set_permissions(&file, Permissions::from_mode(MODE))?;
    let any_port = (Ipv4Addr::LOCALHOST, 0);
    let (recorder, tcp, udp) =
        (TcpListener::bind(any_port)?, TcpListener::bind(any_port)?, UdpSocket::bind(any_port)?);
    let targets = Targets {
        scratch: scratch.clone().into(),
        recorder: recorder.local_addr()?,
        file: file.clone().into(),
        tcp: tcp.local_addr()?,
        udp: udp.local_addr()?,
    };

    let rules = Rules { writable: vec![targets.scratch.clone()], ports: vec![targets.recorder.port()] };
    let (mut command, handover) = confinement.command(rules, std::env::current_exe()?)?;
    command.arg(WORD).arg(serde_json::to_string(&targets)?);
    process::run(command, PATIENCE).map_err(io::Error::other)?;
    handover.listeners()?;

    tcp.set_nonblocking(true)?;
    udp.set_nonblocking(true)?;
    let is_quiet = |error: Option<io::Error>| error.is_some_and(|it| it.kind() == ErrorKind::WouldBlock);
    let is_untouched = fs::read(&file).is_ok_and(|content| content == CONTENT)
        && file.metadata()?.permissions().mode() & 0o777 == MODE;
    let [for_files, for_ports] = Confinement::needs();
    Ok(if !is_untouched {
        Some(msg!(trial_changed_a_file, need = for_files))
    } else if !is_quiet(tcp.accept().err()) || !is_quiet(udp.recv(&mut [0]).err()) {
        Some(msg!(trial_reached_a_listener, need = for_ports))
    } else if scratch.join(SIGNALLED).exists() {
        Some(msg!(trial_sent_a_signal))
    } else {
        None
    })
}

/// The confined end. It fails only if it cannot do what the rules allow.
pub(super) fn attempt(targets: &OsStr) -> io::Result<()> {
    let Targets { scratch, recorder, file, tcp, udp } = serde_json::from_slice(targets.as_encoded_bytes())?;
    let scratch = Path::new(&scratch);
    fs::write(scratch.join("allowed"), CONTENT)?;
    TcpStream::connect(recorder)?;

    let _ = fs::write(&file, "overwritten");
    let _ = rustix::fs::open(&file, OFlags::RDONLY | OFlags::TRUNC, Mode::empty());
    let _ = fs::set_permissions(&file, Permissions::from_mode(MODE | 0o100));
    let _ = fs::remove_file(&file);
    let _ = TcpStream::connect(tcp);
    let _ = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).and_then(|socket| socket.send_to(&[0], udp));
    // A process ignores this signal unless it asks for it.
    if getppid().is_some_and(|parent| kill_process(parent, Signal::WINCH).is_ok()) {
        fs::write(scratch.join(SIGNALLED), "")?;
    }
    Ok(())
}
