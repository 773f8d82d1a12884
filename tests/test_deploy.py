"""The deployment files agree with the bot and with each other. Nothing here starts a container."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from na_moskvu.bot.settings import Settings, load_settings

ROOT = Path(__file__).parents[1]
DOCKERFILE = (ROOT / "Dockerfile").read_text()
CADDYFILE = (ROOT / "deploy" / "Caddyfile").read_text()
SECRETS = {
    "BOT_TOKEN": "1:token",
    "WEBHOOK_SECRET": "secret",
    "DOMAIN": "bot.example.org",
    "POSTGRES_PASSWORD": "p@ss/word",
}


def run(*command, **environment):
    environment = {"PATH": os.environ["PATH"], **environment}
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


def compose_config(**environment):
    for command in (["docker-compose"], ["docker", "compose"]):
        if shutil.which(command[0]) and run(*command, "version").returncode == 0:
            files = ("--env-file", os.devnull, "--file", ROOT / "compose.yaml")
            return run(*command, *files, "config", "--format", "json", **environment)
    return pytest.skip("Docker Compose is not installed")


def test_systemd_accepts_the_units(tmp_path):
    if not shutil.which("systemd-analyze"):
        pytest.skip("systemd is not installed")
    for unit in (ROOT / "deploy").glob("na-moskvu*"):
        # It wants the program to exist.
        text = unit.read_text().replace("/opt/na-moskvu/.venv/bin/na-moskvu", sys.executable)
        (tmp_path / unit.name).write_text(text)
    done = run("systemd-analyze", "verify", *tmp_path.iterdir())
    assert (done.returncode, [x for x in done.stderr.splitlines() if "na-moskvu" in x]) == (0, [])


def test_the_image_gets_only_what_it_copies_and_runs_unprivileged():
    ignored = (ROOT / ".dockerignore").read_text().splitlines()
    copied = {
        name
        for names in re.findall(r"^COPY (?!--)(.+) \S+$", DOCKERFILE, re.M)
        for name in names.split()
    }
    assert "*" in ignored
    assert copied == {line[1:] for line in ignored if line.startswith("!")}
    assert all((ROOT / name).exists() for name in copied)
    assert all("--locked" in line for line in DOCKERFILE.splitlines() if "uv sync" in line)
    assert re.search(r"^USER [1-9]", DOCKERFILE, re.M)


def test_compose_gives_the_bot_settings_that_it_accepts(tmp_path, monkeypatch):
    services = json.loads(compose_config(**SECRETS).stdout)["services"]
    given = services["bot"]["environment"]
    assert {name.lower() for name in given} - set(Settings.model_fields) == {"pgpassword"}
    for name, value in given.items():
        monkeypatch.setenv(name, value)
    settings = load_settings(tmp_path)
    assert settings.uses_webhook and not settings.uses_sqlite
    assert re.findall(r"path (\S+)", CADDYFILE) == [urlsplit(settings.webhook_url).path]
    assert f"dynamic a bot {re.search(r'HTTP_PORT=([0-9]+)', DOCKERFILE)[1]}" in CADDYFILE
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]


@pytest.mark.parametrize("name", SECRETS)
def test_compose_names_what_is_missing(name):
    done = compose_config(**{**SECRETS, name: ""})
    assert done.returncode != 0
    assert name in done.stderr
