"""A scripted OpenAI-compatible server on the loopback interface."""

import json
import math
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from langchain_openai import ChatOpenAI

from tests.fakes import REPLY, kind_of, words

FIRST_TOKEN = {"B": 0.4, " B": 0.2, "A": 0.2, "(D": 0.1, "The": 0.1}


class OpenAIServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.logprobs = "given"  # or "ignored", or "refused"
        self.failing = {}  # a status for each kind of request that should fail
        self.reply = REPLY
        self.requests = []
        self.keys = set()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *details):
        self.shutdown()
        self.server_close()

    def client(self, **settings):
        return ChatOpenAI(model="test", base_url=self.url, api_key="k", max_retries=0, **settings)


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *details):
        pass

    def do_POST(self):
        server = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.requests.append(request)
        server.keys.add(self.headers["Authorization"])
        last = request["messages"][-1]["content"]
        kind = kind_of(last)
        if kind in server.failing:
            return self._send(server.failing[kind], json.dumps({"error": {"message": last}}))
        if request.get("logprobs") and server.logprobs == "refused":
            return self._send(400, json.dumps({"error": {"message": "logprobs unsupported"}}))

        text = server.reply if kind == "reply" else "B A D"
        envelope = {"id": f"reply-{len(server.requests)}", "model": "test", "created": 0}
        if request.get("stream"):
            choices = [{"delta": {"role": "assistant", "content": word}} for word in words(text)]
            choices.append({"delta": {}, "finish_reason": "stop"})
            events = [json.dumps(envelope | {"choices": [c | {"index": 0}]}) for c in choices]
            body = "".join(f"data: {event}\n\n" for event in [*events, "[DONE]"])
            return self._send(200, body, "text/event-stream")

        message = {"role": "assistant", "content": text}
        choice = {"index": 0, "message": message, "finish_reason": "stop"}
        if request.get("logprobs") and server.logprobs == "given":
            top = [{"token": token, "logprob": math.log(p)} for token, p in FIRST_TOKEN.items()]
            choice["logprobs"] = {"content": [top[0] | {"top_logprobs": top}]}
        self._send(200, json.dumps(envelope | {"choices": [choice]}))

    def _send(self, status, body, content_type="application/json"):
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.end_headers()
        self.wfile.write(body.encode())
