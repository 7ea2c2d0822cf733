"""A user's own decks and missions, read from their files."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tablehand_rules.core.decks import LARGEST_FILE, DataError, read_data
from tablehand_rules.core.game import AnyGame
from tablehand_rules.core.values import Json, Refusal


@contextmanager
def _refusing_bad_files() -> Iterator[None]:
    try:
        yield
    except DataError as error:
        raise Refusal(str(error), None, "bad_content") from None
    except OSError as error:
        raise Refusal(f"{Path(error.filename).name}: {error.strerror}.", None, "bad_content") from None


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(LARGEST_FILE + 1)


def deck_files(data_dir: Path, game: AnyGame) -> list[Path]:
    found = (data_dir / "decks" / game.id).glob("[!.]*")
    return sorted(path for path in found if path.suffix.lower() in (".yaml", ".yml"))


def read_decks(game: AnyGame, paths: Iterable[Path]) -> Json:
    with _refusing_bad_files():
        files = {path.name: _read(path) for path in paths}
        return game.read_content(files) if files else {}


def own_content(data_dir: Path, game: AnyGame) -> Json:
    """The options that bring the data folder's decks into a new table, which keeps its own copy."""
    return read_decks(game, deck_files(data_dir, game))


def read_option_file(game: AnyGame, option: str, path: Path) -> Json:
    with _refusing_bad_files():
        return read_data(_read(path), path.name, game.option_files[option]).model_dump(mode="json", by_alias=True)
