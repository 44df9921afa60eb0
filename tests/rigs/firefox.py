"""Real Firefox, driven by its own WebDriver BiDi socket on loopback."""

import json
import re
import shutil
import subprocess
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from rigs.base import kill_family, wait_until
from support.needs import need

# With these, Firefox asks nothing of its makers' servers.
_QUIET = {
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
}
_IS_READY = (
    "document.activeElement.id === 'line' "
    "&& !JSON.parse(sessionStorage['dotwords-seat-1']).lines.length"
)


class Page:
    def __init__(self, socket):
        self._socket, self._ids = socket, count(1)
        self._call("session.new", capabilities={})
        self._context = self._call("browsingContext.getTree")["contexts"][0]["context"]

    def goto(self, url):
        self._call("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def goes(self, *lines):
        for line in lines:
            self._wait()
            keys = [
                {"type": way, "value": key}
                for key in f"{line}\ue007"
                for way in ("keyDown", "keyUp")
            ]
            typing = {"type": "key", "id": "keys", "actions": keys}
            self._call("input.performActions", context=self._context, actions=[typing])
        self._wait()
        return self._value("document.getElementById('answer').textContent")

    def _wait(self):
        wait_until(
            lambda: self._value(_IS_READY), lambda: self._value("document.body.innerText"), 90
        )

    def _value(self, expression):
        target = {"context": self._context}
        found = self._call(
            "script.evaluate", expression=expression, target=target, awaitPromise=False
        )
        return found.get("result", {}).get("value")

    def _call(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(self._socket.recv(90))).get("id") != number:
            pass
        assert answer["type"] == "success", answer
        return answer["result"]


@contextmanager
def firefox(folder):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    need(program, "Firefox")
    settings = (
        f"user_pref({json.dumps(name)}, {json.dumps(it)});\n" for name, it in _QUIET.items()
    )
    (folder / "user.js").write_text("".join(settings))
    command = (program, "--headless", "--profile", folder, "--remote-debugging-port", "0")
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, env={"HOME": str(folder)}
    ) as process:
        try:
            address = next(filter(None, (re.search(r"ws://\S+", it) for it in process.stderr)))[0]
            with connect(f"{address}/session", proxy=None) as socket:
                yield Page(socket)
        finally:
            kill_family(process)
