"""Finds and fills the templates. A file of the same name in the user's folder replaces the packaged one."""

import re
from collections.abc import Mapping
from functools import lru_cache
from importlib.resources import files
from pathlib import Path

from langchain_core.prompts import PromptTemplate

PLAIN_TAG = re.compile(r"(?<!\{)\{\{\s*(\w+)\s*\}\}")


class TemplateError(Exception):
    """A user's file cannot be used. The message names it, and says why."""


def voice(game: str, folder: Path | None) -> str:
    return (_read(f"voices/{game}.md", folder) or _read("voices/default.md", folder)).strip()


def fill(name: str, values: Mapping[str, object], folder: Path | None) -> str:
    """The template with its values put in, once: nothing in a value is read as a tag."""
    try:
        template = _parse(_read(name, folder))
    except (SyntaxError, ValueError, IndexError) as error:
        raise TemplateError(f"prompts/{name} is not a valid Mustache template: {error}") from None
    if unknown := sorted(set(template.input_variables) - set(values)):
        raise TemplateError(f"prompts/{name} uses '{unknown[0]}', which is not one of: {', '.join(values)}.")
    # Unlike `invoke`, `format` starts no LangSmith trace, whatever the environment says.
    return template.format(**values).strip()


@lru_cache(maxsize=8)
def _parse(text: str) -> PromptTemplate:
    # Mustache would escape {{name}} for HTML, which a prompt is not.
    return PromptTemplate.from_template(PLAIN_TAG.sub(r"{{{\1}}}", text), template_format="mustache")


def _read(name: str, folder: Path | None) -> str:
    own = [folder / name] if folder else []
    for file in (*own, files(__package__).joinpath(name)):
        try:
            if file.is_file() and (text := file.read_text("utf-8-sig")).strip():
                return text
        except UnicodeDecodeError:
            raise TemplateError(f"prompts/{name} is not UTF-8. Save it again as UTF-8.") from None
        except OSError as error:
            raise TemplateError(f"prompts/{name} cannot be read: {error.strerror}.") from None
    return ""
