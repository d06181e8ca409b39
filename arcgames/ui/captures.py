"""Files that the window writes for the player to keep: screenshots, GIFs and recordings."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from arcgames.engine.canvas import Canvas
from arcgames.engine.files import free_name
from arcgames.engine.playthrough import Playthrough
from arcgames.plays.play import play_of
from arcgames.ui.app import App
from arcgames.ui.kit.jobs import Job


def new_file(app: App, title: str, suffix: str) -> Path:
    return free_name(app.folder.exports, f"{title[:22]} {datetime.now():%Y%m%d %H%M%S}", suffix)


def _write_with_progress(app: App, path: Path, write: Callable[[Job], object]) -> None:
    app.wait_for(f"Writing {path.name}", write, lambda _: app.toast(f"Saved {path}"))


def screenshot(app: App, play: Playthrough, canvas: Canvas) -> None:
    from arcgames.exports.bare import save_png

    path = new_file(app, play.pack.title, ".png")
    save_png(canvas, path, 8)
    app.toast(f"Saved {path}")


def attempt_gif(app: App, play: Playthrough) -> None:
    """Just after a level is cleared or reset, the attempt that is wanted is the one before."""
    from arcgames.exports.bare import save_gif

    first = play.attempt_began()
    if first == len(play.moves) and play.moves:
        first = play.attempt_began(first - 1)
    replay, path = play_of(play), new_file(app, play.pack.title, ".gif")
    _write_with_progress(app, path, lambda job: save_gif(replay, path, first, progress=job.progress))
