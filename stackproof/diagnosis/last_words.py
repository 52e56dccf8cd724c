"""The last complaint in a log, for programs that die without a Python exception."""

import re
from collections import deque

from stackproof.diagnosis.text import Text
from stackproof.diagnosis.tracebacks import Shape

# This matches `Text.folded`, which has no white space.
_COMPLAINT = re.compile(r"error|errno|fatal|fail|couldn(?:ot|'t)|can(?:not|'t)|unableto|notfound|outofmemory")
_BEFORE, _AFTER = 400, 200
_TAIL = 2000


def last_complaint(text: Text) -> Shape | None:
    """Return the words around the log's last complaint, as an exception with no type and no frames."""
    found = deque(_COMPLAINT.finditer(text.folded, max(0, len(text.folded) - _TAIL)), maxlen=1)
    if not found:
        return None
    start, end = max(0, found[0].start() - _BEFORE), min(len(text.packed), found[0].end() + _AFTER)
    return Shape("", text.packed[start:end], span=(start, end))
