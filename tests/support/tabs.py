"""A browser without scripts. It follows the links and submits the forms that a page really has."""

from urllib.parse import urlencode, urljoin

from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from portal.auth import sessions

_SITE = "http://testserver"
_NOT_SENT = ("submit", "button", "file")


def signed_in(person):
    """A browser's cookies, as they are once that person has signed in."""
    client = Client(enforce_csrf_checks=True)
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
        self._files = {}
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
        self._files[name] = (file_name, data)
        return self

    def press(self, label, within=None):
        return self.show(*self.request(label, within)())

    def request(self, label, within=None):
        """What pressing that button sends. Calling it sends it, as often as it is called."""
        button = self.find("button", label, within)
        form = (
            self.page.find(id=button["form"]) if button.get("form") else button.find_parent("form")
        )
        fields = [*self._fields(form)]
        if button.get("name"):
            fields.append((button["name"], button.get("value", "")))
        url = urljoin(self.url, button.get("formaction") or form.get("action") or "")
        method = button.get("formmethod") or form.get("method", "get")
        origin, files = {"Referer": _SITE + self.url}, dict(self._files)

        def send():
            client = Client(enforce_csrf_checks=True)
            client.cookies = self.client.cookies
            if method.lower() == "get":
                address = f"{url.partition('?')[0]}?{urlencode(fields)}"
                return client.get(address, follow=True), address
            data = {name: [SimpleUploadedFile(*file)] for name, file in files.items()}
            for name, value in fields:
                data.setdefault(name, []).append(value)
            return client.post(url, data, follow=True, headers=origin), url

        return send

    def _fields(self, form):
        for field in self.page.select("input[name], textarea[name], select[name]"):
            owner = (
                self.page.find(id=field["form"]) if field.get("form") else field.find_parent("form")
            )
            if owner is form and not field.has_attr("disabled"):
                yield from ((field["name"], value) for value in _values(field))


def _values(field):
    if field.name == "textarea":
        return [field.get_text().removeprefix("\n").replace("\n", "\r\n")]
    if field.name == "select":
        first = [] if field.has_attr("multiple") else field.select("option")[:1]
        return [each.get("value", each.text) for each in field.select("option[selected]") or first]
    if field.get("type") in ("checkbox", "radio"):
        return [field.get("value", "on")] * field.has_attr("checked")
    return [] if field.get("type") in _NOT_SENT else [field.get("value", "")]
