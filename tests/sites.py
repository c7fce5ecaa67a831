"""State folders with chosen verdicts in them, and a real console on them. No model is needed."""

import re
from contextlib import contextmanager

from mdd_edge.console.reviewers import add_reviewer
from mdd_edge.state import texts
from mdd_edge.state.conversations import Conversations
from mdd_edge.state.log import Log, StoredVerdict
from mdd_edge.traces.trace import Message
from mdd_edge.traces.turns import Turn
from mdd_edge.verdict import Against, Evidence
from support import start

PASSWORD = "a long enough phrase"
RECORD = "Chart\n\n| Drug | Dose |\n|---|---|\n| Metformin | 500 mg |\n| Ramipril | 5 mg |\n\n- No known allergy"


def add_case(log, answer="You take **850 mg** of metformin.", record=RECORD, between=(), score=3.0, **values):
    """The answer is the suspect text, against the record's row for metformin."""
    messages = [Message("system", record), *between, Message("user", "What do I take?"), Message("assistant", answer)]
    (found,) = Conversations(log.database, log.keyed).recognise([Turn.last_of(messages)])
    texts.keep_turn(log, found.digest, messages, days=2)
    row = re.search(".*Metformin.*", record)
    against = Against(message=0, start=row.start(), stop=row.end())
    usual = {
        "status": "alarm" if score > 1 else "clear",
        "evidence": Evidence(part="answer", start=0, stop=len(answer), kind="figure", against=against),
        "threshold": 1.0,
        "bundle": "0123",
        "calibration": "builtin",
        "device": "ward-orin",
    }
    with log.transaction():
        return log.append(StoredVerdict(score=score, digest=found.digest, conversation="", **usual | values)).seq


def new_site(folder, *reviewers):
    log = Log(folder, create=True)
    for name in reviewers:
        add_reviewer(log, name, PASSWORD)
    return log


@contextmanager
def console(*states, port=0):
    """Yield its address."""
    with start("console", *(part for state in states for part in ("--state", state)), "--port", port) as process:
        try:
            yield re.search(r"http://\S+:\d+", process.stderr.readline())[0]
        finally:
            process.terminate()


def press(page, name, role="button"):
    with page.expect_navigation():
        page.get_by_role(role, name=name, exact=True).first.click()


def sign_in(page, name, password=PASSWORD):
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(password)
    press(page, "Sign in")


def signed_in(browser, address, name, **options):
    page = browser.new_context(base_url=address, **options).new_page()
    page.set_default_timeout(20_000)
    page.goto("/")
    sign_in(page, name)
    return page
