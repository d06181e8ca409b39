"""Play, solve and replay the ARC-AGI-3 games tn36 and re86. See docs/interfaces.md."""

from importlib import import_module

__version__ = "0.3.0"

# Names load on first use, so that `arcgames --help` pays for none of them.
_HOMES = {
    "Action": "engine.actions",
    "InputError": "engine.errors",
    "Status": "engine.actions",
    "check": "workbench.checking",
    "environment": "workbench.environment",
    "export": "exports.exporting",
    "generate": "workbench.generating",
    "make": "games",
    "report": "playtests.report.reporting",
    "solve": "workbench.solving",
    "verify": "plays.reading",
}
TYPE_CHECKING = False
if TYPE_CHECKING:
    from arcgames.engine.actions import Action as Action
    from arcgames.engine.actions import Status as Status
    from arcgames.engine.errors import InputError as InputError
    from arcgames.exports.exporting import export as export
    from arcgames.games import make as make
    from arcgames.plays.reading import verify as verify
    from arcgames.playtests.report.reporting import report as report
    from arcgames.workbench.checking import check as check
    from arcgames.workbench.environment import environment as environment
    from arcgames.workbench.generating import generate as generate
    from arcgames.workbench.solving import solve as solve

__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'arcgames' has no attribute {name!r}")
    return getattr(import_module(f"arcgames.{_HOMES[name]}"), name)
