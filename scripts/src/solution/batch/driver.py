# Runs Python many times in one process. driver.rs describes what it reads and prints.
#
# It imports little, since the solution's limit on memory holds for both together.
import atexit
import builtins
import faulthandler
import functools
import io
import os
import sys
import threading
import time

MOST_OUTPUT_BYTES = 10000
runs_copies, until = sys.argv.pop() == "Copies", sys.argv.pop()
lines = sys.stdin.buffer.read().splitlines()
tests, tasks = lines[: lines.index(b"")], lines[lines.index(b"") + 1 :]
work = os.getcwd()
sources = os.path.dirname(work) if runs_copies else work
# No edit turns a descriptor of the solution's into this one.
results = os.fdopen(os.dup2(1, 57), "w")
nowhere = open(os.devnull, "w")
# A new file at the top of the solution's folder would pass for one of its own.
prefix = "" if runs_copies else "companions/"
given, printed = (open(prefix + name, "w+b", buffering=0) for name in ("given", "printed"))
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
    for name in os.listdir():
        try:
            os.remove(name)
        except OSError:
            import shutil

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
    started, handlers = time.monotonic(), atexit._ncallbacks()
    fuel, deadline = int(allowed_fuel), started + int(milliseconds) / 1000
    os.chdir(work)
    if runs_copies:
        empty_the_folder()
    redirect(text.replace(b"/", b"\n"))
    set_recursion_limit(1000)
    faulthandler.dump_traceback_later(int(milliseconds) / 1000, file=nowhere, exit=True)
    try:
        run(code)
    except SystemExit as stop:
        if stop.code is not None and stop.code != 0:
            return "crash"
    except BaseException as error:
        return "fuel" if fuel < 0 else "crash " + type(error).__name__
    finally:
        sys.stdout = sys.__stdout__ = nowhere
        faulthandler.cancel_dump_traceback_later()
        deadline = float("inf")
    printed.seek(0)
    output = printed.read(MOST_OUTPUT_BYTES)
    # A real run would go on to what it has registered, which may print more.
    is_unfinished = not runs_copies and atexit._ncallbacks() != handlers
    if is_unfinished or len(output) == MOST_OUTPUT_BYTES:
        return "wrong"
    word = "pass" if output.split() == answer.split() else "wrong"
    return "%s %d %s" % (word, 1000 * (time.monotonic() - started), output.hex())


@functools.lru_cache(maxsize=1)
def compiled(copy):
    with open(os.path.join(sources, copy + ".py"), encoding="utf-8") as source:
        return compile(source.read(), copy + ".py", "exec")


def last_ending(copy, first, end):
    try:
        code = compiled(copy)
    except (SyntaxError, ValueError):
        return "crash SyntaxError"
    last = "pass"
    for test in tests[int(first) : int(end)]:
        last = ending(code, *test.split(b"\t"))
        if not last.startswith("pass"):
            break
    return last


builtins.open = io.open = open_without_owning
if runs_copies:
    # No legal input needs a deeper recursion, and an endless one would take long to get further.
    sys.setrecursionlimit = lambda depth: set_recursion_limit(min(depth, 40000))
sys.stderr = nowhere
if sys.implementation.name == "pypy":
    threading.Thread(target=watch_the_deadline, daemon=True).start()
for task in tasks:
    last = last_ending(*task.decode().split())
    print(last, file=results, flush=True)
    if until == ("APass" if last.startswith("pass") else "AFailure"):
        break
# What a run registered with `atexit` must not run now, long after its end.
os._exit(0)
