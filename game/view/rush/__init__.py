"""The screens of Rush, made of the same tower, pieces and dishes as the others."""
