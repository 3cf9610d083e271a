"""What the page refuses, and that it loses nothing."""

import http.client
import io
import mimetypes
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
import threading
from html import unescape
from pathlib import Path

import pytest

import statcards
from helpers import ROOT, run
from statcards.jobs import library
from statcards.jobs.library import Library
from statcards.problems import InputError
from statcards.store.lock import locked
from statcards.web import make, server
from statcards.web.app import make_app

HEADINGS = "Boxer,Division,Boxer Rating,Punches Landed,HP,DEF,KDR 1,KOR\n"
LOUIS = HEADINGS + "Joe Louis,heavyweight,12,1-46,10,Even,3,1\n"
BOXING = "/make/title-bout-mini"
MARKUP = "<img src=x onerror=alert(1)>"


def files_in(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def louis(folder):
    (card,) = (each for each in statcards.load(folder).cards if each["name"] == "Joe Louis")
    return card


@pytest.mark.parametrize("host", ["cards.example", "127.0.0.1.cards.example:8027"])
def test_a_foreign_host_is_refused(client, host):
    response = client.get("/sets", headers={"Host": host})
    assert response.status_code == 400
    assert b"Title Bout" not in response.data


@pytest.mark.parametrize("origin", ["https://cards.example", "http://localhost:81", "null", ""])
def test_another_site_can_change_nothing(client, folder, origin):
    client.environ_base["HTTP_ORIGIN"] = origin
    for url in ("/delete/boxers", "/stop", BOXING):
        assert client.post(url, data={"pasted": LOUIS}).status_code == 403
    assert os.listdir(folder) == ["boxers"]  # noqa: PTH208
    assert not client.desk.stopping.is_set()


def test_another_site_cannot_load_a_file_or_start_work(client):
    for url in ("/file/boxers/cards.yaml", "/check/boxers"):
        assert client.get(url, headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403
    assert client.get("/file/boxers/cards.yaml").status_code == 200


@pytest.mark.parametrize("name", ["../secret", "boxers/../../secret", "..\\secret", "link", "a\0b"])
def test_no_name_leads_out_of_the_folder(client, folder, name):
    secret = shutil.copytree(folder / "boxers", folder.parent / "secret")
    if name == "link":
        (folder / "link").symlink_to(secret)
    name = name.replace("/", "%2F").replace("\0", "%00")
    for url in (f"/set/{name}", f"/file/{name}/cards.yaml", f"/compare?old={name}&new=boxers"):
        assert client.get(url).status_code == 404
    assert client.post(f"/delete/{name}").status_code == 404
    assert (secret / "cards.yaml").exists()


def test_a_form_cannot_name_a_file_of_the_computer(client, folder):
    (table := folder.parent / "private.csv").write_text(LOUIS)
    for query in (f"{BOXING}?file={table}", f"{BOXING}?file=../../private.csv"):
        assert "Joe Louis</" not in client.get(query).text
    assert "Give a year" in client.get(f"/make/fifty-fifty?years={ROOT}/raw/1976").text


@pytest.mark.parametrize(
    "name", ["../../up.csv", "C:\\up.csv", "/up.csv", "..", "NUL.csv", "é" * 300 + ".csv"]
)
def test_an_upload_stays_inside_whatever_it_is_called(client, folder, name):
    page = client.do(BOXING, file=(io.BytesIO(LOUIS.encode()), name))
    assert "The card of Joe Louis" in page.text
    (kept,) = (path for path, data in files_in(folder.parent).items() if data == LOUIS.encode())
    assert kept.parts[:2] == ("build", "_uploads")
    assert len(kept.parts) == 4


def test_the_page_can_stop_at_a_warning(client, folder):
    doubtful = LOUIS + "Max Baer,,9,1-38,10,Even,3,1\n"  # with no division
    assert 'name="strict"' in client.get(BOXING).text
    assert "was not made" in client.do(BOXING, pasted=doubtful, strict="yes", do="make").text
    assert [each.parent.name for each in folder.glob("*/cards.yaml")] == ["boxers"]
    assert "Your cards are ready" in client.do(BOXING, pasted=doubtful, do="make").text
    assert "--strict" in client.do(BOXING, pasted=LOUIS, strict="yes").text


def test_a_title_is_no_path_and_no_markup(client, folder):
    table = LOUIS.replace("Joe Louis", MARKUP)
    page = client.do(BOXING, pasted=table, title=f"../../{MARKUP}", do="make")
    assert "Your cards are ready" in page.text
    assert (folder / "img-src-x-onerror-alert-1-first" / "cards.yaml").exists()
    card = unescape(re.search(r'href="(/card/[^"]+)"', page.text)[1])
    for response in (page, client.get("/sets"), client.get(card), client.get("/compare")):
        assert "&lt;img" in response.text
        assert "<img src=x" not in response.text
        assert "unsafe" not in response.headers["Content-Security-Policy"]


def test_a_file_over_the_readers_limit_is_not_kept(client, folder, monkeypatch):
    monkeypatch.setattr(library, "LARGEST_FILE", 50)
    assert "over the limit" in client.do(BOXING, file=(io.BytesIO(LOUIS.encode()), "a.csv")).text
    assert not (folder / "_uploads").exists()


def test_a_huge_upload_is_refused_before_it_is_sent(folder):
    listening = server.listener(0)
    assert listening.getsockname()[0] == "127.0.0.1"
    server.start(folder, listening)
    connection = http.client.HTTPConnection(*listening.getsockname(), timeout=30)
    connection.request("POST", BOXING, headers={"Content-Length": str(200 * 2**20)})
    assert connection.getresponse().status == 413


def test_a_bug_shows_no_traceback(client, monkeypatch):
    monkeypatch.setattr(Library, "sets", lambda self: 1 / 0)
    monkeypatch.setattr(make, "publish", lambda *_: 1 / 0)
    for page in (client.get("/sets"), client.do(BOXING, pasted=LOUIS, do="make")):
        assert "statcards has a bug" in page.text
        assert "ZeroDivision" not in page.text


def test_a_mistake_keeps_the_form(client):
    page = client.do(BOXING, pasted=LOUIS, title="Friday fights", bleed="9", do="make").text
    assert "The most is 5" in page
    assert all(
        each in page for each in ('value="Friday fights"', 'value="9"', '"1-46", "10", "Even"')
    )


def test_replacing_asks_keeps_house_ratings_and_can_be_undone(client, folder):
    home = folder / "fights-first"
    client.do(BOXING, pasted=LOUIS, title="Fights", do="make")
    card = {"id": louis(home)["id"], "rating": "base", "value": "19", "reason": "Old: 1951"}
    client.do("/card/fights-first", **card)
    before, weaker = files_in(home), LOUIS.replace("Even", "+3")

    assert "You already have" in client.do(BOXING, pasted=weaker, title="Fights", do="make").text
    assert files_in(home) == before
    page = client.do(BOXING, pasted=weaker, title="Fights", do="replace").text
    assert (louis(home)["ratings"]["base"], louis(home)["ratings"]["defense"]) == (19, 3)

    command = shlex.split(unescape(re.search(r">statcards (build .*?)</textarea>", page)[1]))
    assert run(*command, "--only", "yaml", "-o", folder / "typed").exit_code == 0
    assert statcards.load(folder / "typed").cards == statcards.load(home).cards
    kept = (file.read_bytes() for file in home.rglob("*") if file.is_file())
    assert not any(bytes(folder) in data for data in kept)

    client.do(re.search(r'action="(/restore/\d+)"', page)[1])
    assert files_in(home) == before


def test_a_house_rating_is_undone_with_what_it_took_from_other_lines(client, folder):
    run("season", 1927, "--team", "NYA", "--only", "yaml", "-o", folder / "nya")
    assert "26 cards" in client.get("/sets").text  # 25 players, and the pitchers' batting
    before, card = statcards.load(folder / "nya"), {"id": "ruthba01-batter", "reason": "Why not"}
    page = client.do("/card/nya", **card, rating="lines.home_run", value="5000").text
    assert 'role="alert"><ul' in re.sub(r">\s+<", "><", page)
    assert 'value="Why not"' in page
    client.do("/card/nya", **card, rating="lines.home_run", value="250")
    assert statcards.diff(before, folder / "nya")["counts"]["changed"] == 1
    client.do("/card/nya", **card, undo="lines.home_run")
    assert statcards.load(folder / "nya") == before
    assert not (folder / "nya" / "house-ratings.yaml").exists()


def test_a_cancelled_build_leaves_the_old_set(client, folder, monkeypatch):
    client.do(BOXING, pasted=LOUIS, title="Fights", do="make")
    before, drawing = files_in(folder / "fights-first"), threading.Event()

    def draw_for_ever(cardset, sheets, report, pdf):
        drawing.set()
        while not threading.Event().wait(0.01):
            report.progress("Drawing pages", 1, 4)

    monkeypatch.setattr("statcards.jobs.publish.draw", draw_for_ever)
    form = {"pasted": LOUIS.replace("Even", "+3"), "title": "Fights", "do": "replace"}
    task = client.post(BOXING, data=form).location
    assert drawing.wait(60)
    assert client.get("/set/fights-first").status_code == 200
    assert "Drawing pages: 1 of 4" in client.get(task).text
    assert "Cancelled" in client.do(task).text
    assert files_in(folder / "fights-first") == before
    assert client.desk.library.binned() == []


def test_two_tabs_that_rate_one_set_both_count(client, folder, monkeypatch):
    monkeypatch.setattr("statcards.web.desk.QUICK", 0)
    for card in statcards.load(folder / "boxers").cards[:3]:
        form = {"id": card["id"], "rating": "base", "value": "11", "reason": "Level"}
        client.post("/card/boxers", data=form)
    for task in client.desk.tasks.running():
        assert task.ended.wait(60)
    rated = [card for card in statcards.load(folder / "boxers").cards if "overrides" in card]
    assert [card["ratings"]["base"] for card in rated] == [11] * 3


def test_the_lock_holds_between_processes(folder):
    code = (
        "import sys, pathlib; from statcards.store.lock import locked\n"
        "with locked(pathlib.Path(sys.argv[1])): print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code, folder / "boxers"], **pipes) as other:
        other.stdout.readline()
        with pytest.raises(InputError, match="Another window"), locked(folder / "boxers", 0):
            pass
        other.kill()
    with locked(folder / "boxers", 5):
        pass


def test_old_things_are_swept_but_not_what_a_set_was_made_from(client, folder):
    client.do(BOXING, pasted=LOUIS, title="Fights", do="make")
    client.do(BOXING, pasted=HEADINGS)
    client.do("/delete/boxers")
    client.desk.library.sweep()
    entries = list(folder.glob("_*/*"))
    assert len(entries) == 5  # with the sample, and the empty grid
    for each in entries:
        os.utime(each, (0, 0))
    client.desk.library.sweep()
    (kept,) = folder.glob("_*/*")
    assert (kept / "My boxers.csv").read_text() == LOUIS


def test_a_port_in_use_is_passed_over_and_a_second_start_finds_the_first(folder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        words = ["web", "--no-browser", "--port", str(port), "-o", str(folder)]
        command = [sys.executable, "-u", "-m", "statcards", *words]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as first:
            try:
                url = re.search(r"http://\S+", first.stdout.readline() + first.stdout.readline())[0]
                assert url != f"http://127.0.0.1:{port}/"
                assert f"already running, at {url}" in run(*words).output
            finally:
                first.terminate()


@pytest.mark.skipif(os.name == "nt", reason="a shell script")
def test_the_launcher_says_where_to_get_python(tmp_path):
    for name in ("python", "python3", *(f"python3.{each}" for each in range(11, 15))):
        (tmp_path / name).write_text("#!/bin/sh\nexit 1\n")
        (tmp_path / name).chmod(0o755)
    environment = {"PATH": f"{tmp_path}:{Path(shutil.which('dirname')).parent}:/bin"}
    launcher = ROOT / "Start statcards.sh"
    ended = subprocess.run([launcher], env=environment, input="\n", capture_output=True, text=True)
    assert ended.returncode == 1
    assert "python.org/downloads" in ended.stdout
    assert "Press Enter" in ended.stdout


@pytest.mark.parametrize(
    ("name", "kind"),
    [("page.js", "text/javascript"), ("page.css", "text/css"), ("icon.svg", "image/svg+xml")],
)
def test_a_file_has_its_right_type_whatever_the_registry_says(name, kind, tmp_path):
    mimetypes.add_type("text/plain", name[name.index(".") :])
    with make_app(tmp_path).test_client().get(f"/static/{name}") as response:
        assert response.mimetype == kind
