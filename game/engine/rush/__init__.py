"""Rush: the same boards, tokens and flight against a clock that counts ticks. See docs/players/rush.md."""
