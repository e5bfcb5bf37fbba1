"""Gathers a Key's schemes and mistakes, and gives each point its id."""

import math
import re
from collections.abc import Iterable, Sequence
from typing import Any

from grading.key.asked import Asked
from grading.key.classifying import MATHS, WORDS, is_list, kind_of, kind_of_whole, kinds_of_points
from grading.key.grammar.layout import is_code
from grading.key.grammar.outline import Group, Item, Outline
from grading.key.key import KeyPoint, Kind, Limit, Mistake, Scheme
from grading.key.meaning.alternatives import wordings_of
from grading.key.meaning.calculation import kind_of_step
from grading.key.meaning.weighing import weighed
from grading.key.models import ideas_in, is_too_long, main_idea, name_before_gloss
from grading.key.points import Point
from grading.language.alphabets import STOPS

_LONGEST_WITH_ALTERNATIVES = 16


class Builder:
    def __init__(self, asked: Asked, worth: float, taken: Iterable[str]) -> None:
        self.schemes: list[Scheme] = []
        self.mistakes: list[Mistake] = []
        self.unplaced: list[str] = []
        self._asked = asked
        self._worth = worth
        self._taken = set(taken)
        self._has_listed_points = False

    def add_records(self, points: Sequence[Point]) -> None:
        """Adds a scheme of points that a bank or the editor gave as fields, with no notation."""
        kinds = kinds_of_points([point.wordings for point in points], self._asked)
        scale = max(1, self._worth / sum(point.weight for point in points))
        listed = (
            KeyPoint.model_validate(dict(point) | {"weight": point.weight * scale, "kind": kind})
            for point, kind in zip(points, kinds, strict=True)
        )
        self.schemes.append(Scheme(points=tuple(listed)))
        self._has_listed_points = True

    def add_outline(self, outline: Outline, records: Sequence[Point] = ()) -> None:
        """Adds an outline's schemes and mistakes.

        A point takes the hint and the patterns of the record that has its words.
        """
        parts = outline.take_parts()
        items, first = outline.items, len(self.schemes)
        if len(items) == 1 and not outline.layout.is_declared:
            self._add_answer(outline, items[0])
            # With no scheme of its own, it has become a wording of an earlier answer.
            first = first if self.schemes[first:] else 0
            everything = [point.id for scheme in self.schemes[first:] for point in scheme.points]
            self._refuse(items[0].refused, everything)
        else:
            for groups in (outline.groups, *([way] for way in outline.other_ways)):
                self._add_points(outline, groups, records)
            for model in outline.models:
                self._add_whole(model)
        self._add_parts(outline, parts, self.schemes[first])
        self._refuse(outline.refused, ())

    def add(self, points: Sequence[dict[str, Any]], **fields: Any) -> Scheme:
        ids = self._new_ids(len(points))
        made = (
            KeyPoint.model_validate({"id": id} | point)
            for id, point in zip(ids, points, strict=True)
        )
        self.schemes.append(scheme := Scheme(points=tuple(made), **fields))
        return scheme

    def _new_ids(self, count: int) -> list[str]:
        used = {point.id for scheme in self.schemes for point in scheme.points} | self._taken
        prefix = f"{len(self.schemes) + 1}." if self.schemes else ""
        while not used.isdisjoint(ids := [f"{prefix}{n}" for n in range(1, count + 1)]):
            prefix += "0."
        return ids

    def _add_model(self, model: str, *, is_reversible: bool) -> None:
        def add(ideas: Sequence[str], *models: str, is_main_idea: bool = False) -> None:
            shared = {"weight": self._worth / len(ideas), "is_reversible": is_reversible}
            points = [{"text": idea, "kind": Kind.PROSE} | shared for idea in ideas]
            self.add(points, models=models, is_main_idea=is_main_idea)

        if is_too_long(model) and not self.schemes:
            add(self._ideas(model))
            self._has_listed_points = True
        add([model] if self._has_listed_points else self._ideas(model), model)
        if not is_too_long(model) and (main := main_idea(model)):
            add(
                [main] if self._has_listed_points else self._ideas(main),
                main,
                is_main_idea=True,
            )
        if (name := name_before_gloss(model)) and not (
            self._asked.wants_reasons or self._asked.kind
        ):
            point = {"text": name, "weight": self._worth, "kind": kind_of_whole(name, self._asked)}
            if point["kind"] is not Kind.PROSE:
                self.add([point], models=(name,), is_main_idea=True)

    def _ideas(self, model: str) -> list[str]:
        return ideas_in(model, self._worth, self._asked.text)

    def _add_answer(self, outline: Outline, item: Item) -> None:
        if outline.is_open:
            self._add_checked(Kind.OPEN, item.text)
            return
        text = item.text
        is_long = len(text.split()) > _LONGEST_WITH_ALTERNATIVES and " OR " not in text
        stays_whole = outline.is_verbatim or is_long or ";" in text[:-1] or "\n" in text
        for wording in ([text] if stays_whole else wordings_of(text, self._asked)) + item.allowed:
            self._add_whole(wording, is_reversible=item.is_reversible)

    def _add_whole(self, wording: str, *, is_reversible: bool = False) -> None:
        bare = (
            wording
            if is_code(wording)
            else re.sub(rf"^((?:[^.;{STOPS}]|\.\d)+)[.;{STOPS}]$", r"\1", wording).strip()
        )
        kind = kind_of_whole(wording, self._asked)
        if kind in WORDS and self._add_without_aside(bare):
            return
        if kind is Kind.PROSE:
            self._add_model(wording, is_reversible=is_reversible)
        else:
            self._add_checked(kind, wording if kind in (Kind.EXACT, Kind.OPEN) else bare)

    def _add_without_aside(self, wording: str) -> bool:
        """Adds a checkable answer without its aside, and says whether it did.

        So "1945 (the end of the war)" is checked, and not given to the model.
        """
        if not wording.endswith(")") or " (" not in wording:
            return False
        bare = wording.partition(" (")[0]
        kind = kind_of(bare, self._asked)
        if self._asked.kind or self._asked.wants_reasons or kind not in {*MATHS, Kind.CHEMISTRY}:
            return False
        self._add_checked(kind, bare)
        self.unplaced.append(wording[len(bare) :].strip())
        return True

    def _add_checked(self, kind: Kind, wording: str) -> None:
        """Adds a whole answer. Those of one kind become wordings of one point, for its checker."""
        for place, scheme in enumerate(self.schemes):
            point, *others = scheme.points
            if scheme.models and point.kind is kind and not (others or scheme.is_main_idea):
                models = tuple(dict.fromkeys([*scheme.models, wording]))
                point = point.model_copy(update={"also": models[1:]})
                self.schemes[place] = Scheme(points=(point,), models=models)
                return
        self.add([{"text": wording, "weight": self._worth, "kind": kind}], models=(wording,))

    def _add_points(self, outline: Outline, groups: list[Group], records: Sequence[Point]) -> None:
        found = weighed(outline, groups, self._asked)
        items = [item for group in groups for item in group.items]
        wordings = [self._wordings(item) for item in items]
        kinds = kinds_of_points(
            wordings, self._asked, is_choice=bool(groups[0].needed or groups[0].whole)
        )
        whole = groups[0].whole or ""
        if groups[0].is_bare_list and is_list(whole, kinds, self._asked):
            kinds = [Kind.LIST] * len(items)
        if outline.is_ordered and set(kinds) == {Kind.LIST}:
            labels = (item.bullet.strip("().") for item in items)
            wordings = [
                [f"{label}) {text}" if len(label) == 1 else text for text in each]
                for label, each in zip(labels, wordings, strict=True)
            ]
        known = {record.text: record for record in records}
        weights = [weight for each in found.weights for weight in each]
        points = []
        for item, (text, *also), kind, weight in zip(items, wordings, kinds, weights, strict=True):
            point = dict(known.pop(text, {}))
            is_step = item.is_step and self._asked.kind in (None, *MATHS)
            points.append(
                point
                | {"text": text, "also": tuple(dict.fromkeys([*also, *point.get("also", ())]))}
                | {"weight": weight, "is_step": is_step, "is_reversible": item.is_reversible}
                | {"kind": kind_of_step(text, self._asked) if is_step else kind}
            )
        ids = dict(zip(items, (point.id for point in self.add(points).points), strict=True))
        limits = tuple(
            Limit(points=tuple(ids[item] for item in group.items), marks=limit)
            for group, limit in zip(groups, found.limits, strict=True)
            if limit
        )
        are_all_needed = groups[0].is_bare_list and math.isclose(math.fsum(weights), self._worth)
        models = (whole,) if are_all_needed and Kind.PROSE not in kinds else ()
        self.schemes[-1] = self.schemes[-1].model_copy(update={"limits": limits, "models": models})
        self._has_listed_points = True
        for item in items:
            self._refuse(item.refused, [ids[item]])

    def _wordings(self, item: Item) -> list[str]:
        text = item.text if item.text.endswith("..") else item.text.removesuffix(".") or item.text
        return list(dict.fromkeys([*wordings_of(text, self._asked), *item.allowed]))

    def _add_parts(self, outline: Outline, parts: list[Item], scheme: Scheme) -> None:
        """Adds the lesser answers, beside the right one in a scheme of their own.

        That way they are never shown as right, or as missed.
        """
        answers = [point for point in scheme.points if not point.is_step]
        is_single = len(answers) == 1 or bool(scheme.models)
        own = (outline.items[0].marks if scheme.models else None) or self._worth
        points = []
        for part in parts:
            text, *also = (re.sub(r" (?:only|alone)$", "", each) for each in self._wordings(part))
            marks, kind = part.marks or 1, kind_of_whole(text, self._asked)
            if marks >= own and is_single and kind is not Kind.PROSE:
                self._allow(scheme, text, kind)
            elif is_single and marks < own and (kind is not Kind.PROSE or answers[0].kind in WORDS):
                fields = {"weight": marks * self._worth / own, "kind": kind, "is_lesser": True}
                points.append({"text": text, "also": also} | fields)
            else:
                self.unplaced.append(part.with_its_marks)
        if points:
            text, *also = scheme.models or answers[0].wordings
            whole = {"text": text, "also": also, "weight": self._worth, "kind": answers[0].kind}
            added = self.add([whole, *points])
            most = max(point.weight for point in added.points[1:])
            limit = Limit(points=tuple(point.id for point in added.points[1:]), marks=most)
            self.schemes[-1] = added.model_copy(update={"limits": (limit,)})

    def _allow(self, scheme: Scheme, wording: str, kind: Kind) -> None:
        """Adds a wording that earns every mark, unless the last point already has it."""
        if not any(wording in each for each in scheme.points[-1].wordings):
            self._add_checked(kind, wording)

    def _refuse(self, texts: Sequence[str], ids: Sequence[str]) -> None:
        for text in texts:
            number = len(self.mistakes) + 1
            while f"refused-{number}" in self._taken:
                number += 1
            self._taken.add(id := f"refused-{number}")
            self.mistakes.append(Mistake(id=id, text=text, cancels=tuple(ids)))
