"""Usage: texts.py FILE.ts... Reports texts that are unfinished or empty, or whose placeholders differ."""

import re
import sys
from xml.etree import ElementTree


def placeholders(text):
    """%L1 and %1 take the same argument, and differ only in how they write a number."""
    return set(re.findall(r"%L?(\d\d?|n)", text))


def fault(message):
    translation = message.find("translation")
    forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
    if translation.get("type") == "unfinished" or not all(form.strip() for form in forms):
        return "not translated"
    wanted = placeholders(message.findtext("source"))
    # A plural form may spell its number out, as in "one conflict".
    if any(placeholders(form) not in (wanted, wanted - {"n"}) for form in forms):
        return "the placeholders differ"
    return None


def problems(name):
    for context in ElementTree.parse(name).iter("context"):
        for message in context.iter("message"):
            if cause := fault(message):
                yield f"{name}: {context.findtext('name')}: {message.findtext('source')!r}: {cause}"


found = [problem for name in sys.argv[1:] for problem in problems(name)]
sys.exit("\n".join(found) or None)
