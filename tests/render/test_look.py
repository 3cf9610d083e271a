"""A league's colours, logos and photographs, and the labels that every card carries."""

import io
import math
import re
import shutil
import struct
import zlib
from collections import Counter
from dataclasses import replace

import pypdfium2
import pytest
from PIL import Image, ImageCms, ImageColor

from helpers import run
from layout.ink import boxes_on, texts_on
from layout.league import RECIPE, ROWS, League
from render.measure import each_engine, need, pages
from render.samples import TEAMS, TeamRules, batter, cardset, pitcher
from statcards.games import game_named
from statcards.games.loading import open_game
from statcards.jobs.sets import load_set
from statcards.problems import Report
from statcards.render import faces
from statcards.render.make import make_sheets
from statcards.render.options import SheetOptions
from statcards.render.pictures import kept
from statcards.render.printing import Printing

IMAGE = pypdfium2.raw.FPDF_PAGEOBJ_IMAGE
SWOP_NAVY = (18, 54, 113)  # by Ghostscript's profile for a SWOP press
GREEN, PINK = (0, 200, 0), (255, 0, 200)
TABLE = "Name,Team,Pos,MP,FG,FGA\nAnn Lee,Hawks,PG,2100,300,600\nBea Roy,Owls,C,400,100,400\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.yaml").write_text(RECIPE)
    (tmp_path / "league.csv").write_text(TABLE)
    (tmp_path / "art").mkdir()
    Image.new("RGB", (60, 40), GREEN).save("art/hawks.png")
    Image.new("RGB", (1500, 2000), PINK).save("art/ann_lee.JPG", comment="taken at home")
    return tmp_path


def build(*more, only="yaml,html"):
    return run("build", "game.yaml", "league.csv", "-o", "set", "--only", only, *more)


def said(result):
    return " ".join(result.output.split())


def area_of(color, picture):
    counts = picture.convert("RGB").getcolors(10**7)
    return sum(
        n for n, its in counts if all(abs(a - b) < 9 for a, b in zip(its, color, strict=True))
    )


@each_engine
def test_a_set_with_pictures_prints_wherever_it_is_moved(engine, folder):
    need(engine)
    assert build("--pictures", "art", only="yaml").exit_code == 0
    shutil.rmtree("art")
    shutil.move("set", "elsewhere")
    assert run("print", "elsewhere", "--engine", engine, "--strict").exit_code == 0
    hawks, owls = (p.render().to_pil() for p in pypdfium2.PdfDocument("elsewhere/cards.pdf"))
    assert area_of(PINK, hawks) > 500
    assert area_of(GREEN, hawks) > 40
    assert area_of(PINK, owls) == area_of(GREEN, owls) == 0
    assert (folder / "elsewhere/cards.html").read_text().count("url(data:image/") == 2
    (photo,) = folder.glob("elsewhere/pictures/*.jpg")
    assert Image.open(photo).size == (675, 900)
    assert b"taken at home" not in photo.read_bytes()


def test_columns_of_the_statistics_give_the_look(folder):
    lines = TABLE.splitlines()
    more = [",Colour,Trim,Logo,Photo", ",#FE0,navy,,", ",,,art\\hawks.png,art/ann_lee.JPG"]
    (folder / "league.csv").write_text("\n".join(map(str.__add__, lines, more)))
    assert build("--look", "league.csv").exit_code == 0
    context = load_set(folder / "set").context
    assert context["teams"]["Hawks"] == {"name": "Hawks", "color": "#ffee00", "trim": "#14386b"}
    assert (folder / "set" / context["teams"]["Owls"]["logo"]).is_file()
    assert list(context["photos"]) == ["bea-roy"]
    assert "background-color:#ffee00" in (folder / "set/cards.html").read_text()
    assert build("--look", "league.csv", "--edition", "second").exit_code == 0


@pytest.mark.parametrize(("ink", "ground"), [("white", (170, 0, 0)), ("navy", (255, 255, 255))])
def test_a_logo_on_a_clear_ground_gets_a_ground_that_shows_it(folder, ink, ground):
    logo = Image.new("RGBA", (60, 60), (255, 255, 255, 0))
    logo.paste(ink, (20, 20, 40, 40))
    logo.save("art/hawks.png")
    (folder / "art/ann_lee.JPG").unlink()
    (folder / "look.csv").write_text("Team,Color\nHawks,#aa0000")
    build("--pictures", "art", "--look", "look.csv", "--ink-saver", only="pdf")
    (shown,) = pypdfium2.PdfDocument("set/cards.pdf")[0].get_objects([IMAGE])
    picture = shown.get_bitmap().to_pil().convert("RGB")
    middle = picture.getpixel((picture.width // 2, picture.height // 2))
    assert (middle, picture.getpixel((2, 2))) == (ImageColor.getrgb(ink), ground)


def color_kept(picture, kind, **options):
    picture.save(saved := io.BytesIO(), kind, **options)
    copy = Image.open(io.BytesIO(kept(saved.getvalue(), is_logo=True)[0]))
    assert "icc_profile" not in copy.info
    return copy.getpixel((4, 4))[:3]


def test_a_colour_profile_is_followed_and_a_damaged_one_is_not():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_is_blue = srgb.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    red = Image.new("RGB", (8, 8), (200, 0, 0))
    assert color_kept(red, "png", icc_profile=red_is_blue) == pytest.approx((0, 0, 200), abs=2)
    assert color_kept(red, "png", icc_profile=srgb[:200]) == (200, 0, 0)


def test_a_navy_that_was_mixed_for_a_press_stays_navy():
    # C 100, M 80, Y 0, K 40. With ideal inks it would be (0, 31, 153).
    navy = Image.new("CMYK", (8, 8), (255, 204, 0, 102))
    assert color_kept(navy, "jpeg") == pytest.approx(SWOP_NAVY, abs=20)


def png_that_claims(side):
    saved = io.BytesIO()
    Image.new("1", (1, 1)).save(saved, "png")
    data = saved.getvalue()
    head = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    return data[:12] + head + struct.pack(">I", zlib.crc32(head)) + data[33:]


def test_each_picture_that_cannot_be_used_is_named_with_its_row(folder):
    (folder / "words.png").write_text("<svg/>")
    (folder / "cut.jpg").write_bytes((folder / "art/ann_lee.JPG").read_bytes()[:900])
    (folder / "wide.png").write_bytes(png_that_claims(9000))
    (folder / "vast.png").write_bytes(png_that_claims(60000))
    with (folder / "heavy.png").open("wb") as heavy:
        heavy.truncate(31 * 10**6)
    faults = {
        "gone.png": "There is no such picture",
        "words.png": "This is not a PNG",
        "cut.jpg": "This is not a PNG",
        "wide.png": "The picture has over 64 million pixels",
        "vast.png": "The picture has over 64 million pixels",
        "heavy.png": "The picture is over 30 MB",
        "https://example.invalid/a.png": "Pictures cannot come from the web",
    }
    (folder / "look.csv").write_text("Team,Logo\n" + "".join(f"Owls,{n}\n" for n in faults))
    result = build("--look", "look.csv")
    assert result.exit_code == 0
    for row, (name, words) in enumerate(faults.items(), 2):
        assert f'row {row}, column Logo, value "{name}": {words}' in said(result)
    assert not (folder / "set/pictures").exists()


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ("Team,Color\nOwls,url(x)", 'row 2, column Color, value "url(x)": This is not a colour'),
        ("Team,Wins\nOwls,3", "needs a row of headings"),
    ],
)
def test_a_table_that_cannot_be_used_stops_the_build(folder, table, words):
    (folder / "look.csv").write_text(table)
    result = build("--look", "look.csv")
    assert result.exit_code
    assert words in said(result)
    assert not (folder / "set").exists()


def test_namesakes_get_no_photograph_until_they_are_told_apart(folder):
    (folder / "league.csv").write_text(TABLE.replace("Bea Roy", "Ann Lee"))
    assert "Several players have this name" in said(build("--pictures", "art"))
    assert "photos" not in load_set(folder / "set").context
    (folder / "look.csv").write_text("Player,Team,Photo\nAnn Lee,Owls,ann_lee.JPG")
    build("--pictures", "art", "--look", "look.csv")
    made = load_set(folder / "set")
    assert list(made.context["photos"]) == [c["id"] for c in made.cards if c["team"] == "Owls"]


@pytest.mark.parametrize("way", ["../art/hawks.png", "..\\art\\hawks.png", "absolute", "link"])
def test_a_set_opens_no_picture_outside_its_folder(folder, way):
    build("--pictures", "art", only="yaml")
    if way == "link":
        try:
            (folder / "set/link").symlink_to(folder / "art")
        except OSError:
            pytest.skip("links cannot be made here")
    name = {"absolute": folder / "art/hawks.png", "link": "link/hawks.png"}.get(way, way)
    path = folder / "set/cards.yaml"
    path.write_text(re.sub(r"pictures/\w+\.png", lambda _: f"'{name}'", path.read_text()))
    assert "only name pictures in its own folder" in said(run("print", "set", "--only", "html"))
    assert "data:image/png" not in (folder / "set/cards.html").read_text()


def test_a_set_that_was_moved_without_its_pictures_says_so(folder):
    build("--pictures", "art", only="yaml")
    shutil.rmtree("set/pictures")
    assert said(run("print", "set", "--only", "html")).count("take its whole folder") == 2


def test_a_layout_can_place_the_photograph(folder):
    layout = "card: {pictures: false, blocks: [{picture: photo}, {big: shooting}]}"
    (folder / "game.yaml").write_text(RECIPE + layout)
    build("--pictures", "art")
    html = (folder / "set/cards.html").read_text()
    (height,) = re.findall(r"height:([\d.]+)pt;[^}]*url\(data:image", html)
    assert float(height) > 70


def ratio(*colors):
    """WCAG 2's contrast ratio."""

    def luminance(color):
        levels = [part / 255 for part in color[:3]]
        linear = [n / 12.92 if n < 0.04045 else ((n + 0.055) / 1.055) ** 2.4 for n in levels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, colors))
    return (light + 0.05) / (dark + 0.05)


def baseball(cards, context, report=None, pdf=False, **options):
    made, design = cardset(cards, context=context), game_named("fifty-fifty").design()
    options = SheetOptions(rules=False, **options)
    return make_sheets(made, TeamRules(), design, options, report or Report(), pdf=pdf)


@pytest.mark.parametrize("ink_saver", [False, True])
def test_every_printed_letter_stands_out_on_any_team_colour(ink_saver):
    colors = ["#ffff00", "#ffffff", "#000000", "#7a7a7a", "#ff0000", "#00b0ff"]
    teams = {color: {"name": "Club", "color": color} for color in colors}
    cards = [make(team=color) for color in colors for make in (batter, pitcher)]
    made = baseball(cards, {"teams": teams}, pdf=True, pack=True, backs=True, ink_saver=ink_saver)
    assert ink_saver or all(f"color:{each}".encode() in made["cards.html"] for each in colors)
    document = pypdfium2.PdfDocument(made["cards.pdf"])
    for page, printed in zip(document, pages(made["cards.pdf"]), strict=True):
        picture = page.render(scale=4).to_pil()
        for letter in (each for each in printed.letters() if each.text in "AL5" and each.size > 7):
            shades = picture.crop([round(4 * side) for side in letter.box]).getcolors(10**5)
            by_light = sorted((its for _, its in shades), key=lambda its: ratio(its, (0, 0, 0)))
            assert ratio(by_light[0], by_light[-1]) >= 4.4, letter


@pytest.mark.parametrize("color", ["banana", None, ["red"], "red;background:url(x)"])
def test_a_set_whose_colour_is_no_colour_still_prints(color):
    report = Report()
    made = baseball([batter()], {"teams": {"SLN": TEAMS["SLN"] | {"color": color}}}, report)
    assert [each.code for each in report.warnings] == ["bad-color"]
    assert made == baseball([batter()], {"teams": TEAMS})


def fills(canvas):
    return [each.fill for each in boxes_on(canvas) if each.fill]


def test_the_league_overrules_a_layout_and_main_follows_both(tmp_path):
    league = League(tmp_path, "card: {color: '#112233', trim: main}")
    assert fills(league.front())[:2] == ["#112233"] * 2
    league = League(tmp_path, "card: {color: '#112233', trim: main}")
    league.printing.cardset.context["teams"] = {"Hawks": {"color": "#aa0000"}}
    league.printing = replace(league.printing)
    assert fills(league.front())[:2] == ["#aa0000"] * 2


def test_a_highlighted_result_stays_white_on_its_colour(tmp_path):
    front = League(tmp_path, "card: {blocks: [{chart: shot, highlight: made}]}").front()
    (label,) = (each for each in texts_on(front) if "made" in str(each.lines).lower())
    assert label.style.color == "#ffffff"


def test_under_a_pale_header_main_is_still_the_strong_colour(tmp_path):
    strong = fills(League(tmp_path).front())[0]
    header, stripe, *_ = fills(League(tmp_path, "card: {color: pale, trim: main}").front())
    assert header != stripe == strong


def words_on_fronts(made):
    game = open_game("fifty-fifty")
    design = game.design()
    printing = Printing.of(made, game, design, SheetOptions())
    return [faces.draw_front(design, c, printing).texts for c in made.cards]


def test_each_front_carries_the_edition_that_it_was_built_in():
    kept = [{"edition": "Spring edition", "settings": {}, "cards": ["Old-batter"]}]
    made = cardset([batter("Old"), batter("New")], context={"earlier_editions": kept})
    old, new = words_on_fronts(made)
    assert "Spring edition" in old
    assert "Edition: second" in new


def test_cards_of_an_edition_that_nobody_named_have_no_tab():
    (words,) = words_on_fronts(replace(cardset([batter()]), edition="first"))
    assert not [each for each in words if "first" in each or "Edition" in each]


def test_a_drafted_player_keeps_his_real_club():
    stints = [{"team": "OAK", "n": 9}, {"team": "SLN", "n": 600}]
    context = {"teams": {"Sharks": {"name": "Sharks"}, "OAK": TEAMS["OAK"]}}
    context["clubs"] = {"SLN": "St. Louis Cardinals"}
    cards = [batter("A", "Sharks", stints=stints), batter("B", "OAK", stints=stints)]
    drafted, traded = words_on_fronts(cardset(cards, context=context))
    assert "Sharks · 1976 St. Louis Cardinals · NL" in drafted
    assert "1976 Oakland Athletics · NL" in traded


def test_a_new_edition_from_a_renamed_file_changes_no_card(folder):
    build(only="yaml")
    shutil.move("league.csv", "week2.csv")
    run("build", "game.yaml", "week2.csv", "-o", "new", "--edition", "second", "--only", "yaml")
    assert "No differences" in run("diff", "set", "new", "--backs").output


def test_a_reprint_is_arranged_as_its_set_is(tmp_path):
    rows = [*ROWS, {**ROWS[0], "name": "Di", "pos": "Point forward"}]
    league = League(tmp_path, rows=rows)
    whole, card = league.printing, league.cards[0]

    def front(made):
        return faces.draw_front(whole.game.design(), card, replace(whole, cardset=made)).elements

    assert front(whole.cardset.only([card])) == league.front().elements
    assert front(replace(whole.cardset, cards=[card])) != league.front().elements


@pytest.mark.parametrize("count", [8, 12, 30])
def test_no_two_groups_share_a_colour_while_one_is_unused(tmp_path, count):
    rows = [{**ROWS[0], "name": f"Man {n}", "team": f"Owner {n}"} for n in range(count)]
    league = League(tmp_path, rows=rows)
    headers = Counter(fills(league.front(n))[0] for n in range(count))
    assert (len(headers), max(headers.values())) == (min(count, 12), math.ceil(count / 12))
    whole, last = league.printing, league.cards[-1]
    alone = replace(whole, cardset=whole.cardset.only([last]))
    assert fills(faces.draw_front(whole.game.design(), last, alone)) == fills(league.front(-1))
