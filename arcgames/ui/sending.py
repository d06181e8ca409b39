"""The question that comes before testers are given a level that cannot be cleared."""

from typing import TYPE_CHECKING

from arcgames.engine.pack import Pack
from arcgames.exports.sharing import SECONDS_TO_SOLVE, unsolvable_levels
from arcgames.games import load_pack
from arcgames.ui.dialogs import Busy, Dialog
from arcgames.ui.kit.jobs import Job
from arcgames.ui.kit.widgets import Act

if TYPE_CHECKING:
    from arcgames.ui.app import App


def not_ready(app: "App", faults: list[str], cancel: Act | None, then: Act | None) -> Dialog:
    text = "\n\n".join([*faults, "Whoever gets this pack may be stuck there."])
    return Dialog(app, "Not ready for testers", text, [("Cancel", cancel), ("Go on anyway", then)])


def if_solvable(app: "App", pack: Pack, then: Act) -> None:
    """Goes on if every level can be cleared, and otherwise only on the designer's word."""

    def search(job: Job) -> list[str]:
        job.effort.seconds = SECONDS_TO_SOLVE
        return unsolvable_levels(load_pack(pack.address) if pack.on_disk else pack, job.effort)

    def tell(faults: list[str]) -> None:
        if faults:
            app.push(not_ready(app, faults, None, then))
        else:
            then()

    if all(level.shortest for level in pack.levels):
        then()
    else:
        app.push(Busy(app, "Checking that each level can be cleared", search, tell, solves=True))
