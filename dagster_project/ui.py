"""The Dagster web server and daemon, on loopback."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx

from actsmith.errors import ActsmithError
from actsmith.store.store import Store
from assets.partitions import add_stored_partitions
from dagster_project.instance import dagster_home, open_instance

HOST = "127.0.0.1"
_STOP_SECONDS = 30


def run_ui(store: Store, port: int) -> None:
    """Serve until interrupted, or until either process stops."""
    _require_free(port)
    with open_instance(store) as instance:
        add_stored_partitions(instance, store)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    workspace = ["--workspace", str(Path(__file__).with_name("workspace.yaml"))]
    quiet = ["--log-level", "warning", "--code-server-log-level", "warning"]
    address = ["--host", HOST, "--port", str(port), "--dagster-log-level", "warning"]
    with ExitStack() as stack:
        processes = [
            stack.enter_context(_process(store, "dagster_webserver", *workspace, *quiet, *address)),
            stack.enter_context(_process(store, "dagster._daemon", "run", *workspace, *quiet)),
        ]
        url, announced = f"http://{HOST}:{port}", False
        while all(process.poll() is None for process in processes):
            if not announced and _answers(url):
                print(f"Dagster is at {url} (Ctrl-C stops it)", flush=True)
                announced = True
            time.sleep(0.5)
    raise ActsmithError("Dagster stopped by itself. Its messages above give the cause.")


def _require_free(port: int) -> None:
    try:
        socket.create_server((HOST, port)).close()
    except OSError as error:
        raise ActsmithError(
            f"Port {port} cannot be used ({os.strerror(error.errno or 0)}). Choose one with --port."
        ) from error


def _answers(url: str) -> bool:
    try:
        return httpx.get(f"{url}/server_info", trust_env=False).is_success
    except httpx.TransportError:
        return False


@contextmanager
def _process(store: Store, module: str, *arguments: str) -> Iterator[subprocess.Popen[bytes]]:
    home = dagster_home(store)
    process = subprocess.Popen(
        [sys.executable, "-m", module, *arguments],
        # In the user's folder, a training.py or an assets/ of theirs would shadow ours.
        cwd=home,
        env=os.environ | {"DAGSTER_HOME": str(home), "ACTSMITH_HOME": str(store.home)},
    )
    try:
        yield process
    finally:
        process.send_signal(signal.SIGINT)
        try:
            process.wait(_STOP_SECONDS)
        except subprocess.TimeoutExpired:
            process.kill()
