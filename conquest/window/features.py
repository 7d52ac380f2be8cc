"""Every tool and every menu action of the window."""

from collections.abc import Callable
from functools import partial

from conquest.rulings.questions import QUESTIONS
from conquest.window.actions import (
    agreement,
    armies,
    club,
    disputes,
    edit,
    event,
    fair,
    file,
    game,
    learn,
    positions,
    record,
    share,
    sheet,
    table,
    view,
    zips,
)
from conquest.window.app import App
from conquest.window.responder import Responder
from conquest.window.tools.armies.tool import Armies
from conquest.window.tools.arrange.tool import Arrange
from conquest.window.tools.card import CardTool
from conquest.window.tools.charge import ChargeTool
from conquest.window.tools.common.pair_tool import PairTool
from conquest.window.tools.dispute import DisputeTool
from conquest.window.tools.fight import FightTool
from conquest.window.tools.home import Learning
from conquest.window.tools.march_out.tool import MarchOutTool
from conquest.window.tools.measure import Measuring
from conquest.window.tools.move.tool import MoveTool
from conquest.window.tools.outline import Outline
from conquest.window.tools.photo.tool import PhotoTool
from conquest.window.tools.setup.agreement import Agreeing
from conquest.window.tools.setup.balance import BalanceView
from conquest.window.tools.setup.check import Check
from conquest.window.tools.setup.generate import Generator
from conquest.window.tools.setup.mirror import Mirror
from conquest.window.tools.setup.scenario import Scenarios
from conquest.window.tools.setup.step import Printing
from conquest.window.tools.sight import SightTool
from conquest.window.tools.tape import Tape
from conquest.window.tools.volley import VolleyTool

_TOOLS = (
    Learning,
    Printing,
    Armies,
    Arrange,
    ChargeTool,
    DisputeTool,
    FightTool,
    MarchOutTool,
    Measuring,
    MoveTool,
    Outline,
    PhotoTool,
    Agreeing,
    BalanceView,
    Check,
    Generator,
    Mirror,
    Scenarios,
    SightTool,
    Tape,
    VolleyTool,
)
# Each has `ACTIONS`, or `install(app)` to add to `app.hooks`, or both.
_ACTION_MODULES = (
    *(agreement, armies, club, disputes, edit, event, fair, file, game),
    *(learn, positions, record, share, sheet, table, view, zips),
)


def install(app: App) -> None:
    """A question with no tool of its own gets a plain one, in which its regiments are clicked."""
    plain: dict[str, Callable[[App], Responder]] = {
        kind.name: partial(PairTool, kind=kind) for kind in QUESTIONS
    }
    app.tool_types = plain | {"card": CardTool} | {tool.name: tool for tool in _TOOLS}
    app.actions = {
        action.name: action for module in _ACTION_MODULES for action in getattr(module, "ACTIONS", ())
    }
    for module in _ACTION_MODULES:
        if hasattr(module, "install"):
            module.install(app)
