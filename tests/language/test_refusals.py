"""Every refusal that a request can meet has a code, and can be said in another language."""

import ast
import re
from pathlib import Path

import ginrummy
from ginrummy.play import errors

PACKAGE = Path(ginrummy.__file__).parent
OF_THE_SITE = {name for name, value in vars(errors).items() if isinstance(value, type) and issubclass(value, Exception)}
REFUSALS = OF_THE_SITE | {"IllegalError", "MalformedError", "RulesError"}
# Only the commands, the bot protocol and the library reach these, and they stay English.
NOT_ON_THE_SITE = r"/(bots|engine)/|^games/choosing\.py|/(reading|upkeep|showdown|gin/game)\.py"


def calls():
    for folder in ("games", "rules", "play", "web"):
        for path in sorted((PACKAGE / folder).rglob("*.py")):
            for node in ast.walk(ast.parse(path.read_text())):
                if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.args:
                    yield f"{path.relative_to(PACKAGE)}:{node.lineno}", node.func.id, node


def test_no_refusal_is_bare_english():
    refusals = {
        where: call.args[0]
        for where, name, call in calls()
        if name in REFUSALS and not re.search(NOT_ON_THE_SITE, where)
    }
    assert len(refusals) > 100
    bare = [ast.unparse(said) for said in refusals.values() if isinstance(said, ast.Constant | ast.JoinedStr)]
    assert bare == ["'A deck has each of the 52 cards once.'"]  # the site makes its own


def test_each_has_a_code_and_a_value_for_every_place():
    for where, name, call in calls():
        if name == "why" and isinstance(call.args[1], ast.Constant):
            code, text = map(ast.literal_eval, call.args)
            assert re.fullmatch("[a-z]+(-[a-z0-9]+)*", code), where
            given = {keyword.arg for keyword in call.keywords}
            assert None in given or set(re.findall(r"%\((\w+)\)s", text)) == given, where
