"""Its screens and drawings, which are all that use pygame here."""
