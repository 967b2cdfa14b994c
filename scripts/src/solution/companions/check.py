# Compiles a solution, and prints only the error if there is one.
import sys

try:
    with open(sys.argv[1], "rb") as source:
        compile(source.read(), sys.argv[1], "exec")
except Exception as error:
    import traceback

    sys.exit("".join(traceback.format_exception_only(type(error), error)))
