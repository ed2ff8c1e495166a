"""Reading the games that 18xx.games exports.

fields    the file's values, each checked for its type
header    the title, the players, the options and the removed corporation
undoing   which actions still stand after the undos and redos
pieces    which copy of a certificate, train or tile is where; the export needs that too
trading   actions on shares, privates and trains, as moves
building  actions on the map, as moves
replay    all of it together
"""
