"""The services that notices may go to."""

from dataclasses import dataclass

from kaido.tables.shapes import Service


@dataclass(frozen=True)
class Services:
    names: tuple[Service, ...] = ()

    def allowed(self) -> list[Service]:
        return list(self.names)


def read_services(names: object, environment: object) -> Services:
    return Services()
