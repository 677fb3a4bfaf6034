//! A private network, which has a loopback interface and nothing else. The wrapper listens in it, and
//! hands the listeners to its parent.

use std::io::{self, IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::net::{Ipv4Addr, TcpListener};
use std::os::fd::AsFd;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixDatagram};

use rustix::net::{
    self, RecvAncillaryBuffer, RecvAncillaryMessage, SendAncillaryBuffer, SendAncillaryMessage,
};
#[expect(deprecated, reason = "`unshare` is unsound only with the flag FILES, which is not used")]
use rustix::thread::{UnshareFlags, unshare};

/// The most descriptors that Linux passes in one message.
const MOST_LISTENERS: usize = 253;

/// A socket for the listeners, with its name. The name is abstract, since a path may have only 107 bytes.
pub fn mailbox() -> io::Result<(String, UnixDatagram)> {
    let name = format!("urlconform-{}-{:x}", std::process::id(), fastrand::u64(..));
    UnixDatagram::bind_addr(&SocketAddr::from_abstract_name(&name)?).map(|socket| (name, socket))
}

pub fn receive_listeners(mailbox: &UnixDatagram) -> io::Result<Vec<TcpListener>> {
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(MOST_LISTENERS))];
    let mut control = RecvAncillaryBuffer::new(&mut space);
    let flags = net::RecvFlags::DONTWAIT | net::RecvFlags::CMSG_CLOEXEC;
    net::recvmsg(mailbox, &mut [IoSliceMut::new(&mut [0])], &mut control, flags)?;
    let sent = control.drain().find_map(|message| match message {
        RecvAncillaryMessage::ScmRights(descriptors) => Some(descriptors.map(TcpListener::from).collect()),
        _ => None,
    });
    sent.ok_or(io::ErrorKind::InvalidData.into())
}

/// Moves this process into a new network, and sends the mailbox a listener for each port.
pub fn enter(ports: &[u16], mailbox: &str) -> io::Result<()> {
    let parent = UnixDatagram::unbound()?;
    parent.connect_addr(&SocketAddr::from_abstract_name(mailbox)?)?;
    unshare_network()?;
    let listeners = ports.iter().map(|&port| TcpListener::bind((Ipv4Addr::LOCALHOST, port)));
    let listeners = listeners.collect::<io::Result<Vec<_>>>()?;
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
    // `ip link set lo up`, as rtnetlink(7) has it: a header, then the interface and its flags.
    let (length, new_link, is_request, loopback, up) = (32_u32, 16_u16, 1_u16, 1_u32, 1_u32);
    let header = [&length.to_ne_bytes()[..], &new_link.to_ne_bytes(), &is_request.to_ne_bytes(), &[0; 8]];
    let interface = [0, loopback, up, up].map(u32::to_ne_bytes);
    let kernel = net::socket(net::AddressFamily::NETLINK, net::SocketType::RAW, None)?;
    net::send(kernel, &[header.concat(), interface.concat()].concat(), net::SendFlags::empty())?;
    Ok(())
}
