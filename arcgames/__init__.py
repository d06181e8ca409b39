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
    "verify": "plays.verifying",
}
TYPE_CHECKING = False
if TYPE_CHECKING:
    from arcgames.engine.actions import Action, Status
    from arcgames.engine.errors import InputError
    from arcgames.exports.exporting import export
    from arcgames.games import make
    from arcgames.plays.verifying import verify
    from arcgames.playtests.report.reporting import report
    from arcgames.workbench.checking import check
    from arcgames.workbench.environment import environment
    from arcgames.workbench.generating import generate
    from arcgames.workbench.solving import solve

__all__ = [
    "Action",
    "InputError",
    "Status",
    "check",
    "environment",
    "export",
    "generate",
    "make",
    "report",
    "solve",
    "verify",
]


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'arcgames' has no attribute {name!r}")
    return getattr(import_module(f"arcgames.{_HOMES[name]}"), name)
