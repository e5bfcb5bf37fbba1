"""Whether the items of a list are in order."""


def out_of_order(given: list[int | None]) -> set[int]:
    """The items, by their places in the key, that are misplaced. None is a wrong item.

    One left out shifts the rest, so an item is in order if it has its own place or passes no other.
    """
    items = [(place, item) for place, item in enumerate(given) if item is not None]
    return {
        item
        for place, item in items
        if place != item and any((at < place) != (other < item) for at, other in items)
    }
