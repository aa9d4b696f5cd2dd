"""Ways to show scenes and reports. They know the problems only through `scene`."""
