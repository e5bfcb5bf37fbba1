"""Puts a pasted key into the shape that the grammar expects."""

import re

_VERDICT_LAST = re.compile(
    r"(?P<before>\(|[.;] |\n)(?P<words>[^\s().;][^\n().;]{0,40}?) (?:is |are )?"
    r"(?:(?P<also>also )(?:correct|fine|ok|OK|allowed|accept(?:able|ed))"
    r"|(?P<not>not )?(?:accept(?:able|ed)|(?:allowed|ok|OK)(?=\))))(?=[).;\n]|$)"
)
_BOLD = re.compile(r"(?<![\w)*])\*\*(?=\w)([^*\n]+)\*\*(?![\w(])")
_INVISIBLE = re.compile(r"[\u200b\ufeff\u00ad]")


def tidied(key: str) -> str:
    """Without what pasting leaves behind, and with each instruction before its words."""
    key = re.sub(r"\r\n?|[\v\f\u2028\u2029]", "\n", _INVISIBLE.sub("", key))
    key = _BOLD.sub(r"\1", key).replace("\u00a0", " ").strip()
    return _VERDICT_LAST.sub(_verdict_first, key)


def _verdict_first(found: re.Match[str]) -> str:
    """Turns "(Lyon is not acceptable)" into "(do not accept: Lyon)"."""
    if re.search(r"\b(?:was|were|been?|it|this|they)$", found["words"]):
        return found[0]
    is_guidance = found["before"] == "(" or found["also"] or found["words"][0] in "'‘\"“"
    verdict = "do not accept" if found["not"] else "accept"
    return f"{found['before']}{verdict}: {found['words']}" if is_guidance else found[0]
