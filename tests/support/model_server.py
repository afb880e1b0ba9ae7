"""A stand-in for a model's HTTP server, on loopback."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def chat(text="", calls=None, finish="stop", usage=(10, 2)):
    """A successful answer in OpenAI's chat format."""
    message = {"role": "assistant", "content": text, "tool_calls": calls}
    counts = usage and {"prompt_tokens": usage[0], "completion_tokens": usage[1]}
    return 200, {"choices": [{"message": message, "finish_reason": finish}], "usage": counts}


@contextmanager
def serving():
    """Set `answers` to a list of (status, body), or to a function of the request's body."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            server.seen.append(body)
            server.headers, server.path = self.headers, self.path
            status, answer = (
                server.answers(body) if callable(server.answers) else server.answers.pop(0)
            )
            data = (answer if isinstance(answer, str) else json.dumps(answer)).encode()
            self.send_response(status)
            self.send_header(
                "Content-Type", "text/html" if isinstance(answer, str) else "application/json"
            )
            self.send_header("Content-Length", str(len(data)))
            self.send_header("Retry-After-Ms", "1")
            self.end_headers()
            self.wfile.write(data)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.seen, server.answers = [], []
        server.handle_error = lambda *_: None  # a client that was killed, or timed out
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
