import ifaddr
import pytest

from kaido import KaidoError
from kaido.server import addresses


def test_only_addresses_on_a_network_are_offered_to_other_devices(monkeypatch):
    ips = ["127.0.0.1", "10.0.0.7", ("fd00::1", 0, 0), "169.254.3.4", "172.17.0.1"]
    adapters = [ifaddr.Adapter("eth", "eth", [ifaddr.IP(ip, 8, "eth")]) for ip in ips]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert addresses.network_addresses() == ["10.0.0.7", "172.17.0.1"]


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" HTTPS://Games.Example.org:443/ ", "https://games.example.org"),
        ("http://[::1]:8018", "http://[::1]:8018"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
    ],
)
def test_a_public_url_is_spelled_as_browsers_spell_an_origin(typed, origin):
    assert addresses.read_public_url(typed) == origin


@pytest.mark.parametrize("typed", ["example.org", "https://example.org/kaido", "http://a:b"])
def test_a_public_url_that_cannot_work_is_refused(typed):
    with pytest.raises(KaidoError, match="public URL"):
        addresses.read_public_url(typed)


def test_a_port_that_is_taken_says_so():
    with addresses.listen("127.0.0.1", 0) as first, pytest.raises(KaidoError, match="is taken"):
        addresses.listen("127.0.0.1", first.getsockname()[1])
