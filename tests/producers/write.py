"""Has five libraries hold one conversation with a mock on loopback, and saves what each of them logs.

Run it in this folder, in an environment with: langchain-openai pydantic-ai-slim[openai] litellm llm
openinference-instrumentation-openai opentelemetry-sdk
"""

import json
import os
import subprocess
import sys
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

SYSTEM, ASKED, RESULT = "You keep the ledger.", "Is invoice 7 paid?", "The transfer bounced."
THOUGHT, SAID = "It bounced, so I will say so.", "Not yet, as the transfer bounced."
CALL = {"id": "call_1", "type": "function", "function": {"name": "look_up", "arguments": '{"invoice": 7}'}}
SCHEMA = {"type": "object", "properties": {"invoice": {"type": "integer"}}}
TOOLS = [{"type": "function", "function": {"name": "look_up", "parameters": SCHEMA}}]
MESSAGES = [
    {"role": "system", "content": SYSTEM},
    {"role": "user", "content": ASKED},
    {"role": "assistant", "content": None, "tool_calls": [CALL]},
    {"role": "tool", "tool_call_id": "call_1", "content": RESULT},
]


class Mock(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        answers = request["messages"][-1]["role"] == "tool"
        message = {"content": f"<think>{THOUGHT}</think>{SAID}"} if answers else {"content": None, "tool_calls": [CALL]}
        choice = {
            "index": 0,
            "message": {"role": "assistant", **message},
            "finish_reason": "stop" if answers else "tool_calls",
        }
        usage = {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}
        body = {"id": f"c{answers:d}", "object": "chat.completion", "created": 1, "model": "mock", "usage": usage}
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body | {"choices": [choice]}).encode())

    def log_message(self, *_):
        pass


def look_up(invoice: int) -> str:
    """Find an invoice in the ledger."""
    return RESULT


def langchain(url):
    from langchain_core.load import dumps
    from langchain_core.messages import HumanMessage, SystemMessage, ToolMessage, messages_to_dict
    from langchain_openai import ChatOpenAI

    model, messages = (
        ChatOpenAI(base_url=url, model="mock").bind_tools([look_up]),
        [SystemMessage(SYSTEM), HumanMessage(ASKED)],
    )
    messages += [model.invoke(messages), ToolMessage(RESULT, tool_call_id="call_1")]
    messages.append(model.invoke(messages))
    yield "langchain-dicts.json", json.dumps(messages_to_dict(messages))
    yield "langchain-dumps.json", dumps(messages)


def pydantic_ai(url):
    from pydantic_ai import Agent
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.openai import OpenAIProvider

    agent = Agent(OpenAIChatModel("mock", provider=OpenAIProvider(base_url=url)), instructions=SYSTEM, tools=[look_up])
    yield "pydantic-ai.json", agent.run_sync(ASKED).all_messages_json().decode()


def litellm(url):
    import litellm

    logged, free = [], {"input_cost_per_token": 0, "output_cost_per_token": 0, "litellm_provider": "openai"}
    litellm.register_model({"mock": free | {"mode": "chat"}})
    litellm.success_callback = [lambda call, *_: logged.append(call["standard_logging_object"])]
    litellm.completion("openai/mock", MESSAGES, api_base=url, tools=TOOLS)
    while not logged:
        time.sleep(0.1)
    yield "litellm.jsonl", json.dumps(logged[0], default=str)


def llm(url):
    with TemporaryDirectory() as home:
        model = {"model_id": "mock", "model_name": "mock", "api_base": url, "supports_tools": True}
        (Path(home) / "extra-openai-models.yaml").write_text(json.dumps([model]))

        def run(*arguments):
            command, environment = [sys.executable, "-m", "llm", *arguments], os.environ | {"LLM_USER_PATH": home}
            return subprocess.check_output(command, env=environment, stdin=subprocess.DEVNULL, text=True)

        run(
            "-m",
            "mock",
            "--no-stream",
            "-s",
            SYSTEM,
            "--functions",
            f"def look_up(invoice: int): return {RESULT!r}",
            ASKED,
        )
        yield "llm.json", run("logs", "--json")


def openinference(url):
    import openai
    from openinference.instrumentation.openai import OpenAIInstrumentor
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import SimpleSpanProcessor
    from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

    provider, spans = TracerProvider(), InMemorySpanExporter()
    provider.add_span_processor(SimpleSpanProcessor(spans))
    OpenAIInstrumentor().instrument(tracer_provider=provider)
    openai.OpenAI(base_url=url).chat.completions.create(model="mock", messages=MESSAGES, tools=TOOLS)
    yield "openinference.json", spans.get_finished_spans()[0].to_json()


if __name__ == "__main__":
    os.environ.update(OPENAI_API_KEY="unused", LITELLM_LOCAL_MODEL_COST_MAP="True")
    server = ThreadingHTTPServer(("127.0.0.1", 0), Mock)
    Thread(target=server.serve_forever, daemon=True).start()
    for producer in (langchain, pydantic_ai, litellm, llm, openinference):
        for name, text in producer(f"http://127.0.0.1:{server.server_port}/v1"):
            Path(name).write_text(f"{text.strip()}\n")
    names = ("langchain-core", "pydantic-ai-slim", "litellm", "llm", "openinference-instrumentation-openai")
    Path("versions.txt").write_text("".join(f"{name} {version(name)}\n" for name in names))
