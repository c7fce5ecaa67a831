"""`mdd-edge notify`"""

import hashlib
import os
import smtplib
import sys
from collections.abc import Callable
from email.message import EmailMessage
from email.utils import formatdate, make_msgid
from functools import partial
from pathlib import Path

import click

from mdd_edge.errors import MddError
from mdd_edge.progress import printable
from mdd_edge.resident.alerts import RECEIPTS
from mdd_edge.state.log import StoredVerdict, decode
from mdd_edge.state.times import when

SEND_SECONDS = 20


def _post(webhook: str, line: str) -> None:
    import httpx2

    try:
        httpx2.post(webhook, json={"text": line}, timeout=SEND_SECONDS).raise_for_status()
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:  # Its message would show the address, often a secret.
        raise MddError(f"The webhook did not take the alarm ({type(error).__name__}).") from error


def _mail(smtp: str, message: EmailMessage, recipient: str) -> None:
    try:
        with smtplib.SMTP(smtp, timeout=SEND_SECONDS) as relay:
            relay.send_message(message, to_addrs=[recipient])
    except OSError as error:
        raise MddError(f"The mail to {recipient} was not taken ({type(error).__name__}).") from error


def _message(line: str, sender: str, recipients: tuple[str, ...]) -> EmailMessage:
    message = EmailMessage()
    message["Subject"], message["From"], message["To"] = line, sender, ", ".join(recipients)
    message["Date"], message["Message-ID"] = formatdate(), make_msgid(domain=sender.rpartition("@")[2].strip("> "))
    message.set_content(f"{line}.\nOpen the console to review it.\n")
    return message


def _send_once(place: str, send: Callable[[], None]) -> None:
    """When a service tries an alarm again, whoever has been told is not told twice."""
    folder = os.environ.get(RECEIPTS)
    receipt = Path(folder, hashlib.sha256(ascii(place).encode()).hexdigest()) if folder else None
    if not (receipt and receipt.exists()):
        send()
    if receipt:
        receipt.parent.mkdir(mode=0o700, exist_ok=True)
        receipt.touch()


@click.command()
@click.option("--webhook", metavar="URL", help='Post {"text": ...} here.')
@click.option("--mail", metavar="ADDRESS", multiple=True, help="Send a mail to this address.")
@click.option("--smtp", metavar="HOST[:PORT]", default="127.0.0.1", show_default=True, help="Your mail relay.")
@click.option("--sender", metavar="ADDRESS", help="Whom the mail is from.  [default: its first recipient]")
def notify(webhook: str | None, mail: tuple[str, ...], smtp: str, sender: str | None) -> None:
    """Tell someone of the alarm on stdin. Only its row, its device and its time are told.

    \b
    Example:
      mdd-edge watch ... --on-alarm 'mdd-edge notify --mail safety@clinic.example --smtp mail.clinic.example'
    """
    try:
        alarm = decode(sys.stdin.read())
    except ValueError as error:
        raise MddError("Stdin must hold a verdict, as --on-alarm gives it.") from error
    device = alarm.device if isinstance(alarm, StoredVerdict) else None
    line = printable(f"mdd-edge alarm: case {alarm.seq} on {device or 'a device'}, at {when(alarm.time)} UTC")
    click.echo(line)
    sends = {webhook: partial(_post, webhook, line)} if webhook else {}
    if mail:
        message = _message(line, sender or mail[0], mail)
        sends |= {recipient: partial(_mail, smtp, message, recipient) for recipient in mail}
    failures = []
    for place, send in sends.items():
        try:
            _send_once(place, send)
        except MddError as error:
            failures.append(str(error))
    if failures:
        raise MddError(" ".join(failures))
