"""Times every feature, at the usual size and at ten times that, on generated inputs.

    python tests/benchmark.py [WORD...]    only the sections whose name holds a WORD

Needs Linux, Xvfb and the `bench` extra. It prints the figures in docs/performance.md.
"""

import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import date, timedelta
from functools import cache, partial
from importlib.util import find_spec
from itertools import cycle
from math import inf
from pathlib import Path

import pygame
from Xlib import XK, X
from Xlib.display import Display
from Xlib.ext import xtest

import arcgames
from arcgames.engine.actions import CLICK, RESET, Move
from arcgames.engine.level import new_id
from arcgames.engine.pack import Pack, bundled_names
from arcgames.engine.search import Effort
from arcgames.engine.source import Daily, Endless
from arcgames.engine.verdict import OUT_OF_TIME, intended_route, judge, solver_for, until_cleared
from arcgames.exports.talks import Talk
from arcgames.games import GAMES, load_pack
from arcgames.playback.line_up import line_up
from arcgames.plays.play import Header, Kind
from arcgames.plays.saves.history import CameBack, Moved
from arcgames.plays.saves.journal import new_log
from arcgames.plays.saves.library import Library
from arcgames.plays.saves.save_file import SaveFile, tag_of
from arcgames.playtests.booth import usual_plan
from arcgames.storage.folder import DataFolder
from arcgames.workbench.generating import invent_level
from arcgames.workbench.luck import measure_luck
from desktop import COMMAND, environment, until, virtual_display
from driver import Driver, solution
from random_levels import ordinary_level
from support import duck_events, write_json, write_lines

SIZES = (1, 10)
SCRATCH = Path(tempfile.mkdtemp())
RNG = random.Random(2027)


def row(what, through, *figures):
    print(f"| {what} | {through} | {' | '.join([*figures, ''][:2])} |", flush=True)


def shown(seconds):
    return (
        f"{seconds:.2f} s"
        if seconds >= 0.1
        else f"{seconds * 1e3:.1f} ms"
        if seconds >= 1e-4
        else f"{seconds * 1e6:.0f} µs"
    )


def spread(times):
    return f"{shown(statistics.median(times))}, worst {shown(max(times))}"


def timed(act, *arguments, **more):
    start = time.perf_counter()
    act(*arguments, **more)
    return time.perf_counter() - start


def cpu_timed(act, *arguments):
    start = time.process_time()
    act(*arguments)
    return time.process_time() - start


def peak_memory(pid):
    status = Path(f"/proc/{pid}/status").read_text(encoding="utf-8")
    return int(status.split("VmHWM:")[1].split()[0]) // 1024


def command(*arguments, program=COMMAND):
    """A command's CPU time, with that of its children, and its own peak memory."""
    start, peak = sum(os.times()[2:4]), 0
    process = subprocess.Popen([*program, *map(str, arguments)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(OSError, IndexError):
            peak = peak_memory(process.pid)
        time.sleep(0.004)
    assert process.returncode == 0, arguments
    return f"{shown(sum(os.times()[2:4]) - start)}, {peak} MiB"


def python(name, *arguments):
    """The same for one call in a new process, where no cache is warm."""
    arguments = [str(each) if isinstance(each, Path) else each for each in arguments]
    return command("-c", f"import arcgames; arcgames.{name}(*{arguments!r})", program=[sys.executable])


def command_and_python(what, name, sources, ending=""):
    """With an `ending`, each also writes a file that has it."""
    for through, run, flag in (("command", command, ["-o"]), ("Python", python, [])):
        outputs = ([*flag, SCRATCH / f"{new_id()}{ending}"] if ending else [] for _ in sources)
        row(what, through, *(run(name, source, *output) for source, output in zip(sources, outputs)))


def in_window(steps, *inputs, prepare=lambda ui, each: None):
    """Times each of `steps`, by its label, until its background work is done. Each input gets a new window."""
    figures = {what: [] for what in steps}
    for each in inputs:
        with window() as ui:
            prepare(ui, each)
            for what, step in steps.items():
                figures[what].append(shown(cpu_timed(step, ui, each) + cpu_timed(ui.settle)))
    for what, times in figures.items():
        row(what, "window", *times)


def fresh_home():
    os.environ["ARCGAMES_HOME"] = tempfile.mkdtemp(dir=SCRATCH)
    return DataFolder()


def wander(name, actions, solved=0):
    """A play that clears some levels and then moves at random."""
    play = arcgames.make(name)
    for level in range(1, solved + 1):
        for move in solution(name, level):
            play.play(move)
    return wander_on(play, actions)


def wander_on(play, actions):
    while len(play.moves) < actions:
        lost = play.position.status.name != "NOT_FINISHED" or RNG.random() < 0.01
        play.play(Move(RESET) if lost else RNG.choice(play.pack.game.moves(play.level.puzzle)))
    return play


def saved(folder, play, kind=Kind.OWNER):
    log = new_log(play.pack, Header(kind=kind, person=new_id()))
    log.add(CameBack(time.time(), "bench"))
    for move in play.moves:
        log.add(Moved(move), RNG.randrange(200, 3000))
    file = SaveFile(folder, log, {})
    file.save()
    return file.path


def recording(play, name, frames=False):
    path = SCRATCH / name
    arcgames.export(saved(fresh_home(), play), path, frames=frames, overwrite=True)
    return path


@cache
def generated_pack(game, levels):
    folder = Path(tempfile.mkdtemp(dir=SCRATCH))
    for number in range(levels):
        (folder / f"{number}.yaml").write_bytes(arcgames.generate(game, 900 + number, 1 + number % 5).encode())
    files = ", ".join(f"{number}.yaml" for number in range(levels))
    (folder / "pack.yaml").write_bytes(f"format: 1\nlevels: [{files}]\n".encode())
    return folder


class Watched:
    """The real program, seen and worked from outside through the X server."""

    def __init__(self, *arguments):
        self.server = Display(os.environ["DISPLAY"])
        self.root = self.server.screen().root
        until(lambda: tuple(self.pixels(2, 2, 1, 1)[:3]) == (255, 255, 255), "the last window go")
        with_sound = environment(os.environ["DISPLAY"]) | {"SDL_AUDIODRIVER": "dummy"}
        start = time.perf_counter()
        self.process = subprocess.Popen([*COMMAND, *map(str, arguments)], env=with_sound)
        until(lambda: 0 < self.pixels(2, 2, 1, 1)[0] < 255, "the first frame")
        self.launch = time.perf_counter() - start

    def pixels(self, *box):
        return self.root.get_image(*box, X.ZPixmap, 0xFFFFFFFF).data

    def latency(self, press, release, detail):
        """From the input to the first change in the count of actions left."""
        before, start = self.pixels(860, 130, 90, 40), time.perf_counter()
        xtest.fake_input(self.server, press, detail)
        xtest.fake_input(self.server, release, detail)
        while self.pixels(860, 130, 90, 40) == before:
            assert time.perf_counter() - start < 5
            time.sleep(0.0002)
        taken = time.perf_counter() - start
        time.sleep(RNG.uniform(0.03, 0.06))
        return taken

    def focus(self):
        self.root.query_tree().children[-1].set_input_focus(X.RevertToNone, X.CurrentTime)
        xtest.fake_input(self.server, X.MotionNotify, x=100, y=100)
        self.server.sync()
        time.sleep(1)

    def blur(self):
        self.server.set_input_focus(X.NONE, X.RevertToNone, X.CurrentTime)
        self.server.sync()
        time.sleep(2)

    def idle(self, seconds=5):
        def used():
            tasks = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
            return sum(int(task.read_bytes().split()[0]) for task in tasks) / 1e9

        before = used()
        time.sleep(seconds)
        return f"{(used() - before) / seconds:.2%}"

    def cpu_so_far(self):
        """With that of threads that have ended."""
        fields = Path(f"/proc/{self.process.pid}/stat").read_bytes().rpartition(b")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()
        self.server.close()


def launch(*arguments):
    times = []
    for _ in range(5):
        with Watched(*arguments) as program:
            times.append(program.launch)
    return shown(statistics.median(times))


@contextmanager
def window():
    """The program in this process, in a real 1280×800 window."""
    fresh_home()
    ui = Driver((1280, 800))
    yield ui
    ui.close()


def bench_window():
    fresh_home()
    for game in GAMES:
        row(f"Launch to playable frame, {game}", "window", launch("play", game))
    for game in GAMES:
        with Watched("play", game) as program:
            program.focus()
            keys = [program.server.keysym_to_keycode(key) for key in (XK.XK_Up, XK.XK_Down)]
            inputs = (
                [(X.ButtonPress, X.ButtonRelease, 1)] * 2
                if game == "tn36"
                else [(X.KeyPress, X.KeyRelease, key) for key in keys]
            )
            row(f"Input to shown frame, {game}", "window", spread([program.latency(*each) for each in inputs * 25]))
            row(f"Idle CPU; peak memory, {game}", "window", f"{program.idle()}; {peak_memory(program.process.pid)} MiB")
            program.blur()
            row(f"Idle CPU without the focus, {game}", "window", program.idle())
    resumed, homes = [], []
    for size in SIZES:
        saved(fresh_home(), wander("re86", 1000 * size, 6))
        resumed.append(launch("play", "re86"))
        folder = fresh_home()
        path = saved(folder, wander("re86", 300, 3))
        for number in range(1000 * size):
            shutil.copy(path, path.with_name(f"{number + 2:09}{path.name[9:]}"))
        homes.append(launch())
    row("Launch and resume 1,000 actions", "window", *resumed)
    row("Launch to home with 1,000 saved plays", "window", *homes)


def frame_times(ui, due):
    """What each frame takes to draw and show, until no more is due."""
    times = []
    while due() != inf:
        ui.now = max(ui.now, due())
        times.append(timed(ui.send))
    return times


def bench_frames():
    usual = os.environ["DISPLAY"]
    with virtual_display(1920, 1080) as os.environ["DISPLAY"]:
        pygame.display.quit()
        ui = Driver((1920, 1080))
        for game in GAMES:
            times = []
            for level in (4, 5, 6):
                ui.play(game, True, level)
                for move in solution(game, level):
                    times += frame_times(ui.move(move), ui.screen.stage.due)
                times += frame_times(ui, ui.screen.moment.due)
                ui.app.pop_to(ui.app.stack[0])
            row(f"A frame of the board or its stars at 1920×1080, {game}", "window", spread(times))
        ui.app.fade.enabled, times = True, []
        ways = (ui.app.go.settings, ui.app.go.daily, ui.app.go.create, partial(ui.app.go.play, load_pack("re86")))
        for go in ways * 5:
            for change in (go, ui.app.pop):
                change()
                times += frame_times(ui.settle(), lambda: ui.app.fade.due)
        row("A frame of a transition at 1920×1080", "window", spread(times))
        ui.close()
        pygame.display.quit()
    os.environ["DISPLAY"] = usual


def bench_engine():
    """The best of nine runs. ARCGAMES_COMPARE may name another checkout, whose runs alternate with this one's."""
    here, other = Path(__file__).parent, os.environ.get("ARCGAMES_COMPARE")
    checkouts = {"": here.parent} | ({f", in {other}": other} if other else {})
    for game in GAMES:
        runs = {label: [] for label in checkouts}
        for label, checkout in [*checkouts.items()] * 9:
            program = [sys.executable, here / "engine_work.py", game]
            passes = subprocess.check_output(program, env=os.environ | {"PYTHONPATH": str(checkout)})
            runs[label].append([float(seconds) * 1e6 for seconds in passes.split()])
        for label, times in runs.items():
            first, *later = map(min, zip(*times))
            what = f"Engine step of {game}, frames drawn, CPU time{label}"
            row(what, "Python", f"{statistics.median(later):.1f} µs; first pass {first:.1f} µs")
    row("`--help`", "command", shown(min(timed(subprocess.check_output, [*COMMAND, "--help"]) for _ in range(5))))


def bench_solver():
    row("Check all official levels", "command", command("check", *GAMES))
    row("Check all the chapters", "command", command("check", *(name for name in bundled_names() if name not in GAMES)))
    for game in GAMES:
        row(f"Solve all official {game} levels", "command", command("solve", game))
        levels = load_pack(game).levels
        row(f"Solve one official {game} level", "Python", spread([timed(judge, level, Effort()) for level in levels]))
        lucks = [timed(measure_luck, level, Effort()) for level in levels]
        row(f"100,000 random attempts at one official {game} level", "Python", spread(lucks))
        packs = [generated_pack(game, 8 * size) for size in SIZES]
        command_and_python(f"Check 8 generated {game} levels", "check", packs)
        command_and_python(f"Write 8 {game} levels as an environment", "environment", packs, "-environments")
        what = f"Generate one {game} level, difficulty 5"
        row(what, "command", command("generate", game, "--seed", 1, "--difficulty", 5))
        row(what, "Python", python("generate", game, 1, 5))
        first, later = [], []
        solver_for.cache_clear()
        with window() as ui:
            for name in (name for name in bundled_names() if name.startswith(game)):
                for number, level in enumerate(load_pack(name).levels, 1):
                    ui.play(name, True, number)
                    first.append(timed(lambda: ui.keys("h").settle()))
                    for _ in range(25):
                        move = RNG.choice([m for m in level.game.moves(level.puzzle) if m.y < 50])  # no runs or demos
                        later.append(timed(lambda move=move: ui.move(move).keys("h").settle()))
        row(f"First hint on each bundled level, {game}", "window", spread(first))
        row(f"Next hint, straight after each of 25 random moves, {game}", "window", spread(later))


def bench_reach():
    """In a process of its own, so that the peak memory is the solver's."""
    script = "import benchmark; benchmark.decide_random_levels()"
    figures = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parent, text=True)
    row("Decide 500 random tn36 levels, CPU time", "Python", figures.splitlines()[-1])


def decide_random_levels():
    times, decided = [], 0
    for level in map(ordinary_level, range(500)):
        start = time.process_time()
        verdict = judge(level, Effort())
        times.append(time.process_time() - start)
        decided += verdict.kind is not OUT_OF_TIME and times[-1] <= 10
    print(f"{decided} within 10 s; {spread(times)}; {peak_memory(os.getpid())} MiB")
    shutil.rmtree(SCRATCH)


def bench_recordings():
    for frames, actions in ((True, 1500), (False, 60_000)):
        paths = [recording(wander("re86", actions * size, 2), f"{size}.jsonl", frames) for size in SIZES]
        what = f"Verify {paths[0].stat().st_size / 1e6:.0f} MB, {'with' if frames else 'without'} frames"
        row(what, "command", *(command("verify", path) for path in paths))
    moves = cycle(wander("re86", 20_000).moves)
    line = '{{"data": {{"action_input": {{"id": {}, "data": {{"game_id": "re86-8af5384d"}}}}}}}}\n'
    for size, path in zip(SIZES, paths):
        path.write_text("".join(line.format(next(moves).action.value) for _ in range(263_000 * size)), encoding="utf-8")
    row("Verify 20 MB, nothing but actions", "command", *(command("verify", path) for path in paths))
    paths = [recording(wander("re86", 10_000 * size, 6), f"{size}.jsonl") for size in SIZES]
    command_and_python("Verify 10,000 actions", "verify", paths)
    begun, opened, seeks = [], [], []
    for path in paths:
        with window() as ui:
            start = time.perf_counter()
            ui.send(pygame.Event(pygame.DROPFILE, file=str(path)))
            while ui.screen.overlay or ui.showing == "Home":
                time.sleep(0.005)
                ui.send()
            begun.append(shown(time.perf_counter() - start))
            ui.wait(0.1)
            opened.append(shown(time.perf_counter() - start))
            line = ui.screen.controls.track
            seeks.append(
                spread([timed(ui.click, (RNG.randrange(line.left, line.right), line.centery)) for _ in range(200)])
            )
    row("First frame of a replay of 10,000 actions", "window", *begun)
    row("Read all of it", "window", *opened)
    row("Seek in it", "window", *seeks)
    row("Export all of re86 as a 512×512 GIF", "command", command("export", "re86", "-o", SCRATCH / "all.gif"))
    paths = [recording(wander("re86", 200 * size, 3), f"{size}.jsonl") for size in SIZES]
    steps = {"Open a recording of 200 actions": Driver.drop}
    for ending, button in ((".gif", "GIF"), (".mp4", "MP4 video"), (".jsonl", "Recording")):
        command_and_python(f"Export 200 actions as {ending}", "export", paths, ending)
        steps[f"Export 200 actions as {ending}"] = lambda ui, _, button=button: ui.keys("x").press(button, "Close")
    in_window(steps, *paths)


def bench_published():
    ducks, lists, words = [], [], []
    for size in SIZES:
        moves = wander("re86", 1000 * size, 2).moves
        turns = {f"Turn {first}. " * 4000: moves[first : first + 10] for first in range(0, len(moves), 10)}
        ducks.append(write_lines(SCRATCH / f"re86-8af5384d_p{size}_events.jsonl", duck_events("re86", turns)))
        names = [move.action.name for move in wander("re86", 10_000 * size, 2).moves]
        lists.append(write_json(SCRATCH / f"re86-{size}.json", {"steps": [{"action": name} for name in names]}))
        words.append(SCRATCH / f"re86-{size}.txt")
        words[-1].write_text("\n".join(names), encoding="utf-8")
    kinds = {
        f"a duck log of 1,000 actions, {ducks[0].stat().st_size / 1e6:.0f} MB": ducks,
        "a JSON list of 10,000 actions": lists,
        "a list of 10,000 actions, one a line": words,
    }
    for what, paths in kinds.items():
        command_and_python(f"Verify {what}", "verify", paths)
        in_window({f"Open {what}": Driver.drop}, *paths)
    solved = write_json(SCRATCH / "re86-solved.json", arcgames.solve("re86"))
    row("Verify `solve --json` of all of re86", "command", command("verify", solved))


def bench_side_by_side():
    files = [[saved(fresh_home(), wander("tn36", 1000 * size, solved)) for solved in (0, 2, 4, 6)] for size in SIZES]
    steps = {
        "Open four plays of 1,000 actions, and keep them as a talk": lambda ui, four: ui.app.go.compare(four),
        "Open that talk again": lambda ui, _: ui.app.go.talk(ui.app.go.talks.listed()[0], present=True),
    }
    in_window(steps, *files)
    for real_time in (False, True):
        seeks = []
        for four in files:
            with window() as ui:
                ui.app.go.watch(line_up(four), talk=Talk(real_time=real_time))
                line = ui.send().screen.controls.track
                points = [(RNG.randrange(line.left, line.right), line.centery) for _ in range(200)]
                seeks.append(spread([cpu_timed(ui.click, point) for point in points]))
        row(
            f"Seek in four plays of 1,000 actions, by {'real time' if real_time else 'action'}, CPU time",
            "window",
            *seeks,
        )
    plays = [SCRATCH / f"{detours}.jsonl" for detours in (0, 10, 25)]
    for path in plays:
        play = arcgames.make("tn36")
        for level in range(1, 8):
            for move in [*[Move(CLICK, 0, 0)] * int(path.stem), *solution("tn36", level)]:
                play.play(move)
        assert play.position.status.name == "WIN"
        recording(play, path.name)
    figures = {kind: command("export", *plays, "-o", SCRATCH / f"three.{kind}") for kind in ("mp4", "gif")}
    import av  # here, or it would count in the memory of the processes that import this file

    with av.open(SCRATCH / "three.mp4") as video:
        seconds = video.duration / av.time_base
    for kind, figure in figures.items():
        what = f"Export three plays of all of tn36 as a 1280×720 {kind.upper()} of {seconds:.0f} s"
        row(what, "command", figure)
        row(what, "Python", python("export", list(map(str, plays)), SCRATCH / f"three-again.{kind}"))
        export = {what: lambda ui, _, button={"mp4": "MP4 video", "gif": "GIF"}[kind]: ui.keys("x").press(button)}
        in_window(export, plays, prepare=lambda ui, three: ui.app.go.watch(line_up(three)))


def playtester(pack, actions, solved):
    """Clears some levels, by the designer's solution or the shortest, after a detour. Then moves at random."""
    play = arcgames.make(pack)
    for number, level in enumerate(play.pack.levels[:solved], 1):
        route = RNG.choice([intended_route(level), solution(pack, number)])
        for _ in range(20):  # a step aside and back, anywhere that it does no harm, so that few routes are the same
            at, aside = RNG.randrange(len(route)), RNG.choices(level.game.moves(level.puzzle), k=2)
            longer = (*route[:at], *aside, *route[at:])
            if len(longer) <= level.start.left and until_cleared(level, longer) == longer:
                route = longer
        for move in route:
            play.play(move)
    return wander_on(play, actions)


def bench_report():
    folders = {kind: [Path(tempfile.mkdtemp(dir=SCRATCH)) for _ in SIZES] for kind in ("play", "jsonl")}
    for size, saves, exports in zip(SIZES, *folders.values()):
        for number in range(100 * size):
            play = playtester(("re86-extra", "tn36-extra")[number % 2], 700, number % 7)
            path = saved(fresh_home(), play, Kind.TESTER).rename(saves / f"{number}.play")
            arcgames.export(path, exports / f"{number}.jsonl", frames=False)
    for kind, both in folders.items():
        what = f"Report with routes on 100 plays of 700 actions, as .{kind}"
        command_and_python(what, "report", both)
        in_window({what: lambda ui, folder: ui.app.go.report([folder])}, *both)
    command_and_python("That report, saved as .xlsx", "report", both, ".xlsx")
    save = {"Save that report as .xlsx, once it is open": lambda ui, _: ui.press("Save as .xlsx")}
    in_window(save, *both, prepare=lambda ui, folder: ui.app.go.report([folder]) or ui.settle())


def bench_booth():
    def after_visitors(ui, visitors):
        ui.app.go.booth(usual_plan())
        day, plan = ui.screen.booth.day, ui.screen.booth.plan
        for number in range(visitors):
            pack = plan.packs[number % 2]
            journal = day.begin(plan.turn.part_of(pack))
            for move in wander(pack.title, 100, number % 3).moves:
                journal.move(move)
            journal.close()
            day.enter(journal.play, plan.turn)
        ui.screen.booth.leave()

    steps = {
        "Open a booth after 100 visitors": lambda ui, _: ui.app.go.booth(usual_plan()),
        "Begin the next turn": lambda ui, _: ui.screen.booth.play(ui.screen.booth.plan.packs[0]),
        "The staff's page, the first time": lambda ui, _: ui.keys("ctrl+shift+e"),
        "That page again": lambda ui, _: ui.keys("escape", "ctrl+shift+e"),
        "The day's report": lambda ui, _: ui.press("Today's report"),
    }
    in_window(steps, *(100 * size for size in SIZES), prepare=after_visitors)


def three_years(folder, plays=5200):
    """Dailies and Endless boards, each a level of its own, and each played with some detours."""
    models = [invent_level(game, 700 + seed, 1 + seed % 5) for seed in range(15) for game in GAMES]
    folder.plays.mkdir()
    for number in range(plays):
        model = models[number % len(models)]
        level = model.edited(model.data | {"budget": model.start.left + 40 + number // len(models)})
        game, day = level.game.name, date.today() - timedelta(days=number // 2)
        source = Daily(game, day) if number < 2190 else Endless(game, 1 + number % 5, number)
        pack = Pack(source, f"{type(source).__name__} {game}", (replace(level, shortest=model.shortest),))
        log = new_log(pack, Header(kind=Kind.OWNER, person=folder.owner))
        log.add(CameBack(time.time() - number // 2 * 86400, "bench"))
        detour = [RNG.choice(level.game.moves(level.puzzle)) for _ in range(20)]
        for move in [*detour, Move(RESET), *intended_route(model)]:
            if not log.play.runs[0].cleared:
                log.add(Moved(move), RNG.randrange(200, 3000))
        (folder.plays / f"{plays - number:09}-{tag_of(source)}-classic-0.play").write_bytes(log.lines.file())


def bench_growth():
    folder = fresh_home()
    three_years(folder)
    row("Index 5,200 plays, once after an upgrade", "Python", shown(timed(Library(folder).plays)))
    with Watched() as program:
        time.sleep(5)
        figures = f"{shown(program.launch)}; {shown(program.cpu_so_far())}; {peak_memory(program.process.pid)} MiB"
    row("With those: launch; CPU by five idle seconds later; memory", "window", figures)
    ui = Driver((1280, 800))
    row("With those: the notebook", "window", shown(timed(ui.play("tn36", True, 7).keys, "n") + timed(ui.settle)))
    for name in ("tn36", "Daily", "Endless", "Replays"):
        ui.app.pop_to(ui.app.stack[0])
        row(f"With those: from Home to {name}", "window", shown(cpu_timed(ui.settle().press, name)))
    ui.close()
    command_and_python("With those: a report on all", "report", [folder.plays])
    in_window({"With those: a report on all": lambda ui, plays: ui.app.go.report([plays])}, folder.plays)

    drops = []
    for size in SIZES:
        sent = Path(tempfile.mkdtemp(dir=SCRATCH))
        for number in range(100 * size):
            saved(fresh_home(), wander("re86", 100, number % 3), Kind.TESTER).rename(sent / f"{number}.play")
        with window() as ui:
            drops.append(shown(timed(ui.drop, sent)))
    row("Drop 100 returned plays", "window", *drops)

    log = new_log(load_pack("re86"), Header(kind=Kind.OWNER))
    log.add(CameBack(time.time(), "bench"))
    while len(log.lines.body) < 27 * 2**20:
        for action in (1, 2) * 20 + (0,):
            log.lines.add(f"{RNG.randrange(200, 3000)} move {action}")
    (SCRATCH / "long.play").write_bytes(log.lines.file())
    row("Verify a save of 27 MiB", "command", command("verify", SCRATCH / "long.play"))


def bench_toolkit():
    """Needs Python 3.12 and arc-agi."""
    if not find_spec("arc_agi"):
        return
    from arc_agi import Arcade, OperationMode
    from arcengine import GameAction

    def step_time(folder, identifier, play):
        game = Arcade(operation_mode=OperationMode.OFFLINE, environments_dir=str(folder)).make(identifier)
        moves = [(GameAction[move.action.name], move.where()) for move in play.moves]
        return shown(sum(timed(game.step, *move) for move in moves) / len(moves))

    ours, official = SCRATCH / "environments", os.environ.get("ARCGAMES_OFFICIAL_GAMES")
    for name in GAMES:
        identifier, plays = arcgames.environment(name, ours), [wander(name, 2000 * size) for size in SIZES]
        what = f"Step of {name} level 1, over 2,000 actions"
        row(what, "official toolkit", *(step_time(ours, identifier, play) for play in plays))
        if official:
            row(f"{what}, in the official game", "official toolkit", *(step_time(official, name, p) for p in plays))


def bench_editor():
    reloads, drags, edits = [], [], []
    for size in SIZES:
        folder = generated_pack("re86", 8 * size)
        with window() as ui:
            ui.play(folder, True, 5)
            path, times = ui.screen.stage.level.path, []
            for number in range(10):
                path.write_bytes(re.sub(rb"budget: \d+", b"budget: %d" % (500 + number), path.read_bytes()))
                times.append(timed(ui.wait, 0.1))
                assert ui.position.state.left == 500 + number
            reloads.append(spread(times))
            ui.edit(folder, 5)
            x, y = ui.screen.project.level.data["dots"][0]["at"]
            ui.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=ui.at(x, y), button=1))
            drags.append(spread([timed(ui.hover, ui.at(RNG.randrange(64), RNG.randrange(64))) for _ in range(200)]))
            ui.send(pygame.Event(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1))
            edits.append(spread([timed(ui.keys, "c") for _ in range(20)]))
    row("Reload a pack of 8 levels, once the change is seen", "window", *reloads)
    row("Editor drag, pack of 8 levels", "window", *drags)
    row("Editor change, draft saved", "window", *edits)


def bench_screens():
    def after_plays(ui, size):
        for number in range(100 * size):
            saved(ui.app.folder, wander("tn36", 100, number % 7))

    steps = {
        "A pack's page with its stars, from 100 plays that are not indexed": lambda ui, _: ui.press("tn36"),
        "That page again": lambda ui, _: ui.keys("escape").press("tn36"),
        "The notebook, from 100 plays": lambda ui, _: ui.play("tn36", True, 7).keys("n"),
    }
    in_window(steps, *SIZES, prepare=after_plays)
    for game in GAMES:
        check = {f"All levels with every check, 8 {game} levels": lambda ui, pack: ui.edit(pack).press("All levels…")}
        in_window(check, *(generated_pack(game, 8 * size) for size in SIZES))
    in_window({"The Daily, with both of its boards made": lambda ui, _: ui.press("Daily")}, None)


def bench_demo():
    """The real command, on a clock that runs fast. In a booth, a loop of all 15 levels takes about five minutes."""
    script = "import time; real = time.monotonic; time.monotonic = lambda: real() * 50; import arcgames.__main__"
    with subprocess.Popen([sys.executable, "-c", script, "demo"]) as demo:
        peaks = []
        for seconds in (8, 72):
            time.sleep(seconds)
            peaks.append(f"{peak_memory(demo.pid)} MiB")
        demo.terminate()
    row("Peak memory after 400 s of the demo, at 50 times its speed", "window", *peaks)


def bench_generator():
    columns = "Game", "Difficulty", "Shortest: median (range)", "Ideas", "Commonest idea", "Levels that have"
    print(f"\n| {' | '.join(columns)} | Time: median, worst | Different solutions |\n" + "|---" * 8 + "|")
    for game in GAMES:
        for difficulty in range(1, 6):
            levels, times = [], []
            for seed in range(7000, 7100):
                began = time.process_time()
                levels.append(invent_level(game, seed, difficulty))
                times.append(time.process_time() - began)
            counts = [level.shortest for level in levels]
            ideas = Counter(line.split(": ")[1] for level in levels for line in level.data["notes"].splitlines())
            topics = Counter(topic for level in levels for topic in sorted(level.game.explainer.topics(level.puzzle)))
            cells = (
                f"{statistics.median(counts):g} ({min(counts)}-{max(counts)})",
                f"{ideas.total() / len(levels):.1f} of {len(ideas)}",
                f"{max(ideas.values())}%",
                ", ".join(f"{name} {n}%" for name, n in topics.most_common() if name not in ("basics", "demos")),
                f"{shown(statistics.median(times))}, {shown(max(times))}",
                str(len({str(level.data["solution"]) for level in levels})),
            )
            print(f"| {game} | {difficulty} | {' | '.join(cells)} |")


if __name__ == "__main__":
    print("| What | Through | Usual size | Ten times that |\n|---|---|---|---|")
    try:
        with virtual_display() as display:
            os.environ |= {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
            for bench in (
                bench_window,
                bench_frames,
                bench_engine,
                bench_solver,
                bench_reach,
                bench_recordings,
                bench_published,
                bench_side_by_side,
                bench_report,
                bench_booth,
                bench_growth,
                bench_toolkit,
                bench_editor,
                bench_screens,
                bench_demo,
                bench_generator,
            ):
                if any(word in bench.__name__ for word in sys.argv[1:] or [""]):
                    fresh_home()
                    bench()
            pygame.quit()
    finally:
        shutil.rmtree(SCRATCH)
