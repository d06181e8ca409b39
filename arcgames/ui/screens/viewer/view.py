"""How the replay viewer looks."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import centred, grid, inset, take_bottom, take_left, take_right, take_top
from arcgames.engine.actions import CLICK, Action, Status
from arcgames.ui.dialogs import Dialog
from arcgames.ui.kit.intents import Intent
from arcgames.ui.kit.key_caps import draw_key_caps
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screens.viewer.thinking import draw_thinking
from arcgames.ui.screens.viewer.transport import MARKS

if TYPE_CHECKING:
    from arcgames.ui.screens.viewer.screen import Viewer


def draw_viewer(ui: Ui, viewer: "Viewer") -> None:
    page = inset(ui.area, 14).inflate(min(0, 1268 - ui.area.w), 0)
    _top_bar(ui, viewer, take_top(page, theme.ROW, 10))
    head = viewer.head
    viewer.draw_buttons(ui, take_bottom(page, theme.ROW, 4), head.speed)
    caption = f"{head.index:,} of {head.last:,}"
    viewer.draw_timeline(ui, take_bottom(page, 30, 4), caption, head.index, head.last, head.landmarks)
    page = centred(page, min(page.w, page.h + 400), page.h)
    _own_frame(ui, viewer, take_left(page, min(page.h, page.w - 340), 20))
    _facts(ui, viewer, page)


def _top_bar(ui: Ui, viewer: "Viewer", row: FRect) -> None:
    replay = viewer.replay
    ui.button("← Back", take_left(row, 116, 16), viewer.back, "Esc")
    ui.button("Export", take_right(row, 104), viewer.export, viewer.key_for(Intent.EXPORT))
    ui.button("Side by side", take_right(row, 140), viewer.compare, viewer.key_for(Intent.COMPARE))
    ui.button(
        "Take over from here",
        take_right(row, 196),
        viewer.take_over,
        viewer.key_for(Intent.TAKE_OVER),
        enabled=bool(viewer.head.step.position),
    )
    badge = "✓ Verified" if replay.verified else "Unverified"
    if replay.header.practice:
        badge += " · Practice"
    ui.chip(badge, take_right(row, ui.width(badge, 13) + 22), theme.GOOD if replay.verified else theme.GOLD)
    ui.text(" · ".join(filter(None, (replay.header.player, replay.title))), row, theme.LARGE)


def _own_frame(ui: Ui, viewer: "Viewer", room: FRect) -> None:
    head = viewer.head
    if not head.step.has_picture:
        ui.text("No picture: our rules do not fit from here", room, theme.SMALL, theme.GOLD, "center")
        return
    board = Board(ui, room).show(head.shot.canvas, viewer.app.settings)
    if (move := head.shot.move) and move.action is CLICK:
        board.pointer(move.x, move.y, pressed=head.shot.first)


def _facts(ui: Ui, viewer: "Viewer", panel: FRect) -> None:
    head, replay = viewer.head, viewer.replay
    step, levels = head.step, replay.pack.levels if replay.pack else ()
    row = take_top(panel, 36, 6)
    if head.playback.on_last and step.status is not Status.NOT_FINISHED and step.status_known:
        ui.chip(*(("Won", row, theme.GOOD) if step.status is Status.WIN else ("Game over", row, theme.BAD)))
    placed = step.has_picture or step.status_known
    heading = f"Level {replay.place_of(head.shot.level) + 1}"
    heading += f" of {len(replay.whole_pack.levels)}" if levels else ""
    ui.text(heading if placed else "Level unknown", row, theme.HEADING)
    level = levels[head.shot.level] if placed and 0 <= head.shot.level < len(levels) else None
    baseline = level and (level.human or viewer.app.counts.shortest(level))
    actions, human, score = grid(take_top(panel, 44, 8), 3)
    colour = theme.GOLD if baseline and head.shot.actions > baseline else theme.LINK
    ui.figure("Actions", head.shot.actions if placed else None, actions)
    ui.figure("Shortest" if level and not level.human else "Par", baseline, human)
    if all(each.human for each in levels):  # only human baselines make the official score mean something
        ui.figure("Final score", None if replay.score is None else f"{replay.score:.1f}", score)
    if baseline:
        ui.meter(take_top(panel, 4, 14), head.shot.actions / baseline, colour)
    keyed = not replay.pack or CLICK not in replay.pack.game.actions
    offered = replay.pack.game.actions if replay.pack else set(Action) - {CLICK}
    draw_key_caps(ui, take_bottom(take_top(panel, 76 if keyed else 36, 12), 76), offered, step.move)
    key = take_bottom(panel, 18, 6)
    for kind, mark_colour in reversed(MARKS.items()):
        ui.box(take_left(key, 3, 6).inflate(0, -4), mark_colour, 0)
        ui.text(kind.value, take_left(key, 54), 13, theme.MUTED)
    if replay.resets_read_as:
        ui.button("Read its RESETs the other way", take_bottom(panel, 32), viewer.read_the_other_way)
    if notes := "\n".join(replay.notes):
        card = take_bottom(
            panel, 20 + 19 * min(4 if step.reasoning else 8, len(ui.wrap(notes, panel.w - 20, theme.SMALL)))
        )
        ui.plate("Notes", card, partial(viewer.app.push, Dialog(viewer.app, "About this recording", notes)))
        ui.paragraph(notes, inset(card, 10), theme.SMALL, theme.MUTED if replay.verified else theme.GOLD)
    draw_thinking(ui, viewer.app, replay.steps, head.index, panel)
