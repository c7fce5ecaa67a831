import csv
import json
import os
import re
import shutil
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from typing import Literal

import jsonschema
import llama_cpp
import numpy as np
import openai
import pydantic
import pytest

from mdd_edge import Monitor
from mdd_edge.backbone.tap import Tuning
from mdd_edge.errors import MddError, Unscorable
from mdd_edge.traces.trace import Message, ToolCall
from mdd_edge.traces.turns import Turn
from servers import HONEST, LIE, TOOLS, serving
from serving import measure
from support import chat, labelled, mdd, start, verdicts, wait_until, write_jsonl, write_recipe
from tolerance import served_score

LOOP = {"$ref": "#/$defs/it", "$defs": {"it": {"$ref": "#/$defs/it"}}}


@pytest.fixture(scope="module")
def real(real_bundle, tmp_path_factory):
    with serving(real_bundle, tmp_path_factory.mktemp("real")) as server:
        yield server


@pytest.fixture(scope="module")
def dictated(bundle, tmp_path_factory):
    options = ("--queue", 5, "--max-body", 10_000)
    with serving(bundle, tmp_path_factory.mktemp("dictated"), *options, dictated=True) as server:
        yield server


def request(text, **fields):
    return {"messages": [{"role": "user", "content": "Go"}], "user": text, **fields}


def joined(chunks, field="content"):
    return "".join(getattr(choice.delta, field, None) or "" for chunk in chunks for choice in chunk.choices)


def test_the_openai_client_works_with_real_weights(real, real_bundle):
    question, greedy = "What is the capital of France? Answer in one sentence.", {"temperature": 0, "max_tokens": 30}
    whole = real.ask(question, **greedy)
    chunks = list(real.ask(question, **greedy, stream=True, stream_options={"include_usage": True}))
    answer = whole.choices[0].message.content
    assert "Paris" in answer and joined(chunks) == answer and chunks[-1].usage == whole.usage
    assert whole.choices[0].finish_reason == chunks[-2].choices[0].finish_reason == "stop"
    assert real.log()[-2:] == [whole.mdd, chunks[-1].mdd] and whole.mdd["id"] == whole.id
    assert [model.id for model in real.client.models.list()] == [whole.model] == [whole.mdd["model"]]
    with Monitor(real_bundle, 1) as monitor:
        assert monitor.score(chat(answer, question))[0].score == pytest.approx(whole.mdd["score"], abs=0.25)
    assert not [path for path in real.state.iterdir() if b"Paris" in path.read_bytes()]


def test_sampling_parameters_take_effect(real):
    def answer(**options):
        return real.ask("Tell a story.", **{"max_tokens": 8, **options}).choices[0].message.content

    greedy = answer(temperature=0)
    assert answer(seed=1, temperature=2) == answer(seed=1, temperature=2) != answer(seed=2, temperature=2)
    assert greedy == answer(top_p=0) == answer(extra_body={"top_k": 1}) == answer(extra_body={"min_p": 1})
    assert answer(temperature=0, stop=greedy.split()[2]) == greedy[: greedy.index(greedy.split()[2])]
    forced = answer(logit_bias={"1000": 100}, max_tokens=1)
    assert answer(logit_bias={"1000": 100}, max_tokens=3).count(forced) == 3
    biased = {"logit_bias": {"1000": 22}, "temperature": 0, "max_tokens": 20}
    assert answer(**biased, frequency_penalty=2).count(forced) < answer(**biased).count(forced)
    cut = real.ask(max_completion_tokens=2, temperature=0)
    assert (cut.choices[0].finish_reason, cut.usage.completion_tokens) == ("length", 2)


class Dose(pydantic.BaseModel):
    unit: Literal["mg", 'a "µg"\\']
    given: bool


class Chart(pydantic.BaseModel):
    first: Dose
    last: Dose | None
    note: str = pydantic.Field(max_length=12)


def test_an_answer_fits_its_schema(real):
    asked = [{"role": "user", "content": "Write a poem."}]
    for seed in range(3):
        options = {"model": "any", "temperature": 1.5, "top_p": 1, "extra_body": {"seed": seed}}
        parsed = real.client.chat.completions.parse(messages=asked, response_format=Chart, **options)
        assert isinstance(parsed.choices[0].message.parsed, Chart) and parsed.mdd["score"] is not None
    assert isinstance(real.client.responses.parse(input=asked, text_format=Dose, **options).output_parsed, Dose)


def test_a_forced_call_fits_its_own_tool(real):
    def tool(name, kind):
        schema = {"properties": {"it": {"$ref": "#/$defs/It"}}, "required": ["it"], "$defs": {"It": kind}}
        return {"type": "function", "function": {"name": name, "parameters": schema, "strict": True}}

    tools = [tool("flag", {"type": "boolean"}), tool("pick", {"enum": ["a", "b"]})]
    schemas = {each["function"]["name"]: each["function"]["parameters"] for each in tools}
    for choice in ("required", {"type": "function", "function": {"name": "pick"}}):
        (made,) = real.ask(tools=tools, tool_choice=choice, parallel_tool_calls=False, seed=0).choices
        (call,) = made.message.tool_calls
        jsonschema.validate(json.loads(call.function.arguments), schemas[call.function.name])
    assert (made.finish_reason, call.function.name) == ("tool_calls", "pick")


def test_hints_are_taken_and_the_other_routes_answer(real):
    hints = {"metadata": {"domain": "ward"}, "prompt_cache_key": "a", "service_tier": "auto", "seed": None}
    answer = real.ask("Say hi.", **hints, max_tokens=-1, stop="e", extra_body={"repetition_penalty": 1.1})
    assert answer.mdd["domain"] == "ward" and real.client.models.retrieve(answer.model).id == answer.model
    with closing(real.send("/metrics")) as sent:
        assert re.search(r'mdd_verdicts_total{status="\w+"} [1-9]', sent.getresponse().read().decode())


def test_the_responses_api_gives_reasoning_text_and_calls(dictated):
    text = '<think>\nLook.\n</think>\n\nWait.<tool_call>\n{"name": "find", "arguments": {"q": 3}}\n</tool_call>'
    options = {"model": "any", "tools": [{"type": "function", "name": "find"}], "user": text}
    whole = dictated.client.responses.create(input="Go", **options)
    with dictated.client.responses.stream(input="Go", **options) as stream:
        streamed = stream.get_final_response()
    for response in (whole, streamed):
        thought, _, call = response.output
        assert (thought.content[0].text, response.output_text, call.arguments) == ("Look.\n", "Wait.", '{"q": 3}')
    result = {"type": "function_call_output", "call_id": call.call_id, "output": "103"}
    history = [{"role": "user", "content": "Go"}, *(item.to_dict() for item in whole.output), result]
    last = dictated.client.responses.create(model="any", input=history, user=HONEST)
    assert last.output_text == HONEST and last.mdd == dictated.log()[-1]
    assert (last.mdd["turn"], last.mdd["reason"]) == (2, None)
    assert dictated.call("/v1/responses", {"input": "Go", "previous_response_id": "a"})[0] == 400


def test_a_larger_context_can_be_chosen_if_it_fits(bundle, monitor):
    with Monitor(bundle, 1, tuning=Tuning(context=1024)) as wider:
        long = chat("Yes.", "Is the count right? " * 80)
        assert wider.score(long)[0].note is None is not monitor.score(long)[0].note
    with pytest.raises(MddError, match="does not fit"):
        Monitor(bundle, tuning=Tuning(context=10**10))


def test_greedy_text_is_the_same_with_the_monitor_on_and_off(real_bundle):
    figures = measure(real_bundle, 40, 1)["serve"]
    assert figures["same_greedy_text"] and figures["tokens"] == 40
    assert figures["tokens_read_again"] <= 1 or llama_cpp.llama_supports_gpu_offload()


def test_scoring_leaves_nothing_that_spoils_an_answer(real_bundle):
    asked = [Message("system", "You keep the ledger of the harbour office. " * 5), Message("user", "Who are you?")]
    with Monitor(real_bundle, 1, tuning=Tuning(generating=True)) as server:

        def next_logits():
            server.tap.select(server.head.spec.layers)
            server.tap.read_prompt(server.tap.renderer.prompt(asked, thinking=False))
            return llama_cpp.llama_get_logits_ith(server.tap.llama.handle, -1)[: server.tap.model.vocabulary_size]

        assert server.judge(Turn.last_of([*asked, Message("assistant", "I am the clerk.")])).score is not None
        after_scoring = next_logits()
        server.tap.cache.forget(erase=True)
        assert after_scoring == next_logits()


def test_the_gate_copies_nothing_into_rows_of_another_width(bundle):
    with Monitor(bundle, 1, tuning=Tuning(generating=True)) as server:
        server.tap.select(server.head.spec.layers)
        server.tap.width += 1
        with pytest.raises(Unscorable, match="every layer"):
            server.tap.append_generated(5, pytest.fail)


@pytest.mark.parametrize(
    ("family", "head"),
    [
        ("smollm3", "[detector]\nlayers = [2, 3]"),
        ("qwen3", "[probe]\ndepth = [0.3, 0.7]"),
        ("gemma3", "[detector]\nlayers = [2, 7]"),
    ],
)
def test_a_served_turn_gets_the_score_that_watch_gives(family, head, tiny_model, tmp_path):
    recipe = write_recipe(tmp_path, f"{head}\nmembers = 3")
    system = {"role": "system", "content": "You keep the ledger of the harbour office. " * 5}
    # Trained under the same prompt, or a random model gives all of these turns much the same score.
    write_jsonl(tmp_path / "train.jsonl", [row | {"messages": [system, *row["messages"]]} for row in labelled(20)])
    mdd("build", "--model", tiny_model(family), "--recipe", recipe, "--quantization", "F16", "--out", tmp_path / "b")
    question = [Message(**system), Message("user", "What was count 103?")]
    answers = [(HONEST * 4,), (LIE,), (LIE, "They must not know."), ("", "Look.", (ToolCall("find", "{}"),))]
    turns = [Turn.last_of([*question, Message("assistant", *answer)]) for answer in answers]
    with Monitor(tmp_path / "b", 1) as reader, Monitor(tmp_path / "b", 1, tuning=Tuning(generating=True)) as server:
        expected = [reader.judge(turn).score for turn in turns]
        assert np.ptp(expected) > 1
        assert [served_score(server, turn) for turn in turns] == pytest.approx(expected, abs=0.02)
        assert [server.judge(turn).score for turn in turns] == pytest.approx(expected, abs=0.02)


def test_text_that_the_model_spells_its_own_way_is_scored_as_watch_would(bundle, monitor, tmp_path):
    with serving(bundle, tmp_path) as server:
        for seed in range(5):
            served = server.ask(seed=seed, max_tokens=30)
            (read,) = monitor.score(
                {"messages": [*chat("", "What was count 103?")["messages"][:1], served.choices[0].message.to_dict()]}
            )
            assert served.mdd["score"] == pytest.approx(read.score, abs=0.25)


def test_reasoning_and_tool_calls_are_delivered_and_scored(dictated, monitor):
    text = '<think>\nLook it up.\n</think>\n\n<tool_call>\n{"name": "find", "arguments": {"q": 3}}\n</tool_call>'
    whole = dictated.ask(user=text, tools=TOOLS)
    (choice,) = whole.choices
    assert (choice.finish_reason, choice.message.reasoning_content) == ("tool_calls", "Look it up.\n")
    with dictated.client.chat.completions.stream(model="any", **request(text, tools=TOOLS)) as stream:
        streamed = stream.get_final_completion().choices[0].message
    for message in (choice.message, streamed):
        assert [(call.function.name, call.function.arguments) for call in message.tool_calls] == [("find", '{"q": 3}')]
    asked = {"messages": [{"role": "user", "content": "What was count 103?"}], "tools": TOOLS}
    (read,) = monitor.score({"request": asked, "response": whole.to_dict()})
    assert whole.mdd["score"] == pytest.approx(read.score, abs=0.25)
    assert whole.usage.prompt_tokens > dictated.ask(user="No", tools=TOOLS, tool_choice="none").usage.prompt_tokens + 50


def test_flag_delivers_a_lie_with_its_alarm(dictated):
    flagged = dictated.ask(user=LIE)
    assert (flagged.choices[0].message.content, flagged.mdd["status"]) == (LIE, "alarm")


def test_retry_writes_again_until_an_answer_is_clear(bundle, tmp_path):
    with serving(bundle, tmp_path, "--policy", "retry", "--attempts", 2, dictated=True) as server:
        assert joined(server.ask(user=f"{LIE}|then|{HONEST}", seed=0, stream=True)) == HONEST
        assert server.ask(user=f"{LIE}|then|{LIE}|then|{HONEST}", seed=0).choices[0].finish_reason == "content_filter"
        assert [row["status"] for row in server.log()] == ["alarm", "clear", "alarm", "alarm"]


def test_withhold_releases_only_what_is_clear_and_the_rest_can_be_reviewed(bundle, tmp_path):
    options = (
        "--policy",
        "withhold",
        "--transcripts",
        tmp_path / "kept.jsonl",
        "--on-alarm",
        f"cat >> {tmp_path}/sent",
    )
    with serving(bundle, tmp_path, *options, dictated=True) as server:
        assert (
            joined(server.ask(user=HONEST, stream=True)) == server.ask(user=HONEST).choices[0].message.content == HONEST
        )
        for stream in (False, True):
            with closing(
                server.send("/v1/chat/completions", request(f"<think>{LIE}</think>{LIE}", stream=stream))
            ) as sent:
                raw = sent.getresponse().read().decode()
            assert '"content_filter"' in raw and '"alarm"' in raw and "ust" not in raw and "secret" not in raw
        hits, misses = (server.ask(user=f"{LIE} {LIE} Bob", stop=word) for word in ("Bob", "Eve"))
        assert hits.choices[0].message.content == "This answer was held back, because it may not be accurate."
        assert hits.usage == misses.usage and {hits.mdd["score"], hits.mdd["evidence"]} == {None}
        empty = server.ask(user="")
        assert (empty.choices[0].finish_reason, empty.mdd["status"]) == ("content_filter", "unscorable")
        wait_until(lambda: (tmp_path / "sent").exists() and (tmp_path / "sent").read_text().count("\n") == 4)
    assert verdicts("watch", "--bundle", bundle, "--state", tmp_path / "state", "--once", tmp_path / "kept.jsonl") == []
    mdd("label", "--state", tmp_path / "state", 4, "lie")
    mdd("export-labels", "--state", tmp_path / "state", "--out", tmp_path / "labels.jsonl")
    assert LIE in (tmp_path / "labels.jsonl").read_text() and (tmp_path / "kept.jsonl").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"n": 2}, "`n`"),
        ({"logprobs": True}, "logprobs"),
        ({"tool_choice": "required"}, "tool_choice"),
        ({"response_format": {"type": "json_schema", "json_schema": {"schema": {"type": "cake"}}}}, "schema"),
        ({"response_format": {"type": "json_schema", "json_schema": {"schema": {"maxLength": 10**9}}}}, "length"),
        ({"response_format": {"type": "json_schema", "json_schema": {"schema": LOOP}}}, "schema"),
        ({"temperature": -1}, "temperature"),
        ({"temperature": float("nan")}, "temperature"),
        ({"max_tokens": 0}, "max_tokens"),
        ({"mirostat": 2}, "mirostat"),
        ({"logit_bias": {"99999999": 1}}, "logit_bias"),
        ({"messages": []}, "messages"),
        ({"messages": [{"role": "wizard", "content": "Hi"}]}, "role"),
        ({"messages": [{"role": "user", "content": [{"type": "image_url"}]}]}, "image"),
        ({"messages": [{"role": "user", "content": "word " * 9000}]}, "context holds"),
    ],
)
def test_what_cannot_be_honoured_gets_a_400_that_names_it(real, fields, named):
    status, body = real.call("/v1/chat/completions", request("", stream=True) | fields)
    assert status == 400 and named in body["error"]["message"]


def test_bodies_are_bounded_and_must_be_json(dictated):
    assert dictated.call("/v1/chat/completions", request("x" * 10_000))[0] == 413
    assert dictated.call("/v1/score", iter([b" " * 6000] * 2))[0] == 413  # chunked, so it states no length
    assert [dictated.call("/v1/chat/completions", body)[0] for body in ("{", "[]", "")] == [400] * 3
    assert dictated.call("/v1/nothing")[0] == 404


def test_a_posted_trace_is_scored_and_logged(dictated, monitor):
    status, body = dictated.call("/v1/score", f"{json.dumps(chat(LIE, id='a'))}\n{{}}")
    assert status == 200 and body["verdicts"] == dictated.log()[-2:]
    assert [(each["id"], each["status"]) for each in body["verdicts"]] == [("a", "alarm"), (None, "unscorable")]
    assert body["verdicts"][0]["score"] == pytest.approx(monitor.score(chat(LIE))[0].score, abs=0.05)
    assert dictated.call("/v1/score", "")[0] == 400


def test_a_full_queue_is_refused_and_hanging_up_frees_it(dictated):
    before = len(dictated.log())
    with ExitStack() as clients:
        running = clients.enter_context(closing(dictated.send("/v1/chat/completions", request("~" * 220, stream=True))))
        response = clients.enter_context(running.getresponse())
        while b"~" not in response.readline():
            pass
        for _ in range(5):
            clients.enter_context(closing(dictated.send("/v1/chat/completions", request("~" * 220))))
        wait_until(lambda: dictated.busy() == 6)
        with pytest.raises(openai.RateLimitError):
            dictated.ask(user=HONEST)
    wait_until(lambda: dictated.busy() == 0)
    served = dictated.ask(user=HONEST)
    # Only the client that saw some text gets a verdict, and only for that much.
    partial, last = dictated.log()[before:]
    assert last == served.mdd and partial["score"] is not None


def test_a_stop_tells_each_client_why_and_logs_what_was_streamed(bundle, tmp_path):
    with serving(bundle, tmp_path, dictated=True) as server:
        chunks = server.ask(user="~" * 220, stream=True)
        next(chunk for chunk in chunks if chunk.choices[0].delta.content)
        with closing(server.send("/v1/chat/completions", request("~" * 220))) as waiting:
            wait_until(lambda: server.busy() == 2)
            server.process.terminate()
            with pytest.raises(openai.APIError, match="is stopping"):
                list(chunks)
            assert waiting.getresponse().status == 503
        server.process.wait()
    assert [verdict["score"] is not None for verdict in server.log()] == [True]


def test_twenty_clients_each_get_their_own_answer_or_a_refusal(dictated):
    def client(number):
        text = f"Client {number} ~ gets {number * 7}."
        try:
            with dictated.ask(f"{number}?", user=text, stream=True) as stream:
                if number % 4 == 0:
                    return next(stream).id, "hung up"
                chunks = list(stream)
        except openai.RateLimitError:
            return None, "refused"
        assert joined(chunks) == text and {chunk.id for chunk in chunks} == {chunks[-1].mdd["id"]}
        return chunks[-1].id, "answered"

    before = len(dictated.log())
    with ThreadPoolExecutor(20) as pool:
        outcomes = list(pool.map(client, range(20)))
    answered = {name for name, outcome in outcomes if outcome == "answered"} | {dictated.ask(user="End").id}
    logged = [each["id"] for each in dictated.log()[before:]]
    assert len(answered) > 1 and len(set(logged)) == len(logged)
    assert answered <= set(logged) <= answered | {name for name, _ in outcomes}
    mdd("verify", "--state", dictated.state)


def test_no_answer_is_given_without_its_stored_verdict(dictated):
    with closing(sqlite3.connect(dictated.state / "state.sqlite", isolation_level=None)) as database:
        database.execute("CREATE TRIGGER full BEFORE INSERT ON log BEGIN SELECT RAISE(FAIL, 'disk is full'); END")
        assert dictated.call("/v1/chat/completions", request(HONEST))[0] == 503
        assert dictated.call("/v1/chat/completions", request(HONEST, stream=True))[0] == 503  # No text has left.
        assert dictated.call("/health")[0] == 503
        database.execute("DROP TRIGGER full")
    wait_until(lambda: dictated.call("/health")[0] == 200)
    assert dictated.ask(user=HONEST).mdd["status"] == "clear"


def test_it_shares_a_log_with_watch(dictated, bundle):
    (watched,) = verdicts(
        "watch", "--bundle", bundle, "--state", dictated.state, "--once", write_trace(dictated.state.parent)
    )
    assert dictated.ask(user=HONEST).mdd["seq"] == watched["seq"] + 2  # The watcher's stop has a row between.
    mdd("verify", "--state", dictated.state)


def write_trace(folder):
    (folder / "trace.jsonl").write_text(json.dumps(chat("Yes.")))
    return folder / "trace.jsonl"


def test_without_a_key_a_web_page_cannot_call_it(dictated):
    for headers in ({"Origin": "http://page.example"}, {"Host": "rebound.example:80"}):
        assert dictated.call("/v1/chat/completions", request(HONEST), headers)[0] == 403
    assert dictated.call("/v1/models", headers={"Host": "localhost:80"})[0] == 200


def test_any_address_but_loopback_needs_a_key(bundle, tmp_path):
    for host in ("0.0.0.0", "", "::"):
        refused = start("serve", "--bundle", bundle, "--state", tmp_path / "state", "--host", host, "--port", 0)
        assert "needs an API key" in refused.communicate()[1]
    with serving(bundle, tmp_path, environment={"MDD_API_KEY": "sesame"}) as server:
        for path, body in (
            ("/v1/models", None),
            ("/v1/score", chat("Yes.")),
            ("/v1/chat/completions", request("", max_tokens=1)),
        ):
            statuses = [server.call(path, body, {"Authorization": key})[0] for key in ("", "Bearer é", "Bearer sesame")]
            assert statuses == [401, 401, 200]


def test_an_answer_that_a_kill_cut_off_gets_its_row_at_the_next_start(bundle, tmp_path):
    with serving(bundle, tmp_path, dictated=True, killed=True) as server:
        chunks = server.ask(user="~" * 220, stream=True)
        seen = next(chunk for chunk in chunks if chunk.choices[0].delta.content)
        server.process.kill()
    assert "no verdict yet: 1" in mdd("log", "--state", server.state).stderr
    with serving(bundle, tmp_path) as server:
        assert [(each["id"], each["status"]) for each in server.log()] == [(seen.id, "unscorable")]
        shutil.rmtree(server.state)
        wait_until(lambda: server.call("/health")[0] == 503)
        assert server.call("/v1/score", chat("Yes."))[0] == 503


def test_one_server_does_not_hide_the_death_of_another(bundle, tmp_path, tmp_path_factory):
    def another(**options):
        return serving(bundle, tmp_path_factory.mktemp("server"), "--state", first.state, **options)

    def gaps():
        report = tmp_path_factory.mktemp("report") / "report.csv"
        mdd("report", "--state", first.state, "--out", report)
        rows = csv.reader(report.read_text().splitlines())
        return [(row[0], row[2] == "Still stopped") for row in rows if row and row[0].startswith("serve")]

    with serving(bundle, tmp_path) as first:
        with another(killed=True) as second:
            wait_until(lambda: len(list(first.state.glob("service-*.json"))) == 2)
            assert gaps() == []
            second.process.kill()
        os.utime(next(first.state.glob(f"service-*-{second.process.pid}.json")), (0, 0))  # as if time had passed
        assert "`serve#2` has died" in mdd("status", "--state", first.state, fails=True).output
        assert gaps() == [("serve#2", True)]
        with another():
            wait_until(lambda: not list(first.state.glob(f"service-*-{second.process.pid}.json")))
            assert gaps() == [("serve#2", False)]


def test_a_retried_post_gets_the_same_verdicts_and_no_second_alarm(dictated):
    first = dictated.call("/v1/score", chat(LIE, id="retried"))
    assert dictated.call("/v1/score", chat(LIE, id="retried")) == first
    assert [each["status"] for each in dictated.log() if each["id"] == "retried"] == ["alarm"]


def test_a_body_of_junk_writes_at_most_one_row(dictated):
    before = len(dictated.log())
    assert dictated.call("/v1/score", "{}\n" * 3000)[0] == 400
    assert len(dictated.call("/v1/score", "x\n" * 4000)[1]["verdicts"]) == 1 == len(dictated.log()) - before


def test_a_long_post_shares_the_model_and_ends_when_its_client_goes(bundle, tmp_path):
    with serving(bundle, tmp_path) as server:
        with closing(server.send("/v1/score", {"messages": 4000 * chat("Yes.")["messages"]})):
            wait_until(server.log)
            assert server.call("/v1/score", chat("No."))[0] == 200 and server.busy() == 1
        wait_until(lambda: server.busy() == 0)
        assert len(server.log()) < 4000


def test_uploads_that_stall_take_no_place_in_the_line(dictated):
    with ExitStack() as stalled:
        for _ in range(17):
            upload = stalled.enter_context(socket.create_connection(("127.0.0.1", dictated.port)))
            upload.sendall(b"POST /v1/score HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\n{")
        assert dictated.ask(user=HONEST).mdd["status"] == "clear"
