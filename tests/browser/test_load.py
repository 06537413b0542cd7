"""What a first visit costs, counted on the wire."""

import contextlib
import socket
import socketserver
import threading
from urllib.parse import urlsplit

from browser.rig import Visitor, serving
from playwright.sync_api import expect

MOST_BYTES = 400_000


@contextlib.contextmanager
def metered(address):
    """A relay to a server on loopback. Gives its own address, and the sizes of all that came back."""
    sizes = []

    def pump(source, sink, seen):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                seen.append(len(data))
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", urlsplit(address).port)) as server:
                threading.Thread(target=pump, args=[self.request, server, []], daemon=True).start()
                pump(server, self.request, sizes)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.daemon_threads = True
        threading.Thread(target=relay.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{relay.server_address[1]}/", sizes
        finally:
            relay.shutdown()


def test_the_first_load_is_small_through_to_a_dealt_hand(browser):
    with serving(seed=1) as (_, direct), metered(direct) as (address, sizes):
        visitor = Visitor(browser, address, "laptop")
        with contextlib.closing(visitor):
            visitor.page.evaluate("document.fonts.ready")
            home = sum(sizes)
            visitor.deal()
            expect(visitor.hand.first).to_be_visible()
            # Some faces are first needed by a card's text. Those for other alphabets wait for such a letter.
            latin = "[...document.fonts].filter((face) => face.unicodeRange === 'U+0-10FFFF')"
            assert visitor.page.evaluate(
                f"Promise.all({latin}.map((face) => face.load())).then((all) => all.length)"
            )
            total = sum(sizes)
    print(f"First screen: {home} bytes. Through to a dealt hand: {total} bytes.")
    assert visitor.errors == []
    assert total - home > 50_000, "The cards did not come through the relay."
    assert total < MOST_BYTES


def test_a_part_that_fails_to_load_is_asked_for_again_or_explained(visit):
    visitor, _ = visit()
    page, alert = visitor.page, visitor.page.get_by_role("alert")
    page.route("**/static/parts/*", lambda route: route.abort())
    visitor.press("Play with friends")
    expect(alert).to_contain_text("did not load. Trying again")
    page.unroute("**/static/parts/*")
    expect(visitor.button("Start the game")).to_be_visible()

    page.go_back()
    page.route("**/static/parts/*", lambda route: route.fulfill(status=404))
    visitor.press("Learn to play")
    expect(alert).to_contain_text("Reload to get it")
    page.unroute("**/static/parts/*")
    visitor.press("Reload")
    expect(visitor.stage).to_be_visible()
    assert all("Failed to load resource" in error for error in visitor.errors)
    visitor.errors.clear()
