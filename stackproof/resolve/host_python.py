"""A Python of a cell's version that runs on this machine, for asking a package's build backend."""

import shutil
import sys
import sysconfig
from pathlib import Path

from filelock import FileLock

from stackproof.fetch.sources import Sources
from stackproof.resolve.conda import run_worker


def of_series(series: str, sources: Sources) -> Path:
    """Give this very interpreter if it is of that series, and else conda-forge's from the cache."""
    if series == sysconfig.get_python_version():
        return Path(sys.executable)
    prefix = sources.workspace.cache / "pythons" / series
    prefix.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(prefix.with_name(f"{series}.lock")):
        if not (prefix / "installed").exists():
            sources.workspace.reporter.say(
                f"Installing Python {series} in {prefix}, to ask packages what they need."
            )
            shutil.rmtree(prefix, ignore_errors=True)
            channel, what = sources.conda_channel or "conda-forge", f"Python {series} from conda-forge"
            run_worker(sources, what, "python_worker.py", channel, series, str(prefix))
            (prefix / "installed").touch()
    return prefix / "bin/python"
