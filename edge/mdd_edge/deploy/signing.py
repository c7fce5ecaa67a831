"""Signs a bundle and checks its signature, with OpenSSF model-signing and plain keys. Nothing here needs a network."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec

from mdd_edge.errors import MddError
from mdd_edge.files import replacing
from mdd_edge.manifest import MANIFEST_NAME, SIGNATURE_NAME
from mdd_edge.progress import say

KEY_ID_LENGTH = 16
_PEM = serialization.Encoding.PEM
_CURVES = ec.SECP256R1, ec.SECP384R1, ec.SECP521R1


class _PublicKey(msgspec.Struct):
    hint: Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{64}$")]


class _Material(msgspec.Struct, rename="camel"):
    public_key: _PublicKey


class _Signature(msgspec.Struct, rename="camel"):
    """The part of a Sigstore bundle that says which key to try."""

    verification_material: _Material


def _public_pem(key: ec.EllipticCurvePublicKey) -> bytes:
    return key.public_bytes(_PEM, serialization.PublicFormat.SubjectPublicKeyInfo)


def read_public_key(path: Path) -> bytes:
    """In the one spelling that a signature's key id is the hash of."""
    try:
        key = serialization.load_pem_public_key(path.read_bytes())
    except (ValueError, UnsupportedAlgorithm) as error:
        raise MddError(f"{path} is not a public key in PEM form. Give the .pub file beside the signing key.") from error
    if not (isinstance(key, ec.EllipticCurvePublicKey) and isinstance(key.curve, _CURVES)):
        raise MddError(f"{path} is not a P-256, P-384 or P-521 key.")
    return _public_pem(key)


def key_id(public_key: bytes) -> str:
    return hashlib.sha256(public_key).hexdigest()[:KEY_ID_LENGTH]


def _password() -> bytes | None:
    return os.environb.get(b"MDD_SIGNING_PASSWORD") or None


def _private_key(path: Path) -> ec.EllipticCurvePrivateKey:
    try:
        key = serialization.load_pem_private_key(path.read_bytes(), _password())
    except (ValueError, TypeError, UnsupportedAlgorithm) as error:
        raise MddError(f"{path} is not a private key in PEM form, or MDD_SIGNING_PASSWORD does not fit it.") from error
    if not (isinstance(key, ec.EllipticCurvePrivateKey) and isinstance(key.curve, _CURVES)):
        raise MddError(f"{path} is not a P-256, P-384 or P-521 key.")
    return key


def signing_key(given: Path | None) -> Path:
    """The key to sign with, checked. The user's own is made on first use."""
    path = given or Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "mdd-edge" / "signing.key"
    if not given and not path.exists():
        lock = serialization.BestAvailableEncryption(word) if (word := _password()) else serialization.NoEncryption()
        made = ec.generate_private_key(ec.SECP256R1()).private_bytes(_PEM, serialization.PrivateFormat.PKCS8, lock)
        with suppress(FileExistsError), replacing(path, private=True, overwrite=False) as scratch:
            scratch.write_bytes(made)
        say(f"Made the signing key {path}. Back it up, and have devices trust {path.with_suffix('.pub')}.")
    public = _public_pem(_private_key(path).public_key())
    if not given and not path.with_suffix(".pub").exists():
        with replacing(path.with_suffix(".pub")) as scratch:
            scratch.write_bytes(public)
    return path


def sign_bundle(folder: Path, key: Path) -> None:
    """The signature covers the manifest, which holds the hash of every other file."""
    import model_signing  # it takes a second, which verbs that sign nothing should not pay

    signer = model_signing.signing.Config().use_elliptic_key_signer(private_key=key, password=_password())
    with replacing(folder / SIGNATURE_NAME) as scratch:
        signer.sign(folder / MANIFEST_NAME, scratch)


def check_signature(folder: Path, trusted: Path) -> str:
    """Returns the id of the key, among the .pub files in `trusted`, that signed the bundle's manifest."""
    import model_signing

    keys = {key_id(read_public_key(path)): path for path in sorted(trusted.glob("*.pub"))}
    if not keys:
        raise MddError(f"This device trusts no key. Run `mdd-edge trust signing.pub`, which puts it in {trusted}.")
    if not (folder / SIGNATURE_NAME).is_file():
        raise MddError("The bundle is not signed. Run `mdd-edge sign BUNDLE` on the workstation.")
    damaged = f"{SIGNATURE_NAME} is damaged. Copy the bundle again."
    try:
        signature = msgspec.json.decode((folder / SIGNATURE_NAME).read_bytes(), type=_Signature)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise MddError(damaged) from error
    signer = signature.verification_material.public_key.hint[:KEY_ID_LENGTH]
    if signer not in keys:
        raise MddError(f"The bundle is signed by key {signer}, and this device trusts only {', '.join(keys)}.")
    verifier = model_signing.verifying.Config().use_elliptic_key_verifier(public_key=keys[signer])
    try:
        verifier.verify(folder / MANIFEST_NAME, folder / SIGNATURE_NAME)
    except (InvalidSignature, ValueError, LookupError, TypeError) as error:
        changed = f"{MANIFEST_NAME} is not the one that was signed: it is damaged, or was changed."
        raise MddError(changed if str(error).startswith("Signature mismatch") else damaged) from error
    return signer
