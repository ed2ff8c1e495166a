"""The map side of an 18xx game. It knows no money beyond a hex's cost and the stops' values.

tiles     what is printed on a tile or a hex: `Face`, `Stop`, `COLOURS`
atlas     the printed map and the tile set, read once: `Atlas`, `Hex`, `Lay`
layout    what lies on the map now. A `Layout` never changes, so copies of a game share it
reach     where a corporation's trains can get to
laying    `legal_lays`, `can_lay`, `why_not_lay`, and a `Budget` that knows the costs
stations  `legal_stations`, `can_place_station`, `why_not_station`
routes    `Route`, `Fleet`, `has_route`, `why_not_run`, `revenue`, `canonical`
solver    `best_routes`: the only search, over the `legs` of a `network`, with a `tree` of routes;
          or, where they are too many, by `diagram_search`, with a `diagram` along a `sweep`
editing   the `extensions` of a route that is being drawn

Corporations are numbers, in the order of the title's file. Colours are indexes of `COLOURS`.
"""
