"""Signs a bundle, with OpenSSF model-signing and a plain key."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import model_signing
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec

from mdd_edge.bundle.trust import CURVES, key_id, public_pem, signature_of
from mdd_edge.deploy.package import SIGNED
from mdd_edge.errors import MddError
from mdd_edge.files import replacing
from mdd_edge.progress import say


def _password() -> bytes | None:
    return os.environb.get(b"MDD_SIGNING_PASSWORD") or None


def _public_half(path: Path) -> bytes:
    try:
        key = serialization.load_pem_private_key(path.read_bytes(), _password())
    except (ValueError, TypeError, UnsupportedAlgorithm) as error:
        raise MddError(f"{path} is not a private key in PEM form, or MDD_SIGNING_PASSWORD does not fit it.") from error
    if not (isinstance(key, ec.EllipticCurvePrivateKey) and isinstance(key.curve, CURVES)):
        raise MddError(f"{path} is not a P-256, P-384 or P-521 key.")
    return public_pem(key.public_key())


def _own_key() -> Path:
    path = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "mdd-edge" / "signing.key"
    public = path.with_suffix(".pub")
    if not path.exists():
        if public.exists():
            raise MddError(f"{path} is gone. Put it back; or remove {public} too, and have devices trust a new key.")
        password = _password()
        lock = serialization.BestAvailableEncryption(password) if password else serialization.NoEncryption()
        key = ec.generate_private_key(ec.SECP256R1())
        with suppress(FileExistsError), replacing(path, private=True, overwrite=False) as scratch:
            scratch.write_bytes(key.private_bytes(serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, lock))
        say(f"Made the signing key {path}. Back it up, and have devices trust {public}.")
    if not public.exists():
        with replacing(public) as scratch:
            scratch.write_bytes(_public_half(path))
    return path


def signing_key(given: Path | None) -> Path:
    """Return the key to sign with, checked before any long work. The user's own is made on first use."""
    path = given or _own_key()
    _public_half(path)
    return path


def sign_bundle(folder: Path, key: Path) -> str:
    """Signs the manifest, which holds every other file's hash, and any site calibration. Returns the key's id."""
    password: Any = _password()  # model-signing says str, but hands it to cryptography, which needs bytes
    signer = model_signing.signing.Config().use_elliptic_key_signer(private_key=key, password=password)
    for file in (folder / name for name in SIGNED if (folder / name).exists()):
        with replacing(signature_of(file)) as scratch:
            signer.sign(file, scratch)
    return key_id(_public_half(key))
