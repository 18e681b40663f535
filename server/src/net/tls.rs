//! A server's self-signed certificate, and a client's trust in it.

use std::{
    io,
    sync::{Arc, LazyLock},
};

use redline_shared::protocol::{Fingerprint, Invite, Trust};
use rustls::{
    CertificateError, ClientConfig, ClientConnection, DigitallySignedStruct, RootCertStore, ServerConfig,
    SignatureScheme,
    client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
    crypto::{self, CryptoProvider, WebPkiSupportedAlgorithms},
    pki_types::{CertificateDer, PrivatePkcs8KeyDer, ServerName, UnixTime},
};

fn provider() -> Arc<CryptoProvider> {
    Arc::new(crypto::aws_lc_rs::default_provider())
}

/// Both in DER.
pub struct Certificate {
    pub public: Vec<u8>,
    pub private_key: Vec<u8>,
}

impl Certificate {
    pub fn generate() -> io::Result<Self> {
        let made = rcgen::generate_simple_self_signed(["redline".to_owned()]).map_err(io::Error::other)?;
        Ok(Self { public: made.cert.der().to_vec(), private_key: made.signing_key.serialize_der() })
    }

    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&self.public)
    }

    pub(super) fn server_config(&self) -> io::Result<Arc<ServerConfig>> {
        let (chain, key) =
            (vec![self.public.clone().into()], PrivatePkcs8KeyDer::from(self.private_key.clone()));
        let config = ServerConfig::builder_with_provider(provider())
            .with_safe_default_protocol_versions()
            .map_err(io::Error::other)?
            .with_no_client_auth()
            .with_single_cert(chain, key.into());
        Ok(Arc::new(config.map_err(io::Error::other)?))
    }
}

/// The TLS that `invite` asks for, if any.
pub(super) fn client(invite: &Invite) -> io::Result<Option<ClientConnection>> {
    static AUTHORITIES: LazyLock<Arc<RootCertStore>> = LazyLock::new(|| {
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        Arc::new(roots)
    });
    let builder = || {
        ClientConfig::builder_with_provider(provider())
            .with_safe_default_protocol_versions()
            .map_err(io::Error::other)
    };
    let config = match invite.trust {
        Trust::Plain => return Ok(None),
        Trust::Authority => builder()?.with_root_certificates(AUTHORITIES.clone()),
        Trust::Pinned(fingerprint) => {
            let algorithms = provider().signature_verification_algorithms;
            builder()?.dangerous().with_custom_certificate_verifier(Arc::new(Pin { fingerprint, algorithms }))
        }
    };
    let name =
        ServerName::try_from(invite.host.trim_matches(['[', ']']).to_owned()).map_err(io::Error::other)?;
    ClientConnection::new(Arc::new(config.with_no_client_auth()), name).map(Some).map_err(io::Error::other)
}

pub(super) fn is_distrust(error: &io::Error) -> bool {
    matches!(
        error.get_ref().and_then(|inner| inner.downcast_ref()),
        Some(rustls::Error::InvalidCertificate(_))
    )
}

/// Trusts one certificate, whatever its name or dates. The server must still prove that it has the key.
#[derive(Debug)]
struct Pin {
    fingerprint: Fingerprint,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Pin {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        _intermediates: &[CertificateDer],
        _name: &ServerName,
        _ocsp: &[u8],
        _now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        let is_pinned = Fingerprint::of(certificate) == self.fingerprint;
        is_pinned.then(ServerCertVerified::assertion).ok_or(CertificateError::UnknownIssuer.into())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls13_signature(message, certificate, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
