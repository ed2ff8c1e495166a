"""The `kaido` command: parse, call, print."""


def main() -> None:
    # Imported here so that worker processes, which import the main module again, start quickly.
    from kaido.cli.app import run

    run()
