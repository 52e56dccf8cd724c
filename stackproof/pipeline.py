"""Takes locked cells through build and smoke test. One cell's failure does not stop the others."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import UTC, datetime

from stackproof import results
from stackproof.build import recording
from stackproof.build.builder import Builder, in_sharing_order
from stackproof.build.buildx import Options
from stackproof.diagnosis import Diagnosis
from stackproof.engine import Engine, containers, images, storage
from stackproof.errors import HostError
from stackproof.fetch import sources
from stackproof.image import snapshots
from stackproof.image.job import Job
from stackproof.reporter import Level, Progress
from stackproof.results import Result, currency
from stackproof.smoke.tester import RECIPE_TEST, Tester

STYLES: dict[str, Level] = {"passed": "success", "failed": "error", "blocked": "warning"}
_UNTESTED = Diagnosis("interrupted", "host", "The run ended before the smoke test did.", "Build again.")

AfterTest = Callable[[Job, Result], bool]
"""Is given each tested cell while its image is still there, and says whether `prune` may remove that."""
WantsRetest = Callable[[Job, Result], bool]
"""Says whether to test a cell once more."""


def nothing_more(job: Job, result: Result) -> bool:
    """Do nothing after a test, and let `prune` remove the image."""
    return True


def _never(job: Job, result: Result) -> bool:
    return False


def build(
    engine: Engine,
    jobs: Sequence[Job],
    peers: Sequence[Job],
    options: Options,
    then: AfterTest = nothing_more,
    doubt: WantsRetest = _never,
) -> list[Result]:
    """Build and test each cell. A cell's test runs beside the next one's build."""
    with (
        snapshots.copied(in_sharing_order(jobs)) as jobs,
        _testing(engine, "Building", jobs, then, doubt) as tests,
    ):
        builds = _Builds(engine, options, peers, tests)
        for place, job in enumerate(jobs):
            try:
                result, is_new = builds.image_for(job, jobs[place + 1 :])
            except HostError as error:
                result, is_new = Result(job.cell.tag).ended_by(error.diagnosis, "build"), False
            if result.image_id:
                tests.add(job, result, is_new=is_new, then_remove=options.prune and is_new)
            else:
                tests.finish(job, result)
    return tests.results


def smoke(engine: Engine, jobs: Sequence[Job]) -> list[Result]:
    """Test the images that are there, whatever an earlier test found. Only one of today's files can pass."""
    with snapshots.copied(jobs) as jobs, _testing(engine, "Testing", jobs) as tests:
        for job in jobs:
            image, last = images.inspect(engine, job.image), results.read(job.matrix, job.cell.tag)
            is_current = image and currency.is_image_of(job, last, image.id, image.content)
            if image and (is_current or currency.may_be_image_of(job, last, image.id, image.content)):
                earlier = results.begin(job.matrix, job.cell.tag)
                known = earlier if earlier and earlier.image_id == image.id else Result(job.cell.tag)
                known = recording.with_image(engine, job, known, image)
                tests.add(
                    job, replace(known, tested_with=None, build_seconds=None), can_pass=bool(is_current)
                )
            else:
                tests.finish(job, Result(job.cell.tag).ended_by(_no_image(job), "smoke"), keep=False)
    return tests.results


def _no_image(job: Job) -> Diagnosis:
    cause = f"The engine has no image {job.image} that is known to be of this cell's files as they are now."
    return Diagnosis("image-missing", "host", cause, f"Run: {job.matrix.command('build')}")


class _Builds:
    """Builds, one after another, the cells whose images are missing or out of date."""

    def __init__(self, engine: Engine, options: Options, peers: Sequence[Job], tests: "_Tests") -> None:
        self._engine, self._options, self._peers, self._tests = engine, options, peers, tests
        self._builder = Builder(engine, sources.from_environment(engine.workspace), options)
        self._recorder = recording.Recorder(engine, self._builder, options, tests.progress)

    def image_for(self, job: Job, later: Sequence[Job]) -> tuple[Result, bool]:
        """Give the cell's result so far, and whether it had to be built."""
        earlier = results.begin(job.matrix, job.cell.tag) or Result(job.cell.tag)
        earlier = replace(earlier, image=job.image, build_seconds=None)
        image = images.inspect(self._engine, job.image)
        is_current = image and currency.is_build_of(job, earlier, image.id)
        is_as_asked = not self._options.backend or earlier.backend == self._builder.backend_for(job)
        if is_current and is_as_asked and earlier.compression == self._options.compression:
            return earlier, False
        self._make_room(job)
        result = self._recorder.build(job, self._peers, earlier)
        self._builder.tidy(job, later)
        if image and image.id != result.image_id:
            storage.remove_if_nameless(self._engine, image.id)
        return result, True

    def _make_room(self, job: Job) -> None:
        try:
            self._builder.check_room(job)
        except HostError:
            self._tests.wait()  # An image that is being tested may be about to go.
            self._builder.check_room(job)


class _Tests:
    """Runs tests in the background, as many at once as the host has room for, and stores their results."""

    def __init__(self, engine: Engine, progress: Progress, after: AfterTest, retest: WantsRetest) -> None:
        self._engine, self.progress, self._after, self._wants_retest = engine, progress, after, retest
        self.results: list[Result] = []
        self._tester = Tester(engine)
        # A test may use all the memory that it is allowed, and a build needs some too.
        fit = engine.info["MemTotal"] // int(RECIPE_TEST.memory_gb * 2**30) - 1
        self._width = max(1, min(engine.info["NCPU"] // 4, fit, 4))
        self.pool = ThreadPoolExecutor(self._width)
        self._running: list[Future[None]] = []

    def add(
        self,
        job: Job,
        built: Result,
        *,
        is_new: bool = False,
        then_remove: bool = False,
        can_pass: bool = True,
    ) -> None:
        """Start a cell's test once there is room. Unless `can_pass`, a pass is stored as a missing image."""
        if is_new:  # This way an interrupted test does not cost the build.
            results.write(job.matrix, replace(built, finished_at=_now()).ended_by(_UNTESTED, "smoke"))
        self.wait(self._width - 1)
        self._running.append(self.pool.submit(self._work, job, built, then_remove, can_pass))

    def finish(self, job: Job, result: Result, *, keep: bool = True) -> Result:
        """Report a cell's final result, and store it unless `keep` is false."""
        result = replace(result, finished_at=_now())
        if keep:
            results.write(job.matrix, replace(result, versions=job.versions))
        self.results.append(result)
        outcome = f"{result.status} ({result.diagnosis.kind})" if result.diagnosis else result.status
        self.progress.finish(
            job.cell.tag, f"{outcome} earlier" if result.reused else outcome, STYLES[result.status]
        )
        return result

    def wait(self, until_left: int = 0) -> None:
        while len(self._running) > until_left:
            for test in wait(self._running, return_when="FIRST_COMPLETED").done:
                self._running.remove(test)
                test.result()

    def _work(self, job: Job, built: Result, then_remove: bool, can_pass: bool) -> None:
        try:
            result = self._tested(job, replace(built, test=job.test_hash))
        except HostError as error:
            result = built.ended_by(error.diagnosis, "smoke")
        if result.status == "passed" and not can_pass:
            result = result.ended_by(_no_image(job), "smoke")
        if self._after(job, self.finish(job, result)) and then_remove:
            with suppress(HostError):  # The next build finds that the engine is gone.
                storage.remove_images(self._engine, [job.image])

    def _tested(self, job: Job, built: Result) -> Result:
        if currency.can_reuse(built, self._tester.conditions(job, built.content)):
            return replace(built, reused=True)
        self.progress.start(job.cell.tag, "training")
        with results.open_log(results.log_path(job.matrix, job.cell.tag)) as log:
            first = self._tester.test(job, replace(built, flaked=None), log)
            if not self._wants_retest(job, first):
                return first
            self.progress.start(job.cell.tag, "training again")
            second = self._tester.test(job, replace(built, flaked=None), log)
        if first.status == second.status:
            return max(second, first, key=lambda result: result.speed or 0)
        return replace(second, flaked=first.kind or second.kind)


@contextmanager
def _testing(
    engine: Engine,
    title: str,
    jobs: Sequence[Job],
    after: AfterTest = nothing_more,
    retest: WantsRetest = _never,
) -> Iterator[_Tests]:
    """Yield a pool of tests and wait for them afterwards. Any exception stops those that are running."""
    containers.remove_leftovers(engine)
    with engine.workspace.reporter.progress(title, len(jobs)) as progress:
        tests = _Tests(engine, progress, after, retest)
        try:
            yield tests
            tests.wait()
        except BaseException:
            containers.interrupted.set()
            raise
        finally:
            tests.pool.shutdown(cancel_futures=True)
            containers.interrupted.clear()
    _note_edits(jobs)


def _note_edits(jobs: Sequence[Job]) -> None:
    """Say so if the results are of files that have been edited since the task copied them."""
    pairs = zip(jobs, snapshots.hashed(jobs), strict=True)
    if jobs and any((old.inputs, old.test_hash) != (new.inputs, new.test_hash) for old, new in pairs):
        matrix = jobs[0].matrix
        matrix.workspace.reporter.say(
            "The project's files have changed since this task started, and its results are of the earlier "
            f"ones. Run: {matrix.command('build')}",
            "warning",
        )


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")
