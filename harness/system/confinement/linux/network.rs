//! A private network, which has a loopback interface and nothing else. The wrapper listens in it, and
//! hands the listeners to its parent.

use std::io::{self, IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::net::{Ipv4Addr, TcpListener, UdpSocket};
use std::os::fd::{AsFd, OwnedFd};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixDatagram};

use rustix::net::{
    self, RecvAncillaryBuffer, RecvAncillaryMessage, SendAncillaryBuffer, SendAncillaryMessage,
};
#[expect(deprecated, reason = "`unshare` is unsound only with the flag FILES, which is not used")]
use rustix::thread::{UnshareFlags, unshare};

use super::super::rules::{ADDRESS_OF_NAMES, PORTS_OF_NAMES};

const NAME_SERVER_PORT: u16 = 53;
/// The index of the loopback interface.
const LOOPBACK: u32 = 1;
/// The most descriptors that Linux passes in one message.
const MOST_LISTENERS: usize = 253;

/// A socket for the listeners, with its name. The name is abstract, since a path may have only 107 bytes.
pub fn mailbox() -> io::Result<(String, UnixDatagram)> {
    let name = format!("urlconform-{}-{:x}", std::process::id(), fastrand::u64(..));
    UnixDatagram::bind_addr(&SocketAddr::from_abstract_name(&name)?).map(|socket| (name, socket))
}

pub fn receive_listeners(mailbox: &UnixDatagram) -> io::Result<Vec<OwnedFd>> {
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(MOST_LISTENERS))];
    let mut control = RecvAncillaryBuffer::new(&mut space);
    let flags = net::RecvFlags::DONTWAIT | net::RecvFlags::CMSG_CLOEXEC;
    net::recvmsg(mailbox, &mut [IoSliceMut::new(&mut [0])], &mut control, flags)?;
    let sent = control.drain().find_map(|message| match message {
        RecvAncillaryMessage::ScmRights(descriptors) => Some(descriptors.collect()),
        _ => None,
    });
    sent.ok_or(io::ErrorKind::InvalidData.into())
}

/// Moves this process into a new network, and sends the mailbox the sockets that listen in it.
pub fn enter(ports: &[u16], mailbox: &str) -> io::Result<()> {
    let parent = UnixDatagram::unbound()?;
    parent.connect_addr(&SocketAddr::from_abstract_name(mailbox)?)?;
    unshare_network()?;
    bring_up_loopback()?;
    let own = ports.iter().map(|&port| (Ipv4Addr::LOCALHOST, port));
    let addresses = own.chain(PORTS_OF_NAMES.map(|port| (ADDRESS_OF_NAMES, port)));
    let listeners = addresses.map(|address| TcpListener::bind(address).map(OwnedFd::from));
    let mut listeners = listeners.collect::<io::Result<Vec<_>>>()?;
    // Without one, the guards and the proxy still lead most libraries to the recorder.
    listeners.extend(name_server().ok().map(OwnedFd::from));
    let descriptors = Vec::from_iter(listeners.iter().map(AsFd::as_fd));
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(MOST_LISTENERS))];
    let mut control = SendAncillaryBuffer::new(&mut space);
    control.push(SendAncillaryMessage::ScmRights(&descriptors));
    net::sendmsg(&parent, &[IoSlice::new(&[0])], &mut control, net::SendFlags::empty())?;
    Ok(())
}

#[expect(deprecated, reason = "`unshare` is unsound only with the flag FILES, which is not used")]
fn unshare_network() -> io::Result<()> {
    let (user, group) = (rustix::process::geteuid().as_raw(), rustix::process::getegid().as_raw());
    // Anyone but root needs a user namespace for it, in which they stay who they are.
    if unshare(UnshareFlags::NEWNET).is_err() {
        unshare(UnshareFlags::NEWUSER | UnshareFlags::NEWNET)?;
        std::fs::write("/proc/self/setgroups", "deny")?;
        std::fs::write("/proc/self/uid_map", format!("{user} {user} 1"))?;
        std::fs::write("/proc/self/gid_map", format!("{group} {group} 1"))?;
    }
    Ok(())
}

/// A socket at the address where resolvers look for their name server, which in here is one of loopback's.
fn name_server() -> io::Result<UdpSocket> {
    let settings = std::fs::read_to_string("/etc/resolv.conf").unwrap_or_default();
    let listed = |line: &str| line.strip_prefix("nameserver")?.split_whitespace().next()?.parse().ok();
    let address = settings.lines().find_map(listed).unwrap_or(Ipv4Addr::LOCALHOST);
    if !address.is_loopback() {
        add_to_loopback(address)?;
    }
    UdpSocket::bind((address, NAME_SERVER_PORT))
}

/// `ip link set lo up`: the interface, its flags, and which of them change.
fn bring_up_loopback() -> io::Result<()> {
    let up = libc::IFF_UP as u32;
    ask_kernel(libc::RTM_NEWLINK, &[0, LOOPBACK, up, up].map(u32::to_ne_bytes).concat())
}

/// `ip address add ADDRESS/32 dev lo`: the family, the prefix's length and the interface, then one attribute.
fn add_to_loopback(address: Ipv4Addr) -> io::Result<()> {
    let interface = [[libc::AF_INET as u8, 32, 0, 0], LOOPBACK.to_ne_bytes()].concat();
    let attribute = [8, libc::IFA_LOCAL].map(u16::to_ne_bytes).concat();
    ask_kernel(libc::RTM_NEWADDR, &[&interface[..], &attribute, &address.octets()].concat())
}

/// Sends one request as rtnetlink(7) has it.
fn ask_kernel(kind: u16, body: &[u8]) -> io::Result<()> {
    let (length, flags) = (16 + body.len() as u32, libc::NLM_F_REQUEST as u16);
    let message = [&length.to_ne_bytes()[..], &kind.to_ne_bytes(), &flags.to_ne_bytes(), &[0; 8], body];
    let kernel = net::socket(net::AddressFamily::NETLINK, net::SocketType::RAW, None)?;
    net::send(kernel, &message.concat(), net::SendFlags::empty())?;
    Ok(())
}
