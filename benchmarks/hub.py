"""Memory for each student on the isolated hub, with every student's kernel having run a lesson.

Run it as root. The hub and its accounts live in a private namespace, which goes away afterwards.
Memory is the proportional set size: a page that N processes share counts 1/N for each.
"""

from __future__ import annotations

import argparse
import json
import math
import secrets
import shutil
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from pathlib import Path

import psutil
import requests
import websocket

ROOT = Path(__file__).resolve().parents[1]
sys.path.append(str(ROOT))

from tests.support import hub_machine  # noqa: E402
from tests.support.hub_machine import COURSE, FOLDER  # noqa: E402

ACCESS = """
c = get_config()
c.JupyterHub.services.append({"name": "benchmark", "api_token": %r})
scopes = ["admin:users", "admin:servers", "access:servers"]
c.JupyterHub.load_roles.append({"name": "benchmark", "scopes": scopes, "services": ["benchmark"]})
"""


def study(url: str, token: str, student: str, lesson: str) -> float:
    """Start the student's server and run the lesson. Returns the seconds that the start took."""
    web, server = requests.Session(), f"{url}/user/{student}"
    web.trust_env = False
    web.headers["Authorization"] = f"token {token}"
    web.hooks["response"].append(lambda response, **_: response.raise_for_status())
    began = time.perf_counter()
    web.post(f"{url}/hub/api/users/{student}")
    web.post(f"{url}/hub/api/users/{student}/server")
    while not web.get(f"{url}/hub/api/users/{student}").json()["servers"][""]["ready"]:
        time.sleep(0.2)
    took = time.perf_counter() - began
    for page in ("lab", "lab/api/settings", "assignments?course_id=looplab"):  # as a browser would
        web.get(f"{server}/{page}")
    cells = web.get(f"{server}/api/contents/{lesson}").json()["content"]["cells"]
    session = {"path": lesson, "type": "notebook", "kernel": {"name": "python3"}}
    kernel = web.post(f"{server}/api/sessions", json=session).json()["kernel"]["id"]
    channel = websocket.create_connection(
        f"{server.replace('http', 'ws', 1)}/api/kernels/{kernel}/channels",
        header={"Authorization": f"token {token}"},
        http_no_proxy=["*"],
        timeout=300,
    )
    for cell in cells:
        if (
            cell["cell_type"] == "code"
            and (reply := run(channel, cell["source"]))["status"] != "ok"
        ):
            raise SystemExit(f"{lesson} failed for {student}: {reply}")
    channel.close()
    print(f"{student} ran {lesson}", file=sys.stderr)
    return took


def run(channel: websocket.WebSocket, code: str) -> dict:
    header = {"msg_id": secrets.token_hex(), "msg_type": "execute_request", "version": "5.3"}
    request = {"header": header, "parent_header": {}, "metadata": {}, "channel": "shell"}
    channel.send(json.dumps(request | {"content": {"code": code, "silent": False}}))
    while True:
        frame = channel.recv()
        if isinstance(frame, str) and (message := json.loads(frame))["msg_type"] == "execute_reply":
            return message["content"]


def megabytes(*processes: psutil.Process, kind: str = "pss") -> float:
    return sum(getattr(process.memory_full_info(), kind) for process in processes) / 1e6


def measure(hub: psutil.Process, starts: list[float]) -> None:
    servers = [p for p in hub.children() if "LOOPLAB_STUDENT" in p.environ()]
    assert len(servers) == len(starts) and all(server.children() for server in servers)
    rest = [hub, *(set(hub.children()) - set(servers))]
    kernels = [server.children(recursive=True) for server in servers]
    whole = [[server, *below] for server, below in zip(servers, kernels, strict=True)]
    rows = {
        "A student's server": [megabytes(server) for server in servers],
        "A kernel that has run a lesson": [megabytes(*each) for each in kernels],
        "A student in all": [megabytes(*each) for each in whole],
        "The same, as resident size": [megabytes(*each, kind="rss") for each in whole],
    }
    print("| What | Mean (MB) | Most (MB) |\n|---|---|---|")
    for name, values in rows.items():
        print(f"| {name} | {statistics.mean(values):.0f} | {max(values):.0f} |")
    print(f"| The hub, its proxy and Formgrader | {megabytes(*rest):.0f} | |")
    server, kernel, student, _ = map(statistics.mean, rows.values())
    total = student * len(servers) + megabytes(*rest)
    print(f"\n{len(servers)} students and the hub: {total:.0f} MB.")
    print(f"A server starts in {statistics.median(starts):.1f} s (median).")
    each = math.ceil((server + 3 * kernel) / 50) * 50
    print(f"With three notebooks open, allow {each} MB for each student who is on at once.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=30)
    parser.add_argument("--at-once", type=int, default=2, help="how many start together")
    options = parser.parse_args()
    if reason := hub_machine.why_not():
        raise SystemExit(f"Cannot run: {reason}.")
    students, token = [f"s{n:02}" for n in range(options.students)], secrets.token_hex()
    lessons = [f"notebooks/{path.name}" for path in sorted(ROOT.glob("notebooks/*.ipynb"))]
    with tempfile.TemporaryDirectory() as scratch, hub_machine.machine(Path(scratch)) as machine:
        course = machine.path(COURSE)
        for part in ("notebooks", "data"):
            shutil.copytree(ROOT / part, course / part)
        shutil.copy(ROOT / "nbgrader_config.py", course)
        hub_machine.enrol(course, students)
        machine.autograder("hub", "--folder", FOLDER, "--instructor", "grace", "--setup-only")
        machine.path(FOLDER / "settings/benchmark.py").write_text(ACCESS % token)
        with machine.hub() as started, ThreadPoolExecutor(options.at_once) as pool:
            url = started["url"].rstrip("/")
            starts = pool.map(lambda *who: study(url, token, *who), students, cycle(lessons))
            measure(started["process"], list(starts))


if __name__ == "__main__":
    main()
