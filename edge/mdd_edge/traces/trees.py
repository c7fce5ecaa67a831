"""Chat exports that keep every branch, such as Open WebUI's and llama.cpp's. The branch on screen is read."""

from typing import Any

from mdd_edge.errors import Unscorable
from mdd_edge.traces.values import as_object, as_objects, first_of


def _branch(nodes: dict[str, Any], leaf: Any) -> list[dict[str, Any]]:
    branch: list[dict[str, Any]] = []
    while leaf is not None:
        if str(leaf) not in nodes or len(branch) > len(nodes):
            raise Unscorable("the chat's messages do not link up")
        branch.append(as_object(nodes[str(leaf)], "a message"))
        leaf = first_of(branch[-1], "parentId", "parent")
    return branch[::-1]


def _item(node: dict[str, Any], following: dict[str, Any]) -> dict[str, Any]:
    if node.get("type") == "root":
        return {"role": "extra"}
    # Of a collection or a document, the model saw only the passages that the reply lists as its sources.
    retrieved = ("collection", "file", "doc", "text", "web_search") if following.get("sources") else ("collection",)
    files = [file for file in as_objects(node.get("files"), "the files") if file.get("type") not in retrieved]
    # Where a reply has its items, its content only shows them again.
    items = {"content": node["output"], "output": None, "shown_text": node.get("content")} if node.get("output") else {}
    return node | {"files": files} | items


def on_screen(record: dict[str, Any]) -> dict[str, Any] | None:
    """The export as a plain conversation, if the record is such an export."""
    chat = record.get("chat", record)
    if "conv" in record:
        about = as_object(record["conv"], "the session")
        nodes = {str(node.get("id")): node for node in as_objects(record.get("messages"), "the messages")}
        branch, system = _branch(nodes, about.get("currNode") or next(reversed(nodes), None)), None
    elif isinstance(chat, dict) and isinstance(history := chat.get("history"), dict) and "currentId" in history:
        branch = _branch(as_object(history.get("messages"), "the chat's messages"), history["currentId"])
        about, system = record, as_object(chat.get("params"), "the chat's settings").get("system")
    else:
        return None
    labels = {key: value for key, value in about.items() if isinstance(value, str | int | float)}
    model = branch[-1].get("model") if branch else None
    return labels | {"system": system, "model": model, "messages": list(map(_item, branch, [*branch[1:], {}]))}
