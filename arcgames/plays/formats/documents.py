"""A file that is one JSON document, read whole."""

from arcgames.engine.errors import refuse
from arcgames.plays.formats import action_lists, json_lines, solutions
from arcgames.plays.formats.entries import LIST_FORM, BadLine, Entry
from arcgames.plays.formats.json_lines import NotJson
from arcgames.plays.formats.lines import MAX_DOCUMENT, MIB, Lines


def read_document(lines: Lines) -> tuple[list[Entry], str]:
    """The entries, and any note on them. Raises InputError."""
    if lines.size > MAX_DOCUMENT:
        cause = f"a list in one JSON document holds up to {MAX_DOCUMENT // MIB} MiB"
        raise refuse(cause, "write one action on each line", lines.path)
    text = "".join(lines)
    try:
        document = json_lines.decode(text, "the file")
        json_lines.check_depth(text, document, "the file")
        if solutions.is_solution(document):
            entries, note = solutions.read_document(document)
        else:
            entries, note = action_lists.read_document(document), ""
    except NotJson as error:
        raise refuse(f"this is not JSON ({error.slip})", LIST_FORM, lines.path, error.line) from None
    except BadLine as error:
        raise refuse(error.cause, error.remedy, lines.path) from None
    if not entries:
        raise refuse("there is no action in it", LIST_FORM, lines.path)
    if len(entries) > lines.most:
        raise refuse(f"a list holds up to {lines.most:,} actions{lines.purpose}", "split the file", lines.path)
    return entries, note
