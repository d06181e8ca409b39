"""The licences of all that is in the bundle, as one text. The build stops at anything that has none."""

import re
import sys
import sysconfig
from fnmatch import fnmatchcase
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

Entry = tuple[str, str, str]  # as PyInstaller lists a file: its name in the bundle, its source and its kind

NATIVE = Path(__file__).with_name("native-licences.txt")
LICENCE_FILE = re.compile(r".*(licen[cs]e|copying|notice|lgpl)[^.]*(\.(txt|md|rst|apache|bsd|mit))?", re.I)
COVER_THEIR_LIBRARIES = {"numpy", "pillow"}  # their licence files speak of the native libraries in their wheels
PREFACE = """arcgames is made of the works below, each under its own licence.

pygame-ce and the other libraries under the GNU LGPL are unchanged. You may replace them: the native ones are files of
their own in this bundle, and .ci/bundle in the source of arcgames builds it anew with any version of them.
The source of pygame-ce is at https://github.com/pygame-community/pygame-ce
"""


def write_notices(path: Path, files: list[Entry], binaries: list[Entry]) -> Path:
    owners = {Path(file.locate()).resolve(): wheel.name for wheel in distributions() for file in wheel.files or []}
    wheels = {owners.get(Path(source).resolve()) for _, source, _ in [*files, *binaries]} - {None, "arcgames"}
    sections = {}
    for name in ["arcgames", *sorted(wheels | {"pyinstaller"}, key=str.lower)]:  # PyInstaller's part is the launcher
        wheel = distribution(name)
        sections[f"{name} {wheel.version}"] = _wheel_licence(wheel)
    sections[f"Python {sys.version.split()[0]}"] = _python_licence()

    native = re.findall(r"^@@ (.*?): (.*?)\n\n(.*?)(?=^@@ |\Z)", NATIVE.read_text(encoding="utf-8"), re.M | re.S)
    unknown = []
    for name, source, kind in sorted(binaries):
        file = Path(name).name.lower()
        found = {title: text for title, globs, text in native if any(fnmatchcase(file, g) for g in globs.split())}
        sections |= found
        if kind == "BINARY" and not found and owners.get(Path(source).resolve()) not in COVER_THEIR_LIBRARIES:
            unknown.append(source)
    if unknown:
        sys.exit(f"No licence is known for {', '.join(unknown)}. Add it to {NATIVE}, or leave the file out.")

    rule = "=" * 100
    parts = [f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections.items()]
    path.write_text("\n\n".join([PREFACE, *parts]), encoding="utf-8")
    return path


def _wheel_licence(wheel: Distribution) -> str:
    texts = [file.read_text(encoding="utf-8") for file in wheel.files or [] if LICENCE_FILE.fullmatch(file.name)]
    if not texts:
        sys.exit(f"{wheel.name} comes with no licence file.")
    return "\n\n".join(dict.fromkeys(texts))


def _python_licence() -> str:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    return next(file for folder in folders for file in folder.glob("LICENSE*.txt")).read_text(encoding="utf-8")
