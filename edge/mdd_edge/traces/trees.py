"""Chat exports that keep every branch: Open WebUI's and llama.cpp's. The branch on screen is read."""

from typing import Any

from mdd_edge.errors import Unscorable
from mdd_edge.traces.messages import read_items, read_message
from mdd_edge.traces.shapes import as_object, as_objects, first_of
from mdd_edge.traces.trace import Conversation, Message


def _branch(nodes: dict[str, Any], leaf: Any) -> list[dict[str, Any]]:
    branch: list[dict[str, Any]] = []
    while leaf is not None:
        if str(leaf) not in nodes or len(branch) > len(nodes):
            raise Unscorable("the chat's messages do not link up")
        branch.append(as_object(nodes[str(leaf)], "a message"))
        leaf = first_of(branch[-1], "parentId", "parent")
    return branch[::-1]


def _messages(node: dict[str, Any]) -> list[Message]:
    if node.get("type") == "root":
        return []
    return read_items(node["output"]) if node.get("output") else read_message(node)


def _conversation(branch: list[dict[str, Any]], system: Any, name: Any) -> list[Conversation]:
    messages = read_message({"role": "system", "content": system}) if system else []
    messages += [message for node in branch for message in _messages(node)]
    return [Conversation.of(messages, name, branch[-1].get("model") if branch else None)]


def read_open_webui(record: dict[str, Any]) -> list[Conversation]:
    chat = as_object(record.get("chat", record), "the chat")
    history = as_object(chat.get("history"), "the chat's history")
    branch = _branch(as_object(history.get("messages"), "the chat's messages"), history.get("currentId"))
    return _conversation(branch, as_object(chat.get("params"), "the chat's settings").get("system"), record.get("id"))


def read_llama_web_ui(record: dict[str, Any]) -> list[Conversation]:
    session = as_object(record["conv"], "the session")
    nodes = {str(node.get("id")): node for node in as_objects(record.get("messages"), "the messages")}
    leaf = session.get("currNode") or next(reversed(nodes), None)
    return _conversation(_branch(nodes, leaf), None, session.get("id"))
