"""Rush: the same boards, tokens and flight against a clock that counts ticks. docs/rush.md has the rules."""
