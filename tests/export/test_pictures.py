import json
from dataclasses import replace

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageFilter

import statcards
from export.samples import contents, hoops, of_1976
from helpers import ROOT
from statcards.export import tts
from statcards.render import canvas

MORGAN, NOLAN = "morgajo02-batter", "nolanga01-pitcher"


def pixels(path):
    return np.asarray(Image.open(path)).astype(int)


def blurred(picture):
    return np.asarray(picture.convert("L").filter(ImageFilter.GaussianBlur(3))).astype(int)


def test_a_picture_is_the_card_in_the_pdf(tmp_path):
    cardset, steps = of_1976(MORGAN, NOLAN), []
    front, back, other, _ = statcards.export_cards(
        cardset, "png", tmp_path / "png", progress=lambda *step: steps.append(step)
    )
    assert [front.name, back.name] == ["joe-morgan-front.png", "joe-morgan-back.png"]
    assert steps[-1] == ("Drawing pictures", 4, 4)
    picture = Image.open(front)
    assert (picture.size, picture.mode, round(picture.info["dpi"][0])) == ((750, 1050), "RGB", 300)
    statcards.print_sheets(cardset, tmp_path, player=MORGAN)
    page = pypdfium2.PdfDocument(tmp_path / "cards.pdf")[0].render(300 / 72).to_pil()
    # Three cards across Letter leave half an inch at the side, and three down a quarter.
    printed = blurred(page.crop((150, 75, 900, 1125)))
    gaps = [np.abs(printed - blurred(Image.open(each)))[15:-15, 15:-15] for each in (front, other)]
    assert gaps[0].max() < 40 < gaps[1].max()


def test_dpi_and_card_size(tmp_path):
    front, _ = statcards.export_cards(of_1976(MORGAN), "png", tmp_path, dpi=100, card_size="bridge")
    assert Image.open(front).size == (225, 350)


def test_a_photograph_is_in_the_picture(tmp_path):
    (tmp_path / "art").mkdir()
    Image.new("RGB", (300, 400), (0, 200, 0)).save(tmp_path / "art" / "Joe Morgan.png")
    front, _ = statcards.export_cards(of_1976(MORGAN), "mpc", tmp_path, pictures=tmp_path / "art")
    assert (np.abs(pixels(front) - (0, 200, 0)).max(axis=2) < 9).sum() > 5000


def one_card(game, tmp_path):
    if game in ("wide", "house"):
        cardset = hoops(tmp_path, [("W" * 60, "Owls")], "card: {size: [4, 2]}\n" * (game == "wide"))
        house = {"rating": "scoring", "was": 9, "value": 1, "reason": "Hurt"}
        cardset.cards[0]["overrides"] = [house]
        return cardset
    if game == "fifty-fifty":
        return of_1976(MORGAN)
    if game == "horses":
        cardset = statcards.build_horses()
    elif game == "boxers":
        cardset = statcards.build_boxers(ROOT / "raw" / "boxers" / "published.csv")
    else:
        cardset = statcards.build_season(1976, game=game, player="Joe Morgan")
    return cardset


@pytest.mark.filterwarnings("ignore::statcards.InputWarning")
@pytest.mark.parametrize(
    ("game", "shop", "size"),
    [
        ("fifty-fifty", "mpc", (822, 1122)),
        ("time-travel", "gamecrafter", (825, 1125)),
        ("horses", "mpc", (822, 1122)),
        ("boxers", "gamecrafter", (825, 1125)),
        ("house", "gamecrafter", (825, 1125)),
        ("wide", "mpc", (822, 1122)),
    ],
)
def test_a_shop_gets_bleed_and_text_in_the_safe_area(game, shop, size, tmp_path, monkeypatch):
    cardset = one_card(game, tmp_path)
    only = {"player": cardset.cards[0]["id"]}
    paths = statcards.export_cards(cardset, shop, tmp_path / "a", **only)
    # Text is whatever changes when every letter is turned another colour.
    monkeypatch.setattr(canvas, "readable", lambda color, ground: "#00ff00")
    recolored = statcards.export_cards(cardset, shop, tmp_path / "b", **only)
    (width, height), bleed = size, (size[0] - 750) // 2
    for path, other in zip(paths, recolored, strict=True):
        picture = pixels(path)
        assert picture.shape == (height, width, 3) and path.name.startswith("001-")
        rows, columns = np.nonzero((picture != pixels(other)).any(axis=2))
        assert (width - 675) / 2 <= columns.min() and columns.max() + 1 <= (width + 675) / 2
        assert (height - 975) / 2 <= rows.min() and rows.max() + 1 <= (height + 975) / 2
        assert columns.max() - columns.min() > 300
    # The header's colour runs from inside the cut to the very corner.
    front = np.rot90(pixels(paths[0]), game == "wide")
    assert len(np.unique(front[: bleed + 3].reshape(-1, 3), axis=0)) == 1
    assert front[0, 0].tolist() != [255, 255, 255]


def test_a_saved_object(tmp_path, monkeypatch):
    monkeypatch.setattr(tts, "DPI", 30)
    players = [(f"Owl {at}", "Owls") for at in range(71)] + [("[b]Ichirō", "Éire")]
    cardset = hoops(tmp_path, players)
    out = tmp_path / "out"
    statcards.export_cards(cardset, "tts", out)
    ((bag,),) = [json.loads(path.read_bytes())["ObjectStates"] for path in out.glob("*.json")]
    deck, single = bag["ContainedObjects"]
    assert [each["Name"] for each in (bag, deck, single)] == ["Bag", "DeckCustom", "Card"]
    assert (single["Nickname"], single["CardID"]) == ("(b)Ichirō", 300)
    assert deck["DeckIDs"] == [*range(100, 170), 200]
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    grids = [(each["NumWidth"], each["NumHeight"]) for each in deck["CustomDeck"].values()]
    assert grids == [(10, 7), (2, 2)]
    # Slot 23 of a sheet ten wide is in row 2, column 3.
    assert deck["ContainedObjects"][23]["Nickname"] == "Owl 23"
    alone = statcards.export_cards(cardset, "png", tmp_path / "png", player="Owl 23", dpi=60)
    for side, path in zip(("FaceURL", "BackURL"), alone, strict=True):
        # The game stores a picture under the letters and digits of its address.
        stored = "".join(filter(str.isalnum, deck["CustomDeck"]["1"][side]))
        sheet = out / "sheets" / f"{stored}.png"
        assert sheet.name.isascii()
        cells = pixels(sheet).reshape(7, 105, 10, 75, 3).swapaxes(1, 2).reshape(70, -1)
        wanted = np.asarray(Image.open(path).reduce(2)).ravel()
        assert np.square(cells - wanted).sum(axis=1).argmin() == 23
    assert "Saved Objects" in (out / "tabletop-simulator.txt").read_text(encoding="utf-8")


def test_sheets_may_be_given_a_folder_on_this_computer(tmp_path, monkeypatch):
    monkeypatch.setattr(tts, "DPI", 30)
    statcards.export_cards(of_1976(MORGAN), "tts", tmp_path, base_url="file:///C:\\My Cards")
    (path,) = tmp_path.glob("*.json")
    (single,) = json.loads(path.read_bytes())["ObjectStates"][0]["ContainedObjects"]
    (faces,) = tmp_path.glob("sheets/*faces*")
    assert single["CustomDeck"]["1"]["FaceURL"] == f"file:///C:\\My Cards\\{faces.name}"


def test_hosted_sheets_are_renamed_when_they_change(tmp_path):
    def addresses(cardset):
        statcards.export_cards(cardset, "tts", tmp_path, base_url="https://example.org/cards")
        (path,) = tmp_path.glob("*.json")
        (deck,) = json.loads(path.read_bytes())["ObjectStates"][0]["ContainedObjects"]
        urls = {deck["CustomDeck"]["1"][side] for side in ("FaceURL", "BackURL")}
        sheets = list(tmp_path.glob("sheets/*.png"))
        assert urls == {f"https://example.org/cards/{each.name}" for each in sheets}
        assert {Image.open(each).size for each in sheets} == {(2 * 585, 2 * 819)}
        return urls

    cardset = of_1976(MORGAN, NOLAN)
    first = addresses(cardset)
    assert addresses(replace(cardset, cards=cardset.cards[::-1])).isdisjoint(first)
    with pytest.raises(statcards.InputError, match="folder on the web"):
        statcards.export_cards(cardset, "tts", tmp_path, base_url="example.org/cards")


def test_files_are_named_safely_guarded_and_swept(tmp_path):
    out = tmp_path / "out"
    cardset = hoops(tmp_path, [("CON", "NUL"), ("A/B: c?", "../up"), ("a b c", "../up")])

    def export(**options):
        return statcards.export_cards(cardset, "png", out, dpi=50, **options)

    fronts = [path.relative_to(out / "png-fronts").as_posix() for path in export()[::2]]
    assert fronts == ["nul-team/con-card-front.png", "up/a-b-c-front.png", "up/a-b-c-2-front.png"]
    whole = contents(out)
    export()
    assert contents(out) == whole

    mine = out / "png-backs" / "up" / "a-b-c-2-back.png"
    mine.write_bytes(b"my own picture")
    cardset.edition, before = "second", contents(out)
    cardset.cards[0]["ratings"]["scoring"] = 7
    with pytest.raises(statcards.InputError, match="edited after"):
        export()
    assert contents(out) == before

    def stop(doing, done, total):
        if done == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        export(force=True, progress=stop)
    assert contents(out) == before

    written = export(team="NUL")
    assert set(out.rglob("*.png")) == {*written, mine}
    assert not (out / "png-fronts" / "up").exists()
