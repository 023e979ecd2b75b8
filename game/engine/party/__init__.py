"""The rules of Party and Versus. docs/party.md states them."""
