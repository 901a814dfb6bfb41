import http.client
import re
import socket
import subprocess
import sys

from tests.support import ROOT, run


def test_the_address_stands_alone_and_is_answered(tmp_path):
    command = [sys.executable, "-m", "hellfire_print", "open", tmp_path, "--no-browser"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as app:
        try:
            address = re.fullmatch(
                r"http://(127\.0\.0\.1:\d+)(/[\w-]{22}/)\n", app.stdout.readline()
            )
            connection = http.client.HTTPConnection(address[1], timeout=60)
            connection.request("GET", f"{address[2]}start/")
            assert b"Copy a sample" in connection.getresponse().read()
        finally:
            app.terminate()


def test_a_port_that_is_taken_gets_a_remedy(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("open", tmp_path, "--port", taken.getsockname()[1], "--no-browser")
    assert result.exit_code == 1
    assert "name another, or leave it out" in result.output
