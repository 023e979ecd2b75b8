"""The pictures of Party and Versus."""
