"""Several sets of one game, put together as one."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from statcards.cardset.diff.editions import EARLIER, Editions, earlier_editions
from statcards.cardset.model import MERGED, Card, CardSet
from statcards.games import game_of
from statcards.games.baseball_game import BaseballGame
from statcards.games.loading import stored_game
from statcards.games.options import MergeOptions
from statcards.jobs.filters import apply_filters
from statcards.jobs.look import look_of, with_look
from statcards.jobs.options import BuildOptions, Filters
from statcards.jobs.overrides import on_cards, put_on
from statcards.jobs.remake import remake
from statcards.jobs.sets import apply_build_options, refuse
from statcards.names import listed, part_of
from statcards.options import as_pairs, given
from statcards.problems import InputError, Problem, Report
from statcards.recipe.file import with_parameters
from statcards.render.look import PHOTOS, Look
from statcards.sports.baseball import model
from statcards.sports.baseball.card import as_player, stints_of


def merge_sets(
    sets: Sequence[CardSet],
    options: MergeOptions,
    filters: Filters,
    build: BuildOptions,
    report: Report,
) -> CardSet:
    """The first set's recipe is the new one's. The sets that are given do not change."""
    if len(sets) == 1 and build.rosters and not (given(options) or build.set):
        drafted = sets[0].copy()  # a draft alone is no reason to rate anyone again
        apply_build_options(drafted, build, report)
        return apply_filters(drafted, filters, retitle=False)
    _require_one_game(sets, bool(given(options)))
    return _merged(sets, options, filters, build, report)


def _merged(
    sets: Sequence[CardSet],
    options: MergeOptions,
    filters: Filters,
    build: BuildOptions,
    report: Report,
) -> CardSet:
    game = stored_game(with_parameters(game_of(sets[0]).recipe.file, build.set).stored())
    parts = _kept_apart(sets, is_baseball := isinstance(game, BaseballGame))
    merged = game.new_set([card for part in parts for card in part.cards])
    names = _distinct([part.title.replace(" season,", "") for part in parts])
    merged.title = listed(names if len(names) < 4 else [names[0], f"{len(names) - 1} more sets"])
    merged.sources = _distinct([source for part in parts for source in part.sources])
    merged.credits = _distinct([credit for part in parts for credit in part.credits])
    merged.settings = _agreed([part.settings for part in parts])
    merged.context = {k: v for k, v in parts[0].context.items() if v and k not in ("year", EARLIER)}
    for key in (f"{game.group_noun}s", "clubs", "parks", PHOTOS):
        if united := {k: v for part in parts for k, v in part_of(part.context, key).items()}:
            merged.context[key] = united
    merged.pictures = {k: v for s in sets for k, v in Look(s, game.group_noun).files().items()}
    if not is_baseball:
        refuse(given(filters).keys() | given(options).keys() - {"regress"}, game.title)
    if not game.merged(merged, parts, options, report):
        refuse(given(options).keys() - {"regress"}, game.title)
        if changes := (*build.set, *as_pairs(given(options))):
            remade = [_remade(each, changes, report) for each in sets]
            return _merged(remade, MergeOptions(), filters, replace(build, set=()), report)
        report.remark(
            f"{game.title} cannot rate cards again for a common league, so they are put together "
            "as they are."
        )
        built = {c["id"]: of(c) for p in parts for of in [Editions(p).of] for c in p.cards}
        own = (merged.settings, merged.recipe)
        if others := {key: its for key, its in built.items() if (its.settings, its.recipe) != own}:
            merged.context[EARLIER] = earlier_editions(others, merged)
    merged.context[MERGED] = [part.title for part in parts]
    apply_build_options(merged, build, report, given(options).items())
    merged.origin = {"sources": list(sets), **given(options), **given(filters), **given(build)}
    return apply_filters(merged, filters, retitle=False)


def _remade(cardset: CardSet, changes: tuple[str, ...], report: Report) -> CardSet:
    """From its own statistics, with other parameters. The rest of it stays."""
    new = remake(cardset, (), {"set": changes}, Report())
    if ratings := on_cards(cardset):
        put_on(new, ratings, report)
    new = replace(with_look(new, look_of(cardset)), home=cardset.home, pictures=cardset.pictures)
    return replace(new, title=cardset.title, edition=cardset.edition)


def _require_one_game(sets: Sequence[CardSet], one_will_do: bool) -> None:
    if len(sets) < (1 if one_will_do else 2):
        raise InputError(Problem("no-source", "There is nothing to merge.", "Name two sets."))
    for each in sets:
        if each.game != sets[0].game:
            message = (
                f'"{sets[0].title}" is for {sets[0].game}, and "{each.title}" for {each.game}.'
            )
            raise InputError(Problem("wrong-game", message, "Merge sets of one game."))
        if MERGED in each.context:
            message = f'"{each.title}" is a merged set already.'
            raise InputError(Problem("merged-twice", message, "Name the sets it was made from."))


def _distinct(items: list[Any]) -> list[Any]:
    return [item for at, item in enumerate(items) if item not in items[:at]]


def _agreed(settings: list[dict[str, object]]) -> dict[str, object]:
    return {k: v for k, v in settings[0].items() if all(each.get(k) == v for each in settings)}


def _kept_apart(sets: Sequence[CardSet], is_baseball: bool) -> list[CardSet]:
    """Copies whose ids and teams carry their year, and the set's number if that is not enough."""
    parts = [each.copy() for each in sets]
    taken = set[tuple[str, str]]()
    for number, part in enumerate(parts, 1):
        titled = re.search(r"\b(18|19|20)\d\d\b", part.title)
        year = str(part.context.get("year") or (titled[0] if titled else ""))
        keys = {(year, key) for c in part.cards for key in (c["id"], c.get("team")) if key}
        again = str(number) if keys & taken else ""
        taken |= keys
        tag = "".join(f"-{each}" for each in (year, again) if each)
        ids = {card["id"]: _tagged(card, tag) for card in part.cards}
        for edition in part.context.get(EARLIER, ()):
            edition["cards"] = [ids.get(each, each) for each in edition["cards"]]
        for card in part.cards:
            card["id"] = ids[card["id"]]
        part.context[PHOTOS] = {ids.get(k, k): v for k, v in part_of(part.context, PHOTOS).items()}
        _rename_teams(part, (year, again and f"({again})"), tag if is_baseball else None)
    return parts


def _rename_teams(part: CardSet, around: tuple[str, str], tag: str | None) -> None:
    """Without a `tag` for its code, a team goes by its name."""
    old, old_clubs = (part_of(part.context, key) for key in ("teams", "clubs"))
    teams, clubs = {}, {}
    for card in (card for card in part.cards if card.get("team")):
        facts = old.get(code := card["team"], {"name": code})
        if code != model.UNASSIGNED:
            name = f" {facts['name']} ".join(around).strip()
            card["team"] = name if tag is None else code + tag
            clubs[card["team"]], facts = facts["name"], facts | {"name": name}
        teams[card["team"]] = facts | ({"park": facts["park"] + tag} if "park" in facts else {})
        if "owner" in card and tag is not None:  # he goes on playing for the renamed team
            card["owner"] = card["team"]
        if real := as_player(card).get("real_team"):
            as_player(card)["real_team"] = f"{real}{tag}"
        for stint in stints_of(card):
            if club := stint["team"]:
                stint["team"] = f"{club}{tag}"
                clubs.setdefault(f"{club}{tag}", old_clubs.get(club, club))
    part.context["parks"] = {f"{k}{tag}": v for k, v in part_of(part.context, "parks").items()}
    part.context |= {"teams": teams, "clubs": clubs if tag is not None else {}}


def _tagged(card: Card, tag: str) -> str:
    """Before the role, so that one season's batting and pitching cards stay one person's."""
    person, role, rest = card["id"].rpartition(f"-{card.get('role')}")
    return f"{person}{tag}{role}{rest}" if role else rest + tag
