import json
import os
import subprocess
import sys
import threading
from email import message_from_bytes
from socketserver import StreamRequestHandler, TCPServer

from subaward_review import project

FAIL_A_RUN = """
import runpy, sys
dag = runpy.run_path(sys.argv[1])["subaward_review"]()
dag.on_failure_callback({"dag": dag, "run_id": "manual__<one>"})
"""


class Mailbox(StreamRequestHandler):
    """Just enough SMTP to take one message."""

    def handle(self):
        self.wfile.write(b"220 ready\r\n")
        for line in self.rfile:
            if line.upper().startswith(b"DATA"):
                self.wfile.write(b"354 go on\r\n")
                self.server.letters.append(message_from_bytes(b"".join(iter(self.rfile.readline, b".\r\n"))))
            self.wfile.write(b"250 ok\r\n")


def test_a_failed_run_is_sent_by_email_through_the_connection(home, tmp_path):
    with TCPServer(("127.0.0.1", 0), Mailbox) as server:
        server.letters = []
        threading.Thread(target=server.handle_request, daemon=True).start()
        extra = {"to": "office@example.edu", "from_email": "airflow@example.edu"}
        connection = {"conn_type": "smtp", "host": "127.0.0.1", "port": server.server_address[1]}
        connection["extra"] = extra | {"disable_ssl": True, "disable_tls": True}
        given = {
            "AIRFLOW_HOME": str(tmp_path / "airflow"),
            "SUBAWARD_HOME": home.root,
            "AIRFLOW_CONN_SUBAWARD_ALARMS": json.dumps(connection),
        }
        dag = project.shipped() / "dags" / "subaward_review_dag.py"
        subprocess.run([sys.executable, "-c", FAIL_A_RUN, dag], env=os.environ | given, check=True)
    (letter,) = server.letters
    assert (letter["To"], letter["Subject"]) == ("office@example.edu", "Subaward review: a run failed")
    assert b"manual__&lt;one&gt;" in letter.get_payload(0).get_payload(decode=True)
