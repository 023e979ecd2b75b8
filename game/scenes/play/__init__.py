"""The play screen: a thin conductor, and its parts."""
