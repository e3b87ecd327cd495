"""Makes a Python program leave the trace that trace.h describes, by rewriting its syntax tree."""

from __future__ import annotations

import ast
import builtins
import mmap
import os
import struct
from types import CodeType

TRACE_FD, TRACE_SITES, SITE_BYTES = 202, 1 << 14, 16
SITES_OFFSET = 4 + 2 * TRACE_SITES
WIDEST_GAP = (1 << 31) - 1

# The rewritten program finds these among the builtins, where it cannot rebind or list them.
HITS, GAPS, COMPARING = "__gridfuzz_hits__", "__gridfuzz_gaps__", "__gridfuzz_compare__"
OPERATORS = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}

# One function for each operator, which keeps the result and notes the gap between two integers.
COMPARE = """
def compare(gaps, left, right):
    gaps.add(left - right if type(left) is int is type(right) else None)
    return left {} right
"""


def expression(text: str, place: ast.AST) -> ast.expr:
    tree = ast.parse(text, mode="eval").body
    for node in ast.walk(tree):
        ast.copy_location(node, place)
    return tree


def is_plain(node: ast.expr) -> bool:
    return isinstance(node, (ast.Name, ast.Constant))


class Rewriter(ast.NodeTransformer):
    """Counts the first statement of each block or, to count lines, every statement."""

    def __init__(self, counts_lines: bool) -> None:
        self.counts_lines = counts_lines
        self.lines: list[int] = []  # of each counter
        self.comparisons = 0

    def counter(self, place: ast.stmt) -> ast.stmt:
        self.lines.append(place.lineno)
        statement = ast.parse(f"{HITS}[{len(self.lines) - 1}] += 1").body[0]
        for node in ast.walk(statement):
            ast.copy_location(node, place)
        return statement

    def counted(self, block: list[ast.stmt]) -> list[ast.stmt]:
        result: list[ast.stmt] = []
        is_first = True
        for statement in block:
            # A docstring and an import from __future__ must stay where they are.
            must_lead = (isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)) or (
                isinstance(statement, ast.ImportFrom) and statement.module == "__future__"
            )
            if not must_lead and (is_first or self.counts_lines):
                result.append(self.counter(statement))
                is_first = False
            result.append(statement)
        return result

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        for field in ("body", "orelse", "finalbody"):
            block = getattr(node, field, None)
            if isinstance(block, list):
                setattr(node, field, self.counted(block))
        return node

    def noted(self, left: ast.expr, operator: ast.cmpop, right: ast.expr) -> ast.expr:
        self.comparisons += 1
        function = expression(f"{COMPARING}{type(operator).__name__}__", left)
        gaps = expression(f"{GAPS}[{self.comparisons - 1}]", left)
        return ast.copy_location(ast.Call(function, [gaps, left, right], []), left)

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        sides = [node.left, *node.comparators]
        if self.counts_lines or not all(type(operator) in OPERATORS for operator in node.ops):
            return node
        if len(node.ops) == 1:
            return self.noted(sides[0], node.ops[0], sides[1])
        # A chain from 0 is a bounds check: the hottest comparison of a search, and the dullest.
        if not all(map(is_plain, sides[1:-1])) or getattr(sides[0], "value", None) == 0:
            return node
        links = [self.noted(*link) for link in zip(sides, node.ops, sides[1:])]
        return ast.copy_location(ast.BoolOp(ast.And(), links), node)


class Tracer:
    """With a `lines_path`, each run also appends a "LINE COUNT" to it for every statement."""

    def __init__(self, source: bytes, path: str, lines_path: str) -> None:
        rewriter = Rewriter(bool(lines_path))
        tree = rewriter.visit(ast.parse(source, path))
        self.code: CodeType = compile(tree, path, "exec", dont_inherit=True)
        self.lines = rewriter.lines
        self.hits = [0] * len(self.lines)
        self.gaps: list[set[int | None]] = [set() for _ in range(rewriter.comparisons)]
        self.trace = mmap.mmap(TRACE_FD, SITES_OFFSET + SITE_BYTES * TRACE_SITES)
        self.lines_file = lines_path and os.open(lines_path, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        setattr(builtins, HITS, self.hits)
        setattr(builtins, GAPS, self.gaps)
        for operator, symbol in OPERATORS.items():
            scope: dict[str, object] = {}
            exec(COMPARE.format(symbol), scope)
            setattr(builtins, f"{COMPARING}{operator.__name__}__", scope["compare"])

    def sites(self) -> dict[int, tuple[int, int, int, int]]:
        sites = {index: (hits, 1, 0, 0) for index, hits in enumerate(self.hits) if hits}
        for index, seen in enumerate(self.gaps, len(self.hits)):
            gaps = [gap for gap in seen if gap is not None and abs(gap) <= WIDEST_GAP]
            if gaps:
                sites[index] = (1, min(gaps), max(gaps), min(abs(gap) for gap in gaps))
            elif seen:
                sites[index] = (1, 1, 0, 0)
        return {index % TRACE_SITES: site for index, site in sites.items()}

    def publish(self) -> None:
        """Ends a run, and begins the next."""
        sites = self.sites()
        for index, site in sites.items():
            struct.pack_into("I3i", self.trace, SITES_OFFSET + SITE_BYTES * index, *site)
        struct.pack_into(f"I{len(sites)}H", self.trace, 0, len(sites), *sites)
        if isinstance(self.lines_file, int):
            counts = "".join(f"{line} {hits}\n" for line, hits in zip(self.lines, self.hits))
            os.write(self.lines_file, counts.encode())
        self.hits[:] = [0] * len(self.hits)
        for seen in self.gaps:
            seen.clear()
