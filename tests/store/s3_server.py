"""SeaweedFS on loopback, as a real S3-compatible store. `make test-full` says how to install it."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager

import pytest

BUCKET = "homes"
_PORTS = [f"{part}.port{kind}" for part in ("master", "volume", "filer", "s3") for kind in ("", ".grpc")]


def free_ports(count):
    with ExitStack() as stack:
        sockets = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [each.getsockname()[1] for each in sockets]


@contextmanager
def seaweed(folder):
    """Yields the settings that reach the server, which has one empty bucket."""
    program = shutil.which("weed")
    if program is None:
        pytest.fail("these tests need SeaweedFS's `weed` on PATH: conda-forge has it as seaweedfs")
    ports = dict(zip(_PORTS, free_ports(len(_PORTS)), strict=True))
    key, secret = secrets.token_hex(8), secrets.token_hex(16)
    user = {"name": "test", "credentials": [{"accessKey": key, "secretKey": secret}], "actions": ["Admin"]}
    (folder / "users.json").write_text(json.dumps({"identities": [user]}))
    command = [
        program, "server", "-s3", "-dir=.", "-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-s3.config=users.json",
        "-master.telemetry=false", "-s3.port.iceberg=0", "-master.volumeSizeLimitMB=64", "-volume.max=30",
        "-master.electionTimeout=1s", "-filer.localSocket=filer.sock", "-s3.localSocket=s3.sock",
        *(f"-{name}={port}" for name, port in ports.items()),
    ]  # fmt: skip
    environment = {
        "SUBAWARD_S3_ENDPOINT": f"http://127.0.0.1:{ports['s3.port']}",
        "AWS_ACCESS_KEY_ID": key,
        "AWS_SECRET_ACCESS_KEY": secret,
        "AWS_DEFAULT_REGION": "us-east-1",
        "AWS_EC2_METADATA_DISABLED": "true",
    }
    with open(folder / "weed.log", "wb") as log:
        server = subprocess.Popen(
            command, cwd=folder, env={"PATH": os.environ["PATH"]}, stdout=log, stderr=log
        )
    try:
        _make_bucket(server, environment, folder)
        yield environment
    finally:
        server.kill()
        server.wait()


def _make_bucket(server, environment, folder):
    from botocore.exceptions import BotoCoreError, ClientError

    from subaward_review.store.bucket import open_bucket

    with pytest.MonkeyPatch.context() as patch:
        for name, value in environment.items():
            patch.setenv(name, value)
        client = open_bucket(f"s3://{BUCKET}").client
    deadline = time.monotonic() + 90
    while server.poll() is None and time.monotonic() < deadline:
        try:
            if not client.list_buckets()["Buckets"]:
                client.create_bucket(Bucket=BUCKET)
            client.put_object(Bucket=BUCKET, Key="ready", Body=b"ready")
            return
        except (BotoCoreError, ClientError):
            time.sleep(0.3)
    pytest.fail(f"SeaweedFS did not start; see {folder}/weed.log")
