"""A way to a host on loopback that a test can cut and mend, as Wi-Fi would."""

import socket
import threading
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer


class _Carrier(BaseRequestHandler):
    def handle(self):
        relay, near = self.server, self.request
        with suppress(OSError), socket.create_connection(("127.0.0.1", relay.to)) as far:
            relay.ends += near, far
            if not relay.is_cut:
                threading.Thread(target=_carry, args=(far, near), daemon=True).start()
                _carry(near, far)


def _carry(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    _shut(sink)


def _shut(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)


class Relay(ThreadingTCPServer):
    def __init__(self, to):
        super().__init__(("127.0.0.1", 0), _Carrier)
        self.to, self.port = to, self.server_address[1]
        self.ends, self.is_cut = [], False

    def cut(self):
        self.is_cut = True
        for end in self.ends:
            _shut(end)

    def mend(self, to):
        self.to, self.is_cut = to, False


@contextmanager
def relay_to(port):
    with Relay(port) as relay:
        threading.Thread(target=relay.serve_forever).start()
        try:
            yield relay
        finally:
            relay.cut()
            relay.shutdown()
