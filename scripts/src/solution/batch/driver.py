# Runs many copies of a solution in one process. batch/mod.rs describes the tasks that it reads.
import builtins
import faulthandler
import functools
import io
import os
import shutil
import sys
import tempfile
import threading
import time

MOST_OUTPUT_BYTES = 10000
lines, until = sys.stdin.buffer.read().splitlines(), sys.argv.pop()
tests, tasks = lines[: lines.index(b"")], lines[lines.index(b"") + 1 :]
work, batch = os.getcwd(), os.path.dirname(os.getcwd())
# No edit turns a descriptor of the solution's into this one.
results = os.fdopen(os.dup2(1, 57), "w")
nowhere = open(os.devnull, "w")
given, printed = (tempfile.TemporaryFile(buffering=0) for _ in range(2))
real_open, set_recursion_limit = open, sys.setrecursionlimit
fuel, deadline = 0, float("inf")


class Stop(BaseException):
    pass


def spend_fuel():
    global fuel
    fuel -= 1
    if fuel < 0:
        raise Stop
    return True


# PyPy's faulthandler cannot stop a run on Windows.
def watch_the_deadline():
    while time.monotonic() < deadline:
        time.sleep(0.05)
    os._exit(1)


class Output(io.FileIO):
    def write(self, data):
        if self.tell() > MOST_OUTPUT_BYTES:
            raise Stop
        return super().write(data)


# A file object that is left from one run would otherwise close the next run's input.
def open_without_owning(file, *arguments, **options):
    if file in (0, 1):
        options["closefd"] = False
    return real_open(file, *arguments, **options)


# The descriptors themselves are replaced, since many solutions use open(0) or os.write.
def redirect(text):
    for descriptor, file, content in (0, given, text), (1, printed, b""):
        file.seek(0)
        file.write(content)
        file.truncate()
        file.seek(0)
        os.dup2(file.fileno(), descriptor)
    sys.stdin = sys.__stdin__ = open(0)
    output = io.BufferedWriter(Output(1, "w", closefd=False))
    sys.stdout = sys.__stdout__ = io.TextIOWrapper(output)


# On Windows the files of the input and the output are listed too, and cannot be removed.
def empty_the_folder():
    os.chdir(work)
    for name in os.listdir():
        try:
            os.remove(name)
        except OSError:
            shutil.rmtree(name, ignore_errors=True)


def run(code):
    names = {"__name__": "__main__", "__file__": code.co_filename, "spend_fuel": spend_fuel}
    try:
        exec(code, names)
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
    finally:
        # As at the end of a process, this flushes what the solution has left open.
        names.clear()
        if not sys.stdout.closed:
            sys.stdout.flush()


def ending(code, allowed_fuel, milliseconds, text, answer):
    global fuel, deadline
    fuel, deadline = int(allowed_fuel), time.monotonic() + int(milliseconds) / 1000
    empty_the_folder()
    redirect(text.replace(b"/", b"\n"))
    set_recursion_limit(1000)
    faulthandler.dump_traceback_later(int(milliseconds) / 1000, file=nowhere, exit=True)
    try:
        run(code)
    except SystemExit as stop:
        if stop.code:
            return "crash"
    except BaseException as error:
        return "fuel" if fuel < 0 else "crash " + type(error).__name__
    finally:
        sys.stdout = sys.__stdout__ = nowhere
        faulthandler.cancel_dump_traceback_later()
        deadline = float("inf")
    printed.seek(0)
    return "pass" if printed.read(MOST_OUTPUT_BYTES).split() == answer.split() else "wrong"


@functools.lru_cache(maxsize=1)
def compiled(copy):
    with open(os.path.join(batch, copy + ".py"), encoding="utf-8") as source:
        return compile(source.read(), copy + ".py", "exec")


def first_failure(copy, first, end):
    try:
        code = compiled(copy)
    except (SyntaxError, ValueError):
        return "crash SyntaxError"
    endings = (ending(code, *test.split(b"\t")) for test in tests[int(first) : int(end)])
    return next((it for it in endings if it != "pass"), "pass")


builtins.open = io.open = open_without_owning
# No legal input needs a deeper recursion, and an endless one would take long to get further.
sys.setrecursionlimit = lambda depth: set_recursion_limit(min(depth, 40000))
sys.stderr = nowhere
if sys.implementation.name == "pypy":
    threading.Thread(target=watch_the_deadline, daemon=True).start()
for task in tasks:
    last = first_failure(*task.decode().split())
    print(last, file=results, flush=True)
    if last == "pass" and until == "APass":
        break
