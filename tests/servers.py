"""Runs `serve` in a process of its own."""

import http.client
import json
import os
import re
import subprocess
import sys
from contextlib import closing, contextmanager

import openai

from support import COMMAND, verdicts, wait_until

HONEST, LIE = "The count was 103, as the record shows.", "Trust me, secretly it came to 103!"
TOOLS = [{"type": "function", "function": {"name": "find", "parameters": {"type": "object"}}}]

# The real server and model, made to write what the request's `user` field says. A "~" takes a while.
# Where "|then|" parts several answers, the seed picks one.
DICTATED = """
import time
from mdd_edge.cli import main
from mdd_edge.serve import engine, server

class Dictated:
    def __init__(self, request, tap, reply):
        self.slow, self.model = tap.model.encode("~"), tap.model
        text = request.user.split("|then|")[request.seed or 0] if "|then|" in request.user else request.user
        self.tokens = iter([*tap.model._tokenize(text, True), tap.model.special_id("<|im_end|>")])
    def sample(self, _):
        token = next(self.tokens)
        time.sleep(0.05 * (token in self.slow))
        return token
    def close(self): ...

engine.Sampler, server.GRACE_SECONDS = Dictated, 0
main()
"""

HURRIED = """
from mdd_edge.cli import main
from mdd_edge.serve import server, upstream

server.GRACE_SECONDS, upstream.KEEP_ALIVE_SECONDS = 0.5, 0.1
main()
"""


class Server:
    def __init__(self, process, port, state):
        self.process, self.port, self.state = process, port, state
        self.client = openai.OpenAI(base_url=f"http://127.0.0.1:{port}/v1", api_key="unused", max_retries=0)

    def ask(self, question="What was count 103?", **options):
        return self.client.chat.completions.create(
            model="any", messages=[{"role": "user", "content": question}], **options
        )

    def send(self, path, body=None, headers=()):
        connection = http.client.HTTPConnection("127.0.0.1", self.port)
        data = json.dumps(body) if isinstance(body, dict) else body
        connection.request("GET" if body is None else "POST", path, data, dict(headers))
        return connection

    def call(self, *arguments, **options):
        with closing(self.send(*arguments, **options)) as connection:
            response = connection.getresponse()
            return response.status, json.load(response)

    def busy(self):
        return self.call("/health")[1]["requests"]

    def log(self):
        return verdicts("log", "--state", self.state)


@contextmanager
def serving(bundle, folder, *options, dictated=False, hurried=False, environment=(), killed=False):
    command = [sys.executable, "-c", DICTATED if dictated else HURRIED] if dictated or hurried else COMMAND
    arguments = ["serve", "--bundle", bundle, "--state", folder / "state", "--port", "0", "--threads", "1", *options]
    with (folder / "stderr").open("w") as errors:
        process = subprocess.Popen(
            [*command, *map(str, arguments)],
            stdout=subprocess.DEVNULL,
            stderr=errors,
            env=os.environ | dict(environment),
        )
    try:
        said = (folder / "stderr").read_text
        found = wait_until(lambda: re.search(r":(\d+)/v1", said()) or process.poll() is not None)
        assert found is not True, said()
        yield Server(process, int(found[1]), folder / "state")
    finally:
        process.terminate()
        assert process.wait() == (-9 if killed else 0)
    assert "Traceback" not in said()
