"""The JSON report of `check`, with its keys as attributes too."""

import json

import statcards


class Figures(dict):
    __getattr__ = dict.__getitem__


def checked(cardset, **limits):
    return json.loads(json.dumps(statcards.check(cardset, **limits)), object_hook=Figures)
