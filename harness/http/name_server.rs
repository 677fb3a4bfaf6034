//! The name server of a private network. It gives every name the same address, where the recorder listens.

use std::io;
use std::net::UdpSocket;
use std::sync::Arc;

use crate::system::confinement::ADDRESS_OF_NAMES;

const HEADER_BYTES: usize = 12;
/// The type A and the class IN.
const FOR_AN_ADDRESS: [u8; 4] = [0, 1, 0, 1];

pub struct NameServer {
    pub socket: Arc<UdpSocket>,
    /// The name that was last given the address.
    pub last_name: Option<String>,
}

impl NameServer {
    pub fn new(socket: UdpSocket) -> io::Result<Self> {
        socket.set_nonblocking(true)?;
        Ok(Self { socket: socket.into(), last_name: None })
    }

    pub fn answer_all(&mut self) {
        let mut query = [0; 512];
        while let Ok((length, sender)) = self.socket.recv_from(&mut query) {
            if let Some(answer) = self.answer(&query[..length]) {
                let _ = self.socket.send_to(&answer, sender);
            }
        }
    }

    /// RFC 1035, section 4.1. A question for any other type gets an answer with no record.
    fn answer(&mut self, query: &[u8]) -> Option<Vec<u8>> {
        let (mut labels, mut end) = (Vec::new(), HEADER_BYTES);
        while let length @ 1.. = usize::from(*query.get(end)?) {
            labels.push(String::from_utf8_lossy(query.get(end + 1..=end + length)?));
            end += 1 + length;
        }
        let question = query.get(HEADER_BYTES..end + 5)?;
        let has_record = question.ends_with(&FOR_AN_ADDRESS);
        // The flags say that this is an authority's response, and that recursion is asked for and on offer.
        let (flags, counts) = ([0x85, 0x80], [0, 1, 0, has_record.into(), 0, 0, 0, 0]);
        let mut answer = [&query[..2], &flags, &counts, question].concat();
        if has_record {
            let (same_name, lifetime, length) = ([0xC0, HEADER_BYTES as u8], 60_u32.to_be_bytes(), [0, 4]);
            let address = ADDRESS_OF_NAMES.octets();
            answer.extend([&same_name[..], &FOR_AN_ADDRESS, &lifetime, &length, &address].concat());
            self.last_name = Some(labels.join("."));
        }
        Some(answer)
    }
}
