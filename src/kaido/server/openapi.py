"""`python -m kaido.server.openapi` prints the API's description. It needs no database."""

import json

from kaido.server.app import api

if __name__ == "__main__":
    print(json.dumps(api().openapi(), indent=1))
