import subprocess
import sys


def test_importing_kaido_loads_no_web_database_or_terminal_library():
    script = "import sys, kaido; kaido.new_game('18tokaido', 3).view(0); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8").split()
    assert "kaido.core.game" in loaded
    assert {"fastapi", "pydantic", "sqlalchemy", "uvicorn", "typer", "rich"}.isdisjoint(loaded)
