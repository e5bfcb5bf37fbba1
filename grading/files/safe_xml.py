"""XML, parsed without entities, a network or namespaces."""

from xml.parsers import expat

from lxml import etree

from grading.errors import InputError
from grading.files.source import Place

MAX_TAGS = 3_000_000
MAX_DEPTH = 40

Element = etree._Element


class _RootReached(Exception):
    pass


def parse_xml(data: bytes, file: str, part: str = "") -> Element:
    data = data.lstrip()
    check_xml(data, file, part)
    # `huge_tree` admits the pictures that Moodle embeds as text.
    parser = etree.XMLParser(
        resolve_entities=False, remove_comments=True, remove_pis=True, huge_tree=True
    )
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        place = Place(file, error.lineno or 1, part=part)
        raise place.error(f"not valid XML ({error.msg.partition(', line')[0].strip()})") from None
    if (deep := root.find("/".join("*" * MAX_DEPTH))) is not None:
        raise Place(file, line_of(deep), part=part).error(f"nested over {MAX_DEPTH} levels deep")
    for element in root.iter(etree.Element):
        element.tag = element.tag.rpartition("}")[2]
    return root


def check_xml(data: bytes, file: str, part: str = "") -> None:
    """Refuses what would be far larger parsed than it is stored."""
    prolog = expat.ParserCreate()

    def refuse(*_: object) -> None:
        place = Place(file, prolog.CurrentLineNumber, part=part)
        raise place.error("the file declares XML entities, which are not allowed")

    def stop(*_: object) -> None:
        raise _RootReached

    prolog.EntityDeclHandler, prolog.StartElementHandler = refuse, stop
    try:
        prolog.Parse(data)
    except (_RootReached, expat.ExpatError):
        pass  # The parser proper describes a fault better.
    except InputError:
        raise
    except (LookupError, ValueError):
        raise Place(file, 1, part=part).error("its encoding is unusual. Save it as UTF-8") from None
    if data.count(b"<") > MAX_TAGS:
        raise Place(file, 1, part=part).error(f"the XML has over the limit of {MAX_TAGS:,} tags")


def line_of(element: Element) -> int:
    line: object = element.sourceline
    return line if isinstance(line, int) else 1


def text_in(element: Element | None) -> str:
    return "" if element is None else "".join(map(str, element.itertext())).strip()
