"""Search that helps to design a level, and measures that judge one."""
