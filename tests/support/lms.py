"""An LMS on loopback.

`lti1p3platform`, an independent implementation, makes and checks the logins, launches, access
tokens, deep links and service calls. This file adds HTTP, storage, and what that package lacks:
paging by `Link`, dynamic registration, and Moodle's rule for the dates on scores.
"""

import json
import threading
from datetime import datetime
from functools import cache
from html import escape
from http.server import BaseHTTPRequestHandler
from itertools import count
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt
from jwcrypto.jwk import JWK
from lti1p3platform.ltiplatform import LTI1P3PlatformConfAbstract
from lti1p3platform.membership import Context
from lti1p3platform.message_launch import LTIAdvantageMessageLaunchAbstract
from lti1p3platform.oidc_login import OIDCLoginAbstract
from lti1p3platform.registration import Registration
from lti1p3platform.request import Request
from lti1p3platform.score import UpdateScoreStatus
from lti1p3platform.service_connector import AssignmentsGradesService, NamesRoleProvisioningService

from tests.support.servers import QuietServer

INSTRUCTOR = "http://purl.imsglobal.org/vocab/lis/v2/membership#Instructor"
LEARNER = "http://purl.imsglobal.org/vocab/lis/v2/membership#Learner"
TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"
REGISTRATION_TOKEN = "the-lms-token"
PAGE_SIZE = 2


@cache
def key_pair(name):
    key = JWK.generate(kty="RSA", size=2048)
    return key.export_to_pem(True, None).decode(), key.export_to_pem().decode()


class Lms:
    def __init__(self, tool_url, client_id="client-1", host="127.0.0.1"):
        self._server = QuietServer(("127.0.0.1", 0), _Handler)
        self._server.lms = self
        self.url = f"http://{host}:{self._server.server_port}"
        self.client_id, self.tool_url = client_id, tool_url
        self.registration = (
            Registration()
            .set_iss(self.url)
            .set_client_id(client_id)
            .set_deployment_id("1")
            .set_oidc_login_url(f"{tool_url}/lti/login")
            .set_launch_url(f"{tool_url}/lti/launch")
            .set_deeplink_launch_url(f"{tool_url}/lti/choose")
            .set_tool_key_set_url(f"{tool_url}/lti/keys")
        )
        self.use_key(client_id)
        # By course, then by user: a name and roles.
        self.rosters = {}
        self.links = []
        self.scores = {}
        self.requests = []
        self.tool = None
        # By the last word of a path: each takes the next request's turn, and returns its reply.
        self.mishaps = {}
        self._hints = {}
        self._numbers = count(1)

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    @property
    def platform(self):
        return _Platform(registration=self.registration)

    @property
    def form(self):
        return {
            "name": "School LMS",
            "issuer": self.url,
            "client_id": self.client_id,
            "authorization_url": f"{self.url}/auth",
            "token_url": f"{self.url}/token",
            "keys_url": f"{self.url}/keys",
            "deployments": "1",
        }

    def use_key(self, name):
        private, public = key_pair(name)
        self.registration.set_platform_private_key(private).set_platform_public_key(public)

    def enrol(self, user, *roles, course="bio", name=None):
        entry = {"name": name or user.title(), "roles": list(roles)}
        self.rosters.setdefault(course, {})[user] = entry

    def add_link(self, item, course="bio"):
        self.links.append({**item, "course": course})
        return len(self.links) - 1

    def mark(self, link, user):
        score = self.scores.get((link, user), {})
        return (score["scoreGiven"], score["scoreMaximum"]) if "scoreGiven" in score else None

    def count(self, word):
        return self.requests.count(word)

    def login_url(self, user, course="bio", link=None, choosing=False):
        hint = str(next(self._numbers))
        self._hints[hint] = (course, link, choosing)
        login = _Login(None, self.platform)
        login.set_lti_message_hint(hint=hint)
        if choosing:
            login.set_deeplinking_launch_url()
        return login.initiate_login(user)

    def page(self, url):
        """A page of the LMS that shows the tool in a frame."""
        return f"{self.url}/page?{urlencode({'src': url})}"

    def authorize(self, query):
        """The form that the browser then posts to the tool."""
        course, link, choosing = self._hints[query["lti_message_hint"]]
        user = self.rosters[course][query["login_hint"]]
        launch = _Launch(_Request({"get_data": query}), self.platform)
        launch.set_user_data(query["login_hint"], user["roles"], user["name"])
        launch.set_launch_context_claim(course, context_title=f"{course.title()} 101")
        launch.set_nrps(f"{self.url}/{course}/members")
        item = {} if link is None else self.links[link]
        column = self.column(link) if "lineItem" in item else None
        launch.set_ags(f"{self.url}/{course}/items", column, allow_creating_lineitems=False)
        if choosing:
            launch.set_dl(f"{self.url}/{course}/chosen", extra_data="opaque")
        else:
            launch.set_resource_link_claim(str(link))
            launch.set_custom_parameters_claim(item.get("custom", {}))
        return launch.lti_launch()

    def resigned(self, id_token, key=None, drop=(), **changes):
        claims = jwt.decode(id_token, options={"verify_signature": False}) | changes
        claims = {name: value for name, value in claims.items() if name not in drop}
        private = key_pair(key or self.client_id)[0]
        return jwt.encode(claims, private, "RS256", jwt.get_unverified_header(id_token))

    def column(self, link):
        return f"{self.url}/{self.links[link]['course']}/items/{link}?type_id=1"

    def answer(self, path, request):
        """A status, a body, and perhaps headers."""
        match path:
            case ["keys"]:
                return 200, self.platform.get_jwks()
            case ["token"]:
                return 200, self.platform.get_access_token(request.form_data)
            case ["page"]:
                return 200, _FRAME.format(src=escape(request.get_data["src"]))
            case ["auth"]:
                form = self.authorize(request.get_data)
                return 200, _AUTO_POST.format(**{key: escape(form[key]) for key in form})
            case ["configuration" | "registrations" as step]:
                if request.headers.get("Authorization") != f"Bearer {REGISTRATION_TOKEN}":
                    return 401, {}
                return self._configuration() if step == "configuration" else self._register(request)
            case [course, "chosen"]:
                for item in self.platform.validate_deeplinking_resp(request.form_data):
                    self.add_link(item, course)
                return 200, "<p>Saved in the LMS</p>"
            case [course, "members"]:
                service = _Roster(request, self.platform, f"{self.url}/{course}/members")
                service.course, service.roster = course, self.rosters[course]
                reply = service.handle_resp(service.handle_get_members)
                page = int(request.get_data.get("page", 1))
                more = {"Link": f'<{self.url}/{course}/members?page={page + 1}>; rel="next"'}
                return (
                    reply.code,
                    reply.result,
                    more if page * PAGE_SIZE < len(service.roster) else {},
                )
            case [course, "items", *rest]:
                service = _Gradebook(request, self.platform, self.url, None, False)
                service.lms, service.course = self, course
                if not rest:
                    reply = service.handle_resp(service.handle_get_lineitems)
                    return reply.code, reply.result and reply.result["content"]
                assert (rest[1:], request.get_data) == (["scores"], {"type_id": "1"})
                assert request.headers["Content-Type"] == "application/vnd.ims.lis.v1.score+json"
                reply = service.handle_resp(service.handle_update_score, line_item_id=int(rest[0]))
                return reply.code, reply.message
        return 404, {}

    def _configuration(self):
        return 200, {
            "issuer": self.url,
            "authorization_endpoint": f"{self.url}/auth",
            "token_endpoint": f"{self.url}/token",
            "jwks_uri": f"{self.url}/keys",
            "registration_endpoint": f"{self.url}/registrations",
        }

    def _register(self, request):
        """From here on it uses only the addresses that the tool gave."""
        self.tool = tool = request.json
        targets = {each["type"]: each["target_link_uri"] for each in tool[TOOL]["messages"]}
        self.registration.set_oidc_login_url(tool["initiate_login_uri"])
        self.registration.set_tool_key_set_url(tool["jwks_uri"])
        self.registration.set_launch_url(targets["LtiResourceLinkRequest"])
        self.registration.set_deeplink_launch_url(targets["LtiDeepLinkingRequest"])
        return 201, {
            **tool,
            "client_id": self.client_id,
            TOOL: {**tool[TOOL], "deployment_id": "1"},
        }


_FRAME = """<iframe src="{src}" width="100%" height="640" style="border: 0"></iframe>
<script>onmessage = (event) => {{ document.title = event.data.subject }}</script>"""
_AUTO_POST = """<form method="post" action="{launch_url}">
<input type="hidden" name="state" value="{state}">
<input type="hidden" name="id_token" value="{id_token}">
</form><script>document.forms[0].submit()</script>"""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        lms, url = self.server.lms, urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        is_json = "json" in self.headers.get("Content-Type", "")
        request = _Request(
            {
                "method": self.command,
                "headers": self.headers,
                "get_data": dict(parse_qsl(url.query)),
                "form_data": {} if is_json else dict(parse_qsl(body)),
                "json": json.loads(body) if is_json else None,
            }
        )
        path = url.path.strip("/").split("/")
        lms.requests.append(path[-1])
        waiting = lms.mishaps.get(path[-1])
        mishap = waiting.pop(0) if waiting else lambda usual: usual()
        status, content, *headers = mishap(lambda: lms.answer(path, request))
        is_page = isinstance(content, str)
        self.send_response(status)
        self.send_header("Content-Type", "text/html" if is_page else "application/json")
        for name, value in dict(*headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write((content if is_page else json.dumps(content)).encode())

    do_POST = do_GET

    def log_message(self, *_):
        pass


class _Request(Request):
    def build_metadata(self, request):
        return request


class _Platform(LTI1P3PlatformConfAbstract):
    def init_platform_config(self, registration):
        self._registration = registration

    def get_registration_by_params(self, **_):
        return self._registration


class _Login(OIDCLoginAbstract):
    def set_lti_message_hint(self, hint):
        self._lti_message_hint = hint

    def get_redirect(self, url):
        return url


class _Launch(LTIAdvantageMessageLaunchAbstract):
    def render_launch_form(self, launch_data, **_):
        return launch_data


class _Roster(NamesRoleProvisioningService):
    def get_context_by_id(self):
        return Context(id=self.course, label=self.course, title=self.course)

    def get_member_data_page(self, page=1, **_):
        everyone = [{"user_id": user, **entry} for user, entry in self.roster.items()]
        start = (int(page) - 1) * PAGE_SIZE
        return {"content": everyone[start : start + PAGE_SIZE], "has_next": False}


class _Gradebook(AssignmentsGradesService):
    create_lineitem = update_lineitem = delete_lineitem = find_lineitem = get_results = None

    def find_lineitems(self, **_):
        items = [
            {"id": self.lms.column(link), **item["lineItem"]}
            for link, item in enumerate(self.lms.links)
            if item["course"] == self.course and "lineItem" in item
        ]
        return {"content": items, "has_next": False}

    def update_score(self, line_item_id, score):
        if score["userId"] not in self.lms.rosters[self.course]:
            return UpdateScoreStatus.NOTAPPLIED
        held = self.lms.scores.get((line_item_id, score["userId"]))
        if held and _second(held) >= _second(score):
            return UpdateScoreStatus.OLD_TIMESTAMP
        self.lms.scores[line_item_id, score["userId"]] = score
        return UpdateScoreStatus.SUCCESS


def _second(score):
    return int(datetime.fromisoformat(score["timestamp"]).timestamp())
