"""An MCP server on stdio, written out so that it can misbehave: mcp_server.py paged|endless|mute"""

import json
import sys

PAGES = {None: (["list_notes"], ""), "": ([], "b"), "b": (["delete_note"], None)}

for line in sys.stdin if __name__ == "__main__" else ():
    request, mode = json.loads(line), sys.argv[1]
    if "id" not in request or mode == "mute":
        continue
    print("Chatter that does not belong on stdout")
    answer = {"error": {"code": -32601, "message": "Method not found"}}
    if request["method"] == "initialize":
        about = {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}}
        answer = {"result": about | {"serverInfo": {"name": "notes", "version": "1"}}}
    elif request["method"] == "tools/list":
        names, cursor = PAGES[(request.get("params") or {}).get("cursor")]
        tools = [{"name": name, "inputSchema": {"type": "object"}} for name in names]
        answer = {"result": {"tools": tools, "nextCursor": "b" if mode == "endless" else cursor}}
    print(json.dumps({"jsonrpc": "2.0", "id": request["id"]} | answer), flush=True)
