# Compiles a solution, and prints only the error if there is one.
import py_compile
import sys

try:
    py_compile.compile(sys.argv[1], doraise=True)
except py_compile.PyCompileError as error:
    sys.exit(error.msg)
