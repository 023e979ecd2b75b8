"""The rules of Party and Versus. docs/players/party.md states them."""
