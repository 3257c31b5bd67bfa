"""The two ways in which a run can go wrong that are not a student's doing."""

import tomllib
from difflib import get_close_matches
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

Settings = TypeVar("Settings", bound=BaseModel)


class UsageError(Exception):
    """The instructor can put this right. The message names the cause."""


class GraderFault(BaseException):
    """Our fault, never a mark. Not an `Exception`, so that no test can take it for a failure."""


def read_settings(path: Path, schema: type[Settings]) -> Settings:
    """Read a TOML file into `schema`, naming each key that is wrong."""
    try:
        return schema.model_validate(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from error
    except UnicodeError as error:
        raise UsageError(f"{path}: not UTF-8 text; save it as UTF-8") from error
    except tomllib.TOMLDecodeError as error:
        raise UsageError(f"{path}: {error}") from error
    except ValidationError as error:
        layout = schema.model_json_schema()
        tables = [layout, *layout.get("$defs", {}).values()]
        keys = [key for table in tables for key in table.get("properties", ())]
        faults = []
        for fault in error.errors():
            where = ".".join(map(str, fault["loc"]))
            if fault["type"] == "extra_forbidden":
                faults.append(f"unknown key {where}{did_you_mean(str(fault['loc'][-1]), keys)}")
            else:
                faults.append(f"{where}: {fault['msg'].removeprefix('Value error, ')}".lstrip(": "))
        raise UsageError(f"{path}: {'; '.join(faults)}") from error


def did_you_mean(typed: str, known: list[str]) -> str:
    close = get_close_matches(typed, known, n=1)
    return f" (did you mean {close[0]}?)" if close and close[0] != typed else ""
