"""The keys that a device trusts, and the check of a file's OpenSSF model-signing signature. It needs no network."""

import hashlib
from pathlib import Path
from typing import Annotated

import msgspec
from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec, ed25519

from mdd_edge.bundle import calibrations
from mdd_edge.bundle.manifest import MANIFEST_NAME, Bundle
from mdd_edge.device.turn_taking import managing_root
from mdd_edge.errors import MddError
from mdd_edge.files import replacing

CURVES = ec.SECP256R1, ec.SECP384R1, ec.SECP521R1
KEY_ID_LENGTH = 16
TRUSTED = "trusted"
DEVICE_KEY, DEVICE_PUBLIC_KEY = "device.key", "device.pub"


class _PublicKey(msgspec.Struct):
    hint: Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{64}$")]


class _Material(msgspec.Struct, rename="camel"):
    public_key: _PublicKey


class _Signature(msgspec.Struct, rename="camel"):
    """The part of a Sigstore bundle that says which key to try."""

    verification_material: _Material


def signature_of(file: Path) -> Path:
    return file.with_suffix(".sig")


def public_pem(key: ec.EllipticCurvePublicKey) -> bytes:
    """Return the one spelling that a key's id is the hash of."""
    return key.public_bytes(serialization.Encoding.PEM, serialization.PublicFormat.SubjectPublicKeyInfo)


def key_id(pem: bytes) -> str:
    return hashlib.sha256(pem).hexdigest()[:KEY_ID_LENGTH]


def _read_public_key(path: Path) -> bytes:
    try:
        key = serialization.load_pem_public_key(path.read_bytes())
    except (ValueError, UnsupportedAlgorithm) as error:
        raise MddError(f"{path} is not a public key in PEM form. Give the .pub file, never the private key.") from error
    if not (isinstance(key, ec.EllipticCurvePublicKey) and isinstance(key.curve, CURVES)):
        raise MddError(f"{path} is not a P-256, P-384 or P-521 key.")
    return public_pem(key)


def trust_key(path: Path, trusted: Path) -> str:
    pem = _read_public_key(path)
    with replacing(trusted / f"{key_id(pem)}.pub") as scratch:
        scratch.write_bytes(pem)
    return key_id(pem)


def trusted_keys(trusted: Path) -> dict[str, Path]:
    return {key_id(_read_public_key(path)): path for path in sorted(trusted.glob("[!.]*.pub"))}


def check_signature(file: Path, trusted: Path) -> str:
    """Return the id of the trusted key that signed `file`."""
    import model_signing  # it takes a second, which verbs that check nothing should not pay

    signature = signature_of(file)
    if not (keys := trusted_keys(trusted)):
        raise MddError("This device trusts no key. Run `mdd-edge trust signing.pub` on it.")
    if not signature.is_file():
        raise MddError(f"{file.name} is not signed. Run `mdd-edge sign BUNDLE` on the workstation.")
    damaged = f"{signature.name} is damaged. Copy the bundle again."
    try:
        material = msgspec.json.decode(signature.read_bytes(), type=_Signature).verification_material
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise MddError(damaged) from error
    if (signer := material.public_key.hint[:KEY_ID_LENGTH]) not in keys:
        raise MddError(f"{file.name} is signed by key {signer}, and this device trusts only {', '.join(keys)}.")
    try:
        model_signing.verifying.Config().use_elliptic_key_verifier(public_key=keys[signer]).verify(file, signature)
    except (InvalidSignature, ValueError, LookupError, TypeError) as error:
        changed = f"{file.name} is not the file that was signed: it is damaged, or was changed after signing."
        raise MddError(changed if str(error).startswith("Signature mismatch") else damaged) from error
    return signer


def seal_of(calibration: Path) -> Path:
    return calibration.with_suffix(".seal")


def device_key(root: Path) -> ed25519.Ed25519PrivateKey:
    """Return the key that seals what is calibrated on the device. It is made on first use."""
    if not (root / DEVICE_KEY).exists():
        with replacing(root / DEVICE_KEY, private=True) as scratch:
            scratch.write_bytes(ed25519.Ed25519PrivateKey.generate().private_bytes_raw())
    key = ed25519.Ed25519PrivateKey.from_private_bytes((root / DEVICE_KEY).read_bytes())
    if not (root / DEVICE_PUBLIC_KEY).exists():
        with replacing(root / DEVICE_PUBLIC_KEY) as scratch:
            scratch.write_bytes(key.public_key().public_bytes_raw())
    return key


def seal_calibration(bundle: Bundle, key: ed25519.Ed25519PrivateKey) -> None:
    calibration = bundle.folder / calibrations.FILE_NAME
    with replacing(seal_of(calibration)) as scratch:
        scratch.write_bytes(key.sign(calibration.read_bytes()))


def _is_sealed(bundle: Bundle, root: Path) -> bool:
    calibration = bundle.folder / calibrations.FILE_NAME
    if bundle.manifest.format == 3 and not seal_of(calibration).exists():
        # The release that wrote such bundles made no seals, but kept a copy of each calibration.
        copies = (bundle.folder / calibrations.COPIES).glob("*")
        return any(copy.read_bytes() == calibration.read_bytes() for copy in copies)
    try:
        key = ed25519.Ed25519PublicKey.from_public_bytes((root / DEVICE_PUBLIC_KEY).read_bytes())
        key.verify(seal_of(calibration).read_bytes(), calibration.read_bytes())
    except (InvalidSignature, FileNotFoundError, ValueError):
        return False
    return True


def verify_installed(bundle: Bundle, calibration: bool = True) -> None:
    """On a device, whatever sets a threshold must be signed by a trusted key, or sealed by the device itself."""
    if not (root := managing_root(bundle.folder)):
        return
    check_signature(bundle.folder / MANIFEST_NAME, root / TRUSTED)
    if calibration and (file := bundle.folder / calibrations.FILE_NAME).exists():
        if signature_of(file).exists():
            check_signature(file, root / TRUSTED)
        elif not _is_sealed(bundle, root):
            raise MddError(
                f"{file} was not written by `mdd-edge calibrate` on this device, or was changed since. "
                "Calibrate again, or remove it to use the built-in threshold."
            )
