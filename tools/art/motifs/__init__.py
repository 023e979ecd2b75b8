"""Scenery that several places share. The sun is at the upper left, and scenery has no outlines."""
