//! A private network for a child process, on Linux: it has a loopback interface and nothing else.
//!
//! Only a process with one thread can make one, so this program is started again as a wrapper. The
//! wrapper listens in the new network, hands the listener to its parent, and becomes the child.

use std::ffi::OsString;
use std::io::{self, IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::os::fd::AsFd;
use std::os::unix::net::UnixDatagram;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use rustix::net::{
    self, RecvAncillaryBuffer, RecvAncillaryMessage, SendAncillaryBuffer, SendAncillaryMessage,
};

use super::process;

/// The wrapper's first argument.
const WORD: &str = "--in-private-network";

/// Starts children in private networks, and receives their listeners.
pub struct Isolation {
    program: PathBuf,
    mailbox: UnixDatagram,
    mailbox_path: PathBuf,
    address: SocketAddr,
}

impl Isolation {
    /// `None` where the system allows no private network. `folder` is a temporary one of the caller's.
    pub fn new(folder: &Path, address: SocketAddr) -> Option<Self> {
        static WORKS: OnceLock<bool> = OnceLock::new();
        if std::env::var_os("URLCONFORM_SHARED_NETWORK").is_some() {
            return None;
        }
        let mailbox_path = folder.join("listeners");
        let mailbox = UnixDatagram::bind(&mailbox_path).ok()?;
        let isolation = Self { program: std::env::current_exe().ok()?, mailbox, mailbox_path, address };
        let works = || {
            let mut trial = isolation.command("/bin/sh");
            trial.args(["-c", ":"]);
            process::run(trial, Duration::from_secs(30)).is_ok() && isolation.listener().is_ok()
        };
        WORKS.get_or_init(works).then_some(isolation)
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(&self.program);
        command.arg(WORD).arg(&self.mailbox_path).arg(self.address.to_string()).arg(program);
        command
    }

    /// The listener in the network of the child that has started last.
    pub fn listener(&self) -> io::Result<TcpListener> {
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
        let mut control = RecvAncillaryBuffer::new(&mut space);
        #[cfg(target_os = "linux")]
        let flags = net::RecvFlags::DONTWAIT | net::RecvFlags::CMSG_CLOEXEC;
        #[cfg(not(target_os = "linux"))]
        let flags = net::RecvFlags::DONTWAIT;
        net::recvmsg(&self.mailbox, &mut [IoSliceMut::new(&mut [0])], &mut control, flags)?;
        let sent = control.drain().find_map(|message| match message {
            RecvAncillaryMessage::ScmRights(mut descriptors) => descriptors.next(),
            _ => None,
        });
        sent.map(TcpListener::from).ok_or(io::ErrorKind::InvalidData.into())
    }
}

/// Does the wrapper's work if this process was started as one, and then returns only on failure.
pub fn wrap_if_asked() -> io::Result<()> {
    match &Vec::<OsString>::from_iter(std::env::args_os().skip(1))[..] {
        [word, mailbox_path, address, program, arguments @ ..] if word == WORD => {
            let mailbox = UnixDatagram::unbound()?;
            mailbox.connect(mailbox_path)?;
            enter_private_network()?;
            let listener = TcpListener::bind(&*address.to_string_lossy())?;
            // Some systems let a process make a network but not switch it on.
            TcpStream::connect(listener.local_addr()?)?;
            let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
            let (mut control, descriptors) = (SendAncillaryBuffer::new(&mut space), [listener.as_fd()]);
            control.push(SendAncillaryMessage::ScmRights(&descriptors));
            net::sendmsg(&mailbox, &[IoSlice::new(&[0])], &mut control, net::SendFlags::empty())?;
            Err(Command::new(program).args(arguments).exec())
        }
        _ => Ok(()),
    }
}

#[cfg(target_os = "linux")]
#[expect(deprecated, reason = "`unshare` is unsound only with the flag FILES, which is not used")]
fn enter_private_network() -> io::Result<()> {
    use rustix::thread::{UnshareFlags, unshare};

    let (user, group) = (rustix::process::geteuid().as_raw(), rustix::process::getegid().as_raw());
    // Anyone but root needs a user namespace for it, in which they stay who they are.
    if unshare(UnshareFlags::NEWNET).is_err() {
        unshare(UnshareFlags::NEWUSER | UnshareFlags::NEWNET)?;
        std::fs::write("/proc/self/setgroups", "deny")?;
        std::fs::write("/proc/self/uid_map", format!("{user} {user} 1"))?;
        std::fs::write("/proc/self/gid_map", format!("{group} {group} 1"))?;
    }
    // `ip link set lo up`, as rtnetlink(7) has it: a header, then the interface and its flags.
    let (length, new_link, is_request, loopback, up) = (32_u32, 16_u16, 1_u16, 1_u32, 1_u32);
    let header = [&length.to_ne_bytes()[..], &new_link.to_ne_bytes(), &is_request.to_ne_bytes(), &[0; 8]];
    let interface = [0, loopback, up, up].map(u32::to_ne_bytes);
    let kernel = net::socket(net::AddressFamily::NETLINK, net::SocketType::RAW, None)?;
    net::send(kernel, &[header.concat(), interface.concat()].concat(), net::SendFlags::empty())?;
    Ok(())
}

#[cfg(not(target_os = "linux"))]
fn enter_private_network() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
