"""Every setting of the site. Each is also read from the environment as GINRUMMY_<NAME>."""

import os
import re
from ipaddress import ip_address, ip_network
from typing import Annotated, Any, Literal

from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from ginrummy.play.site import RANKED_STARTS

PREFIX = "GINRUMMY_"
CONVENTIONAL = {"database": "DATABASE_URL", "port": "PORT"}  # what hosts set, read when ours are unset
SECRET = {"database", "listen_database", "metrics_token", "source_url"}  # may hold a password, so never printed
_EMAIL = re.compile(r"[\w.+'-]+@[\w-]+(\.[\w-]+)+")
_WEB_PAGE = re.compile(r"(?i)https?://[\w.:\[\]-]+([/?#][^\s<>\"]*)?")


def _default_database() -> str:
    return f"sqlite:///{user_data_path('ginrummy', appauthor=False) / 'ginrummy.db'}"


class DatabaseSettings(BaseSettings):
    """All that the commands other than `serve` read."""

    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True)

    database: str = Field(default_factory=_default_database)

    @model_validator(mode="before")
    @classmethod
    def _with_conventions(cls, given: dict[str, Any]) -> dict[str, Any]:
        ours = dict(given)
        # Kubernetes sets this for a service named ginrummy. It is the service's address, and not our setting.
        if str(ours.get("port")).startswith("tcp://"):
            del ours["port"]
        hosts = {name: os.environ.get(variable) for name, variable in CONVENTIONAL.items() if name in cls.model_fields}
        return {name: value for name, value in hosts.items() if value} | ours

    @field_validator("*", mode="before")
    @classmethod
    def _stripped(cls, value: Any) -> Any:
        return value.strip() if isinstance(value, str) else value


class Settings(DatabaseSettings):
    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    workers: int = Field(default=1, ge=1, le=256)
    listen_database: str = ""
    trusted_proxies: str = "127.0.0.0/8,::1"
    metrics_token: str = ""
    rate_limits: bool = True
    ranked_starts: int = Field(default=RANKED_STARTS, ge=0)
    preload_master: bool = True
    source_url: str = ""
    contact: str = ""
    log_level: Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(str.lower)] = "info"

    @field_validator("trusted_proxies")
    @classmethod
    def _networks(cls, text: str) -> str:
        if text.lower() == "none":
            return "none"  # it matches no address, and is not empty, which would mean the default
        return ",".join(str(ip_network(word, strict=False)) for word in text.replace(",", " ").split())

    @field_validator("metrics_token")
    @classmethod
    def _fit_for_a_header(cls, token: str) -> str:
        if not re.fullmatch(r"[!-~]*", token):
            raise ValueError("it can have only ASCII letters, digits and punctuation")
        return token

    @field_validator("listen_database")
    @classmethod
    def _postgresql(cls, url: str) -> str:
        if url and not url.lower().startswith("postgres"):
            raise ValueError("it must be a postgresql:// address")
        return url

    @field_validator("source_url")
    @classmethod
    def _fit_for_a_shell(cls, url: str) -> str:
        if url and not re.fullmatch(r"https?://[\w.:@/~%+-]+", url, re.ASCII):
            raise ValueError("it must be the http:// or https:// address of a Git repository, a wheel or an archive")
        return url

    @field_validator("contact")
    @classmethod
    def _fit_for_a_link(cls, text: str) -> str:
        address = re.sub(r"(?i)^mailto:", "", text)
        if _EMAIL.fullmatch(address):
            return address
        if text and not _WEB_PAGE.fullmatch(text):
            raise ValueError("it must be an e-mail address, or an http:// or https:// address")
        return re.sub(r"^\w+", lambda scheme: scheme[0].lower(), text)

    @property
    def would_lose_its_database(self) -> bool:
        """A host that sets PORT for a public server usually gives each deploy a new disk."""
        if not os.environ.get("PORT") or "database" in self.model_fields_set:
            return False
        try:
            return not ip_address(self.host).is_loopback
        except ValueError:
            return self.host.lower() != "localhost"

    def export(self) -> None:
        """Worker processes read their settings from the environment."""
        os.environ.update({PREFIX + name.upper(): str(value) for name, value in self.model_dump().items()})
