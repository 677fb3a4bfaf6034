//! The system calls that a confined process is refused, because Landlock does not look at them.

use std::collections::BTreeMap;
use std::io;

use libc::{c_int, c_long};
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition};
use seccompiler::{SeccompFilter, SeccompRule};

use crate::messages::msg;

/// What another layer takes care of on this system.
pub struct Covered {
    pub truncation: bool,
    pub signals: bool,
    pub udp: bool,
}

/// An argument's position, a comparison and a value.
type Condition = (u8, SeccompCmpOp, c_int);
/// A system call, and the conditions that must all hold for it to match.
type Match = (c_long, Vec<Condition>);

/// The bits of a socket's type that are not flags.
const TYPE: u64 = 0xF;

/// Newer than the `libc` crate's tables: fchmodat2, setxattrat, removexattrat and file_setattr.
const NEW_METADATA_CALLS: [c_long; 4] = [452, 463, 466, 469];
/// FS_IOC_SETFLAGS and FS_IOC_FSSETXATTR, which `chattr` uses, and TIOCSTI, which types into a terminal.
const HARMFUL_IOCTLS: [c_int; 3] = [0x4008_6602, 0x401C_5820, 0x5412];

pub fn apply(covered: Covered) -> io::Result<()> {
    let mut refused = [sockets(covered.udp), shared_objects()].concat();
    refused.extend(HARMFUL_IOCTLS.map(|request| (libc::SYS_ioctl, vec![(1, Eq, request)])));
    refused.extend(if covered.truncation { Vec::new() } else { truncation() });
    refused.extend(if covered.signals { Vec::new() } else { signals() });
    answer(refused, libc::EACCES)?;
    // Their arguments are out of a filter's sight. Programs that use them fall back on older calls.
    answer(always([libc::SYS_io_uring_setup, libc::SYS_openat2]), libc::ENOSYS)?;
    // A filter cannot see a path, so no file's mode, owner or times change, in the scratch folder
    // either. The calls report success, since copying a file makes them.
    answer(metadata(), 0)
}

fn always(calls: impl IntoIterator<Item = c_long>) -> Vec<Match> {
    calls.into_iter().map(|call| (call, Vec::new())).collect()
}

/// Every socket but TCP, a connected pair, and the one through which addresses are listed.
fn sockets(allows_udp: bool) -> Vec<Match> {
    let (socket, internet) = (libc::SYS_socket, [libc::AF_INET, libc::AF_INET6]);
    let other_families = internet.into_iter().chain([libc::AF_NETLINK]).map(|family| (0, Ne, family));
    let mut refused = vec![
        (socket, other_families.collect()),
        (socket, vec![(0, Eq, libc::AF_NETLINK), (2, Ne, libc::NETLINK_ROUTE)]),
        // One of a pair of datagram sockets can still send to any path.
        (libc::SYS_socketpair, vec![(1, MaskedEq(TYPE), libc::SOCK_DGRAM)]),
    ];
    for family in internet {
        let is_allowed = |kind| kind == libc::SOCK_STREAM || (allows_udp && kind == libc::SOCK_DGRAM);
        let kinds = (0..=TYPE as c_int).filter(|&kind| !is_allowed(kind));
        refused.extend(kinds.map(|kind| (socket, vec![(0, Eq, family), (1, MaskedEq(TYPE), kind)])));
        // Landlock's rules for ports do not hold for other streams, such as MPTCP and SCTP.
        let other_protocols = [0, libc::IPPROTO_TCP, libc::IPPROTO_UDP].map(|protocol| (2, Ne, protocol));
        refused.push((socket, [(0, Eq, family)].into_iter().chain(other_protocols).collect()));
    }
    // TCP Fast Open connects without `connect`.
    let fast_open = |flags| vec![(flags, MaskedEq(libc::MSG_FASTOPEN as u64), libc::MSG_FASTOPEN)];
    let sends = [(libc::SYS_sendto, 3), (libc::SYS_sendmsg, 2), (libc::SYS_sendmmsg, 3)];
    refused.extend(sends.map(|(call, flags)| (call, fast_open(flags))));
    refused
}

/// Queues, semaphores, memory and keys that other processes have too, and that are no files.
fn shared_objects() -> Vec<Match> {
    let queues =
        [libc::SYS_msgsnd, libc::SYS_msgrcv, libc::SYS_msgctl, libc::SYS_mq_open, libc::SYS_mq_unlink];
    let semaphores = [libc::SYS_semop, libc::SYS_semtimedop, libc::SYS_semctl];
    let others = [libc::SYS_shmat, libc::SYS_shmctl, libc::SYS_add_key, libc::SYS_keyctl];
    always([&queues[..], &semaphores, &others].concat())
}

/// The ways to empty a file without opening it for writing.
fn truncation() -> Vec<Match> {
    let while_reading =
        |flags| vec![(flags, MaskedEq((libc::O_ACCMODE | libc::O_TRUNC) as u64), libc::O_TRUNC)];
    vec![
        (libc::SYS_truncate, Vec::new()),
        (libc::SYS_openat, while_reading(2)),
        #[cfg(target_arch = "x86_64")]
        (libc::SYS_open, while_reading(1)),
    ]
}

/// A signal to any but this process, or the process group that it leads. Signal 0 only asks whether a
/// process exists.
fn signals() -> Vec<Match> {
    let own = std::process::id() as c_int;
    let mut refused = always([libc::SYS_tkill, libc::SYS_pidfd_send_signal]);
    refused.push((libc::SYS_kill, vec![(0, Ne, own), (0, Ne, -own), (0, Ne, 0), (1, Ne, 0)]));
    let by_process = [libc::SYS_tgkill, libc::SYS_rt_sigqueueinfo, libc::SYS_rt_tgsigqueueinfo];
    refused.extend(by_process.map(|call| (call, vec![(0, Ne, own)])));
    refused
}

fn metadata() -> Vec<Match> {
    let basic =
        [libc::SYS_fchmod, libc::SYS_fchmodat, libc::SYS_fchown, libc::SYS_fchownat, libc::SYS_utimensat];
    let set = [libc::SYS_setxattr, libc::SYS_lsetxattr, libc::SYS_fsetxattr];
    let remove = [libc::SYS_removexattr, libc::SYS_lremovexattr, libc::SYS_fremovexattr];
    #[cfg(target_arch = "x86_64")]
    let old = [
        libc::SYS_chmod,
        libc::SYS_chown,
        libc::SYS_lchown,
        libc::SYS_utime,
        libc::SYS_utimes,
        libc::SYS_futimesat,
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let old = [];
    always([&basic[..], &set, &remove, &old, &NEW_METADATA_CALLS].concat())
}

/// Has the kernel answer these calls with an error number, and not make them.
fn answer(matches: Vec<Match>, error: c_int) -> io::Result<()> {
    let compile = || {
        let mut rules = BTreeMap::<_, Vec<SeccompRule>>::new();
        for (call, conditions) in matches {
            let condition = |(position, comparison, value): Condition| {
                SeccompCondition::new(position, SeccompCmpArgLen::Dword, comparison, (value as u32).into())
            };
            let conditions: Vec<_> = conditions.into_iter().map(condition).collect::<Result<_, _>>()?;
            let rule = (!conditions.is_empty()).then(|| SeccompRule::new(conditions)).transpose()?;
            rules.entry(call).or_default().extend(rule);
        }
        let (action, machine) = (SeccompAction::Errno(error as u32), std::env::consts::ARCH.try_into()?);
        BpfProgram::try_from(SeccompFilter::new(rules, SeccompAction::Allow, action, machine)?)
    };
    seccompiler::apply_filter(&compile().map_err(io::Error::other)?)
        .map_err(|error| io::Error::other(msg!(lacks_seccomp, error = error.to_string())))
}
