# Runs many copies of a solution in one process. batch/mod.rs describes the tasks that it reads.
import faulthandler
import io
import os
import sys
import threading

tasks = sys.stdin.read().splitlines()
results = os.fdopen(os.dup(1), "w")
nowhere = open(os.devnull, "w")
set_recursion_limit = sys.setrecursionlimit
fuel = 0


class OutOfFuel(BaseException):
    pass


def spend_fuel():
    global fuel
    fuel -= 1
    if fuel < 0:
        raise OutOfFuel
    return True


def redirect(descriptor, path, flags):
    opened = os.open(path, flags)
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)


def passes(code, test, allowed_fuel, milliseconds):
    global fuel
    fuel = int(allowed_fuel)
    # The descriptors themselves are replaced, since many solutions read with open(0).
    redirect(0, test + ".in", os.O_RDONLY)
    sys.stdin = open(0, closefd=False)
    sys.stdout = output = io.TextIOWrapper(Output(), write_through=True)
    printed = output.buffer.printed
    set_recursion_limit(1000)
    faulthandler.dump_traceback_later(int(milliseconds) / 1000, file=nowhere, exit=True)
    try:
        exec(code, {"__name__": "__main__", "spend_fuel": spend_fuel})
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
    except SystemExit as ending:
        if ending.code:
            return False
    except BaseException:
        return False
    finally:
        faulthandler.cancel_dump_traceback_later()
    with open(test + ".out", "rb") as expected:
        return bytes(printed).split() == expected.read().split()


class Output(io.RawIOBase):
    def __init__(self):
        self.printed = bytearray()

    def writable(self):
        return True

    def write(self, data):
        self.printed += data
        if len(self.printed) > 10000:
            raise OutOfFuel
        return len(data)


# No legal input needs a deeper recursion, and an endless one would take long to get further.
sys.setrecursionlimit = lambda depth: set_recursion_limit(min(depth, 40000))
sys.stderr = nowhere
redirect(1, os.devnull, os.O_WRONLY)
for task in tasks:
    copy, *tests = task.split()
    try:
        with open(copy + ".py", encoding="utf-8") as source:
            code = compile(source.read(), copy, "exec")
    except (SyntaxError, ValueError):
        code = None
    passed = code is not None and all(passes(code, *test.split(":")) for test in tests)
    print(int(passed), file=results, flush=True)
