"""What a failed run of the smoke program is put down to."""

from dataclasses import replace

import released

import stackproof
from stackproof.engine.containers import Finished
from stackproof.smoke import judge, tester


def test_a_variable_that_keeps_a_cpu_image_from_its_cpu_is_named(tmp_path):
    (job,) = stackproof.load(folder=released.project(tmp_path / "project").root).check()[0].jobs
    done = Finished(1, 'stackproof-smoke: {"step": "device"}\nAssertionError\n', False, False)

    def cause(**env):
        cell = replace(job, lock=replace(job.lock, env=env))
        return judge.program_problem(cell, tester.RECIPE_TEST, done, 2**34)[1].cause

    assert "JAX_PLATFORMS to cuda" in cause(JAX_PLATFORMS="cuda") and "JAX" not in cause(JAX_PLATFORMS="cpu")


def test_a_report_that_other_output_has_garbled_is_no_pass(tmp_path):
    (job,) = stackproof.load(folder=released.project(tmp_path / "project").root).check()[0].jobs
    output = 'stackproof-smoke: {"step": "train"}\nstackproof-smoke: {"report": {"curW0101 a warning}}\n'
    step, found = judge.program_problem(job, tester.RECIPE_TEST, Finished(0, output, False, False), 2**34)
    assert (step, found.cause) == ("train", "The smoke test ended without its report.")
