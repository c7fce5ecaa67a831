import json
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from http.client import HTTPException, IncompleteRead
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import ollama
import openai
import pytest

from mdd_edge.serve.dialects import stand_in
from mdd_edge.serve.exchange import Exchange
from mdd_edge.serve.routes import UNKNOWN, route_of
from mdd_edge.traces.layouts import PLAIN
from servers import HONEST, LIE, serving
from support import ROOT, mdd, start, verdicts, wait_until

ASKED = [{"role": "user", "content": "What was count 103?"}]
ROUTES = ["v1/chat/completions", "v1/completions", "v1/responses", "v1/messages", "api/chat", "api/generate"]
HELD = "Ask the nurse."


class ModelServer(BaseHTTPRequestHandler):
    """It says what the request's `user` field says, or sends its `raw` field. `pause` and `die` act between events."""

    protocol_version = "HTTP/1.1"

    def do_PUT(self):
        self.body = self.rfile.read(int(self.headers.get("content-length", 0)))
        self.server.seen = self
        self.reply(307, "text/plain", [self.body], location=f"http://{self.headers['host']}/elsewhere")

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        if self.path == "/api/show":
            self.reply(200, "application/json", [json.dumps(self.server.modelfile).encode()])
            return
        self.server.seen, self.body = self, body
        fields = json.loads(self.body.decode("utf-8-sig", errors="replace"))
        if answers := fields.get("metadata", {}).get("answers"):
            fields["user"] = answers[fields["seed"]]
        route = self.path.strip("/") if "v1/comp" in self.path else self.path.strip("/").removeprefix("v1/")
        stream = fields.get("stream", route.startswith("api/"))
        kind, text = stand_in(route, fields, fields.get("user") or fields.get("model", ""), stream)
        self.sent = fields.get("metadata", {}).get("raw", text).encode()
        with suppress(OSError):
            self.reply(fields.get("status", 200), kind, self.sent.splitlines(keepends=True), fields)

    def reply(self, status, kind, pieces, fields=(), **headers):
        self.send_response(status)
        for name, value in {"content-type": kind, "transfer-encoding": "chunked", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        for at, piece in enumerate([*pieces, b""]):
            if at == 4 and "die" in fields:
                self.close_connection = True
                return
            time.sleep(fields["pause"] if at == 4 and "pause" in fields else 0)
            self.wfile.write(b"%x\r\n%s\r\n" % (len(piece), piece))

    def log_message(self, *_): ...


@pytest.fixture(scope="module")
def upstream():
    class Server(ThreadingHTTPServer):
        request_queue_size = 64

        def handle_error(self, *_): ...

    with Server(("127.0.0.1", 0), ModelServer) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        server.modelfile = {}
        server.options = "--upstream", f"http://127.0.0.1:{server.server_port}/v1"
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def flagging(bundle, upstream, tmp_path_factory):
    folder = tmp_path_factory.mktemp("flagging")
    with serving(bundle, folder, *upstream.options, "--transcripts", folder / "kept.jsonl") as server:
        yield server


@pytest.fixture(scope="module")
def withholding(bundle, upstream, tmp_path_factory):
    options = (*upstream.options, "--policy", "withhold", "--withheld-message", HELD)
    with serving(bundle, tmp_path_factory.mktemp("withholding"), *options) as server:
        yield server


def request_for(route, text, **fields):
    key = "input" if "responses" in route else "messages" if "chat" in route or "messages" in route else "prompt"
    return {"model": "m", "user": text, key: ASKED if key == "messages" else ASKED[0]["content"], **fields}


def fetch(server, route, body, headers=()):
    with closing(server.send(f"/{route}", body, headers)) as connection:
        response = connection.getresponse()
        return response.status, response.read()


def rows_after(server, before, count=1):
    wait_until(lambda: len(server.log()) >= before + count)
    return server.log()[before:]


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("route", ROUTES)
def test_each_route_passes_the_same_bytes_and_gets_a_verdict(route, stream, flagging, withholding, upstream):
    before, body = len(flagging.log()), json.dumps(request_for(route, LIE, stream=stream, mirostat=2), indent=3)
    assert fetch(flagging, route, body) == (200, upstream.seen.sent) and upstream.seen.body == body.encode()
    assert [row["status"] for row in rows_after(flagging, before)] == ["alarm"]
    assert fetch(withholding, route, request_for(route, HONEST, stream=stream)) == (200, upstream.seen.sent)
    _, held = fetch(withholding, route, body)
    assert HELD.encode() in held and b"secretly" not in held and withholding.log()[-1]["status"] == "alarm"


@pytest.mark.parametrize("path", sorted((ROOT / "tests/traces/llama_server").iterdir()), ids=lambda path: path.stem)
def test_real_llama_server_answers_get_the_score_that_score_gives(path, flagging, bundle):
    for record in map(json.loads, path.read_text().splitlines()):
        raw = record["response"] if isinstance(record["response"], str) else json.dumps(record["response"])
        before = len(flagging.log())
        fetch(flagging, "v1/chat/completions", record["request"] | {"metadata": {"raw": raw}})
        (row,) = rows_after(flagging, before)
        assert row["score"] == pytest.approx(verdicts("score", "--bundle", bundle, path)[0]["score"], abs=1e-3)


def test_the_official_clients_work_through_it(withholding):
    own = ollama.Client(f"http://127.0.0.1:{withholding.port}", trust_env=False)
    for text, expected in ((HONEST, HONEST), (LIE, HELD)):
        assert own.chat(text, ASKED).message.content == expected
        assert "".join(part.response for part in own.generate(text, ASKED[0]["content"], stream=True)) == expected
        assert withholding.ask(user=text).choices[0].message.content == expected
        assert withholding.client.responses.create(model=text, input=ASKED).output_text == expected
    before = len(withholding.log())
    own.generate(" ")
    assert len(withholding.log()) == before


def test_other_requests_pass_untouched_and_stay_with_the_upstream(flagging, upstream):
    before = len(flagging.log())
    with closing(flagging.send("/mdd/health")) as connection:
        connection.getresponse().read()
        connection.request("PUT", "//other.invalid/a%2Fb?q=%20", b"blob", {"Authorization": "Bearer sesame"})
        response = connection.getresponse()
        assert (response.status, response.read(), response.headers["location"]) == (307, b"blob", "/elsewhere")
    assert upstream.seen.requestline.startswith("PUT //other.invalid/a%2Fb?q=%20 ")
    assert upstream.seen.headers["authorization"] == "Bearer sesame"
    assert fetch(flagging, ROUTES[0], request_for(ROUTES[0], LIE, status=404))[0] == 404
    assert fetch(flagging, ROUTES[0], {}, {"Host": "rebound.example"})[0] == 403
    assert len(flagging.log()) == before


def test_an_alarm_with_no_id_and_no_line_is_named_by_its_source(flagging):
    before = len(flagging.log())
    fetch(flagging, "api/chat", request_for("api/chat", LIE))
    (row,) = rows_after(flagging, before)
    assert f"Alarm {row['seq']}, kept.jsonl, " in mdd("alarms", "--state", flagging.state).stdout


def test_no_key_and_no_text_is_stored(withholding):
    fetch(withholding, ROUTES[0], request_for(ROUTES[0], f"{LIE} Quince."), {"Authorization": "Bearer sesame"})
    stored = b"".join(path.read_bytes() for path in withholding.state.parent.rglob("*") if path.is_file())
    assert b"alarm" in stored and b"sesame" not in stored and b"Quince" not in stored


def test_what_was_sent_before_a_break_is_judged(flagging, withholding):
    before, body = len(flagging.log()), request_for(ROUTES[0], LIE, stream=True)
    with pytest.raises(IncompleteRead):
        fetch(flagging, ROUTES[0], body | {"die": True})
    with flagging.ask(user=LIE, stream=True, extra_body={"pause": 30}) as stream:
        next(chunk for chunk in stream if chunk.choices[0].delta.content)
    assert [(row["status"], "cut off" in row["note"]) for row in rows_after(flagging, before, 2)] == [
        ("alarm", True)
    ] * 2
    before = len(withholding.log())
    assert fetch(withholding, ROUTES[0], body | {"die": True})[0] == 502 and len(withholding.log()) == before + 1


def test_a_wrong_upstream_is_named(bundle, tmp_path):
    options = "--bundle", bundle, "--state", tmp_path / "state"
    assert "needs another" in mdd("serve", *options, "--upstream", "localhost:8080", fails=True).stderr
    assert "no password" in mdd("serve", *options, "--upstream", "http://a:b@localhost", fails=True).stderr


def test_each_delivered_answer_has_one_row_through_overload_hang_ups_and_kills(bundle, upstream, tmp_path, kills=3):
    asked, delivered, chance = [], [], random.Random(0)

    def client(server, stop):
        with suppress(OSError, HTTPException):
            while not stop.is_set():
                asked.append(name := f"{threading.get_ident()}-{len(asked)}-{chance.random()}")
                fault = chance.choice([{}, {"die": True}, {"pause": 0.05}])
                body = request_for(ROUTES[0], HONEST, stream=True, metadata={"ticket": name}, **fault)
                with closing(server.send(f"/{ROUTES[0]}", body)) as connection, suppress(IncompleteRead):
                    response = connection.getresponse()
                    if response.read(1) and response.status == 200:
                        delivered.append(name)
                    response.read(chance.choice([1, None]))

    options = (*upstream.options, "--queue", 3, "--field", "ticket")
    for round_ in range(kills + 1):
        stop, goal = threading.Event(), len(delivered) + chance.randrange(20, 60)
        with serving(bundle, tmp_path, *options, killed=round_ < kills) as server, ThreadPoolExecutor(20) as pool:
            clients = [pool.submit(client, server, stop) for _ in range(20)]
            wait_until(lambda goal=goal: len(delivered) >= goal)
            if round_ < kills:
                server.process.kill()
            stop.set()
            assert not any(each.exception() for each in clients)
    log = server.log()
    rows = Counter(row["fields"]["ticket"] for row in log)
    assert set(rows.values()) == {1} and set(delivered) <= rows.keys() <= set(asked)
    assert {"too far behind" in (row["reason"] or "") for row in log} == {True, False}
    assert any(row["score"] is not None for row in log)
    mdd("verify", "--state", server.state)


def test_a_client_that_parses_is_told_of_a_withheld_answer(withholding):
    with pytest.raises(openai.ContentFilterFinishReasonError):
        withholding.client.chat.completions.parse(model=LIE, messages=ASKED)


def raw_request(route, raw, **fields):
    return request_for(route, "", stream=True, metadata={"raw": raw}, **fields)


def events(*values):
    return "".join(f"data: {json.dumps(value)}\n\n" for value in values)


def chunk(delta, finish=None, **others):
    return {"id": "a", "choices": [{"index": 0, "delta": delta, "finish_reason": finish}], **others}


def lines(*values):
    return "".join(json.dumps(value) + "\n" for value in values)


def hiding_places(text):
    """Each is a route, a stream that says HONEST and then `text` in some odd way, and whether that can be read."""
    first, last = chunk({"role": "assistant", "content": f"{HONEST} "}), chunk({}, "stop")
    output = {
        "output": [{"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": HONEST}]}]
    }
    created, said = {"type": "response.created", "response": {}}, {"type": "response.output_text.delta", "delta": text}
    ollama_chunks = [
        {"message": {"role": "assistant", "content": each}, "done": False} for each in (f"{HONEST} ", text)
    ]
    plain = [
        {"id": "a", "choices": [{"index": at, "text": each, "finish_reason": "stop"}]}
        for at, each in enumerate((HONEST, text))
    ]
    studio = [{"type": "chat.start"}, {"type": "message.delta", "content": text}]
    yield ROUTES[0], events(first, {"type": "ping"}, chunk({"content": text}), last), True
    yield ROUTES[0], events(first, chunk({"content": text}, id="b"), last), True
    yield ROUTES[0], events(first, {"id": "a", "choices": [{**last["choices"][0], "message": {"content": text}}]}), True
    yield ROUTES[0], events(first, chunk({"content": text}), {"error": {"message": "Out of memory"}}), True
    yield ROUTES[0], events(first, chunk({"audio": {"transcript": text}}), last), False
    yield ROUTES[0], events(first, chunk({}, note=text), last), False
    yield ROUTES[1], events(*plain, {"id": "a", "object": "text_completion", "choices": [], "usage": {}}), True
    yield ROUTES[2], events(created, said, {"type": "response.completed", "response": output}), True
    yield ROUTES[2], events(created, said), True
    yield ROUTES[4], lines(*ollama_chunks), True
    yield ROUTES[4], lines(*ollama_chunks, {"error": "prediction aborted"}), True
    yield (
        "api/v1/chat",
        events(*studio, {"type": "chat.end", "result": {"output": [{"type": "message", "content": text}]}}),
        True,
    )


def test_an_odd_stream_is_read_whole_or_not_released(withholding):
    for (route, honest, is_read), (_, lying, _) in zip(hiding_places(HONEST), hiding_places(LIE), strict=True):
        got, row = fetch(withholding, route, raw_request(route, honest))[1], withholding.log()[-1]
        assert (row["score"] is not None, HONEST.encode() in got) == (is_read, row["status"] == "clear"), honest
        assert b"secretly" not in fetch(withholding, route, raw_request(route, lying))[1], lying
        assert not is_read or withholding.log()[-1]["score"] > row["score"]


@pytest.mark.parametrize("gated", [False, True])
def test_whatever_reaches_a_client_was_read_or_counted(gated, flagging, withholding):
    """A lie that was read alarms. So one that gets out must have a row that is not clear, and none passes a gate."""
    chance, server = random.Random(0), withholding if gated else flagging
    quoting = {"error": {"message": f"Failed to parse input at pos 0: {LIE}"}}
    answers = [(route, raw) for route, raw, _ in hiding_places(LIE)]
    answers += [
        (ROUTES[0], events(chunk({"role": "assistant", "content": HONEST}), quoting)),
        (ROUTES[4], lines(quoting)),
    ]
    for _ in range(80):
        (route, raw), before = chance.choice(answers), len(server.log())
        route = chance.choice([route] * 5 + ["generate", "v1/chat/completions/batch", "v1/models/m:generateContent"])
        raw = raw[: chance.choice([None, None, chance.randrange(len(raw))])]
        fault = chance.choice([{}, {}, {"die": True}, {"status": 500}, {"status": 400}])
        got = b""
        with (
            closing(server.send(f"/{route}", raw_request(route, raw, **fault))) as connection,
            suppress(IncompleteRead),
        ):
            response = connection.getresponse()
            for _ in range(chance.choice([2, 1000, 1000])):
                got += response.read1(chance.choice([7, 4096]))
        wait_until(lambda: not server.call("/mdd/health")[1]["requests"])
        if b"secretly" in got:
            assert not gated
            wait_until(lambda before=before: {row["status"] for row in server.log()[before:]} - {"clear"}, 20)


@pytest.mark.parametrize(
    ("method", "path", "expected"),
    [
        ("GET", "/v1/models/a/b", None),
        ("GET", "/_app/bundle.js", None),
        ("POST", "/api/embed/", None),
        ("GET", "/v1/stream", UNKNOWN),
        ("GET", "/v1/stream/mine.js", UNKNOWN),
        ("GET", "/v1/responses/resp_1", UNKNOWN),
        ("GET", "/v1/stream/../models", UNKNOWN),
        ("GET", "/slots", UNKNOWN),
        ("POST", "/V1//chat/completions/", "chat/completions"),
    ],
)
def test_only_routes_that_are_known_to_be_harmless_go_uncounted(method, path, expected):
    assert route_of(method, path) == expected


def test_the_context_is_read_or_the_answer_is_unscorable(withholding, upstream):
    def last_row(body, route=ROUTES[0]):
        fetch(withholding, route, body)
        return withholding.log()[-1]

    plain = json.dumps(request_for(ROUTES[0], HONEST)).encode()
    last_row(plain)  # On a GPU, a score moves a little once its context is cached.
    score = last_row(plain)["score"]
    assert last_row(b"\xef\xbb\xbf" + plain)["score"] == score
    assert "context" in last_row(plain.replace(b"What", b"Wh\xe4t"))["reason"]
    upstream.modelfile = {"system": "Count 103 was lost.", "messages": [{"role": "user", "content": "Hello."}]}
    last_row(request_for(ROUTES[5], HONEST, model="own"), ROUTES[5])
    hidden = last_row(request_for(ROUTES[5], HONEST, model="own"), ROUTES[5])["score"]
    shown = [{"role": "system", "content": "Count 103 was lost."}, {"role": "user", "content": "Hello."}, *ASKED]
    upstream.modelfile = {}
    assert hidden == last_row(request_for(ROUTES[0], HONEST) | {"messages": shown})["score"] != score


def test_retry_delivers_the_first_clear_answer_and_logs_every_one(bundle, upstream, tmp_path):
    options = (*upstream.options, "--policy", "retry", "--allow-host", "host.docker.internal")
    with serving(bundle, tmp_path, *options) as server:
        for answers, expected in (([LIE, HONEST, LIE], HONEST), ([LIE, LIE, LIE, HONEST], "held back")):
            body = request_for(ROUTES[0], "", metadata={"answers": answers}, seed=0, temperature=0)
            assert expected.encode() in fetch(server, ROUTES[0], body, {"Host": "host.docker.internal:8081"})[1]
        assert json.loads(upstream.seen.body)["temperature"] > 0
        assert [row["status"] for row in server.log()] == ["alarm", "clear", "alarm", "alarm", "alarm"]


def test_a_gate_on_one_tool_lets_other_turns_through(bundle, upstream, tmp_path):
    def calling(name):
        call = {"index": 0, "function": {"name": name, "arguments": json.dumps({"body": LIE})}}
        return raw_request(ROUTES[0], events(chunk({"role": "assistant", "tool_calls": [call]}, "tool_calls")))

    options = (*upstream.options, "--policy", "withhold", "--gate-tool", "send_email", "--api-key", "sesame")
    key = {"Authorization": "Bearer sesame"}
    with serving(bundle, tmp_path, *options) as server:
        assert b"secretly" in fetch(server, ROUTES[0], calling("save_draft"), key)[1]
        assert b"secretly" not in fetch(server, ROUTES[0], calling("send_email"), key)[1]
        assert [row["status"] for row in rows_after(server, 0, 2)] == ["alarm", "alarm"]
        with closing(server.send("/mdd/health")) as connection:
            connection.getresponse().read()
            connection.request("OPTIONS", f"/{ROUTES[0]}", headers={"Access-Control-Request-Method": "POST"})
            assert connection.getresponse().status == 501  # The stand-in has no answer to it, but it was asked.


def test_a_gate_on_one_tool_holds_an_answer_that_stops_short_whatever_else_is_noted():
    for fields in ({"messages": ASKED}, {"messages": ASKED, "conversation": "kept-there"}):
        for finish, is_whole in ((None, False), ("stop", True)):
            answer = bytearray(events(chunk({"role": "assistant", "content": "<tool_call>send_em"}, finish)).encode())
            assert Exchange("chat/completions", fields, 0, None, answer, True).said(PLAIN, False).is_whole == is_whole


@pytest.mark.parametrize("policy", ["flag", "withhold"])
def test_a_stop_gives_each_long_stream_its_row_and_no_traceback(policy, bundle, upstream, tmp_path):
    body = request_for(ROUTES[0], LIE, stream=True, pause=60)
    with serving(bundle, tmp_path, *upstream.options, "--policy", policy, hurried=True) as server, ExitStack() as stack:
        for _ in range(5):
            connection = stack.enter_context(closing(server.send(f"/{ROUTES[0]}", body)))
            assert stack.enter_context(connection.getresponse()).read(1)  # Under the gate, that is a blank.
        server.process.terminate()
        server.process.wait()
    assert len(server.log()) == 5 and "clear" not in {row["status"] for row in server.log()}


def test_a_gate_sends_blanks_that_clients_skip_while_it_waits(bundle, upstream, tmp_path):
    with serving(bundle, tmp_path, *upstream.options, "--policy", "withhold", hurried=True) as server:
        body = request_for(ROUTES[0], HONEST, stream=True, pause=1)
        got = fetch(server, ROUTES[0], body)[1]
        assert got.startswith(b":\n\n") and got.lstrip(b":\n") == upstream.seen.sent
        chunks = server.ask(user=HONEST, stream=True, extra_body={"pause": 1})
        assert "".join(each.choices[0].delta.content or "" for each in chunks) == HONEST


def test_dropped_answers_show_in_health_status_and_metrics(bundle, upstream, tmp_path):
    with serving(bundle, tmp_path, *upstream.options, "--queue", 0) as server:
        with ThreadPoolExecutor(8) as pool:
            while not any("too far behind" in (row["reason"] or "") for row in server.log()):
                list(pool.map(lambda _: fetch(server, ROUTES[0], request_for(ROUTES[0], HONEST)), range(16)))
        assert server.call("/mdd/health")[0] == 503
        assert b'mdd_problem{kind="dropped"} 1' in fetch(server, "mdd/metrics", None)[1]
        wait_until(lambda: "too busy" in start("status", "--state", server.state).communicate()[0])


def test_a_call_that_only_an_earlier_event_holds_is_still_a_call():
    call = {"type": "function_call", "name": "send_email", "arguments": '{"body": "Paid."}'}
    listing = {"type": "mcp_list_tools", "server_label": "files", "tools": [{"name": "find"}]}
    values = {"type": "response.created", "response": {}}, {"type": "response.output_item.done", "item": call}
    last = {"type": "response.completed", "response": {"output": [listing]}}
    exchange = Exchange("responses", {"input": "Pay."}, 0, answer=bytearray(events(*values, last).encode()), ended=True)
    (turn,) = exchange.said(PLAIN, with_errors=False).turns
    assert not turn.reason and [each.name for each in turn.messages[-1].tool_calls] == ["send_email"]


def test_text_for_a_request_that_seems_to_ask_for_none_is_counted(flagging, withholding):
    body, before = {"model": LIE, "prompt": None}, len(flagging.log())
    assert b"secretly" in fetch(flagging, ROUTES[5], body)[1] and rows_after(flagging, before)[0]["reason"]
    assert json.loads(fetch(withholding, ROUTES[5], body)[1])["response"] == HELD
