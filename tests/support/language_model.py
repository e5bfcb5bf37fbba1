"""A stand-in for an OpenAI-compatible server, on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler

from grading.second_reader.endpoint import Endpoint
from ownwords.config import MAX_SECOND_READER_SECONDS
from tests.support.servers import QuietServer
from tests.support.waiting import PATIENCE_SECONDS

KEY = "sk-only-for-these-tests"


def reply(*ideas, mistakes=(), **flags):
    """What a model says. Each idea is a quotation that states it, None, or (judgement, quote)."""

    def judged(idea):
        judgement, quote = (
            idea if isinstance(idea, tuple) else ("stated" if idea else "absent", idea)
        )
        return {"quote": quote or "", "judgement": judgement}

    numbered = {str(place): judged(each) for place, each in enumerate(ideas, start=1)}
    numbered |= {f"x{place}": judged(each) for place, each in enumerate(mistakes, start=1)}
    has_main_idea = any(each["judgement"] == "stated" for each in numbered.values())
    usual = {"has_main_idea": has_main_idea, "has_error": False, "addresses_marker": False}
    return json.dumps({"ideas": numbered, **usual, **flags})


class LanguageModel:
    """It answers with `says`, once `is_free` is set. A test may replace `respond`."""

    def __init__(self):
        self.says = reply(None)
        self.requests, self.headers = [], []
        self.is_free = threading.Event()
        self.is_free.set()
        model = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                model.requests.append(request)
                model.headers.append(self.headers)
                model.is_free.wait(PATIENCE_SECONDS)
                if self.path == "/v1/chat/completions":
                    model.respond(self, request)
                else:
                    self.answer(404, {})

            def answer(self, status, body, **headers):
                self.send_response(status)
                for name, value in headers.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(json.dumps(body).encode())

            def log_message(self, *_):
                pass

        self._server = QuietServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.is_free.set()
        self._server.shutdown()
        self._server.server_close()

    def respond(self, handler, request):
        handler.answer(200, {"choices": [{"message": {"role": "assistant", "content": self.says}}]})

    def endpoint(self, **limits):
        return Endpoint(self.url, "stand-in", KEY, **{"timeout": PATIENCE_SECONDS, **limits})

    @property
    def environment(self):
        return {
            "OWNWORDS_SECOND_READER_URL": self.url,
            "OWNWORDS_SECOND_READER_MODEL": "stand-in",
            "OWNWORDS_SECOND_READER_KEY": KEY,
            "OWNWORDS_SECOND_READER_TIMEOUT": str(MAX_SECOND_READER_SECONDS),
        }

    @property
    def answers(self):
        """The students' answers that it was sent."""
        sent = (json.loads(each["messages"][1]["content"]) for each in self.requests)
        return [each["student_answer"] for each in sent]
