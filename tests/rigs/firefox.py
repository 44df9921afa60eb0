"""Real Firefox, driven by its own WebDriver BiDi socket on loopback."""

import json
import re
import shutil
from itertools import count

from websockets.sync.client import connect

from rigs.base import Rig, wait_until, whole_lines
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
        wait_until(lambda: self._value(_IS_READY), lambda: self._value("document.body.innerText"))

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


class Firefox(Rig):
    def start(self):
        program = shutil.which("firefox-esr") or shutil.which("firefox")
        need(program, "Firefox")
        settings = (
            f"user_pref({json.dumps(name)}, {json.dumps(it)});\n" for name, it in _QUIET.items()
        )
        (self.folder / "user.js").write_text("".join(settings))
        self.run(program, "--headless", "--profile", self.folder, "--remote-debugging-port", "0")
        address = self.wait_to_start(
            lambda: re.search(r"ws://\S+", "\n".join(whole_lines(self.folder / "output"))),
            "Firefox",
        )[0]
        self.page = Page(self.cleanup.enter_context(connect(f"{address}/session", proxy=None)))
