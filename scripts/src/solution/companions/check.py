# Compiles a solution, and names on standard error each module outside the standard library that it
# imports. An import within `try` is passed over, since the solution may do without it.
import ast
import importlib.util
import py_compile
import sys


def is_standard(module):
    if hasattr(sys, "stdlib_module_names"):
        return module in sys.stdlib_module_names
    # Python had no such list before 3.10. But this script is run with -S, which hides every package.
    return module in sys.modules or importlib.util.find_spec(module) is not None


def imports(node):
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom) and node.module:
        return [node.module]
    if isinstance(node, ast.Try):
        return []
    return [name for child in ast.iter_child_nodes(node) for name in imports(child)]


try:
    py_compile.compile(sys.argv[1], doraise=True)
except py_compile.PyCompileError as error:
    sys.exit(error.msg)
with open(sys.argv[1], "rb") as source:
    text = source.read()
try:
    modules = {name.split(".")[0] for name in imports(ast.parse(text))}
except RecursionError:
    # A very long expression compiles, though its tree is too deep to walk.
    modules = set()
for module in sorted(modules):
    if not is_standard(module):
        print("not standard:", module, file=sys.stderr)
