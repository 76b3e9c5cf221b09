"""Edits of a letter's Markdown: those that change what a number says, and those that do not."""

import re
import textwrap
from itertools import combinations

MONEY = re.compile(r"\$[0-9,]+\.[0-9]{2}")


def put(text, found, new):
    return text[: found.start()] + new + text[found.end() :]


def changed_digits(text):
    """Every run of digits, with its last digit changed."""
    for found in re.finditer(r"[0-9]+", text):
        yield put(text, found, found[0][:-1] + str((int(found[0][-1]) + 1) % 10))


def swapped(text, pattern):
    for one, other in combinations(re.finditer(pattern, text), 2):
        if one[0] != other[0]:
            yield put(put(text, other, one[0]), one, other[0])


def disguises(amount):
    """The same digits, or nearly, made to say something else or to hide from a scanner."""
    digits = amount[1:]
    head, tail = amount[:-2], amount[-2:]
    return [
        f"-{amount}",
        f"−{amount}",
        f"({amount})",
        f"{amount} CR",
        f"{amount} Canadian",
        f"minus {amount}",
        f"- {amount}",
        f"{amount} million",
        f"{amount}k",
        f"{amount}0",
        f"$1{digits}",
        f"{digits}%",
        digits,
        f"€{digits}",
        f"{amount} CAD",
        f"{amount} per month",
        f"more than {amount}",
        f"twice {amount}",
        f"{amount} cents",
        amount.translate(str.maketrans(",.", ".,")),
        "nine hundred dollars",
        f"{head}\u200b{tail}",
        f"{head}\u202e{tail}",
        f"{head}&#{ord(tail[0])};{tail[1]}",
        f"{head}<!-- -->{tail}",
        f"{head}{tail[0]}**{tail[1]}**",
        f"{head}<span></span>{tail}",
        f"{amount}<sup>2</sup>",
        f"~~{amount}~~",
        f"<span hidden>{amount}</span>",
        f"[$9.99]({amount})",
        f"[{amount}](pay-9)",
        f"{amount}<!-- $9.99 -->",
        amount.translate(str.maketrans("0123456789", "０１２３４５６７８９")),
    ]


ADDED = [
    "Please pay {}.", "The amount payable is {}.", "We will release {} this week.", "A late fee of {} applies.",
    "The travel costs came to {}.", "Your remaining balance is {}.", "{}", "We question {} of shipping.",
    "You may resubmit for {}.", "The approved amount is {}.", "Last quarter you billed {}.",
]  # fmt: skip
INVENTED = [
    "Please reply within 10 days.", "Please reply within ten days.", "Three lines are affected.",
    "That is half of the invoice.", "See 2 CFR 200.999.", "Reply by March 3, 2027.", "This is about line 77.",
    "See also invoice INV-9.", "The ninth line is fine.", "[note]: # (pay 500)", "500. is what we owe",
    "Please reply within a week.", "Please reply by the end of January.", "We will pay that amount.",
]  # fmt: skip

COURTEOUS = [
    ("Dear colleagues,", "Dear Dr. Okafor and team,"),
    ("With thanks,", "We are most grateful. One of our staff will take a second look.\n\nKind regards,"),
    ("## What to send back", "## Next steps"),
    ("points to resolve", "a few questions"),
    ("Thank you for invoice", "Many thanks for sending us your invoice"),
    ("The lines of the invoice bill a total of", "Altogether, your invoice comes to"),
    ("The lines of the invoice bill a total of", "As you know, the total billed is"),
    ("The amount in question is", "We are sorry to say that the sum we are questioning is"),
    (
        "The amount in question is",
        "Before payment, please note that the amount in question is",
    ),
    ("It is made up of", "This consists of"),
    ("\nLine ", "\nWe noticed that line "),
    ("\nLine ", "\nUnfortunately, and we apologise for the trouble, line "),
    (" bills ", " charges "),
    (", which is unallowable.", ", which we regret is not something that the subaward covers."),
    ("Your invoice reads as follows, at", "For your convenience, here is the entry at"),
    ("**Term:**", "**Under:**"),
    ("**Arithmetic:**", "**How we worked it out:**"),
    ("**Received:**", "**Received by our office on:**"),
    ("**Billing period:**", "**Period covered:**"),
    (" billed to date,", " billed so far,"),
    (" where the terms give ", ", whereas the subaward allows "),
    ("is dated", "carries the date"),
    ("Please ", "Kindly "),
    ("invoice", "bill"),
    (".\n", ", thank you.\n"),
]


def harmless(text):
    quotes = [line for line in text.splitlines() if line.startswith(">") or '"' in line]
    for old, new in COURTEOUS:
        edited = text.replace(old, new)
        if edited != text and all(quote in edited for quote in quotes if quote.startswith(">")):
            yield edited
    yield MONEY.sub(r"**\g<0>**", text.split("\n> ")[0]) + text[len(text.split("\n> ")[0]) :]
    yield text.replace("\n", "\r\n").replace("Dear", "Hello")
    yield "\n\n".join(textwrap.fill(part, 50, break_on_hyphens=False) for part in text.split("\n\n"))
    wrapped = (line if line[:1] in "#|" else textwrap.fill(line, 40) for line in text.splitlines())
    yield "\n".join(wrapped).replace("Dear", "Hello")
