"""The operator's settings, from the environment or a .env. The environment wins."""

import os
import re
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict

from na_moskvu.bot.env_file import read_env_file
from na_moskvu.bot.problems import Problem

SQLITE_SCHEME = "sqlite:///"


class Settings(BaseSettings):
    """Each field's description is what a bad value is told."""

    model_config = SettingsConfigDict(extra="ignore", frozen=True)

    bot_token: Annotated[
        SecretStr | None,
        Field(description="the token is wrong; it looks like 123456:ABC-DEF, from @BotFather"),
    ] = None
    database_url: Annotated[
        str,
        Field(
            pattern=rf"^{SQLITE_SCHEME}[^:?\x00][^?\x00]*$",
            description="expected sqlite:///relative/path.db or sqlite:////absolute/path.db",
        ),
    ] = f"{SQLITE_SCHEME}data/na-moskvu.db"
    telegram_api_url: Annotated[
        str, Field(description="expected an address that starts with http:// or https://")
    ] = "https://api.telegram.org"
    telegram_rate_limits: Annotated[bool, Field(description="expected true or false")] = True
    live_decision_seconds: Annotated[
        float, Field(ge=1, le=86400, description="expected a number of seconds from 1 to 86400")
    ] = 180
    http_host: Annotated[
        str, Field(pattern=r"^[\w.:-]+$", description="expected a host name or an IP address")
    ] = "127.0.0.1"
    http_port: Annotated[
        int, Field(ge=1, le=65535, description="expected a number from 1 to 65535")
    ] = 8080

    @classmethod
    def settings_customise_sources(
        cls, settings_cls: type[BaseSettings], *_: Any, **sources: PydanticBaseSettingsSource
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        # `load_settings` tidies the environment and the file alike, and passes both in.
        return (sources["init_settings"],)

    @field_validator("bot_token")
    @classmethod
    def _token_has_its_shape(cls, token: SecretStr | None) -> SecretStr | None:
        if token and not re.fullmatch(r"\d+:[\w-]+", token.get_secret_value(), re.ASCII):
            raise ValueError
        return token

    @field_validator("telegram_api_url")
    @classmethod
    def _url_is_http(cls, url: str) -> str:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError
        if re.search(r"[\s{}?#]", url):
            raise ValueError
        return url.rstrip("/")

    @property
    def database_path(self) -> Path:
        # Path.expanduser would raise on "~data", which is only a folder's name.
        return Path(os.path.expanduser(self.database_url.removeprefix(SQLITE_SCHEME)))  # noqa: PTH111


def load_settings(folder: Path = Path()) -> Settings:
    """Raises a `Problem` that names the bad setting, and never quotes its value."""
    values: dict[str, Any] = {}
    for source in (read_env_file(folder), os.environ):
        for name in Settings.model_fields:
            # Docker's --env-file and Windows' "set" leave the quotes in a value.
            if value := source.get(name.upper(), "").strip().strip("\"'").strip():
                values[name] = value
    try:
        return Settings(**values)
    except ValidationError as error:
        name = str(error.errors()[0]["loc"][0])
        raise Problem(f"{name.upper()}: {Settings.model_fields[name].description}") from None
