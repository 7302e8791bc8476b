"""`casus mcp`, as the SDK's own client finds it."""

import asyncio
import sys

import pytest

mcp = pytest.importorskip("mcp")
TOOLS = {"status", "state", "moves", "read", "check", "why", "what_if", "effects", "plan", "rules"}


def test_a_client_gets_a_verdict_and_an_explanation_and_no_other_file(write, tmp_path):
    files = [tmp_path / write(name, "game: gathering-storm\n") for name in ("ours.yaml", "other.yaml")]
    server = mcp.StdioServerParameters(command=sys.executable, args=["-m", "checker", "mcp", str(files[0])])

    async def talk():
        async with mcp.Client(server) as client:
            return (
                await client.list_tools(),
                await client.call_tool("check", {"game": "ours.yaml", "text": "Italy demands Greece"}),
                await client.call_tool("why", {"game": "ours.yaml", "subject": "Italy demands Greece"}),
                await client.call_tool("status", {"game": str(files[1])}),
            )

    listed, verdict, why, refused = asyncio.run(talk())
    assert {each.name for each in listed.tools if each.description} == TOOLS
    assert verdict.structured_content["verdict"] == "illegal"
    assert "Albania" in why.structured_content["violations"][0]["message"]
    assert refused.is_error and files[0].read_text() == "game: gathering-storm\n"
