"""The page's server without a browser, used as its script uses it."""

import io
import json
from html.parser import HTMLParser
from urllib.parse import urlsplit

from checker.web.guards import Door
from checker.web.hosting import Host
from checker.web.server import App


def keeper(folder, public=None, mail=None):
    """A client that holds the keeper's key."""
    folder.store.set("local", "http://localhost")
    door = Door(folder.stores, public)
    client = App(door, Host(folder, mail)).test_client()
    assert client.get(f"/?key={door.key}").status_code == 303
    return client


class Html(HTMLParser):
    """A response as a browser would read it."""

    def __init__(self, html):
        super().__init__()
        self.elements, self.pieces, self.text = [], [], ""
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data
        self.pieces.append(data)

    @property
    def tags(self):
        return {tag for tag, _ in self.elements}

    def values(self, *names):
        return [attributes[name] for _, attributes in self.elements for name in names if name in attributes]

    @property
    def words(self):
        return " ".join(self.text.split())


class Visitor:
    """One open game, used as the page's script uses it."""

    def __init__(self, client, base):
        self.client, self.base = client, base

    def get(self, view, **query):
        return self.client.get(self.base + view, query_string=query or None)

    def post(self, action, text="", edits=None, **fields):
        form, headers = {"text": text, "edits": json.dumps(edits or {}), **fields}, {"X-Fragment": "yes"}
        return self.client.post(self.base + action, data=form, headers=headers, content_type="multipart/form-data")

    def shown(self, text, edits=None):
        """What Accept would send back."""
        fields = (each for _, each in Html(self.post("check", text, edits).text).elements)
        return {each["name"]: each["value"] for each in fields if each.get("name") in ("version", "mark")}

    def version(self):
        return self.shown("pass")["version"]

    def accept(self, text, edits=None, **fields):
        return self.post("accept", text, edits, **(self.shown(text, edits) | fields))

    def link_for(self, name, email="", **fields):
        page = Html(self.post("seats", invite=name, email=email, **fields).text)
        return next(piece for piece in page.pieces if piece.startswith("http"))

    def invite(self, name, email="", browser=None, **fields):
        """The seat, in a browser of its own unless one is given."""
        return follow(browser or self.client.application.test_client(), self.link_for(name, email, **fields))

    @property
    def id(self):
        return self.base.split("/")[2]

    def words(self, view=""):
        return Html(self.get(view).text).words


def follow(client, link):
    """Opens a seat's link as the page's script does."""
    parts = urlsplit(link)
    assert client.post(f"{parts.path}enter", data={"key": parts.fragment.removeprefix("key=")}).status_code == 204
    return Visitor(client, parts.path)


def outcome(response):
    return Html(response.text).values("data-outcome")[0]


def upload(client, content, name="game.yaml"):
    data = content if isinstance(content, bytes) else content.encode()
    return client.post("/games/open", data={"file": (io.BytesIO(data), name)})


def opened(client, content, name="game.yaml"):
    """As a game of its own, though it may be a copy of one."""
    text = content.decode() if isinstance(content, bytes) else content
    return Visitor(client, client.post("/games/open", data={"theirs": text, "name": name}).headers["Location"])
