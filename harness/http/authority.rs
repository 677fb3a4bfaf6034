//! A throwaway certificate authority, which vouches for the recorder under any name. Its keys exist
//! only in this process's memory.

use std::fmt;
use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex};

use foldhash::HashMap;
use rcgen::{
    BasicConstraints, CertificateParams, DnType, ExtendedKeyUsagePurpose, IsCa, Issuer, KeyPair,
    KeyUsagePurpose,
};
use rustls::ServerConfig;
use rustls::crypto::ring;
use rustls::pki_types::PrivatePkcs8KeyDer;
use rustls::server::{ClientHello, ResolvesServerCert};
use rustls::sign::CertifiedKey;

use crate::system::threads::lock;

pub struct Authority {
    /// In PEM, for those who are to trust it.
    pub certificate: String,
    pub server: Arc<ServerConfig>,
}

struct Certificates {
    issuer: Issuer<'static, KeyPair>,
    by_name: Mutex<HashMap<String, Arc<CertifiedKey>>>,
}

impl Authority {
    pub fn new() -> Result<Self, Box<dyn std::error::Error + Send + Sync>> {
        let (mut own, key) = (CertificateParams::default(), KeyPair::generate()?);
        own.distinguished_name.push(DnType::CommonName, "urlconform sandbox");
        own.is_ca = IsCa::Ca(BasicConstraints::Constrained(0));
        own.key_usages = vec![KeyUsagePurpose::KeyCertSign];
        let certificate = own.self_signed(&key)?.pem();
        let certificates = Certificates { issuer: Issuer::new(own, key), by_name: Mutex::default() };
        #[allow(deprecated, reason = "ring lacks post-quantum key exchange, which loopback does not need")]
        let provider = ring::default_provider();
        let mut server = ServerConfig::builder_with_provider(provider.into())
            .with_safe_default_protocol_versions()?
            .with_no_client_auth()
            .with_cert_resolver(Arc::new(certificates));
        server.alpn_protocols = vec![b"http/1.1".into(), b"http/1.0".into()];
        Ok(Self { certificate, server: server.into() })
    }
}

impl Certificates {
    fn issue(&self, name: &str) -> Option<Arc<CertifiedKey>> {
        let (mut leaf, key) = (CertificateParams::new([name.to_owned()]).ok()?, KeyPair::generate().ok()?);
        leaf.distinguished_name.push(DnType::CommonName, "urlconform recorder");
        leaf.extended_key_usages = vec![ExtendedKeyUsagePurpose::ServerAuth];
        // Python verifies strictly from 3.13, and then asks for this.
        leaf.use_authority_key_identifier_extension = true;
        let chain = vec![leaf.signed_by(&key, &self.issuer).ok()?.into()];
        let key = ring::sign::any_ecdsa_type(&PrivatePkcs8KeyDer::from(key.serialize_der()).into()).ok()?;
        Some(CertifiedKey::new(chain, key).into())
    }
}

impl ResolvesServerCert for Certificates {
    fn resolve(&self, hello: ClientHello) -> Option<Arc<CertifiedKey>> {
        // A client that connects to an address sends no name.
        let name = hello.server_name().map_or(Ipv4Addr::LOCALHOST.to_string(), String::from);
        let mut by_name = lock(&self.by_name);
        let certificate = by_name.get(&name).cloned().or_else(|| self.issue(&name))?;
        by_name.insert(name, Arc::clone(&certificate));
        Some(certificate)
    }
}

impl fmt::Debug for Certificates {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Certificates").finish_non_exhaustive()
    }
}
