# PyInstaller's recipe, run by .ci/bundle. It makes a folder, as one file would unpack itself at every launch.
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path.insert(0, SPECPATH)
from icon import write_icon
from notices import write_notices

MAC, WINDOWS, LINUX = (sys.platform == name for name in ("darwin", "win32", "linux"))
# Libraries import these only if they are there, and the game has no use for them.
UNUSED = ["PIL._avif", "PIL._imagingcms", "PIL._imagingtk", "PIL._webp", "pygame.camera", "pygame.pypm"]
UNUSED += ["curses", "multiprocessing", "pkg_resources", "readline", "setuptools", "sqlite3", "ssl", "tkinter"]
UNUSED += ["doctest", "numpy.f2py", "numpy.testing", "pdb", "pydoc", "unittest"]
# pygame's default font is never drawn.
LEFT_OUT = ("freesansbold.ttf", "Inter-Italic")
# Every Linux desktop has these, and its drivers need its own versions. Windows 10 has the C runtime.
LEFT_OUT += ("libstdc++.so", "libgcc_s.so", "libz.so", "api-ms-win-", "ucrtbase.dll")
LEFT_OUT += ("libX11.so", "libXau.so", "libXdmcp.so", "libbsd.so", "libmd.so", "libxcb.so")


def wanted(files):
    return [entry for entry in files if not Path(entry[0]).name.startswith(LEFT_OUT)]


found = Analysis(
    [str(Path(SPECPATH, "start.py"))],
    hiddenimports=[*collect_submodules("arcgames"), "fontpkg_inter"],  # many are imported by name, when first needed
    datas=collect_data_files("arcgames") + collect_data_files("fontpkg_inter"),
    excludes=UNUSED,
)
root = Path(SPECPATH).parents[1]
ours = {".".join(file.relative_to(root).with_suffix("").parts) for file in root.glob("arcgames/**/[!_]*.py")}
if missed := ours - {name for name, _, _ in found.pure}:
    sys.exit(f"The bundle lacks {', '.join(sorted(missed))}. Is its package listed in pyproject.toml?")
binaries, datas = wanted(found.binaries), wanted(found.datas)
if WINDOWS:  # pygame's hook copies its DLLs to the top folder, which leaves most of them in the archive twice
    as_in_wheel = {
        source: f"pygame\\{Path(source).name}" for _, source, _ in binaries if Path(source).parent.name == "pygame"
    }
    binaries = list({(as_in_wheel.get(source, name), source, kind) for name, source, kind in binaries})
notices = write_notices(Path(workpath, "LICENSES.txt"), [*found.pure, *datas], binaries)
icon = None if LINUX else str(write_icon(Path(workpath, "icon.icns" if MAC else "icon.ico")))
code = PYZ(found.pure)

# A Windows program either has a console or has none, so there the command line is a program of its own.
programs = [EXE(code, found.scripts, exclude_binaries=True, name="arcgames", console=LINUX, icon=icon, upx=False)]
if WINDOWS:
    programs.append(EXE(code, found.scripts, exclude_binaries=True, name="arcgames-cli", icon=icon, upx=False))

if MAC:
    folder = COLLECT(*programs, binaries, datas, [(notices.name, str(notices), "DATA")], name="arcgames")
    # With this, the Finder lets files be dropped on the app. They come to the window as a drop on it does.
    opens = {
        "CFBundleTypeRole": "Viewer",
        "LSHandlerRank": "Alternate",
        "LSItemContentTypes": ["public.data", "public.folder"],
    }
    BUNDLE(
        folder,
        name="arcgames.app",
        icon=icon,
        version=version("arcgames"),
        info_plist={
            "NSHighResolutionCapable": True,
            "CFBundleDocumentTypes": [{"CFBundleTypeName": "Pack or recording", **opens}],
        },
    )
else:
    folder = Path(COLLECT(*programs, binaries, datas, name="arcgames").name)
    (folder / notices.name).write_bytes(notices.read_bytes())

if LINUX:  # Python's own debugging symbols are a third of the archive. The wheels' libraries do not survive strip.
    own = [folder / "_internal" / name for name, source, _ in binaries if source.startswith(sys.base_prefix)]
    subprocess.run(["strip", *own], check=True)
