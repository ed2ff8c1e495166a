"""The privates' powers: one class for each `power.kind` of a title's file.

power     `Power`: what the rounds ask of any power
passive   those that need no move: `TerrainDiscount`, `CityBonus`, `ExtraStation`
port      `Port`
exchange  `ShareExchange`
tiles     those that lay a tile, and when; `operating.power_tiles` puts it on the map
placing   where such a tile may go
kinds     the table from a kind to its class
using     what a holder's powers allow now, out of turn too
"""
