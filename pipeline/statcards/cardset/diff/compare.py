"""Two sets to their diff."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import cast

from statcards.cardset.choose import groups_of
from statcards.cardset.diff.causes import give_causes
from statcards.cardset.diff.editions import Editions
from statcards.cardset.diff.identity import Who, same_home
from statcards.cardset.diff.matching import Matching, Pair
from statcards.cardset.diff.model import Compared, Diff, Difference, PageChange, Paper, differences
from statcards.cardset.diff.recipes import recipe_changes
from statcards.cardset.game import Change, Game, Group, Value, comparable
from statcards.cardset.model import Card, CardSet
from statcards.cardset.validate import card_breaches
from statcards.names import grouped, some

MOST_RISERS = 5
MOST_NAMED = 8
MOST_WHO_STAYED = 2 / 3  # of a group that was rebuilt
# A rise of less than this share of the greatest is not worth naming beside it.
NOISE = 0.1
# A regular has this share of the playing time of the busiest card in the same role.
REGULAR_SHARE = 0.25
# What drifts with a card's ratings, and is hidden with their small moves.
_WORKING = ("ratings", "basis", "flags", "notes")
_STATS = ("stats", "estimates")


def compare(
    old: CardSet, new: CardSet, game_of: Callable[[CardSet], Game], paper: Paper, min_change: float
) -> Diff:
    old_game, game = game_of(old), game_of(new)
    before, after = _everyone(old, game_of), _everyone(new, game_of)
    matching = Matching(before, after)
    compared = [_compare(pair, min_change) for pair in matching.pairs]
    _compare_in_print([each for each in compared if not each.changes], old, new, game, paper)
    compared.sort(key=_by_size)
    give_causes(compared)
    shares = shares_of_play(before) | shares_of_play(after)
    as_printed = {each.new.card["id"]: _as_printed(each, ["name"]) for each in compared}
    shown = replace(new, cards=[as_printed.get(card["id"], card) for card in new.cards])
    pages = page_changes(old, old_game, shown, game, compared, paper)
    return Diff(
        old,
        new,
        old_game,
        game,
        min_change,
        settings=differences(old.settings, new.settings),
        filters=differences(old.selection, new.selection),
        recipe=list(dict.fromkeys(each.text for each in recipe_changes(old, old_game, new, game))),
        pages=list(_in_names(pages, matching, compared)),
        teams=list(_group_changes(old, new, game, min_change)),
        added=list(matching.new),
        removed=list(matching.old),
        unsure=sorted(matching.unsure(), key=lambda each: (each.old.place, each.new.place)),
        compared=compared,
        risers=_leaders(compared, shares, 1),
        fallers=_leaders(compared, shares, -1),
    )


def matched_ids(old: CardSet, new: CardSet, game_of: Callable[[CardSet], Game]) -> dict[str, str]:
    """For each old card that is in the new set too, its id there."""
    pairs = Matching(_everyone(old, game_of), _everyone(new, game_of)).pairs
    return {pair.old.card["id"]: pair.new.card["id"] for pair in pairs}


def page_changes(
    old: CardSet, old_game: Game, new: CardSet, game: Game, pairs: list[Compared], paper: Paper
) -> list[PageChange]:
    """Both sets' cards are put in one order, since their order is no change.

    Those that are the same come first, since a chart may take the first card for its example.
    """
    new_ids = {each.old.card["id"]: each.new.card["id"] for each in pairs}
    same = {each.new.card["id"] for each in pairs if not (each.is_changed or each.hidden)}

    def place(card_id: str) -> tuple[bool, str]:
        return card_id not in same, card_id

    old = replace(old, cards=sorted(old.cards, key=lambda c: place(new_ids.get(c["id"], c["id"]))))
    new = replace(new, cards=sorted(new.cards, key=lambda card: place(card["id"])))
    if old_game is game and old.cards == new.cards and _shared(old) == _shared(new):
        return []
    return paper.page_changes(old, old_game, new, game, _rebuilt_groups(new, game, pairs))


def _rebuilt_groups(new: CardSet, game: Game, pairs: list[Compared]) -> list[Group]:
    """Those that are in another season, and have many newcomers."""
    sizes = Counter(game.group(card, new) for card in new.cards)
    stayed = grouped((p for p in pairs if p.old.group == p.new.group), lambda p: p.new.group)
    return [
        group
        for group, own in stayed.items()
        if len(own) <= MOST_WHO_STAYED * sizes[group]
        and all(each.old.person.season != each.new.person.season for each in own)
    ]


def _in_names(
    pages: list[PageChange], matching: Matching, compared: list[Compared]
) -> Iterator[PageChange]:
    """Rosters' changes as people would tell them."""
    moved = [each for each in compared if each.moved]
    # A catcher who gets a pitcher's card as well has not joined his team, nor left when it goes.
    stayed = {(w.group, w.person.id) for c in compared if not c.moved for w in (c.old, c.new)}
    came, went = [*matching.new, *(c.new for c in moved)], [*matching.old, *(c.old for c in moved)]
    joined = _by_group(who for who in came if (who.group, who.person.id) not in stayed)
    left = _by_group(who for who in went if (who.group, who.person.id) not in stayed)
    rerated = _by_group(each.new for each in compared if each.changes)
    for page in pages:
        told = []
        if page.group and page.is_in_old and page.is_in_new:
            lists = (_named(joined, page.group), "joined"), (_named(left, page.group), "left")
            told = [f"{names} {did}" for names, did in lists if names]
            if not told and (names := _named(rerated, page.group)):
                told = [f"new figures for {names}"]
        yield page._replace(changes=told or page.changes)


def _by_group(everyone: Iterable[Who]) -> dict[Group, list[Who]]:
    return grouped((who for who in everyone if not who.person.is_pooled), lambda who: who.group)


def _named(everyone: dict[Group, list[Who]], group: Group) -> str:
    here = (who for home, own in everyone.items() if same_home(home, group) for who in own)
    names = list(dict.fromkeys(who.card["name"] for who in here))
    return some(names, MOST_NAMED) if names else ""


def _shared(cardset: CardSet) -> tuple[object, ...]:
    return cardset.settings, cardset.selection, cardset.context


def _compare_in_print(
    compared: list[Compared], old: CardSet, new: CardSet, game: Game, paper: Paper
) -> None:
    """Cards whose own data are alike can differ only by what their group shares. So one of them
    is drawn, and the rest only if it differs."""
    labels = ["name", "owner", *game.filing_keys]
    probes = [_as_printed(each, labels if each.moved else ["name"]) for each in compared]
    probed = replace(new, cards=probes)
    if old.context != new.context:
        probed = replace(probed, context=dict(game.mixed_context(probed, old)))
    editions = Editions(probed)
    alike: set[Hashable] = set()
    for each, probe in zip(compared, probes, strict=True):
        was, now = each.old, Who(probe, editions.of(probe), each.new.game)
        unseen = ["id"] if now.game.prints_basis else ["id", "basis"]
        is_own_same = was.game is now.game and _with(probe, was.card, unseen) == was.card
        lot = id(was.cardset), id(now.cardset), was.group, was.kind
        if not (is_own_same and (lot in alike or _shared(was.cardset) == _shared(now.cardset))):
            each.printed = paper.card_changes(was, now)
            if not each.printed:
                alike.add(lot)


def _as_printed(each: Compared, keys: list[str]) -> Card:
    """The new card, with these keys of the old one and all that the threshold hides."""
    if each.changes or each.printed:
        return each.new.card
    if each.is_excused:
        played_as_much = each.old.playing_time == each.new.playing_time
        keys = [*keys, *_WORKING, *(_STATS if played_as_much else ())]
    return _with(each.new.card, each.old.card, keys)


def _with(card: Card, other: Card, keys: Sequence[str]) -> Card:
    if all(card.get(key) == other.get(key) for key in keys):
        return card
    ours = {key: value for key, value in card.items() if key not in keys}
    return cast(Card, ours | {key: value for key, value in other.items() if key in keys})


def _group_changes(
    old: CardSet, new: CardSet, game: Game, min_change: float
) -> Iterator[tuple[str, Difference]]:
    if not game.group_ratings:
        return
    before, after = (
        {code: {key: facts.get(key) for key in game.group_ratings} for code, facts in own.items()}
        for own in (each.context.get(f"{game.group_noun}s", {}) for each in (old, new))
    )
    names = {group.code: group.name for group in groups_of(new, game)}
    for code in sorted(before.keys() & after.keys()):
        for each in differences(before[code], after[code]):
            if None in (each.old, each.new) or abs(each.new - each.old) >= min_change:
                yield names.get(code, code), each


def _everyone(cardset: CardSet, game_of: Callable[[CardSet], Game]) -> list[Who]:
    editions = list(map(Editions(cardset).of, cardset.cards))
    games = {key: game_of(each) for key, each in {id(each): each for each in editions}.items()}
    everyone = map(Who, cardset.cards, editions, (games[id(each)] for each in editions))
    return sorted(everyone, key=lambda who: who.place)


def _by_size(each: Compared) -> tuple[object, ...]:
    total = sum(change.size for change in (*each.changes, *each.hidden))
    ids = sorted((each.old.card["id"], each.new.card["id"]))
    return not each.changes, -each.size, -round(total, 6), ids


def _compare(pair: Pair, min_change: float) -> Compared:
    old, new = pair.old, pair.new
    if old.game is new.game and old.card == new.card:
        return Compared(old, new, pair.by, [], [], is_excused=False)
    # A card that the new recipe could not have made must not stay in the set.
    if min_change and old.game is not new.game and card_breaches(old.card, new.game):
        min_change = 0
    moves = [
        _change(rating, _plain(was), _plain(now), pair)
        for rating, was, now in differences(
            comparable(old.game, old.ratings, new.ratings),
            comparable(new.game, new.ratings, old.ratings),
        )
    ]
    moves.sort(key=lambda change: -change.size)
    # A house rating is a decision, not drift, so it is shown however small it is.
    before, now = (
        {o["rating"]: o["value"] for o in w.card.get("overrides", ())} for w in (old, new)
    )
    decided = {each.name for each in differences(before, now)}
    small = [move for move in moves if not is_large(move, min_change)] if min_change else []
    hidden = [move for move in small if move.rating not in decided]
    shown = [move for move in moves if move not in hidden]
    corrected = min_change > 0 and old.card.get("stats") != new.card.get("stats")
    return Compared(old, new, pair.by, shown, hidden, is_excused=bool(hidden) or corrected)


def is_large(change: Change, min_change: float) -> bool:
    return round(change.size, 6) >= min_change


def _plain(value: Value) -> Value:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _change(rating: str, old: Value, new: Value, pair: Pair) -> Change:
    """What a move is worth can depend on the card. Taking the larger makes a diff mirror."""
    abouts = [w.game.describe(rating, w.card) for w in (pair.new, pair.old) if rating in w.ratings]
    change = abouts[0].change(rating, old, new)
    if abouts[-1] is not abouts[0]:
        other = abouts[-1].change(rating, old, new)
        change = max(change, other, key=lambda change: (change.size, abs(change.gain)))
    present = new if old is None else old if new is None else None
    if isinstance(present, int | float):
        # A line of 180 chances that comes or goes is no small move.
        whole = max(0 if about.scale else abs(present) * about.step for about in abouts)
        return change._replace(size=max(change.size, whole))
    return change


def shares_of_play(everyone: Sequence[Who]) -> dict[Who, float]:
    """Each card's playing time, as a share of the most in its role. A shared card has none."""
    times = {who: (who.playing_time or (0,))[0] for who in everyone}
    most = {who.kind: times[who] for who in sorted(times, key=times.__getitem__)}
    return {
        who: 0 if who.person.is_pooled else time / most[who.kind] if most[who.kind] else 1
        for who, time in times.items()
    }


def _leaders(compared: list[Compared], shares: dict[Who, float], sign: int) -> list[Compared]:
    def score(each: Compared) -> float:
        """Less for those who are no regulars: a card with little play behind it moves most."""
        return sign * each.gain * min(shares[each.old], shares[each.new], REGULAR_SHARE)

    best = sorted((each for each in compared if each.changes), key=score, reverse=True)
    return [each for each in best[:MOST_RISERS] if score(each) > NOISE * abs(score(best[0]))]
