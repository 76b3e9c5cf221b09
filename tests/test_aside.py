import subprocess
import sys
import textwrap

import psutil

from subaward_review import aside


def program(body):
    script = "import os\nfrom subaward_review import aside\n" + textwrap.dedent(body)
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=120)


def test_with_no_second_process_the_work_is_done_here():
    assert aside.call("os:getpid") == psutil.Process().pid


def test_results_and_errors_come_back_though_the_loading_failed():
    done = program("""
        aside.start("no_such_module:load")
        assert aside.call("os:getppid") == os.getpid()
        aside.call("os:stat", "/no/such/file")
    """)
    assert "FileNotFoundError" in done.stderr
    assert "no_such_module" not in done.stderr


def test_a_lost_second_process_is_an_error_in_plain_words():
    assert (
        "second process was stopped" in program("aside.start('os:getpid'); aside.call('os:_exit', 9)").stderr
    )


def test_it_ends_with_a_command_that_is_killed_outright():
    # It shares the command's output, so this returns only once both have ended.
    done = program(
        "aside.start('os:getpid'); print(aside.call('os:getpid'), flush=True); os.kill(os.getpid(), 9)"
    )
    assert (done.returncode, done.stdout.strip().isdigit()) == (-9, True)


def test_it_ends_though_it_has_workers_of_its_own(tmp_path, monkeypatch):
    (tmp_path / "spread.py").write_text(
        "from subaward_review.runs import parallel\ndef work(): return list(parallel.each(abs, [(-1,), (-2,)]))"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv("SUBAWARD_WORKERS", "2")
    done = program("aside.start('os:getpid'); print(aside.call('spread:work'))")
    assert (done.stdout, done.stderr) == ("[1, 2]\n", "")
