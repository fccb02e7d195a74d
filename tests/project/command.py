"""The installed `actsmith` command, run as a user would."""

import json
import os
import socket
import subprocess
import sys
from pathlib import Path

EXECUTABLE = str(Path(sys.executable).with_name("actsmith"))


class Command:
    def __init__(self, home):
        self.home = Path(home)
        self.env = os.environ | {"ACTSMITH_HOME": str(home)}

    def run(self, *arguments, **env):
        return subprocess.run(
            [EXECUTABLE, *map(str, arguments)], env=self.env | env, capture_output=True, text=True
        )

    def __call__(self, *arguments, **env):
        done = self.run(*arguments, **env)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def sql(self, query):
        return json.loads(self("sql", query, "--json"))

    def refuses(self, *arguments, **env):
        """The one line of a command that fails and leaves specs and versions as they were."""
        before = self.published()
        done = self.run(*arguments, **env)
        assert (done.returncode != 0, done.stdout) == (True, ""), done.stdout
        (line,) = done.stderr.splitlines()
        assert self.published() == before
        return line

    def published(self):
        files = [*self.home.glob("specs/*/*"), *self.home.glob("manifests/*/*/*")]
        return {file: file.read_bytes() for file in files}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]
