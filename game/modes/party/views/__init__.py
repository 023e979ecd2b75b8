"""The screens and drawing of Party and Versus."""
