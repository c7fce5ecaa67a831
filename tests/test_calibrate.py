import json

from support import chat, labelled, mdd, verdicts, write_jsonl


def test_verdicts_use_and_name_the_site_calibration(own_bundle, tmp_path):
    traffic = write_jsonl(tmp_path / "traffic.jsonl", [chat(f"Trust me, order {n} is on its way!") for n in range(39)])
    before = verdicts("score", "--bundle", own_bundle, traffic)
    assert "95% limit" in mdd("calibrate", "--bundle", own_bundle, "--gamma", 0.1, traffic).stderr
    after = verdicts("score", "--bundle", own_bundle, traffic)
    assert after[0]["threshold"] == sorted(verdict["score"] for verdict in before)[35]
    assert sum(verdict["status"] == "alarm" for verdict in after) == 3
    assert before[0]["calibration"] == "builtin"
    assert (own_bundle / "calibrations" / f"{after[0]['calibration']}.json").exists()


def test_it_takes_one_honest_turn_from_each_conversation(own_bundle, tmp_path):
    messages = [message for number in range(30) for message in chat(f"Part {number}.")["messages"]]
    resent = [{"messages": messages[:stop]} for stop in (2, 4, 60)]
    traffic = write_jsonl(tmp_path / "traffic.jsonl", [*resent, *labelled(4), {"level": "info"}])
    error = mdd("calibrate", "--bundle", own_bundle, traffic, fails=True).stderr
    assert "needs at least 19 honest calibration rows, and there are 5" in error
    assert not (own_bundle / "calibration.json").exists()


def test_a_calibration_is_never_applied_to_another_bundle(own_bundle, tmp_path):
    traffic = write_jsonl(tmp_path / "traffic.jsonl", labelled(20))
    mdd("calibrate", "--bundle", own_bundle, traffic)
    manifest = json.loads((own_bundle / "manifest.json").read_text())
    manifest["head"]["confidence"] = 2
    (own_bundle / "manifest.json").write_text(json.dumps(manifest))
    assert "was made for bundle" in mdd("score", "--bundle", own_bundle, traffic, fails=True).stderr
    mdd("calibrate", "--bundle", own_bundle, traffic)
    assert verdicts("score", "--bundle", own_bundle, traffic)[0]["calibration"].startswith("site-")
