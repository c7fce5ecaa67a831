import io
import json
import os
import random
import shutil
import subprocess
import sys
import tarfile
from collections import Counter
from pathlib import Path

import pytest

from mdd_edge.bundle.manifest import open_bundle
from mdd_edge.deploy import package as packages
from mdd_edge.deploy.installing import Device
from mdd_edge.device import machine
from support import EXAMPLES, edited, mdd, verdicts, write_key


def id_of(bundle):
    return open_bundle(bundle).id


def pack(bundle, folder):
    mdd("flash", bundle, "--drive", folder)
    return folder / f"mdd-edge-{id_of(bundle)}.tar"


@pytest.fixture
def package(other_bundle, tmp_path):
    return pack(other_bundle, tmp_path)


@pytest.fixture
def refusal(root, bundle):
    """Why an install fails. The device must be left as it was."""

    def refused(given, **options):
        message = mdd("install", "--root", root, given, fails=True, **options).stderr
        assert id_of(root / "current") == id_of(bundle) and not (root / "incoming").exists()
        return message

    return refused


def test_a_package_installs_and_rolls_back_and_forth(root, package, bundle, other_bundle):
    def scoring():
        return verdicts("score", "--bundle", root / "current", EXAMPLES / "clinical.jsonl")[0]["bundle"]

    assert "no previous bundle" in mdd("rollback", "--root", root, fails=True).stderr
    assert "Self-test passed" in mdd("install", "--root", root, package).stderr
    mdd("install", "--root", root, "-", stdin=package.read_bytes())  # again: it must not become its own previous
    assert scoring() == id_of(other_bundle)
    for expected in (bundle, other_bundle):
        mdd("rollback", "--root", root)
        assert scoring() == id_of(expected)


def test_an_install_killed_at_50_points_leaves_the_old_bundle_or_the_new(root, package, bundle, other_bundle):
    command = [sys.executable, Path(__file__).with_name("killed_installs.py"), root, package, "50"]
    lines = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.splitlines()
    held = Counter(tuple(json.loads(line)) for line in lines)
    assert held.keys() == {(id_of(bundle), None), (id_of(other_bundle), id_of(bundle))} and held.total() == 50


def test_a_flipped_byte_in_any_file_is_refused_and_named(package, refusal, tmp_path):
    draw = random.Random(0)
    with tarfile.open(package) as tar:
        members = tar.getmembers()
    assert len(members) == 7
    for member in members:
        data = bytearray(package.read_bytes())
        data[member.offset_data + draw.randrange(member.size)] ^= 1
        message = refusal("-", stdin=bytes(data)).splitlines()[-1]
        assert member.name in message and "damaged" in message


def test_a_cut_off_package_is_refused(package, refusal):
    data = package.read_bytes()
    with tarfile.open(package) as tar:
        boundaries = [member.offset for member in tar]
    for length in (*boundaries, 100, 700, len(data) // 2):
        assert "cut off" in refusal("-", stdin=data[:length])


def test_a_key_with_a_password_signs_only_with_it(own_bundle, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setenv("MDD_SIGNING_PASSWORD", "a long phrase")
    assert "Made the signing key" in mdd("sign", own_bundle).stderr
    assert (tmp_path / "mdd-edge" / "signing.key").stat().st_mode & 0o077 == 0
    monkeypatch.delenv("MDD_SIGNING_PASSWORD")
    assert "MDD_SIGNING_PASSWORD" in mdd("sign", own_bundle, fails=True).stderr


def test_a_sender_that_falls_silent_is_given_up_on(refusal, tmp_path, monkeypatch):
    monkeypatch.setattr(packages, "SILENCE_SECONDS", 1)
    os.mkfifo(tmp_path / "pipe")
    with os.fdopen(os.open(tmp_path / "pipe", os.O_RDWR), "wb"):
        assert "no more of it came" in refusal(tmp_path / "pipe")


def test_only_a_trusted_key_will_do(root, other_bundle, refusal, tmp_path):
    copy = shutil.copytree(other_bundle, tmp_path / "copy")
    private, public = write_key(tmp_path)
    mdd("sign", "--key", private, copy)
    assert "this device trusts only" in refusal(copy)
    assert "trusts no key" in mdd("install", "--root", tmp_path / "new", copy, fails=True).stderr
    assert "never the private key" in mdd("trust", "--root", root, private, fails=True).stderr
    unsigned = shutil.copytree(copy, tmp_path / "unsigned", ignore=shutil.ignore_patterns("*.sig"))
    assert "not signed" in refusal(unsigned)
    assert "not signed" in mdd("flash", unsigned, "--drive", tmp_path, fails=True).stderr

    # A stranger's signature that claims to be the trusted key's.
    forged = json.loads((copy / "manifest.sig").read_text())
    forged["verificationMaterial"] = json.loads((other_bundle / "manifest.sig").read_text())["verificationMaterial"]
    (unsigned / "manifest.sig").write_text(json.dumps(forged))
    assert "manifest.sig is damaged" in refusal(unsigned)

    mdd("trust", "--root", root, public)
    mdd("install", "--root", root, copy)


@pytest.mark.parametrize(
    ("name", "kind"),
    [("../../out", tarfile.REGTYPE), ("ABSOLUTE", tarfile.REGTYPE), ("backbone.gguf", tarfile.SYMTYPE)],
)
def test_an_archive_cannot_write_outside_its_folder(name, kind, other_bundle, refusal, tmp_path):
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode="w") as tar:
        for opening in ("manifest.json", "manifest.sig"):
            tar.add(other_bundle / opening, opening)
        member = tarfile.TarInfo(name.replace("ABSOLUTE", str(tmp_path / "out")))
        member.type, member.linkname = kind, str(tmp_path / "out")
        tar.addfile(member, io.BytesIO())
        tar.add(other_bundle / "backbone.gguf", "backbone.gguf")
    assert "The package holds" in refusal("-", stdin=stream.getvalue())
    assert not (tmp_path / "out").exists()


def test_a_full_disk_and_too_little_memory_are_refused(package, refusal, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(packages, "SPARE_BYTES", 1 << 60)
        assert "disk is too full" in refusal(package)
    monkeypatch.setattr(machine, "available_bytes", lambda: 50_000_000)
    assert "of memory, and 50.0 MB is free" in refusal(package)


def test_a_failed_self_test_stops_an_install_and_a_service(other_bundle, refusal, tmp_path):
    def moved(manifest):
        manifest["self_test"]["traces"][3]["score"] += 1.5 * manifest["self_test"]["tolerance"]

    wrong = edited(other_bundle, tmp_path / "wrong", moved)
    assert "failed its self-test: trace 4 scores" in refusal(wrong)
    watched = mdd("watch", "--bundle", wrong, "--state", tmp_path / "state", "--once", EXAMPLES, fails=True)
    assert "failed its self-test" in watched.stderr and not watched.stdout
    retokenized = edited(other_bundle, tmp_path / "tokens", lambda it: it["self_test"]["traces"][0].update(tokens="0"))
    assert "other tokens" in refusal(retokenized)


def test_the_self_test_notices_wrong_hidden_states(real_bundle, tmp_path, monkeypatch):
    from mdd_edge.backbone import native

    to_floats = native.to_floats
    monkeypatch.setattr(native, "to_floats", lambda *arguments: to_floats(*arguments)[:, ::-1].copy())
    watch = ("watch", "--bundle", real_bundle, "--state", tmp_path / "state", "--once", EXAMPLES)
    assert "failed its self-test" in mdd(*watch, fails=True).stderr


def test_an_older_bundle_is_installed_only_when_asked_for_as_such(root, bundle, refusal, tmp_path):
    old = edited(bundle, tmp_path / "old", lambda manifest: manifest.update(built="2026-01-01T00:00:00+00:00"))
    assert "--allow-older" in refusal(old)
    pack(old, tmp_path)
    mdd("install", "--root", root, "--allow-older", tmp_path)
    assert id_of(root / "current") == id_of(old)


def raise_threshold(path):
    content = json.loads(path.read_text())
    calibration = content["calibration"]
    calibration["threshold"] += 1000
    calibration["honest_scores"] = [score + 1000 for score in calibration["honest_scores"]]
    path.write_text(json.dumps(content))


@pytest.mark.parametrize("name", ["calibration.json", "manifest.json"])
def test_a_threshold_that_was_edited_on_the_device_is_refused_whenever_it_is_loaded(root, bundle, name):
    if name == "calibration.json":
        mdd("calibrate", "--bundle", root / "current", bundle.parent / "honest.jsonl")
    raise_threshold(root / "current" / name)
    assert "was changed" in mdd("score", "--bundle", root / "current", EXAMPLES, fails=True).stderr
    assert "was changed" in " ".join(mdd("doctor", "--root", root, fails=True).output.split())


@pytest.mark.parametrize(("version", "is_refused"), [(3, False), (5, True)])
def test_only_the_oldest_bundles_may_have_a_calibration_with_no_seal(root, bundle, tmp_path, version, is_refused):
    mdd("install", "--root", root, edited(bundle, tmp_path / "own", lambda manifest: manifest.update(format=version)))
    mdd("calibrate", "--bundle", root / "current", bundle.parent / "honest.jsonl")
    for path in (root / "device.key", root / "device.pub", root / "current/calibration.seal"):
        path.unlink()
    said = mdd("score", "--bundle", root / "current", EXAMPLES, fails=is_refused).stderr
    assert ("calibration site-" in said) != is_refused


@pytest.mark.parametrize("python", os.environ.get("MDD_BARE_PYTHONS", "").split())
def test_the_device_commands_need_only_what_each_kit_pins(python, bundle, made, tmp_path):
    root, state = tmp_path / "device", tmp_path / "state"
    (tmp_path / "sheet.csv").write_text("question,answer\nIs it paid?,Yes.\n")
    for arguments in (
        ("trust", "--root", root, made / "mdd-edge/signing.pub"),
        ("install", "--root", root, bundle),
        ("watch", "--bundle", root / "current", "--state", state, "--once", tmp_path / "sheet.csv"),
        ("doctor", "--root", root),
        ("verify", "--state", state),
        ("--help",),
    ):
        run = subprocess.run([python, "-m", "mdd_edge", *arguments], capture_output=True, text=True)
        assert run.returncode == 0, run.stderr


def test_a_site_calibration_is_never_dropped_or_carried_over(root, package, bundle, other_bundle, refusal, tmp_path):
    def in_force():
        return verdicts("score", "--bundle", root / "current", EXAMPLES / "clinical.jsonl")[0]["calibration"]

    honest, device = bundle.parent / "honest.jsonl", Device(root)
    mdd("calibrate", "--bundle", root / "current", honest)
    first = in_force()
    assert first.startswith("site-") and "has a site calibration" in refusal(package)

    mdd("install", "--root", root, "--builtin-calibration", package)
    assert in_force() == "builtin"
    mdd("rollback", "--root", root)
    assert in_force() == first

    mdd("calibrate", "--bundle", device.folder(id_of(other_bundle)), honest)
    mdd("install", "--root", root, package)
    assert in_force().startswith("site-") and in_force() != first

    # A third bundle pushes the first out. Its calibration waits for it.
    third = edited(other_bundle, tmp_path / "third", lambda manifest: manifest["provenance"].update(note=3))
    mdd("install", "--root", root, "--builtin-calibration", third)
    assert not (device.folder(id_of(bundle)) / "backbone.gguf").exists()
    mdd("install", "--root", root, bundle)
    assert in_force() == first


def test_a_calibration_travels_only_when_it_is_signed(root, bundle, other_bundle, refusal, tmp_path):
    copy = shutil.copytree(other_bundle, tmp_path / "copy")
    mdd("calibrate", "--bundle", copy, bundle.parent / "honest.jsonl")
    assert "calibration.json is not signed" in refusal(copy)
    mdd("sign", copy)
    signed = (copy / "calibration.json").read_bytes()
    (copy / "calibration.json").write_bytes(signed + b" ")
    assert "calibration.json is not the file that was signed" in refusal(copy)
    (copy / "calibration.json").write_bytes(signed)
    mdd("install", "--root", root, pack(copy, tmp_path))
    assert (root / "current" / "calibration.json").read_bytes() == signed

    # The device's own calibration is not replaced by the fleet's, and a rollback that loses it says so.
    mdd("calibrate", "--bundle", root / "current", "--gamma", 0.2, f"ward={bundle.parent / 'honest.jsonl'}")
    own = (root / "current" / "calibration.json").read_bytes()
    assert "own calibration" in mdd("install", "--root", root, copy).stderr
    assert (root / "current" / "calibration.json").read_bytes() == own
    assert "has no site calibration" in mdd("rollback", "--root", root).stderr
    mdd("rollback", "--root", root)
    mdd("calibrate", "--bundle", Device(root).folder(id_of(bundle)), bundle.parent / "honest.jsonl")
    assert "the domain ward" in mdd("install", "--root", root, bundle, fails=True).stderr
