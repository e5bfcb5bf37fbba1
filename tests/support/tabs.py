"""A browser without scripts. It follows the links and submits the forms that a page really has."""

from urllib.parse import urljoin

from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from portal.auth import sessions
from tests.support.forms import fields_sent_by, form_of

_SITE = "http://testserver"


def stranger():
    return Client(enforce_csrf_checks=True)


def signed_in(person):
    """A browser's cookies, as they are once that person has signed in."""
    client = stranger()
    request = client.get("/health").wsgi_request
    sessions.sign_in(request, person)
    request.session.save()
    client.cookies["ownwords_session"] = request.session.session_key
    return client


def words_of(element):
    return " ".join(element.get_text(" ").split())


class Tab:
    """One page at a time. What is typed into it is kept in the page, as a browser keeps it."""

    def __init__(self, client, url):
        self.client, self.url = client, url
        self.go(url)

    def go(self, url):
        return self.show(self.client.get(url, follow=True), url)

    def show(self, response, url):
        self.url = urljoin(url, response.redirect_chain[-1][0]) if response.redirect_chain else url
        self.status, self.page = response.status_code, BeautifulSoup(response.content, "lxml")
        self.files = {}
        return self

    @property
    def words(self):
        return words_of(self.page)

    def fill_in_results(self):
        """Fetch the parts that the page polls for, as htmx does."""
        for waiting in self.page.select(".waiting[hx-get]"):
            part = self.client.get(waiting["hx-get"], headers={"HX-Request": "true"})
            waiting.replace_with(BeautifulSoup(part.content, "html.parser"))
        return self

    def find(self, selector, label, within=None):
        """The element with those words, or else the first that begins with them."""
        found = [(words_of(each), each) for each in (within or self.page).select(selector)]
        matches = [each for words, each in found if words == label]
        matches += [each for words, each in found if words.startswith(label)]
        assert matches, f"no {label!r} among {[words for words, _ in found]} in {self.words!r}"
        return matches[0]

    def follow(self, label):
        return self.go(urljoin(self.url, self.find("a[href]", label)["href"]))

    def type(self, name, text, within=None):
        field = (within or self.page).find(attrs={"name": name})
        assert field, f"no field {name!r} in {self.words!r}"
        if field.name == "textarea":
            field.string = text
        else:
            field["value"] = text
        return self

    def choose(self, name, *values, within=None):
        """Tick those boxes, radio buttons or options, and no others of that name."""
        choices = (within or self.page).select(f'input[name="{name}"], [name="{name}"] option')
        wanted = set(map(str, values))
        assert wanted <= {each.get("value", "on") for each in choices}, f"{name} has no {wanted}"
        for each in choices:
            state = "checked" if each.name == "input" else "selected"
            del each[state]
            if each.get("value", "on") in wanted:
                each[state] = ""
        return self

    def attach(self, name, file_name, data):
        self.files[name] = (file_name, data)
        return self

    def press(self, label, within=None):
        sending = self.sending(label, within)
        sending.send()
        return sending.show()

    def sending(self, label, within=None):
        return Sending(self, self.find("button", label, within))


class Sending:
    """What pressing a button sends. It can be sent later, from any thread, and more than once."""

    def __init__(self, tab, button):
        self._tab, self._files = tab, dict(tab.files)
        self._form = form = form_of(button, tab.page)
        self._url = urljoin(tab.url, form.get("hx-post") or form.get("action") or "")
        self._headers = {"Referer": _SITE + tab.url}
        if form.has_attr("hx-post"):
            self._headers["HX-Request"] = "true"
        self._fields = fields_sent_by(button, tab.page)

    def send(self):
        # A client of its own, since two may be under way at once.
        client = stranger()
        client.cookies = self._tab.client.cookies
        files = {name: SimpleUploadedFile(*file) for name, file in self._files.items()}
        self._response = client.post(
            self._url, self._fields | files, follow=True, headers=self._headers
        )

    def show(self):
        """Put the response in the tab. htmx's goes in the place of its form."""
        if "HX-Request" not in self._headers:
            return self._tab.show(self._response, self._url)
        self._form.replace_with(BeautifulSoup(self._response.content, "html.parser"))
        self._tab.status = self._response.status_code
        return self._tab
