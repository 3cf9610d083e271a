import shutil

import pytest
from flask import Flask
from jinja2 import FileSystemBytecodeCache

from helpers import ROOT, run
from render import test_browser
from statcards.web import server
from statcards.web.app import make_app
from web.browsing import PATIENCE

BOXERS = ROOT / "raw" / "boxers" / "published.csv"
browser = test_browser.browser


@pytest.fixture(scope="session")
def shared(tmp_path_factory):
    shared = tmp_path_factory.mktemp("web")
    assert run("boxers", BOXERS, "--only", "yaml", "-o", shared / "build" / "boxers").exit_code == 0
    return shared


@pytest.fixture
def folder(tmp_path, shared, monkeypatch):
    """An output folder that holds one set, made by the command line."""
    # Or every test's server would compile the templates again.
    cache = FileSystemBytecodeCache(str(shared))
    monkeypatch.setattr(Flask, "jinja_options", {"bytecode_cache": cache})
    return shutil.copytree(shared / "build", tmp_path / "build")


@pytest.fixture
def client(folder):
    app = make_app(folder)
    client = app.test_client()
    client.environ_base["HTTP_ORIGIN"] = "http://localhost"
    client.desk = app.extensions["desk"]

    def do(url, **form):
        """Send a form, wait for its work to end, and return the page that it leads to."""
        response = client.post(url, data=form)
        for task in client.desk.tasks.running():
            assert task.ended.wait(120)
        return (
            client.get(response.location, follow_redirects=True) if response.location else response
        )

    client.do = do
    return client


@pytest.fixture
def page(browser, folder):
    """Fails the test if the page logs an error, or asks for anything from elsewhere."""
    listening = server.listener(0)
    desk = server.start(folder, listening)
    url, faults = "http://{}:{}".format(*listening.getsockname()), []
    context = browser.new_context(base_url=url, viewport={"width": 1280, "height": 800})
    context.set_default_timeout(PATIENCE)
    page = context.new_page()
    page.faults, page.desk = faults, desk
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda asked: asked.url.startswith(url) or faults.append(asked.url))
    yield page
    context.close()
    desk.tasks.cancel_all()
    assert faults == []
