"""The proposers: each puts the sensible actions of one kind of decision on a `policy.Menu`."""
