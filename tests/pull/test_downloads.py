"""What a download may reach, and how it fails."""

import gzip
import shutil
import ssl
import subprocess
import threading

import httpx
import pytest

from pnp.model import limits
from pnp.project.pull.download import Downloader, NetworkRules

URL = "https://cards.test/list.csv"
OLD, NEW = b"Name,Cost\r\nAce,1\r\n", b"Name,Cost\r\nAce,2\r\nBee,3\r\n"
LOCAL = ("--allow-http", "--allow-private")
PRIVATE = [
    "127.0.0.1", "127.9.9.9", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1",
    "192.0.0.100", "224.0.0.1", "::1", "::", "fe80::1", "fd00::1", "fec0::1", "ff0e::1", "::ffff:127.0.0.1",
    "::ffff:10.0.0.1", "::10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::",
]  # fmt: skip


@pytest.fixture
def refusal(linked, cli):
    """Pulls, expects a failure that changes no file, and gives what was said."""

    def pull(url, *flags):
        folder = linked(url, files={"cards.csv": OLD})
        result = cli("pull", folder, "--force", *flags)
        assert result.exit_code == 1, result.output
        assert sorted(path.name for path in folder.iterdir()) == ["cards.csv", "game.yaml"]
        assert (folder / "cards.csv").read_bytes() == OLD
        return result.output

    return pull


def whole(body):
    return b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body)


def packed(data):
    return httpx.Response(200, headers={"Content-Encoding": "gzip"}, stream=httpx.ByteStream(data))


@pytest.mark.parametrize("number", PRIVATE)
def test_a_private_address_is_never_asked(number, web, network, refusal):
    literal = f"https://[{number}]/a.csv" if ":" in number else f"https://{number}/a.csv"
    network.names["inner.test"] = ["93.184.216.34", number]
    for url in (literal, "https://inner.test/a.csv"):
        web.redirect(URL, url)
        assert "--allow-private" in refusal(url) and "--allow-private" in refusal(URL)
    assert web.asked == [URL, URL]


@pytest.mark.parametrize("number", ["2606:2800:220:1::1", "64:ff9b::5db8:d822"])
def test_a_public_ipv6_address_is_asked(number, web, network, linked, cli):
    network.names["cards.test"], web[URL] = [number], NEW
    assert cli("pull", linked(URL)).exit_code == 0 and web.requests[0].url.host == number


def test_the_address_that_was_checked_is_the_one_that_is_asked(web, network, refusal):
    answers = iter([["93.184.216.34"], ["10.0.0.1"]])
    network.names["cards.test"] = lambda: next(answers)
    web.redirect(URL, "/again.csv")
    assert "private network (10.0.0.1)" in refusal(URL)
    [request] = web.requests
    assert (request.url.host, request.extensions["sni_hostname"]) == ("93.184.216.34", "cards.test")


@pytest.mark.parametrize(
    ("to", "said"),
    [
        ("http://cards.test/a.csv", "--allow-http"),
        ("file:///cards.csv", "no https address"),
        ("https://me:secret@cards.test/a.csv", "a password"),
        ("https://cards.test:port/", "no web address"),
        ("https://accounts.google.com/ServiceLogin?continue=x", "Anyone with the link"),
    ],
)
def test_a_redirect_that_is_not_followed(to, said, web, refusal):
    web.redirect(URL, to)
    assert said in refusal(URL) and web.asked == [URL]


def test_each_flag_allows_only_its_own(web, refusal):
    assert "--allow-private" in refusal("http://10.0.0.1/a.csv", "--allow-http")
    assert "--allow-http" in refusal("http://10.0.0.1/a.csv", "--allow-private")
    assert web.asked == []


def test_redirects_end(web, refusal):
    web.redirect(URL, URL)
    assert "more than 10 times" in refusal(URL) and len(web.asked) == 11


def test_each_host_is_named_before_it_is_looked_up(web, network):
    web.redirect(URL, "https://files.test/a")
    web["https://files.test/a"] = lambda: packed(gzip.compress(NEW))
    assert Downloader(NetworkRules(), lambda host: network.looked_up.append(f"named {host}")).get(URL) == NEW
    assert network.looked_up == ["named cards.test", "cards.test", "named files.test", "files.test"]


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (lambda: httpx.Response(401), "Anyone with the link"),
        (lambda: httpx.Response(404), "404 Not Found"),
        (lambda: httpx.Response(503), "try again later"),
        (lambda: httpx.Response(206, content=NEW), "206 Partial Content"),
        (lambda: httpx.Response(200, html="Sign in,please\nnow,1"), "sent a web page"),
        ("\n<!DOCTYPE html><title>Sign in</title>", "sent a web page"),
        ('{\n  "error": "quota",\n  "code": 7\n}', "is JSON"),
        ("Service unavailable", "no readable list"),
        ("Name,Count\n", "no readable list"),
        ("Name,Name\nAce,Bee\nCat,Dog\n", "no readable list"),
        ('Name,Text\nAce,"cut of', "no readable list"),
        (b"PK\3\4 broken", "no readable list"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1", "no readable list"),
        (lambda: packed(gzip.compress(NEW)[:-9]), "cut short"),
        (lambda: packed(gzip.compress(b"a" * (limits.DOWNLOAD_BYTES + 1), 1)), "over 50 MB"),
        (lambda: httpx.Response(200, content=iter(lambda: b"a" * 2**20, None)), "over 50 MB"),
    ],
)
def test_a_bad_answer_leaves_the_old_file(answer, said, web, refusal):
    web[URL] = answer
    assert said in refusal(URL)


def test_an_unknown_host(web, network, refusal, monkeypatch):
    network.names["cards.test"] = []
    monkeypatch.setenv("HTTPS_PROXY", "http://proxy.test:3128")
    said = refusal(URL)
    assert "cards.test cannot be reached" in said and "--proxy" in said


@pytest.mark.parametrize(
    ("sent", "said"),
    [
        (whole(NEW)[:-7], "was cut"),
        (b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n" % (len(OLD), OLD), "was cut"),
        (b"", "was cut"),
        (b"HTTP/1.0 200 OK\r\n\r\n" + NEW, "does not say where the file ends"),
    ],
)
def test_a_cut_connection(sent, said, serve, refusal):
    port = serve(lambda handler: handler.wfile.write(sent))
    assert said in refusal(f"http://127.0.0.1:{port}/a.csv", *LOCAL)


@pytest.mark.parametrize(
    ("limit", "said"), [("DOWNLOAD_SECONDS", "took over"), ("SILENT_SECONDS", "sent nothing")]
)
def test_a_server_that_never_finishes(limit, said, serve, refusal, monkeypatch):
    monkeypatch.setattr(limits, limit, 0.3)
    over = threading.Event()
    port = serve(lambda handler: (handler.wfile.write(whole(NEW)[:-7]), over.wait()))
    try:
        assert said in refusal(f"http://127.0.0.1:{port}/a.csv", *LOCAL)
    finally:
        over.set()


def test_a_proxy_is_used_only_when_it_is_given(serve, linked, cli, monkeypatch, refusal):
    through = []
    proxy = serve(lambda handler: (through.append(handler.path), handler.wfile.write(whole(NEW))))
    port = serve(lambda handler: handler.wfile.write(whole(OLD)))
    for name in ("HTTP_PROXY", "ALL_PROXY"):
        monkeypatch.setenv(name, f"http://127.0.0.1:{proxy}")
    flags = ("--allow-http", "--proxy", f"http://127.0.0.1:{proxy}")
    assert "--allow-private" in refusal(f"http://127.0.0.1:{port}/a.csv", *flags)
    folder = linked(f"http://127.0.0.1:{port}/a.csv")
    assert cli("pull", folder, *LOCAL).exit_code == 0 and through == []
    result = cli("pull", linked("http://cards.test/a.csv"), *flags)
    assert "Contacting cards.test through the proxy 127.0.0.1" in result.output
    assert through == ["http://cards.test/a.csv"] and (folder / "cards.csv").read_bytes() == NEW
    assert cli("pull", folder, "--proxy", "nonsense").exit_code == 2


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl makes the certificate")
def test_the_certificate_must_be_trusted_and_the_hosts_own(serve, network, linked, cli, refusal, monkeypatch):
    command = (
        "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -days 2 -subj /CN=cards.test"
    )
    subprocess.run(
        [*command.split(), "-addext", "subjectAltName=DNS:cards.test"], check=True, capture_output=True
    )
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain("cert.pem", "key.pem")
    port = serve(lambda handler: handler.wfile.write(whole(NEW)), tls)
    network.names.update({"cards.test": ["127.0.0.1"], "other.test": ["127.0.0.1"]})
    assert "certificate is not trusted" in refusal(f"https://cards.test:{port}/a.csv", "--allow-private")
    monkeypatch.setenv("SSL_CERT_FILE", "cert.pem")
    assert "certificate is not trusted" in refusal(f"https://other.test:{port}/a.csv", "--allow-private")
    folder = linked(f"https://cards.test:{port}/a.csv")
    assert cli("pull", folder, "--allow-private", "--force").exit_code == 0
    assert (folder / "cards.csv").read_bytes() == NEW
