# Hides every installed package, since BOJ has only the standard library. Python lists the
# library's own folders first.
import sys

for place, folder in enumerate(sys.path):
    if folder.endswith(("site-packages", "dist-packages")):
        del sys.path[place:]
        break

# BOJ charges PyPy for the stack that its limit on recursion reserves. No system counts that as
# memory in use, so each limit is recorded with its line.
if sys.implementation.name == "pypy":
    import os

    record = os.path.abspath("companions/recursion-limits")

    def set_and_record(calls, set_limit=sys.setrecursionlimit):
        set_limit(calls)
        # On Windows a confined program cannot add to a record that was copied with its folder.
        try:
            with open(record, "a") as file:
                print(sys.getrecursionlimit(), sys._getframe(1).f_lineno, file=file)
        except PermissionError:
            pass

    sys.setrecursionlimit = set_and_record
