"""`python_check.py COPY ORIGINAL` reports a syntax error in a user's program, and otherwise prints
the paths beside ORIGINAL from which it could import. If it does import a module of its own, that is
noted in the file "imports-own-modules"."""

import ast
import os
import sys
from importlib.util import find_spec


def parse(path: str) -> ast.Module:
    with open(path, "rb") as source:
        return ast.parse(source.read(), path)


def names_taken(tree: ast.AST) -> "dict[str, set[str]]":
    """For each top-level module that the program imports, the names that it takes from there."""
    taken: "dict[str, set[str]]" = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module:
            taken.setdefault(node.module.partition(".")[0], set()).update(alias.name for alias in node.names)
        for alias in node.names if isinstance(node, ast.Import) else []:
            uses = (use for use in ast.walk(tree) if isinstance(use, ast.Attribute))
            taken.setdefault(alias.name.partition(".")[0], set()).update(
                use.attr for use in uses if getattr(use.value, "id", None) == (alias.asname or alias.name)
            )
    return taken


def supplies(path: str, names: "set[str]") -> bool:
    """A file named like a standard module may be just another solution, such as "queue.py" in a
    folder of them. It is the program's own if it defines a name that the program asks for."""
    try:
        nodes = list(ast.walk(parse(path)))
    except (OSError, SyntaxError, ValueError):
        return False
    defined = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    defined |= {node.name for node in nodes if isinstance(node, (ast.FunctionDef, ast.ClassDef))}
    return not names or "*" in names or bool(names & defined)


def main(copy: str, original: str) -> int:
    try:
        tree = parse(copy)
        compile(tree, copy, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        return 1
    for module, names in names_taken(tree).items():
        stem = os.path.join(os.path.dirname(original), module)
        paths = [path for path in (stem + ".py", stem + "/__init__.py") if path != original]
        sys.stdout.buffer.writelines(os.fsencode(path + "\n") for path in paths)
        if module != "__main__" and (not find_spec(module) or any(supplies(path, names) for path in paths)):
            open("imports-own-modules", "wb").close()
    return 0


sys.exit(main(*sys.argv[1:]))
