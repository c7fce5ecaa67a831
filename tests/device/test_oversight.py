import json
import re
import shutil
import socketserver
import subprocess
import threading
from contextlib import ExitStack, suppress
from urllib.request import ProxyHandler, build_opener

import pytest

from support import ROOT, append, free_port, line, mdd, start, wait_until

needs_prometheus = pytest.mark.skipif(not shutil.which("prometheus"), reason="Prometheus is not on the PATH")


@needs_prometheus
def test_the_rules_pass_promtool():
    subprocess.run(["promtool", "test", "rules", ROOT / "tests/device/alerts_test.yml"], check=True)


@needs_prometheus
def test_prometheus_names_the_one_device_whose_feed_stopped(bundle, tmp_path, monkeypatch):
    ports, own = {name: free_port() for name in "abc"}, free_port()
    rules = (ROOT / "jetson/alerts.yml").read_text().replace("> 43200", "> 4")
    (tmp_path / "rules.yml").write_text(rules)
    targets = [{"targets": [f"127.0.0.1:{port}" for port in ports.values()]}]
    config = {"global": {"scrape_interval": "1s", "evaluation_interval": "1s"}, "rule_files": ["rules.yml"]}
    (tmp_path / "all.yml").write_text(
        json.dumps(config | {"scrape_configs": [{"job_name": "mdd-edge", "static_configs": targets}]})
    )

    def asked(query):
        for name in "ac":
            append(tmp_path / f"{name}.jsonl", line(name))
        with (
            suppress(OSError),
            build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{own}/api/v1/query?query={query}") as reply,
        ):
            return sorted(each["metric"].get("device") for each in json.load(reply)["data"]["result"])

    with ExitStack() as stack:
        options = (
            f"--config.file={tmp_path}/all.yml",
            f"--storage.tsdb.path={tmp_path}/db",
            f"--web.listen-address=127.0.0.1:{own}",
        )
        processes = [subprocess.Popen(["prometheus", *options], stderr=subprocess.DEVNULL)]
        for name, port in ports.items():
            monkeypatch.setenv("MDD_DEVICE", name)
            append(feed := tmp_path / f"{name}.jsonl", line(name))
            watch = "watch", "--bundle", bundle, "--state", tmp_path / name, "--threads", 1, "--metrics-port", port
            processes.append(start(*watch, feed, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL))
        for process in processes:
            stack.callback(stack.enter_context(process).terminate)
        wait_until(lambda: asked("mdd_info") == ["a", "b", "c"] and asked('ALERTS{alertname="FeedSilent"}') == ["b"])
        (service,) = json.loads(mdd("status", "--state", tmp_path / "b", "--json").stdout)["services"]
        assert service["name"] == "watch" and '"device": "b"' in mdd("log", "--state", tmp_path / "b").stdout
    assert "No monitor is running" in mdd("status", "--state", tmp_path / "b", fails=True).stdout


class Receiver(socketserver.StreamRequestHandler):
    """It speaks just enough of SMTP or HTTP."""

    def handle(self):
        if self.server.mail:
            self.wfile.write(b"220 ready\r\n")
        in_body = False
        while text := self.rfile.readline().decode():
            self.server.heard += text
            if not self.server.mail and text == "\r\n":
                self.server.heard += self.rfile.read(int(re.search(r"Length: (\d+)", self.server.heard)[1])).decode()
                self.wfile.write(b"HTTP/1.1 204 Fine\r\n\r\n")
            elif self.server.mail and not (in_body and text != ".\r\n"):
                in_body = text.lower().startswith("data")
                self.wfile.write(
                    b"354 go on\r\n" if in_body else b"221 bye\r\n" if "quit" in text.lower() else b"250 ok\r\n"
                )


@pytest.mark.parametrize("mail", [True, False])
def test_an_alarm_is_told_by_mail_or_webhook_with_nothing_of_its_record(mail, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    known = {"kind": "verdict", "status": "alarm", "seq": 42, "device": "ward-4", "id": "patient-7", "threshold": 0.0}
    alarm = json.dumps(known | dict.fromkeys(("bundle", "calibration", "digest", "conversation"), ""))
    with socketserver.TCPServer(("127.0.0.1", 0), Receiver) as server:
        server.mail, server.heard, address = mail, "", f"127.0.0.1:{server.server_address[1]}"
        (thread := threading.Thread(target=server.handle_request)).start()
        options = ("--mail", "a@clinic.example", "--smtp", address) if mail else ("--webhook", f"http://{address}/")
        said = mdd("notify", *options, stdin=alarm).stdout
        thread.join()
    assert all("case 42 on ward-4" in text and "patient" not in text for text in (said, server.heard))
    mdd("notify", *options, stdin=alarm, fails=True)  # Nobody listens now, so the alarm stays in the queue.


def test_one_way_that_fails_stops_no_other_and_repeats_none(tmp_path, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("MDD_RECEIPTS", str(tmp_path / "receipts"))
    known = {"kind": "verdict", "status": "alarm", "seq": 42, "threshold": 0.0}
    alarm = json.dumps(known | dict.fromkeys(("bundle", "calibration", "digest", "conversation"), ""))
    with socketserver.TCPServer(("127.0.0.1", 0), Receiver) as server:
        server.mail, server.heard = True, ""
        threading.Thread(target=server.serve_forever).start()
        options = "--mail", "a@clinic.example", "--smtp", f"127.0.0.1:{server.server_address[1]}"
        for _ in range(2):
            mdd("notify", *options, "--webhook", f"http://127.0.0.1:{free_port()}/", stdin=alarm, fails=True)
        server.shutdown()
    assert server.heard.count("Message-ID:") == server.heard.count("Date:") == 1
