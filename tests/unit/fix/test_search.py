"""The search, against made-up histories of releases."""

from dataclasses import replace
from datetime import date, timedelta

from hypothesis import given, settings
from hypothesis import strategies as st
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.version import Version

from stackproof.diagnosis import Edit
from stackproof.fix.failure import Failure
from stackproof.fix.search import search
from stackproof.fix.tester import OutOfBuilds


def monthly(count, start=0):
    """Releases 1.0, 1.1 and so on, thirty days apart."""
    return {f"1.{number}": start + 30 * number for number in range(count)}


def failure(error="TypeError: no", *calls, **known):
    return Failure("unknown", error, (error,), calls=calls, **known)


def since(name, version, found):
    return lambda has, _: found if name in has and has[name] >= Version(version) else None


class World:
    """`faults` are functions of the versions and the other changes. The first that fails ends a test."""

    def __init__(self, days, *faults, pins=(), needs=None, locked=(), words=None, limit=30, soft=False):
        self.days = {"python": {"3.12": 0}} | days
        self.faults, self.needs, self.words, self.limit, self.soft = faults, needs or {}, words, limit, soft
        self.pins = {r.name: r.specifier for r in map(Requirement, pins) if r.specifier}
        self.named = {r.name for r in map(Requirement, pins)}
        self.built, self.passed, self.locked = [], [], {n: Version(v) for n, v in dict(locked).items()}
        self.locked = self.resolve(())

    def search(self, *known):
        self.finding = search(self, self.locked, self.run(()), known)
        assert len(self.built) == len(set(self.built)) <= self.limit
        assert self.finding.changes is None or self.image(self.finding.changes) in self.passed
        return self.finding.changes and sorted(str(change.value) for change in self.finding.changes)

    def resolve(self, changes):
        """Each package in turn takes the locked release if that fits, and else the newest that does."""
        bounds = {} if self.soft else dict(self.pins)
        for change in (change for change in changes if change.key == "packages"):
            pin = SpecifierSet() if change.overrules else bounds.get(change.name, SpecifierSet())
            bounds[change.name] = pin & Requirement(change.value).specifier
        found = {}
        for name in (n for n in self.days if ("without", n) not in [change.subject for change in changes]):
            declared = [self.requires(*other).get(name, "") for other in found.items()]
            allowed = SpecifierSet(",".join(map(str, [bounds.get(name, ""), *declared])))
            if not (fits := list(allowed.filter(self.releases(name)))):
                return None
            found[name] = self.locked[name] if self.locked.get(name) in fits else max(fits)
        return found

    def image(self, changes):
        return tuple(self.resolve(changes).items()), frozenset(
            c.value for c in changes if c.key != "packages"
        )

    def run(self, changes):
        versions, others = self.image(changes)
        return next(filter(None, (fault(dict(versions), others) for fault in self.faults)), None)

    def test(self, changes):
        if len(self.built) == self.limit:
            raise OutOfBuilds
        self.built.append(self.image(changes))
        if not (found := self.run(changes)):
            self.passed.append(self.image(changes))
        return found

    def releases(self, name):
        days = self.days.get(name, {}).items()
        return {Version(v): None if day is None else date(2020, 1, 1) + timedelta(day) for v, day in days}

    def requires(self, name, version):
        lines = self.needs.get(f"{name}=={version}", self.needs.get(name, ()))
        return {r.name: r.specifier for r in map(Requirement, lines)}

    def provider(self, module):
        return None

    def contains(self, name, version, word):
        return self.words(version, word) if self.words else None


DRIFT = failure("AttributeError: gone", None, "sim", missing="gone", owners=("engine",))
SIM = {"sim": {"1.0": 100}, "engine": monthly(30)}


@settings(max_examples=26)
@given(st.integers(4, 29))
def test_a_callee_is_held_just_before_the_release_that_broke_it_in_six_builds(broken):
    world = World(SIM, since("engine", f"1.{broken}", DRIFT), pins=["sim==1.0"])
    assert world.search() == [f"engine<1.{broken}"]
    assert len(world.built) <= 6 and not world.finding.changes[0].overrules


def test_releases_that_lack_the_name_are_not_built():
    world = World(SIM, since("engine", "1.20", DRIFT), words=lambda version, _: version < Version("1.20"))
    assert (world.search(), len(world.built)) == (["engine<1.20"], 2)


def test_a_name_that_went_earlier_rules_out_more_releases():
    gone = {"gone": Version("1.28"), "early": Version("1.6")}
    faults = [
        since("engine", str(at), replace(DRIFT, errors=(word,), missing=word)) for word, at in gone.items()
    ]
    world = World(SIM, *faults, words=lambda version, word: version < gone[word])
    assert (world.search(), len(world.built)) == (["engine<1.6"], 3)


def test_the_release_that_the_error_names_is_tried_first():
    said = replace(DRIFT, error="AttributeError: gone was deprecated in v1.9 and removed in Engine v1.17.0.")
    world = World(SIM, since("engine", "1.17", said))
    assert (world.search(), len(world.built)) == (["engine<1.17"], 2)


def test_the_diagnosis_goes_first_and_only_what_was_needed_stays():
    edits = (
        Edit("smoke", "true"),
        Edit("variant", "gpu"),
        Edit("headless", True),
        Edit("system_packages", "gl"),
    )
    world = World(SIM, lambda _, others: None if "gl" in others else replace(DRIFT, edits=edits))
    assert (world.search(), len(world.built)) == (["gl"], 2)


def test_a_bound_of_the_diagnosis_is_checked_against_the_next_release_and_raised_if_it_can_be():
    advised = replace(DRIFT, edits=(Edit("packages", "engine<1.29"), Edit("packages", "engine<1.10")))
    world = World(SIM, since("engine", "1.10", advised))
    assert (world.search(), len(world.built)) == (["engine<1.10"], 2)
    assert World(SIM, since("engine", "1.15", advised)).search() == ["engine<1.15"]


def test_a_library_uncovers_a_caller_that_is_too_new_for_the_pinned_framework():
    unloaded = failure("OSError: no av", None, "codec", "torch", edits=(Edit("system_packages", "av"),))
    world = World(
        {"codec": monthly(12, start=5), "torch": monthly(12)},
        lambda _, others: None if "av" in others else unloaded,
        since("codec", "1.5", replace(unloaded, errors=("OSError: no av", "OSError: undefined symbol"))),
        pins=["torch==1.4", "codec"],
    )
    assert world.search() == ["av", "codec<1.5"]
    assert len(world.built) <= 6


def test_a_pin_moves_only_when_nothing_else_passes_and_says_so():
    days = {"app": {"1.0": 50}, "sim": {"0.9": 40, "1.0": 100}, "engine": monthly(30)}
    fault = since("engine", "1.28", replace(DRIFT, calls=(None, "app", "sim", "engine")))
    world = World(days, fault, pins=["engine==1.29"])
    assert world.search() == ["engine==1.27"]
    assert world.finding.changes[0].overrules == "engine==1.29"
    assert dict(world.built[0][0])["engine"] == Version("1.29")

    world = World(days, lambda has, _: has["sim"] == Version("1.0") and fault(has, _), pins=["engine==1.29"])
    assert world.search() == ["sim<1"]


def test_a_pin_that_the_resolver_gives_up_is_said_too():
    days = {"sim": {"0.9": 100, "1.0": 900}, "engine": monthly(30)}
    bad = failure("ImportError: no", None, "sim", edits=(Edit("packages", "sim<0.10"),))
    needs = {"sim==0.9": ["engine<1.5"]}
    world = World(days, since("sim", "1.0", bad), pins=["engine==1.29"], needs=needs, soft=True)
    assert "engine==1.4" in world.search()
    assert [change.overrules for change in world.finding.changes if change.overrules] == ["engine==1.29"]


def test_a_pin_that_is_tied_to_a_moved_one_moves_with_it():
    days = {"sim": {"1.0": 100}, "engine": monthly(8), "enginelib": monthly(8)}
    needs = {f"engine==1.{number}": [f"enginelib==1.{number}"] for number in range(8)}
    world = World(days, since("engine", "1.6", DRIFT), pins=["engine==1.7", "enginelib==1.7"], needs=needs)
    assert world.search() == ["engine==1.5", "enginelib==1.5"]


def test_a_named_package_is_dropped_last_and_tensorboard_never():
    def stray(name):
        found = failure("ImportError: no", None, "app", name, edits=(Edit("without", name),))
        return World({"app": {"1.0": 0}, name: monthly(3)}, since(name, "1.0", found), pins=[name])

    world = stray("extra")
    assert world.search() == ["extra"] and world.finding.changes[0].overrules == "extra"
    assert len(world.built) > 1
    assert stray("tensorboard").search() is None


def test_a_name_that_the_users_code_needs_is_looked_for_in_older_releases():
    own = replace(DRIFT, calls=(None,))
    assert World(SIM, since("engine", "1.13", own)).search() == ["engine<1.13"]
    undated = {"engine": dict.fromkeys(monthly(30))}
    assert World(undated, since("engine", "1.13", own)).search() == ["engine<1.13"]


def test_a_name_that_came_and_went_is_found_between_the_steps():
    only = Version("1.23")
    own = replace(DRIFT, calls=(None,))
    world = World(SIM, lambda has, _: has["engine"] != only and own, words=lambda version, _: version == only)
    assert (world.search(), len(world.built)) == (["engine<1.24"], 1)


def test_compiled_code_goes_back_to_the_time_of_the_pin_that_it_needs():
    unlinked = failure("ImportError: undefined symbol", None, "kernels", owners=("kernels",))
    days = {"kernels": monthly(20, start=5), "torch": monthly(20)}
    world = World(days, since("kernels", "1.5", unlinked), pins=["torch==1.4"], needs={"kernels": ["torch"]})
    assert world.search() == ["kernels<1.5"] and len(world.built) <= 6


def test_a_name_that_no_release_had_and_a_plain_bug_cost_no_build():
    typo = World(SIM, lambda *_: replace(DRIFT, calls=(None,)), words=lambda *_: False)
    assert (typo.search(), typo.built, typo.finding.ending) == (None, [], "nothing-left")
    bug = World(SIM, lambda *_: failure("KeyError: 1", None, is_bug=True))
    assert (bug.search(), bug.built, bug.finding.ending) == (None, [], "bug")


def test_a_hold_that_went_too_far_back_comes_halfway_again():
    too_old = failure("ImportError: too old", None, "other", progress=1)
    world = World(
        SIM | {"other": {"1.0": 0}},
        lambda has, _: too_old if has["engine"] < Version("1.18") else None,
        since("engine", "1.21", replace(DRIFT, progress=9)),
    )
    assert world.search() == ["engine<1.21"]


def test_a_release_too_old_to_resolve_gives_way_to_the_oldest_that_does():
    world = World(
        {"other": {"1.0": 0}} | SIM, since("engine", "1.12", DRIFT), needs={"other": ["engine>=1.10"]}
    )
    assert world.search() == ["engine<1.12"]


def test_a_stale_lock_takes_the_callers_newer_release():
    days = {"sim": {"1.0": 100, "1.1": 900}, "engine": monthly(30)}
    world = World(
        days,
        lambda has, _: has["sim"] < Version("1.1") and DRIFT,
        pins=["engine==1.29"],
        locked={"sim": "1.0"},
    )
    assert (world.search(), len(world.built)) == (["sim>=1.1"], 1)


def test_an_older_python_is_tried_when_no_package_helps():
    days = {"python": {"3.10": 0, "3.11": 300, "3.12": 600}, "sim": {"1.0": 100}}
    assert World(days, since("python", "3.12", failure("ImportError: imp", None, "sim"))).search() == [
        "python==3.11"
    ]


def test_the_limit_leaves_the_best_that_passed_and_another_cells_answer_is_tried_first():
    world = World(SIM, since("engine", "1.20", DRIFT), limit=1)
    assert (world.search(), world.finding.ending) == (["engine<1.4"], "limit")
    second = World(SIM, since("engine", "1.20", DRIFT))
    assert (second.search(world.finding.changes), len(second.built)) == (["engine<1.4"], 1)


@settings(max_examples=15)
@given(st.dictionaries(st.sampled_from("abcdef"), st.integers(4, 11), min_size=1, max_size=3), st.booleans())
def test_every_culprit_is_bounded_at_its_break_and_nothing_else_is(broken, is_named):
    """Each fault hides the next. Unless `is_named`, the traceback shows only the package that needs them."""
    faults = [
        since(
            name, f"1.{number}", failure(f"TypeError: {name}", None, "sim", *[name] * is_named, progress=step)
        )
        for step, (name, number) in enumerate(broken.items())
    ]
    days = {"sim": {"1.0": 100}} | {name: monthly(12) for name in "abcdef"}
    world = World(days, *faults, needs={"sim": list("abcdef")})
    assert world.search() == sorted(f"{name}<1.{number}" for name, number in broken.items())


def test_a_rewind_of_many_packages_of_which_one_cannot_move_takes_few_locks():
    others = [f"part{number:02}" for number in range(32)]
    days = {"sim": {"1.0": 100}, "gui": {"1.0": 900}} | dict.fromkeys(others, monthly(30))
    needs = {"sim": others, "gui": ["part20>=1.29"]}
    world = World(days, since("part00", "1.4", failure("TypeError: no", None, "sim")), needs=needs, limit=1)
    locks, resolve = set(), world.resolve
    world.resolve = lambda changes: locks.add(frozenset(changes)) or resolve(changes)
    assert world.search() == [f"{name}<1.4" for name in others if name != "part20"]
    assert len(locks) <= 13


def test_a_rewind_locks_nothing_that_a_pinned_package_rules_out():
    libraries = [f"cuda{number:02}" for number in range(16)]
    days = {"sim": {"1.0": 100}, "torch": monthly(30), "part": monthly(30)}
    needs = {"sim": ["part", "torch"], "torch==1.29": [f"{name}==1.29" for name in libraries]}
    fault = since("part", "1.4", failure("TypeError: no", None, "sim"))
    world = World(days | dict.fromkeys(libraries, monthly(30)), fault, needs=needs, pins=["torch==1.29"])
    held, resolve = set(), world.resolve
    world.resolve = lambda changes: held.update(change.name for change in changes) or resolve(changes)
    assert (world.search(), held) == (["part<1.4"], {"part"})
