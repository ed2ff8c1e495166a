"""`kaido play`. Each game's module offers its `picture`, and may offer `notes` on its moves."""
