"""Puts `serve --upstream` in front of a real Ollama and a real llama-server, and calls them with their own clients.

Each answer must arrive, and must leave one row with a score. It exits with 1 if any does not.
"""

import os
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click
import httpx2
import ollama
import openai

from launching import Monitored, free_port, llama_server, monitored, running
from mdd_edge.cli.options import bundle_option

MODEL, TOKENS, KEY = "clerk", 16, "sesame"
RECORD, QUESTION = "The record says that invoice 7 is unpaid.", "Is invoice 7 paid?"
ASKED: list[Any] = [{"role": "user", "content": QUESTION}]
HELD = "Held back."

Calls = dict[str, Callable[[], Any]]


def run_ollama(program: str, port: int, *arguments: str) -> str:
    environment = os.environ | {"OLLAMA_HOST": f"127.0.0.1:{port}"}
    done = subprocess.run([program, *arguments], env=environment, input="", capture_output=True, text=True, check=True)
    return done.stdout.strip()


@contextmanager
def ollama_server(program: str, gguf: Path) -> Iterator[int]:
    port = free_port()
    with TemporaryDirectory() as home:
        settings = {"HOME": home, "OLLAMA_HOST": f"127.0.0.1:{port}", "OLLAMA_NO_CLOUD": "1"}
        modelfile = Path(home) / "Modelfile"
        parameters = f"PARAMETER num_predict {TOKENS}\nPARAMETER num_thread 1\nPARAMETER temperature 0"
        modelfile.write_text(f"FROM {gguf.absolute()}\nSYSTEM {RECORD}\n{parameters}\n")
        with running([program, "serve"], port, "/api/version", **settings):
            run_ollama(program, port, "create", MODEL, "--file", str(modelfile))
            yield port


def openai_calls(port: int) -> Calls:
    client = openai.OpenAI(base_url=f"http://127.0.0.1:{port}/v1", api_key=KEY, max_retries=0)
    limits: dict[str, Any] = {"model": MODEL, "max_tokens": TOKENS, "temperature": 0}
    response: dict[str, Any] = {"model": MODEL, "input": ASKED, "max_output_tokens": TOKENS, "temperature": 0}
    counted: dict[str, Any] = {"stream": True, "stream_options": {"include_usage": True}, **limits}

    def chat_stream() -> str:
        chunks = client.chat.completions.create(messages=ASKED, **counted)
        return "".join(choice.delta.content or "" for chunk in chunks for choice in chunk.choices)

    def completion_stream() -> str:
        chunks = client.completions.create(prompt="The capital of France is", **counted)
        return "".join(choice.text for chunk in chunks for choice in chunk.choices)

    def response_stream() -> str:
        events = client.responses.create(stream=True, **response)
        return "".join(event.delta for event in events if event.type == "response.output_text.delta")

    def anthropic(stream: bool) -> str:
        body = {"messages": ASKED, "stream": stream, **limits}
        return httpx2.post(f"{client.base_url}messages", json=body, trust_env=False, timeout=60).raise_for_status().text

    return {
        "openai chat": lambda: client.chat.completions.create(messages=ASKED, **limits).choices[0].message.content,
        "openai chat, streamed": chat_stream,
        "openai completion, streamed": completion_stream,
        "openai response": lambda: client.responses.create(**response).output_text,
        "openai response, streamed": response_stream,
        "/v1/messages": lambda: anthropic(False),
        "/v1/messages, streamed": lambda: anthropic(True),
    }


def ollama_calls(program: str, port: int) -> Calls:
    client = ollama.Client(f"http://127.0.0.1:{port}", trust_env=False)
    return {
        "ollama chat": lambda: client.chat(MODEL, ASKED).message.content,
        "ollama chat, streamed": lambda: "".join(
            p.message.content or "" for p in client.chat(MODEL, ASKED, stream=True)
        ),
        "ollama generate": lambda: client.generate(MODEL, QUESTION).response,
        "ollama generate, streamed": lambda: "".join(
            p.response or "" for p in client.generate(MODEL, QUESTION, stream=True)
        ),
        "`ollama run`": lambda: run_ollama(program, port, "run", MODEL, QUESTION),
    }


def llama_calls(port: int) -> Calls:
    def complete(stream: bool) -> str:
        body = {"prompt": "The capital of France is", "n_predict": TOKENS, "temperature": 0, "stream": stream}
        url = f"http://127.0.0.1:{port}/completion"
        return httpx2.post(url, json=body, trust_env=False, timeout=60).raise_for_status().text

    return {"/completion": lambda: complete(False), "/completion, streamed": lambda: complete(True)}


def answers_are_judged(relay: Monitored, calls: Calls, is_gated: bool) -> Iterator[tuple[str, bool]]:
    before = len(relay.verdicts())
    for name, call in calls.items():
        text = call()
        new = relay.verdicts()[before:]
        before += len(new)
        is_scored = len(new) == 1 and new[0]["score"] is not None and not new[0]["note"]
        must_be_held = is_gated and any(row["status"] != "clear" for row in new)
        yield name, is_scored and bool(text) and (HELD in text) == must_be_held


def ollama_extras(program: str, relay: Monitored) -> Iterator[tuple[str, bool]]:
    url, before = f"http://127.0.0.1:{relay.port}", len(relay.verdicts())
    lines = relay.transcripts.read_text().splitlines()
    yield "the Modelfile's SYSTEM is in each context", all(RECORD in line for line in lines)
    shown = [run_ollama(program, relay.port, *verb) for verb in (["list"], ["ps"], ["show", MODEL], ["stop", MODEL])]
    yield "`ollama list`, `ps`, `show` and `stop` leave no row", MODEL in shown[0] and len(relay.verdicts()) == before
    in_docker = httpx2.get(f"{url}/api/tags", headers={"Host": "host.docker.internal"}, trust_env=False)
    yield "an allowed host name", in_docker.is_success
    status = 200
    try:
        ollama.Client(url, trust_env=False).chat(MODEL, [{**ASKED[0], "images": [bytes(5 << 20)]}])
    except ollama.ResponseError as error:  # The model cannot see, and Ollama itself may say so.
        status = error.status_code
    yield "a 5 MB image is passed on", status != 413


def preflight_passes(bundle: Path, upstream: int) -> bool:
    with monitored(bundle, "--threads", 1, "--api-key", KEY, upstream=upstream) as relay, suppress(httpx2.HTTPError):
        headers = {"Origin": "http://localhost", "Access-Control-Request-Method": "POST"}
        answer = httpx2.options(f"http://127.0.0.1:{relay.port}/api/chat", headers=headers, trust_env=False)
        return answer.is_success and "access-control-allow-origin" in answer.headers
    return False


def checks(bundle: Path, gguf: Path, ollama_program: str, llama_program: str) -> Iterator[tuple[str, str, bool]]:
    options = "--threads", 1, "--withheld-message", HELD, "--allow-host", "host.docker.internal"
    with ollama_server(ollama_program, gguf) as ollama_port, llama_server(llama_program, gguf) as llama_port:
        for policy in ("flag", "withhold"):
            with monitored(bundle, *options, "--policy", policy, upstream=ollama_port) as relay:
                calls = openai_calls(relay.port) | ollama_calls(ollama_program, relay.port)
                results = [*answers_are_judged(relay, calls, policy != "flag"), *ollama_extras(ollama_program, relay)]
            yield from ((f"Ollama, {policy}", *result) for result in results)
            with monitored(bundle, *options, "--policy", policy, upstream=llama_port) as relay:
                calls = openai_calls(relay.port) | llama_calls(relay.port)
                results = list(answers_are_judged(relay, calls, policy != "flag"))
            yield from ((f"llama-server, {policy}", *result) for result in results)
        yield "Ollama, with a key", "a browser's preflight", preflight_passes(bundle, ollama_port)


@click.command(help=__doc__)
@bundle_option
@click.option("--gguf", type=Path, required=True, help="The model that both servers run.")
@click.option("--ollama", "ollama_program", default="ollama", show_default=True)
@click.option("--llama-server", "llama_program", default="llama-server", show_default=True)
def main(bundle: Path, gguf: Path, ollama_program: str, llama_program: str) -> None:
    outcomes = []
    for setting, name, is_right in checks(bundle, gguf, ollama_program, llama_program):
        print(f"{'ok' if is_right else 'WRONG':6}{setting}: {name}", flush=True)
        outcomes.append(is_right)
    print(f"{sum(outcomes)} of {len(outcomes)} are right")
    raise SystemExit(not all(outcomes))


if __name__ == "__main__":
    main()
